"""The engines, for a board whose cells hold the symbols of a rule table."""

from collections.abc import Iterable, Iterator

from gadgets.game.board import Board
from gadgets.game.grid import Cell
from gadgets.plane import Rules
from verify.engines import smt
from verify.engines.auto import Reduced
from verify.engines.solutions import Listing, Solutions
from verify.logic.constraints import Problem, unguarded
from verify.logic.symbols import SymbolEncoding
from verify.runtime.deadline import Deadline


def solutions_of_rules(rules: Rules, board: Board, engine: str, deadline: Deadline) -> Solutions:
    """The ways to fill the board's drawn cells with symbols. The variables are those of their `SymbolEncoding`.

    Figure 5 is the encoding of a rule table, so here `figure5` and `sat` are one engine.
    """
    encoding = SymbolEncoding(rules, [cell for cell, _ in board.drawn()])
    if engine == "z3":
        names = [_holds(rules, cell, symbol) for symbol in encoding.order for cell in encoding.blanks]
        return Listing(smt.models(_script(rules, board), names, deadline), deadline)
    constraints = list(encoding.constraints(deadline))
    if engine == "auto":
        return Reduced(Problem(encoding.variables, list(unguarded(constraints))), deadline)
    from verify.logic.solver import models  # noqa: PLC0415 (slow to import)

    return Listing(models(Problem(encoding.variables, constraints), deadline), deadline)


def _holds(rules: Rules, cell: Cell, symbol: str) -> str:
    """The SMT-LIB constant which says that the cell holds the symbol."""
    return f"{smt.symbol(cell)}_{rules.symbols.index(symbol)}"


def _how_many(names: Iterable[str]) -> str:
    terms = " ".join(f"(ite {name} 1 0)" for name in names)
    return f"(+ 0 0 {terms})"  # a sum needs two terms at least


def _script(rules: Rules, board: Board) -> Iterator[str]:
    """The rules in SMT-LIB, written without the `SymbolEncoding`, so that z3 gives a second opinion."""
    cells = dict(board.drawn())
    for cell in cells:
        for symbol in rules.symbols:
            yield f"(declare-const {_holds(rules, cell, symbol)} Bool)\n"
    for cell in cells:
        yield f"(assert (= 1 {_how_many(_holds(rules, cell, symbol) for symbol in rules.symbols)}))\n"
        if cell in rules.given:
            yield f"(assert {_holds(rules, cell, rules.given[cell])})\n"
        neighbours = [near for near in board.variant.neighbours(cell) if near in cells]
        for symbol, counts in rules.counts.items():
            for other, count in counts.items():
                around = _how_many(_holds(rules, near, other) for near in neighbours)
                yield f"(assert (=> {_holds(rules, cell, symbol)} (= {count} {around})))\n"

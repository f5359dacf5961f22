"""`solve`: Kaye's Minesweeper problem, and the odds of a position."""

import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from gadgets import limits
from gadgets.errors import InputError
from gadgets.formats.variant_keys import Names, Numbers
from gadgets.game.board import COVERED, MINE
from gadgets.game.grid import Cell, where
from gadgets.game.variant import Window
from gadgets.model.gadget import Gadget
from gadgets.model.position import Position
from verify.answers.results import Result, chance_rows, decimal, variant_json
from verify.checks.loading import GadgetSource, as_gadget
from verify.logic import encoding
from verify.position.analysis import Analysis
from verify.position.loading import Reading, gadget_position, load_position, with_total
from verify.runtime.deadline import Deadline, Undecided

if TYPE_CHECKING:
    from verify.position.moves import Move


@dataclass(frozen=True, kw_only=True)
class Solved(Result):
    """What is known of a position. A field is None unless it was asked for, and applies."""

    consistent: bool  # the position has a solution
    total: int | None = None  # of mines, as it was used
    mines: tuple[Cell, ...] | None = None  # one solution: the covered cells that hold a mine
    variables: Mapping[str, int] | None = None  # of a gadget, the values of its ports in that solution
    numbers: Mapping[str, int] | None = None  # the numbers that those ports spell
    safe: tuple[Cell, ...] | None = None  # in every solution
    forced: tuple[Cell, ...] | None = None  # mines in every solution
    solutions: int | None = None  # their exact number
    probabilities: Mapping[Cell, float] | None = field(default=None, repr=False)  # of a mine, in each covered cell
    why: str | None = None  # what the cell that was asked about is: safe, mine or open
    clues: tuple[Cell, ...] | None = None  # the clues that prove `why`, or that conflict
    windows: tuple[Window, ...] | None = None  # where a rule on mines is needed beside those clues
    needs_total: bool | None = None  # those clues do so only together with the total
    minimal: bool | None = None  # each of those clues is known to be needed
    blame: str | None = None  # for a conflict: clues, flags or total
    flags: tuple[Cell, ...] | None = None  # the flags that may be wrong
    forbidden: tuple[Cell, ...] | None = None  # the clues whose numbers the variant does not allow
    hint: "Move | None" = None  # the easiest certain move
    guess: Cell | None = None  # the safest cell, if no move is certain
    guess_chance: float | None = None  # of a mine there
    least_total: int | None = None  # of mines that the clues and flags allow, flags included
    greatest_total: int | None = None  # the same, at the most
    _position: Position = field(repr=False, compare=False)

    _ALSO_IN_JSON = ("notes",)

    @property
    def variant(self) -> tuple[str, ...]:
        """The names of the rules under which it was solved. The classic game has none."""
        return self._position.board.variant.names

    @property
    def notes(self) -> tuple[str, ...]:
        """What was skipped in the file, and how signs were read that other programs use in other ways."""
        return self._position.notes if self.consistent else (*self._position.notes, *self._position.caveats)

    @property
    def status(self) -> str:
        """`pass` if the position has a solution, and `fail` if it has none."""
        return "pass" if self.consistent else "fail"

    def _own_json(self) -> dict[str, Any]:
        return {
            **variant_json(self._position.board.variant),
            "solutions": None if self.solutions is None else decimal(self.solutions),
            "probabilities": chance_rows(self._position.board, self.probabilities),
        }

    def heat_map(self) -> str:
        """The probabilities as SVG."""
        from gadgets.draw import scene, svg  # noqa: PLC0415 (slow to import)

        if self.probabilities is None:
            raise InputError("a heat map needs the probabilities of a consistent position")
        drawing = scene.scene(self._position.board, {}, chances=self.probabilities)
        return svg.svg(drawing, "The chance of a mine, in percent")

    def _repr_svg_(self) -> str | None:
        """For Jupyter: the probabilities, or else the certain cells, or else the solution or the conflict."""
        marked = self._marked
        chances = self._chances()
        if chances is not None:
            return self._position._picture("The chance of a mine, in percent", marked=marked, chances=chances)
        if self.mines is not None:
            return self._position._picture("One solution", marked=marked, mines=self.mines)
        return self._position._picture("The clues that conflict", marked=marked)

    def _chances(self) -> Mapping[Cell, float] | None:
        """The chances of a mine that are known: those of all covered cells, or else those of the certain ones."""
        if self.probabilities is not None:
            return self.probabilities
        if self.safe is not None and self.forced is not None:
            return dict.fromkeys(self.safe, 0.0) | dict.fromkeys(self.forced, 1.0)
        if self.hint is not None:
            return dict.fromkeys(self.hint.safe, 0.0) | dict.fromkeys(self.hint.mines, 1.0)
        return None

    @property
    def gadget(self) -> Gadget:
        """The position as a gadget, which has no ports unless it came from one."""
        return self._position.as_gadget()

    @property
    def _marked(self) -> tuple[Cell, ...]:
        """The cells of the clues and windows that conflict, or that prove a cell."""
        proof = self.hint if self.hint is not None and self.why is None else self
        return (*(proof.clues or ()), *(cell for window in proof.windows or () for cell in window.cells))


def solve(
    path: GadgetSource,
    *,
    grid: str | None = None,
    variant: Names | None = None,
    clues: Numbers | None = None,
    mines: int | None = None,
    legend: str | None = None,
    from_format: str | None = None,
    infer: bool = False,
    count: bool = False,
    probabilities: bool = False,
    why: Cell | None = None,
    hint: bool = False,
    explain: bool = False,
    time_limit: float | None = None,
    progress: Callable[[str], None] | None = None,
    on_inconsistent: Callable[[], None] | None = None,
) -> Solved:
    """Solve a position: one in a file, or the board of anything that another function has returned.

    `mines` is the total, known mines included. `grid`, `variant`, `clues`, `legend` and `from_format` are for a file.
    If there is no solution, `on_inconsistent` is called at once, and then about a second goes to finding the clues that
    conflict. With `explain`, that search, or the one for `why`, goes on until it has a minimal set.
    `progress` is called with a few words on how far a long count has got. Raises `Undecided` at a limit.
    """
    deadline = Deadline(time_limit, progress)
    unexplained: Solved | None = None

    def refuted() -> None:
        nonlocal unexplained
        unexplained = Solved(
            consistent=False,
            total=position.total,
            solutions=0 if count else None,
            clues=(),
            windows=(),
            needs_total=False,
            minimal=False,
            flags=(),
            _position=position,
        )
        if on_inconsistent:
            on_inconsistent()

    try:
        with deadline.enforced():
            position = with_total(_as_position(path, Reading(grid, legend, variant, clues, from_format)), mines)
            return solved(
                position,
                deadline,
                infer=infer,
                count=count,
                probabilities=probabilities,
                why=why,
                hint=hint,
                explain=explain,
                on_inconsistent=refuted,
            )
    except Undecided:
        if unexplained is None:
            raise
        return unexplained  # only the search for a reason was cut short


def _as_position(source: GadgetSource, reading: Reading) -> Position:
    if isinstance(source, str | bytes | os.PathLike):
        return load_position(source, reading)
    if reading.from_format is not None:
        raise InputError(f"`from_format` says how to read a file, and this is a {type(source).__name__}: leave it out")
    if reading != Reading():
        options = (
            "`grid` and `legend`" if reading.variant is None and reading.clues is None else "`variant` and `clues`"
        )
        raise InputError(
            f"{options} say how to read a file, but this {type(source).__name__} has its board already: leave them out"
        )
    if isinstance(source, Position):
        return source
    if isinstance(source, Solved):
        return source._position
    from verify.compiler.compile import Compiled  # noqa: PLC0415 (slow to import)

    if isinstance(source, Compiled):
        return source._position()
    return gadget_position(as_gadget(source))


def solved(
    position: Position,
    deadline: Deadline,
    *,
    infer: bool = False,
    count: bool = False,
    probabilities: bool = False,
    why: Cell | None = None,
    hint: bool = False,
    explain: bool = False,
    on_inconsistent: Callable[[], None] | None = None,
) -> Solved:
    """The work of `solve`, once the position is read."""
    board = position.board
    if why is not None and board[why] != COVERED:
        raise InputError(f"the board has no covered cell at {where(why)}, so there is nothing to prove")
    if board.kinds.count(COVERED) > limits.COVERED:
        raise InputError(f"the position has more than the limit of {limits.COVERED:,} covered cells")
    deadline.spend()
    if board.forbidden_clues():
        if on_inconsistent:
            on_inconsistent()
        return replace(_with_forbidden_clues(position), solutions=0 if count else None)
    analysis = Analysis(board, position.total, deadline)
    # Mines are counted for odds and for a total. A bare count of a wide board has a faster way.
    needs_trees = probabilities or (count and (position.total is not None or analysis.is_narrow()))
    solution = analysis.solution(counting=needs_trees)
    if solution is None:
        if on_inconsistent:
            on_inconsistent()
        result = replace(_inconsistent(position, analysis, explain), solutions=0 if count else None)
        return _with_totals(result, analysis, deadline) if hint and result.blame == "total" else result

    mines = encoding.mines(board, solution)
    result = Solved(consistent=True, total=position.total, mines=mines, _position=position)
    if position.gadget is not None:
        values = _port_values(position.gadget, set(mines))
        result = replace(result, variables=values, numbers=_numbers(position.gadget, values))
    if count:
        result = replace(result, solutions=analysis.count())
        result = replace(result, _position=replace(position, notes=(*position.notes, *deadline.notes)))
    if probabilities:
        chances = dict(zip(board.covered_cells(), analysis.chances(), strict=True))
        result = replace(result, probabilities=chances)
    certain = analysis.certain() if infer or why is not None else {}
    if infer:
        safe = frozenset(variable for variable, is_mine in certain.items() if not is_mine)
        forced = frozenset(certain) - safe
        result = replace(result, safe=encoding.mines(board, safe), forced=encoding.mines(board, forced))
    if why is not None:
        result = _with_proof(result, why, certain, deadline, explain)
    return _with_hint(result, analysis, deadline) if hint else result


def _with_forbidden_clues(position: Position) -> Solved:
    """The result for a position that shows a number which its game does not allow. One such clue is reason enough."""
    cells = tuple(position.board.forbidden_clues())
    return Solved(
        consistent=False,
        total=position.total,
        clues=cells,
        windows=(),
        needs_total=False,
        minimal=len(cells) == 1,
        blame="clues",
        flags=(),
        forbidden=cells,
        _position=position,
    )


def _inconsistent(position: Position, analysis: Analysis, explain: bool) -> Solved:
    """The result for a position with no solution: the clues that conflict, and what is to blame."""
    from verify.position.reasons import BRIEF_STEPS, blame, inconsistency  # noqa: PLC0415 (slow to import)

    deadline = analysis.deadline
    deadline.tell("looking for the clues that conflict")
    conflict = inconsistency(position.board, position.total, analysis, explain)
    fault = blame(position.board, position.total, conflict, deadline, None if explain else BRIEF_STEPS // 2)
    return Solved(
        consistent=False,
        total=position.total,
        clues=conflict.clues,
        windows=conflict.windows,
        needs_total=conflict.needs_total,
        minimal=conflict.minimal,
        blame=fault.culprit,
        flags=fault.flags,
        _position=position,
    )


def _with_proof(result: Solved, cell: Cell, certain: Mapping[int, bool], deadline: Deadline, explain: bool) -> Solved:
    """Add what this cell is and, if that is certain, the clues that rule out the opposite."""
    from verify.position.reasons import PROOF_STEPS, reason  # noqa: PLC0415 (slow to import)

    board = result._position.board
    variable = board.covered.index(board.index(cell)) + 1
    if variable not in certain:
        return replace(result, why="open")
    answer = "mine" if certain[variable] else "safe"
    opposite = -variable if certain[variable] else variable
    proof = reason(board, result.total, [opposite], deadline, None if explain else PROOF_STEPS)
    return replace(
        result,
        why=answer,
        clues=proof.clues,
        windows=proof.windows,
        needs_total=proof.needs_total,
        minimal=proof.minimal,
    )


def _with_hint(result: Solved, analysis: Analysis, deadline: Deadline) -> Solved:
    """Add the easiest certain move, or else the odds and the safest guess; and the totals that the clues allow."""
    from verify.position.moves import easiest_moves, safest_guess  # noqa: PLC0415 (slow to import)

    board = result._position.board
    if moves := easiest_moves(board, result.total, deadline):
        result = replace(result, hint=max(moves, key=lambda move: bool(move.safe)))  # only opening tells anything new
    elif board.covered:
        chances = dict(zip(board.covered_cells(), analysis.chances(), strict=True))
        guess = safest_guess(board, chances)
        result = replace(result, probabilities=chances, guess=guess, guess_chance=chances[guess])
    return _with_totals(result, analysis, deadline)


def _with_totals(result: Solved, analysis: Analysis, deadline: Deadline) -> Solved:
    """Add the least and the greatest total that the clues and flags allow. They must allow some."""
    from verify.position.reasons import PROOF_STEPS  # noqa: PLC0415 (slow to import)

    board = result._position.board
    flags = board.kinds.count(MINE)
    with deadline.attempt(PROOF_STEPS):  # a board too wide to count still gets its hint
        fewest, most = (Analysis(board, flags, deadline) if result.total is None else analysis).extremes()
        result = replace(result, least_total=flags + fewest, greatest_total=flags + most)
    return result


def _port_values(gadget: Gadget, mines: Collection[Cell]) -> dict[str, int]:
    """A mine on a port means 1, or 0 if the port's label is negated."""
    cells = {name: gadget.cell_of[name] for name in gadget.ports}
    return {name: int((cell in mines) != gadget.labels[cell].negated) for name, cell in cells.items()}


def _numbers(gadget: Gadget, values: Mapping[str, int]) -> dict[str, int]:
    return {name: sum(values[bit] << place for place, bit in enumerate(bits)) for name, bits in gadget.numbers.items()}

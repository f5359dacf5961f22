"""`plane`: does a board extend over the whole plane? Two searches take turns, and neither need ever end.

A window that cannot be filled shows that it does not (Kaye's Proposition 4). A torus that can be shows that it does.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from gadgets.errors import InputError
from gadgets.plane import Rows, Rules, RuleTable
from verify.answers.results import Result, Size
from verify.checks.loading import GadgetSource, as_gadget
from verify.logic.constraints import Problem, Solution, clause
from verify.logic.solver import Solver
from verify.logic.symbols import GrowingWindow, Plane, SymbolEncoding
from verify.runtime.deadline import Deadline, Undecided

REACH = 16
FARTHEST = 200
_SKIPPED = "some windows or tiles within reach were past the limits of size or effort, and the rest do not decide it"
_STEPS = 10_000_000  # for the solver, on each window or torus
_QUICK_STEPS = 2_000_000  # for the solver that the windows share, before a window gets its own
_QUICK_WORK = 3_000_000_000  # and those steps times its variables, since a step of a large window is slow
_TORUS_SHARE = 3  # cells of torus that are tried for each cell of window
_OBLONG_COST = 9  # square tori are much the likeliest, so another waits as if it were so many times as large


@dataclass(frozen=True, kw_only=True)
class Extension(Result):
    """Whether the board of a rule table extends over the plane."""

    answer: str  # extends, impossible or undecided; for a file with `cases`, cases if they are right, or other-cases
    tile: tuple[tuple[str, ...], ...] | None = None  # repeats over the plane, with the board at its top left
    window: Size | None = None  # around the board: it cannot be filled; if undecided, the largest that can
    tiles_tried: int = 0  # sizes of tile that are ruled out
    largest_tile: Size | None = None  # of those
    reason: str | None = None  # why it is undecided

    @property
    def status(self) -> str:
        """The same as `answer`; for a file with `cases`, pass or fail."""
        return {"cases": "pass", "other-cases": "fail"}.get(self.answer, self.answer)

    def lines(self) -> list[str]:
        """The evidence, in words."""
        if self.answer in ("cases", "other-cases"):
            are = "are" if self.ok else "are not"
            return [f"the cases {are} the ways to fill the labelled cells of this patch"]
        if self.tile:
            width = max(len(symbol) for row in self.tile for symbol in row)
            drawn = ["  " + " ".join(symbol.ljust(width) for symbol in row).rstrip() for row in self.tile]
            return [f"this {len(self.tile)} x {len(self.tile[0])} tile repeats over the plane:", *drawn]
        window = self.window and f"the {self.window[0]} x {self.window[1]} window"
        if self.answer == "impossible":
            return [f"already {window} with the board at its centre cannot be filled"]
        tiles = f"{self.tiles_tried} sizes of tile are ruled out"
        if self.largest_tile:
            tiles += f", the largest {self.largest_tile[0]} x {self.largest_tile[1]}"
        windows = f"{window} around the board can be filled" if window else "no window was decided"
        return [str(self.reason), windows, tiles]


class _Region(NamedTuple):
    """A torus with the board at its top left, or a window with so wide a margin around the board."""

    size: Size
    is_torus: bool
    margin: int = 0

    @property
    def ranges(self) -> list[range]:
        """Its rows, and its columns."""
        return [range(-self.margin, length - self.margin) for length in self.size]


class _Filling(NamedTuple):
    decided: bool
    exists: bool = False
    symbols: tuple[tuple[str, ...], ...] = ()  # always given for a torus that can be filled


class _Windows:
    """Ever larger windows. Most are easy but have many clauses, so one light solver reads those once for them all."""

    def __init__(self, rules: Rules, deadline: Deadline) -> None:
        self.rules, self.deadline = rules, deadline
        self._solver = Solver(Problem(0, []), deadline, chatty=True)
        self._encoding = GrowingWindow(rules, self._solver.fresh)
        self._are_easy = True

    def fill(self, window: _Region) -> _Filling:
        if self._are_easy and self.rules.fits(_area(window.size)):
            rows, columns = window.ranges
            self._solver.add(self._encoding.grown(product(rows, columns), self.deadline))
            self._solver.variables = self._encoding.variables  # it sizes its slices by these
            with self.deadline.attempt(min(_QUICK_STEPS, _QUICK_WORK // max(1, self._encoding.variables))):
                return _Filling(decided=True, exists=self._solver.satisfiable())
            self._are_easy = False
        return _fill(self.rules, window, self.deadline)


def extension(problem: RuleTable, reach: int, deadline: Deadline) -> Extension:
    """Windows grow to `reach` cells beyond the board on every side, and tiles to `reach` more than its size."""
    rules = problem.rules
    if not rules.fits(problem.board.rows * problem.board.columns):
        return Extension(answer="undecided", reason="the board itself is past the limit on what is searched")
    so_far = Extension(answer="undecided", reason=f"nothing within a reach of {reach} decides it")
    try:
        with deadline.enforced():
            windows = _Windows(rules, deadline)
            for region in _schedule((problem.board.rows, problem.board.columns), reach):
                if region.is_torus and not rules.may_repeat:
                    continue
                decided, exists, symbols = _fill(rules, region, deadline) if region.is_torus else windows.fill(region)
                if not decided:
                    so_far = replace(so_far, reason=_SKIPPED)
                elif not region.is_torus:
                    so_far = replace(so_far, window=region.size)
                    if not exists:
                        return replace(so_far, answer="impossible", reason=None)
                elif not exists:
                    so_far = replace(so_far, tiles_tried=so_far.tiles_tried + 1, largest_tile=region.size)
                else:
                    assert rules.obeyed_by(symbols)
                    return Extension(answer="extends", tile=symbols)
    except Undecided as why:
        return replace(so_far, reason=str(why))
    return so_far


def _schedule(board: Size, reach: int) -> Iterator[_Region]:
    """Ever larger windows, with a fair share of tori after each."""
    rows, columns = board
    margins = [0]
    while margins[-1] < reach:
        margins.append(min(margins[-1] + 1 + margins[-1] // 3, reach))
    tori = sorted(
        product(range(rows, rows + reach + 1), range(columns, columns + reach + 1)),
        key=lambda size: _area(size) if size[0] == size[1] else _OBLONG_COST * _area(size),
    )
    budget = 0
    for margin in margins:
        window = rows + 2 * margin, columns + 2 * margin
        yield _Region(window, is_torus=False, margin=margin)
        budget += _TORUS_SHARE * _area(window)
        while tori and (_area(tori[0]) <= budget or margin == reach):
            budget -= _area(tori[0])
            yield _Region(tori.pop(0), is_torus=True)


def _area(size: Size) -> int:
    return size[0] * size[1]


def first_tile(rules: Rules, size: Size, deadline: Deadline) -> Rows | None:
    """The first tile of this size, whichever one a solver would find. None if there is none, or it takes too long.

    Of two tiles, the first has the earlier symbol at the first cell where they differ, in reading order.
    """
    encoding, solver = _encoded(rules, _Region(size, is_torus=True), deadline)
    with deadline.attempt(_STEPS):
        solution = solver.solve()
        if solution is None:
            return None
        for cell in encoding.blanks:
            for choice in (encoding.holds(cell, symbol) for symbol in rules.symbols):
                with_choice: Solution | None = solution if choice in solution else solver.solve([choice])
                if with_choice is not None:
                    solution = with_choice
                    solver.add([clause([choice])])
                    break
        tile = list(map(list, encoding.filling(range(size[0]), range(size[1]), solution)))
        assert rules.obeyed_by(tile)
        return tile
    deadline.spend()  # it was the effort that ran out, unless this raises
    return None


def _encoded(rules: Rules, region: _Region, deadline: Deadline) -> tuple[SymbolEncoding, Solver]:
    rows, columns = region.ranges
    encoding = SymbolEncoding(rules, product(rows, columns))
    solver = Solver(Problem(encoding.variables, []), deadline)
    solver.add(encoding.constraints(deadline, Plane(solver.fresh, region.size if region.is_torus else None)))
    return encoding, solver


def _fill(rules: Rules, region: _Region, deadline: Deadline) -> _Filling:
    if not rules.fits(_area(region.size)):
        return _Filling(decided=False)
    rows, columns = region.ranges
    encoding, solver = _encoded(rules, region, deadline)
    with deadline.attempt(_STEPS):
        solution = solver.solve()
        if solution is None:
            return _Filling(decided=True)
        return _Filling(decided=True, exists=True, symbols=encoding.filling(rows, columns, solution))
    deadline.spend()  # it was the effort that ran out, unless this raises
    return _Filling(decided=False)


def plane(path: GadgetSource, *, reach: int = REACH, time_limit: float | None = None) -> Extension:
    """Whether the board of a rule table extends over the plane, looking up to `reach` cells beyond it."""
    deadline = Deadline(time_limit)
    with deadline.enforced():
        problem = as_gadget(path)
    if not isinstance(problem, RuleTable) or problem.ports:
        raise InputError("`plane` takes a rule table with no ports; `check` proves gadgets", problem.place_of("ports"))
    if not 0 <= reach <= FARTHEST:
        raise InputError(f"the reach must be from 0 to {FARTHEST}")
    return extension(problem, reach, deadline)

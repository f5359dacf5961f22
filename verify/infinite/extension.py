"""Does a board extend over the whole plane? Two searches take turns, and neither need ever end.

A window that cannot be filled shows that it does not (Kaye's Proposition 4). A torus that can be shows that it does.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget
from verify.core.constraints import Problem, Solution
from verify.core.results import NO, UNDECIDED, YES
from verify.infinite.encoding import Encoding
from verify.runtime.deadline import Deadline, Undecided
from verify.sat.solver import Solver

REACH = 16
_SKIPPED = "some windows or tiles within reach were past the limits of size or effort, and the rest do not decide it"
_STEPS = 10_000_000  # for the solver, on each window or torus


@dataclass(frozen=True, kw_only=True)
class Extension:
    """Whether a board extends over the plane. Sizes are (rows, columns)."""

    answer: str  # extends, impossible or undecided
    tile: tuple[tuple[str, ...], ...] | None = None  # repeats over the plane, with the board at its top left
    window: tuple[int, int] | None = None  # around the board: it cannot be filled; if undecided, the largest that can
    tiles_tried: int = 0  # sizes of tile that are ruled out
    largest_tile: tuple[int, int] | None = None  # of those
    reason: str | None = None  # why it is undecided

    @property
    def exit_status(self) -> int:
        return {"extends": YES, "impossible": NO}.get(self.answer, UNDECIDED)

    def to_json(self) -> dict[str, Any]:
        sizes = {
            name: size and list(size) for name, size in (("window", self.window), ("largest_tile", self.largest_tile))
        }
        return {"ok": self.answer == "extends", **vars(self), **sizes, "tile": self.tile and list(map(list, self.tile))}

    def lines(self) -> list[str]:
        """The evidence, in words."""
        window, largest = (" x ".join(map(str, size or ())) for size in (self.window, self.largest_tile))
        if self.tile:
            width = max(len(symbol) for row in self.tile for symbol in row)
            drawn = ["  " + " ".join(symbol.ljust(width) for symbol in row).rstrip() for row in self.tile]
            return [f"this {len(self.tile)} x {len(self.tile[0])} tile repeats over the plane:", *drawn]
        if self.answer == "impossible":
            return [f"already the {window} window with the board at its centre cannot be filled"]
        return [
            f"{self.reason}",
            f"the {window} window around the board can be filled" if window else "no window was decided",
            f"{self.tiles_tried} sizes of tile are ruled out" + f", the largest {largest}" * bool(largest),
        ]


def extension(gadget: Gadget, reach: int, deadline: Deadline) -> Extension:
    """Windows grow to `reach` cells beyond the board on every side, and tiles to `reach` more than its size."""
    assert gadget.rules
    rules, size = gadget.rules, (gadget.board.rows, gadget.board.columns)
    seen: dict[str, Any] = {"tiles_tried": 0}
    reason = f"nothing within a reach of {reach} decides it"
    try:
        for margin, (height, width) in _schedule(size, reach):
            if margin is None and not rules.may_repeat:
                continue
            if not rules.fits(height * width):
                reason = _SKIPPED
                continue
            shift = margin or 0
            encoding = Encoding(rules, product(range(-shift, height - shift), range(-shift, width - shift)))
            decided, solution = _fill(encoding, (height, width) if margin is None else None, deadline)
            reason = reason if decided else _SKIPPED
            if margin is not None and decided:
                seen["window"] = height, width
                if solution is None:
                    return Extension(answer="impossible", **seen)
            elif solution is not None:
                tile = tuple(tuple(encoding.symbol((r, c), solution) for c in range(width)) for r in range(height))
                assert rules.obeyed_by(tile)
                return Extension(answer="extends", tile=tile)
            elif decided:
                seen |= {"tiles_tried": seen["tiles_tried"] + 1, "largest_tile": (height, width)}
    except Undecided as why:
        reason = str(why)
    return Extension(answer="undecided", reason=reason, **seen)


def _schedule(size: Cell, reach: int) -> Iterator[tuple[int | None, Cell]]:
    """Windows, each with its margin, and tori, with None: three cells of torus for each cell of window."""
    margins = [0]
    while margins[-1] < reach:
        margins.append(min(margins[-1] + 1 + margins[-1] // 3, reach))
    # Square tori are much the likeliest, so others wait until the squares are well ahead.
    tori = sorted(
        product(range(size[0], size[0] + reach + 1), range(size[1], size[1] + reach + 1)),
        key=lambda t: t[0] * t[1] * (1 + 8 * (t[0] != t[1])),
    )
    spent = 0
    for margin in margins:
        window = size[0] + 2 * margin, size[1] + 2 * margin
        yield margin, window
        spent += 3 * window[0] * window[1]
        while tori and (tori[0][0] * tori[0][1] <= spent or margin == reach):
            spent -= tori[0][0] * tori[0][1]
            yield None, tori.pop(0)


def _fill(encoding: Encoding, torus: Cell | None, deadline: Deadline) -> tuple[bool, Solution | None]:
    solver = Solver(Problem(encoding.variables, []), deadline)
    wrap = (lambda cell: (cell[0] % torus[0], cell[1] % torus[1])) if torus else (lambda cell: cell)
    solver.add(encoding.constraints(deadline, wrap, solver.fresh))
    with deadline.attempt(_STEPS):
        return True, solver.solve()
    deadline.spend()
    return False, None

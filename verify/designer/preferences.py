"""Narrower searches to try before the whole one. They are quicker, and they find the gadgets that people expect.

Each is a list of literals for the solver to assume, so one that fails rules nothing out.
"""

from collections.abc import Iterator, Sequence
from math import dist, sqrt
from statistics import mean

from gadgets.game.board import BLANK, OUTSIDE
from gadgets.game.grid import Cell
from verify.core.constraints import Constraint
from verify.designer.clauses import TRUE
from verify.designer.encoding import Encoding

_FEW_CHANGES = 4
_ROOMY = range(40, 1001)  # how many blanks make a sparse board worth trying
_COVERED_PER_SIDE = 2.6  # a sparse board has at most so many covered cells, times the square root of its blanks
_CLUES_PER_CELL = 3  # and at least so many clues see each cell that is not a clue
_HUB_RADIUS = 4.3  # in cells
_SPOKE_RADIUS = 1.5
_SPOKE_STEPS = 20


def few_changes(encoding: Encoding, changed: Sequence[int]) -> Iterator[list[int]]:
    """For a repair: no changed clue, then at most one, and so on."""
    for most in range(_FEW_CHANGES + 1):
        guard = encoding.solver.fresh()
        encoding.solver.add([Constraint(tuple(changed), 0, most, (guard,))])
        yield [guard]


def plain_boards(encoding: Encoding) -> Iterator[list[int]]:
    """For a design: clues in every blank, then a sparse board, then clues all along the border."""
    yield [encoding.clue[cell] for cell in encoding.blanks]
    if len(encoding.free) in _ROOMY and encoding.spec.gadget.ports:
        is_sparse = sparse(encoding)
        if remote := _remote_cells(encoding):
            yield [is_sparse, *(encoding.clue[cell] for cell in remote)]
        yield [is_sparse]
    board = encoding.spec.board
    if border := board.cells(board.touching((BLANK,), OUTSIDE)):
        yield [encoding.clue[cell] for cell in border]


def prefer_clues(encoding: Encoding) -> None:
    """Let the solver guess "clue" for a blank, and "safe" in every copy, so that it tries simple boards first."""
    unwanted = [
        literals[cell] for literals in (encoding.covered, encoding.flag, *encoding.copies) for cell in encoding.blanks
    ]
    wanted = [*(encoding.clue[cell] for cell in encoding.blanks), *(-literal for literal in unwanted)]
    encoding.solver.prefer([literal for literal in wanted if abs(literal) != TRUE])


def sparse(encoding: Encoding) -> int:
    """A literal that asks for few covered cells, none of them constant, and several clues around each.

    Without it, most candidates in a roomy frame are clumps that no clue pins down.
    """
    solver = encoding.solver
    guard = solver.fresh()
    for cell in encoding.free:
        clues = tuple(encoding.clue[near] for near in encoding.clues_that_see(cell))
        solver.add([Constraint(clues, _CLUES_PER_CELL, len(clues), (guard, -encoding.clue[cell]))])
        mines = tuple(mine[cell] for mine in encoding.copies)
        solver.add([Constraint(mines, 1, len(mines) - 1, (guard, encoding.covered[cell]))])
    covered = tuple(encoding.covered[cell] for cell in encoding.free)
    solver.add([Constraint(covered, 0, round(_COVERED_PER_SIDE * sqrt(len(covered))), (guard,))])
    return guard


def _remote_cells(encoding: Encoding) -> list[Cell]:
    """The blanks that are far from the middle of the board (the hub) and from the lines to the ports (the spokes)."""
    centre = encoding.variant.grid.centre
    x = mean(centre(cell)[0] for cell in encoding.free)
    y = mean(centre(cell)[1] for cell in encoding.free)
    spokes = [
        (x + (port_x - x) * step / _SPOKE_STEPS, y + (port_y - y) * step / _SPOKE_STEPS)
        for port_x, port_y in map(centre, encoding.spec.gadget.port_cells("in", "out"))
        for step in range(_SPOKE_STEPS + 1)
    ]
    return [
        cell
        for cell in encoding.free
        if dist(centre(cell), (x, y)) > _HUB_RADIUS
        and all(dist(centre(cell), point) > _SPOKE_RADIUS for point in spokes)
    ]

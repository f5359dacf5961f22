"""Tiles that deduction opens, whatever their neighbours are.

The *doors* of a side are the clues of a tile that touch the next tile there. A tile's clues must show that the doors of
the tiles to its right and below it are safe. In return it may start from its own doors on the left, and from knowing
that the doors which face them are safe.

A candidate that fails has a set of clues none of which can be the first to open: for each, some change of the mines
puts a mine on it, and only clues of the set notice. That set and its changes become clauses.
"""

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from gadgets.compiler.jobs import OUTWARD
from gadgets.game.board import CLUES, COVERED, MINE, Board
from gadgets.game.grid import Cell, plus
from verify.designer.clauses import FALSE, TRUE
from verify.designer.counterexamples import APPEARS, NearbySolutions
from verify.designer.encoding import Candidate, Candidates, Mines
from verify.designer.kits.apart import keep_apart, plain_seam, stride_of
from verify.designer.kits.outline import TileOutline
from verify.hardness.deduction import Deduction, Fact
from verify.runtime.deadline import Deadline

Steps = Mapping[Cell, int]  # a change: cells, each with APPEARS or GOES


class _Goal(NamedTuple):
    """The safe cells among those `wanted` must be deduced, once the safe cells among those `given` are known."""

    given: frozenset[Cell]
    wanted: frozenset[Cell]


def _goals(outline: TileOutline, sides: Set[str]) -> Iterator[_Goal]:
    def on_board(cells: Set[Cell]) -> frozenset[Cell]:
        return frozenset(map(outline.on_board, cells))

    seam = plain_seam(outline)

    def doors(side: str) -> frozenset[Cell]:
        """Those of both the tiles that meet there. A cell that touches only the seam's port or mines is not one."""
        shut = {outline.on_side(side, cell) for cell in seam.equal | seam.mines}
        other = {plus(cell, outline.pitch.corner(OUTWARD[side])) for cell in outline.own}
        pairs = [(cell, near) for cell in outline.border for near in outline.lattice.touching(cell) if near in other]
        return on_board({cell for pair in pairs if shut.isdisjoint(pair) for cell in pair})

    own = on_board(outline.own)
    yield _Goal(own, (doors("right") | doors("bottom")) - own)
    yield _Goal(doors("left") | doors("top") if "top" in sides else doors("left"), own)
    if sides.isdisjoint(("left", "top")):  # its mirror image has no top port either
        yield _Goal(doors("top"), own)
    if not sides:
        yield _Goal(on_board({(0, 0)}), own)


def _margin(outline: TileOutline, sides: Set[str]) -> set[Cell]:
    """The cells that touch the border, away from the ports. A mine there is hard to tell from one in the next tile."""

    def around(cells: Set[Cell]) -> set[Cell]:
        return {near for cell in cells for near in [cell, *outline.lattice.touching(cell)]}

    if max(outline.variant.reach) > 1:  # the border is then thick already
        return set()
    near_ports = around(around({outline.on_side(side, outline.port) for side in sides}))
    return around(outline.border).intersection(outline.own - outline.border) - near_ports


class EntryClauses:
    """Adds clauses to an encoding's solver. None rules out a tile that has the shape below and meets every goal.

    If the game has a stride, its covered cells lie apart. If a clue sees one cell away, it has a margin of clues.
    """

    def __init__(self, outline: TileOutline, encoding: Candidates) -> None:
        self._encoding = encoding
        self._goals = list(_goals(outline, encoding.spec.gadget.ports.keys()))
        if stride_of(outline):
            keep_apart(encoding)
        for cell in sorted(_margin(outline, encoding.spec.gadget.ports.keys())):
            encoding.clauses.add(encoding.clue[outline.on_board(cell)])
        encoding.flush()

    def rejects(self, candidate: Candidate) -> bool:
        """Whether it misses a goal. If so, it is ruled out with all that miss the goal in the same way."""
        encoding = self._encoding
        for goal in self._goals:
            deduction = _Deduction(candidate.gadget.board, goal, encoding.deadline)
            if deduction.closed:
                for stuck in deduction.stuck_sets(candidate.solutions[0]):
                    self._forbid(goal, stuck)
                encoding.flush()
                return True
        return False

    def _forbid(self, goal: _Goal, stuck: Mapping[Cell, Steps]) -> None:
        """If any of these cells is to be opened, then for one that is, its change is stopped in every copy."""
        encoding, clauses = self._encoding, self._encoding.clauses
        first = {cell: clauses.fresh() for cell in stuck}
        is_entered = clauses.only_if([list(first.values())])
        for cell, steps in stuck.items():
            clauses.add(-self._is_safe(cell), is_entered)
            clauses.add(-first[cell], self._is_safe(cell))
            seeing = dict.fromkeys(clue for changed in steps for clue in encoding.clues_that_see(changed))
            clues = [clue for clue in seeing if clue not in stuck and clue not in steps]
            others = [other for other in steps if other != cell]
            known = [other for other in others if other not in stuck and (other in goal.given or other in goal.wanted)]
            stopped = [self._is_safe(other) for other in known]
            for copy, mine in enumerate(encoding.copies):
                is_mine = {one: clauses.either(encoding.flag.get(one, FALSE), mine.get(one, FALSE)) for one in others}
                cannot_start = [literal if steps[one] == APPEARS else -literal for one, literal in is_mine.items()]
                noticed = [encoding.sums.notices(clue, copy, steps) for clue in clues]
                clauses.add(-first[cell], *stopped, *cannot_start, *noticed)

    def _is_safe(self, cell: Cell) -> int:
        """A literal that says that a cell is a clue, of this tile or the next."""
        encoding = self._encoding
        return encoding.clauses.either(encoding.clue.get(cell, TRUE), encoding.hidden.get(cell, FALSE))


class _Deduction:
    """What the clues of a board open on the way to a goal. Windows are not used."""

    def __init__(self, board: Board, goal: _Goal, deadline: Deadline) -> None:
        self._board, self._variant = board, board.variant
        self._clues = {
            cell: Fact(self._variant.relation(cell, kind), self._variant.neighbours(cell))
            for cell, kind in board.drawn()
            if kind in CLUES
        }
        given, wanted = ([cell for cell in sorted(cells) if board[cell] not in (COVERED, MINE)] for cells in goal)
        self._deduction = Deduction(self._clues, wanted, deadline)
        self._deduction.run(given)
        self.closed = sorted(self._deduction.closed)

    def stuck_sets(self, mines: Mines) -> Iterator[dict[Cell, Steps]]:
        """Small sets of closed cells, each with a change from this solution that only cells of the set can notice."""
        nearby = NearbySolutions(*self._deduction.unknown(self.closed))
        closed = set(self.closed)
        steps = {cell: {cell: APPEARS} for cell in self.closed}
        for cell in self.closed:
            if not closed.issuperset(self._noticing(mines, steps[cell])):
                steps[cell] = dict(nearby.minimal_change(mines, {cell: True}))
        needs = {cell: closed.intersection([*steps[cell], *self._noticing(mines, steps[cell])]) for cell in closed}
        taken: set[Cell] = set()
        for stuck in sorted((_reached(cell, needs) for cell in self.closed), key=len):
            if taken.isdisjoint(stuck):
                taken |= stuck
                yield {cell: steps[cell] for cell in sorted(stuck)}

    def _noticing(self, mines: Mines, steps: Steps) -> Iterator[Cell]:
        variant, after = self._variant, mines.symmetric_difference(steps)
        for clue in self._clues.keys() & {near for cell in steps for near in variant.seen_by(cell)}:
            if self._board[clue] not in variant.shown(clue, variant.total(clue, after)):
                yield clue


def _reached(start: Cell, needs: Mapping[Cell, Set[Cell]]) -> set[Cell]:
    reached, new = {start}, {start}
    while new := {other for cell in new for other in needs[cell]} - reached:
        reached |= new
    return reached

"""A set of proved tiles, looked up by what they do.

A variable's wire enters a tile at the top and leaves at the bottom; a clause's, true once a literal is, enters at the
left and leaves at the right. A tile may be turned or mirrored in any way that puts its ports there.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from gadgets.errors import InputError
from gadgets.game.board import CLUES, COVERED, MINE, Board
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.lanes import table, within
from gadgets.model.gadget import Gadget, Row

SIDES = ("left", "top", "right", "bottom")
Behaviour = frozenset[tuple[int | None, ...]]  # rows over the sides, with None where there is no port


class Proved(NamedTuple):
    gadget: Gadget
    solutions: Mapping[Row, Sequence[Cell]]  # the mines of each row's one solution


class Tile(NamedTuple):
    rows: tuple[bytes, ...]
    sights: tuple[bytes, ...]  # what each clue saw when the tile was proved
    mines: int  # in one solution, and so in all if it is balanced
    signal: Mapping[bool, Cell]  # for a source: a cell that is the opposite of its output (True), or equal to it


def sights(board: Board) -> bytes:
    """For each clue, the known mines that it sees plus 16 times the covered cells."""
    return within(
        board.mask(CLUES), board.around(board.kinds.translate(table(lambda kind: {MINE: 1, COVERED: 16}.get(kind, 0))))
    )


class TileSet:
    def __init__(self, proved: Sequence[Proved]) -> None:
        largest = max(proved, key=lambda one: len(one.gadget.ports)).gadget.board
        self.height, self.width = largest.rows - 1, largest.columns - 1  # its inputs lie beyond the frame
        self._tiles: dict[Behaviour, Tile] = {}
        for one in proved:
            for behaviour, tile in self._orientations(one):
                self._tiles.setdefault(behaviour, tile)
        blank = (bytes(self.width),) * self.height
        self.empty = Tile(blank, blank, 0, {})
        self.source = self._need("source", ("bottom",), lambda left, top: [(None, 0), (None, 1)])
        self.sink = self._need("sink", ("top",), lambda left, top: [(None, None)])
        self.wire = self._need("wire", ("left", "right"), lambda left, top: [(left, None)])
        # The ways in which every kind of literal tile comes: does it want the literal's opposite, and does it invert?
        self.styles = [
            style
            for style in product((False, True), repeat=2)
            if all(self._literal(*ends, *style) for ends in product((False, True), repeat=2))
        ]
        if not self.styles:
            raise InputError("the tile set has no full set of tiles for a literal")

    def passing(self, crossed: bool, inverts: bool) -> Tile:
        sides = SIDES if crossed else ("top", "bottom")
        return self._need("tile to pass a signal down", sides, lambda left, top: [(left, (top or 0) ^ inverts)])

    def literal(self, first: bool, last: bool, opposite: bool, inverts: bool) -> Tile:
        tile = self._literal(first, last, opposite, inverts)
        assert tile
        return tile

    def stacks(self, one: int, other: int) -> bool:
        """Whether two literals of a variable fit in adjacent rows, where no tile between them can invert it."""
        opposite, inverts = self.styles[0]
        return (not opposite, inverts) in self.styles or (one != other) == inverts

    def _literal(self, first: bool, last: bool, opposite: bool, inverts: bool) -> Tile | None:
        def outputs(left: int | None, top: int | None) -> list[tuple[int | None, int | None]]:
            met = (left or 0) | ((top or 0) ^ opposite)
            return [(None if last else met, (top or 0) ^ inverts)] * (met or not last)

        return self._tiles.get(_behaviour(("left",) * (not first) + ("top",), outputs))

    def _need(self, what: str, sides: Sequence[str], outputs: "Outputs") -> Tile:
        if (tile := self._tiles.get(_behaviour(sides, outputs))) is None:
            raise InputError(f"the tile set has no {what}")
        return tile

    def _orientations(self, proved: Proved) -> Iterator[tuple[Behaviour, Tile]]:
        gadget, board, height, width = proved.gadget, proved.gadget.board, self.height, self.width
        inputs, seen = gadget.port_cells("in"), sights(board)
        places = [(height // 2, -1), (-1, width // 2), (height // 2, width - 1), (height - 1, width // 2)]
        for symmetry in SQUARE.symmetries():
            moved = {cell: SQUARE.cell(SQUARE.apply(symmetry, SQUARE.point(cell))) for cell, _ in board.drawn()}
            top, left = (min(to[axis] for cell, to in moved.items() if cell not in inputs) for axis in (0, 1))
            moved = {cell: (row - top, column - left) for cell, (row, column) in moved.items()}
            own = {to: cell for cell, to in moved.items() if cell not in inputs}
            ports = [moved[cell] for cell in gadget.port_cells("in", "out")]
            if own.keys() != set(product(range(height), range(width))) or not set(ports) <= set(places):
                continue
            rows = [[own[row, column] for column in range(width)] for row in range(height)]
            columns = [ports.index(place) if place in ports else None for place in places]
            behaviour = frozenset(tuple(None if at is None else row[at] for at in columns) for row in proved.solutions)
            mines = set(next(iter(proved.solutions.values()))) - set(inputs)
            signal = {
                opposite: moved[cell]
                for cell, opposite in product(own.values(), (False, True))
                if all((cell in some) == (row[-1] != opposite) for row, some in proved.solutions.items())
            }
            yield (
                behaviour,
                Tile(
                    tuple(bytes(board[cell] for cell in row) for row in rows),
                    tuple(bytes(seen[board.index(cell)] for cell in row) for row in rows),
                    len(mines) + board.kinds.count(MINE),
                    signal,
                ),
            )


Outputs = Callable[
    [int | None, int | None], Iterable[tuple[int | None, int | None]]
]  # right and bottom, from left and top


def _behaviour(sides: Sequence[str], outputs: Outputs) -> Behaviour:
    inputs = product(*((0, 1) if side in sides else (None,) for side in SIDES[:2]))
    return frozenset((left, top, *rest) for left, top in inputs for rest in outputs(left, top))

"""A plan filled with tiles. It keeps one byte for each tile, and makes the board's rows as they are wanted."""

from collections import deque
from collections.abc import Iterator

from gadgets.compiler.plan import Plan, Spend, Wire
from gadgets.compiler.tiles import Tile, TileSet, sights
from gadgets.game.board import Board
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.variant import classic

_STRIP = 1 << 18  # cells checked at once


class Mosaic:
    def __init__(self, plan: Plan, tiles: TileSet) -> None:
        self.plan, self.tiles = plan, tiles
        self.rows, self.columns = plan.rows * tiles.height, plan.columns * tiles.width
        self.cells: dict[int, Cell] = {}  # for each variable, a cell that is a mine when it is true
        self._used: list[Tile] = [tiles.empty]
        self._slots = bytearray(plan.rows * plan.columns)
        self._starts = {(row, first) for row, first, _ in plan.spans}
        self._ends = {(row, last) for row, _, last in plan.spans}
        self._literals: dict[tuple[bool, ...], int] = {}
        self._passing = {
            inverts: self._number(tiles.passing(False, inverts)) for inverts in {False, tiles.styles[0][1]}
        }
        for variable, wire in plan.wires.items():
            self._lay(variable, wire)
        crossed = {0: self._number(tiles.wire)}
        crossed |= {number: self._number(tiles.passing(True, inverts)) for inverts, number in self._passing.items()}
        across = bytes(crossed.get(number, number) for number in range(256))
        for row, first, last in plan.spans:
            span = slice(row * plan.columns + first, row * plan.columns + last)
            self._slots[span] = self._slots[span].translate(across)

    def _number(self, tile: Tile) -> int:
        if tile not in self._used:
            self._used.append(tile)
        return self._used.index(tile)

    def _lay(self, variable: int, wire: Wire) -> None:
        tiles, width, slots, column = self.tiles, self.plan.columns, self._slots, wire.column
        top, bottom = wire.top * width + column, wire.bottom * width + column
        slots[top:bottom:width] = bytes([self._passing[False]]) * (wire.bottom - wire.top)
        slots[top], slots[bottom] = self._number(tiles.source), self._number(tiles.sink)
        negated = bool(wire.uses) and (wire.uses[0][1] < 0) != tiles.styles[0][0]  # what the wire carries
        row, at = tiles.source.signal[negated]
        self.cells[variable] = wire.top * tiles.height + row, column * tiles.width + at
        for row, literal in wire.uses:
            if ((negated != (literal < 0)), tiles.styles[0][1]) not in tiles.styles:
                slots[(row - 1) * width + column], negated = self._passing[True], not negated
            kind = (
                (row, column) in self._starts,
                (row, column) in self._ends,
                negated != (literal < 0),
                tiles.styles[0][1],
            )
            if kind not in self._literals:
                self._literals[kind] = self._number(tiles.literal(*kind))
            slots[row * width + column], negated = self._literals[kind], negated != kind[-1]

    @property
    def mines(self) -> int:
        """The total in every solution, if the tiles are balanced."""
        return sum(self._slots.count(number) * tile.mines for number, tile in enumerate(self._used))

    def _lines(self, pictures: list[tuple[bytes, ...]]) -> Iterator[bytes]:
        lines = [[picture[line] for picture in pictures].__getitem__ for line in range(self.tiles.height)]
        for start in range(0, len(self._slots), self.plan.columns):
            numbers = self._slots[start : start + self.plan.columns]
            yield from (b"".join(map(line, numbers)) for line in lines)

    def lines(self) -> Iterator[bytes]:
        """The board, row by row."""
        return self._lines([tile.rows for tile in self._used])

    def disturbed(self, spend: Spend = lambda steps: None) -> Cell | None:
        """A clue that does not see the known mines and covered cells that it saw in its tile, if there is one.

        If there is none, the layout is clean in the sense of the composition lemma. This takes linear time.
        """
        lines, expected = self.lines(), self._lines([tile.sights for tile in self._used])
        height = max(_STRIP // self.columns, 8)
        strip = deque([b""])  # one row more on either side than are checked
        for start in range(0, self.rows, height):
            spend(_STRIP // 16)
            count = min(height, self.rows - start)
            strip.extend(next(lines, b"") for _ in range(count + 2 - len(strip)))
            board = Board.from_rows(classic(SQUARE), list(strip))
            seen = sights(board)
            for row in range(count):
                index, wanted = board.index((row + 1, 0)), next(expected)
                if seen[index : index + self.columns] != wanted:
                    return start + row, next(at for at, sight in enumerate(wanted) if seen[index + at] != sight)
                strip.popleft()
        return None

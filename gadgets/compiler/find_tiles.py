"""Finding the tiles of a kit among proved gadgets.

A gadget is a tile if it fills a rectangle and has its ports at the middles of the sides: inputs just beyond the left
and top, and outputs just within the right and bottom. It may be turned or mirrored to put them there. Its role is read
from its truth table, never from its name.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from gadgets.compiler.kit import Kit
from gadgets.compiler.roles import ROLES, Role, Sides, SimpleTile, TruthTable
from gadgets.compiler.tile import Tile, cut_tile
from gadgets.errors import InputError, Place
from gadgets.game.board import MINE, Board
from gadgets.game.grid import Cell, Symmetry
from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget, Row


class Proved(NamedTuple):
    """A gadget that is proved to have one solution for each row of its truth table."""

    gadget: Gadget
    solutions: Mapping[Row, Sequence[Cell]]  # for each row, the covered cells that hold a mine


class _Orientation(NamedTuple):
    """One way in which a gadget is a tile."""

    table: TruthTable
    places: dict[Cell, Cell]  # for each cell of the gadget but its inputs, where it lies in the tile


def find_kit(gadgets: Sequence[Proved]) -> Kit:
    """The kit that these gadgets make. Where several can play a role, the first does."""
    # The gadget with the most ports has an input on the left and one on top, each beyond the tile.
    fullest = max(gadgets, key=lambda proved: len(proved.gadget.ports)).gadget.board
    height, width = fullest.rows - 1, fullest.columns - 1
    roles = {role.truth_table(): role for role in ROLES}
    tiles: dict[Role, Tile] = {SimpleTile.EMPTY: _empty_tile(fullest.variant, height, width)}
    for proved in gadgets:
        if proved.gadget.board.variant != fullest.variant:
            raise InputError("the tiles of a kit must have one grid and one variant", Place(proved.gadget.file))
        for table, places in _orientations(proved, height, width):
            role = roles.get(table)
            if role is None or role in tiles:
                continue
            tiles[role] = _tile(proved, places, height, width)
            if role is SimpleTile.SOURCE:
                tiles[role] = tiles[role]._replace(
                    output_cell=_cell_that_shows(proved, places, output=True),
                    negated_output_cell=_cell_that_shows(proved, places, output=False),
                )
    return Kit(variant=fullest.variant, height=height, width=width, tiles=tiles)


def _empty_tile(variant: Variant, height: int, width: int) -> Tile:
    """Clues that see no mine."""
    board = Board.from_rows(variant, [bytes([variant.shown(0)[0]]) * width] * height)
    return cut_tile(board, [[(row, column) for column in range(width)] for row in range(height)], mines=0)


def _orientations(proved: Proved, height: int, width: int) -> Iterator[_Orientation]:
    gadget = proved.gadget
    variant = gadget.board.variant
    inputs = gadget.port_cells("in")
    own = [cell for cell, _ in gadget.board.drawn() if cell not in inputs]
    rectangle = set(product(range(height), range(width)))
    side_at = {
        (height // 2, -1): "left",
        (-1, width // 2): "top",
        (height // 2, width - 1): "right",
        (height - 1, width // 2): "bottom",
    }
    for symmetry in variant.grid.symmetries():
        motion = _Motion.into_corner(variant, symmetry, own)
        ports = [motion.move(cell) for cell in gadget.port_cells("in", "out")]
        if not all(port in side_at for port in ports):
            continue
        places = {cell: motion.move(cell) for cell in own}
        if set(places.values()) == rectangle and motion.keeps_the_rule():
            sides = [side_at[port] for port in ports]
            table = frozenset(Sides(**dict(zip(sides, map(bool, row), strict=True))) for row in proved.solutions)
            yield _Orientation(table, places)


class _Motion(NamedTuple):
    """A symmetry of the grid, and then a shift up and to the left."""

    variant: Variant
    symmetry: Symmetry
    up: int = 0
    left: int = 0

    @staticmethod
    def into_corner(variant: Variant, symmetry: Symmetry, cells: Sequence[Cell]) -> "_Motion":
        """The motion after which these cells begin at row 0 and column 0."""
        rows, columns = zip(*map(_Motion(variant, symmetry).move, cells), strict=True)
        return _Motion(variant, symmetry, min(rows), min(columns))

    def move(self, cell: Cell) -> Cell:
        grid = self.variant.grid
        row, column = grid.cell(grid.apply(self.symmetry, grid.point(cell)))
        return row - self.up, column - self.left

    def keeps_the_rule(self) -> bool:
        """Whether every clue still sees the same cells, with the same weights. The rule repeats every two cells."""
        neighbours, weight = self.variant.neighbours, self.variant.weight
        for cell in product(range(2), range(2)):
            carried = {self.move(near): weight(near) for near in neighbours(cell)}
            if carried != {near: weight(near) for near in neighbours(self.move(cell))}:
                return False
        return True


def _tile(proved: Proved, places: Mapping[Cell, Cell], height: int, width: int) -> Tile:
    board = proved.gadget.board
    cell_at = {place: cell for cell, place in places.items()}
    cells = [[cell_at[row, column] for column in range(width)] for row in range(height)]
    solution = next(iter(proved.solutions.values()))
    hidden_mines = [cell for cell in solution if cell in places]
    return cut_tile(board, cells, mines=len(hidden_mines) + board.kinds.count(MINE))


def _cell_that_shows(source: Proved, places: Mapping[Cell, Cell], output: bool) -> Cell | None:
    """A cell of a source's tile that is a mine exactly when the output has this value."""
    for cell in reversed(list(places)):
        if all((cell in mines) == (value == output) for (value,), mines in source.solutions.items()):
            return places[cell]
    return None

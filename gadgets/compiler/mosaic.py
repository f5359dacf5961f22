"""A plan filled with tiles. It keeps one byte for each tile, and makes the board's rows as they are wanted."""

from collections.abc import Iterator

from gadgets.compiler.jobs import ROLES, LiteralTile, PassingTile, Role, SimpleTile
from gadgets.compiler.kit import Kit
from gadgets.compiler.planner import Plan, Wire
from gadgets.errors import InputError
from gadgets.game import lanes
from gadgets.game.board import COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import Cell

_STRAIGHT = PassingTile(crosses_clause=False, inverts_wire=False)
_INVERTER = PassingTile(crosses_clause=False, inverts_wire=True)
# What a slot must hold in place of each of these, once a clause runs through it.
_CROSSED: dict[Role, Role] = {
    SimpleTile.EMPTY: SimpleTile.CLAUSE_WIRE,
    _STRAIGHT: PassingTile(crosses_clause=True, inverts_wire=False),
    _INVERTER: PassingTile(crosses_clause=True, inverts_wire=True),
}


class Mosaic:
    """The board of a plan, which must have been made with this kit's `stacks`."""

    def __init__(self, plan: Plan, kit: Kit, fills_out: bool = True) -> None:
        """Unless it `fills_out`, the cells beside a slanted layout are always outside."""
        self._fills_out = fills_out
        self.plan = plan
        self.kit = kit
        self.rows = plan.rows * kit.height
        self.columns = plan.columns * kit.width + kit.variant.grid.skew(self.rows - 1)
        self.cells: dict[int, Cell] = {}  # for each variable, a cell that is a mine when it is true
        self._roles = roles = [role for role in ROLES if role in kit.slots]
        self._tiles = [kit.slots[role] for role in roles]
        self._number = {role: number for number, role in enumerate(roles)}
        self._slots = bytearray([self._number[SimpleTile.EMPTY]]) * (plan.rows * plan.columns)  # row after row
        self._clause_starts = {(span.row, span.first) for span in plan.spans}
        self._clause_ends = {(span.row, span.last) for span in plan.spans}
        for variable, wire in plan.wires.items():
            self._lay_wire(variable, wire)
        self._lay_clauses()

    def _slot(self, row: int, column: int) -> int:
        return row * self.plan.columns + column

    def role_at(self, row: int, column: int) -> Role:
        """That of the block in this row and column of the plan."""
        return self._roles[self._slots[self._slot(row, column)]]

    def _put(self, role: Role, row: int, column: int) -> None:
        self._slots[self._slot(row, column)] = self._number[role]

    def _lay_wire(self, variable: int, wire: Wire) -> None:
        """Fill a variable's column from its source to its sink, as if no clause crossed it."""
        column, family = wire.column, self.kit.family
        length = wire.bottom - wire.top
        downward = slice(self._slot(wire.top, column), self._slot(wire.bottom, column), self.plan.columns)
        self._slots[downward] = bytes([self._number[_STRAIGHT]]) * length
        self._put(SimpleTile.SOURCE, wire.top, column)
        self._put(SimpleTile.SINK, wire.bottom, column)

        # The wire carries the variable or its negation. It starts with the one that suits its first literal.
        carries_negation = bool(wire.uses) and (wire.uses[0].literal < 0) != family.negated
        if self.kit.has_both_signs and self.kit.slots[SimpleTile.SOURCE].negated_output_cell is None:
            carries_negation = False
        self.cells[variable] = self._variable_cell(wire, carries_negation)
        for row, literal in wire.uses:
            negated = (literal < 0) != carries_negation
            if negated != family.negated and not self.kit.has_both_signs:
                self._put(_INVERTER, row - 1, column)
                carries_negation = not carries_negation
                negated = not negated
            role = LiteralTile(
                starts_clause=(row, column) in self._clause_starts,
                ends_clause=(row, column) in self._clause_ends,
                negated=negated,
                inverts_wire=family.inverts_wire,
            )
            self._put(role, row, column)
            if role.inverts_wire:
                carries_negation = not carries_negation

    def _variable_cell(self, wire: Wire, carries_negation: bool) -> Cell:
        source = self.kit.slots[SimpleTile.SOURCE]
        cell = source.negated_output_cell if carries_negation else source.output_cell
        if cell is None:
            raise InputError("the kit's source needs a cell that equals its output, and one that is the opposite")
        row = wire.top * self.kit.height + cell[0]
        return row, wire.column * self.kit.width + cell[1] + self.kit.variant.grid.skew(row)

    def _lay_clauses(self) -> None:
        """Join the literals of each clause, across whatever lies between them."""
        number = self._number
        changes = {number[plain]: number[crossed] for plain, crossed in _CROSSED.items() if crossed in number}
        table = lanes.table(lambda tile: changes.get(tile, tile))
        for row, first, last in self.plan.spans:
            span = slice(self._slot(row, first), self._slot(row, last))
            self._slots[span] = self._slots[span].translate(table)

    @property
    def mines(self) -> int:
        """The total in every solution, if the tiles are balanced."""
        return sum(self._slots.count(number) * tile.mines for number, tile in enumerate(self._tiles))

    def lines(self) -> Iterator[bytes]:
        """The kinds of the board's cells, row by row. A slanted layout is filled out to a rectangle."""
        skew, filler = self.kit.variant.grid.skew, self._filler()
        for row, line in enumerate(self._unskewed_lines()):
            yield (filler * skew(row) + line).ljust(self.columns, filler)

    def board(self) -> Board:
        """The whole board, which takes a byte for each cell."""
        return Board.from_rows(self.kit.variant, list(self.lines()))

    def _unskewed_lines(self) -> Iterator[bytes]:
        pieces_by_row = list(zip(*(tile.kinds for tile in self._tiles), strict=True))
        for start in range(0, len(self._slots), self.plan.columns):
            numbers = self._slots[start : start + self.plan.columns]
            for pieces in pieces_by_row:
                yield b"".join([pieces[number] for number in numbers])

    def _filler(self) -> bytes:
        """The blank tile's one number if it has no other, since that is known to fit beside every tile."""
        kinds = set(b"".join(self.kit.slots[SimpleTile.EMPTY].kinds))
        is_plain = len(kinds) == 1 and kinds.isdisjoint([MINE, COVERED])
        return bytes(kinds if is_plain and self._fills_out else [OUTSIDE])

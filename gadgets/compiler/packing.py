"""The second half of planning: each clause takes the first row that has room for it."""

from dataclasses import dataclass, field
from math import isqrt

from gadgets.compiler.columns import Draft, extent, look_back
from gadgets.compiler.plan import Plan, Span, Stacks, Use, Wire
from gadgets.model.cnf import Clause
from gadgets.model.formula import Spend


def pack(draft: Draft, variables: int, stacks: Stacks, spend: Spend) -> Plan:
    """Give rows to a draft's clauses, and a wire to each of the variables from 1 to `variables`."""
    packer = _Packer(draft, stacks, spend)
    spans = [packer.place(clause) for clause in draft.clauses]
    unused = [variable for variable in range(1, variables + 1) if variable not in draft.column_of]
    width = max(draft.width, isqrt(len(unused)))
    for index, variable in enumerate(unused):
        packer.begin_wire(variable, index % width)
    for column in list(packer.open_wires):
        packer.end_wire(column)
    return Plan(rows=max(len(packer.taken), 1), columns=width, wires=packer.wires, spans=spans)


@dataclass
class _OpenWire:
    """A wire that has no sink yet."""

    variable: int
    top: int
    literal_at: dict[int, int] = field(default_factory=dict)  # by row


class _Packer:
    """A plan in the making. A set of columns is an integer, with a bit for each column."""

    def __init__(self, draft: Draft, stacks: Stacks, spend: Spend) -> None:
        self.column_of = draft.column_of
        self.look_back = look_back(draft.width)
        self.stacks = stacks
        self.spend = spend
        self.taken: list[int] = []  # for each row, the columns that a clause, a source or a sink has
        self.open_wires: dict[int, _OpenWire] = {}  # by column
        self.wires: dict[int, Wire] = {}  # those that have ended, by variable

    def place(self, clause: Clause) -> Span:
        """Put a clause in the first row that is free, lies below its sources, and suits the literals next to it."""
        wires = {literal: self._wire_of(abs(literal)) for literal in clause}
        first, last = extent(clause, self.column_of)
        columns = (1 << (last + 1)) - (1 << first)
        start = max(len(self.taken) - self.look_back, *(wire.top + 1 for wire in wires.values()))
        row = self._free_row(start, columns)
        while not all(self._fits(literal, wire, row) for literal, wire in wires.items()):
            row = self._free_row(row + 1, columns)
        self.spend(10 + (row - start) // 8)
        self.taken[row] |= columns
        for literal, wire in wires.items():
            wire.literal_at[row] = literal
        return Span(row, first, last)

    def begin_wire(self, variable: int, column: int) -> None:
        """Put a variable's source in a column, below the wire that had the column until now."""
        start = self.end_wire(column) + 1 if column in self.open_wires else 0
        self.open_wires[column] = _OpenWire(variable, top=self._take_slot(start, column))

    def end_wire(self, column: int) -> int:
        """Give the wire in a column its sink, and return the sink's row."""
        wire = self.open_wires.pop(column)
        uses = [Use(row, literal) for row, literal in sorted(wire.literal_at.items())]
        last_row = uses[-1].row if uses else wire.top
        bottom = self._take_slot(last_row + 1, column)
        top = self._lower_source(wire.top, uses[0].row, column) if uses else wire.top
        self.wires[wire.variable] = Wire(column, top, bottom, uses)
        return bottom

    def _wire_of(self, variable: int) -> _OpenWire:
        column = self.column_of[variable]
        if column not in self.open_wires or self.open_wires[column].variable != variable:
            self.begin_wire(variable, column)
        return self.open_wires[column]

    def _fits(self, literal: int, wire: _OpenWire, row: int) -> bool:
        literal_at = wire.literal_at
        return all(self.stacks(literal, literal_at[near]) for near in (row - 1, row + 1) if near in literal_at)

    def _lower_source(self, top: int, first_use: int, column: int) -> int:
        """Move a source down to the last free slot above its first clause, and return its row."""
        for row in range(first_use - 1, top, -1):
            if not self.taken[row] & (1 << column):
                self.taken[row] |= 1 << column
                return row
        return top

    def _take_slot(self, start: int, column: int) -> int:
        row = self._free_row(start, 1 << column)
        self.taken[row] |= 1 << column
        return row

    def _free_row(self, start: int, columns: int) -> int:
        """The first row from `start` on in which these columns are free. The plan grows if it must."""
        taken = self.taken
        for row in range(start, len(taken)):
            if not taken[row] & columns:
                return row
        row = max(start, len(taken))
        taken += [0] * (row + 1 - len(taken))
        return row

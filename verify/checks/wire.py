"""A gadget can be right alone and still not plug into the standard wire."""

from collections.abc import Iterator

from gadgets.compose.layout import Overlap
from gadgets.compose.wires import with_wires
from gadgets.errors import InputError, listed
from gadgets.model.gadget import Gadget, Row
from verify.checks import sealed
from verify.checks.check import Check, Fault
from verify.checks.subject import Subject
from verify.checks.wording import spelled
from verify.core.results import decimal
from verify.counting.rows import Rows, RowSpace
from verify.engines.solutions import RowsByCount
from verify.runtime.deadline import Undecided


def _faults(subject: Subject) -> Iterator[Fault]:
    wire = subject.gadget.wire
    if wire is None:
        return
    try:
        wired = Subject(with_wires(subject.gadget, wire), subject.engine, subject.deadline)
    except Overlap as overlap:
        yield Fault(f"the wire does not plug in: {overlap.cause}", "wire")
        return
    except InputError as error:
        raise Undecided(f"with its wires, {error.message}") from None
    if fault := _open_joint(subject.gadget, wired) or _changed_row(subject, wire, wired):
        yield fault


def _open_joint(gadget: Gadget, wired: Subject) -> Fault | None:
    """A leak beside a wire. The gadget's own `sealed` reports any other."""
    wires = dict(zip(gadget.ports, wired.gadget.pieces[1:], strict=True))
    for leak in sealed.CHECK.faults(wired):
        touched = {near for cell in leak.cells for near in (cell, *wired.board.variant.touching(cell))}
        if ports := [name for name, piece in wires.items() if not touched.isdisjoint(piece.cells)]:
            cells = [gadget.cell_of[name] for name in ports]
            message = (
                f"the wire does not plug in at {listed(ports)}: with it attached, the board is not sealed there; "
                "the cells around a port must all be drawn, by one side or the other"
            )
            return Fault(message, cells[0], cells)
    return None


def _changed_row(subject: Subject, wire: Gadget, wired: Subject) -> Fault | None:
    gadget, space = subject.gadget, subject.space
    before, after = subject.counts(), wired.solutions.count_by_row(wired.ports, space)
    for count in sorted({*before, *after}):
        changed = _rows(before, space, count) ^ _rows(after, space, count)
        if not changed:
            continue
        if Subject(wire, subject.engine, subject.deadline).table() != {(0, 0): 1, (1, 1): 1}:
            return Fault(f"the wire itself is at fault: {wire.file} must have one solution for each value", "wire")
        row = next(space.each(changed))
        message = (
            f"the wire does not plug in: with it at every port, the solutions of {spelled(gadget.ports, row)} "
            f"go from {decimal(_count(before, space, row))} to {decimal(_count(after, space, row))}"
        )
        return Fault(message, "wire", gadget.port_cells("in", "out"))
    return None


def _rows(by_count: RowsByCount, space: RowSpace, count: int) -> Rows:
    return by_count.get(count, space.nothing)


def _count(by_count: RowsByCount, space: RowSpace, row: Row) -> int:
    return next((count for count, rows in by_count.items() if rows & space.of([row])), 0)


CHECK = Check(
    name="wire",
    meaning="with the standard wire at every port, the board is sealed and its truth table is as it was",
    faults=_faults,
    always_required=True,
    has_key=True,
)

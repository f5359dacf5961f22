"""A gadget can be right alone and still not plug into the standard wire, or name a wire that is none."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from gadgets.errors import InputError, listed
from gadgets.game.board import Board
from gadgets.game.grid import Cell
from gadgets.game.label import Label
from gadgets.model.gadget import Gadget, Row
from verify.answers.results import decimal
from verify.checks import sealed
from verify.checks.check import Check, Fault, spelled
from verify.checks.subject import Subject
from verify.counting.rows import Rows, RowSpace
from verify.engines.solutions import RowsByCount
from verify.runtime.deadline import Deadline, Undecided

_UNCHANGED = {(0, 0), (1, 1)}  # the rows of a wire or a bend
# Every file of a folder names the same wire, so its rows are kept: by engine, board and ports.
_kept_rows: dict[tuple[str, Board, tuple[tuple[Cell, Label], ...]], dict[Row, int]] = {}
_KEPT = 16


def _faults(subject: Subject) -> Iterator[Fault]:
    wire, bend = subject.gadget.wire, subject.gadget.bend
    if bend and (flaw := _flaw(bend, _rows_of(bend, subject.engine, subject.deadline))):
        yield Fault(f"the bend itself is at fault: in {bend.file}, {flaw}", "bend")
    if wire is None:
        return
    if message := why_no_wire(wire, subject.engine, subject.deadline):
        yield Fault(message, "wire")
        return
    # The other engines always solve the wired board, and so `--engine all` tests this shortcut.
    if subject.engine == "auto" and _plugs_in_by_lemma(subject.gadget, wire):
        return
    if fault := _fault_when_wired(subject, wire):
        yield fault


def _fault_when_wired(subject: Subject, wire: Gadget) -> Fault | None:
    """Attach the wire at every port, and solve that board."""
    from gadgets.layout.laying import Clash  # noqa: PLC0415 (slow to import)
    from gadgets.layout.wires import with_wires  # noqa: PLC0415 (slow to import)

    try:
        wired = Subject(with_wires(subject.gadget, wire), subject.engine, subject.deadline)
    except Clash as clash:
        return Fault(f"the wire does not plug in: {clash.cause}", "wire")
    except InputError as error:
        raise Undecided(f"with its wires, {error.message}") from None
    return _open_joint(subject.gadget, wired) or _changed_row(subject, wired)


def _plugs_in_by_lemma(gadget: Gadget, wire: Gadget) -> bool:
    """Whether a look at the cells shows it, given a correct wire. The proof is in docs/reference/composition.md."""
    from gadgets.layout.wires import wires_are_clear  # noqa: PLC0415 (slow to import)

    return _is_sealed_wire(wire) and not sealed.exposed_cells(gadget) and wires_are_clear(gadget, wire)


@lru_cache(_KEPT)
def _is_sealed_wire(wire: Gadget) -> bool:
    return not any(sealed.leaks(wire))


def why_no_wire(wire: Gadget, engine: str, deadline: Deadline) -> str | None:
    """What is wrong with a gadget that a file names as its wire, if anything. Raises `Undecided` at a limit."""
    rows = _rows_of(wire, engine, deadline)
    if flaw := _flaw(wire, rows):
        return f"the wire itself is at fault: in {wire.file}, {flaw}"
    if max(rows.values()) > 1:
        return f"the wire itself is at fault: {wire.file} must have one solution for each value"
    return None


def _rows_of(carrier: Gadget, engine: str, deadline: Deadline) -> dict[Row, int]:
    """The rows of a wire or a bend that have a solution, each with 1 if it has no other. `Undecided` is never kept."""
    ports = tuple((carrier.cell_of[name], carrier.labels[carrier.cell_of[name]]) for name in carrier.ports)
    key = engine, carrier.board, ports
    rows = _kept_rows.get(key)
    if rows is None:
        own = Subject(carrier, engine, deadline)
        rows = {row: count for count, some in own.counts(cap=2).items() for row in own.space.all(some)}
        if len(_kept_rows) >= _KEPT:
            _kept_rows.clear()
        _kept_rows[key] = rows
    return rows


def _flaw(carrier: Gadget, rows: Collection[Row]) -> str | None:
    """How a wire or a bend with these rows fails to pass its input on unchanged, if it does."""
    if wrong := set(rows) - _UNCHANGED:
        return f"{spelled(carrier.ports, min(wrong))} has a solution, so it does not pass its input on unchanged"
    if missing := _UNCHANGED - set(rows):
        return f"{spelled(carrier.ports, min(missing))} has no solution, so it does not pass on every input"
    return None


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


def _changed_row(subject: Subject, wired: Subject) -> Fault | None:
    gadget, space = subject.gadget, subject.space
    before, after = subject.counts(), wired.solutions.count_by_row(wired.ports, space)
    for count in sorted({*before, *after}):
        changed = _rows(before, space, count) ^ _rows(after, space, count)
        if not changed:
            continue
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
    meaning="the wire and the bend pass their input on unchanged, and with the wire at every port the board is sealed "
    "and its truth table is as it was",
    faults=_faults,
    always_required=True,
    has_key=True,
)

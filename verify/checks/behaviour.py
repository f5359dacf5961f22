"""Checks that a gadget does what its file says."""

from collections.abc import Iterator
from itertools import islice

from gadgets.errors import InputError, listed
from gadgets.game.grid import Cell, where
from verify.checks.properties import sealed
from verify.checks.subject import Fault, Subject, spelled
from verify.core.constraints import fix, holds
from verify.core.results import decimal
from verify.counting.rows import row_space
from verify.runtime.deadline import Undecided

_FAULTS = 8  # of each kind


def consistent(subject: Subject) -> Iterator[Fault]:
    if not subject.rows and subject.claimed:
        yield Fault("the board has no solution", "board" if not subject.gadget.pieces else "parts", impossible=())


def claim(subject: Subject) -> Iterator[Fault]:
    """The rows that have a solution are exactly those that satisfy the claim."""
    space, gadget = subject.space, subject.gadget
    if wrong := space.without(subject.rows, subject.claimed):
        row = next(space.each(wrong))
        message = f"{spelled(gadget.ports, row)} has a solution, but the claim excludes it{_more(space.size(wrong))}"
        yield Fault(message, "claim", gadget.port_cells("in", "out"), subject.witness(fix(subject.ports, row)))
    if missing := space.without(subject.claimed, subject.rows):
        row = next(space.each(missing))
        message = f"{spelled(gadget.ports, row)} satisfies the claim, but has no solution{_more(space.size(missing))}"
        yield Fault(message, "claim", impossible=fix(subject.ports, row))


def _more(rows: int, shown: int = 1) -> str:
    more = rows - shown
    return f" (and {decimal(more)} more such row{'s' * (more > 1)})" if more > 0 else ""


def labels(subject: Subject) -> Iterator[Fault]:
    written, differ = subject.gadget.labels, subject.solutions.differ
    previous: dict[str, tuple[Cell, int]] = {}
    broken = set()
    if subject.stray:
        yield subject.stray
    for cell, label in written.items():
        literal = subject.literal(cell)
        if label.name in previous and label.name not in broken:
            other, same = previous[label.name]
            if (solution := differ(same, literal)) is not None:
                broken.add(label.name)
                # The odd one out is the one that disagrees with the cell that defines the label.
                meant = holds(subject.literal(subject.gadget.cell_of[label.name]), solution)
                good, bad = (other, cell) if holds(same, solution) == meant else (cell, other)
                states = [("safe", "a mine")[abs(subject.literal(at)) in solution] for at in (bad, good)]
                message = (
                    f"`{written[bad]}` at {where(bad)} is {states[0]} while `{written[good]}` at {where(good)} "
                    f"is {states[1]}, so the labels do not hold"
                )
                yield Fault(message, bad, (bad, good), subject.mines(solution))
                if len(broken) == _FAULTS:
                    return
        previous[label.name] = cell, literal


def table(subject: Subject) -> Iterator[Fault]:
    """The published rows are exactly the values that solutions give those labels."""
    if (published := subject.gadget.table) is None:
        return
    columns = [subject.literal_of(label) for label in published.columns]
    space = row_space(columns, subject.solutions.rank, subject.deadline)
    printed, real = space.of(published.rows), subject.solutions.rows(columns, space)
    for rows, is_printed in ((space.without(printed, real), True), (space.without(real, printed), False)):
        for number, row in enumerate(islice(space.each(rows), _FAULTS), 1):
            text = f"{listed(published.columns, 64).replace(',', '')} = {' '.join('FT'[bit] for bit in row[:64])}"
            more = _more(space.size(rows), number) if number == _FAULTS else ""
            if is_printed:
                message = f"the table's row {text} is impossible: it has no solution{more}"
                yield Fault(message, published.rows[row], impossible=fix(columns, row))
            else:
                message = f"the row {text} has a solution, but is missing from the table{more}"
                yield Fault(message, "table", (), subject.witness(fix(columns, row)))


def wire(subject: Subject) -> Iterator[Fault]:
    """With the standard wire at every port, the table is as it was and the board is sealed."""
    gadget, space = subject.gadget, subject.space
    if gadget.wire is None:
        return
    from gadgets.compose.layout import Overlap, with_wires

    try:
        wired = Subject(with_wires(gadget, gadget.wire), subject.engine, subject.deadline)
    except Overlap as error:
        yield Fault(f"the wire does not plug in: {error.message.split(';')[0]}", "wire")
        return
    except InputError as error:
        raise Undecided(f"with its wires, {error.message}") from None
    for fault in sealed(wired):
        touched = {near for cell in fault.cells for near in (cell, *wired.board.variant.neighbours(cell))}
        wires = zip(gadget.ports, wired.gadget.pieces[1:], strict=True)
        ports = [name for name, piece in wires if not touched.isdisjoint(piece.cells)]
        cells = [gadget.cell_of[name] for name in ports]
        if ports:  # otherwise the gadget's own `sealed` has said it
            message = f"the wire does not plug in at {listed(ports)}: with it attached, the board is not sealed there"
            yield Fault(
                f"{message}; the cells around a port must all be drawn, by one side or the other", cells[0], cells
            )
            return
    before, after = subject.counts(), wired.solutions.count_by_row(wired.ports, space)
    for count in sorted({*before, *after}):
        old, new = (space.union(rows for n, rows in side.items() if n == count) for side in (before, after))
        if changed := old ^ new:
            alone = Subject(gadget.wire, subject.engine, subject.deadline)
            if alone.table() != {(0, 0): 1, (1, 1): 1}:
                yield Fault(
                    f"the wire itself is at fault: {gadget.wire.file} must have one solution for each value", "wire"
                )
                return
            row = next(space.each(changed))
            was, now = (
                decimal(sum(n for n, rows in side.items() if rows & space.of([row]))) for side in (before, after)
            )
            message = f"the wire does not plug in: with it at every port, the solutions of {spelled(gadget.ports, row)}"
            yield Fault(f"{message} go from {was} to {now}", "wire", gadget.port_cells("in", "out"))
            return

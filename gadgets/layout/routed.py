"""From a netlist and a kit to one flat board."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from gadgets import limits
from gadgets.errors import InputError, Place
from gadgets.game.board import CLUES, COVERED, MINE, Board
from gadgets.game.grid import Cell, plus
from gadgets.game.label import Label
from gadgets.layout.builder import CountCells, compose
from gadgets.layout.figure import Figure
from gadgets.layout.floorplan import Schematic
from gadgets.layout.groups import Groups, as_figure, grouped
from gadgets.layout.netlist import Join, Netlist
from gadgets.layout.ports import clockwise, with_leads
from gadgets.layout.supplies import Supplies
from gadgets.layout.sweep import Fitting, Stop, sweep
from gadgets.layout.wiring import Stuck, wired
from gadgets.model.gadget import Flat, Gadget


def routed(netlist: Netlist, kit: Sequence[Gadget], wire: Gadget | None, place: Place, count_cells: CountCells) -> Flat:
    """Lay out the parts as written if they fit so, and else route the joins that have no lengths.

    `place` is where the file names the kit.
    """
    for gadget in kit:
        if not gadget.board.variant.has_rules_of(netlist.variant):
            raise InputError(
                f"the kit: {gadget.file} is on {gadget.board.variant}, and the parts on {netlist.variant}", place
            )
    supplies = Supplies(kit, wire, place)
    with suppress(InputError):
        flat = compose(netlist, count_cells)
        if _is_clean(flat) and with_leads(as_figure(flat, netlist), netlist.ports, supplies.wire, supplies.lead):
            return flat
    if len(netlist.parts) > limits.ROUTED_PARTS:
        raise InputError(f"there are more parts to route than the limit of {limits.ROUTED_PARTS}", netlist.place)
    groups = grouped(netlist, supplies, count_cells)
    join_at = {str(end): join for join in groups.loose for end in (join.source, join.target)}
    for join in netlist.joins:
        join_at |= {end.port: join for end in (join.source, join.target) if not end.part}
    schematic = _schematic(groups, join_at, supplies)
    for margin in supplies.margins:
        plan = schematic.floorplan(margin)
        try:
            figures = [*plan.figures, *wired(plan, supplies)]
        except Stuck as stuck:
            join = join_at[stuck.gap.wire]
            continue
        whole = Figure.together(figures, {name: figure.ports[port] for name, (figure, port) in plan.exits.items()})
        count_cells(len(whole.cells), netlist.place)
        return _flat(whole, groups.negated, netlist.place)
    raise InputError(
        f"no route was found from {join.source} to {join.target} within the limit of the search, though there may be "
        "one: give the kit a bend and a phase changer if it lacks them, or give the join its lengths",
        join.place,
    )


def _is_clean(flat: Flat) -> bool:
    """Whether no clue sees a mine or a covered cell that its own piece does not draw."""
    board = flat.board
    unsafe = {cell for cell, kind in board.drawn() if kind in (MINE, COVERED)}
    for piece in flat.pieces:
        seen = {near for cell in piece.cells if board[cell] in CLUES for near in board.variant.neighbours(cell)}
        if not (seen & unsafe).issubset(piece.cells):
            return False
    return True


def _schematic(groups: Groups, join_at: Mapping[str, Join], supplies: Supplies) -> Schematic:
    mates = {str(join.source): str(join.target) for join in groups.loose}
    mates |= {target: source for source, target in mates.items()}
    for figure in groups.figures:
        if len(figure.ports) > limits.ROUTED_PORTS:
            message = f"{figure.name} has more ports to route than the limit of {limits.ROUTED_PORTS}"
            raise InputError(message, figure.pieces[0].place)
        for port in figure.ports:
            if port in mates and not with_leads(figure, [port], supplies.wire, 1):
                message = f"the join cannot be routed: {supplies.wire.name} does not plug in at {port}"
                raise InputError(message, join_at[port].place)
    stops = sweep([_rings(figure) for figure in groups.figures], mates)
    _check_crossings(stops, join_at, supplies)
    return Schematic(stops, groups.figures, mates, supplies)


def _rings(figure: Figure) -> list[tuple[str, ...]]:
    ring = clockwise(figure)
    can_mirror = any(symmetry.mirrored for symmetry in figure.lattice.symmetries)
    return [ring, ring[::-1]] if can_mirror and len(ring) > 2 else [ring]


def _check_crossings(stops: Sequence[Stop], join_at: Mapping[str, Join], supplies: Supplies) -> None:
    crossings = [stop for stop in stops if stop.what is Fitting.CROSSING]
    if len(crossings) > limits.ROUTED_PARTS:
        message = f"the best layout that was found has more crossings than the limit of {limits.ROUTED_PARTS}"
        raise InputError(message, supplies.place)
    if crossings and not supplies.crossing:
        one, other = (join_at[wire] for wire in crossings[0].taken)
        raise InputError(
            f"in the best layout that was found, the join from {one.source} to {one.target} crosses that from "
            f"{other.source} to {other.target}, and the kit has no crossing: add one to the kit",
            one.place,
        )


def _flat(whole: Figure, negated: frozenset[str], place: Place) -> Flat:
    lattice = whole.lattice
    shift = lattice.shift_onto_board(whole.cells)

    def on_board(cell: Cell) -> Cell:
        return lattice.on_board(plus(cell, shift))

    cells = {on_board(cell): kind for cell, kind in whole.cells.items()}
    if (max(cells)[0] + 1) * (max(column for _, column in cells) + 1) > limits.CELLS:
        raise InputError(f"the flat board has more than the limit of {limits.CELLS:,} cells", place)
    labels = {on_board(port.cell): Label(name, name in negated, port=True) for name, port in whole.ports.items()}
    pieces = tuple(piece._replace(cells=tuple(map(on_board, piece.cells))) for piece in whole.pieces)
    return Flat(Board.from_cells(lattice.variant, cells), labels, pieces)

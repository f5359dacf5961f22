"""Laying figures port to port, as a file says: each is turned to fit best, and a clash is an error."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from gadgets.errors import InputError, Place, listed
from gadgets.game.board import COVERED
from gadgets.game.grid import Cell, Grid, Symmetry, minus, plus
from gadgets.game.variant import Variant
from gadgets.layout.figure import Figure, Port, opposite
from gadgets.layout.lattice import Lattice, Socket, turned_socket

CountCells = Callable[[int, Place], None]  # is told of the cells as they are laid, and raises at the limit


class Clash(InputError):
    """A piece cannot lie where it must: another wants the same cell, or it would not keep its rule there."""

    def __init__(self, cause: str, place: Place, advice: str = "") -> None:
        super().__init__(cause + advice, place)
        self.cause = cause


class Step(NamedTuple):
    """One thing to lay: a part, a bend, or `repeat` periods of wire."""

    name: str
    place: Place
    figure: Figure  # one gadget, as it is drawn
    symmetries: tuple[Symmetry, ...]  # the ways that it may lie; of those that fit equally well, the first is used
    repeat: int = 1
    carries: bool = False  # a wire or bend passes on the polarity of the port that it extends
    odd_length: int = 0  # of a wire that is not whole periods. It is refused when there is a layout to draw


class _Fit(NamedTuple):
    """How well two ports fit as one cell. Greater is better."""

    same_shape: bool
    agreement: int = 0  # minus the number of cells that two seams draw differently, or leave exposed
    drawn_once: int = 0  # how many cells near the port exactly one side draws


def _fit(grid: Grid, symmetry: Symmetry, own: Socket, other: Socket) -> _Fit:
    """How well `own`, when it is turned, fits `other`."""
    own = turned_socket(grid, symmetry, own)
    if own.around != other.around:
        return _Fit(same_shape=False)
    if not own.band or not other.band:
        return _Fit(same_shape=True, drawn_once=len(own.drawn ^ other.drawn))
    ours, theirs = dict(own.band), dict(other.band)
    differing = [step for step in ours.keys() & theirs.keys() if ours[step] != theirs[step]]
    exposed = own.exposed.difference(theirs) | other.exposed.difference(ours)
    return _Fit(same_shape=True, agreement=-len(differing) - len(exposed), drawn_once=len(ours.keys() ^ theirs.keys()))


@lru_cache(1024)
def best_turn(variant: Variant, symmetries: Sequence[Symmetry], own: Socket, other: Socket) -> Symmetry:
    """The first of the symmetries that makes `own` fit `other` best; if possible, one that keeps the rule."""
    return max(symmetries, key=lambda way: (_fit(variant.grid, way, own, other), way in variant.symmetries))


@lru_cache(1024)
def turns_to_face(grid: Grid, own: Socket, other: Socket) -> int:
    """The least turn that makes `own` fit `other` best. It is 0 if they face each other."""
    return max(range(grid.turns), key=lambda turns: _fit(grid, Symmetry(turns), own, other))


def pose(step: Step, port: str, to: Port) -> tuple[Symmetry, Cell]:
    """The turn that fits best, and then the shift, that make a port of a step the same cell as `to`."""
    figure = step.figure
    symmetry = best_turn(figure.lattice.variant, step.symmetries, figure.ports[port].socket, to.socket)
    return symmetry, minus(to.cell, figure.turned(symmetry).ports[port].cell)


def onward(start: Port, step: Step) -> tuple[Symmetry, Cell, Port]:
    """The pose of a step with one input and one output that leads on from a port, and where it ends."""
    [entrance], [way_out] = step.figure.names(opposite(start.direction)), step.figure.names(start.direction)
    symmetry, shift = pose(step, entrance, start)
    if step.repeat == 0:
        return symmetry, shift, start
    ports = step.figure.turned(symmetry).ports
    near, far = ports[entrance], ports[way_out]
    last = plus(shift, minus(far.cell, near.cell), step.repeat - 1)
    if step.carries:
        flips = far.negated != near.negated and step.repeat % 2 == 1
        far = far._replace(negated=start.negated != flips)
    # Periods are drawn along the signal, so from an input the first is the farthest back.
    return symmetry, shift if start.direction == "out" else last, far.shifted(last)


class Assembly:
    """The figures that have been laid so far."""

    def __init__(self, lattice: Lattice, count_cells: CountCells = lambda cells, place: None) -> None:
        self.lattice = lattice
        self.figures: list[Figure] = []
        self._count_cells = count_cells
        self._joints: Counter[Cell] = Counter()
        self._seams: set[Cell] = set()

    def join_at(self, port: Port) -> None:
        """Let one more figure draw this port's cell."""
        self._joints[port.cell] += 1

    def add(self, step: Step, symmetry: Symmetry, shift: Cell) -> Figure:
        """Lay a step. Raises `Clash` if it would mean something else there than it does in its own file."""
        self._count_cells(step.repeat * len(step.figure.cells), step.place)
        _check_rule_kept(step, symmetry, shift)
        period = step.figure.turned(symmetry).shifted(shift)
        for port in period.ports.values():
            if port.is_seam:
                cells = [port.cell, *dict(port.seam)]
                self._seams.update(cells, *([plus(c, period.span, n) for c in cells] for n in range(1, step.repeat)))
        self.figures.append(period.repeated(step.repeat).named(step.name, step.place))
        return self.figures[-1]

    def finished(self, ports: Mapping[str, Port], place: Place) -> Figure:
        """All as one figure with these ports. Raises `Clash`.

        Figures may share a clue or a mine that both draw alike, but a covered cell only once for each joint there.
        A cell of a seam counts as a joint.
        """
        joints = self._joints | Counter(self._seams)
        cells: dict[Cell, int] = {}
        for figure in self.figures:
            for cell in sorted(figure.cells.keys() & cells.keys(), key=self.lattice.point):
                if cells[cell] == COVERED:
                    joints[cell] -= 1
                if figure.cells[cell] != cells[cell] or joints[cell] < 0:
                    raise self._overlap(figure, cell)
            cells.update(figure.cells)
        names: dict[Cell, str] = {}
        for name, port in ports.items():
            if names.setdefault(port.cell, name) != name:
                raise Clash(f"port {names[port.cell]} lies on the same cell as port {name}", place)
        return Figure(self.lattice, cells, ports, frozenset(), tuple(figure.pieces[0] for figure in self.figures))

    def _overlap(self, figure: Figure, cell: Cell) -> Clash:
        other = next(other for other in self.figures if cell in other.cells)
        which = "an earlier stretch of itself" if other.name == figure.name else other.name
        tokens = self.lattice.variant.tokens
        clash = f"one has `{tokens[figure.cells[cell]]}` where the other has `{tokens[other.cells[cell]]}`"
        return Clash(f"{figure.name} overlaps {which}: {clash}", figure.pieces[0].place, "; give them more room")


def _check_rule_kept(step: Step, symmetry: Symmetry, shift: Cell) -> None:
    name, place, lattice, variant = step.name, step.place, step.figure.lattice, step.figure.lattice.variant
    if symmetry not in variant.symmetries:
        allowed = listed(_in_words(variant, way) for way in variant.symmetries)
        cause = f"{name} would lie {_in_words(variant, symmetry)}, which changes the cells that its clues see"
        raise Clash(cause, place, f"; with these `neighbours` it may lie only {allowed}: draw one that faces this way")
    if not lattice.allows(shift):
        cause = f"{name} would lie with dark and light cells swapped, which changes what its clues count"
        raise Clash(cause, place, "; joined ports must have the same colour in their own files")
    if step.repeat > 1 and not lattice.allows(step.figure.turned(symmetry).span):
        cause = f"{name} cannot repeat: one of its ports is dark and the other light, so each period swaps the colours"
        raise Clash(cause, place, "; draw a wire whose ports have the same colour")


def _in_words(variant: Variant, symmetry: Symmetry) -> str:
    words = ["mirrored"] if symmetry.mirrored else []
    if symmetry.turns:
        words.append(f"turned by {variant.grid.angles[symmetry.turns]} degrees")
    return " and ".join(words) or "as drawn"

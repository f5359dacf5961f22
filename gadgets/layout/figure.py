"""The one kind of placed board: gadgets as they lie on the lattice, alone or joined."""

from cmath import phase
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

from gadgets import limits
from gadgets.errors import InputError, Place
from gadgets.game.board import CLUES, COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import SQUARE, Cell, Point, Symmetry, minus, plus
from gadgets.game.label import Label
from gadgets.layout.lattice import Lattice, Socket, lattice_of, ring, turned_socket, within
from gadgets.model.gadget import Flat, Gadget, Piece, Row

_AS_DRAWN = Symmetry()
_BAND = 4  # how far beyond their exposed cells two seams are compared, in multiples of a clue's reach
_WIDEST = 32  # cells from its port, beyond which a seam has no say in how a piece is turned


def opposite(direction: str) -> str:
    """The direction of the ports that a port of this direction can be joined to."""
    return "in" if direction == "out" else "out"


class Port(NamedTuple):
    """A port as it lies. Its value is 1 when its cell holds a mine, however the file labels it."""

    cell: Cell
    direction: str
    seam: tuple[tuple[Cell, bool], ...] = ()  # any other cells that it shares, and whether each is the opposite
    negated: bool = False  # its label is true when the cell is safe
    socket: Socket = Socket()  # in the gadget that drew it

    @staticmethod
    def of(gadget: Gadget, name: str) -> "Port":
        """A port of a gadget as it is drawn."""
        board, grid, lattice = gadget.board, gadget.board.grid, lattice_of(gadget.board.variant)
        own, labels = gadget.cell_of[name], gadget.labels
        point, negated = grid.point(own), labels[own].negated

        def drawn(distance: int) -> dict[Point, int]:
            kinds = {step: board[grid.cell(plus(point, step))] for step in within(grid, distance, point)}
            return {step: kind for step, kind in kinds.items() if kind != OUTSIDE}

        reach = max(board.variant.reach) if grid is SQUARE else 1
        socket = Socket(ring(grid, point), frozenset(drawn(reach)))
        others = []
        if name in gadget.seams:
            others = [cell for cell, label in labels.items() if label.name == name and cell != own]
            exposed = [cell for cell in others if cell in gadget.shared_cells]
            width = max((abs(distance) for cell in exposed for distance in minus(cell, own)), default=0)
            socket = socket._replace(
                exposed=frozenset(minus(grid.point(cell), point) for cell in exposed),
                band=frozenset(drawn(min(width, _WIDEST) + _BAND * reach).items()),
            )
        seam = tuple((lattice.from_board(cell), labels[cell].negated != negated) for cell in others)
        return Port(lattice.from_board(own), gadget.ports[name], seam, negated, socket)

    @property
    def is_seam(self) -> bool:
        """Whether its file names it under `seams`."""
        return bool(self.seam or self.socket.band)

    def shifted(self, shift: Cell) -> "Port":
        """The same port elsewhere."""
        seam = self.seam and tuple([(plus(cell, shift), is_opposite) for cell, is_opposite in self.seam])
        return Port(plus(self.cell, shift), self.direction, seam, self.negated, self.socket)


class Box(NamedTuple):
    """The first and last rows and columns of some cells."""

    top: int
    left: int
    bottom: int
    right: int

    @staticmethod
    def around(cells: Iterable[Cell]) -> "Box":
        """The least box that holds the cells."""
        rows, columns = zip(*cells, strict=True)
        return Box(min(rows), min(columns), max(rows), max(columns))

    @property
    def size(self) -> Cell:
        """Its rows and columns."""
        return self.bottom - self.top + 1, self.right - self.left + 1

    def holds(self, cell: Cell) -> bool:
        """Whether a cell lies in it."""
        return self.top <= cell[0] <= self.bottom and self.left <= cell[1] <= self.right

    def grown(self, margin: int) -> "Box":
        """With so many more cells on each side."""
        return Box(self.top - margin, self.left - margin, self.bottom + margin, self.right + margin)

    def shifts_within(self, outer: "Box") -> "Box":
        """The shifts after which it lies in another box."""
        return Box(outer.top - self.top, outer.left - self.left, outer.bottom - self.bottom, outer.right - self.right)


@dataclass(frozen=True, eq=False)
class Figure:
    """Drawn cells with ports. `rows` is its truth table, with a column for each port in order."""

    lattice: Lattice
    cells: Mapping[Cell, int]
    ports: Mapping[str, Port]
    rows: frozenset[Row]
    pieces: tuple[Piece, ...]  # the gadgets that it is made of
    cleared: frozenset[Cell] = frozenset()  # in a tile, cells that it does not draw and that its windows need safe

    @staticmethod
    def of(gadget: Gadget, rows: Iterable[Row] = ()) -> "Figure":
        """A gadget as it is drawn, given the rows of its truth table."""
        lattice = lattice_of(gadget.board.variant)
        skews = list(map(lattice.grid.skew, range(gadget.board.rows)))
        cells = {(row, column - skews[row]): kind for (row, column), kind in gadget.board.drawn()}
        ports = {name: Port.of(gadget, name) for name in gadget.ports}
        primed = [port.negated for port in ports.values()]
        mines = (tuple(1 - bit if prime else bit for bit, prime in zip(row, primed, strict=True)) for row in rows)
        piece = Piece(gadget.file, gadget.place_of("board"), gadget, tuple(cells))
        return Figure(lattice, cells, ports, frozenset(mines), (piece,))

    @staticmethod
    def as_claimed(gadget: Gadget) -> "Figure":
        """A gadget with few ports, taken to have its claim's truth table. Whatever is made of it must be proved."""
        assert gadget.claim
        rows = product((0, 1), repeat=len(gadget.ports))
        return Figure.of(gadget, [r for r in rows if gadget.claim.evaluate(dict(zip(gadget.ports, r, strict=True)), 1)])

    @staticmethod
    def together(figures: Sequence["Figure"], ports: Mapping[str, Port]) -> "Figure":
        """Figures that already lie in place, as one with these ports. Its truth table is not worked out."""
        cells: dict[Cell, int] = {}
        for figure in figures:
            cells.update(figure.cells)
        pieces = tuple(piece for figure in figures for piece in figure.pieces)
        return Figure(figures[0].lattice, cells, ports, frozenset(), pieces)

    @property
    def name(self) -> str:
        """That of its first piece: the file of a gadget, unless it is `named` otherwise."""
        return self.pieces[0].name

    @property
    def gadget(self) -> Gadget:
        """Its first gadget."""
        return self.pieces[0].gadget

    def named(self, name: str, place: Place) -> "Figure":
        """A figure of one piece, with the name and the place by which messages are to know it."""
        [piece] = self.pieces
        return Figure(self.lattice, self.cells, self.ports, self.rows, (Piece(name, place, piece.gadget, piece.cells),))

    @cached_property
    def box(self) -> Box:
        """Around its drawn cells."""
        return Box.around(self.cells)

    @cached_property
    def unsafe(self) -> frozenset[Cell]:
        """Its known mines and covered cells."""
        return frozenset([cell for cell, kind in self.cells.items() if kind in (MINE, COVERED)])

    @cached_property
    def safe(self) -> frozenset[Cell]:
        """The cells that it needs to be safe: its clues, what they see that it does not draw, and those `cleared`."""
        clues = [cell for cell, kind in self.cells.items() if kind in CLUES]
        seen = [near for cell in clues for near in self.lattice.neighbours(cell)]
        return self.cleared.union(clues, seen) - self.unsafe

    def names(self, direction: str) -> list[str]:
        """Its ports of one direction."""
        return [name for name, port in self.ports.items() if port.direction == direction]

    def port(self, direction: str) -> Port:
        """Its one port of this direction."""
        [name] = self.names(direction)
        return self.ports[name]

    def only(self, direction: str) -> Cell:
        """The cell of that port."""
        return self.port(direction).cell

    @cached_property
    def span(self) -> Cell:
        """From its one input to its one output."""
        return minus(self.only("out"), self.only("in"))

    def opening(self, port: Cell) -> frozenset[Cell]:
        """The steps from a port to the cells around it that are left for whatever is joined there to draw."""
        return frozenset([minus(near, port) for near in self.lattice.touching(port) if near not in self.cells])

    def shifted(self, shift: Cell) -> "Figure":
        """The same figure elsewhere. The lattice must allow the shift."""
        down, right = shift
        ports = {name: port.shifted(shift) for name, port in self.ports.items()}
        return self._moved(lambda cells: [(row + down, column + right) for row, column in cells], ports)

    def turned(self, symmetry: Symmetry) -> "Figure":
        """The same figure, turned or mirrored about the grid's origin. That need not keep the rule."""
        if symmetry == _AS_DRAWN:
            return self
        if symmetry not in self._turns:
            turn, ports = partial(self.lattice.turned, symmetry), {}
            for name, port in self.ports.items():
                cell, *others = turn([port.cell, *dict(port.seam)])
                seam = tuple(zip(others, dict(port.seam).values(), strict=True))
                socket = turned_socket(self.lattice.grid, symmetry, port.socket)
                ports[name] = port._replace(cell=cell, seam=seam, socket=socket)
            self._turns[symmetry] = self._moved(turn, ports)
        return self._turns[symmetry]

    @cached_property
    def _turns(self) -> dict[Symmetry, "Figure"]:
        return {}

    def repeated(self, times: int) -> "Figure":
        """So many periods of a straight wire, from its input on, as one piece."""
        if times == 1:
            return self
        shifts = [plus((0, 0), self.span, period) for period in range(times)]
        own = self.cells.items()
        cells = {(row + down, column + right): kind for down, right in shifts for (row, column), kind in own}
        ports = {name: end.shifted(shifts[-1]) if end.direction == "out" else end for name, end in self.ports.items()}
        return Figure(self.lattice, cells, ports, self.rows, (self.pieces[0]._replace(cells=tuple(cells)),))

    @cached_property
    def orientations(self) -> list["Figure"]:
        """The figure in each orientation that keeps the rule, first as it is. Those that look alike come once."""
        distinct: dict[object, Figure] = {}
        for symmetry in self.lattice.symmetries:
            figure = self.turned(symmetry)
            corner = min(figure.cells)
            look = frozenset([(minus(cell, corner), kind) for cell, kind in figure.cells.items()])
            ports = tuple(minus(port.cell, corner) for port in figure.ports.values())
            distinct.setdefault((look, ports, self.lattice.allows(corner)), figure)
        return list(distinct.values())

    def placements(self, port: str, at: Cell) -> Iterator["Figure"]:
        """Each way to lay it with this port on this cell."""
        for figure in self.orientations:
            shift = minus(at, figure.ports[port].cell)
            if self.lattice.allows(shift):
                yield figure.shifted(shift)

    def plugs_into(self, other: "Figure", joint: Cell) -> bool:
        """Whether the two share just this covered cell, draw all around it, and leave each other's clues alone."""
        shared = self.unsafe & other.unsafe
        return (
            self.opening(joint).isdisjoint(other.opening(joint))
            and self.unsafe.isdisjoint(other.safe)
            and other.unsafe.isdisjoint(self.safe)
            and all(cell == joint or self.cells[cell] == other.cells[cell] == MINE for cell in shared)
        )

    def mates(self, port: str, other: "Figure", its_port: str) -> Iterator["Figure"]:
        """Each way to lay another figure so that its port plugs into this one."""
        joint = self.ports[port].cell
        return (placed for placed in other.placements(its_port, joint) if self.plugs_into(placed, joint))

    def joined(self, port: str, other: "Figure") -> "Figure | None":
        """With a terminator or a stretch of wire plugged into this port, if that fits in some orientation.

        The port moves to the other's far end, or is gone if there is none. The other must not invert or fix its value.
        """
        ports, rows, joint = dict(self.ports), self.rows, self.ports[port].cell
        placed = next(self.mates(port, other, other.names(opposite(ports[port].direction))[0]), None)
        if placed is None:
            return None
        if far := [end for end in placed.ports.values() if end.cell != joint]:
            ports[port] = far[0]
        else:
            column = list(ports).index(port)
            rows = frozenset(row[:column] + row[column + 1 :] for row in rows)
            del ports[port]
        return replace(Figure.together([self, placed], ports), rows=rows)

    def with_leads(self, ports: Iterable[str], wire: "Figure", periods: int) -> "Figure | None":
        """With so much wire at each of these ports, if there is room for it."""
        longer: Figure | None = self
        for port in list(ports) * periods:
            longer = longer and longer.joined(port, wire)
        return longer

    def best_joint(self, port: str, wire: "Figure") -> tuple[Board, Cell]:
        """For a message: this figure with a wire laid at a port as well as it can be, and the port's cell there."""
        cell, direction = self.ports[port][:2]
        placed = min(
            wire.placements(wire.names(opposite(direction))[0], cell),
            key=lambda one: len(one.cells.keys() & self.cells.keys()),
            default=self,
        )
        return self.lattice.drawing({**placed.cells, **self.cells}, cell)

    def heading(self, port: str) -> complex:
        """The way out from a port, of length 1: the real part is to the right on the page, and the other is down."""
        cell = self.ports[port].cell
        way = sum(self._centre(plus(cell, step)) - self._centre(cell) for step in sorted(self.opening(cell)))
        return way / abs(way) if way else 1

    def clockwise(self) -> tuple[str, ...]:
        """Its ports, in the order in which their wires would cross a circle around it."""
        box = self.box
        middle = self._centre(((box.top + box.bottom) // 2, (box.left + box.right) // 2))

        def angle(port: str) -> float:
            return phase(self._centre(self.ports[port].cell) + self.heading(port) * max(box.size) - middle)

        return tuple(sorted(self.ports, key=angle))

    def shift_to_top_left(self, place: Place) -> Cell:
        """The shift that takes it to the corner of a board. Raises `InputError` if that board is too large."""
        lattice, columns = self.lattice, defaultdict(list)
        for row, column in self.cells:
            columns[row].append(column)
        ends_of_rows = [(row, end(own)) for row, own in columns.items() for end in (min, max)]
        cells = lattice.variant.at_top_left(list(map(lattice.point, ends_of_rows)))
        if (max(cells)[0] + 1) * (max(column for _, column in cells) + 1) > limits.CELLS:
            raise InputError(f"the flat board has more than the limit of {limits.CELLS:,} cells", place)
        return minus(lattice.from_board(cells[0]), ends_of_rows[0])

    def flat(self, place: Place) -> Flat:
        """As one board, with a label for each port. Raises `InputError` if that is too large."""
        down, right = self.shift_to_top_left(place)
        rights = {row: right + self.lattice.grid.skew(row + down) for row in dict(self.cells.keys())}
        to = {cell: (cell[0] + down, cell[1] + rights[cell[0]]) for cell in self.cells}
        labels = {port.cell: Label(name, port.negated, port=True) for name, port in self.ports.items()}
        for name, port in self.ports.items():
            for cell, is_opposite in port.seam:
                labels.setdefault(cell, Label(name, port.negated != is_opposite))
        return Flat(
            Board.from_cells(self.lattice.variant, dict(zip(to.values(), self.cells.values(), strict=True))),
            {to[cell]: label for cell, label in labels.items()},
            tuple(Piece(*piece[:3], tuple(map(to.__getitem__, piece.cells))) for piece in self.pieces),
            tuple(name for name, port in self.ports.items() if port.is_seam),
        )

    def _centre(self, cell: Cell) -> complex:
        return complex(*self.lattice.grid.centre(self.lattice.on_board(cell)))

    def _moved(self, move: Callable[[Iterable[Cell]], list[Cell]], ports: Mapping[str, Port]) -> "Figure":
        own, cells = tuple(self.cells), tuple(move(self.cells))
        pieces = [
            Piece(name, place, gadget, cells if its == own else tuple(move(its)))  # most figures are one piece
            for name, place, gadget, its in self.pieces
        ]
        return Figure(self.lattice, dict(zip(cells, self.cells.values(), strict=True)), ports, self.rows, tuple(pieces))

"""What a covered cell would show if it were opened, in the solutions of its tile and of the tiles around it.

Cells are in the lattice coordinates of the tile that owns the cell in question.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice, product
from typing import NamedTuple

from gadgets.compiler.jobs import Sides
from gadgets.draw.text import draw
from gadgets.errors import DRAWING
from gadgets.game.board import COVERED, MINE
from gadgets.game.grid import Cell, minus, plus
from gadgets.tiling.tile import Tile
from verify.logic.encoding import problem_of, variables
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline

Mines = frozenset[Cell]  # a solution of a tile: the covered cells that hold a mine
_FEW = 64  # solutions, up to which one list of them all answers every question
_DRAWN = 7  # cells each way that a drawing shows


class SolvedTile:
    """A tile with its solutions, which are sought only when they are asked for."""

    def __init__(self, tile: Tile, deadline: Deadline) -> None:
        self.tile = tile
        self.deadline = deadline

    @cached_property
    def known(self) -> dict[Cell, int]:
        """The cells that it draws, borrows or needs to be safe. In any layout, they are as it says."""
        return dict.fromkeys(self.tile.figure.safe, 0) | self.tile.picture | dict(self.tile.figure.cells)

    def row(self, mines: Mines) -> Sides:
        """The values of its ports in a solution."""
        return Sides(**{side: port.cell in mines for side, port in self.tile.figure.ports.items()})

    def solutions(self, cells: Iterable[Cell]) -> list[Mines]:
        """Enough solutions to have each way in which its ports and these cells can be filled."""
        if len(self._first) <= _FEW:
            return self._first
        ports = [port.cell for port in self.tile.figure.ports.values()]
        return list(self._each([*ports, *cells]))

    @cached_property
    def witnesses(self) -> list[Mines]:
        """Enough solutions to have, for each row, each value that each cell takes with that row."""
        if len(self._first) <= _FEW:
            return self._first
        return list({mines for cell in self._variable for mines in self.solutions([cell])})

    @cached_property
    def _first(self) -> list[Mines]:
        return list(islice(self._each(self._variable), _FEW + 1))

    def _each(self, cells: Iterable[Cell]) -> Iterator[Mines]:
        variable = self._variable
        for solution in self._solver.each(variable[cell] for cell in cells if cell in variable):
            yield frozenset([cell for cell in variable if variable[cell] in solution])

    @cached_property
    def _variable(self) -> dict[Cell, int]:
        tile, board = self.tile, self.tile.gadget.board
        by_index = variables(board)
        covered = [cell for cell, kind in tile.figure.cells.items() if kind == COVERED]
        return {cell: by_index[board.index(tile.on_board(cell))] for cell in covered}

    @cached_property
    def _solver(self) -> Solver:
        return Solver(problem_of(self.tile.gadget.board), self.deadline, chatty=True)


class Part(NamedTuple):
    """A tile as it lies."""

    solved: SolvedTile
    shift: Cell = (0, 0)  # in cells
    row: Sides | None = None  # if only the solutions of one row count

    def kind(self, cell: Cell) -> int | None:
        """What the tile knows a cell to be."""
        return self.solved.known.get(minus(cell, self.shift))


class Showing(NamedTuple):
    """A solution in which a cell is safe, and the kinds of clue that the cell may then show."""

    clues: tuple[int, ...]
    parts: Sequence[Part]
    mines: Sequence[Mines]  # of each part, in its own coordinates


def unknown_neighbours(cell: Cell, parts: Sequence[Part]) -> list[Cell]:
    """The cells that it sees, and of which these tiles say nothing."""
    seen = parts[0].solved.tile.figure.lattice.neighbours(cell)
    return [near for near in seen if all(part.kind(near) is None for part in parts)]


def showings(cell: Cell, parts: Sequence[Part]) -> Iterator[Showing]:
    """What a cell of the first part may show, wherever the parts agree at their joints and the cell is safe.

    It must have no `unknown_neighbours`.
    """
    first = parts[0].solved
    lattice, there = first.tile.figure.lattice, first.tile.figure.lattice.on_board(cell)
    seen, weights = lattice.neighbours(cell), lattice.variant.weights(there)
    teller = [next(at for at, part in enumerate(parts) if part.kind(near) is not None) for near in seen]
    for mines in product(*(_solutions(part, [cell, *seen]) for part in parts)):
        first.deadline.spend(len(seen))
        if cell not in mines[0] and _agree(parts, mines):
            total = sum(
                weight
                for near, weight, at in zip(seen, weights, teller, strict=True)
                if parts[at].kind(near) == MINE or minus(near, parts[at].shift) in mines[at]
            )
            yield Showing(lattice.variant.shown(there, total), parts, mines)


def _solutions(part: Part, cells: Collection[Cell]) -> list[Mines]:
    solutions = part.solved.solutions([minus(cell, part.shift) for cell in cells])
    return [mines for mines in solutions if part.row is None or part.solved.row(mines) == part.row]


def _agree(parts: Sequence[Part], solutions: Sequence[Mines]) -> bool:
    value: dict[Cell, bool] = {}
    return len(parts) == 1 or all(
        value.setdefault(plus(port.cell, part.shift), port.cell in mines) == (port.cell in mines)
        for part, mines in zip(parts, solutions, strict=True)
        for port in part.solved.tile.figure.ports.values()
    )


class Leak(NamedTuple):
    """A covered cell for which no one number serves."""

    cell: Cell
    parts: Sequence[Part]
    witnesses: Sequence[Showing] = ()  # one or two; none if it sees a cell of which the parts say nothing

    def __str__(self) -> str:
        tile, *others = (part.solved.tile for part in self.parts)
        place = tile.title + "".join(f", next to {other.name}" for other in others[:1])
        tokens = tile.figure.lattice.variant.tokens
        numbers = [" or ".join(map(tokens.__getitem__, one.clues)) or "no number" for one in self.witnesses]
        if not numbers:
            cause = "sees a cell that may be anything"
        elif len(numbers) == 1:
            cause = f"would show {numbers[0]}, which the game does not allow"
        else:
            cause = f"would show {numbers[0]} in one solution and {numbers[1]} in another"
        # The tile is cropped and perhaps turned, so the numbers of its rows and columns would not be those of its file.
        numbered = [self._drawing(one) for one in self.witnesses] or [self._drawing(None)]
        drawings = [[line.partition("| ")[2] for line in lines if "| " in line] for lines in numbered]
        width = max(map(len, chain(*drawings))) + 4
        rows = ["".join(line.ljust(width) for line in lines).rstrip() for lines in zip(*drawings, strict=True)]
        key = ["# is a mine, - is safe"] if self.witnesses else []
        return "\n".join([f"in {place}, the marked cell {cause}", *(DRAWING + row for row in [*rows, *key])])

    def _drawing(self, showing: Showing | None) -> list[str]:
        """The cells around it."""
        lattice, parts = self.parts[0].solved.tile.figure.lattice, showing.parts if showing else self.parts
        drawn = {plus(cell, part.shift): kind for part in parts for cell, kind in part.solved.tile.figure.cells.items()}
        radius = max(_DRAWN // 2, lattice.reach)
        near = {cell: kind for cell, kind in drawn.items() if max(map(abs, minus(cell, self.cell))) <= radius}
        board, marked = lattice.drawing(near, self.cell)
        if showing is None:
            return draw(board, {}, marked=[marked])
        shift = lattice.shift_onto_board(near)
        pairs = zip(parts, showing.mines, strict=True)
        mines = [lattice.on_board(plus(plus(cell, part.shift), shift)) for part, own in pairs for cell in own]
        return draw(board, {}, marked=[marked], mines=mines)


def common_clues(cell: Cell, cases: Sequence[Sequence[Part]], allowed: Sequence[int]) -> list[int] | Leak:
    """Those of the allowed kinds of clue that fit a cell in every solution of every case in which it is safe."""
    if unknown_neighbours(cell, cases[0]):
        return Leak(cell, cases[0])
    fitting = list(allowed)
    narrowing: list[Showing] = []
    for showing in chain.from_iterable(showings(cell, parts) for parts in cases):
        if (rest := [clue for clue in fitting if clue in showing.clues]) != fitting:
            fitting = rest
            narrowing.append(showing)
        if not fitting:
            return Leak(cell, cases[0], narrowing[-2:])
    return fitting

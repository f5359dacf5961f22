"""A board: what each cell holds, in one variant of the game.

Cells are one byte each, row after row, inside a margin of outside cells as wide as a clue can see. So a neighbour is a
fixed offset away with no test for the edge, and questions about the whole board are a few operations on bytes.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial
from itertools import compress, product
from operator import itemgetter

from gadgets.game import lanes
from gadgets.game.grid import Cell, Grid, Steps
from gadgets.game.relation import Relation
from gadgets.game.variant import BLANK, CLUES, CORNER, COVERED, HIDDEN, MINE, NUMBER, OUTSIDE, TOKENS, Variant, Window

__all__ = ["BLANK", "CLUES", "COVERED", "HIDDEN", "MINE", "NUMBER", "OUTSIDE", "TOKENS", "Board", "Offsets"]

Offsets = Sequence[tuple[int, ...]]  # for each phase, from the index of a cell to the indices of others


@dataclass(frozen=True)
class Board:
    """A rectangle of cells. A cell is named by its (row, column), or by its index in `kinds`."""

    variant: Variant
    rows: int
    columns: int
    kinds: bytes

    @staticmethod
    def from_rows(variant: Variant, rows: Sequence[bytes]) -> "Board":
        """A board from the kinds in each row. Short rows are filled with outside cells."""
        margin_rows, margin_columns = variant.reach
        columns, outside = max(map(len, rows)), bytes([OUTSIDE])
        stride = columns + margin_columns  # one margin serves the end of a row and the start of the next
        body = b"".join([row.ljust(stride, outside) for row in rows])
        edge = outside * (margin_rows * stride + margin_columns)
        return Board(variant, len(rows), columns, edge + body + edge)

    @staticmethod
    def from_cells(variant: Variant, kinds: Mapping[Cell, int]) -> "Board":
        """The least board that holds these cells. Their rows and columns must be 0 or more."""
        height, width = max(row for row, _ in kinds) + 1, max([column for _, column in kinds]) + 1
        rows = [bytearray([OUTSIDE]) * width for _ in range(height)]
        for (row, column), kind in kinds.items():
            rows[row][column] = kind
        return Board.from_rows(variant, list(map(bytes, rows)))

    @property
    def grid(self) -> Grid:
        """The shape of the cells."""
        return self.variant.grid

    @cached_property
    def _stride(self) -> int:
        return self.columns + self.variant.reach[1]

    @cached_property
    def _origin(self) -> int:
        margin_rows, margin_columns = self.variant.reach
        return margin_rows * self._stride + margin_columns

    def index(self, cell: Cell) -> int:
        """The index of a cell of the board."""
        return self._origin + cell[0] * self._stride + cell[1]

    def cell(self, index: int) -> Cell:
        """The cell at an index."""
        return divmod(index - self._origin, self._stride)

    def cells(self, indices: Iterable[int]) -> list[Cell]:
        """The cells at these indices."""
        stride, origin = self._stride, self._origin
        return [divmod(index - origin, stride) for index in indices]

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def __getitem__(self, cell: Cell) -> int:
        row, column = cell
        if 0 <= row < self.rows and 0 <= column < self.columns:
            return self.kinds[self._origin + row * self._stride + column]
        return OUTSIDE

    def token(self, cell: Cell) -> str:
        """How a file writes this cell."""
        return self.variant.tokens[self[cell]]

    def row(self, row: int) -> bytes:
        """The kinds in one row."""
        start = self.index((row, 0))
        return self.kinds[start : start + self.columns]

    def drawn(self) -> Iterator[tuple[Cell, int]]:
        """Each cell that is not outside, with its kind, in reading order."""
        for row in range(self.rows):
            yield from [((row, column), kind) for column, kind in enumerate(self.row(row)) if kind != OUTSIDE]

    @property
    def size(self) -> int:
        """How many cells are drawn."""
        return len(self.kinds) - self.kinds.count(OUTSIDE)

    def changed(self, changes: Mapping[Cell, int]) -> "Board":
        """A copy in which these cells have these kinds."""
        kinds = bytearray(self.kinds)
        for cell, kind in changes.items():
            kinds[self.index(cell)] = kind
        return replace(self, kinds=bytes(kinds))

    def without_flags(self) -> "Board":
        """The same clues, with every known mine covered."""
        return replace(self, kinds=self.kinds.replace(bytes([MINE]), bytes([COVERED])))

    def with_forced_flags(self) -> "Board":
        """Like `without_flags`, but a known mine stays if a clue that sees it needs every `*` and covered cell.

        Such a cell holds a mine in every solution of `without_flags`, so the two boards have the same solutions.
        """
        if not self.variant.shows_count:
            return self.without_flags()
        has_slack = lanes.differing(self.kinds, self.around(self.mask([MINE, COVERED])))
        is_full = lanes.within(self.mask(CLUES), lanes.among(has_slack, [0]))
        is_free = lanes.among(self.around(is_full, self.variant.reverse_steps), [0])
        kinds = lanes.merged([is_free, lanes.among(is_free, [0])], [self.without_flags().kinds, self.kinds])
        return replace(self, kinds=kinds)

    @cached_property
    def covered(self) -> list[int]:
        """The indices of the covered cells, in reading order."""
        return self.where(COVERED)

    def covered_cells(self) -> Iterator[Cell]:
        """The covered cells, in reading order. Where they are many, it is faster than `cells`."""
        if 4 * len(self.covered) < len(self.kinds):
            return iter(self.cells(self.covered))
        return compress(product(range(self.rows), range(self._stride)), self.mask([COVERED])[self._origin :])

    def where(self, *kinds: int) -> list[int]:
        """The indices of the cells of these kinds, in reading order."""
        return lanes.nonzero(self.mask(kinds))

    def mask(self, kinds: Iterable[int]) -> bytes:
        """For each index, 1 if the cell is of one of these kinds, and otherwise 0."""
        return lanes.among(self.kinds, kinds)

    @cached_property
    def phases(self) -> bytes:
        """For each index, the phase of its cell."""
        if len(self.variant.steps) == 1:
            return bytes(len(self.kinds))
        even, odd = (bytes(self.grid.phase(row, column) for column in (0, 1)) * self._stride for row in (0, 1))
        body = (even[: self._stride] + odd[: self._stride]) * (self.rows // 2 + 1)
        return (bytes(self._origin) + body).ljust(len(self.kinds), b"\0")[: len(self.kinds)]

    def offsets(self, steps: Steps) -> Offsets:
        """Some of the variant's steps, as differences of indices."""
        return _offsets(steps, self._stride)

    @cached_property
    def _neighbour_offsets(self) -> Offsets:
        return self.offsets(self.variant.steps)

    def neighbours(self, index: int) -> list[int]:
        """The indices of the cells that a clue at this index sees."""
        return [index + offset for offset in self._neighbour_offsets[self.phases[index]]]

    def around(self, values: bytes, steps: Steps | None = None) -> bytes:
        """For each index, the sum of the values at its neighbours, or else at the cells that these steps lead to.

        No sum may pass 255. Entries in the margin mean nothing.
        """
        offsets = self._neighbour_offsets if steps is None else self.offsets(steps)
        if len(offsets) == 1:
            return lanes.shifted_sums(values, offsets[0])
        sums = [lanes.shifted_sums(values, own) for own in offsets]
        return lanes.merged([lanes.among(self.phases, [phase]) for phase in range(len(sums))], sums)

    def touching(self, kinds: Iterable[int], other: int) -> list[int]:
        """The indices of the cells of these kinds that see a cell of the other kind, or are seen by one."""
        others = self.around(self.mask([other]), self.variant.touching_steps)
        return lanes.nonzero(lanes.within(self.mask(kinds), others))

    def forbidden_clues(self) -> list[Cell]:
        """The clues whose numbers the variant does not allow."""
        allowed = self.variant.clues
        return [] if allowed is None else self.cells(self.where(*sorted(set(CLUES).difference(allowed))))

    def open_clues(self) -> Iterator[tuple[int, Relation]]:
        """The index of each clue that the known cells do not satisfy, and what it says of the covered ones."""

        def says(corner: Cell, kind: int, *kinds: int) -> Relation | None:
            return _left_open(self.variant.relation(corner, kind), kinds) if kind in CLUES else None

        return ((self.index(cell), relation) for cell, relation in self._each_cell(self.variant.steps, says))

    def open_windows(self) -> Iterator[tuple[Window, Relation]]:
        """The same for each window that applies. Some may have no covered cell."""
        variant = self.variant

        def says(index: int, corner: Cell, _: int, *kinds: int) -> Relation | None:
            window = variant.window(corner, index)
            on_board = {cell for cell, kind in zip(window.cells, kinds, strict=True) if kind != OUTSIDE}
            applies = variant.applies(window, on_board.__contains__)
            return _left_open(variant.window_relation(window), kinds) if applies else None

        for index, rule in enumerate(variant.window_rules):
            for cell, relation in self._each_cell(rule.steps, partial(says, index)):
                yield variant.window(cell, index), relation

    def _each_cell(self, steps: Steps, says: Callable[..., Relation | None]) -> list[tuple[Cell, Relation]]:
        """The cells of which `says` gives a relation, in reading order.

        It is told the cell of `CORNER` that is like this one, its kind, and the kinds at these steps, with 0 for every
        clue. It is asked once for each such case, and the rest is done in slices.
        """
        margin = max(abs(length) for own in steps for step in own for length in step)
        edge = bytes([OUTSIDE]) * margin
        rows = [edge + self.row(row).translate(_CLUES_AS_0) + edge for row in range(self.rows)]
        beyond = [bytes([OUTSIDE]) * len(rows[0])] * margin
        rows = [*beyond, *rows, *beyond]
        found: list[tuple[Cell, Relation]] = []
        for top, left in CORNER:
            ask = cache(partial(says, (top, left)))
            own_steps, columns = steps[self.grid.phase(top, left)], range(left, self.columns, 2)
            for row in range(top, self.rows, 2):
                around = [rows[row + margin + down][left + margin + right :: 2] for down, right in own_steps]
                answers = zip(columns, map(ask, self.row(row)[left::2], *around), strict=True)
                found += [((row, column), answer) for column, answer in answers if answer is not None]
        return sorted(found, key=itemgetter(0))


_CLUES_AS_0 = lanes.table(lambda kind: 0 if kind in CLUES else kind)


def _left_open(relation: Relation, kinds: Sequence[int]) -> Relation | None:
    rest = relation.given(tuple([None if kind == COVERED else kind == MINE for kind in kinds]))
    return None if rest.always_holds else rest


@lru_cache(256)
def _offsets(steps: Steps, stride: int) -> Offsets:
    return [tuple(down * stride + right for down, right in own) for own in steps]

"""One seeded game. Cells are numbered from 1, row by row."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from gadgets.game.board import COVERED, MINE, Board
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.variant import classic
from verify.player.knowledge import Knowledge, neighbours
from verify.player.strategies import STRATEGIES
from verify.runtime.deadline import Deadline

# Is told the board as the player knows it, a cell, and what happens there: "guess", "lost" or "won".
Watcher = Callable[[Board, Cell, str], None]


@dataclass(frozen=True)
class Setup:
    """All that a process needs in order to play any game of a run."""

    rows: int
    columns: int
    mines: int
    first_click: str
    strategy: str
    seed: int
    until: float | None = None  # when time runs out, by the clock

    @property
    def first(self) -> int:
        """The first cell to open: a corner, which is likeliest to show 0.

        Where a 0 is promised, it is a cell further in, which opens more.
        """
        inset = 3 if self.first_click == "opening" else 0
        row = min(inset, self.rows // 2)
        column = min(inset, self.columns // 2)
        return row * self.columns + column + 1

    @property
    def spared(self) -> tuple[int, ...]:
        """The cells that are never dealt a mine."""
        if self.first_click == "any":
            return ()
        if self.first_click == "safe":
            return (self.first,)
        return (self.first, *neighbours(self.rows, self.columns)[self.first])

    def play_one(self, number: int, watch: Watcher | None = None) -> bool:
        """Whether game `number` is won. Its mines depend on the seed and the number, and not on the strategy."""
        deadline = Deadline.at(self.until)
        near = neighbours(self.rows, self.columns)
        mines = self._deal(number)
        safe_cells = self.rows * self.columns - self.mines
        known = Knowledge(self.rows, self.columns, self.mines, deadline)
        random = Random(f"moves {self.seed} {number}")
        shown: dict[int, int] = {}  # each opened cell's clue

        def tell(cell: int, event: str) -> None:
            if watch:
                watch(self._board(shown, known), divmod(cell - 1, self.columns), event)

        def next_cell() -> int:
            while not known.safe:
                deadline.spend()
                guess = STRATEGIES[self.strategy](known, random)
                if guess is not None:
                    tell(guess, "guess")
                    return guess
            return known.safe.pop()

        cell = self.first
        while cell not in mines:
            shown[cell] = len(mines.intersection(near[cell]))
            known.opened(cell, shown[cell])
            if len(shown) == safe_cells:
                tell(cell, "won")
                return True
            cell = next_cell()
        tell(cell, "lost")
        return False

    def _deal(self, number: int) -> set[int]:
        """The mines of game `number`."""
        spared = self.spared
        cells = [cell for cell in range(1, self.rows * self.columns + 1) if cell not in spared]
        return set(Random(f"mines {self.seed} {number}").sample(cells, self.mines))

    def _board(self, shown: dict[int, int], known: Knowledge) -> Board:
        """The board as the player knows it."""
        visible = dict.fromkeys(known.mines, MINE) | shown
        kinds = bytes(visible.get(cell, COVERED) for cell in range(1, self.rows * self.columns + 1))
        rows = [kinds[start : start + self.columns] for start in range(0, len(kinds), self.columns)]
        return Board.from_rows(classic(SQUARE), rows)

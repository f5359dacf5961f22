"""One seeded game."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from gadgets.game.board import COVERED, MINE, Board
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.variant import classic
from verify.player.knowledge import Knowledge, neighbours
from verify.player.strategies import STRATEGIES
from verify.runtime.deadline import Deadline

Watcher = Callable[[Board, Cell, str], None]  # the board as the player knows it, a cell, and what happens there


@dataclass(frozen=True)
class Setup:
    rows: int
    columns: int
    mines: int
    first_click: str
    strategy: str
    seed: int
    until: float | None = None  # by the clock

    @property
    def first(self) -> int:
        """A corner, which is likeliest to show 0; but where a 0 is promised, a cell further in opens more."""
        inset = 3 if self.first_click == "opening" else 0
        return min(inset, self.rows // 2) * self.columns + min(inset, self.columns // 2) + 1

    @property
    def spared(self) -> tuple[int, ...]:
        around = neighbours(self.rows, self.columns)[self.first]
        return {"any": (), "safe": (self.first,), "opening": (self.first, *around)}[self.first_click]

    def play_one(self, number: int, watch: Watcher | None = None) -> bool:
        """Whether game `number` is won. Its mines depend on the seed and the number, and not on the strategy."""
        deadline, near, spared = Deadline.at(self.until), neighbours(self.rows, self.columns), self.spared
        cells = [cell for cell in range(1, self.rows * self.columns + 1) if cell not in spared]
        mines = set(Random(f"mines {self.seed} {number}").sample(cells, self.mines))
        known, random = Knowledge(self.rows, self.columns, self.mines, deadline), Random(f"moves {self.seed} {number}")
        shown: dict[int, int] = {}
        cell: int | None = self.first
        while len(shown) + self.mines < self.rows * self.columns:
            if cell is None and known.safe:
                cell = known.safe.pop()
            elif cell is None:
                deadline.spend()
                cell = STRATEGIES[self.strategy](known, random)
                if watch and cell:
                    watch(self._board(shown, known), divmod(cell - 1, self.columns), "guess")
            if cell in mines:
                break
            if cell:
                shown[cell] = len(mines.intersection(near[cell]))
                known.opened(cell, shown[cell])
            last, cell = cell, None
        if watch:
            watch(self._board(shown, known), divmod((cell or last or 1) - 1, self.columns), "lost" if cell else "won")
        return cell is None

    def _board(self, shown: dict[int, int], known: Knowledge) -> Board:
        kinds = bytes(
            shown.get(at + 1, MINE if at + 1 in known.mines else COVERED) for at in range(self.rows * self.columns)
        )
        return Board.from_rows(
            classic(SQUARE), [kinds[at : at + self.columns] for at in range(0, len(kinds), self.columns)]
        )

"""A game in which the player makes only the moves that are certain."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from gadgets.game.board import CLUES, COVERED, HIDDEN, MINE, Board
from gadgets.game.grid import Cell
from gadgets.model.position import Layout
from verify.player.frontier import Frontier
from verify.position.analysis import Analysis
from verify.position.moves import Move, easiest_moves
from verify.runtime.deadline import Deadline


class Game:
    """What a player sees of a layout. Moves are found from `board` and the total, and never from the mines.

    A move never makes a certain cell uncertain, so the order of the moves does not change where the game ends.
    """

    def __init__(self, layout: Layout, deadline: Deadline, board: Board | None = None, has_total: bool = True) -> None:
        """It starts from this board, or else from what the layout shows."""
        board = board or layout.shown
        self.layout = layout
        self.total = len(layout.mines) if has_total else None
        self._deadline = deadline
        self._kinds = bytearray(board.kinds)
        self._covered = board.kinds.count(COVERED)
        self._flags = board.kinds.count(MINE)
        self._frontier = Frontier(self._kinds, deadline)
        self._tells_every_number = False
        for index in board.touching(CLUES, COVERED):
            self._read_clue(index, board.kinds[index])
        for window, relation in board.open_windows():
            self._frontier.add(relation, [board.index(cell) for cell in window.cells if board[cell] == COVERED])

    @property
    def board(self) -> Board:
        """The position now."""
        return replace(self.layout.board, kinds=bytes(self._kinds))

    @property
    def stuck(self) -> int:
        """How many safe cells are still covered."""
        return self._covered + self._flags - len(self.layout.mines)

    @property
    def unnumbered(self) -> list[Cell]:
        """The cells that were opened and show no number, since the mines allow several there, or none."""
        layout, board = self.layout, self.board
        hidden = board.cells(board.where(HIDDEN))
        return [cell for cell in hidden if layout.shown[cell] == COVERED and cell not in layout.numbers]

    def uncover(self, cells: Iterable[Cell]) -> None:
        """Open or flag these cells. A clue that allows no mine, as a classic 0 does, opens the cells that it sees."""
        self._uncover(list(map(self.layout.board.index, cells)))

    def finish(self) -> None:
        """Make certain moves until there are none."""
        won = self.layout.board.kinds
        while self._covered and (values := self._by_count() or self._frontier.certain() or self._with_total()):
            assert all((won[index] == MINE) == is_mine for index, is_mine in values.items()), "a deduction is wrong"
            self._uncover(list(values))
            self._deadline.tell(f"{self._covered:,} cells are covered")

    def moves(self) -> Iterator[Move]:
        """The same, with the reason for each move, which is of the easiest kind there is at the time."""
        mines = self.layout.mines
        while moves := easiest_moves(self.board, self.total, self._deadline):
            self._deadline.tell(f"{self._covered:,} cells are covered")
            if len(moves[0].clues) + len(moves[0].windows) > 1:  # after it, one clue may be enough for the others
                moves = moves[:1]
            for move in moves:
                assert mines.isdisjoint(move.safe) and mines.issuperset(move.mines), "a deduction is wrong"
                new = replace(move, safe=self._still_covered(move.safe), mines=self._still_covered(move.mines))
                if new.safe or new.mines:
                    self.uncover(new.safe + new.mines)
                    yield new

    def tell_every_number(self) -> None:
        """From now on, a cell that may show several numbers tells them all. No choice among them could tell more."""
        self._tells_every_number = True
        for cell in self.unnumbered:
            self._read_every_number(cell)

    def _uncover(self, waiting: list[int]) -> None:
        won = self.layout.board
        while waiting:
            index = waiting.pop()
            if self._kinds[index] != COVERED:
                continue
            kind = self._kinds[index] = won.kinds[index]
            self._covered -= 1
            self._frontier.uncovered(index)
            if kind in CLUES:
                relation = won.variant.relation(won.cell(index), kind)
                if relation.allowed == 1 and min(relation.weights) > 0:
                    waiting += won.neighbours(index)
                else:
                    self._frontier.add(relation, won.neighbours(index))
            elif kind == MINE:
                self._flags += 1
            elif self._tells_every_number and won.cell(index) not in self.layout.numbers:
                self._read_every_number(won.cell(index))

    def _read_clue(self, index: int, kind: int) -> None:
        won = self.layout.board
        self._frontier.add(won.variant.relation(won.cell(index), kind), won.neighbours(index))

    def _read_every_number(self, cell: Cell) -> None:
        for kind in self.layout.may_show(cell):
            self._read_clue(self.layout.board.index(cell), kind)

    def _by_count(self) -> Mapping[int, bool]:
        """Every covered cell, if the total leaves them no mine or needs them all."""
        if self.total is None or self.total - self._flags not in (0, self._covered):
            return {}
        return dict.fromkeys(self.board.covered, self.total > self._flags)

    def _with_total(self) -> Mapping[int, bool]:
        if self.total is None:
            return {}
        board = self.board
        certain = Analysis(board, self.total, self._deadline, self._frontier.problem(board.covered)).certain()
        return {board.covered[variable - 1]: is_mine for variable, is_mine in certain.items()}

    def _still_covered(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(cell for cell in cells if self._kinds[self.layout.board.index(cell)] == COVERED)

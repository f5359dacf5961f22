"""A game that is played by deduction alone."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gadgets.game.board import COVERED, MINE, Board
from gadgets.game.grid import Cell
from gadgets.model.layout import Layout
from verify.position.moves import Move, easiest_moves
from verify.runtime.deadline import Deadline


class Game:
    """What a player sees of a layout. Moves are found from `board` and the total, and never from the mines."""

    def __init__(self, layout: Layout, board: Board | None = None) -> None:
        """It starts from this board, or else with every cell covered."""
        board = board or Board.from_rows(layout.board.variant, [bytes([COVERED]) * layout.columns] * layout.rows)
        self._layout = layout
        self._kinds = bytearray(board.kinds)

    @property
    def board(self) -> Board:
        """The position now."""
        return replace(self._layout.board, kinds=bytes(self._kinds))

    @property
    def stuck(self) -> int:
        """How many safe cells are still covered."""
        return self._kinds.count(COVERED) + self._kinds.count(MINE) - len(self._layout.mines)

    def uncover(self, cells: Iterable[Cell]) -> None:
        """Open or flag these cells. As in any game, a 0 opens its neighbours."""
        solved = self._layout.board
        waiting = list(map(solved.index, cells))
        while waiting:
            index = waiting.pop()
            if self._kinds[index] == COVERED:
                self._kinds[index] = solved.kinds[index]
                if solved.kinds[index] == 0:
                    waiting += solved.neighbours(index)

    def play(self, deadline: Deadline, explain: bool) -> Iterator[Move]:
        """Make certain moves until there are none. With `explain`, each is of the easiest kind there is at the time.

        A move never makes a certain cell uncertain, so the order does not change where the game ends.
        """
        mines = self._layout.mines
        while moves := easiest_moves(self.board, len(mines), deadline, explain):
            deadline.tell(f"{self._kinds.count(COVERED):,} cells are covered")
            if explain and len(moves[0].clues) > 1:  # after it, one clue may be enough for the others
                moves = moves[:1]
            for move in moves:
                assert mines.isdisjoint(move.safe) and mines.issuperset(move.mines), "a deduction is wrong"
                new = replace(move, safe=self._covered(move.safe), mines=self._covered(move.mines))
                if new.safe or new.mines:
                    self.uncover(new.safe + new.mines)
                    yield new

    def _covered(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(cell for cell in cells if self._kinds[self._layout.board.index(cell)] == COVERED)


def clicks_to_give(layout: Layout, shown: Board, deadline: Deadline) -> tuple[list[Cell], int]:
    """Clues of `shown` to open after the first click, so that deduction reaches all its others. Fewer may do.

    With them comes the number of safe cells that stay covered even so.
    """
    assert layout.start is not None
    deadline.spend(layout.rows * layout.columns)  # first, so that a brief attempt never starts on a huge board
    game, clicks = Game(layout), [layout.start]
    while True:
        game.uncover(clicks[-1:])
        for _ in game.play(deadline, explain=False):
            pass
        board = game.board
        clues = [cell for cell in board.covered_cells() if shown[cell] not in (COVERED, MINE)]
        if not clues:
            return clicks[1:], game.stuck
        clicks.append(min(clues, key=shown.__getitem__))  # a low number tells the most

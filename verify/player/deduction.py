"""`play FILE`: a game by deduction alone, which shows whether a layout needs a guess, or what a gadget gives away."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gadgets.errors import InputError
from gadgets.files import StrPath
from gadgets.game.board import COVERED, MINE, TOKENS, Board
from gadgets.game.grid import Cell, where
from gadgets.model.position import Layout, Position
from verify.answers.results import Result, chance_rows
from verify.checks.loading import GadgetSource, as_gadget
from verify.player.layouts import load_layout, playable
from verify.position.analysis import Analysis
from verify.position.moves import Move, easiest_moves, safest_guess
from verify.position.reasons import PROOF_STEPS
from verify.runtime.deadline import Deadline


class Deduction:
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
    game, clicks = Deduction(layout), [layout.start]
    while True:
        game.uncover(clicks[-1:])
        for _ in game.play(deadline, explain=False):
            pass
        board = game.board
        clues = [cell for cell in board.covered_cells() if shown[cell] not in (COVERED, MINE)]
        if not clues:
            return clicks[1:], game.stuck
        clicks.append(min(clues, key=shown.__getitem__))  # a low number tells the most


@dataclass(frozen=True, kw_only=True)
class Deduced(Result):
    """Where deduction alone leads. A field is None unless it was asked for, and applies."""

    stuck: int  # how many safe cells are still covered
    total: int  # of mines
    position: Position = field(repr=False)  # where no move is certain any more
    start: Cell | None = None  # the first click
    moves: tuple[Move, ...] | None = field(default=None, repr=False)  # in the order they were made
    probabilities: Mapping[Cell, float] | None = field(default=None, repr=False)  # of a mine, where it stalls
    guess: Cell | None = None  # the safest cell of that position
    guess_chance: float | None = None  # of a mine there
    ports: Mapping[str, Cell] | None = None  # of a gadget, where each lies in the game
    outputs: Mapping[str, int | None] | None = None  # their values; None for one that is still covered
    _first: Position = field(repr=False, compare=False)  # before the first move

    _ALSO_IN_JSON = ("needs_guess", "reached")

    @property
    def needs_guess(self) -> bool:
        """Whether deduction leaves some safe cell covered."""
        return self.stuck > 0

    @property
    def reached(self) -> bool | None:
        """Whether every output is deduced. It is None if there are no outputs."""
        return None not in self.outputs.values() if self.outputs else None

    @property
    def status(self) -> str:
        """`pass` if the outputs are reached or, if there are none, the board is cleared; or else `fail`."""
        succeeded = not self.needs_guess if self.reached is None else self.reached
        return "pass" if succeeded else "fail"

    def _own_json(self) -> dict[str, Any]:
        board = self.position.board
        return {
            "position": ["".join(TOKENS[kind] for kind in board.row(row)) for row in range(board.rows)],
            "probabilities": chance_rows(board, self.probabilities),
        }

    def _repr_svg_(self) -> str | None:
        """For Jupyter: the last position, with its odds."""
        return self.position._picture("Where deduction ends", chances=self.probabilities)


def play_layout(
    source: StrPath,
    *,
    start: Cell | None = None,
    moves: bool = False,
    from_format: str | None = None,
    time_limit: float | None = None,
    progress: Callable[[str], None] | None = None,
) -> Deduced:
    """Play an MBF file or a game ID by deduction alone. `start` replaces its first click; `moves` asks for a list.

    Raises `Undecided` at a limit.
    """
    deadline = Deadline(time_limit, progress)
    with deadline.enforced():
        layout = load_layout(source, from_format)
        start = layout.start if start is None else (start[0], start[1])
        game = Deduction(layout)
        if start is not None:
            if start not in layout.board:
                last = where((layout.rows - 1, layout.columns - 1))
                raise InputError(f"the first click, {where(start)}, is off the board, whose last cell is {last}")
            if start in layout.mines:
                raise InputError(f"the first click, {where(start)}, is on a mine: start from another cell")
            game.uncover([start])
        return replace(_played(game, len(layout.mines), moves, deadline), start=start)


def play_gadget(
    path: GadgetSource,
    row: Mapping[str, int] | None = None,
    *,
    solution: int = 1,
    time_limit: float | None = None,
    progress: Callable[[str], None] | None = None,
) -> Deduced:
    """Play a gadget with its ports capped and those of `row` shown, over that row's `solution`.

    Raises `Undecided` at a limit.
    """
    deadline = Deadline(time_limit, progress)
    with deadline.enforced():
        gadget = as_gadget(path)
        capped = playable(gadget, row or {}, deadline, solution)
        result = _played(Deduction(capped.layout, capped.position.board), len(capped.layout.mines), True, deadline)
        outputs: dict[str, int | None] = {}
        for name in gadget.port_names("out"):
            kind, negated = result.position.board[capped.ports[name]], gadget.labels[gadget.cell_of[name]].negated
            outputs[name] = None if kind == COVERED else int((kind == MINE) != negated)
        return replace(result, ports=capped.ports, outputs=outputs)


def _played(game: Deduction, total: int, explain: bool, deadline: Deadline) -> Deduced:
    first = Position(game.board, total)
    moves = tuple(game.play(deadline, explain))
    board, stuck = game.board, game.stuck
    result = Deduced(
        stuck=stuck, total=total, position=Position(board, total), moves=moves if explain else None, _first=first
    )
    if stuck:
        with deadline.attempt(PROOF_STEPS):  # the answer stands without the odds
            chances = dict(zip(board.covered_cells(), Analysis(board, total, deadline).chances(), strict=True))
            guess = safest_guess(board, chances)
            result = replace(result, probabilities=chances, guess=guess, guess_chance=chances[guess])
    return result

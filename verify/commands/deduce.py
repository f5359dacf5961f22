"""`play FILE`: whether a layout needs a guess, and what a player can deduce in a gadget."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gadgets.errors import InputError
from gadgets.files import StrPath
from gadgets.game.board import COVERED, MINE, TOKENS
from gadgets.game.grid import Cell, where
from gadgets.model.position import Position
from verify.commands import GadgetSource, as_gadget
from verify.commands.layouts import load_layout
from verify.core.results import NO, YES, Result, chance_rows
from verify.player.deduction import Game
from verify.position.analysis import Analysis
from verify.position.moves import Move, safest_guess
from verify.position.reasons import PROOF_STEPS
from verify.runtime.deadline import Deadline


@dataclass(frozen=True, kw_only=True)
class Deduced(Result):
    """Where deduction alone leads. A field is None unless it was asked for, and applies."""

    stuck: int  # how many safe cells are still covered
    total: int  # of mines
    position: Position = field(repr=False)  # where no move is certain any more
    start: Cell | None = None  # the first click
    moves: tuple[Move, ...] | None = field(default=None, repr=False)
    probabilities: Mapping[Cell, float] | None = field(default=None, repr=False)
    guess: Cell | None = None  # the safest cell of that position
    guess_chance: float | None = None  # of a mine there
    ports: Mapping[str, Cell] | None = None  # of a gadget, where each lies in the game
    outputs: Mapping[str, int | None] | None = None  # their values; None for one that is still covered
    _first: Position = field(repr=False, compare=False)  # before the first move

    @property
    def needs_guess(self) -> bool:
        """Whether deduction leaves some safe cell covered."""
        return self.stuck > 0

    @property
    def reached(self) -> bool | None:
        """Whether every output is deduced. It is None if there are no outputs."""
        return None not in self.outputs.values() if self.outputs else None

    @property
    def ok(self) -> bool:
        """Whether the outputs are reached or, if there are none, the board is cleared."""
        return not self.needs_guess if self.reached is None else self.reached

    @property
    def exit_status(self) -> int:
        """The status with which the command ends."""
        return YES if self.ok else NO

    def to_json(self) -> dict[str, Any]:
        """The object that `--format json` prints."""
        board = self.position.board
        return {
            "ok": self.ok,
            "needs_guess": self.needs_guess,
            "stuck": self.stuck,
            "total": self.total,
            "start": None if self.start is None else list(self.start),
            "position": ["".join(TOKENS[kind] for kind in board.row(row)) for row in range(board.rows)],
            "moves": None if self.moves is None else [move.to_json() for move in self.moves],
            "probabilities": chance_rows(board, self.probabilities),
            "guess": None if self.guess is None else list(self.guess),
            "guess_chance": self.guess_chance,
            "ports": None if self.ports is None else {name: list(cell) for name, cell in self.ports.items()},
            "outputs": self.outputs,
            "reached": self.reached,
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
        game = Game(layout)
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
    from verify.commands.playable import playable  # noqa: PLC0415 (slow to import)

    deadline = Deadline(time_limit, progress)
    with deadline.enforced():
        gadget = as_gadget(path)
        capped = playable(gadget, row or {}, deadline, solution)
        result = _played(Game(capped.layout, capped.position.board), len(capped.layout.mines), True, deadline)
        outputs: dict[str, int | None] = {}
        for name in gadget.port_names("out"):
            kind, negated = result.position.board[capped.ports[name]], gadget.labels[gadget.cell_of[name]].negated
            outputs[name] = None if kind == COVERED else int((kind == MINE) != negated)
        return replace(result, ports=capped.ports, outputs=outputs)


def _played(game: Game, total: int, explain: bool, deadline: Deadline) -> Deduced:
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

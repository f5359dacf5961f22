"""`play FILE`: a game by deduction alone, which shows whether a layout needs a guess, or what a gadget gives away."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gadgets.errors import InputError
from gadgets.files import StrPath
from gadgets.formats.variant_keys import Names, variant_of
from gadgets.game.board import COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import GRIDS, Cell, where
from gadgets.model.position import Layout, Position
from verify.answers.results import Result, chance_rows, variant_json
from verify.checks.loading import GadgetSource, as_gadget, choose
from verify.player.game import Game
from verify.player.layouts import gadget_game, load_layout
from verify.position.analysis import Analysis
from verify.position.moves import Move, safest_guess
from verify.position.reasons import PROOF_STEPS
from verify.runtime.deadline import Deadline


def clicks_to_give(layout: Layout, shown: Board, deadline: Deadline) -> tuple[list[Cell], int]:
    """Clues of `shown` to open after the first click, so that deduction reaches all its others. Fewer may do.

    With them comes the number of safe cells that stay covered even so.
    """
    assert layout.start is not None
    deadline.spend(layout.rows * layout.columns)  # first, so that a brief attempt never starts on a huge board
    game, clicks = Game(layout, deadline), [layout.start]
    while True:
        game.uncover(clicks[-1:])
        game.finish()
        board = game.board
        clues = [cell for cell in board.covered_cells() if shown[cell] not in (COVERED, MINE)]
        if not clues:
            return clicks[1:], game.stuck
        clicks.append(min(clues, key=shown.__getitem__))  # a low number tells the most


@dataclass(frozen=True, kw_only=True)
class Deduced(Result):
    """Where deduction alone leads. A field is None unless it was asked for, and applies."""

    stuck: int  # how many safe cells are still covered
    stuck_at_best: int  # no choice of numbers for `unnumbered` cells leaves fewer
    unnumbered: tuple[Cell, ...] = field(repr=False)  # opened cells for which the mines allow several numbers, or none
    total: int | None  # of mines, unless it was kept from the player
    notes: tuple[str, ...] = ()  # what was skipped in the file
    position: Position = field(repr=False)  # where no move is certain any more
    start: Cell | None = None  # the first click
    moves: tuple[Move, ...] | None = field(default=None, repr=False)  # in the order they were made
    probabilities: Mapping[Cell, float] | None = field(default=None, repr=False)  # of a mine, where it stalls
    guess: Cell | None = None  # the safest cell of that position
    guess_chance: float | None = None  # of a mine there
    ports: Mapping[str, Cell] | None = None  # of a gadget, where each lies in the game
    outputs: Mapping[str, int | None] | None = None  # their values; None for one that is still covered
    _first: Position = field(repr=False, compare=False)  # before the first move
    _best: Position = field(repr=False, compare=False)  # where `stuck_at_best` cells are covered

    _ALSO_IN_JSON = ("needs_guess", "reached")

    @property
    def needs_guess(self) -> bool | None:
        """Whether deduction leaves some safe cell covered. It is None if that may depend on numbers not given."""
        return None if self.stuck and not self.stuck_at_best else self.stuck > 0

    @property
    def reached(self) -> bool | None:
        """Whether every output is deduced. It is None if there are none, or if that may depend on numbers not given."""
        if not self.outputs or self.ports is None:
            return None
        if None not in self.outputs.values():
            return True
        return False if any(self._best.board[self.ports[name]] == COVERED for name in self.outputs) else None

    @property
    def status(self) -> str:
        """`pass` if the outputs are reached or, if there are none, the board is cleared; or `fail`, or `undecided`."""
        if self.outputs:
            return {True: "pass", False: "fail", None: "undecided"}[self.reached]
        return {False: "pass", True: "fail", None: "undecided"}[self.needs_guess]

    def _own_json(self) -> dict[str, Any]:
        board = self.position.board
        tokens = board.variant.tokens
        space = " " if any(len(tokens[kind]) > 1 for kind in set(board.kinds)) else ""
        return {
            **variant_json(board.variant),
            "position": [space.join(tokens[kind] for kind in board.row(row)) for row in range(board.rows)],
            "probabilities": chance_rows(board, self.probabilities),
        }

    def _repr_svg_(self) -> str | None:
        """For Jupyter: the last position, with its odds."""
        return self.position._picture("Where deduction ends", chances=self.probabilities)


def play_layout(
    source: StrPath,
    *,
    grid: str | None = None,
    variant: Names | None = None,
    total: bool = True,
    start: Cell | None = None,
    moves: bool = False,
    from_format: str | None = None,
    time_limit: float | None = None,
    progress: Callable[[str], None] | None = None,
) -> Deduced:
    """Play a layout as text, an MBF file or a game ID by deduction alone.

    `start` replaces its first click, and `moves` asks for a list. Without `total`, the player is not told how many
    mines there are. Raises `Undecided` at a limit.
    """
    deadline = Deadline(time_limit, progress)
    with deadline.enforced():
        layout = load_layout(
            source, from_format, variant_of(GRIDS[choose("grid", grid or "square", GRIDS)], variant, None)
        )
        start = layout.start if start is None else (start[0], start[1])
        game = Game(layout, deadline, has_total=total)
        if start is not None:
            if start not in layout.board:
                last = where((layout.rows - 1, layout.columns - 1))
                raise InputError(f"the first click, {where(start)}, is off the board, whose last cell is {last}")
            if layout.board[start] == OUTSIDE:
                raise InputError(f"the first click, {where(start)}, is on a `.`, which is outside the board")
            if start in layout.mines:
                raise InputError(f"the first click, {where(start)}, is on a mine: start from another cell")
            game.uncover([start])
        return replace(_played(game, moves, deadline), start=start, notes=layout.notes)


def play_gadget(
    path: GadgetSource,
    row: Mapping[str, int] | None = None,
    *,
    solution: int = 1,
    total: bool = True,
    time_limit: float | None = None,
    progress: Callable[[str], None] | None = None,
) -> Deduced:
    """Play a gadget with the ports of `row` shown, over that row's `solution`.

    Without `total`, the player is not told how many mines there are. Raises `Undecided` at a limit.
    """
    deadline = Deadline(time_limit, progress)
    with deadline.enforced():
        gadget = as_gadget(path)
        capped = gadget_game(gadget, row or {}, deadline, solution)
        result = _played(Game(capped.layout, deadline, capped.position.board, total), True, deadline)
        outputs: dict[str, int | None] = {}
        for name in gadget.port_names("out"):
            kind, negated = result.position.board[capped.ports[name]], gadget.labels[gadget.cell_of[name]].negated
            outputs[name] = None if kind == COVERED else int((kind == MINE) != negated)
        return replace(result, ports=capped.ports, outputs=outputs)


def _played(game: Game, explain: bool, deadline: Deadline) -> Deduced:
    total, first, moves = game.total, game.board, None
    if explain:
        moves = tuple(game.moves())
    else:
        game.finish()
    board, stuck, unnumbered = game.board, game.stuck, tuple(game.unnumbered)
    if any(map(game.layout.may_show, unnumbered)):
        game.tell_every_number()
        game.finish()
    result = Deduced(
        stuck=stuck,
        stuck_at_best=game.stuck,
        unnumbered=unnumbered,
        total=total,
        position=Position(board, total),
        moves=moves,
        _first=Position(first, total),
        _best=Position(game.board, total),
    )
    if stuck:
        with deadline.attempt(PROOF_STEPS):  # the answer stands without the odds
            chances = dict(zip(board.covered_cells(), Analysis(board, total, deadline).chances(), strict=True))
            guess = safest_guess(board, chances)
            result = replace(result, probabilities=chances, guess=guess, guess_chance=chances[guess])
    return result

"""The table of games against statements."""

from collections.abc import Sequence
from typing import NamedTuple

from gadgets.game.variant import Variant
from verify.hardness.statements import STATEMENTS
from verify.lean.record import checked_in_lean, checked_with_compiler
from verify.prover.verdict import KitVerdict
from verify.reports.entry import Entry

PROVED, IN_LEAN, NOT_SHOWN, NO_MEANING = "proved", "proved, Lean", "not shown", "no meaning"
WITH_COMPILER = "proved, Lean (native_decide)"
NOTE = (
    "A statement that is not shown may still be true: it is only that no kit here proves it. "
    "The word Lean says that its kernel has checked the reduction for that game, from a kit of the catalog. "
    "Where native_decide follows it, the only such kits are boxed, and their proofs trust Lean's compiler too."
)


class GameRow(NamedTuple):
    """What one kit proves of its game."""

    game: Variant
    path: str  # of the kit file
    answers: dict[str, str]  # for each statement

    @property
    def title(self) -> str:
        """The game, in a few words."""
        return f"{self.game.grid}, {self.game.title or 'classic'}"

    @property
    def proved(self) -> set[str]:
        """The statements that the kit proves."""
        return {name for name, answer in self.answers.items() if answer in (PROVED, IN_LEAN, WITH_COMPILER)}


def game_rows(entries: Sequence[Entry]) -> list[GameRow]:
    """A row for each kit that passes, unless another of the same game proves all that it does."""
    rows = [
        GameRow(kit.game, entry.path, answers(kit))
        for entry in entries
        if isinstance(kit := entry.verdict, KitVerdict) and kit.ok and kit.game
    ]
    kept: list[GameRow] = []
    for row in sorted(rows, key=lambda row: -len(row.proved)):
        if not any(other.game == row.game and other.proved >= row.proved for other in kept):
            kept.append(row)
    return sorted(kept, key=lambda row: (row.game.title, row.game.grid.name != "square", row.game.grid.name))


def answers(kit: KitVerdict) -> dict[str, str]:
    """What a kit that could be loaded shows of each statement."""
    assert kit.theorem and kit.game
    compiled = [name for names in checked_with_compiler(kit.game).values() for name in names]
    proofs = dict.fromkeys(STATEMENTS, PROVED) | dict.fromkeys(compiled, WITH_COMPILER)
    proofs |= dict.fromkeys(checked_in_lean(kit.game), IN_LEAN)
    shown = {name: proofs[name] if kit.theorem["statements"][name] else NOT_SHOWN for name in STATEMENTS}
    return shown | dict.fromkeys(kit.theorem["meaningless"], NO_MEANING)

"""What a kit is to show, and what that asks of its tiles.

Unless the user says otherwise, the search aims at a strong kit first, and then at weaker ones.
"""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from gadgets.errors import InputError
from gadgets.game.variant import Variant
from verify.checks import CHECKS
from verify.checks.loading import choose
from verify.hardness.statement import Condition
from verify.hardness.statements import STATEMENTS, added_by
from verify.hardness.statements.counting import PARSIMONIOUS
from verify.hardness.statements.first_click import ENTERED
from verify.hardness.statements.inference import OPENED
from verify.hardness.statements.solvability import SILENT
from verify.hardness.statements.with_total import BALANCED
from verify.hardness.statements.without_flags import DEDUCIBLE

# The property that the search gives each tile for a condition. It sees to the rest of a condition in one solution for
# each row, so those must be all the solutions.
_PROPERTY = {DEDUCIBLE: "deducible", **dict.fromkeys((PARSIMONIOUS, BALANCED, OPENED, SILENT), "parsimonious")}
_IN_WORDS = {
    BALANCED: "all solutions of a tile have the same number of mines in its rectangle",
    SILENT: "each covered cell of a tile shows one number whenever it is safe",
    OPENED: "a covered cell that is a mine in at most one row has one allowed number that fits it in the others",
    ENTERED: "the border is of clues, and each tile is entered as docs/reference/search.md describes",
}


class Aim(NamedTuple):
    """The properties of every tile, and the effort after which the search gives them up, in undecided attempts."""

    require: tuple[str, ...]
    effort: float = inf
    prove: tuple[str, ...] = ()  # the statements that those properties do not give

    @property
    def statements(self) -> list[str]:
        """Those that the kit must show."""
        return [*added_by(self.require), *self.prove]

    @property
    def key(self) -> tuple[str, ...]:
        """What is ruled out for one aim is ruled out for any other with this key."""
        return self.require + self.prove

    def needs(self, condition: Condition) -> bool:
        """Whether one of its statements does."""
        return any(condition in STATEMENTS[name].conditions for name in self.statements)

    @property
    def conditions(self) -> list[str]:
        """What it asks of a tile besides its properties, in words."""
        return [words for condition, words in _IN_WORDS.items() if self.needs(condition)]


# `without-flags` matters more than `counting`.
DEFAULT_AIMS = (
    Aim(("parsimonious", "deducible"), 100),
    Aim(("deducible",), 50),
    Aim(("parsimonious",), 50),
    Aim(()),
)


def aim_of(variant: Variant, require: Iterable[str], prove: Iterable[str]) -> Aim:
    """The aim for tiles that have these properties and show these statements."""
    known = sorted((name for name, check in CHECKS.items() if check.is_property), key=_rank)
    named = {choose("property of a kit", name, known) for name in require}
    wanted = {choose("statement", name, STATEMENTS) for name in prove}
    for name in known:
        if name in named and not CHECKS[name].has_meaning_in(variant):
            raise InputError(f"`{name}` has no meaning in this game: the mines do not decide what a cell shows")
    statements = [statement for name, statement in STATEMENTS.items() if name in wanted]
    for statement in statements:
        if why := statement.meaningless(variant):
            raise InputError(f"`{statement.name}` has no meaning in this game: {why}")
        named |= {_PROPERTY[condition] for condition in statement.conditions if condition in _PROPERTY}
    properties = tuple(name for name in known if name in named)
    others = (one.name for one in statements if any(need.tile_property not in named for need in one.conditions))
    return Aim(properties, prove=tuple(others))


def _rank(name: str) -> tuple[bool, bool, str]:
    """Stored tiles list their properties in this order."""
    return name != "parsimonious", name != "deducible", name

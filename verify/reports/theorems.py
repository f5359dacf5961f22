"""What the page of a kit says, before it is given a format."""

import re
from typing import NamedTuple

from gadgets.draw.description import Passage, described
from verify.hardness.statement import Condition, Statement
from verify.hardness.statements import STATEMENTS
from verify.prover.verdict import KitVerdict
from verify.reports.entry import FORMULA, Entry
from verify.reports.games import IN_LEAN, NO_MEANING, NOT_SHOWN, PROVED, WITH_COMPILER, answers

_ARGUMENT = (
    "The argument leads from tiles that meet the conditions to a board for every formula. It is the same for all kits, "
    "and the manual's proof gives it, with each condition."
)
_ARGUMENT_BY = {
    PROVED: "The argument is on paper.",
    IN_LEAN: "Lean checked the argument for this game.",
    WITH_COMPILER: "Lean checked the argument with `native_decide`, which trusts its compiler too.",
}
_LEAN = "Lean checked it for this game with a kit of the catalog, which need not be this one."
_MARKS = "`verify-gadgets theorem` draws what is marked."
_WEIGHTS = "A number in a picture is what a mine there counts for."
_CONDITION = re.compile(r"\s*\*\*(.+?)\.\*\*")  # the heading of one that is no property of a tile
EXAMPLE = (
    f"This is the formula `{FORMULA}`, laid out with these tiles and then proved as any gadget is. Each variable runs "
    "down a wire, and the clause runs across them. The board has a solution just where the formula is true."
)
_TOO_LARGE = "Even one clause makes a board that is too large to draw here. `verify-gadgets compile --kit` writes it."


class Standing(NamedTuple):
    """What a kit shows of one statement."""

    name: str
    says: str
    answer: str  # proved, not shown or no meaning
    reason: str  # what checked it, or why it is not proved


class TheoremPage(NamedTuple):
    """The parts of a kit's page."""

    entry: Entry
    kit: KitVerdict

    @staticmethod
    def of(entry: Entry) -> "TheoremPage":
        """The page of an entry that is a kit."""
        assert isinstance(entry.verdict, KitVerdict)
        return TheoremPage(entry, entry.verdict)

    @property
    def headline(self) -> str:
        """What is proved, as a sentence."""
        return f"{self.kit.heading[:1].upper()}{self.kit.heading[1:]}."

    @property
    def noun(self) -> str:
        """What its members are called."""
        return "tiles" if any(tile.is_found_tile for tile in self.tiles) else "gadgets"

    @property
    def rule(self) -> list[Passage]:
        """The game in words and pictures, unless the file could not be loaded."""
        passages = described(self.kit.game) if self.kit.game else []
        labels = [label for one in passages if one.diagram for label in one.diagram.labels.values()]
        if any(label.name.isdigit() for label in labels):
            passages[-1] = Passage(f"{_WEIGHTS} {passages[-1].words}")
        return passages

    @property
    def outcomes(self) -> list[Standing]:
        """One for each statement, if any is proved."""
        if self.kit.theorem is None or not any(self.kit.theorem["statements"].values()):
            return []
        return [self._outcome(STATEMENTS[name], answer) for name, answer in answers(self.kit).items()]

    @property
    def checked(self) -> str:
        """How far the machine's check goes."""
        sentences = [_ARGUMENT]
        if {IN_LEAN, WITH_COMPILER} & set(answers(self.kit).values()):
            sentences.append(_LEAN)
        if any("marked" in one.reason for one in self.outcomes):
            sentences.append(_MARKS)
        return " ".join(sentences)

    @property
    def notes(self) -> list[str]:
        """Those of the kit's notes that `outcomes` does not give."""
        starts = [(f"{name}: ", f"`{name}` has no meaning", _not_shown(name)) for name in STATEMENTS]
        return [note for note in self.kit.notes if not any(map(note.startswith, starts))]

    @property
    def tiles(self) -> list[Entry]:
        """The gadgets that have no page but this one."""
        return [member for member in self.entry.members if member.home == self.entry.path]

    @property
    def no_example(self) -> str:
        """Why there is no compiled board."""
        refusal = self.entry.details.refusal
        return f"There is none: {refusal}." if refusal else _TOO_LARGE

    def _outcome(self, statement: Statement, answer: str) -> Standing:
        assert self.kit.theorem is not None
        name, says = statement.name, statement.says
        if answer == NO_MEANING:
            return Standing(name, says, answer, self.kit.theorem["meaningless"][name])
        if answer == NOT_SHOWN:
            return Standing(name, says, answer, self._obstacle(statement))
        conditions = ["fit", *map(_name, statement.conditions)]
        reason = f"verify-gadgets checked the tiles: truth tables, {', '.join(conditions)}. {_ARGUMENT_BY[answer]}"
        return Standing(name, says, PROVED, reason)

    def _obstacle(self, statement: Statement) -> str:
        """A cause is noted once, for the first statement that it stops."""
        assert self.kit.theorem is not None
        start = _not_shown(statement.name)
        causes = [note.removeprefix(start) for note in self.kit.notes if note.startswith(start)]
        for need in statement.needs:
            if isinstance(need, Statement) and not self.kit.theorem["statements"][need.name]:
                causes.append(f"it needs `{need.name}`")
        return causes[0] if causes else "the tiles do not meet its conditions"


def _name(condition: Condition) -> str:
    heading = _CONDITION.match(condition.says)
    return condition.tile_property or (heading[1].lower() if heading else "a condition of its own")


def _not_shown(name: str) -> str:
    return f"these gadgets do not show `{name}`: "

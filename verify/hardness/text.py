"""A theorem as plain text."""

from gadgets.draw.text import paint
from gadgets.errors import listed, printable
from gadgets.game.variant import ONLY_SHOWN
from verify.hardness.statement import short_names
from verify.hardness.statements import STATEMENTS
from verify.hardness.theorem import Theorem

_WORDS = {"proved": "proved", "incomplete": "incomplete", "fail": "failed", "undecided": "undecided"}
_COLOURS = {"proved": "1;32", "undecided": "1;33"}


def theorem_lines(name: str, theorem: Theorem, colour: bool = False) -> list[str]:
    """What the kit of this name proves, and why it proves no more."""
    word = paint(_WORDS[theorem.status], _COLOURS.get(theorem.status, "1;31"), colour)
    lines = [f"{printable(name)}: {word}: {heading(theorem)}"]
    lines += [f"  {printable(fact)}" for fact in facts(theorem)]
    for finding in theorem.findings:
        lines += [f"  {printable(line)}" for line in finding.message.split("\n")]
    if theorem.tiling:
        lines.append(f"  tiling: {printable(theorem.tiling)}")
    if theorem.bundle:
        lines.append(f"  bundle: {printable(theorem.bundle)}")
    return lines


def heading(theorem: Theorem) -> str:
    """The outcome in a line."""
    if theorem.ok:
        game = f"{'-'.join(theorem.variant)} Minesweeper".lstrip()
        keys = {"neighbours": theorem.neighbours, "shown clues": theorem.allowed_clues}
        changes = " and ".join(f"{key} {value}" for key, value in keys.items() if value is not None)
        return f"{game} on the {theorem.grid} grid{f' with {changes}' if changes else ''} is hard"
    proves_some = any(theorem.statements.values())
    if theorem.status == "undecided":
        goal = "all that their kit lists" if proves_some else "Minesweeper hard"
        return f"it is not known whether these gadgets prove {goal}"
    return "these gadgets prove less than their kit lists" if proves_some else "these gadgets prove no theorem"


def facts(theorem: Theorem) -> list[str]:
    """The statements that are proved, and what the proof is made of."""
    lines = [f"{name}: {statement.says}" for name, statement in STATEMENTS.items() if theorem.statements[name]]
    if lines:
        lines += [f"`{name}` has no meaning in this game: {why}" for name, why in theorem.meaningless.items()]
    if lines and theorem.allowed_clues is not None:
        lines.append(f"only the numbers that are shown are limited: {ONLY_SHOWN}")
    if theorem.tile and theorem.block:
        lines.append("tiles of {} x {} cells, in blocks of {} x {} tiles".format(*theorem.tile, *theorem.block))
    if theorem.lean:
        lines.append(f"the bundle has a proof in Lean of {listed(theorem.lean, 20)}, which `recheck --lean` checks")
    if theorem.lean_native_decide:
        lines.append("that proof uses `native_decide`, whose axioms trust Lean's compiler as well as its kernel")
    if theorem.unused:
        names = short_names((*theorem.used, *theorem.unused))
        lines.append(f"not needed: {listed((names[file] for file in theorem.unused), 20)}")
    return lines

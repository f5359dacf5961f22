"""`show` for a rule: what it says, what keeps it, and what in it looks like a slip."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from gadgets.draw.description import Passage, described, either, pattern_diagram
from gadgets.errors import printable
from gadgets.formats.variant_keys import Names, variant_of
from gadgets.game.grid import GRIDS
from gadgets.game.patterns import Patterns
from gadgets.game.variant import CORNER, Variant
from verify.answers.results import Result
from verify.checks import CHECKS
from verify.checks.loading import choose
from verify.runtime.deadline import Deadline


@dataclass(frozen=True, kw_only=True)
class Description(Result):
    """What a rule, or a mix of rules, says. All but its names and titles is worked out from its data."""

    variant: tuple[str, ...]  # the names of its rules
    titles: tuple[str, ...]  # as their files give them; nothing checks these
    grid: str  # square, hex or triangle
    passages: tuple[Passage, ...]  # the rule: each has `words`, a `diagram` or None, and `cases`
    numbers: tuple[int, ...]  # that a board may have as clues
    never_shown: tuple[int, ...]  # those of them that no solution allows; windows may rule out more
    turns: tuple[int, ...]  # that keep the rule, in degrees clockwise
    mirrors: tuple[int, ...]  # the same for the turns that follow a mirror from left to right
    colours_matter: bool  # whether a shift that swaps dark and light changes what a board means
    meaningless: tuple[str, ...]  # the properties that have no meaning in this game
    warnings: tuple[Passage, ...]  # likely slips: a pattern that allows no number, or a window that cannot hold

    status = "pass"  # `show` judges nothing

    def _own_json(self) -> dict[str, Any]:
        return {"kind": "rule", "passages": _json(self.passages), "warnings": _json(self.warnings)}


def _json(passages: tuple[Passage, ...]) -> list[dict[str, Any]]:
    return [
        {"words": words, "diagram": diagram.lines() if diagram else None, "cases": list(cases)}
        for words, diagram, cases in passages
    ]


def show_rule(variant: Names, *, grid: str | None = None, time_limit: float | None = None) -> Description:
    """Describe a `.rule` file, a named rule or a mix. The grid is by default the one that the rules are for."""
    with Deadline(time_limit).enforced():
        game = variant_of(GRIDS[choose("grid", grid, GRIDS)] if grid else None, variant, None)
        around = {"a clue": Patterns(game, CORNER[0])}
        if game.has_colours:
            around = {"a clue on a light cell": around["a clue"], "a clue on a dark cell": Patterns(game, CORNER[1])}
        never = [clue for clue in game.numbers if not any(patterns.can_show(clue) for patterns in around.values())]
        return Description(
            variant=game.names,
            titles=tuple(origin.title for origin in game.origins),
            grid=game.grid.name,
            passages=tuple(described(game)),
            numbers=tuple(sorted(map(game.number, game.numbers))),
            never_shown=tuple(sorted(map(game.number, never))),
            turns=tuple(game.grid.angles[way.turns] for way in game.symmetries if not way.mirrored),
            mirrors=tuple(game.grid.angles[way.turns] for way in game.symmetries if way.mirrored),
            colours_matter=game.has_colours and not game.is_kept_by_shift((1, 0)),
            meaningless=tuple(name for name, check in CHECKS.items() if not check.has_meaning_in(game)),
            warnings=tuple(_warnings(game, around)),
        )


def _warnings(game: Variant, around: Mapping[str, Patterns]) -> Iterator[Passage]:
    if not all(relation.allowed for rule in game.window_rules for relation in rule.relations):
        yield Passage("a window can never hold, so no board that has room for it has a solution.")
    for clue, patterns in around.items():
        if (mines := patterns.without_number()) is not None:
            words = "can show no number beside these mines (# is a mine, - is safe), which is most often a slip."
            yield Passage(f"{clue} {words}", pattern_diagram(game, mines))


def description_lines(result: Description) -> list[str]:
    """All that `show` prints."""
    lines = [f"rule: {', '.join(result.variant) or 'classic'} ({result.grid} grid)"]
    lines += [printable(f"title of {name}: {title}") for name, title in zip(result.variant, result.titles, strict=True)]
    for passage in result.passages:
        lines += ["", *passage.lines()]
    lines += ["", f"numbers: {either(result.numbers)}"]
    if result.never_shown:
        lines.append(f"never shown: {either(result.never_shown)}")
    lines.append(f"symmetries: {_symmetries(result)}")
    if result.grid == "square":  # no other has colours
        effect = "changes" if result.colours_matter else "keeps"
        lines.append(f"colours: a shift that swaps dark and light {effect} the rule")
    lines.append(f"properties with no meaning: {', '.join(result.meaningless) or 'none'}")
    for warning in result.warnings:
        lines += ["", *warning._replace(words=f"warning: {warning.words}").lines()]
    return lines


def _symmetries(result: Description) -> str:
    if len(result.turns) == len(result.mirrors) == GRIDS[result.grid].turns:
        return "every turn and mirror"
    ways = [f"a turn by {angle} degrees" for angle in result.turns if angle]
    ways += [_mirror(angle) for angle in result.mirrors]
    return "; ".join(ways) or "none"


def _mirror(angle: int) -> str:
    named = {0: "a mirror from left to right", 180: "a mirror from top to bottom"}
    return named.get(angle, f"a mirror in the line {angle // 2} degrees clockwise of the vertical")

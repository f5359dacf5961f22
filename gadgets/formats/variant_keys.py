"""Reading `grid`, `variant`, `neighbours` and `clues`, from a file or from options."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from gadgets import files, limits
from gadgets.errors import InputError, quote, unknown
from gadgets.formats.document import Node, parse
from gadgets.game.grid import GRIDS, SQUARE, Cell, Grid
from gadgets.game.variant import Origin, Variant, classic

if TYPE_CHECKING:
    from gadgets.game.rule import Rule

KEYS = ("grid", "variant", "neighbours", "clues")
Names = files.StrPath | Iterable[files.StrPath]  # a list, or one text with commas
Numbers = str | Iterable[int]
_NOT_LOCAL = {
    "connected": "all the mines must be connected",
    "outside": "the safe cells must be connected, and each mine to the edge",
    "snake": "the mines must form one path",
    "balance": "all rows and columns must hold as many mines",
    "eyesight": "a clue sees along its row and its column, however far",
}


def read_variant(nodes: Mapping[str, Node], inherited: Variant | None = None) -> Variant:
    """The game that a file is about. What it does not say is taken from its parts or its wire, if it has any."""
    variant = inherited or classic(SQUARE)
    if nodes.keys().isdisjoint(KEYS):
        return variant
    grid = GRIDS[nodes["grid"].word("grid", GRIDS)] if "grid" in nodes else variant.grid
    if grid is not variant.grid or "variant" in nodes or "neighbours" in nodes:
        variant = classic(grid)
    rules: list[Rule] = []
    try:
        for node in nodes["variant"].each() if "variant" in nodes else []:
            rules += _rules_in(node)
            variant = _mixed(grid, rules)
        if "neighbours" in nodes:
            node = nodes["neighbours"]
            variant = _with_steps(grid, rules, _read_steps(node))
        if "clues" in nodes:
            node = nodes["clues"]
            variant = with_clues(variant, " ".join(item.text("a number") for item in node.each()))
    except InputError as error:
        raise (error if error.place else node.error(error.message)) from None
    return variant


def own_rules(nodes: Mapping[str, Node]) -> list[object]:
    """The paths and the rules that are written out under `variant`, as the file has them."""
    from gadgets.formats.rule_file import plain  # noqa: PLC0415 (the classic game needs no reader)

    own: list[object] = []
    for item in map(plain, nodes["variant"].each() if "variant" in nodes else []):
        own += filter(files.is_rule, _names_in(item)) if isinstance(item, str) else [item]
    return own


def variant_of(grid: Grid | None, names: Names | None, clues: Numbers | None) -> Variant:
    """The game that the options `--variant` and `--clues` ask for. With no grid, its rules choose one."""
    texts = [names] if isinstance(names, str | os.PathLike) else names or ()
    rules = [rule for text in texts for rule in _rules_of_option(text)]
    return with_clues(_mixed(grid or next((rule.grid for rule in rules if rule.grid), SQUARE), rules), clues)


def variant_option(variant: Variant) -> str:
    """The value of `--variant` that asks for these rules in any folder. So it spells out those that have no name."""
    rules = variant.file_keys()["variant"]
    if all(isinstance(rule, str) for rule in rules):
        return ",".join(rules)
    for rule in rules:
        if isinstance(rule, dict):
            rule.pop("title", None)
    return json.dumps(rules)


def _rules_of_option(text: files.StrPath) -> "list[Rule]":
    """Names and paths with commas between them, or a list as under the key `variant`."""
    if not isinstance(text, str):
        return [_rule(os.fspath(text))]
    if text.lstrip().startswith(("[", "{")) and not files.is_rule(text):
        return [rule for node in parse(text, "--variant").each() for rule in _rules_in(node)]
    return list(map(_rule, _names_in(text)))


def with_clues(variant: Variant, clues: Numbers | None) -> Variant:
    """The same game, in which a board may show only these numbers, if any are given."""
    if clues is None:
        return variant
    kinds = {variant.tokens[kind]: kind for kind in variant.numbers}
    written = words(clues if isinstance(clues, str) else map(str, clues))
    for word in written:
        if word not in kinds:
            raise InputError(f"{quote(word)} is no clue of this game, whose clues are {variant.numbers_in_words}")
    if not written:
        raise InputError("the list of clues is empty: name the numbers that the board may show, as in 0, 1, 2")
    return replace(variant, clues=tuple(sorted({kinds[word] for word in written})))


def with_hidden_cells(variant: Variant) -> Variant:
    """The same game, in which a safe cell may show no number."""
    if variant.has_hidden_cells:
        return variant
    return replace(variant, has_hidden_cells=True, origins=(*variant.origins, _rule("hidden").origin))


def words(names: str | Iterable[str]) -> list[str]:
    """The words in a list, or in a text that parts them with commas or spaces."""
    text = names if isinstance(names, str) else " ".join(names)
    return text.lower().replace(",", " ").split()


def _names_in(text: str) -> list[str]:
    """A path keeps its capitals and its spaces."""
    parts = [part.strip() for part in text.split(",")]
    return [name for part in parts for name in ([part] if files.is_rule(part) else words(part))]


def _rules_in(node: Node) -> "list[Rule]":
    from gadgets.formats.rule_file import read_rule  # noqa: PLC0415 (the classic game needs no reader)

    if isinstance(node.value, dict):
        return [read_rule(node)]
    names = _names_in(node.text("a variant's name"))
    if absolute := next(filter(os.path.isabs, names), None):
        raise node.error(f"the rule: {quote(absolute)} must be a relative or `catalog:` path")
    try:
        return [_rule(files.beside(node.file, name) if files.is_rule(name) else name) for name in names]
    except InputError as error:
        if error.place and error.line is None:  # the file could not be read, so the path is the likely mistake
            raise node.error(f"the rule: {error}") from None
        raise


def _rule(name: str) -> "Rule":
    from gadgets.formats.rule_file import load_rule, named_rule, rule_names  # noqa: PLC0415 (as above)

    if files.is_rule(name):
        return load_rule(name)
    if name in _NOT_LOCAL:
        raise InputError(f"{quote(name)} is not a local rule, as {_NOT_LOCAL[name]}; only local rules can be checked")
    if name not in rule_names():
        raise InputError(f"{unknown('variant', name, rule_names())} (a rule of your own is a file that ends in .rule)")
    return named_rule(name)


def _mixed(grid: Grid, rules: "Sequence[Rule]") -> Variant:
    if not rules:
        return classic(grid)
    names = [rule.origin.name for rule in rules]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"the variant {quote(twice)} is named twice")
    return _game(grid, _Mix(rules))


class _Mix(tuple["Rule", ...]):
    """A rule's origin holds all its text, so it identifies the rule."""

    def __hash__(self) -> int:
        return hash(tuple(rule.origin for rule in self))


@lru_cache(64)  # the files of a folder then share one variant, with all that it has worked out
def _game(grid: Grid, rules: _Mix) -> Variant:
    from gadgets.game.rule import mixed  # noqa: PLC0415 (as above)

    return mixed(grid, rules)


def _with_steps(grid: Grid, rules: "Sequence[Rule]", steps: tuple[Cell, ...]) -> Variant:
    """The game in which a clue sees these cells. If a rule of the catalog says just that, it takes that name."""
    from gadgets.formats.rule_file import named_rule, rule_names  # noqa: PLC0415 (as above)
    from gadgets.game.rule import Rule  # noqa: PLC0415

    own = Rule(Origin("neighbours", ""), SQUARE, (steps,))
    variant = _mixed(grid, [*rules, own])
    for named in map(named_rule, rule_names()):
        if named._replace(origin=own.origin) == own:
            return _mixed(grid, [*rules, named])
    origins = tuple(origin for origin in variant.origins if origin != own.origin)
    return replace(variant, origins=origins, has_own_steps=variant.steps != grid.adjacent)


def _read_steps(node: Node) -> tuple[Cell, ...]:
    steps: list[Cell] = []
    for item in node.each():
        if len(item.each()) != 2:
            raise item.error("a neighbour is [rows down, columns right], as in `neighbours: [[0, 2], [-1, 1]]`")
        down, right = (part.integer("each of [rows down, columns right]") for part in item.each())
        if max(abs(down), abs(right)) > limits.REACH:
            raise item.error(f"a clue sees no further than the limit of {limits.REACH} cells")
        if (down, right) == (0, 0):
            raise item.error("a clue cannot see its own cell")
        if (down, right) in steps:
            raise item.error(f"the neighbour [{down}, {right}] is listed twice")
        if len(steps) == limits.NEIGHBOURS:
            raise item.error(f"a clue sees no more than the limit of {limits.NEIGHBOURS} cells")
        steps.append((down, right))
    if not steps:
        raise node.error("`neighbours` is empty: a clue must see some cell")
    return tuple(sorted(steps))

"""Reading `grid`, `variant`, `neighbours` and `clues`, from a file or from options. docs/variants.md describes them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from gadgets import limits
from gadgets.errors import InputError, quote, unknown
from gadgets.formats.document import Node
from gadgets.game.grid import GRIDS, SQUARE, Cell, Grid
from gadgets.game.variant import Variant, classic
from gadgets.game.variations import CLUE_RULES, FOR_ANY_GRID, MEANINGS, MINE_RULES, NEIGHBOURHOODS

KEYS = ("grid", "variant", "neighbours", "clues")
Names = str | Iterable[str]  # a list, or one text with commas
Numbers = str | Iterable[int]


def read_variant(nodes: Mapping[str, Node], inherited: Variant | None = None) -> Variant:
    """The game that a file is about. What it does not say is taken from its parts or its wire, if it has any."""
    variant = inherited or classic(SQUARE)
    if nodes.keys().isdisjoint(KEYS):
        return variant
    grid = GRIDS[nodes["grid"].word("grid", GRIDS)] if "grid" in nodes else variant.grid
    if grid is not variant.grid or "variant" in nodes or "neighbours" in nodes:
        variant = classic(grid)
    try:
        for node in nodes["variant"].each() if "variant" in nodes else []:
            for name in words(node.text("a variant's name")):
                variant = _with_name(variant, name)
        if "neighbours" in nodes:
            node = nodes["neighbours"]
            variant = _with_steps(variant, _read_steps(node), "`neighbours`")
        if "clues" in nodes:
            node = nodes["clues"]
            variant = _with_clues(variant, " ".join(item.text("a number") for item in node.each()))
    except InputError as error:
        raise (error if error.place else node.error(error.message)) from None
    return variant


def variant_of(grid: Grid, names: Names | None, clues: Numbers | None) -> Variant:
    """The game that the options `--variant` and `--clues` ask for."""
    variant = classic(grid)
    for name in words(names or ()):
        variant = _with_name(variant, name)
    return with_clues(variant, clues)


def with_clues(variant: Variant, clues: Numbers | None) -> Variant:
    """The same game, in which a board may show only these numbers, if any are given."""
    if clues is None:
        return variant
    return _with_clues(variant, clues if isinstance(clues, str) else " ".join(map(str, clues)))


def words(names: Names) -> list[str]:
    """The names in a list, or in a text that parts them with commas or spaces."""
    text = names if isinstance(names, str) else " ".join(names)
    return text.lower().replace(",", " ").split()


def _with_name(variant: Variant, name: str) -> Variant:
    if name not in MEANINGS:
        raise InputError(unknown("variant", name, MEANINGS))
    if name in variant.names:
        raise InputError(f"the variant {quote(name)} is named twice")
    if variant.grid is not SQUARE and name not in FOR_ANY_GRID:
        raise InputError(f"{quote(name)} is for the square grid, and this is the {variant.grid} grid")
    if name in NEIGHBOURHOODS:
        return _with_steps(variant, NEIGHBOURHOODS[name], quote(name))
    if name in CLUE_RULES:
        if other := variant.clue_rule.name:
            raise InputError(f"{quote(other)} and {quote(name)} both change what a clue shows: choose one")
        return replace(variant, clue_rule=CLUE_RULES[name])
    if name in MINE_RULES:
        return replace(variant, mine_rules=tuple(sorted([*variant.mine_rules, MINE_RULES[name]], reverse=True)))
    return replace(variant, has_hidden_cells=True)


def _with_steps(variant: Variant, steps: Iterable[Cell], what: str) -> Variant:
    if variant.grid is not SQUARE:
        raise InputError(f"{what} is for the square grid, and this is the {variant.grid} grid")
    if variant.steps != SQUARE.adjacent:
        raise InputError(f"{quote(variant.names[0])} and {what} both change the cells that a clue sees: choose one")
    return replace(variant, steps=(tuple(sorted(steps)),))


def _read_steps(node: Node) -> list[Cell]:
    steps: list[Cell] = []
    for item in node.each():
        numbers = [part.text("a number").strip().replace("\N{MINUS SIGN}", "-") for part in item.each()]
        if len(numbers) != 2 or not all(re.fullmatch("[+-]?[0-9]{1,9}", number) for number in numbers):
            raise item.error("a neighbour is [rows down, columns right], as in `neighbours: [[0, 2], [-1, 1]]`")
        down, right = map(int, numbers)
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
    return steps


def _with_clues(variant: Variant, text: str) -> Variant:
    numbers = {str(number): number for number in variant.numbers}
    written = words(text)
    for word in written:
        if word not in numbers:
            raise InputError(f"{quote(word)} is no clue of this game, whose clues are 0 to {variant.numbers[-1]}")
    if not written:
        raise InputError("the list of clues is empty: name the numbers that the board may show, as in 0, 1, 2")
    return replace(variant, clues=tuple(sorted({numbers[word] for word in written})))

"""Reading a `.rule` file, or the same keys inside a gadget file. docs/reference/rules.md is the reference."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from math import dist
from typing import Any, NamedTuple

from gadgets import files, limits
from gadgets.errors import InputError, printable, quote
from gadgets.formats.claim import is_keyword, read_formula
from gadgets.formats.document import Node, parse
from gadgets.formats.notation import refuse_shifted
from gadgets.formats.table import read_table, with_gaps
from gadgets.game.grid import GRIDS, HEX, SQUARE, Cell, Grid, Symmetry, plus
from gadgets.game.label import read_label
from gadgets.game.relation import Relation, Table, columns, every_pattern, tables_by_total
from gadgets.game.rule import RUNS, Adjustment, Rule, Values, mixed, steps_from
from gadgets.game.variant import CORNER, Origin, WindowRule, in_reading_order, is_dark
from gadgets.model.formula import Formula, Subformula

KEYS = ("format", "name", "title", "grid", "clue", "windows", "hidden")
CLUE_KEYS = ("cells", "shows", "dark", "reads", "absolute", "modulo", "at-most", "off-by")
WINDOW_KEYS = ("cells", "at", "holds", "turned")
_FOLDER = f"{files.CATALOG}rules/"
_CENTRE, _IGNORED, _DARK = "@", (".", ""), "dark"
_COLOUR_WEIGHTS = [(1, 1), (1, 2), (2, 1), (1, -1), (1, -2), (2, -1)]  # tried in turn, to see a sum in a table


@cache
def rule_names() -> list[str]:
    """The rules that the catalog has."""
    return sorted(map(files.stem, os.listdir(files.locate(_FOLDER))))


@cache
def named_rule(name: str) -> Rule:
    """One of those. Its file may give it the name of another, for which it is then a second name."""
    file = f"{_FOLDER}{name}{files.RULE_SUFFIX}"
    nodes = parse(files.read_text(file, rule=True), file).fields("a rule", KEYS)
    if "name" in nodes:
        return named_rule(nodes["name"].text("a name"))
    return _rule(nodes, Origin(name, _title(nodes)))


def load_rule(path: str) -> Rule:
    """The rule in a file."""
    if path.startswith(_FOLDER) and (name := path[len(_FOLDER) : -len(files.RULE_SUFFIX)]) in rule_names():
        return named_rule(name)
    return read_rule(parse(files.read_text(path, rule=True), path), files.stem(path))


def read_rule(node: Node, name: str = "own") -> Rule:
    """The rule with these keys. Its name ends in `.rule`, so that it is never taken for one of the catalog."""
    for key, _ in node.pairs("a rule"):
        if key.value in CLUE_KEYS:
            raise key.error(f"`{key.value}` belongs under `clue`: put a line `clue:` above it, and indent it")
    nodes = node.fields("a rule", KEYS)
    if "name" in nodes:
        name = nodes["name"].text("the name").strip().removesuffix(files.RULE_SUFFIX)
        if len(nodes) == 1 and name in rule_names():  # a second name, as in the catalog
            return named_rule(name)
    name = (re.sub(r"[^A-Za-z0-9-]+", "-", name)[:40].strip("-") or "own") + files.RULE_SUFFIX
    keys = {"name": name} | {key: plain(value) for key, value in nodes.items() if key not in ("name", "format")}
    if "title" in keys:
        keys["title"] = _title(nodes)  # as it is safe to print
    rule = _rule(nodes, Origin(name, _title(nodes), json.dumps(keys)))
    if not (rule.steps or rule.changes_clue or rule.windows or rule.has_hidden_cells):
        raise node.error("this rule changes nothing: give it a `clue` or `windows`")
    try:
        mixed(rule.grid or SQUARE, [rule])
    except InputError as error:
        raise nodes.get("clue", node).error(error.message) from None
    return rule


def plain(node: Node) -> Any:
    """What a node holds, as text, lists and dictionaries."""
    if isinstance(node.value, dict):
        return {key: plain(value) for key, (_, value) in node.value.items()}
    return node.value if isinstance(node.value, str) else list(map(plain, node.value))


def _title(nodes: Mapping[str, Node]) -> str:
    title = printable(" ".join(nodes["title"].text("the title").split())) if "title" in nodes else ""
    if len(title) > limits.RULE_TITLE:
        raise nodes["title"].error(f"the title is longer than the limit of {limits.RULE_TITLE} characters")
    return title or "a rule with no title"


def _rule(nodes: Mapping[str, Node], origin: Origin) -> Rule:
    if "format" in nodes:
        nodes["format"].word("format", ["1"])
    grid = GRIDS.get(nodes["grid"].word("grid", [*GRIDS, "any"])) if "grid" in nodes else SQUARE
    rule = Rule(origin, grid, has_hidden_cells=_is_true(nodes, "hidden"))
    if "clue" in nodes:
        rule = _with_clue(rule, nodes["clue"])
    listed = nodes["windows"].each() if "windows" in nodes else []
    if len(listed) > limits.WINDOWS:
        raise nodes["windows"].error(f"a rule has no more than the limit of {limits.WINDOWS} windows")
    windows = tuple(dict.fromkeys(one for node in listed for one in _windows(node, rule)))
    by_colour = [rule.values or ({}, {}), *(window.relations for window in windows)]
    if rule.dark != 1 or any(light != dark for light, dark in by_colour):
        origin = origin._replace(title=f"{origin.title}; a cell is dark if its row plus its column is odd")
    return rule._replace(origin=origin, windows=windows)


def _is_true(nodes: Mapping[str, Node], key: str) -> bool:
    return key in nodes and nodes[key].word("value", ["true", "false", "yes", "no"]) in ("true", "yes")


class _Picture(NamedTuple):
    """The cells of `cells` that matter, in reading order."""

    grid: Grid
    words: dict[Cell, str]
    nodes: dict[Cell, Node]  # for messages

    def names(self, keyword: str) -> list[str]:
        """Its words, which must be different names."""
        names: list[str] = []
        for cell, word in self.words.items():
            label = read_label(word)
            if label is None or label.negated or label.port or is_keyword(word) or word.lower() == _DARK:
                advice = f"under `{keyword}`, a cell is a name such as `a` or `n1`, or `.`, with spaces between cells"
                raise self.nodes[cell].error(f"{quote(word)} cannot name a cell: {advice}")
            if label.name in names:
                raise self.nodes[cell].error(f"two cells are named {quote(word)}")
            names.append(label.name)
        return names

    def check_reach(self, centre: Cell) -> None:
        """Refuse a cell that lies too far from this one."""
        for (row, column), node in self.nodes.items():
            if max(abs(row - centre[0]), abs(column - centre[1])) > limits.REACH:
                raise node.error(f"this cell lies further from the centre than the limit of {limits.REACH} cells")


def _picture(node: Node, grid: Grid | None) -> _Picture:
    if grid is None:
        raise node.error("a picture is for one grid: name it under `grid`")
    table = read_table(node, "cells", staggered=grid is HEX)
    for row, length in enumerate(table.lengths):
        if length != table.lengths[0]:  # it may be that a row's first cells were left out
            message = "this row has not as many cells as the first: write `.` for each cell that does not matter"
            raise InputError(message, table.place_of((row, 0)))
    if not any("." in words for words in table):  # then white space may be what stands for the other cells
        table = with_gaps(table, staggered=grid is HEX)
    if grid is HEX:
        refuse_shifted(table)
    picture = _Picture(grid, {}, {})
    for row, words in enumerate(table):
        for column, word in enumerate(words):
            if word not in _IGNORED:
                _, line, offset = table.place_of((row, column))
                picture.words[row, column] = word
                picture.nodes[row, column] = Node(word, node.file, node.source, line or 1, offset or 1)
            if len(picture.words) > limits.NEIGHBOURS + 1:
                raise node.error(f"the picture has more than the limit of {limits.NEIGHBOURS} cells beside its centre")
    return picture


def _with_clue(rule: Rule, node: Node) -> Rule:
    nodes = node.fields("`clue`", CLUE_KEYS)
    most = limits.WEIGHT
    errors = [one.integer("`off-by`", -most, most) for one in nodes["off-by"].each()] if "off-by" in nodes else [0]
    adjustment = Adjustment(
        absolute=_is_true(nodes, "absolute"),
        modulo=nodes["modulo"].integer("`modulo`", 2, most) if "modulo" in nodes else None,
        at_most=nodes["at-most"].integer("`at-most`", 0, most) if "at-most" in nodes else None,
        off_by=tuple(sorted(set(errors))),
    )
    if not errors:
        raise nodes["off-by"].error("`off-by` is empty: list what may be added, as in `[-1, 1]`")
    rule = rule._replace(adjustment=adjustment)
    if "reads" in nodes and (reads := nodes["reads"].word("thing to read", ["sum", *RUNS])) != "sum":
        if other := next((key for key in ("cells", "shows", "dark") if key in nodes), None):
            raise nodes[other].error(f"runs are read in the ring of a cell's neighbours, so leave out `{other}`")
        return rule._replace(runs=reads)
    if "dark" in nodes:
        _require_colours(rule.grid, nodes["dark"])
        if "shows" in nodes:
            raise nodes["dark"].error("the key `dark` weighs a sum: with `shows`, use the name `dark` in the formulas")
        rule = rule._replace(dark=nodes["dark"].integer("`dark`", -most, most))
    if "cells" in nodes:
        return _with_cells(rule, nodes)
    if "shows" in nodes:
        raise nodes["shows"].error("`shows` needs `cells`, a picture that names the cells around `@`")
    return rule


def _require_colours(grid: Grid | None, node: Node) -> None:
    if grid is not SQUARE:
        raise node.error("only the square grid has dark cells")


def _with_cells(rule: Rule, nodes: Mapping[str, Node]) -> Rule:
    picture = _picture(nodes["cells"], rule.grid)
    centres = [cell for cell, word in picture.words.items() if word == _CENTRE]
    if len(centres) != 1 or len(picture.words) < 2:
        message = "the picture needs one `@`, which is the clue, and some cell that it sees, with spaces between cells"
        raise nodes["cells"].error(message)
    picture.check_reach(centres[0])
    del picture.words[centres[0]]
    steps = steps_from(picture.grid, centres[0], picture.words)
    if "shows" in nodes:
        formulas = {}
        for key, value in nodes["shows"].pairs("`shows`"):
            number = key.integer("the number of a clue", 0, limits.LARGEST_CLUE)
            if number in formulas:
                raise key.error(f"the number {number} is listed twice")
            formulas[number] = value
        if not 0 < len(formulas) <= 100:
            raise nodes["shows"].error("`shows` lists from 1 to 100 numbers, each with a formula")
        light, dark = _relations(picture, picture.names("shows"), steps[0], list(formulas.values()))
        values: tuple[Values, Values] = dict(zip(formulas, light, strict=True)), dict(zip(formulas, dark, strict=True))
        return rule._replace(steps=steps, values=values)
    what = "with no `shows`, a cell is its weight in the sum, which"
    weights = {cell: picture.nodes[cell].integer(what, -limits.WEIGHT, limits.WEIGHT) for cell in picture.words}
    if zeros := [cell for cell, weight in weights.items() if weight == 0]:
        raise picture.nodes[zeros[0]].error("write `.`, and not 0, for a cell that does not matter")
    return rule._replace(steps=steps, weights=None if set(weights.values()) == {1} else tuple(weights.values()))


def _windows(node: Node, rule: Rule) -> Iterator[WindowRule]:
    """The window, and with `turned` each turn and mirror of it."""
    nodes = node.fields("a window", WINDOW_KEYS)
    if not nodes.keys() >= {"cells", "holds"}:
        raise node.error("a window needs `cells`, a picture that names some cells, and `holds`, a formula of them")
    picture = _picture(nodes["cells"], rule.grid)
    grid, names, drawn = picture.grid, picture.names("windows"), list(picture.words)
    if not names:
        raise nodes["cells"].error("the picture names no cell")
    at = None
    if "at" in nodes:
        name = nodes["at"].text("`at`").strip()
        if name not in names:
            raise nodes["at"].error(f"`at` must name a cell of the picture, and none is {quote(name)}")
        at = names.index(name)
    centre = _middle(grid, drawn) if at is None else drawn[at]
    picture.check_reach(centre)
    (light,), (dark,) = _relations(picture, names, steps_from(grid, centre, drawn)[0], [nodes["holds"]])
    if at is None and light != dark:
        raise nodes["holds"].error("`dark` speaks of the cell that `at` names, so this window needs `at`")
    for symmetry in grid.symmetries() if _is_true(nodes, "turned") else [Symmetry()]:
        cells = [grid.moved(symmetry, cell) for cell in drawn]
        centre = _middle(grid, cells) if at is None else cells[at]
        relations = in_reading_order(cells, light), in_reading_order(cells, dark)
        yield WindowRule(rule.origin.name, steps_from(grid, centre, sorted(cells)), relations, at_edges=at is not None)


def _middle(grid: Grid, cells: Sequence[Cell]) -> Cell:
    """The first of the cells that lie nearest to the middle of them all."""
    middle = [sum(along) / len(cells) for along in zip(*map(grid.centre, cells), strict=True)]
    return min(sorted(cells), key=lambda cell: round(dist(grid.centre(cell), middle), 6))


def _relations(
    picture: _Picture, names: Sequence[str], steps: Sequence[Cell], nodes: Sequence[Node]
) -> Sequence[Sequence[Relation]]:
    """What each formula allows, around a light centre and around a dark one. If all are sums, they come out so."""
    formulas = [_formula(node, names, picture.grid) for node in nodes]
    if sums := _written_as_sums(formulas, names):
        return sums
    if len(names) > limits.FORMULA_CELLS:
        message = (
            f"a formula has at most {limits.FORMULA_CELLS} cells, unless it names them only as a whole, in `exactly`"
        )
        raise nodes[0].error(message)
    everything, cells = every_pattern(len(names)), dict(zip(names, columns(len(names)), strict=True))
    tables = [[one.evaluate(cells | {_DARK: dark}, everything) for one in formulas] for dark in (0, everything)]
    if sums := _seen_as_sums(tables, steps, _COLOUR_WEIGHTS if tables[0] != tables[1] else _COLOUR_WEIGHTS[:1]):
        return sums
    relations = [[Relation.of_table(table, len(names)) for table in own] for own in tables]
    for node, relation in zip([*nodes, *nodes], [*relations[0], *relations[1]], strict=True):
        if len(relation.clauses) > limits.FORMULA_CLAUSES:
            raise node.error(f"this formula takes more than the limit of {limits.FORMULA_CLAUSES:,} clauses")
    return relations


def _formula(node: Node, names: Sequence[str], grid: Grid) -> Formula:
    formula = read_formula(node.each() or [node], [*names, _DARK], "a formula speaks of the cells in the picture")
    if (
        sum(1 + len(gate.inputs) ** 2 if gate.operator == "exactly" else 1 for gate in formula.gates)
        > limits.RULE_GATES
    ):
        raise node.error(f"this formula is longer than the limit of {limits.RULE_GATES:,} operations")
    if Subformula("name", name=_DARK) in formula.gates:
        _require_colours(grid, node)
    return formula


def _written_as_sums(formulas: Sequence[Formula], names: Sequence[str]) -> list[list[Relation]] | None:
    """The relations, if the formulas name cells only in `exactly`, and always all of them. They may then be many."""
    counted = set()
    for formula in formulas:
        cells = {at: gate.name for at, gate in enumerate(formula.gates) if gate.name in names}
        for gate in formula.gates:
            if gate.operator == "exactly" and cells.keys() >= set(gate.inputs):
                times = Counter(map(cells.get, gate.inputs))
                counted.add(tuple(times[name] for name in names))
            elif not cells.keys().isdisjoint(gate.inputs) or formula.output in cells or gate.operator == "exactly":
                return None
    if len(counted) != 1 or 0 in (weights := counted.pop()) or sum(weights) > limits.WEIGHT:
        return None
    totals = range(sum(weights) + 1)

    def relation(formula: Formula, dark: int) -> Relation:
        gates = [
            Subformula("name", name=str(one.count_of)) if one.operator == "exactly" else one for one in formula.gates
        ]
        counts = {gate.name: 1 << min(int(gate.name), len(totals)) for gate in gates if gate.name.isdigit()}
        everything = (1 << len(totals)) - 1
        values = dict.fromkeys(names, 0) | counts | {_DARK: everything if dark else 0}
        allowed = formula._replace(gates=tuple(gates)).evaluate(values, everything)
        return Relation.of_totals(weights, [total for total in totals if allowed >> total & 1])

    return [[relation(formula, dark) for formula in formulas] for dark in (0, 1)]


def _seen_as_sums(
    tables: Sequence[Sequence[Table]], steps: Sequence[Cell], candidates: Sequence[tuple[int, int]]
) -> list[list[Relation]] | None:
    """The relations, if the tables depend only on a sum in which light and dark cells have one of these weights."""
    for light, dark in candidates:
        sums: list[list[Relation]] = [[], []]
        for (colour, centre), at in product(enumerate(CORNER[:2]), range(len(tables[0]))):
            weights = tuple(dark if is_dark(plus(centre, step)) else light for step in steps)
            totals = [total for total, own in tables_by_total(weights).items() if own & tables[colour][at]]
            sums[colour].append(Relation.of_totals(weights, totals))
        if [[relation.table for relation in own] for own in sums] == tables:
            return sums
    return None

"""Reading and writing a file with a rule table. docs/plane.md is the reference."""

from collections.abc import Mapping, Sequence
from itertools import product

from gadgets import limits
from gadgets.errors import InputError, listed, unknown
from gadgets.formats import fields, notation
from gadgets.formats.document import Node
from gadgets.formats.fields import KnownCheck, Nodes
from gadgets.formats.rule_table_keys import read_rules
from gadgets.formats.table import Table, read_table
from gadgets.game.board import COVERED, OUTSIDE, Board
from gadgets.game.grid import Cell
from gadgets.game.label import Label, read_label
from gadgets.model.gadget import Flat
from gadgets.rules.problems import PlaneProblem, RuleGadget, RuleTable
from gadgets.rules.table import GAME, Rows, Rules

_NOT_FOR_RULES = ("parts", "joins", "bend", "wire", "frame", "table", "reveals")
_ANSWERS = ("extends", "impossible")
_UNLIKE_SIDE = 32
_GIVEN = 0  # the kind that stands on the outline where a symbol is given


def read_rule_table(root: Node, nodes: Nodes, ports: Mapping[str, str], checks: Sequence[KnownCheck]) -> RuleTable:
    """A gadget over a rule table if the file has ports or a claim, and otherwise a problem on the plane."""
    for key in _NOT_FOR_RULES:
        if key in nodes:
            raise nodes[key].error(f"`{key}` has no meaning in a rule table")
    is_gadget = "claim" in nodes or bool(ports)
    if is_gadget and "expect" in nodes:
        raise nodes["expect"].error("a rule table has `expect`, or `ports` and `claim`, but not both")
    construction = read_rules(nodes)
    rules = construction.rules
    if is_gadget and not ({"0", "1"} <= set(rules.symbols) and "board" in nodes and "unlike" not in nodes):
        message = "a gadget needs a `board`, the symbols 0 and 1, and no `unlike`"
        raise nodes["claim" if "claim" in nodes else "ports"].error(message)
    drawing = read_table(nodes["board"], "board", symbols=rules.symbols) if "board" in nodes else Table(root, [])
    rules, outline = _read_board(nodes, drawing, rules, ports, is_gadget)
    if "unlike" in nodes:
        rules = rules._replace(unlike=_read_unlike(nodes["unlike"], rules))
    expect = nodes["expect"].word("answer", _ANSWERS) if "expect" in nodes else None
    fields.check_ports_drawn(nodes, ports, outline.labels, drawing.place_of)
    common = fields.common_fields(nodes, root.file, outline, ports, checks)
    common["construction"] = construction
    if "board" in nodes:
        common["cell_place"] = drawing.place_of  # which knows the symbols that separate no cells
    table = RuleGadget(**common, rules=rules) if is_gadget else PlaneProblem(**common, rules=rules, expect=expect)
    _check_checks(root, table, [check for check in checks if check.for_rule_tables])
    return table


def _check_checks(root: Node, table: RuleTable, meaningful: Sequence[KnownCheck]) -> None:
    named = {*table.require, *table.known_failures}
    if named and (table.claim is None or not named <= {check.name for check in meaningful}):
        properties = listed(f"`{check.name}`" for check in meaningful if check.is_property)
        raise root.error(f"of the properties, only {properties} has a meaning in a rule table, and only with a claim")


def _read_board(
    nodes: Nodes, drawing: Table, rules: Rules, ports: Mapping[str, str], is_gadget: bool
) -> tuple[Rules, Flat]:
    """The rules with the board's symbols given, and the board's outline."""
    tokens = _tokens(drawing)
    if tokens and rules.given:
        raise nodes["board"].error("the starting tile is the board, so there can be no other")
    given = dict(rules.given)
    labels: dict[Cell, Label] = {}
    blanks: set[Cell] = set()
    for cell, token in tokens.items():
        label = read_label(token)
        if token in rules.symbols:
            given[cell] = token
        elif label and (label.port or label.name in ports):
            labels[cell] = label
            blanks.add(cell)
        elif token == "?":
            blanks.add(cell)
        elif token and not (token == "." and is_gadget):
            raise InputError(unknown("symbol", token, rules.symbols), drawing.place_of(cell))
    cells = [(0, 0), *tokens, *given]
    height, width = max(row for row, _ in cells) + 1, max(column for _, column in cells) + 1
    if not rules.fits(height * width):
        message = f"cells times the table's size is more than the limit of {limits.SYMBOL_CELLS:,}"
        raise nodes.get("board", next(iter(nodes.values()))).error(message)
    # A gadget has an outside; on the plane, every cell that is not given is blank.
    kinds = dict.fromkeys(product(range(height), range(width)), OUTSIDE if is_gadget else COVERED)
    kinds |= dict.fromkeys(blanks, COVERED) | dict.fromkeys(given, _GIVEN)
    return rules._replace(given=given), Flat(Board.from_cells(GAME, kinds), labels)


def _tokens(drawing: Table) -> dict[Cell, str]:
    return {(r, c): token for r, row in enumerate(drawing) for c, token in enumerate(row)}


def _read_unlike(node: Node, rules: Rules) -> Rows:
    drawing = read_table(node, "unlike", symbols=rules.symbols)
    tokens = {cell: token or "?" for cell, token in _tokens(drawing).items()}
    for cell, token in tokens.items():
        if token != "?" and token not in rules.symbols:
            raise InputError(unknown("symbol", token, rules.symbols), drawing.place_of(cell))
    side = max(map(max, tokens), default=0) + 1
    if len(tokens) != side * side or side > _UNLIKE_SIDE:
        raise node.error(
            f"`unlike` is turned about its centre, so it must be a full square, of at most {_UNLIKE_SIDE} cells a side"
        )
    return tuple(tuple(tokens[row, column] for column in range(side)) for row in range(side))


def rule_fields(table: RuleTable) -> dict[str, object]:
    """The keys of a file that states these rules outright, whichever construction they came from."""
    rules, board = table.rules, table.board
    drawing = notation.write_board(board, table.captions)
    if "." in rules.symbols:  # then it cannot also stand for the cells that short rows leave out
        lengths = [len(board.row(row).rstrip(bytes([OUTSIDE]))) for row in range(board.rows)]
        lines = zip(drawing.splitlines(), lengths, strict=True)
        drawing = "".join(" ".join(line.split()[:length]) + "\n" for line, length in lines)
    written: dict[str, object] = {
        "board": drawing,
        "symbols": list(rules.symbols),
        "rules": {symbol: dict(row) for symbol, row in rules.counts.items()},
    }
    if rules.unlike:
        written["unlike"] = "".join(" ".join(row) + "\n" for row in rules.unlike)
    if isinstance(table, PlaneProblem) and table.expect:
        written["expect"] = table.expect
    return written

"""Reading and writing a file with a rule table. docs/reference/rule-tables.md is the reference.

The table is given outright, or by the file that has it, or as a pattern, as Wang tiles or as a Turing machine.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import product

from gadgets import files, limits
from gadgets.errors import InputError, counted, listed, quote, unknown
from gadgets.formats import document, fields, notation
from gadgets.formats.document import Node
from gadgets.formats.fields import KnownCheck, Nodes, items
from gadgets.formats.table import Table, read_table
from gadgets.game.board import OUTSIDE
from gadgets.game.grid import Cell
from gadgets.game.label import Label, read_label
from gadgets.model.gadget import Flat
from gadgets.plane import (
    GAME,
    START,
    Construction,
    Machine,
    PlaneProblem,
    Rows,
    RuleGadget,
    Rules,
    RuleTable,
    Transition,
    WangTile,
    machine_tiles,
    outline,
    pattern_counts,
    wang_rules,
)

MACHINE_KEYS = ("start", "input", "moves")
_MOVE = re.compile(r"(?P<state>\S+)\s+(?P<read>[01])\s*->\s*(?P<write>[01])\s+(?P<way>[LR])\s+(?P<next>\S+)")


def read_rules(nodes: Nodes) -> Construction:
    """The table that a file gives, in whichever way."""
    readers = {"rules": _rules, "pattern": _pattern, "tiles": _tiles, "machine": _machine}
    ways = [key for key in readers if key in nodes]
    if len(ways) != 1 or ("start" in nodes and ways != ["tiles"]) or ("symbols" in nodes and ways != ["rules"]):
        message = "give one of: `symbols` and `rules`; `pattern`; `tiles`, perhaps with `start`; or `machine`"
        raise nodes[ways[-1] if ways else next(iter(nodes))].error(message)
    construction = readers[ways[0]](nodes)
    _check_size(construction.rules.symbols, next(iter(nodes.values())))
    return construction


def _check_size(symbols: Collection[str], node: Node) -> None:
    if len(symbols) > limits.SYMBOLS:
        raise node.error(f"there are more than the limit of {limits.SYMBOLS:,} symbols")


def _symbol(text: str, node: Node) -> str:
    if text == "?" or not text.isprintable() or not re.fullmatch(r"[^\s\[\]]{1,20}", text):
        raise node.error(f"{quote(text)} cannot be a symbol: it is up to 20 characters, not `?`, with no space or `[]`")
    return text


def _rules(nodes: Nodes) -> Construction:
    reference = nodes["rules"]
    if "symbols" in nodes or not (reference.value and isinstance(reference.value, str)):
        return _outright(nodes)
    path = fields.named_file(reference, "`rules`")
    root = document.parse(files.read_text(path), path)
    fields.check_format(root)
    # Its other keys are not read, so any will do; but none may come twice.
    other = root.fields("a gadget file", [key.text("a key").strip().lower() for key, _ in root.pairs("a gadget file")])
    if not {"symbols", "rules"} <= other.keys():
        raise reference.error(f"{quote(reference.text('a path'))} has no `symbols` and `rules` of its own")
    return _outright(other)._replace(named=reference.text("a path").strip())


def _outright(nodes: Nodes) -> Construction:
    symbols: dict[str, None] = {}
    for node in items(nodes, "symbols"):
        symbol = _symbol(node.text("a symbol"), node)
        if symbol in symbols:
            raise node.error(f"the symbol {quote(symbol)} is listed twice")
        symbols[symbol] = None
    if not symbols:
        raise nodes["rules"].error("a rule table needs its `symbols`, as a list")
    counts = {}
    for key, row in nodes["rules"].pairs("`rules`"):
        symbol = _known(key, symbols)
        counts[symbol] = _row(row, symbols)
        total = sum(counts[symbol].values())
        if total > GAME.degree:
            raise key.error(f"the row of {quote(symbol)} adds up to {total}, but a cell has {GAME.degree} neighbours")
    return Construction(Rules(tuple(symbols), counts, {}))


def _known(node: Node, symbols: Collection[str]) -> str:
    symbol = node.text("a symbol")
    if symbol not in symbols:
        raise node.error(unknown("symbol", symbol, symbols))
    return symbol


def _row(node: Node, symbols: Collection[str]) -> dict[str, int]:
    counts = {}
    for key, entry in node.pairs("a row of the table"):
        symbol, text = _known(key, symbols), entry.text("an entry").strip()
        if not re.fullmatch(r"[0-8?]", text):
            raise entry.error(f'an entry is a number from 0 to 8, or "?", not {quote(text)}')
        if text != "?":
            counts[symbol] = int(text)
    return counts


def _pattern(nodes: Nodes) -> Construction:
    node = nodes["pattern"]
    lines = [line for line in node.block("pattern").split("\n") if line.strip()]
    rows = [[_symbol(token, node) for token in line.split()] for line in lines]
    symbols = [".", *(symbol for row in rows for symbol in row)]
    is_rectangle = len(set(map(len, rows))) == 1
    if not is_rectangle or min(len(rows), len(rows[0])) < 3 or len(set(symbols)) < len(symbols):
        raise node.error("a pattern is a rectangle of different symbols, none of them `.`, at least 3 each way")
    _check_size(symbols, node)  # before the table is made, since it has an entry for each pair
    return Construction(Rules(tuple(symbols), pattern_counts(rows), {}), pattern=rows)


def _tiles(nodes: Nodes) -> Construction:
    tiles = {}
    for key, value in nodes["tiles"].pairs("`tiles`"):
        name = _symbol(key.text("a symbol"), key)
        if len(value.each()) != 4 or name.startswith("@"):
            raise key.error("a tile has a name that does not start with @, and four colours: north, east, south, west")
        tiles[name] = WangTile(*(colour.text("a colour") for colour in value.each()))
    if not tiles:
        raise nodes["tiles"].error("`tiles` is empty")
    start = nodes["start"].text("`start`") if "start" in nodes else None
    if start is not None and start not in tiles:
        raise nodes["start"].error(unknown("tile", start, tiles))
    return Construction(wang_rules(tiles, start), tiles=tiles, start=start)


def _machine(nodes: Nodes) -> Construction:
    machine = read_machine(nodes["machine"])
    return Construction(wang_rules(machine_tiles(machine), START)._replace(may_repeat=False), machine=machine)


def read_machine(node: Node) -> Machine:
    """The value of the key `machine`."""
    fields = node.fields("`machine`", MACHINE_KEYS)
    tape = "".join(fields["input"].text("the input").split()) if "input" in fields else ""
    if "start" not in fields:
        raise node.error("a machine needs a `start` state")
    if tape.strip("01") or len(tape) > limits.SYMBOLS:
        raise fields["input"].error(f"a machine's `input` is at most {limits.SYMBOLS:,} 0s and 1s")
    moves = {}
    for line in items(fields, "moves"):
        move = _MOVE.fullmatch(line.text("a move").strip())
        if not move:
            raise line.error("a move is `STATE SYMBOL -> SYMBOL L|R STATE`, as in `a 0 -> 1 R b`")
        if (move["state"], move["read"]) in moves:
            raise line.error(f"there is already a move for state {quote(move['state'])} on {move['read']}")
        moves[move["state"], move["read"]] = Transition(move["write"], move["way"], move["next"])
    return Machine(fields["start"].text("a state").strip(), moves, tape)


_NOT_FOR_RULES = ("parts", "joins", "bend", "wire", "frame", "table", "reveals")
_ANSWERS = ("extends", "impossible")
_UNLIKE_SIDE = 32


def read_rule_table(root: Node, nodes: Nodes, ports: Mapping[str, str], checks: Sequence[KnownCheck]) -> RuleTable:
    """A gadget over a rule table if the file has ports or a claim, and otherwise a problem on the plane."""
    for key in _NOT_FOR_RULES:
        if key in nodes:
            raise nodes[key].error(f"`{key}` has no meaning in a rule table")
    is_gadget = "claim" in nodes or bool(ports)
    if is_gadget and "expect" in nodes:
        raise nodes["expect"].error("a rule table has `expect`, or `ports` and `claim`, but not both")
    if "cases" in nodes and (is_gadget or "board" not in nodes or not nodes.keys().isdisjoint(("expect", "unlike"))):
        raise nodes["cases"].error("`cases` needs a `board`, and takes the place of `expect`, `unlike` and `claim`")
    construction = read_rules(nodes)
    rules = construction.rules
    if is_gadget and not ({"0", "1"} <= set(rules.symbols) and "board" in nodes and "unlike" not in nodes):
        message = "a gadget needs a `board`, the symbols 0 and 1, and no `unlike`"
        raise nodes["claim" if "claim" in nodes else "ports"].error(message)
    drawing = read_table(nodes["board"], "board", symbols=rules.symbols) if "board" in nodes else Table(root, [])
    cases = _read_cases(nodes["cases"], rules) if "cases" in nodes else ()
    rules, flat = _read_board(nodes, drawing, rules, cases[0] if cases else ports, is_gadget)
    for name in cases[0] if cases else ():
        if [label for label in flat.labels.values() if label.name == name] != [Label(name)]:
            raise nodes["cases"].error(f"{quote(name)} must label one cell of the board, with no prime or brackets")
    if "unlike" in nodes:
        rules = rules._replace(unlike=_read_unlike(nodes["unlike"], rules))
    expect = nodes["expect"].word("answer", _ANSWERS) if "expect" in nodes else None
    fields.check_ports_drawn(nodes, ports, flat.labels, drawing.place_of)
    common = fields.common_fields(nodes, root.file, flat, ports, checks)
    common["construction"] = construction
    if "board" in nodes:
        common["cell_place"] = drawing.place_of  # which knows the symbols that separate no cells
    common["rules"] = rules
    table = RuleGadget(**common) if is_gadget else PlaneProblem(**common, expect=expect, cases=cases)
    _check_checks(root, table, [check for check in checks if check.for_rule_tables])
    return table


def _check_checks(root: Node, table: RuleTable, meaningful: Sequence[KnownCheck]) -> None:
    named = {*table.require, *table.known_failures}
    if named and (table.claim is None or not named <= {check.name for check in meaningful}):
        properties = listed(f"`{check.name}`" for check in meaningful if check.is_property)
        raise root.error(f"of the properties, only {properties} has a meaning in a rule table, and only with a claim")


def _read_cases(node: Node, rules: Rules) -> Rows:
    """The labels, and then the different rows of symbols."""
    table = read_table(node, "cases", symbols=rules.symbols)
    if not table or len(table) > limits.CASES + 1:
        raise node.error(f"the first line of `cases` names labels, and each of up to {limits.CASES:,} others is a case")
    names, *rows = map(tuple, table)
    for column, name in enumerate(names):
        if read_label(name) != Label(name) or name in rules.symbols or name in names[:column]:
            raise InputError(
                f"{quote(name)} must be a label, and no symbol or earlier label", table.place_of((0, column))
            )
    for number, row in enumerate(rows, 1):
        if len(row) != len(names):
            raise InputError(f"this case needs {counted(len(names), 'symbol')}", table.place_of((number, 0)))
        for column, symbol in enumerate(row):
            if symbol not in rules.symbols:
                raise InputError(unknown("symbol", symbol, rules.symbols), table.place_of((number, column)))
    return names, *dict.fromkeys(rows)


def _read_board(
    nodes: Nodes, drawing: Table, rules: Rules, names: Collection[str], is_gadget: bool
) -> tuple[Rules, Flat]:
    """The rules with the board's symbols given, and the board's outline. Its labels may have these names."""
    if drawing and rules.given:
        raise nodes["board"].error("the starting tile is the board, so there can be no other")
    height = max([1, len(drawing), *(row + 1 for row, _ in rules.given)])
    width = max([1, drawing.width, *(column + 1 for _, column in rules.given)])
    node = nodes.get("board", next(iter(nodes.values())))
    if height * width > limits.CELLS:
        raise node.error(f"the board has more than the limit of {limits.CELLS:,} cells")
    if (is_gadget or "expect" in nodes or "cases" in nodes) and not rules.fits(height * width):
        limit = f"the limit of {limits.SYMBOL_CELLS:,} for a proof"
        raise node.error(f"the board's {height * width:,} cells times the table's size is more than {limit}")
    given, symbols = dict(rules.given), set(rules.symbols)
    labels: dict[Cell, Label] = {}
    for cell, token in _tokens(drawing, but="?").items():
        label = read_label(token)
        if token in symbols:
            given[cell] = token
        elif label and (label.port or label.name in names):
            labels[cell] = label
        elif token and not (token == "." and is_gadget):
            raise InputError(unknown("symbol", token, rules.symbols), drawing.place_of(cell))
    board = outline(given, height, width)
    if is_gadget:  # which has an outside
        inside = {*given, *labels, *(cell for cell, token in _tokens(drawing).items() if token == "?")}
        board = board.changed({cell: OUTSIDE for cell in product(range(height), range(width)) if cell not in inside})
    return rules._replace(given=given), Flat(board, labels)


def _tokens(drawing: Table, but: str | None = None) -> dict[Cell, str]:
    return {(r, c): token for r, row in enumerate(drawing) for c, token in enumerate(row) if token != but}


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


def write_rows(rows: Rows) -> str:
    """Rows of symbols, as text."""
    return "".join(" ".join(row) + "\n" for row in rows)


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
        written["unlike"] = write_rows(rules.unlike)
    if isinstance(table, PlaneProblem) and table.cases:
        written["cases"] = write_rows(table.cases)
    if isinstance(table, PlaneProblem) and table.expect:
        written["expect"] = table.expect
    return written

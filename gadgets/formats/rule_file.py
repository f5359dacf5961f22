"""Reading and writing rule-table files. docs/plane.md is the reference."""

import re
from collections.abc import Mapping

from gadgets import limits
from gadgets.errors import InputError, quote, unknown
from gadgets.formats import notation
from gadgets.formats.document import Node
from gadgets.game.board import COVERED, OUTSIDE, Board
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.label import Label, read_label
from gadgets.game.variant import classic
from gadgets.rules.reductions import Machine, WangTile, machine_tiles, pattern_counts, wang_rules
from gadgets.rules.table import Rows, Rules

_NOT_FOR_RULES = ("parts", "joins", "bend", "wire", "frame", "table", "reveals")
_ANSWERS = ("extends", "impossible")


def read_rules(nodes: Mapping[str, Node], ports: Mapping[str, str]) -> tuple[Rules, Board, dict[Cell, Label]]:
    """The rules; and their board as an ordinary one, in which a blank is covered and a given symbol is a 0."""
    for key in nodes.keys() & _NOT_FOR_RULES:
        raise nodes[key].error(f"`{key}` has no meaning in a rule table")
    if "expect" in nodes and ("claim" in nodes or ports):
        raise nodes["expect"].error("a rule table has `expect`, or `ports` and `claim`, but not both")
    rules = _table(nodes)
    if len(rules.symbols) > limits.SYMBOLS:
        raise InputError(
            f"there are more than the limit of {limits.SYMBOLS:,} symbols", next(iter(nodes.values())).place
        )
    is_gadget = "claim" in nodes or bool(ports)
    if is_gadget and (not {"0", "1"} <= set(rules.symbols) or "board" not in nodes or "unlike" in nodes):
        raise nodes["claim" if "claim" in nodes else "ports"].error(
            "a gadget needs a `board`, the symbols 0 and 1, and no `unlike`"
        )
    tokens = _tokens(nodes["board"]) if "board" in nodes else {}
    if tokens and rules.given:
        raise nodes["board"].error("the starting tile is the board, so there can be no other")
    given, labels, blank = dict(rules.given), dict[Cell, Label](), set[Cell]()
    for cell, token in tokens.items():
        label = read_label(token)
        if token in rules.symbols:
            given[cell] = token
        elif token == "?" or (label and (label.port or label.name in ports)):
            blank.add(cell)
            labels |= {cell: label} if label else {}
        elif token != "." or not is_gadget:
            raise InputError(unknown("symbol", token, rules.symbols), notation.place_of(nodes["board"], cell))
    height, width = (max((cell[axis] for cell in (*tokens, *given)), default=0) + 1 for axis in (0, 1))
    if not rules.fits(height * width):
        raise nodes.get("board", next(iter(nodes.values()))).error(
            f"cells times the table's size is more than the limit of {limits.SYMBOL_CELLS:,}"
        )
    kinds = [
        bytes(0 if (r, c) in given else OUTSIDE if is_gadget and (r, c) not in blank else COVERED for c in range(width))
        for r in range(height)
    ]
    unlike = _unlike(nodes["unlike"], rules) if "unlike" in nodes else ()
    expect = nodes["expect"].word("answer", _ANSWERS) if "expect" in nodes else None
    return rules._replace(given=given, unlike=unlike, expect=expect), Board.from_rows(classic(SQUARE), kinds), labels


def _tokens(node: Node) -> dict[Cell, str]:
    rows = [line.split() for line in node.block("board").split("\n") if line.strip()]
    return {(r, c): token for r, row in enumerate(rows) for c, token in enumerate(row)}


def _unlike(node: Node, rules: Rules) -> Rows:
    tokens = _tokens(node)
    for cell, token in tokens.items():
        if token not in ("?", *rules.symbols):
            raise InputError(unknown("symbol", token, rules.symbols), notation.place_of(node, cell))
    side = range(max(map(max, tokens), default=0) + 1)
    if len(tokens) != len(side) ** 2 or len(side) > 32:
        raise node.error("`unlike` is turned about its centre, so it must be a full square, of at most 32 cells a side")
    return tuple(tuple(tokens[r, c] for c in side) for r in side)


def _symbol(node: Node, text: str | None = None) -> str:
    text = node.text("a symbol") if text is None else text
    if text == "?" or not text.isprintable() or not re.fullmatch(r"[^\s\[\]]{1,20}", text):
        raise node.error(f"{quote(text)} cannot be a symbol: it is up to 20 characters, not `?`, with no space or `[]`")
    return text


def _table(nodes: Mapping[str, Node]) -> Rules:
    kinds = [key for key in ("rules", "pattern", "tiles", "machine") if key in nodes]
    if len(kinds) != 1 or ("start" in nodes and kinds != ["tiles"]) or ("symbols" in nodes and kinds != ["rules"]):
        message = "give one of: `symbols` and `rules`; `pattern`; `tiles`, perhaps with `start`; or `machine`"
        raise next(nodes[key] for key in (*reversed(kinds), *nodes)).error(message)
    if kinds == ["pattern"]:
        return _pattern(nodes["pattern"])
    if kinds == ["machine"]:
        return wang_rules(machine_tiles(_machine(nodes["machine"])), "start")._replace(may_repeat=False)
    if kinds == ["tiles"]:
        tiles = _tiles(nodes["tiles"])
        if (start := nodes["start"].text("`start`") if "start" in nodes else None) not in (None, *tiles):
            raise nodes["start"].error(unknown("tile", start or "", tiles))
        return wang_rules(tiles, start)
    symbols: dict[str, None] = {}
    for node in nodes["symbols"].each() if "symbols" in nodes else ():
        if _symbol(node) in symbols:
            raise node.error(f"the symbol {quote(_symbol(node))} is listed twice")
        symbols[_symbol(node)] = None
    if not symbols:
        raise nodes["rules"].error("a rule table needs its `symbols`, as a list")

    def known(node: Node) -> str:
        if node.text("a symbol") not in symbols:
            raise node.error(unknown("symbol", node.text("a symbol"), symbols))
        return node.text("a symbol")

    counts: dict[str, dict[str, int]] = {}
    for key, row in nodes["rules"].pairs("`rules`"):
        own = counts[known(key)] = {}
        for other, entry in row.pairs("a row of the table"):
            if known(other) and not re.fullmatch(r"[0-8?]", text := entry.text("an entry").strip()):
                raise entry.error(f'an entry is a number from 0 to 8, or "?", not {quote(text)}')
            own |= {} if text == "?" else {known(other): int(text)}
        if sum(own.values()) > 8:
            raise key.error(
                f"the row of {quote(known(key))} adds up to {sum(own.values())}, but a cell has 8 neighbours"
            )
    return Rules(tuple(symbols), counts, {})


def _pattern(node: Node) -> Rules:
    rows = [
        [_symbol(node, token) for token in line.split()] for line in node.block("pattern").split("\n") if line.strip()
    ]
    symbols = [".", *(symbol for row in rows for symbol in row)]
    if len(set(map(len, rows))) != 1 or min(len(rows), len(rows[0])) < 3 or len(set(symbols)) < len(symbols):
        raise node.error("a pattern is a rectangle of different symbols, none of them `.`, at least 3 each way")
    if len(symbols) > limits.SYMBOLS:
        raise node.error(f"there are more than the limit of {limits.SYMBOLS:,} symbols")
    return Rules(tuple(symbols), pattern_counts(rows), {})


def _tiles(node: Node) -> dict[str, WangTile]:
    tiles = {}
    for key, value in node.pairs("`tiles`"):
        if len(value.each()) != 4 or _symbol(key).startswith("@"):
            raise key.error("a tile has a name that does not start with @, and four colours: north, east, south, west")
        tiles[_symbol(key)] = WangTile(*(colour.text("a colour") for colour in value.each()))
    if not tiles:
        raise node.error("`tiles` is empty")
    return tiles


def _machine(node: Node) -> Machine:
    fields, moves = node.fields("`machine`", ("start", "input", "moves")), {}
    tape = "".join(fields["input"].text("the input").split()) if "input" in fields else ""
    if "start" not in fields or tape.strip("01") or len(tape) > limits.SYMBOLS:
        raise node.error(f"a machine needs a `start` state, and its `input` is at most {limits.SYMBOLS:,} 0s and 1s")
    for move in fields["moves"].each() if "moves" in fields else ():
        match = re.fullmatch(r"(\S+)\s+([01])\s*->\s*([01])\s+([LR])\s+(\S+)", move.text("a move").strip())
        if not match:
            raise move.error("a move is `STATE SYMBOL -> SYMBOL L|R STATE`, as in `a 0 -> 1 R b`")
        if (match[1], match[2]) in moves:
            raise move.error(f"there is already a move for state {quote(match[1])} on {match[2]}")
        moves[match[1], match[2]] = match[3], match[4], match[5]
    return Machine(fields["start"].text("a state").strip(), moves, tape)


def rule_fields(rules: Rules, board: Board, labels: Mapping[Cell, Label]) -> dict[str, object]:
    """The keys of a file that states these rules outright."""
    fields: dict[str, object] = {
        "symbols": list(rules.symbols),
        "rules": {x: dict(row) for x, row in rules.counts.items()},
    }
    fields["board"] = notation.write_board(
        board, {cell: Label(symbol) for cell, symbol in rules.given.items()} | dict(labels)
    )
    if "." in rules.symbols:  # then it cannot stand for the cells that short rows leave out
        lines = str(fields["board"]).splitlines()
        lengths = (len(board.row(r).rstrip(bytes([OUTSIDE]))) for r in range(board.rows))
        fields["board"] = "".join(
            " ".join(line.split()[:length]) + "\n" for line, length in zip(lines, lengths, strict=True)
        )
    return fields | {"unlike": "".join(" ".join(row) + "\n" for row in rules.unlike), "expect": rules.expect}

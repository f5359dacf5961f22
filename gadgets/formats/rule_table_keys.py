"""The four ways to give a rule table: outright, or as a pattern, as Wang tiles or as a Turing machine."""

import re
from collections.abc import Collection

from gadgets import limits
from gadgets.errors import quote, unknown
from gadgets.formats.document import Node
from gadgets.formats.fields import Nodes, items
from gadgets.rules.reductions import (
    START,
    Construction,
    Machine,
    Move,
    WangTile,
    machine_tiles,
    pattern_counts,
    wang_rules,
)
from gadgets.rules.table import GAME, Rules

_MOVE = re.compile(r"(?P<state>\S+)\s+(?P<read>[01])\s*->\s*(?P<write>[01])\s+(?P<way>[LR])\s+(?P<next>\S+)")


def read_rules(nodes: Nodes) -> Construction:
    """The table that a file gives, in whichever way."""
    readers = {"rules": _outright, "pattern": _pattern, "tiles": _tiles, "machine": _machine}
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
    node = nodes["machine"]
    fields = node.fields("`machine`", ("start", "input", "moves"))
    tape = "".join(fields["input"].text("the input").split()) if "input" in fields else ""
    if "start" not in fields or tape.strip("01") or len(tape) > limits.SYMBOLS:
        raise node.error(f"a machine needs a `start` state, and its `input` is at most {limits.SYMBOLS:,} 0s and 1s")
    moves = {}
    for line in items(fields, "moves"):
        move = _MOVE.fullmatch(line.text("a move").strip())
        if not move:
            raise line.error("a move is `STATE SYMBOL -> SYMBOL L|R STATE`, as in `a 0 -> 1 R b`")
        if (move["state"], move["read"]) in moves:
            raise line.error(f"there is already a move for state {quote(move['state'])} on {move['read']}")
        moves[move["state"], move["read"]] = Move(move["write"], move["way"], move["next"])
    machine = Machine(fields["start"].text("a state").strip(), moves, tape)
    return Construction(wang_rules(machine_tiles(machine), START)._replace(may_repeat=False), machine=machine)

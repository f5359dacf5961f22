"""The syntax of `parts` and `joins`. docs/reference/composition.md is the reference."""

import re
from collections.abc import Callable, Mapping

from gadgets.errors import InputError, Place, listed, quote, unknown
from gadgets.formats.document import Node
from gadgets.formats.fields import items
from gadgets.game.grid import Grid, Symmetry
from gadgets.game.label import NAME
from gadgets.layout.figure import Figure
from gadgets.layout.laying import Step
from gadgets.layout.netlist import OPEN_LENGTH, Connection, Netlist, Terminal
from gadgets.layout.wires import Period, as_bend, shortest_period, turn_of
from gadgets.model.gadget import Gadget

Follow = Callable[[Node, str], Gadget]  # loads the file that a node names; the text says what it is, for messages
_TURNS = ("left", "right")
_BOOLEANS = {"true": True, "false": False, "yes": True, "no": False}


def read_netlist(nodes: Mapping[str, Node], ports: Mapping[str, str], wire: Gadget | None, follow: Follow) -> Netlist:
    """The parts of one file, and the joins between them."""
    if "board" in nodes:
        raise nodes["board"].error("a gadget has a `board` or `parts`, not both")
    parts = _read_parts(nodes["parts"], ports, follow)
    first = next(iter(parts))
    variant = parts[first].figure.gadget.board.variant

    def same_game(gadget: Gadget, what: str, place: Place) -> Gadget:
        if not gadget.board.variant.has_rules_of(variant):
            raise InputError(f"{what} is on {gadget.board.variant}, and part {first} on {variant}", place)
        return gadget

    for step in parts.values():
        same_game(step.figure.gadget, step.name, step.place)
    period = bend = None
    if wire:
        period = shortest_period(same_game(wire, "the wire", nodes["wire"].place))
    if "bend" in nodes:
        place = nodes["bend"].place
        bend = as_bend(same_game(follow(nodes["bend"], "the bend"), "the bend", place), place)
    reader = _JoinReader(parts, ports, period, bend)
    joins = [join for node in items(nodes, "joins") for join in reader.read(node)]
    reader.check_all_used(nodes)
    return Netlist(variant, parts, joins, ports, period.length if period else 0, nodes["parts"].place)


def _read_parts(node: Node, ports: Mapping[str, str], follow: Follow) -> dict[str, Step]:
    parts: dict[str, Step] = {}
    figures: dict[int, Figure] = {}  # many parts are one gadget
    for key, value in node.pairs("`parts`"):
        names = key.text("the name of a part")
        is_path = isinstance(value.value, str)
        fields = {"file": value} if is_path else value.fields("a part", ("file", "rotate", "mirror"))
        if "file" not in fields or not isinstance(fields["file"].value, str):
            raise value.error(f"part {names} needs a `file`")
        gadget = follow(fields["file"], f"part {names}")
        if id(gadget) not in figures:
            figures[id(gadget)] = Figure.of(gadget)
        symmetries = _allowed_symmetries(fields, gadget.board.grid)
        for name in re.split(r"\s*,\s*|\s+", names.strip()):
            if not re.fullmatch(NAME, name) or name.lower() in _TURNS:
                raise key.error(f"{quote(name)} cannot name a part: use letters, digits and `_`, not left or right")
            if name in parts or name in ports:
                raise key.error(f"{quote(name)} already names a {'part' if name in parts else 'port'}")
            parts[name] = Step(f"part {name}", key.place, figures[id(gadget)], symmetries)
    if not parts:
        raise node.error("`parts` is empty")
    return parts


def _allowed_symmetries(fields: Mapping[str, Node], grid: Grid) -> tuple[Symmetry, ...]:
    angles = list(map(str, grid.angles))
    turns = [angles.index(fields["rotate"].word("angle", angles))] if "rotate" in fields else range(grid.turns)
    mirrored = "mirror" in fields and _BOOLEANS[fields["mirror"].word("value", _BOOLEANS)]
    return tuple(Symmetry(turn, mirrored) for turn in turns)


class _JoinReader:
    """Reads joins one by one, and sees that they use every port exactly once."""

    def __init__(
        self, parts: Mapping[str, Step], ports: Mapping[str, str], wire: Period | None, bend: Figure | None
    ) -> None:
        self.parts, self.ports, self.wire, self.bend = parts, ports, wire, bend
        self.first = next(iter(parts))
        self.used: set[Terminal] = set()

    def read(self, node: Node) -> list[Connection]:
        """One line of `joins`. It is cut in two at the first part, since the layout grows both ways from there."""
        text = node.text("a join").replace("->", "  ").replace("→", " ")
        words = [(word[0], node.place_at(word.start())) for word in re.finditer(r"\S+", text)]
        if len(words) < 2:
            raise node.error("a join leads from one port to another, as in `a.y -> 6 -> b.x`")
        source, target = self._terminal(*words[0], "out"), self._terminal(*words[-1], "in")
        joins = []
        route: list[Step] = []
        for word, place in words[1:-1]:
            between = f"from {source} to {target}"
            if word.lower() in _TURNS:
                route.append(self._bend(word.lower(), place, between))
            elif re.fullmatch(r"\?|[-+]?\d[\d.]*", word):
                route.append(self._wire(word, place, between))
            elif "." in word or word in self.ports:
                raise InputError(f"{quote(word)} is a port, and a port can only begin or end a join", place)
            else:
                entrance, way_out = self._terminal(word, place, "in"), self._terminal(word, place, "out")
                if word == self.first:
                    joins.append(Connection(source, tuple(route), entrance, node.place))
                    source, route = way_out, []
                else:
                    route.append(self.parts[word])
        return [*joins, Connection(source, tuple(route), target, node.place)]

    def check_all_used(self, nodes: Mapping[str, Node]) -> None:
        """Raise if a port of a part, or of the whole, is in no join."""
        for part, step in self.parts.items():
            for port in step.figure.ports:
                if Terminal(part, port) not in self.used:
                    message = f"{part}.{port} is not joined: join it to another part, a terminator or a port"
                    raise InputError(message, step.place)
        for port in self.ports:
            if Terminal("", port) not in self.used:
                raise nodes["ports"].error(f"port {quote(port)} is declared but no join uses it")

    def _bend(self, way: str, place: Place, between: str) -> Step:
        if self.bend is None:
            raise InputError(f"the join {between} turns {way}, so the file must name a `bend`", place)
        grid = self.bend.lattice.grid
        drawn_way = "right" if 2 * turn_of(self.bend) <= grid.turns else "left"
        symmetries = tuple(Symmetry(turn, mirrored=way != drawn_way) for turn in range(grid.turns))
        return Step(f"the {way} bend {between}", place, self.bend, symmetries, carries=True)

    def _wire(self, length: str, place: Place, between: str) -> Step:
        if self.wire is None:
            raise InputError(f"the join {between} has a length, so the file must name a `wire`", place)
        if not re.fullmatch(r"\?|[0-9]{1,9}", length):
            message = f"{quote(length)} is not a length: write `?`, or a whole number of cells up to the limit"
            raise InputError(message, place)
        figure, period = self.wire
        repeat, rest = (OPEN_LENGTH, 0) if length == "?" else divmod(int(length), period)
        step = Step(f"the wire {between}", place, figure, figure.lattice.grid.symmetries(), repeat, carries=True)
        return step._replace(odd_length=int(length)) if rest else step

    def _terminal(self, word: str, place: Place, direction: str) -> Terminal:
        """The port that a word names where a join needs one of this direction."""
        if word in self.ports:  # an input of the whole feeds the parts, as the output of a part does
            terminal = Terminal("", word)
            fits = self.ports[word] != direction
        else:
            terminal = self._port_of_part(word, place, direction)
            fits = self.parts[terminal.part].figure.gadget.ports[terminal.port] == direction
        if not fits:
            raise InputError(
                f"a join cannot {'begin' if direction == 'out' else 'end'} at {terminal}: it leads from a part's "
                "output or the gadget's input, to a part's input or the gadget's output",
                place,
            )
        if terminal in self.used:
            raise InputError(f"{terminal} is joined twice: a signal that goes two ways needs a splitter", place)
        self.used.add(terminal)
        return terminal

    def _port_of_part(self, word: str, place: Place, direction: str) -> Terminal:
        part, dot, port = word.partition(".")
        if part not in self.parts:
            raise InputError(unknown("part or port", part, [*self.parts, *self.ports]), place)
        gadget = self.parts[part].figure.gadget
        if dot:
            if port not in gadget.ports:
                raise InputError(f"part {part}: {unknown('port', port, gadget.ports)}", place)
            return Terminal(part, port)
        choices = gadget.port_names(direction)
        if len(choices) != 1:
            advice = f"write one of {listed(f'{part}.{name}' for name in choices)}" if choices else "turn the join"
            raise InputError(f"part {part} has {len(choices)} `{direction}` ports: {advice}", place)
        return Terminal(part, choices[0])

"""The syntax of `parts` and `joins`. docs/composition.md is the reference."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from gadgets.compose.layout import Shape, Step, carrier, shortest_period
from gadgets.errors import InputError, Place, listed, quote, unknown
from gadgets.formats.document import Node
from gadgets.game.grid import Symmetry
from gadgets.game.label import NAME
from gadgets.model.gadget import Gadget

Follow = Callable[[Node, str], Gadget]
OPEN_LENGTH = -1  # the `repeat` of a wire written `?`
_TURNS = ("left", "right")


class Terminal(NamedTuple):
    """One end of a join: a port of a part, or with no `part`, a port of the whole."""

    part: str
    port: str

    def __str__(self) -> str:
        return f"{self.part}.{self.port}" if self.part else self.port


class Join(NamedTuple):
    source: Terminal
    route: tuple[Step, ...]
    target: Terminal
    place: Place


class Netlist:
    """The parts of one file and the joins between them. Every port is used exactly once."""

    def __init__(self, nodes: Mapping[str, Node], ports: Mapping[str, str], wire: Gadget | None, follow: Follow):
        self._nodes, self._ports, self._follow = nodes, ports, follow
        self._shapes: dict[int, Shape] = {}
        self._used: set[Terminal] = set()
        self.parts: dict[str, Step] = {}
        for names, value in nodes["parts"].pairs("`parts`"):
            self._read_parts(names, value)
        if not self.parts:
            raise nodes["parts"].error("`parts` is empty")
        self.first = next(iter(self.parts))
        self.grid = self.parts[self.first].shape.grid
        for step in self.parts.values():
            self._same_grid(step.shape.gadget, step.name, step.place)
        self.wire, self.period = None, 0
        if wire:
            self.wire, self.period = shortest_period(self._same_grid(wire, "the wire", nodes["wire"].place))
        self._bend = self._read_bend(nodes["bend"]) if "bend" in nodes else None
        self.joins = [join for node in (nodes["joins"].each() if "joins" in nodes else ()) for join in self._read(node)]
        self._check_all_used()

    def _same_grid(self, gadget: Gadget, what: str, place: Place) -> Gadget:
        if gadget.board.grid is not self.grid:
            raise InputError(f"{what} is on the {gadget.board.grid} grid, and part {self.first} on {self.grid}", place)
        return gadget

    def _read_parts(self, names: Node, value: Node) -> None:
        fields = (
            {"file": value} if isinstance(value.value, str) else value.fields("a part", ("file", "rotate", "mirror"))
        )
        what = f"part {names.text('the name of a part')}"
        if "file" not in fields:
            raise value.error(f"{what} needs a `file`")
        gadget = self._follow(fields["file"], what)
        if id(gadget) not in self._shapes:
            self._shapes[id(gadget)] = Shape(gadget)
        angles = [str(360 * turn // gadget.board.grid.turns) for turn in range(gadget.board.grid.turns)]
        turns = [angles.index(fields["rotate"].word("angle", angles))] if "rotate" in fields else range(len(angles))
        mirrored = "mirror" in fields and fields["mirror"].word("value", ("true", "false", "yes", "no")) in (
            "true",
            "yes",
        )
        for name in re.split(r"\s*,\s*|\s+", names.text("the name of a part").strip()):
            if not re.fullmatch(NAME, name) or name.lower() in _TURNS:
                raise names.error(f"{quote(name)} cannot name a part: use letters, digits and `_`, not left or right")
            if name in self.parts or name in self._ports:
                raise names.error(f"{quote(name)} already names a {'part' if name in self.parts else 'port'}")
            symmetries = [Symmetry(turn, mirrored) for turn in turns]
            self.parts[name] = Step(f"part {name}", names.place, self._shapes[id(gadget)], symmetries)

    def _read_bend(self, node: Node) -> Shape:
        return carrier(self._same_grid(self._follow(node, "the bend"), "the bend", node.place), node, straight=False)

    def _read(self, node: Node) -> list[Join]:
        text = node.text("a join").replace("->", "  ").replace("→", " ")
        words = [(word[0], node.place_at(word.start())) for word in re.finditer(r"\S+", text)]
        if len(words) < 2:
            raise node.error("a join leads from one port to another, as in `a.y -> 6 -> b.x`")
        source, target = self._terminal(*words[0], "out"), self._terminal(*words[-1], "in")
        joins, route = [], []
        for word, place in words[1:-1]:
            if word.lower() in _TURNS or re.fullmatch(r"\?|[-+]?\d[\d.]*", word):
                route.append(self._filler(word.lower(), place, f"from {source} to {target}"))
                continue
            if "." in word or word in self._ports:
                raise InputError(f"{quote(word)} is a port, and a port can only begin or end a join", place)
            entrance, exit = self._terminal(word, place, "in"), self._terminal(word, place, "out")
            if word == self.first:  # the layout grows from here, in both directions
                joins.append(Join(source, tuple(route), entrance, node.place))
                source, route = exit, []
            else:
                route.append(self.parts[word])
        return [*joins, Join(source, tuple(route), target, node.place)]

    def _filler(self, word: str, place: Place, where: str) -> Step:
        """A bend or a length of wire."""
        if word in _TURNS:
            if self._bend is None:
                raise InputError(f"the join {where} turns {word}, so the file must name a `bend`", place)
            mirrored = (2 * self._bend.turn <= self.grid.turns) != (word == "right")
            symmetries = [Symmetry(turn, mirrored) for turn in range(self.grid.turns)]
            return Step(f"the {word} bend {where}", place, self._bend, symmetries, carries=True)
        if self.wire is None:
            raise InputError(f"the join {where} has a length, so the file must name a `wire`", place)
        if not re.fullmatch(r"\?|[0-9]{1,9}", word):
            raise InputError(
                f"{quote(word)} is not a length: write `?`, or a whole number of cells up to the limit", place
            )
        if word != "?" and int(word) % self.period:
            raise InputError(f"the wire {where} is out of phase: its length {word} {self.off_period}", place)
        repeat = OPEN_LENGTH if word == "?" else int(word) // self.period
        return Step(f"the wire {where}", place, self.wire, self.grid.symmetries(), repeat, carries=True)

    @property
    def off_period(self) -> str:
        return f"is not a multiple of the wire's period, {self.period}; a phase changer makes up the difference"

    def _terminal(self, word: str, place: Place, direction: str) -> Terminal:
        part, dot, port = word.partition(".")
        if word in self._ports:  # an input of the whole feeds the parts, as the output of a part does
            terminal, fits = Terminal("", word), self._ports[word] != direction
        elif part not in self.parts:
            raise InputError(unknown("part or port", part, [*self.parts, *self._ports]), place)
        else:
            shape = self.parts[part].shape
            choices = shape.ports(direction)
            if not dot and len(choices) != 1:
                advice = f"write one of {listed(f'{part}.{name}' for name in choices)}" if choices else "turn the join"
                raise InputError(f"part {part} has {len(choices)} `{direction}` ports: {advice}", place)
            if dot and port not in shape.ends:
                raise InputError(f"part {part}: {unknown('port', port, shape.ends)}", place)
            terminal, fits = Terminal(part, port or choices[0]), not dot or port in choices
        if not fits:
            raise InputError(
                f"a join cannot {'begin' if direction == 'out' else 'end'} at {terminal}: it leads from a part's "
                "output or the gadget's input, to a part's input or the gadget's output",
                place,
            )
        if terminal in self._used:
            raise InputError(f"{terminal} is joined twice: a signal that goes two ways needs a splitter", place)
        self._used.add(terminal)
        return terminal

    def _check_all_used(self) -> None:
        for part, step in self.parts.items():
            for port in step.shape.ends:
                if Terminal(part, port) not in self._used:
                    message = f"{part}.{port} is not joined: join it to another part, a terminator or a port"
                    raise InputError(message, step.place)
        for port in self._ports:
            if Terminal("", port) not in self._used:
                raise self._nodes["ports"].error(f"port {quote(port)} is declared but no join uses it")

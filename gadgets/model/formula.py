"""The claim language: its parser, and its meaning in any Boolean algebra.

A formula is a list of gates, each over earlier ones, with equal subformulas shared. Nothing here recurses, so a
formula may be long in any direction.
"""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, Self, TypeVar

from gadgets import limits
from gadgets.errors import InputError, quote, unknown
from gadgets.formats.document import Node
from gadgets.game.label import NAME, PRIMES, plain

_SPELLINGS = {
    "not": "~ ! ¬ not",
    "and": "& ∧ and",
    "xor": "^ ⊕ xor",
    "or": "| ∨ or",
    "implies": "-> →",
    "equals": "= == <-> ↔",
    "differs": "!= ≠",
    "true": "true 1",
    "false": "false 0",
    "exactly": "exactly",
    "prime": " ".join(PRIMES),
    "(": "(",
    ")": ")",
    ",": ",",
}
_MEANING = {spelling: meaning for meaning, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_BINDING = {"not": 6, "and": 5, "xor": 4, "or": 3, "implies": 2, "equals": 1, "differs": 1}
_TOKEN = re.compile(rf"<->|->|==|!=|[0-9]+|[{PRIMES}]|{NAME}?(?=[ʹʼ])|{NAME}|\S")


class Boolean(Protocol):
    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __xor__(self, other: Self, /) -> Self: ...


B = TypeVar("B", bound=Boolean)


class Gate(NamedTuple):
    operator: str  # "name", or a key of _SPELLINGS
    inputs: tuple[int, ...] = ()
    name: str = ""
    count_of: int = 0  # for "exactly"


@dataclass(frozen=True)
class Formula:
    text: str
    gates: tuple[Gate, ...]
    output: int

    def __str__(self) -> str:
        return self.text

    def evaluate(self, values: Mapping[str, B], true: B, spend: Callable[[int], None] = lambda steps: None) -> B:
        """The formula's value: one bit, a whole truth table in an integer, or a BDD, as the values are.

        `spend` is told of the work as it goes, and may raise to end it.
        """
        last_use = {used: at for at, gate in enumerate(self.gates) for used in gate.inputs}
        done: dict[int, B] = {}
        for at, gate in enumerate(self.gates):
            inputs = [done[used] for used in gate.inputs]
            done[at] = values[gate.name] if gate.operator == "name" else _apply(gate, inputs, true, spend)
            for used in gate.inputs:  # values can be large, so each goes when it is spent
                if last_use[used] == at and used != self.output:
                    done.pop(used, None)
        return done[self.output]


def _apply(gate: Gate, inputs: list[B], true: B, spend: Callable[[int], None]) -> B:
    spend(2)
    match gate.operator:
        case "true":
            return true
        case "false":
            return true ^ true
        case "not":
            return true ^ inputs[0]
        case "and":
            return inputs[0] & inputs[1]
        case "or":
            return inputs[0] | inputs[1]
        case "xor" | "differs":
            return inputs[0] ^ inputs[1]
        case "equals":
            return true ^ inputs[0] ^ inputs[1]
        case "implies":
            return (true ^ inputs[0]) | inputs[1]
    if gate.count_of > len(inputs):
        return true ^ true
    so_far = [true] + [true ^ true] * gate.count_of  # so_far[k]: exactly k of the inputs read are true
    for value in inputs:
        spend(len(so_far))
        fewer = [true ^ true, *so_far]
        so_far = [same & (true ^ value) | fewer[k] & value for k, same in enumerate(so_far)]
    return so_far[-1]


def is_keyword(name: str) -> bool:
    return name.lower() in _MEANING


def read_formula(nodes: Sequence[Node], names: Collection[str] | None) -> Formula:
    """The formula that says all of these hold. Unless `names` is None, it may use no others."""
    gates: dict[Gate, int] = {}
    outputs = [_Parser(node, names, gates).parse() for node in nodes]
    output = outputs[0]
    for other in outputs[1:]:
        output = gates.setdefault(Gate("and", (output, other)), len(gates))
    texts = [" ".join(node.text("a formula").split()) for node in nodes]
    return Formula(texts[0] if len(texts) == 1 else " & ".join(f"({text})" for text in texts), tuple(gates), output)


def parse_formula(text: str, names: Collection[str] | None = None) -> Formula:
    return read_formula([Node(text, "formula", text, 1, 1)], names)


class _Bracket(NamedTuple):
    offset: int
    operands: int  # how many were waiting when it opened
    operators: int
    count_of: int | None  # k, for `exactly(k, ...)`


class _Parser:
    """Operator precedence with explicit stacks."""

    def __init__(self, node: Node, names: Collection[str] | None, gates: dict[Gate, int]) -> None:
        self.node, self.names, self.gates = node, names, gates
        self.text = node.text("a formula")
        self.matches = _TOKEN.finditer(self.text)
        self.token, self.meaning, self.offset, self.read = "", "", 0, 0
        self.operands: list[int] = []
        self.operators: list[str] = []
        self.brackets: list[_Bracket] = []

    def parse(self) -> int:
        while True:
            self.operand()
            while self.advance() in ("prime", ")"):
                self.close() if self.meaning == ")" else self.emit("not", 1)
            if self.meaning == "end":
                break
            self.operator()
        if self.brackets:
            self.offset = self.brackets[-1].offset
            split = "; inside `[...]`, YAML splits a formula at its commas unless it is in quotes"
            raise self.error("this bracket is never closed" + split * ("exactly" in self.text.lower()))
        self.reduce(0)
        return self.operands[0]

    def advance(self) -> str:
        match = next(self.matches, None)
        self.token, self.offset = (match[0], match.start()) if match else ("", len(self.text.rstrip()))
        self.meaning = _MEANING.get(self.token.lower(), "name") if match else "end"
        self.read += 1
        if self.read > limits.FORMULA_TOKENS:
            raise self.error(f"the formula is longer than the limit of {limits.FORMULA_TOKENS:,} tokens")
        return self.meaning

    def operand(self) -> None:
        while self.advance() in ("not", "(", "exactly"):
            self.operators.append("not") if self.meaning == "not" else self.open()
        if self.meaning in ("true", "false"):
            self.emit(self.meaning, 0)
        elif self.meaning != "name" or not self.token[0].isalpha():
            raise self.expected("a name, `true`, `false` or a bracket")
        elif self.names is not None and plain(self.token) not in self.names:
            raise self.error(unknown("name", self.token, self.names) + " (a claim speaks of ports only)")
        else:
            self.emit("name", 0, name=plain(self.token))

    def operator(self) -> None:
        if self.meaning == "," and self.brackets and self.brackets[-1].count_of is not None:
            self.reduce(0)
            return
        if self.meaning not in _BINDING or self.meaning == "not":
            raise self.expected("an operator")
        binding = _BINDING[self.meaning]
        self.reduce(binding + (binding <= _BINDING["implies"]))  # `->` groups to the right, and `=` not at all
        if binding == _BINDING["equals"] and self.pending():
            raise self.error(
                "a chain such as `a = b = c` reads as all equal but would mean parity: "
                "write `(a = b) & (b = c)`, or add brackets"
            )
        self.operators.append(self.meaning)

    def open(self) -> None:
        offset, count = self.offset, None
        if self.meaning == "exactly":
            if self.advance() != "(":
                raise self.expected("`(` after `exactly`")
            self.advance()
            if not re.fullmatch("[0-9]{1,9}", self.token):
                raise self.expected("a number as the first argument of `exactly`")
            count = int(self.token)
            if self.advance() != ",":
                raise self.error(
                    "expected a comma, as in `exactly(1, a, b)`; inside `[...]`, put the formula in quotes"
                )
        if len(self.brackets) >= limits.BRACKET_DEPTH:
            raise self.error(f"brackets are nested deeper than the limit of {limits.BRACKET_DEPTH}")
        self.brackets.append(_Bracket(offset, len(self.operands), len(self.operators), count))

    def close(self) -> None:
        if not self.brackets:
            raise self.error("this bracket closes nothing")
        self.reduce(0)
        bracket = self.brackets.pop()
        if bracket.count_of is not None:
            self.emit("exactly", len(self.operands) - bracket.operands, count=bracket.count_of)

    def pending(self) -> bool:
        return len(self.operators) > (self.brackets[-1].operators if self.brackets else 0)

    def reduce(self, binding: int) -> None:
        while self.pending() and _BINDING[self.operators[-1]] >= binding:
            operator = self.operators.pop()
            self.emit(operator, 1 if operator == "not" else 2)

    def emit(self, operator: str, arity: int, name: str = "", count: int = 0) -> None:
        start = len(self.operands) - arity
        gate = Gate(operator, tuple(self.operands[start:]), name, count)
        self.operands[start:] = [self.gates.setdefault(gate, len(self.gates))]

    def expected(self, what: str) -> InputError:
        return self.error(
            f"expected {what}, but " + (f"found {quote(self.token)}" if self.token else "the formula ends")
        )

    def error(self, message: str) -> InputError:
        return InputError(message, self.node.place_at(self.offset))

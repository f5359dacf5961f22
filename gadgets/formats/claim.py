"""The claim language: from text to a `Formula`. docs/reference/notation.md is the reference."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from gadgets import limits
from gadgets.errors import InputError, quote, unknown
from gadgets.formats.document import Node
from gadgets.game.label import NAME_IN_TEXT, PRIMES, plain
from gadgets.model.formula import Formula, Subformula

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
_PRECEDENCE = {"not": 6, "and": 5, "xor": 4, "or": 3, "implies": 2, "equals": 1, "differs": 1}
_GROUP_LEFT = ("and", "xor", "or")
_ARITHMETIC = frozenset("+*<>≤≥")
_TOKEN = re.compile(rf"<->|->|==|!=|[0-9]+|[{PRIMES}]|{NAME_IN_TEXT}|\S")


def is_keyword(name: str) -> bool:
    """Whether a name is a word of the language, so that it cannot name a port."""
    return name.lower() in _MEANING


def read_formula(
    nodes: Sequence[Node], names: Collection[str] | None, why: str = "a claim speaks of ports only"
) -> Formula:
    """The formula that says all of these hold. Unless `names` is None, it may use no other names, for this reason."""
    gates: dict[Subformula, int] = {}
    output, *others = [_Parser(node, names, why, gates).parse() for node in nodes]
    for other in others:
        output = gates.setdefault(Subformula("and", (output, other)), len(gates))
    texts = [" ".join(node.text("a formula").split()) for node in nodes]
    text = texts[0] if len(texts) == 1 else " & ".join(f"({one})" for one in texts)
    return Formula(text, tuple(gates), output)


def parse_formula(text: str) -> Formula:
    """A formula that comes from no file."""
    return read_formula([Node(text, "formula", text, 1, 1)], None)


class _Bracket(NamedTuple):
    offset: int
    operands: int  # how many were waiting when it opened
    operators: int
    count_of: int | None  # k, for `exactly(k, ...)`


class _Parser:
    """The shunting-yard algorithm. Its stacks are explicit, so that deep brackets cannot overflow Python's."""

    def __init__(self, node: Node, names: Collection[str] | None, why: str, gates: dict[Subformula, int]) -> None:
        self.node, self.names, self.why, self.gates = node, names, why, gates
        self.text = node.text("a formula")
        self.matches = _TOKEN.finditer(self.text)
        self.token = ""
        self.meaning = ""
        self.offset = 0
        self.tokens_read = 0
        self.operands: list[int] = []
        self.operators: list[str] = []
        self.brackets: list[_Bracket] = []

    def parse(self) -> int:
        """Add the formula's gates, and return the position of its output."""
        while True:
            self._operand()
            while self._advance() in ("prime", ")"):
                if self.meaning == ")":
                    self._close()
                else:
                    self._emit("not", 1)
            if self.meaning == "end":
                break
            self._operator()
        if self.brackets:
            self.offset = self.brackets[-1].offset
            message = "this bracket is never closed"
            if "exactly" in self.text.lower():
                message += "; inside `[...]`, YAML splits a formula at its commas unless it is in quotes"
            raise self._error(message)
        self._reduce(0)
        return self.operands[0]

    def _advance(self) -> str:
        if match := next(self.matches, None):
            self.token, self.offset = match[0], match.start()
            self.meaning = _MEANING.get(self.token.lower(), "name")
        else:
            self.token, self.offset = "", len(self.text.rstrip())
            self.meaning = "end"
        self.tokens_read += 1
        if self.tokens_read > limits.FORMULA_TOKENS:
            raise self._error(f"the formula is longer than the limit of {limits.FORMULA_TOKENS:,} tokens")
        return self.meaning

    def _operand(self) -> None:
        while self._advance() in ("not", "(", "exactly"):
            if self.meaning == "not":
                self.operators.append("not")
            else:
                self._open()
        if self.meaning in ("true", "false"):
            self._emit(self.meaning, 0)
        elif self.meaning != "name" or not self.token[0].isalpha():
            raise self._expected("a name, `true`, `false` or a bracket")
        elif self.names is not None and plain(self.token) not in self.names:
            raise self._error(f"{unknown('name', self.token, self.names)} ({self.why})")
        else:
            self._emit("name", 0, name=plain(self.token))

    def _operator(self) -> None:
        if self.meaning == "," and self.brackets and self.brackets[-1].count_of is not None:
            self._reduce(0)
            return
        if self.token in _ARITHMETIC:
            raise self._error(
                f"expected an operator, but found {quote(self.token)}: a formula has no arithmetic. Write `|` for or, "
                "`&` for and, and count with `exactly`, as in `exactly(0, a, b) | exactly(1, a, b)`"
            )
        if self.meaning not in _PRECEDENCE or self.meaning == "not":
            raise self._expected("an operator")
        precedence = _PRECEDENCE[self.meaning]
        self._reduce(precedence if self.meaning in _GROUP_LEFT else precedence + 1)
        if self.meaning in ("equals", "differs") and self._pending():
            raise self._error(
                "a chain such as `a = b = c` reads as all equal but would mean parity: "
                "write `(a = b) & (b = c)`, or add brackets"
            )
        self.operators.append(self.meaning)

    def _open(self) -> None:
        offset = self.offset
        count = self._count() if self.meaning == "exactly" else None
        if len(self.brackets) >= limits.BRACKET_DEPTH:
            raise self._error(f"brackets are nested deeper than the limit of {limits.BRACKET_DEPTH}")
        self.brackets.append(_Bracket(offset, len(self.operands), len(self.operators), count))

    def _count(self) -> int:
        """Read the `(k,` that follows `exactly`."""
        if self._advance() != "(":
            raise self._expected("`(` after `exactly`")
        self._advance()
        if not re.fullmatch("[0-9]{1,9}", self.token):
            raise self._expected("a number as the first argument of `exactly`")
        count = int(self.token)
        if self._advance() != ",":
            raise self._error("expected a comma, as in `exactly(1, a, b)`; inside `[...]`, put the formula in quotes")
        return count

    def _close(self) -> None:
        if not self.brackets:
            raise self._error("this bracket closes nothing")
        self._reduce(0)
        bracket = self.brackets.pop()
        if bracket.count_of is not None:
            self._emit("exactly", len(self.operands) - bracket.operands, count=bracket.count_of)

    def _pending(self) -> bool:
        """Whether an operator waits inside the innermost bracket."""
        return len(self.operators) > (self.brackets[-1].operators if self.brackets else 0)

    def _reduce(self, least_precedence: int) -> None:
        while self._pending() and _PRECEDENCE[self.operators[-1]] >= least_precedence:
            operator = self.operators.pop()
            self._emit(operator, 1 if operator == "not" else 2)

    def _emit(self, operator: str, arity: int, name: str = "", count: int = 0) -> None:
        start = len(self.operands) - arity
        gate = Subformula(operator, tuple(self.operands[start:]), name, count)
        self.operands[start:] = [self.gates.setdefault(gate, len(self.gates))]

    def _expected(self, what: str) -> InputError:
        found = f"found {quote(self.token)}" if self.token else "the formula ends"
        return self._error(f"expected {what}, but {found}")

    def _error(self, message: str) -> InputError:
        return InputError(message, self.node.place_at(self.offset))

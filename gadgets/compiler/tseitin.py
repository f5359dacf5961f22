"""Any formula as clauses of about its own size. Helpers are defined in both directions, so no model is added."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from gadgets import limits
from gadgets.errors import InputError
from gadgets.model.cnf import Clause, Cnf
from gadgets.model.formula import Formula

_WIDE = 8  # all the inputs of a gate need a column at once
_TRUE = 1  # node 1; a negative number is a node's negation


class _Gate(NamedTuple):
    xor: bool  # or else AND
    a: int
    b: int


class _Graph:
    """AND and XOR gates, with constants folded and equal gates shared."""

    def __init__(self, inputs: int) -> None:
        self.inputs = inputs
        self.nodes: dict[_Gate, int] = {}

    def gate(self, xor: bool, a: int, b: int) -> int:
        a, b = sorted((a, b), key=abs)
        if xor and (abs(a) in (_TRUE, abs(b))):
            return (-b if a > 0 else b) if abs(a) == _TRUE else (-_TRUE if a == b else _TRUE)
        if not xor and (abs(a) in (_TRUE, abs(b))):
            return b if a in (_TRUE, b) else -_TRUE
        if len(self.nodes) >= limits.CLAUSES:
            raise InputError(f"the formula has more than the limit of {limits.CLAUSES:,} gates")
        key = _Gate(xor, abs(a), abs(b)) if xor else _Gate(xor, a, b)
        return self.nodes.setdefault(key, len(self.nodes) + self.inputs + 2) * (-1 if xor and a * b < 0 else 1)


class _Value(NamedTuple):
    graph: _Graph
    node: int

    def __and__(self, other: "_Value") -> "_Value":
        return _Value(self.graph, self.graph.gate(False, self.node, other.node))

    def __or__(self, other: "_Value") -> "_Value":
        return _Value(self.graph, -self.graph.gate(False, -self.node, -other.node))

    def __xor__(self, other: "_Value") -> "_Value":
        return _Value(self.graph, self.graph.gate(True, self.node, other.node))


def clauses_of(formula: Formula) -> Cnf:
    names = [gate.name for gate in formula.gates if gate.operator == "name"]
    graph = _Graph(len(names))
    root = formula.evaluate(
        {name: _Value(graph, node) for node, name in enumerate(names, 2)}, _Value(graph, _TRUE)
    ).node
    writer = _Writer(graph)
    for conjunct in writer.conjuncts(root, shared=True):
        writer.require(conjunct)
    return Cnf(names, writer.variables, writer.clauses)


class _Writer:
    """Writes each gate's clauses just before they are needed, which keeps wires short."""

    def __init__(self, graph: _Graph) -> None:
        self.gates = {node: gate for gate, node in graph.nodes.items()}
        self.uses = Counter(abs(node) for gate in graph.nodes for node in gate[1:])
        self.literal = {node + 1: node for node in range(1, graph.inputs + 1)}
        self.variables = graph.inputs
        self.clauses: list[Clause] = []

    def conjuncts(self, node: int, shared: bool = False) -> Iterator[int]:
        """The leaves of a tree of ANDs. Unless `shared`, it stops at a gate that is used twice, and when it is wide."""
        stack, seen = [node], set()
        while stack:
            if (top := stack.pop()) in seen:
                continue
            seen.add(top)
            opens = shared or top == node or (self.uses[top] < 2 and len(seen) < _WIDE)
            if (gate := self.gates.get(top)) and not gate.xor and opens:
                stack += [gate.b, gate.a]
            else:
                yield top

    def require(self, node: int) -> None:
        gate = self.gates.get(abs(node))
        if abs(node) == _TRUE:
            self.clauses += [()] * (node < 0)
        elif gate and gate.xor and gate.b not in self.literal:  # as in `y = a & b`: y itself can name the gate
            self.define(gate.b, self.named(gate.a) * (-1 if node > 0 else 1))
        elif gate and gate.xor:
            a, b = self.named(gate.a), self.named(gate.b) * (1 if node > 0 else -1)
            self.clauses += [(a, b), (-a, -b)]
        else:
            self.clauses.append(tuple(-self.named(leaf) for leaf in self.conjuncts(-node)))

    def named(self, node: int) -> int:
        if abs(node) not in self.literal:
            self.define(abs(node), None)
        return self.literal[abs(node)] * (1 if node > 0 else -1)

    def define(self, root: int, name: int | None) -> None:
        stack = [root]
        while stack:
            if (node := stack[-1]) in self.literal:
                stack.pop()
                continue
            gate = self.gates[node]
            inputs = [gate.a, gate.b] if gate.xor else list(self.conjuncts(node))
            if missing := [abs(leaf) for leaf in inputs if abs(leaf) not in self.literal]:
                stack += reversed(missing)
                continue
            self.variables += not (node == root and name)
            out = self.literal[node] = name if node == root and name else self.variables
            ins = list(map(self.named, inputs))
            if gate.xor:
                self.clauses += [(p * ins[0], q * ins[1], -p * q * out) for p, q in product((1, -1), repeat=2)]
            else:
                self.clauses += [*((-out, literal) for literal in ins), (out, *(-literal for literal in ins))]

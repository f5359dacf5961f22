"""The Tseitin transformation: any formula as clauses of about its own size.

A gate gets an auxiliary variable, which is defined in both directions so that no model is added.

A formula as a circuit of AND and XOR gates, with constants folded and equal gates shared.

A node is a number. Node 1 is true, the inputs come next, and then the gates. A negative number is a node's negation.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gadgets import limits
from gadgets.errors import InputError
from gadgets.model.formula import Clause, Cnf, Formula

TRUE, FALSE = 1, -1


class Gate(NamedTuple):
    """An operator and the two nodes that it joins."""

    operator: str  # "and" or "xor"
    a: int
    b: int


class Circuit:
    """The circuit of a formula, whose value is that of the node `output`."""

    def __init__(self, formula: Formula) -> None:
        names = [gate.name for gate in formula.gates if gate.operator == "name"]
        self.inputs = {name: node for node, name in enumerate(names, TRUE + 1)}
        self.nodes: dict[Gate, int] = {}
        signals = {name: _Signal(self, node) for name, node in self.inputs.items()}
        self.output = formula.evaluate(signals, _Signal(self, TRUE)).node

    def conjunction(self, a: int, b: int) -> int:
        """The node for a AND b."""
        a, b = sorted((a, b), key=abs)
        if a in (TRUE, b):
            return b
        if a in (FALSE, -b):
            return FALSE
        return self._node(Gate("and", a, b))

    def exclusive_or(self, a: int, b: int) -> int:
        """The node for a XOR b."""
        a, b = sorted((a, b), key=abs)
        if a == TRUE:
            return -b
        if a == FALSE:
            return b
        if a == b:
            return FALSE
        if a == -b:
            return TRUE
        node = self._node(Gate("xor", abs(a), abs(b)))
        return node if (a > 0) == (b > 0) else -node

    def _node(self, gate: Gate) -> int:
        if len(self.nodes) >= limits.CLAUSES:
            raise InputError(f"the formula has more than the limit of {limits.CLAUSES:,} gates")
        next_node = TRUE + len(self.inputs) + len(self.nodes) + 1
        return self.nodes.setdefault(gate, next_node)


class _Signal(NamedTuple):
    """A node with Python's operators, so that evaluating a formula builds its circuit."""

    circuit: Circuit
    node: int

    def __and__(self, other: "_Signal") -> "_Signal":
        return _Signal(self.circuit, self.circuit.conjunction(self.node, other.node))

    def __or__(self, other: "_Signal") -> "_Signal":
        return _Signal(self.circuit, -self.circuit.conjunction(-self.node, -other.node))

    def __xor__(self, other: "_Signal") -> "_Signal":
        return _Signal(self.circuit, self.circuit.exclusive_or(self.node, other.node))


_WIDE = 8  # ANDs are merged only up to about this many nodes, because all the inputs need a column at once


def clauses_of(formula: Formula) -> Cnf:
    """Clauses with exactly one model for each model of the formula."""
    circuit = Circuit(formula)
    writer = _Writer(circuit)
    for conjunct in writer.conjuncts(circuit.output, split_all=True):
        writer.require(conjunct)
    return Cnf(list(circuit.inputs), writer.variables, writer.clauses)


class _Writer:
    """Writes each gate's clauses just before they are needed, which keeps wires short."""

    def __init__(self, circuit: Circuit) -> None:
        self.gates = {node: gate for gate, node in circuit.nodes.items()}
        self.fan_out = Counter(abs(node) for gate in circuit.nodes for node in (gate.a, gate.b))
        self.literals = {node: variable for variable, node in enumerate(circuit.inputs.values(), 1)}
        self.variables = len(circuit.inputs)
        self.clauses: list[Clause] = []

    def conjuncts(self, root: int, split_all: bool = False) -> Iterator[int]:
        """The leaves of a tree of ANDs. Unless `split_all`, it stops at a shared gate, and when it grows wide."""
        stack = [root]
        seen = set()
        while stack:
            node = stack.pop()
            if node in seen:
                continue
            seen.add(node)
            gate = self.gates.get(node)
            may_split = split_all or node == root or (self.fan_out[node] < 2 and len(seen) < _WIDE)
            if gate and gate.operator == "and" and may_split:
                stack += [gate.b, gate.a]
            else:
                yield node

    def require(self, node: int) -> None:
        """Add clauses that hold exactly when the node is true."""
        if node == TRUE:
            return
        gate = self.gates.get(abs(node))
        if node == FALSE:
            self.clauses.append(())
        elif gate and gate.operator == "xor":
            self._require_xor(gate, value=node > 0)
        else:
            self.clauses.append(tuple(-self._literal(leaf) for leaf in self.conjuncts(-node)))

    def _require_xor(self, gate: Gate, value: bool) -> None:
        a = self._literal(gate.a)
        if gate.b not in self.literals:  # as in `y = p & q`, where y itself can stand for the gate
            self._define(gate.b, -a if value else a)
            return
        b = self._literal(gate.b if value else -gate.b)
        self.clauses += [(a, b), (-a, -b)]

    def _literal(self, node: int) -> int:
        """The literal that equals a node. The node is defined first if it has none."""
        if abs(node) not in self.literals:
            self._define(abs(node))
        return self.literals[node] if node > 0 else -self.literals[-node]

    def _define(self, root: int, literal: int | None = None) -> None:
        """Write the clauses of a gate, after those of the gates below it. It gets this literal, or a new variable."""
        stack = [root]  # and not recursion, since a circuit can be deep
        while stack:
            node = stack[-1]
            if node in self.literals:
                stack.pop()
                continue
            gate = self.gates[node]
            inputs = [gate.a, gate.b] if gate.operator == "xor" else list(self.conjuncts(node))
            missing = [abs(leaf) for leaf in inputs if abs(leaf) not in self.literals]
            if missing:
                stack += reversed(missing)
                continue
            if node == root and literal is not None:
                self.literals[node] = literal
            else:
                self.variables += 1
                self.literals[node] = self.variables
            self.clauses += _gate_clauses(gate.operator, list(map(self._literal, inputs)), self.literals[node])


def _gate_clauses(operator: str, inputs: list[int], output: int) -> list[Clause]:
    """Clauses that say that the output is the XOR of two inputs, or the AND of any number."""
    if operator == "xor":
        a, b = inputs
        return [(a, b, -output), (a, -b, output), (-a, b, output), (-a, -b, -output)]
    clauses: list[Clause] = [(-output, literal) for literal in inputs]
    clauses.append((output, *(-literal for literal in inputs)))
    return clauses

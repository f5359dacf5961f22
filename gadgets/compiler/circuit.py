"""A formula as a circuit of AND and XOR gates, with constants folded and equal gates shared.

A node is a number. Node 1 is true, the inputs come next, and then the gates. A negative number is a node's negation.
"""

from typing import NamedTuple

from gadgets import limits
from gadgets.errors import InputError
from gadgets.model.formula import Formula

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

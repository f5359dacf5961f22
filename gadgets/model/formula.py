"""A Boolean formula, and its meaning in any Boolean algebra.

A formula is a list of gates, each over earlier ones, with equal subformulas shared. Nothing here recurses, so a
formula may be long in any direction.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol, Self, TypeVar


class Boolean(Protocol):
    """Values that a formula can be evaluated on."""

    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __xor__(self, other: Self, /) -> Self: ...


B = TypeVar("B", bound=Boolean)
Spend = Callable[[int], None]  # is told of the work as it goes, and may raise to end it


class Gate(NamedTuple):
    """One operation of a formula. Its inputs are the positions of earlier gates."""

    operator: str  # name, true, false, not, and, or, xor, implies, equals, differs or exactly
    inputs: tuple[int, ...] = ()
    name: str = ""  # for `name`
    count_of: int = 0  # for `exactly`


class Formula(NamedTuple):
    """A formula as it was written, and as gates."""

    text: str
    gates: tuple[Gate, ...]
    output: int

    def __str__(self) -> str:
        return self.text

    def evaluate(self, values: Mapping[str, B], true: B, spend: Spend = lambda steps: None) -> B:
        """The formula's value: one bit, a whole truth table in an integer, or a BDD, as the values are."""
        last_use = {used: at for at, gate in enumerate(self.gates) for used in gate.inputs}
        done: dict[int, B] = {}
        for at, gate in enumerate(self.gates):
            if gate.operator == "name":
                done[at] = values[gate.name]
                continue
            done[at] = _apply(gate, [done[used] for used in gate.inputs], true, spend)
            for used in gate.inputs:  # values can be large, so each goes after its last use
                if last_use[used] == at and used != self.output:
                    done.pop(used, None)
        return done[self.output]


def _apply(gate: Gate, inputs: list[B], true: B, spend: Spend) -> B:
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
    return _exactly(gate.count_of, inputs, true, spend)


def _exactly(count: int, inputs: list[B], true: B, spend: Spend) -> B:
    false = true ^ true
    if count > len(inputs):
        return false
    so_far = [true] + [false] * count  # so_far[k]: exactly k of the inputs read are true
    for value in inputs:
        spend(len(so_far))
        one_fewer = [false, *so_far]
        so_far = [(same & (true ^ value)) | (one_fewer[k] & value) for k, same in enumerate(so_far)]
    return so_far[count]

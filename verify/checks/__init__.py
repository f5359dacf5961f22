"""The checks. Each takes a Subject and yields its faults; a check that yields none has proved its statement."""

from collections.abc import Callable, Iterator

from gadgets.model.gadget import Gadget
from verify.checks import behaviour, properties, reveals
from verify.checks.subject import Fault, Subject

CHECKS: dict[str, Callable[[Subject], Iterator[Fault]]] = {
    "consistent": behaviour.consistent,
    "claim": behaviour.claim,
    "labels": behaviour.labels,
    "table": behaviour.table,
    "reveals": reveals.reveals,
    "sealed": properties.sealed,
    "parsimonious": properties.parsimonious,
    "balanced": properties.balanced,
    "deducible": properties.deducible,
    "silent": properties.silent,
    "zero-closed": properties.zero_closed,
    "wire": behaviour.wire,
}
_ALWAYS = ("consistent", "claim", "labels", "table", "reveals", "sealed", "wire")


def required(gadget: Gadget) -> list[str]:
    """The checks that decide a gadget's status. A known failure is among them, since it must go on failing."""
    always = ("consistent", "claim", "labels") if gadget.rules else _ALWAYS
    return [name for name in CHECKS if name in always or name in gadget.require or name in gadget.known_failures]


def passes(subject: Subject) -> bool:
    known = subject.gadget.known_failures
    return all(any(CHECKS[name](subject)) == (name in known) for name in required(subject.gadget))

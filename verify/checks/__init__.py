"""The checks, one to a file. To add one, add a file here that defines `CHECK`."""

import os
from collections.abc import Sequence
from importlib import import_module

from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget
from verify.answers.results import Finding
from verify.checks.check import Check
from verify.checks.subject import Subject

_NO_CHECKS = ("__init__", "check", "loading", "rule_subject", "subject")
# Checks are run, and their findings and properties shown, in this order. Any other follows, in the order of its name.
_FIRST = (
    *("consistent", "claim", "labels", "clues", "table", "reveals"),
    *("sealed", "parsimonious", "balanced", "deducible", "silent", "zero_closed", "wire"),
)


def _modules() -> list[str]:
    """Those in this folder that define a CHECK. `pkgutil` would list them too, but is slow to import."""
    stems = {file.removesuffix(".py") for file in os.listdir(__path__[0]) if file.endswith(".py")}
    return [*_FIRST, *sorted(filter(str.isidentifier, stems.difference(_FIRST, _NO_CHECKS)))]


_RECORDS: list[Check] = [import_module(f"{__name__}.{module}").CHECK for module in _modules()]
CHECKS = {check.name: check for check in _RECORDS}
PROPERTIES = tuple(check.name for check in _RECORDS if check.is_property)


def properties_of(gadget: Gadget) -> list[Check]:
    """The properties that are reported for this kind of gadget."""
    return [check for check in CHECKS.values() if check.is_property and check.applies_to(gadget)]


def required(gadget: Gadget) -> list[Check]:
    """The checks that decide a gadget's status. A known failure is among them, since it must go on failing."""
    return [
        check
        for check in CHECKS.values()
        if check.applies_to(gadget)
        and (check.always_required or check.name in gadget.require or check.name in gadget.known_failures)
    ]


def demanded(gadget: Gadget) -> list[str]:
    """The names of the required checks that must hold, and that have something to check in this gadget."""
    says = {
        "labels": len(gadget.labels) > len(gadget.cell_of),
        "clues": gadget.board.variant.clues is not None,
        "table": gadget.table is not None,
        "reveals": bool(gadget.reveals),
        "wire": gadget.wire is not None or gadget.bend is not None,
    }
    names = [check.name for check in required(gadget) if check.name not in gadget.known_failures]
    return [name for name in names if says.get(name, True)]


def safe_stars(finding: Finding) -> Sequence[Cell]:
    """The known mines that are safe in a finding's counterexample. A picture of it must not show them as mines."""
    return [] if finding.check not in CHECKS or CHECKS[finding.check].shows_flags else finding.cells


def passes(subject: Subject) -> bool:
    """Whether each required check holds, or else fails as the file says that it does."""
    known = subject.gadget.known_failures
    return all(check.holds(subject) != (check.name in known) for check in required(subject.gadget))

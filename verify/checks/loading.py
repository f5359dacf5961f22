"""Reading gadget files, which may name any of the checks, and getting them ready to be examined."""

import os
from collections.abc import Collection
from typing import TYPE_CHECKING, Protocol

from gadgets.errors import InputError, unknown
from gadgets.files import StrPath, read_text
from gadgets.formats.gadget_file import read_gadget, read_spec
from gadgets.model.gadget import Flat, Gadget
from gadgets.model.spec import Spec
from verify.checks import CHECKS
from verify.checks.subject import Subject
from verify.runtime.deadline import Deadline

if TYPE_CHECKING:
    from gadgets.layout.laying import CountCells
    from gadgets.layout.netlist import Netlist


def load(path: StrPath) -> Gadget:
    """Read a gadget file, flattening its parts if it has any. Raises `InputError` if it cannot be used."""
    return loads(read_text(os.fspath(path)), file=os.fspath(path))


def loads(text: str, *, file: str = "gadget.yaml") -> Gadget:
    """Read the text of a gadget file. Messages name `file`, and the paths of parts start beside it."""
    return read_gadget(text, file, list(CHECKS.values()), _lay_out)


def load_spec(path: StrPath) -> Spec:
    """Read a spec for `design`: a gadget file with `_` cells, or with a `frame`."""
    return loads_spec(read_text(os.fspath(path)), file=os.fspath(path))


def loads_spec(text: str, *, file: str = "gadget.yaml") -> Spec:
    """Read the text of a spec for `design`. Messages name `file`, and the path of its wire starts beside it."""
    return read_spec(text, file, list(CHECKS.values()), _lay_out)


def _lay_out(netlist: "Netlist", count_cells: "CountCells") -> Flat:
    if netlist.routing:
        from gadgets.layout.routed import routed  # noqa: PLC0415 (slow to import)

        return routed(netlist, count_cells).flat(netlist.place)
    from gadgets.layout.netlist import compose  # noqa: PLC0415 (slow to import)

    return compose(netlist, count_cells).flat(netlist.place)


def subject_of(gadget: Gadget, engine: str, deadline: Deadline) -> Subject:
    """The subject for a gadget of either kind."""
    if gadget.ordinary:
        return Subject(gadget, engine, deadline)
    if gadget.claim is None and not gadget.ports:
        raise InputError("a rule table with no ports has no truth table: use `plane`", gadget.place_of("rules"))
    from verify.checks.rule_subject import RuleSubject  # noqa: PLC0415 (slow to import)

    return RuleSubject(gadget, engine, deadline)


class HasGadget(Protocol):
    """What another command has returned: a verdict, a run, a behaviour, a design, a compiled board or a position."""

    @property
    def gadget(self) -> Gadget | None:
        """The gadget that it is about."""


GadgetSource = StrPath | Gadget | HasGadget


def as_gadget(source: GadgetSource) -> Gadget:
    """The gadget that a caller means."""
    if isinstance(source, Gadget):
        return source
    if isinstance(source, str | os.PathLike):
        return load(source)
    from gadgets.model.position import Position  # noqa: PLC0415 (slow to import)

    if isinstance(source, Spec):
        raise InputError("a spec is still to be designed: give it to `design`, and use what that returns")
    if isinstance(source, Position):
        return source.as_gadget()
    gadget = getattr(source, "gadget", None)
    if not isinstance(gadget, Gadget):
        raise InputError(f"one gadget or the path of one is needed, and this {type(source).__name__} gives none")
    return gadget


def choose(what: str, word: str, choices: Collection[str]) -> str:
    """The word, if it is one of the choices."""
    if word not in choices:
        raise InputError(unknown(what, word, choices))
    return word

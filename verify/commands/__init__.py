"""One function for each command. These raise and return; only `verify.cli` prints and exits."""

import os
from collections.abc import Collection
from typing import Protocol

from gadgets.errors import InputError, unknown
from gadgets.files import StrPath
from gadgets.model.gadget import Gadget
from gadgets.model.spec import Spec
from verify.core.results import Run


class HasGadget(Protocol):
    """What another command has returned: a verdict, a behaviour, a design, a compiled board or a position."""

    @property
    def gadget(self) -> Gadget | None:
        """The gadget that it is about."""


GadgetSource = StrPath | Gadget | HasGadget | Run


def as_gadget(source: GadgetSource) -> Gadget:
    """The gadget that a caller means."""
    if isinstance(source, Gadget):
        return source
    if isinstance(source, str | os.PathLike):
        from verify.checks.loading import load  # noqa: PLC0415 (slow to import)

        return load(source)
    from gadgets.model.position import Position  # noqa: PLC0415 (slow to import)

    if isinstance(source, Spec):
        raise InputError("a spec is still to be designed: give it to `design`, and use what that returns")
    if isinstance(source, Position):
        return source.as_gadget()
    if isinstance(source, Run) and len(source.gadgets) == 1:
        return as_gadget(source.gadgets[0])
    gadget = getattr(source, "gadget", None)
    if not isinstance(gadget, Gadget):
        raise InputError(f"one gadget or the path of one is needed, and this {type(source).__name__} gives none")
    return gadget


def choose(what: str, word: str, choices: Collection[str]) -> str:
    """The word, if it is one of the choices."""
    if word not in choices:
        raise InputError(unknown(what, word, choices))
    return word

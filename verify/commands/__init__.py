"""One function for each command. These raise and return; only `verify.cli` prints and exits."""

import os
from collections.abc import Collection
from typing import Protocol

from gadgets.errors import InputError, unknown
from gadgets.files import StrPath
from gadgets.model.gadget import Gadget
from gadgets.model.position import Position
from verify.checks.loading import load


class HasGadget(Protocol):
    """What another command has returned: a verdict, a behaviour, a design, a compiled board or a position."""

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
    if isinstance(source, Position) and source.gadget is None:
        return Gadget(name="position", file="position", board=source.board, labels={}, ports={})
    gadget = getattr(source, "gadget", None)
    if not isinstance(gadget, Gadget):
        raise InputError(f"a gadget or the path of one is needed, and this {type(source).__name__} holds none")
    return gadget


def choose(what: str, word: str, choices: Collection[str]) -> str:
    """The word, if it is one of the choices."""
    if word not in choices:
        raise InputError(unknown(what, word, choices))
    return word

"""Kits from files. Each tile is proved as it is loaded, and is known from then on by its truth table."""

from collections.abc import Collection, Iterable
from functools import cache

from gadgets.compiler.find_tiles import Proved, find_kit
from gadgets.compiler.kit import Kit
from gadgets.errors import InputError, Place
from gadgets.files import find_files
from verify.checks import passes
from verify.checks.loading import load
from verify.checks.subject import Subject
from verify.core.constraints import holds
from verify.runtime.deadline import Deadline


def tile_properties(balanced: bool) -> tuple[str, ...]:
    """The properties that each tile of a built-in kit has, and so each board that is compiled with it."""
    if balanced:
        return "parsimonious", "deducible", "balanced"
    return "parsimonious", "deducible"


@cache
def built_in_kit(balanced: bool) -> Kit:
    """The catalog's kit with the smallest tiles, or the one whose tiles are balanced."""
    folder = "catalog:square/tiles" if balanced else "catalog:square/compact"
    return load_kit([folder], tile_properties(balanced), Deadline())


def load_kit(paths: Iterable[str], properties: Collection[str], deadline: Deadline) -> Kit:
    """The kit in these files and folders.

    It raises `InputError` unless the kit is complete, and every gadget is proved parsimonious and to have these
    properties, which its file must require.
    """
    needed = {"parsimonious", *properties}
    return find_kit([_prove(file, needed, deadline) for path in paths for file in find_files(path)])


def _prove(file: str, properties: set[str], deadline: Deadline) -> Proved:
    gadget = load(file)
    subject = Subject(gadget, "auto", deadline)
    promises_enough = gadget.claim and properties <= set(gadget.require) and not gadget.known_failures
    if not (promises_enough and passes(subject)):
        raise InputError(f"this tile is not proved {', '.join(sorted(properties))}", Place(file))
    solutions = {}
    for solution in subject.solutions.each():
        row = tuple(int(holds(port, solution)) for port in subject.ports)
        solutions[row] = subject.mines(solution)[0]
    return Proved(gadget, solutions)

"""Prove that Minesweeper gadgets compute what they claim.

The names in `__all__` are the whole public interface; docs/reference/python.md describes them. Each is imported
on first use, so that a command loads only what it needs.
"""

import inspect
import re
import sys
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gadgets.errors import InputError as InputError
    from gadgets.model.gadget import Gadget as Gadget
    from gadgets.model.position import Position as Position
    from gadgets.model.spec import Spec as Spec
    from verify.answers.results import Finding as Finding
    from verify.batch.check import assert_proved as assert_proved
    from verify.batch.check import check as check
    from verify.certificates.rechecked import Rechecked as Rechecked
    from verify.certificates.rechecked import recheck as recheck
    from verify.checks.loading import load as load
    from verify.checks.loading import loads as loads
    from verify.checks.loading import loads_spec as loads_spec
    from verify.compiler.compile import Compiled as Compiled
    from verify.compiler.compile import compile as compile
    from verify.compiler.machine import CompiledMachine as CompiledMachine
    from verify.designer.design import Design as Design
    from verify.designer.design import design as design
    from verify.designer.kits.design import KitDesign as KitDesign
    from verify.designer.kits.design import design_kit as design_kit
    from verify.editor.server import Editor as Editor
    from verify.editor.server import edit as edit
    from verify.exporter.export import dumps as dumps
    from verify.exporter.export import export as export
    from verify.hardness.prove import theorem as theorem
    from verify.hardness.theorem import Theorem as Theorem
    from verify.infinite.extension import Extension as Extension
    from verify.infinite.extension import plane as plane
    from verify.player.deduction import Deduced as Deduced
    from verify.player.deduction import play_gadget as play_gadget
    from verify.player.deduction import play_layout as play_layout
    from verify.player.play import Played as Played
    from verify.player.play import play as play
    from verify.position.loading import loads_position as loads_position
    from verify.position.moves import Move as Move
    from verify.position.solve import Solved as Solved
    from verify.position.solve import solve as solve
    from verify.prover.show import Behaviour as Behaviour
    from verify.prover.show import show as show
    from verify.prover.show_rule import Description as Description
    from verify.prover.show_rule import show_rule as show_rule
    from verify.prover.verdict import Run as Run
    from verify.prover.verdict import Verdict as Verdict
    from verify.reports.report import Report as Report
    from verify.reports.report import report as report
    from verify.runtime.deadline import Undecided as Undecided

# The imports above are the one list of public names: type checkers and editors follow them, and this reads them.
_SOURCE = inspect.getsource(sys.modules[__name__])
_HOMES = {name: module for module, name in re.findall(r"from ([\w.]+) import (\w+) as", _SOURCE)}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'verify' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__

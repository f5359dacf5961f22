"""Prove that Minesweeper gadgets compute what they claim.

The names in `__all__` are the whole public interface; docs/python.md describes them. Each is imported on first use,
so that a command loads only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gadgets.errors import InputError as InputError
    from gadgets.model.gadget import Gadget as Gadget
    from gadgets.model.position import Position as Position
    from gadgets.model.spec import Spec as Spec
    from verify.answers.results import Extension as Extension
    from verify.answers.results import Finding as Finding
    from verify.answers.results import Run as Run
    from verify.answers.results import Verdict as Verdict
    from verify.batch.check import assert_proved as assert_proved
    from verify.batch.check import check as check
    from verify.certificates.rechecked import Rechecked as Rechecked
    from verify.certificates.rechecked import recheck as recheck
    from verify.checks.loading import load as load
    from verify.checks.loading import loads as loads
    from verify.checks.loading import loads_spec as loads_spec
    from verify.compiler.compile import Compiled as Compiled
    from verify.compiler.compile import compile as compile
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
    from verify.reports.report import Report as Report
    from verify.reports.report import report as report
    from verify.runtime.deadline import Undecided as Undecided

_HOMES = {
    "gadgets.errors": ["InputError"],
    "gadgets.model.gadget": ["Gadget"],
    "gadgets.model.spec": ["Spec"],
    "verify.checks.loading": ["load", "loads", "loads_spec"],
    "gadgets.model.position": ["Position"],
    "verify.position.loading": ["loads_position"],
    "verify.batch.check": ["assert_proved", "check"],
    "verify.certificates.rechecked": ["Rechecked", "recheck"],
    "verify.reports.report": ["Report", "report"],
    "verify.compiler.compile": ["Compiled", "compile"],
    "verify.designer.design": ["Design", "design"],
    "verify.designer.kits.design": ["KitDesign", "design_kit"],
    "verify.exporter.export": ["dumps", "export"],
    "verify.hardness.prove": ["theorem"],
    "verify.hardness.theorem": ["Theorem"],
    "verify.infinite.extension": ["plane"],
    "verify.player.play": ["Played", "play"],
    "verify.player.deduction": ["Deduced", "play_gadget", "play_layout"],
    "verify.position.solve": ["Solved", "solve"],
    "verify.position.moves": ["Move"],
    "verify.prover.show": ["Behaviour", "show"],
    "verify.editor.server": ["Editor", "edit"],
    "verify.runtime.deadline": ["Undecided"],
    "verify.answers.results": ["Extension", "Finding", "Run", "Verdict"],
}
__all__ = sorted(name for names in _HOMES.values() for name in names)


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'verify' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__

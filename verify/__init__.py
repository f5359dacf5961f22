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
    from verify.checks.loading import load as load
    from verify.checks.loading import loads as loads
    from verify.checks.loading import loads_spec as loads_spec
    from verify.commands.check import assert_proved as assert_proved
    from verify.commands.check import check as check
    from verify.commands.compile import Compiled as Compiled
    from verify.commands.compile import compile as compile
    from verify.commands.deduce import Deduced as Deduced
    from verify.commands.deduce import play_gadget as play_gadget
    from verify.commands.deduce import play_layout as play_layout
    from verify.commands.design import Design as Design
    from verify.commands.design import design as design
    from verify.commands.design_kit import KitDesign as KitDesign
    from verify.commands.design_kit import design_kit as design_kit
    from verify.commands.export import dumps as dumps
    from verify.commands.export import export as export
    from verify.commands.plane import plane as plane
    from verify.commands.play import Played as Played
    from verify.commands.play import play as play
    from verify.commands.positions import loads_position as loads_position
    from verify.commands.recheck import Rechecked as Rechecked
    from verify.commands.recheck import recheck as recheck
    from verify.commands.report import Report as Report
    from verify.commands.report import report as report
    from verify.commands.show import Behaviour as Behaviour
    from verify.commands.show import show as show
    from verify.commands.solve import Solved as Solved
    from verify.commands.solve import solve as solve
    from verify.commands.theorem import theorem as theorem
    from verify.core.results import Extension as Extension
    from verify.core.results import Finding as Finding
    from verify.core.results import Run as Run
    from verify.core.results import Verdict as Verdict
    from verify.editor.server import Editor as Editor
    from verify.editor.server import edit as edit
    from verify.hardness.theorem import Theorem as Theorem
    from verify.position.moves import Move as Move
    from verify.runtime.deadline import Undecided as Undecided

_HOMES = {
    "gadgets.errors": ["InputError"],
    "gadgets.model.gadget": ["Gadget"],
    "gadgets.model.spec": ["Spec"],
    "verify.checks.loading": ["load", "loads", "loads_spec"],
    "gadgets.model.position": ["Position"],
    "verify.commands.positions": ["loads_position"],
    "verify.commands.check": ["assert_proved", "check"],
    "verify.commands.recheck": ["Rechecked", "recheck"],
    "verify.commands.report": ["Report", "report"],
    "verify.commands.compile": ["Compiled", "compile"],
    "verify.commands.design": ["Design", "design"],
    "verify.commands.design_kit": ["KitDesign", "design_kit"],
    "verify.commands.export": ["dumps", "export"],
    "verify.commands.theorem": ["theorem"],
    "verify.hardness.theorem": ["Theorem"],
    "verify.commands.plane": ["plane"],
    "verify.commands.play": ["Played", "play"],
    "verify.commands.deduce": ["Deduced", "play_gadget", "play_layout"],
    "verify.commands.solve": ["Solved", "solve"],
    "verify.position.moves": ["Move"],
    "verify.commands.show": ["Behaviour", "show"],
    "verify.editor.server": ["Editor", "edit"],
    "verify.runtime.deadline": ["Undecided"],
    "verify.core.results": ["Extension", "Finding", "Run", "Verdict"],
}
__all__ = sorted(name for names in _HOMES.values() for name in names)


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'verify' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__

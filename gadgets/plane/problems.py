"""What a file with a rule table asks: that a gadget meets its claim, or whether a board extends over the plane."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gadgets.game.grid import Cell
from gadgets.game.label import Label
from gadgets.model.gadget import Gadget
from gadgets.plane.constructions import Construction
from gadgets.plane.table import Rules


@dataclass(frozen=True, kw_only=True)
class RuleTable(Gadget):
    """A file over an alphabet of its own.

    Its `board` gives only the outline, for drawing: a blank is a covered cell, and a given symbol is a 0 under its
    caption. What the cells mean is in `rules`.
    """

    kind = "rules"
    ordinary = False
    mine_key = "# is the symbol 1, - is another"

    rules: Rules = field(repr=False)
    construction: Construction | None = field(default=None, repr=False, compare=False)  # for a reader; `rules` decides

    @property
    def captions(self) -> Mapping[Cell, Label]:
        """The given symbols and the labels."""
        return {cell: Label(symbol) for cell, symbol in self.rules.given.items()} | dict(self.labels)


@dataclass(frozen=True, kw_only=True)
class RuleGadget(RuleTable):
    """A gadget whose ports hold the symbol 1 for true and 0 for false."""


@dataclass(frozen=True, kw_only=True)
class PlaneProblem(RuleTable):
    """The question whether the given symbols extend over the whole plane. It has no ports and no claim."""

    no_statement = "there is no `expect` to prove: add one; `verify-gadgets plane` finds it"

    expect: str | None = None  # extends or impossible

    @property
    def statement(self) -> str:
        """The answer that is expected."""
        return self.expect or ""

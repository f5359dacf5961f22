"""A gadget over a rule table, under examination. Its "mines" are the cells that hold the symbol 1."""

from functools import cached_property

from gadgets.errors import InputError
from gadgets.game.grid import where
from gadgets.plane import RuleGadget
from verify.answers.results import Table
from verify.checks.subject import NonBinary, Subject
from verify.engines.rule_tables import solutions_of_rules
from verify.engines.solutions import Solutions
from verify.logic.symbols import SymbolEncoding


class RuleSubject(Subject):
    """Answers as `Subject` does, from the rule table in place of the clues."""

    gadget: RuleGadget

    def _solve(self) -> Solutions:
        return solutions_of_rules(self.gadget.rules, self.board, self.engine, self.deadline)

    @property
    def variables(self) -> int:
        """One for each blank and symbol."""
        return len(self.variable) * len(self.gadget.rules.symbols)

    @cached_property
    def non_binary(self) -> NonBinary | None:
        """That a labelled cell holds only 0 or 1 is proved, and not assumed."""
        encoding = SymbolEncoding(self.gadget.rules, (cell for cell, _ in self.board.drawn()))
        for cell, label in self.gadget.labels.items():
            solution = self.solutions.find([-encoding.holds(cell, "0"), -encoding.holds(cell, "1")])
            if solution is not None:
                message = f"`{label}` at {where(cell)} can hold {encoding.symbol(cell, solution)}, which is not 0 or 1"
                return NonBinary(message, cell, solution)
        return None

    def table(self) -> Table | None:
        """Raises `InputError` if the ports can hold other symbols than 0 and 1."""
        if self.non_binary:
            message = f"{self.non_binary.message}, so there is no truth table"
            raise InputError(message, self.gadget.place_of(self.non_binary.cell))
        return super().table()

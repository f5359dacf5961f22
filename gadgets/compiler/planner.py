"""Choosing a plan.

A dense formula does best with a column for every variable, in a good order, and a long one with columns that are
reused. Both are tried, and the smaller plan wins.
"""

from gadgets.compiler.columns import ordered_columns, reused_columns
from gadgets.compiler.packing import pack
from gadgets.compiler.plan import Plan, Stacks
from gadgets.model.cnf import Cnf
from gadgets.model.formula import Spend


class TooLarge(Exception):
    """Every plan would pass the limit."""

    def __init__(self, slots: int) -> None:
        super().__init__(slots)
        self.slots = slots  # that any plan would need


def make_plan(cnf: Cnf, stacks: Stacks, most_slots: int, spend: Spend) -> Plan:
    """A plan for tidy clauses. It raises `TooLarge`, before the slow part, if it is sure to pass `most_slots`."""
    drafts = [reused_columns(cnf.clauses), ordered_columns(cnf.clauses, spend)]
    promising, other = sorted(drafts, key=lambda draft: draft.least_slots)
    if promising.least_slots > most_slots:
        raise TooLarge(promising.least_slots)
    plan = pack(promising, cnf.variables, stacks, spend)
    if other.least_slots < min(plan.slots, most_slots):
        rival = pack(other, cnf.variables, stacks, spend)
        if rival.slots < plan.slots:
            return rival
    return plan

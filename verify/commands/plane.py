"""`plane`: Minesweeper by rule table, on the infinite plane."""

from gadgets.errors import InputError
from gadgets.rules.problems import RuleTable
from verify.commands import GadgetSource, as_gadget
from verify.core.results import Extension
from verify.infinite.extension import REACH, extension
from verify.runtime.deadline import Deadline

FARTHEST = 200


def plane(path: GadgetSource, *, reach: int = REACH, time_limit: float | None = None) -> Extension:
    """Whether the board of a rule table extends over the plane, looking up to `reach` cells beyond it."""
    deadline = Deadline(time_limit)
    with deadline.enforced():
        problem = as_gadget(path)
    if not isinstance(problem, RuleTable) or problem.ports:
        raise InputError("`plane` takes a rule table with no ports; `check` proves gadgets", problem.place_of("ports"))
    if not 0 <= reach <= FARTHEST:
        raise InputError(f"the reach must be from 0 to {FARTHEST}")
    return extension(problem, reach, deadline)

"""`plane`: Minesweeper by rule table, on the infinite plane."""

from gadgets.errors import InputError
from gadgets.files import StrPath
from gadgets.model.gadget import Gadget
from verify.commands import as_gadget
from verify.infinite.extension import REACH, Extension, extension
from verify.runtime.deadline import Deadline

FARTHEST = 200


def plane(path: StrPath | Gadget, *, reach: int = REACH, time_limit: float | None = None) -> Extension:
    """Whether the board of a rule table extends over the plane, looking up to `reach` cells beyond it."""
    deadline, gadget = Deadline(time_limit), as_gadget(path)
    if gadget.rules is None or gadget.ports:
        raise InputError("`plane` takes a rule table with no ports; `check` proves gadgets", gadget.place_of("ports"))
    if not 0 <= reach <= FARTHEST:
        raise InputError(f"the reach must be from 0 to {FARTHEST}")
    return extension(gadget, reach, deadline)

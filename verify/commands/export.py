"""`export`: a gadget in another format."""

from collections.abc import Iterable

from gadgets import gadget_file
from gadgets.errors import InputError
from gadgets.files import StrPath
from gadgets.gadget import Gadget
from verify import solver_files
from verify.commands import as_gadget, choose

FORMATS = ("yaml", "cnf", "figure5", "smt2")
FIGURE5_CELLS = 50_000


def export(path: StrPath | Gadget, to: str) -> str:
    """The gadget as text in one of the formats of docs/export.md."""
    return "".join(exported(path, to))


def exported(path: StrPath | Gadget, to: str) -> Iterable[str]:
    gadget = as_gadget(path)
    if choose("format", to, FORMATS) == "yaml":
        return [gadget_file.dump(gadget)]
    if to == "figure5" and gadget.board.rows * gadget.board.columns > FIGURE5_CELLS:
        message = f"Figure 5 takes hundreds of clauses a cell, and is limited to {FIGURE5_CELLS:,} cells: use `cnf`"
        raise InputError(message, gadget.place_of("board"))
    return {"cnf": solver_files.cnf, "figure5": solver_files.figure5, "smt2": solver_files.smt2}[to](gadget)

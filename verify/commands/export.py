"""`export`: a gadget in another format."""

from collections.abc import Iterable, Mapping

from gadgets.errors import InputError, counted, unknown
from gadgets.files import StrPath
from gadgets.formats.dump import dump
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget
from verify.checks.subject import TABLE_ROWS, Subject, spelled
from verify.commands import as_gadget, choose
from verify.core.constraints import fix
from verify.core.results import decimal
from verify.engines import solver_files
from verify.runtime.deadline import Deadline

PICTURES = ("svg", "png", "tikz")
FORMATS = ("yaml", "cnf", "figure5", "smt2", *PICTURES, "latex", "csv")
FIGURE5_CELLS = 50_000
SOLUTION = 10_000
Values = Mapping[str, int]


def export(
    path: StrPath | Gadget, to: str, *, row: Values | None = None, solution: int = 1, time_limit: float | None = None
) -> str | bytes:
    """The gadget in one of the formats of docs/export.md: bytes for `png`, and otherwise text.

    In a picture, `row` gives values to some of the ports, and the mines of that `solution` of theirs are drawn.
    """
    content = exported(path, to, row, solution, Deadline(time_limit))
    return content if isinstance(content, bytes) else "".join(content)


def exported(
    path: StrPath | Gadget, to: str, row: Values | None, solution: int, deadline: Deadline
) -> bytes | Iterable[str]:
    gadget = as_gadget(path)
    if choose("format", to, FORMATS) in PICTURES:
        wanted = row is not None or solution != 1
        return _picture(gadget, to, _mines(Subject(gadget, "auto", deadline), row or {}, solution) if wanted else ())
    if row is not None or solution != 1:
        raise InputError("a row or a solution can be chosen only for a picture: svg, png or tikz")
    if to in ("latex", "csv"):
        return _table(Subject(gadget, "auto", deadline), to)
    if to == "yaml":
        return [dump(gadget)]
    if gadget.rules:
        raise InputError(f"`{to}` is for ordinary boards, not rule tables", gadget.place_of("rules"))
    if to == "figure5" and gadget.board.rows * gadget.board.columns > FIGURE5_CELLS:
        message = f"Figure 5 takes hundreds of clauses a cell, and is limited to {FIGURE5_CELLS:,} cells: use `cnf`"
        raise InputError(message, gadget.place_of("board"))
    return {"cnf": solver_files.cnf, "figure5": solver_files.figure5, "smt2": solver_files.smt2}[to](gadget)


def _mines(subject: Subject, row: Values, number: int) -> tuple[Cell, ...]:
    ports = dict(zip(subject.gadget.ports, subject.ports, strict=True))
    for name, value in row.items():
        if name not in ports:
            raise InputError(unknown("port", name, ports))
        if value not in (0, 1):
            raise InputError(f"port {name} must be 0 or 1")
    if not 1 <= number <= SOLUTION:
        raise InputError(f"the number of a solution must be from 1 to {SOLUTION:,}")
    found = subject.canonical(fix([ports[name] for name in row], row.values()), number)
    if len(found) < number:
        what = spelled(row, tuple(row.values())) if row else "the board"
        raise InputError(f"{what} has {counted(len(found), 'solution')}, so there is none to draw as number {number}")
    return subject.mines(found[-1])[0]


def _picture(gadget: Gadget, to: str, mines: tuple[Cell, ...]) -> bytes | list[str]:
    from gadgets.draw import picture, scene, tikz

    if to == "tikz":
        return [tikz.tikz(scene.scene(gadget.board, gadget.captions, mines))]
    content = picture.picture(gadget.board, gadget.captions, mines, gadget.title or gadget.name, to)
    return content if isinstance(content, bytes) else [content]


def _table(subject: Subject, to: str) -> list[str]:
    from gadgets.draw.tikz import tex

    table, ports = subject.table(), subject.gadget.ports
    if table is None:
        raise InputError(f"the table has more than the limit of {TABLE_ROWS:,} rows", subject.gadget.place_of("ports"))
    rows = [[*map(str, row), decimal(count)] for row, count in table.items()]
    if to == "csv":  # a port's name is an identifier, so nothing needs quoting and nothing is a spreadsheet formula
        return [",".join(line) + "\n" for line in [[*ports, "_" * ("solutions" in ports) + "solutions"], *rows]]
    head, *body = (" & ".join(line) + " \\\\\n" for line in [[*map(tex, ports), "solutions"], *rows])
    return [f"\\begin{{tabular}}{{{'c' * len(ports)}|r}}\n", head, "\\hline\n", *body, "\\end{tabular}\n"]

"""Results as HTML for Jupyter. The results call this module, so it takes plain data and does not import them."""

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import islice
from typing import NamedTuple, Protocol

from gadgets.draw.scene import scene
from gadgets.draw.svg import svg
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget, Row
from verify.answers.html import render

ROWS = 32  # of a truth table
CELLS = 10_000  # a larger board is not drawn, since a notebook stores every output


class Fault(Protocol):
    """What is drawn of a finding."""

    @property
    def check(self) -> str: ...
    @property
    def message(self) -> str: ...
    @property
    def line(self) -> int | None: ...
    @property
    def cells(self) -> Sequence[Cell]: ...
    @property
    def mines(self) -> Sequence[Cell] | None: ...
    @property
    def known(self) -> bool: ...


class RunRow(NamedTuple):
    """One verdict in the table of a run."""

    file: str
    status: str
    findings: Sequence[Fault]
    properties: Mapping[str, bool | None]


def verdict_html(
    *,
    name: str,
    gadget: Gadget | None,
    table: Mapping[Row, int] | None,
    status: str | None = None,
    properties: Mapping[str, bool | None] | None = None,
    findings: Sequence[Fault] = (),
    warnings: Sequence[Fault] = (),
    notes: Sequence[str] = (),
) -> str:
    """A status, the board, the first rows of the truth table, the properties, some lines of text, and the findings.

    The board shows the cells and the counterexample of the first finding that has either; a known failure comes last.
    """
    drawable = [finding for finding in findings if finding.cells or finding.mines is not None]
    drawn = min(drawable, key=lambda finding: finding.known, default=None)
    # A Decimal prints an integer of any length, which `str` refuses.
    rows = [(row, Decimal(count)) for row, count in islice((table or {}).items(), ROWS)]
    return render(
        "answers/templates/verdict.html",
        name=name,
        status=status,
        gadget=gadget,
        picture=None if gadget is None else _picture(gadget, drawn),
        drawn=drawn,
        table=table,
        rows=rows,
        properties=properties,
        notes=notes,
        findings=findings,
        warnings=warnings,
    )


def run_html(rows: Iterable[RunRow]) -> str:
    """A table of verdicts, each with its first finding or else the properties that hold."""
    return render("answers/templates/run.html", rows=rows)


def _picture(gadget: Gadget, finding: Fault | None) -> str | None:
    """The address of an image of the board. Inline SVG would share its ids with the notebook's other outputs."""
    if gadget.board.size > CELLS:
        return None
    if finding is None:
        drawing = scene(gadget.board, gadget.captions)
    else:
        drawing = scene(gadget.board, gadget.captions, finding.mines or (), finding.cells)
    return "data:image/svg+xml;base64," + b64encode(svg(drawing, gadget.name).encode()).decode()

"""HTML from templates that escape by default. Jinja2 is slow to import, so only code that makes HTML imports this."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import islice

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gadgets.draw.scene import scene
from gadgets.draw.svg import svg
from gadgets.errors import visible
from gadgets.model.gadget import Gadget, Row
from verify.answers.results import ANSWERS, SIGNS, WORDS, Finding

ROWS = 32  # of a truth table
CELLS = 10_000  # a larger board is not drawn, since a notebook stores every output


def _spell_out_controls(value: object) -> str:
    """Every value that a template prints passes through here, and is then escaped unless it is `Markup`."""
    return value if isinstance(value, Markup) else visible(str(value))


_ENVIRONMENT = Environment(
    loader=PackageLoader("verify", "."),
    autoescape=True,
    finalize=_spell_out_controls,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_ENVIRONMENT.globals.update(ANSWERS=ANSWERS, SIGNS=SIGNS, WORDS=WORDS)


def render(template: str, /, **values: object) -> str:
    """Fill a template, which is named by its path under `verify/`."""
    return _ENVIRONMENT.get_template(template).render(values)


def verdict_html(
    *,
    name: str,
    gadget: Gadget | None,
    table: Mapping[Row, int] | None,
    status: str | None = None,
    properties: Mapping[str, bool | None] | None = None,
    findings: Sequence[Finding] = (),
    warnings: Sequence[Finding] = (),
    notes: Sequence[str] = (),
) -> str:
    """For Jupyter: a status, the board, the start of the truth table, the properties, some notes, and the findings.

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


def _picture(gadget: Gadget, finding: Finding | None) -> str | None:
    """The address of an image of the board. Inline SVG would share its ids with the notebook's other outputs."""
    if gadget.board.size > CELLS:
        return None
    if finding is None:
        drawing = scene(gadget.board, gadget.captions)
    else:
        drawing = scene(gadget.board, gadget.captions, finding.mines or (), finding.cells)
    return "data:image/svg+xml;base64," + b64encode(svg(drawing, gadget.name).encode()).decode()

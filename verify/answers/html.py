"""HTML from templates that escape by default. Jinja2 is slow to import, so only code that makes HTML imports this."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gadgets.errors import visible
from verify.answers.status import ANSWERS, SIGNS, WORDS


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

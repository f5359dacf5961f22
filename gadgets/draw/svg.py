"""A scene as SVG."""

from collections.abc import Callable
from html import escape

from gadgets.draw.scene import Disc, Look, Polygon, Scene, Stamp, Text
from gadgets.errors import visible

UNIT = 30  # pixels a cell


def svg(scene: Scene, title: str, *, inline: str = "", attributes: Callable[[Stamp], str] = lambda _: "") -> str:
    """A file of its own or, given a prefix for its ids as `inline`, an element for an HTML page."""
    looks: dict[Look, str] = {}
    href, uses = "href" if inline else "xlink:href", []
    for stamp in scene.stamps:
        name = looks.setdefault(stamp.look, f"{inline or 'c'}{len(looks)}")
        uses.append(f'<use {href}="#{name}" x="{_px(stamp.x)}" y="{_px(stamp.y)}"{attributes(stamp)}/>')
    width, height = _px(scene.width), _px(scene.height)
    spaces = "" if inline else ' xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    name = escape(visible(title))
    return "\n".join(
        [
            f'<svg{spaces} width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" '
            f'aria-label="{name}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
            "<defs>",
            *(f'<g id="{name}">{"".join(map(_mark, look))}</g>' for look, name in looks.items()),
            "</defs>",
            *uses,
            "</svg>\n",
        ]
    )


def _mark(mark: Polygon | Disc | Text) -> str:
    if isinstance(mark, Disc):
        return f'<circle r="{_px(mark.radius)}" fill="#{mark.fill}"/>'
    if isinstance(mark, Text):
        style = 'font-style="italic"' if mark.italic else 'font-weight="bold"'
        size = f'y="{_px(0.34 * mark.size)}" font-size="{_px(mark.size)}"'
        return f'<text {size} {style} fill="#{mark.colour}">{escape(mark.text)}</text>'
    points = " ".join(f"{_px(x)},{_px(y)}" for x, y in mark.corners)
    stroke = f' stroke="#{mark.stroke}" stroke-width="{_px(mark.width)}" stroke-linejoin="round"' if mark.stroke else ""
    fill = f"#{mark.fill}" if mark.fill else "none"
    return f'<polygon points="{points}" fill="{fill}"{stroke}/>'


def _px(length: float) -> str:
    return f"{round(length * UNIT + 1e-6, 1) + 0:.1f}".removesuffix(".0")

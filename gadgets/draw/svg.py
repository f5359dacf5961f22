"""A scene as SVG."""

from html import escape

from gadgets.draw.scene import BASELINE, CAPTION_SIZE, INK, Caption, Disc, Look, Mark, Scene, Text
from gadgets.errors import visible

UNIT = 30  # pixels a cell
_NAMESPACES = ' xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def svg(scene: Scene, title: str) -> str:
    """A whole file, in which each look is defined once."""
    ids: dict[Look, str] = {}
    uses = []
    for stamp in scene.stamps:
        name = ids.setdefault(stamp.look, f"c{len(ids)}")
        uses.append(f'<use xlink:href="#{name}" x="{_pixels(stamp.x)}" y="{_pixels(stamp.y)}"/>')
    definitions = [f'<g id="{name}">{"".join(map(_mark, look))}</g>' for look, name in ids.items()]
    width, height = _pixels(scene.width), _pixels(scene.height)
    opening = (
        f'<svg{_NAMESPACES} width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" '
        f'aria-label="{escape(visible(title))}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">'
    )
    return "\n".join([opening, "<defs>", *definitions, "</defs>", *uses, *map(_caption, scene.captions), "</svg>\n"])


def _caption(caption: Caption) -> str:
    place = f'x="{_pixels(caption.x)}" y="{_pixels(caption.y + BASELINE * CAPTION_SIZE)}"'
    return f'<text {place} font-size="{_pixels(CAPTION_SIZE)}" fill="#{INK}">{escape(caption.text)}</text>'


def _mark(mark: Mark) -> str:
    if isinstance(mark, Disc):
        return f'<circle r="{_pixels(mark.radius)}" fill="#{mark.fill}"/>'
    if isinstance(mark, Text):
        style = 'font-style="italic"' if mark.italic else 'font-weight="bold"'
        size = f'y="{_pixels(BASELINE * mark.size)}" font-size="{_pixels(mark.size)}"'
        return f'<text {size} {style} fill="#{mark.colour}">{escape(mark.text)}</text>'
    points = " ".join(f"{_pixels(x)},{_pixels(y)}" for x, y in mark.corners)
    fill = f"#{mark.fill}" if mark.fill else "none"
    stroke = ""
    if mark.stroke:
        stroke = f' stroke="#{mark.stroke}" stroke-width="{_pixels(mark.width)}" stroke-linejoin="round"'
    return f'<polygon points="{points}" fill="{fill}"{stroke}/>'


def _pixels(length: float) -> str:
    """A length in cells, as pixels to one decimal place."""
    nudged = length * UNIT + 1e-6  # so that an error in the last bit cannot change how a half is rounded
    return f"{nudged:z.1f}".removesuffix(".0")

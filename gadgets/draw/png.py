"""A scene as PNG."""

from functools import cache
from io import BytesIO
from math import ceil, sqrt

from PIL import Image, ImageDraw, ImageFont

from gadgets.draw.scene import PAPER, Disc, Look, Scene, Text
from gadgets.errors import InputError, quote

UNIT = 64  # pixels a cell, where the picture then stays within PIXELS
PIXELS = 40_000_000
_SMOOTHING = 4
_REACH = 1.2  # of any look, from its centre


def png(scene: Scene) -> bytes:
    texts = {mark.text for look in {stamp.look for stamp in scene.stamps} for mark in look if isinstance(mark, Text)}
    if foreign := sorted(text for text in texts if not text.isascii()):
        raise InputError(f"the font of a PNG has no letters for the label {quote(foreign[0])}: export to svg or tikz")
    unit = min(UNIT, sqrt(PIXELS / (scene.width * scene.height)))
    unit = int(unit) or unit
    image = Image.new("RGB", (ceil(scene.width * unit), ceil(scene.height * unit)), f"#{PAPER}")
    sprite = cache(lambda look: _sprite(look, unit))
    for look, x, y, *_ in scene.stamps:
        tile = sprite(look)
        image.paste(tile, (round(x * unit) - tile.width // 2, round(y * unit) - tile.height // 2), tile)
    output = BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


def _sprite(look: Look, unit: float) -> Image.Image:
    half, scale = ceil(_REACH * unit) * _SMOOTHING, unit * _SMOOTHING
    image = Image.new("RGBA", (2 * half, 2 * half))
    pen = ImageDraw.Draw(image)
    for mark in look:
        if isinstance(mark, Disc):
            pen.ellipse([half - mark.radius * scale] * 2 + [half + mark.radius * scale] * 2, f"#{mark.fill}")
        elif isinstance(mark, Text):
            font = ImageFont.load_default(max(1, mark.size * scale))  # Pillow's own, so it is always there
            bold = 0 if mark.italic else round(scale / 90)
            pen.text(
                (half, half + 0.34 * mark.size * scale), mark.text, f"#{mark.colour}", font, "ms", stroke_width=bold
            )
        else:
            corners = [(half + x * scale, half + y * scale) for x, y in mark.corners]
            if mark.fill:
                pen.polygon(corners, f"#{mark.fill}")
            if mark.stroke:
                pen.line(corners + corners[:2], f"#{mark.stroke}", max(1, round(mark.width * scale)), "curve")
    return image.reduce(_SMOOTHING)

"""A scene as PNG."""

from collections.abc import Mapping
from io import BytesIO
from math import ceil, sqrt

from PIL import Image, ImageDraw, ImageFont, PngImagePlugin

from gadgets.draw.scene import BASELINE, CAPTION_SIZE, INK, PAPER, Disc, Look, Mark, Scene, Text
from gadgets.errors import InputError, quote
from gadgets.game.board import Board

UNIT = 64  # pixels a cell, where the picture then stays within PIXELS
PIXELS = 40_000_000
_SMOOTHING = 4  # a look is drawn this many times too large, and then shrunk
_REACH = 1.2  # of any look, from its centre


def png(scene: Scene) -> bytes:
    """The scene as a PNG file. Raises `InputError` for a label that is not ASCII."""
    looks = {stamp.look for stamp in scene.stamps}
    _refuse_missing_letters(looks)
    unit = min(UNIT, sqrt(PIXELS / (scene.width * scene.height)))
    if unit >= 1:
        unit = int(unit)
    sprites = {look: _sprite(look, unit) for look in looks}
    image = Image.new("RGB", (ceil(scene.width * unit), ceil(scene.height * unit)), f"#{PAPER}")
    for stamp in scene.stamps:
        sprite = sprites[stamp.look]
        left = round(stamp.x * unit) - sprite.width // 2
        top = round(stamp.y * unit) - sprite.height // 2
        image.paste(sprite, (left, top), mask=sprite)
    for words, x, y in scene.captions:
        font = ImageFont.load_default(max(1, CAPTION_SIZE * unit))
        ImageDraw.Draw(image).text((x * unit, y * unit), words, fill=f"#{INK}", font=font, anchor="mm")
    return _encode(image)


def overview(board: Board, colours: Mapping[int, str], other_colour: str) -> bytes:
    """A PNG file with one colour for each cell of a square board, chosen by its kind. Its title names the variant."""
    kinds = b"".join(map(board.row, range(board.rows)))
    image = Image.frombytes("P", (board.columns, board.rows), kinds)
    palette = [colours.get(kind, other_colour) for kind in range(max(colours) + 1)]
    image.putpalette(bytes.fromhex("".join(palette)))
    unit = max(1, min(4, int(sqrt(PIXELS / len(kinds)))))
    notes = PngImagePlugin.PngInfo()
    if board.variant.title:
        notes.add_text("Title", f"variant: {board.variant.title}")
    return _encode(image.resize((unit * board.columns, unit * board.rows), Image.Resampling.NEAREST), notes)


def _encode(image: Image.Image, notes: PngImagePlugin.PngInfo | None = None) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", pnginfo=notes)
    return output.getvalue()


def _refuse_missing_letters(looks: set[Look]) -> None:
    texts = [mark.text for look in looks for mark in look if isinstance(mark, Text)]
    for text in sorted(texts):
        if not text.isascii():
            raise InputError(f"the font of a PNG has no letters for the label {quote(text)}: export to svg or tikz")


def _sprite(look: Look, unit: float) -> Image.Image:
    """A look at the centre of a transparent square."""
    centre = ceil(_REACH * unit) * _SMOOTHING
    image = Image.new("RGBA", (2 * centre, 2 * centre))
    pen = ImageDraw.Draw(image)
    for mark in look:
        _draw(pen, mark, centre, scale=unit * _SMOOTHING)
    return image.reduce(_SMOOTHING)


def _draw(pen: ImageDraw.ImageDraw, mark: Mark, centre: int, scale: float) -> None:
    if isinstance(mark, Disc):
        radius = mark.radius * scale
        pen.ellipse([centre - radius, centre - radius, centre + radius, centre + radius], fill=f"#{mark.fill}")
    elif isinstance(mark, Text):
        font = ImageFont.load_default(max(1, mark.size * scale))  # Pillow's own, so it is always there
        boldness = 0 if mark.italic else round(scale / 90)
        baseline = centre + BASELINE * mark.size * scale
        pen.text((centre, baseline), mark.text, fill=f"#{mark.colour}", font=font, anchor="ms", stroke_width=boldness)
    else:
        corners = [(centre + x * scale, centre + y * scale) for x, y in mark.corners]
        if mark.fill:
            pen.polygon(corners, fill=f"#{mark.fill}")
        if mark.stroke:
            closed = corners + corners[:2]  # one side twice, so that every corner is a joint
            pen.line(closed, fill=f"#{mark.stroke}", width=max(1, round(mark.width * scale)), joint="curve")

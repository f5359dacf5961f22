"""A board as an SVG or PNG file of any size: a scene while cells can be read, and past that one colour a cell."""

from collections.abc import Collection, Mapping

from gadgets.draw import scene as look
from gadgets.draw.svg import svg
from gadgets.game.board import COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.label import Label

_MINED, _PORT = 200, 201
_COLOURS = {0: look.PAPER, OUTSIDE: look.PAPER, MINE: look.STAR, COVERED: "4f86d9", _MINED: look.INK, _PORT: "f59e0b"}
_CLUE = "e4e9f0"


def picture(board: Board, labels: Mapping[Cell, Label], mines: Collection[Cell], title: str, to: str) -> str | bytes:
    if board.size <= look.CELLS or board.grid is not SQUARE:
        scene = look.scene(board, labels, mines)
        if to == "svg":
            return svg(scene, title)
        from gadgets.draw.png import png

        return png(scene)
    ports = {cell: _PORT for cell, label in labels.items() if label.port}
    image = _overview(board.changed(ports | dict.fromkeys(mines, _MINED)))
    if to == "png":
        return image
    from base64 import b64encode

    size = f'width="{board.columns}" height="{board.rows}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {board.columns} {board.rows}"><image {size} '
        f'style="image-rendering:pixelated" href="data:image/png;base64,{b64encode(image).decode()}"/></svg>\n'
    )


def _overview(board: Board) -> bytes:
    from io import BytesIO

    from PIL import Image

    from gadgets.draw.png import PIXELS

    image = Image.frombytes("P", (board.columns, board.rows), b"".join(map(board.row, range(board.rows))))
    image.putpalette(bytes.fromhex("".join(_COLOURS.get(kind, _CLUE) for kind in range(_PORT + 1))))
    unit = max(1, min(4, int((PIXELS / (board.rows * board.columns)) ** 0.5)))
    output = BytesIO()
    image.resize((unit * board.columns, unit * board.rows), Image.Resampling.NEAREST).save(output, "PNG")
    return output.getvalue()

"""A board as an SVG or PNG file of any size: a scene while cells can be read, and past that one colour a cell."""

from base64 import b64encode
from collections.abc import Collection, Mapping

from gadgets.draw import scene
from gadgets.draw.svg import svg
from gadgets.game.board import COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.label import Label

# Two more kinds of cell, which only an overview has.
_MINED = 200
_PORT = 201
_COLOURS = {
    0: scene.PAPER,
    OUTSIDE: scene.PAPER,
    MINE: scene.STAR,
    COVERED: "4f86d9",
    _MINED: scene.INK,
    _PORT: "f59e0b",
}
_CLUE_COLOUR = "e4e9f0"


def picture(board: Board, labels: Mapping[Cell, Label], mines: Collection[Cell], title: str, to: str) -> str | bytes:
    """The board and the mines of a solution: text if `to` is "svg", and bytes if it is "png"."""
    if board.size > scene.CELLS and board.grid is SQUARE:
        image = _overview(board, labels, mines)
        return image if to == "png" else _wrapped_in_svg(image, board)
    drawing = scene.scene(board, labels, mines)
    if to == "svg":
        return svg(drawing, title)
    from gadgets.draw.png import png  # noqa: PLC0415 (slow to import)

    return png(drawing)


def _overview(board: Board, labels: Mapping[Cell, Label], mines: Collection[Cell]) -> bytes:
    from gadgets.draw.png import overview  # noqa: PLC0415 (slow to import)

    ports = {cell: _PORT for cell, label in labels.items() if label.port}
    return overview(board.changed(ports | dict.fromkeys(mines, _MINED)), _COLOURS, _CLUE_COLOUR)


def _wrapped_in_svg(image: bytes, board: Board) -> str:
    size = f'width="{board.columns}" height="{board.rows}"'
    title = f"<title>variant: {board.variant.title}</title>" if board.variant.title else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {board.columns} {board.rows}">{title}<image {size} '
        f'style="image-rendering:pixelated" href="data:image/png;base64,{b64encode(image).decode()}"/></svg>\n'
    )

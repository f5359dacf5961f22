"""A scene as JSON, for the board that board.js draws on a canvas in a browser."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from gadgets.draw.scene import BASELINE, STAR, Disc, Look, Mark, Text, border, scene
from gadgets.errors import visible
from gadgets.game.board import BLANK, CLUES, COVERED, HIDDEN, MINE, NUMBER, Board
from gadgets.game.grid import Cell, Outline, minus, rectangle
from gadgets.game.label import Label
from gadgets.game.variant import Variant, Window

Json = dict[str, Any]
_WORDS = {MINE: "known mine", COVERED: "covered", HIDDEN: "hidden clue", BLANK: "to design", NUMBER: "clue to design"}


class _Face(NamedTuple):
    """All that cells which are drawn alike have in common."""

    look: Look
    mine: Look  # laid over it where a solution has a mine; empty unless the cell is covered
    says: str
    label: Label | None
    is_clue: bool


def scene_json(
    board: Board,
    labels: Mapping[Cell, Label],
    chances: Mapping[Cell, float] | None = None,
    counted: Collection[Cell] = (),
) -> Json:
    """The scene of a board, with a mine for every covered cell. The page chooses which mines and marks to show.

    `cells` holds, row by row, each cell's place in `faces`, or -1 if it is outside. Lengths are in cells.
    The `counted` clues are drawn in thin grey italics.
    """
    drawing = scene(board, labels, mines=set(board.covered_cells()), chances=chances)
    looks = {stamp.cell: stamp.look for stamp in drawing.stamps if stamp.layer == "cell"}
    mines = {stamp.cell: stamp.look for stamp in drawing.stamps if stamp.layer == "mine"}
    faces: dict[_Face, int] = {}
    cells = [[-1] * board.columns for _ in range(board.rows)]
    for (row, column), look in looks.items():
        says = _WORDS.get(board[row, column]) or f"clue {board.token((row, column))}"
        if (row, column) in counted:
            says += ", counted"
            looks[row, column] = tuple(
                mark._replace(colour=STAR, italic=True) if isinstance(mark, Text) else mark for mark in look
            )
        is_clue = board[row, column] in CLUES or board[row, column] == NUMBER
        face = _Face(looks[row, column], mines.get((row, column), ()), says, labels.get((row, column)), is_clue)
        cells[row][column] = faces.setdefault(face, len(faces))
    return {
        "grid": _grid(board.variant),
        "faces": [_face(face) for face in faces],
        "cells": cells,
        "captions": [caption.text for caption in drawing.captions],
    }


def _grid(variant: Variant) -> Json:
    """Every grid and rule repeats after two rows and two columns, so four cells and that step give all the others."""
    grid = variant.grid
    (left, top), (right, bottom) = grid.centre((0, 0)), grid.centre((2, 2))
    return {
        "period": _points(((right - left, bottom - top),), places=9),  # it is multiplied by hundreds
        "cells": [
            {
                "centre": _points((grid.centre(cell),)),
                "corners": _points(grid.outline(cell)),
                "border": _look(border(grid.outline(cell))),
                "sees": [minus(near, cell) for near in _seen(variant, cell)],
                "windows": [_window(variant, window) for window in variant.windows(cell)],
            }
            for cell in rectangle(2, 2)
        ],
    }


def _seen(variant: Variant, cell: Cell) -> list[Cell]:
    return [near for near, weight in zip(variant.neighbours(cell), variant.weights(cell), strict=True) if weight]


def _window(variant: Variant, window: Window) -> Json:
    return {
        "steps": [minus(cell, window.centre) for cell in window.cells],
        "atEdges": variant.window_rules[window.rule].at_edges,
    }


def _face(face: _Face) -> Json:
    described: Json = {"look": _look(face.look), "says": face.says}
    if face.is_clue:
        described["isClue"] = True
    if face.mine:
        described["mine"] = _look(face.mine)
    if face.label:
        described["label"] = visible(face.label.name)
        described["says"] = visible(f"{'port' if face.label.port else 'label'} {face.label._replace(port=False)}")
    return described


def _look(look: Look) -> list[Json]:
    return [_mark(mark) for mark in look]


def _mark(mark: Mark) -> Json:
    if isinstance(mark, Disc):
        return {"radius": mark.radius, "fill": mark.fill}
    if isinstance(mark, Text):
        return {
            "text": mark.text,
            "size": round(mark.size, 3),
            "drop": round(BASELINE * mark.size, 3),
            "style": "italic" if mark.italic else "bold",
            "fill": mark.colour,
        }
    return {"corners": _points(mark.corners), "fill": mark.fill, "stroke": mark.stroke, "width": mark.width}


def _points(points: Outline, places: int = 3) -> list[float]:
    """x, y, x, y and so on. Adding zero turns -0.0, whose sign may depend on the machine, into 0.0."""
    return [round(length, places) + 0.0 for point in points for length in point]

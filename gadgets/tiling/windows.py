"""The windows of a mine rule that reach beyond a tile. Each is settled by the one tile that it is reckoned from."""

from collections.abc import Iterator
from dataclasses import replace

from gadgets import limits
from gadgets.game.board import COVERED, MINE
from gadgets.game.relation import columns
from gadgets.game.variant import Window
from gadgets.tiling.tile import Tile


def with_cells_cleared(tile: Tile) -> Tile:
    """The tile, asking that the rest of each of its open windows be safe. `misfit` checks that of its neighbours."""
    cells = frozenset([cell for window in _open_windows(tile) for cell in window.cells])
    if cleared := cells.difference(tile.figure.cells, tile.picture):
        return replace(tile, figure=replace(tile.figure, cleared=cleared))
    return tile


def loose_window(tile: Tile) -> Window | None:
    """An open window that can fail in a layout. One that holds at edges was proved, with the rest of it safe."""
    figure, rules = tile.figure, tile.figure.lattice.variant.window_rules
    for window in _open_windows(tile):
        is_proved = rules[window.rule].at_edges and window.centre in figure.cells
        if not (is_proved and all(cell in figure.cells or cell in figure.safe for cell in window.cells)):
            return window
    return None


def _open_windows(tile: Tile) -> Iterator[Window]:
    """Those of its windows that it does not draw whole, and that the cells which it knows do not satisfy alone."""
    figure, variant = tile.figure, tile.figure.lattice.variant
    if not variant.window_rules:
        return
    drawn = dict.fromkeys(figure.safe, 0) | dict(figure.cells)
    known = drawn | tile.picture
    for cell in {**tile.picture, **figure.cells}:
        for window in figure.lattice.windows(cell):
            at_edge = variant.window_rules[window.rule].at_edges and cell in figure.cells
            if (at_edge or cell in tile.picture) and not all(other in figure.cells for other in window.cells):
                kinds = [(drawn if at_edge else known).get(other, COVERED) for other in window.cells]
                mines = tuple(None if kind == COVERED else kind == MINE for kind in kinds)
                if not variant.window_relation(window).given(mines).always_holds:
                    yield window


def relies_on_its_edge(tile: Tile) -> bool:
    """Whether, with known mines covered, a window says less in a layout than where all beyond the tile is safe.

    If so, a mine that is forced in the tile alone need not be forced in a layout.
    """
    figure, variant = tile.figure, tile.figure.lattice.variant
    if not variant.has_windows_at_edges:
        return False
    known = dict.fromkeys(figure.safe, 0) | tile.picture | dict(figure.cells)
    safe = {cell for cell, kind in known.items() if kind not in (MINE, COVERED)}
    for window in (window for cell in figure.cells for window in figure.lattice.windows(cell)):
        unknown = [cell for cell in window.cells if cell not in safe]
        beyond = [place for place, cell in enumerate(unknown) if cell not in figure.cells]
        if not beyond or not variant.window_rules[window.rule].at_edges:
            continue
        if len(unknown) > limits.FORMULA_CELLS:
            return True  # too many patterns to rule it out
        signs = tuple(False if cell in safe else None for cell in window.cells)
        cleared = allowed = variant.window_relation(window).given(signs).table
        for place in beyond:  # take the mine there out of each pattern
            with_mine = columns(len(unknown))[place]
            cleared = cleared & ~with_mine | (cleared & with_mine) >> (1 << place)
        if cleared & ~allowed:
            return True
    return False

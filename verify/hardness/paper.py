"""A theorem and its proof as LaTeX, with figures of the gadgets and the tiles."""

import re
from collections.abc import Mapping, Sequence
from os.path import basename
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from gadgets.draw.description import described
from gadgets.draw.scene import scene
from gadgets.draw.tikz import escaped, stamped
from gadgets.game.variant import ONLY_SHOWN, Variant
from gadgets.model.gadget import Gadget
from gadgets.tiling.tile import Tile
from verify.certificates.recheck import PAPER, THEOREM, tile_file
from verify.hardness.proof import proof_of, sentence, tex
from verify.hardness.statements import STATEMENTS
from verify.hardness.theorem import Theorem

_MARK = "% Written by verify-gadgets.\n"
_CAPTION = 300  # characters of a gadget's own text
_FIGURE_CELLS = 20_000  # TeX's memory must hold a few such pictures at once


def paper(theorem: Theorem, certificates: Mapping[str, Mapping[str, Any]]) -> dict[str, str]:
    """The text of each LaTeX file of a proved theorem's bundle, by its path there."""
    assert theorem._proved
    tiles = theorem._proved.tiling.tiles
    gadgets = [verdict.gadget for verdict in theorem.gadgets if verdict.gadget and verdict.file in theorem.used]
    figures = {f"figures/gadget-{number}.tex": _figure(gadget) for number, gadget in enumerate(gadgets, 1)}
    figures |= {f"figures/tile-{number}.tex": _figure(tile.gadget) for number, tile in enumerate(tiles)}
    certified = [(tile, certificates[tile_file(number)], _held(tile, gadgets)) for number, tile in enumerate(tiles)]
    text = text_of(theorem, tiles[0].figure.lattice.variant, certificates[THEOREM], gadgets, certified)
    return {name: _MARK + content for name, content in ({PAPER: text + "\n"} | figures).items()}


def text_of(
    theorem: Theorem,
    variant: Variant,
    fit: Mapping[str, Any],
    gadgets: Sequence[Gadget],
    tiles: Sequence[tuple[Tile, Mapping[str, Any], list[int]]],
) -> str:
    """The paper without its figures. Each tile comes with its certificate and the numbers of its gadgets."""
    claimed = [STATEMENTS[name] for name in fit["covers"]]
    text: str = _template().render(
        claimed=claimed,
        proof=proof_of(claimed),
        fit=fit,
        rules=[_prose(origin.title) for origin in variant.origins if origin.text is None],
        passages=described(variant) if any(origin.text for origin in variant.origins) else [],
        gadgets=gadgets,
        tiles=tiles,
        variant=variant,
        only_shown=ONLY_SHOWN,
    )
    return text


def _held(tile: Tile, gadgets: Sequence[Gadget]) -> list[int]:
    """The numbers, in the paper, of the gadgets that a tile is made of."""
    return [number for number, gadget in enumerate(gadgets, 1) if gadget.file in tile.files]


def _figure(gadget: Gadget) -> str:
    if gadget.board.size > _FIGURE_CELLS:
        return f"This board has {gadget.board.size:,} cells, which is too many to draw.\n"
    return stamped(scene(gadget.board, gadget.captions))


def _prose(text: str) -> str:
    """Text from a file, with all but words and plain punctuation set as code."""
    return re.sub(r"[^A-Za-z0-9 ,.;:'()-]+", lambda match: _code(match[0]), text)


def _code(value: object) -> str:
    text = str(value)
    if len(text) > _CAPTION:
        text = text[:_CAPTION] + "..."
    return rf"\texttt{{{escaped(text)}}}"


def _template() -> Any:
    """Its delimiters are ones that LaTeX does not use. Any text from a file must pass through `code`."""
    environment = Environment(
        loader=PackageLoader("verify.hardness"),
        variable_start_string="<<",
        variable_end_string=">>",
        block_start_string="<%",
        block_end_string="%>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
        undefined=StrictUndefined,
    )
    environment.filters |= {"code": _code, "basename": basename, "sentence": sentence, "tex": tex}
    environment.filters |= {"prose": _prose, "escaped": escaped, "stamped": stamped}
    return environment.get_template("theorem.tex")

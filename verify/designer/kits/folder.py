"""The folder that `design --kit` fills. It always holds the best tiles so far, so that a search can be resumed."""

import json
import os
from itertools import combinations

from gadgets.errors import InputError, Place
from gadgets.files import StrPath
from gadgets.formats.dump import dump
from gadgets.game.board import BLANK, CLUES, NUMBER, OUTSIDE, Board
from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget
from verify.checks import passes
from verify.checks.loading import loads
from verify.checks.subject import Subject
from verify.designer.kits.outline import JOBS, Seam
from verify.designer.kits.search import PartialKit, outlines
from verify.runtime.deadline import Deadline
from verify.runtime.output import OutputFolder

_MARK = "Written by verify-gadgets design --kit"
_STATE = "search.json"
_KIT = "theorem.kit"
_TILES = {name: f"{name}.yaml" for name in JOBS}


class KitFolder:
    """Raises `InputError` at once if it holds the kit of another search."""

    def __init__(self, root: StrPath, variant: Variant, require: tuple[str, ...]) -> None:
        self._folder = OutputFolder(root, ".kit-files", self._is_as_released)
        self._variant = variant
        self._require = require
        self.tiles = {name: tile for name in JOBS if (tile := self._read(name))}  # as they were at the start

    def _is_as_released(self, file: str, content: bytes) -> bool:
        """Whether a file of a search that kept no digests is still just what that search would write."""
        if file not in _TILES.values():
            return file == _STATE and _MARK.encode() in content
        text = content.decode(errors="replace")
        return _MARK in text and text == _tile_text(loads(text, file=self._path(file)))

    def _path(self, file: str) -> str:
        return os.path.join(self._folder.root, file)

    def _read(self, name: str) -> Gadget | None:
        content = self._folder.read(_TILES[name])
        if content is None:
            return None
        if _MARK.encode() not in content:
            self._folder.require_ours(_TILES[name])
        tile = loads(content.decode(errors="replace"), file=self._path(_TILES[name]))
        if tile.board.variant != self._variant or tile.require != self._require:
            wanted = f"{tile.board.variant}, and requires {', '.join(tile.require) or 'nothing'}"
            raise InputError(
                f"this tile is from another search: it is for {wanted}; give -o another folder", Place(tile.file)
            )
        return tile

    def draft(self, deadline: Deadline) -> PartialKit | None:
        """What a search that was stopped had found. A tile is kept only if it still fits the seam and does its job.

        Raises `InputError` if the search may not write here.
        """
        if self._folder.read(_KIT) is not None and self._folder.read(_STATE) is None:
            message = "this kit was finished, and has since been changed: `theorem` says why it is no longer proved"
            raise InputError(f"{message}. For a new search, give -o another folder", Place(self._path(_KIT)))
        self._folder.require_ours(*_TILES.values(), _STATE, _KIT)
        content = self._folder.read(_STATE)
        if content is None:
            return None
        try:
            draft = _parse_state(content, self._variant)
        except (ValueError, LookupError, TypeError, RecursionError):
            raise InputError("this file is damaged: remove it to start afresh", Place(self._path(_STATE))) from None
        for name, stored in self.tiles.items():
            for job in JOBS[name]:
                spec = draft.outline.spec(job, draft.seam, self._require)
                if stored.statement == job.claim and _fills(stored.board, spec.board):
                    tile = spec.filled(stored.board)
                    if passes(Subject(tile, "auto", deadline)):
                        draft.tiles[name] = tile
        return draft

    def keep(self, draft: PartialKit) -> None:
        """Store an unfinished kit."""
        self._folder.update({_KIT: None, _STATE: _state_text(draft), **_tile_files(draft.tiles)})

    def finish(self, tiles: dict[str, Gadget], statements: list[str]) -> None:
        """Store a kit that is proved, with a `.kit` file that names its tiles."""
        limit = "" if self._variant.clues is None else ", where only the numbers that are shown are limited"
        lines = [
            f"# {_MARK}",
            f"title: {json.dumps(f'Tiles for {self._variant}{limit}')}",
            "gadgets:",
            *(f"  - {file}" for file in _TILES.values()),
            f"statements: [{', '.join(statements)}]",
        ]
        files = {} if tiles is self.tiles else _tile_files(tiles)
        if self._folder.read(_KIT) is None:
            files |= {_KIT: "\n".join([*lines, ""]), _STATE: None}
        if files:
            self._folder.update(files)

    def as_stored(self, tile: Gadget) -> Gadget:
        """The tile as it will be read back from its file."""
        return loads(_tile_text(tile), file=self._path(_TILES[tile.name]))


def _tile_files(tiles: dict[str, Gadget]) -> dict[str, str | None]:
    """The files of a folder that has these tiles and no others."""
    return {file: _tile_text(tiles[name]) if name in tiles else None for name, file in _TILES.items()}


def _tile_text(tile: Gadget) -> str:
    return f"# {_MARK}\n{dump(tile)}"


def _state_text(draft: PartialKit) -> str:
    """Its outline and its seam, whose cells are given by their places in the band."""
    outline = draft.outline
    seam = {field: sorted(map(outline.band.index, cells)) for field, cells in draft.seam._asdict().items()}
    return json.dumps({"about": _MARK, "size": outline.size, "fenced": outline.fenced, **seam}) + "\n"


def _parse_state(content: bytes, variant: Variant) -> PartialKit:
    """The draft that `_state_text` describes, without its tiles."""
    state = json.loads(content)
    outline = {(one.size, one.fenced): one for one in outlines(variant)}[state["size"], state["fenced"]]
    seam = Seam(*(frozenset(outline.band[at] for at in state[field]) for field in Seam._fields))
    if outline.port not in seam.equal or any(one & other for one, other in combinations(seam, 2)):
        raise ValueError("not a seam")
    return PartialKit(outline, seam)


def _fills(board: Board, blanks: Board) -> bool:
    """Whether a board has the outline of a spec's board, and all that it fixes."""
    if (board.rows, board.columns) != (blanks.rows, blanks.columns):
        return False
    return all(map(_may_stand_for, board.kinds, blanks.kinds))


def _may_stand_for(kind: int, wanted: int) -> bool:
    if wanted == BLANK:
        return kind != OUTSIDE
    return kind in CLUES if wanted == NUMBER else kind == wanted

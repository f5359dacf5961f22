"""The folder that `design --kit` fills. It always holds the best tiles so far, so that a search can be resumed."""

import json
import os
from dataclasses import replace

from gadgets.errors import InputError, Place
from gadgets.files import StrPath
from gadgets.formats.dump import dump
from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget
from verify.checks import passes
from verify.checks.loading import loads
from verify.checks.subject import Subject
from verify.designer.kits.jobs import JOBS
from verify.designer.kits.outline import Outline, Seam
from verify.designer.kits.search import LARGEST, Draft
from verify.runtime.deadline import Deadline
from verify.runtime.folder import Folder

_MARK = "Written by verify-gadgets design --kit"
_STATE = "search.json"
_KIT = "theorem.kit"
_TILES = {name: f"{name}.yaml" for name in JOBS}


class KitFolder:
    """Raises `InputError` at once if it would replace a file that it did not write, or the kit of another search."""

    def __init__(self, root: StrPath, variant: Variant, require: tuple[str, ...]) -> None:
        self._folder = Folder(root, _MARK)
        self._folder.reserve((name, "the kit") for name in (*_TILES.values(), _STATE, _KIT))
        self._variant = variant
        self._require = require
        self._texts: dict[str, str] = {}
        self.tiles = {name: tile for name in JOBS if (tile := self._read(name))}

    def _path(self, file: str) -> str:
        return os.path.join(self._folder.root, file)

    def _read(self, name: str) -> Gadget | None:
        content = self._folder.read(_TILES[name])
        if content is None:
            return None
        tile = loads(content.decode(errors="replace"), file=self._path(_TILES[name]))
        if tile.board.variant != self._variant or tile.require != self._require:
            wanted = f"{tile.board.variant}, and requires {', '.join(tile.require) or 'nothing'}"
            raise InputError(
                f"this tile is from another search: it is for {wanted}; give -o another folder", Place(tile.file)
            )
        return tile

    def draft(self, deadline: Deadline) -> Draft | None:
        """What a search that was stopped had found. A tile is kept only if it still passes."""
        content = self._folder.read(_STATE)
        if content is None:
            return None
        try:
            state = json.loads(content)
            outline = Outline(self._variant, range(LARGEST + 1).index(state["size"]), bool(state["fenced"]))
            seam = Seam(*(frozenset(outline.band[at] for at in state[field]) for field in Seam._fields))
            is_sound = outline.is_possible and outline.port in seam.equal - seam.opposite
        except (ValueError, LookupError, TypeError, ZeroDivisionError, RecursionError):
            is_sound = False
        if not is_sound:
            raise InputError("this file is damaged: remove it to start afresh", Place(self._path(_STATE)))
        usable = {name: tile for name, tile in self.tiles.items() if tile.claim and tile.ordinary}
        return Draft(
            outline, seam, {name: one for name, one in usable.items() if passes(Subject(one, "auto", deadline))}
        )

    def keep(self, draft: Draft) -> None:
        """Store an unfinished kit."""
        outline = draft.outline
        state = {"about": _MARK, "size": outline.size, "fenced": outline.fenced}
        seam = {field: sorted(map(outline.band.index, cells)) for field, cells in draft.seam._asdict().items()}
        text = json.dumps(state | seam) + "\n"
        if self._texts.get(_STATE) != text:  # so that a search that is stopped here leaves no tile of another seam
            self._remove(
                _KIT, *(file for name, file in _TILES.items() if self.tiles.get(name) is not draft.tiles.get(name))
            )
        self._write(_STATE, text)
        self._write_tiles(draft.tiles)

    def finish(self, tiles: dict[str, Gadget], statements: list[str]) -> None:
        """Store a kit that is proved, with a `.kit` file that names its tiles."""
        self._write_tiles(tiles)
        lines = [
            f"title: {json.dumps(f'Tiles for {self._variant}')}",
            "gadgets:",
            *(f"  - {file}" for file in _TILES.values()),
        ]
        self._write(_KIT, "\n".join([f"# {_MARK}", *lines, f"statements: [{', '.join(statements)}]", ""]))
        self._remove(_STATE)

    def as_stored(self, tile: Gadget) -> Gadget:
        """The tile as it will be read back from its file."""
        return loads(self._text(tile), file=self._path(_TILES[tile.name]))

    def _write_tiles(self, tiles: dict[str, Gadget]) -> None:
        for name, tile in tiles.items():
            if self.tiles.get(name) is not tile:
                self._write(_TILES[name], self._text(replace(tile, name=name)))
        self.tiles = dict(tiles)

    def _text(self, tile: Gadget) -> str:
        return f"# {_MARK}\n{dump(tile)}"

    def _write(self, file: str, text: str) -> None:
        if self._texts.get(file) != text:
            self._folder.write(file, text)
            self._texts[file] = text

    def _remove(self, *files: str) -> None:
        for file in files:
            self._folder.remove(file)
            self._texts.pop(file, None)

"""The folder that `design --kit` fills. It always holds the best tiles so far, so that a search can be resumed.

A finished kit stays as it is until a stronger one is proved. Meanwhile the state holds the tiles that will replace it.
"""

import json
import os
import re
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any

from gadgets.errors import InputError, Place
from gadgets.files import StrPath
from gadgets.formats.dump import dump
from gadgets.game.board import BLANK, CLUES, NUMBER, OUTSIDE, Board
from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget
from verify.checks import CHECKS, passes
from verify.checks.loading import loads
from verify.checks.subject import Subject
from verify.designer.kits.aims import Aim, aim_of
from verify.designer.kits.encoding import TileCandidates
from verify.designer.kits.jobs import JOBS_BOTH_WAYS, Job
from verify.designer.kits.outline import Seam, TileOutline, jobs_of
from verify.designer.kits.search import PartialKit, outlines
from verify.hardness.statements import STATEMENTS
from verify.runtime.deadline import Deadline
from verify.runtime.output import OutputFolder

_MARK = "Written by verify-gadgets design --kit"
_STATE = "search.json"
_KIT = "theorem.kit"
_TILES = {name: f"{name}.yaml" for name in JOBS_BOTH_WAYS}


class KitFolder:
    """Raises `InputError` at once if it holds tiles of another game."""

    def __init__(self, root: StrPath, variant: Variant) -> None:
        self._folder = OutputFolder(root, ".kit-files", self._is_as_released)
        self._variant = variant
        self._jobs = jobs_of(variant)
        self._game = json.dumps([str(variant.grid), variant.file_keys()])
        self._draft: PartialKit | None = None  # the one that is stored
        self._ruled_out: dict[str, list[TileOutline]] = {}  # by the key of an aim, joined by commas
        self.tiles = {name: tile for name in _TILES if (tile := self._read(name))}  # as they were at the start
        kit = self._folder.read(_KIT)
        self._shown = None if kit is None else _statements_in(kit)  # by the finished kit, if there is one

    def _is_as_released(self, file: str, content: bytes) -> bool:
        """Whether a file of a search that kept no digests is still just what that search would write."""
        if file == _KIT:
            return content.decode(errors="replace") == self._kit_text(_statements_in(content))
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
        if tile.board.variant != self._variant and str(tile.board.variant) == str(self._variant):
            message = "this tile is from another search: its rule has the same name, but differs"
            raise InputError(f"{message}; give -o another folder", Place(tile.file))
        if tile.board.variant != self._variant:
            raise _from_another_search(tile)
        return tile

    def aims(self, aims: Sequence[Aim]) -> Sequence[Aim]:
        """These from the one that the stored tiles were sought for. Raises `InputError` if that is none of them."""
        for at, aim in enumerate(aims):
            if all(tile.require == aim.require for tile in self.tiles.values()):
                return aims[at:]
        raise _from_another_search(next(tile for tile in self.tiles.values() if tile.require != aims[0].require))

    def aim_with(self, asked: Aim) -> Aim:
        """What is asked, and all that a finished kit here has, so that to go on from it loses nothing."""
        if self._shown is None:
            return self.aims([asked])[0]
        properties = [name for tile in self.tiles.values() for name in tile.require if CHECKS[name].is_property]
        return aim_of(self._variant, [*asked.require, *properties], [*asked.prove, *self._shown])

    def draft(self, aim: Aim, deadline: Deadline) -> PartialKit | None:
        """The seams of a search that was stopped, or else of the finished kit, with the tiles that serve this aim.

        Raises `InputError` if the search may not write here.
        """
        self._folder.require_ours(*_TILES.values(), _STATE, _KIT)
        draft, newer = None, {}
        if (content := self._folder.read(_STATE)) is not None:
            try:
                state = json.loads(content)
                draft = self._draft = self._parse_state(state)
                newer = {name: loads(text, file=self._path(_STATE)) for name, text in state.get("tiles", {}).items()}
            except (InputError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
                raise InputError("this file is damaged: remove it to start afresh", Place(self._path(_STATE))) from None
        if draft is None and self._shown is not None:
            draft = self._seams_of_tiles()
        if draft is None:
            return None
        for name, stored in [*self.tiles.items(), *newer.items()]:
            for job in self._jobs.get(name, ()):
                if tile := _if_it_serves(stored, job, draft, aim, deadline):
                    draft.tiles[name] = tile
        return draft

    def _seams_of_tiles(self) -> PartialKit | None:
        """A draft with the outline and the seams that the stored tiles draw, and as yet no tile."""
        for outline in outlines(self._variant):
            seams = {
                side: outline.seam_of(tile, side)
                for tile in self.tiles.values()
                for side in outline.inputs
                if side in tile.ports
            }
            if seams.keys() == {*outline.inputs} and all(outline.port in seam.equal for seam in seams.values()):
                specs = {name: outline.spec(group[0], seams, ()) for name, group in self._jobs.items()}
                if all(_fills(tile.board, specs[name].board) for name, tile in self.tiles.items() if name in specs):
                    return PartialKit(outline, seams)
        return None

    def _parse_state(self, state: dict[str, Any]) -> PartialKit | None:
        """The draft that `_state_text` describes, without its tiles. What it rules out is noted."""
        known = {(one.size, one.fenced): one for one in outlines(self._variant)}
        if state.get("game") == self._game:
            self._ruled_out = {aim: [known[tuple(one)] for one in own] for aim, own in state["ruled_out"].items()}
        if "size" not in state or state.get("game", self._game) != self._game:
            return None
        outline = known[state["size"], state["fenced"]]
        stored = {"left": state, "top": state.get("top", {})}
        return PartialKit(outline, {side: _parse_seam(stored[side], outline, side) for side in outline.inputs})

    def _state_text(self) -> str:
        """What is ruled out, and the draft's outline and seams, whose cells are given by their places in the band."""
        ruled_out = {aim: [[one.size, one.fenced] for one in own] for aim, own in self._ruled_out.items()}
        state: dict[str, object] = {"about": _MARK, "game": self._game, "ruled_out": ruled_out}
        if self._draft:
            outline = self._draft.outline
            seams = {
                side: {field: sorted(map(outline.bands[side].index, cells)) for field, cells in seam._asdict().items()}
                for side, seam in self._draft.seams.items()
            }
            state |= {"size": outline.size, "fenced": outline.fenced, **seams.pop("left"), **seams}
            if self._shown is not None:
                state["tiles"] = {name: dump(tile) for name, tile in self._draft.tiles.items()}
        return json.dumps(state) + "\n"

    def ruled_out(self, key: tuple[str, ...]) -> list[TileOutline]:
        """The outlines that earlier searches ruled out for the aim with this key. `draft` has read them."""
        return self._ruled_out.get(",".join(key), [])

    def rule_out(self, key: tuple[str, ...], ruled_out: list[TileOutline]) -> None:
        """Store that these outlines have no kit for the aim with this key."""
        if ruled_out != self.ruled_out(key):
            self._ruled_out[",".join(key)] = ruled_out
            self._folder.update({_STATE: self._state_text()})

    def keep(self, draft: PartialKit) -> None:
        """Store an unfinished kit."""
        self._draft = draft
        files = _tile_files(draft.tiles) if self._shown is None else {}
        self._folder.update({_STATE: self._state_text(), **files})

    def finish(self, tiles: dict[str, Gadget], statements: list[str]) -> None:
        """Store a kit that is proved, with a `.kit` file that names its tiles."""
        files = {} if tiles is self.tiles else _tile_files(tiles)
        if files or self._shown is None:
            self._folder.update({**files, _KIT: self._kit_text(statements), _STATE: None})

    def _kit_text(self, statements: Iterable[str]) -> str:
        limit = "" if self._variant.clues is None else ", where only the numbers that are shown are limited"
        lines = [
            f"# {_MARK}",
            f"title: {json.dumps(f'Tiles for {self._variant}{limit}')}",
            "gadgets:",
            *(f"  - {_TILES[name]}" for name in self._jobs),
            f"statements: [{', '.join(statements)}]",
        ]
        return "\n".join([*lines, ""])

    def as_stored(self, tile: Gadget) -> Gadget:
        """The tile as it will be read back from its file."""
        return loads(_tile_text(tile), file=self._path(_TILES[tile.name]))


def _from_another_search(tile: Gadget) -> InputError:
    wanted = f"{tile.board.variant}, and requires {', '.join(tile.require) or 'nothing'}"
    return InputError(f"this tile is from another search: it is for {wanted}; give -o another folder", Place(tile.file))


def _statements_in(kit: bytes) -> list[str]:
    """Those that a kit file lists, if it is as `finish` wrote it. No search goes on from any other."""
    line = re.search(r"(?m)^statements: \[(.*)\]", kit.decode(errors="replace"))
    return [name for name in line[1].split(", ") if name in STATEMENTS] if line else []


def _if_it_serves(stored: Gadget, job: Job, draft: PartialKit, aim: Aim, deadline: Deadline) -> Gadget | None:
    """The stored board as a tile of this draft, if it fits the seams, does the job and meets the aim."""
    spec = draft.outline.spec(job, draft.seams, aim.require)
    if stored.statement != job.claim or not _fills(stored.board, spec.board):
        return None
    tile = spec.filled(stored.board)
    if not passes(Subject(tile, "auto", deadline)):
        return None
    if aim.conditions and not TileCandidates(draft.outline, aim, spec, "", deadline).include(tile.board):
        return None
    return tile


def _tile_files(tiles: dict[str, Gadget]) -> dict[str, str | None]:
    """The files of a folder that has these tiles and no others."""
    return {file: _tile_text(tiles[name]) if name in tiles else None for name, file in _TILES.items()}


def _tile_text(tile: Gadget) -> str:
    return f"# {_MARK}\n{dump(tile)}"


def _parse_seam(stored: dict[str, list[int]], outline: TileOutline, side: str) -> Seam:
    seam = Seam(*(frozenset(outline.bands[side][at] for at in stored[field]) for field in Seam._fields))
    if outline.port not in seam.equal or any(one & other for one, other in combinations(seam, 2)):
        raise ValueError("not a seam")
    return seam


def _fills(board: Board, blanks: Board) -> bool:
    """Whether a board has the game and the outline of a spec's board, and all that it fixes."""
    if (board.variant, board.rows, board.columns) != (blanks.variant, blanks.rows, blanks.columns):
        return False
    return all(map(_may_stand_for, board.kinds, blanks.kinds))


def _may_stand_for(kind: int, wanted: int) -> bool:
    if wanted == BLANK:
        return kind != OUTSIDE
    return kind in CLUES if wanted == NUMBER else kind == wanted

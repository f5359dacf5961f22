"""`design --kit`: find every tile that a hardness proof needs."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from gadgets.errors import InputError, Place
from gadgets.files import StrPath
from gadgets.formats.variant_keys import Names, Numbers, variant_of, words
from gadgets.game.grid import GRIDS
from gadgets.model.gadget import Gadget, Source
from verify.commands import choose
from verify.commands.kit_folder import KitFolder
from verify.core.results import NO, UNDECIDED, YES, Result
from verify.designer.finish import labelled, tidied
from verify.designer.kits.jobs import JOBS
from verify.designer.kits.outline import conditions
from verify.designer.kits.search import LARGEST, Draft, KitSearch
from verify.hardness.prove import prove_kit
from verify.hardness.theorem import NEEDS, Theorem
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.workers import Workers

SEEDS = 10_000
_SMALLEST_ROUND = 4
_PROPERTIES = ("parsimonious", "deducible")
_SOURCE = Source("Found by `verify-gadgets design --kit`", "original")


@dataclass(frozen=True, kw_only=True)
class KitDesign(Result):
    """The state of a search for a kit."""

    status: str  # found, none or undecided
    theorem: Theorem | None = None  # what the kit proves, once it is found
    size: str | None = None  # of the best tiles so far, such as 8x8
    tiles: tuple[str, ...] = ()  # those that are found
    missing: tuple[str, ...] = tuple(JOBS)
    ruled_out: tuple[str, ...] = ()  # sizes that are proved to have no kit that meets the conditions
    undecided: tuple[str, ...] = ()  # the other sizes up to the largest that was tried
    reason: str | None = None  # why it is undecided
    conditions: tuple[str, ...] = field(default=(), repr=False)

    @property
    def ok(self) -> bool:
        """Whether a kit was found and proved."""
        return self.status == "found"

    @property
    def exit_status(self) -> int:
        """That of the command: 0 found, 1 none exists under the conditions, 3 undecided."""
        return {"found": YES, "none": NO}.get(self.status, UNDECIDED)

    def to_json(self) -> dict[str, Any]:
        """The object that `--format json` prints."""
        return {
            "ok": self.ok,
            "status": self.status,
            "theorem": None if self.theorem is None else self.theorem.to_json(),
            "size": self.size,
            "tiles": list(self.tiles),
            "missing": list(self.missing),
            "ruled_out": list(self.ruled_out),
            "undecided": list(self.undecided),
            "reason": self.reason,
            "conditions": list(self.conditions),
        }


def design_kit(
    output: StrPath,
    *,
    grid: str = "square",
    variant: Names | None = None,
    clues: Numbers | None = None,
    require: Names = (),
    seed: int = 0,
    seeds: int = 2,
    time_limit: float | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[KitDesign], None] | None = None,
) -> KitDesign:
    """Search for a kit, and prove its theorem. The folder `output` keeps the tiles, and a later call goes on from them.

    A round has `seeds` attempts, but at least four and at least one for each worker. `progress` is
    called with the state after each attempt.
    """
    deadline = Deadline(time_limit)
    game = variant_of(GRIDS[choose("grid", grid, GRIDS)], variant, clues)
    named = {choose("property of a kit", name, _PROPERTIES) for name in words(require)}
    properties = tuple(name for name in _PROPERTIES if name in named)
    if not 1 <= seeds <= SEEDS:
        raise InputError(f"the number of seeds must be from 1 to {SEEDS:,}")
    folder = KitFolder(output, game, properties)
    state = KitDesign(status="undecided", conditions=conditions(game, properties, LARGEST))
    try:
        with deadline.enforced(), Workers(jobs, scheduler) as workers:
            if folder.tiles.keys() == JOBS.keys() and (theorem := _proof(folder.tiles, properties, deadline)):
                return _found(state, folder, folder.tiles, theorem)
            search = KitSearch(game, properties, deadline, folder.draft(deadline))
            for _ in search.run(str(seed), max(seeds, _SMALLEST_ROUND, workers.count), workers):
                state = _described(state, search)
                if (best := search.best) and best.tiles:
                    folder.keep(best)
                if progress:
                    progress(state)
                while (best := search.best) and best.is_complete:
                    tiles = {name: folder.as_stored(tile) for name, tile in _finished(best, workers, deadline).items()}
                    if theorem := _proof(tiles, properties, deadline):
                        return _found(state, folder, tiles, theorem)
                    best.discarded = True
    except Undecided as why:
        return replace(state, reason=str(why))
    if state.undecided:
        return replace(state, reason="every seam that is left gave tiles that do not fit each other")
    return replace(state, status="none")


def _described(state: KitDesign, search: KitSearch) -> KitDesign:
    best = search.best
    tiles = best.tiles if best else {}
    return replace(
        state,
        size=str(best.outline) if best else None,
        tiles=tuple(name for name in JOBS if name in tiles),
        missing=tuple(name for name in JOBS if name not in tiles),
        ruled_out=search.ruled_out,
        undecided=search.undecided,
    )


def _finished(draft: Draft, workers: Workers, deadline: Deadline) -> dict[str, Gadget]:
    """Its tiles, made fit to read."""
    tasks = [(draft, name, deadline.clock_time()) for name in JOBS]
    return dict(zip(JOBS, workers.run(_finished_tile, tasks, deadline, slow=len(tasks)), strict=True))


def _finished_tile(task: tuple[Draft, str, float | None]) -> Gadget:
    draft, name, until = task
    tile, deadline = draft.tiles[name], Deadline.at(until)
    spec = draft.outline.spec(JOBS[name][0], draft.seam, tile.require)  # the jobs of a group have one board
    tile = tidied(tile, spec, deadline)
    description = f"The {name} tile of a kit of {draft.outline} tiles for {draft.outline.variant}."
    return replace(labelled(tile, deadline), name=name, description=description, source=_SOURCE)


def _proof(tiles: dict[str, Gadget], properties: tuple[str, ...], deadline: Deadline) -> Theorem | None:
    """The theorem, if these tiles prove it with the statements that the properties are for."""
    wanted = {statement: Place("") for statement, name in NEEDS.items() if name in properties}
    theorem = prove_kit(list(tiles.values()), wanted, deadline)
    deadline.spend()
    return theorem if theorem.ok else None


def _found(state: KitDesign, folder: KitFolder, tiles: dict[str, Gadget], theorem: Theorem) -> KitDesign:
    assert theorem.tile
    folder.finish(tiles, [name for name, holds in theorem.statements.items() if holds])
    size = "{}x{}".format(*theorem.tile)
    undecided = tuple(other for other in state.undecided if other != size)
    return replace(
        state, status="found", theorem=theorem, size=size, tiles=tuple(JOBS), missing=(), undecided=undecided
    )

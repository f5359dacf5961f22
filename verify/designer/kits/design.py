"""`design --kit`: find every tile that a hardness proof needs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from gadgets.errors import InputError, Place, listed, printable
from gadgets.files import StrPath
from gadgets.formats.variant_keys import Names, Numbers, variant_of, words
from gadgets.game.grid import GRIDS
from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget, Source
from verify.answers.results import Result
from verify.certificates.certify import as_text
from verify.certificates.recheck import Refused, TooLarge
from verify.checks.loading import choose
from verify.designer.finish import labelled, pinned, tidied
from verify.designer.kits.aims import DEFAULT_AIMS, Aim, aim_of
from verify.designer.kits.folder import KitFolder
from verify.designer.kits.jobs import JOBS, Jobs
from verify.designer.kits.outline import conditions, jobs_of
from verify.designer.kits.search import LARGEST, KitSearch, PartialKit, outlines
from verify.hardness.certificates import certificates
from verify.hardness.prove import prove_kit
from verify.hardness.text import theorem_lines
from verify.hardness.theorem import Theorem
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.workers import Workers

SEEDS = 10_000
_SMALLEST_ROUND = 4
_SOURCE = Source("Found by `verify-gadgets design --kit`", "original")
_Kit = tuple[dict[str, Gadget], Theorem]  # its tiles by job, and what they prove


@dataclass(frozen=True, kw_only=True)
class KitDesign(Result):
    """The state of a search for a kit."""

    status: str  # found, none or undecided
    theorem: Theorem | None = None  # what the kit proves, once it is found
    size: str | None = None  # of the best tiles so far, such as 8x8
    tiles: tuple[str, ...] = ()  # those that are found
    missing: tuple[str, ...] = tuple(JOBS)  # the tiles that are not
    ruled_out: tuple[str, ...] = ()  # sizes that are proved to have no kit that meets the conditions
    undecided: tuple[str, ...] = ()  # the other sizes up to the largest that was tried
    reason: str | None = None  # why it is undecided
    fallbacks: tuple[str, ...] = ()  # why the search aims at less than it would by default
    conditions: tuple[str, ...] = field(default=(), repr=False)  # what `none` and `ruled_out` take for granted


def design_kit(
    output: StrPath,
    *,
    grid: str = "square",
    variant: Names | None = None,
    clues: Numbers | None = None,
    require: str | Iterable[str] = (),
    prove: str | Iterable[str] = (),
    size: int | None = None,
    seed: int = 0,
    seeds: int = 2,
    time_limit: float | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[KitDesign], None] | None = None,
) -> KitDesign:
    """Search for a kit, and prove its theorem. The folder `output` keeps the tiles, and a later call goes on from them.

    The kit shows the statements in `prove`, and its tiles have the properties in `require`. With neither, it seeks
    parsimonious and deducible tiles, and falls back to weaker ones. With `size`, only tiles of so many rows are tried.
    If the folder has a finished kit that shows less, the search starts from its seams and the tiles that serve, and
    loses none of its statements. A round has `seeds` attempts, but at least four and at least one for each worker.
    `progress` is called with the state after each attempt.
    """
    deadline = Deadline(time_limit)
    game = variant_of(GRIDS[choose("grid", grid, GRIDS)], variant, clues)
    properties, statements = words(require), words(prove)
    asked = aim_of(game, properties, statements) if properties or statements else None
    if not 1 <= seeds <= SEEDS:
        raise InputError(f"the number of seeds must be from 1 to {SEEDS:,}")
    if size is not None and not outlines(game, size):
        sizes = dict.fromkeys(str(outline.size) for outline in outlines(game))
        raise InputError(f"a tile of this game cannot have {size} rows; it can have {listed(sizes, LARGEST)}")
    folder = KitFolder(output, game)
    aims = [folder.aim_with(asked)] if asked else folder.aims(DEFAULT_AIMS)
    state = KitDesign(status="undecided", missing=tuple(jobs_of(game)), conditions=_conditions(game, aims[0], size))
    if not asked and aims[0] != DEFAULT_AIMS[0]:
        state = replace(state, fallbacks=(f"the folder has tiles that were sought for {_shown(aims[0])} only",))
    try:
        with deadline.enforced(), Workers(jobs, scheduler) as workers:
            if stored := _stored_kit(folder, jobs_of(game), aims[0], deadline):
                return _found(state, folder, *stored)
            start = folder.draft(aims[0], deadline)
            while True:
                aim, *aims = aims
                search = KitSearch(game, aim, deadline, start, folder.ruled_out(aim.key), size)
                state = replace(state, conditions=_conditions(game, aim, size))
                for _ in search.run(str(seed), max(seeds, _SMALLEST_ROUND, workers.count), workers, aim.effort):
                    state = _described(state, search, jobs_of(game))
                    folder.rule_out(aim.key, search.ruled_out_outlines)
                    if (best := search.best) and best.tiles:
                        folder.keep(best)
                    if progress:
                        progress(state)
                    if found := _complete_kit(search, folder, aim, workers, deadline):
                        return _found(state, folder, *found)
                aims, start = _worth_trying(aims, aim, search), None
                if not aims:
                    break
                state = replace(state, fallbacks=(*state.fallbacks, _given_up(aim, search)))
    except Undecided as why:
        return replace(state, reason=str(why))
    if state.undecided:
        return replace(state, reason="every seam that is left gave tiles that do not fit each other or have no bundle")
    return replace(state, status="none")


def _conditions(game: Variant, aim: Aim, size: int | None) -> tuple[str, ...]:
    rows = f"at most {LARGEST}" if size is None else f"namely {size}"
    return (*conditions(game, aim.require, rows), *aim.conditions)


def _worth_trying(aims: Sequence[Aim], failed: Aim, search: KitSearch) -> Sequence[Aim]:
    """A seam's own tile is always parsimonious, so to drop only that property would repeat a search that found none."""
    if search.has_seam or (len(aims) == 1 and not search.is_ruled_out):  # the last aim goes on with no limit
        return aims
    return [aim for aim in aims if {*aim.require, "parsimonious"} != set(failed.require)]


def _shown(aim: Aim) -> str:
    """The statements that its tiles would show."""
    statements = aim.statements or ["np-complete"]
    return " and ".join(f"`{statement}`" for statement in statements)


def _given_up(aim: Aim, search: KitSearch) -> str:
    if not search.is_ruled_out:
        option = f"--require {','.join(aim.require)}"
        return f"no kit for {_shown(aim)} was found in the default effort; `{option}` searches with no limit"
    return f"no kit for {_shown(aim)} has the shape that the search considers"


def _described(state: KitDesign, search: KitSearch, jobs: Jobs) -> KitDesign:
    best = search.best
    tiles = best.tiles if best else {}
    return replace(
        state,
        size=str(best.outline) if best else None,
        tiles=tuple(name for name in jobs if name in tiles),
        missing=tuple(name for name in jobs if name not in tiles),
        ruled_out=search.ruled_out,
        undecided=search.undecided,
    )


def _stored_kit(folder: KitFolder, jobs: Jobs, aim: Aim, deadline: Deadline) -> _Kit | None:
    """The finished kit that the folder has. Its tiles change only if they have too many solutions for a bundle."""
    tiles = folder.tiles
    if tiles.keys() != jobs.keys() or not all({*aim.require} <= {*tile.require} for tile in tiles.values()):
        return None
    if not (theorem := _proof(tiles, aim, deadline)):
        return None
    if _has_bundle(theorem, deadline):
        return tiles, theorem
    return _certified({name: pinned(tile, deadline) for name, tile in tiles.items()}, folder, aim, deadline)


def _complete_kit(search: KitSearch, folder: KitFolder, aim: Aim, workers: Workers, deadline: Deadline) -> _Kit | None:
    """The kit of a draft that has every tile. Such drafts are discarded if they give none."""
    while (best := search.best) and best.is_complete:
        for tidy in (True, False) if aim.prove else (True,):  # tidying keeps properties, but may lose a statement
            if kit := _certified(_finished(best, tidy, workers, deadline), folder, aim, deadline):
                return kit
        best.discarded = True
    return None


def _finished(draft: PartialKit, tidy: bool, workers: Workers, deadline: Deadline) -> dict[str, Gadget]:
    """Its tiles, made fit to read."""
    jobs = jobs_of(draft.outline.variant)
    tasks = [(draft, name, tidy, deadline.clock_time()) for name in jobs]
    return dict(zip(jobs, workers.run(_finished_tile, tasks, deadline, slow=len(tasks)), strict=True))


def _finished_tile(task: tuple[PartialKit, str, bool, float | None]) -> Gadget:
    draft, name, tidy, until = task
    tile, deadline = draft.tiles[name], Deadline.at(until)
    game = draft.outline.variant
    spec = draft.outline.spec(jobs_of(game)[name][0], draft.seams, tile.require)  # the jobs of a group have one board
    tile = pinned(tidied(tile, spec, deadline) if tidy else tile, deadline)
    description = f"The {name} tile of a kit of {draft.outline} tiles for {game}."
    if game.clues is not None:
        description += " Only the numbers that are shown are limited, and a covered safe cell may hold any."
    return replace(labelled(tile, deadline), name=name, description=description, source=_SOURCE)


def _certified(tiles: dict[str, Gadget], folder: KitFolder, aim: Aim, deadline: Deadline) -> _Kit | None:
    """The tiles as their files will have them, if `theorem` then proves them and can write their bundle."""
    tiles = {name: folder.as_stored(tile) for name, tile in tiles.items()}
    theorem = _proof(tiles, aim, deadline)
    return (tiles, theorem) if theorem and _has_bundle(theorem, deadline) else None


def _proof(tiles: dict[str, Gadget], aim: Aim, deadline: Deadline) -> Theorem | None:
    """The theorem, if these tiles prove it with the statements that the aim is for."""
    wanted = dict.fromkeys(aim.statements, Place(""))
    theorem = prove_kit(list(tiles.values()), wanted, deadline)
    deadline.spend()
    return theorem if theorem.ok else None


def _has_bundle(theorem: Theorem, deadline: Deadline) -> bool:
    """Whether its certificates are within their limits. Raises `Undecided` if the checker refuses them."""
    try:
        for certificate in certificates(theorem, deadline).values():
            as_text(certificate)
    except TooLarge:
        return False
    except Refused as why:
        message = f"THE ENGINES DISAGREE with the certificate: {why}. This is a fault in verify-gadgets."
        raise Undecided(message) from None
    return True


def _statements(theorem: Theorem) -> list[str]:
    return [name for name, holds in theorem.statements.items() if holds]


def _found(state: KitDesign, folder: KitFolder, tiles: dict[str, Gadget], theorem: Theorem) -> KitDesign:
    assert theorem.tile
    folder.finish(tiles, _statements(theorem))
    size = "{}x{}".format(*theorem.tile)
    undecided = tuple(other for other in state.undecided if other != size)
    return replace(
        state, status="found", theorem=theorem, size=size, tiles=tuple(tiles), missing=(), undecided=undecided
    )


def kit_lines(result: KitDesign, folder: str, colour: bool) -> list[str]:
    """What `design --kit` prints."""
    lines = []
    if result.status == "none":
        lines.append("none exists under the conditions below: the search was complete")
    if result.reason:
        lines.append(printable(f"undecided: {result.reason}"))
    if result.theorem is not None:
        lines += theorem_lines(folder, result.theorem, colour)
    elif result.tiles:
        lines.append(
            printable(f"{folder} has {tiles_words(result)}, and lacks: {', '.join(result.missing) or 'the proof'}")
        )
        lines.append("run the same command again to go on from them")
    lines += [f"falling back: {why}" for why in result.fallbacks]
    if result.undecided:
        lines.append(f"sizes that are undecided: {listed(result.undecided, 100)}")
    if result.ruled_out:
        lines.append(f"sizes that are ruled out: {listed(result.ruled_out, 100)}")
        lines.append("that holds only under these conditions:")
        lines += [f"  - {condition}" for condition in result.conditions]
    return lines


def tiles_words(state: KitDesign) -> str:
    """How many tiles are found so far."""
    if not state.tiles:
        return "no tile yet"
    return f"{len(state.tiles)} of {len(state.tiles) + len(state.missing)} tiles of {state.size}"

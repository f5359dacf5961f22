"""The search for a kit: rounds of bounded attempts, each given to the line of search that has cost least so far.

A line either looks for seams in one outline, or for the tiles of one seam. Effort is counted and not timed, so the
result depends only on the seed and on how many attempts a round has.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, count, cycle
from math import inf
from typing import NamedTuple

from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget
from verify.designer.attempt import Attempt, Outcome
from verify.designer.kits.aims import Aim
from verify.designer.kits.apart import plain_seam, stride_of
from verify.designer.kits.encoding import TileCandidates
from verify.designer.kits.jobs import BLANK_TILE, JOBS, Job
from verify.designer.kits.outline import Seams, TileOutline, jobs_of
from verify.designer.kits.seams import SeamAttempt, SeamOutcome
from verify.hardness.statements.first_click import ENTERED
from verify.runtime.deadline import Deadline
from verify.runtime.workers import Workers

LARGEST = 24  # rows of a tile
_EFFORT = 2_000_000  # of a first attempt
_GROWTH = 1.3  # of the effort, after each attempt that ends undecided

# Costs are in first attempts that ended undecided. These figures only steer the search, and were set by trial.
_DECIDED = 0.1  # the cost of an attempt that gives an answer, towards the limit of a whole search
_NEW_LINE = 1  # the cost of a line before its first attempt
_SEAM = 0.5  # what each seam that is found adds to the cost of looking for another
_FAILED_TILES = 0.25  # and the share that is added of what its draft has wasted
_TILES_FIRST = 0.25  # the factor on the cost of a draft, so that a seam is tried well before another is sought
_PROMISING = 0.25  # the factor on what a draft has wasted, once it has a gate or a crossing, which are the hardest
_DEARER = 1.5  # the factor for each row of the tiles
_FENCE = 3  # the factor for a fence in deducible tiles, whose many mines are hard to force
_NEARLY_AS_CHEAP = 2  # outlines within this factor of the cheapest share a round


@dataclass(eq=False)
class PartialKit:
    """The seams of an outline, and the tiles that have been found for them."""

    outline: TileOutline
    seams: Seams
    tiles: dict[str, Gadget] = field(default_factory=dict)  # by the name of the job
    impossible: set[Job] = field(default_factory=set)
    undecided: Counter[str] = field(default_factory=Counter)  # how many attempts, by the name of the job
    discarded: bool = False  # its tiles pass, but `theorem` did not accept them together

    @property
    def is_complete(self) -> bool:
        """Whether it has every tile."""
        return self.tiles.keys() == jobs_of(self.outline.variant).keys()

    @property
    def is_dead_end(self) -> bool:
        """Whether some tile is proved not to exist."""
        return any(map(self.impossible.issuperset, jobs_of(self.outline.variant).values()))

    @property
    def wasted(self) -> float:
        """The effort that counts as having led to nothing."""
        wasted = sum(map(_wasted, self.undecided.values()))
        return wasted * _PROMISING if "gate" in self.tiles or "crossing" in self.tiles else wasted

    def jobs(self) -> Iterator[tuple[Job, int]]:
        """What to try next, each with the number of undecided attempts before it. The jobs of a group take turns."""
        for turn in count():
            for name, group in jobs_of(self.outline.variant).items():
                if name not in self.tiles:
                    choices = [job for job in group if job not in self.impossible]
                    tries = self.undecided[name] + turn
                    yield choices[tries % len(choices)], tries


@dataclass(eq=False)
class _Size:
    """An outline, and the seams that have been found for it."""

    outline: TileOutline
    is_hopeless: bool  # it has no blank tile, or an earlier search ruled it out
    drafts: list[PartialKit] = field(default_factory=list)
    undecided: int = 0
    exhausted: bool = False  # it has no other seams

    @property
    def wasted(self) -> float:
        on_tiles = sum(draft.wasted for draft in self.drafts)
        return _wasted(self.undecided) + _SEAM * len(self.drafts) + _FAILED_TILES * on_tiles

    @property
    def open_drafts(self) -> list[PartialKit]:
        """Those that may still become a kit."""
        if self.is_hopeless:
            return []
        return [draft for draft in self.drafts if not (draft.is_dead_end or draft.discarded)]

    @property
    def is_ruled_out(self) -> bool:
        return self.is_hopeless or (self.exhausted and all(draft.is_dead_end for draft in self.drafts))


class _Task(NamedTuple):
    attempt: Attempt | SeamAttempt
    size: _Size
    draft: PartialKit | None = None
    job: Job | None = None


def outlines(variant: Variant, size: int | None = None) -> list[TileOutline]:
    """All that the search considers, the smallest first; or only those of one size."""
    sizes = [rows for rows in range(1, LARGEST + 1) if size in (None, rows)]
    every = [TileOutline(variant, rows, fenced) for rows in sizes for fenced in (False, True)]
    return [outline for outline in every if outline.is_possible]


def _wasted(attempts: int) -> float:
    """The cost of so many undecided attempts, each with more effort than the last."""
    return sum(_GROWTH**number for number in range(attempts))


def _run(attempt: Attempt | SeamAttempt) -> Outcome | SeamOutcome:
    return attempt.run()


class KitSearch:
    """`best`, `ruled_out` and `undecided` say how far it has come."""

    def __init__(
        self,
        variant: Variant,
        aim: Aim,
        deadline: Deadline,
        start: PartialKit | None,
        ruled_out: Collection[TileOutline],
        size: int | None = None,
    ) -> None:
        """`start` and `ruled_out` are what an earlier search had found. With a `size`, no other is tried."""
        self._aim = aim
        self._deadline = deadline
        is_entered = aim.needs(ENTERED)  # which no tile is, behind a fence
        self._sizes = [_Size(one, one in ruled_out or (one.fenced and is_entered)) for one in outlines(variant, size)]
        self._tried: set[TileOutline] = set()
        self._start = start
        self._is_resumed = bool(ruled_out)
        self._effort = 0.0  # spent so far
        if start and size in (None, start.outline.size):
            self._size_of(start).drafts.append(start)
            self._tried.add(start.outline)
        if is_entered:  # a mine in a seam hides what lies beyond it, so the plainest is tried first
            for one in self._sizes:
                plain = dict.fromkeys(one.outline.inputs, plain_seam(one.outline))
                if all(draft.seams != plain for draft in one.drafts):
                    one.drafts.append(PartialKit(one.outline, plain))
                one.exhausted = stride_of(one.outline) is not None  # no other seam is then sought

    def _size_of(self, draft: PartialKit) -> _Size:
        return next(size for size in self._sizes if size.outline == draft.outline)

    @property
    def best(self) -> PartialKit | None:
        """Of the drafts that may still become a kit, the one with the most tiles."""
        drafts = [draft for size in self._sizes for draft in size.open_drafts]
        return max(drafts, key=lambda draft: len(draft.tiles), default=None)

    @property
    def ruled_out_outlines(self) -> list[TileOutline]:
        """Those that are proved to have no kit."""
        return [size.outline for size in self._sizes if size.is_ruled_out]

    @property
    def ruled_out(self) -> tuple[str, ...]:
        """The sizes that are proved to have no kit with either border."""
        still_open = {str(size.outline) for size in self._sizes if not size.is_ruled_out}
        return tuple(name for name in self._names(self._sizes) if name not in still_open)

    @property
    def undecided(self) -> tuple[str, ...]:
        """The other sizes, up to the largest that has been tried."""
        largest = max((outline.size for outline in self._tried), default=0)
        names = self._names([size for size in self._sizes if size.outline.size <= largest])
        return tuple(name for name in names if name not in self.ruled_out)

    @property
    def is_ruled_out(self) -> bool:
        """Whether every size is."""
        return all(size.is_ruled_out for size in self._sizes)

    @property
    def has_seam(self) -> bool:
        """Whether any seam has been found, even a dead end. An earlier search may have found one."""
        return self._is_resumed or any(size.drafts for size in self._sizes)

    @staticmethod
    def _names(sizes: list[_Size]) -> list[str]:
        return list(dict.fromkeys(str(size.outline) for size in sizes))

    def run(self, seed: str, width: int, workers: Workers, effort: float = inf) -> Iterator[None]:
        """Search in rounds of `width` attempts, pausing after each attempt to show the state.

        It ends when nothing is left to try, or it has cost as much as `effort` first attempts that ended undecided.
        """
        yield
        for number in count():
            tasks = self._round([f"{seed}/{number}/{each}" for each in range(width)])
            if not tasks or self._effort >= effort:
                return
            attempts = [task.attempt for task in tasks]
            with closing(workers.run(_run, attempts, self._deadline, slow=len(tasks))) as outcomes:
                for task, outcome in zip(tasks, outcomes, strict=True):
                    self._record(task, outcome)
                    yield
            self._deadline.spend()

    def _round(self, seeds: list[str]) -> list[_Task]:
        """Attempts on the cheapest draft; or, if more seams are cheaper, on the cheapest outlines."""
        sizes = [size for size in self._sizes if not (size.exhausted or size.is_hopeless)]
        sizes.sort(key=self._price_of_seams)
        least = min(map(self._price_of_seams, sizes), default=inf)
        drafts = [draft for size in self._sizes for draft in size.open_drafts]
        draft = min(drafts, key=self._price_of_tiles, default=None)
        if draft and self._price_of_tiles(draft) <= least:
            jobs = draft.jobs()
            return [self._tile_task(draft, *next(jobs), seed) for seed in seeds]
        cheap = [size for size in sizes if self._price_of_seams(size) <= _NEARLY_AS_CHEAP * least]
        again = cycle([size for size in cheap if size.undecided])  # any other may be decided by one attempt
        return [self._seam_task(size, seed) for size, seed in zip(chain(cheap, again), seeds, strict=False)]

    def _price_of_seams(self, size: _Size) -> float:
        return self._price(_NEW_LINE + size.wasted, size.outline)

    def _price_of_tiles(self, draft: PartialKit) -> float:
        if draft is self._start and not draft.undecided:  # go on where the earlier search stopped
            return 0
        return self._price((_NEW_LINE + draft.wasted) * _TILES_FIRST, draft.outline)

    def _price(self, cost: float, outline: TileOutline) -> float:
        """A cost, weighed so that plain tiles come first, and small ones or those near the size of the start."""
        if outline.fenced and "deducible" in self._aim.require:
            cost *= _FENCE
        return cost * _DEARER ** abs(outline.size - (self._start.outline.size if self._start else 0))

    def _seam_task(self, size: _Size, seed: str) -> _Task:
        known, until = tuple(draft.seams for draft in size.drafts), self._deadline.clock_time()
        effort = round(_EFFORT * _GROWTH**size.undecided)
        # A NOT tile soon rules a small size out, and in an easy game its seam will do. It has only one of two seams.
        jobs = JOBS["crossing" if known or len(size.outline.inputs) > 1 else "not"]
        return _Task(SeamAttempt(size.outline, jobs, self._aim, known, seed, effort, until), size)

    def _tile_task(self, draft: PartialKit, job: Job, tries: int, seed: str) -> _Task:
        attempt = Attempt(
            spec=draft.outline.spec(job, draft.seams, self._aim.require),
            original=None,
            max_cost=None,
            seed=seed,
            effort=round(_EFFORT * _GROWTH**tries),
            counterexamples=(),
            until=self._deadline.clock_time(),
            clues_first=True,
            candidates=partial(TileCandidates, draft.outline, self._aim),
        )
        return _Task(attempt, self._size_of(draft), draft, job)

    def _record(self, task: _Task, outcome: Outcome | SeamOutcome) -> None:
        attempt, size, draft, job = task
        self._tried.add(size.outline)
        found = outcome.seams if isinstance(outcome, SeamOutcome) else outcome.board
        self._effort += attempt.effort / _EFFORT if found is None and not outcome.impossible else _DECIDED
        if isinstance(outcome, SeamOutcome):
            if outcome.impossible:
                size.exhausted = True
            elif outcome.seams is None:
                size.undecided += 1
            elif all(outcome.seams != known.seams for known in size.drafts):
                tiles = {outcome.tile.name: outcome.tile} if outcome.tile else {}
                size.drafts.append(PartialKit(size.outline, outcome.seams, tiles))
            return
        assert draft and job and isinstance(attempt, Attempt)
        if outcome.board is not None:
            served = size.drafts if job == BLANK_TILE else [draft]  # a blank tile has no seam, so it suits them all
            for one in served:
                one.tiles.setdefault(job.name, attempt.spec.filled(outcome.board))
        elif not outcome.impossible:
            draft.undecided[job.name] += 1
        elif job == BLANK_TILE:
            size.is_hopeless = True
        else:
            draft.impossible.add(job)

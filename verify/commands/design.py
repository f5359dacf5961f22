"""`design`: fill the blanks of a spec so that the gadget passes."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from gadgets.compose.layout import Overlap
from gadgets.compose.wires import with_wires
from gadgets.errors import InputError
from gadgets.files import StrPath, read_text, write_file
from gadgets.formats import gadget_file
from gadgets.formats.dump import dump
from gadgets.game.board import BLANK, COVERED, NUMBER, OUTSIDE
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget
from verify.commands import choose
from verify.core.results import NO, UNDECIDED, YES, Verdict
from verify.designer.finish import labelled, tidied
from verify.designer.model import wanted
from verify.designer.search import DesignSearch
from verify.prover.prove import prove
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.workers import Workers

CELLS = 20_000
SUMS = 1_500_000
_TIDY_STEPS = 2_000_000


@dataclass(frozen=True, kw_only=True)
class Design:
    """The state of a search. While it is `undecided`, `verdict` and `text` are of the best gadget so far."""

    status: str  # found, none or undecided
    verdict: Verdict | None = None  # from the ordinary verifier
    text: str | None = field(default=None, repr=False)  # the gadget file
    minimal: bool | None = None  # whether the minimum is proved; None if none was asked for
    frame: str | None = None
    too_small: tuple[str, ...] = ()  # frames proved to hold no such gadget
    changes: tuple[tuple[Cell, int, int], ...] = ()  # of a repair: cell, old clue, new clue
    reason: str | None = None  # why it is undecided

    @property
    def exit_status(self) -> int:
        return {"found": YES, "none": NO}.get(self.status, UNDECIDED)

    @property
    def ok(self) -> bool:
        return self.status == "found"

    def to_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "status": self.status,
            "gadget": self.verdict and self.verdict.to_json(),
            "minimal": self.minimal,
            "frame": self.frame,
            "too_small": list(self.too_small),
            "changes": [{"cell": list(cell), "from": old, "to": new} for cell, old, new in self.changes],
            "reason": self.reason,
        }


def design(
    spec: StrPath | Gadget,
    output: StrPath | None = None,
    *,
    minimize: str | None = None,
    repair: bool = False,
    label: bool = False,
    seed: int = 0,
    seeds: int = 2,
    time_limit: float | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[Design], None] | None = None,
) -> Design:
    """Search for a gadget that meets the spec. Each one that improves on the last is proved and written to `output`.

    `minimize` is `covered` or `frame`. `progress` is called with the state after each attempt.
    """
    deadline = Deadline(time_limit)
    if not isinstance(spec, Gadget):
        spec = gadget_file.parse(read_text(os.fspath(spec)), os.fspath(spec), blanks=not repair)
    _check_request(spec, minimize, repair, seeds)
    best = None
    state = Design(status="undecided", minimal=False if minimize or repair else None)
    try:
        search = DesignSearch(spec, minimize, repair, deadline)
        with Workers(jobs, scheduler) as workers:
            for _ in search.rounds(seed, seeds, workers, deadline):
                if search.best and search.best is not best:
                    state = _improved(state, search, label, output, deadline)
                    best = search.best
                refuted = [name for name in search.specs if name and (name, None) in search.impossible]
                state = replace(state, too_small=tuple(refuted))
                if progress:
                    progress(state)
    except Undecided as why:
        return replace(state, reason=str(why))
    if state.verdict is None:
        return replace(state, status="none", minimal=None)
    return replace(state, status="found", minimal=None if state.minimal is None else True)


def _check_request(spec: Gadget, minimize: str | None, repair: bool, seeds: int) -> None:
    if minimize is not None:
        choose("thing to minimize", minimize, ("covered", "frame"))
    if minimize and repair:
        raise InputError("a repair already makes the fewest changes: leave out --minimize")
    if not 1 <= seeds <= 10_000:
        raise InputError("the number of seeds must be from 1 to 10,000")
    if spec.rules:
        raise InputError("`design` is for ordinary boards, not rule tables", spec.place_of("rules"))
    if spec.claim is None:
        raise InputError("a spec needs a `claim`, which says what is wanted", spec.place_of("ports"))
    if spec.known_failures:
        raise InputError("a design passes every check: remove `known_failures`", spec.place_of("known_failures"))
    if not repair and not spec.board.where(BLANK, NUMBER):
        raise InputError("there is no `_` to fill; to mend a failing gadget, use --repair", spec.place_of("board"))
    if spec.board.size > CELLS:
        raise InputError(f"a spec is limited to {CELLS:,} drawn cells", spec.place_of("board"))
    if "balanced" in spec.require and len(wanted(spec, Deadline())) * len(spec.board.where(BLANK, COVERED)) ** 2 > SUMS:
        message = (
            f"for `balanced`, wanted rows times the square of the cells that may be covered is limited to {SUMS:,}"
        )
        raise InputError(message, spec.place_of("require"))
    if spec.wire and not repair:
        _check_plugs(spec, spec.wire)


def _check_plugs(spec: Gadget, wire: Gadget) -> None:
    """Faults of the spec's outline, which the search could only learn one candidate at a time."""
    try:
        wired = with_wires(spec, wire).board
    except Overlap as error:
        raise InputError(f"the wire does not plug in: {error.message}", spec.place_of("wire")) from None
    own, theirs = (len(board.touching((COVERED,), OUTSIDE)) for board in (spec.board, wired))
    if theirs > own:  # each port that was open is now closed, and the far end of its wire open instead
        raise InputError(
            "the wire does not plug in: a cell beside a port is drawn by neither side", spec.place_of("wire")
        )


def _improved(state: Design, search: DesignSearch, label: bool, output: StrPath | None, deadline: Deadline) -> Design:
    """Prove the text that will be written. That has no time limit: the search has just done the same work."""
    assert search.best
    with deadline.attempt(_TIDY_STEPS):
        search.best = tidied(search.best, search.specs[str(search.best.frame or "")].board, deadline)
    gadget, unlimited = search.best, Deadline()
    before = search.original or gadget.board
    changes = tuple((cell, old, gadget.board[cell]) for cell, old in before.drawn() if gadget.board[cell] != old)
    if changes and gadget.source and gadget.source.fidelity == "transcribed":  # the grid is no longer the source's
        gadget = replace(gadget, source=gadget.source._replace(fidelity="reconstructed"))
    file = os.fspath(output or gadget.file)
    gadget = replace(gadget, name=gadget.name if "name" in gadget.nodes else "")
    text = dump(labelled(gadget, unlimited) if label else gadget, file)
    verdict = prove(gadget_file.parse(text, file), ["auto"], unlimited)
    if verdict.status != "pass":
        raise Undecided(f"the verifier did not prove the gadget that was found: {verdict.findings[0].message}")
    if output is not None:
        write_file(output, text)
    return replace(state, verdict=verdict, text=text, changes=changes, frame=gadget.frame and str(gadget.frame))

"""`design`: fill the blanks of a spec so that the gadget passes."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from gadgets.draw.text import draw
from gadgets.errors import InputError, counted, listed, printable
from gadgets.files import SUFFIXES, StrPath, refuse_misleading_name, stamping
from gadgets.formats.dump import dump
from gadgets.game.board import BLANK, COVERED, NUMBER, OUTSIDE, Board
from gadgets.game.grid import Cell, where
from gadgets.layout.laying import Clash
from gadgets.layout.wires import with_wires
from gadgets.model.gadget import Gadget
from gadgets.model.spec import Spec
from verify.answers.results import Result
from verify.checks import passes
from verify.checks.loading import GadgetSource, as_gadget, choose, load_spec, loads
from verify.checks.subject import Subject
from verify.checks.wire import why_no_wire
from verify.designer.encoding import wanted_rows
from verify.designer.finish import labelled
from verify.designer.search import DesignSearch, Found, conditions, frame_name, with_cells_blanked
from verify.prover.prove import prove
from verify.prover.text import verdict as verdict_text
from verify.prover.verdict import Verdict
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.output import OutputFile, output_files
from verify.runtime.workers import Workers

CELLS = 20_000
SUMS = 1_500_000
SEEDS = 10_000


@dataclass(frozen=True, kw_only=True)
class Design(Result):
    """The state of a search. While it is `undecided`, `gadget`, `verdict` and `text` are of the best gadget so far."""

    status: str  # found, none or undecided
    verdict: Verdict | None = None  # from the ordinary verifier
    text: str | None = field(default=None, repr=False)  # the gadget file
    minimal: bool | None = None  # whether the minimum is proved; None if none was asked for
    frame: str | None = None  # its size, such as 9x9, if the spec has a frame
    too_small: tuple[str, ...] = ()  # frames proved to hold no such gadget
    changes: tuple[tuple[Cell, int, int], ...] = ()  # of a repair: cell, old number, new number
    reason: str | None = None  # why it is undecided
    conditions: tuple[str, ...] = ()  # `none`, `minimal` and `too_small` speak only of gadgets that meet these
    certificate: str | None = None  # the file that was written
    no_certificate: str | None = None  # why none was, though one was asked for

    _NOT_IN_JSON = ("verdict", "text")

    @property
    def gadget(self) -> Gadget | None:
        """The best gadget so far, or None."""
        return None if self.verdict is None else self.verdict.gadget

    def _own_json(self) -> dict[str, Any]:
        return {
            "gadget": None if self.verdict is None else self.verdict.to_json(),
            "changes": [{"cell": list(cell), "from": old, "to": new} for cell, old, new in self.changes],
        }

    def _repr_svg_(self) -> str | None:
        """A picture of the gadget, for Jupyter."""
        return None if self.gadget is None else self.gadget._repr_svg_()


@stamping()
def design(
    spec: Spec | GadgetSource,
    output: StrPath | None = None,
    *,
    minimize: str | None = None,
    repair: bool = False,
    label: bool = False,
    certificate: StrPath | None = None,
    seed: int = 0,
    seeds: int = 2,
    time_limit: float | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: Callable[[Design], None] | None = None,
) -> Design:
    """Search for a gadget that meets the spec. Each one that improves on the last is proved and written to `output`.

    `spec` is a path or a Spec; with `repair`, it is a path or a Gadget. `minimize` is `covered`, which also takes a
    gadget that passes, or `frame`. `progress` is called with the state after each attempt. `certificate` is a file
    for a certificate of the answer: that none exists, that the gadget is minimal, or else that it passes.
    """
    deadline = Deadline(time_limit)
    refuse_misleading_name(output, SUFFIXES)
    refuse_misleading_name(certificate, (".json",))
    with deadline.enforced():
        spec = _as_spec(spec, repair)
        _check_options(minimize, repair, seeds)
        start = None
        if minimize and not spec.board.where(BLANK, NUMBER):
            spec.gadget.need_ordinary("`design`")
            start = spec.gadget
            spec = with_cells_blanked(start)
        _check_spec(spec, repair)
        output_files(output, certificate)
        if certificate is not None:
            _check_certifiable(spec)
    state = Design(
        status="undecided", minimal=False if minimize or repair else None, conditions=conditions(spec, minimize, repair)
    )
    proved = None
    try:
        with deadline.enforced():
            if spec.gadget.wire and (message := why_no_wire(spec.gadget.wire, "auto", deadline)):
                raise InputError(message, spec.gadget.place_of("wire"))
            if start is not None and not passes(Subject(start, "auto", deadline)):
                message = (
                    "only a gadget that passes can be minimized: `check` says why this fails, and --repair may mend it"
                )
                raise InputError(message, start.place_of("board"))
            search = DesignSearch(spec, minimize, repair, deadline, start)
            with Workers(jobs, scheduler) as workers:
                for _ in search.run(seed, seeds, workers):
                    if search.best is not None and search.best is not proved:
                        state = _improved(state, search.best, start or spec.gadget, search.original, label, output)
                        proved = search.best
                    state = replace(state, too_small=search.too_small)
                    if progress:
                        progress(state)
    except Undecided as why:
        return replace(state, reason=str(why))
    if state.verdict is None:
        state = replace(state, status="none", minimal=None)
    else:
        state = replace(state, status="found", minimal=True if minimize or repair else None)
    if certificate is None:
        return state
    return _certified(state, spec, search, minimize, certificate, deadline)


def _check_certifiable(spec: Spec) -> None:
    from verify.designer.certify import refuse_unless_certifiable  # noqa: PLC0415 (slow to import)

    refuse_unless_certifiable(spec)


def _certified(
    state: Design, spec: Spec, search: DesignSearch, minimize: str | None, file: StrPath, deadline: Deadline
) -> Design:
    """Write the certificate of a finished search, or else say why there is none."""
    from verify.designer import certify as designs  # noqa: PLC0415 (slow to import)

    # The gadget has the labels of its spec and no others, so that the checker can see that it fills it.
    gadget = None if search.best is None else search.best.spec.filled(search.best.gadget.board)
    try:
        with deadline.enforced():
            if search.original is not None:
                statement = "no-repair" if gadget is None else "fewest-changes"
                text = designs.certify_design(statement, spec, [spec], gadget, deadline)
            elif state.gadget is not None and minimize is None:
                text = designs.certify_gadget(state.gadget, deadline)
            else:
                least = "too-small" if minimize == "frame" else "fewest-covered"
                text = designs.certify_design(
                    "none" if gadget is None else least, spec, search.refuted, gadget, deadline
                )
    except designs.NoCertificate as why:
        state = replace(state, no_certificate=str(why))
        return replace(state, status="undecided", reason="the certificate was not written") if state.ok else state
    except Undecided as why:
        minimal = False if state.minimal else None
        return replace(state, status="undecided", minimal=minimal, reason=f"the certificate was not written: {why}")
    OutputFile(file).write(text)
    return replace(state, certificate=os.fspath(file))


def _as_spec(source: Spec | GadgetSource, repair: bool) -> Spec:
    if isinstance(source, Spec):
        if repair:
            raise InputError("a repair starts from a gadget, not from a spec")
        return source
    if isinstance(source, str | os.PathLike) and not repair:
        return load_spec(source)
    return Spec(as_gadget(source), frame=None)


def _check_options(minimize: str | None, repair: bool, seeds: int) -> None:
    if minimize is not None:
        choose("thing to minimize", minimize, ("covered", "frame"))
    if minimize and repair:
        raise InputError("a repair already makes the fewest changes: leave out --minimize")
    if not 1 <= seeds <= SEEDS:
        raise InputError(f"the number of seeds must be from 1 to {SEEDS:,}")


def _check_spec(spec: Spec, repair: bool) -> None:
    gadget, board = spec.gadget, spec.board
    gadget.need_ordinary("`design`")
    if gadget.claim is None:
        raise InputError("a spec needs a `claim`, which says what is wanted", gadget.place_of("ports"))
    if gadget.known_failures:
        raise InputError("a design passes every check: remove `known_failures`", gadget.place_of("known_failures"))
    if not repair and not board.where(BLANK, NUMBER):
        message = (
            "there is no `_` to fill; use --repair to mend a failing gadget, or --minimize to shrink a passing one"
        )
        raise InputError(message, gadget.place_of("board"))
    if board.size > CELLS:
        raise InputError(f"a spec is limited to {CELLS:,} drawn cells", gadget.place_of("board"))
    if "balanced" in gadget.require:
        rows, cells = len(wanted_rows(gadget, Deadline())), len(board.where(BLANK, COVERED))
        if rows * cells**2 > SUMS:
            what = "wanted rows times the square of the cells that may be covered"
            raise InputError(f"for `balanced`, {what} is limited to {SUMS:,}", gadget.place_of("require"))
    if gadget.wire and not repair:
        _check_plugs(gadget, gadget.wire)


def _check_plugs(gadget: Gadget, wire: Gadget) -> None:
    """Refuse faults of the spec's outline, which the search could only rule out one candidate at a time."""
    try:
        wired = with_wires(gadget, wire)
    except Clash as error:
        raise InputError(f"the wire does not plug in: {error.message}", gadget.place_of("wire")) from None
    # A wire closes its port and is open at its far end, so no more cells should touch the outside than before.
    if _open_cells(wired.board) > _open_cells(gadget.board):
        message = "the wire does not plug in: a cell beside a port is drawn by neither side"
        raise InputError(message, gadget.place_of("wire"))


def _open_cells(board: Board) -> int:
    return len(board.touching((COVERED,), OUTSIDE))


def _improved(
    state: Design, found: Found, given: Gadget, original: Board | None, label: bool, output: StrPath | None
) -> Design:
    """Prove the text of a new best gadget, and write it. There is no time limit: the search has just done this work."""
    gadget, unlimited = found.gadget, Deadline()
    changes = () if original is None else _changes(original, gadget.board)
    if "name" not in gadget.keys:  # it is named after the spec's file, and should be after its own
        gadget = replace(gadget, name="")
    if label:
        gadget = labelled(gadget, unlimited)
    file = os.fspath(output or gadget.file)
    text = dump(gadget.changed_from(given))
    verdict = prove(loads(text, file=file), ["auto"], unlimited)
    if verdict.status != "pass":
        raise Undecided(f"the verifier did not prove the gadget that was found: {verdict.findings[0].message}")
    if output is not None:
        OutputFile(output).write(text)
    return replace(state, verdict=verdict, text=text, changes=changes, frame=frame_name(found.spec))


def _changes(before: Board, after: Board) -> tuple[tuple[Cell, int, int], ...]:
    number = before.variant.number
    return tuple((cell, number(old), number(after[cell])) for cell, old in before.drawn() if after[cell] != old)


def design_lines(result: Design, output: str, repair: bool, minimize: str | None, colour: bool) -> list[str]:
    """What `design` prints, given what it was asked."""
    lines = []
    if result.verdict is not None and result.gadget is not None:
        marked = [cell for cell, _, _ in result.changes]
        lines += [*draw(result.gadget.board, result.gadget.labels, marked=marked, colour=colour, window=64), ""]
        lines += [verdict_text(result.verdict, colour), ""]
        lines += [f"changed the {old} at {where(cell)} to {new}" for cell, old, new in result.changes]
        lines.append(printable(f"written to {output}, {_summary(result, repair, minimize)}"))
    some_too_small = bool(result.too_small) and minimize == "frame"
    if some_too_small:
        lines.append(f"proved too small: {listed(result.too_small, 100)}")
    if result.status == "none":
        what = "no change of clues makes this gadget pass" if repair else "none exists"
        lines.append(f"{what}: the search was complete")
    if result.status == "none" or result.minimal or some_too_small:
        lines.append("this holds only under these conditions:")
        lines += [printable(f"  - {condition}") for condition in result.conditions]
    if result.certificate:
        lines.append(printable(f"certificate: {result.certificate}"))
    if result.no_certificate:
        lines.append(printable(f"no certificate: {result.no_certificate}"))
    if result.reason:
        lines.append(printable(f"undecided: {result.reason}"))
    return lines


def size_words(state: Design) -> str:
    """What the best gadget so far costs."""
    assert state.gadget is not None
    if state.changes:
        return f"with {counted(len(state.changes), 'change')}"
    size = f"with {counted(len(state.gadget.board.covered), 'covered cell')}"
    return f"{size} in {state.frame}" if state.frame else size


def _summary(result: Design, repair: bool, minimize: str | None) -> str:
    if repair and not result.changes:
        return "no clue needs to change"
    if result.minimal is None:
        return size_words(result)
    proved = "proved" if result.minimal else "not proved"
    if minimize == "frame":
        least = f"in a frame of {result.frame}, whose area is {proved} to be the least"
        return f"{least}; the covered cells may not be the fewest"
    return f"{size_words(result)}; that is {proved} to be the minimum"

"""From proved gadgets to what they show about Minesweeper. `proof.py` has the argument."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations
from typing import Any

from gadgets.compiler.derive import missing
from gadgets.draw.text import draw
from gadgets.errors import DRAWING, InputError
from gadgets.formats.kit_file import StoredTiling
from gadgets.formats.tiling_file import read_tiling
from gadgets.game.variant import Variant
from gadgets.layout.figure import Figure
from gadgets.layout.stock import Stock, offers_without_wire, wires
from gadgets.model.gadget import Gadget
from gadgets.tiling.loose import from_stock
from gadgets.tiling.tiling import NoRoom, Tiling, from_tiles, is_enough, limited, tiles_among
from verify.answers.results import Finding, Result, Size, variant_json
from verify.hardness.statement import Condition
from verify.hardness.statements import STATEMENTS
from verify.hardness.tiles import PROPERTIES, ProvedTiling, Unsound, proved
from verify.prover.verdict import Verdict
from verify.runtime.deadline import Deadline

_ASKED = [one.tile_property for statement in STATEMENTS.values() for one in statement.conditions if one.tile_property]
_PREFERRED = list(dict.fromkeys([*PROPERTIES, *_ASKED]))
_RELIED_ON = ("consistent", "claim", "sealed")  # a gadget with one of these as a known failure is not used


@dataclass(frozen=True, kw_only=True)
class Theorem(Result):
    """What a kit proves. A statement that is false is one that these gadgets do not show; it is not refuted."""

    status: str  # proved, incomplete, fail or undecided
    grid: str
    variant: tuple[str, ...] = ()
    neighbours: list[list[int]] | None = None  # unless they are those of the grid or of a named rule
    allowed_clues: list[int] | None = None
    statements: Mapping[str, bool] = field(default_factory=lambda: dict.fromkeys(STATEMENTS, False))
    meaningless: Mapping[str, str] = field(default_factory=dict)  # the statements with no meaning in this game, and why
    missing: tuple[str, ...] = ()  # in words
    tile: Size | None = None  # in cells
    block: Size | None = None  # in tiles: what one crossing or literal of a formula takes
    findings: tuple[Finding, ...] = ()
    used: tuple[str, ...] = ()  # files
    unused: tuple[str, ...] = ()
    bundle: str | None = None  # the folder, if one was written
    lean: tuple[str, ...] = ()  # the statements that the bundle's Lean project proves, once it is built
    lean_native_decide: bool = False  # whether that project trusts Lean's compiler as well as its kernel
    tiling: str | None = None  # the file, if one was written
    gadgets: tuple[Verdict, ...] = field(default=(), repr=False)
    _obstacles: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)  # by statement
    _proved: ProvedTiling | None = field(default=None, repr=False, compare=False)
    _unrestricted: "Theorem | None" = field(default=None, repr=False, compare=False)  # if this uses only silent gadgets

    _NOT_IN_JSON = ("gadgets",)

    @property
    def shown(self) -> list[str]:
        """The statements that are proved."""
        return [name for name, holds in self.statements.items() if holds]


def unproved(variant: Variant, verdicts: Sequence[Verdict], status: str, *findings: Finding) -> Theorem:
    """The outcome for a kit that shows nothing."""
    game: dict[str, Any] = variant_json(variant) | {"grid": variant.grid.name, "variant": variant.names}
    meaningless = {name: why for name, statement in STATEMENTS.items() if (why := statement.meaningless(variant))}
    return Theorem(status=status, meaningless=meaningless, gadgets=tuple(verdicts), findings=findings, **game)


def decide(
    variant: Variant,
    verdicts: Sequence[Verdict],
    deadline: Deadline,
    stored: StoredTiling | None = None,
    wanted: Collection[str] = (),
) -> Theorem:
    """What gadgets of this variant prove, given their verdicts. Raises `Undecided` at the deadline.

    There is no search if the stored tiling is proved, and shows the wanted statements.
    """
    if faulty := [verdict for verdict in verdicts if not verdict.ok]:
        status = "undecided" if all(verdict.status == "undecided" for verdict in faulty) else "fail"
        return unproved(variant, verdicts, status, *map(_gadget_finding, faulty))
    figures = usable(verdicts)
    if stored is None or not figures:
        return _searched(variant, verdicts, figures, deadline)
    try:
        found = proved(read_tiling(stored.text, stored.file, list(figures)), deadline)
        theorem = _conclusion(unproved(variant, verdicts, "proved"), found)
        if not (lacking := [name for name in wanted if name in theorem._obstacles]):
            return theorem
        cause = f"it does not show `{lacking[0]}`"
    except (InputError, Unsound) as why:
        cause = str(why)
    message = f"{stored.file} does not serve, so tiles were sought again (`theorem --tiling` stores them): {cause}"
    theorem = _searched(variant, verdicts, figures, deadline)
    return replace(theorem, findings=(*theorem.findings, Finding(check="tiling", message=message)))


def usable(verdicts: Sequence[Verdict]) -> dict[Figure, Verdict]:
    """The gadgets that tiles may be made of, given that they all pass."""
    return {
        Figure.of(verdict.gadget, verdict.table): verdict
        for verdict in verdicts
        if verdict.gadget and verdict.table and verdict.gadget.known_failures.keys().isdisjoint(_RELIED_ON)
    }


def _searched(
    variant: Variant, verdicts: Sequence[Verdict], figures: Mapping[Figure, Verdict], deadline: Deadline
) -> Theorem:
    """The silent gadgets are tried alone last, since they may need larger blocks. They are kept if they show more."""
    theorem = _preferred(variant, verdicts, figures, deadline)
    silent = {figure: verdict for figure, verdict in figures.items() if verdict.properties.get("silent")}
    if theorem.statements["uniqueness"] and "solvability" in theorem._obstacles and 0 < len(silent) < len(figures):
        other = _preferred(variant, verdicts, silent, deadline)
        if other.ok and other._obstacles.keys() < theorem._obstacles.keys():
            return replace(other, _unrestricted=theorem)
    return theorem


def _preferred(
    variant: Variant, verdicts: Sequence[Verdict], figures: Mapping[Figure, Verdict], deadline: Deadline
) -> Theorem:
    """What the first of the `_choices` that is enough proves."""
    limits: list[Finding] = []
    for chosen in _choices(figures):
        try:
            if found := _proved_tiling(chosen, deadline):
                return _conclusion(unproved(variant, verdicts, "proved", *limits), found)
        except Unsound as why:
            return unproved(variant, verdicts, "fail", Finding(check="fit", message=str(why)))
        except NoRoom as why:
            limits.append(Finding(check="boxing", message=f"not decided: {why}", undecided=True))
    if limits:
        return unproved(variant, verdicts, "undecided", *dict.fromkeys(limits))
    return _refusal(unproved(variant, verdicts, "incomplete"), list(figures))


def _gadget_finding(verdict: Verdict) -> Finding:
    first = next(finding for finding in verdict.findings if not finding.known)
    outcome = "is undecided" if verdict.status == "undecided" else f"fails `{first.check}`"
    return replace(first, message=f"{verdict.file} {outcome}: {first.message.removeprefix('not decided: ')}")


def _choices(figures: Mapping[Figure, Verdict]) -> Iterator[list[Figure]]:
    """The gadgets that have all the properties, then those that have all but one, and so on."""
    seen: list[list[Figure]] = []
    for count in range(len(_PREFERRED), -1, -1):
        for names in combinations(_PREFERRED, count):
            chosen = [one for one, verdict in figures.items() if all(verdict.properties.get(name) for name in names)]
            if chosen and chosen not in seen:
                seen.append(chosen)
                yield chosen


def _proved_tiling(figures: Sequence[Figure], deadline: Deadline) -> ProvedTiling | None:
    """The gadgets as tiles, or else boxed with each of their wires in turn; None if they are not enough."""
    spend = limited(deadline.spend)
    if tiling := from_tiles(tiles_among(figures), spend):
        return proved(tiling, deadline)
    failure = None
    tried: list[list[Figure]] = []
    for wire in wires(figures):
        stock = Stock(wire, figures)
        if stock.figures in tried:
            continue
        try:
            if tiling := from_stock(stock, spend):
                return _proved_boxes(tiling, deadline)
        except NoRoom as why:
            failure = why
            tried.append(stock.figures)
    if failure:
        raise failure
    return None


def _proved_boxes(tiling: Tiling, deadline: Deadline) -> ProvedTiling:
    """These tiles are the router's work, so a fault in them is no fault of the kit."""
    try:
        return proved(tiling, deadline)
    except Unsound as why:
        raise NoRoom(f"the tiles that were made do not serve: {why}") from None


def _conclusion(theorem: Theorem, found: ProvedTiling) -> Theorem:
    tiling = found.tiling
    used = {file for tile in tiling.tiles for file in tile.files}

    @cache
    def obstacle(condition: Condition) -> str | None:
        return condition.obstacle(found, theorem.gadgets)

    obstacles: dict[str, str] = {}
    findings = []
    for name, statement in STATEMENTS.items():
        if name not in theorem.meaningless and (cause := next(filter(None, map(obstacle, statement.conditions)), None)):
            if cause not in obstacles.values():
                findings.append(Finding(check=name, message=f"these gadgets do not show `{name}`: {cause}"))
            obstacles[name] = cause
    return replace(
        theorem,
        statements={name: name not in obstacles and name not in theorem.meaningless for name in STATEMENTS},
        tile=(tiling.blank.pitch.rows, tiling.blank.pitch.columns),
        block=next(iter(tiling.slots.values())).span,
        findings=(*findings, *theorem.findings),
        used=tuple(verdict.file for verdict in theorem.gadgets if verdict.file in used),
        unused=tuple(verdict.file for verdict in theorem.gadgets if verdict.file not in used),
        _obstacles=obstacles,
        _proved=found,
    )


def _refusal(theorem: Theorem, figures: Sequence[Figure]) -> Theorem:
    """Why gadgets that all pass prove nothing: some do not plug into the wire of the rest, or some job is not done."""
    ready = tiles_among(figures)
    stocks = [Stock(wire, figures) for wire in wires(figures)]
    everything = {*ready, *offers_without_wire(figures)}
    if stocks and is_enough(everything.union(*(stock.uses for stock in stocks))):
        stock = max(stocks, key=lambda stock: len(stock.figures))
        if stock.strangers:
            findings = (_stranger_finding(stock.wire, figure, port) for figure, port in stock.strangers)
            return replace(theorem, status="fail", findings=tuple(findings))
    offered = [{*ready, *stock.uses} for stock in stocks] or [everything]
    lacking = min(map(missing, offered), key=len)
    if not lacking:
        message = "not decided: every job can be done, but only by mixing tiles with gadgets that do not plug into them"
        return replace(
            theorem, status="undecided", findings=(Finding(check="boxing", message=message, undecided=True),)
        )
    message = f"the kit is incomplete. What it lacks, and cannot derive: {'; '.join(lacking)}"
    return replace(theorem, missing=tuple(lacking), findings=(Finding(check="complete", message=message),))


def _stranger_finding(wire: Figure, figure: Figure, port: str) -> Finding:
    board, joint = figure.best_joint(port, wire)
    lines = [f"{figure.name} is on another wire than {wire.name}: they do not fit at its port {port}, marked here"]
    lines += [DRAWING + line for line in draw(board, {}, marked=[joint], window=24)]
    return Finding(check="fit", message="\n".join(lines))


def game_of(gadgets: Sequence[Gadget]) -> Variant:
    """The one variant that a kit's gadgets must share, by the name that the first gives it."""
    first = gadgets[0]
    for gadget in gadgets:
        own = gadget.board.variant
        if not own.has_rules_of(first.board.variant) or own.clues != first.board.variant.clues:
            message = f"a kit has one grid and one variant, but this is on {gadget.board.variant}, and {first.file}"
            raise InputError(f"{message} on {first.board.variant}", gadget.place_of("grid"))
    return first.board.variant

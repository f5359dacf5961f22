"""The verdict on a file, and on a run of files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget
from verify.answers.results import VARIANT_FIELDS, Finding, Result, Table, decimal, variant_json, worst

if TYPE_CHECKING:
    from verify.infinite.extension import Extension


@dataclass(frozen=True, kw_only=True)
class Verdict(Result):
    """The outcome for one file."""

    name: str  # of the gadget
    file: str  # its path
    status: str  # pass, fail, known-failure, undecided or error
    gadget: Gadget | None = field(default=None, repr=False)  # None if the file could not be loaded
    table: Table | None = field(default=None, repr=False)  # each row with a solution; None if left out
    properties: Mapping[str, bool | None] = field(default_factory=dict)  # None where it is unknown
    meaningless: tuple[str, ...] = field(default=(), repr=False)  # the properties that are None in this variant
    findings: tuple[Finding, ...] = ()  # what is wrong, or undecided
    warnings: tuple[Finding, ...] = ()  # these never change the status
    plane: "Extension | None" = None  # for a rule table with `expect`
    certificate: str | None = None  # the path of the one that was written
    no_certificate: str | None = None  # why there is none, if one was asked for
    not_covered: tuple[str, ...] = ()  # the required checks that the certificate leaves out
    file_kind: str = field(default=Gadget.kind, repr=False)  # what the file is, if there is no `gadget` to say

    _NOT_IN_JSON: ClassVar[tuple[str, ...]] = ("ok", "gadget", "meaningless", "file_kind")

    def _own_json(self) -> dict[str, Any]:
        return {"kind": self.gadget.kind if self.gadget else self.file_kind, **gadget_json(self.gadget, self.table)}

    def _repr_html_(self) -> str:
        """How Jupyter draws it."""
        from verify.answers.html import verdict_html  # noqa: PLC0415 (slow to import)

        return verdict_html(
            name=self.name,
            status=self.status,
            gadget=self.gadget,
            table=self.table,
            properties={name: holds for name, holds in self.properties.items() if name not in self.meaningless},
            findings=self.findings,
            warnings=self.warnings,
            notes=() if self.plane is None else self.plane.lines(),
        )


@dataclass(frozen=True, kw_only=True)
class KitVerdict(Verdict):
    """The outcome for a `.kit` file. It passes if the theorem is proved, with each statement that the file lists."""

    title: str = ""  # as the file gives it
    heading: str = ""  # what is proved, in a line; nothing if the file could not be loaded
    notes: tuple[str, ...] = ()  # the statements, the tiles, and why there are no more statements
    theorem: Mapping[str, Any] | None = field(default=None, repr=False)  # the JSON of the `theorem` command
    game: Variant | None = field(default=None, repr=False)  # unless the file could not be loaded

    _NOT_IN_JSON = (*Verdict._NOT_IN_JSON, "game")

    def to_json(self) -> dict[str, Any]:
        """The object that `--format json` prints, which has none of the keys that describe a gadget."""
        every = super().to_json() | {"kind": "kit"}
        return {key: every[key] for key in ("kind", "name", "file", "status", "title", "theorem", "findings")}


@dataclass(frozen=True, kw_only=True)
class Run(Result):
    """The outcome for every file that was asked for, in order."""

    gadgets: tuple[Verdict, ...]  # a verdict for each gadget file
    theorems: tuple[KitVerdict, ...] = ()  # a verdict for each kit file
    removed: tuple[str, ...] = ()  # certificates of earlier runs, whose gadgets have changed or gone
    rule_files: tuple[str, ...] = ()  # those that were named and have no mistake; any other is among the `gadgets`

    @staticmethod
    def of(verdicts: Sequence[Verdict]) -> "Run":
        """The run that has these verdicts, on gadgets and on kits."""
        return Run(
            gadgets=tuple(verdict for verdict in verdicts if not isinstance(verdict, KitVerdict)),
            theorems=tuple(verdict for verdict in verdicts if isinstance(verdict, KitVerdict)),
        )

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """Those on the gadgets, and then those on the kits."""
        return (*self.gadgets, *self.theorems)

    @property
    def gadget(self) -> Gadget | None:
        """The gadget, if the run has just one."""
        return self.gadgets[0].gadget if len(self.gadgets) == 1 else None

    @property
    def status(self) -> str:
        """The worst among the files: pass, undecided, fail or error. A run with no file is an error."""
        return worst([*(verdict.status for verdict in self.verdicts), *("pass" for _ in self.rule_files)])

    def _repr_html_(self) -> str:
        """How Jupyter draws it."""
        from verify.answers.html import render  # noqa: PLC0415 (slow to import)

        return render("answers/templates/run.html", rows=self.verdicts)


def gadget_json(gadget: Gadget | None, table: Table | None) -> dict[str, Any]:
    """The fields that describe a gadget and its truth table."""
    if gadget is None:
        return dict.fromkeys(("grid", *VARIANT_FIELDS, "rows", "columns", "covered", "claim", "table")) | {"ports": {}}
    return {
        "grid": gadget.board.grid.name,
        **variant_json(gadget.board.variant),
        "rows": gadget.board.rows,
        "columns": gadget.board.columns,
        "covered": len(gadget.board.covered),
        "ports": dict(gadget.ports),
        "claim": gadget.claim and gadget.claim.text,
        "table": None if table is None else _table_json(list(gadget.ports), table),
    }


def _table_json(ports: list[str], table: Table) -> list[dict[str, Any]]:
    written = {count: decimal(count) for count in set(table.values())}
    return [{"ports": dict(zip(ports, row, strict=True)), "solutions": written[count]} for row, count in table.items()]

"""`show`: what a board does, with no claim needed."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from gadgets.errors import InputError
from gadgets.files import StrPath
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget, Row
from verify.checks.subject import TABLE_STEPS, Subject
from verify.commands import as_gadget, choose
from verify.core.constraints import holds
from verify.core.results import Table, cell_lists, gadget_json
from verify.engines import ENGINES
from verify.runtime.deadline import Deadline

SOLUTIONS = 10_000


@dataclass(frozen=True, kw_only=True)
class Behaviour:
    gadget: Gadget
    table: Table | None  # None if it has too many rows
    formula: str | None  # None if the table is too large to have a short one
    solutions: tuple[tuple[Row, tuple[Cell, ...]], ...] | None  # port values and mines, if they were asked for

    def to_json(self) -> dict[str, Any]:
        gadget = self.gadget
        fields = {"ok": True, "name": gadget.name, "file": gadget.file, **gadget_json(gadget, self.table)}
        listed = [
            {"ports": dict(zip(gadget.ports, row, strict=True)), "mines": cell_lists(mines)}
            for row, mines in self.solutions or ()
        ]
        return fields | {"formula": self.formula, "solutions": None if self.solutions is None else listed}

    def _repr_html_(self) -> str:
        """How Jupyter draws it."""
        from verify.core.notebook import verdict_html  # noqa: PLC0415 (slow to import)

        notes = [f"formula: {self.formula}"] if self.formula else []
        return verdict_html(name=self.gadget.name, gadget=self.gadget, table=self.table, notes=notes)


def show(
    path: StrPath | Gadget, *, solutions: bool = False, engine: str = "auto", time_limit: float | None = None
) -> Behaviour:
    """A gadget's truth table and simplest formula, and on request every solution. Raises `Undecided` at the limit."""
    if (gadget := as_gadget(path)).rules and not (gadget.ports or gadget.claim):
        raise InputError("a rule table with no ports has no truth table: use `plane`", gadget.place_of("rules"))
    subject = Subject(gadget, choose("engine", engine, ENGINES), Deadline(time_limit))
    formula, table, listed = subject.formula, None, None
    with subject.deadline.attempt(TABLE_STEPS):
        table = subject.table()
    if table is None:
        subject.deadline.spend()  # a table that is too costly is left out, but running out of time is undecided
    if solutions:
        if table is None or sum(table.values()) > SOLUTIONS:
            message = f"the board has more solutions than the limit of {SOLUTIONS:,} that can be listed"
            raise InputError(message, subject.gadget.place_of("board"))
        listed = tuple(
            sorted(
                (tuple(int(holds(port, solution)) for port in subject.ports), subject.mines(solution)[0])
                for solution in islice(subject.solutions.each(), SOLUTIONS)
            )
        )
    return Behaviour(gadget=subject.gadget, table=table, formula=formula, solutions=listed)

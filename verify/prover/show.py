"""`show`: what a board does, with no claim needed."""

import os
from dataclasses import dataclass
from typing import Any

from gadgets.draw.text import draw
from gadgets.errors import InputError, printable
from gadgets.files import read_text
from gadgets.formats.drawing import is_drawing, read_drawing
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget, Row
from verify.answers.results import Result, Table, cell_lists
from verify.checks.check import spelled
from verify.checks.loading import GadgetSource, as_gadget, choose, loads, subject_of
from verify.checks.subject import TABLE_STEPS, Subject
from verify.engines import ENGINES
from verify.prover import text
from verify.prover.verdict import gadget_json
from verify.runtime.deadline import Deadline

SOLUTIONS = 10_000
_WINDOW = 400  # the most rows, and the most columns, of a board that are drawn
Listed = tuple[tuple[Row, tuple[Cell, ...]], ...]  # for each solution, its port values and its mines


@dataclass(frozen=True, kw_only=True)
class Behaviour(Result):
    """What a board does, whatever its file claims."""

    gadget: Gadget  # as it was read
    table: Table | None  # None if it has too many rows
    formula: str | None  # None if the table is too large to have a short one
    solutions: Listed | None  # if they were asked for

    status = "pass"  # `show` judges nothing
    _NOT_IN_JSON = ("gadget",)

    def _own_json(self) -> dict[str, Any]:
        gadget, solutions = self.gadget, None
        if self.solutions is not None:
            solutions = [
                {"ports": dict(zip(gadget.ports, row, strict=True)), "mines": cell_lists(mines)}
                for row, mines in self.solutions
            ]
        return {"name": gadget.name, "file": gadget.file, **gadget_json(gadget, self.table), "solutions": solutions}

    def _repr_html_(self) -> str:
        """How Jupyter draws it."""
        from verify.answers.html import verdict_html  # noqa: PLC0415 (slow to import)

        notes = [f"formula: {self.formula}"] if self.formula else []
        return verdict_html(name=self.gadget.name, gadget=self.gadget, table=self.table, notes=notes)


def show(
    path: GadgetSource, *, solutions: bool = False, engine: str = "auto", time_limit: float | None = None
) -> Behaviour:
    """A gadget's truth table and simplest formula, and on request every solution. Raises `Undecided` at the limit."""
    deadline = Deadline(time_limit)
    with deadline.enforced():
        gadget = _gadget_or_drawing(path)
        subject = subject_of(gadget, choose("engine", engine, ENGINES), deadline)
        formula = subject.formula
        table = None
        with subject.deadline.attempt(TABLE_STEPS):
            table = subject.table()
        if table is None:
            subject.deadline.spend()  # a table that is too costly is left out, but running out of time is undecided
        listed = _every_solution(subject, table) if solutions else None
        return Behaviour(gadget=gadget, table=table, formula=formula, solutions=listed)


def _gadget_or_drawing(source: GadgetSource) -> Gadget:
    if not isinstance(source, str | os.PathLike):
        return as_gadget(source)
    file = os.fspath(source)
    content = read_text(file)
    return read_drawing(content, file) if is_drawing(content) else loads(content, file=file)


def _every_solution(subject: Subject, table: Table | None) -> Listed:
    if table is None or sum(table.values()) > SOLUTIONS:
        message = f"the board has more solutions than the limit of {SOLUTIONS:,} that can be listed"
        raise InputError(message, subject.gadget.place_of("board"))
    return tuple(sorted((subject.row_of(one), subject.mines(one)[0]) for one in subject.solutions.each()))


def behaviour_lines(result: Behaviour, colour: bool) -> list[str]:
    """All that `show` prints."""
    gadget = result.gadget
    board = gadget.board
    size = f"{board.grid} grid, {board.rows} x {board.columns}, {len(board.covered):,} covered"
    lines = [printable(f"gadget: {gadget.title or gadget.name} ({size})"), *board.variant.meanings, ""]
    lines += [*draw(board, gadget.captions, colour=colour, window=_WINDOW), "", *text.table(gadget, result.table), ""]
    lines.append(f"formula: {result.formula or 'the table is too large to simplify'}")
    if gadget.claim:
        lines.append(f"claimed: {gadget.claim} (`check` proves or refutes it)")
    elif not gadget.keys:
        lines += ["", "This is a bare drawing, so its grid is taken to be square, and every port to be an input."]
        lines.append("To prove it, indent it under `board: |`, and add `ports`, each `in` or `out`, and a `claim`.")
        if result.formula and result.table != {}:
            lines.append(f"claim: {result.formula}")
    elif result.formula and result.table != {}:
        lines += ["", "To prove this from now on, add to the file:", f"claim: {result.formula}"]
    for number, (row, mines) in enumerate(result.solutions or (), 1):
        lines += ["", f"solution {number}: {spelled(gadget.ports, row)} ({gadget.mine_key})"]
        lines += draw(board, gadget.captions, mines=mines, colour=colour, window=_WINDOW)
    return lines

"""What a gadget with `reveals` reveals: the cell that can be opened, and the number that it then shows."""

from collections.abc import Iterator, Sequence
from itertools import product

from gadgets.game.grid import Cell
from gadgets.game.label import Label
from verify.checks.check import spelled
from verify.checks.reveals import telling_cell
from verify.checks.subject import Subject
from verify.logic.constraints import Solution, fix, values_of
from verify.prover.canonical import first_solutions
from verify.reports.tables import Filling, Revelation


class Secrets:
    """The labels under `reveals` of a gadget that passes that check."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._telling: dict[tuple[str, tuple[int, ...]], int | None] = {}

    def opened(self, solution: Solution) -> dict[Cell, str]:
        """The cells that tell the secrets in this solution, each with its number."""
        return dict(self._opened(name, solution) for name in self._subject.gadget.reveals)

    def revelations(self) -> Iterator[Revelation]:
        """One solution for each value of each secret, and of the labels that open it."""
        for name, known in self._subject.gadget.reveals.items():
            for *values, value in product((0, 1), repeat=len(known) + 1):
                given = fix(self._literals([*known, name]), [*values, value])
                (solution,) = first_solutions(self._subject, given, 1)
                cell, number = self._opened(name, solution)
                filling = Filling(self._subject.mines(solution)[0], {cell: number})
                yield Revelation(spelled(known, tuple(values)), cell, number, spelled([name], (value,)), filling)

    def _opened(self, name: str, solution: Solution) -> tuple[Cell, str]:
        subject = self._subject
        known = self._literals(subject.gadget.reveals[name])
        values = values_of(known, solution)
        if (name, values) not in self._telling:
            secret, given = subject.literal_of(Label(name)), fix(known, values)
            self._telling[name, values] = telling_cell(subject, secret, given)
        index = self._telling[name, values]
        assert index is not None, "the check has passed"
        return subject.board.cell(index), "/".join(map(str, subject.shown(index, solution)))

    def _literals(self, names: Sequence[str]) -> list[int]:
        return [self._subject.literal_of(Label(name)) for name in names]

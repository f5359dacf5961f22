"""A deducible gadget still works on a board that shows no flags."""

from collections.abc import Iterable, Iterator
from itertools import islice

from gadgets.game.board import MINE
from gadgets.game.grid import where
from verify.checks.check import Check, Fault
from verify.checks.subject import Subject
from verify.engines import solutions_of
from verify.logic import encoding
from verify.logic.constraints import Solution


def _faults(subject: Subject) -> Iterator[Fault]:
    if MINE not in subject.board.kinds:
        return
    # The other engines cover every `*`, and so `--engine all` tests this shortcut.
    bare = subject.board.with_forced_flags() if subject.engine == "auto" else subject.board.without_flags()
    if bare == subject.board:
        return
    stars = {variable: index for variable, index in enumerate(bare.covered, 1) if index not in subject.variable}
    solutions = solutions_of(bare, subject.engine, subject.deadline)
    suspects: Iterable[Solution] | None = solutions.unequal_counts(list(stars))
    if suspects is None:
        # Every solution has as many mines among the stars, so any one shows whether that is all of them.
        if subject.has_solution():  # a solution with the flags is such a one
            return
        suspects = islice(solutions.each(), 1)
    for solution in suspects:
        if safe := bare.cells(index for variable, index in stars.items() if variable not in solution):
            message = f"the clues do not force the `*` at {where(safe[0])}: with every `*` covered, it can be safe"
            mines = sorted([*encoding.mines(bare, solution), *bare.cells(bare.where(MINE))])
            yield Fault(message, safe[0], safe, [tuple(mines)])
            return


CHECK = Check(
    name="deducible",
    meaning="with every known mine covered, the clues still force each to be a mine",
    faults=_faults,
    is_property=True,
    shows_flags=False,
)

"""The engines. Each turns a board into `Solutions`."""

from importlib import import_module

from gadgets.game.board import Board
from verify.engines.auto import Reduced
from verify.engines.solutions import Listing, Solutions
from verify.logic.encoding import problem_of
from verify.runtime.deadline import Deadline

_LISTERS = {"sat": "sat", "figure5": "figure5", "z3": "smt"}  # their modules, which most runs need not import
PLAIN = tuple(_LISTERS)  # these list every solution, each from its own encoding
ENGINES = ("auto", *PLAIN)


def solutions_of(board: Board, engine: str, deadline: Deadline) -> Solutions:
    """The solutions of a board, from one of ENGINES. Variable v says that the v-th covered cell holds a mine."""
    if engine == "auto":
        return Reduced(problem_of(board), deadline)
    lister = import_module(f"{__name__}.{_LISTERS[engine]}")
    return Listing(lister.list_solutions(board, deadline), deadline)

"""The engines. Each turns a board into `Solutions`; solver libraries are imported only in this package."""

from gadgets.game.board import Board
from gadgets.model.gadget import Gadget
from verify.core.constraints import Problem, unguarded
from verify.engines.solutions import Solutions
from verify.runtime.deadline import Deadline

PLAIN = ("sat", "figure5", "z3")  # these list every solution, each from its own encoding
ENGINES = ("auto", *PLAIN)


def solutions_of(board: Board, engine: str, deadline: Deadline) -> Solutions:
    if engine == "auto":
        from verify.engines.auto import Reduced

        return Reduced.of(board, deadline)

    from verify.engines.listing import Listing

    if engine == "sat":
        from verify.engines.sat import list_solutions
    elif engine == "figure5":
        from verify.engines.figure5 import list_solutions
    else:
        from verify.engines.smt import list_solutions
    return Listing(list_solutions(board, deadline), deadline)

"""The engines. Each turns a board into `Solutions`; solver libraries are imported only in this package."""

from gadgets.game.board import Board
from gadgets.model.gadget import Gadget
from verify.core.constraints import Problem, unguarded
from verify.counting.solutions import Solutions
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


def solutions_of_rules(gadget: Gadget, engine: str, deadline: Deadline) -> Solutions:
    """Figure 5 is the encoding of a rule table, so here `figure5` and `sat` are one engine."""
    from verify.engines import auto, listing, smt
    from verify.infinite.encoding import encoding_of, rule_problem
    from verify.sat import solver

    if engine == "z3":
        encoding = encoding_of(gadget)
        names = [smt.holds(cell, gadget, symbol) for symbol in encoding.order for cell in encoding.blanks]
        return listing.Listing(smt.models(smt.rule_script(gadget), names, deadline), deadline)
    problem = rule_problem(gadget, deadline)
    if engine == "auto":
        return auto.Reduced(Problem(problem.variables, [*unguarded(problem.constraints)]), deadline)
    return listing.Listing(solver.Solver(problem, deadline).each(range(1, problem.variables + 1)), deadline)

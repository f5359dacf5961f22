"""Designing gadgets by counterexample-guided synthesis (CEGIS).

A SAT solver proposes a candidate: a board that has every wanted solution. If the candidate has an unwanted solution
too, that is a counterexample. It becomes clauses that rule out every board with the same fault, and the solver proposes
again. No clause rules out a gadget that would pass, so when no candidate is left, no gadget exists.

In reading order:

    clauses          clauses with constants, and totalizers that count in unary
    encoding         the candidates that a spec allows
    sums             the part of that encoding which makes every wanted solution meet the clues
    counterexamples  finding the unwanted solutions of a candidate, and turning them into clauses
    attempt          the CEGIS loop, for one seed and a bounded effort
    search           rounds of attempts, over frames and bounds on the cost
    finish           tidying and labelling what was found
    design           the Python call, its result and its wording
    certify          a certificate of that result
    kits             the search for a whole kit, which uses all of this
"""

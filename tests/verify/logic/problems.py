"""Random problems, and their solutions by brute force."""

from itertools import product

from hypothesis import strategies as st

from verify.logic.constraints import Constraint, Problem, how_many


@st.composite
def problems(draw, guards=False):
    variables = draw(st.integers(1, 7))
    literal = st.integers(1, variables).flatmap(lambda v: st.sampled_from([v, -v]))
    constraints = []
    for _ in range(draw(st.integers(0, 5))):
        literals = tuple(draw(st.lists(literal, max_size=draw(st.sampled_from([3, 6, 18])))))
        low = len(literals) // 2 + draw(st.integers(-2, 1))
        guard = tuple(draw(st.lists(literal, max_size=2 * guards)))
        constraints.append(Constraint(literals, low, low + draw(st.sampled_from([0, 0, 1, 3])), guard))
    return Problem(variables, constraints)


def brute_force(problem):
    every = [frozenset(v for v, bit in enumerate(bits, 1) if bit) for bits in product((0, 1), repeat=problem.variables)]
    return sorted(
        sorted(s)
        for s in every
        if all(how_many(g, s) < len(g) or low <= how_many(ls, s) <= high for ls, low, high, g in problem.constraints)
    )


def random_problem(random, most=9):
    """Short constraints that overlap. Most fit one hidden solution, so that most problems have solutions."""
    variables = random.randint(3, most)
    hidden = frozenset(v for v in range(1, variables + 1) if random.random() < 0.5)
    constraints = []
    for _ in range(random.randint(0, variables)):
        size = random.choice([0, 1, 2, 3, 3, 3, 3, 4, 4, 6])
        literals = tuple(random.choice([1, -1]) * random.randint(1, variables) for _ in range(size))
        count = how_many(literals, hidden) if random.random() < 0.95 else random.randint(-1, size + 1)
        low, high = random.choice([(count, count), (count, count), (count - 1, count), (min(count, 1), size)])
        constraints.append(Constraint(literals, low, high))
    return Problem(variables, constraints)

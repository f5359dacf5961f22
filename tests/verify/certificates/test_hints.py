"""Proofs with hints. Every refutation gets them, and a forged one is accepted only for clauses with no solution."""

from itertools import product
from random import Random

import dratify
import pytest

import verify
from verify.certificates import recheck
from verify.certificates.evidence import with_hints
from verify.logic.solver import refutation
from verify.runtime.deadline import Deadline

LITERALS = [sign * variable for variable in range(1, 7) for sign in (1, -1)]


def has_solution(clauses):
    return any(all(set(row) & set(one) for one in clauses) for row in product(*((v, -v) for v in range(1, 7))))


def accepts(clauses, proof):
    try:
        recheck.check_hinted_proof(clauses, proof)
    except (recheck.Refused, LookupError):
        return False
    return True


def barely_refuted(random):
    """Clauses that have a solution but for the last. A literal may be repeated, or stand beside its opposite."""
    clauses = []
    while has_solution(clauses):
        clauses.append(random.choices(LITERALS, k=random.choice([1, 2, 2, *[3] * 9, *[4] * 9])))
    return clauses


def mutated(proof, random):
    steps = [step.split() for step in proof]
    for _ in range(random.randint(0, 2)):
        step = random.choice(steps)
        at, word = random.randrange(len(step)), str(random.choice([*LITERALS, random.randrange(80)]))
        step[at : at + random.randint(0, 1)] = random.choice([[], [word]])
    return [" ".join(step) for step in steps[: random.choice([None, None, None, -1])]]


@pytest.mark.parametrize("seed", range(5))
def test_only_clauses_with_no_solution_are_refuted(seed):
    random = Random(seed)
    for _ in range(20):
        clauses = barely_refuted(random)
        proof = with_hints(clauses, refutation(clauses, Deadline(), deletions=True), Deadline())
        assert accepts(clauses, proof)
        for _ in range(10):
            weaker = [*clauses[:-1], [*clauses[-1], random.choice(LITERALS)]]
            assert not has_solution(weaker) or not any(accepts(weaker, mutated(proof, random)) for _ in range(10))


@pytest.mark.parametrize("proof", [[], ["0"], ["0 0"], ["0 1 0"], ["0 1 2 0"], ["0 3 0"], ["0 -1 0"], ["1 2 0 1 0"]])
def test_what_is_no_refutation_is_refused(proof):
    assert not accepts([[1, 2], [-1]], proof)


def test_an_empty_clause_refutes_itself():
    assert with_hints([[1, 2], []], ["0"], Deadline()) == ["0 2 0"] and accepts([[1, 2], []], ["0 2 0"])


def test_a_window_is_exported_as_plain_drat(tmp_path):
    run = verify.check("catalog:plane/lemma-6/3x3.yaml", certificates=tmp_path / "c")
    assert verify.recheck(run, export=tmp_path)
    formula, proof = ((tmp_path / f"certificate-1-proof-1.{suffix}").read_text() for suffix in ("cnf", "drat"))
    assert dratify.check_proof(dratify.parse_dimacs(formula), proof, check_rat=False).ok

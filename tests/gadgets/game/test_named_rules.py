"""A position for each named rule, with its number of solutions by brute force."""

import json

import pytest

import verify
from tests.samples import DATA
from verify.engines import ENGINES, solutions_of
from verify.runtime.deadline import Deadline

POSITIONS = json.loads((DATA / "rule-positions.json").read_text())


@pytest.mark.parametrize("known", POSITIONS, ids=lambda known: ",".join(known["variant"]))
def test_every_engine_counts_as_brute_force_does(known):
    position = verify.loads_position("\n".join(known["rows"]), variant=known["variant"])
    assert verify.solve(position, count=True).solutions == known["solutions"]
    for engine in ENGINES:
        assert len(list(solutions_of(position.board, engine, Deadline()).each())) == known["solutions"], engine

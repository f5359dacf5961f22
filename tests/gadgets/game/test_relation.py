"""A relation that is no sum, once some of its cells are known."""

from itertools import product
from random import Random

import pytest

from gadgets.game.relation import Relation


@pytest.mark.parametrize("cells", [1, 2, 5, 9, 17])
def test_what_is_left_allows_just_the_patterns_that_complete_an_allowed_one(cells):
    random = Random(cells)
    for _ in range(10):
        table = random.getrandbits(2**cells)
        known = tuple(random.choice([None, False, True]) for _ in range(cells))
        rest = Relation.of_table(table, cells).given(known)
        for pattern in product((False, True), repeat=known.count(None)):
            filling = iter(pattern)
            whole = [next(filling) if mine is None else mine for mine in known]
            assert rest.holds(pattern) == bool(table >> sum(2**place for place in range(cells) if whole[place]) & 1)

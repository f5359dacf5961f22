"""Whatever its splitter and its crossing negate, a kit's blocks are derived with their wires in line."""

from itertools import product

import pytest

from gadgets.compiler import jobs
from gadgets.compiler.derive import derive
from gadgets.compiler.jobs import BOTH, sides_of, table, transposed
from gadgets.tiling.tiling import DERIVED_ROLES, WANTED, NoRoom, derived_blocks

OTHERS = [jobs.ACROSS, jobs.TURN_DOWN, jobs.NOT, jobs.SOURCE, jobs.SINK, jobs.TRUE]
GATES = {"and": jobs.AND, "or": table(["left", "top"], right=lambda left, top: left or top)}


class Square:
    """As much of a tile of one place as a block needs."""

    span = 1, 1

    def __init__(self, job):
        self.table, self.ports = job, dict.fromkeys(sides_of(job), 0)


def offer(*more):
    return dict.fromkeys([one for job in (*OTHERS, *more) for one in (job, transposed(job))], (1, 1))


def blocks_of(offered):
    return derived_blocks(offered, Square, jog=lambda source, drop: None)


@pytest.mark.parametrize("gate", GATES)
@pytest.mark.parametrize("signs", list(product(BOTH, repeat=4)), ids=str)
def test_a_kit_with_a_crossing_needs_no_wire_led_back(gate, signs):
    right, bottom, across, down = signs
    splitter = table(["left"], right=lambda left, top: left != right, bottom=lambda left, top: left != bottom)
    crossing = table(["left", "top"], right=lambda left, top: left != across, bottom=lambda left, top: top != down)
    blocks = blocks_of(offer(GATES[gate], splitter, crossing))
    for role in DERIVED_ROLES:
        assert blocks[role].behaviour() == role.truth_table()
        assert blocks[role].drop("left") == blocks[role].drop("top") == 0


def test_a_derived_crossing_is_known_to_be_out_of_line():
    offered = offer(jobs.AND, jobs.SPLIT_ACROSS)
    assert derive(offered, WANTED)[jobs.CROSSING].shifts == {"left", "top"}
    with pytest.raises(NoRoom, match="add a crossing"):
        blocks_of(offered)

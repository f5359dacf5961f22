"""An answer of `design` says what it takes for granted."""

import pytest

import verify
from tests.samples import DATA, NOT

WIRE = (
    "board: |\n  .   1 1  1 1 1  1\n  [x] 1 x' x 1 x' [y]\n  .   1 1  1 1 1  1\nports: {x: in, y: out}\nclaim: y = x\n"
)


def test_none_exists_names_the_condition_that_a_known_gadget_breaks(cli, tmp_path):
    assert verify.check(DATA / "frame.witness.yaml").ok
    words = "design", DATA / "frame.yaml", "-o", tmp_path / "out.yaml"
    ran, conditions = cli(*words), cli(*words, "--format", "json").json["conditions"]
    assert ran.status == 1 and all(condition in ran.out for condition in conditions)
    for fact in ("3x5", "never a known mine", "x at the left", "y at the right", "kaye/wire.yaml", "sealed"):
        assert fact in " ".join(conditions)


def test_without_that_condition_the_gadget_is_found():
    text = (DATA / "frame.witness.yaml").read_text()
    blank = text.replace("2 * 2 1 1", "_ _ _ _ _").replace("3 ? 3 ?", "_ _ _ _")
    found = verify.design(verify.loads_spec(blank))
    assert found.ok and not any("border" in condition for condition in found.conditions)


def test_fixed_cells_and_properties_are_conditions():
    spec = verify.loads_spec(WIRE.replace("] 1 x'", "] _n x'") + "require: [balanced]")
    conditions = " ".join(verify.design(spec).conditions)
    for fact in ("fixes 16 cells", "1 cell marked `_n`", "x at [1, 0]", "balanced", "need not plug"):
        assert fact in conditions


def test_the_least_frame_is_not_called_the_fewest_cells(cli, tmp_path):
    flags = "--frame", "4x4", "--inputs", "x=left", "--outputs", "y=right", "--claim", "y = x"
    out = cli("design", *flags, "--minimize", "frame", "-o", tmp_path / "out.yaml").out
    assert "may not be the fewest" in out and "minimum" not in out and "from 3x3 to 4x4" in out


@pytest.mark.parametrize("size", ["12x24", "13x25"])
@pytest.mark.parametrize("sides", ["x: left, y: right", "x: right, y: top"])
def test_a_triangular_frame_has_room_for_a_side_input(size, sides):
    text = (DATA / "frame-triangle.yaml").read_text().replace("30x60", size).replace("x: left, y: right", sides)
    assert verify.design(verify.loads_spec(text)).ok


def test_a_passing_gadget_is_minimized_from_where_it_stands():
    states = []
    board = "  .   1 .   . . 1 1 1 0\n  [x] 1 [y] . . 1 ? ? 0\n  .   1 .   . . 1 1 1 0\n"
    gadget = verify.loads(f"board: |\n{board}ports: {{x: in, y: out}}\nclaim: y = ~x\n")
    result = verify.design(gadget, minimize="covered", progress=states.append)
    assert states[0].gadget.board.kinds == gadget.board.kinds and len(gadget.board.covered) == 4
    assert result.ok and result.minimal and "y at [1, 2]" in " ".join(result.conditions)
    assert len(result.gadget.board.covered) == 2  # only the ports: the island on the right does nothing


def test_a_gadget_with_nothing_to_spare_is_its_own_minimum():
    text = "board: |\n  .   1 .\n  [x] 1 [y]\n  .   1 .\nports: {x: in, y: out}\nclaim: y = ~x\n"
    result = verify.design(verify.loads(text), minimize="covered")
    assert result.ok and result.minimal and len(result.gadget.board.covered) == 2


def test_a_failing_gadget_is_not_minimized():
    with pytest.raises(verify.InputError, match="only a gadget that passes"):
        verify.design(verify.loads(NOT.replace("3", "4")), minimize="covered")

"""Parts, wires and frames under the variants. Flat boards are confirmed by brute force."""

from itertools import product

import pytest

import verify
from gadgets.layout.wires import shortest_period, with_wires
from tests.gadgets.layout.test_compose import composed
from tests.oracle import STEPS, Oracle
from tests.samples import oracle_of, text_of
from verify import InputError
from verify.checks.loading import load_spec

PORTS = {"x": "in", "y": "out"}
SAME, OPPOSITE = {(0, 0): 1, (1, 1): 1}, {(0, 1): 1, (1, 0): 1}
SIDEWAYS = "neighbours: [[0, -1], [0, 1]]\n"
ONE_SIDED = "variant: hidden\nneighbours: [[0, -1], [0, 2]]\n"
WIRE = "wire: wire.yaml\n"
RAILS = "- - - - -\n[x] 1 ? 1 [y]\n1 - - - 1\nx' 1 ? 1 y'\n- - - - -"
SEAMS = "variant: [orthogonal, hidden]\nseams: [x, y]\n"


def part(board, keys, claim="y = x"):
    return text_of(Oracle(board).rows, PORTS, claim, more=keys)


def proved_table(path):
    [verdict] = verify.check(path).gadgets
    assert verdict.findings == ()
    flat = oracle_of(verify.export(path, "yaml"))
    assert flat.sealed() and flat.labels_hold()
    return flat.table()


def knight(links):
    """A chain of NOTs that draws only the cells which its covered cells touch, so none of those around a port."""
    covered = [(2, 4 * link) for link in range(links + 1)]
    tokens = {(r + i, c + j): "-" for (r, c), (i, j) in product(covered, STEPS["knight"]) if 1 < c + j < 4 * links + 2}
    tokens |= dict.fromkeys(covered, "?") | {covered[0]: "[x]", covered[-1]: "[y]"}
    tokens |= {(1, 4 * link + 2): "1" for link in range(links)} | {(0, 1): "-", (4, 1): "-"}
    tokens = {cell: token for cell, token in tokens.items() if cell[1] <= 4 * links}
    board = "\n".join(" ".join(tokens.get((r, c), ".") for c in range(4 * links + 1)) for r in range(5))
    return part(board, "variant: [knight, hidden]\n", "y = ~x" if links % 2 else "y = x")


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_parts_face_each_other_across_a_long_reach(write, rotate):
    write(knight(2), "wire.yaml")
    write(knight(1), "not.yaml")
    parts = f"a: {{file: not.yaml, rotate: {rotate}}}; b: not.yaml"
    assert proved_table(write(composed(parts, "x -> 8 -> a -> 16 -> b -> y", tools=WIRE))) == SAME


@pytest.mark.parametrize("first", ["not.yaml", "{file: not.yaml, mirror: true, rotate: 180}"])
def test_one_sided_parts_join_in_the_ways_that_keep_the_rule(write, first):
    write(part("[x] 1 - [y]", ONE_SIDED, "y = ~x"), "not.yaml")
    write(part("[x] 1 - ? 1 - [y]", ONE_SIDED), "wire.yaml")
    path = write(composed(f"a: {first}; b, c: not.yaml", "x -> a -> 12 -> b -> c -> y", claim="y = ~x", tools=WIRE))
    assert proved_table(path) == OPPOSITE


@pytest.mark.parametrize(
    ("parts", "refused"),
    [
        ("a: {file: not.yaml, rotate: 90}; b: not.yaml", ":2:.*part a would lie turned by 90 degrees"),
        ("a: {file: not.yaml, mirror: true}; b: not.yaml", ":2:.*part a would lie mirrored,"),
        ("a: not.yaml; b: back.yaml", ":3:.*part b would lie turned by"),
    ],
)
def test_a_turn_that_changes_what_clues_see_is_refused(write, parts, refused):
    write(part("[x] 1 - [y]", ONE_SIDED, "y = ~x"), "not.yaml")
    write(part("[y] 1 - [x]", ONE_SIDED, "y = ~x"), "back.yaml")
    with pytest.raises(InputError, match=f"{refused}.*only as drawn, mirrored and turned by 180 degrees"):
        verify.load(write(composed(parts, "x -> a -> b -> y", tools="")))


def test_a_wire_is_mirrored_where_it_may_not_be_turned(write):
    keys = "variant: hidden\nneighbours: [[1, -1], [1, 1]]\n"
    write(part(". 1 - 1 -\n[x] - ? - [y]\n. - - - -", keys), "wire.yaml")
    assert proved_table(write(part("- 1 - 1 .\n[y] - ? - [x]\n- - - - .", keys + WIRE))) == SAME


def test_dark_ports_stay_dark(write):
    write(part(". [x] 2 ? 2 [y]", SIDEWAYS + "variant: multiple\n"), "wire.yaml")
    write(part(". [x] 2 [y]", SIDEWAYS + "variant: multiple\n", "y = ~x"), "not.yaml")
    path = write(composed("a: not.yaml", "x -> 4 -> a -> 8 -> y", claim="y = ~x", tools=WIRE))
    assert proved_table(path) == OPPOSITE


@pytest.mark.parametrize("rule", ["multiple", "negation"])
def test_colours_may_swap_only_where_the_rule_allows(write, rule):
    keys = f"{SIDEWAYS}variant: {rule}\n"
    write(part("[x] 1 ? 1 [y]", keys), "wire.yaml")
    dark = write(part(f". [x] {2 if rule == 'multiple' else 1} [y]", keys + WIRE, "y = ~x"), "dark.yaml")
    path = write(composed("a: wire.yaml; b: dark.yaml", "x -> a -> b -> y", claim="y = ~x", tools=""))
    if rule == "negation":
        assert proved_table(dark) == proved_table(path) == OPPOSITE
        return
    [finding] = verify.check(dark).gadgets[0].findings
    assert finding.check == "wire" and "dark and light cells swapped" in finding.message
    with pytest.raises(InputError, match=r":3:.*part b would lie with dark and light cells swapped.*same colour"):
        verify.load(path)


@pytest.mark.parametrize(("rule", "period"), [("multiple", 6), ("negation", 3)])
def test_a_period_keeps_the_colours(rule, period):
    wire = verify.loads(part("[x] - - x - - [y]", f"variant: [{rule}, hidden]\n"))
    assert shortest_period(wire).length == period


def test_a_wire_that_swaps_the_colours_cannot_repeat(write):
    write(part("[x] - - [y]", "variant: [multiple, hidden]\n"), "wire.yaml")
    write(part("[x] - [y]", "variant: [multiple, hidden]\n"), "even.yaml")
    with pytest.raises(InputError, match="cannot repeat"):
        verify.load(write(composed("a: even.yaml", "x -> a -> 6 -> y", tools=WIRE)))


@pytest.mark.parametrize(("rows", "columns"), list(product([5, 6, 7], repeat=2)))
@pytest.mark.parametrize("wire", ["[x] 1 ? 1 [y]", ". [x] 2 ? 2 [y]"])
def test_a_frame_gives_its_ports_the_colour_of_the_wire(write, wire, rows, columns):
    write(part(wire, "variant: [multiple, orthogonal]\n"), "wire.yaml")
    frame = (
        f"frame: {{size: {rows}x{columns}, sides: {{x: left, y: bottom}}}}\nports: {{x: in, y: out}}\nclaim: y = x\n"
    )
    gadget = load_spec(write(frame + WIRE)).gadget
    assert {sum(cell) % 2 for cell in gadget.cell_of.values()} == {int(wire.startswith("."))}
    assert len(with_wires(gadget, gadget.wire).pieces) == 3


def test_a_frame_refuses_a_side_that_the_wire_cannot_face(write):
    write(part("[x] 1 ? 1 [y]", SIDEWAYS), "wire.yaml")
    with pytest.raises(InputError, match="cannot serve port y at the bottom"):
        load_spec(write("frame: {size: 5x5, sides: {x: left, y: bottom}}\nports: {x: in, y: out}\n" + WIRE))


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("mirror", ["true", "false"])
def test_seams_join_as_parts_and_wires(write, rotate, mirror):
    write(part(RAILS, SEAMS), "wire.yaml")
    invert = write(part("- - -\n[x] 1 [y]\n1 - 1\nx' 1 y'\n- - -", SEAMS + WIRE, "y = ~x"), "not.yaml")
    parts = f"a: {{file: not.yaml, rotate: {rotate}, mirror: {mirror}}}; b: {{file: not.yaml, mirror: {mirror}}}"
    path = write(composed(parts, "x -> 8 -> a -> b -> 12 -> y", tools=WIRE))
    assert proved_table(invert) == OPPOSITE and proved_table(path) == SAME
    assert verify.load(path).seams == ("x", "y")


def test_a_seam_that_differs_from_the_wire_does_not_plug_in(write):
    write(part(RAILS, SEAMS), "wire.yaml")
    other = part("- - - - -\n[x] 1 ? 1 [y]\n- - 1 - -\nx' 1 ? 1 y'\n- - - - -", SEAMS)
    assert proved_table(write(other)) == SAME
    [finding] = verify.check(write(other + WIRE)).gadgets[0].findings
    assert finding.check == "wire" and "does not plug in" in finding.message


def test_a_frame_refuses_a_wire_with_seams(write):
    write(part(RAILS, SEAMS), "wire.yaml")
    with pytest.raises(InputError, match="no `seams`"):
        load_spec(write("frame: {size: 9x9, sides: {x: left, y: right}}\nports: {x: in, y: out}\n" + WIRE))


def test_a_seam_may_be_a_wide_band(write):
    """Both sides draw nine columns, and most of the covered cells there touch the outside on neither side."""
    rails = "x 1 x' 1 [x] 1 x' 1 x 1 ? 1 y 1 y' 1 [y] 1 y' 1 y"
    write(part(rails, SIDEWAYS + "seams: [x, y]\n"), "wire.yaml")
    assert proved_table(write(composed("a, b: wire.yaml", "x -> a -> b -> 24 -> y", tools=WIRE))) == SAME

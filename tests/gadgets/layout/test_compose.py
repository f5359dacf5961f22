"""Gadgets from parts, and the `wire` check."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from benchmarks.large import wire_and_choices
from gadgets import limits
from gadgets.game.grid import GRIDS
from tests.samples import NOT, boards, oracle_of, text_of

K = "catalog:square/kaye"
TOOLS = f"wire: {K}/wire.yaml\nbend: {K}/bend.yaml\n"


def composed(parts, joins, ports="x: in, y: out", claim="y = x", tools=TOOLS):
    parts = "".join(f"  {line}\n" for line in parts.replace("@", f"{K}/").split("; "))
    joins = "".join(f"  - {line}\n" for line in joins.split("; "))
    return f"parts:\n{parts}joins:\n{joins}ports: {{{ports}}}\nclaim: {claim}\n{tools}"


def test_two_nots_flatten_to_the_board_that_one_would_draw(write):
    flat = oracle_of(verify.export(write(composed("a, b: @not.yaml", "x -> a -> 3 -> b -> y")), "yaml"))
    assert " ".join(flat.rows[2]) == "[x] 1 ? ? 3 ? 3 ? ? 1 ? ? 1 ? ? 1 ? ? 3 ? 3 ? ? 1 ? [y]"
    assert flat.table() == {(0, 0): 1, (1, 1): 1} and flat.sealed()


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("mirror", ["true", "false"])
def test_any_orientation_with_routes_both_ways(write, rotate, mirror):
    parts = f"g: {{file: @and.yaml, rotate: {rotate}, mirror: {mirror}}}; n: @not.yaml"
    joins = "u -> 6 left 0 right 3 -> g.u; v -> n -> 9 -> g.v; g -> right -> 3 -> t"
    path = write(composed(parts, joins, "u: in, v: in, t: out", "t = u & ~v"))
    assert verify.check(path).ok
    assert oracle_of(verify.export(path, "yaml")).table() == {(0, 0, 0): 1, (0, 1, 0): 2, (1, 0, 1): 1, (1, 1, 0): 1}


@pytest.mark.parametrize("grid", ["hex", "triangle"])
@pytest.mark.parametrize("rotate", range(0, 360, 60))
def test_other_grids(write, grid, rotate):
    drawings = {
        "hex": "  .  .  .  .\n   .  1  1  1\n  .  [x] x' [y]\n   .  1  1  1",
        "triangle": "  . . . 1 1 1 1 1 1\n  . . [x] 1 1 x' 1 1 [y]\n  . . . 1 1 1 1 1 1",
    }
    part = write(f"grid: {grid}\nboard: |\n{drawings[grid]}\nports: {{x: in, y: out}}\n", "part.yaml")
    path = write(composed(f"a: {{file: part.yaml, rotate: {rotate}}}", "x -> a -> y", tools=""))
    flat, own = oracle_of(verify.export(path, "yaml")), oracle_of(part.read_text())
    assert verify.load(path).board.grid is GRIDS[grid]
    assert (flat.table(), len(flat.tokens)) == (own.table(), len(own.tokens))


# Both sides of a splitter turn and enter an AND gate.
LOOP = "s: @splitter.yaml; g: @and.yaml; e: @sink.yaml; p: @phase-changer.yaml"
REST = "x -> s; s.b -> e; g -> y; s.a -> right 12 right -> g.u; "


def test_open_lengths_are_solved(write):
    parts = LOOP.replace("phase-changer", "not")
    assert verify.check(write(composed(parts, REST + "s.c -> p left ? left ? -> g.v", claim="~y"))).ok


@pytest.mark.parametrize(
    ("parts", "joins", "words"),
    [
        ("a: absent.yaml", "x -> a -> y", ["part a", "no file `absent.yaml`"]),
        ("a: gadget.yaml", "x -> a -> y", ["cycle", "part a"]),
        ("a: /etc/passwd", "x -> a -> y", ["part a", "relative"]),
        ("a, b: @not.yaml", "x -> a -> 4 -> b -> y", ["out of phase", "length 4"]),
        ("a, b: @not.yaml", "x -> a; a.y -> 4 -> b.x; b -> y", ["out of phase", "a.y", "b.x"]),
        ("a: @not.yaml; b: {file: @not.yaml, rotate: 90}", "x -> a -> b -> y", ["do not meet", "part b", "a.y"]),
        ("a: {file: @not.yaml, rotate: 60}", "x -> a -> y", ["angle", "90"]),
        ("a: @not.yaml", "x -> a -> right right right right 3 -> y", ["overlaps"]),
        ("a: @not.yaml", "x -> a -> ? -> y", ["any length"]),
        ("a: @not.yaml", "x -> a -> 999999999 -> y", ["limit"]),
        ("t: @terminator.yaml; e: @sink.yaml", "t -> e; x -> 6 -> y", ["connected to no part"]),
        ("a: @not.yaml", "x -> a", ["a.y is not joined"]),
        ("a: @not.yaml", "y -> a -> x", ["cannot begin at y"]),
        ("a: @not.yaml", "x -> a.q; a -> y", ["part a", "unknown port `q`"]),
        ("a: @not.yaml", "x -> a -> a -> y", ["a.x is joined twice"]),
        ("a: @splitter.yaml", "x -> a -> y", ["a.a, a.b, a.c"]),
        ("a: @not.yaml; t: @terminator.yaml; e: @sink.yaml", "x -> a -> y; t -> e", ["no join leads", "t, e"]),
        (LOOP, REST + "s.c -> 6 left p 3 left -> g.v", ["do not meet", "s.c", "1 column right of g.v"]),
        (LOOP, REST + "s.c -> ? left p ? left -> g.v", ["out of phase", "s.c", "g.v"]),
        (LOOP, REST + "s.c -> ? left p ? right -> g.v", ["do not meet", "part g"]),
        (LOOP, REST + "s.c -> ? p ? left left -> g.v", ["different directions"]),
    ],
)
def test_faults_name_the_parts(write, parts, joins, words):
    with pytest.raises(verify.InputError) as error:
        verify.load(write(composed(parts, joins)))
    assert error.value.line
    assert [word for word in words if word not in error.value.message] == []


def test_parts_that_disturb_each_other_fail(write):
    # Alone this part is a wire. Its stray mine lies beside a clue of whatever comes next.
    board = ". . . . . . . . . *\n  . 1 1 1 1 1 1\n  [x] 1 ? ? 1 ? [y]\n  . 1 1 1 1 1 1"
    part = write(f"board: |\n  {board}\nports: {{x: in, y: out}}\nclaim: y = x", "p.yaml")
    assert verify.check(part).ok
    [verdict] = verify.check(write(composed("a: p.yaml; b: @wire.yaml", "x -> a -> b -> y"))).gadgets
    assert verdict.status == "fail"
    assert "part b" in verdict.findings[0].message


def test_nesting_that_multiplies_is_refused(write, monkeypatch):
    monkeypatch.setattr(limits, "COMPOSED_CELLS", 5000)
    write(NOT, "0.yaml")
    for level in range(1, 31):
        path = write(composed(f"a, b: {level - 1}.yaml", "x -> a -> b -> y", tools=""), f"{level}.yaml")
    with pytest.raises(verify.InputError, match="limit of 5,000 cells"):
        verify.load(path)


@pytest.mark.parametrize(
    "board",
    [
        # Right and sealed alone, but the cells beside the output are left undrawn,
        "  . 1 1 1 1 1\n  [x] 1 ? ? 1 ? [y]\n  . 1 1 1 1 1",
        # or a clue stands where the wire has another number, or there is no clue before the wire's first covered cell.
        "  0 0 0 0 0 0 0\n  1 1 1 1 1 1 1\n  [x] 1 ? ? 1 ? [y]\n  2 1 1 1 1 1 1\n  * 1 0 0 0 0 0",
        "  . 1 1 1 1\n  [x] 1 ? ? 1 [y]\n  . 1 1 1 1",
        "  . 1 1\n  [x] ? [y]\n  . 1 1",
    ],
)
def test_a_gadget_that_does_not_plug_in_is_caught(write, board):
    path = write(f"board: |\n{board}\nports: {{x: in, y: out}}\nclaim: true\nwire: {K}/wire.yaml\n")
    assert "wire" in [finding.check for finding in verify.check(path).gadgets[0].findings]


@pytest.mark.parametrize(
    ("tools", "cause"),
    [("wire: @bend.yaml", "straight"), ("bend: @wire.yaml", "does not turn"), ("wire: @not.yaml", "unchanged")],
)
def test_a_wire_or_bend_must_be_one(write, tools, cause):
    with pytest.raises(verify.InputError, match=cause):
        verify.load(write(composed("a: @not.yaml", "x -> a -> y", tools=tools.replace("@", f"{K}/"))))


def test_a_wire_that_changes_only_the_counts_is_blamed(write):
    write(wire_and_choices(1), "wire.yaml")
    [finding] = verify.check(write(NOT + "wire: wire.yaml")).gadgets[0].findings
    assert "the wire itself is at fault" in finding.message


def test_a_size_limit_in_the_wire_check_is_undecided(write, monkeypatch):
    monkeypatch.setattr(limits, "CELLS", 60)
    assert verify.check(write(NOT + f"wire: {K}/wire.yaml"), engine="sat").exit_status == 3


def test_a_wrong_clue_is_traced_through_nested_parts_to_its_file(write):
    part = write(NOT.replace("x  3", "x  2"), "bad.yaml")
    write(composed("n: {file: bad.yaml, rotate: 90}", "x -> 3 -> n -> y"), "inner.yaml")
    [verdict] = verify.check(write(composed("a: @not.yaml; b: inner.yaml", "x -> a -> left -> b -> y"))).gadgets
    assert verdict.findings[0].message.endswith(f"is [2, 4] at {part}:4:16")


@settings(max_examples=150)
@given(boards(most_covered=4).filter(lambda board: board.directions), st.sampled_from(["", "mirror: true"]))
def test_any_part_joined_to_itself_loads_or_is_refused(tmp_path_factory, board, mirror):
    folder = tmp_path_factory.mktemp("parts")
    directions = dict(zip(board.directions, ["in", "out", "out"], strict=False))
    (folder / "p.yaml").write_text(text_of(board.rows, directions, grid=board.grid))
    loose = [(part, name, way) for part in "ab" for name, way in directions.items() if part + name not in ("ay", "bx")]
    joins = [f"{p}{n} -> {p}.{n}" if way == "in" else f"{p}.{n} -> {p}{n}" for p, n, way in loose]
    ports = ", ".join(f"{p}{n}: {way}" for p, n, way in loose)
    text = composed(f"a: p.yaml; b: {{file: p.yaml, {mirror}}}", "; ".join(["a.y -> b.x", *joins]), ports, "true", "")
    (folder / "g.yaml").write_text(text)
    [verdict] = verify.check(folder / "g.yaml").gadgets
    if "y" not in directions:
        assert "unknown port `y`" in verdict.findings[0].message
    elif verdict.status == "error":
        assert re.search("overlaps|does not face|lies on the same cell", verdict.findings[0].message)
    else:
        # Each part lies whole in the flat board, with its neighbours as they were, and they share one covered cell.
        flat = oracle_of(verify.dumps(verdict))
        one, other = (dict(zip(board.tokens, piece.cells, strict=True)) for piece in verdict.gadget.pieces)
        for to in (one, other):
            assert {to[cell]: clue for cell, clue in board.clues.items()}.items() <= flat.clues.items()
            assert {to[cell] for cell in board.stars} <= flat.stars
            for cell in to:
                near = {to[other] for other in board.near(cell) if other in to}
                assert near == set(flat.near(to[cell])) & set(to.values())
        assert one[board.ports["y"]] == other[board.ports["x"]]
        assert len(flat.covered) == 2 * len(board.covered) - 1

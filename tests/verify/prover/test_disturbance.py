"""Parts that disturb each other are named, and no clue of theirs is blamed."""

from functools import cache
from itertools import product
from random import Random

import pytest

import verify
from tests.gadgets.layout.test_compose import composed
from tests.oracle import neighbours
from tests.samples import CATALOG, DATA, claim_for, oracle_of

JOINT = (DATA / "joint.yaml").read_text()


@cache
def table_of(name):
    return oracle_of((CATALOG / name).read_text()).table()


def direct_joins(*folders):
    """Each output of a drawn gadget in these folders, with each input of one."""
    paths = [path for folder in folders for path in sorted((CATALOG / folder).glob("*.yaml"))]
    gadgets = {path.relative_to(CATALOG).as_posix(): verify.load(path) for path in paths}
    drawn = {name: one for name, one in gadgets.items() if one.wire and not one.pieces and not one.known_failures}
    outputs, inputs = (
        [(name, one, port) for name, one in drawn.items() for port in one.port_names(way)] for way in ("out", "in")
    )
    return list(product(outputs, inputs))


def joined(source, target):
    """A file that joins two ports directly, and claims what the parts' own tables give."""
    (first, a, output), (second, b, entrance) = source, target
    every = [(part, *port) for part, one in (("a", a), ("b", b)) for port in one.ports.items()]
    loose = [(part, name, way) for part, name, way in every if (part, name) not in (("a", output), ("b", entrance))]
    rows = set()
    for one, other in product(table_of(first), table_of(second)):
        value = {port[:2]: bit for port, bit in zip(every, one + other, strict=True)}
        if value["a", output] == value["b", entrance]:
            rows.add(tuple(value[port[:2]] for port in loose))
    joins = [f"{p}_{n} -> {p}.{n}" if way == "in" else f"{p}.{n} -> {p}_{n}" for p, n, way in loose]
    ports = ", ".join(f"{p}_{n}: {way}" for p, n, way in loose)
    claim = claim_for([f"{p}_{n}" for p, n, _ in loose], sorted(rows))
    parts = f"a: catalog:{first}; b: catalog:{second}"
    return composed(parts, "; ".join([f"a.{output} -> b.{entrance}", *joins]), ports, claim, "")


def assert_blames_two_parts(verdict, first, second):
    finding = verdict.findings[0]
    assert f"{first} and {second} disturb" in finding.message or f"{second} and {first} disturb" in finding.message
    assert not any(one.fixes or "change" in one.message for one in verdict.findings)
    clue, seen = finding.cells
    flat = oracle_of(verify.export(verdict.gadget, "yaml"))
    assert clue in flat.clues and seen in neighbours(flat.grid, clue) and seen in {*flat.stars, *flat.covered}


def test_a_direct_join_that_is_wrong_names_its_parts(write):
    hexagonal = direct_joins("hex/lee", "hex/de-bondt", "hex/found")
    into_sink = [pair for pair in hexagonal if pair[1][0] == "hex/lee/sink.yaml"]
    sample = [*into_sink, *Random(1).sample(hexagonal, 40), *Random(1).sample(direct_joins("square/kaye"), 15)]
    outcomes = set()
    for source, target in sample:
        [verdict] = verify.check(write(joined(source, target))).gadgets
        wrong = {"consistent", "claim"} & {finding.check for finding in verdict.findings}
        outcomes.add("wrong" if wrong else verdict.status)
        if wrong:
            assert_blames_two_parts(verdict, "part a", "part b")
    assert {"pass", "wrong"} <= outcomes


def test_wire_between_lees_or_and_his_sink_cures_them(write):
    assert_blames_two_parts(verify.check(DATA / "joint.yaml").gadgets[0], "part gate", "part end")
    assert verify.check(write(JOINT.replace("gate -> end", "gate -> 5 -> end") + "wire: catalog:hex/lee/wire.yaml")).ok


@pytest.mark.parametrize("turn", ["rotate: 0", "rotate: 120, mirror: true"])
def test_nested_parts_are_named(write, turn):
    write(JOINT, "0.yaml")
    for level, name in enumerate(["inner", "outer"]):
        parts, joins = f"{name}: {{file: {level}.yaml, {turn}}}", f"u -> {name}.u; v -> {name}.v"
        path = write(composed(parts, joins, "u: in, v: in", "true", ""), f"{level + 1}.yaml")
    within = "of part inner of part outer"
    assert_blames_two_parts(verify.check(path).gadgets[0], f"part gate {within}", f"part end {within}")


def test_a_stray_mine_that_adds_a_solution_is_named(write):
    # Alone, the 1 makes y a mine. With the other part's `*` beside it, it makes y safe.
    write("board: |\n  1 [y]\nports: {y: out}", "source.yaml")
    text = composed("a: source.yaml; b: {file: end.yaml, rotate: 0}", "a -> b.x; b.z -> z", "z: out", "false", "")
    write("board: |\n  . [x] 0 [z]\n  * . . .\nports: {x: in, z: out}", "end.yaml")
    [verdict] = verify.check(write(text)).gadgets
    assert verdict.findings[0].mines is not None
    assert_blames_two_parts(verdict, "part a", "part b")


def test_a_wrong_claim_is_not_put_down_to_parts(write):
    [verdict] = verify.check(write(composed("a, b: @not.yaml", "x -> a -> b -> y", claim="y = ~x"))).gadgets
    assert verdict.status == "fail" and not any("disturb" in finding.message for finding in verdict.findings)

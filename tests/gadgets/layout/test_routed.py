"""Joins with no lengths, in a file that names a kit."""

import os
import random
import subprocess
import sys
from itertools import product

import pytest

import verify
from gadgets import files, limits
from tests.samples import oracle_of

KAYE, LEE, SILENT = "catalog:square/kaye", "catalog:hex/lee", "catalog:square/silent"


def netlist(parts, joins, ports, claim, folder=KAYE, kit="@.kit"):
    """`@` stands for the folder. The first part is on line 3, unless there is no kit."""
    parts = "".join(f"  {line}.yaml\n" for line in parts.split("; "))
    joins = "".join(f"  - {line}\n" for line in joins.split("; "))
    wire = f"{LEE if folder == LEE else KAYE}/wire.yaml"
    text = f"parts:\n{parts}joins:\n{joins}ports: {{{ports}}}\nclaim: {claim}\nwire: {wire}\n"
    return (f"kit: {kit}\n{text}" if kit else text).replace("@", folder)


def proved(text):
    gadget = verify.loads(text)
    [verdict] = verify.check(gadget).verdicts
    assert verdict.ok, verdict.findings
    return gadget


def used(gadget):
    return {files.stem(piece.gadget.file) for piece in gadget.pieces}


def refusal(text):
    with pytest.raises(verify.InputError) as caught:
        verify.loads(text)
    assert caught.value.file == "gadget.yaml"
    return caught.value


def diamond(**options):
    """The two ways from the splitter to the gate cannot both be direct."""
    joins = "x -> split; split.a -> gate.u; split.b -> gate.v; gate -> y"
    return netlist("split: @/splitter; gate: @/and", joins, "x: in, y: out", "y = x", **options)


def three_houses(**options):
    """Each input is joined to both outputs and to the outside, which is K(3,3): no drawing is without a crossing."""
    return netlist(
        "su, sv, sw: @/splitter; a1, a2, b1, b2: @/and; n: @/not",
        "u su; v sv; w sw; su.a a1.u; sv.a a1.v; a1 a2.u; sw.a a2.v; su.b b1.u; sv.b n b1.v; b1 b2.u; sw.b b2.v; "
        "a2 c; b2 d",
        "u: in, v: in, w: in, c: out, d: out",
        "[c = u & v & w, d = u & ~v & w]",
        **options,
    )


@pytest.mark.parametrize("folder", [SILENT, LEE])
def test_joins_that_cannot_meet_are_routed(folder):
    assert "do not meet" in refusal(diamond(folder=folder, kit="")).message
    flat = oracle_of(verify.export(proved(diamond(folder=folder)), "yaml"))
    assert set(flat.table()) == {(0, 0), (1, 1)} and flat.sealed()


def test_parts_that_meet_lie_as_they_do_without_a_kit():
    path = files.locate(f"{KAYE}/xor.yaml")
    with_kit = verify.loads(files.read_text(path) + f"kit: {KAYE}.kit\n", file=path)
    assert verify.export(with_kit, "yaml") == verify.export(path, "yaml")


def test_parts_that_would_disturb_each_other_are_parted():
    joint = "gate: @/or; end: @/sink", "u gate.u; v gate.v; gate end", "u: in, v: in", "true", LEE
    assert not verify.check(verify.loads(netlist(*joint, kit=""))).ok
    proved(netlist(*joint))


def test_a_join_out_of_phase_gets_a_phase_changer():
    """Lengths put gate.v straight ahead of split.b, at a distance that is no multiple of three. The kit has no bend."""
    parts = "split: @/splitter; gate: @/and; n: @/not; end: @/sink"
    joins = "x split; split.c end; gate y; split.a 30 right n 45 right 30 right gate.u; split.b gate.v"

    def text(kit):
        return netlist(parts, joins, "x: in, y: out", "y = ~x", kit=kit) + f"bend: {KAYE}/bend.yaml\n"

    assert "out of phase" in refusal(text("").replace("split.b gate.v", "split.b ? gate.v")).message
    assert "split.b to gate.v" in refusal(text("@/wire.yaml")).message
    assert "phase-changer" in used(proved(text("@/phase-changer.yaml")))


@pytest.mark.parametrize(("folder", "kit"), [(SILENT, "@.kit"), (LEE, "[@.kit, catalog:hex/found/crossing.yaml]")])
def test_a_netlist_that_is_not_planar_gets_one_crossing(folder, kit):
    gadget = proved(three_houses(folder=folder, kit=kit))
    assert [files.stem(piece.gadget.file) for piece in gadget.pieces].count("crossing") == 1


def test_a_kit_without_a_crossing_is_told_so():
    error = refusal(three_houses(folder=LEE))
    assert "the kit has no crossing" in error.message and error.line > 6


def test_a_wrong_claim_still_fails():
    assert not verify.check(verify.loads(diamond(folder=SILENT).replace("y = x", "y = ~x"))).ok


def test_a_kit_is_not_trusted(write):
    """This bend has a wrong clue, and claims what the true one does."""
    bend = files.read_text(f"{SILENT}/bend.yaml")
    write(bend.replace(" 1 ", " 0 ", 1), "bend.yaml")
    run = verify.check(write(diamond(folder=SILENT, kit=f"[bend.yaml, {KAYE}/phase-changer.yaml]")))
    assert [verdict.status for verdict in run.verdicts] == ["fail"]


def test_a_primed_port_keeps_its_meaning(write):
    write(files.read_text(f"{SILENT}/and.yaml").replace("[t]", "[t']"), "nand.yaml")
    text = diamond(folder=SILENT).replace(f"{SILENT}/and.yaml", "nand.yaml").replace("y = x", "y = ~x")
    assert verify.check(write(text)).ok


def test_a_join_may_lead_back_to_its_own_part():
    text = netlist("s: @/splitter; g: @/and", "x g.u; g s; s.a g.v; s.b y", "x: in, y: out", "x | ~y", SILENT)
    proved(text)
    proved(text.replace("- g s", "- g 9 s"))


@pytest.mark.parametrize("seed", range(3))
def test_random_circuits_compute_their_functions(seed):
    chance = random.Random(seed)
    gates = {"and": lambda u, v: u & v, "or": lambda u, v: u | v, "xor": lambda u, v: u ^ v}
    inputs = list(product((0, 1), repeat=2))
    signals = {"sa.a": [a for a, _ in inputs], "sb.a": [b for _, b in inputs]}
    signals |= {"sa.b": signals["sa.a"], "sb.b": signals["sb.a"]}
    parts, joins = ["sa, sb: @/splitter"], ["a sa", "b sb"]
    for name in ("g", "h"):
        kind, (one, other) = chance.choice(sorted(gates)), chance.sample(sorted(signals), 2)
        parts.append(f"{name}: @/{kind}")
        joins += [f"{one} {name}.u", f"{other} {name}.v"]
        signals[name] = list(map(gates[kind], signals.pop(one), signals.pop(other)))
    joins += [f"{signal} {port}" for signal, port in zip(signals, "cd", strict=True)]
    text = netlist("; ".join(parts), "; ".join(joins), "a: in, b: in, c: out, d: out", "true", SILENT)
    [verdict] = verify.check(verify.loads(text)).verdicts
    assert set(verdict.table) == {(*row, c, d) for row, c, d in zip(inputs, *signals.values(), strict=True)}


def test_the_board_is_the_same_in_every_process(write):
    command = [sys.executable, "-m", "verify", "export", str(write(diamond(folder=LEE))), "--to", "yaml"]
    boards = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(boards) == 1


def test_no_route_found_is_not_called_impossible():
    error = refusal(diamond(folder=SILENT, kit=f"{KAYE}/wire.yaml"))
    assert "no route was found from split." in error.message and "there may be one" in error.message
    assert error.line in (7, 8)


def test_the_time_limit_stops_the_router(write):
    path = write(three_houses(folder=LEE, kit="[@.kit, catalog:hex/found/crossing.yaml]"))
    [verdict] = verify.check(path, time_limit=0.01).verdicts
    assert verdict.status == "undecided" and verdict.gadget is None


def test_a_folder_may_hold_the_files_that_name_it(write):
    write(files.read_text(f"{SILENT}/bend.yaml"), "bend.yaml")
    text = diamond(folder=SILENT, kit=f"[., {KAYE}/phase-changer.yaml]")
    assert verify.check(write(text, "one.yaml"), write(text, "other.yaml")).ok


@pytest.mark.parametrize(
    ("kit", "message"),
    [
        ("nowhere", "there is no file or folder `nowhere`"),
        ("/kit", "must be a relative or `catalog:` path"),
        (f"{LEE}/wire.yaml", "hex"),
        ("{a: b}", "path"),
    ],
)
def test_a_bad_kit(kit, message):
    error = refusal(diamond(folder=SILENT, kit=kit))
    assert message in error.message and error.line == 1


def test_a_kit_needs_a_wire_and_parts():
    without_wire = diamond(folder=SILENT, kit="@/bend.yaml").replace(f"wire: {KAYE}/wire.yaml\n", "")
    assert "no straight wire" in refusal(without_wire).message
    assert "belongs in a file with `parts`" in refusal(files.read_text(f"{KAYE}/not.yaml") + "kit: .\n").message


def test_the_limits(monkeypatch):
    monkeypatch.setattr(limits, "ROUTED_PORTS", 2)
    assert "more ports to route than the limit of 2" in refusal(diamond(folder=SILENT)).message
    monkeypatch.setattr(limits, "ROUTED_PARTS", 1)
    assert "more parts to route than the limit of 1" in refusal(diamond(folder=SILENT)).message

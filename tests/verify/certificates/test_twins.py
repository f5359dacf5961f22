"""Evidence is forged with honest proofs, and with no regard to `check`. What the checker accepts, `check` must find."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import verify
from gadgets.errors import InputError, Place
from gadgets.formats.claim import parse_formula
from gadgets.game.grid import Symmetry, minus, plus
from gadgets.game.label import Label
from gadgets.layout.wires import as_wire
from gadgets.model.gadget import PublishedTable
from tests.samples import DATA, GAMES, gadget_of, variant_boards
from tests.verify.checks.test_clearance import disturbed, drawn, loaded
from verify.certificates import certify, evidence, recheck
from verify.certificates.coverage import not_covered, published, statement
from verify.checks import CHECKS
from verify.checks.subject import Subject
from verify.runtime.deadline import Deadline

FAULTS = DATA / "faults"
PLAIN = verify.load(FAULTS / "plain-wire.yaml")
NOWHERE = Place("forged", 1, 1)


def accepted(certificate):
    try:
        return bool(recheck.recheck(certificate))
    except recheck.Refused:
        return False


def holds(name, gadget):
    try:
        if gadget.wire:
            as_wire(gadget.wire, NOWHERE)
    except InputError:
        return False
    return CHECKS[name].holds(Subject(gadget, "auto", Deadline()))


def listed(gadget):
    stated = {key: value for key, value in statement(gadget).items() if key != "claim"}
    return stated | evidence.listed(recheck.board_of(stated), list(gadget.ports), Deadline())


def saying(gadget, name, said_to_hold):
    """A certificate with every solution, which says this of one check and the truth of those that it must name."""
    certificate = {recheck.FORMAT: 2, "name": "", "file": "", **listed(gadget), "claim": str(gadget.claim)}
    if name in ("table", "reveals"):
        certificate[name] = published(gadget)[name]
    if name == "deducible":
        certify._add_deducible(certificate, recheck.board_of(certificate), Deadline())
    said = {one: holds(one, gadget) for one in ("claim", "clues") if one in certificate} | {name: said_to_hold}
    return certificate | {"covers": [one for one in said if said[one]], "fails": [one for one in said if not said[one]]}


def with_wire(gadget, symmetries):
    """It covers `wire`, with a copy turned so at each port and laid over whatever is there."""
    certificate, wire, grid = saying(gadget, "wire", True), listed(gadget.wire), gadget.board.grid
    board, own = recheck.board_of(certificate), recheck.board_of(wire)
    tokens, labels, cells, seams = dict(board.tokens), {}, {}, []
    for (name, way), symmetry in zip(gadget.ports.items(), symmetries, strict=True):
        [far], [near] = gadget.wire.port_names(way), gadget.wire.port_names("in" if way == "out" else "out")
        shift = minus(grid.point(board.port_cells[name]), grid.apply(symmetry, grid.point(own.port_cells[near])))
        to = {cell: grid.cell(plus(grid.apply(symmetry, grid.point(cell)), shift)) for cell in own.tokens}
        tokens |= {to[cell]: token for cell, token in own.tokens.items()}
        inverted = board.ports[name] * own.ports[near] < 0
        for cell in (cell for cell, port in own.shared.items() if port == far):
            labels[to[cell]] = str(Label(name, (own.literal[cell] < 0) != inverted, cell == own.port_cells[far]))
        cells[name] = list(map(list, to.values()))
        if far in own.seams:
            seams.append(name)
    try:
        whole = evidence.listed(recheck.Board(tokens | labels, board.game, seams), list(gadget.ports), Deadline())
    except (recheck.Refused, KeyError):  # a port is buried, or there are too many solutions
        return {}
    return certificate | {"wire": {"wire": wire, "cells": cells, **whole}}


def test_a_wire_that_lies_on_the_gadget_is_refused(cli):
    ran = cli("recheck", FAULTS / "walled.json")
    assert ran.status == 1 and "not a joint" in ran.out
    assert not verify.check(FAULTS / "walled.yaml").ok


def test_a_wire_may_not_be_mirrored_to_miss_what_is_in_its_way():
    wire = drawn(". . - .\n  . 1 1 1\n  [x] 1 ? [y]\n  . 1 1 1", "variant: hidden")
    gadget = drawn(". . . . . 0\n  . 1 1 1\n  [x] 1 ? [y]\n  . 1 1 1", "variant: hidden")
    upside_down = [Symmetry(), Symmetry(2, mirrored=True)]
    assert not holds("wire", replace(gadget, wire=wire))
    with pytest.raises(recheck.Refused, match="fits best"):
        recheck.recheck(with_wire(replace(gadget, wire=wire), upside_down))
    assert accepted(with_wire(replace(wire, wire=wire), [Symmetry(), Symmetry()]))


def test_a_bend_is_no_wire_and_a_wire_no_bend():
    bend, wire = loaded("hex/lee/curve", "hex/lee/wire")
    honest = with_wire(replace(wire, wire=wire), [Symmetry(), Symmetry()])
    assert accepted(honest | {"wire": honest["wire"] | {"bend": listed(bend)}})
    for key, carrier, complaint in [("wire", bend, "turns a corner"), ("bend", wire, "does not turn")]:
        with pytest.raises(recheck.Refused, match=complaint):
            recheck.recheck(honest | {"wire": honest["wire"] | {key: listed(carrier)}})


def test_a_bend_with_no_wire_is_said_to_be_left_out():
    bend, wire = loaded("hex/lee/curve", "hex/lee/wire")
    gadget = replace(wire, wire=None, bend=bend)
    assert "wire" in not_covered(saying(gadget, "claim", True), gadget)


@pytest.mark.parametrize(
    ("keys", "wire", "board", "symmetry"),
    [
        ("variant: [multiple, hidden]", ". - - - -\n  [x] 2 ? 2 [y]\n  . - - - -", "- -\n  - [y]\n  - -", Symmetry()),
        (
            "neighbours: [[0, -1], [0, 1], [1, 0]]",
            "[x] 1 ? 1 [y]\n  . 0 0 0 0",
            "0 0 0\n  0 [y] 0\n  . . 0",
            Symmetry(1),
        ),
    ],
    ids=["colours", "neighbours"],
)
def test_a_wire_must_keep_its_rule_where_it_lies(keys, wire, board, symmetry):
    gadget = verify.loads(f"{keys}\nboard: |\n  {board}\nports: {{y: out}}\nclaim: true")
    gadget = replace(gadget, wire=drawn(wire, keys))
    assert not holds("wire", gadget)
    with pytest.raises(recheck.Refused, match="lose its rule"):
        recheck.recheck(with_wire(gadget, [symmetry]))


WIRES = {
    "square": lambda: (PLAIN, verify.load(FAULTS / "walled.yaml"), PLAIN),
    "hex": lambda: loaded("hex/lee/wire", "hex/lee/not"),
    "triangle": lambda: loaded("triangle/wire", "triangle/not"),
    "multiple": lambda: loaded("variants/multiple/wire", "variants/multiple/sink"),
    "knight": lambda: loaded("variants/knight/wire", "variants/knight/sink"),
}


@pytest.mark.parametrize("game", WIRES)
def test_a_wire_is_covered_only_if_it_plugs_in(game):
    random, seen = Random(game), Counter()
    wire, *others = WIRES[game]()
    for _ in range(30 if game == "square" else 8):
        gadget = random.choice([wire, *others])
        changed = replace(disturbed(gadget, random, random.randrange(3)), seams=gadget.seams, claim=gadget.claim)
        carrier = wire if wire.seams or random.random() < 0.5 else disturbed(wire, random, 1)
        gadget = replace(random.choice([gadget, changed, changed]), wire=carrier, bend=None)
        passes = holds("wire", gadget)
        for _ in range(4):
            ways = [random.choice([Symmetry(), random.choice(wire.board.grid.symmetries())]) for _ in gadget.ports]
            covered = accepted(with_wire(gadget, ways))
            assert passes or not covered, verify.dumps(replace(gadget, wire=None)) + verify.dumps(carrier)
            seen[passes, covered] += 1
        if passes and holds("sealed", gadget):  # and then the honest certificate is accepted
            certificate = saying(gadget, "wire", True)
            proved = recheck.Gadget(certificate, recheck.board_of(certificate), recheck.Tables())
            assert accepted(certificate | {"wire": certify._wire(gadget, carrier, proved, 1, Deadline())})
    assert seen[True, True] and seen[False, False]


@pytest.mark.parametrize("game", GAMES)
def test_every_other_check_is_decided_as_check_decides_it(game):
    random, seen = Random(game), set()
    for oracle in [one for one in variant_boards(game, 30, most_covered=6) if one.tokens and one.directions][:4]:
        gadget = gadget_of(oracle, "true")
        names = list(gadget.cell_of)
        columns = tuple(Label(random.choice(names), random.random() < 0.5) for _ in range(2))
        rows = dict.fromkeys(random.sample([(0, 0), (0, 1), (1, 0), (1, 1)], 2), NOWHERE)
        gadget = replace(
            gadget,
            claim=parse_formula(random.choice(["true", "false", *gadget.ports])),
            seams=tuple(name for name in gadget.ports if random.random() < 0.5),
            table=PublishedTable(columns, rows),
            reveals={names[0]: (names[-1],)} if len(names) > 1 else {},
        )
        for name, check in CHECKS.items():
            if name == "wire" or (name == "reveals" and not gadget.reveals):
                continue
            if check.has_meaning_in(gadget.board.variant):
                truth = holds(name, gadget)
                assert [accepted(saying(gadget, name, said)) for said in (truth, not truth)] == [True, False], name
                seen.add(truth)
    assert seen == {True, False}


@pytest.mark.parametrize("known", ["s", ["s", "s"], ["s", "x"], ["s'"], [], {"s": 1}])
def test_reveals_is_read_in_one_way_only(known):
    [gadget] = loaded("hex/lee/reveal")
    assert accepted(saying(gadget, "reveals", True))
    for said in (True, False):
        assert not accepted(saying(gadget, "reveals", said) | {"reveals": {"x": known}})


def test_a_stray_word_in_a_rule_table_is_no_label():
    fields = {"symbols": ["0", "1"], "rules": {}, "board": "[x] ?\n", "ports": {"x": "in"}, "claim": "true"}
    certificate = {recheck.FORMAT: 2, "name": "", "file": "", "covers": ["claim"], **fields}
    certificate |= evidence.listed(recheck.board_of(certificate), ["x"], Deadline())
    assert accepted(certificate) and not accepted(certificate | {"board": "[x] N\n"})

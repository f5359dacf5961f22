"""Whatever passes the wire check by a look at its cells also passes when the board with wires is solved."""

import random
from collections import Counter
from dataclasses import replace

import pytest

import verify
from gadgets.game.board import COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import plus, rectangle
from tests.samples import NOT
from verify.checks import wire as wire_check
from verify.checks.subject import Subject
from verify.runtime.deadline import Deadline

KAYE = verify.load("catalog:square/kaye/wire.yaml")
MARGIN = 8  # even, so that cells keep their shapes and colours


def loaded(*names):
    return [verify.load(f"catalog:{name}.yaml") for name in names]


def drawn(board, keys=""):
    return verify.loads(f"{keys}\nboard: |\n  {board}\nports: {{x: in, y: out}}\nclaim: y = x")


def bare(gadget, kinds, labels):
    board = Board.from_cells(gadget.board.variant, kinds)
    return verify.Gadget(name="bare", file="bare", board=board, labels=labels, ports=gadget.ports)


def disturbed(gadget, chance, changes):
    """The gadget with a few cells near its ports changed, and its clues set again to fit one solution."""
    variant, shift = gadget.board.variant, (MARGIN, MARGIN)
    kinds = {plus(cell, shift): kind for cell, kind in gadget.board.drawn()}
    labels = {plus(cell, shift): label for cell, label in gadget.labels.items() if label.port}
    subject = Subject(gadget, "auto", Deadline())
    hidden_mines = {plus(cell, shift) for cell in subject.witness([])[0]}
    for _ in range(changes):
        far = chance.choice([1, 2, 3, MARGIN])
        cell = plus(chance.choice(list(labels)), (chance.randint(-far, far), chance.randint(-far, far)))
        if cell not in labels:
            kinds[cell] = chance.choice([0, 0, 0, MINE, MINE, COVERED, OUTSIDE])
    mines = {cell for cell, kind in kinds.items() if kind == MINE or (kind == COVERED and cell in hidden_mines)}
    clues = {cell: variant.shown(cell, variant.total(cell, mines))[0] for cell, kind in kinds.items() if kind < MINE}
    return bare(gadget, kinds | clues, labels)


def outcome(gadget, wire):
    """Which method passes the gadget. The look at its cells must never do so alone."""
    if wire_check.why_no_wire(wire, "auto", Deadline()):
        return "no wire"
    fault = wire_check._fault_when_wired(Subject(gadget, "auto", Deadline()), wire)
    if wire_check._plugs_in_by_lemma(gadget, wire):
        assert fault is None, verify.dumps(gadget) + verify.dumps(wire)
        return "both"
    return "neither" if fault else "solving"


THIN = "[x] 1 ? 1 ? 1 ? 1 [y]"  # a wire, where a clue sees only cells of its own row
COLOURED = "variant: multiple\nneighbours: [[0, -1], [0, 1]]"
FAMILIES = {
    "square": lambda: loaded("square/kaye/wire", "square/kaye/bend", "square/kaye/splitter"),
    "hex": lambda: loaded("hex/de-bondt/wire", "hex/lee/wire", "hex/lee/or"),
    "triangle": lambda: loaded("triangle/wire"),
    "one-sided": lambda: [drawn(THIN, "neighbours: [[0, -1], [0, 1], [0, 2]]")],
    "coloured": lambda: [drawn(THIN, COLOURED), drawn(". [x] 2 ? 2 [y]", COLOURED)],
}


@pytest.mark.parametrize("family", FAMILIES)
def test_the_look_passes_only_what_solving_passes(family):
    chance, gadgets, seen = random.Random(family), FAMILIES[family](), Counter()
    for _ in range(250):
        gadget = disturbed(chance.choice(gadgets), chance, chance.randint(1, 3))
        seen[outcome(gadget, disturbed(gadgets[0], chance, chance.randint(0, 2)))] += 1
    assert seen["both"] >= 10 and seen["neither"] >= 10


def test_two_wires_at_every_distance():
    seen = Counter()
    for second in (KAYE, KAYE.turned(90)):
        for shift in rectangle(14, 14):
            kinds = {plus(cell, (9, 0)): kind for cell, kind in KAYE.board.drawn()}
            labels = {plus(cell, (9, 0)): label for cell, label in KAYE.labels.items() if label.port}
            added = {plus(cell, shift): kind for cell, kind in second.board.drawn()}
            if kinds.keys().isdisjoint(added):
                for name in second.ports:
                    labels[plus(second.cell_of[name], shift)] = KAYE.labels[KAYE.cell_of[name]]._replace(name=name * 2)
                ports = {"x": "in", "y": "out", "xx": "in", "yy": "out"}
                seen[outcome(replace(bare(KAYE, kinds | added, labels), ports=ports), KAYE)] += 1
    assert seen["both"] >= 10 and seen["neither"] >= 10


@pytest.mark.parametrize("ours", ["0", "1", "2", "-"])
@pytest.mark.parametrize("theirs", ["0", "-"])
def test_where_both_draw_a_safe_cell_they_must_draw_it_alike(ours, theirs):
    keys = "variant: hidden\nneighbours: [[0, -1], [0, 1]]"
    gadget = drawn(f". . {THIN}\n  {ours}", keys)
    wire = drawn(f"{THIN}\n  . . . . . . {theirs}", keys)  # at port x, this cell lies on the gadget's
    assert outcome(gadget, wire) == ("both" if ours == theirs else "neither")


def test_a_rule_on_where_mines_lie_is_left_to_solving():
    keys = "neighbours: [[0, -1], [0, 1]]"
    plain, ruled = drawn(THIN, keys), drawn(THIN, keys + "\nvariant: triplet")
    assert [outcome(plain, plain), outcome(ruled, ruled)] == ["both", "solving"]


def test_the_other_engines_solve_the_board_with_wires(write, monkeypatch):
    monkeypatch.setattr(wire_check, "_plugs_in_by_lemma", lambda *_: True)
    path = write(NOT + "wire: wire.yaml")
    write("board: |\n  [x] 1 ? 1 [y]\nports: {x: in, y: out}", "wire.yaml")
    assert verify.check(path).ok
    findings = verify.check(path, engine="all").gadgets[0].findings
    assert "THE ENGINES DISAGREE on wire" in findings[0].message

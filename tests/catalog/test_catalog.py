"""The catalog against published values and against a plain enumerator."""

from collections import Counter
from dataclasses import replace

import pytest
import yaml

import verify
from tests.oracle import Oracle, neighbours
from tests.samples import CATALOG, catalog, oracle_of
from tests.verify.exporter.test_written_gadgets import assert_export_has_the_verdict
from verify.checks import PROPERTIES, passes
from verify.checks.subject import Subject
from verify.runtime.deadline import Deadline

SMALL = [path for path, gadget in catalog().items() if gadget.ordinary and len(gadget.board.covered) <= 60]


def named(path):
    return str(path.relative_to(CATALOG))


@pytest.mark.parametrize("path", catalog(), ids=named)
def test_all_engines_prove_it_and_it_says_where_it_is_from_and_its_export_has_its_verdict(path, tmp_path):
    [verdict] = verify.check(path, engine="all", strict=True).gadgets
    assert verdict.status == ("known-failure" if "table-2" in path.name else "pass")
    assert verdict.gadget.description and verdict.gadget.source.cite and verdict.gadget.source.fidelity
    assert_export_has_the_verdict(verdict, tmp_path)


# Solutions, then parsimonious, balanced, deducible and silent, from a separate enumeration of the published figures.
@pytest.mark.parametrize(
    ("name", "solutions", "flags"),
    [
        *((f"kaye/{name}", 2, "yyyy") for name in ("wire", "bend", "terminator", "splitter", "phase-changer")),
        ("kaye/not", 2, "ynyy"),
        ("kaye/and", 5, "nnyn"),
        ("stefan/or", 4, "ynnn"),
        ("ctf/xor", 4, "ynyn"),
        ("ctf/crossing", 4, "ynny"),
    ],
)
def test_published_figures(name, solutions, flags):
    [verdict] = verify.check(f"catalog:square/{name}.yaml").gadgets
    assert sum(verdict.table.values()) == solutions
    assert "".join("ny"[verdict.properties[name]] for name in PROPERTIES[1:5]) == flags


def telling(numbers, possible, turn):
    """For the many tiles of found kits: the numbers that leave a solution, those next to them, and one more in turn."""
    near = {number + step for number in possible for step in (-1, 0, 1)}
    far = sorted(numbers - near)
    return numbers & near | ({far[turn % len(far)]} if far else set())


@pytest.mark.parametrize("path", SMALL, ids=named)
def test_a_change_of_any_clue_is_judged_as_the_enumerator_judges_it(path):
    gadget = replace(catalog()[path], wire=None, require=(), table=None, known_failures={})
    original = oracle_of(verify.export(gadget, "yaml"))
    wanted = original.table().keys()
    for turn, (cell, shown) in enumerate(original.clues.items()):
        # One enumeration without the clue serves every number that is put in its place.
        without = original.solutions(clues=original.clues.keys() - {cell})
        shows = {mines: original.may_show(cell, mines) for mines in without}
        numbers = set(range(len(neighbours(original.grid, cell)) + 1))
        if "design --kit" in gadget.source.cite:
            numbers = telling(numbers, possible=set().union(*shows.values()), turn=turn)
        for number in numbers - {shown}:
            solutions = [mines for mines in shows if number in shows[mines]]
            table = dict(Counter(map(original.row, solutions)))
            labels_hold = all(len(seen) == 1 for mines in solutions for seen in original.label_values(mines).values())
            subject = Subject(replace(gadget, board=gadget.board.changed({cell: number})), "auto", Deadline())
            assert subject.table() == table
            assert passes(subject) == (table.keys() == wanted and labels_hold)


def test_lees_table_2_has_one_impossible_row_and_lacks_two():
    [verdict] = verify.check("catalog:square/lee/and-table-2.yaml").gadgets
    assert all(finding.known and finding.check == "table" for finding in verdict.findings)
    impossible, *missing = (finding.message for finding in verdict.findings)
    assert "F F F F T T F T T F F is impossible" in impossible
    assert sorted(message.split(" = ")[1][:21] for message in missing) == [
        "F F F T T T F T F T F",
        "F F T F T F T T T F F",
    ]


def test_three_bends_end_in_another_phase_than_one():
    def phase(name):
        ports = Oracle(yaml.safe_load(verify.export(f"catalog:square/kaye/{name}.yaml", "yaml"))["board"]).ports
        return [(y - x) % 3 for x, y in zip(ports["x"], ports["y"], strict=True)]

    assert phase("phase-changer-bends") == [(value + 1) % 3 for value in phase("bend")]
    assert (phase("phase-changer-nots"), phase("wire")) == ([0, 1], [0, 0])

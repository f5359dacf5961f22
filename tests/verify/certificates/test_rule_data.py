"""Every named rule and random ones: `solve`, `check` and `recheck` against brute force, and rules that were changed."""

import json
import subprocess
import sys
from copy import deepcopy
from random import Random

import pytest

import verify
from tests.oracle import Oracle
from tests.samples import EVERY_GAME, GAMES, claim_for, gadget_of, variant_boards
from tests.verify.certificates.rules import rule_of
from tests.verify.engines.test_engines import agrees
from verify.certificates import certify, recheck
from verify.certificates.rule_data import game_keys
from verify.runtime.deadline import Deadline

LATER_GAMES = [game for game in EVERY_GAME if game not in GAMES]  # other files try the rest
PROPERTIES = ("sealed", "parsimonious", "deducible", "balanced", "silent", "zero-closed")


def boards(game, count):
    return variant_boards(game, count * 8 if game == "rule" else count, most_covered=7)


def certificate_of(oracle):
    outcomes = {"sealed": oracle.sealed(), "labels": oracle.labels_hold()}
    known = json.dumps({name: "so it is" for name, holds in outcomes.items() if not holds})
    gadget = gadget_of(oracle, claim_for(oracle.directions, oracle.table()), f"known_failures: {known}\n")
    verdict, text = certify.certify(verify.check(gadget).gadgets[0], Deadline())
    assert text, verdict
    return json.loads(text)


def listed(oracle):
    return sorted("".join("01"[cell in mines] for cell in oracle.covered) for mines in oracle.solutions())


@pytest.mark.parametrize("engine", ["auto", "sat", "figure5", "z3"])
@pytest.mark.parametrize("game", LATER_GAMES)
def test_each_engine_agrees_with_brute_force(game, engine):
    for oracle in boards(game, 6 if engine == "auto" else 3):
        agrees(oracle, engine)


@pytest.mark.parametrize("game", LATER_GAMES)
def test_solve_counts_what_brute_force_does(game):
    for oracle in boards(game, 6):
        solutions, gadget = list(oracle.solutions()), gadget_of(oracle)
        assert verify.solve(gadget, count=True).solutions == len(solutions)
        for some in solutions[:1]:
            with_total = verify.solve(gadget, mines=len(some) + len(oracle.stars), count=True)
            assert with_total.solutions == len([mines for mines in solutions if len(mines) == len(some)])


@pytest.mark.parametrize("game", LATER_GAMES)
def test_the_checker_finds_what_brute_force_does(game):
    for oracle in boards(game, 6):
        certificate = certificate_of(oracle)
        outcome = recheck.recheck(certificate)
        assert sorted(row["mines"] for row in certificate["rows"]) == listed(oracle)
        decided = dict.fromkeys(outcome.covers, True) | dict.fromkeys(outcome.fails, False)
        assert [decided.get(name) for name in PROPERTIES] == list(map(oracle.holds, PROPERTIES))


@pytest.mark.parametrize("game", EVERY_GAME)
def test_the_checker_works_out_the_same_symmetries_and_shifts(game):
    for oracle in boards(game, 4 if game in ("rule", "mix", "neighbours") else 1):
        variant = gadget_of(oracle).board.variant
        own = recheck.Game(game_keys(variant))
        kept = [way for way in variant.grid.symmetries() if own.keeps((way.mirrored, way.turns))]
        assert tuple(kept) == variant.symmetries
        assert oracle.grid != "square" or own.allows((0, 1)) == variant.is_kept_by_shift((1, 0))


def changed(rule, random):
    rule = deepcopy(rule)
    part = random.choice([rule["clue"], *rule["windows"]])
    relation = part["holds"] if "holds" in part else random.choice(list(part["shows"].values()))
    entries = next(value for key, value in relation.items() if key != "weights")
    match random.randrange(4):
        case 0:
            part["cells"] = [[-down, right] for down, right in part["cells"]]
        case 1 if "at_edges" in part:
            part["at_edges"] = not part["at_edges"]
        case 2 if entries:
            entries.remove(random.choice(entries))
        case _:
            pattern = "".join(random.choices("01--", k=len(part["cells"])))
            entries.append(random.randint(0, 3) if "totals" in relation else pattern)
    return rule


def test_a_certificate_with_a_changed_rule_is_refused_if_the_change_matters():
    random, outcomes = Random(0), set()
    for oracle in [*boards("rule", 6), *boards("wall+dual", 8)]:
        certificate = certificate_of(oracle) | {"covers": ["claim"], "fails": []}
        for _ in range(6):
            rule = changed(certificate["rule"], random)
            matters = listed(Oracle(oracle.rows, oracle.grid, rule=rule_of(rule))) != listed(oracle)
            try:
                recheck.recheck(certificate | {"rule": rule})
            except recheck.Refused:
                outcomes.add("refused")
            else:
                assert not matters
                outcomes.add("accepted")
    assert outcomes == {"accepted", "refused"}


@pytest.fixture(scope="module")
def unary():
    return certificate_of(Oracle("? ?\n", variant="unary"))


@pytest.mark.parametrize(
    "names",
    [["horizontal"], [], ["unary", "hidden"], ["bishop"], ["unary.rule"], [["unary.rule"]], [{"hidden": "true"}]],
)
def test_names_cannot_misdescribe_the_rule(unary, names, tmp_path):
    path = tmp_path / "c.json"
    path.write_text(json.dumps(unary))
    assert verify.recheck(path)
    path.write_text(json.dumps(unary | {"variant": names}))
    [result] = verify.recheck(path)
    assert result.status == "fail" and "name" in result.message


def test_the_standalone_checker_prints_the_rule_and_not_only_its_name(unary, tmp_path):
    (tmp_path / "c.json").write_text(json.dumps(unary | {"variant": ["quad"]}))
    run = subprocess.run([sys.executable, "-I", recheck.__file__, tmp_path], capture_output=True, text=True, check=True)
    assert 'UNCHECKED name for the rule below, variant: ["quad"]' in run.stdout
    assert run.stdout.count("it must be that the number of mines is 0 or 1\n") == 2


def test_a_malformed_rule_is_refused(unary):
    def spoilt(value):
        """Each copy in which one value is junk, or an object has one more key."""
        yield from (None, 0.5, "x", [[7]])
        if isinstance(value, dict):
            yield value | {"note": 1}
            yield from (value | {key: junk} for key in value for junk in spoilt(value[key]))
        elif isinstance(value, list):
            yield from ([junk, *value[1:]] for junk in spoilt(value[0]))

    for rule in spoilt(unary["rule"]):
        with pytest.raises(recheck.Refused):
            recheck.recheck(unary | {"rule": rule})

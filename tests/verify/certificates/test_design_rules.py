"""Design certificates under every kind of rule, against trying every way to fill a tiny spec."""

import json
from itertools import product
from random import Random

import pytest

import verify
from tests.oracle import Oracle
from tests.samples import claim_for, random_rule, text_of
from verify.certificates import recheck
from verify.logic.solver import refutation
from verify.runtime.deadline import Deadline

NAMED = [
    "liar",
    "multiple",
    "negation",
    "triplet",
    "quad",
    "wall",
    "partition",
    "modulo",
    "dual",
    "in-triplet",
    "unary",
]
PORTS = {"x": "in", "y": "out"}
ROWS = list(product((0, 1), repeat=2))
INNER = [(2, 2), (2, 3), (3, 2), (3, 3)]


class TinySpec:
    """Two ports, two blanks and a few clues to choose, among cells that show no number."""

    def __init__(self, game, random):
        self.rule = random_rule(random) if game == "rule" else None
        self.names = ["hidden"] if self.rule else [game, "hidden"]
        cells = list(product(range(6), repeat=2))
        ring = [cell for cell in product(range(1, 5), repeat=2) if cell not in INNER]
        self.tokens = dict.fromkeys(cells, "-") | dict.fromkeys(random.sample(ring, random.randint(0, 3)), "*")
        if game == "quad":
            self.tokens |= {(r, c): "*" for r, c in cells if r % 3 == 1 or c % 3 == 1}
        self.tokens |= dict(zip(random.sample(INNER, 4), ["[x]", "[y]", "_", "_"], strict=True))
        self.tokens[random.choice(ring)] = "_n"
        self.require = random.sample(["parsimonious", "balanced", "deducible"], random.randint(0, 1))
        if self.board(self.tokens).has_one_number() and random.random() < 0.4:
            self.require = ["parsimonious", random.choice(["silent", "zero-closed"])]
        self.fillings = [(board, frozenset(board.table())) for board in self._fillings()]
        tables = sorted({table for _, table in self.fillings if table}, key=sorted)
        self.table = frozenset(random.choice([*tables, random.sample(ROWS, 2), random.sample(ROWS, 3)]))

    def board(self, tokens):
        rows = [[tokens[r, c] for c in range(6)] for r in range(6)]
        return Oracle(rows, ports=PORTS, variant=self.names, rule=self.rule)

    def _fillings(self):
        game, choices = self.board(self.tokens), {}
        stars = game.stars
        for cell, token in self.tokens.items():
            if token in ("_", "_n"):
                layouts = (
                    {one for one, bit in zip(INNER, bits, strict=True) if bit} for bits in product((0, 1), repeat=4)
                )
                numbers = set().union(*(game.may_show_among(cell, stars | mines) for mines in layouts))
                choices[cell] = [*map(str, sorted(numbers)), *("?*-" if token == "_" else "")]
        for picks in product(*choices.values()):
            yield self.board(self.tokens | dict(zip(choices, picks, strict=True)))

    def fewest_covered(self, table):
        passing = (board for board, own in self.fillings if own == table and all(map(board.holds, self.require)))
        return min((len(board.covered) for board in passing), default=None)

    def loaded(self):
        variant = [*self.names, *([self.rule.keys] if self.rule else [])]
        more = f"variant: {json.dumps(variant)}\nrequire: {self.require}\n"
        return verify.loads_spec(text_of(self.board(self.tokens).rows, PORTS, claim_for(PORTS, self.table), more=more))


def is_refuted(certificate, random):
    """Whether a forger who makes up counterexamples can get the checker to accept that no gadget fills the spec."""
    [spec] = certificate["specs"]
    fillings = recheck.Fillings(certificate, spec["board"])
    for _ in range(40):
        cells, cut = random.sample(INNER + sorted(fillings.board.stars), random.randint(1, 4)), random.randint(0, 3)
        fillings.forbid(set(cells[:cut]), set(cells[cut:]))
    return refutation(fillings.clauses, Deadline()) is not None


@pytest.mark.parametrize("game", [*NAMED, "rule"])
def test_minima_are_certified_and_true_and_no_gadget_can_be_denied(game, tmp_path):
    random, answers = Random(game), set()
    for _ in range(12 if game == "rule" else 3):
        spec, path = TinySpec(game, random), tmp_path / "c.json"
        result = verify.design(spec.loaded(), minimize="covered", certificate=path)
        assert result.certificate, result.no_certificate
        assert verify.recheck(path)
        certificate, least = json.loads(path.read_text()), spec.fewest_covered(spec.table)
        answers.update(certificate["covers"])
        assert certificate["covers"] == (["none"] if least is None else ["fewest-covered"])
        if least is not None:
            assert certificate["gadget"]["board"].count("?") + len(PORTS) == least
            assert not is_refuted(certificate | {"covers": ["none"]}, random)
    assert game != "rule" or answers == {"none", "fewest-covered"}


@pytest.mark.parametrize(("rule", "wrong"), [("wall", 113), ("liar", 5), ("multiple", 7), ("horizontal", 5)])
def test_a_repair_is_certified(rule, wrong, tmp_path):
    rows = [["-", "-", "-"], ["-", "[x]", str(wrong)], ["-", "-", "-"]]
    gadget = verify.loads(text_of(rows, {"x": "out"}, "x", more=f"variant: [{rule}, hidden]\n"))
    assert verify.design(gadget, repair=True, certificate=tmp_path / "c.json").certificate
    assert verify.recheck(tmp_path / "c.json")[0].covers == ("fewest-changes",)

"""Certificates of "none exists" and of minima. Whatever the checker accepts must be true by brute force."""

import json
import subprocess
import sys
from copy import deepcopy
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest

import verify
from tests.oracle import Oracle, neighbours
from tests.samples import DATA, GRIDS, claim_for, text_of
from verify.certificates import recheck
from verify.certificates.recheck import Fillings, Refused
from verify.designer.attempt import Attempt, Outcome
from verify.designer.certify import certify_gadget
from verify.logic.solver import refutation
from verify.runtime.deadline import Deadline

PORTS = {"x": "in", "y": "out"}
PROPERTIES = ["parsimonious", "balanced", "deducible", "silent", "zero-closed"]
ROWS = list(product((0, 1), repeat=2))
CLAIMS = {
    claim_for(PORTS, rows): set(rows) for n in range(1, 16) if (rows := [r for i, r in enumerate(ROWS) if n >> i & 1])
}
GAMES = [{}, {}, {}, {"variant": ["hidden"]}, {"variant": ["orthogonal"]}, {"clues": [0, 1, 2, 3, 4]}]
GAMES += [{"neighbours": [[0, 1], [1, 0], [-1, -1], [0, -1], [1, 1]]}]


def frame(size, more=""):
    text = f"frame: {{size: {size}, sides: {{x: left, y: right}}}}\nwire: catalog:square/kaye/wire.yaml\n"
    return verify.loads_spec(f"{text}ports: {{x: in, y: out}}\nclaim: y = ~x\n{more}")


def tiny_spec(random):
    game = random.choice(GAMES)
    grid = "square" if game else random.choice(GRIDS)
    inner = random.sample(list(product((2, 3), (4, 5, 6))), 6)
    tokens = dict(zip(inner, ["[x]", "[y]", "_", "_", "_", random.choice(["_", "*", "?", "x'", "y"])], strict=True))
    stars = random.choice([0, 0.3, 0.6, 0.9])
    for share in (stars, 0):
        ring = sorted({near for cell in tokens for near in neighbours(grid, cell)} - tokens.keys())
        tokens |= {cell: "*" if random.random() < share else "_n" for cell in ring}
    rows = [[tokens.get((r, c), ".") for c in range(11)] for r in range(6)]
    keys = game | {"require": random.sample(PROPERTIES, random.choice([0, 1, 1, 2]))}
    more = "".join(f"{key}: {json.dumps(value)}\n" for key, value in keys.items())
    return verify.loads_spec(text_of(rows, PORTS, random.choice(list(CLAIMS)), grid, more))


def oracle(rows, certificate):
    game = certificate.get("variant", ()), certificate.get("neighbours")
    return Oracle(rows, certificate["grid"], dict(sorted(certificate["ports"].items())), *game)


@cache
def rows_of(board):
    return set(board.table())


def passes(board, certificate):
    return (
        all(number in certificate.get("clues", [number]) for number in board.clues.values())
        and rows_of(board) == CLAIMS[certificate["claim"]]
        and board.labels_hold()
        and all(map(board.holds, ["sealed", *certificate["require"]]))
    )


def fillings(text, certificate):
    """Every sealed board that fills the spec and has a solution: choose the kinds and one solution, and then count."""
    game = {key: certificate[key] for key in ("grid", "variant", "neighbours", "ports") if key in certificate}
    return sealed_fillings(text, json.dumps(game), certificate["covers"][0] in ("no-repair", "fewest-changes"))


@cache
def sealed_fillings(text, game, repair):
    rows, certificate = [line.split() for line in text.splitlines()], json.loads(game)
    blank = ["n", "*", "?0", "?1", *(["-"] if "hidden" in certificate.get("variant", ()) else [])]
    choices = {}
    for r, row in enumerate(rows):
        for c, token in enumerate(row):
            if token == "_n" or (repair and token.isdigit()):
                choices[r, c] = ["n"]
            elif token[0] in "?[xy":
                choices[r, c] = [token + "0", token + "1"]
            else:
                choices[r, c] = blank if token == "_" else [token + "0"]
    near = {cell: oracle([], certificate).near(cell) for cell in choices}
    boards = set()
    for picks in product(*choices.values()):
        picked = dict(zip(choices, picks, strict=True))
        mines = {cell for cell, pick in picked.items() if pick[0] == "*" or pick.endswith("1")}
        tokens = {cell: pick[:-1] or pick for cell, pick in picked.items()}
        tokens |= {cell: str(len(mines.intersection(near[cell]))) for cell, pick in picked.items() if pick == "n"}
        boards.add(tuple(tuple(tokens[r, c] for c in range(len(row))) for r, row in enumerate(rows)))
    return [board for rows in sorted(boards) if (board := oracle(rows, certificate)).sealed()]


def is_true(certificate):
    [statement] = certificate["covers"]
    found = [b for spec in certificate["specs"] for b in fillings(spec["board"], certificate) if passes(b, certificate)]
    if statement in ("none", "no-repair"):
        return not found
    gadget = oracle(certificate["gadget"]["board"], certificate)
    if statement == "too-small":
        return passes(gadget, certificate) and not found
    least = min((cost(board, certificate) for board in found), default=None)
    return gadget.tokens in [board.tokens for board in found] and cost(gadget, certificate) == least


def cost(board, certificate):
    if certificate["covers"] == ["fewest-covered"]:
        return len(board.covered)
    drawn = oracle(certificate["specs"][0]["board"], certificate).tokens
    return len([cell for cell, token in drawn.items() if token.isdigit() and board.tokens[cell] != token])


def gadget_for(rows, certificate):
    keys = [key for key in ("variant", "neighbours", "clues", "require") if key in certificate]
    more = "".join(f"{key}: {json.dumps(certificate[key])}\n" for key in keys)
    return verify.loads(text_of(rows, PORTS, certificate["claim"], certificate["grid"], more))


@pytest.fixture(scope="module")
def certified(tmp_path_factory):
    """For a seed, the certificate of a tiny spec, and that of the repair of one of its fillings with a wrong clue."""
    folder = tmp_path_factory.mktemp("designs")

    @cache
    def of_seed(seed):
        random = Random(seed)
        result = verify.design(tiny_spec(random), minimize="covered", certificate=folder / "minimum.json")
        if result.certificate is None:
            assert "silent" in result.no_certificate
            return []
        made = json.loads((folder / "minimum.json").read_text())
        boards = fillings(made["specs"][0]["board"], made)
        if not boards:
            return [made]
        board = random.choice([board for board in boards if passes(board, made)] or boards)
        rows = [list(row) for row in board.rows]
        for r, c in random.sample(sorted(board.clues), 2):
            rows[r][c] = str(random.randint(0, 3))
        broken = gadget_for(rows, {key: made[key] for key in made if key != "clues"})
        if verify.design(broken, repair=True, certificate=folder / "repair.json").certificate is None:
            return [made]
        return [made, json.loads((folder / "repair.json").read_text())]

    return of_seed


SEEDS = range(16)


def test_each_kind_of_answer_is_certified_and_true(certified):
    certificates = [certificate for seed in SEEDS for certificate in certified(seed)]
    for certificate in certificates:
        assert recheck.recheck(certificate) and is_true(certificate)
    assert {each["covers"][0] for each in certificates} == {"none", "fewest-covered", "no-repair", "fewest-changes"}


def random_changes(cells, random):
    for _ in range(25):
        chosen = random.sample(cells, random.randint(1, min(4, len(cells))))
        cut = random.randint(0, len(chosen))
        yield [chosen[:cut], chosen[cut:]]


def forged(certificate, random):
    """Another statement, with made-up counterexamples and, if the checker's clauses allow one, a real proof."""
    forgery = deepcopy(certificate)
    [spec] = forgery["specs"]
    match random.randrange(6):
        case 0:
            forgery["claim"] = random.choice(list(CLAIMS))
        case 1:
            forgery["require"] = random.sample(PROPERTIES, random.randint(0, 2))
        case 2:
            forgery |= {"covers": [random.choice(["none", "no-repair"])], "gadget": {}}
        case 3:
            forgery["ports"] = {name: random.choice(["in", "out"]) for name in PORTS}
        case 4:
            old, new = random.choice([("*", "_"), ("_n", "_"), ("?", "_"), ("*", "_n"), ("_n", "1"), ("x'", "_")])
            pieces = spec["board"].split(old)
            cut = random.randint(1, max(1, len(pieces) - 1))
            spec["board"] = new.join(filter(None, [old.join(pieces[:cut]), old.join(pieces[cut:])]))
        case 5:
            forgery["covers"] = [random.choice(list(recheck.DESIGNS))]
    clauses = Fillings(forgery, spec["board"])
    spec["counterexamples"] += random_changes([c for c in clauses.spec if clauses.clue[c] != recheck.TRUE], random)
    for appear, go in spec["counterexamples"]:
        clauses.forbid(set(map(tuple, appear)), set(map(tuple, go)))
    spec["proof"] = refutation(clauses.clauses, Deadline()) or spec["proof"]
    return forgery


def test_a_forgery_is_accepted_only_if_it_is_true(certified):
    random, accepted, refused = Random(0), 0, 0
    for certificate in [certificate for seed in SEEDS for certificate in certified(seed)] * 3:
        try:
            forgery = forged(certificate, random)
            recheck.recheck(forgery)
        except (Refused, LookupError):
            refused += 1
        else:
            accepted += 1
            assert is_true(forgery), forgery
    assert accepted > 20 and refused > 20


@pytest.mark.parametrize("seed", SEEDS)
def test_no_counterexample_rules_out_a_gadget_that_passes(seed, certified):
    random = Random(seed)
    for certificate in certified(seed)[:1]:
        text = certificate["specs"][0]["board"]
        boards = [board for board in fillings(text, certificate) if board.labels_hold()]
        for board in random.sample(boards, min(4, len(boards))):  # ask for all that is true of this one
            holding = [name for name in PROPERTIES if board.holds(name) and random.random() < 0.8]
            claim = next(claim for claim, rows in CLAIMS.items() if rows == rows_of(board))
            asked = certificate | {"covers": ["none"], "claim": claim, "require": holding}
            clauses = Fillings(asked, text)
            for appear, go in random_changes(
                [*board.covered, *(c for c in board.stars if clauses.spec[c] == "_")], random
            ):
                clauses.forbid(set(appear), set(go))
            for kind, cells in (
                (clauses.covered, board.covered),
                (clauses.star, board.stars),
                (clauses.clue, board.clues),
            ):
                for cell in cells:
                    clauses.add(kind[cell])
            assert refutation(clauses.clauses, Deadline()) is None or not passes(board, asked)


def test_a_gadget_one_worse_than_the_minimum_has_no_proof(certified):
    tried = set()
    for certificate in [certificate for seed in SEEDS for certificate in certified(seed) if certificate["gadget"]]:
        [spec], least = certificate["specs"], cost(oracle(certificate["gadget"]["board"], certificate), certificate)
        boards = (board for board in fillings(spec["board"], certificate) if passes(board, certificate))
        if worse := next((board for board in boards if cost(board, certificate) == least + 1), None):
            gadget = json.loads(certify_gadget(gadget_for(worse.rows, certificate), Deadline()))
            forgery = certificate | {"gadget": gadget}
            with pytest.raises(Refused, match="of a proof does not follow"):
                recheck.recheck(forgery)
            clauses = Fillings(forgery, spec["board"])
            for appear, go in spec["counterexamples"]:
                clauses.forbid(set(map(tuple, appear)), set(map(tuple, go)))
            assert refutation(clauses.clauses, Deadline()) is None
            tried.update(certificate["covers"])
    assert tried == {"fewest-covered", "fewest-changes"}


def test_a_minimum_with_another_gadget_is_refused(tmp_path):
    def certificate_of(middle, claim="x & ~y", **options):
        board = f"board: |\n  {'_n ' * 9}\n  _n {middle} _n\n  {'_n ' * 9}\n"
        spec = verify.loads_spec(f"{board}ports: {{x: in, y: out}}\nclaim: {claim}\n")
        return json.loads(Path(verify.design(spec, certificate=tmp_path / "c.json", **options).certificate).read_text())

    least = certificate_of("[x] _ _ [y] _ _ _", minimize="covered")
    others = {
        "proof": certificate_of("[x] _n _n [y] _n ? _n"),
        "does not fill": certificate_of("[x] _n _n _n _n _n [y]"),
        "another kind": certificate_of("[x] _n _n [y] _n _n _n", "x & y"),
    }
    for why, gadget in others.items():
        with pytest.raises(Refused, match=why):
            recheck.recheck(least | {"gadget": gadget})


def test_a_repair_with_one_change_too_many_is_refused(tmp_path):
    def certificate_of(row):
        gadget = verify.loads(f"neighbours: [[0, 1]]\nboard: |\n  {row}\nports: {{x: out}}\nclaim: x\n")
        return json.loads(
            Path(verify.design(gadget, repair=True, certificate=tmp_path / "c.json").certificate).read_text()
        )

    one, other = certificate_of("1 [x] 0 ? 0"), certificate_of("1 [x] 1 ? 0")
    assert recheck.recheck(one).covers == ["fewest-changes"]
    with pytest.raises(Refused, match="proof"):
        recheck.recheck(one | {"gadget": other["gadget"]})


def test_the_least_frame_rechecks_with_the_checker_alone(tmp_path):
    file = tmp_path / "c.json"
    spec = frame("6x6", "require: [deducible]")
    result = verify.design(spec, minimize="frame", certificate=file)
    certificate = json.loads(file.read_text())
    assert result.certificate == str(file) and certificate["covers"] == ["too-small"]
    rows, columns = map(int, result.frame.split("x"))
    smaller = {(r, c) for r, c in product(range(3, 7), repeat=2) if r * c < rows * columns}
    drawn = [spec["board"].splitlines() for spec in certificate["specs"]]
    assert {(len(lines), len(lines[0].split()) - 1) for lines in drawn} == smaller
    alone = subprocess.run([sys.executable, "-I", recheck.__file__, file], capture_output=True, text=True, check=True)
    assert all(spec["board"] in alone.stdout for spec in certificate["specs"])
    assert verify.recheck(file)[0].covers == ("too-small",)


def test_the_command_line_certifies_that_none_exists(cli, tmp_path):
    file = tmp_path / "none.json"
    status, out, _ = cli("design", DATA / "frame.yaml", "-o", tmp_path / "not.yaml", "--certificate", file)
    assert status == 1 and f"certificate: {file}" in out
    status, out, _ = cli("recheck", file)
    assert status == 0 and "no gadget fills" in out


def test_a_gadget_that_need_not_be_minimal_gets_its_own_certificate(tmp_path):
    verify.design(frame("6x5"), certificate=tmp_path / "c.json")
    assert "claim" in verify.recheck(tmp_path / "c.json")[0].covers


def test_a_search_that_wrongly_finds_none_is_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(Attempt, "run", lambda _: Outcome(impossible=True))
    result = verify.design(frame("6x5"), certificate=tmp_path / "c.json")
    assert result.status == "undecided" and "DISAGREES" in result.reason and not (tmp_path / "c.json").exists()


def test_an_answer_that_rests_on_a_table_has_no_certificate(tmp_path):
    spec = verify.loads_spec(
        "board: |\n  _n _n _n\n  _n [x] _n\n  _n _n _n\nports: {x: out}\nclaim: x\ntable: |\n  x\n  0\n"
    )
    result = verify.design(spec, certificate=tmp_path / "c.json")
    assert result.status == "none" and "table" in result.no_certificate and not (tmp_path / "c.json").exists()


def test_a_malformed_or_huge_certificate_is_refused(tmp_path):
    verify.design(DATA / "frame.yaml", certificate=tmp_path / "c.json")
    good = json.loads((tmp_path / "c.json").read_text())
    [spec] = good["specs"]
    bad = [good | {key: junk} for key in good for junk in (None, 7, "x", [7], {"x": 7})]
    bad += [good | {"specs": [spec | {key: junk}]} for key in spec for junk in (None, 7, "x", [7], [[[7], [7]]])]
    bad += [good | {"specs": []}, good | {"variant": ["liar"]}, good | {"seams": ["x"]}, good | {"require": ["wire"]}]
    bad += [good | {"specs": [spec | {"board": spec["board"] + ("_ " * 99 + "_\n") * 100}]}]
    for certificate in bad:
        with pytest.raises(Refused):
            recheck.recheck(certificate)

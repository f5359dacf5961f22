"""For each kind of statement, certificates are forged at random. Whatever is accepted must be true by brute force."""

import copy
import json
from collections import Counter
from itertools import product
from random import Random

import pytest

import verify
from gadgets.files import read_text
from gadgets.formats.claim import parse_formula
from tests.oracle import Oracle, neighbours
from tests.samples import GAMES, claim_for, gadget_of, variant_boards
from tests.verify.certificates.rules import rule_of
from verify.certificates import certify, evidence, recheck
from verify.certificates.evidence import with_hints
from verify.runtime.deadline import Deadline

PROPERTIES = ("sealed", "parsimonious", "balanced", "deducible", "silent", "zero-closed")
JUNK = [None, True, 1.5, -1, 0, 10**30, "", "?", "0", "x\x1b\n", [], [[]], [0, 0], {}, {"a": 1}]


def certificate_of(gadget):
    [verdict] = verify.check(gadget).gadgets
    verdict, text = certify.certify(verdict, Deadline())
    assert text, verdict
    return json.loads(text)


def accepted(certificate):
    try:
        return recheck.recheck(certificate)
    except recheck.Refused:
        return None


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def mutated(certificate, random, tokens):
    """One edit: of what it says holds, of a word of a drawing, or of any value anywhere."""
    forged, way = copy.deepcopy(certificate), random.random()
    if way < 0.15 and "fails" in forged:
        name = random.choice(list(recheck.CHECKS))
        to, other = ("fails", "covers") if name in forged["covers"] else ("covers", "fails")
        forged[to].append(name)
        forged[other] = [one for one in forged[other] if one != name]
    elif way < 0.45:
        key = random.choice([key for key in ("board", "tile", "unlike") if key in forged])
        words = forged[key].replace("\n", " \n ").split(" ")
        words[random.choice([at for at, word in enumerate(words) if word.strip()])] = random.choice(tokens)
        forged[key] = " ".join(words).replace(" \n ", "\n")
    else:
        key = random.choice(list(forged))
        owner, key = random.choice([(forged, key), *slots(forged[key])])
        value = owner[key]
        if way < 0.6:
            del owner[key]
        elif way < 0.7:
            owner[key] = copy.deepcopy(random.choice(JUNK))
        elif isinstance(value, str) and value:
            at = random.randrange(len(value))
            owner[key] = {"in": "out", "out": "in"}.get(value, value[:at] + random.choice("01~'") + value[at + 1 :])
        elif isinstance(value, int):
            owner[key] += random.choice([-1, 1])
    return forged


def forgeries(certificate, count, random, tokens=(*"0123*?.-", "a", "a'", "x", "x'")):
    """Those that are accepted, with what each shows. Some must be refused."""
    tried = [certificate, *(mutated(certificate, random, tokens) for _ in range(count))]
    found = [(forged, outcome) for forged in tried if (outcome := accepted(forged))]
    assert found[0][0] is certificate and len(found) < len(tried)
    return found


def claimed_rows(certificate):
    names, formula = list(certificate["ports"]), parse_formula(certificate["claim"])
    rows = product((0, 1), repeat=len(names))
    return {row for row in rows if formula.evaluate(dict(zip(names, row, strict=True)), 1)}


def oracle_for(certificate):
    if "rule" in certificate:  # then its names say nothing
        stated = {"seams": certificate.get("seams", ()), "rule": rule_of(certificate["rule"])}
        return Oracle(certificate["board"], certificate["grid"], certificate["ports"], **stated)
    rules = certificate.get("variant", ()), certificate.get("neighbours"), certificate.get("seams", ())
    return Oracle(certificate["board"], certificate["grid"], certificate["ports"], *rules)


def label_value(oracle, label, mines):
    name = label.rstrip("'")
    cell = oracle.ports.get(name) or next(cell for cell in oracle.covered if oracle.tokens[cell].strip("[]'") == name)
    return oracle.value(cell, mines) ^ label.count("'")


def truth(certificate, oracle, name):
    if name == "claim":
        return set(oracle.table()) == claimed_rows(certificate)
    if name == "consistent":
        return bool(oracle.table()) or not claimed_rows(certificate)
    if name == "labels":
        return oracle.labels_hold()
    if name == "clues":
        return all(clue in certificate.get("clues", [clue]) for clue in oracle.clues.values())
    if name == "table":
        columns = certificate["table"]["columns"]
        rows = {"".join(str(label_value(oracle, label, mines)) for label in columns) for mines in oracle.solutions()}
        return rows == set(certificate["table"]["rows"])
    if name == "reveals":
        return all(oracle.reveals(secret, *known) for secret, known in certificate["reveals"].items())
    return oracle.holds(name)


def assert_true(certificate, outcome):
    oracle = oracle_for(certificate)
    for name in {*outcome.covers, *outcome.fails}:
        assert truth(certificate, oracle, name) is (name in outcome.covers), (name, certificate)
    if outcome.solutions is not None:
        assert (outcome.table, outcome.solutions) == (as_text(oracle.table()), str(sum(oracle.table().values())))


def as_text(table):
    return {"".join(map(str, row)): str(count) for row, count in table.items()}


def honest(oracle, random):
    """The certificate of a board whose claim is sometimes false. It may leave its rule to its names."""
    rows = [row for row in oracle.table() if random.random() < 0.9]
    failing = {"sealed": oracle.sealed(), "labels": oracle.labels_hold(), "claim": len(rows) == len(oracle.table())}
    more = f"known_failures: { {name: 'so it is' for name, holds in failing.items() if not holds} }"
    certificate = certificate_of(gadget_of(oracle, claim_for(oracle.directions, rows), more))
    if random.random() < 0.5:
        certificate.pop("rule", None)
    return certificate


def small_boards(game):
    if game in ("square", "hex", "triangle"):
        random, boards = Random(game), []
        for _ in range(6):
            cells = list(product(range(3), range(5)))
            covered = dict(zip(random.sample(cells, 6), ["[x]", "[y']", "a", "a'", "?", "?"], strict=True))
            mines = {cell for cell in cells if random.random() < 0.3}
            shown = {cell: "*" if cell in mines else str(len(mines & {*neighbours(game, cell)})) for cell in cells}
            rows = [[(shown | covered)[r, c] for c in range(5)] for r in range(3)]
            boards.append(Oracle(rows, game, {"x": "in", "y": "out"}))
        return boards
    return [oracle for oracle in variant_boards(game, 40, most_covered=6) if len(oracle.stars) < 8 and oracle.tokens]


@pytest.mark.parametrize("game", ["square", "hex", "triangle", *GAMES])
def test_checks_and_counts(game):
    random = Random(game)
    for oracle in small_boards(game)[:5]:
        certificate = honest(oracle, random)
        decided = {"claim", "consistent", "labels", *(name for name in PROPERTIES if oracle.holds(name) is not None)}
        assert {*certificate["covers"], *certificate["fails"]} == decided
        for forged, outcome in forgeries(certificate, 30, random):
            assert_true(forged, outcome)


@pytest.mark.parametrize("game", ["square", "hex", "quad", "mix"])
def test_boards_in_parts(game, monkeypatch):
    monkeypatch.setattr(evidence, "BITS", 0)  # so that no list of the whole is short enough
    monkeypatch.setattr(evidence, "_PART_ROWS", 1)
    random, several = Random(game), 0
    for oracle in [oracle for oracle in small_boards(game) if sum(oracle.table().values()) > 1][:5]:
        certificate = honest(oracle, random)
        several += len(certificate["parts"]) > 1
        for forged, outcome in forgeries(certificate, 40, random):
            assert_true(forged, outcome)
    assert several


@pytest.mark.parametrize(("file", "name"), [("square/lee/and-table-2", "table"), ("hex/lee/reveal", "reveals")])
def test_published_tables_and_reveals(file, name):
    certificate, random = certificate_of(verify.load(f"catalog:{file}.yaml")), Random(name)
    certificate.pop("wire", None)
    certificate |= {key: [one for one in certificate[key] if one in ("claim", name)] for key in ("covers", "fails")}
    for forged, outcome in forgeries(certificate, 60, random):
        if outcome.covers + list(outcome.fails) == ["claim", name] and oracle_for(forged).labels_hold():
            assert_true(forged, outcome)
    said = [{"covers": ["claim", name], "fails": []}, {"covers": ["claim"], "fails": [name]}]
    oracle, seen = oracle_for(certificate), set()
    labels = sorted({oracle.tokens[cell].strip("[]'") for cell in oracle.covered} - {"?"})
    for one, other in list(product(labels, repeat=2))[:36]:
        table = {"columns": [one, other + "'"], "rows": random.choice([["01", "10"], ["00", "01", "10", "11"]])}
        forged = certificate | {name: table if name == "table" else {one: [other]}}
        holds = truth(forged, oracle, name)
        is_read = name == "table" or one != other  # no gadget file may say that a label reveals itself
        assert [bool(accepted(forged | words)) for words in said] == [holds, is_read and not holds]
        seen.add(holds)
    assert seen == {True, False}


def test_released_certificates():
    certificate = json.loads(read_text("tests/release/files/certificates/wire.json"))
    for forged, outcome in forgeries(certificate, 200, Random(1)):
        assert_true(forged, outcome)


def test_a_wire_that_is_accepted_plugs_in():
    certificate, random = certificate_of(verify.load("catalog:square/kaye/not.yaml")), Random(1)
    tried = [certificate | {"wire": mutated({"board": "?\n", **certificate["wire"]}, random, "?")} for _ in range(60)]
    wires = [mutated(certificate["wire"]["wire"], random, (*"012*?.", "[x']", "[y']")) for _ in range(60)]
    tried += [certificate | {"wire": certificate["wire"] | {"wire": wire}} for wire in wires]
    found = [forged for forged in [certificate, *tried] if accepted(forged)]
    assert 1 < len(found) < len(tried)
    for forged in found:
        gadget, wire = oracle_for(forged), oracle_for(forged["wire"]["wire"])
        assert wire.table() == {(0, 0): 1, (1, 1): 1}
        tokens = {cell: "?" if cell in gadget.covered else token for cell, token in gadget.tokens.items()}
        for name, way in gadget.directions.items():
            [far] = [f"[{end}]" for end, own in wire.directions.items() if own == way]
            for (r, c), (cell, token) in zip(forged["wire"]["cells"][name], wire.tokens.items(), strict=True):
                tokens[r, c] = f"[{name}]" if token == far else "?" if cell in wire.covered else token
        rows = [[tokens.get((r, c), ".") for c in range(-20, 40)] for r in range(-20, 20)]
        whole = Oracle(rows, ports=gadget.directions)
        assert whole.sealed() and whole.table() == gadget.table()


def obeys(rules, symbol, around):
    return all(around.count(other) == k for other, k in rules.get(symbol, {}).items())


def drawn(text):
    return {(r, c): token for r, line in enumerate(text.splitlines()) for c, token in enumerate(line.split())}


def fillings(certificate, cells, ruled):
    given = {cell: token for cell, token in drawn(certificate["board"]).items() if token in certificate["symbols"]}
    blanks = [cell for cell in cells if cell not in given]
    for symbols in product(dict.fromkeys(certificate["symbols"]), repeat=len(blanks)):
        at = given | dict(zip(blanks, symbols, strict=True))
        if all(obeys(certificate["rules"], at[c], [at.get(n) for n in neighbours("square", c)]) for c in ruled):
            yield at


def test_gadgets_over_rule_tables():
    fields = {"symbols": ["0", "1", "N", "X"], "board": "[x] N [y]\n. X ?\n", "ports": {"x": "in", "y": "out"}}
    fields |= {"rules": {"X": {"0": 1, "1": 1}}, "claim": "~(x & y)"}
    fields["known_failures"] = {"labels": "a port can hold N"}
    certificate = certificate_of(verify.loads(json.dumps(fields)))
    for forged, outcome in forgeries(certificate, 250, Random(1), (*"01NX?.", "x", "y'")):
        tokens = {cell: token for cell, token in drawn(forged["board"]).items() if token != "."}
        labels = {cell: token for cell, token in tokens.items() if token not in (*forged["symbols"], "?")}
        table, labels_hold = Counter(), True
        for at in fillings(forged, tokens, tokens):
            value = {cell: int((at[cell] == "1") != ("'" in token)) for cell, token in labels.items()}
            ports = {token.strip("[']"): value[cell] for cell, token in labels.items() if "[" in token}
            table[tuple(ports[name] for name in forged["ports"])] += 1
            pairs = {(token.strip("[']"), value[cell]) for cell, token in labels.items()}
            labels_hold &= len(pairs) == len(dict(pairs)) and all(at[cell] in "01" for cell in labels)
        true = {"claim": set(table) == claimed_rows(forged), "labels": labels_hold}
        true |= {"parsimonious": set(table.values()) <= {1}, "consistent": bool(table) or not claimed_rows(forged)}
        assert all(true[name] for name in outcome.covers) and not any(true[name] for name in outcome.fails)
        assert outcome.table == as_text(table)


def orientations(text):
    rows = [line.split() for line in text.splitlines()]
    for _ in range(4):
        rows = [list(column) for column in zip(*rows[::-1], strict=True)]
        yield from (drawn("\n".join(map(" ".join, square))) for square in (rows, rows[::-1]))


def is_unlike(certificate, at):
    patterns = orientations(certificate["unlike"]) if "unlike" in certificate else ()
    return not any(all(token in ("?", at(cell)) for cell, token in pattern.items()) for pattern in patterns)


def is_tile(certificate, tile):
    rows, columns = (max(axis) + 1 for axis in zip(*tile, strict=True))

    def at(cell):
        return tile[cell[0] % rows, cell[1] % columns]

    given = drawn(certificate["board"]).items()
    return (
        all(at(cell) == token for cell, token in given if token in certificate["symbols"])
        and all(obeys(certificate["rules"], at(c), [at(n) for n in neighbours("square", c)]) for c in tile)
        and is_unlike(certificate, at)
    )


def test_a_tile_that_is_accepted_repeats():
    certificate = certificate_of(verify.load("catalog:plane/lemma-6/4x4.yaml"))
    for forged, outcome in forgeries(certificate, 200, Random(1), "abcd.?"):
        assert outcome.covers == ["extends"] and is_tile(forged, drawn(forged["tile"]))


def test_a_window_that_is_accepted_cannot_be_filled():
    fields = {"symbols": ["A", "B"], "rules": {"B": {"B": 1}}, "board": "? ? ?\n? B ?\n? ? ?\n", "expect": "impossible"}
    fields["rules"]["A"] = {"B": 0}
    whole = certificate_of(verify.loads(json.dumps(fields)))
    by_pattern = {"rules": {"B": {"B": 7}}, "board": "B B B\n? B ?\nB B B\n", "unlike": "? A ?\n? B ?\n? ? ?\n"}
    for keys, window in [({}, [[1, 1], [0, 1], [1, 0]]), (by_pattern, [[1, 1]])]:
        certificate = whole | keys | {"window": window}
        clauses = recheck.window_formula(certificate)
        certificate["proof"] = with_hints(clauses, evidence.refuted(clauses, Deadline()), Deadline())
        for forged, outcome in forgeries(certificate, 40, Random(1), "AB?"):
            ruled = list(map(tuple, forged["window"]))
            cells = {near for cell in ruled for near in (cell, *neighbours("square", cell))}
            assert outcome.covers == ["impossible"]
            assert not any(is_unlike(forged, at.get) for at in fillings(forged, cells, ruled))

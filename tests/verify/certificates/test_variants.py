"""The nine variants that a certificate may name without stating their rule, against brute force."""

import json
from itertools import product
from math import prod
from random import Random

import pytest

import verify
from tests.verify.certificates.rules import GAMES, random_board, solutions, text_of
from verify.certificates import certify, evidence, recheck
from verify.runtime.deadline import Deadline

each_game = pytest.mark.parametrize("game", GAMES, ids=json.dumps)


def certificate_of(game, tokens, **more):
    fields = {**game, "board": text_of(tokens), "claim": "true", **more}
    if not recheck.board_of({"grid": "square", **fields}).sealed():
        fields["known_failures"] = {"sealed": "so it is"}
    [verdict] = verify.check(verify.loads(json.dumps(fields))).gadgets
    verdict, text = certify.certify(verdict, Deadline())
    assert text, verdict
    return json.loads(text)


def is_accepted(certificate):
    try:
        return bool(recheck.recheck(certificate))
    except recheck.Refused:
        return False


@each_game
def test_a_certificate_lists_the_solutions_that_brute_force_finds(game):
    random = Random(1)
    for _ in range(6):
        tokens = random_board(game, 4, 7, random)
        bare = {cell: token.replace("*", "?") for cell, token in tokens.items()}
        expected = solutions(game, tokens)
        deducible = list(bare.values()).count("?") < 11 and len(solutions(game, bare)) == len(expected)
        certificate = certificate_of(game, tokens, require=["deducible"] if deducible else [])
        assert certificate[recheck.FORMAT] == 2 and game.items() <= certificate.items()
        assert [row["mines"] for row in certificate["rows"]] == expected
        assert ("deducible" in certificate["covers"]) == deducible
        named = {key: value for key, value in certificate.items() if key in recheck.GAME_KEYS and key != "rule"}
        assert recheck.Game(certificate).is_like(recheck.Game(named | {"grid": "square"}))
        assert not is_accepted(certificate | {recheck.FORMAT: 1})
        assert not is_accepted(certificate | {"rows": certificate["rows"][1:]})


@each_game
def test_a_certificate_for_another_game_is_accepted_only_if_it_is_true_there(game):
    random, refused = Random(2), 0
    for _ in range(4):
        tokens = random_board(game, 4, 6, random)
        certificate = {key: value for key, value in certificate_of(game, tokens).items() if key not in (*game, "rule")}
        for other in [{}, *GAMES]:
            covers = ["claim", "clues"] if "clues" in other else ["claim"]
            if is_accepted(certificate | other | {"covers": covers, "fails": []}):
                assert [row["mines"] for row in certificate["rows"]] == solutions(other, tokens)
            else:
                refused += 1
    assert refused


def test_too_many_solutions_to_count_leave_one_for_each_row(monkeypatch):
    def too_large(*_):
        raise recheck.TooLarge

    monkeypatch.setattr(evidence, "in_parts", too_large)
    certificate = certificate_of({"variant": ["hidden"]}, {(0, column): "?" for column in range(13)})
    assert (len(certificate["rows"]), list(certificate["proofs"])) == (1, ["claim", "deducible"])
    assert recheck.recheck(certificate).solutions is None
    for key in ("covers", "fails"):
        assert not is_accepted(certificate | {key: [*certificate[key], "parsimonious"]})


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"variant": ["bishop"]}, "unknown"),
        ({"variant": "liar"}, "wrong type"),
        ({"variant": ["knight", "cross"]}, "do not combine"),
        ({"variant": ["knight"], "neighbours": [[0, 1]]}, "do not combine"),
        ({"variant": ["liar", "negation"]}, "do not combine"),
        ({"variant": ["quad"], "grid": "triangle"}, "needs squares"),
        ({"neighbours": [[0, 0.5]]}, "whole numbers"),
        ({"clues": [0, 2]}, "does not cover the clues"),
        ({"variant": []}, "is unknown"),
        ({"neighbours": [[0, n] for n in range(1, 31)], "variant": [], "board": "15" + " ?" * 30 + "\n"}, "too many"),
        ({"neighbours": [[0, 33]], "variant": []}, "too far"),
    ],
)
def test_a_game_that_cannot_be_is_refused(keys, complaint):
    certificate = certificate_of({"variant": ["hidden"]}, {(0, 0): "1", (0, 1): "*", (0, 2): "-"})
    del certificate["rule"]
    with pytest.raises(recheck.Refused, match=complaint):
        recheck.recheck(certificate | keys)


@each_game
def test_tiles_that_are_said_to_fit_do_not_disturb_each_other(game):
    """With no ports, the solutions of a layout must be all the combinations of those of its tiles."""
    random, outcomes = Random(3), set()
    rules, entry = (
        recheck.Game({"grid": "square", **game}),
        {"span": [1, 1], "origin": [0, 0], "ports": {}, "borrowed": []},
    )
    for _ in range(25):
        boards = [random_board(game, 2, 1, random) for _ in range(random.randint(1, 2))]
        tiles = [recheck.Tile(entry, certificate_of(game, board), rules, (2, 2)) for board in boards]
        try:
            for tile in tiles:
                recheck.check_fit(tile, tiles, (2, 2))
        except recheck.Refused:
            outcomes.add("refused")
            continue
        outcomes.add("accepted")
        for chosen in product(boards, repeat=4):
            corners = zip(product((0, 2), repeat=2), chosen, strict=True)
            layout = {(top + r, left + c): board[r, c] for (top, left), board in corners for r, c in board}
            assert len(solutions(game, layout)) == prod(len(solutions(game, board)) for board in chosen)
    assert outcomes == {"accepted", "refused"}


def test_a_seam_is_sealed_only_as_a_seam():
    board = "[x] 1 x'\n"
    [verdict] = verify.check(
        verify.loads(json.dumps({"board": board, "ports": {"x": "in"}, "seams": ["x"], "claim": "true"}))
    ).gadgets
    certificate = json.loads(certify.certify(verdict, Deadline())[1])
    assert (certificate[recheck.FORMAT], certificate["covers"][:2]) == (2, ["claim", "sealed"])
    assert not is_accepted(certificate | {"seams": []})
    assert not is_accepted(certificate | {"board": certificate["board"].replace("x'", "?")})

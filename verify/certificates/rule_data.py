"""The rule of a game as a certificate states it, and the check that a certificate's names for it are true."""

import json
from collections.abc import Mapping
from typing import Any

from gadgets.errors import InputError
from gadgets.files import RULE_SUFFIX
from gadgets.formats.document import parse
from gadgets.formats.variant_keys import read_variant
from gadgets.game.relation import Relation
from gadgets.game.variant import Variant, classic
from verify.certificates import recheck
from verify.certificates.recheck import Json

_NAMES = ("grid", "variant", "neighbours")


def game_keys(variant: Variant) -> Json:
    """The keys of a certificate that say which game it is about. The classic game needs no `rule`."""
    keys = {"grid": variant.grid.name, **variant.file_keys()}
    is_classic = keys.keys() <= {"grid", "clues"} and variant.has_rules_of(classic(variant.grid))
    return keys if is_classic else keys | {"rule": _rule(variant)}


def _rule(variant: Variant) -> Json:
    shows = [{variant.tokens[kind]: _relation(own[kind]) for kind in variant.numbers} for own in variant.shows]
    windows = [
        {
            "cells": list(map(list, rule.steps[0])),
            "at_edges": rule.at_edges,
            **_by_colour("holds", *map(_relation, rule.relations)),
        }
        for rule in variant.window_rules
    ]
    clue = {"cells": list(map(list, variant.steps[0])), **_by_colour("shows", *shows)}
    return {"clue": clue, "windows": windows, "hidden": variant.has_hidden_cells}


def _by_colour(key: str, light: Json, dark: Json) -> Json:
    return {key: light} if light == dark else {key: light, f"{key}_on_dark": dark}


def _relation(relation: Relation) -> Json:
    """A sum; or else the patterns that it allows or those that it forbids, whichever are fewer."""
    if relation.is_sum:
        weights = {} if set(relation.weights) == {1} else {"weights": list(relation.weights)}
        return weights | {"totals": list(relation.totals)}
    allowed, forbidden = _forbidden(~relation), _forbidden(relation)
    return {"only": allowed} if len(allowed) <= len(forbidden) else {"never": forbidden}


def _forbidden(relation: Relation) -> list[str]:
    places = range(1, len(relation.weights) + 1)
    return sorted(
        "".join("0" if at in one else "1" if -at in one else "-" for at in places) for one in relation.clauses
    )


def named_game(certificate: Mapping[str, Any]) -> Variant:
    """The game that a valid certificate names. Raises `Refused` if the names cannot be read."""
    names = certificate.get("variant", [])
    # The names may come from a stranger, so none may lead to a file.
    is_plain = all(isinstance(name, dict) or RULE_SUFFIX not in str(name).lower() for name in names)
    recheck.need(is_plain, "it names a rule file, which cannot be compared with the rule that it states")
    text = json.dumps({key: certificate[key] for key in (*_NAMES, "clues") if key in certificate}, ensure_ascii=False)
    try:
        return read_variant(parse(text, "certificate").fields("a game", (*_NAMES, "clues")))
    except InputError as error:
        raise recheck.Refused(f"its names for the rule cannot be read: {error.message}") from None


def confirm_names(certificate: Mapping[str, Any]) -> None:
    """Raise `Refused` unless the rule that a valid certificate states is the one that its names stand for."""
    if "rule" not in certificate:
        return
    named = named_game(certificate)
    with recheck.limited():
        is_true = recheck.Game(dict(certificate)).is_like(recheck.Game(game_keys(named)))
    recheck.need(is_true, f"the rule that it states is not that of {named}, which it names")

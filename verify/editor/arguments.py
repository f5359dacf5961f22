"""Reading the fields of a request. A field's name says what it holds, in every request."""

from collections.abc import Callable
from inspect import Parameter, signature
from typing import Any

from gadgets.errors import InputError

Test = Callable[[Any], bool]


def _is(*kinds: type) -> Test:
    return lambda value: type(value) in kinds


def _list_of(test: Test) -> Test:
    return lambda value: type(value) is list and all(map(test, value))


def _is_cell(value: Any) -> bool:
    return _list_of(_is(int))(value) and len(value) == 2


_TESTS: dict[str, Test] = {
    **dict.fromkeys(("revision", "at", "rows", "columns", "number"), _is(int)),
    **dict.fromkeys(("renumber", "overwrite", "with_scene"), _is(bool)),
    **dict.fromkeys(("name", "port", "direction", "axis", "grid", "claim", "text", "path", "to"), _is(str)),
    **dict.fromkeys(("token", "gesture"), _is(str, type(None))),
    "cell": _is_cell,
    "cells": _list_of(_is_cell),
    "names": _list_of(_is(str)),
    "row": lambda value: value is None or _list_of(lambda bit: bit in (0, 1))(value),
}


def field(body: Any, name: str) -> Any:
    """One field. Raises `InputError` if it is missing or of the wrong type."""
    value: Any = body.get(name) if type(body) is dict else None
    if not _TESTS[name](value):
        raise InputError(f"the request needs a well-formed `{name}`")
    if name == "cells":
        return list(map(tuple, value))
    return tuple(value) if name == "cell" else value


def fields_for(function: Callable[..., object], body: Any, given: int = 0) -> dict[str, Any]:
    """The fields that are named like a function's parameters, but for the first `given` and any with a default."""
    parameters: list[Parameter] = list(signature(function).parameters.values())[given:]
    return {
        parameter.name: field(body, parameter.name) for parameter in parameters if parameter.default is Parameter.empty
    }

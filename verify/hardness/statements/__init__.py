"""The statements, one to a file. Each module here defines `STATEMENT`, and is found without being listed."""

from collections.abc import Collection
from importlib import import_module
from pkgutil import iter_modules

from verify.hardness.statement import Condition, Statement

_RECORDS: list[Statement] = [import_module(f"{__name__}.{module.name}").STATEMENT for module in iter_modules(__path__)]
STATEMENTS = {one.name: one for one in sorted(_RECORDS, key=lambda one: (one.depth, one.name))}  # each after its needs


def added_by(properties: Collection[str]) -> list[str]:
    """The statements that tiles with these properties are sure to show, without those that only follow from others."""
    return [
        name
        for name, statement in STATEMENTS.items()
        if any(isinstance(need, Condition) for need in statement.needs)
        and all(condition.tile_property in properties for condition in statement.conditions)
    ]

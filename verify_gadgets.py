"""The package `verify`, under a name that no file of yours is likely to have.

A `verify.py` or a `gadgets` package that comes first on Python's path would be imported in place of ours. This module
imports the two that lie beside it, and the installed command starts here.
"""

import os
import sys
from importlib import import_module
from typing import Any

_HOME = os.path.dirname(os.path.realpath(__file__))


def _import_ours(name: str) -> None:
    sys.path.insert(0, _HOME)
    try:
        file = import_module(name).__file__ or ""
    finally:
        sys.path.remove(_HOME)
    if os.path.realpath(file) != os.path.realpath(os.path.join(_HOME, name, "__init__.py")):
        raise ImportError(f"verify-gadgets needs the name `{name}`, but {file or name} was imported first: rename it")


def main() -> int:
    """Run this process's command line, and return its exit status."""
    status: int = import_module("verify.cli").main()
    return status


def __getattr__(name: str) -> Any:
    if name not in sys.modules["verify"].__all__:
        raise AttributeError(f"module 'verify_gadgets' has no attribute {name!r}")
    return getattr(sys.modules["verify"], name)


_import_ours("gadgets")
_import_ours("verify")

if __name__ == "__main__":
    sys.exit(main())

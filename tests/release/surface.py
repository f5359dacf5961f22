"""What a release promises: its Python names, its flags, and the JSON of its commands on the stored files.

With a checkout of the release on the path, `python surface.py RELEASE > RELEASE.json` records what its manual shows.
"""

import contextlib
import inspect
import io
import json
import os
import re
import shlex
import shutil
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from unittest import mock

import verify
from verify.cli import main

FILES = Path(__file__).parent / "files"


def parameters(function):
    return [
        {"name": one.name, "kind": one.kind.name, "default": None if one.default is one.empty else repr(one.default)}
        for one in inspect.signature(function).parameters.values()
    ]


def flags(command):
    """Read from the parser that answers `--help`, wherever the source keeps it."""
    with mock.patch.object(ArgumentParser, "print_help", autospec=True) as shown, contextlib.suppress(SystemExit):
        main([command, "--help"])
    parser = shown.call_args.args[0]
    assert parser.prog.split()[-1] == command, f"`{command}` is gone"
    return {
        name: {
            "choices": list(action.choices or ()),
            "default": action.default,
            "takes a value": action.nargs != 0,
            "required": action.required,
        }
        for action in parser._actions
        for name in action.option_strings
    }


def run(line):
    """The exit status and the JSON of a command, run on a copy of the stored files."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(FILES, folder, dirs_exist_ok=True)
        with contextlib.chdir(folder):
            if "-o bundle" in line:  # the upgrade step in CHANGELOG.md
                shutil.rmtree("bundle")
            return _answer(*line.split(" && "))


def _answer(command, *later):
    if "figure-3.txt" in command:  # the upgrade step in CHANGELOG.md
        command += " --legend A=?,B=?,C=?,D=?,E=?,F=?"
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        status = main([*shlex.split(command), "--format", "json"])
    answer = {"status": status, "json": json.loads(printed.getvalue().replace(os.sep * 2, "/"))}
    return answer | {"then": _answer(*later)} if later else answer


def documented_attributes(manual):
    """The names that the manual lists for each type, and the fields of the types that it describes by their JSON."""
    quoted = set(re.findall(r"`(\w+)`", manual))
    attributes = {}
    rows = re.findall(r"(?m)^\| `([A-Z]\w+)` \| (.*)", manual)
    sections = re.findall(r"(?ms)^## `([A-Z]\w+)`$(.*?)(?=^## )", manual)
    for name, row in rows + sections:
        if name in verify.__all__:
            kind = getattr(verify, name)
            fields = {*dir(kind), *getattr(kind, "__dataclass_fields__", ())}
            named = set(re.findall(r"`(\w+)(?:\(\w*\))?`", row))
            attributes[name] = sorted(fields & (named | quoted if "the fields of" in row else named))
    return attributes


def documented_parameters(manual):
    rows = re.findall(r"(?m)^\| `(\w+)\((.*?)\)` \|", manual)
    return {
        name: [one for one in parameters(getattr(verify, name)) if one["name"] in re.findall(r"\w+", listed)]
        for name, listed in rows
        if name in verify.__all__
    }


def documented_flags(manual):
    from verify.cli import COMMANDS

    words = set(re.findall(r"[\w-]+", manual))
    return {
        command: {name: flag for name, flag in flags(command).items() if name in words or flag["required"]}
        for command in COMMANDS
    }


if __name__ == "__main__":
    from runs import RUNS

    root = Path(verify.__file__).parents[1]
    manual = "\n".join(page.read_text() for page in [root / "README.md", *sorted(root.glob("docs/**/*.md"))])
    record = {
        "functions": documented_parameters(manual),
        "types": documented_attributes(manual),
        "flags": documented_flags(manual),
        "runs": {line: run(line) for line in RUNS[sys.argv[1]]},
    }
    sections = (
        f'"{key}": {{\n'
        + ",\n".join(f"{json.dumps(name)}: {json.dumps(value)}" for name, value in part.items())
        + "\n}"
        for key, part in record.items()
    )
    print("{\n" + ",\n".join(sections) + "\n}")

"""What a release promises: its Python names, its flags, and the JSON of its commands on the stored files.

With the release on the path, `python surface.py > RELEASE.json` records them.
"""

import contextlib
import inspect
import io
import json
import os
import re
import shlex
import shutil
import tempfile
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import verify
from verify.cli import COMMANDS, main

FILES = Path(__file__).parent / "files"
RUNS = [
    "check written rules",
    "check typed",
    "check typed/wrong-claim.yaml --engine all --strict",
    "check written/not.yaml --certificates out",
    "check absent.yaml",
    "show typed/nand.yaml",
    "show written/hex-or.yaml --solutions",
    "show rules/nor.yaml",
    "report written/not.yaml typed/wrong-claim.yaml -o out",
    "recheck certificates",
    "design specs/sketch.yaml -o out.yaml --jobs 1",
    "design specs/frame.yaml -o out.yaml --jobs 1",
    "design typed/one-wrong-clue.yaml --repair -o out.yaml --jobs 1",
    "compile --formula '(P or Q) and (R or not Q)' -o out.txt",
    "compile positions/small.cnf --balanced -o out.yaml",
    "solve positions/figure-3.txt --infer --count --probabilities --why 1,0 --mines 10",
    "solve positions/figure-3.txt --mines 12",
    "solve positions/game.mine --infer --count --probabilities",
    "solve written/factor.yaml",
    "play --games 40 --seed 3 --jobs 1",
    "play --games 40 --strategy single-point --first-click any --level 8x8x9 --jobs 1",
    "plane rules/machine.yaml --reach 1",
    "plane rules/tiles-that-cannot.yaml",
    "plane typed/nand.yaml",
]


def parameters(function):
    return [
        {"name": one.name, "kind": one.kind.name, "default": None if one.default is one.empty else repr(one.default)}
        for one in inspect.signature(function).parameters.values()
    ]


def flags(command):
    parser = ArgumentParser()
    import_module(f"verify.cli.{command}").add_arguments(parser)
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
    printed = io.StringIO()
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(FILES, folder, dirs_exist_ok=True)
        with contextlib.chdir(folder), contextlib.redirect_stdout(printed):
            status = main([*shlex.split(line), "--format", "json"])
    return {"status": status, "json": json.loads(printed.getvalue().replace(os.sep * 2, "/"))}


def documented_attributes(manual):
    """The names that the manual's table of types lists, and the fields of the types that it describes by their JSON."""
    rows = dict(re.findall(r"(?m)^\| `([A-Z]\w+)` \| (.*)", manual))
    attributes = {}
    for name, row in rows.items():
        kind = getattr(verify, name)
        fields = [field for field in getattr(kind, "__dataclass_fields__", ()) if not field.startswith("_")]
        named = [word for word in re.findall(r"`(\w+)(?:\(\))?`", row) if word in fields or hasattr(kind, word)]
        attributes[name] = sorted({*named, *fields} if "the fields of" in row else set(named))
    return attributes


if __name__ == "__main__":
    public = {name: getattr(verify, name) for name in verify.__all__}
    record = {
        "functions": {name: parameters(value) for name, value in public.items() if inspect.isfunction(value)},
        "types": documented_attributes((Path(verify.__file__).parents[1] / "docs" / "python.md").read_text()),
        "flags": {command: flags(command) for command in COMMANDS},
        "runs": {line: run(line) for line in RUNS},
    }
    sections = (
        f'"{key}": {{\n'
        + ",\n".join(f"{json.dumps(name)}: {json.dumps(value)}" for name, value in part.items())
        + "\n}"
        for key, part in record.items()
    )
    print("{\n" + ",\n".join(sections) + "\n}")

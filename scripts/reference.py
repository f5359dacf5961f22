"""Write the reference pages, and the names in the schema, from the code: python -m scripts.reference

Each page of scripts/pages/ goes to docs/reference/. There `{{checks}}` is what the function of that name gives, and
`{{sweep.NODES}}` is that constant of the one module whose name ends so.
"""

import ast
import inspect
import json
import re
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path

import verify
from gadgets.formats.rule_file import named_rule, rule_names
from verify.answers.results import Record, _keys
from verify.checks import CHECKS, PROPERTIES
from verify.cli.arguments import COMMANDS, parser_of
from verify.hardness.statements import STATEMENTS
from verify.lean.record import checked_with_compiler
from verify.reports.entry import Details, Entry
from verify.reports.games import game_rows
from verify.runtime.atomic import replace_file

ROOT = Path(__file__).parent.parent
CATALOG = ROOT / "catalog"
SCHEMA = ROOT / "gadgets" / "gadget.schema.json"
OPAQUE = ("Gadget", "Position", "Spec")  # most of their members are private, so python.md lists the others
PRIVATE = ("Played.summary", "Report.lines", "Verdict.file_kind", "Verdict.meaningless")  # they serve the printing


def table(head, rows):
    def line(cells):
        return "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in cells) + " |"

    return "\n".join(map(line, [head, ["---"] * len(head), *rows]))


def commands():
    def row(action):
        value = action.metavar or "|".join(action.choices or [action.dest.upper()])
        words = f"{', '.join(action.option_strings)} {'' if action.nargs == 0 else value}".strip()
        has_default = action.default and "default" not in action.help
        return f"`{words}`", action.help % vars(action), f"`{action.default}`" if has_default else ""

    sections = []
    for name, purpose in COMMANDS.items():
        sections.append(f"## {name}\n\n{purpose[0].upper()}{purpose[1:]}.")
        positional, options, *groups = (
            (group.title, [row(action) for action in group._group_actions if action.dest != "help"])
            for group in parser_of(name)._action_groups  # argparse has no public way to list them
        )
        for title, rows in [("argument", positional[1] + options[1]), *groups]:
            sections.append(table([title, "meaning", "default"], rows))
    return "\n\n".join(sections)


def keys():
    def rows(fields, prefix=""):
        for name, field in fields.items():
            if "description" in field:
                words = ", ".join(f"`{word}`" for word in field.get("enum", []) if isinstance(word, str))
                yield f"`{prefix}{name}`", field["description"], words
                yield from rows(field.get("properties", {}), f"{name}: ")

    return table(["key", "meaning", "choices"], rows(schema()["properties"]))


def checks():
    def when(check):
        if check.has_key:
            return f"if the file has `{check.name}`"
        return "always" if check.always_required else "if `require` lists it"

    rows = [(f"`{name}`", check.meaning, when(check)) for name, check in CHECKS.items()]
    return table(["check", "holds when", "must hold"], rows)


def named_rules():
    rules = {name: named_rule(name) for name in sorted(rule_names())}
    rows = [
        (f"[`{name}`](../../catalog/rules/{name}.rule)", rule.origin.title, str(rule.grid or "any"))
        for name, rule in rules.items()
    ]
    return table(["name", "rule", "grid"], rows)


@cache
def catalog_games():
    kits = sorted(CATALOG.rglob("*.kit"))
    verdicts = verify.check(*kits).theorems
    paths = [kit.relative_to(CATALOG).as_posix() for kit in kits]
    return game_rows([Entry(path, verdict, Details()) for path, verdict in zip(paths, verdicts, strict=True)])


def games():
    rows = [(f"[{row.title}](../../catalog/{row.path})", *row.answers.values()) for row in catalog_games()]
    return table(["game", *(f"`{name}`" for name in STATEMENTS)], rows)


def boxed_kits():
    rows = [
        (f"[{path}](../../catalog/{path})", str(game), ", ".join(f"`{name}`" for name in statements))
        for game in dict.fromkeys(row.game for row in catalog_games())
        for path, statements in sorted(checked_with_compiler(game).items())
    ]
    return table(["kit", "game", "proved in Lean with `native_decide`"], rows)


def headline():
    def count(name):
        return len({row.game for row in catalog_games() if name in row.proved})

    *some, last = (f"`{name}` for {count(name)}" for name in ("inference", "solvability", "with-total", "first-click"))
    return f"The catalog proves {count('np-complete')} games hard, with {', '.join(some)} and {last}."


def public(is_wanted):
    return [(name, getattr(verify, name)) for name in verify.__all__ if is_wanted(getattr(verify, name))]


def call(name, function):
    signature = inspect.signature(function)
    bare = [one.replace(annotation=one.empty) for one in signature.parameters.values() if one.name != "self"]
    return f"`{name}{inspect.Signature(bare)}`"


def spelled(annotation):
    return ast.unparse(annotation).replace("'", "")


def functions():
    def returned(function):
        return spelled(ast.parse(inspect.getsource(function)).body[0].returns)

    rows = [(call(name, one), f"`{returned(one)}`", inspect.getdoc(one)) for name, one in public(inspect.isfunction)]
    return table(["function", "returns", "what it does"], rows)


def members(kind):
    """The fields of a class with their comments, and then its properties and methods with their docstrings."""
    found = {}
    for base in reversed(kind.__mro__[:-1]):
        source = inspect.getsource(base)
        for node in ast.parse(source).body[0].body:
            if isinstance(node, ast.AnnAssign):
                comment = source.splitlines()[node.end_lineno - 1].partition("  # ")[2]
                found[node.target.id] = f"`{node.target.id}`", "`" + spelled(node.annotation) + "`", comment
    for name, member in inspect.getmembers_static(kind):
        if isinstance(member, property | cached_property):
            found[name] = f"`{name}`", "", inspect.getdoc(member)
        elif inspect.isfunction(member) and name != "to_json":
            found[name] = call(name, member), "", inspect.getdoc(member)
    in_json = _keys(kind) if issubclass(kind, Record) else []
    names = [name for name in found if not name.startswith("_") and f"{kind.__name__}.{name}" not in PRIVATE]
    return [(*found[name], "yes" if name in in_json else "") for name in names]


def results():
    head = ["attribute", "type", "meaning", "in JSON"]
    return "\n\n".join(
        f"## `{name}`\n\n{inspect.getdoc(kind)}\n\n{table(head, members(kind))}"
        for name, kind in public(inspect.isclass)
        if name not in OPAQUE and not issubclass(kind, BaseException)
    )


@cache
def modules():
    paths = [path for package in ("gadgets", "verify") for path in (ROOT / package).rglob("*.py")]
    return [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]


def constant(path):
    ending, name = path.rsplit(".", 1)
    found = [import_module(module) for module in modules() if module.endswith(f".{ending}")]
    values = {getattr(module, name) for module in found if hasattr(module, name)}
    if len(values) != 1:
        raise LookupError(f"scripts/pages/ names {path}, which fits {len(values)} constants")
    return f"{values.pop():,}"


def schema():
    def choice(names):
        return {"enum": list(names), "enumDescriptions": [f"Holds when {CHECKS[name].meaning}." for name in names]}

    old = json.loads(SCHEMA.read_text(encoding="utf-8"))
    names = {"property": choice(PROPERTIES), "check": choice(CHECKS), "named-rule": {"enum": sorted(rule_names())}}
    return old | {"definitions": old["definitions"] | names}


def generated():
    """Each file that is generated, with the text that it should have."""
    every = commands, keys, checks, named_rules, games, boxed_kits, headline, functions, results
    parts = {part.__name__: part for part in every}

    def filled(match):
        return parts[match[1]]() if match[1] in parts else constant(match[1])

    files = {SCHEMA: json.dumps(schema(), indent=2) + "\n"}
    for page in sorted((ROOT / "scripts" / "pages").glob("*.md")):
        notice = f"<!-- `make generated` writes this from the code and scripts/pages/{page.name}. -->\n\n"
        text = re.sub(r"\{\{([\w.]+)\}\}", filled, page.read_text(encoding="utf-8"))
        files[ROOT / "docs" / "reference" / page.name] = notice + text
    return files


if __name__ == "__main__":
    for path, text in generated().items():
        replace_file(path, text)

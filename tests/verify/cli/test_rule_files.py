"""One table of commands, under a named rule whose numbers are not its kinds of clue, and under a stranger's file."""

import json
import re
import shlex
import shutil
import subprocess

import pytest

import verify
from gadgets.draw.canvas import scene_json
from tests.samples import ROOT
from verify.editor import edits, questions, starts
from verify.editor.outline import FileOutline

RULE = r"""title: "<script>x</script> \\input{x} ##[error] ::error::x \e[31m [a](b)"
clue: {reads: run-lengths}
"""
BOARD = "board: |\n  * . * . * * *\n  . {} . . * ? *\n  * . * . * * *\nclaim: true\n"
COMMANDS = {  # with what each must print or write
    "show g.yaml --solutions": "1111",
    "check g.yaml --engine all --certificates out": '"1111"',
    "check wrong.yaml": "the 113 at [1, 1] to 1111",
    "check wrong.yaml --format json": '"clue": 1111',
    "check wrong.yaml --format github": "to 1111",
    "check wrong.yaml --format junit": "to 1111",
    "solve g.yaml --infer": "1111",
    "solve g.yaml --svg out.svg": ">1111<",
    "export g.yaml --to yaml": "1111",
    "export g.yaml --to svg": ">1111<",
    "export g.yaml --to tikz": "$1111$",
    "export g.yaml --to png -o out.png": "IHDR",
    "export g.yaml --to cnf": "c Variant",
    "export g.yaml --to figure5": "c Variant",
    "export g.yaml --to smt2": "; Variant",
    "export g.yaml --to latex": "% Variant",
    "export g.yaml --to csv": "solutions\n2",
    "report g.yaml wrong.yaml -o out": "clue 1111",
}


@pytest.fixture(params=["wall", "My Rules/runs.rule"])
def variant(request, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(RULE, "My Rules/runs.rule")
    write(f"variant: {request.param}\n{BOARD.format(1111)}", "g.yaml")
    write(f"variant: {request.param}\n{BOARD.format(113)}", "wrong.yaml")
    return request.param


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_shows_numbers_and_a_title_stays_text(cli, tmp_path, variant, command):
    ran = cli(*command.split())
    files = {
        path: path.read_text("latin-1")
        for path in tmp_path.rglob("*")
        if path.is_file() and "out" in str(path.relative_to(tmp_path))
    }
    assert ran.status == (1 if "wrong" in command else 0), ran
    assert COMMANDS[command] in ran.out + "".join(files.values())
    assert not re.search(r"\x1b|##\[|::error::x|clue 9\d|the 9\d ", ran.out)
    for path, text in files.items():
        assert path.suffix not in (".html", ".md", ".svg") or "<script>x" not in text.replace("\\<", "")


@pytest.mark.parametrize("to", ["mine", "mbf", "tatham"])
def test_a_classic_game_cannot_be_exported(cli, variant, to):
    ran = cli("export", "g.yaml", "--to", to)
    assert ran.status == 2 and "classic" in ran.err


def test_no_output_replaces_the_rule(cli, tmp_path, variant):
    (tmp_path / "link.cnf").symlink_to("My Rules/runs.rule")
    for output in ["My Rules/runs.rule", *(["link.cnf"] if variant != "wall" else [])]:
        assert cli("export", "g.yaml", "--to", "cnf", "-o", output).status == 2
    assert (tmp_path / "My Rules/runs.rule").read_text() == RULE


def test_the_editor_paints_and_counts_and_keeps_the_rule(variant):
    def edited(edit, text, *arguments):
        return edit(FileOutline(text, "g.yaml", frozenset([(1, 1)])), *arguments).text

    text = f"variant: {variant}\nboard: |\n  * . *\n  . 0 .\n  * . ?\n"
    text = edited(edits.paint, text, [(1, 1)], None)
    assert ". 111 ." in text
    text = edited(edits.paint, text, [(2, 2)], "*")
    assert ". 1111 ." in text and ". 113 ." in edited(edits.paint, text, [(1, 1)], "113")
    ticked = ["wall"] if variant == "wall" else []
    mixed = edited(edits.set_game, text, "square", [*ticked, "unary"])
    assert f"variant: [{variant}, unary]" in mixed and ". 1111 ." in mixed
    assert "clue 1111" in json.dumps(scene_json(verify.loads(text).board, {}))
    assert f"variant: {variant}\n" in starts.flattened(text, "g.yaml")
    _, stamps = questions.with_stamps(lambda *asked: verify.loads(asked[0]), text, "g.yaml", None)
    assert variant == "wall" or variant in stamps


CROSS = (ROOT / "catalog/rules/cross.rule").read_text().partition("\n")[2]


def test_a_kit_may_name_its_rule_in_several_ways(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "catalog/variants/cross", "kit")
    write(RULE.partition("\n")[0] + "\n" + CROSS, "kit/own.rule")
    write(CROSS, "copy.rule")
    inline = "\n" + "".join(f"  {line}\n" for line in CROSS.splitlines())
    ways = ["own.rule", "../copy.rule", inline, "cross"]
    for number, path in enumerate(sorted((tmp_path / "kit").glob("*.yaml"))):
        path.write_text(re.sub(r"(?m)^variant:.*", f"variant: {ways[number % 4]}", path.read_text()))
    assert cli("theorem", "kit", "-o", "paper").status == 0
    paper = (tmp_path / "paper/paper/game.tex").read_text()
    assert "sees these 8 cells" in paper and "script" not in paper
    if shutil.which("pdflatex"):
        subprocess.run(["pdflatex", "-halt-on-error", "theorem"], cwd="paper", check=True, capture_output=True)
    options = cli("compile", "--formula", "p | q", "--kit", "kit", "-o", "board.txt").out.split("the options ")[1]
    shutil.rmtree("kit")
    ran = cli("solve", "board.txt", "--count", *shlex.split(options.splitlines()[0]))
    assert "solutions: 3\n" in ran.out


def test_a_rule_file_is_no_board(cli, variant):
    for words in (["solve"], ["theorem"], ["export", "--to", "svg"]):
        ran = cli(*words, "My Rules/runs.rule")
        assert ran.status == 2 and "this is a rule" in ran.err


def test_show_takes_a_file_or_a_mix(cli, variant):
    by_option = cli("show", "--variant", f"{variant},unary")
    assert "1111" in by_option.out and not re.search(r"\x1b|##\[|::error", by_option.out)
    path = "catalog:rules/wall.rule" if variant == "wall" else variant
    assert cli("show", path, "--format", "json").json == verify.show_rule(variant).to_json()
    for words in ([], [path, "--variant", "liar"], [path, "--solutions"], ["g.yaml", "--grid", "hex"]):
        assert cli("show", *words).status == 2


def test_a_part_and_a_wire_may_name_the_rule_in_another_way(write):
    wire = re.sub(r"(?m)^variant:.*", "variant: own.rule", (ROOT / "catalog/variants/cross/wire.yaml").read_text())
    write(CROSS, "parts/own.rule")
    write(wire, "parts/wire.yaml")
    write(CROSS, "copy.rule")
    parts = "parts: {a: parts/wire.yaml, b: 'catalog:variants/cross/wire.yaml'}\njoins: [x -> a -> b -> y]\n"
    text = f"variant: copy.rule\nwire: parts/wire.yaml\n{parts}ports: {{x: in, y: out}}\nclaim: x = y\n"
    verify.assert_proved(write(text))
    write(CROSS + "  at-most: 7\n", "copy.rule")
    with pytest.raises(verify.InputError, match="the parts or the wire are on"):
        verify.load(write(text))


def test_check_reads_a_rule_file_that_is_named(cli, write, variant):
    alone = cli("check", "--strict", "--", "My Rules/runs.rule")
    assert alone.status == 0 and "no gadget was checked" in alone.out and "proved" not in alone.out
    assert cli("check", "My Rules/runs.rule", "--certificates", "out").status == 2
    assert cli("check", "My Rules").status == 2
    assert cli("check", "wrong.yaml", "My Rules/runs.rule").status == 1
    write("title: x\nclue: {modulo: 1}\n", "bad.rule")
    ran = cli("check", "g.yaml", "bad.rule", "--format", "github")
    assert ran.status == 2 and re.search(r"::error file=\S*bad.rule,line=2,", ran.out)


def test_a_rule_given_to_the_kit_search_without_its_option_is_pointed_to_it(cli, tmp_path, variant):
    ran = cli("design", "--kit", variant, "-o", "kit")
    assert ran.status == 2 and "after --variant" in ran.err and not (tmp_path / "kit").exists()

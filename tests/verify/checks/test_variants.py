"""Gadget files under each variant, under mixes and with neighbours of their own, against brute force."""

from collections import Counter
from random import Random

import pytest

import verify
from tests.oracle import Oracle
from tests.samples import GAMES, NOT, gadget_of, variant_boards
from tests.verify.engines.test_engines import agrees
from tests.verify.engines.test_variants import dimacs_layouts
from tests.verify.exporter.test_export import cells_of
from verify import InputError, loads
from verify.checks import CHECKS, PROPERTIES
from verify.checks.subject import Subject
from verify.engines import ENGINES, smt
from verify.runtime.deadline import Deadline


def verdict_of(text):
    [verdict] = verify.check(loads(text)).gadgets
    return verdict


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("game", GAMES)
def test_counts_and_properties_agree_with_brute_force(game, engine):
    for oracle in variant_boards(game, (40 if engine == "auto" else 10) * (3 if game == "mix" else 1)):
        agrees(oracle, engine)


@pytest.mark.parametrize("name", PROPERTIES)
def test_the_random_boards_have_and_lack_each_property(name):
    outcomes = Counter(oracle.holds(name) for oracle in variant_boards("mix", 120) if oracle.table())
    assert outcomes[True] >= 3 and outcomes[False] >= 3


@pytest.mark.parametrize("limits", [{"sweep.WIDTH": 0}, {"sweep.WIDTH": 2}, {"rows.FEW_COLUMNS": 1}])
def test_paths_meant_for_large_boards_agree_with_brute_force(monkeypatch, limits):
    for name, value in limits.items():
        monkeypatch.setattr(f"verify.counting.{name}", value)
    monkeypatch.setattr("verify.counting.bdd.NODES", 1 << 12)
    for oracle in variant_boards("mix", 60):
        agrees(oracle, "auto")


@pytest.mark.parametrize("game", GAMES)
def test_the_exports_have_the_solutions(game):
    for oracle in variant_boards(game, 8, most_covered=6):
        gadget, expected = gadget_of(oracle), sorted(map(sorted, oracle.solutions()))
        for to in ("cnf", "figure5", "smt2"):
            text = verify.export(gadget, to)
            cells = {name: cell for name, cell in cells_of(text).items() if cell in oracle.covered}
            if to == "smt2":
                in_order = list(cells.values())
                found = [[in_order[at - 1] for at in model] for model in smt.models([text], list(cells), Deadline())]
            else:
                found = dimacs_layouts(text, {int(name): cell for name, cell in cells.items()})
            assert sorted(map(sorted, found)) == expected


@pytest.mark.parametrize("game", GAMES)
def test_a_dump_reads_back_as_the_same_gadget(game):
    for oracle in variant_boards(game, 15):
        gadget = gadget_of(oracle, more="clues: [1, 0]")
        again = loads(verify.dumps(gadget))
        assert (again.board, again.labels, again.seams) == (gadget.board, gadget.labels, gadget.seams)


@pytest.mark.parametrize("variant", [[], ["liar"], ["multiple"], ["negation"], ["liar", "triplet"], ["quad"]])
def test_reveals_agrees_with_brute_force(variant):
    """The clue at the left sees s and the cell below it, and each of those sees some of the cells at the right."""
    random, outcomes = Random(1), Counter()
    for _ in range(60):
        rows = [[random.choice("0011"), "s", ".", ".", "."], [".", "?", ".", ".", "."], [".", ".", ".", ".", "."]]
        for row in rows:
            row += [random.choice("??*..."), random.choice("?*....")]
        rows[1][5] = "x"
        steps = [(0, 1), (1, 1), (0, 4), (1, 4), *random.sample([(0, 5), (1, 5), (-1, 4)], random.randint(0, 1))]
        if variant == ["multiple"]:  # s and the cell below it must weigh the same
            rows = [["2", *rows[0][1:]], ["."], *rows[1:]]
            steps = [(2 * down, right) for down, right in steps]
        oracle = Oracle(rows, "square", {}, variant, steps)
        subject = Subject(gadget_of(oracle, more="reveals: {x: s}"), "auto", Deadline())
        assert CHECKS["reveals"].holds(subject) == oracle.reveals("x", "s")
        outcomes[oracle.reveals("x", "s")] += 1
    assert outcomes[True] and outcomes[False]


@pytest.mark.parametrize("name", ["silent", "zero-closed"])
def test_a_liar_has_no_property_that_needs_true_clues(cli, write, name):
    text = "variant: liar\nboard: |\n  0 [x]\nports: {x: in}\nclaim: x\n"
    assert cli(write(text), "--format", "json").json["gadgets"][0]["properties"][name] is None
    for more in (f"require: [{name}]", f"known_failures: {{{name}: why}}"):
        with pytest.raises(InputError, match=f"gadget.yaml:6:.*{name}.*liar"):
            loads(text + more)


def test_a_forbidden_clue_fails_at_its_cell():
    assert verdict_of(NOT + "clues: [1, 2, 3]").status == "pass"
    verdict = verdict_of(NOT + "clues: [0, 1, 2]")
    [finding] = verdict.findings
    assert (verdict.status, finding.check, finding.cells) == ("fail", "clues", ((2, 4), (2, 6)))
    assert NOT.splitlines()[finding.line - 1][finding.column - 1 :].startswith("3  x' 3") and not finding.fixes


SEAM = """\
variant: [orthogonal, hidden]
board: |
  [x] 1  {0}  1  [y]
  1   -  -  -  1
  x'  1  {1}  1  y'
ports: {{x: in, y: out}}
claim: y = x
"""


@pytest.mark.parametrize(("seams", "exposed"), [("[]", [(2, 0), (2, 4)]), ("x", [(2, 4)]), ("[x, y]", [])])
def test_only_the_cells_of_a_seam_may_touch_the_outside(seams, exposed):
    text = SEAM.replace("board: |", "board: |\n  .   -  -  -  .").format("?", "?") + f"seams: {seams}"
    text = text.replace("ports:", "  .   -  -  -  .\nports:")
    found = [cell for finding in verdict_of(text).findings if finding.check == "sealed" for cell in finding.cells]
    assert found == [(row + 1, column) for row, column in exposed]


@pytest.mark.parametrize(
    ("keys", "line", "cause"),
    [
        ("variant: kinght", 4, "knight"),
        ("variant:\n- knight\n- cross", 6, "both change the cells that a clue sees"),
        ("variant: [liar, modulo]", 4, "their order would matter"),
        ("variant: [quad, quad]", 4, "named twice"),
        ("variant: {knight: 1}", 4, "unknown key `knight`"),
        ("grid: hex\nvariant: quad", 5, "is for the square grid"),
        ("grid: triangle\nneighbours: [[0, 1]]", 5, "is for the square grid"),
        ("variant: knight\nneighbours: [[0, 1]]", 5, "both change the cells that a clue sees"),
        ("neighbours: [[0, 0]]", 4, "its own cell"),
        ("neighbours:\n- [0, 1]\n- [0, 1]", 6, "listed twice"),
        ("neighbours: [0, 1]", 4, "rows down, columns right"),
        ("neighbours: [[0, 1, 2]]", 4, "rows down, columns right"),
        ("neighbours: [[0, 1.5]]", 4, "rows down, columns right"),
        ("neighbours: [[0, 1000]]", 4, "limit"),
        ("neighbours: []", 4, "empty"),
        ("clues: []", 4, "empty"),
        ("clues: [0, 9]", 4, "0 to 8"),
        ("clues: [-1]", 4, "0 to 8"),
        ("variant: orthogonal\nclues: [5]", 5, "0 to 4"),
        ("seams: [x]", 4, "port"),
    ],
)
def test_bad_keys_are_refused_with_file_line_and_cause(keys, line, cause):
    with pytest.raises(InputError, match=f"^gadget.yaml:{line}:.*{cause}"):
        loads(f"board: |\n  1 ?\nclaim: 'true'\n{keys}\n")


@pytest.mark.parametrize(
    ("variant", "most"), [("orthogonal", 4), ("knight", 8), ("liar", 9), ("[liar, orthogonal]", 5), ("multiple", 16)]
)
def test_a_clue_too_large_for_the_game_is_refused(variant, most):
    text = f"variant: {variant}\nboard: |\n  ? {{}}\n"
    assert loads(text.format(most)).board[0, 1] == most
    with pytest.raises(InputError, match=r"^gadget.yaml:3:5"):
        loads(text.format(most + 1))


HIDDEN = [["-", "-", "-"], ["-", "-", "-"], ["-", "?", "1"], ["-", "-", "-"]]


@pytest.mark.parametrize("row", ["{} {} {}", "{},{},{}", "{}\t{}\t{}", "| {} | {} | {} |", r"{} & {} & {} \\"])
@pytest.mark.parametrize("first", [0, 1, 2])
def test_a_row_of_hidden_cells_is_not_taken_for_a_rule(row, first):
    lines = [row.format(*cells) for cells in HIDDEN[first:]]
    if row.startswith("|"):
        lines.insert(1, "|---|---|---|")
    gadget = loads("variant: hidden\nboard: |\n" + "".join(f"  {line}\n" for line in lines))
    assert gadget.board == gadget_of(Oracle(HIDDEN[first:], variant="hidden")).board
    assert gadget.board.size == 3 * len(HIDDEN[first:])


def test_a_second_markdown_row_of_hidden_cells_is_refused_since_it_may_be_the_rule():
    with pytest.raises(InputError, match=r"^gadget.yaml:4:.*may be the rule"):
        loads("variant: hidden\nboard: |\n  | ? | 1 |\n  | - | - |\n  | ? | 1 |\n")


def test_a_hidden_cell_needs_its_variant():
    with pytest.raises(InputError, match=r"^gadget.yaml:2:5.*hidden"):
        loads("board: |\n  ? - 1\n")

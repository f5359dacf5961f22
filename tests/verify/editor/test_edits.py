from random import Random

import pytest

import verify
from gadgets.errors import InputError
from gadgets.files import read_text
from tests.samples import NOT, oracle_of, text_of
from verify.editor import edits, questions, starts
from verify.editor.history import History
from verify.editor.outline import FileOutline
from verify.editor.view import view

GAMES = [("square", ""), ("hex", ""), ("triangle", "")]
GAMES += [("square", name) for name in ("knight", "cross", "orthogonal", "liar", "multiple", "negation")]
SAMPLES = ["square/kaye/and", "hex/lee/not", "triangle/wire", "variants/multiple/wire", "variants/negation/not"]


class Drawn(str):
    """A text that remembers its counted clues, as a draft does."""

    @staticmethod
    def of(edited):
        text = Drawn(edited.text)
        text.counted = edited.counted
        return text


def do(edit, text, *arguments):
    return Drawn.of(edit(FileOutline(text, "gadget.yaml", getattr(text, "counted", frozenset())), *arguments))


def new(rows, columns):
    return Drawn.of(edits.emptied(starts.empty("square", rows, columns)))


def rows_of(text):
    return oracle_of(text).rows


def is_proved(text):
    return verify.check(verify.loads(text)).gadgets[0].status == "pass"


@pytest.mark.parametrize(("grid", "variant"), GAMES)
def test_clues_stay_true_through_any_edits(grid, variant):
    random = Random(grid + variant)
    text = do(edits.set_game, new(6, 7), grid, variant.split())
    for _ in range(40):
        rows = rows_of(text)
        row, column = random.randrange(len(rows)), random.randrange(len(rows[0]))
        axis, at = random.choice([("row", row), ("column", column)])
        change = random.choice([edits.paint] * 6 + [edits.add_line, edits.remove_line])
        if change is edits.paint:
            text = do(change, text, [(row, column)], random.choice(["*", "*", None, "."]))
        elif change is edits.add_line or min(len(rows), len(rows[0])) > 3:
            text = do(change, text, axis, at)
        assert len(list(oracle_of(text).solutions())) == 1, text
    assert "*" in text


@pytest.mark.parametrize("seed", range(4))
def test_kayes_and_gate_is_copied_in_any_order(seed):
    wanted, random = rows_of(read_text("catalog:square/kaye/and.yaml")), Random(seed)
    steps = [(edits.set_claim, "t = u & v")]
    for token in sorted({token for row in wanted for token in row}):
        cells = [(r, c) for r, row in enumerate(wanted) for c, own in enumerate(row) if own == token]
        if token.startswith("["):
            steps.append((edits.place_port, cells[0], token[1:-1], "out" if token == "[t]" else "in"))
        else:
            steps.append((edits.paint, cells, token))
    text = new(len(wanted), len(wanted[0]))
    for edit, *arguments in random.sample(steps, len(steps)):
        text = do(edit, text, *arguments)
    assert rows_of(text) == wanted and is_proved(text)


def test_only_counted_clues_follow_the_mines_wherever_they_are_moved():
    text = do(edits.paint, new(1, 3), [(0, 0)], "0")
    text = do(edits.add_line, do(edits.turn, do(edits.mirror, text)), "row", 0)
    assert rows_of(do(edits.paint, text, [(2, 0)], "*")) == [["."], ["1"], ["*"], ["0"]]


def test_a_board_that_is_typed_as_text_is_the_users():
    text = new(1, 3)
    assert edits.retyped(text, "", text.counted, text + "title: t\n").counted == text.counted
    assert not edits.retyped(text, "", text.counted, text.replace("0 0 0", "0 1 0")).counted


@pytest.mark.parametrize("name", ["liar", "negation"])
def test_a_rule_that_is_turned_on_and_off_leaves_the_clues_as_they_were(name):
    text = do(edits.paint, new(3, 3), [(0, 0), (0, 1)], "*")
    assert rows_of(do(edits.set_game, do(edits.set_game, text, "square", [name]), "square", [])) == rows_of(text)


@pytest.mark.parametrize("claim_first", [True, False])
def test_kayes_not_gate_is_drawn_without_typing_a_number(claim_first):
    wanted = rows_of(NOT)
    text = do(edits.set_claim, new(5, 12), "y = ~x" if claim_first else "")
    text = do(edits.place_port, text, (2, 0), "x", "in")
    text = do(edits.place_port, text, (2, 11), "y", "out")
    for token in ("*", "x", "x'", "."):
        cells = [(r, c) for r, row in enumerate(wanted) for c, own in enumerate(row) if own == token]
        text = do(edits.paint, text, cells, token)
    text = do(edits.set_claim, text, "y = ~x")
    assert rows_of(text) == wanted
    assert is_proved(text)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_gadget_is_still_proved_after_it_is_moved(name):
    text = starts.from_catalog(f"catalog:{name}.yaml")
    table = oracle_of(text).table()
    moves = [(edits.add_line, "row", 0), (edits.add_line, "column", 0), (edits.turn,), (edits.mirror,)]
    for edit, *arguments in moves:
        before, text = text, do(edit, text, *arguments)
        assert oracle_of(text).table() == table
        assert text != before or edit is edits.mirror
    assert is_proved(text)


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("axis", ["row", "column"])
def test_removing_a_line_undoes_adding_it(name, axis):
    text = starts.from_catalog(f"catalog:{name}.yaml")
    wider = do(edits.add_line, text, axis, 3)
    assert rows_of(do(edits.remove_line, wider, axis, 3)) == rows_of(text) != rows_of(wider)


def test_a_turn_is_clockwise_and_skips_angles_that_break_the_rule():
    line = text_of([["*", "1"]], {})
    assert rows_of(do(edits.turn, line)) == [["*"], ["1"]]
    assert rows_of(do(edits.turn, line + "neighbours: [[0, 1], [0, -1]]")) == [["1", "*"]]


def test_ports_follow_the_board():
    moved = do(edits.place_port, NOT, (2, 2), "x", "in")
    assert rows_of(moved)[2][:3] == ["x", "1", "[x']"] and "ports: {x: in, y: out}" in moved
    turned = do(edits.place_port, NOT, (2, 11), "y", "in")
    assert rows_of(turned) == rows_of(NOT) and "ports: {x: in, y: in}" in turned
    assert "ports: {x: in, y: out, z: out}" in do(edits.place_port, NOT, (2, 10), "x", "out")
    assert "ports: {x: in}" in do(edits.paint, NOT, [(2, 11)], ".")


@pytest.mark.parametrize(("name", "free"), [("z", "a"), ("a1", "a2"), ("in", "in1"), ("X", "X1")])
def test_a_port_whose_name_is_taken_gets_the_next(name, free):
    text = do(edits.place_port, do(edits.place_port, new(1, 2), (0, 0), name, "in"), (0, 1), name, "in")
    assert rows_of(text) == [[f"[{name}]", f"[{free}]"]]


WRITERS = {
    "spaces": lambda rows: "\n".join(map(" ".join, rows)),
    "aligned": lambda rows: "\n".join("".join(token.ljust(4) for token in row) for row in rows),
    "pdf": lambda rows: "\r".join(map("\u00a0".join, rows)).replace("'", "′").replace("*", "∗"),
    "sheet": lambda rows: "".join("\t".join(row).replace(".", "") + "\r\n" for row in rows),
    "csv": lambda rows: "\n".join(",".join(row).replace(".", "") for row in rows),
    "latex": lambda rows: "\n".join(" & ".join(f"${token}$" for token in row) + r" \\" for row in rows),
}


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("name", ["and", "not", "splitter"])
def test_a_pasted_grid_is_the_figure(name, form):
    rows = rows_of(read_text(f"catalog:square/kaye/{name}.yaml"))
    assert rows_of(do(edits.paste, new(2, 2), (0, 0), WRITERS[form](rows))) == rows


@pytest.mark.parametrize(
    ("pasted", "rows"),
    [("1*\n2?", ["3 3 3", "3 1 *", ". 2 ?"]), ("1   2\n* 1 ?", ["3 3 3 .", "3 1 . 2", ". * 1 ?"])],
)
def test_a_paste_leaves_the_cells_around_it(pasted, rows):
    assert rows_of(do(edits.paste, "board: |\n  3 3 3\n  3 3 3\n", (1, 1), pasted)) == [row.split() for row in rows]


def test_a_zero_that_may_be_a_prime_is_kept_and_pointed_out():
    edited = edits.paste(FileOutline(new(1, 1), ""), (0, 0), "x 1 x0")
    assert rows_of(edited.text) == [["x", "1", "x0"]] and "may give that for `x'`" in edited.note
    assert not edits.paste(FileOutline(new(1, 1), ""), (0, 0), "a0 1 a1").note


def test_a_paste_that_may_have_lost_its_shape_says_so():
    assert "differ in length" in edits.paste(FileOutline(NOT, ""), (0, 0), "1 1\n1 x 1").note
    assert "lie otherwise" in edits.paste(FileOutline("grid: hex\n" + new(3, 3)[13:], ""), (1, 0), "1 1\n 1 1").note


@pytest.mark.parametrize(
    "entry",
    ["claim: y = ~{0}  # x\n", "claim: |  # x\n  y = {0}ʹ\n", "claim:\n  # x\n  - 'y | {0}'  # x\n  - ~(y & {0})\n"],
)
def test_a_new_name_spares_comments_and_prose(entry):
    head = "# x\ntitle: x\nboard: |\n  [{0}] 1 [y]\nports: {{{0}: in, y: out}}\n"
    text = do(edits.change_port, (head + entry).format("x"), "x", "w", "in")
    assert text == (head + entry).format("w")


def test_a_new_name_reaches_labels_claim_and_table():
    text = do(edits.change_port, starts.from_catalog("catalog:square/kaye/and.yaml"), "t", "both", "out")
    assert "claim: both = u & v" in text and "b3 both" in text and "both'" in text
    assert is_proved(text)


@pytest.mark.parametrize(
    ("edit", "arguments", "message"),
    [
        (edits.paint, ([(9, 9)], "*"), "not on the board"),
        (edits.paste, ((9, 9), "*"), "not on the board"),
        *[(edits.place_port, (cell, "z", "in"), "not on the board") for cell in [(9, 9), (0, 12), (-1, 0)]],
        (edits.paste, ((0, 0), " \n"), "empty"),
        (edits.paste, ((0, 0), "1 1\n1 9"), "line 2: the clue 9 is too large"),
        (edits.paste, ((0, 0), ("1 " * 300 + "\n") * 300), "limited to 40,000"),
        (edits.paint, ([(-1, 0)], "*"), "not on the board"),
        (edits.paint, ([(0, 0)], "9"), "too large"),
        (edits.paint, ([(0, 0)], "x\nclaim: true"), "unknown token"),
        (edits.paint, ([(0, 0)], "[z]"), "input or an output"),
        (edits.place_port, ((0, 0), "and", "in"), "cannot name a port"),
        (edits.change_port, ("x", "y", "in"), "already on the board"),
        (edits.remove_line, ("row", 5), "no row 5"),
        (edits.set_game, ("hex", ["knight"]), "for the square grid"),
        (edits.set_required, (["pretty"],), "unknown property"),
    ],
)
def test_bad_edits_are_refused(edit, arguments, message):
    with pytest.raises(InputError, match=message):
        do(edit, NOT, *arguments)


COMMENTED = """\
# above
title:   'Kept   as # written'
Board: |  # the board
    [x] 1 x'
  # below the board

ports:  # the ports
  # the first
  x: in  # its direction
claim: "true"  # the claim
description: >
  Folded, with a # sign.
# the end"""


def test_comments_and_other_keys_survive_every_edit():
    text = do(edits.place_port, COMMENTED, (0, 2), "y", "out")
    text = do(edits.set_claim, text, "!x # = y")
    text = do(edits.set_claim, text, "y = !x")
    text = do(edits.set_game, do(edits.set_required, text, ["parsimonious"]), "hex", ["hidden"])
    comments = ["above", "the board", "below the board", "the ports", "the first", "its direction", "the claim"]
    assert [text.count(f"# {comment}\n") for comment in [*comments, "the end"]] == [1] * 8
    assert "title:   'Kept   as # written'\n" in text and "description: >\n  Folded, with a # sign.\n" in text
    assert "# = y" not in text
    assert is_proved(text)


def test_every_catalog_gadget_can_be_started_from():
    for path, is_composed in starts.catalog().items():
        if path.startswith(("catalog:square/kaye/", "catalog:hex/lee/")):
            copy, own = verify.loads(starts.from_catalog(path)), verify.load(path)
            assert (copy.board, copy.labels, copy.seams, copy.pieces) == (own.board, own.labels, own.seams, ())
            assert is_composed == bool(own.pieces)


@pytest.mark.parametrize("grid", ["square", "hex", "triangle"])
def test_a_frame_is_a_spec(grid):
    assert questions.verdict(starts.frame(grid, 7, 9), "gadget.yaml", None, False, False)["status"] == "spec"


@pytest.mark.parametrize(("name", "why"), [("square/kaye/or", "composed"), ("plane/kaye/not", "rule table")])
def test_what_cannot_be_painted_is_proved_and_never_flattened(name, why):
    file = f"catalog:{name}.yaml"
    text = read_text(file)
    assert why in view(text, file)["locked"]
    with pytest.raises(InputError, match=why):
        edits.turn(FileOutline(text, file))
    answer = questions.verdict(text, file, None, with_scene=True, advise=False)
    assert answer["status"] == "pass" and answer["scene"]


def test_the_search_finds_clues_or_leaves_the_draft_alone():
    wrong = do(edits.paint, NOT, [(2, 4), (2, 6)], "1")
    assert rows_of(questions.find_clues(wrong, "gadget.yaml", None).text) == rows_of(NOT)
    impossible = NOT.replace("y = ~x", "true")
    text, note, _ = questions.find_clues(impossible, "gadget.yaml", None)
    assert text == impossible and note.startswith("No such gadget exists")


def test_a_gesture_is_one_step_and_no_revision_comes_twice():
    history = History(edits.Edited("a"))
    for text, gesture in [("b", "one"), ("c", "one"), ("d", "two")]:
        history.change(edits.Edited(text), gesture)
    seen = []
    for step in (history.undo, history.undo, history.redo):
        step()
        seen.append((history.text, history.revision))
    assert seen == [("c", 4), ("a", 5), ("c", 6)]


def test_a_search_on_a_transcribed_board_changes_its_fidelity_only_with_the_board():
    text = "source: {cite: Kaye, fidelity: transcribed}\n" + NOT.replace("3  x' 3", "_n x' 3")
    assert "fidelity: reconstructed" in questions.fill(text, "gadget.yaml", None).text
    assert "fidelity: reconstructed" in questions.find_clues(text.replace("_n", "4"), "gadget.yaml", None).text
    right = text.replace("_n", "3 ")
    assert questions.find_clues(right, "gadget.yaml", None).text == right


def test_a_new_name_keeps_a_board_transcribed_but_a_new_wire_does_not():
    outline = FileOutline("source: {cite: Kaye, fidelity: transcribed}\n" + NOT, "gadget.yaml")
    renamed = edits.with_fidelity(outline, edits.change_port(outline, "x", "z", "in"))
    assert "[z]" in renamed.text and "fidelity: transcribed" in renamed.text and not renamed.note
    for token in ("x", "z'"):  # the cell has x'
        assert "fidelity: reconstructed" in edits.with_fidelity(outline, edits.paint(outline, [(2, 6)], token)).text


def test_a_board_with_no_solution_is_given_no_properties():
    def properties(text):
        return questions.verdict(text, "gadget.yaml", None, with_scene=False, advise=False)["properties"]

    assert properties(NOT)["parsimonious"] is True
    assert properties(NOT.replace("3  x' 3", "8  x' 3")) is None


def test_a_brush_with_an_empty_field_says_so():
    with pytest.raises(InputError, match="field Name or Number"):
        do(edits.paint, NOT, [(0, 0)], "")


def test_a_change_of_game_points_to_the_wire():
    for wire in ("", "wire: catalog:square/kaye/wire.yaml\n"):
        assert bool(edits.set_game(FileOutline(NOT + wire, "gadget.yaml"), "square", ["hidden"]).note) == bool(wire)

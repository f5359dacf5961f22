from random import Random

import pytest

import verify
from gadgets.errors import InputError
from gadgets.files import read_text
from tests.samples import NOT, oracle_of, text_of
from verify.editor import edits, questions, starts
from verify.editor.draft import History
from verify.editor.outline import FileOutline
from verify.editor.view import view

GAMES = [("square", ""), ("hex", ""), ("triangle", "")]
GAMES += [("square", name) for name in ("knight", "cross", "orthogonal", "liar", "multiple", "negation")]
SAMPLES = ["square/kaye/and", "hex/lee/not", "triangle/wire", "variants/multiple/wire", "variants/negation/not"]


def do(edit, text, *arguments):
    return edit(FileOutline(text, "gadget.yaml"), *arguments).text


def rows_of(text):
    return oracle_of(text).rows


def is_proved(text):
    return verify.check(verify.loads(text)).gadgets[0].status == "pass"


@pytest.mark.parametrize(("grid", "variant"), GAMES)
def test_clues_stay_true_through_any_edits(grid, variant):
    random = Random(grid + variant)
    text = do(edits.set_game, starts.empty("square", 6, 7), grid, variant.split(), True)
    for _ in range(40):
        rows = rows_of(text)
        row, column = random.randrange(len(rows)), random.randrange(len(rows[0]))
        axis, at = random.choice([("row", row), ("column", column)])
        change = random.choice([edits.paint] * 6 + [edits.add_line, edits.remove_line])
        if change is edits.paint:
            text = do(change, text, [(row, column)], random.choice(["*", "*", None, "."]), True)
        elif change is edits.add_line or min(len(rows), len(rows[0])) > 3:
            text = do(change, text, axis, at, True)
        assert len(list(oracle_of(text).solutions())) == 1, text
    assert "*" in text


def test_without_renumbering_only_the_painted_cell_changes():
    assert rows_of(do(edits.paint, starts.empty("square", 1, 3), [(0, 0)], "*", False)) == [["*", "0", "0"]]


def test_kayes_not_gate_is_drawn_without_typing_a_number():
    wanted = rows_of(NOT)
    text = do(edits.set_claim, starts.empty("square", 5, 12), "y = ~x")
    text = do(edits.place_port, text, (2, 0), "x", "in", True)
    text = do(edits.place_port, text, (2, 11), "y", "out", True)
    for token in ("*", "x", "x'", "."):
        cells = [(r, c) for r, row in enumerate(wanted) for c, own in enumerate(row) if own == token]
        text = do(edits.paint, text, cells, token, True)
    assert rows_of(text) == wanted
    assert is_proved(text)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_gadget_is_still_proved_after_it_is_moved(name):
    text = starts.from_catalog(f"catalog:{name}.yaml")
    table = oracle_of(text).table()
    moves = [(edits.add_line, "row", 0, True), (edits.add_line, "column", 0, True), (edits.turn,), (edits.mirror,)]
    for edit, *arguments in moves:
        before, text = text, do(edit, text, *arguments)
        assert oracle_of(text).table() == table
        assert text != before or edit is edits.mirror
    assert is_proved(text)


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("axis", ["row", "column"])
def test_removing_a_line_undoes_adding_it(name, axis):
    text = starts.from_catalog(f"catalog:{name}.yaml")
    wider = do(edits.add_line, text, axis, 3, False)
    assert rows_of(do(edits.remove_line, wider, axis, 3, False)) == rows_of(text) != rows_of(wider)


def test_a_turn_is_clockwise_and_skips_angles_that_break_the_rule():
    line = text_of([["*", "1"]], {})
    assert rows_of(do(edits.turn, line)) == [["*"], ["1"]]
    assert rows_of(do(edits.turn, line + "neighbours: [[0, 1], [0, -1]]")) == [["1", "*"]]


def test_ports_follow_the_board():
    moved = do(edits.place_port, NOT, (2, 10), "y", "in", False)
    assert rows_of(moved)[2][10:] == ["[y]", "y"]
    assert "ports: {x: in, y: in}" in moved
    assert "ports: {x: in}" in do(edits.paint, NOT, [(2, 11)], ".", True)


def test_a_new_name_reaches_labels_claim_and_table():
    text = do(edits.change_port, starts.from_catalog("catalog:square/kaye/and.yaml"), "t", "both", "out")
    assert "claim: both = u & v" in text and "b3 both" in text and "both'" in text
    assert is_proved(text)


@pytest.mark.parametrize(
    ("edit", "arguments", "message"),
    [
        (edits.paint, ([(9, 9)], "*", True), "not on the board"),
        (edits.paint, ([(-1, 0)], "*", True), "not on the board"),
        (edits.paint, ([(0, 0)], "9", True), "too large"),
        (edits.paint, ([(0, 0)], "x\nclaim: true", True), "unknown token"),
        (edits.paint, ([(0, 0)], "[z]", True), "input or an output"),
        (edits.place_port, ((0, 0), "and", "in", True), "cannot name a port"),
        (edits.change_port, ("x", "y", "in"), "already on the board"),
        (edits.remove_line, ("row", 5, True), "no row 5"),
        (edits.set_game, ("hex", ["knight"], True), "for the square grid"),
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
    text = do(edits.place_port, COMMENTED, (0, 2), "y", "out", False)
    text = do(edits.set_claim, text, "!x # = y")
    text = do(edits.set_claim, text, "y = !x")
    text = do(edits.set_game, do(edits.set_required, text, ["parsimonious"]), "hex", ["hidden"], True)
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
    wrong = do(edits.paint, NOT, [(2, 4), (2, 6)], "1", False)
    assert rows_of(questions.find_clues(wrong, "gadget.yaml", None).text) == rows_of(NOT)
    impossible = NOT.replace("y = ~x", "true")
    text, note = questions.find_clues(impossible, "gadget.yaml", None)
    assert text == impossible and note.startswith("No such gadget exists")


def test_a_gesture_is_one_step_and_no_revision_comes_twice():
    history = History("a")
    for text, gesture in [("b", "one"), ("c", "one"), ("d", "two")]:
        history.change(text, gesture)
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


def test_a_board_with_no_solution_is_given_no_properties():
    def properties(text):
        return questions.verdict(text, "gadget.yaml", None, with_scene=False, advise=False)["properties"]

    assert properties(NOT)["parsimonious"] is True
    assert properties(NOT.replace("3  x' 3", "8  x' 3")) is None


def test_a_brush_with_an_empty_field_says_so():
    with pytest.raises(InputError, match="field Name or Number"):
        do(edits.paint, NOT, [(0, 0)], "", True)


def test_a_change_of_game_points_to_the_wire():
    for wire in ("", "wire: catalog:square/kaye/wire.yaml\n"):
        assert bool(edits.set_game(FileOutline(NOT + wire, "gadget.yaml"), "square", ["hidden"], True).note) == bool(
            wire
        )

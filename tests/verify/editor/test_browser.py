"""The editor in a real browser. Skipped without Chromium and playwright, unless REQUIRE_BROWSER is set."""

import io

import pytest
from PIL import Image

import verify
from gadgets.files import read_text
from tests.samples import EVIL, NOT, SAFE_STAR, hard_board, oracle_of
from tests.verify.editor.test_server import Client

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
BOARD = "(await import('./stage.js')).board"


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("editor") / "not.yaml"


@pytest.fixture(scope="module")
def editor(file):
    with verify.edit(file, browser=False) as editor:
        yield editor


@pytest.fixture
def opened(browser, editor, file):
    pages, problems = [], []

    def open_page(text=NOT, status="pass", device=DESKTOP):
        file.write_text(text)
        Client(editor.url).post("do/reread")
        page = browser.new_page(**device)
        pages.append(page)
        for event in ("pageerror", "dialog"):
            page.on(event, lambda problem: problems.append(problem))
        page.on("request", lambda request: request.url.startswith(editor.url) or problems.append(request.url))
        page.goto(editor.url)
        verdict(page, status)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not problems


def verdict(page, status):
    return page.wait_for_selector(f"#verdict[data-status={status}]").inner_text()


def point(page, *cell):
    page.locator("#board").scroll_into_view_if_needed()
    at = page.evaluate(f"async (cell) => {BOARD}.pointOf(cell)", list(cell))
    return at["x"], at["y"]


def shown(page, what):
    return frozenset(map(tuple, page.evaluate(f"async () => {BOARD}.shown.{what}")))


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def tab_to(page, selector, key="Tab"):
    for _ in range(60):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press(key)
    pytest.fail(f"the keyboard does not reach {selector}")


def test_only_a_counted_clue_follows_the_mines(opened, editor):
    page = opened("board: |\n  0 0 0\n", "unclaimed")
    tab_to(page, "canvas")
    press(page, "k ArrowRight m")
    page.wait_for_function("() => document.getElementById('text').value.includes('*')")
    assert oracle_of(editor.text).rows == [["1", "*", "0"]]
    for cell, is_counted in {(0, 0): True, (0, 2): False}.items():
        page.mouse.move(*point(page, *cell))
        assert ("counted" in page.inner_text(".board-where")) == is_counted


def test_a_stroke_survives_a_reload_and_is_undone_whole(opened, editor, file):
    page = opened("# mine\n" + NOT)
    page.mouse.move(*point(page, 0, 7))
    page.mouse.down()
    page.mouse.move(*point(page, 0, 9), steps=3)
    page.mouse.up()
    verdict(page, "fail")
    assert [row[6:11] for row in oracle_of(editor.text).rows[:2]] == [list("1***."), list("21111")]
    page.reload()
    page.get_by_text("not saved", exact=True).wait_for()
    page.click("#undo")
    verdict(page, "pass")
    assert editor.text == "# mine\n" + NOT
    page.click("#redo")
    page.click("#save")
    page.get_by_text("saved", exact=True).wait_for()
    assert file.read_text() == editor.text and editor.text.startswith("# mine\n") and editor.unsaved is False


def test_a_wire_is_drawn_proved_and_saved_by_keyboard_alone(opened, file):
    page = opened("grid: hex\nboard: |\n  0 0 0\n", "unclaimed")
    tab_to(page, "canvas")
    press(page, "i ArrowRight ArrowRight")
    tab_to(page, "#label", "Shift+Tab")
    press(page, "y")
    tab_to(page, "canvas")
    press(page, "o ArrowLeft 1")
    verdict(page, "unclaimed")
    tab_to(page, "#claim")
    page.keyboard.type("y = ~x")
    assert verdict(page, "pass") == "proved: y = ~x"
    tab_to(page, "#table button")
    press(page, "Enter")
    page.get_by_text("solution 1 of 1").wait_for()
    assert shown(page, "mines") == {(0, 2)}
    press(page, "Control+s")
    page.get_by_text("saved", exact=True).wait_for()
    assert oracle_of(file.read_text()).rows == [["[x]", "1", "[y]"]]
    assert verify.check(file)


def test_on_a_phone_a_failure_is_marked_and_fixed_with_one_tap(opened, editor):
    page = opened(device=PHONE)
    page.tap("[value=number]")
    page.touchscreen.tap(*point(page, 2, 4))
    verdict(page, "fail")
    assert (2, 4) in shown(page, "marks")
    assert page.locator("#verdict").bounding_box()["y"] < 700
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    page.get_by_text("Change [2, 4] to 3").tap()
    verdict(page, "pass")
    assert oracle_of(editor.text).rows == oracle_of(NOT).rows and not shown(page, "marks")


def test_a_known_mine_that_can_be_safe_is_drawn_as_covered(opened):
    def is_dark(*cell):
        page.evaluate("new Promise(requestAnimationFrame)")
        x, y = point(page, *cell)
        return Image.open(io.BytesIO(page.screenshot())).convert("L").getpixel((x, y)) < 160

    page = opened(SAFE_STAR, "fail")
    page.locator("#findings li", has_text="deducible:").get_by_text("Show").click()
    assert [is_dark(0, column) for column in (0, 6)] == [False, True]
    page.mouse.move(*point(page, 0, 0))
    assert "safe in this solution" in page.inner_text(".board-where")
    page.click("#table tbody tr")
    assert is_dark(0, 0)


def test_late_advice_leaves_the_chosen_finding_on_the_board(opened):
    page, held = opened(), []
    page.route("**/ask/advice", lambda route: held.append((route, route.fetch())))
    Client(page.url).post("do/set_text", text=SAFE_STAR)
    while not held:
        page.wait_for_timeout(20)
    page.locator("#findings li", has_text="deducible:").get_by_text("Show").click()
    first = page.query_selector("#findings li")
    route, response = held[0]
    route.fulfill(response=response)
    page.wait_for_function("(item) => !item.isConnected", arg=first)
    assert shown(page, "safe") == shown(page, "marks") == {(0, 0)}


def test_a_late_verdict_on_an_older_board_is_never_shown(opened):
    page, held = opened(NOT.replace("~", ""), "fail"), []
    page.route("**/ask/verdict", lambda route: held.append((route, route.fetch())))
    for count, claim in enumerate(("y = ~x", "y = x & x"), 1):
        page.fill("#claim", claim)
        assert page.inner_text("#verdict") == "checking…"
        while len(held) < count:
            page.wait_for_timeout(10)
    (old, proved), (new, failed) = held
    assert proved.json()["status"] == "pass"
    with page.expect_request_finished():
        old.fulfill(response=proved)
    page.wait_for_timeout(100)
    assert page.inner_text("#verdict") == "checking…"
    new.fulfill(response=failed)
    assert verdict(page, "fail") == "failed: y = x & x"


def test_a_catalog_gadget_shows_its_solutions_and_is_exported(opened, editor):
    page, path = opened(), "catalog:square/kaye/and.yaml"
    page.click("#start")
    page.select_option("#catalog", path)
    page.click("#start_from_catalog")
    page.get_by_text("proved: t = u & v").wait_for()
    seen = set()
    for number, selector in enumerate(("#table tbody tr", "#next"), 1):
        page.click(selector)
        page.get_by_text(f"solution {number} of 2").wait_for()
        seen.add(shown(page, "mines"))
    oracle = oracle_of(editor.text)
    assert seen == {mines for mines in oracle.solutions() if oracle.row(mines) == (0, 0, 0)}
    for to in ("svg", "tikz"):
        with page.expect_download() as download:
            page.click(f"[data-export={to}]")
        assert download.value.path().read_text() == verify.export(path, to, row=dict.fromkeys("uvt", 0), solution=2)


def test_the_search_fills_a_region_and_can_be_cancelled(opened, editor):
    page = opened()
    page.check("[value=blank]")
    for cell in ((1, 5), (2, 4), (2, 5)):
        page.mouse.click(*point(page, *cell))
    verdict(page, "spec")
    page.click("#fill")
    verdict(page, "pass")
    assert set(oracle_of(editor.text).table()) == {(0, 1), (1, 0)}
    page.click("#start")
    page.fill("#rows", "60")
    page.fill("#columns", "60")
    page.click("#start_frame")
    page.click("#fill")
    page.click("#cancel")
    page.get_by_text("cancelled").wait_for()
    assert "_n" in editor.text


def test_a_slow_proof_can_be_stopped(opened):
    page = opened(hard_board(), "checking")
    page.click("#stop")
    verdict(page, "undecided")


def test_a_file_that_changed_on_disk_is_overwritten_only_when_asked(opened, file):
    page = opened(NOT.replace("y = ~x", "y = x"), "fail")
    page.fill("#claim", "y = ~x")
    assert verdict(page, "pass") == "proved: y = ~x"
    file.write_text("# theirs\n" + NOT)
    page.get_by_text("proved (your draft): y = ~x").wait_for()
    assert page.inner_text("#saved") == "changed on disk" and page.is_visible("#changed")
    page.click("#save")
    page.get_by_role("button", name="Cancel", exact=True).click()
    assert file.read_text().startswith("# theirs")
    page.click("#save")
    with page.expect_response("**/do/save"):
        page.click("#overwrite")
    assert file.read_text() == NOT
    page.wait_for_selector("#changed", state="hidden")


def test_a_draft_with_no_work_of_its_own_follows_the_file(opened, editor, file):
    page = opened()
    file.write_text(NOT.replace("~", ""))
    assert verdict(page, "fail") == "failed: y = x"
    assert page.inner_text("#saved") == "saved"
    file.unlink()
    page.get_by_text("changed on disk", exact=True).wait_for()
    assert editor.text == NOT.replace("~", "")


def test_a_composed_file_is_flattened_only_when_asked(opened, editor, file):
    part = file.with_name("part.yaml")
    part.write_text(NOT.replace("3  x' 3", "3  x' 2"))
    page = opened("parts: {n: part.yaml}\njoins: [a -> n -> b]\nports: {a: in, b: out}\nclaim: b = ~a\n", "fail")
    part.write_text(NOT)
    verdict(page, "pass")
    assert "composed of parts" in page.inner_text("#locked")
    page.mouse.click(*point(page, 0, 0))
    page.click("#flatten")
    page.wait_for_selector("#locked", state="hidden")
    verdict(page, "pass")
    assert "parts" not in editor.text and oracle_of(editor.text).rows[0][0] == "."


def test_text_from_the_file_stays_text(opened):
    page = opened(NOT.replace("~", "") + f"known_failures: {{claim: {EVIL}}}\n", "known-failure")
    assert "<img src=x" in page.inner_text("#findings")
    assert page.locator("img").count() == 0


def test_the_forms_and_the_shape_buttons_change_the_file(opened, editor):
    page = opened()
    page.get_by_label("Name of port 2").fill("z")
    page.keyboard.press("Enter")
    page.check("#properties [value=silent]")
    page.check("[value=select]")
    page.mouse.click(*point(page, 4, 0))
    page.get_by_label("Add a row below the cursor").click()
    page.click("#game summary")
    page.check("#variants [value=hidden]")
    assert verdict(page, "pass") == "proved: z = ~x"
    assert "require: [silent]" in editor.text and "variant: [hidden]" in editor.text
    assert oracle_of(editor.text).rows[5] == ["."] * 12
    page.click("#turn")
    verdict(page, "pass")
    assert len(oracle_of(editor.text).rows) == 12
    page.click("#source summary")
    page.fill("#text", "board: [")
    verdict(page, "error")
    page.fill("#text", NOT)
    assert verdict(page, "pass") == "proved: y = ~x"


def settled(page):
    page.wait_for_function("async () => !(await import('./draft.js')).draft.pending")
    page.wait_for_selector("#verdict:not([data-status=checking])")


def paste(page, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    with page.expect_response("**/do/paste"):
        page.keyboard.press("Control+v")
    settled(page)


def new_board(opened):
    page = opened()
    page.click("#start")
    page.click("#start_empty")
    verdict(page, "unclaimed")
    return page


def test_a_grid_from_a_spreadsheet_lands_at_the_cursor(opened, editor):
    page, rows = new_board(opened), oracle_of(NOT).rows
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.check("[value=select]")
    page.mouse.click(*point(page, 3, 1))
    paste(page, "".join("\t".join(row).replace(".", "").replace("'", "′") + "\r\n" for row in rows))
    assert oracle_of(editor.text).rows == [["."] * 13] * 3 + [[".", *row] for row in rows]
    page.get_by_label("Direction of port 2").select_option("out")
    page.fill("#claim", "y = ~x")
    assert verdict(page, "pass") == "proved: y = ~x"
    before = editor.text
    page.mouse.click(*point(page, 0, 0))
    paste(page, "1 2\n1 $")
    assert "line 2: unknown token $" in page.inner_text("#note") and editor.text == before


def test_a_figure_is_typed_row_by_row(opened, editor):
    page, rows = new_board(opened), oracle_of(read_text("catalog:square/kaye/and.yaml")).rows
    tab_to(page, "#cells")
    page.keyboard.type("1 $\n")
    settled(page)
    assert page.input_value("#cells") == "1 $"
    for row in rows:
        page.fill("#cells", " ".join(row))
        press(page, "Enter")
    settled(page)
    assert oracle_of(editor.text).rows == rows


def typed_ahead(page, keys):
    """Type into the field Cells, with the first row held back from the server until all is typed."""
    held = []
    page.route("**/do/paste", lambda route: held.append(route), times=1)
    page.focus("#cells")
    with page.expect_request("**/do/paste"):
        page.keyboard.type(keys)
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    settled(page)


def test_rows_are_typed_faster_than_they_are_written(opened, editor):
    page = opened("board: |\n  0 0\n", "unclaimed")
    typed_ahead(page, "1 1\n2 2\n3 3\n4")
    assert oracle_of(editor.text).rows == [[digit] * 2 for digit in "123"]
    assert page.input_value("#cells") == "4"


def test_a_refused_row_comes_back_with_those_that_were_typed_after_it(opened, editor):
    page = opened("board: |\n" + "  0 0\n" * 3, "unclaimed")
    typed_ahead(page, "1 1\n2 $\n3 3\n4")
    assert oracle_of(editor.text).rows == [[digit] * 2 for digit in "100"]
    assert page.input_value("#cells") == "2 $⏎3 3⏎4" and "unknown token $" in page.inner_text("#note")
    page.fill("#cells", "2 2⏎3 3⏎4 4")
    press(page, "Enter")
    settled(page)
    assert oracle_of(editor.text).rows == [[digit] * 2 for digit in "1234"]


def test_a_board_with_no_solution_is_offered_no_claim(opened):
    for board, offers in {"1 ?": 1, "2 ?": 0}.items():
        page = opened(f"board: |\n  {board}\n", "unclaimed")
        assert page.get_by_role("button", name="Claim this").count() == offers
    assert page.inner_text("#table") == "The board has no solution."


def test_a_backtick_that_is_a_prime_stays_in_a_message(opened):
    parts = opened().evaluate("async (text) => (await import('./dom.js')).prose(text)", "x` & y` are primed")
    assert parts == ["x` & y` are primed"]


def test_the_page_says_unasked_that_its_editor_is_gone(opened):
    page = opened()
    page.route("**/revision", lambda route: route.abort())
    page.get_by_text("The editor does not answer").wait_for()
    page.unroute("**/revision")
    page.get_by_text("The editor does not answer").wait_for(state="detached")


def test_the_click_before_a_paste_does_not_keep_the_zeros(opened, editor):
    page = new_board(opened)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.mouse.click(*point(page, 0, 0))
    paste(page, "1 1 1 1 1\n· · · x ′ 1 x …\n1 1 1 1 1")
    rows = oracle_of(editor.text).rows
    assert [" ".join(row[:5]) for row in rows[:3]] == ["1 1 1 1 1", ". x' 1 x .", "1 1 1 1 1"]
    assert sum(token != "." for row in rows for token in row) == 13
    assert "ellipsis" in page.inner_text("#note")


def test_a_row_is_typed_again_and_the_rest_is_pasted_below_it(opened, editor):
    page = opened("board: |\n  0 0\n", "unclaimed")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    assert shown(page, "region") == {(0, 0)}
    for move, row in (("", "1 1"), ("", "2 7"), ("ArrowUp", "2 2")):
        page.focus("#cells")
        press(page, move)
        page.keyboard.type(row + "\n")
        settled(page)
    paste(page, "3 3\n4 4")
    assert oracle_of(editor.text).rows == [[digit] * 2 for digit in "1234"]


def test_a_gate_with_no_output_is_pointed_out_beside_the_verdict(opened):
    page = opened(NOT.replace("y: out", "y: in"))
    box = page.get_by_label("Direction of port 2").bounding_box()
    assert page.is_visible("#no-output") and box["y"] < page.locator("#claim").bounding_box()["y"]
    page.get_by_label("Direction of port 2").select_option("out")
    page.wait_for_selector("#no-output", state="hidden")


def test_a_mistake_in_the_text_is_in_sight_with_its_code_set_as_code(opened):
    page = opened()
    page.click("#game summary")
    page.click("#source summary")
    page.click("#text")
    page.fill("#text", NOT + "<b>: 1\n")
    verdict(page, "error")
    assert page.evaluate("scrollY") > 300
    assert 0 <= page.locator("#verdict").bounding_box()["y"] < page.locator("#findings").bounding_box()["y"] < 700
    assert page.inner_text("#findings code") == "<b>" and "`" not in page.inner_text("#findings")


def test_a_second_input_takes_the_next_free_name(opened, editor):
    page = opened("board: |\n  0 z 0 0\n", "unclaimed")
    page.check("[value=in]")
    for column in (0, 2, 3):
        page.mouse.click(*point(page, 0, column))
    settled(page)
    assert oracle_of(editor.text).rows == [["[x]", "z", "[y]", "[a]"]]
    assert "ports: {x: in, y: in, a: in}" in editor.text and "this one is a." in page.inner_text("#note")


def test_a_new_name_spares_comments_and_the_rows_of_a_table(opened, editor):
    page = opened(NOT.replace("x", "T").replace("~T", "~T  # T is true") + "table: |\n  T y\n  T F\n  F T\n")
    page.get_by_label("Name of port 1").fill("top")
    press(page, "Enter")
    page.get_by_text("proved: y = ~top").wait_for()
    assert editor.text.endswith("claim: y = ~top  # T is true\ntable: |\n  top y\n  T   F\n  F   T\n")


@pytest.mark.parametrize("name", ["liar", "negation"])
def test_a_rule_that_is_turned_on_and_off_leaves_the_clues(opened, editor, name):
    page = new_board(opened)
    for cell in ((1, 1), (1, 2), (2, 2)):
        page.mouse.click(*point(page, *cell))
    page.mouse.click(*point(page, 2, 1))
    press(page, "2")
    settled(page)
    before = oracle_of(editor.text).rows
    page.click("#game summary")
    page.check(f"#variants [value={name}]")
    settled(page)
    assert oracle_of(editor.text).rows != before
    page.uncheck(f"#variants [value={name}]")
    settled(page)
    assert oracle_of(editor.text).rows == before


def test_the_search_keeps_a_cell_that_the_table_names(opened, editor):
    page = opened(NOT.replace("3  x' 3", "3  s  3") + "table: |\n  x s\n  T F\n  F T\n")
    page.check("[value=blank]")
    page.mouse.move(*point(page, 2, 4))
    page.mouse.down()
    page.mouse.move(*point(page, 2, 6), steps=4)
    page.mouse.up()
    verdict(page, "spec")
    assert oracle_of(editor.text.replace("_", "?")).rows[2][4:7] == ["?", "s", "?"]
    page.click("#fill")
    verdict(page, "pass")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_text_box_stays_put_while_the_file_is_half_typed(opened, device):
    page = opened(device=device)
    page.click("#source summary")
    page.click("#text")
    press(page, "Control+End")
    place = page.locator("#text").bounding_box()
    for keys, status in (("title: [", "error"), ("]", "error"), ("", "pass")):
        page.keyboard.type(keys) if keys else press(page, "Shift+Home Delete")
        settled(page)
        verdict(page, status)
        assert page.locator("#text").bounding_box() == place
    assert page.input_value("#text") == NOT


@pytest.mark.parametrize(
    "game", ["", "grid: hex", "grid: triangle", "variant: knight", "variant: deviation", "variant: [cross, quad]"]
)
def test_pointing_lights_what_the_rule_ties_a_cell_to(opened, game):
    rows = [["?" if (row + 2 * column) % 3 else "1" for column in range(7)] for row in range(6)]
    text = f"{game}\nboard: |\n" + "".join(f"  {' '.join(row)}\n" for row in rows)
    page, oracle = opened(text, "unclaimed"), oracle_of(text)
    cells = [(row, column) for row in range(6) for column in range(7)]
    sees = {cell: set(oracle.near(cell)).intersection(cells) for cell in cells if rows[cell[0]][cell[1]] == "1"}
    for cell in [(0, 0), (0, 1), (2, 2), (2, 3), (3, 3), (3, 4), (5, 6)]:
        page.mouse.move(*point(page, *cell))
        sight = page.evaluate(f"async () => {BOARD}.sight")
        assert set(map(tuple, sight["cells"])) == sees.get(cell, set())
        if cell not in sees:
            assert set(map(tuple, sight["clues"])) == {clue for clue in sees if cell in sees[clue]}
            corners = [(row, column) for row in range(5) for column in range(6)] if "quad" in game else []
            blocks = [{(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)} for r, c in corners]
            lit = [set(map(tuple, window)) for window in sight["windows"]]
            assert sorted(map(sorted, lit)) == sorted(sorted(block) for block in blocks if cell in block)
    page.mouse.move(0, 0)
    assert not any(page.evaluate(f"async () => {BOARD}.sight").values())

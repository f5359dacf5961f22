"""The editor in a real browser. Skipped without Chromium and playwright, unless REQUIRE_BROWSER is set."""

import io

import pytest
from PIL import Image

import verify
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
    page = opened()
    file.write_text("# theirs\n" + NOT)
    page.click("#save")
    page.get_by_role("button", name="Cancel", exact=True).click()
    assert file.read_text().startswith("# theirs")
    page.click("#save")
    with page.expect_response("**/do/save"):
        page.click("#overwrite")
    assert file.read_text() == NOT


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

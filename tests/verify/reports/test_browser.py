"""The HTML report in a real browser. Skipped without Chromium and playwright, unless REQUIRE_BROWSER is set."""

from dataclasses import replace

import pytest

import verify
from tests.samples import CATALOG, EVIL, NOT, SAFE_STAR, oracle_of
from verify.reports.entry import Details, Entry
from verify.reports.page import page as html_page

AND = (CATALOG / "square" / "kaye" / "and.yaml").read_text()
WRONG = NOT.replace("~", "")
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def long_wire(periods):
    edge = "  . " + "1 1 1 " * periods + "1\n"
    return f"board: |\n{edge}  [x] {'1 ? ? ' * periods}1 [y]\n{edge}ports: {{x: in, y: out}}\nclaim: y = ~x\n"


@pytest.fixture(scope="module")
def opener(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    copied = {
        "forced": "square/kaye/terminator-true",
        "lee": "square/lee/and-table-2",
        "hex": "hex/lee/not",
        "triangle": "triangle/not",
        "rules": "plane/kaye/bend",
    }
    for name, path in copied.items():
        (folder / f"{name}.yaml").write_text((CATALOG / f"{path}.yaml").read_text())
    (folder / "large.yaml").write_text(long_wire(100))
    (folder / "variant.yaml").write_text("variant: [multiple, hidden]\nboard: |\n  - -\n  * *\nclaim: true\n")
    (folder / "and.yaml").write_text(AND)
    (folder / "star.yaml").write_text(SAFE_STAR)
    (folder / "wrong.yaml").write_text(WRONG + f"title: {EVIL}\nsource: {{cite: {EVIL}}}")
    verify.report(folder, output=folder / "out")
    problems = []

    def open_page(address="/and.yaml", **options):
        for earlier in browser.contexts:
            earlier.close()
        page = browser.new_page(offline=True, **options)
        for event in ("pageerror", "dialog", "requestfailed"):
            page.on(event, lambda problem: problems.append(problem))
        page.goto((folder / "out" / "index.html").as_uri() + f"#{address}")
        return page

    yield open_page
    assert not problems


def shown(page, selector):
    return page.locator(f"section:visible {selector}")


def colours(page, cells, down=0.0):
    """What the canvas shows at the centres of these cells, or a little below, as red, green, blue and alpha."""
    script = """async ([cells, down]) => {
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const canvas = document.querySelector(".board canvas"), box = canvas.getBoundingClientRect();
        const ratio = canvas.width / box.width, context = canvas.getContext("2d");
        const at = (x, y) => [...context.getImageData((x - box.left) * ratio, (y - box.top) * ratio, 1, 1).data];
        return cells.map((cell) => board.pointOf(cell)).map(({x, y}) => at(x, y + down * board.view.scale));
    }"""
    return page.evaluate(script, [list(map(list, cells)), down])


def mines(page, text=AND):
    """The covered cells on which a disc is seen. The eye looks below any label."""
    covered = oracle_of(text).covered
    return frozenset(cell for cell, (red, *_) in zip(covered, colours(page, covered, 0.28), strict=True) if red < 110)


def solutions(*row, text=AND):
    oracle = oracle_of(text)
    return {solution for solution in oracle.solutions() if oracle.row(solution) == row}


def wire_of(oracle, start):
    """The cells that always agree with this one, or never do."""
    every = list(oracle.solutions())
    return {cell for cell in oracle.covered if len({(cell in one) == (start in one) for one in every}) == 1}


def go_to(page, address):
    page.evaluate(
        "(to) => new Promise((done) => { onhashchange = () => setTimeout(done); location.hash = to; })", address
    )


def cards(page):
    return {link.removeprefix("#/").removesuffix(".yaml") for link in page.evaluate("all('.card').map((a) => a.hash)")}


def press_until(page, selector, key="Tab"):
    for _ in range(60):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {selector}")


def test_it_opens_on_a_summary_and_lays_out_no_gadget(opener):
    page = opener("")
    assert page.title() == "Gadget report" and page.locator("table").count() == 0
    assert "The last row as printed has no solution" in page.inner_text("#errata")
    assert "<img src=x" in page.inner_text("#failures") and page.locator("img").count() == 0
    assert page.locator("#groups h3").all_text_contents() == [
        "Square grid",
        "Hexagonal grid",
        "Triangular grid",
        "Rule tables",
    ]
    assert {"R. Kaye", "S. Lee", "verify-gadgets design"} < set(page.locator("h4").all_text_contents())
    last = page.locator(".card").last
    assert last.locator("canvas").count() == 0
    last.scroll_into_view_if_needed()
    last.locator("canvas").wait_for()
    last.click()
    assert "around" in page.inner_text("#gadget table >> nth=0")
    assert page.title() == "Kaye's bend, over 0, 1 and N · Gadget report"


def test_rows_inputs_and_steps_move_the_mines_and_stay_in_the_address(opener):
    page = opener()
    assert "each row of the truth table has exactly one solution" in shown(page, ".properties").inner_text()
    first = mines(page)
    shown(page, "[data-step='1']").click()
    second = mines(page)
    assert {first, second} == solutions(0, 0, 0)
    page.reload()
    assert page.url.endswith("?row=000&solution=2") and mines(page) == second
    assert "solution 2 of 2" in shown(page, ".status").inner_text()
    shown(page, "tr[data-row='100']").click()
    assert {mines(page)} == solutions(1, 0, 0)
    shown(page, "[data-input='1']").click()
    assert {mines(page)} == solutions(1, 1, 1)
    assert shown(page, "tr[aria-current]").get_attribute("data-row") == "111"


def test_an_input_with_no_solution_says_so(opener):
    page = opener("/forced.yaml")
    shown(page, "[data-input]").click()
    page.reload()
    assert "no solution" in shown(page, ".status").inner_text() and page.evaluate("board.shown.mines") == []


def test_a_bad_link_says_so(opener):
    page = opener("/absent.yaml")
    for address in ("/and", "/%E0", "search", "/<img src=x>"):
        assert page.title().startswith("No such page") and "proved" not in page.inner_text("body")
        go_to(page, address)
    assert "/<img src=x>" in page.inner_text("#missing")
    for choice in ("row=001", "row=000&solution=3", "solution=x", "finding=1", "inputs=2", "inputs=1", "derived=0"):
        go_to(page, f"/and.yaml?{choice}")
        assert page.is_visible(".notice"), choice
    go_to(page, "/%61nd.yaml?row=111")
    assert not page.is_visible(".notice") and {mines(page)} == solutions(1, 1, 1)


def test_each_card_opens_its_own_gadget_with_its_own_verdict(browser, write):
    (proved,) = verify.check(write(NOT)).gadgets
    cases = {  # names that differ only in their escapes; \udce0 is the byte E0 in a name that is not UTF-8
        "%E0.yaml": ("pass", "✓ proved"),
        "\udce0.yaml": ("fail", "✗ failed"),
        "a b?#.yaml": ("known-failure", "! known failure"),
        "a%20b?#.yaml": ("undecided", "? undecided"),
    }
    entries = [
        Entry(path, replace(proved, status=status, gadget=verify.loads(NOT + title)), Details())
        for path, (status, _) in cases.items()
        for title in [f'title: "{status}\\r\\n\\u2028<!--<script>\\nend"']
    ]
    with browser.new_page(offline=True) as page:
        page.goto(write(html_page(entries), "index.html").as_uri())
        links = page.evaluate("all('.card').map((card) => [card.hash, card.querySelector('span').textContent])")
        for (link, on_card), (status, words) in zip(links, cases.values(), strict=True):
            go_to(page, link)
            assert shown(page, "h1").inner_text() == f"{status} <!--<script> end"
            assert on_card == shown(page, ".badge").inner_text() == words
            assert shown(page, ".board canvas").is_visible()  # though time ran out before there were any details


def test_hovering_a_label_lights_its_cells(opener):
    page, oracle = opener(), oracle_of(AND)

    def bright():
        seen = zip(oracle.covered, colours(page, oracle.covered, 0.28), strict=True)
        return {cell for cell, (*_, alpha) in seen if alpha == 255}

    labelled = {cell for cell, token in oracle.tokens.items() if token in ("s", "s'")}
    wire = wire_of(oracle, min(labelled))
    shown(page, "button.label[data-label='s']").hover()
    assert bright() == wire >= labelled
    shown(page, "h1").hover()
    assert bright() == set(oracle.covered)
    page.mouse.move(**page.evaluate("(cell) => board.pointOf(cell)", list(min(labelled))))
    assert bright() == wire >= labelled


def test_the_filter_finds_what_a_reader_types_and_survives_back(opener):
    page = opener("")
    for words, expected in {
        "hexagonal": {"hex"},
        "TRIANGULAR": {"triangle"},
        "Kaye’s AND gate": {"and", "lee"},
        "lee known": {"lee"},
        "hex parsimonious": {"hex"},
        "table-2 parsimonious": set(),
    }.items():
        page.fill("#search", words)
        assert cards(page) == expected, words
    page.fill("#search", "")
    page.select_option("#tag", "failed")
    page.click(".card")
    page.wait_for_selector("#gadget h1")
    page.reload()
    page.go_back()
    page.wait_for_selector("#summary")
    assert cards(page) == {"star", "wrong"}
    assert page.input_value("#tag") == "failed" and not page.is_visible("#errata")


def test_the_switches_agree_with_whatever_is_shown(opener):
    page, oracle = opener("/wrong.yaml"), oracle_of(NOT)
    assert "Counterexample" in shown(page, ".status").inner_text() and len(page.evaluate("board.shown.marks")) == 2
    assert "<img src=x" in shown(page, "h1").inner_text() and page.locator("img").count() == 0
    seen = set()
    for button in shown(page, "[data-finding]").all():
        for row in shown(page, "[data-row]").all():
            row.click()
            button.click()
            value = shown(page, "[data-input] b").inner_text()
            if "counterexample" in button.inner_text():
                assert mines(page, NOT) in oracle.solutions() and value == str(int(oracle.row(mines(page, NOT))[0]))
            else:
                assert value == "?" and not mines(page, NOT)
            seen.add(value)
    assert "?" in seen and len(seen) > 1


def test_the_wrong_row_of_lees_table_stands_beside_the_right_ones(opener):
    page = opener("/lee.yaml")
    wrong, right = page.locator(".published .differs"), page.locator(".derived .differs")
    assert wrong.locator("td").all_text_contents() == [*"FFFFTTFTTFF", "no solution"]
    assert wrong.bounding_box()["y"] == right.first.bounding_box()["y"] < 600
    seen = set()
    for row in right.all():
        row.click()
        seen.add(mines(page))
    assert seen == solutions(0, 0, 0)


@pytest.mark.parametrize("name", ["and", "hex", "triangle"])
def test_a_point_names_its_cell_on_every_grid_and_at_every_zoom(opener, name):
    page = opener(f"/{name}.yaml")
    for cell in ([1, 2], [2, 1], [2, 2]):
        page.evaluate("(cell) => { board.zoom(1.5); board.reveal([cell]); }", cell)
        page.mouse.move(**page.evaluate("(cell) => board.pointOf(cell)", cell))
        assert page.inner_text(".board-where").startswith(str(cell))


def test_dark_and_hidden_cells_show(opener):
    page = opener("/variant.yaml")
    assert all(red < 110 for red, *_ in colours(page, [(0, 0), (0, 1)]))  # the bar of a hidden clue
    a, b, c, d = (red for red, *_ in colours(page, [(0, 0), (0, 1), (1, 0), (1, 1)], 0.42))
    assert (a - b) * (c - d) < 0  # a chequerboard
    assert "variant: multiple, hidden" in page.inner_text(".board-bar")


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(opener):
    page = opener("/large.yaml")
    before, scale = page.evaluate("[board.pointOf([1, 150]), board.view.scale]")
    page.mouse.click(**before)
    page.mouse.wheel(0, -100)
    page.wait_for_function(f"board.view.scale > {scale}")
    assert page.evaluate("board.pointOf([1, 150])") == pytest.approx(before, abs=1)
    page.mouse.down()
    page.mouse.move(before["x"] - 50, before["y"])
    page.mouse.up()
    assert page.evaluate("board.pointOf([1, 150]).x") == pytest.approx(before["x"] - 50, abs=1)
    page.click("button:text-is('Fit')")
    assert page.evaluate("board.view.scale") == scale


def test_by_keyboard_alone(opener):
    page = opener("")
    press_until(page, "#search")
    page.keyboard.type("kaye and")
    press_until(page, ".card")
    page.keyboard.press("Enter")
    page.wait_for_selector("#gadget h1")
    press_until(page, "canvas")
    for key in ("+", "+", "+", *["ArrowDown"] * 7, *["ArrowRight"] * 21):
        page.keyboard.press(key)
    assert page.inner_text(".board-where").startswith("[7, 21] port t")
    assert page.evaluate("document.elementFromPoint(...Object.values(board.pointOf([7, 21]))).tagName") == "CANVAS"
    page.keyboard.press("Home")
    for control in ("[data-step]", "[data-input]", "button.label", "[data-row]"):
        press_until(page, control)
    page.keyboard.press("ArrowDown")
    assert {mines(page)} == solutions(0, 1, 0)
    press_until(page, "#home", "Shift+Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector(".card[href='#/and.yaml']:focus")


def test_on_a_phone(opener):
    page = opener(**PHONE, device_scale_factor=2)
    shown(page, "tr[data-row='111']").tap()
    assert {mines(page)} == solutions(1, 1, 1)
    shown(page, "button.label[data-label='t']").tap()
    assert [7, 21] in page.evaluate("board.shown.lit")
    for address in ("", "/lee.yaml", "/rules.yaml", "/wrong.yaml", "/large.yaml"):
        go_to(page, address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address
    assert all(alpha > 0 for *_, alpha in colours(page, [(1, 0), (1, 150), (1, 300)]))

    def touch(kind, *places):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x in places]})

    session = page.context.new_cdp_session(page)
    y, scale = page.evaluate("[board.pointOf([1, 0]).y, board.view.scale]")
    touch("touchStart", 160, 200), touch("touchMove", 140, 220), touch("touchMove", 100, 260), touch("touchEnd")
    page.wait_for_function(f"board.view.scale > {3.5 * scale}")
    left = page.evaluate("board.view.x")
    touch("touchStart", 200), touch("touchMove", 150), touch("touchMove", 100), touch("touchEnd")
    page.wait_for_function(f"board.view.x < {left - 90}")


def test_a_known_mine_that_can_be_safe_is_drawn_as_covered(opener):
    page = opener("/star.yaml")
    shown(page, "[data-finding='2']").click()  # the first says that it is not sealed
    assert [red < 160 for red, *_ in colours(page, [(0, 0), (0, 6)])] == [False, True]


def test_the_readout_follows_the_solution(opener):
    page = opener("/and.yaml?row=111")
    page.mouse.move(**page.evaluate("board.pointOf([7, 21])"))
    assert page.inner_text(".board-where").startswith("[7, 21] port t, a mine")
    shown(page, "tr[data-row='100']").click()
    assert "a mine" not in page.inner_text(".board-where")

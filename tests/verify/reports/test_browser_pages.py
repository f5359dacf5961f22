"""Kits, wires, rule tables and failures in a real browser."""

import shutil
from collections import Counter
from itertools import product

import pytest

import verify
from tests.samples import CATALOG, NOT, oracle_of
from tests.verify.reports.test_browser import PHONE, cards, colours, go_to, mines, shown, solutions

KITS = {"knight": "variants/knight", "orthogonal": "variants/orthogonal", "triangle": "triangle/tiles"}
KIT = "/knight/theorem.kit"
TILES = ["blank", "source", "sink", "constant", "wire", "not", "bend", "splitter", "gate", "crossing"]
REVEAL = (CATALOG / "hex/lee/reveal.yaml").read_text()


@pytest.fixture(scope="module")
def opener(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for name, source in KITS.items():
        shutil.copytree(CATALOG / source, folder / name)
    (folder / "kaye").mkdir()
    for file in (CATALOG / "square/kaye").glob("*.yaml"):
        if file.stem not in ("circuit", "or") and "phase-changer-" not in file.stem:
            shutil.copy(file, folder / "kaye")
    for name, path in {"if": "plane/kaye/if", "hex-or": "hex/lee/or", "hex-not": "hex/lee/not"}.items():
        shutil.copy(CATALOG / f"{path}.yaml", folder / f"{name}.yaml")
    (folder / "reveal.yaml").write_text(REVEAL)
    (folder / "misprint.yaml").write_text(NOT.replace("x  3", "x  2") + f"description: {'Long words. ' * 60}\n")
    (folder / "lacking.kit").write_text("gadgets: [kaye/wire.yaml, catalog:square/silent/not.yaml]\n")
    verify.report(folder, output=folder / "out")
    problems = []

    def open_page(address, **options):
        for earlier in browser.contexts:
            earlier.close()
        page = browser.new_page(offline=True, **options)
        page.on("pageerror", lambda problem: problems.append(problem))
        page.goto((folder / "out" / "index.html").as_uri() + f"#{address}")
        page.wait_for_selector("section:visible h1")
        return page

    yield open_page
    assert not problems


def in_sight(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["y"] >= -1 and box["y"] + box["height"] <= page.viewport_size["height"] + 1


def cells(page, expression):
    return set(map(tuple, page.evaluate(expression)))


def test_the_truth_table_of_a_crossing_is_not_cut_off(opener):
    page = opener("/knight/crossing.yaml", viewport={"width": 1366, "height": 768})
    assert page.locator(".chosen .truth .scroll").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    assert page.locator(".chosen .board").bounding_box()["width"] > 700


def test_a_found_kit_is_one_card_and_one_page(opener):
    page = opener("")
    assert {card for card in cards(page) if card.startswith("knight")} == {"knight/theorem.kit"}
    page.click(f".card[href='#{KIT}']")
    page.wait_for_selector(".outcomes")
    assert page.title() == "Tiles for the square grid (knight) · Gadget report"
    assert "a knight's move away" in page.inner_text("#gadget")
    moves = {(2 + down, 2 + right) for down, right in product(range(-2, 3), repeat=2) if abs(down * right) == 2}
    assert cells(page, "boards[0].covered") == moves and page.is_visible(".diagram canvas")
    rows = {row.split("\n")[0]: row for row in page.locator(".outcomes tbody tr").all_inner_texts()}
    assert "parsimonious. Lean checked" in rows["counting"] and "on paper" in rows["odds"]
    assert "not shown" in rows["first-click"] and "checked" not in rows["first-click"]
    assert page.locator(".tile b").all_text_contents() == TILES
    tops = [canvas.bounding_box()["y"] for canvas in page.locator(".tile canvas").all()]
    assert len(tops) == len(TILES) and len(set(tops)) <= 3


def test_a_tile_opens_within_the_page_of_its_kit_and_keeps_its_address(opener):
    text = (CATALOG / "variants/knight/gate.yaml").read_text()
    page = opener(KIT)
    page.click(".tile:has(b:text-is('gate'))")
    page.click(".chosen tr[data-row='111']")
    page.reload()
    page.wait_for_selector(".chosen canvas")
    assert page.url.endswith("#/knight/gate.yaml?row=111") and in_sight(page, ".chosen canvas")
    assert page.title().startswith("gate · Tiles for the square grid (knight)")
    assert {frozenset(cells(page, "board.shown.mines"))} == solutions(1, 1, 1, text=text)


def test_the_compiled_board_is_solved_for_just_the_models_of_its_formula(opener):
    page = opener(KIT)
    assert "x | ~y" in page.inner_text(".example")
    rows = page.locator(".example [data-row]").evaluate_all("(rows) => rows.map((row) => row.dataset.row)")
    assert rows == [f"{x}{y}" for x, y in product((0, 1), repeat=2) if x or not y]
    page.click(".example [data-input='1']")
    assert "no solution" in page.inner_text(".example .status")
    page.click(".example [data-input='0']")
    page.reload()
    page.wait_for_selector(".example canvas")
    assert page.url.endswith(f"{KIT}?row=11")
    faces = page.evaluate(f"sceneOf(cardAt('{KIT}'))")
    says = {
        (row, column): faces["faces"][face]["says"]
        for row, line in enumerate(faces["cells"])
        for column, face in enumerate(line)
        if face >= 0
    }
    mined = cells(page, "board.shown.mines") | {cell for cell in says if says[cell] == "known mine"}
    moves = [step for step in product(range(-2, 3), repeat=2) if abs(step[0] * step[1]) == 2]
    clues = {cell: int(words.split()[1]) for cell, words in says.items() if words.startswith("clue")}
    assert len(clues) > 1000 and {cell for cell in says if says[cell].startswith("port")} <= mined
    for (row, column), number in clues.items():
        assert sum((row + down, column + right) in mined for down, right in moves) == number


def test_the_summary_opens_on_the_games_which_lead_to_the_theorems(opener):
    page = opener("?tag=proved")
    assert page.locator(".part:visible").first.get_attribute("id") == "games"
    page.click("#games a:text-is('square, knight')")
    page.wait_for_selector(".outcomes")
    assert page.url.endswith(KIT)


def test_a_theorem_that_fails_links_to_its_gadgets_and_they_link_back(opener):
    page = opener("")
    assert page.is_visible("#failures a[href='#/lacking.kit']")
    page.click("#theorems a[href='#/lacking.kit']")
    assert "incomplete" in page.inner_text("#gadget .finding") and not page.is_visible(".outcomes")
    page.click(".tile >> nth=1")  # it is not in the report, so it opens here
    assert "silent" in page.inner_text(".chosen h3") and page.is_visible(".chosen canvas")
    page.click(".tile >> nth=0")
    page.wait_for_selector("#gadget h1:has-text('wire')")
    assert page.url.endswith("#/kaye/wire.yaml")
    page.click(".kits a")
    page.wait_for_selector(".tile")
    assert page.url.endswith("#/lacking.kit")


def test_a_label_lights_its_wire_across_the_crossover(opener):
    page = opener("/kaye/crossover.yaml")
    port = verify.load("catalog:square/kaye/crossover.yaml").cell_of
    by_row = []
    for row in ("0000", "0110", "1001", "1111"):
        page.click(f"tr[data-row='{row}']")
        by_row.append(cells(page, "board.shown.mines"))
    page.hover("button.label[data-label='u']")
    lit = cells(page, "board.shown.lit")
    assert len(lit) > 100 and lit & set(port.values()) == {port["u"], port["s"]}
    assert {tuple(cell in mined for mined in by_row) for cell in lit} == {
        (False, False, True, True),
        (True, True, False, False),
    }
    bright, dim = (alpha for *_, alpha in colours(page, [port["s"], port["r"]]))
    assert bright == 255 > dim


def test_a_rule_table_shows_symbols_that_obey_its_rules(opener):
    page, rules = opener("/if.yaml"), verify.load("catalog:plane/kaye/if.yaml").rules
    seen = set()
    for row in shown(page, "[data-row]").all():
        row.click()
        held = dict.fromkeys(cells(page, "board.covered"), "0") | dict.fromkeys(cells(page, "board.shown.mines"), "1")
        held |= {tuple(one["cell"]): one["text"] for one in page.evaluate("board.shown.written")} | dict(rules.given)
        for (at, column), symbol in rules.given.items():
            steps = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
            around = Counter(held.get((at + down, column + right)) for down, right in steps)
            assert all(around[other] == count for other, count in rules.counts[symbol].items())
        seen.add(frozenset(held.items()))
    assert len(seen) == 3
    page.mouse.move(**page.evaluate("board.pointOf([0, 2])"))
    assert "shows N" in page.inner_text(".board-where")


def test_what_is_revealed_is_the_number_that_the_cell_would_show(opener):
    page, oracle, board = opener("/reveal.yaml"), oracle_of(REVEAL), verify.loads(REVEAL).board
    told = {}
    for row in shown(page, "[data-revealed]").all():
        row.click()
        known, place, number, secret = row.locator("td").all_text_contents()
        mined = frozenset(cells(page, "board.shown.mines"))
        ((cell, text),) = [(tuple(one["cell"]), one["text"]) for one in page.evaluate("board.shown.written")]
        s, _, x = oracle.row(mined)
        assert mined in oracle.solutions() and (known, secret) == (f"s={s:d}", f"x={x:d}")
        near = set(board.variant.neighbours(cell))
        count = len([one for one in near if one in mined or oracle.tokens.get(one) == "*"])
        assert cell not in mined and (place, number, text) == (str(list(cell)), str(count), str(count))
        told[known, number] = secret
    assert len(told) == 4


@pytest.mark.parametrize("options", [{}, PHONE])
def test_the_fix_for_a_failure_is_on_the_first_screen(opener, options):
    page = opener("/misprint.yaml", **options)
    fix = "#gadget .finding:has-text('change the 2 at [2, 4] to 3')"
    assert in_sight(page, fix)


def test_on_a_phone_a_row_that_is_tapped_brings_the_board_into_sight(opener):
    page = opener("/kaye/and.yaml", **PHONE)
    page.tap("tr[data-row='111']")
    assert in_sight(page, ".board canvas") and in_sight(page, "tr[data-row='111']")
    assert {mines(page)} == solutions(1, 1, 1)
    page.tap("tr[data-derived] >> nth=-1")
    assert in_sight(page, ".board canvas")
    for address in (KIT, "/knight/gate.yaml", "/reveal.yaml", "/lacking.kit", ""):
        go_to(page, address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address


def test_backticks_are_shown_as_code(opener):
    page = opener("/knight/gate.yaml")
    assert page.is_visible(".chosen code:text-is('verify-gadgets design --kit')")
    for address in ("/knight/wire.yaml", "/orthogonal/theorem.kit", "/lacking.kit", "/misprint.yaml", ""):
        go_to(page, address)
        assert "`" not in page.inner_text("main"), address


def test_the_filter_knows_not_and_whole_names_of_gates(opener):
    page = opener("")

    def found(words):
        page.fill("#search", words)
        return cards(page)

    ambiguous = found("not parsimonious")
    assert {"kaye/and", "kaye/crossover"} <= ambiguous and ambiguous.isdisjoint({"kaye/not", "hex-not", "misprint"})
    assert found("kaye non-parsimonious") == {card for card in ambiguous if card.startswith("kaye")}
    assert {"kaye/not", "hex-not"} <= found("parsimonious not")
    assert found("not proved") == {"misprint"} and page.is_visible("#theorems a[href='#/lacking.kit']")
    assert found("hexagonal or") == {"hex-or"}
    claims = {name: verify.load(CATALOG / source / "gate.yaml").statement for name, source in KITS.items()}
    gates = {f"{name}/gate" for name, claim in claims.items() if claim == "right <-> (left | top)"}
    assert gates and found("or") == {"hex-or", *gates}  # and no other tile that is orthogonal
    assert found("knight") == {"knight/theorem.kit"}
    assert found("knight crossing") == {"knight/crossing"}

"""The HTML report in a real browser. Skipped without Chromium and playwright, unless REQUIRE_BROWSER is set."""

import os
import shutil

import pytest

import verify
from tests.samples import CATALOG, EVIL, NOT, oracle_of

AND = (CATALOG / "square" / "kaye" / "and.yaml").read_text()
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
if not os.environ.get("REQUIRE_BROWSER"):
    pytest.importorskip("playwright")
    pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


@pytest.fixture(scope="module")
def opener(tmp_path_factory):
    from playwright.sync_api import sync_playwright

    folder = tmp_path_factory.mktemp("report")
    forced = (CATALOG / "square" / "kaye" / "terminator-true.yaml").read_text()
    for name, text in {"and": AND, "forced": forced, "wrong": NOT.replace("~", "") + f"title: {EVIL}"}.items():
        (folder / f"{name}.yaml").write_text(text)
    verify.report(folder, output=folder / "out")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)
        problems = []

        def open_page(**options):
            page = browser.new_page(offline=True, **options)
            for event in ("pageerror", "dialog", "requestfailed"):
                page.on(event, lambda problem: problems.append(problem))
            page.goto((folder / "out" / "index.html").as_uri())
            return page

        yield open_page
        assert not problems


def shown(page, selector):
    return page.locator(f"section:visible {selector}")


def mines(page, text=AND):
    covered = oracle_of(text).covered
    return frozenset(
        covered[bit] for bit in shown(page, "[data-bit].on").evaluate_all("e => e.map(x => +x.dataset.bit)")
    )


def solutions(*row):
    oracle = oracle_of(AND)
    return {solution for solution in oracle.solutions() if oracle.row(solution) == row}


def go_to(page, path):
    page.click(f'nav a[href="#/{path}"]')
    page.wait_for_selector(f'section[id="/{path}"]')


def test_rows_inputs_and_steps_move_the_mines(opener):
    page = opener()
    first = mines(page)
    shown(page, "[data-step='1']").click()
    assert {first, mines(page)} == solutions(0, 0, 0)
    assert "solution 2 of 2" in shown(page, ".status").inner_text()
    shown(page, "tr[data-row='100']").click()
    assert {mines(page)} == solutions(1, 0, 0)
    shown(page, "[data-input='1']").click()
    assert {mines(page)} == solutions(1, 1, 1)
    assert shown(page, "tr[aria-current]").get_attribute("data-row") == "111"


def test_an_input_with_no_solution_says_so(opener):
    page = opener()
    go_to(page, "forced.yaml")
    shown(page, "[data-input]").click()
    assert "no solution" in shown(page, ".status").inner_text() and not mines(page)


def test_hovering_a_label_lights_its_cells(opener):
    page = opener()
    shown(page, "button.label[data-label='s']").hover()
    assert shown(page, "use.lit:not([data-bit])").count() == sum(
        t in ("s", "s'") for t in oracle_of(AND).tokens.values()
    )
    shown(page, "h2").hover()
    assert shown(page, ".lit").count() == 0


def test_filters_and_a_counterexample(opener):
    page = opener()
    page.fill("#search", "AND gate")
    assert page.locator("nav li:visible").count() == 1
    page.fill("#search", "")
    page.select_option("#tag", "failed")
    assert page.locator("nav li:visible").count() == 1
    go_to(page, "wrong.yaml")
    assert "Counterexample" in shown(page, ".status").inner_text()
    assert mines(page, NOT) in oracle_of(NOT).solutions() and shown(page, "[data-findings].on").count() == 2
    assert "<img src=x" in shown(page, "h2").inner_text() and page.locator("img").count() == 0


def test_by_keyboard_alone(opener):
    page, reached = opener(), set()
    for _ in range(40):
        page.keyboard.press("Tab")
        reached |= set(page.evaluate("Object.keys(document.activeElement.dataset)"))
        if "row" in reached:
            break
    assert {"step", "input", "label", "row"} <= reached
    page.keyboard.press("ArrowDown")
    assert {mines(page)} == solutions(0, 1, 0)


def test_on_a_phone(opener):
    page = opener(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    shown(page, "tr[data-row='111']").tap()
    assert {mines(page)} == solutions(1, 1, 1)
    shown(page, "button.label[data-label='t']").tap()
    assert shown(page, ".lit").count() and page.evaluate("document.documentElement.scrollWidth") <= 360

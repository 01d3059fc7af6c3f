"""What a maintainer and a vendor come to the site for, on a run with hundreds of failures."""

import pytest
import yaml
from large_site_runs import REFUSAL
from selenium.webdriver import Keys
from site_page import CONTRAST, Page

from conformance.matrix import Waiver

CHECK = "test_broadcast[world=2-dtype=bfloat16-numel=77]"
both_forms = pytest.mark.parametrize("page", ["index.html", "single.html"], indirect=True)


@pytest.fixture
def page(request, chromium, large_site):
    yield Page(chromium, large_site / getattr(request, "param", "index.html"))
    assert chromium.get_log("browser") == []


def assert_lands_on(page, selector, text, platform="Red"):
    page.wait_until(lambda: text in "".join(page.on_screen(selector)), f"{text} in {selector}")
    assert platform in page.on_screen("h2 .name")[0]


def counts(page):
    """What the grid shows under the marks of its first row."""
    cells = "[...document.querySelectorAll('#grid tbody:not([hidden])')[0].querySelectorAll('a')]"
    found = page.ask(f"{cells}.map((x) => getComputedStyle(x, ':after').content)")
    return [x.strip('"') for x in found if x not in ("none", '"0 match"')]


def copied(page, button):
    button.click()
    page.wait_for("[...document.querySelectorAll('.copy')].some((x) => x.innerText == 'Copied')")
    page.ask("document.body.prepend(Object.assign(document.createElement('textarea'), {id: 'p'}))")
    page.find("#p").send_keys(Keys.CONTROL, "v")
    text = page.find("#p").get_property("value")
    page.ask("[p.remove(), arguments[0].textContent = 'Copy']", button)
    return text


@pytest.mark.parametrize(("width", "scheme"), [(1400, "light"), (360, "dark")])
def test_the_first_screen_shows_what_fails_and_a_cell_shows_why(page, width, scheme):
    page.open(width=width, scheme=scheme)
    page.screenshot(f"large-{width}-first")
    assert page.on_screen("#grid tbody th small")[0] == "red"
    summary = ["1 ❌ failed", "30 ⚠️ partial", "1 ✅ supported", "1 simulated", "2 ⏭️ not run"]
    assert page.on_screen("#summary li") == summary
    assert page.on_screen("#legend summary")
    assert counts(page) == ["301 checks", "1 check"]

    page.find('[href$="#red:collective"]').click()
    assert_lands_on(page, ".chosen > summary", "3 causes")
    page.screenshot(f"large-{width}-cell")
    assert page.shown(".chosen .count") == ["200 checks", "100 checks", "1 check"]
    first = page.on_screen(".cause > summary")[0]
    assert (REFUSAL in first, "bfloat16" in first, "no other" in first) == (True, True, True)
    assert page.shown(".check") == []
    assert page.find(".chosen").size["height"] < 1400
    assert page.ask("document.documentElement.scrollWidth") <= width
    assert page.driver.execute_script(CONTRAST) >= 4.5


def test_columns_with_no_evidence_are_folded(page):
    page.open(scripts=False)
    page.find("#empty").click()
    assert "verl" in page.shown("thead th")
    page.open()
    assert "verl" not in page.shown("thead th")
    page.find("#empty").click()
    page.driver.refresh()
    assert "verl" in page.shown("thead th")


@pytest.mark.parametrize("width", [1400, 800])
def test_the_headings_stay_in_view(page, width):
    page.open(width=width)
    page.press("/", Keys.ENTER, Keys.PAGE_DOWN * 3, Keys.END)
    page.screenshot(f"large-{width}-scrolled")
    assert {"Platform", "operators"} <= set(page.on_screen("thead th"))
    assert "vendor-29" in page.on_screen("tbody th small")
    assert "red" not in page.on_screen("tbody th small")
    assert page.on_screen(":focus")


@both_forms
def test_a_cell_is_a_few_keys_away(page):
    page.open()
    page.press(Keys.TAB, Keys.ENTER)
    page.wait_for("document.activeElement.closest('#grid')")
    page.press(Keys.ENTER)
    assert_lands_on(page, "summary:focus", "collective")
    page.open()
    page.press("/", "vendor-29", Keys.ENTER, Keys.RIGHT, Keys.ENTER)
    assert_lands_on(page, "summary:focus", "device", "Vendor-29")


@both_forms
def test_a_cause_and_a_check_have_links_that_survive_reload_and_back(page):
    page.open("#red:weight-sync")
    page.wait_for("document.querySelector('.chosen')")
    page.find(".chosen .cause dd a").click()
    assert_lands_on(page, ".cause.chosen > summary", "200 checks")
    page.find(".chosen .list > summary").click()
    page.wait_for("document.querySelector('.chosen .linked')")
    page.find(f'.chosen a[href$="/{CHECK}"]').click()
    assert_lands_on(page, ".check.chosen > summary", CHECK)
    page.driver.refresh()
    assert_lands_on(page, ".check.chosen > summary", CHECK)
    page.screenshot("large-check")
    page.driver.back()
    assert_lands_on(page, ".cause.chosen > summary", "200 checks")


@pytest.mark.parametrize("width", [1400, 360])
def test_a_link_to_a_check_that_passed_outranks_a_filter(page, width):
    passed = CHECK.replace("bfloat16", "float32")
    page.open(f"?outcome=failed#red:collective/{passed}", width=width)
    assert_lands_on(page, ".check.chosen", f"passed {passed}")
    assert "outcome" not in page.driver.current_url


def test_a_link_to_a_cause_that_is_gone_says_so(page):
    page.open("#acme:collective:0badc0de")
    assert_lands_on(page, ".cell.chosen > summary", "collective", "Acme")
    assert "has no acme:collective:0badc0de" in page.on_screen("#notice")[0]


@both_forms
def test_a_filter_has_a_link_and_the_counts_follow_it(page):
    def assert_filtered():
        page.wait_for("document.querySelector('[data-matches=\"100\"]')")
        assert page.shown("#grid tbody th small") == ["red"]
        assert counts(page) == ["100 match"]
        assert page.shown("#summary b") == ["1", "0 of 30", "0 of 1", "0 of 1", "0 of 2"]

    page.open()
    page.find("#outcome").send_keys("f")
    page.find("#check").send_keys("broad")
    assert_filtered()
    page.driver.refresh()
    assert_filtered()
    page.find('[href$="#red:collective"]').click()
    assert_lands_on(page, ".chosen > summary", "1 of 3 causes100 of 604 match: 100 failed")
    assert page.shown(".count") == ["100 of 200 checks"]
    page.driver.back()
    assert_filtered()
    page.driver.back()
    page.wait_for("document.querySelector('[data-matches=\"301\"]')")
    assert page.find("#check").get_property("value") == ""
    page.driver.back()
    page.wait_for("!document.querySelector('[data-matches]')")
    page.find('#summary [data-status="supported"] button').click()
    assert page.shown("#grid tbody th small") == ["acme"]


def test_a_causes_commands_are_for_a_check_that_the_filter_includes(page):
    page.open(f"?check={CHECK}#red:collective")
    assert_lands_on(page, ".chosen .example > p", CHECK)
    page.screenshot("large-filtered")
    assert [CHECK in x for x in page.shown(".cause .command")] == [True, True]
    assert CHECK in copied(page, page.find(".substitute .copy"))
    page.find("#clear").click()
    page.find('[href$="#red:collective"]').click()
    assert_lands_on(page, ".chosen .example > p", "Example")
    assert [CHECK in x for x in page.shown(".cause .command")] == [False, False]


@both_forms
def test_back_returns_to_the_cell_that_was_opened(page):
    place = "[document.activeElement.hash, frame.scrollLeft, frame.scrollTop, scrollY]"
    page.open(width=800)
    page.press("/", Keys.ENTER, Keys.PAGE_DOWN * 2, Keys.END)
    before = page.ask(place)
    assert (before[0], min(before[1:3]) > 0) == ("#vendor-19:rollout", True)
    page.press(Keys.ENTER)
    assert_lands_on(page, "summary:focus", "rollout", "Vendor-19")
    page.driver.back()
    page.wait_until(lambda: page.ask(place) == before, "the place in the grid")
    page.press(Keys.DOWN)
    assert page.ask(place)[0] == "#vendor-20:rollout"


def test_the_commands_and_the_waiver_are_copied_whole(page):
    page.open("#red:collective")
    page.wait_for("document.querySelector('.chosen')")
    page.find(".chosen .waiver summary").click()
    rerun, reproduce, waiver = page.driver.find_elements("css selector", ".chosen .copy")[:3]
    assert copied(page, rerun).startswith("conformance run red --python '/opt/my env/python' --f")
    # As on a lab's plain http server.
    page.ask("Object.defineProperty(navigator, 'clipboard', {value: undefined}) && 0")
    assert copied(page, reproduce).startswith("conformance reproduce reports/local/red/")
    (entry,) = yaml.safe_load(copied(page, waiver))
    assert REFUSAL in Waiver.model_validate(entry).reason


def test_a_replaced_stacks_failures_open_with_what_changed(page):
    page.open("#acme:")
    page.wait_for("document.querySelector('.chosen')")
    page.driver.find_element("partial link text", "Open the failures").click()
    page.driver.refresh()
    assert_lands_on(page, ".chosen .changes tbody tr", "driver\t0.9\t1.0", "Acme")
    page.screenshot("large-replaced")
    cause = page.on_screen(".chosen .cause")[0]
    assert (REFUSAL in cause, "200 passed" in cause) == (True, True)


def test_the_log_of_a_late_failure_opens(page):
    page.open(f"#red:collective/{CHECK}")
    page.wait_for("document.querySelector('.chosen')")
    page.find(".chosen .log a").click()
    assert f"the trace of {CHECK}" in page.find("body").text
    page.driver.back()
    assert_lands_on(page, ".check.chosen > summary", CHECK)

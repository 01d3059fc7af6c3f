"""A small site with every kind of cell."""

import json

import pytest
from site_page import CONTRAST, Page


@pytest.fixture
def page(chromium, site):
    opened = Page(chromium, site / "index.html")
    opened.open()
    return opened


def test_the_page_asks_for_nothing_else_and_runs_no_reports_text(page):
    events = [json.loads(x["message"])["message"] for x in page.driver.get_log("performance")]
    sent = [x["params"] for x in events if x["method"] == "Network.requestWillBeSent"]
    assert {x["request"]["url"] for x in sent} - {"data:,"} == {page.address}
    assert page.driver.get_log("browser") == []
    assert page.ask("window.taken") is None


def test_the_grid_comes_first_and_every_mark_has_its_word(page):
    assert page.find("#grid").location["y"] < 280
    words = [" ".join(x.split()[1:]) for x in page.shown('tbody[data-platform="green"] .feature')]
    assert words[:3] == ["supported", "failed", "partial"]
    assert page.shown('tbody[data-platform="blue"] .overall') == ["🚧 error"]


def test_a_cell_leads_to_its_failure_its_log_and_its_rerun_command(page):
    assert page.shown(".cause") == []
    page.find('a[href="#green:collective"]').click()
    page.wait_until(lambda: page.shown(".cause"), "the cell's cause")
    (failure,) = page.shown(".cause")
    assert "<script>window.taken = 1</script>" in failure
    assert "conformance run green --feature collective -k 'test_pair[world=2]'" in failure
    assert 0 <= page.ask("arguments[0].getBoundingClientRect().top", page.find(":target")) < 900
    page.find(":target .log summary").click()
    assert "Traceback: rank 1 found 3" in page.shown(".log pre")[0]
    page.find('[id="green:"] .logs > summary').click()
    page.find('[id="green:"] .logs details summary').click()
    assert page.shown(".logs pre") == ["link flap"]


def test_a_link_to_a_cell_opens_it(page):
    page.open("#acme:attention-mask")
    assert "flash, sdpa" in page.shown(":target")[0]
    page.open("#idle:device")
    assert "Idle" in page.shown("section:has(:target)")[0]


def test_a_link_that_names_no_row_opens_the_worst_cell_with_its_curve(page):
    page.open("#twin:grpo")
    assert page.find(".cell[open]").get_attribute("id") == "twin/twin-t2:grpo"
    assert page.shown(".curve li") == ["this run", "baseline", "baseline ± 0.1"]
    assert page.shown(".cause .command")[0] == "conformance run twin --feature grpo --require-run"
    assert page.ask("document.querySelector('.curve g path').getTotalLength()") > 250


@pytest.mark.parametrize(
    ("field", "typed", "platforms", "checks"),
    [
        ("#platform", "ACME", ["acme"], 0),
        ("#status", "failed", ["green", "twin"], 0),
        ("#platform", "twin t2", ["twin"], 0),
        ("#outcome", "failed", ["green", "twin"], 3),
        ("#outcome", "waived", ["acme"], 1),
        ("#check", "test_many", ["green", "twin", "red", "acme", "cpu"], 41),
        ("#check", "nothing like it", [], 0),
    ],
)
def test_filters(page, field, typed, platforms, checks):
    page.find(field).send_keys(typed)
    assert page.shown("#grid tbody th small") == platforms
    assert len(page.shown(".check")) == checks
    assert bool(page.shown("#nothing")) == (not platforms)


def test_history_shows_each_stack_with_its_own_verdict(page):
    page.find('[id="acme:"] .history summary').click()
    new, old = page.shown(".stack")
    assert ("driver 1.0" in new, "shown in the grid" in new, "❌" in new) == (True, True, False)
    assert ("driver 0.9" in old, "collective ❌ failed" in old) == (True, True)


def test_old_evidence_is_marked_stale_even_on_a_page_that_was_built_earlier(page):
    assert (
        page.shown("#grid .stale") == page.shown('tbody[data-platform="red"] .stale') == ["stale"]
    )
    later = {"source": "const now = Date.now(); Date.now = () => now + 100 * 86400000"}
    added = page.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", later)
    page.open()
    page.driver.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", added)
    assert len(page.shown("#grid .stale")) == 6


def test_the_page_works_without_its_script(page):
    page.open(scripts=False)
    page.find('[id="green:collective"] > summary').click()
    assert "test_pair" in page.find('[id="green:collective"] .cause').text
    assert not page.find("#filters").is_displayed()
    assert page.shown(".copy") == []
    page.driver.find_element("link text", "Idle").click()
    assert page.shown(".idle .answer") == ["Not known. There is no evidence: no run is stored."]


LOOKS = {
    "desktop": {},
    "tablet": {"width": 800},
    "phone": {"width": 360},
    "dark": {"scheme": "dark"},
    "greyscale": {"vision": "achromatopsia"},
}


@pytest.mark.parametrize("look", LOOKS)
def test_it_is_readable(page, look):
    page.open("#green:collective", **LOOKS[look])
    for part in ('[id="acme:"] .history', '[id="twin/twin-t2:grpo"]'):
        page.ask("arguments[0].open = true", page.find(part))
    width = LOOKS[look].get("width", 1400)
    area = {"x": 0, "y": 0, "width": width, "height": page.find("footer").location["y"]}
    page.ask("scrollTo(0, 0)")
    page.screenshot(look, captureBeyondViewport=True, clip={**area, "scale": 1})

    assert page.ask("document.documentElement.scrollWidth") <= width
    # Only at middling widths may the grid scroll within its frame.
    assert look == "tablet" or page.ask("frame.scrollWidth <= frame.clientWidth")
    assert page.driver.execute_script(CONTRAST) >= 4.5
    is_white = page.ask("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"
    assert is_white == (look != "dark")


def test_a_badges_text_fits(page, site):
    page.driver.get((site / "badges/red.svg").as_uri())
    assert page.shown("text") == ["RL on red", "partial (stale)"]
    text = page.ask("document.querySelector('text:last-of-type').getBoundingClientRect().right")
    assert text < page.ask("document.documentElement.width.baseVal.value")

import base64
import json
import os
from pathlib import Path

import pytest

# The lowest contrast ratio of any visible text against what is behind it, as WCAG defines it.
CONTRAST = """
const light = (colour) => {
  const [r, g, b] = colour.match(/[\\d.]+/g).map((x) => x / 255)
    .map((x) => (x <= 0.04045 ? x / 12.92 : ((x + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
};
const behind = (element) => {
  const colour = getComputedStyle(element).backgroundColor;
  return colour.endsWith(", 0)") ? behind(element.parentElement) : colour;
};
return Math.min(...[...document.querySelectorAll("main *")].filter((x) => x.checkVisibility())
  .map((x) => light(getComputedStyle(x).color) / light(behind(x))).map((x) => Math.max(x, 1 / x)));
"""


class Page:
    def __init__(self, driver, site):
        self.driver, self.address = driver, (site / "index.html").as_uri()

    def open(self, anchor="", *, width=1400, scheme="light", vision="none", scripts=True):
        send = self.driver.execute_cdp_cmd
        screen = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": width < 600}
        send("Emulation.setDeviceMetricsOverride", screen)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        send("Emulation.setEmulatedMedia", {"features": features})
        send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
        send("Emulation.setScriptExecutionDisabled", {"value": not scripts})
        self.driver.get("about:blank")
        for log in ("browser", "performance"):
            self.driver.get_log(log)
        self.driver.get(self.address + anchor)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def shown(self, selector):
        visible = "[...document.querySelectorAll(arguments[0])].filter((x) => x.checkVisibility())"
        return [each.text for each in self.ask(visible, selector)]

    def ask(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)


@pytest.fixture
def page(chromium, site):
    opened = Page(chromium, site)
    opened.open()
    return opened


def test_the_page_asks_for_nothing_else_and_runs_no_reports_text(page):
    events = [json.loads(x["message"])["message"] for x in page.driver.get_log("performance")]
    sent = [x["params"] for x in events if x["method"] == "Network.requestWillBeSent"]
    assert {x["request"]["url"] for x in sent} - {"data:,"} == {page.address}
    assert page.driver.get_log("browser") == []
    assert page.ask("window.taken") is None


def test_the_grid_comes_first_and_every_mark_has_its_word(page):
    assert page.find("#grid").location["y"] < 250
    words = [" ".join(x.split()[1:]) for x in page.shown('tr[data-platform="green"] .feature')]
    assert words[:3] == ["supported", "failed", "partial"]
    assert page.shown('tr[data-platform="blue"] .overall') == ["🚧 error"]


def test_a_cell_leads_to_its_failure_its_log_and_its_rerun_command(page):
    assert page.shown(".failure") == []
    page.find('a[href="#green:collective"]').click()
    (failure,) = page.shown(".failure")
    assert "<script>window.taken = 1</script>" in failure
    assert "conformance run green --feature collective -k 'test_pair[world=2]'" in failure
    assert 0 <= page.ask("arguments[0].getBoundingClientRect().top", page.find(":target")) < 900
    page.find(":target .failure summary").click()
    assert "Traceback: rank 1 found 3" in page.shown(".failure details pre")[0]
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
    assert page.shown(".failure .command") == ["conformance run twin --feature grpo"]
    assert page.ask("document.querySelector('.curve g path').getTotalLength()") > 250


@pytest.mark.parametrize(
    ("field", "typed", "platforms", "checks"),
    [
        ("#platform", "ACME", ["acme"], 0),
        ("#status", "failed", ["green"], 0),
        ("#platform", "twin t2", ["twin"], 0),
        ("#outcome", "failed", ["green", "twin"], 3),
        ("#outcome", "waived", ["acme"], 1),
        ("#check", "test_many", ["acme", "green", "red", "cpu", "twin"], 29),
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
    assert page.shown("#grid .stale") == page.shown('tr[data-platform="red"] .stale') == ["stale"]
    later = {"source": "const now = Date.now(); Date.now = () => now + 100 * 86400000"}
    added = page.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", later)
    page.open()
    page.driver.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", added)
    assert len(page.shown("#grid .stale")) == 6


def test_the_page_works_without_its_script(page):
    page.open(scripts=False)
    page.find('[id="green:collective"] > summary').click()
    assert "test_pair" in page.find('[id="green:collective"] .failure').text
    assert not page.find("#filters").is_displayed()


LOOKS = {
    "desktop": {},
    "tablet": {"width": 800},
    "phone": {"width": 360},
    "dark": {"scheme": "dark"},
    "greyscale": {"vision": "achromatopsia"},
}


@pytest.mark.parametrize("look", LOOKS)
def test_it_is_readable(page, look, tmp_path):
    page.open("#green:collective", **LOOKS[look])
    page.find('[id="acme:"] .history summary').click()
    page.find('[id="twin/twin-t2:grpo"] > summary').click()
    out = Path(os.environ.get("SITE_SCREENSHOTS", tmp_path))
    out.mkdir(parents=True, exist_ok=True)
    width = LOOKS[look].get("width", 1400)
    area = {"x": 0, "y": 0, "width": width, "height": page.find("footer").location["y"]}
    whole = {"captureBeyondViewport": True, "clip": {**area, "scale": 1}}
    picture = page.driver.execute_cdp_cmd("Page.captureScreenshot", whole)
    (out / f"{look}.png").write_bytes(base64.b64decode(picture["data"]))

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

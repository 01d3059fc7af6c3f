"""What the owner of a card comes to the site for: is it supported, and if not, why?"""

import json

import pytest
from site_page import CONTRAST, Page
from vendor_site_runs import SKIPPED

# The rows of the grid, and those above it that have no evidence.
ROWS = """[...document.querySelectorAll('[data-section]')].filter((x) => x.checkVisibility())
  .map((x) => x.dataset.platform).sort()"""
# What can be tapped and is too small for a finger. A link within a sentence is left out.
SMALL = """[...document.querySelectorAll('a, button, select, summary, label')]
  .filter((x) => x.checkVisibility() && !x.matches('#skip, dd > a, p.log > a'))
  .filter((x) => Math.min(x.offsetWidth, x.offsetHeight) < 44).map((x) => x.outerHTML)"""
# The options of commands that lie on two lines.
BROKEN = """[...document.querySelectorAll('.command')].filter((x) => x.checkVisibility())
  .flatMap((command) => {
    const texts = document.createTreeWalker(command, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/--\\S+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) found.push(word[0]);
    }
    return found;
  })"""


@pytest.fixture
def page(chromium, vendor_site):
    yield Page(chromium, vendor_site / "index.html")
    assert chromium.get_log("browser") == []


def why(page, platform):
    return page.find(f'[data-platform="{platform}"] .why').text


@pytest.mark.parametrize("width", [1400, 360])
def test_the_first_screen_answers_for_a_card_with_no_evidence_and_for_one_that_fails(page, width):
    page.open(width=width)
    page.screenshot(f"answers-{width}")
    assert page.on_screen(".reason p") == [
        f"No evidence: the last run was skipped ({SKIPPED})",
        "No evidence: no run is stored",
    ]
    assert page.on_screen(".reason a")[0].startswith("Huawei Ascend")
    assert page.on_screen(".answer")[0] == (
        "Not supported. It fails collective and grpo. The main one of 2 causes, in "
        "collective/test_pair[world=2]: found 3."
    )
    assert page.ask("document.documentElement.scrollWidth") <= width
    assert page.driver.execute_script(CONTRAST) >= 4.5


def test_a_row_says_what_it_lacks_and_what_it_ran_with(page):
    page.open()
    assert why(page, "red").startswith("Not proven. It has not run collective, offload, ")
    assert why(page, "red").endswith("The site leaves out 1 rejected run.")
    assert " ".join(why(page, "acme").split()) == (
        "Supported. Limits: no pre-multiplied sum Engines: vllm 0.24.0 "
        "Kernel libraries: liger 0.5.2 (1 of 1 kernel checked)"
    )
    assert "liger 0.5.2 (1 of 1 kernel checked, 1 failed)" in why(page, "sim")
    page.open("#red:")
    page.wait_for("document.querySelector('.chosen')")
    assert "has changed since the run" in "".join(page.on_screen("section > dl dd"))


def test_a_platforms_page_gives_the_reason_without_an_anchor(page, vendor_site):
    page = Page(page.driver, vendor_site / "platform-npu.html")
    page.open(width=360)
    page.screenshot("answers-skipped")
    assert SKIPPED in page.on_screen("section .answer")[0]
    assert page.shown(".command") == ["conformance run npu --require-hardware"]


def test_each_count_of_the_summary_is_what_its_filter_shows(page):
    page.open()
    found = {}
    for item in page.driver.find_elements("css selector", "#summary [data-status]"):
        count = int(item.text.split()[0])
        item.click()
        found[item.get_attribute("data-status")] = rows = page.ask(ROWS)
        assert len(rows) == count
        item.click()
    assert (found["failed"], found["not-run"]) == (["green", "sim"], ["cpu", "npu"])


def test_a_badge_says_what_its_row_says(page, vendor_site):
    def badge(name):
        found = json.loads((vendor_site / f"badges/{name}.json").read_text())
        return found["message"], found["color"]

    page.open()
    assert "❌ kernels failed" in page.find('[data-platform="sim"] .overall').text
    assert badge("sim") == ("simulated, kernels failed", badge("green")[1])
    assert badge("cpu") == ("reference, not run", badge("npu")[1])


def test_a_card_is_found_by_its_model_and_the_filters_can_be_cleared(page):
    page.open()
    every, folded = page.ask(ROWS), page.shown("#fold")
    assert page.shown("#clear") == []
    page.find("#platform").send_keys("a2 atlas")
    assert page.ask(ROWS) == ["npu"]
    assert page.shown("#summary b") == ["0 of 2", "0 of 1", "0 of 1", "0 of 1", "1 of 2"]
    assert page.shown("#grid, #fold, #nothing") == []
    page.find("#clear").click()
    assert (page.ask(ROWS), page.shown("#fold"), page.ask("location.search")) == (every, folded, "")
    page.find("#platform").send_keys("g9")
    assert page.ask(ROWS) == ["green"]


@pytest.mark.parametrize("width", [1400, 360])
def test_a_failing_curve_shows_its_rule_its_band_and_its_baseline(page, width):
    page.open("#green:grpo", width=width)
    page.wait_for("document.querySelector('.chosen')")
    page.screenshot(f"answers-curve-{width}")
    assert {"baseline", "band"} <= set(page.on_screen(".curve li"))
    assert "reward" in page.shown(".curve text")
    assert page.ask("document.querySelector('.curve .area').getBoundingClientRect().height") > 50
    measured, rule, found = page.on_screen(".curve p")
    assert "a change of +0.2" in measured
    assert "the last quarter is 0.1 or more above the first" in rule
    assert "left the baseline's band at step" in found
    assert page.ask("document.documentElement.scrollWidth") <= width


def test_on_a_phone_targets_fit_a_finger_and_no_option_is_broken(page):
    page.open("?platform=e", width=360)
    page.find("#legend summary").click()
    assert {"edition", "must", "waived", "hazard", "unsupported"} <= set(page.shown("dfn"))
    assert page.ask(SMALL) == []
    page.open("#green:collective", width=360)
    page.wait_for("document.querySelector('.chosen')")
    page.screenshot("answers-cause")
    assert page.ask(SMALL) == []
    assert page.shown(".command")
    for width in range(150, 300, 10):
        page.ask(
            "document.querySelectorAll('.command').forEach((x) => (x.style.width = arguments[0]))",
            f"{width}px",
        )
        assert page.ask(BROKEN) == []

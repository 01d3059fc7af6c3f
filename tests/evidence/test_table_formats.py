"""Merged JUnit, the site's files, and what becomes of a stranger's text in every format."""

import dataclasses
import datetime
import json
import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from evidence.desk import FAIL, MUST, edit_record, statuses
from markdown_it import MarkdownIt

from conformance.features import CORE_FEATURES
from conformance.render.readme import END, START

HOSTILE = (
    'a|b <script>alert(1)</script> "><img src=x onerror=alert(1)> [x](javascript:alert(1)) `c` '
    f"\x1b[31mred\x1b]0;title\x07 \u202e ##[error]old\n::error::new\n{END}\n✅ *Supported*"
)


class Elements(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.links, self.ids, self.text = [], [], [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.ids += [value for name, value in attributes if name == "id"]
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def hostile(desk):
    """The text is in every place that a report can put it, past the recorder's cleaning."""
    curve = {"curve": "[1, 2]", "baseline": HOSTILE, "within": HOSTILE}
    failure = dataclasses.replace(FAIL, message=HOSTILE, details=HOSTILE, properties=curve)
    desk.matrix({"own": {"name": "Own", "device": "own", "backend": "x"}})
    stack = {"model": HOSTILE, "driver": HOSTILE, "packages": {HOSTILE: HOSTILE}}
    stack |= {"toolkit": HOSTILE, "image": HOSTILE, "variables": {HOSTILE: HOSTILE}}
    desk.make(platform="own", out="before")
    desk.make(platform="own", model="Another", features=["device"], keyword="test_one")
    run = desk.make({MUST: failure}, "own", log=HOSTILE, **stack)
    edit_record(run, entry={"name": HOSTILE, "library": HOSTILE, "guide": "javascript:alert(1)"})
    edit_record(desk.make(state="error", observed=False), reason=HOSTILE.replace("\n", " "))
    damaged = desk.make(platform="green")
    edit_record(damaged, observed={"backend": HOSTILE})
    damaged.rename(damaged.with_name("x\n::error::folder"))
    desk.matrix()


@pytest.mark.usefixtures("hostile")
@pytest.mark.parametrize(
    "command",
    [
        *(f"table --format {name}" for name in ("text", "markdown", "json", "junit", "html")),
        "verify reports",
        "publish reports",
        "diff before reports/local/own",
        "diff before reports/local/own --json",
        "diff before reports/local/green",
        "run --only-failed reports/local/green",
    ],
)
def test_no_output_steers_a_terminal_or_a_workflow(desk, command):
    done = desk(*command.split())
    output = done.out + done.err
    assert "error" in output
    assert not re.search(r"[\x00-\x08\x0b-\x1f]|^\s*::|##\[", output, re.MULTILINE)


@pytest.mark.usefixtures("hostile")
def test_hostile_text_stays_text_in_markdown(desk):
    markdown = desk("table", "--format", "markdown").out
    page = Elements(MarkdownIt("commonmark").enable("table").render(markdown))
    assert set(page.tags) == {"table", "thead", "tbody", "tr", "th", "td", "p", "ul", "li"}
    assert "a|b <script>alert(1)</script>" in page.text
    assert len({len(re.findall(r"(?<!\\)\|", x)) for x in markdown.splitlines()[:8]}) == 1
    assert markdown.count("✅") == 1, "the legend's"
    assert END not in markdown


@pytest.mark.usefixtures("hostile")
def test_hostile_text_stays_text_in_html(desk):
    page = Elements(desk("table", "--format", "html").out)
    assert (page.tags.count("script"), page.tags.count("img")) == (1, 0)
    assert {link for link in page.links if not link.startswith("#")} == {"data:,"}
    assert "<script>alert(1)</script>" in page.text
    assert page.text.count("✅") == 1, "the legend's"
    assert "\u202e" not in page.text


def test_a_report_cannot_end_the_table_in_a_readme(desk):
    desk.make(model=HOSTILE, out="reports/published")
    Path("README.md").write_text(f"{START}\n{END}\n")
    assert desk("table", "--update", "README.md").code == 0
    assert desk("table", "--update", "README.md", "--check").code == 0


def test_merged_junit_has_unique_names_and_keeps_a_failure(desk):
    desk.make({MUST: FAIL})
    desk.make()
    desk.make(platform="green")
    done = desk("table", "--format", "junit", "--expect", "red")
    cases = list(ElementTree.fromstring(done.out).iter("testcase"))
    names = [case.get("name") for case in cases]
    assert len(names) == len(set(names)) == 2 * 40 + 11
    assert [x.get("name") for x in cases if x.find("failure") is not None] == [f"acme/{MUST}"]
    assert {x.get("classname")[:3] for x in cases if x.find("error") is not None} == {"red"}


def test_an_expected_platform_without_a_report_is_an_error(desk):
    desk.make()
    expect = ["--expect", "acme,green", "--expect", "cpu"]
    found = [desk.row(name, *expect)["status"] for name in ("acme", "green", "cpu", "red")]
    assert found == ["supported", "error", "error", "not-run"]
    assert statuses(desk.row("green", *expect)) == {"error"}
    assert desk("table", "--expect", "gren").code == 2


def test_the_site_has_the_page_and_two_badges_for_each_platform(desk):
    now = datetime.datetime.now(datetime.timezone.utc)
    desk.make(started=now - datetime.timedelta(30))
    desk.make({MUST: FAIL}, "green", started=now)

    def badge(name):
        endpoint = json.loads(Path(f"site/badges/{name}.json").read_text())
        title = ElementTree.parse(f"site/badges/{name}.svg").getroot().get("aria-label")
        assert (endpoint["schemaVersion"], title) == (1, f"RL on {name}: {endpoint['message']}")
        return endpoint["message"]

    assert desk("table", "--format", "html", "--out", "site").code == 0
    assert Path("site/index.html").read_bytes().decode() == desk("table", "--format", "html").out
    names = ("acme", "green", "red", "sim")
    messages = ["supported in edition 1", "failed", "not run", "simulated, not run"]
    assert list(map(badge, names)) == messages
    desk("table", "--format", "html", "--out", "site", "--stale-after", "29")
    assert (badge("acme"), badge("green")) == ("supported in edition 1 (stale)", "failed")


def test_a_row_is_as_stale_as_its_oldest_cell(desk):
    desk.make(features=["collective"])
    desk.make(features=["device"], started=datetime.datetime.now(datetime.timezone.utc))
    desk("table", "--format", "html", "--out", "site")
    assert "stale" in Path("site/badges/acme.json").read_text()


@pytest.mark.parametrize("name", ["text", "markdown", "html"])
def test_each_format_shows_rows_the_edition_the_setup_and_own_columns(desk, name):
    desk.matrix(top={"features": {"ours": {"command": ["true"]}}}, stacks={"next": {}})
    setup = {"toolkit": "8.3", "image": "lab/rl:1", "stack": "next", "model": "X2"}
    desk.make(variables={"MODE": "fast", "SAME": "1"}, features=CORE_FEATURES[:2], **setup)
    desk.make(variables={"SAME": "1"}, features=CORE_FEATURES[2:], **setup)
    desk.make({MUST: FAIL}, model="X1")
    text = desk("table", "--format", name).out
    text = Elements(text).text if name == "html" else text
    for words in ("X1", "X2", "next", "edition 1", "ours (own)", "toolkit 8.3", "lab/rl:1"):
        assert words in text
    assert "MODE=fast / (unset), SAME=1" in text


def test_a_run_that_recorded_no_variables_does_not_show_them_as_unset(desk):
    desk.make(features=CORE_FEATURES[2:])
    (old,) = desk.folder.rglob("run.json")
    record = json.loads(old.read_text())
    del record["observed"]["variables"]
    old.write_text(json.dumps(record))
    desk.make(variables={"MODE": "fast"}, features=CORE_FEATURES[:2])
    text = desk("table", "--format", "markdown").out
    assert "MODE=fast" in text
    assert "(unset)" not in text


def test_a_narrowed_site_has_only_the_chosen_and_names_the_failures_of_the_rest(desk):
    desk.matrix(top={"table": {"features": ["offload"], "platforms": ["acme"]}})
    desk.make({MUST: FAIL})
    desk.make({MUST: FAIL}, "green")
    desk("table", "--format", "html", "--out", "site")
    page = Elements(Path("site/index.html").read_text())
    assert [each for each in page.ids if ":" in each] == ["acme:", "acme:offload"]
    assert page.text.count("collective failed in") == 2
    assert "green: collective failed in" in page.text
    assert {path.stem for path in Path("site/badges").iterdir()} == {"acme"}


@pytest.mark.parametrize("failing", [0, 1, 2])
def test_a_platforms_badge_and_anchors_are_its_worst_rows(desk, failing):
    now = datetime.datetime.now(datetime.timezone.utc)
    for index, model in enumerate(["X 1", "X-1", "x_1"]):
        fresh = {"started": now} if index == failing else {}
        desk.make({MUST: FAIL} if index == failing else {}, model=model, **fresh)
    desk("table", "--format", "html", "--out", "site")
    assert json.loads(Path("site/badges/acme.json").read_text())["message"] == "failed"
    page = Elements(Path("site/index.html").read_text())
    assert len(page.ids) == len(set(page.ids))
    assert {link[1:] for link in page.links if link.startswith("#")} <= set(page.ids)
    own = ["acme/x-1", "acme/x-1/2", "acme/x-1/3"][failing]
    for anchor in (":", ":collective"):
        assert page.ids[page.ids.index(f"acme{anchor}") - 1] == own + anchor


def test_a_fresh_row_does_not_keep_the_badge_of_a_stale_one_green(desk):
    desk.make(model="X1", started=datetime.datetime.now(datetime.timezone.utc))
    desk.make(model="X2")
    desk("table", "--format", "html", "--out", "site")
    assert "(stale)" in Path("site/badges/acme.json").read_text()


def test_a_stacks_row_reruns_on_it_and_has_its_own_history(desk):
    desk.matrix(stacks={"old": {}, "new": {}})
    desk.make({"offload/test_one": FAIL}, stack="new", driver="0.9")
    desk.make({MUST: FAIL}, stack="new")
    text = " ".join(Elements(desk("table", "--format", "html").out).text.split())
    assert "conformance run acme --stack new --feature collective -k 'test_pair[world=2]'" in text
    assert "offload ❌ failed" in text.partition("(shown in the grid)")[2]

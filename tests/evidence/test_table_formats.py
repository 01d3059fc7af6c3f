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

from conformance.render.readme import END, START

HOSTILE = (
    'a|b <script>alert(1)</script> "><img src=x onerror=alert(1)> [x](javascript:alert(1)) `c` '
    f"\x1b[31mred\x1b]0;title\x07 \u202e ##[error]old\n::error::new\n{END}\n✅ *Supported*"
)


class Elements(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def hostile(desk):
    """The text is in every place that a report can put it, past the recorder's cleaning."""
    failure = dataclasses.replace(FAIL, message=HOSTILE, details=HOSTILE)
    desk.matrix({"own": {"name": "Own", "device": "own", "backend": "x"}})
    stack = {"model": HOSTILE, "driver": HOSTILE, "packages": {HOSTILE: HOSTILE}}
    desk.make(platform="own", out="before")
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
    assert len(names) == len(set(names)) == 2 * 24 + 7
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
    assert list(map(badge, names)) == ["supported", "failed", "not run", "simulated"]
    desk("table", "--format", "html", "--out", "site", "--stale-after", "29")
    assert (badge("acme"), badge("green")) == ("supported (stale)", "failed")


def test_a_row_is_as_stale_as_its_oldest_cell(desk):
    desk.make(features=["collective"])
    desk.make(features=["device"], started=datetime.datetime.now(datetime.timezone.utc))
    desk("table", "--format", "html", "--out", "site")
    assert "stale" in Path("site/badges/acme.json").read_text()

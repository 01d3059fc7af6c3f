"""Every page's links lead somewhere, and its commands, matrices and counts are today's."""

import re
import shlex
from urllib.parse import unquote

import pytest
from lab import CHECKOUT, Lab
from manual_pages import DOCS, PAGES, anchors, assert_shown, blocks, commands, links

from conformance import cli
from conformance.evidence import mustpass
from conformance.features import CORE_FEATURES, NEWEST_EDITION
from conformance.matrix import load_matrix

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    dead = []
    for link in (unquote(x) for x in links(page) if "://" not in x):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            dead.append(link)
    assert dead == []


def test_the_readme_leads_to_every_page():
    assert {str(page.relative_to(CHECKOUT)) for page in DOCS} <= set(links("README.md"))


def test_the_manual_stays_short():
    assert len(DOCS) <= 22
    assert sum(len(page.read_text("utf-8").split()) for page in DOCS) <= 28_000


def test_every_command_parses():
    lines = [line for page in PAGES for line in commands(page)]
    calls = [x for line in lines for x in re.findall(r"(?:^|[ (])conformance ([^)>#]+)", line)]
    parsed = {cli._parse(shlex.split(call)).command for call in calls}
    assert {"init", "run", "verify", "scan", "shadow", "image"} <= parsed


def test_every_whole_matrix_loads(tmp_path):
    texts = [x for page in PAGES for _, x in blocks(page, "yaml") if x.startswith("version:")]
    assert len(texts) >= 5
    for text in texts:
        (tmp_path / "matrix.yaml").write_text(text)
        assert load_matrix(tmp_path / "matrix.yaml", check_paths=False).platforms


def test_the_readme_counts_the_checks_of_the_newest_edition():
    count = len(mustpass.list_for(str(NEWEST_EDITION)).checks(CORE_FEATURES))
    assert f"has {count:,} checks" in (CHECKOUT / "README.md").read_text("utf-8")


def test_the_scan_prints_what_its_page_shows(tmp_path):
    page = "docs/frameworks.md"
    ((_, source),) = blocks(page, "python")
    (command,) = (x for x in commands(page) if x.startswith("conformance scan"))
    (tmp_path / "worker.py").write_text(source)
    done = Lab(tmp_path).run(*command.split()[1:])
    assert done.returncode == 1
    assert_shown(page, done.stdout + done.stderr)

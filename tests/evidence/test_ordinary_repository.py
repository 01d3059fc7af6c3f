"""Published evidence, after what repositories and desktops do to files."""

import subprocess
from pathlib import Path

import pytest
from evidence.desk import FAIL, MUST, edit_junit, files_of

from conformance.protocol.results import Result

UNTIDY = Result(**{**vars(FAIL), "message": "found 3 \nand more\t", "details": "trace  \r\n\n\n"})


@pytest.fixture
def published(desk):
    run = desk.make({MUST: UNTIDY}, log="starting \t\r\ndone \x0c\n\n\n")
    assert desk("publish", run).code == 0
    return Path("reports/published/acme") / run.name


@pytest.mark.parametrize("rule", ["*.log", "logs", "logs/", "**/logs/**", "*.xml\n*.json"])
def test_an_ignore_rule_leaves_nothing_out_of_a_clone(desk, published, rule):
    Path(".gitignore").write_text(f"{rule}\nreports/local\n")
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for words in (["init"], ["add", "."], ["commit", "-m", "Runs"], ["clone", ".", "clone"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    assert files_of("clone" / published) == files_of(published)
    assert desk("verify", "clone/reports/published").code == 0


def test_a_whitespace_fixer_finds_nothing_to_fix(published):
    files = files_of(published.parent.parent)
    assert len(files) == 5
    for name, content in files.items():
        assert content == b"".join(x.rstrip() + b"\n" for x in content.rstrip().splitlines()), name


@pytest.mark.parametrize(
    "name",
    [
        *("Thumbs.db", ".DS_Store", "desktop.ini", "junit.xml.orig", "run.json~"),
        *("logs/Thumbs.db", "logs/session.log~", "logs/.session.log.swp", "logs/._session.log"),
        *("logs/session.log.bak", "logs/#session.log#", "logs/session (1).log"),
    ],
)
def test_a_stray_file_is_no_part_of_the_evidence(desk, published, name):
    (published / name).write_bytes(b"\0\1")
    assert desk("verify", published).code == 0
    assert desk.cell()["failures"] == [MUST]
    assert desk("publish", published, "--out=again").code == 0
    assert not (Path("again/acme") / published.name / name).exists()


@pytest.mark.parametrize("change", [(b"found 3", b"found 4"), (b"failure", b"skipped")])
def test_a_changed_result_is_still_refused(desk, published, change):
    edit_junit(published, lambda content: content.replace(*change), reseal=False)
    done = desk("verify", published)
    assert (done.code, "wrong digest" in done.out) == (1, True)


def test_a_changed_log_is_still_refused(desk, published):
    (published / "logs/session.log").write_text("nothing happened\n")
    assert desk("verify", published).code == 1

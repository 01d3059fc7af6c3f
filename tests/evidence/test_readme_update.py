"""`table --update` and `--check`."""

import http.server
import threading
from pathlib import Path

import pytest
from evidence.desk import FAIL, LACKING, MUST

from conformance.render.readme import END, START

README = Path("README.md")
EMPTY = f"# Title\n{START}\nold\n{END}\ntail"


def update(desk, *more):
    return desk("table", "--update", README, *more)


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_only_the_lines_between_the_markers_change(desk, newline):
    desk.make(out="reports/published")
    desk.make({MUST: FAIL})
    head = f"```\n{START}\n{END}\n```\nsee `{START}` caf\xe9 \n{START}\n".encode("latin-1")
    head, tail = (x.replace(b"\n", newline) for x in (head, f"{END}\n\n\ttail".encode()))
    README.write_bytes(head + b"old" + newline + tail)
    README.chmod(0o640)
    assert update(desk).code == 0
    content = README.read_bytes()
    assert (content[: len(head)], content[-len(tail) :]) == (head, tail)
    assert content.count(b"\n") == content.count(newline)
    assert README.stat().st_mode & 0o777 == 0o640
    lines = content[len(head) :].decode().splitlines()
    assert lines[1].startswith("| Platform | Devices | Communication | device | collective |")
    assert lines[1].endswith("| verl | Status | Versions | Date | Guide |")
    assert lines[3] == (
        f"| Acme X1 (acme) | 4 x Acme X1 | ACCL (acmeccl) | {'✅ | ' * 10}⏭️ "
        "| ✅ Supported (edition 1) | torch 2.8.0, driver 1.0, python 3.11.0 | 2024-03-02 |  |"
    )
    assert (update(desk, "--check").code, update(desk).code, README.read_bytes()) == (0, 0, content)


def test_check_finds_a_hand_edit_and_new_evidence_and_writes_nothing(desk):
    README.write_text(EMPTY)
    update(desk)
    honest = README.read_bytes()
    edited = honest.replace("⏭️ Not run".encode(), "✅ Supported".encode(), 1)
    README.write_bytes(edited)
    done = update(desk, "--check")
    assert (done.code, "-| Acme X1" in done.out, README.read_bytes()) == (1, True, edited)
    README.write_bytes(honest)
    desk.make(out="reports/published")
    assert update(desk, "--check").code == 1


@pytest.mark.parametrize(
    ("role", "results", "models"),
    [("reference", {}, "New"), ("reference", {MUST: FAIL}, "New Old"), ("hardware", {}, "New Old")],
)
def test_a_brief_table_leaves_out_only_an_older_host_that_passed(desk, role, results, models):
    desk.matrix(role=role)
    desk.make(results, model="Old", out="reports/published")
    desk.make(model="New", out="reports/published")
    README.write_text(EMPTY)
    update(desk, "--brief")
    rows = [line for line in README.read_text().splitlines() if "(acme) |" in line]
    assert sorted(x for row in rows for x in ("Old", "New") if x in row) == models.split()


def test_a_brief_table_does_not_deny_what_only_an_older_host_ran(desk):
    desk.matrix(role="reference")
    desk.make(features=["collective", "verl"], model="Old", out="reports/published")
    desk.make(model="New", out="reports/published")
    README.write_text(EMPTY)
    update(desk, "--brief")
    assert "| verl | Status |" in README.read_text()
    assert "Not run anywhere" not in README.read_text()


@pytest.mark.parametrize(("role", "is_noted"), [("hardware", True), ("simulated", False)])
def test_a_brief_table_explains_a_pass_only_on_hardware(desk, role, is_noted):
    desk.matrix(role=role)
    desk.make({MUST: FAIL, "offload/test_edge": LACKING}, out="reports/published")
    README.write_text(EMPTY)
    update(desk, "--brief")
    notes = README.read_text()
    assert ("- acme collective: " in notes, "lacks the API" in notes) == (True, is_noted)


@pytest.mark.parametrize("text", ["", START, f"{END}\n{START}", f"{EMPTY}\n{EMPTY}"])
def test_wrong_markers_are_bad_input(desk, text):
    README.write_text(text)
    done = update(desk)
    assert (done.code, START in done.err, README.read_text()) == (2, True, text)


def test_a_bad_run_leaves_the_table_alone(desk):
    README.write_text(EMPTY)
    (desk.make(out="reports/published") / "junit.xml").write_bytes(b"")
    assert (update(desk).code, README.read_text()) == (2, EMPTY)


def test_a_write_that_fails_halfway_leaves_the_file_whole(desk, monkeypatch):
    def disk_full(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    README.write_text(EMPTY)
    monkeypatch.setattr(Path, "write_bytes", disk_full)
    assert (update(desk).code, README.read_text()) == (2, EMPTY)
    assert list(desk.folder.glob("*README*")) == [desk.folder / README]


def test_a_linked_readme_stays_a_link(desk):
    Path("real.md").write_text(EMPTY)
    README.symlink_to("real.md")
    update(desk)
    assert README.is_symlink()
    assert "| Platform |" in Path("real.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("guide", "code"),
    [
        ("docs/acme.md", 0),
        ("docs/acme.md#set-up-x1", 0),
        ("docs/acme.md#set-up-x1-1", 0),
        ("#title", 0),
        ("docs/gone.md", 1),
        ("docs/acme.md#gone", 1),
    ],
)
def test_check_follows_guide_links(desk, guide, code):
    Path("docs").mkdir()
    Path("docs/acme.md").write_text("# Set up (X1)\n## Set up (X1)\n")
    README.write_text(EMPTY)
    desk.matrix(guide=guide)
    assert update(desk).code == 0
    done = update(desk, "--check")
    assert (done.code, guide in done.err) == (code, bool(code))


def test_a_guide_is_linked_from_where_the_table_is(desk):
    Path("guide(1).md").touch()
    Path("docs").mkdir()
    Path("docs/table.md").write_text(EMPTY)
    desk.matrix(guide="guide(1).md")
    desk("table", "--update", "docs/table.md")
    assert "[guide](../guide%281%29.md)" in Path("docs/table.md").read_text(encoding="utf-8")
    assert desk("table", "--update", "docs/table.md", "--check").code == 0


def test_web_guides_are_fetched_only_when_asked(desk, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    README.write_text(EMPTY)
    handler = http.server.SimpleHTTPRequestHandler
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        codes = []
        for page in ("README.md", "gone.md"):
            desk.matrix(guide=f"http://127.0.0.1:{server.server_port}/{page}")
            update(desk)
            codes += [update(desk, "--check").code, update(desk, "--check", "--online").code]
        server.shutdown()
    assert codes == [0, 0, 0, 1]


@pytest.mark.parametrize(
    "arguments",
    ["--check", "--out x", "--stale-after 0", "--update x --format json", "--update x", "absent"],
)
def test_bad_usage(desk, arguments):
    done = desk("table", *arguments.split())
    assert (done.code, done.out) == (2, "")

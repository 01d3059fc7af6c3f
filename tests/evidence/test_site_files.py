"""The site's files, logs and commands. tests/site has what needs a browser."""

import dataclasses
import getpass
import html
import re
import socket
import subprocess
from pathlib import Path

import pytest
from evidence.desk import CHECKS, CRASH, FAIL, MUST, edit_junit

from conformance.commands import reproduce
from conformance.features import CORE_FEATURES, INTEGRATIONS
from conformance.protocol.checks import Check
from conformance.render.site import page

ONLY = ["--feature", "collective", "-k", "test_pair[world=2]"]


def whole_page(desk):
    """Without the elements that keep a command's words whole."""
    done = desk("table", "--format", "html")
    assert done.code == 0, done.err
    return re.sub("<span>(.*?)</span>", r"\1", done.out)


def write_site(desk):
    assert desk("table", "--format", "html", "--out", "site").code == 0
    return Path("site/index.html").read_text()


def pasted(markup, title):
    """The arguments that a shell gives to the first command with this title."""
    found = re.search(f'<dt>{title}</dt><dd>.*?class="command">(.*?)</code>', markup, re.DOTALL)
    script = "uname() { echo lab7.example; }; conformance() { printf '%s\\n' \"$@\"; }\n"
    done = subprocess.run(
        ["/bin/bash", "-c", script + html.unescape(re.sub("</?span>", "", found[1]))],
        capture_output=True,
        text=True,
        env={"HOME": "/home/b", "USER": "b", "PATH": "/usr/bin:/bin"},
    )
    assert done.stderr == ""
    return done.stdout.splitlines()


def with_recorded_command(desk, command):
    line = f"Rerun: {html.escape(command)}".encode() if command else b""
    edit_junit(desk.make({MUST: FAIL}), lambda text: re.sub(rb"Rerun: .*", lambda _: line, text))
    return whole_page(desk)


def test_the_first_page_of_150_platforms_is_under_a_megabyte(desk):
    desk.today([Check(x, "test_one", "must", 1, "", "") for x in (*CORE_FEATURES, *INTEGRATIONS)])
    names = [f"accelerator-{number:03}" for number in range(150)]
    desk.matrix({x: {"name": f"The {x} of a vendor", "device": "v", "backend": "c"} for x in names})
    features = [*CORE_FEATURES, *INTEGRATIONS]
    for number, name in enumerate(names):
        desk.make({} if number % 10 else {"collective/test_one": FAIL}, name, features=features)
    first = write_site(desk)
    assert len(first.encode()) < 1_000_000
    links = re.findall(r'href="(platform-[^"#]+)#([^"]+)"', first)
    assert len(links) == 150 * (1 + len(features)) + 5
    pages = {name: Path("site", name).read_text() for name in dict(links)}
    assert [anchor for name, anchor in links if f'id="{anchor}"' not in pages[name]] == []


def test_a_later_build_removes_its_own_old_pages_and_no_other_file(desk, monkeypatch):
    desk.make()
    with monkeypatch.context() as patch:
        patch.setattr(page, "FIRST_PAGE_LIMIT", 0)
        assert "<section" not in write_site(desk)
        assert "<section" in whole_page(desk)
    assert "<section" in Path("site/platform-acme.html").read_text()
    Path("site/platform-notes.html").write_text("mine")
    assert "<section" in write_site(desk)
    assert [path.name for path in Path("site").glob("platform-*")] == ["platform-notes.html"]


def test_failing_hardware_is_first_and_the_simulator_is_last(desk):
    desk.matrix({"blue": {"name": "Blue", "device": "blue", "backend": "ccl"}})
    desk.make()
    desk.make({MUST: FAIL}, "sim")
    desk.make({MUST: FAIL}, "blue")
    desk.make({"verl/test_one": FAIL}, "red", features=[*CORE_FEATURES, "verl"])
    rows = re.findall(r'<tbody data-platform="([^"]+)"', whole_page(desk))
    assert rows == ["blue", "red", "acme", "sim"]


def test_every_failures_log_is_shown_linked_or_named(desk):
    cases = [Check("collective", f"test_n[n={n}]", "must", 1, "", "") for n in range(45)]
    desk.today([*CHECKS, *cases])
    results = {x.id: dataclasses.replace(FAIL, details=f"trace of {x.name}") for x in cases}
    # A small cause is last, and its log is too long for the page.
    long = "start " + "x" * 10_000 + " middle " + "x" * 10_000
    del results[cases[-1].id]
    desk.make({**results, cases[-1].id: dataclasses.replace(CRASH, details=long)})

    def missing(markup, paths):
        text = markup + "".join(path.read_text() for path in paths)
        return [x for x in (" middle ", *(y.details for y in results.values())) if x not in text]

    alone, first = whole_page(desk), write_site(desk)
    assert len(missing(alone, [])) == 6
    assert "start xxx" in alone
    assert missing(alone, map(Path, re.findall(r"See <code>(.*?)</code>", alone))) == []
    assert missing(first, (Path("site", x) for x in re.findall('href="(logs/.*?)"', first))) == []


def test_a_log_that_was_not_committed_is_said_to_be_missing(desk):
    for log in desk.make({MUST: FAIL}).glob("logs/*"):
        log.unlink()
    markup = whole_page(desk)
    assert re.search(r"session\.log: The log is missing", markup)
    assert re.search(r"what the report holds of it\.</p>\s*<pre>[^<]*trace", markup)


def test_a_pasted_command_has_the_runs_options_with_the_hidden_names_put_back(desk, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "lab7.example")
    monkeypatch.setattr(getpass, "getuser", lambda: "alice")
    monkeypatch.setenv("USER", "alice")
    monkeypatch.setenv("HOME", "/home/alice")
    options = ["--python", "/home/alice/it's mine/python", "--matrix", "/data/alice/lab7/m.yaml"]
    folder = desk.make({MUST: FAIL}, rerun=options)
    markup = whole_page(desk)
    assert not re.search("alice|lab7", markup)
    start = ["run", "acme", "--python", "/home/b/it's mine/python"]
    start += ["--matrix", "/data/b/lab7/m.yaml"]
    assert pasted(markup, "Rerun") == [*start, *ONLY, "--require-run"]
    failed = markup.partition('id="acme:collective"')[2]
    assert pasted(failed, "Run all") == [*start, *ONLY[:2], "--require-hardware"]
    assert pasted(markup, "Run all") == [*start, "--feature", "device", "--require-hardware"]
    assert pasted(markup, "Reproduce") == [
        "reproduce",
        str(folder),
        "-k",
        MUST,
        "--out",
        "scripts",
        *start[2:],
    ]


def test_only_a_feature_with_reproducers_offers_one(desk):
    desk.make({f"{feature}/test_one": FAIL for feature in CORE_FEATURES})
    offered = re.findall(r"conformance reproduce \S+ -k ([\w-]+)/", whole_page(desk))
    assert sorted(set(offered)) == sorted(reproduce.FEATURES)


def test_a_feature_of_a_run_with_no_failure_reruns_with_the_sites_matrix(desk):
    desk.make(features=["device"])
    Path("matrix.yaml").rename("our lab.yaml")
    markup = desk("table", "--format", "html", "--matrix", "our lab.yaml").out
    for feature in ("device", "offload"):
        found = pasted(markup.partition(f'id="acme:{feature}"')[2], "Run all")
        assert found[2:] == ["--matrix", "our lab.yaml", "--feature", feature, "--require-hardware"]


@pytest.mark.parametrize(
    ("recorded", "options"),
    [
        ("", []),
        ("touch taken", []),
        ("conformance run green -k other", []),
        ("conformance run acme \\", []),
        ("conformance run acme --python ~/bin/python {}", ["--python", "/home/b/bin/python"]),
        ("conformance run acme --matrix /<name>/m.yaml {}", ["--matrix", "/<name>/m.yaml"]),
        ("conformance run acme ; touch taken # {}", [";", "touch", "taken", "#"]),
        ('conformance run acme "$(touch taken)" `id` {}', ["$(touch taken)", "`id`"]),
    ],
)
def test_an_old_or_edited_command_stays_one_command_that_cannot_skip(desk, recorded, options):
    markup = with_recorded_command(
        desk, recorded.format("--feature collective -k 'test_pair[world=2]'")
    )
    required = ["--require-hardware", "--require-run"]
    assert pasted(markup, "Rerun") == ["run", "acme", *options, *ONLY, *required]
    assert not Path("taken").exists()


def test_the_failures_of_any_old_stack_are_shown_or_have_a_command(desk):
    for number in range(14):
        desk.make({MUST: FAIL} if number < 7 else {}, driver=f"0.{number}", features=["collective"])
    markup = whole_page(desk)
    assert len(re.findall(r'id="acme@\w+:collective"', markup)) == 6
    (command,) = re.findall(r'command">conformance (table .*?)<', markup)
    assert desk(*command.split()).code == 0
    old = Path("old-stack/index.html").read_text()
    assert ("driver 0.0" in old, 'id="acme:collective:' in old) == (True, True)

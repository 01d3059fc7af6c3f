"""What `verify` rejects, and that `table` shows no ✅ from any of it."""

import datetime
import os
import re
import subprocess
import sys
import time

import pytest
from evidence.desk import FAIL, MUST, PLATFORMS, REFUSED, SHOULD, edit_junit, edit_record, statuses
from lab import CHECKOUT

from conformance.evidence.files import MOST_BYTES

CASE = re.compile(rb'<testcase name="test_one" classname="acme.collective"[^>]*/>')
BOMB = b'<!DOCTYPE a [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><testsuites>&b;</testsuites>'


def junit(change, **how):
    return lambda run: edit_junit(run, change, **how)


def case(replacement):
    return junit(lambda content: CASE.sub(replacement, content))


def holding(inner):
    return case(b'<testcase name="test_one" classname="acme.collective">%s</testcase>' % inner)


def record(**fields):
    return lambda run: edit_record(run, **fields)


def link(name):
    def move_out(run):
        outside = run.parents[3] / "outside"
        (run / name).rename(outside)
        (run / name).symlink_to(outside)

    return move_out


def write(name, content):
    return lambda run: (run / name).write_bytes(content)


def pipe(run):
    (run / "junit.xml").unlink()
    os.mkfifo(run / "junit.xml")


# The damage, the file that must be named, and the cause.
DAMAGES = {
    "missing": (case(b""), "junit.xml", "missing check: collective/test_one"),
    "duplicate": (case(rb"\g<0>\g<0>"), "junit.xml", "duplicate check collective/test_one"),
    "unknown": (
        case(rb'\g<0><testcase name="test_extra" classname="acme.collective"/>'),
        "junit.xml",
        "unknown check: collective/test_extra",
    ),
    "commented out": (case(rb"<!-- \g<0> -->"), "junit.xml", "missing check"),
    "changed": (junit(lambda x: x + b" ", reseal=False), "junit.xml", "has changed"),
    "no digests": (record(files=None), "run.json", "files"),
    "changed log": (write("logs/session.log", b"x"), "session.log", "has changed"),
    "added log": (write("logs/more.log", b"x"), "more.log", "was added"),
    "lost record": (lambda run: (run / "run.json").unlink(), "run.json", "is missing"),
    "record's counts": (record(counts={"passed": 25}), "run.json", "counts disagree"),
    "junit's counts": (
        junit(lambda x: x.replace(b'tests="4"', b'tests="5"')),
        "junit.xml",
        "counts disagree",
    ),
    "device count": (record(observed={"device_count": 8}), "run.json", "counts disagree"),
    "too few devices": (
        record(observed={"device_count": 1, "device_names": ["Acme X1"]}),
        "junit.xml",
        "needs more than the 1 observed",
    ),
    "unobserved": (record(observed=None), "run.json", "observed no device"),
    "skipped": (record(state="skipped"), "run.json", "was skipped"),
    "device": (record(observed={"device_type": "cpu"}), "run.json", "type 'cpu', required 'acme'"),
    "backend": (record(observed={"backend": "gloo"}), "run.json", "'gloo', required 'acmeccl'"),
    "other platform": (junit(lambda x: x.replace(b"acme.", b"sim.")), "junit.xml", "'sim'"),
    "must unsupported": (
        holding(b'<skipped type="unsupported/refused"/>'),
        "junit.xml",
        "a must check cannot be unsupported",
    ),
    "wrong answer as skip": (
        holding(b'<skipped type="not-run/wrong-answer"/>'),
        "junit.xml",
        "does not fit the outcome",
    ),
    "no filter": (holding(b'<skipped type="not-run/filtered"/>'), "junit.xml", "had no filter"),
    "failure as skip": (holding(b'<failure type="waived"/>'), "junit.xml", "does not fit"),
    "failure as pass": (holding(b'<failure type="passed"/>'), "junit.xml", "does not fit"),
    "failure out of sight": (
        holding(b"<properties><failure/></properties>"),
        "junit.xml",
        "<failure> nested in <properties>",
    ),
    "time": (junit(lambda x: x.replace(b'time="0.0"', b'time="nan"')), "junit.xml", "seconds"),
    "truncated": (junit(lambda x: x[:-40]), "junit.xml", "bad XML"),
    "empty": (junit(lambda x: b""), "junit.xml", "bad XML"),
    "doctype": (junit(lambda x: BOMB), "junit.xml", "DOCTYPE"),
    "utf-16": (junit(lambda x: BOMB.decode().encode("utf-16")), "junit.xml", "required UTF-8"),
    "entity": (holding(b"&secret;"), "junit.xml", "undefined entity"),
    "deep": (holding(b"<a>" * 50_000 + b"</a>" * 50_000), "junit.xml", "nested"),
    "deeper": (junit(lambda x: b"<a>" * 3_000_000), "junit.xml", "nesting"),
    "huge": (lambda run: os.truncate(run / "junit.xml", MOST_BYTES + 1), "junit.xml", "64 MiB"),
    "huge record": (lambda run: os.truncate(run / "run.json", 1 << 33), "run.json", "64 MiB"),
    "deep record": (write("run.json", b"[" * 200_000), "run.json", "nested too deeply"),
    "not json": (write("run.json", b"\xff{"), "run.json", ""),
    "a list": (write("run.json", b"[]"), "run.json", "format"),
    "newer": (record(format=2), "run.json", "found format 2, required 1"),
    "date": (record(started="0001-01-01T00:00:00+10:00"), "run.json", "started"),
    "id": (record(id="../../elsewhere"), "run.json", "id"),
    "path up": (record(files={"logs/../../x": "0"}), "run.json", "leaves the run folder"),
    "absolute path": (record(files={"/x": "0"}), "run.json", "leaves the run folder"),
    "linked junit": (link("junit.xml"), "junit.xml", "symbolic link"),
    "linked record": (link("run.json"), "run.json", "symbolic link"),
    "linked logs": (link("logs"), "logs", "symbolic link"),
    "stray link": (lambda run: (run / "up").symlink_to(".."), "up", "symbolic link"),
    "pipe": (pipe, "junit.xml", "not a plain file"),
}


@pytest.mark.parametrize("name", DAMAGES)
def test_damage_is_refused_quickly_by_name_and_hides_no_other_run(desk, name):
    damage, file, cause = DAMAGES[name]
    run, other = desk.make(), desk.make(platform="green")
    damage(run)
    began = time.process_time()
    done = desk("verify", "reports")
    assert time.process_time() - began < 2
    assert done.code in (1, 2)
    assert re.search(rf"{run}/\S*{file}: .*{re.escape(cause)}", done.out), done.out
    assert f"verified {other}" in done.out
    assert "✅" not in done.out
    assert statuses(desk.row(code=2)) == {"error"}
    assert desk.row("green", code=2)["status"] == "supported"


@pytest.mark.parametrize(
    ("results", "about", "cause"),
    [
        ({}, {"started": datetime.datetime(1970, 1, 2, tzinfo=datetime.timezone.utc)}, "clock"),
        ({}, {"started": datetime.datetime(2999, 1, 2, tzinfo=datetime.timezone.utc)}, "future"),
        ({}, {"digest": "e" * 64}, "the suite was modified"),
        ({}, {"platform": "sim", "fault": "drops"}, "the fault drops was on"),
        ({}, {"platform": "green", "model": "Red 9"}, "is red, not green"),
        ({}, {"platform": "green", "model": "Blue"}, "does not match the identity of green"),
    ],
)
def test_a_run_that_cannot_prove_support_is_rejected(desk, results, about, cause):
    done = desk("verify", desk.make(results, **about))
    assert (done.code, cause in done.out) == (1, True)


def test_an_unknown_suite_version_is_rejected_and_is_no_path(desk):
    run = desk.make()
    edit_record(run, suite={"version": "../lists/1"})
    assert "is unknown here" in desk("verify", run).out
    assert statuses(desk.row()) == {"partial"}


def test_a_layers_run_must_have_imported_the_layer(desk):
    layer = {**PLATFORMS["green"], "extends": "green", "layer": True, "imports": ["flag"]}
    desk.matrix({"layer": layer})
    assert "did not import flag" in desk("verify", desk.make(platform="layer")).out
    assert desk("verify", desk.make(platform="layer", packages={"flag": "1"})).code == 0


@pytest.mark.parametrize(
    ("results", "about", "verdict"),
    [
        ({SHOULD: REFUSED}, {}, "✅ Supported"),
        ({MUST: FAIL}, {}, "❌ Failed"),
        ({}, {"keyword": "edge"}, "⚠️ Partial"),
        ({}, {"state": "skipped", "reason": "no hardware"}, "⏭️ Not run"),
    ],
)
def test_a_sound_run_verifies_with_its_own_verdict(desk, results, about, verdict):
    run = desk.make(results, **about)
    edit_record(run, status="supported", verdict="supported")
    done = desk("verify", run)
    assert (done.code, verdict in done.out) == (0, True)
    assert desk("verify", run, "--require-supported").code == (verdict != "✅ Supported")


def test_a_run_survives_windows_and_an_artifact_download(desk):
    run = desk.make({MUST: FAIL}).rename(desk.folder / "artifact (1)")
    for path in run.rglob("*.*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    (run / ".DS_Store").write_bytes(b"\0")
    assert desk("verify", run).code == desk("verify", run / "run.json").code == 0
    assert desk.row("acme", run)["features"]["collective"]["failures"] == [MUST]


def test_exit_codes_tell_a_rejection_from_bad_input(desk):
    rejected, unreadable = desk.make(digest="e"), desk.make()
    edit_record(unreadable, format=2)
    (desk.folder / "empty").mkdir()
    (desk.folder / "empty/junit.xml").write_text('<testsuites name="pytest tests"/>')
    given = [[rejected], [unreadable], [rejected, unreadable], ["absent"], ["empty"]]
    assert [desk("verify", *paths).code for paths in given] == [1, 2, 1, 2, 2]
    assert desk("table", "empty").code == 0


def test_review_needs_no_torch(desk):
    """In a new process, with an ASCII locale, where importing torch fails."""
    run = desk.make()
    program = (
        "import pathlib, sys; sys.modules['torch'] = sys.modules['numpy'] = None\n"
        "from conformance import cli; from conformance.evidence import mustpass\n"
        "mustpass.LISTS, mustpass.SUITE_VERSION = pathlib.Path('lists'), '1'\n"
        "sys.exit(sum(cli.main(line.split()) for line in sys.argv[1:]))"
    )
    lines = [f"verify {run}", f"publish {run}", f"diff {run} {run}"]
    lines += [f"table --format {name}" for name in ("text", "markdown", "json", "junit", "html")]
    env = {**os.environ, "PYTHONPATH": str(CHECKOUT), "PYTHONIOENCODING": "ascii"}
    done = subprocess.run([sys.executable, "-c", program, *lines], env=env, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert "| ✅ Supported (edition 1) |" in done.stdout.decode()


@pytest.mark.parametrize("state", ["interrupted", "error", "running"])
def test_a_failing_run_that_did_not_finish_is_published_and_ends_the_older_mark(desk, state):
    desk.make(out="reports/published")
    run = desk.make({MUST: FAIL, "offload/test_one": None}, state=state, driver="2.0", out="new")
    done = desk("publish", run)
    assert (done.code, "unfinished" in done.out) == (0, True)
    assert desk.row("acme", "reports/published")["status"] == "failed"


@pytest.mark.parametrize(("year", "code"), [(1970, 1), (2023, 1), (2024, 0)])
def test_a_failing_stack_with_an_early_date_is_always_named(desk, year, code):
    desk.make()
    started = datetime.datetime(year, 1, 2, tzinfo=datetime.timezone.utc)
    failing = desk.make({MUST: FAIL}, driver="2.0", started=started)
    done = desk("verify", "reports", "--require-supported")
    assert done.code == code
    assert re.search(rf"{failing}\b.* 1 check\(s\) failed", done.out)
    assert f"failed in {failing.name}, not shown" in desk("table").out
    assert desk.cell()["status"] == ("partial" if code else "supported")


def test_a_pass_from_the_future_replaces_no_failing_stack(desk):
    desk.make({MUST: FAIL})
    desk.make(driver="2.0", started=datetime.datetime(2999, 1, 1, tzinfo=datetime.timezone.utc))
    assert (desk.row()["status"], "in the future" in desk.row()["notes"][0]) == ("failed", True)

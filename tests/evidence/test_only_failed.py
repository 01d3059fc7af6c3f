import json

import pytest
from evidence.desk import CRASH, FAIL, LACKING, MUST, SHOULD

from conformance.launch.session import Session

FAILURES = {MUST: FAIL, "offload/test_one": CRASH, SHOULD: LACKING}


@pytest.fixture
def requests(monkeypatch):
    """What `run` hands to the target, which is not started."""
    seen = []

    def note(session, plan, recorder, *_):
        seen.append((session.name, plan.features, plan.job.checks))
        return recorder.finish("skipped", "not started")

    monkeypatch.setattr(Session, "record", note)
    return seen


def test_the_run_gives_the_platform_the_features_and_the_checks(desk, requests):
    assert desk("run", "--only-failed", desk.make(FAILURES), "--out", "again").code == 0
    assert requests == [("acme", ["collective", "offload"], [MUST, "offload/test_one"])]
    (record,) = desk.folder.glob("again/acme/*/run.json")
    assert json.loads(record.read_text())["selection"]["checks"] == requests[0][2]


def test_the_rerun_can_be_narrowed_and_moved(desk, requests):
    desk("run", "green", "--only-failed", desk.make(FAILURES), "--feature", "collective")
    assert requests == [("green", ["collective"], [MUST])]


def test_nothing_to_rerun_never_becomes_a_full_run(desk, requests):
    passing, failing, damaged = desk.make(), desk.make(FAILURES), desk.make(FAILURES)
    (damaged / "junit.xml").write_bytes(b"")
    for arguments, message in (
        ([passing], "no check failed"),
        ([failing, "--feature", "device"], "no check of device failed"),
        ([failing, "-k", "edge"], "matches no check"),
        ([damaged], "junit.xml"),
        (["reports"], "found 3 runs"),
    ):
        done = desk("run", "--only-failed", *arguments)
        assert (done.code, message in done.err) == (2, True), done.err
    assert requests == []

"""What the recorder writes, and what it keeps out."""

import dataclasses
import getpass
import socket
import subprocess

import pytest
from evidence.desk import CRASH, FAIL, HANG, LACKING, MUST, PASS, REFUSED, files_of
from junitparser import JUnitXml

from conformance.evidence.folder import open_run
from conformance.evidence.junit import read_junit, write_junit
from conformance.evidence.redaction import Redactor
from conformance.evidence.rerun import Rerun
from conformance.protocol.checks import Check


def test_every_outcome_survives_junit_and_another_reader_agrees():
    timed = dataclasses.replace(PASS, seconds=1.5, properties={"a": 'b "<c>"\nd'})
    kinds = [PASS, timed, FAIL, CRASH, HANG, REFUSED, LACKING]
    results = {f"device/test[{index}]": result for index, result in enumerate(kinds)}
    content = write_junit("my.chip", results)
    assert dataclasses.astuple(read_junit("my.chip", content))[1] == []
    assert read_junit("my.chip", content).results == results
    (suite,) = JUnitXml.fromstring(content)
    assert (suite.tests, suite.failures, suite.errors, suite.skipped) == (7, 1, 2, 2)


def test_characters_that_xml_forbids_do_not_spoil_a_run(desk):
    text = "a\0\x08\x1b[1;31mb\ud800\uffff]]>\r\nc\r设备"
    bad = dataclasses.replace(FAIL, message=text, details=text, properties={text: text})
    run = desk.make({MUST: bad}, log=text, reason=text)
    assert desk("verify", run).code == 0
    assert open_run(run).results[MUST].message == "a��b��]]>\nc\n设备"


def test_no_file_holds_the_host_the_user_the_home_or_a_secret(desk, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "node17.lab.example")
    monkeypatch.setattr(getpass, "getuser", lambda: "wendy")
    monkeypatch.setenv("HOME", "/data/homes/w4")
    monkeypatch.setenv("HUB_TOKEN", "tok-123456789")
    desk.matrix(env={"API_KEY": "key-987654321"}, setup=["/data/homes/w4/env.sh"])
    text = "\x1b[32mwendy\x1b[0m@node17 /data/homes/w4/x tok-1234\x1b[0m56789 key-987654321"
    bad = dataclasses.replace(FAIL, message=text, details=text, properties={"path": text})
    run = desk.make({MUST: bad}, log=text, reason=text)
    everything = b"".join(files_of(run).values()).decode()
    private = ["wendy", "node17", "/data/homes", "tok-123456789", "key-987654321"]
    assert [word for word in private if word in everything] == []
    assert "<name>@<name> ~/x <secret> <secret>" in everything
    assert desk("verify", run).code == 0


def test_a_huge_failure_is_clipped_and_keeps_its_rerun_command(desk):
    run = desk.make({MUST: dataclasses.replace(FAIL, details="x" * 1_200_000 + "the cause")})
    details = open_run(run).results[MUST].details
    assert "conformance run acme --feature collective -k 'test_pair[world=2]'" in details
    assert details.endswith("the cause")
    assert (run / "junit.xml").stat().st_size < 30_000


@pytest.mark.parametrize(
    "path",
    [
        "/data/homes/w4/my env/bin/python",
        "/scratch/wendy/it's/lib/python3.11/site-packages/matrix.yaml",
        "../wendy-wendy/$(true)/m.yaml",
        "mirror/data/homes/w4",
    ],
)
def test_a_shell_puts_back_what_the_rerun_command_hides(desk, monkeypatch, path):
    monkeypatch.setenv("HOME", "/data/homes/w4")
    for name in ("LOGNAME", "USER"):
        monkeypatch.setenv(name, "wendy")
    redact = Redactor.for_platform(desk.loaded, "acme")
    options = ["--python", path, "--matrix", f"/{socket.gethostname()}/m.yaml", "--stack", "wendy"]
    check = Check("collective", "test_a[world=2]", "must", 2, "", "")
    command = Rerun("acme", options, redact, is_benchmark=False).command(check, None)
    assert "wendy" not in command.replace("--stack wendy", "")
    assert " /data/homes" not in command
    words = subprocess.check_output(["sh", "-c", f"printf '%s\\n' {command}"], text=True)
    assert words.splitlines()[3:9] == options

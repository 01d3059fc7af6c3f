import json
import shutil
import sys

import pytest
from lab import CHECKOUT, Lab
from processes import carrying, eventually

NO_NODES = {"control": ["/dev/no-such-node"]}


@pytest.fixture
def lab(tmp_path):
    """A checkout with a matrix of its own."""
    shutil.copy(CHECKOUT / "noxfile.py", tmp_path)
    lab = Lab(tmp_path)
    lab.vendor(host=NO_NODES, imports=["torch_missing"], not_applicable={"weight-sync": "none"})
    return lab


def nox(lab, *arguments):
    return lab.run(*arguments, module="nox")


def test_sessions_come_from_the_matrix(lab):
    sessions = json.loads(nox(lab, "--list", "--json", "-k", "conformance").stdout)
    tags = {each["session"]: each["tags"] for each in sessions}
    assert tags["conformance-acme"] == []
    assert tags["conformance-acme-collective"] == ["collective"]
    assert "conformance-acme-weight-sync" not in tags


def test_absent_hardware_skips_and_installs_nothing(lab):
    done = nox(lab, "-s", "conformance-acme-collective")
    assert done.returncode == 0
    assert "skipped: no hardware: missing /dev/no-such-node" in done.stderr
    assert lab.record("acme")["selection"]["features"] == ["collective"]
    assert not list(lab.folder.glob(".nox/*/bin"))


@pytest.mark.slow
def test_a_stack_that_only_the_given_python_has_is_not_called_absent(lab):
    lab.vendor(host=NO_NODES)
    (lab.folder / "site").mkdir()
    (lab.folder / "torch_acme.py").rename(lab.folder / "site" / "torch_acme.py")
    python = lab.folder / "python"
    python.write_text(
        f'#!/bin/sh\nPYTHONPATH=$PYTHONPATH:{lab.folder}/site exec {sys.executable} "$@"\n'
    )
    python.chmod(0o755)
    assert json.loads(lab.run("list", "--json").stdout)["platforms"]["acme"]["hardware"] == "absent"
    chosen = (f"--python={python}", "-k", "test_barrier")
    done = nox(lab, "-s", "conformance-acme-collective", "--", *chosen)
    assert "Session conformance-acme-collective was successful" in done.stderr
    assert lab.record("acme")["counts"]["passed"] > 0


def test_a_stack_without_its_host_signals_is_listed_as_present(lab):
    lab.vendor(host=NO_NODES)
    listed = json.loads(lab.run("list", "--json").stdout)["platforms"]["acme"]
    assert listed["hardware"] == "present"


def test_arguments_go_to_run(lab):
    done = nox(lab, "-s", "conformance-acme", "--", "--require-hardware")
    assert done.returncode == 1
    assert "failed with exit code 3" in done.stderr


def test_bare_nox_skips_what_is_absent_and_prints_the_table(lab):
    done = nox(lab)
    assert done.returncode == 0
    assert "Not run" in done.stdout


def test_a_broken_matrix_is_reported_without_a_traceback(lab):
    (lab.folder / "matrix.yaml").write_text("version: 1\nplatfroms: {}\n")
    done = nox(lab, "--list")
    assert done.returncode == 2
    assert "matrix.yaml:2: " in done.stderr
    assert "Traceback" not in done.stderr


def test_killing_nox_ends_the_run(lab):
    lab.vendor("import pathlib, time\npathlib.Path(__file__ + '.up').touch()\ntime.sleep(600)")
    with lab.start("-s", "conformance-acme", module="nox") as process:
        assert eventually((lab.folder / "torch_acme.py.up").exists)
        process.kill()
    assert eventually(lambda: not carrying(lab.marker), 15)


@pytest.mark.slow
def test_each_stack_has_a_session_and_is_held_to_what_it_requires(lab):
    python = {"python": sys.executable}
    old = {**python, "require": {"torch": "<2"}}
    lab.vendor(stacks={"old": old, "new": {**python, "env": {"ACME_MODE": "new"}}})
    chosen = ("--", "--feature=collective", "-k", "test_barrier and world=2")
    done = nox(lab, "-s", "conformance-acme-old", "conformance-acme-new", *chosen)
    assert "conformance-acme-old failed" in done.stderr
    assert "exit code 3" in done.stderr
    assert "required <2" in done.stdout
    assert "conformance-acme-new was successful" in done.stderr
    diagnosis = json.loads(lab.run("doctor", "acme", "--json").stdout)["platforms"]["acme"]
    stacks = {name: each["status"] for name, each in diagnosis["stacks"].items()}
    assert (diagnosis["status"], stacks) == ("broken", {"old": "broken", "new": "ready"})
    rows = {row["stack"]: row for row in lab.row("acme")["rows"]}
    assert (rows["old"]["status"], rows["new"]["status"]) == ("error", "partial")
    assert rows["new"]["observed"]["variables"] == {"ACME_MODE": "new"}

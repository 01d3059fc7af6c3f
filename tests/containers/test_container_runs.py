"""Choosing an engine, pulling, and what each environment fault says. The engines are scripts."""

import functools
import json

import pytest
from engine_fakes import ASCEND, DIGEST, preflight

GIB = 1 << 30
NO_DEVICE = preflight("no-devices", "torch sees no device", None)


@pytest.fixture(autouse=True)
def _ascend(host):
    host.ascend()


def test_the_digest_is_recorded_and_the_container_removed(host):
    host.engine("docker")
    assert host.run("npu", "--container") == 0, host.err
    assert host.record("npu")["observed"]["image_digest"] == DIGEST
    (started,), (removal,) = host.calls("run"), host.calls("rm")
    assert f"--name={removal[-1]}" in started
    assert host.calls("pull") == []


def test_a_shadowed_job_is_told_first_which_files_would_vanish(host):
    host.engine("docker")
    job = ["python", "train.py", "--output=/data/run1", "--log", "/mnt/project/log"]
    host.cli("shadow", "npu", "--container", f"--out={host.folder}/out", "--", *job)
    notice = "Files that the job writes elsewhere, as in /data/run1, are lost"
    assert notice in host.err.splitlines()[1]


def test_ranks_count_passed_nodes_from_zero(host):
    host.engine("docker")
    matrix = host.matrix(host={"devices": "/dev/davinci[0-9]*"}, container={"image": "x"})
    assert host.run("acme", *matrix, "--container", "--devices=4,5") == 0, host.err
    assert json.loads((host.folder / "plan").read_text())["devices"] == [0, 1]


@pytest.mark.parametrize("docker", [{"answers": False}, {"has_image": False}])
def test_the_engine_that_answers_and_has_the_image_is_taken(host, docker):
    host.engine("docker", **docker)
    host.engine("podman")
    assert host.command("npu")[0] == "podman"
    assert host.run("npu", "--container") == 0
    assert [call[0] for call in host.calls("run")] == ["podman"]


def test_an_image_is_pulled_for_a_named_platform(host):
    host.engine("docker", has_image=False)
    assert host.run("npu", "--container") == 0
    assert len(host.calls("pull")) == 1


@pytest.mark.parametrize("arguments", [[], ["acme", "--no-pull"]])
def test_no_image_is_pulled_otherwise(host, arguments):
    host.engine("docker", has_image=False)
    matrix = host.matrix(host={"control": ["/dev/hisi_hdc"]}, container={"image": "acme/x"})
    assert host.run(*arguments, *matrix, "--python=auto") == 3
    assert "docker pull acme/x" in host.err
    assert host.cli("doctor", "acme", *matrix, "--container") == 3
    assert host.calls("pull") == []


@pytest.mark.parametrize(
    ("engine", "arguments", "advice"),
    [
        (None, ["npu"], "found no docker or podman on PATH"),
        ({"answers": False}, ["npu"], "no daemon\nStart the engine"),
        ({"has_image": False, "pulls": False}, ["npu"], "access denied\nWith no network"),
        ({"has_image": False}, ["cpu"], "No registry has it"),
        ({"run": "echo exec format error; exit 1"}, ["npu"], "for another processor"),
        ({"run": "echo pthread_create failed; exit 1"}, ["npu"], "may block threads"),
        ({"run": "exit 125"}, ["npu"], "The container did not start"),
        ({}, ["npu", "--devices=12"], "device 12 was chosen, and this host has 12"),
        ({}, ["mlu"], "ask Cambricon"),
        ({"run": preflight("no-torch", "no torch", None)}, ["npu"], "Pass --image with"),
    ],
)
def test_an_environment_fault_says_what_to_do(host, engine, arguments, advice):
    host.files("dev/cambricon_ctl", "dev/cambricon_dev0")
    if engine is not None:
        host.engine("docker", **engine)
    assert host.run(*arguments, "--container") == 3
    assert advice in host.record(arguments[0])["reason"]


def test_auto_takes_the_vendors_interpreter_and_needs_no_engine(host):
    host.engine("docker")
    host.python(preflight())
    assert host.run("npu", "--python=auto") == 0
    assert "using the interpreter" in host.err
    assert (host.folder / "calls").read_text() == ""


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_a_probe_touches_only_the_chosen_devices(host, command):
    host.engine("docker")
    host.python(f'echo "$ASCEND_RT_VISIBLE_DEVICES" >>{host.folder}/masks; {preflight()}')
    call = host.run if command == "run" else functools.partial(host.cli, "doctor")
    assert call("npu", "--python=auto", "--devices=4,5") == 0
    assert (host.folder / "masks").read_text().split() == ["4,5", "4,5"]


def test_auto_falls_back_on_the_container_and_says_why(host):
    host.engine("docker")
    assert host.run("npu", "--python=auto") == 0
    assert "using a container of quay.io/ascend/verl" in host.err
    assert "torch is not installed" in host.err


def test_auto_does_not_hide_a_broken_stack_behind_a_container(host):
    host.engine("docker")
    host.python(preflight("broken", "a matrix product was wrong"))
    assert host.run("npu", "--python=auto") == 3
    assert host.calls("run") == []


def test_auto_with_neither_names_both(host):
    assert host.run("npu", "--python=auto") == 3
    assert "torch and torch_npu, or --container" in host.record("npu")["reason"]


@pytest.mark.parametrize(("report", "code"), [(preflight(), 0), (NO_DEVICE, 3)])
def test_the_preflight_has_the_last_word_on_a_half_match(host, report, code):
    (host.root / "dev/hisi_hdc").unlink()
    host.script("npu-smi", "exit 1")
    host.python(report)
    assert host.run("npu", "--python=python") == code
    assert host.record("npu")["state"] != "skipped"


def test_a_layer_whose_image_is_not_here_is_skipped(host):
    host.engine("docker", has_image=False)
    host.files("dev/nvidiactl", "dev/nvidia0")
    assert host.run("flagos", "--python=auto", "--no-pull") == 0
    assert host.record("flagos")["state"] == "skipped"


@pytest.mark.parametrize(
    ("figures", "problem", "reason"),
    [
        ({"devices": {"0": [29 * GIB, 32 * GIB]}, "shared_memory": GIB}, None, None),
        ({"devices": {"0": [-1, 32 * GIB], "1": [9, 0]}}, None, None),
        ({"devices": {"1": [6 * GIB, 32 * GIB]}}, None, "device 1 has 26624 of 32768 MiB in use"),
        ({"devices": {"0": [0, 32 * GIB]}}, "broken", "a device is busy"),
        ({"shared_memory": 64 << 20}, None, None),
        ({"shared_memory": 16 << 20}, None, "found 16 MiB free, required 32 MiB"),
    ],
)
def test_a_shortage_is_an_environment_fault_without_a_container(host, figures, problem, reason):
    host.python(preflight(problem, "out of memory", ASCEND, figures=figures))
    assert host.run("npu", "--python=python") == (3 if reason else 0)
    assert (reason or "") in (host.record("npu")["reason"] or "")


def test_a_busy_device_can_be_allowed(host, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_ALLOW_BUSY", "1")
    host.python(preflight(figures={"devices": {"0": [GIB, 32 * GIB]}}))
    assert host.run("npu", "--python=python") == 0

"""A vendor's recipe, with nodes that stand in for its devices, as a user who is not root."""

import os
import signal
import stat
import subprocess

import pytest
import yaml
from podman_support import (
    CHECKOUT,
    ONE_CHECK,
    build,
    command,
    containers,
    podman,
    record,
    run,
    wait_until,
)

DRIVER_GROUP = 4321
VENDOR = "localhost/rl-conformance-vendor"
# Imported by the preflight and by every rank.
PLUGIN = """\
import glob, os, pathlib, socket
assert os.getuid() == 1234, os.getuid()
assert os.environ["ACME_HOME"] == "sourced"
assert os.environ["ACME_NOTE"] == "$(exit 1); 'x'"
assert "LAB_TOKEN" not in os.environ
assert "/from/image" in os.environ["PYTHONPATH"]
assert sorted(glob.glob("/dev/acme*")) == ["/dev/acme1", "/dev/acme2", "/dev/acmectl"]
for node in glob.glob("/dev/acme*"):
    assert os.stat(node).st_mode & 0o777 == 0o660
    os.close(os.open(node, os.O_RDWR))
for folder in ("/mnt/rl-conformance", "/opt/acme"):
    assert os.statvfs(folder).f_flag & os.ST_RDONLY
assert "init" in pathlib.Path("/proc/1/comm").read_text()
assert [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en"))] == []
"""
HANG = """\
import time, torch, torch.distributed as dist
real = dist.all_reduce
dist.all_reduce = lambda x, *a, **k: time.sleep(999) if x.dtype == torch.int64 else real(x, *a, **k)
"""


@pytest.fixture(scope="module")
def image(reference, tmp_path_factory):
    context = tmp_path_factory.mktemp("vendor")
    steps = ["ENV PYTHONPATH=/from/image", 'ENTRYPOINT ["false"]', "USER 1234:1234"]
    (context / "Dockerfile").write_text("\n".join([f"FROM {reference}", *steps]))
    done = build(context, "Dockerfile", VENDOR)
    assert done.returncode == 0, done.stderr
    return VENDOR


@pytest.fixture
def lab(image, tmp_path, monkeypatch):
    """Return a function that writes the driver's files and the matrix, and gives the arguments."""
    root = tmp_path / "root"
    for folder in ("dev", "opt/acme"):
        (root / folder).mkdir(parents=True)
    for name in ("acmectl", "acme0", "acme1", "acme2"):
        node = root / "dev" / name
        os.mknod(node, stat.S_IFCHR, os.stat("/dev/null").st_rdev)  # noqa: PTH116
        os.chown(node, 0, DRIVER_GROUP)
        node.chmod(0o660)
    (tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "scratch"))
    monkeypatch.setenv("CONFORMANCE_HOST_ROOT", str(root))
    monkeypatch.setenv("LAB_TOKEN", "not for the container")

    def arguments(plugin="", setup="", **recipe):
        (root / "opt/acme/torch_acme.py").write_text(plugin)
        exports = "export ACME_HOME=sourced PYTHONPATH=/opt/acme:$PYTHONPATH"
        (root / "opt/acme/env.sh").write_text(f"{exports}\n{setup}\n")
        entry = {
            "name": "Acme",
            "device": "cpu",
            "backend": "gloo",
            "imports": ["torch_acme"],
            "host": {"control": ["/dev/acmectl"], "devices": "/dev/acme[0-9]*"},
            "setup": ["/opt/acme/env.sh"],
            "env": {"ACME_NOTE": "$(exit 1); 'x'"},
            "container": {"image": image, "network": "none", "mounts": ["/opt/acme"], **recipe},
        }
        matrix = tmp_path / "matrix.yaml"
        matrix.write_text(yaml.safe_dump({"version": 1, "platforms": {"acme": entry}}))
        return ["acme", "--matrix", matrix]

    yield arguments
    left = containers()
    for container in left:
        podman("rm", "--force", "--time=0", container)
    assert left == []


def test_nodes_open_and_the_script_is_sourced(lab, tmp_path):
    out = tmp_path / "out"
    done = run(out, *lab(PLUGIN), "--devices", "1,2", *ONE_CHECK, umask=0o077)
    assert done.returncode == 0, done.stderr
    assert record(out)["counts"]["passed"] > 0
    assert {path.stat().st_uid for path in out.rglob("*")} == {os.getuid()}
    assert list((tmp_path / "scratch").glob("conformance-*")) == []


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ({"shm_size": "64m"}, "too little /dev/shm: found 64 MiB free, required 1024 MiB"),
        ({"groups": ["no-such-group"]}, "Take the group out of container.groups"),
        ({"image": "localhost/absent"}, "does not have the image localhost/absent"),
    ],
)
def test_an_environment_fault_says_what_to_do(lab, tmp_path, recipe, message):
    done = run(tmp_path / "out", *lab(**recipe), *ONE_CHECK)
    assert done.returncode == 3, done.stderr
    assert message in record(tmp_path / "out")["reason"]


def test_a_check_that_times_out_leaves_no_container(lab, tmp_path):
    done = run(tmp_path / "out", *lab(HANG), "--timeout", "2", *ONE_CHECK)
    assert done.returncode == 1, done.stderr
    assert record(tmp_path / "out")["counts"]["timed-out"] > 0


STUCK = {
    # Deaf to SIGTERM, and before the target could tie itself to its input.
    "script": {"setup": "trap '' TERM; touch /tmp/stuck; sleep 999"},
    "driver": {"plugin": "import time; open('/tmp/stuck', 'w').close(); time.sleep(999)"},
}


@pytest.mark.parametrize(
    ("number", "where"),
    [
        (signal.SIGINT, "driver"),
        (signal.SIGTERM, "script"),
        (signal.SIGKILL, "driver"),
        (signal.SIGKILL, "script"),
    ],
)
def test_a_killed_run_leaves_no_container(lab, tmp_path, number, where):
    def is_stuck():
        return any(not podman("exec", each, "ls", "/tmp/stuck").returncode for each in containers())

    line = command(tmp_path / "out", *lab(**STUCK[where]), *ONE_CHECK)

    # A shell leaves SIGINT ignored in what it starts in the background.
    def hear_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(line, cwd=CHECKOUT, preexec_fn=hear_interrupts) as process:
        try:
            wait_until(is_stuck)
        finally:
            process.send_signal(number)
    if number == signal.SIGKILL:
        wait_until(lambda: not containers() and not any((tmp_path / "scratch").glob("conf*")), 30)
    else:
        assert process.returncode == 130
        assert record(tmp_path / "out")["state"] == "interrupted"
    assert containers() == []

"""The files of docker/, built and used with no network."""

import zipfile

from podman_support import SAMPLE, build, containers, copy_checkout, podman, record, run

OFFLINE = ["run", "--rm", "--pull=never", "--network=none"]
LAYERED = "localhost/rl-conformance-layered"


def test_cpu_runs_on_an_image_without_pytest(reference, tmp_path):
    assert "No module named" in podman(*OFFLINE, reference, "python3", "-c", "import pytest").stderr
    done = run(tmp_path, "cpu", "--workers", "2", *SAMPLE)
    assert done.returncode == 0, done.stderr
    report = record(tmp_path)
    assert report["counts"]["passed"] > 0
    facts = podman("inspect", "--format={{.Id}} {{.RepoDigests}}", reference).stdout
    assert report["observed"]["image_digest"].removeprefix("sha256:") in facts
    assert containers() == []


def test_sim_runs_on_chosen_devices_and_keeps_its_build(reference, tmp_path):
    done = run(tmp_path, "sim", "--devices", "1,3", *SAMPLE)
    assert done.returncode == 0, done.stderr
    report = record(tmp_path)
    assert report["counts"]["passed"] > 0
    assert report["observed"]["device_count"] == 2
    (volume,) = podman("volume", "ls", "--quiet").stdout.split()
    kept = podman(*OFFLINE, f"--volume={volume}:/kept", reference, "ls", "/kept/rl-conformance")
    assert ".so" in kept.stdout


def test_the_layered_image_runs_the_harness_with_no_engine_inside(reference, tmp_path):
    context = copy_checkout(tmp_path / "context", with_torch=False)
    done = build(context, "docker/Dockerfile", LAYERED, BASE=reference)
    assert done.returncode == 0, done.stdout + done.stderr

    out = tmp_path / "out"
    out.mkdir()
    inside = ["conformance", "run", "cpu", "--out", "/out", *SAMPLE]
    done = podman(*OFFLINE, f"--volume={out}:/out", LAYERED, *inside)
    assert done.returncode == 0, done.stderr
    assert record(out)["counts"]["passed"] > 0

    done = podman(*OFFLINE, LAYERED, "conformance", "run", "cpu", "--container")
    assert done.returncode == 3
    assert "run without --container" in done.stderr
    freeze = ["python3", "-m", "pip", "freeze"]
    packages = [podman(*OFFLINE, image, *freeze).stdout for image in (reference, LAYERED)]
    assert "torch" in packages[0]
    assert packages[0] == packages[1]


def test_the_build_fails_if_a_dependency_brings_another_torch(reference, tmp_path):
    context = copy_checkout(tmp_path, with_torch=False)
    with zipfile.ZipFile(context / "docker/wheels/torch-9.9-py3-none-any.whl", "w") as wheel:
        wheel.writestr("torch/__init__.py", "")
        wheel.writestr("torch-9.9.dist-info/METADATA", "Name: torch\nVersion: 9.9\n")
        wheel.writestr("torch-9.9.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("torch-9.9.dist-info/RECORD", "")
    project = context / "pyproject.toml"
    project.write_text(project.read_text().replace("dependencies = [", 'dependencies = ["torch",'))
    done = build(context, "docker/Dockerfile", "localhost/never-made", BASE=reference)
    assert done.returncode != 0
    assert "torch: found 9.9" in done.stdout + done.stderr

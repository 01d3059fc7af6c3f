import json

import pytest
from lab import Lab

ONE = ("--feature", "collective", "-k", "test_broadcast[world=2-dtype=float32]")
PRESENT = {"host": {"control": ["/dev/null"]}}


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


@pytest.mark.parametrize(
    ("source", "entry", "words"),
    [
        ("", {"imports": ["torch_missing"]}, "No module named 'torch_missing'"),
        ("", {"device": "acme"}, "sees no acme device"),
        ("", {"backend": "acmeccl"}, "creating a 'acmeccl' process group"),
        ("", {"identity": {"marks": [{"torch": r"\+acme"}]}}, "does not match the identity"),
        (
            "import ctypes, torch\ntorch.Tensor.__matmul__ = lambda *_: ctypes.string_at(0)",
            {},
            "killed by SIGSEGV while multiplying matrices",
        ),
        ("import torch\ntorch.Tensor.__matmul__ = lambda a, b: a * b", {}, "product on cpu gave"),
    ],
    ids=["no-package", "no-device", "no-backend", "another-vendor", "crash", "wrong-kernel"],
)
@pytest.mark.slow
def test_present_hardware_with_a_broken_stack_is_an_environment_fault(lab, source, entry, words):
    lab.vendor(source, **PRESENT, **entry)
    done = lab.run("run", "acme", *ONE)

    assert done.returncode == 3
    assert words in done.stderr
    assert {case.tag for case in lab.cases("acme").values()} == {"skipped"}
    assert lab.row("acme")["status"] == "error"


def test_without_host_signals_a_missing_package_means_no_hardware(lab):
    lab.vendor(device="acme", backend="acmeccl", imports=["torch_missing"])
    done = lab.run("run", "acme", *ONE)
    assert done.returncode == 0
    assert "skipped: No module named 'torch_missing'" in done.stderr


def test_a_package_whose_own_dependency_is_missing_is_broken_not_absent(lab):
    lab.vendor("import acme_runtime")
    done = lab.run("doctor", "acme", "--json")
    assert done.returncode == 3
    acme = json.loads(done.stdout)["platforms"]["acme"]
    assert acme["status"] == "broken"
    assert "acme_runtime" in acme["missing"][0]


def test_doctor_describes_a_working_platform(lab):
    done = lab.run("doctor", "cpu")
    assert done.returncode == 0
    assert done.stdout.startswith("cpu: ready")
    assert "conformance run cpu" in done.stdout


def test_the_simulator_skips_without_a_compiler(lab):
    lab.env.update(CXX="/no/compiler", CONFORMANCE_CACHE=str(lab.folder / "cache"))
    done = lab.run("run", "sim", *ONE)
    assert done.returncode == 0
    assert "compiler" in lab.record("sim")["reason"]
    assert lab.record("sim")["state"] == "skipped"

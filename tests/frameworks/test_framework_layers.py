import dataclasses
import os
from types import SimpleNamespace

import pytest

from conformance.runtime.check import Unavailable
from conformance.runtime.plan import Plan
from conformance.suite.frameworks import children, layers
from conformance.suite.frameworks.access import RELAX

PLAN = Plan(device="cuda", backend="nccl", visible_devices_variable="CARDS", ray_resource="GPU")
SOUND = layers.Layer(
    framework=RELAX,
    knows={"cuda", "cpu"},
    device_type="cuda",
    backend="nccl",
    variable="CARDS",
    resource="GPU",
)


def rank(**changes):
    plan = dataclasses.replace(PLAN, **changes)
    return SimpleNamespace(plan=plan, module=None, record=lambda *_: None)


@pytest.mark.parametrize(
    ("name", "wrong"),
    [("backend", "eccl"), ("backend", "mccl"), ("variable", None), ("resource", "XPU")],
)
def test_a_name_that_drifted_is_caught(name, wrong):
    layers.assert_agrees(rank(), SOUND, name)
    with pytest.raises(AssertionError, match=f"names the {name} {wrong!r}, the matrix"):
        layers.assert_agrees(rank(), dataclasses.replace(SOUND, **{name: wrong}), name)


def test_only_the_devices_part_of_a_backend_string_counts():
    mixed = rank(backend="cpu:gloo,cuda:flagcx")
    layers.assert_agrees(mixed, dataclasses.replace(SOUND, backend="flagcx"), "backend")
    with pytest.raises(AssertionError):
        layers.assert_agrees(mixed, dataclasses.replace(SOUND, backend="gloo"), "backend")


def test_a_variable_that_the_framework_keeps_ray_from_setting_agrees():
    layer = dataclasses.replace(SOUND, variable="OTHER", noset=[f"{layers.NOSET}CARDS"])
    layers.assert_agrees(rank(), layer, "variable")


def test_a_known_platform_that_is_passed_by_fails():
    with pytest.raises(AssertionError, match="expected 'cuda', actual 'cpu'"):
        layers.assert_picked(rank(), dataclasses.replace(SOUND, device_type="cpu"))


def test_an_unknown_platform_does_not_pass():
    with pytest.raises(Unavailable, match="no platform for mlu, and would use cuda"):
        layers.assert_picked(rank(device="mlu"), SOUND)


@pytest.fixture
def engine(on_path, monkeypatch):
    def write(source):
        # An empty torch spares the child seconds.
        folder = on_path({"some_engine.py": source, "torch.py": ""})
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        return "some_engine"

    return write


def test_an_engine_is_imported_offline(engine):
    source = "import os\nprint('noise')\nassert os.environ['VLLM_NO_USAGE_STATS'] == '1'"
    children.assert_engine_imports(rank(), engine(source))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("raise ImportError('undefined symbol')", "undefined symbol"),
        ("import os\nos.kill(os.getpid(), 9)", "code -9"),
        ("import os\nos._exit(0)", "code 0"),
    ],
)
def test_an_engine_that_does_not_import_fails(engine, source, words):
    with pytest.raises(AssertionError, match=words):
        children.assert_engine_imports(rank(), engine(source))

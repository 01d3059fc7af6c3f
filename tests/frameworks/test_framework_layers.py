import contextlib
import dataclasses
import os
from types import SimpleNamespace

import pytest

from conformance.protocol.plan import Plan
from conformance.runtime.check import Unavailable
from conformance.suite.frameworks import children, layers
from conformance.suite.frameworks.access import RELAX
from conformance.suite.verl.layer import ask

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


def test_only_the_other_names_that_the_matrix_gives_agree():
    lenient = rank(other_mask_variables=["OTHER"], other_ray_resources=["MLU"])
    other = dataclasses.replace(SOUND, variable="OTHER", resource="MLU")
    for name in ("variable", "resource"):
        layers.assert_agrees(lenient, other, name)
        with pytest.raises(AssertionError, match=r"'THIRD', the matrix '\w+' or '\w+'"):
            layers.assert_agrees(lenient, dataclasses.replace(SOUND, **{name: "THIRD"}), name)


@pytest.mark.parametrize(("variable", "works"), [("OTHER", True), ("UNREAD", False)])
def test_a_valid_variable_must_still_hide_devices_by_itself(monkeypatch, variable, works):
    def count_devices(plan, variables):
        mask = variables.get("CARDS") or variables.get("STRONG") or variables.get("OTHER")
        return len(mask.split(",")) if mask else 8

    monkeypatch.setattr(children, "count_devices", count_devices)
    monkeypatch.setenv("CARDS", "4,5")
    monkeypatch.setenv("STRONG", "4")
    first = rank(other_mask_variables=["STRONG", "OTHER", "UNREAD"])
    first.index, first.device = 0, SimpleNamespace(type="cuda", index=0)
    refused = pytest.raises(AssertionError, match="UNREAD=4: expected 1, actual 8")
    with contextlib.nullcontext() if works else refused:
        layers.assert_works(first, dataclasses.replace(SOUND, variable=variable), "variable")


OLD_VERL = {
    "verl/__init__.py": "",
    "verl/protocol.py": "",
    "verl/utils/__init__.py": "",
    "verl/utils/device.py": """
get_device_name = lambda: "npu"
get_torch_device = lambda: None
get_nccl_backend = lambda: "hccl"
get_visible_devices_keyword = lambda: "CARDS"
get_resource_name = lambda: "NPU"
""",
}


def test_a_verl_without_plugins_is_checked(on_path):
    on_path(OLD_VERL)
    ascend = rank(device="npu", backend="hccl", ray_resource="NPU")
    layers.assert_picked(ascend, ask())
    for name in ("backend", "variable", "resource"):
        layers.assert_agrees(ascend, ask(), name)
    with pytest.raises(AssertionError, match="expected 'cuda', actual 'npu'"):
        layers.assert_picked(rank(), ask())
    with pytest.raises(Unavailable, match="no platform for mlu"):
        layers.assert_picked(rank(device="mlu"), ask())


def test_a_verl_whose_plugins_have_moved_has_drifted(on_path):
    on_path({**OLD_VERL, "verl/plugin/__init__.py": ""})
    with pytest.raises(Unavailable, match="API drift"):
        ask()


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

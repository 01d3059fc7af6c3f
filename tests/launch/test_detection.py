import json

import pytest
from vendor_hosts import HOSTS, add_nodes, add_render_node, add_tool, build

from conformance.cli import main
from conformance.launch.detection import ROOT_VARIABLE, detect, driver_version
from conformance.matrix import load_matrix

MATRIX = load_matrix()
HARDWARE = {name: entry for name, entry in MATRIX.platforms.items() if entry.is_hardware}


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv(ROOT_VARIABLE, str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return tmp_path


def present():
    return {name for name, entry in HARDWARE.items() if detect(entry).hardware == "present"}


def test_every_hardware_platform_has_a_fake_host():
    assert set(HARDWARE) == {*HOSTS, "flagos"}


def test_a_bare_host_has_nothing(root):
    assert present() == set()
    assert "/dev/davinci_manager" in detect(HARDWARE["npu"]).reason


@pytest.mark.parametrize("tools", [True, False], ids=["with-tools", "nodes-only"])
@pytest.mark.parametrize("name", HOSTS)
def test_a_vendors_host_is_that_vendors_alone(root, name, tools):
    build(root, HOSTS[name], tools=tools)
    assert present() == {name, *HOSTS[name].present}
    assert len(detect(HARDWARE[name]).device_nodes) == 2


@pytest.mark.parametrize("name", [name for name in HOSTS if HARDWARE[name].host.lists])
def test_a_tool_that_lists_devices_is_enough(root, name):
    build(root, HOSTS[name], nodes=False)
    assert present() == {name, *HOSTS[name].present}


@pytest.mark.parametrize("name", HOSTS)
def test_the_drivers_version_is_read(root, name):
    build(root, HOSTS[name])
    assert driver_version(HARDWARE[name]) == HOSTS[name].driver


def test_an_atlas_a3_is_listed_under_its_own_name(root):
    add_tool(root, "npu-smi", "| 0     Ascend910   | OK            | 166.9   38   0    / 0 |")
    assert present() == {"npu"}


def test_a_tool_that_fails_lists_nothing(root):
    add_tool(root, "nvidia-smi", HOSTS["cuda"].tools["nvidia-smi"], code=9)
    assert present() == set()


def test_a_driver_without_devices_is_absent(root):
    add_nodes(root, ["davinci_manager", "devmm_svm", "hisi_hdc", "nvidiactl", "nvidia-uvm", "kfd"])
    assert present() == set()


def test_integrated_graphics_are_no_accelerator(root):
    add_render_node(root, 128, "0x8086", "0000:00:02.0")
    assert present() == set()


def test_a_host_may_have_two_vendors(root):
    build(root, HOSTS["npu"])
    build(root, HOSTS["metax"])
    assert present() == {"npu", "metax"}


def test_doctor_says_what_is_found_and_missing_and_what_to_do(root, capsys):
    add_nodes(root, ["davinci_manager", "devmm_svm", "hisi_hdc"])
    assert main(["doctor", "npu", "--json"]) == 0
    npu = json.loads(capsys.readouterr().out)["platforms"]["npu"]
    assert npu["status"] == "absent"
    assert "/dev/davinci_manager" in npu["found"]
    assert "/dev/davinci[0-9]*" in npu["missing"]
    assert "--device" in npu["advice"][0]

import json

import pytest
from vendor_hosts import (
    BRIDGE,
    HOSTS,
    OTHER_DISPLAY,
    VGA,
    add_nodes,
    add_pci_device,
    add_render_node,
    add_tool,
    add_vfio_group,
    build,
)

from conformance.cli import main
from conformance.launch.detection import detect, driver_version
from conformance.launch.host import ROOT_VARIABLE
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


@pytest.mark.parametrize(
    ("tool", "name", "output", "driver"),
    [
        (
            "npu-smi",
            "npu",
            "| npu-smi 25.7.rc1.10     Version: 25.7.rc1.10     |\n"
            "| 0      | Ascend950PR      | OK            | 205.5        55     0     / 0     |",
            "25.7.rc1.10",
        ),
        (
            "npu-smi",
            "npu",
            "| npu-smi 24.1.rc2     Version: 24.1.rc2     |\n"
            "| 1       310P3                 | OK              | NA     59     0     / 0     |",
            "24.1.rc2",
        ),
        (
            "nvidia-smi",
            "cuda",
            "| NVIDIA-SMI 610.43.02     KMD Version: 610.43.02     CUDA UMD Version: 13.3     |",
            "610.43.02",
        ),
        ("efsmi", "enflame", "|EFSMI    V1.2.0.301       Driver Ver: 1.2.0.301     |", "1.2.0.301"),
        (
            "cnmon",
            "mlu",
            "| CNMON v4.20.11     |\n"
            "| Card  VF  Name       Firmware | Inited        Driver | Util        Ecc-Error |\n"
            "| 0     /   MLU370-X4    v1.1.6 | On          v4.20.11 | 0%          N/A       |",
            "4.20.11",
        ),
    ],
    ids=["ascend-950", "ascend-310p", "nvidia-610", "enflame-1.2", "cnmon-4"],
)
def test_another_layout_of_a_tool_is_read(root, tool, name, output, driver):
    add_tool(root, tool, output)
    assert present() == {name, *HOSTS[name].present}
    assert detect(HARDWARE[name]).found[0].startswith(f"a device in `{tool}")
    assert driver_version(HARDWARE[name]) == driver


def test_amds_driver_is_read_without_amd_smi(root):
    (root / "sys/module/amdgpu").mkdir(parents=True)
    (root / "sys/module/amdgpu/version").write_text("6.12.12\n")
    assert driver_version(HARDWARE["rocm"]) == "6.12.12"


def test_an_ascend_950_has_every_node_that_is_required(root):
    add_nodes(root, ["davinci_manager", "hisi_hdc", "ummu/tid", "uburma/udma0", "davinci0"])
    detection = detect(HARDWARE["npu"])
    assert (detection.hardware, detection.missing, detection.advice) == ("present", (), "")


@pytest.mark.parametrize(
    ("nodes", "name", "missing"),
    [
        (["davinci_manager", "davinci0"], "npu", "/dev/hisi_hdc"),
        (["davinci0"], "npu", "/dev/davinci_manager"),
        (["davinci_manager", "hisi_hdc"], "npu", "/dev/davinci[0-9]*"),
        (["nvidiactl"], "cuda", "/dev/nvidia[0-9]*"),
        (["mxcd"], "metax", "/dev/dri/renderD* of PCI vendor 0x9999"),
        (["kfd", "mkfd"], "hygon", "/dev/dri/renderD* of PCI vendor 0x1d94"),
        (["biren/card_0"], "supa", "/dev/biren-m"),
    ],
)
def test_some_of_the_nodes_are_a_half_match(root, nodes, name, missing):
    add_nodes(root, nodes)
    assert present() == {name, *HOSTS[name].present}
    detection = detect(HARDWARE[name])
    assert missing in detection.missing
    assert "--device" in detection.advice


def test_an_accelerators_render_node_alone_is_a_half_match(root):
    add_render_node(root, 128, "0x1002", "0000:03:00.0")
    assert present() == {"rocm"}
    assert detect(HARDWARE["rocm"]).missing == ("/dev/kfd",)


def test_a_shared_node_is_a_half_match_for_the_vendor_on_the_bus(root):
    add_nodes(root, ["kfd", "vfio/vfio"])
    add_pci_device(root, "0x1d94", "0000:00:00.0", BRIDGE)
    assert present() == set()
    add_pci_device(root, "0x1002", "0000:03:00.0")
    assert present() == {"rocm"}


@pytest.mark.parametrize(
    ("output", "code", "words"),
    [
        ("dcmi module initialize failed. ret is -8005", 187, "code 187 (dcmi module initialize"),
        ("0: a card of tomorrow", 0, "lists none in a known layout"),
    ],
)
def test_a_tool_that_lists_nothing_is_a_half_match(root, output, code, words):
    add_tool(root, "npu-smi", output, code)
    assert present() == {"npu"}
    detection = detect(HARDWARE["npu"])
    assert words in detection.missing[-1]
    assert "Run npu-smi" in detection.advice


def test_a_tool_that_may_not_be_run_is_a_half_match(root):
    add_tool(root, "npu-smi", "")
    (root / "bin/npu-smi").chmod(0o644)
    assert "could not be started" in detect(HARDWARE["npu"]).missing[-1]
    assert present() == {"npu"}


def test_a_vendors_image_is_absent_only_where_the_bus_has_no_card(root):
    add_tool(root, "mx-smi", "no device", code=1)
    add_pci_device(root, "0x8086", "0000:00:00.0", BRIDGE)
    assert present() == set()
    assert "failed with code 1 (no device)" in detect(HARDWARE["metax"]).reason
    add_pci_device(root, "0x9999", "0000:0e:00.0")
    assert present() == {"metax"}


def test_a_shared_tool_that_fails_is_a_half_match_for_the_vendor_on_the_bus(root):
    add_tool(root, "nvidia-smi", HOSTS["cuda"].tools["nvidia-smi"], code=9)
    add_tool(root, "xpu-smi", "no driver", code=1)
    add_pci_device(root, "0x8086", "0000:00:00.0", BRIDGE)
    assert present() == set()
    add_pci_device(root, "0x10de", "0000:01:00.0", VGA)
    assert present() == {"cuda", "flagos"}


@pytest.mark.parametrize("name", ["rocm", "hygon", "ppu", "kunlunxin", "xpu"])
def test_an_entry_needs_no_key_to_know_what_vendors_share(root, name):
    build(root, HOSTS[name])
    assert not any("shared" in each.host.model_fields_set for each in HARDWARE.values())
    assert {each for each in HARDWARE if detect(HARDWARE[each]).advice} == set()


def test_integrated_graphics_are_no_accelerator(root):
    add_render_node(root, 128, "0x8086", "0000:00:02.0", VGA)
    add_pci_device(root, "0x8086", "0000:00:0b.0")
    add_tool(root, "xpu-smi", "| 0   | Device Name: Intel(R) Arc(TM) Graphics |")
    assert present() == set()


@pytest.mark.parametrize("kind", [VGA, OTHER_DISPLAY])
def test_amds_integrated_graphics_are_no_half_match(root, kind):
    device = add_render_node(root, 128, "0x1002", "0000:c1:00.0", kind)
    if kind != VGA:
        (device / "drm/card1/card1-eDP-1").mkdir(parents=True)
    assert present() == set()


def test_another_vendors_vfio_group_is_no_tpu(root):
    add_nodes(root, ["vfio/vfio"])
    add_vfio_group(root, 7, "0x15b3", "0000:3b:00.0")
    assert present() == set()


def test_a_host_may_have_two_vendors(root):
    build(root, HOSTS["npu"])
    build(root, HOSTS["metax"])
    assert present() == {"npu", "metax"}


def test_doctor_says_what_is_missing_and_what_to_do(root, capsys):
    assert main(["doctor", "npu", "--json"]) == 0
    npu = json.loads(capsys.readouterr().out)["platforms"]["npu"]
    assert npu["status"] == "absent"
    assert "/dev/davinci[0-9]*" in npu["missing"]
    assert "--device" in npu["advice"][0]

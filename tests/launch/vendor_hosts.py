"""What each vendor's host looks like: its nodes, and its tool's output in the real layout."""

from dataclasses import dataclass, field

# PCI classes.
ACCELERATOR, VGA, OTHER_DISPLAY, BRIDGE = "0x120000", "0x030000", "0x038000", "0x060000"


@dataclass(frozen=True)
class FakeHost:
    nodes: list[str]
    tools: dict[str, str]
    driver: str | None
    # The PCI vendor of two render nodes.
    render: str | None = None
    # The PCI vendor of two VFIO groups.
    vfio: str | None = None
    present: set[str] = field(default_factory=set)


PPU_SMI = """\
| PPU-SMI 1.28   Driver Version: 1.3.2-d7f5a2  HGGC Version: 13.0 |
| 0  PPU-ZW810E   N/A   | 00000000:3C:00.0   |   0 |"""

HOSTS = {
    "cuda": FakeHost(
        ["nvidiactl", "nvidia0", "nvidia1", "nvidia-uvm"],
        {
            "nvidia-smi": """\
| NVIDIA-SMI 550.135   Driver Version: 550.135   CUDA Version: 12.4 |
|   0  Tesla P4   Off |   00000000:86:00.0 Off |   Off |"""
        },
        "550.135",
        render="0x10de",
        present={"flagos"},
    ),
    "rocm": FakeHost(
        ["kfd"],
        {
            "amd-smi": "AMDSMI Tool: 26.0.2+39589fda | AMDSMI Library version: 26.0.2 | "
            "ROCm version: 7.0.2 | amdgpu version: 6.14.14 | amd_hsmp version: N/A"
        },
        "6.14.14",
        render="0x1002",
    ),
    "npu": FakeHost(
        ["davinci_manager", "devmm_svm", "hisi_hdc", "davinci4", "davinci5"],
        {
            "npu-smi": """\
| npu-smi 25.3.rc1   Version: 25.3.rc1 |
| 4     910B3   | OK            | 96.8   32   0    / 0 |
| 0             | 0000:C1:00.0  | 0   0    / 0   3392/ 65536 |"""
        },
        "25.3.rc1",
    ),
    "metax": FakeHost(
        ["mxcd"],
        {
            "mx-smi": """\
mx-smi  version: 2.2.9
| MX-SMI 2.2.9   Kernel Mode Driver Version: 3.4.4 |
| 0     MetaX C500 | 0   Off | 0000:0e:00.0 | 0%   Disabled |"""
        },
        "3.4.4",
        render="0x9999",
    ),
    "xpu": FakeHost(
        [],
        {
            "xpu-smi": """\
| 0         | Device Name: Intel(R) Data Center GPU Max 1550 |
|           | Vendor Name: Intel(R) Corporation |"""
        },
        None,
        render="0x8086",
    ),
    "mlu": FakeHost(
        ["cambricon_ctl", "cambricon_dev0", "cambricon_dev1", "cambricon_ipcm0"],
        {
            "cnmon": """\
| CNMON v5.10.13   Driver v5.10.13 |
| 0     /   MLU370-X8    v1.1.6 |   0000:39:00.0 | 0%   N/A |"""
        },
        "5.10.13",
    ),
    "ppu": FakeHost(
        ["alixpu", "alixpu_ctl", "alixpu_ppu0", "alixpu_ppu1"],
        {"ppu-smi": PPU_SMI, "nvidia-smi": PPU_SMI},
        "1.3.2-d7f5a2",
    ),
    "musa": FakeHost(
        ["mtgpu.0", "mtgpu.1"],
        {
            "mthreads-gmi": """\
    mthreads-gmi:2.3.2   Driver Version:3.3.5-server
0    MTT S5000   |00000000:18:00.0    |0%    0MiB(81920MiB)"""
        },
        "3.3.5-server",
        render="0x1ed5",
    ),
    "kunlunxin": FakeHost(
        ["xpuctrl", "xpu0", "xpu1"],
        {
            "xpu-smi": """\
| XPU-SMI   Driver Version: 5.0.21.21    XPU-RT Version: 5.0.21 |
|   0  P800 OAM   N/A   | 00000000:03:00.0 N/A |   0 |"""
        },
        "5.0.21.21",
    ),
    "iluvatar": FakeHost(
        ["itrctl", "iluvatar0", "iluvatar1"],
        {
            "ixsmi": """\
|  IX-ML: 4.1.0   Driver Version: 4.1.0   CUDA Version: 10.2 |
| 0    Iluvatar BI-V150   | 00000000:13:00.0   | 1500MHz   1600MHz |"""
        },
        "4.1.0",
    ),
    "hygon": FakeHost(
        ["kfd", "mkfd"],
        {
            "hy-smi": """\
HCU   Temp   AvgPwr   Perf   PwrCap   VRAM%   HCU%   Mode
0   52.0C   75.0W   auto   1000.0W   0%   0.0%   Normal""",
            "rocm-smi": "Driver version: 6.3.8",
        },
        None,
        render="0x1d94",
    ),
    "enflame": FakeHost(
        ["gcuctl", "gcu0", "gcu1"],
        {
            "efsmi": """\
| EFSMI: 1.9.10   Driver Ver: 1.9.10 |
| 0      ZIXIAOC200   | 35.6.5   | 00:23:00.0  Enable |"""
        },
        "1.9.10",
    ),
    "tpu": FakeHost(["vfio/vfio"], {}, None, vfio="0x1ae0"),
    "supa": FakeHost(
        ["biren-m", "biren/card_0", "biren/card_1"],
        # No public report shows this tool's layout: it is said to follow nvidia-smi's.
        {"brsmi": "| BR-SMI 1.12.0   Driver Version: 1.12.0 |\n|   0  Biren166M   Off |"},
        "1.12.0",
    ),
}


def add_nodes(root, nodes):
    for node in nodes:
        (root / "dev" / node).parent.mkdir(parents=True, exist_ok=True)
        (root / "dev" / node).touch()


def add_pci_device(root, vendor, address, kind=ACCELERATOR):
    device = root / "sys/devices" / address
    device.mkdir(parents=True)
    (device / "vendor").write_text(f"{vendor}\n")
    (device / "class").write_text(f"{kind}\n")
    _link(root / "sys/bus/pci/devices" / address, device)
    return device


def add_render_node(root, number, vendor, address, kind=ACCELERATOR):
    add_nodes(root, [f"dri/renderD{number}"])
    device = add_pci_device(root, vendor, address, kind)
    _link(root / f"sys/class/drm/renderD{number}/device", device)
    return device


def add_vfio_group(root, number, vendor, address):
    add_nodes(root, [f"vfio/{number}"])
    device = add_pci_device(root, vendor, address)
    _link(root / f"sys/kernel/iommu_groups/{number}/devices" / address, device)


def _link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


def add_tool(root, name, output, code=0):
    (root / "bin").mkdir(exist_ok=True)
    tool = root / "bin" / name
    tool.write_text(f"#!/bin/sh\necho '{output}'\nexit {code}\n")
    tool.chmod(0o755)


def build(root, host, *, nodes=True, tools=True):
    if nodes:
        add_nodes(root, host.nodes)
        for number in (128, 129) if host.render else ():
            add_render_node(root, number, host.render, f"0000:{number:02x}:00.0")
        for number in (0, 1) if host.vfio else ():
            add_vfio_group(root, number, host.vfio, f"0000:00:0{number + 4}.0")
    for name, output in host.tools.items() if tools else ():
        add_tool(root, name, output)

"""The shipped entries against made-up files in their vendors' formats."""

import os
import sys
from types import SimpleNamespace

import pytest
from lab import Lab

from conformance.launch.planning import Request, make_plan
from conformance.matrix import load_matrix
from conformance.runtime.stack_facts import VALUE_LIMIT, read_version, stack_facts

MATRIX = load_matrix()
ANY_VERSION = r"(\d\S*)"


def cann(version):
    # As in the output of collect_env in vllm-project/vllm-ascend, issue 4621.
    return (
        f"package_name=Ascend-cann-toolkit\nversion={version}\ninnerversion=V100R001C23B100\n"
        "compatible_version=[V100R001C21]\narch=aarch64\npath=/usr/local/Ascend/cann-1.0\n"
    )


def header(**macros):
    return "".join(f"#define {name}  {value}\n" for name, value in macros.items())


# The platform, the variable that names its folder, the files there, and the two versions.
INSTALLATIONS = {
    # version.cfg as users of CANN 8.0 to 8.2 have pasted it.
    "cann-8.2": (
        "npu",
        "ASCEND_HOME_PATH",
        {
            "x86_64-linux/ascend_toolkit_install.info": cann("8.2.RC2"),
            "version.cfg": "# version: 1.0\nruntime_running_version=[8.2.0.1.100:8.2.RC2]\n"
            "hccl_running_version=[8.2.0.2.220:8.2.RC2]\n",
        },
        ("8.2.RC2", "8.2.0.2.220"),
    ),
    # HCCL names this version.info in its error EI0008.
    "cann-9": (
        "npu",
        "ASCEND_HOME_PATH",
        {
            "aarch64-linux/ascend_ops_install.info": cann("9.0.0"),
            "aarch64-linux/ascend_toolkit_install.info": cann("9.1.0-beta.1"),
            "share/info/hccl/version.info": "Version=9.0.0\ntimestamp=20260101_000000000\n",
        },
        ("9.1.0-beta.1", "9.0.0"),
    ),
    # torch_npu/utils/collect_env.py accepts any package's name.
    "cann-in-one-package": (
        "npu",
        "ASCEND_HOME_PATH",
        {"aarch64-linux/ascend_all_cann_install.info": cann("9.1.0")},
        ("9.1.0", None),
    ),
    # setup.py and collect_env.py of MetaX-MACA/vLLM-metax, and MetaX's mccl.h.
    "maca": (
        "metax",
        "MACA_PATH",
        {
            "Version.txt": "Version:3.8.0.3-c600u\n",
            "include/mccl.h": header(MCCL_MAJOR=2, MCCL_MINOR=16, MCCL_PATCH=5, MCCL_SUFFIX='""'),
        },
        ("3.8.0.3-c600u", "2.16.5"),
    ),
    # include/oneapi/ccl/config.h of uxlfoundation/oneCCL.
    "oneccl": (
        "xpu",
        "CCL_ROOT",
        {
            "include/oneapi/ccl/config.h": header(
                CCL_MAJOR_VERSION=2021, CCL_MINOR_VERSION=14, CCL_UPDATE_VERSION=0
            )
        },
        (None, "2021.14.0"),
    ),
    # version.txt as CNToolkit's users have pasted it, and Cambricon's cncl.h.
    "neuware": (
        "mlu",
        "NEUWARE_HOME",
        {
            "version.txt": "Neuware Version 3.15.11\n",
            "include/cncl.h": header(
                CNCL_MAJOR_VERSION=1, CNCL_MINOR_VERSION=25, CNCL_PATCH_VERSION=0
            ),
        },
        ("3.15.11", "1.25.0"),
    ),
    # The check of the toolkit's version at docs.mthreads.com.
    "musa": (
        "musa",
        "MUSA_HOME",
        {
            "version.json": '{\n "mcc": {\n  "version": "5.0.0"\n },\n'
            ' "musa_toolkits": {\n  "version": "5.1.0",\n  "tag": "20260101_master"\n },\n'
            ' "mudnn": {\n  "version": "3.1.0"\n }\n}\n'
        },
        ("5.1.0", None),
    ),
    # The build of Alibaba's RecIS reads this line.
    "ppu": ("ppu", "PPU_SDK", {"release.yaml": "version: 2.1.0-a5f865\n"}, ("2.1.0-a5f865", None)),
    # As users of CoreX 4.4 have pasted it.
    "corex": (
        "iluvatar",
        None,
        {"usr/local/corex/release-corex.txt": "Iluvatar CoreX SDK 4.4.0\n"},
        ("4.4.0", None),
    ),
    # The scripts that build torch for DTK read this file.
    "dtk": ("hygon", "ROCM_PATH", {".info/rocm_version": "26.04\n"}, ("26.04", None)),
}


@pytest.fixture
def facts(monkeypatch, tmp_path):
    """A platform's facts on a host with no variables and no torch, whose root is `tmp_path`."""
    monkeypatch.setattr(os, "environ", {})
    for name in ("torch.version", "torch.distributed", "torch_musa.core.mccl"):
        monkeypatch.setitem(sys.modules, name, None)

    def read(platform):
        plan = make_plan(MATRIX, platform, Request(features=[]))
        for source in plan.version_sources.values():
            source["files"] = [f"{tmp_path}{x}" if x[0] == "/" else x for x in source["files"]]
        return stack_facts(plan)

    return read


def versions(found):
    return found.get("toolkit"), found.get("library")


@pytest.mark.parametrize("case", INSTALLATIONS)
def test_versions_are_read_from_the_vendors_files(facts, tmp_path, case):
    platform, variable, files, expected = INSTALLATIONS[case]
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    if variable:
        os.environ[variable] = str(tmp_path)
    assert versions(facts(platform)) == expected


@pytest.mark.parametrize(
    ("platform", "expected"),
    [
        ("cuda", ("12.8", "2.27.5")),
        ("flagos", ("12.8", None)),
        ("rocm", ("7.2.0", "2.27.5")),
        ("xpu", ("20250101", None)),
        ("musa", (None, "2.11.4")),
        # Their torch answers as NVIDIA's or AMD's does, which says nothing of their own software.
        *((name, (None, None)) for name in ("metax", "ppu", "kunlunxin", "iluvatar", "hygon")),
    ],
)
def test_versions_are_asked_of_torch(facts, monkeypatch, platform, expected):
    group = SimpleNamespace(get_runtime_nccl_version=lambda: (2, 27, 5))
    modules = {
        "torch.version": SimpleNamespace(cuda="12.8", rocm="7.2.0", hip="7.2.1234", xpu="20250101"),
        "torch.distributed": SimpleNamespace(ProcessGroupNCCL=group),
        "torch_musa.core.mccl": SimpleNamespace(version=lambda: (2, 11, 4)),
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    assert versions(facts(platform)) == expected


@pytest.mark.parametrize("platform", MATRIX.platforms)
def test_a_bare_host_has_no_facts(facts, platform):
    found = facts(platform)
    assert (versions(found), found["variables"]) == ((None, None), {})


def test_the_first_file_with_a_version_wins(tmp_path):
    (tmp_path / "folder").mkdir()
    for name, text in {"silent": "none", "first": "1.0", "second": "2.0"}.items():
        (tmp_path / name).write_text(text)
    files = [str(tmp_path / x) for x in ("missing", "folder", "silent", "first", "second")]
    assert read_version(files, ANY_VERSION, "sys:version") == "1.0"
    assert read_version(files[:3], ANY_VERSION, None) is None


def test_an_unset_or_empty_variable_names_no_file(monkeypatch, tmp_path):
    (tmp_path / "version").write_text("1.0")
    files = [f"$ACME_HOME{tmp_path}/version"]
    monkeypatch.delenv("ACME_HOME", raising=False)
    assert read_version(files, ANY_VERSION, None) is None
    monkeypatch.setenv("ACME_HOME", "")
    assert read_version(files, ANY_VERSION, None) is None


def test_a_variables_value_is_no_glob(monkeypatch, tmp_path):
    (tmp_path / "sdk[1]").mkdir()
    (tmp_path / "sdk[1]/version").write_text("1.0")
    monkeypatch.setenv("ACME_HOME", str(tmp_path / "sdk[1]"))
    assert read_version(["${ACME_HOME}/vers*"], ANY_VERSION, None) == "1.0"


@pytest.mark.parametrize("call", ["acme:raises", "acme:empty", "acme:absent", "no_acme:version"])
def test_a_call_that_fails_gives_no_version(monkeypatch, call):
    monkeypatch.setitem(sys.modules, "acme", SimpleNamespace(raises=lambda: 1 / 0, empty=None))
    assert read_version([], ANY_VERSION, call) is None


PRIVATE = [
    "HOSTNAME",
    "MASTER_ADDR",
    "HF_TOKEN",
    "ASCEND_HOME_PATH",
    "HCCL_IF_IP",
    "HCCL_WHITELIST_FILE",
    "NCCL_IB_HCA",
    "NCCL_RAS_ADDR",
    "CCL_KVS_IP_PORT",
    "BKCL_RDMA_NICS",
    *(
        f"{library}_{name}"
        for library in ("NCCL", "RCCL", "HCCL", "MCCL", "CNCL", "BKCL", "FLAGCX")
        for name in ("COMM_ID", "HOSTID", "SOCKET_IFNAME", "TOPO_FILE", "LICENSE")
    ),
]
TELLING = {
    "sim": ["SIM_DEVICE_COUNT", "SIM_PROFILE", "SIM_VISIBLE_DEVICES"],
    "cuda": ["NCCL_ALGO", "NCCL_NVLS_ENABLE", "NVIDIA_TF32_OVERRIDE", "PYTORCH_ALLOC_CONF"],
    "flagos": ["FLAGCX_USE_HETERO_COMM", "NCCL_ALGO", "USE_FLAGCX"],
    "rocm": ["HIPBLASLT_ALLOW_TF32", "PYTORCH_HIP_ALLOC_CONF", "RCCL_MSCCL_ENABLE"],
    "npu": ["HCCL_DETERMINISTIC", "PYTORCH_NPU_ALLOC_CONF", "TASK_QUEUE_ENABLE"],
    "metax": ["MACA_MPS_MODE", "MCCL_MAX_NCHANNELS", "PYTORCH_CUDA_ALLOC_CONF"],
    "xpu": ["CCL_ATL_TRANSPORT", "PYTORCH_ENABLE_XPU_FALLBACK"],
    "mlu": ["CNCL_MLULINK_DISABLE", "PYTORCH_NO_MLU_MEMORY_CACHING"],
    "musa": ["MCCL_PROTOS", "PYTORCH_MUSA_ALLOC_CONF"],
    "ppu": ["PYTORCH_CUDA_ALLOC_CONF"],
    "kunlunxin": ["BKCL_FORCE_SYNC", "XPUAPI_SDNN_BF16_ROUND_MODE"],
    "iluvatar": ["PYTORCH_CUDA_ALLOC_CONF"],
    "hygon": ["PYTORCH_HIP_ALLOC_CONF"],
    "enflame": ["PYTORCH_GCU_ALLOC_CONF"],
    "supa": ["PYTORCH_SUPA_ALLOC_CONF"],
}


@pytest.mark.parametrize("platform", MATRIX.platforms)
def test_only_the_entrys_variables_are_recorded(facts, platform):
    expected = dict.fromkeys(TELLING.get(platform, []), "1")
    os.environ.update(dict.fromkeys(PRIVATE, "private"), **expected)
    assert facts(platform)["variables"] == expected


def test_flagos_repeats_the_variables_of_its_parent():
    # A list replaces the parent's, so the two could drift apart.
    assert set(MATRIX.platform("cuda").variables) <= set(MATRIX.platform("flagos").variables)


def test_a_long_value_is_cut(facts):
    os.environ["HCCL_ALGO"] = "x" * (VALUE_LIMIT + 1)
    assert facts("npu")["variables"] == {"HCCL_ALGO": "x" * VALUE_LIMIT}


@pytest.mark.slow
def test_a_run_records_the_values_in_force(tmp_path):
    lab = Lab(tmp_path)
    lab.vendor(
        "import os; os.environ['ACME_BY_IMPORT'] = 'import'",
        env={"ACME_KEPT": "entry", "ACME_CHANGED": "entry"},
        variables=["ACME_BY_*"],
    )
    lab.env.update(ACME_CHANGED="caller", ACME_BY_CALLER="caller", ACME_UNLISTED="caller")
    lab.outcomes("collective", k="test_broadcast[world=2-dtype=float32]")
    record = lab.record("acme")
    env = {"ACME_KEPT": "entry", "ACME_CHANGED": "caller"}
    assert record["entry"]["env"] == env
    listed = {"ACME_BY_CALLER": "caller", "ACME_BY_IMPORT": "import"}
    assert record["observed"]["variables"] == {**env, **listed}

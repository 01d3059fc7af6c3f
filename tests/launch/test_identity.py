import pytest

from conformance.evidence.identity import identity_problem
from conformance.evidence.record import Observed
from conformance.matrix import default_path, load_matrix

MATRIX = load_matrix()
CUDA, HIP = {"cuda": "12.9"}, {"hip": "6.3.26113"}
SEVEN = ["cuda", "rocm", "metax", "ppu", "kunlunxin", "iluvatar", "hygon"]


def stack(names, torch, build, **packages):
    names = [names] if isinstance(names, str) else names
    return Observed(
        device_type="cuda",
        device_names=names,
        device_count=len(names),
        backend="nccl",
        torch=torch,
        torch_build=build,
        other_packages=packages,
        python="3.10.12",
        machine="x86_64",
    )


def rows_earned(observed, matrix=MATRIX):
    return [name for name in matrix.platforms if not identity_problem(matrix, name, observed)]


@pytest.mark.parametrize(
    ("owner", "observed"),
    [
        ("cuda", stack("NVIDIA H100 80GB HBM3", "2.9.0+cu129", CUDA)),
        ("cuda", stack("Tesla V100S-PCIE-32GB", "2.5.1", CUDA)),
        ("cuda", stack("NVIDIA A100", "2.9.0+cu129", CUDA, xmlir="1.0.0.1")),
        ("rocm", stack("AMD Instinct MI300X", "2.10.0+rocm7.2", HIP)),
        ("rocm", stack("AMD Radeon Graphics", "2.10.0", HIP)),
        ("rocm", stack("", "2.5.1+rocm6.0", HIP)),
        ("metax", stack("MetaX C500", "2.8.0+metax3.7.2.0", CUDA)),
        ("metax", stack("MetaX C550", "2.8.0", CUDA)),
        ("ppu", stack("PPU-ZW810E", "2.9.0", CUDA)),
        ("ppu", stack("PPU-ZW810E", "2.9.0+ali.10.ppu2.0.0.cu129", CUDA)),
        ("kunlunxin", stack("GPU", "2.9.0+cu129", CUDA, xmlir="1.0.0.1")),
        ("iluvatar", stack("Iluvatar BI-V150", "2.10.0", CUDA)),
        ("iluvatar", stack("BI-V150", "2.10.0+corex.4.5.0", CUDA)),
        ("hygon", stack("BW", "2.9.0", HIP)),
        ("hygon", stack("K500SM_AI", "2.9.0+das.opt1.dtk2604", HIP)),
        # A compatibility mode may borrow another vendor's device name.
        ("metax", stack("NVIDIA A100", "2.8.0+metax3.7.2.0", CUDA)),
        ("metax", stack("NVIDIA A100", "2.8.0", {**CUDA, "maca": "3.8.1.0"})),
        ("ppu", stack("NVIDIA A100", "2.9.0+ppu2.0.0.oe", CUDA)),
        ("hygon", stack("Device 66a1", "2.9.0+das.opt1.dtk2604", HIP)),
    ],
)
def test_a_stack_earns_its_own_row_alone(owner, observed):
    assert rows_earned(observed) == [owner]


@pytest.mark.parametrize(
    "observed",
    [
        stack("GPU", "2.9.0+cu129", CUDA),
        stack("AMD Radeon RX 7900 [ZLUDA]", "2.9.0+cu118", CUDA),
        stack("NVIDIA A100", "2.9.0", HIP),
        stack(["NVIDIA A100", "Acme X1"], "2.9.0", CUDA),
    ],
)
def test_a_stranger_earns_no_row(observed):
    assert rows_earned(observed) == []


def test_the_refusal_names_the_real_owner():
    observed = stack("MetaX C500", "2.8.0+metax3.7.2.0", CUDA)
    assert identity_problem(MATRIX, "cuda", observed).endswith("is metax, not cuda")


def test_nvidia_yields_to_every_other_cuda_platform():
    cuda = [name for name, x in MATRIX.platforms.items() if x.device == "cuda" and not x.layer]
    assert sorted(cuda) == sorted(SEVEN)
    assert sorted(MATRIX.platform("cuda").identity.unless) == sorted(SEVEN[1:])


def test_a_layer_needs_its_hosts_identity_and_its_own_backend():
    flagcx = {"backend": "cpu:gloo,cuda:flagcx"}
    assert rows_earned(stack("NVIDIA H20", "2.9.0", CUDA).model_copy(update=flagcx)) == ["flagos"]
    assert rows_earned(stack("MetaX C500", "2.8.0", CUDA).model_copy(update=flagcx)) == []


def test_a_stack_that_two_entries_claim_earns_neither(tmp_path):
    text = (
        default_path()
        .read_text()
        .replace(
            "platforms:\n",
            "platforms:\n  acme: {name: Acme, device: cuda, backend: nccl, "
            "identity: {marks: [{torch: acme}]}}\n",
            1,
        )
    )
    (tmp_path / "matrix.yaml").write_text(text)
    matrix = load_matrix(tmp_path / "matrix.yaml")
    observed = stack("NVIDIA A100", "2.9.0+acme1", CUDA)
    assert rows_earned(observed, matrix) == []
    assert "identity.unless" in identity_problem(matrix, "acme", observed)

"""What the table says of each architecture of `models`."""

import pytest
from evidence.desk import CHECKS, CRASH, FAIL, LACKING, REFUSED

from conformance.protocol.checks import Check

FUNCTIONS = {"step": ("must", 1), "sharded": ("must", 2), "grouped_experts": ("should", 1)}
MODELS = [
    Check("models", f"test_{function}[world={ranks}-architecture={name}]", level, ranks, "", "")
    for function, (level, ranks) in FUNCTIONS.items()
    for name in ("llama", "qwen3_moe")
]


def make(desk, devices=4, **outcomes):
    """Record a run in which qwen3_moe's checks have these results."""
    desk.today([*CHECKS, *MODELS])
    ids = {x.function.removeprefix("test_"): x.id for x in MODELS if "moe" in x.name}
    results = {ids[function]: result for function, result in outcomes.items()}
    desk.make(results, features=["device", "models"], devices=devices)


@pytest.mark.parametrize(
    ("outcomes", "standing", "status"),
    [
        ({}, "passed", "supported"),
        ({"grouped_experts": REFUSED}, "passed-with-eager-experts", "supported"),
        ({"grouped_experts": FAIL}, "failed", "failed"),
        ({"sharded": CRASH}, "failed", "failed"),
        ({"sharded": LACKING}, "partial", "partial"),
        ({"sharded": None}, "partial", "partial"),
        (dict.fromkeys(FUNCTIONS, LACKING), "not-run", "partial"),
    ],
)
def test_an_architecture_passes_only_with_all_of_its_checks(desk, outcomes, standing, status):
    make(desk, **outcomes)
    cells = desk.row()["features"]
    assert cells["models"]["architectures"] == {"llama": "passed", "qwen3_moe": standing}
    assert cells["models"]["status"] == status
    assert cells["device"]["architectures"] == {}


def test_one_device_passes_no_architecture(desk):
    make(desk, devices=1)
    assert set(desk.cell("models")["architectures"].values()) == {"partial"}


@pytest.mark.parametrize("arguments", [(), ("--format", "html")])
def test_the_table_and_the_site_name_them(desk, arguments):
    make(desk, step=FAIL)
    assert "passed: llama; failed: qwen3_moe" in desk("table", *arguments).out

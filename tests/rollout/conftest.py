import os

import pytest
from lab import Lab
from processes import carrying, eventually

# These need transformers, and the engine that the variable names.
ENGINE = os.environ.get("CONFORMANCE_TEST_ROLLOUT")
collect_ignore_glob = [] if ENGINE else ["test_real_*.py"]


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """A checkpoint's folder, whose path is awkward for a shell and for placeholders."""
    from conformance.suite.shared.generated_models import Family

    folder = tmp_path_factory.mktemp("models") / "tiny {port} $HOME"
    return Family(folder=folder, moe=False, width=256).version(0).folder


@pytest.fixture
def engine():
    return ENGINE


@pytest.fixture
def engine_lab(tmp_path):
    """A lab in which no process outlives the test."""
    lab = Lab(tmp_path)
    lab.patience = 1200
    # vLLM then traces its model, and compiles nothing.
    lab.env["VLLM_CPU_CI_ENV"] = "1"
    yield lab
    assert eventually(lambda: not carrying(lab.marker))

import os

import pytest
from lab import Lab

# These need transformers and TRL.
collect_ignore_glob = [] if os.environ.get("CONFORMANCE_TEST_MODELS") == "1" else ["test_*.py"]


@pytest.fixture
def lab(tmp_path):
    lab = Lab(tmp_path)
    lab.patience = 1800
    lab.env["OMP_NUM_THREADS"] = "1"
    return lab

import os

import pytest

# These need transformers, gguf and llama-server.
collect_ignore_glob = [] if os.environ.get("CONFORMANCE_TEST_ROLLOUT") == "1" else ["test_*.py"]


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """A checkpoint's folder, whose name is awkward for a shell and for placeholders."""
    from small_engine import write_checkpoint

    return write_checkpoint(tmp_path_factory.mktemp("models") / "tiny {port} $HOME", seed=0)

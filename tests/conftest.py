import pytest

MARKS = ("should", "optional", "full", "hazard")


def pytest_configure(config):
    """Some tests import modules of the suite, which use these marks."""
    for name in MARKS:
        config.addinivalue_line("markers", f"{name}: a mark of the suite's cases")


@pytest.fixture
def one_thread():
    """For small tensors, on which idle threads only spin."""
    # Not at the top: the tests of the host side also run where torch is absent.
    import torch

    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)

import pytest
import torch

from conformance.runtime.collection import MARKS


def pytest_configure(config):
    """Some tests import modules of the suite, which use these marks."""
    for name, meaning in MARKS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


@pytest.fixture
def one_thread():
    """These tensors are small, and idle threads spin."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)

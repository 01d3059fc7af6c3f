import pytest
import torch


@pytest.fixture
def one_thread():
    """These tensors are small, and idle threads spin."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)

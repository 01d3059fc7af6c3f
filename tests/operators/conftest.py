import pytest

from conformance.protocol.plan import Plan
from conformance.runtime.rank import Rank


@pytest.fixture
def rank(tmp_path):
    """The host as the device."""
    plan = Plan(platform="cpu", device="cpu", backend=None, devices=[0], hardware=False)
    return Rank(index=0, world_size=1, plan=plan, store=None, folder=tmp_path)

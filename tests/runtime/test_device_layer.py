from types import SimpleNamespace

import pytest
import torch

from conformance.protocol.members import parse_member
from conformance.protocol.plan import Plan
from conformance.runtime.check import MissingMember, Unavailable
from conformance.runtime.device import DeviceApi


def unimplemented():
    raise NotImplementedError


@pytest.fixture
def api(monkeypatch):
    """The layer of a stack whose members say where they come from."""
    own = SimpleNamespace(synchronize=lambda: "own", device_count=lambda: "own")
    generic = SimpleNamespace(
        current_accelerator=lambda: torch.device("xla"),
        **dict.fromkeys(("synchronize", "device_count", "get_memory_info"), lambda: "generic"),
        memory_allocated=unimplemented,
    )
    monkeypatch.setattr(torch, "xla", own, raising=False)
    monkeypatch.setattr(torch, "accelerator", generic)
    return lambda device="xla", **fields: DeviceApi(Plan(device=device, backend=None, **fields))


def test_a_member_is_the_entrys_else_the_vendors_else_the_generic_one(api):
    layer = api(members={"synchronize": "builtins:dict(wait=True)"})
    assert layer.synchronize() == {"wait": True}
    assert layer.device_count() == "own"
    assert layer.mem_get_info() == "generic"


def test_a_graph_is_found_under_the_vendors_name_and_its_lack_is_no_gap(api):
    with pytest.raises(Unavailable, match="lacks the member Graph") as lack:
        api().require("Graph")
    assert not isinstance(lack.value, MissingMember)
    assert "Graph" not in api().survey(0)
    torch.accelerator.Graph = lambda: "generic"
    assert api().Graph() == "generic"
    torch.xla.XLAGraph = lambda: "own"
    assert api().Graph() == "own"


def test_another_device_types_generic_members_are_not_borrowed(api):
    with pytest.raises(MissingMember, match="lacks the member mem_get_info"):
        api("hpu").mem_get_info()


def test_a_generic_member_with_nothing_behind_it_is_missing(api):
    sources = api().survey(0)
    assert sources["synchronize"] == "torch.xla.synchronize"
    assert sources["mem_get_info"] == "torch.accelerator.get_memory_info"
    assert [sources[name] for name in ("memory_allocated", "Stream", "Event")] == [None] * 3
    assert not api(missing_members=["memory_allocated"]).has("memory_allocated")


@pytest.mark.parametrize("path", ["torch_nothing:sync", "os:sync_all", "os:sep"])
def test_an_entrys_member_that_is_not_there_is_an_error_and_not_missing(api, path):
    with pytest.raises(RuntimeError, match=rf"members\.synchronize names {path}"):
        api(members={"synchronize": path}).survey(0)


def test_keyword_arguments_are_literals():
    assert parse_member("a.b:c.d(wait=True, name='x')") == ("a.b:c.d", {"wait": True, "name": "x"})


@pytest.mark.parametrize(
    "text",
    [
        "sync",
        "a.b",
        "a:b(1)",
        "a:b(x=open('f'))",
        "a:b(**{'x': 1})",
        "a:b()(x=1)",
        "a:b(x=",
        "a:b(x=1)+(2)",
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match=r"required 'package\.module:name'"):
        parse_member(text)

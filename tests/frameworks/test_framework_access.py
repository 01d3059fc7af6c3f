import asyncio
import os
from unittest import mock

import pytest

from conformance.protocol.results import Cause
from conformance.runtime.check import Unavailable
from conformance.runtime.replies import attempt
from conformance.suite.frameworks.access import VERL

FILES = {
    "verl/__init__.py": "import os\nOFFLINE = os.environ.get('HF_HUB_OFFLINE')",
    "verl/protocol.py": "def add(a, b):\n    return a + b\ndef late():\n    import no_such_thing",
    "verl/version/version": "7.1",
    "verl/broken.py": "import os\nos.no_such_function()",
    "verl/misfit.py": "import json.no_such_part",
    "verl/engine/__init__.py": "import no_such_engine",
    "verl/engine/plain.py": "VALUE = 3",
}


@pytest.fixture(autouse=True)
def fake_verl(on_path):
    on_path(FILES)
    with mock.patch.dict(os.environ, HF_HUB_OFFLINE="0"):
        yield


def test_a_framework_is_imported_offline_and_called():
    assert VERL.call("verl.protocol:add", 1, b=2) == 3
    assert VERL.get("verl:OFFLINE") == "1"


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("verl.moved:add", "there is no module verl.moved"),
        ("verl.protocol:plus", "verl.protocol has no plus"),
        ("verl.protocol:add", "add takes other arguments"),
    ],
)
def test_an_api_that_moved_is_drift(path, words):
    with pytest.raises(Unavailable, match=f"API drift in verl 7.1: {words}"):
        VERL.call(path, 1)


@pytest.mark.parametrize("path", ["verl.engine:anything", "verl.protocol:late"])
def test_a_missing_dependency_is_no_drift(path):
    with pytest.raises(Unavailable, match=r"^verl 7.1 needs no_such_\w+ here"):
        VERL.call(path)


@pytest.mark.parametrize(
    ("path", "error"),
    [
        ("verl.broken:anything", AttributeError),
        ("verl.misfit:anything", ModuleNotFoundError),
        ("verl.protocol:add", TypeError),
    ],
)
def test_a_broken_framework_fails(path, error):
    with pytest.raises(error):
        VERL.call(path, 1, "one")


def test_a_file_is_read_without_its_package():
    assert VERL.read("engine/plain.py").VALUE == 3
    with pytest.raises(Unavailable, match=r"API drift in verl 7\.1: there is no file"):
        VERL.read("engine/moved.py")


@pytest.mark.parametrize(
    ("caller", "missing", "cause"),
    [
        ("verl.workers.sender", "no_such_package", Cause.UNAVAILABLE),
        ("verl.workers.sender", "json.no_such_part", Cause.EXCEPTION),
        ("torch_acme", "no_such_package", Cause.EXCEPTION),
    ],
)
def test_a_package_that_a_coroutine_imports_late_is_a_missing_dependency(caller, missing, cause):
    module = {"__name__": caller}
    exec(f"async def send():\n    import {missing}", module)
    reply = attempt(None, lambda: asyncio.run(module["send"]()))
    assert (reply.cause, missing in reply.message) == (cause, True)

import os

import pytest
from engine_fakes import Host


@pytest.fixture
def host(tmp_path, monkeypatch, capsys):
    for name in list(os.environ):
        if name.endswith("_VISIBLE_DEVICES") or name.startswith(("CONFORMANCE_", "HCCL_", "MACA_")):
            monkeypatch.delenv(name)
    return Host(tmp_path, monkeypatch, capsys)

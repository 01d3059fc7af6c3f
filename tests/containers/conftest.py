import os

import pytest
from engine_fakes import Host


@pytest.fixture
def host(tmp_path, monkeypatch, capsys):
    for name in list(os.environ):
        if name.endswith("_VISIBLE_DEVICES") or name.startswith(("CONFORMANCE_", "HCCL_", "MACA_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("CONFORMANCE_LEASES", str(tmp_path / "leases"))
    return Host(tmp_path, monkeypatch, capsys)

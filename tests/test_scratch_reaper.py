"""The scratch folder goes away whatever happens to the process that should remove it."""

import os
import signal

import pytest
from processes import carrying, eventually

from conformance.launch.scratch import scratch_folder


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM, signal.SIGSTOP])
def test_a_signalled_reaper_leaves_nothing_behind(tmp_path, monkeypatch, how):
    marker = f"{tmp_path}/marker"
    monkeypatch.setenv("REAPER_MARKER", marker)
    with scratch_folder(["touch", str(tmp_path / "removed")]) as folder:
        (reaper,) = eventually(lambda: carrying(marker))
        os.kill(reaper, how)

    assert not folder.exists()
    assert (tmp_path / "removed").exists()
    assert not carrying(marker)

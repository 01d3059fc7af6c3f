import tarfile
from pathlib import Path

import pytest

from conformance import cli


@pytest.fixture
def unpack(tmp_path, monkeypatch, capsys):
    """Go into a copy of a release's archive, and return a function that runs a command there."""

    def call(*arguments, code=0):
        found = cli.main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        assert found == code, out + err
        return out

    def enter(name):
        with tarfile.open(Path(__file__).with_name(name)) as archive:
            archive.extractall(tmp_path, filter="data")
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(cli, "_stop_cleanly_on_signals", lambda: None)
        return call

    return enter

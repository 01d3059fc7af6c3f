import functools

import pytest

from conformance import cli
from conformance.matrix import load_matrix

_packaged = functools.cache(load_matrix)


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, and gives its exit code and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "_stop_cleanly_on_signals", lambda: None)
    monkeypatch.setattr(cli, "load_matrix", lambda x, **_: (load_matrix if x else _packaged)(x))

    def run(*arguments):
        code = cli.main(list(map(str, arguments)))
        return code, "".join(capsys.readouterr())

    return run

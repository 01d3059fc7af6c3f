import itertools
import sys

import pytest

from conformance.features import FRAMEWORKS
from conformance.runtime.packages import locate


@pytest.fixture
def on_path(tmp_path, monkeypatch):
    """Write files into a new folder at the front of sys.path."""
    serial = itertools.count()

    def write(files):
        folder = tmp_path / f"path-{next(serial)}"
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        monkeypatch.syspath_prepend(folder)
        locate.cache_clear()
        return folder

    yield write
    locate.cache_clear()
    for name in [name for name in sys.modules if name.partition(".")[0] in FRAMEWORKS]:
        del sys.modules[name]

import pytest
from evidence.desk import Desk


@pytest.fixture
def desk(tmp_path, monkeypatch):
    with Desk.at(tmp_path, monkeypatch) as made:
        yield made

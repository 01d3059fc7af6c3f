import pytest

from conformance.cli import main
from conformance.matrix import load_matrix


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "matrix.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_matrix(path)

    return load


@pytest.fixture
def refusal(tmp_path, capsys):
    def refusal(content):
        path = tmp_path / "broken.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        assert main(["list", "--matrix", str(path)]) == 2
        out, err = capsys.readouterr()
        assert not out
        return err.replace(f"{tmp_path}/", "")

    return refusal

import shutil

import pytest
from lab import CHECKOUT, Lab


@pytest.mark.parametrize(
    ("selection", "may_pull"),
    [(["-s", "conformance-acme-collective"], True), (["-t", "collective"], False)],
)
def test_nox_lets_only_a_named_platform_pull(tmp_path, selection, may_pull):
    shutil.copy(CHECKOUT / "noxfile.py", tmp_path)
    lab = Lab(tmp_path)
    lab.vendor(host={"control": ["/dev/no-such-node"]}, imports=["torch_missing"])
    log = lab.run(*selection, module="nox").stderr
    (command,) = [line for line in log.splitlines() if "conformance run acme" in line]
    assert "--python auto" in command
    assert ("--no-pull" not in command) == may_pull

"""A user's folders of @check functions, run by the real command."""

import pytest
from features.project import Project

HEAD = "import os\nimport pytest\nimport torch\nfrom conformance.api import *\n"
ONE = '@check(level="must", ranks=1, guards="x", group=False)\n'
SUM = """
import os
import torch
import torch.distributed as dist
from conformance.api import check
from helper import TOTAL

@check(level="must", ranks=2, guards="our gradients")
def test_sum(rank):
    assert torch.acme_is_loaded and os.environ["CONFORMANCE_BACKEND"] == "gloo"
    value = rank.put(torch.ones(1))
    dist.all_reduce(value)
    assert value.item() == TOTAL
"""
FILES = {
    "right/test_a.py": SUM,
    "right/helper.py": "TOTAL = 2",
    "wrong/test_a.py": SUM,
    "wrong/helper.py": "TOTAL = 3",
    "rough/test_a.py": f"{HEAD}{ONE}def test_hang(rank): __import__('time').sleep(60)\n"
    f"{ONE}def test_crash(rank): os.abort()\n{ONE}def test_fine(rank): pass",
}
# The files of a feature that cannot be loaded, and what is said of them.
BROKEN = {
    "absent": ({"test_a.py": "\nx = 1\nimport nothing"}, "test_a.py:2: ModuleNotFoundError"),
    "syntax": ({"test_a.py": "import helper", "helper.py": "x = 1\ndef"}, "helper.py:2: Syntax"),
    "plain": ({"test_a.py": "def test_x(): pass"}, "test_a.py:1: test_x is not a function with"),
    "unnamed": ({"test_a.py": f"{HEAD}{ONE}def sums(rank): pass"}, "test_a.py:5: sums is a check"),
    "async": ({"test_a.py": f"{HEAD}{ONE}async def test_x(rank): 1 / 0"}, ":5: test_x is async"),
    "twice": (
        dict.fromkeys(["test_a.py", "test_b.py"], f"{HEAD}{ONE}def test_x(rank): pass"),
        "test_b.py:5: test_x is also the name of the check at twice/test_a.py:5",
    ),
    "empty": ({"test_a.py": "x = 1"}, "found no @check function"),
    "exits": ({"test_a.py": "raise SystemExit(0)"}, "test_a.py:1: SystemExit"),
    "dies": ({"test_a.py": "import os\nos.abort()"}, 'test_a.py", line 2'),
    "skips": ({"test_a.py": "import pytest\npytest.importorskip('nothing')"}, "test_a.py:2: "),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    files = {f"{x}/{name}": text for x, (each, _) in BROKEN.items() for name, text in each.items()}
    features = {name: {"checks": name} for name in (*BROKEN, "right", "wrong")}
    features["rough"] = {"checks": "rough", "timeout": 1}
    features["large"] = {"checks": "right", "devices": 64}
    features["needy"] = {"checks": "absent", "package": {"distribution": "no", "module": "nothing"}}
    features["elsewhere"] = {"checks": "absent", "platforms": []}
    folder = tmp_path_factory.mktemp("checks")
    return Project(folder, {**FILES, **files}, features, role="reference").run_own()


def test_features_with_the_same_file_names_each_get_their_own(project):
    assert project.of("right") == {"test_sum[world=2]": "passed"}
    assert project.of("wrong") == {"test_sum[world=2]": "failed/wrong-answer"}
    assert "assert value.item() == TOTAL" in project.results["wrong/test_sum[world=2]"].message


def test_a_hang_and_a_crash_fail_one_check_each(project):
    assert list(project.of("rough").values()) == ["timed-out", "crashed", "passed"]


def test_a_feature_that_lacks_something_is_not_imported(project):
    assert project.of("large") == {"checks": "not-run/too-few-devices"}
    assert project.of("needy") == {"checks": "not-run/not-installed"}
    assert project.of("elsewhere") == {}


@pytest.mark.parametrize("name", BROKEN)
def test_checks_that_cannot_be_loaded_are_named_by_file_and_line(project, name):
    assert BROKEN[name][1] in project.record("acme")["own_features"][name]["error"]


def test_only_the_sound_feature_is_supported_and_bad_input_exits_2(project):
    assert project.done.returncode == 2
    assert "absent/test_a.py:2" in project.done.stderr
    statuses = project.statuses()
    assert [name for name in statuses if statuses[name] == "supported"] == ["right"]


def test_nothing_is_written_into_the_folders(project):
    folders = [project.folder / name for name in (*BROKEN, "right", "wrong", "rough")]
    assert {path.suffix for folder in folders for path in folder.rglob("*")} == {".py"}


# It stands for mpirun: the ranks inherit only the environment.
LAUNCHER = """
import os, subprocess, sys
command = [sys.executable, sys.argv[2]]
numbers = map(str, range(int(sys.argv[1])))
for rank in [subprocess.Popen(command, env={**os.environ, "RANK": x}) for x in numbers]:
    rank.wait()
"""


def test_launched_ranks_of_parallel_workers_find_a_package_of_checks(tmp_path):
    files = {
        "ours/__init__.py": "",
        "ours/helper.py": "TOTAL = 1",
        "ours/test_a.py": SUM.replace("from helper", "from .helper").replace("ranks=2", "ranks=1"),
        "launch.py": LAUNCHER,
    }
    launcher = ["{python}", str(tmp_path / "launch.py"), "{ranks}"]
    features = {"ours": {"checks": "ours"}}
    project = Project(tmp_path, files, features, launcher=launcher, role="reference")
    project.run_own("--workers=2")
    assert project.of("ours") == {"test_sum[world=1]": "passed"}, project.done.stderr

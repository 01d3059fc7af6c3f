"""A user's pytest tests and commands, run by the real command."""

import json
import shlex

import pytest
from features.project import Project
from processes import carrying

FILES = {
    "pytest.ini": "[pytest]\npython_functions = test_* should_*\naddopts = -x -n 2 -W error",
    "tests/conftest.py": "import pytest\n@pytest.fixture\ndef answer(): return 42",
    "tests/test_a.py": """
        import os, subprocess, time
        import pytest

        def should_see_its_conftest_and_variables(answer, cache):
            assert (answer, os.environ["SIZE"]) == (42, "s")
            assert os.environ["CONFORMANCE_PLATFORM"] == "acme"
        def test_wrong(): assert 1 == 2
        def test_hang():
            subprocess.Popen(["sleep", "600"], start_new_session=True)
            time.sleep(600)
        def test_crash(): os.abort()
        def test_skip(): pytest.skip("needs two hosts")
        @pytest.mark.xfail
        def test_known(): assert False
        @pytest.fixture
        def untidy():
            yield
            raise OSError("cannot free")
        def test_teardown(untidy): pass
        @pytest.mark.parametrize("text", ["a b"])
        def test_last(text): pass
    """,
    "tests/test_b.py": "import nothing",
    "tests/test_c.py": "import os\nos._exit(0)",
    "skipped/test_a.py": "import pytest\npytest.importorskip('nothing')",
    "late/test_a.py": "import atexit, os\natexit.register(os.abort)\ndef test_x(): pass",
    "badly/conftest.py": "import nothing",
    "train.py": """
        import os, pathlib, sys
        import torch

        assert torch.acme_is_loaded and os.environ["CONFORMANCE_DEVICE"] == "cpu"
        assert sys.argv[1:] == ["$HOME; *"] and sys.vendors_start_up_ran
        for step in range(8):
            print(f"reward:\\x1b[32m{step / 10}\\x1b[0m", end="\\r")
            print("x" * 2_000_000)
        report = '<testsuite name="s"><testcase name="a"/></testsuite>'
        pathlib.Path("out/new.xml").write_text(report)
    """,
    "sitecustomize.py": "import sys\nsys.vendors_start_up_ran = True",
    "out/old.xml": '<testsuite name="s"><testcase name="old"/></testsuite>',
}
REWARD = {"reward": {"pattern": r"reward:(\S+)", "rises_by": 0.5}}
FEATURES = {
    "tests": {"pytest": ["tests"], "timeout": 1, "env": {"SIZE": "s"}},
    "skipped": {"pytest": ["skipped"]},
    "late": {"pytest": ["late", "-p", "no:cacheprovider", "--strict-config"]},
    "badly": {"pytest": ["badly"]},
    "train": {
        "command": ["python", "train.py", "$HOME; *"],
        "junit": "out/*.xml",
        "metrics": REWARD,
    },
    "silent": {"command": ["true"], "junit": "out/*.xml", "metrics": REWARD},
    "exits": {
        "command": ["sh", "-c", "echo no luck $HUB_TOKEN; exit 3"],
        "env": {"HUB_TOKEN": "hunter2-hunter2"},
    },
    "hangs": {"command": ["sh", "-c", "setsid sleep 600 & sleep 600"], "timeout": 1},
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("own"), FILES, FEATURES, role="reference")
    project.env["PYTEST_ADDOPTS"] = "-k test_last"
    return project.run_own()


def test_each_test_has_its_result_whatever_became_of_the_others(project):
    assert project.of("tests") == {
        "tests/test_a.py::should_see_its_conftest_and_variables": "passed",
        "tests/test_a.py::test_wrong": "failed/wrong-answer",
        "tests/test_a.py::test_hang": "timed-out",
        "tests/test_a.py::test_crash": "crashed",
        "tests/test_a.py::test_skip": "not-run/skipped",
        "tests/test_a.py::test_known": "not-run/skipped",
        "tests/test_a.py::test_teardown": "failed/exception",
        "tests/test_a.py::test_last[a b]": "passed",
        "tests/test_b.py": "failed/exception",
        "tests/test_c.py": "crashed",
    }
    assert "in test_hang" in project.results["tests/tests/test_a.py::test_hang"].details
    assert "No module named 'nothing'" in project.results["tests/tests/test_b.py"].message
    assert not [*project.folder.glob("tests/__pycache__"), *project.folder.glob(".pytest_cache")]


def test_trouble_outside_any_test_fails_the_feature(project):
    assert project.of("badly") == {"pytest": "failed/exception"}
    assert project.of("late") == {"late/test_a.py::test_x": "passed", "pytest": "crashed"}


def test_a_command_is_judged_by_what_it_logged_and_wrote_in_this_run(project):
    names = ["command", "junit", "metric:reward", "s::a"]
    assert project.of("train") == dict.fromkeys(names, "passed")
    curve = project.results["train/metric:reward"].properties["curve"]
    assert json.loads(curve) == [step / 10 for step in range(8)]
    assert (project.report / "logs/train.log").stat().st_size < 1_000_000
    lacking = {"junit": "failed/exception", "metric:reward": "not-run/unavailable"}
    assert project.of("silent") == {"command": "passed", **lacking}


def test_a_command_fails_by_its_exit_code_or_its_time_and_leaves_nothing_running(project):
    assert project.results["exits/command"].message == "the command exited with code 3"
    assert "no luck <secret>" in project.results["exits/command"].details
    assert project.of("hangs") == {"command": "timed-out"}
    assert carrying(project.marker) == []


def test_the_run_verifies_and_only_the_sound_feature_is_supported(project):
    assert project.done.returncode == 1
    assert project.run("verify", project.report).returncode == 0
    statuses = {name: x for name, x in project.statuses().items() if name in FEATURES}
    failed = dict.fromkeys(FEATURES, "failed")
    assert statuses == {**failed, "train": "supported", "skipped": "not-run"}


def test_failures_run_again_by_their_command_and_by_only_failed(tmp_path):
    files = {
        "tests/test_a.py": "def test_fine(): pass\ndef test_wrong(): assert False",
        "tests/test_b.py": "import nothing",
    }
    features = {
        "tests": {"pytest": ["tests"]},
        "fails": {"command": ["test", "-f", "mended"]},
        "passes": {"command": ["true"]},
        "absent": {"command": ["no-such-program"]},
    }
    project = Project(tmp_path, files, features, role="reference").run_own(out="first")
    assert project.done.returncode == 2
    assert "found no program no-such-program" in project.done.stderr
    first, details = project.report, project.results["tests/tests/test_a.py::test_wrong"].details
    rerun = shlex.split(details.splitlines()[1].removeprefix("Rerun: conformance run acme"))
    project.write({"mended": "", "tests/test_b.py": "def test_new(): pass"})

    project.run_own(*rerun, features=["passes"], out="second")
    ran = [key for key, each in project.results.items() if each.message != "filtered out"]
    assert ran == ["tests/tests/test_a.py::test_wrong"]

    project.run_own("--only-failed", first, features=[], out="third")
    assert project.of("fails") == {"command": "passed"}
    assert list(project.of("tests").values()) == [
        "not-run/filtered",
        "failed/wrong-answer",
        "passed",
    ]

"""What a user's feature leaves out, or gets wrong in silence, earns it no mark."""

import pytest
from features.project import Project

pytestmark = pytest.mark.slow

CHECK = "import threading, time, pytest, torch\nfrom conformance.api import *\n"
MUST = '@check(level="must", ranks=1, guards="x", group=False)\n'
SHOULD = MUST.replace("must", "should")
FINE = "def test_fine(): pass\n"
IN_A_THREAD = """
    def work():
        time.sleep(0.2)
        assert 1 == 2
    threading.Thread(target=work).start()
"""
REPORT = '<testsuite name="s"><testcase name="a"/></testsuite>'
FILES = {
    "cuda/test_a.py": f"""
        import pytest
        {FINE}
        @pytest.mark.skipif(True, reason="needs CUDA")
        @pytest.mark.parametrize("size", range(99))
        def test_kernel(size): pass
    """,
    "quiet/conftest.py": """
        collect_ignore = ["test_ignored.py"]
        def pytest_pycollect_makeitem(name):
            return [] if name == "test_hooked" else None
        def pytest_collection_modifyitems(items):
            items[:] = [item for item in items if "dropped" not in item.name]
    """,
    "quiet/test_a.py": f"""
        import unittest, pytest
        {FINE}
        def test_dropped(): pass
        def test_unwanted(): pass
        @pytest.mark.xfail(reason="a known defect")
        def test_known(): assert 1 == 2
        def test_hooked(): pass
        class TestBuilt:
            def __init__(self): pass
            def test_never(self): assert 1 == 2
        class TestParts(unittest.TestCase):
            def test_all(self):
                for size in (1, 2):
                    with self.subTest(size=size):
                        self.skipTest("needs CUDA")
    """,
    "quiet/test_ignored.py": FINE,
    "quiet/test_unasked.py": FINE,
    "quiet/dist/test_b.py": FINE,
    "wrong/test_a.py": f"{CHECK}def test_false(): return 1 == 2\ndef test_thread():{IN_A_THREAD}",
    "wrong/test_b.py": """
        import threading, unittest, pytest
        from concurrent.futures import ThreadPoolExecutor
        def bad(): assert 1 == 2
        def in_a_thread(work):
            thread = threading.Thread(target=work)
            thread.start()
            thread.join()
        def test_pool():
            with ThreadPoolExecutor() as pool: pool.submit(bad)
        def test_fail(): in_a_thread(lambda: pytest.fail("no"))
        @pytest.fixture
        def helper(): in_a_thread(bad)
        def test_fixture(helper): pass
        class TestOld(unittest.TestCase):
            def test_false(self): return 1 == 2
    """,
    "sound/test_a.py": """
        import unittest, pytest
        from concurrent.futures import ThreadPoolExecutor
        def bad(): assert 1 == 2
        def test_an_expected_error():
            with ThreadPoolExecutor() as pool, pytest.raises(AssertionError):
                pool.submit(bad).result()
        class TestConfig:
            def __init__(self): pass
        class TestOld(unittest.TestCase):
            def test_fine(self): self.assertEqual(1, 1)
        @pytest.fixture
        def test_data(): return 1
        def test_helper(): assert 1 == 2
        test_helper.__test__ = False
    """,
    "checks/test_a.py": f"{CHECK}{MUST}def test_true(rank): return True\n"
    f"{MUST}def test_false(rank): return False\n"
    f"{MUST}def test_mask(rank): return (torch.ones(2) == 2).all()\n"
    f"{MUST}def test_thread(rank):{IN_A_THREAD}",
    "checks/build/test_b.py": f"{CHECK}{MUST}def test_build(rank): assert 1 == 2",
    "checks/dist/test_c.py": f"{CHECK}{MUST}def test_dist(rank): assert 1 == 2",
    "lacking/test_a.py": f"{CHECK}{MUST}def test_fine(rank): pass\n"
    f"{SHOULD}def test_needs(rank): need('nothing:at_all')\n"
    f"@pytest.mark.skip(reason='later')\n{SHOULD}def test_marked(rank): pass",
    "misnamed/test_a.py": f"{CHECK}{MUST}def test_fine(rank): pass",
    "misnamed/more_checks.py": f"{CHECK}{MUST}def test_never(rank): assert 1 == 2",
    "touched/a.xml": REPORT,
    "rewritten/a.xml": REPORT,
}
QUIET = ["quiet", "-k", "not unwanted", "--ignore", "quiet/test_unasked.py"]
FEATURES = {
    "cuda": {"pytest": ["cuda"]},
    "quiet": {"pytest": QUIET},
    "wrong": {"pytest": ["wrong"]},
    "sound": {"pytest": ["sound"]},
    "aborts": {"command": ["sh", "-c", "(sh -c 'kill -ABRT $$' &); sleep 0.3"]},
    **{name: {"checks": name} for name in ("checks", "lacking", "misnamed")},
    "background": {"command": ["sh", "-c", "sleep 600 &"], "timeout": 2},
    "late": {"command": ["sh", "-c", "(sleep 0.3; exit 1) &"]},
    "helper": {"command": ["sh", "-c", "sleep 0.3 &"]},
    "touched": {"command": ["touch", "touched/a.xml"], "junit": "touched/*.xml"},
    "rewritten": {
        "command": ["sh", "-c", f"sleep 0.1; printf %s '{REPORT}' >rewritten/a.xml"],
        "junit": "rewritten/*.xml",
    },
}
SKIPPED, WRONG = "not-run/skipped", "failed/wrong-answer"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    made = Project(tmp_path_factory.mktemp("marks"), FILES, FEATURES, role="reference").run_own()
    made.cells = made.row("acme")["features"]
    return made


def test_only_features_that_ran_all_that_they_were_meant_to_are_supported(project):
    statuses = {name: project.cells[name]["status"] for name in FEATURES}
    assert statuses == {
        **dict.fromkeys(["helper", "rewritten", "sound"], "supported"),
        **dict.fromkeys(["cuda", "quiet", "lacking", "background", "late"], "partial"),
        **dict.fromkeys(["aborts", "touched"], "partial"),
        **dict.fromkeys(["wrong", "checks"], "failed"),
        "misnamed": "error",
    }


def test_skips_are_counted_with_their_reason(project):
    assert "99 x needs CUDA" in project.cells["cuda"]["reasons"][0]
    assert "99 x needs CUDA" in project.done.stdout


def test_what_pytest_leaves_out_is_counted_unless_the_matrix_asked_for_that(project):
    names = ["test_a.py::test_dropped", "test_a.py::test_known", "test_a.py::TestParts::test_all"]
    names += ["test_a.py::test_hooked", "test_a.py::TestBuilt"]
    assert project.of("quiet") == {
        "quiet/test_a.py::test_fine": "passed",
        **{f"quiet/{name}": SKIPPED for name in (*names, "test_ignored.py", "dist")},
    }


def test_a_returned_false_and_an_assertion_in_a_thread_fail(project):
    assert set(project.of("wrong").values()) == {WRONG}
    assert project.of("checks") == {
        "test_true[world=1]": "passed",
        **{f"test_{x}[world=1]": WRONG for x in ("false", "mask", "thread", "build", "dist")},
    }


def test_a_check_that_cannot_run_is_named(project):
    assert project.results["lacking/test_marked[world=1]"].message == "later"
    assert "2 skip(s)" in project.cells["lacking"]["reasons"][0]
    assert "misnamed/more_checks.py:3: test_never would never run" in project.done.stderr


def test_a_job_in_the_background_is_named(project):
    assert project.of("background") == {"command": "passed", "background:sleep": SKIPPED}
    assert "ended with code 1" in project.cells["late"]["reasons"][0]


@pytest.mark.parametrize(
    ("feature", "words", "code"),
    [
        ({"pytest": ["cuda"]}, ["--require-supported"], 1),
        ({"pytest": ["cuda"]}, ["--require-run"], 3),
        (
            {"pytest": ["cuda"], "expected_skips": [{"message": "CUDA"}]},
            ["--require-supported", "--require-run"],
            0,
        ),
        ({"command": ["true"]}, ["--require-supported", "--tier=smoke"], 1),
    ],
)
def test_the_exit_code_follows_the_cell(tmp_path, feature, words, code):
    project = Project(tmp_path, FILES, {"ours": feature}, role="reference").run_own(*words)
    assert project.done.returncode == code, project.done.stderr

"""The text of a script: its numbers, its notes and its exit codes."""

import ast
import inspect
import subprocess
import sys

import pytest

from conformance.commands.reproduce import with_notes
from conformance.protocol.plan import Plan
from conformance.runtime.messages import Shape

torch = pytest.importorskip("torch")

from conformance.reproduce import literals, script_helpers, script_main  # noqa: E402
from conformance.reproduce.journal import Journal  # noqa: E402
from conformance.reproduce.operands import Layout  # noqa: E402
from conformance.reproduce.script import script_text  # noqa: E402
from conformance.reproduce.source import Code  # noqa: E402


def launched(tmp_path, set_up="pass", case="pass", may_refuse=False):
    """Run the launcher on two ranks, with no torch."""
    path = tmp_path / "script.py"
    path.write_text(
        f"{inspect.getsource(script_main)}\nimport os\n"
        f"def set_up(rank, folder):\n    {set_up}\n    return []\n"
        f"def case(rank):\n    {case}\n"
        f"sys.exit(main(set_up, case, 2, (20, 1), {may_refuse}))"
    )
    return subprocess.run([sys.executable, path], capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("case", "code", "verdict"),
    [
        ("pass", 0, "PASSED"),
        ("if rank: raise WrongAnswer('sum', 'found 2')", 1, "FAILED (wrong answer): rank 1"),
        ("if rank: sys.exit(0)", 1, "FAILED (exception): rank 1: SystemExit"),
        ("if rank: os._exit(0)", 1, "FAILED (crash): rank 1 died"),
        ("if rank: time.sleep(50)", 1, "FAILED (hang): rank 1 did not finish within 1 s"),
    ],
)
def test_only_a_case_that_ends_on_every_rank_passes(tmp_path, case, code, verdict):
    done = launched(tmp_path, case=case)
    assert (done.returncode, done.stdout[: len(verdict)]) == (code, verdict)


@pytest.mark.parametrize("set_up", ["import torch_absent", "if rank: os._exit(0)", "sys.exit(0)"])
def test_a_script_that_cannot_start_neither_passes_nor_fails(tmp_path, set_up):
    done = launched(tmp_path, set_up=set_up)
    assert (done.returncode, done.stdout) == (3, "")
    assert "CANNOT RUN" in done.stderr


@pytest.mark.parametrize(("error", "code"), [("RuntimeError", 3), ("WrongAnswer", 1)])
def test_refusing_an_optional_call_is_no_failure(tmp_path, error, code):
    assert launched(tmp_path, case=f"raise {error}('no')", may_refuse=True).returncode == code


def test_a_runs_messages_stay_comments():
    plan = Plan(device="cpu", backend=None)
    script = script_text(Code(lines=["pass"]), plan, Shape(world_size=1, group=False))
    notes = ['"""\nprint(1)\n"""', "a\rprint(2)\x0c\x00\u2028b\\", "coding: utf-7 +AAo-", "\ud800"]
    noted = with_notes(script, notes)
    assert "print(2)" in noted
    assert ast.dump(ast.parse(noted.encode())) == ast.dump(ast.parse(script))


@pytest.mark.parametrize("dtype", ["float32", "bfloat16", "float16", "float8_e4m3fn", "int64"])
@pytest.mark.parametrize("shape", [(), (0, 2), (4, 6), (50, 7)])
def test_a_written_tensor_has_the_same_numbers(dtype, shape):
    dtype = getattr(torch, dtype)
    bits = torch.randint(256, (24 * dtype.itemsize,), generator=torch.Generator().manual_seed(0))
    tensor = script_helpers.tiled(bits.to(torch.uint8).view(dtype), *shape or [1]).view(shape)
    text = literals.wrapped(literals.tensor_text(tensor, store=pytest.fail))
    found = eval(text, vars(script_helpers))
    assert found.dtype is dtype
    wide = torch.float64 if dtype.is_floating_point else dtype
    torch.testing.assert_close(found.to(wide), tensor.to(wide), rtol=0, atol=0, equal_nan=True)


def test_a_single_number_may_have_any_stride():
    tensor = torch.ones(1, 9)[:, 0]
    assert literals.tensor_text(tensor, pytest.fail) == "torch.tensor([1.0], dtype=torch.float32)"


def test_wrapping_leaves_strings_alone():
    statement = f"f({'a, (b, ' * 30!r}, [{'1, ' * 60}])"
    assert "\n" in literals.wrapped(statement)
    assert ast.dump(ast.parse(literals.wrapped(statement))) == ast.dump(ast.parse(statement))


def test_a_layout_keeps_its_order_and_gaps_at_another_size():
    view = torch.zeros(6, 10)[1:, 2:9].T
    layout = Layout.of(view)
    assert (tuple(layout.strides(view.shape)), layout.offset) == (view.stride(), 12)
    assert layout.strides((2, 2)) == [1, 5]


@pytest.mark.parametrize(
    ("actual", "expected", "within"),
    [
        ([2**60 + 1], [2**60], 0.0),
        ([torch.nan], [1.0], 1e38),
        ([1.0], [torch.inf], 0.5),
        ([1.0, 1.0], [1.0], torch.inf),
    ],
)
def test_the_comparison_refuses(actual, expected, within):
    with pytest.raises(script_main.WrongAnswer, match="required"):
        script_helpers.expect("it", torch.tensor(actual), torch.tensor(expected), within)


def test_a_journal_that_a_crash_cut_short_keeps_its_whole_entries(tmp_path):
    journal = Journal(path := tmp_path / "journal")
    for entry in ("first", "second"):
        journal.add(entry)
    path.write_bytes(path.read_bytes()[:-1])
    assert (journal.take(), journal.take()) == (["first"], [])

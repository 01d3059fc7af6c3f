"""Baselines as users have them."""

import json
import sys

import pytest
from curves.rewards import PATTERN, verl_log

from conformance.curves.files import MOST_MIB
from conformance.curves.steps import Reference
from conformance.errors import UsageError
from conformance.matrix import load_matrix

VALUES = [0.1, 0.25, 0.5]
CURVE = Reference(VALUES, [1, 2, 3])
KEY = "critic/rewards/mean"


@pytest.fixture
def read(tmp_path):
    def load(content=None, baseline="b.csv", metric=(), **tracks):
        if content is not None:
            data = content if isinstance(content, bytes) else content.encode()
            (tmp_path / baseline).write_bytes(data)
        tracks = {"baseline": baseline, "within": 1, **tracks}
        metrics = {"reward": {"pattern": PATTERN, "tracks": tracks, **dict(metric)}}
        features = {"f": {"command": ["x"], "metrics": metrics}}
        path = tmp_path / "matrix.yaml"
        path.write_text(json.dumps({"version": 1, "include": ["sim"], "features": features}))
        return load_matrix(path).features["f"].metrics["reward"].tracks.references

    return load


def refusal(read, *arguments, **keys):
    with pytest.raises(UsageError) as error:
        read(*arguments, **keys)
    (line,) = str(error.value).splitlines()
    return line


def table(header, row):
    return "".join(f"{x}\n" for x in [header, *(row.format(*x) for x in enumerate(VALUES, 1))])


CLEAN = table("step,reward", "{},{}")
SAME = {
    "W&B": table(
        f'"Step","a - _step","a - {KEY}","a - {KEY}__MIN","a - {KEY}__MAX"',
        '"{0}","{0}","{1}","0","1"',
    ),
    "W&B, by the trainer's step": table(f"Step,train/global_step,{KEY}", "7{0},{0},{1}"),
    "a history": table(f",step,{KEY},{KEY}_timestamp,actor/kl", "0,{},{},1767225600,3"),
    "TensorBoard": table("Wall time,Step,Value", "1767225600.5,{},{}"),
    "TensorBoard's JSON": json.dumps([[1767225600.5, *x] for x in enumerate(VALUES, 1)]),
    "semicolons": table("step;reward", "{};{}").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", "   "),
    "a title": f"Run 7, of May\n\n{CLEAN}",
    "no header": CLEAN.partition("\n")[2],
    "gaps": CLEAN.replace("2,", "\n,\n9,\n2,"),
    "repeated steps": f"{CLEAN}3,0.5\n",
    "a resume": CLEAN.replace("2,", "2,0.9\n3,0.9\n2,", 1).replace("2,0.9\n", ""),
    "twice": CLEAN * 2,
    "backwards": "step,reward\n3,0.5\n2,0.25\n1,0.1",
    "a BOM and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "UTF-16": CLEAN.encode("utf-16"),
    "a log": f"saving each step here\ntook about 5 s\n{verl_log(VALUES)}".encode() + b"\xff",
}


@pytest.mark.parametrize("kind", SAME)
def test_a_baseline_gives_the_same_curve_however_it_was_saved(read, kind):
    assert read(SAME[kind]) == [CURVE]


@pytest.mark.parametrize("content", ["reward\n0.1\n0.25\n0.5", "np.float64(0.1), 0.25,\n0.5"])
def test_a_column_alone_is_a_list(read, content):
    assert read(content) == [Reference(VALUES)]


SEVERAL = table(f"Step,a - {KEY},b - {KEY}", "{},{},0.7")
REFUSED = [
    (SEVERAL, f"found the series 'a - {KEY}', 'b - {KEY}'; name the one"),
    (table("step,actor/kl", "{},{}"), "found the series 'actor/kl'"),
    (table("step,reward", "{0},{1}\n{0},0.7"), "several series"),
    (CLEAN.replace("0.25", "n/a"), "line 3 has 'n/a'"),
    (CLEAN.replace("0.25", "NaN"), "the value at step 2 is nan"),
    (CLEAN.replace("0.25", "0,25"), "line 3 has 3 cells"),
    (CLEAN.replace("3,", "1.000,"), "line 4 has the step '1.000'"),
    ("step;reward\n1;1,234\n2;1,235", "line 2 has '1,234'"),
    ("reward\n0.1\n\n0.5", "line 3 has no value"),
    (verl_log([1, "None"]), "the value at step 2 is 'np.float64(None)'"),
    (f"{SAME['TensorBoard']}Total,6,0.85", "line 5 is a row of 'Total'"),
    (CLEAN.replace("\n", "\n-,share\n", 1), "line 2 has 'share'"),
    ("step,reward\n1,\n2,", "no series of numbers"),
    ("nothing of use\n", "no line that matches"),
    ("\n", "it is empty"),
    ("1 " * 100_001, "more than 100,000"),
]


@pytest.mark.parametrize(("content", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_baseline_that_cannot_be_read_gets_one_message(read, content, cause):
    message = refusal(read, content)
    assert "tracks.baseline: cannot read b.csv: " in message
    assert cause in message


def test_series_chooses_one_or_several(read):
    assert read(SEVERAL, series="a - *") == [CURVE]
    assert read(SEVERAL, series=f"* - {KEY}") == [CURVE, Reference([0.7] * 3, [1, 2, 3])]
    assert "that match 'c'" in refusal(read, SEVERAL, series="c")


def test_several_baselines_may_be_of_any_kind(read, tmp_path):
    (tmp_path / "a.log").write_text(verl_log(VALUES))
    assert read(baseline=["a.log", [1, 2, 3]]) == [CURVE, Reference([1, 2, 3])]
    (tmp_path / "b.log").write_text(verl_log(VALUES * 2))
    assert "share only 3 steps" in refusal(read, baseline=["a.log", "b.log"])
    assert len(read(baseline=["a.log", "b.log"], metric={"until": 3})) == 2


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"within": None}, "needs 30 values that vary"),
        ({"metric": {"until": 100}}, "required those up to 100"),
        ({"metric": {"pattern": "("}}, "not a regular expression"),
        ({"metric": {"starts_by": 2}}, "only with a 'rises_by'"),
    ],
)
def test_what_could_not_be_judged_is_refused_before_the_run(read, keys, cause):
    assert cause in refusal(read, CLEAN, **keys)


@pytest.mark.parametrize("baseline", [[0.1, "much"], [], {"a": 1}, [[1, "x"]], [None]])
def test_a_bad_list_gets_one_message(read, baseline):
    assert "tracks.baseline: found " in refusal(read, baseline=baseline)


def test_a_file_past_the_limit_is_refused(read, tmp_path):
    with (tmp_path / "b.csv").open("wb") as file:
        file.truncate((MOST_MIB << 20) + 1)
    assert f"over {MOST_MIB} MiB" in refusal(read)


def write_events(folder, **style):
    pytest.importorskip("tensorboard")
    from torch.utils.tensorboard import SummaryWriter

    with SummaryWriter(folder) as writer:
        writer.add_text("config", "text")
        for step, value in enumerate(VALUES, 1):
            writer.add_scalar(KEY, value, step, **style)
            writer.add_scalar("actor/kl", 7, step, **style)
    return next(folder.iterdir())


@pytest.mark.parametrize("new_style", [False, True])
def test_tensorboards_events_are_read(read, tmp_path, new_style):
    file = write_events(tmp_path / "tb" / "run", new_style=new_style)
    assert read(baseline="tb") == read(baseline=str(file)) == [CURVE]
    file.write_bytes(file.read_bytes()[:-9])
    assert "damaged or cut off" in refusal(read, baseline="tb")
    write_events(tmp_path / "tb" / "another")
    assert "events of 2 runs" in refusal(read, baseline="tb")


def test_without_tensorboard_the_message_says_what_to_install(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "tensorboard.backend.event_processing.event_file_loader", None)
    assert "pip install tensorboard" in refusal(read, b"", "events.out.tfevents.1")

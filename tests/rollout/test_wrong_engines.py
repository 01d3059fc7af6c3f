"""Each check passes on a sound engine, and fails on one with a defect."""

import dataclasses
import threading

import pytest
import torch
from safetensors.torch import load_file, save_file
from small_engine import SmallEngine, write_checkpoint

from conformance.matrix.rollout import Rollout
from conformance.protocol.plan import Plan
from conformance.runtime.check import Unavailable, Unsupported
from conformance.runtime.rank import SPOILED, Rank
from conformance.suite.rollout import gap, session, test_logprobs, test_state
from conformance.suite.rollout.checkpoints import open_checkpoint
from conformance.suite.rollout.client import Client, Rejected

ALONE, BATCH = test_logprobs.test_logprobs_agree_alone, test_logprobs.test_logprobs_agree_in_a_batch
SLEEP, MEMORY = test_state.test_answers_survive_sleep, test_state.test_sleep_frees_memory
UPDATE = test_state.test_update_changes_the_answers

pytestmark = pytest.mark.usefixtures("one_thread")


@pytest.fixture
def run(tiny, tmp_path, monkeypatch):
    """Run a check against an engine in this process, with the vLLM preset's requests."""
    plan = Plan(device="cpu", backend=None, devices=[0], hardware=False)
    rank = Rank(index=0, world_size=1, plan=plan, store=None, folder=tmp_path / "check")

    def run(check, kind=SmallEngine, taken=None, **keys):
        small = kind(tiny)
        entry = Rollout(engine="vllm", model=str(tiny), dtype="float32", **keys)
        with small.server() as server:
            threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
            engine = session.Engine(
                serving=entry.for_target(),
                checkpoint=open_checkpoint(str(tiny), torch.float32),
                client=Client(server.server_port),
                stop=server.shutdown,
                version="1",
                taken=taken,
            )
            monkeypatch.setattr(session, "_started", [engine])
            monkeypatch.setattr(test_state, "free_bytes", lambda _: 0 if small.is_held else 1 << 30)
            monkeypatch.setattr(test_state, "RELEASE_SECONDS", 0)
            try:
                check(rank)
            finally:
                server.shutdown()

    run.properties = rank.properties
    return run


@pytest.mark.parametrize("check", [BATCH, SLEEP, MEMORY, UPDATE])
def test_a_sound_engine_passes_and_is_kept(run, check):
    run(check)
    assert SPOILED not in run.properties


class OtherCheckpoint(SmallEngine):
    def load(self, folder):
        return super().load(write_checkpoint(folder.with_name("other"), seed=1))


class MovedWeights(SmallEngine):
    def load(self, folder):
        model = super().load(folder)
        torch.manual_seed(0)
        for weight in model.parameters():
            weight.data *= 1 + 0.05 * torch.randn_like(weight)
        return model


class WrongRopeBase(SmallEngine):
    def load(self, folder):
        model = super().load(folder)
        model.model.rotary_emb.inv_freq **= 1.25
        return model


def reporting(change):
    """An engine that passes each completion's tokens and log-probabilities through `change`."""
    return type("Engine", (SmallEngine,), {"draw": lambda *x: change(*SmallEngine.draw(*x))})


@pytest.mark.parametrize(
    "kind",
    [
        OtherCheckpoint,
        MovedWeights,
        WrongRopeBase,
        pytest.param(reporting(lambda ids, x: (ids, [x[-1], *x[:-1]])), id="shifted"),
        pytest.param(reporting(lambda ids, x: (ids, [*x[:-1], None])), id="nan"),
        pytest.param(reporting(lambda ids, x: (ids, [0.0] * len(x))), id="zeros"),
    ],
)
def test_wrong_logprobs_fail_with_their_figures(run, kind):
    with pytest.raises(AssertionError, match="the engine and the trainer disagree"):
        run(ALONE, kind)
    assert [name for name in run.properties if name.endswith(gap.DIFF_MEAN)]


def test_a_failure_says_which_side_is_further_from_the_host(run, monkeypatch):
    with pytest.raises(AssertionError, match=r"for the engine and 0 for the trainer"):
        run(ALONE, MovedWeights)
    score, errors = session.score, iter([1, 0])

    def first_is_wrong(*arguments):
        error = next(errors)
        return [each - error for each in score(*arguments)]

    monkeypatch.setattr(session, "score", first_is_wrong)
    # k3 of a log-ratio of 1 is e - 2.
    with pytest.raises(
        AssertionError, match=r"is (0|\S+e-\d\d) for the engine and 0.718 for the trainer"
    ):
        run(ALONE)


def test_a_token_outside_the_vocabulary_fails(run):
    with pytest.raises(AssertionError, match=r"outside the vocabulary: \[-1\]"):
        run(ALONE, reporting(lambda ids, x: ([*ids[:-1], -1], x)))


def test_a_completion_that_lacks_tokens_proves_nothing(run):
    with pytest.raises(Unavailable, match="gave 11 tokens, required 12"):
        run(ALONE, reporting(lambda ids, x: (ids[1:], x[1:])))


def test_one_wrong_row_of_a_batch_fails(run):
    batch = threading.Barrier(6, timeout=60)

    class OneWrongRow(SmallEngine):
        def draw(self, request):
            # It answers only once all the requests are there together.
            batch.wait()
            is_wrong = request["seed"] == 0
            return super().draw({**request, "prompt": request["prompt"][:: -1 if is_wrong else 1]})

    with pytest.raises(AssertionError, match="k3_kl of completion 0 is"):
        run(BATCH, OneWrongRow)


class WakesEmpty(SmallEngine):
    def wake(self, request):
        self.hold(True)


class WakesOnce(SmallEngine):
    def wake(self, request):
        if not hasattr(self, "has_woken"):
            self.has_woken = super().wake(request)


class KeepsItsMemory(SmallEngine):
    def hold(self, is_held):
        super().hold(True)


class IgnoresUpdates(SmallEngine):
    def update(self, request):
        pass


class UpdatesOneLayer(SmallEngine):
    def update(self, request):
        stale = self.model.model.layers[1]
        super().update(request)
        self.model.model.layers[1] = stale


class UpdatesOnce(SmallEngine):
    def update(self, request):
        if not hasattr(self, "has_updated"):
            self.has_updated = super().update(request)


class KeepsItsPrefixes(SmallEngine):
    def forget(self, request):
        pass


@pytest.mark.parametrize(
    ("check", "kind", "message"),
    [
        (SLEEP, WakesEmpty, "disagree after one sleep"),
        (SLEEP, WakesOnce, "disagree after two sleeps"),
        (MEMORY, KeepsItsMemory, "sleep freed 0 MiB"),
        (UPDATE, IgnoresUpdates, "still answers as the old model"),
        (UPDATE, UpdatesOneLayer, "disagree after an update"),
        (UPDATE, KeepsItsPrefixes, "disagree after an update"),
        (UPDATE, UpdatesOnce, "disagree after a second update"),
    ],
)
def test_a_wrong_sleep_or_update_fails_and_the_engine_is_replaced(run, check, kind, message):
    with pytest.raises(AssertionError, match=message):
        run(check, kind)
    assert SPOILED in run.properties


@pytest.mark.parametrize(
    ("check", "keys", "ending", "message"),
    [
        (SLEEP, {"sleep": []}, Unavailable, "no `sleep` requests"),
        (UPDATE, {"update": []}, Unavailable, "no `update` requests"),
        (SLEEP, {"sleep": ["/nap"]}, Unsupported, "/nap with 404"),
        (UPDATE, {"update": ['/load "{weights}"']}, Unavailable, "with 404"),
        (SLEEP, {"wake": ["/rise"]}, Rejected, "/rise with 404"),
        (ALONE, {"taken": 1000}, Unavailable, "does not compute on cpu"),
    ],
)
def test_what_an_engine_lacks_is_no_pass(run, check, keys, ending, message):
    with pytest.raises(ending, match=message):
        run(check, **keys)


def test_an_update_that_cannot_be_seen_is_no_pass(run, monkeypatch):
    monkeypatch.setattr(test_state.bounds, "UPDATE_SHARE", 1e-4)
    with pytest.raises(Unavailable, match="too little to be seen"):
        run(UPDATE)


def test_tied_weights_that_are_stored_twice_stay_equal(tiny, tmp_path):
    weight = torch.randn(8, 8)
    save_file({"input": weight, "output": weight.clone()}, tmp_path / "model.safetensors")
    checkpoint = dataclasses.replace(open_checkpoint(str(tiny), torch.float32), folder=tmp_path)
    moved = load_file(checkpoint.changed(tmp_path / "new", 0.1).folder / "model.safetensors")
    assert torch.equal(moved["input"], moved["output"])
    assert not torch.equal(moved["input"], weight)


@pytest.mark.parametrize(
    ("dtype", "error", "is_allowed"),
    [(torch.bfloat16, 0.02, True), (torch.bfloat16, 0.06, False), (torch.float16, 0.02, False)],
)
def test_only_bf16_may_have_a_gap_of_its_roundings_size(dtype, error, is_allowed):
    trainer = torch.linspace(0.01, 0.9, 100).log()
    engine = trainer + error * torch.tensor([1, -1]).repeat(50)
    assert (gap.excesses([engine], [trainer], dtype) == []) == is_allowed


def test_the_figures_are_verls():
    engine = [torch.tensor([0.5, 0.25]).log(), torch.tensor([0.8]).log()]
    trainer = [torch.tensor([0.25, 0.25]).log(), torch.tensor([0.9]).log()]
    # As verl 0.9.1's own functions give them.
    expected = {
        "training/rollout_probs_diff_max": 0.25,
        "training/rollout_probs_diff_mean": 0.116667,
        "training/rollout_probs_diff_std": 0.125831,
        "training/rollout_actor_probs_pearson_corr": 0.891042,
        "rollout_corr/kl": 0.191788,
        "rollout_corr/k3_kl": 0.066788,
        "rollout_corr/log_ppl_abs_diff": 0.232178,
        "rollout_corr/chi2_token": -0.161458,
    }
    assert gap.figures(engine, trainer) == pytest.approx(expected, abs=1e-5)

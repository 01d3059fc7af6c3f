"""Made-up runs that give each kind of answer to "is my card supported?"."""

import dataclasses
import datetime
import random

from evidence.desk import CHECKS, FAIL, MUST, PASS, REFUSED, edit_junit

from conformance.evidence.metrics import judge_metric
from conformance.features import CORE_FEATURES
from conformance.protocol import serving
from conformance.protocol.checks import Check
from conformance.protocol.kernels import Inventory
from conformance.protocol.logged import Logged

SKIPPED = "no hardware: missing /dev/davinci_manager"
ROPE = Check("kernels", "test_shapes[world=1-kernel=liger.rope]", "should", 1, "", "")
ROPE = dataclasses.replace(ROPE, record_fingerprint="b2")
SCALED = Check("collective", "test_premultiplied_sum[world=2-dtype=float32]", "should", 2, "", "")
REWARD = Check("grpo", "metric:reward", "must", 1, "", "")
SERVED = {serving.ENGINE: "vllm", serving.ENGINE_VERSION: "0.24.0", serving.MODEL: "qwen3"}


def reward(seed, top):
    noise = random.Random(seed)
    return [round(0.2 + top * min(x / 60, 1) + noise.gauss(0, 0.03), 4) for x in range(100)]


def make_vendor_runs(desk):
    """`acme` passes, `green` and `sim` fail, `red` has a rejected run, and `npu` was skipped."""
    desk.today([*(x for x in CHECKS if x.feature != "kernels"), ROPE, SCALED])
    npu = {"name": "Huawei Ascend", "device": "npu", "backend": "hccl", "models": ["Atlas A2"]}
    metric = {"pattern": "reward:(.+)", "rises_by": 0.1, "tracks": {"baseline": reward(0, 0.5)}}
    grpo = {"command": ["true"], "platforms": ["green"], "metrics": {"reward": metric}}
    desk.matrix({"npu": npu}, {"features": {"grpo": grpo}})
    about = {"started": datetime.datetime.now(datetime.timezone.utc)}
    about["kernels"] = Inventory(libraries={"liger": "0.5.2"}, own={})

    served = dataclasses.replace(PASS, properties=SERVED)
    desk.make({SCALED.id: REFUSED, "rollout/test_one": served}, **about)
    logged = [Logged(str(value), step) for step, value in enumerate(reward(1, 0.3), 1)]
    curve = judge_metric(desk.loaded.features["grpo"].metrics["reward"], logged)
    features = [*CORE_FEATURES, "grpo"]
    results = {MUST: FAIL, REWARD.id: curve}
    desk.make(results, "green", features=features, collected=[REWARD], model="Green G9", **about)
    desk.make({ROPE.id: FAIL}, "sim", **about)
    desk.make({}, "red", features=["device"], **about)
    edit_junit(desk.make({}, "red", **about), lambda text: text + b" ", reseal=False)
    desk.make({}, "npu", state="skipped", reason=SKIPPED)

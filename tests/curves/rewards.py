"""Made-up runs of GRPO on GSM8K, with the noise that real ones have."""

import math

from conformance.evidence.metrics import judge_metric
from conformance.matrix.metrics import Metric
from conformance.protocol.logged import Scanner

PATTERN = r"critic/rewards/mean:(\S+)"
# The share of right answers among this many has a deviation of 0.03 near 0.6.
ANSWERS = 256


def trend(random, steps=100):
    """A recipe's chance of a right answer at each step: it takes off, and then creeps up."""
    middle, pace, top = random.uniform(15, 30), random.uniform(3, 7), random.uniform(0.5, 0.6)
    return [
        0.01 + top / (1 + math.exp((middle - x) / pace)) * (1.1 - 0.2 * math.exp(-x / 60))
        for x in range(steps)
    ]


def run_of(random, chances):
    """One seed of it, which takes off up to three steps early or late."""
    lag, last = random.randint(-3, 3), len(chances) - 1
    shifted = [chances[min(max(x + lag, 0), last)] for x in range(len(chances))]
    return noisy(random, shifted)


def noisy(random, chances):
    return [round(max(random.gauss(x, math.sqrt(x * (1 - x) / ANSWERS)), 0), 4) for x in chances]


def verl_log(values, first=1):
    return "".join(
        f"\x1b[36m(TaskRunner pid=7)\x1b[0m step:{step} - timing_s/step:31 - "
        f"critic/rewards/mean:np.float64({value}) - critic/rewards/max:1.0\n"
        for step, value in enumerate(values, first)
    )


def judge(log, pattern=PATTERN, **criteria):
    metric = Metric.model_validate({"pattern": pattern, **criteria})
    scanner = Scanner(metric.pattern, metric.step)
    scanner.read(log)
    return judge_metric(metric, scanner.found)

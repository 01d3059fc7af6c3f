"""How often sound runs fail, and faulty ones pass. As a script, it prints that for a seed."""

import sys
from collections import Counter
from random import Random

import pytest
from curves.rewards import judge, noisy, run_of, trend, verl_log

from conformance.protocol.results import Outcome


def failures(seed, pairs=200, steps=100):
    """Count the failures of each kind of run, each against one baseline of its recipe."""
    random, counts = Random(seed), Counter()
    for _ in range(pairs):
        chances = trend(random, steps)
        tracks = {"tracks": {"baseline": run_of(random, chances)}}
        rises = {"rises_by": 0.1}
        drifting = [x * (1 - 0.15 * step / (steps - 1)) for step, x in enumerate(chances)]
        collapsed = run_of(random, chances)[: steps - steps // 10] + [0] * (steps // 10)
        late = noisy(random, [chances[0]] * (steps // 2) + chances[: steps - steps // 2])
        kinds = {
            "sound": (run_of(random, chances), tracks | rises),
            "lower throughout": (run_of(random, [0.85 * x for x in chances]), tracks),
            "drifting lower": (run_of(random, drifting), tracks),
            "collapsed": (collapsed, tracks),
            "collapsed, with no baseline": (collapsed, rises),
            "late, with no baseline": (late, rises),
        }
        for kind, (values, criteria) in kinds.items():
            outcome = judge(verl_log(values), **criteria).outcome
            assert outcome is not Outcome.NOT_RUN
            counts[kind] += outcome is Outcome.FAILED
    return counts


@pytest.mark.parametrize("seed", [1, 2])
def test_sound_runs_pass_and_faulty_ones_fail(seed):
    counts = failures(seed)
    assert counts.pop("sound") <= 2
    assert min(counts.values()) >= 190, counts


if __name__ == "__main__":
    print(dict(failures(*map(int, sys.argv[1:]))))

"""What `nox -s frameworks` must find in the pinned frameworks: `python expectations.py REPORTS`.

A check that is not named here must pass, so one that stops running fails the session.
"""

import sys
from pathlib import Path

from conformance.evidence.folder import find_runs, open_run
from conformance.evidence.mustpass import current_list
from conformance.protocol.results import Outcome
from conformance.protocol.selection import matches_any

FEATURES = ("verl", "twinkle", "megatron")
BLAMED = "The framework's failure, not the device's"

# By pattern: the outcome, and words that its message must hold.
EVERYWHERE = {
    "verl/test_chunks_carry_every_bit[*kind=strided]": (Outcome.WAIVED, "view size", BLAMED),
    "verl/test_chunks_carry_every_bit[*kind=empty]": (Outcome.WAIVED, "weights lack", BLAMED),
    "twinkle/test_experts_*sizes=square-*": (Outcome.WAIVED, "first wrong element", BLAMED),
    "twinkle/test_device_layer_*": (Outcome.NOT_RUN, "has no platform for"),
    "twinkle/test_broadcast_engine_*": (Outcome.NOT_RUN, "written for torch.cuda"),
    "verl/test_engine_follows_the_trainer[*": (Outcome.NOT_RUN,),
    "verl/test_reward_rises[*": (Outcome.NOT_RUN,),
    "*/test_inference_engine_imports[*": (Outcome.NOT_RUN, "is not installed"),
}
NEED_A_VERL_PLATFORM = ("device_layer_*", "*_transfer_*", "*_offloaded[*", "short_*", "merged_*")
EXPECTED = {
    "cpu": {
        **EVERYWHERE,
        **{
            f"verl/test_{name}": (Outcome.NOT_RUN, "has no platform for cpu")
            for name in NEED_A_VERL_PLATFORM
        },
        "megatron/test_buffers_are_offloaded[*": (Outcome.NOT_RUN, "not a device of its own"),
    },
    "sim": {
        **EVERYWHERE,
        "verl/test_short_shards_survive[*=uneven]": (Outcome.WAIVED, "actual nan", BLAMED),
    },
}


def surprises(check_ids, results, expected):
    for pattern in expected:
        if not any(map(matches_any([pattern]), check_ids)):
            yield f"{pattern} matches no check"
    for check_id in check_ids:
        named = (each for pattern, each in expected.items() if matches_any([pattern])(check_id))
        outcome, *words = next(named, (Outcome.PASSED,))
        found = results[check_id]
        if found.outcome is not outcome or not all(word in found.message for word in words):
            yield (
                f"{check_id}: found {found.outcome.value} ({found.message}), "
                f"required {outcome.value} with {words}"
            )


def main(reports):
    check_ids = [check.id for check in current_list().checks(FEATURES)]
    runs = {run.record.platform: run for run in map(open_run, find_runs([reports]))}
    problems = []
    for platform, expected in EXPECTED.items():
        run = runs[platform]
        if platform == "sim" and "ray_resource" not in run.record.entry:
            expected = {**expected, "verl/*name=resource]": (Outcome.NOT_RUN, "gives no resource")}
        problems += [f"{platform}: {each}" for each in surprises(check_ids, run.results, expected)]
    if problems:
        sys.exit("\n".join(problems))
    print(f"{len(check_ids)} checks ended as expected on {' and '.join(EXPECTED)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

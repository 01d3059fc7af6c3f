"""What the environment asks of the simulated machine."""

from collections.abc import Mapping
from dataclasses import dataclass

from conformance.protocol.plan import TIER_VARIABLE

MAX_DEVICES = 64
# By tier, where SIM_MEMORY_GIB is not set. The host's memory is taken only as it is used.
MEMORY_GIB = {"full": "12"}
# Each is a function of `documented_habits`.
DOCUMENTED_HABITS = (
    *("tanh-gelu", "short-remainders", "coarse-exponential", "missing-kernels"),
    *("one-message-per-peer", "dense-chunks", "split-products"),
)
# The others are functions of `habits`.
HABITS = (
    *DOCUMENTED_HABITS,
    *("task-queue", "odd-refusals", "unchecked-strides", "bad-opt-in-backend", "short-kernels"),
    *(
        "frozen-free-memory",
        "no-free-memory",
        "neighbour",
        "generic-interface",
        "flushed-subnormals",
        "planned-shapes",
    ),
)
# Each of these names stands for the habits of one vendor.
VENDORS = {
    "ascend": (
        *("task-queue", "short-kernels", "tanh-gelu", "short-remainders", "coarse-exponential"),
        *("missing-kernels", "one-message-per-peer"),
    ),
    "metax": ("unchecked-strides", "short-kernels", "dense-chunks"),
    "nvidia": (
        *("odd-refusals", "unchecked-strides", "bad-opt-in-backend", "short-kernels"),
        "split-products",
    ),
}


@dataclass(frozen=True)
class Settings:
    strict: bool
    visible: tuple[int, ...]
    """The physical device behind each index."""
    habits: tuple[str, ...] = ()
    capacity: int = 1 << 30
    """The bytes of each device."""


def read(environment: Mapping[str, str]) -> Settings:
    profile = environment.get("SIM_PROFILE") or "default"
    listed = [name.strip() for name in profile.split(",")]
    names = [name for each in listed for name in VENDORS.get(each, [each])]
    if not {"default", "strict", *HABITS}.issuperset(names):
        raise ValueError(
            f"SIM_PROFILE is {profile!r} and must be 'default' or 'strict', or list some of "
            f"{', '.join([*VENDORS, *HABITS])}"
        )
    count = environment.get("SIM_DEVICE_COUNT") or "4"
    if not count.isdecimal() or int(count) > MAX_DEVICES:
        raise ValueError(f"SIM_DEVICE_COUNT is {count!r} and must be from 0 to {MAX_DEVICES}")
    visible = parse_mask(environment.get("SIM_VISIBLE_DEVICES"), int(count))
    gib = environment.get("SIM_MEMORY_GIB") or MEMORY_GIB.get(
        environment.get(TIER_VARIABLE, ""), "1"
    )
    if not (gib.isascii() and gib.isdecimal() and 1 <= int(gib) <= 1024):
        raise ValueError(f"SIM_MEMORY_GIB is {gib!r} and must be a whole number from 1 to 1024")
    return Settings(
        capacity=int(gib) << 30,
        strict="strict" in names,
        visible=visible,
        habits=tuple(name for name in HABITS if name in names),
    )


def parse_mask(mask: str | None, count: int) -> tuple[int, ...]:
    """The physical devices that a mask leaves visible, in its order."""
    if mask is None:
        return tuple(range(count))
    if mask.strip() in ("", "-1"):
        return ()
    entries = [entry.strip() for entry in mask.split(",")]
    known = {str(physical) for physical in range(count)}
    if not known.issuperset(entries) or len(set(entries)) != len(entries):
        raise ValueError(
            f"SIM_VISIBLE_DEVICES is {mask!r} and must list distinct device ids below {count}"
        )
    return tuple(map(int, entries))

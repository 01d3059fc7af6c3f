"""The rules that span a matrix's entries: names must exist, and must not clash."""

from __future__ import annotations

from collections.abc import Iterator

from conformance.errors import unknown_name
from conformance.features import FEATURES, NEWEST_EDITION
from conformance.matrix.document import Document, Location
from conformance.matrix.model import Matrix, Waiver

# Other things that stand where a feature's name does: in a run's selection, and in logs/.
RESERVED = ("bench", "session", "preflight")


def check_names(document: Document, matrix: Matrix) -> None:
    """Raise an error for the first name that is unknown, or that two things share."""
    problems = [*_feature_clashes(matrix), *_session_clashes(matrix), *_unknown_names(matrix)]
    problems += _incomplete_rollouts(matrix)
    if matrix.edition and matrix.edition > NEWEST_EDITION:
        problems.append(
            (("edition",), f"found {matrix.edition}, required at most {NEWEST_EDITION}")
        )
    if problems:
        # An entry repeats the mistakes of the one that it extends, but not on a line of its own.
        raise document.error(*min(problems, key=lambda each: each[0] not in document.lines))


def _feature_clashes(matrix: Matrix) -> Iterator[tuple[Location, str]]:
    taken = {name: f"the built-in feature {name!r}" for name in FEATURES}
    taken |= {name: f"the reserved name {name!r}" for name in RESERVED}
    for name in matrix.features:
        # It also names a Python package, and files on systems that ignore case.
        plain = name.lower().replace("_", "-")
        if plain in taken:
            yield ("features", name), f"clashes with {taken[plain]}; choose another name"
        taken[plain] = f"the feature {name!r}"


def _session_clashes(matrix: Matrix) -> Iterator[tuple[Location, str]]:
    """A platform, and each of its features and stacks, gives its name to a nox session."""
    sessions: list[tuple[str, Location, str]] = []
    for name in matrix.platforms:
        for feature in matrix.all_features:
            what = f"the nox session for {feature} on {name}"
            where: Location = ("features", feature) if feature in matrix.features else ()
            sessions.append((f"{name}-{feature}", where, what))
    for name, platform in matrix.platforms.items():
        sessions.append((name, ("platforms", name), f"{name!r} where folder names ignore case"))
        for stack in platform.stacks:
            what = f"the nox session for the stack {stack} of {name}"
            sessions.append((f"{name}-{stack}", ("platforms", name, "stacks", stack), what))
    taken: dict[str, tuple[Location, str]] = {}
    for session, where, what in sessions:
        if earlier := taken.get(session.lower()):
            if where:
                yield where, f"clashes with {earlier[1]}"
            elif earlier[0]:
                yield earlier[0], f"clashes with {what}"
        taken[session.lower()] = where, what


def _incomplete_rollouts(matrix: Matrix) -> Iterator[tuple[Location, str]]:
    """A platform may give a part of its `rollout`, and each stack the rest."""
    for name, platform in matrix.platforms.items():
        stacks: list[str | None] = [*platform.stacks]
        for stack in stacks or [None]:
            rollout = platform.on_stack(stack).rollout
            for place, problem in rollout.problems() if rollout else ():
                own = platform.stacks[stack].rollout if stack else None
                is_own = stack and own and {*place} <= own.model_fields_set
                within = ("stacks", stack) if stack and is_own else ()
                yield ("platforms", name, *within, "rollout", *place), problem


def _unknown_names(matrix: Matrix) -> Iterator[tuple[Location, str]]:
    features, known = matrix.all_features, matrix.known_platforms
    for where, name in _feature_names(matrix):
        if name not in features:
            yield where, unknown_name("feature", name, features)
    for name, platform in matrix.platforms.items():
        for index, rival in enumerate(platform.identity.unless if platform.identity else ()):
            if rival not in known:
                where = ("platforms", name, "identity", "unless", index)
                yield where, unknown_name("platform", rival, known)
    lists: dict[Location, list[str] | None] = {}
    for name, feature in matrix.features.items():
        lists["features", name, "platforms"] = feature.platforms
        for index, skip in enumerate(feature.expected_skips):
            lists["features", name, "expected_skips", index, "platforms"] = skip.platforms
    for where, names in (*lists.items(), (("table", "platforms"), matrix.table.platforms)):
        for index, name in enumerate(names or ()):
            if name not in matrix.platforms:
                yield (*where, index), unknown_name("platform", name, matrix.platforms)


def _feature_names(matrix: Matrix) -> Iterator[tuple[Location, str]]:
    yield from _waived_features((), matrix.waivers)
    for name, platform in matrix.platforms.items():
        yield from _waived_features(("platforms", name), platform.waivers)
        for feature in platform.not_applicable:
            yield ("platforms", name, "not_applicable", feature), feature
    for index, feature in enumerate(matrix.table.features or ()):
        yield ("table", "features", index), feature


def _waived_features(owner: Location, waivers: list[Waiver]) -> Iterator[tuple[Location, str]]:
    for number, waiver in enumerate(waivers):
        for index, pattern in enumerate(waiver.checks):
            yield (*owner, "waivers", number, "checks", index), pattern.partition("/")[0]

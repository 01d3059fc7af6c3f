"""What a run says of inference engines: which ones it had to check, and what they served."""

from __future__ import annotations

import dataclasses
import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from conformance.evidence.consistency import attempted
from conformance.evidence.record import Record
from conformance.evidence.verdict import Cell, Contribution, Rules, decide
from conformance.features import ENGINES
from conformance.protocol import serving
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.subjects import parameters

_IMPORT_CHECK = "/test_inference_engine_imports["
ONLY_ANOTHER = "the frameworks use vLLM or SGLang, and neither is installed"


def engine_setup(record: Record) -> str | None:
    """Name the engines, their versions and settings. Results add up only where these are alike."""
    entry, versions = _entry(record), record.observed.versions if record.observed else {}
    names = [name for name in _engines(record) if name != serving.OWN_ENGINE]
    names = list(dict.fromkeys([*names, *filter(None, [entry.get("engine")])]))
    if not (names and record.observed):
        return None
    text = " and ".join(f"{name} {versions.get(name, '')}".strip() for name in map(str, names))
    settings = {key: value for key, value in entry.items() if key != "start_timeout"}
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()[:8]
    return f"{text} (settings {digest})" if settings else text


def rollout_cell(contributions: Sequence[Contribution], rules: Rules) -> Cell:
    """Hold the runs to the checks of the engines that they had, and of a model if they had one."""
    engines = {name for each in contributions for name in _checked(each)}
    if not engines:
        return decide(contributions, rules)
    has_model = any(_entry(each.run.record).get("model") for each in contributions)

    def is_asked(check_id: str) -> bool:
        # The checks of editions 1 and 2 have neither parameter.
        case = parameters(check_id)
        is_named = case.get("start") == serving.NAMED
        return "engine" not in case or (case["engine"] in engines and (has_model or not is_named))

    editions = {
        number: {key: check for key, check in checks.items() if is_asked(key)}
        for number, checks in rules.editions.items()
    }
    kept = [
        dataclasses.replace(
            each,
            results=each.results and {key: x for key, x in each.results.items() if is_asked(key)},
        )
        for each in contributions
    ]
    cell = decide(kept, dataclasses.replace(rules, editions=editions))
    is_of_today = any("engine" in parameters(key) for key in cell.results)
    return cell.doubted(ONLY_ANOTHER) if is_of_today and engines.isdisjoint(ENGINES) else cell


def _entry(record: Record) -> Mapping[str, Any]:
    entry = record.entry.get(serving.ROLLOUT)
    return entry if isinstance(entry, dict) else {}


def _engines(record: Record) -> list[str]:
    """Those that a run must check. It is not the run's results that say so."""
    if (named := _entry(record).get("engine")) in ENGINES:
        return [str(named)]
    installed = [name for name in ENGINES if record.observed and name in record.observed.versions]
    return [*installed, *([serving.OWN_ENGINE] if named else [])]


def _checked(found: Contribution) -> set[str]:
    """With those that the run did check: an engine in a checkout has no recorded version."""
    tried = (key for key, result in (found.results or {}).items() if attempted(result))
    named = {parameters(key).get("engine", "") for key in tried} - {""}
    return named | {*(_engines(found.run.record) if found.results is not None else ())}


def engine_notes(results: Mapping[str, Result]) -> list[str]:
    """Say which engines a cell rests on and what they left unproven, or that there was none."""
    imports = [result for key, result in results.items() if _IMPORT_CHECK in key]
    if imports and all(result.cause is Cause.UNAVAILABLE for result in imports):
        return ["no inference engine is installed, so its rollouts are not run"]
    own = [result for key, result in results.items() if key.startswith(f"{serving.ROLLOUT}/")]
    return list(dict.fromkeys(_of_rollout(own)))


def _of_rollout(results: list[Result]) -> Iterator[str]:
    for found in (result.properties for result in results if serving.ENGINE in result.properties):
        engine = f"{found[serving.ENGINE]} {found.get(serving.ENGINE_VERSION)}"
        arguments = f" with {found[serving.ARGUMENTS]}" if serving.ARGUMENTS in found else ""
        yield f"{engine} served {found.get(serving.MODEL)}{arguments}"
    for result in results:
        if result.cause is Cause.UNAVAILABLE or result.outcome is Outcome.UNSUPPORTED:
            line = result.message.partition("\n")[0]
            yield line.removeprefix("rank 0: ").removeprefix("Unsupported: ")

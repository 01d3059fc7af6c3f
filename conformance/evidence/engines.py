"""What a run says of inference engines: which one served, and where there was none."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping

from conformance.evidence.record import Record
from conformance.protocol.results import Cause, Outcome, Result
from conformance.protocol.serving import ENGINE, ENGINE_VERSION, MODEL, ROLLOUT

_IMPORT_CHECK = "/test_inference_engine_imports["


def engine_setup(record: Record) -> str | None:
    """Name the engine, its version and its settings. Results add up only where these are alike."""
    entry = record.entry.get(ROLLOUT)
    if not (isinstance(entry, dict) and record.observed):
        return None
    settings = {key: value for key, value in entry.items() if key != "start_timeout"}
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()[:8]
    name = str(entry.get("engine"))
    version = record.observed.versions.get(name)
    return " ".join(filter(None, [name, version, f"(settings {digest})"]))


def engine_notes(results: Mapping[str, Result]) -> list[str]:
    """Say which engine a cell rests on and what it left unproven, or that there was none."""
    imports = [result for key, result in results.items() if _IMPORT_CHECK in key]
    if imports and all(result.cause is Cause.UNAVAILABLE for result in imports):
        return ["no inference engine is installed, so its rollouts are not run"]
    own = [result for key, result in results.items() if key.startswith(f"{ROLLOUT}/")]
    return list(dict.fromkeys(_of_rollout(own)))


def _of_rollout(results: list[Result]) -> Iterator[str]:
    for found in (result.properties for result in results if ENGINE in result.properties):
        yield f"{found[ENGINE]} {found.get(ENGINE_VERSION)} served {found.get(MODEL)}"
    for result in results:
        if result.cause is Cause.UNAVAILABLE or result.outcome is Outcome.UNSUPPORTED:
            yield result.message.partition("\n")[0].removeprefix("rank 0: ")

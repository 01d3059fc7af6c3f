"""The workflow of another repository, pinned to the harness that is installed."""

from __future__ import annotations

import importlib.metadata
import json
import re
from dataclasses import dataclass
from pathlib import Path

REUSABLE = ".github/workflows/platforms.yml"
CALLER = ".github/workflows/conformance.yml"
# Where the reusable one is copied to. GitHub gives a repository's self-hosted runners only to
# workflows of the same owner.
COPY = ".github/workflows/conformance-platforms.yml"
_ON_GITHUB = re.compile(r"\w+://(?:[^/@]+@)?github\.com/([\w.-]+/[\w.-]+?)(?:\.git)?/?")
_CALLER = """\
# Checks the platforms in the repository variable CONFORMANCE_PLATFORMS, as npu,metax, on
# self-hosted runners. A pull request gets the smoke tier, and one from a fork gets nothing.
name: Conformance

on:
  schedule:
    - cron: "23 18 * * *"
  workflow_dispatch:
  pull_request:

permissions: {{}}

jobs:
  platforms:
    name: platforms
    if: >-
      vars.CONFORMANCE_PLATFORMS != '' && (github.event_name != 'pull_request'
      || github.event.pull_request.head.repo.full_name == github.repository)
    permissions:
      contents: read
    uses: ./{copy}
    with:
      harness: {harness}
      harness-ref: {ref}
      platforms: ${{{{ vars.CONFORMANCE_PLATFORMS }}}}
"""
ACTIONLINT = f"""\
paths:
  {COPY}:
    ignore:
      - 'unexpected key "queue" for "concurrency" section'
"""


@dataclass(frozen=True)
class Origin:
    """Where pip took the harness from, as far as it is known."""

    # As OWNER/NAME on GitHub.
    repository: str | None = None
    commit: str | None = None

    @classmethod
    def find(cls) -> Origin:
        found = importlib.metadata.distributions(name="rl-conformance")
        record = json.loads(next((x.read_text("direct_url.json") for x in found), None) or "{}")
        commit = record.get("vcs_info", {}).get("commit_id")
        match = _ON_GITHUB.fullmatch(record.get("url", ""))
        return cls(match[1] if match and commit else None, commit)


def workflows(origin: Origin) -> dict[str, str]:
    """By path, the files that run the hardware jobs."""
    ref = json.dumps(origin.commit) if origin.commit else "${{ vars.CONFORMANCE_HARNESS_REF }}"
    harness = origin.repository or "${{ vars.CONFORMANCE_HARNESS }}"
    packaged = Path(__file__).with_name("platforms.yml")
    reusable = packaged if packaged.exists() else packaged.parents[2] / REUSABLE
    return {
        CALLER: _CALLER.format(copy=COPY, harness=harness, ref=ref),
        COPY: reusable.read_text("utf-8"),
    }

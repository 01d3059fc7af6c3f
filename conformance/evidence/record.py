"""run.json: what was asked for, what was observed, and the digests of the other files."""

from __future__ import annotations

import datetime
import secrets
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from conformance.matrix import Waiver
from conformance.matrix.values import PlatformName

FORMAT = 1

# "running" is what a killed command leaves behind.
State = Literal["running", "finished", "skipped", "error", "interrupted"]


def _in_utc(moment: datetime.datetime) -> datetime.datetime:
    if not 1970 <= moment.year < 9999:
        raise ValueError(f"found the year {moment.year}, required 1970 or later")
    return moment.astimezone(datetime.timezone.utc)


Moment = Annotated[AwareDatetime, AfterValidator(_in_utc)]
# Both become paths, so neither may leave its folder.
RunId = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,79}$")]
FileName = Annotated[str, Field(pattern=r"^(junit\.xml|logs/[A-Za-z0-9_=-][A-Za-z0-9_.=-]*)$")]


def new_id(started: datetime.datetime) -> str:
    return f"{started:%Y%m%dT%H%M%SZ}-{secrets.token_hex(3)}"


class Stack(NamedTuple):
    """Results are combined only among runs for which this is equal."""

    models: tuple[str, ...]
    driver: str | None
    torch: str
    packages: tuple[tuple[str, str], ...]
    suite_digest: str
    fault: str | None


class Part(BaseModel):
    # Unknown keys are ignored, so that a format can gain optional ones.
    model_config = ConfigDict(frozen=True, defer_build=True)


class Suite(Part):
    version: str
    digest: str


class Selection(Part):
    features: list[str]
    keyword: str | None = None
    checks: list[str] | None = None
    devices: list[int] | None = None
    timeout: float | None = None
    workers: int | Literal["auto"] = 1
    shuffle: int | None = None

    @property
    def is_filtered(self) -> bool:
        return self.keyword is not None or self.checks is not None


class Observed(Part):
    device_type: str
    device_names: list[str]
    # Of all nodes together.
    device_count: int
    nodes: Annotated[int, Field(ge=1)] = 1
    backend: str | None
    torch: str
    torch_build: dict[str, str] = {}
    # The vendor's packages, which are part of the stack.
    packages: dict[str, str] = {}
    # Frameworks, and those that an identity rule or a waiver asked about.
    other_packages: dict[str, str] = {}
    python: str
    machine: str
    driver: str | None = None
    image_digest: str | None = None

    @property
    def versions(self) -> dict[str, str]:
        driver = {"driver": self.driver} if self.driver else {}
        packages = {**self.packages, **self.other_packages}
        return {"torch": self.torch, **packages, **driver, "python": self.python}

    @property
    def models(self) -> tuple[str, ...]:
        return tuple(sorted(set(self.device_names)))

    @property
    def facts(self) -> dict[str, str | None]:
        """All that could explain a difference between two runs."""
        return {
            "devices": f"{self.device_count} x {', '.join(self.models)}",
            **self.versions,
            **{f"torch.version.{key}": value for key, value in self.torch_build.items()},
            "image": self.image_digest,
        }


class Record(Part):
    format: int = FORMAT
    id: RunId
    harness: str
    suite: Suite
    platform: PlatformName
    # As the matrix had it, with `extends` resolved.
    entry: dict[str, Any]
    selection: Selection
    fault: str | None = None
    state: State
    reason: str | None = None
    observed: Observed | None = None
    # Those that held for this stack on this date.
    waivers: list[Waiver] = []
    notes: list[str] = []
    started: Moment
    ended: Moment | None = None
    counts: dict[str, int] = {}
    files: dict[FileName, str] = {}

    @property
    def stack(self) -> Stack | None:
        if self.observed is None:
            return None
        seen = self.observed
        packages = tuple(sorted(seen.packages.items()))
        return Stack(seen.models, seen.driver, seen.torch, packages, self.suite.digest, self.fault)

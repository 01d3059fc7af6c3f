"""Trying many inputs in one case, accounting for each, and naming those that fail."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from conformance.oracles.assertions import WrongValue
from conformance.oracles.host_kernels import ReplacedKernel
from conformance.oracles.signatures import Moved
from conformance.oracles.spec import NoAnswer
from conformance.protocol.results import ANOTHER_DEFECT, clip
from conformance.runtime.check import (
    DeviceStopped,
    HarnessError,
    KernelMoved,
    Spoiled,
    Unavailable,
    Unsupported,
    is_judgement,
)
from conformance.runtime.health import still_computes
from conformance.runtime.rank import Rank
from conformance.runtime.replies import is_out_of_memory
from conformance.suite.shared.memory import reusing_pages
from conformance.suite.shared.recording import recorder

Input = TypeVar("Input")
# So many defects of one case are named, in so many characters each.
MAX_NAMED, MAX_LENGTH = 8, 1300


@reusing_pages()
def sweep(
    rank: Rank,
    inputs: Iterable[Input],
    judge: Callable[[Input], object],
    name: Callable[[Input], str] = str,
    *,
    may_refuse: Callable[[Input], bool] = lambda _: False,
    kind: Callable[[Input], Hashable] = lambda _: None,
) -> list[str]:
    """Judge each input for as long as the device works, and fail with every distinct defect.

    An input for which `may_refuse` holds may raise, and the case still passes. Wrong answers to
    inputs of different `kind` are distinct defects. Returns the inputs that have no answer.
    """
    tally = _Tally()
    for each in inputs:
        try:
            judge(each)
        except NoAnswer as reason:
            tally.unjudged.append(f"{name(each)}: {reason}")
            tally.reason = tally.reason or reason
        except (HarnessError, ReplacedKernel) as error:
            tally.harness_errors.append(f"{name(each)}: {error}")
        except Unavailable as error:
            tally.not_run = error
        except Spoiled as error:
            tally.spoiled = Spoiled(f"{name(each)}: {error}")
            rank.spoil(clip(str(tally.spoiled), 300))
            break
        except Exception as error:
            if is_judgement(error):
                tally.add_wrong(name(each), error, kind(each))
                if not still_computes(rank):
                    break
                continue
            text = f"{name(each)}: {type(error).__name__}: {error}"
            if not still_computes(rank):
                tally.add_stop(text)
                break
            if may_refuse(each) and not is_out_of_memory(error):
                tally.refused.append(text)
            else:
                tally.add_raised(text, error)
        else:
            tally.right += 1
    tally.record(rank)
    tally.conclude(rank)
    return tally.unjudged


@dataclass
class _Tally:
    """How the inputs of one case have ended. Defects are kept by what tells them apart."""

    right: int = 0
    wrong: dict[Hashable, list[str]] = field(default_factory=dict)
    raised: dict[Hashable, list[str]] = field(default_factory=dict)
    stopped: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    unjudged: list[str] = field(default_factory=list)
    # Why the first of those has no answer.
    reason: NoAnswer | None = None
    harness_errors: list[str] = field(default_factory=list)
    not_run: Exception = field(
        default_factory=lambda: Unavailable("this torch can make none of its calls")
    )
    spoiled: Spoiled | None = None
    # The first of each is kept for its traceback.
    first_wrong: Exception | None = None
    first_raised: Exception | None = None

    def add_wrong(self, where: str, error: Exception, kind: Hashable) -> None:
        if not self.wrong:
            self.first_wrong = error
            recorder().failure()
        # The element, or the size of a bias, differs from call to call.
        what = (
            error.what
            if isinstance(error, WrongValue)
            else re.split(": first|one way", str(error))[0]
        )
        self.wrong.setdefault((kind, _masked(what)), []).append(f"{where}: {error}")

    def add_stop(self, text: str) -> None:
        if not self.wrong:
            recorder().failure()
        self.stopped.append(f"{text}; the device then stopped computing")

    def add_raised(self, text: str, error: Exception) -> None:
        if not (self.wrong or self.raised):
            recorder().failure()
        self.first_raised = self.first_raised or error
        self.raised.setdefault(_masked(str(error)), []).append(text)

    def record(self, rank: Rank) -> None:
        wrong, raised = (sum(map(len, each.values())) for each in (self.wrong, self.raised))
        counts = {
            "wrong": wrong,
            "raised": raised,
            "refused": len(self.refused),
            "stopped the device": len(self.stopped),
            "not judged": len(self.unjudged) + len(self.harness_errors),
        }
        others = "".join(f", {count} {name}" for name, count in counts.items() if count)
        rank.record("inputs", f"{self.right} right{others}")
        for name, texts in (("not judged", self.unjudged), ("refused", self.refused)):
            if texts:
                rank.record(name, f"{len(texts)}, as {clip(texts[0], 400)}")

    def conclude(self, rank: Rank) -> None:
        """Raise unless the case has passed. A wrong answer comes first, since it is silent."""
        wrong, raised = (
            [texts[0] for texts in each.values()] for each in (self.wrong, self.raised)
        )
        # In an optional case an exception is a refusal, and no defect.
        defects = [*wrong, *self.stopped, *([] if rank.optional else raised)]
        named = [clip(each, MAX_LENGTH) for each in defects[:MAX_NAMED]]
        if len(defects) > MAX_NAMED:
            named.append(f"one of {len(defects) - MAX_NAMED} more, which are not shown")
        message = ANOTHER_DEFECT.join(named)
        if wrong:
            raise AssertionError(message) from self.first_wrong
        if self.stopped:
            raise DeviceStopped(message)
        if defects:
            raise RuntimeError(message) from self.first_raised
        if errors := self.harness_errors:
            raise HarnessError(f"the harness failed in {len(errors)} call(s), as {errors[0]}")
        if self.spoiled:
            raise self.spoiled
        if raised:
            raise RuntimeError(raised[0]) from self.first_raised
        if self.refused and not self.right:
            raise Unsupported(self.refused[0])
        if self.unjudged and not self.right:
            if isinstance(self.reason, Moved):
                raise KernelMoved(clip(str(self.reason), 300))
            raise Unavailable(f"no call has an answer: {clip(str(self.reason), 300)}")
        if not self.right:
            raise self.not_run


def _masked(text: str) -> str:
    """Return a message's first words, without the numbers and the shapes that they hold."""
    return re.sub(r"[-\d\s,.\[\]()]+", " ", text)[:120]

"""Renders the site's templates. Every value in them is shown as text."""

from __future__ import annotations

import base64
import functools
import hashlib
from collections.abc import Mapping
from importlib import resources

import jinja2
from markupsafe import Markup

from conformance.evidence.verdict import Status
from conformance.features import CORE_FEATURES
from conformance.protocol.results import Outcome
from conformance.render import marks


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def counted(count: int, noun: str) -> str:
    """Return a number with its noun, as "1 check" or "2 checks"."""
    return f"{count} {noun}{'s' * (count != 1)}"


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("conformance.render.site"),
        autoescape=True,
        finalize=_plain,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(
        marks=marks, asset=_asset, Status=Status, Outcome=Outcome, core_features=CORE_FEATURES
    )
    environment.filters.update(
        words=marks.words,
        counted=counted,
        quoted=marks.quoted,
        tally=_tally,
        policy_hash=_policy_hash,
        defused=lambda markup: Markup(marks.defused(str(markup))),
    )
    return environment


def _plain(value: object) -> object:
    """Escaping alone would let a report's text hold a ✅, or reorder the words around it."""
    return value if isinstance(value, Markup) else marks.plain(str(value))


def _tally(counts: Mapping[Outcome, int]) -> str:
    return ", ".join(f"{counts[each]} {marks.words(each)}" for each in Outcome if counts.get(each))


def _asset(name: str) -> Markup:
    return Markup(resources.files("conformance.render.site").joinpath(name).read_text("utf-8"))


def _policy_hash(text: str) -> Markup:
    return Markup(f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'")

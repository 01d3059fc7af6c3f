"""The one step that takes a lab's secrets, names, addresses and paths out of what is written."""

from __future__ import annotations

import contextlib
import getpass
import json
import os
import re
import shlex
import socket
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from conformance.evidence import host_patterns, secret_patterns
from conformance.evidence.own_content import shell_scripts
from conformance.matrix import Matrix
from conformance.text import printable

SECRET, NAME, ADDRESS = "<secret>", "<name>", "<address>"
# A long secret is also known by this much of its start or its end, since messages get cut.
FRAGMENT = 10
# These identify nobody, and are words that error messages need.
_GENERIC_NAMES = {"root", "localhost", "node", "rank", "ray", "test", "master"}
_PATH = r"""(?<![\w.~>-])/[^\s"':]{0,300}?"""
_SHORTER_PATHS = [
    (re.compile(_PATH + r"/conformance/(?=(suite|runtime|sim)/)"), "conformance/"),
    (re.compile(_PATH + r"/(site|dist)-packages/"), "<site-packages>/"),
    (re.compile(_PATH + r"/lib/python3\.\d+/"), "<stdlib>/"),
]
_HOME_FOLDER = re.compile(r"/(?:home|Users)/(?P<user>\w[\w.-]*)")

Span = tuple[int, int, str]


class Redactor:
    """Knows what is private, and learns more as a session goes on."""

    def __init__(
        self,
        *,
        names: Iterable[str] = (),
        home: str = "",
        environ: Mapping[str, str] | None = None,
        keep: Iterable[str] = (),
    ) -> None:
        """`keep` is the platform's own vocabulary: a host called npu does not blank every npu."""
        self._home, self._kept = home.rstrip("/"), {*_GENERIC_NAMES, *keep, ""}
        self._secrets: set[str] = set()
        self._names: set[str] = set()
        # For some of the names, what a shell on this host expands to each.
        self._in_shell: dict[str, str] = {}
        self._name_pattern: re.Pattern[str] | None = None
        self.learn(dict(environ or {}))
        self.learn_names(names)

    @classmethod
    def for_readers(cls, matrix: Matrix) -> Redactor:
        """Make one for stored runs and tables, which need not come from this machine."""
        home = ""
        # A container may run as a uid that has no name and no home.
        with contextlib.suppress(KeyError, OSError, RuntimeError):
            home = str(Path.home())
        made = cls(home=home, environ=os.environ)
        made.learn([matrix.model_dump(mode="json", exclude_defaults=True), sys.argv])
        # The matrix is published with its runs, and its links are there to be followed.
        links = [each.guide for each in matrix.platforms.values()]
        links += [x.link for name in matrix.platforms for x in matrix.waivers_for(name)]
        made.keep(host_patterns.hosts_in_urls(" ".join(filter(None, links))))
        return made

    @classmethod
    def for_platform(cls, matrix: Matrix, name: str) -> Redactor:
        """Make one for all that a session on this machine writes."""
        made, platform = cls.for_readers(matrix), matrix.platform(name)
        made.keep([name, platform.device, platform.backend or ""])
        host = socket.gethostname()
        in_shell = {host.partition(".")[0]: "$(uname -n | cut -d. -f1)", host: "$(uname -n)"}
        in_shell[os.environ.get("SUDO_USER", "")] = "$SUDO_USER"
        with contextlib.suppress(KeyError, OSError):
            user = getpass.getuser()
            given = [f"${x}" for x in ("USER", "LOGNAME") if os.environ.get(x) == user]
            in_shell[user] = given[0] if given else "$(id -un)"
        made._in_shell = in_shell
        made.learn_names([*in_shell, *host_patterns.listed_hosts()])
        for variables in (os.environ, platform.env, *(x.env for x in matrix.features.values())):
            made.learn_environment(variables)
        for path in (x for feature in matrix.features.values() for x in shell_scripts(feature)):
            with contextlib.suppress(OSError):
                made.learn(path.read_text(encoding="utf-8", errors="replace"))
        return made

    def keep(self, words: Iterable[str]) -> None:
        """Spare these names of hosts, and versions that look like addresses."""
        self._kept.update(words)

    def learn(self, data: Any) -> None:
        """Find the secrets in JSON data: under a telling key, after a flag, or by their shape."""
        self._add(_secrets_in(data))

    def learn_parameters(self, parameters: Iterable[Sequence[str]]) -> None:
        """Find the secrets among the names and values of tests' parameters."""
        for name, value in parameters:
            self._add(secret_patterns.secrets_of_parameter(name, value))

    def _add(self, secrets: Iterable[str]) -> None:
        for secret in secrets:
            # As a URL, JSON and a test's name would spell it.
            escaped = (json.dumps(secret)[1:-1], secret.encode("unicode_escape").decode())
            in_url = (quote(secret, safe="", errors="replace"), unquote(secret))
            self._secrets.update(map(printable, (secret, *in_url, *escaped)))

    def learn_environment(self, variables: Mapping[str, str]) -> None:
        """Find the secrets and the hosts in the variables of a process."""
        self.learn(dict(variables))
        for name, value in variables.items():
            self.learn_names(host_patterns.hosts_of_variable(name, value))

    def learn_names(self, names: Iterable[str]) -> None:
        """Take names of users and hosts. An address is known by its shape."""
        words = {x for name in names for x in (name, name.partition(".")[0])} - self._kept
        self._names |= {x for x in words if not re.fullmatch(r"[\d.]+|.*:.*", x)}
        if self._names:
            choice = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True)))
            word = rf"(?<![A-Za-z0-9])(?:{choice})(?![A-Za-z0-9])"
            self._name_pattern = re.compile(word, re.IGNORECASE)

    def __call__(self, text: str) -> str:
        """Redact free text, such as a message or a log."""
        if not text:
            return text
        text = self.without_secrets(text)
        for pattern, replacement in _SHORTER_PATHS:
            text = pattern.sub(replacement, text)
        return _replaced(text, [*self._places(text), *self._known_names(text)])

    def without_secrets(self, text: str) -> str:
        """Take out the secrets alone, for text that stays on this machine or is redacted later."""
        # First, since a colour code before a name or inside a secret would hide it.
        text = printable(text)
        return _replaced(text, self._secret_spans(text, self._secrets))

    def code(self, text: str) -> str:
        """Redact source code, in which a name or a weak password may be an ordinary word."""
        text = printable(text)
        return _replaced(text, self._secret_spans(text, self._unmistakable()))

    def label(self, text: str, *, has_names: bool = True) -> str:
        """Redact a name or a link. Each part that is taken out leaves a word in angle brackets."""
        text = self.without_secrets(text) if has_names else self.code(text)
        names = self._known_names(text) if has_names else ()
        return _replaced(text, [*self._places(text, home="<home>"), *names])

    def document(self, text: str, escape: Callable[[str], str] = str) -> str:
        """Redact a whole page or table. `escape` makes a placeholder fit its format."""
        whole = [each for each in self._unmistakable() if each in text]
        spans = [*self._secret_spans(text, whole), *self._places(text)]
        return _replaced(text, [(start, end, escape(word)) for start, end, word in spans])

    def data(self, value: Any, redact: Callable[[str], str] | None = None) -> Any:
        """Redact every text in JSON data, and all of one whose key names a secret."""
        if isinstance(value, dict):
            return {
                key: SECRET
                if secret_patterns.SECRET_NAME.search(key) and isinstance(item, str)
                else self.data(item, redact)
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [self.data(item, redact) for item in value]
        return (redact or self)(value) if isinstance(value, str) else value

    def shell_word(self, word: str) -> str:
        """Redact and quote a word, such that a shell on this host puts its own names back."""
        word, start = self.without_secrets(word), ""
        for home in filter(None, (self._home, "~")):
            if word.startswith(f"{home}/"):
                word, start = word[len(home) + 1 :], "~/"
                break
        parts, done = [start], 0
        for begin, end, placeholder in _merged([*self._places(word), *self._known_names(word)]):
            expansion = "$HOME" if placeholder == "~" else self._in_shell.get(word[begin:end])
            parts.append(word[done:begin] and shlex.quote(word[done:begin]))
            parts.append(f'"{expansion}"' if expansion else shlex.quote(placeholder))
            done = end
        return "".join([*parts, word[done:] and shlex.quote(word[done:])])

    def _unmistakable(self) -> list[str]:
        return [each for each in self._secrets if not secret_patterns.is_a_word(each)]

    def _secret_spans(self, text: str, secrets: Iterable[str]) -> list[Span]:
        spans = secret_patterns.secret_spans(text)
        spans += [span for secret in secrets for span in _occurrences(text, secret)]
        return [(start, end, SECRET) for start, end in spans]

    def _places(self, text: str, home: str = "~") -> Iterator[Span]:
        """Yield the home folders, addresses and hosts, which are known by their shape."""
        if self._home.strip("/"):
            own = rf"(?<![\w.]){re.escape(self._home)}(?![\w-])"
            yield from ((*found.span(), home) for found in re.finditer(own, text))
        yield from ((*found.span("user"), NAME) for found in _HOME_FOLDER.finditer(text))
        yield from ((*span, ADDRESS) for span in host_patterns.address_spans(text, self._kept))
        yield from ((*span, NAME) for span in host_patterns.host_spans(text, self._kept))

    def _known_names(self, text: str) -> list[Span]:
        pattern = self._name_pattern
        return [(*found.span(), NAME) for found in pattern.finditer(text)] if pattern else []


def _secrets_in(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield from secret_patterns.secrets_in(data)
    elif isinstance(data, dict):
        for name, value in data.items():
            # The keys of a matrix are in lower case, and may be a feature's name.
            if isinstance(value, str) and (name.isupper() or "-" not in name):
                yield from secret_patterns.secrets_of_variable(name, value)
            yield from _secrets_in(value)
    elif isinstance(data, list):
        for before, item in zip([None, *data], data, strict=False):
            is_a_value = isinstance(before, str) and before.startswith("--") and "=" not in before
            if is_a_value and isinstance(item, str) and not item.startswith("-"):
                yield from _secrets_in(f"{before} {shlex.quote(item)}")
            yield from _secrets_in(item)


def _occurrences(text: str, secret: str) -> Iterator[tuple[int, int]]:
    """Yield where the text holds the secret, or a start or an end of it that was cut off."""
    is_token = len(secret) > FRAGMENT and re.fullmatch(r"(?=.*\d)[\w+=.-]+", secret)
    size = FRAGMENT if is_token else len(secret)
    for found in re.finditer(re.escape(secret[:size]), text) if secret[:size] in text else ():
        after = text[found.start() : found.start() + len(secret)]
        yield found.start(), found.start() + _shared_length(secret, after)
    for found in re.finditer(re.escape(secret[-size:]), text) if secret[-size:] in text else ():
        before = text[max(0, found.end() - len(secret)) : found.end()]
        yield found.end() - _shared_length(secret[::-1], before[::-1]), found.end()


def _shared_length(one: str, other: str) -> int:
    return len(os.path.commonprefix([one, other]))  # noqa: RUF071


def _merged(spans: Iterable[Span]) -> list[Span]:
    """Join the spans that overlap. The first and longest gives its placeholder."""
    merged: list[Span] = []
    for start, end, placeholder in sorted(spans, key=lambda span: (span[0], -span[1])):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1]), merged[-1][2]
        else:
            merged.append((start, end, placeholder))
    return merged


def _replaced(text: str, spans: Iterable[Span]) -> str:
    parts, done = [], 0
    for start, end, placeholder in _merged(spans):
        parts += [text[done:start], placeholder]
        done = end
    return "".join([*parts, text[done:]])

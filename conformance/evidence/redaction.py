"""Keeping the host's name, the user's name, their paths and their secrets out of evidence."""

from __future__ import annotations

import contextlib
import getpass
import os
import re
import shlex
import socket
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from conformance.text import printable

_SECRET_NAME = re.compile(
    r"TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|PRIVATE|APIKEY"
    r"|(^|_)(KEY|AUTH|PASS|PAT|AK|SK)($|_)",
    re.IGNORECASE,
)
# Switches and sizes, as TOKENIZERS_PARALLELISM=false or MAX_TOKENS=131072.
_NO_SECRET = re.compile(r".{0,5}|\d{,7}|disabled?|enabled?", re.IGNORECASE)
# These identify nobody, and are words that error messages need.
_GENERIC_NAMES = {"root", "localhost"}
_PATH = r"""(?<![\w.~>-])/[^\s"':]{0,300}?"""
_CREDENTIALS = re.compile(r"(?<=://)[^/\s@]+@")
_SHORTER_PATHS = [
    (re.compile(_PATH + r"/conformance/(?=(suite|runtime|sim)/)"), "conformance/"),
    (re.compile(_PATH + r"/(site|dist)-packages/"), "<site-packages>/"),
    (re.compile(_PATH + r"/lib/python3\.\d+/"), "<stdlib>/"),
]


class Redactor:
    def __init__(
        self,
        *,
        names: Iterable[str],
        home: str,
        environ: Mapping[str, str],
        others: Iterable[Mapping[str, str]] = (),
        in_shell: Mapping[str, str] | None = None,
    ) -> None:
        """`others` are further sets of variables, which may give a name another secret.

        `in_shell` holds, for some of the names, what a shell on this host expands to each.
        """
        secrets = {
            part
            for variables in (environ, *others)
            for name, value in variables.items()
            if _SECRET_NAME.search(name)
            for part in (value, *value.splitlines())
            if not _NO_SECRET.fullmatch(part)
        }
        self._secrets = sorted(secrets, key=len, reverse=True)
        self._home, self._in_shell = home.rstrip("/"), in_shell or {}
        self._rewrites: list[tuple[re.Pattern[str], str]] = []
        if home.strip("/"):
            self._rewrites.append((re.compile(rf"(?<![\w.]){re.escape(home)}(?![\w-])"), "~"))
        for name in sorted(set(names) - _GENERIC_NAMES - {""}, key=len, reverse=True):
            word = rf"(?<![A-Za-z0-9]){re.escape(name)}(?![A-Za-z0-9])"
            self._rewrites.append((re.compile(word, re.IGNORECASE), "<name>"))

    @classmethod
    def for_this_host(
        cls,
        *,
        keep: Iterable[str],
        env: Mapping[str, str],
        others: Iterable[Mapping[str, str]] = (),
    ) -> Redactor:
        """`keep` is the platform's own vocabulary: a host called npu does not blank every npu."""
        host = socket.gethostname()
        in_shell = {host.partition(".")[0]: "$(uname -n | cut -d. -f1)", host: "$(uname -n)"}
        in_shell[os.environ.get("SUDO_USER", "")] = "$SUDO_USER"
        home = ""
        # A container may run as a uid that has no name and no home.
        with contextlib.suppress(KeyError, OSError, RuntimeError):
            home = str(Path.home())
            user = getpass.getuser()
            given = [f"${x}" for x in ("USER", "LOGNAME") if os.environ.get(x) == user]
            in_shell[user] = given[0] if given else "$(id -un)"
        names, environ = in_shell.keys() - set(keep), {**env, **os.environ}
        return cls(names=names, home=home, environ=environ, others=others, in_shell=in_shell)

    def __call__(self, text: str) -> str:
        text = self._without_secrets(text)
        for pattern, replacement in (*_SHORTER_PATHS, *self._rewrites):
            text = pattern.sub(replacement, text)
        return text

    def shell_word(self, word: str) -> str:
        """Redact and quote a word, such that a shell on this host puts the names back."""
        word, start = self._without_secrets(word), ""
        for home in filter(None, (self._home, "~")):
            if word.startswith(f"{home}/"):
                word, start = word[len(home) + 1 :], "~/"
                break

        return start + self._expanding(word, [pattern for pattern, _ in self._rewrites])

    def _expanding(self, word: str, patterns: list[re.Pattern[str]]) -> str:
        if not (found := next(filter(None, (each.search(word) for each in patterns)), None)):
            return word and shlex.quote(word)
        expansion = "$HOME" if found[0] == self._home else self._in_shell.get(found[0], "<name>")
        before, after = (
            self._expanding(x, patterns) for x in (word[: found.start()], word[found.end() :])
        )
        return f'{before}"{expansion}"{after}'

    def _without_secrets(self, text: str) -> str:
        # First, since a colour code before a name or inside a secret would hide it.
        text = printable(text)
        for secret in self._secrets:
            text = text.replace(secret, "<secret>")
        return _CREDENTIALS.sub("<secret>@", text)

    def data(self, value: Any) -> Any:
        """Redact every text in JSON data, and all of one whose key names a secret."""
        if isinstance(value, dict):
            return {
                key: "<secret>"
                if _SECRET_NAME.search(key) and isinstance(item, str)
                else self.data(item)
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [self.data(item) for item in value]
        return self(value) if isinstance(value, str) else value

"""Keeping the host's name, the user's name, their paths and their secrets out of evidence."""

from __future__ import annotations

import contextlib
import getpass
import os
import re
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
_REWRITES = [
    (re.compile(r"(?<=://)[^/\s@]+@"), "<secret>@"),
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
    ) -> None:
        """`others` are further sets of variables, which may give a name another secret."""
        secrets = {
            part
            for variables in (environ, *others)
            for name, value in variables.items()
            if _SECRET_NAME.search(name)
            for part in (value, *value.splitlines())
            if not _NO_SECRET.fullmatch(part)
        }
        self._secrets = sorted(secrets, key=len, reverse=True)
        self._rewrites = list(_REWRITES)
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
        names = {host, host.partition(".")[0], os.environ.get("SUDO_USER", "")}
        home = ""
        # A container may run as a uid that has no name and no home.
        with contextlib.suppress(KeyError, OSError, RuntimeError):
            home = str(Path.home())
            names.add(getpass.getuser())
        return cls(names=names - set(keep), home=home, environ={**env, **os.environ}, others=others)

    def __call__(self, text: str) -> str:
        # First, since a colour code before a name or inside a secret would hide it.
        text = printable(text)
        for secret in self._secrets:
            text = text.replace(secret, "<secret>")
        for pattern, replacement in self._rewrites:
            text = pattern.sub(replacement, text)
        return text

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

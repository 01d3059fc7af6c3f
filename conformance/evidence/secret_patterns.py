"""How a secret is known: by the name that it is given, or by its shape."""

from __future__ import annotations

import re
from collections.abc import Iterator

# Of a variable, or of a key of the matrix.
SECRET_NAME = re.compile(
    r"TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|PRIVATE|APIKEY|WEBHOOK"
    r"|(^|_)(KEY|AUTH|AUTHORIZATION|PASS|PAT|AK|SK|DSN)($|_)|._PWD$",
    re.IGNORECASE,
)
# Switches, sizes and references, as TOKENIZERS_PARALLELISM=false, MAX_TOKENS=131072 or $HF_TOKEN.
_NO_SECRET = re.compile(
    r".{0,5}|\d{,7}|-?\d*\.\d+(e-?\d+)?|disabled?|enabled?|\$\{?[A-Z_]+\}?|<\w+>", re.IGNORECASE
)
# A long run of letters and digits, which no path, version or switch has.
_RANDOM = re.compile(r"(?=.*\d)(?=.*[A-Za-z])(?=.*[A-Za-z0-9]{20})[\w+=-]+", re.ASCII)
_DIGEST_NAME = re.compile(r"COMMIT|SHA|HASH|DIGEST|REVISION|VERSION|(^|_)(REF|ID|TAG)$")
# A test's `key` or `token` is most often a dictionary's or a tokenizer's.
_SURELY_SECRET = re.compile(r"passw|passphrase|secret|cred|(api|access|auth|hf|hub)_?(key|token)")

# In free text the names are fewer: "token" and "key" are everyday words of this field.
_WORD = (
    r"(?:token|secret|passw(?:or)?d|passphrase|credentials?|authorization|cookie"
    r"|(?:api|access|secret|private|auth|license|wandb)[_-]?key)"
)
# A check's parameters are joined by hyphens.
_BARE = r"""(?:(?![-,]\w+=.|,(?!\w))[^\s"'`\\;&<>()\[\]{}])+"""
_VALUE = rf"""(?:\\?(?P<quote>["'])(?P<quoted>[^"'\\<\n]+)|(?P<value>{_BARE}))"""
_SCHEME = r"(?:(?:bearer|basic|token) +)?"
_PARTS_OF_WORDS = ("token", "secret", "pass", "credential", "authorization", "cookie", "key")
_PREFIXES = (
    *("hf_", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "sk-", "wandb_v1_"),
    *("xoxa-", "xoxb-", "xoxp-", "xoxr-", "xoxs-"),
)
# Each with the texts, in lower case, of which one must be there. Looking for those is far quicker.
_PATTERNS = {
    re.compile(
        rf"""{_WORD}\\?["']?(?P<sign> ?[=:] ?){_SCHEME}{_VALUE}""", re.IGNORECASE
    ): _PARTS_OF_WORDS,
    re.compile(rf"(?<![\w-])(?P<variable>[A-Z][A-Z0-9_]{{2,80}})={_VALUE}"): ("=",),
    re.compile(rf"--(?<![\w-]--)[\w-]{{0,40}}{_WORD} +(?!-){_VALUE}", re.IGNORECASE): ("--",),
    re.compile(rf"Bearer {_VALUE}"): ("bearer ",),
    re.compile(rf"[?&](?:[\w-]{{0,20}}[sS]ig(?:nature)?|key|auth)={_VALUE}"): ("=",),
    # A password may itself hold an @.
    re.compile(r"""://(?P<value>[^/\s"'<>]{1,500})@"""): ("://",),
    re.compile(
        rf"(?<![A-Za-z0-9])(?P<value>(?:{'|'.join(_PREFIXES)})"
        r"(?=[\w-]{0,100}?[A-Za-z0-9]{16})[\w-]+|(?:AKIA|ASIA|LTAI)[A-Za-z0-9]{16,}"
        r"|eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]+)",
        re.ASCII,
    ): (*_PREFIXES, "akia", "asia", "ltai", "eyj"),
    re.compile(r"PRIVATE KEY-----\s*(?P<value>[A-Za-z0-9+/=][A-Za-z0-9+/=\s]{20,})"): ("-----",),
}
_MODELS_TOKEN = re.compile(r"(?:[eb]os|pad|unk|mask|sep|cls|stop|next|per)[_-]$", re.IGNORECASE)


def secrets_of_variable(name: str, value: str) -> Iterator[str]:
    """Yield a variable's value, and each of its lines, if it is a secret."""
    # A key in lower case may be a record's, and hold a digest.
    is_random = (
        name.isupper()
        and not _DIGEST_NAME.search(name)
        and len(value) < 500
        and _RANDOM.fullmatch(value)
    )
    if is_random or SECRET_NAME.search(name):
        parts = (value, *value.splitlines(), *value.split()[-1:] * value.startswith("Bearer "))
        yield from (part for part in parts if not _NO_SECRET.fullmatch(part))


def secrets_of_parameter(name: str, value: str) -> Iterator[str]:
    if _SURELY_SECRET.search(name.lower()) or re.fullmatch(r"(?=.*\d)[\w+=-]{8,}", value):
        yield from secrets_of_variable(name, value)


def is_a_word(secret: str) -> bool:
    """Say whether a secret may also be a name in code or a word in a table, as "weight" is."""
    return re.fullmatch(r"[A-Za-z]{,11}(_[a-z]{,11})*", secret) is not None


def secret_spans(text: str) -> list[tuple[int, int]]:
    """Return where the text holds something that its name or its shape shows to be a secret."""
    lower = text.lower()
    return [
        found.span("quoted" if found.groupdict().get("quoted") else "value")
        for pattern, signs in _PATTERNS.items()
        if any(map(lower.__contains__, signs))
        for found in pattern.finditer(text)
        if _is_secret(found)
    ]


def secrets_in(text: str) -> Iterator[str]:
    """Yield the secrets in a text, so that they are known wherever else they turn up."""
    for start, end in secret_spans(text):
        secret = text[start:end]
        # The user in a URL's `user:password` is often no secret, and may be an ordinary word.
        is_login = text[:start].endswith("://") and ":" in secret
        secret = secret.partition(":")[2] if is_login else secret
        if not _NO_SECRET.fullmatch(secret):
            yield secret


def _is_secret(found: re.Match[str]) -> bool:
    groups, whole = found.groupdict(), found[0].lower()
    value = groups.get("quoted") or groups["value"]
    if whole.startswith("://"):
        return True
    if name := groups.get("variable"):
        return (
            not value.startswith("$")
            and bool(SECRET_NAME.search(name))
            and not _NO_SECRET.fullmatch(value)
        )
    before = found.string[max(0, found.start() - 6) : found.start()]
    if _NO_SECRET.fullmatch(value) or value.startswith("$") or _MODELS_TOKEN.search(before):
        return False
    sign, has_digit = groups.get("sign", "="), any(map(str.isdigit, value))
    if sign == "=":
        return has_digit or not whole.startswith("token") or before.endswith(("_", "-"))
    # As in "the token: expected 3", or in a line of source, a word may be only a word.
    return has_digit or (groups.get("quoted") is not None and not whole.startswith("token"))

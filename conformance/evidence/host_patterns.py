"""How an address or a host's name is known in text, and which of them belong to no lab."""

from __future__ import annotations

import contextlib
import functools
import ipaddress
import re
from collections.abc import Container, Iterator
from pathlib import Path

from conformance.matrix.loading import shipped_path

# Of a variable that names hosts. One of the second kind may hold other words too.
_NAMES_HOSTS = re.compile(r"(^|_)(HOSTS?|HOSTNAME|ADDR|NODE_?NAME|NODELIST)$|^RUNNER_NAME$")
_MAY_NAME_HOSTS = re.compile(r"(^|_)(ADDRESS(ES)?|ENDPOINTS?|PROXY|SERVERS?)$", re.IGNORECASE)
HOSTS_FILE, MOST_HOSTS = Path("/etc/hosts"), 2000
# Errors of torch and of the frameworks link to these, as the table's own formats do.
_PUBLIC = (
    *("github.com", "pytorch.org", "docs.pytorch.org", "docs.python.org", "docs.pytest.org"),
    *("huggingface.co", "docs.nvidia.com", "docs.ray.io", "docs.vllm.ai", "www.hiascend.com"),
    *("fburl.com", "www.w3.org", "localhost"),
)
# Most texts have none, and this is far quicker to look for than the addresses themselves.
_SIGN_OF_AN_ADDRESS = re.compile(r"[.:-](?:\d+[.-]\d+[.-]\d|[0-9a-fA-F]{0,4}:)")
_IPV4 = re.compile(r"(?<![\d.])(?:\d{1,3}\.){3}\d{1,3}(?![\dA-Za-z]|\.\d)")
# Some vendors' versions have four parts. The last form compares the nodes of a cluster.
_BEFORE_A_VERSION = re.compile(
    r"(?:[<>=~!]=|(?:version|driver|toolkit|library|cann|maca)\W{1,3})$", re.IGNORECASE
)
_AFTER_A_VERSION = re.compile(r" on node \d")
# A version that is part of a longer word, as in an image's tag. No lab's own range is meant.
_IN_A_WORD = re.compile(r"[A-Za-z+-]\d|\d-[A-Za-z]")
# Only the ranges that hosts use, since `c10::add` is an IPv6 address too.
_OTHER_ADDRESSES = re.compile(
    r"(?<![\w:])(?:[23][0-9a-f]{3}|f[cd][0-9a-f]{2}|fe80)(?::[0-9a-f]{0,4}){2,7}(?![\w:])"
    r"|(?<![\w:])(?P<plain>(?:[0-9a-f]{2}:){5}[0-9a-f]{2}|(?:10|100|172|192)(?:-\d{1,3}){3})(?![\w:])",
    re.IGNORECASE,
)
_IN_A_URL = re.compile(r"""://(?:[^/\s"'@]{1,500}@)?(?P<host>[A-Za-z][\w.-]*\w)""")
_DOTTED = re.compile(r"(?<![\w.-])(?P<host>[A-Za-z0-9][\w-]*(?:\.[\w-]+)+)")
_DOMAINS = ("com", "org", "edu", "gov", "cn", "lan", "corp", "intranet", "localdomain", "arpa")
# A name in Python may end in these too.
_DOUBTFUL_DOMAINS = (
    "net",
    "io",
    "ai",
    "dev",
    "cloud",
    "local",
    "internal",
    "svc",
    "lab",
    "example",
)


def address_spans(text: str, spared: Container[str]) -> Iterator[tuple[int, int]]:
    """Yield where the text holds an IP or a MAC address. `spared` may hold versions."""
    if not _SIGN_OF_AN_ADDRESS.search(text):
        return
    for found in _IPV4.finditer(text):
        with contextlib.suppress(ValueError):
            address = ipaddress.ip_address(found[0])
            if address.is_loopback or address.is_unspecified or found[0] in spared:
                continue
            start, end = found.span()
            is_version = _BEFORE_A_VERSION.search(text, max(0, start - 12), start)
            is_a_part = address.is_global and _IN_A_WORD.search(text, max(0, start - 1), end + 2)
            if not (is_version or is_a_part or _AFTER_A_VERSION.match(text, end)):
                yield start, end
    for found in _OTHER_ADDRESSES.finditer(text):
        with contextlib.suppress(ValueError):
            if found["plain"] or ipaddress.ip_address(found[0]):
                yield found.span()


def host_spans(text: str, spared: Container[str]) -> Iterator[tuple[int, int]]:
    """Yield where the text names a host that is not known to be public."""
    lower = text.lower()
    has_a_domain = any(f".{each}" in lower for each in (*_DOMAINS, *_DOUBTFUL_DOMAINS))
    dotted = filter(_is_a_host, _DOTTED.finditer(text)) if has_a_domain else ()
    for found in (*_IN_A_URL.finditer(text), *dotted):
        if found["host"] not in spared and found["host"] not in _public_hosts():
            yield found.span("host")


def hosts_of_variable(name: str, value: str) -> list[str]:
    """Return the hosts that a variable such as MASTER_ADDR or SLURM_NODELIST names."""
    if not (_NAMES_HOSTS.search(name) or _MAY_NAME_HOSTS.search(name)):
        return []
    hosts = re.findall(r"(?<![\w/.-])[A-Za-z][\w.-]{2,}(?![\w/.\[-]|://)", value)
    for prefix, ranges in re.findall(r"([A-Za-z][\w-]{0,60})\[([\d,-]+)\]", value):
        for first, last in re.findall(r"(\d{1,6})(?:-(\d{1,6}))?", ranges):
            numbers = range(int(first), int(last or first) + 1)[:MOST_HOSTS]
            hosts += [f"{prefix}{number:0{len(first)}}" for number in numbers]
    is_sure = _NAMES_HOSTS.search(name)
    return [x for x in hosts if is_sure or re.match(r"[^.]*[\d-]", x)][:MOST_HOSTS]


def hosts_in_urls(text: str) -> list[str]:
    return [found["host"] for found in _IN_A_URL.finditer(text)]


def listed_hosts() -> list[str]:
    """Return the other machines that this one knows by name, as a cluster's nodes do."""
    with contextlib.suppress(OSError):
        lines = (x.partition("#")[0].split() for x in HOSTS_FILE.read_text("latin-1").splitlines())
        others = (x for x in lines if x and not x[0].startswith(("127.", "0.", "::", "ff", "fe00")))
        return [name for words in others for name in words[1:]][:MOST_HOSTS]
    return []


def _is_a_host(found: re.Match[str]) -> bool:
    name, text = found["host"], found.string
    domain = name.rpartition(".")[2].lower()
    if domain not in (*_DOMAINS, *_DOUBTFUL_DOMAINS):
        return False
    has_a_service = re.match(r":\d|/", text[found.end() : found.end() + 2])
    is_marked = has_a_service or text[found.start() - 1 : found.start()] == "@"
    # A module's path has numbers between its dots, and a host's name has them in its words.
    return bool(domain in _DOMAINS or is_marked or re.search(r"[A-Za-z][\d-]|\d-", name))


@functools.cache
def _public_hosts() -> frozenset[str]:
    """The shipped matrix names the vendors' sites and registries."""
    shipped = _DOTTED.findall(shipped_path().read_text(encoding="utf-8"))
    return frozenset([*_PUBLIC, *shipped])

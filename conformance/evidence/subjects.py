"""Which operation a check is about, and which features rest on which."""

from __future__ import annotations

import re

from conformance.evidence.parameters import FUNCTION, parameters
from conformance.features import CORE_FEATURES

HAVE_SUBJECTS = ("operators", "collective", "attention-mask")
_FOUNDATIONS = {
    "device": (),
    "operators": ("device",),
    "collective": ("device",),
    "attention-mask": ("device",),
    "numerics": ("device", "operators", "attention-mask"),
    "offload": ("device", "collective"),
    "weight-sync": ("device", "collective"),
}
_COLLECTIVE = re.compile(
    r"all_reduce|all_gather|all_to_all|reduce_scatter|broadcast|i?send_i?recv|barrier"
    r"|(?<![a-z])(?:gather|scatter|reduce)(?![a-z])"
)
# One kernel, or one library, serves all of these.
_PRODUCT = re.compile(r"(add|badd)?(b?mm|mv)|matmul|linear|einsum|dot")
_FORMS = re.compile(r"^_*(foreach_|fused_|native_|safe_)?|(_backward(_data)?|_)?(\..*)?$")


def subject_of(check_id: str) -> str | None:
    """The operation that a check calls, or None for a check of several together."""
    feature, found = check_id.partition("/")[0], parameters(check_id)
    if feature == "collective":
        named = _COLLECTIVE.search(found.get("collective") or found.get("call") or found[FUNCTION])
        return named and named[0].replace("isend_irecv", "send_recv")
    if feature == "attention-mask":
        return "SDPA" if "sdpa" in found[FUNCTION] else "the adapters"
    if feature == "operators" and "operator" in found:
        name = _FORMS.sub("", found["operator"])
        return "matrix products" if _PRODUCT.fullmatch(name) else name
    return None


def foundations(feature: str) -> tuple[str, ...]:
    """The features whose defects also fail this one."""
    return _FOUNDATIONS.get(feature, CORE_FEATURES)

"""What a check is about: its parameters, its operation, and the features that it rests on."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping

from conformance.features import CORE_FEATURES

# Stands for the check's function, among its parameters.
FUNCTION = "check"
SDPA = "SDPA"
HAVE_SUBJECTS = ("operators", "collective", "attention-mask", "kernels")
_FOUNDATIONS = {
    "device": (),
    "operators": ("device",),
    "kernels": ("device", "operators"),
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
_DTYPE = re.compile(r"=(b?float\d+|u?int\d+)")
# One kernel, or one library, serves all of these.
_PRODUCT = re.compile(r"(add|badd)?(b?mm|mv)|matmul|linear|einsum|dot")
_FORMS = re.compile(r"^_*(foreach_|fused_|native_|safe_)?|(_backward(_data)?|_)?(\..*)?$")


@functools.lru_cache(maxsize=20_000)
def parameters(check_id: str) -> Mapping[str, str]:
    """The function and the `KEY=VALUE` parts of a check's id."""
    function, _, case = check_id.partition("/")[2].partition("[")
    parts = (part.partition("=") for part in re.split(r"-(?=\w+=)", case.removesuffix("]")))
    return {**{key: value for key, equals, value in parts if equals}, FUNCTION: function}


def subject_of(check_id: str) -> str | None:
    """The operation that a check calls, or None for a check of several together."""
    feature, found = check_id.partition("/")[0], parameters(check_id)
    if feature == "collective":
        return subject_of_collective(
            found.get("collective") or found.get("call") or found[FUNCTION]
        )
    if feature == "attention-mask":
        return SDPA if "sdpa" in found[FUNCTION] else "the adapters"
    if feature == "operators" and "operator" in found:
        return subject_of_operator(found["operator"])
    return found.get("kernel") if feature == "kernels" else None


def subject_of_collective(text: str) -> str | None:
    """The collective that the text names, whatever its form."""
    named = _COLLECTIVE.search("send_recv" if text == "send" else text)
    return named and named[0].replace("isend_irecv", "send_recv")


def subject_of_operator(operator: str) -> str:
    """The operation that an operator is a form of."""
    if "scaled_dot_product" in operator:
        return SDPA
    name = _FORMS.sub("", operator).replace("to_copy", "copy")
    return "matrix products" if _PRODUCT.fullmatch(name) else name


def kin_of(check_id: str) -> str:
    """Name the cases that most likely fail for the same reason as this one, if they fail.

    Those are a feature's cases of one operation, or else a function's in one dtype.
    """
    found = parameters(check_id)
    alike = " ".join([found[FUNCTION], found.get("operator", ""), *_DTYPE.findall(check_id)])
    return f"{check_id.partition('/')[0]} {subject_of(check_id) or alike}"


def foundations(feature: str) -> tuple[str, ...]:
    """The features whose defects also fail this one."""
    return _FOUNDATIONS.get(feature, CORE_FEATURES)

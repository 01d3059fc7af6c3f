"""What each rule finds, and the portable replacement for a use."""

from __future__ import annotations

from conformance.scan.uses import Rule

SUMMARIES = {
    Rule.MODULE: "A use of one device's module, such as torch.cuda.",
    Rule.METHOD: "A move to one device type, such as .cuda().",
    Rule.ATTRIBUTE: "A test for one device type that is false on other accelerators.",
    Rule.DEVICE: "A device type as a string.",
    Rule.BACKEND: "One vendor's collective backend.",
    Rule.RESOURCE: "A Ray resource that only some devices have.",
    Rule.MASK: "One vendor's variable for hiding devices.",
    Rule.MISSING: "A member that the platform's device module lacks.",
    Rule.UNREADABLE: "A file that could not be read as Python.",
}
_TYPE = "torch.accelerator.current_accelerator().type"
_BY_RULE = {
    Rule.MODULE: "use torch.get_device_module()",
    Rule.METHOD: "use .to(device), with the device of your device layer",
    Rule.ATTRIBUTE: 'use .device.type != "cpu"',
    Rule.DEVICE: f"use a tensor's .device, or {_TYPE}",
    Rule.BACKEND: "use torch.distributed.get_default_backend_for_device(device)",
    Rule.RESOURCE: "take the resource's name from your device layer, as in resources={name: count}",
    Rule.MASK: "take the variable's name from your device layer",
}
# By the start of a member's path.
_BY_MEMBER = {
    "synchronize": "use torch.accelerator.synchronize",
    "is_available": "use torch.accelerator.is_available",
    "device_count": "use torch.accelerator.device_count",
    "current_device": "use torch.accelerator.current_device_index",
    "set_device": "use torch.accelerator.set_device_index",
    "current_stream": "use torch.accelerator.current_stream",
    "manual_seed_all": "use torch.manual_seed, which seeds every device",
    "Stream": "use torch.Stream",
    "Event": "use torch.Event",
    "amp": "use torch.amp with the device's type",
    "nvtx": "use torch.profiler.record_function",
    **dict.fromkeys(("profiler", "cudart", "nccl"), "guard it, since only CUDA has it"),
}


def replacement(rule: Rule, member: str = "") -> str:
    start = member.partition(".")[0]
    if start.endswith("Tensor"):
        return "use torch.tensor(data, dtype=..., device=device)"
    return _BY_MEMBER.get(start) or _BY_RULE[rule] + (member and f".{member}")

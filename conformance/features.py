"""The columns of the support table."""

CORE_FEATURES = ("device", "collective", "offload", "attention-mask", "weight-sync", "numerics")
# These have columns of their own and no part in a platform's status.
INTEGRATIONS = ("ray", "verl", "twinkle", "roll", "relax", "megatron")
FEATURES = CORE_FEATURES + INTEGRATIONS

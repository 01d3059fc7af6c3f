"""Megatron-core's own code on the platform, as MindSpeed adapts it where that is in use."""

"""Attention lets each query see the keys that it should, and no others."""

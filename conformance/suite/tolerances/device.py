"""How far memory figures and the results of single operators may be from the true ones."""

from __future__ import annotations

# The share of a block by which a memory figure may miss its change. On hardware that is 64 MiB:
# allocators reserve in steps of up to 20 MiB, a library may take a workspace of 32 MiB at its
# first call, and other processes move the driver's figure a little.
MEMORY_SLACK = 0.25

"""The target side: what runs in the vendor's interpreter.

It imports only torch, pytest and the standard library. The host may import the modules that
need neither torch nor pytest: `digest`, `events`, `faults`, `members`, `plan`, `results`
and `selection`.
"""

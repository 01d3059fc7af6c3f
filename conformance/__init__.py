"""Conformance harness for the accelerators of LLM reinforcement-learning stacks.

PYTEST_DONT_REWRITE: pytest would warn that it is imported already, which a user's tests may forbid.
"""

import sys

from conformance.moved_modules import MovedModules

__version__ = "0.3.0"

sys.meta_path.append(MovedModules())

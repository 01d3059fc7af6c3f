"""Conformance harness for the accelerators of LLM reinforcement-learning stacks."""

import sys

from conformance.moved_modules import MovedModules

__version__ = "0.1.0"

sys.meta_path.append(MovedModules())

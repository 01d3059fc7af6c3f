"""Conformance harness for the accelerators of LLM reinforcement-learning stacks.

PYTEST_DONT_REWRITE: pytest would warn that it is imported already, which a user's tests may forbid.
"""

__version__ = "0.3.0"

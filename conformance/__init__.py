"""Conformance harness for the accelerators of LLM reinforcement-learning stacks."""

__version__ = "0.1.0"

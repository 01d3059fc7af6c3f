"""Finds device-specific uses in Python source, by its syntax tree. See docs/frameworks.md."""

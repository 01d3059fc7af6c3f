"""Showing tables and runs. Text from a report always stays text."""

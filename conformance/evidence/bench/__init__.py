"""Stored benchmarks. They lie beside the runs, and enter no verdict."""

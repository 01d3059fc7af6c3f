"""Benchmarks for the terminal and the site."""

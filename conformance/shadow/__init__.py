"""Checks the device calls of any torch job against the host, while the job runs.

`driver` starts the job and gathers what it finds. `hooks` starts the rest in each of its processes.
"""

"""Runs a module that starts Ray: `python -m conformance.target.offline_ray MODULE ...`.

Even with its dashboard and usage reports off, Ray asks the clouds' metadata addresses, and opens a
socket towards a public address to learn its own. This keeps a Ray on one host from both.
"""

from __future__ import annotations

import runpy
import sys

from conformance.runtime.cluster.connection import without_api_server

if __name__ == "__main__":
    del sys.argv[0]
    with without_api_server():
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)

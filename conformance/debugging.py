"""Makes `pytest --pyargs conformance.suite --platform NAME` work. It writes no evidence.

pytest loads this module in every project that shares the environment, so it stays inert, and
claims no option, unless the command line names the suite.
"""

from __future__ import annotations

import re

import pytest


def pytest_load_initial_conftests(early_config: pytest.Config, args: list[str]) -> None:
    if any(re.search(r"(^|/)conformance[./]suite($|[./])", str(argument)) for argument in args):
        from conformance.debugger import Debugger
        from conformance.runtime import collection

        early_config.pluginmanager.register(collection)
        early_config.pluginmanager.register(Debugger())

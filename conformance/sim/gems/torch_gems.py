"""Importing this adds the device type `sim` to torch, with FlagGems' kernels as its operators.

They run in Triton's interpreter. The change lasts for the life of the process.
"""

import importlib
import importlib.util
import warnings

from conformance import __version__ as __version__

try:
    for _package in ("flag_gems", "triton"):
        if importlib.util.find_spec(_package) is None:
            raise ModuleNotFoundError(f"No module named '{_package}'")
    importlib.import_module("conformance.sim.torch_sim")
except ModuleNotFoundError as error:
    # Under this module's own name, a run takes the platform for absent and not for broken.
    raise ModuleNotFoundError(str(error), name=__name__) from error

import conformance.sim.interpreter.repairs  # noqa: F401
from conformance.sim.gems import loading, routing

# Registrations last only as long as this object.
_registrar = routing.Registrar()

with warnings.catch_warnings():
    warnings.filterwarnings("ignore", ".*no exclude ops found")
    loading.load().enable(lib=_registrar)
routing.watch_launches()
_registrar.register()

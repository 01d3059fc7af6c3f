"""Importing this turns Triton's interpreter on and repairs it, for the life of the process.

It must come before the import of any kernel. Operands must be on the CPU or on the simulator.
"""

from conformance.sim.interpreter import arithmetic, bounds, launching, libdevice, reductions, syntax

arithmetic.install()
bounds.install()
reductions.install()
syntax.install()
launching.install()
libdevice.install()

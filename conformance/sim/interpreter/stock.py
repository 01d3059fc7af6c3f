"""Loads Triton with its interpreter on. The other modules here reach Triton through this one."""

import importlib
import os
from typing import Any

RELEASE = "3.6."

# Triton reads this as it defines each kernel, those of its own library too.
os.environ["TRITON_INTERPRET"] = "1"
# These are loaded by name, so that type checks need neither package.
triton: Any = importlib.import_module("triton")
np: Any = importlib.import_module("numpy")

if not triton.__version__.startswith(RELEASE):
    raise ImportError(f"the repairs are for triton {RELEASE}x, and this is {triton.__version__}")

tl: Any = triton.language
interpreter: Any = importlib.import_module("triton.runtime.interpreter")
semantic: Any = interpreter.interpreter_semantic
Builder: Any = interpreter.InterpreterBuilder
# An array with its Triton dtype. That of a scalar has one element.
Handle: Any = interpreter.TensorHandle

if not isinstance(tl.sum, interpreter.InterpretedFunction):
    raise ImportError("triton was imported for its compiler; set TRITON_INTERPRET=1 before that")


def tensor_of(array: Any, dtype: Any) -> Any:
    """Wrap an array as a kernel's block, or as a scalar if it has no axes."""
    shape = list(np.shape(array))
    kind = tl.block_type(dtype, shape) if shape else dtype
    return tl.tensor(Handle(np.ascontiguousarray(array), dtype), kind)

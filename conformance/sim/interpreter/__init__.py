"""Triton's interpreter, repaired so that a kernel means what it means to Triton's compiler."""

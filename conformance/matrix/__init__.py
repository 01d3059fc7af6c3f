"""The matrix: every vendor fact, as data."""

from conformance.matrix.loading import default_path, load_matrix
from conformance.matrix.model import Matrix, Platform, Waiver

__all__ = ["Matrix", "Platform", "Waiver", "default_path", "load_matrix"]

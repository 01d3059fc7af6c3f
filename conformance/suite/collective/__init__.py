"""Collective and point-to-point communication, and the gradient averaging built on it."""

"""Relax's own code on the platform."""

"""ROLL's own code on the platform."""

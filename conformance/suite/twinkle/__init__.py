"""Twinkle's own code on the platform."""

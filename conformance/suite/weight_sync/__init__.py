"""Carrying a trainer's weights to the inference ranks, intact and again after every step."""

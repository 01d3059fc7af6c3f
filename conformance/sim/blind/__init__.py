"""Faults that are drawn at random and aimed at no check, from models that no check has seen."""

"""A real checkpoint, served by a real inference engine."""

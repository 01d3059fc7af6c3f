"""Training curves: reading them from files, matching them by step, and their statistics."""

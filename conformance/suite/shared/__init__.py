"""Models, workloads and helpers that the checks of several features use."""

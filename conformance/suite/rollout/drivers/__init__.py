"""What each engine is told, from a process that stands for a framework's worker."""

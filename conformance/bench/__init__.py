"""What `conformance bench` measures on the target. It is outside the suite's digest."""

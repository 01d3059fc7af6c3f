"""What the host and the target say to each other. It imports only the standard library."""

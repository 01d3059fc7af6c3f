"""What `conformance init` writes into another repository."""

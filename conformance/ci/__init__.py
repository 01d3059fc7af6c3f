"""What the GitHub workflows need: their jobs, annotations and step summary."""

"""verl's own code on the platform."""

"""The top of the target side, which hands each job to the package that does it."""

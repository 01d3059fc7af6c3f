"""The checks, one folder for each feature, and the references that they compare with."""

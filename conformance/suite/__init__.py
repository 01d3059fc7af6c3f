"""The checks: a folder for each feature, and `shared` for what several features use."""

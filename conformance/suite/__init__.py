"""The checks: a folder for each feature, and beside the folders what several features share."""

"""Running the features that a matrix defines: its checks, its tests and its commands."""

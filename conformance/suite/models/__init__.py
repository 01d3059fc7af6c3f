"""The architectures of real models, in transformers' own code."""

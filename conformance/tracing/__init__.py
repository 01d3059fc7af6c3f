"""Records the corpus of operator calls from real architectures. It needs transformers."""

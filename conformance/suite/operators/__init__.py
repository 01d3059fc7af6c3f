"""The operators that real models call, on the inputs that they meet."""

"""Cases of one rank: an operator, an attention library, a graph or a compiled function."""

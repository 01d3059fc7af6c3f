"""Cases of several ranks: collectives and messages, in the order in which a check made them."""

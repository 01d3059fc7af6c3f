"""The platform under Ray: counted, handed out to actors, and communicating between them."""

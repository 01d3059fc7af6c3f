"""Ranks on several nodes of a Ray cluster. Ray is imported only when it is used."""

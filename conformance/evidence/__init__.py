"""Run folders, and the verdicts that anyone can derive from them without torch."""

"""The static site: one page that needs nothing else, and a badge for each platform."""

"""The static site: pages that open from disk, and a badge for each platform."""

"""State leaves the device, frees its memory, and comes back as it was."""

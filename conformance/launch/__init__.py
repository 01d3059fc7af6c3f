"""Finding the hardware and starting the target side on it. Nothing here imports torch."""

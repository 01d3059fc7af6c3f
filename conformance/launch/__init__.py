"""Finding the hardware and starting the target side on it.

Only `debugger` imports torch. Plain pytest loads it, and no command does.
"""

"""What the device layers of RL frameworks call: selection, streams, memory, RNG, operators."""

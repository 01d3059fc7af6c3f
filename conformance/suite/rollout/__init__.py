"""The installed inference engines, used as RL frameworks use them."""

"""FlagGems, a real library of Triton kernels, as the simulator's operators."""

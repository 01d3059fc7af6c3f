"""simccl, the simulated accelerator's collective library."""

"""A simulated accelerator. Importing `conformance.sim.torch_sim` adds it to torch."""

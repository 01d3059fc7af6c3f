"""Trainer, rollout and host agree on what a policy computes, and the policy learns."""

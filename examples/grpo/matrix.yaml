# Real GRPO runs as command features. docs/checks.md explains them.
version: 1
include: all

features:
  grpo:
    command: ["{python}", train.py]
    package: {distribution: trl, module: trl}
    timeout: 1800
    metrics:
      # It starts near 0.1 and ends near 1. Without learning it stays where it started.
      reward: {pattern: '^step=.* reward=(\S+)', rises_by: 0.3}

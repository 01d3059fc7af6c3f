# conformance run sim --matrix examples/grpo/matrix.yaml --feature grpo
version: 1
include: all

features:
  grpo:
    command: ["{python}", train.py]
    package: {distribution: trl, module: trl}
    timeout: 1800
    metrics:
      reward: {pattern: '^step=.* reward=(\S+)', rises_by: 0.3}

version: 1
platforms:
  cpu:
    name: CPU
    role: reference
    device: cpu
    backend: gloo

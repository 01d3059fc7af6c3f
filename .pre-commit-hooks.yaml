- id: conformance-scan
  name: no new device-specific code
  description: Find uses of torch.cuda, "nccl" and the like outside guards and the device layer.
  entry: conformance scan
  language: python
  types: [python]
  # One process, so that --update writes the baseline once.
  require_serial: true

# The shipped inference engines, in the keys of a platform's `rollout`. See docs/rollout.md.
# Each takes 40% of a device, since the trainer's model shares it.

vllm:
  python_module: vllm
  command: [
    "{python}", -m, vllm.entrypoints.cli.main, serve, "{model}",
    --host, 127.0.0.1, --port, "{port}",
    --dtype, "{dtype}", --max-model-len, "{context}", --tensor-parallel-size, "{devices}",
    --gpu-memory-utilization, "0.4", --max-num-seqs, "32",
  ]
  env:
    # Without it, vLLM finds its own address by opening a socket towards a public one.
    VLLM_HOST_IP: 127.0.0.1
    # The routes for sleep and for updates exist only in this mode.
    VLLM_SERVER_DEV_MODE: "1"
  version: {route: /version}
  sleep_arguments: [--enable-sleep-mode]
  sleep: ["/sleep?level=1"]
  wake: [/wake_up]
  update:
    - '/collective_rpc {"method": "reload_weights", "kwargs": {"weights_path": "{weights}"}}'
    - /reset_prefix_cache

sglang:
  python_module: sglang
  command: [
    "{python}", -m, sglang.launch_server, --model-path, "{model}",
    --host, 127.0.0.1, --port, "{port}",
    --dtype, "{dtype}", --context-length, "{context}", --tp-size, "{devices}",
    --mem-fraction-static, "0.4", --max-running-requests, "32",
  ]
  env:
    SGLANG_HOST_IP: 127.0.0.1
  version: {route: /get_server_info}
  # Without the backup, SGLang wakes with no weights.
  sleep_arguments: [--enable-memory-saver, --enable-weights-cpu-backup]
  sleep: [/release_memory_occupation]
  wake: [/resume_memory_occupation]
  update: ['/update_weights_from_disk {"model_path": "{weights}"}']

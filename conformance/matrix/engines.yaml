# The shipped inference engines, in the keys of a platform's `rollout`. See docs/rollout.md.
# The routes are for an entry whose own `command` starts the engine's HTTP server.

vllm:
  env:
    # Without it, vLLM finds its own address by opening a socket towards a public one.
    VLLM_HOST_IP: 127.0.0.1
    # Its process has used the device already.
    VLLM_WORKER_MULTIPROC_METHOD: spawn
    # As verl sets them. A cached graph would hide a compiler that no longer works.
    VLLM_DISABLE_COMPILE_CACHE: "1"
    NCCL_CUMEM_ENABLE: "0"
  # Its control routes exist only in this mode, and no key guards them.
  socket_env: {VLLM_SERVER_DEV_MODE: "1"}
  version: {route: /version}
  sleep: ["/sleep?level=1"]
  wake: [/wake_up]
  update:
    - '/collective_rpc {"method": "reload_weights", "kwargs": {"weights_path": "{weights}"}}'
    - /reset_prefix_cache

sglang:
  env:
    SGLANG_HOST_IP: 127.0.0.1
    # From 1.0, it refuses its control routes to anyone without this.
    SGLANG_ADMIN_API_KEY: "{key}"
  version: {route: /server_info}
  # It refuses to sleep until its scheduler is idle.
  sleep: ["/flush_cache?timeout=10", /release_memory_occupation]
  wake: [/resume_memory_occupation]
  update: ['/update_weights_from_disk {"model_path": "{weights}"}']

# yaml-language-server: $schema=./matrix.schema.json
#
# What differs between vendors; docs/reference.md lists the keys. The values come from
# vendors' and frameworks' public sources, and none has been tried on the hardware. Those that
# no such source confirms are listed under `unconfirmed`. Runner labels are this project's own.
version: 1

x-unconfined: &unconfined
  capabilities: [SYS_PTRACE]
  security_options: [seccomp=unconfined]
x-ulimits: &ulimits
  ulimits: {memlock: -1, stack: 67108864}
x-flash-attention: &flash
  attention:
    - conformance.suite.attention_mask.adapters.flash:DENSE
    - conformance.suite.attention_mask.adapters.flash:VARLEN
    - conformance.suite.attention_mask.adapters.megatron:SOFTMAX
    - conformance.suite.attention_mask.adapters.inference:FLASH_CACHE
    - conformance.suite.attention_mask.adapters.inference:FLASH_PAGED
x-reference: &reference
  image: localhost/rl-conformance-reference
# The library that is loaded; torch.cuda.nccl.version is the one that torch was built with.
x-nccl: &nccl
  call: torch.distributed:ProcessGroupNCCL.get_runtime_nccl_version
# Recorded variables are published, so no pattern is as wide as NCCL_*, which holds addresses.
x-allocator: &allocator PYTORCH_*ALLOC_CONF
x-caching: &caching PYTORCH_NO_*_MEMORY_CACHING
x-torch-cuda: &torch-cuda
  variables: [*allocator, *caching, TORCH_ALLOW_TF32_CUBLAS_OVERRIDE, CUDA_LAUNCH_BLOCKING]

platforms:
  cpu:
    name: CPU
    role: reference
    device: cpu
    backend: gloo
    library: Gloo
    container: *reference
    not_applicable:
      offload: the host has no device memory to free

  sim:
    name: Simulated accelerator
    role: simulated
    device: sim
    imports: [conformance.sim.torch_sim]
    backend: simccl
    library: simccl
    variables: [SIM_DEVICE_COUNT, SIM_FAULT, SIM_PROFILE]
    visible_devices: SIM_VISIBLE_DEVICES
    container: *reference
    env:
      VERL_USE_EXTERNAL_MODULES: conformance.sim.verl_platform
      # verl would otherwise prefer any real accelerator that the host has.
      VERL_PLATFORM: sim
      # verl has registered its FSDP engine only for cuda and npu.
      VERL_ENGINE_DEVICE: cuda
    faults: conformance.sim.faults.registry
    attention:
      - conformance.sim.standins.adapters:FLASH
      - conformance.sim.standins.adapters:FLASH_VARLEN
      - conformance.sim.standins.adapters:BNSD
      - conformance.sim.standins.adapters:TND
      - conformance.sim.standins.adapters:MEGATRON
      - conformance.sim.standins.inference_adapters:FLASH_CACHE
      - conformance.sim.standins.inference_adapters:FLASH_PAGED
      - conformance.sim.standins.inference_adapters:NPU_BNSD
      - conformance.sim.standins.inference_adapters:NPU_TND
      - conformance.sim.standins.inference_adapters:NPU_PAGED
      - conformance.sim.standins.inference_adapters:NPU_DECODE
    kernels:
      - {call: "conformance.sim.standins.kernels:RmsNorm.apply", like: rms_norm, name: rms_norm_standin,
         unusual_forms: [batched]}
      - {call: "conformance.sim.standins.kernels:SwiGlu.apply", like: glu, name: swiglu_standin}

  # As awkward as honest vendors are. A must check that fails here would blame good hardware.
  sim-strict:
    extends: sim
    name: Simulated accelerator, strict
    env: {SIM_PROFILE: strict}

  # A real library of kernels. It has no waivers, so a run shows the library's defects.
  sim-flaggems:
    name: FlagGems on the simulator
    role: simulated
    device: sim
    imports: [conformance.sim.gems.torch_gems]
    packages: [flag-gems, triton]
    backend: simccl
    library: simccl
    variables: [SIM_DEVICE_COUNT, SIM_FAULT, SIM_PROFILE, SIM_MOST_PROGRAMS]
    visible_devices: SIM_VISIBLE_DEVICES
    env: {TRITON_INTERPRET: 1}
    timeout: 900
    not_applicable: &interpreted
      device: &unordered the simulator's streams do not see an interpreted kernel
      collective: *unordered
      offload: *unordered
      weight-sync: *unordered

  # Real libraries of fused kernels, beside the simulator's own operators. It has no waivers either.
  sim-triton:
    name: Triton libraries on the simulator
    role: simulated
    device: sim
    imports: [conformance.sim.triton_libraries]
    packages: [triton, liger-kernel, fla-core, verl]
    backend: simccl
    library: simccl
    variables: [SIM_DEVICE_COUNT, SIM_FAULT, SIM_PROFILE]
    visible_devices: SIM_VISIBLE_DEVICES
    env: {TRITON_INTERPRET: 1}
    timeout: 900
    not_applicable: *interpreted

  # The released engines on the CPU, through the plugins in cpu-engines/.
  cpu-vllm: &cpu-engine
    name: vLLM on the CPU, with imitated attention kernels and device memory
    role: simulated
    device: cpu
    imports: [cpu_engines]
    packages: [vllm]
    backend: gloo
    library: Gloo
    members: {mem_get_info: "cpu_engines.memory:mem_get_info"}
    variables: [CPU_ENGINE_FAULT]
    env:
      OMP_NUM_THREADS: 1
      VLLM_CPU_OMP_THREADS_BIND: nobind
      VERL_USE_EXTERNAL_MODULES: cpu_engines.verl_platform
      VERL_PLATFORM: cpu
      VERL_ENGINE_DEVICE: cuda
    timeout: 600
    not_applicable:
      device: &on-cpu the entry `cpu` checks it
      collective: *on-cpu
      offload: *on-cpu
      attention-mask: *on-cpu
      weight-sync: *on-cpu
      numerics: *on-cpu
      operators: *on-cpu
      kernels: the engine's kernels are not built for the CPU
      models: *on-cpu

  cpu-sglang:
    <<: *cpu-engine
    name: SGLang on the CPU, with its own torch code for kernels and imitated device memory
    packages: [sglang]
    env: {OMP_NUM_THREADS: 1, SGLANG_USE_CPU_ENGINE: 1, SGLANG_CPU_OMP_THREADS_BIND: 0|1}

  # A stack that others wrote. Its waivers are for what was seen with torch-xla 2.9.0.
  xla-cpu:
    name: torch_xla on the CPU
    role: simulated
    device: xla
    imports: [torch_xla]
    # No backend: its collectives abort on this device, under its own launcher too.
    members:
      device_count: torch_xla:device_count
      synchronize: torch_xla:sync(wait=True)
      manual_seed: torch_xla:manual_seed
      get_rng_state: torch_xla.core.xla_model:get_rng_state
      set_rng_state: torch_xla.core.xla_model:set_rng_state
    env:
      PJRT_DEVICE: CPU
      CPU_NUM_DEVICES: 2
      # It would otherwise ask a cloud's metadata host for TPUs.
      TPU_SKIP_MDS_QUERY: 1
      # Each compiled graph holds memory maps, and a whole run would pass Linux's limit on them.
      XLA_COMPILATION_CACHE_SIZE: 64
    timeout: 900
    guide: https://github.com/pytorch/xla/blob/v2.9.0/README.md
    waivers:
      - checks:
          - device/test_round_trip_keeps_every_bit[*-dtype=float16]
          - weight-sync/test_shared_host_memory_carries_every_bit[*
          - weight-sync/test_checkpoint_keeps_every_bit[*
        reason: A copy to the device replaces the payload of an fp16 NaN.
        message: 'expected nan \(0x\w{4}\), actual nan'
        versions: &xla {torch-xla: "2.9"}
      - checks:
          - device/test_core_operator_matches_the_host[*-operator=sum-dtype=bfloat16]
          - device/test_core_operator_on_every_device[*-operator=sum]
        reason: A bf16 sum errs several times as much as one that accumulates in fp32.
        message: bfloat16 result .* wrong element
        versions: *xla
      - checks: ["device/test_seed_decides_the_numbers[*"]
        reason: torch.manual_seed does not seed the device; only torch_xla.manual_seed does.
        message: a draw with the same seed
        versions: *xla
      - checks: ["device/test_own_generator_is_independent[*"]
        reason: There is no torch.Generator for the device.
        message: not an accelerator
        versions: *xla
      - checks: ["device/test_a_moved_model_keeps_its_ties[*"]
        reason: Module.to makes new parameters on this device, one for each module.
        link: https://github.com/pytorch/xla/issues/7042
        message: two parameters
        versions: *xla
      - checks:
          - offload/test_work_continues[*-mechanism=module-*
          - offload/test_work_continues[*-mechanism=master_weights-*
        reason: Module.to makes new parameters, and the optimizer goes on updating the old ones.
        message: output of step 1
        versions: *xla
      - checks: ["offload/*"]
        reason: Its tensors have no storage that could be addressed, resized or replaced.
        message: invalid python storage|incompatible tensor type
        versions: *xla
      - checks:
          - operators/*-operator=sum]
          - operators/*-operator=sum-*
          - operators/*-operator=linalg_vector_norm*
        reason: A bf16 sum errs several times as much as one that accumulates in fp32.
        message: '\(self=bf16\[.*wrong element'
        versions: *xla

  cuda:
    <<: *flash
    name: NVIDIA
    device: cuda
    backend: nccl
    library: NCCL
    # The wheels bring their own CUDA, whatever /usr/local/cuda holds.
    toolkit: {call: 'torch.version:cuda'}
    library_version: *nccl
    variables:
      [*allocator, *caching, NVIDIA_TF32_OVERRIDE, TORCH_ALLOW_TF32_CUBLAS_OVERRIDE,
       CUBLAS*_WORKSPACE_*, TORCH_BLAS_PREFER_CUBLASLT, DISABLE_ADDMM_CUDA_LT, TORCH_CUDNN_*,
       PYTORCH_TUNABLEOP_ENABLED, CUDA_LAUNCH_BLOCKING, CUDA_DEVICE_MAX_CONNECTIONS, NCCL_ALGO,
       NCCL_PROTO, NCCL_*_ENABLE, NCCL_*_DISABLE]
    host:
      control: [/dev/nvidiactl]
      devices: /dev/nvidia[0-9]*
      pci_vendor: 0x10de
      command: [nvidia-smi]
      lists: 'NVIDIA-SMI \d'
      # From driver 610 the banner says KMD.
      driver: '(?:Driver|KMD) Version: *(\S+)'
    identity:
      # Older drivers leave NVIDIA out of the name.
      marks: [{device_name: '^(NVIDIA|Tesla|Quadro|GeForce|GRID|TITAN|A100)\b', build: cuda}]
      unless: [rocm, metax, ppu, kunlunxin, iluvatar, hygon]
    visible_devices: CUDA_VISIBLE_DEVICES
    ray_resource: GPU
    container:
      <<: *ulimits
      image: verlai/verl:vllm024.latest
      gpus: true
      host_ipc: true
    waivers:
      - checks:
          - attention-mask/test_sdpa_mask_of_another_dtype[*-dtype=bfloat16-*
          - attention-mask/test_sdpa_mask_of_another_dtype[*-dtype=float16-*
          - attention-mask/test_sdpa_forced_backend[*-backend=cudnn-problems=mask_dtype]
        reason: The cuDNN backend of SDPA reads an fp32 mask as 16-bit numbers.
        link: https://github.com/pytorch/pytorch/pull/191612
        message: wrong element
        versions: {torch: "<2.15"}
    runner: [self-hosted, cuda]

  rocm:
    <<: *flash
    name: AMD
    models: [Instinct MI300]
    device: cuda
    backend: nccl
    library: RCCL
    # The wheels bring their own ROCm. Older ones give only HIP's version, which is another number.
    toolkit: {call: 'torch.version:rocm'}
    library_version: *nccl
    variables:
      [*allocator, *caching, HIPBLASLT_ALLOW_TF32, TORCH_BLAS_PREFER_HIPBLASLT,
       TORCH_ROCM_FA_PREFER_CK, TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL, PYTORCH_TUNABLEOP_ENABLED,
       HSA_OVERRIDE_GFX_VERSION, NCCL_ALGO, NCCL_PROTO, NCCL_*_DISABLE, RCCL_*_ENABLE]
    host:
      control: [/dev/kfd]
      devices: /dev/dri/renderD*
      pci_vendor: 0x1002
      command: [amd-smi, version]
      # The file holds the bare version, and also serves hosts that have only rocm-smi.
      driver_file: /sys/module/amdgpu/version
      driver: '(?:\A|amdgpu version: *)(\d+\.\d\S*)'
    identity:
      # Some ROCm releases give an empty name, or only the PCI device id.
      marks: [{build: hip, device_name: 'AMD|Instinct|Radeon|^Device [0-9a-f]{4}$|^$'}]
      unless: [hygon, metax]
    visible_devices: HIP_VISIBLE_DEVICES
    # Not ROCR_VISIBLE_DEVICES: it applies first, and these count the devices that it leaves.
    mask_variables: [HIP_VISIBLE_DEVICES, CUDA_VISIBLE_DEVICES]
    ray_resource: GPU
    container:
      <<: [*unconfined, *ulimits]
      image: rocm/pytorch:rocm7.2_ubuntu22.04_py3.11_pytorch_release_2.10.0
      other_images:
        verl: verlai/verl:rocm7.14_torch2.12_release_0724
      groups: [video]
      shm_size: 16g
    # As verl sets them.
    rollout:
      env: {HSA_NO_SCRATCH_RECLAIM: 1, SGLANG_USE_AITER: 1}
      engine_arguments: {sglang: [--attention-backend=aiter, --disable-custom-all-reduce]}
    runner: [self-hosted, rocm]
    guide: https://github.com/verl-project/verl/blob/2250b054730eab4ade13f4c2807aac5c5936af53/docs/amd_tutorial/amd_quick_start.rst
    unconfirmed: [container.shm_size, container.privileged]

  npu:
    name: Huawei Ascend
    models: [Atlas A2, Atlas A3, Ascend 950]
    device: npu
    imports: [torch_npu]
    backend: hccl
    library: HCCL
    toolkit:
      files:
        - $ASCEND_HOME_PATH/*-linux/ascend_toolkit_install.info
        # CANN's other packages name the file after themselves.
        - $ASCEND_HOME_PATH/*-linux/ascend_*_install.info
      pattern: '^version=(\d\S*)'
    library_version:
      # Before CANN 8.5 it is in the second, with a numbering of its own: 7.6.0.1.220 in CANN 8.0.0.
      files: [$ASCEND_HOME_PATH/share/info/hccl/version.info, $ASCEND_HOME_PATH/version.cfg]
      pattern: '^(?:Version=|hccl_running_version=\[)(\d[\w.+-]*)'
    variables:
      [*allocator, *caching, MULTI_STREAM_MEMORY_REUSE, TASK_QUEUE_ENABLE, ASCEND_LAUNCH_BLOCKING,
       COMBINED_ENABLE, INF_NAN_MODE_*, CLOSE_MATMUL_K_SHIFT, ATB_MATMUL_SHUFFLE_K_ENABLE,
       TORCH_NPU_USE_COMPATIBLE_IMPL, PER_STREAM_QUEUE,
       HCCL_DETERMINISTIC, HCCL_ALGO, HCCL_BUFFSIZE, HCCL_OP_EXPANSION_MODE, HCCL_INTRA_*_ENABLE]
    host:
      control: [/dev/davinci_manager, /dev/hisi_hdc]
      devices: /dev/davinci[0-9]*
      pci_vendor: 0x19e5
      command: [npu-smi, info]
      # On a 950 the id and the name have a column each.
      lists: '^\| *\d+ +(\| *)?(Ascend)?[39]\d\d[\w-]* *\|'
      driver: 'npu-smi \S+ +Version: *(\S+)'
    visible_devices: ASCEND_RT_VISIBLE_DEVICES
    ray_resource: NPU
    # Ascend's Kubernetes runners ignore --shm-size, and may give a job only 64 MiB.
    shared_memory: 32
    env:
      # Jobs on one host would collide on HCCL's fixed base port.
      HCCL_HOST_SOCKET_PORT_RANGE: auto
      HCCL_NPU_SOCKET_PORT_RANGE: auto
    ports:
      HCCL_IF_BASE_PORT: '{first}'
      HCCL_HOST_SOCKET_PORT_RANGE: '{first}-{last}'
      HCCL_NPU_SOCKET_PORT_RANGE: '{first}-{last}'
    setup:
      - /usr/local/Ascend/ascend-toolkit/set_env.sh
      - /usr/local/Ascend/cann/set_env.sh
      - /usr/local/Ascend/nnal/atb/set_env.sh
    setup_done: ASCEND_HOME_PATH
    container:
      image: &atlas-a2 quay.io/ascend/verl:v0.8.0-cann9.0.0-torch_npu2.9.0.post2-910b-ubuntu22.04-py3.11-vllm
      other_images:
        Atlas A2: *atlas-a2
        Atlas A3: quay.io/ascend/verl:v0.8.0-cann9.0.0-torch_npu2.9.0.post2-a3-ubuntu22.04-py3.11-vllm
        Ascend 950: quay.io/ascend/verl:v0.9.1-cann9.1.0-torch_npu2.10.0.post4-950-ubuntu22.04-py3.12-vllm
      image_when:
        # 910B with no digit is of the first generation.
        Atlas A2: '^\| *\d+ +(\| *)?(Ascend)?910B\d[\w-]* *\|'
        Atlas A3: '^\| *\d+ +(\| *)?Ascend910(_93\w*)? +\|'
        Ascend 950: '^\| *\d+ +(\| *)?Ascend950\w* *\|'
      # Each image has the kernels of one generation.
      known_models_only: true
      # A 950 has the last two in place of the first.
      devices: [/dev/devmm_svm, /dev/ummu, /dev/uburma]
      # verl asks npu-smi about card 1, and then about the first card named here.
      nodes_variable: ASCEND_VISIBLE_DEVICES
      mounts:
        - /usr/local/dcmi
        - /usr/local/bin/npu-smi
        - /usr/local/sbin/npu-smi
        - /usr/local/Ascend/driver
        - /etc/ascend_install.info
        - /etc/hccl_rootinfo.json
        - /etc/hixlep
      # The filter of an old engine refuses the call with which a new glibc starts threads.
      security_options: [seccomp=unconfined]
      host_ipc: true
    attention:
      - conformance.suite.attention_mask.adapters.ascend:BNSD
      - conformance.suite.attention_mask.adapters.ascend:TND
      - conformance.suite.attention_mask.adapters.megatron:SOFTMAX
      - conformance.suite.attention_mask.adapters.inference:NPU_BNSD
      - conformance.suite.attention_mask.adapters.inference:NPU_TND
      - conformance.suite.attention_mask.adapters.inference:NPU_PAGED
      - conformance.suite.attention_mask.adapters.inference:NPU_DECODE
    kernels: [torch_npu]
    rollout:
      env:
        # verl and ROLL set it. Without it, vllm-ascend refuses to wake.
        VLLM_ASCEND_ENABLE_NZ: 0
        # As verl sets it.
        VLLM_ASCEND_AUTO_DETECT_QUANTIZATION: 0
        # As ROLL sets it. Sleep does not work with expandable segments.
        PYTORCH_NPU_ALLOC_CONF: ""
    waivers:
      - checks:
          - rollout/test_cycles_of_sleep_update_and_wake[*-engine=vllm-start=moe-level=2]
          - rollout/test_cycles_of_sleep_update_and_wake[*-engine=vllm-start=parallel-level=2]
        reason: vllm-ascend has no sleep at level 2 for experts, and verl uses only level 1 with it.
        link: https://github.com/vllm-project/vllm-ascend/pull/13012
        versions: {vllm-ascend: "<0.26"}
      - checks: ["device/test_event_records_on_a_generic_stream[*"]
        reason: torch_npu has its own copy of torch's unchecked cast of a generic stream.
        link: https://github.com/pytorch/pytorch/issues/173792
        versions: {torch_npu: "<2.15"}
      # Huawei documents these, and no recorded model or framework's default makes such a call.
      - checks:
          - operators/*-operator=gelu-dtype=float32]
          - operators/*-operator=gelu_backward-dtype=float32]
          - operators/test_opinfo_samples[*-operator=gelu]
        reason: fp32 GELU is always the tanh form, unless TORCH_NPU_USE_COMPATIBLE_IMPL is 1.
        link: https://github.com/Ascend/op-plugin/blob/dedc316708372c9a8bfde4527abd2a94b74840f5/op_plugin/ops/opapi/GeluOutKernelNpuOpApi.cpp
        message: '^(?!.*approximate=.tanh).*\bself=f32\[.*wrong element.*, actual -?\d'
        versions: &ascend {torch: "<2.15"}
      - checks: ["operators/test_varied_calls[*-operator=remainder-dtype=int32]"]
        reason: An int32 remainder is promised only for dividends up to 2^24.
        link: https://github.com/hicann/ops-math/blob/v9.0.0/math/floor_mod/docs/aclnnRemainderTensorTensor%26aclnnInplaceRemainderTensorTensor.md
        message: on large values.*wrong element
        versions: *ascend
      - checks: ["operators/test_varied_calls[*-operator=exponential-dtype=bfloat16]"]
        reason: Each step of a bf16 exponential draw is rounded to bf16, which cuts off its tail.
        link: https://github.com/Ascend/op-plugin/blob/dedc316708372c9a8bfde4527abd2a94b74840f5/op_plugin/ops/opapi/ExponentialKernelNpuOpApi.cpp
        message: 'the draw(, squared)?: the mean of \d+ is 0\.[89]'
        versions: *ascend
      - checks:
          - operators/test_varied_calls[*-operator=_foreach_addc*
          - operators/test_each_call_varied[*-operator=_foreach_addc*
        reason: _foreach_addcmul and _foreach_addcdiv take no empty tensor, as an FSDP2 shard may be.
        link: https://github.com/hicann/ops-nn/blob/v9.0.0/foreach/foreach_addcmul_scalar/docs/aclnnForeachAddcmulScalarV2.md
        message: '\w\[(\d+,)*0[],].*: RuntimeError: '
        versions: *ascend
      - checks: ["collective/test_batch_in_any_order[*"]
        reason: A batch of HCCL may hold only one send to a peer, and one receive from it.
        link: https://github.com/hicann/hccl/blob/9.0.0/docs/api/context/HcclBatchSendRecv.md
        versions: {toolkit: "<9.1"}
    runner: [self-hosted, npu]
    guide: https://github.com/Ascend/pytorch/blob/HEAD/README.md

  metax:
    <<: *flash
    name: MetaX
    models: [C500, C550]
    device: cuda
    # One guide says mccl, but the vendor's code passes nccl.
    backend: nccl
    library: MCCL
    toolkit: {files: [$MACA_PATH/Version.txt], pattern: 'Version: *(\d\S*)'}
    library_version:
      files: [$MACA_PATH/include/mccl.h]
      pattern: 'MCCL_MAJOR +(\d+)\s+#define MCCL_MINOR +(\d+)\s+#define MCCL_PATCH +(\d+)'
    variables:
      [*allocator, *caching, TORCH_ALLOW_TF32_CUBLAS_OVERRIDE, TORCH_BLAS_PREFER_CUBLASLT,
       PYTORCH_ENABLE_*, PYTORCH_DISABLE_*, MACA_LAUNCH_BLOCKING,
       MACA_SMALL_PAGESIZE_ENABLE, MACA_DIRECT_DISPATCH, MCCL_MAX_NCHANNELS]
    host:
      control: [/dev/mxcd]
      devices: /dev/dri/renderD*
      pci_vendor: 0x9999
      command: [mx-smi]
      lists: '^\| *\d+ +(MetaX |MX)[A-Z]\d+'
      driver: 'Kernel Mode Driver Version: *(\S+)'
    identity:
      marks: [{torch: '\+metax'}, {build: maca}, {device_name: '^(MetaX|MXC\d)'}]
    visible_devices: CUDA_VISIBLE_DEVICES
    mask_variables: [MACA_VISIBLE_DEVICES, CUDA_VISIBLE_DEVICES]
    ray_resource: GPU
    env:
      MACA_PATH: /opt/maca
      # A second process on one device, as in colocated weight sync, needs this.
      MACA_MPS_MODE: 1
    interpreters: [/opt/conda/bin/python]
    container:
      image: cr.metax-tech.com/public-ai-release/maca/vllm:maca.ai3.1.0.7-torch2.6-py310-ubuntu22.04-amd64
      ask: MetaX's registry may need a login from MetaX.
      groups: [video]
      host_ipc: true
      ulimits: {memlock: -1}
      security_options: [seccomp=unconfined, apparmor=unconfined]
      # The caller's value would be a path of the host.
      env: {MACA_PATH: /opt/maca}
    # The guide of verl's plugin turns sleep off.
    rollout: {sleep: []}
    runner: [self-hosted, metax]
    guide: https://github.com/verl-project/verl-hardware-plugin/blob/9fc0d31cde25faa9eb9a224be5c8a1613245c872/docs/accelerators/metax/README.md
    unconfirmed: [container.privileged]

  xpu:
    name: Intel
    device: xpu
    backend: xccl
    library: oneCCL
    # oneAPI's compiler, and not a date: 20250101 is 2025.1.1.
    toolkit: {call: 'torch.version:xpu'}
    # That of the oneAPI which was sourced. A wheel may load its own oneCCL instead.
    library_version:
      files: [$CCL_ROOT/include/oneapi/ccl/config.h]
      pattern: 'CCL_MAJOR_VERSION +(\d+)\s+#define CCL_MINOR_VERSION +(\d+)\s+#define CCL_UPDATE_VERSION +(\d+)'
    variables:
      [*allocator, PYTORCH_ENABLE_XPU_FALLBACK, PYTORCH_XPU_FALLBACK_OP, CCL_ATL_TRANSPORT,
       CCL_ENABLE_SYCL_KERNELS, CCL_ZE_IPC_EXCHANGE, CCL_ALLREDUCE, CCL_REDUCE_SCATTER]
    host:
      devices: /dev/dri/renderD*
      pci_vendor: 0x8086
      # A processor's own graphics and neural unit.
      pci_ignore: ['0000:00:02.0', '0000:00:0b.0']
      command: [xpu-smi, discovery]
      lists: 'Device Name: Intel\(R\) (Data Center|Arc\S* (Pro )?[AB]\d)'
    visible_devices: ZE_AFFINITY_MASK
    # Otherwise it warns only once of a fallback to the CPU, and names no operator.
    env: {PYTORCH_DEBUG_XPU_FALLBACK: 1}
    ray_resource: GPU
    setup: [/opt/intel/oneapi/setvars.sh]
    setup_done: SETVARS_COMPLETED
    container:
      <<: *unconfined
      image: intel/intel-extension-for-pytorch:2.8.10-xpu
      mounts: [/dev/dri/by-path]
      shm_size: 8g
    waivers:
      - checks: ["device/test_free_memory_follows_an_allocation[*"]
        reason: On some Arc cards mem_get_info reports the same free memory whatever is allocated.
        link: https://github.com/pytorch/pytorch/issues/161381
        message: allocating a block
        versions: {torch: "<2.15"}
    # As in the guide of verl's plugin.
    rollout: {engine_arguments: {vllm: [--enforce-eager]}}
    runner: [self-hosted, xpu]
    guide: https://github.com/verl-project/verl-hardware-plugin/blob/482d5dd5c394ca07f5c71d22fa5e019c1e42dcd2/docs/accelerators/xpu/README.md
    unconfirmed: [library_version, container.image, host.lists, host.pci_ignore]

  mlu:
    name: Cambricon
    device: mlu
    imports: [torch_mlu]
    backend: cncl
    library: CNCL
    toolkit:
      files: [$NEUWARE_HOME/version.txt, /usr/local/neuware/version.txt]
      pattern: 'Neuware Version +(\d\S*)'
    library_version:
      files: [$NEUWARE_HOME/include/cncl.h, /usr/local/neuware/include/cncl.h]
      pattern: 'CNCL_MAJOR_VERSION +(\d+)\s+#define CNCL_MINOR_VERSION +(\d+)\s+#define CNCL_PATCH_VERSION +(\d+)'
    variables:
      [*allocator, *caching, TORCH_ALLOW_TF32_CNMATMUL_OVERRIDE, ENABLE_FALLBACK_TO_CPU,
       ENABLE_MLU_FAIL_FALLBACK, CNCL_P2P_LEVEL, CNCL_*_DISABLE]
    host:
      control: [/dev/cambricon_ctl]
      devices: /dev/cambricon_dev[0-9]*
      pci_vendor: 0xcabc
      command: [cnmon]
      lists: '^\| *\d+ .*\bMLU\d+'
      # cnmon 4 has it in each card's row, and later ones in the banner.
      driver: '(?:Driver|\| On) +v(\d\S*)'
    visible_devices: CN_VISIBLE_DEVICES
    # Older releases of torch_mlu do not read the last.
    mask_variables: [CN_VISIBLE_DEVICES, MLU_VISIBLE_DEVICES, CUDA_VISIBLE_DEVICES]
    ray_resource: MLU
    # verl's plugin asks for this one.
    other_ray_resources: [GPU]
    interpreters: [/torch/venv3/pytorch_infer/bin/python]
    container:
      ask: Cambricon publishes no image; ask Cambricon for one with torch_mlu.
      devices: [/dev/cambricon_ipcm*]
      mounts: [/usr/bin/cnmon]
      shm_size: 32g
    # The guide of verl's plugin turns sleep off.
    rollout: {sleep: []}
    runner: [self-hosted, mlu]
    guide: https://github.com/verl-project/verl-hardware-plugin/blob/9fc0d31cde25faa9eb9a224be5c8a1613245c872/docs/accelerators/mlu/README.md
    unconfirmed: [host.lists, host.driver, container.privileged]

  ppu:
    <<: [*flash, *torch-cuda]
    name: T-Head PPU
    models: [PPU-ZW810E]
    device: cuda
    backend: nccl
    library: PCCL
    toolkit:
      files: [$PPU_SDK/release.yaml, /usr/local/PPU_SDK/release.yaml]
      pattern: '\bversion: *(\d\S*)'
    host:
      control: [/dev/alixpu, /dev/alixpu_ctl]
      devices: /dev/alixpu_ppu[0-9]*
      pci_vendor: 0x1ded
      command: [ppu-smi]
      lists: '^\| *\d+ +PPU'
      driver: 'Driver Version: *(\S+)'
    identity:
      marks: [{device_name: '^PPU'}, {torch: '[+.]ppu\d'}]
    visible_devices: CUDA_VISIBLE_DEVICES
    ray_resource: GPU
    setup: [/usr/local/PPU_SDK/envsetup.sh]
    setup_done: PPU_SDK
    container:
      <<: *ulimits
      image: pkg.flytiger-eco.com/docker_release/llm:sdk2.2.0-pytorch2.11.0-ubuntu24.04-cuda13.0-sglang0.5.17-py312-20261001
      host_ipc: true
    runner: [self-hosted, ppu]
    unconfirmed: [host.lists, host.driver, container.privileged]

  # FlagOS is a layer over any vendor. This row is the one on NVIDIA; extend another entry for yours.
  flagos:
    extends: cuda
    name: FlagOS on NVIDIA
    layer: true
    # The last turns FlagGems on, which importing it does not.
    imports: [flagcx, flag_gems, conformance.runtime.flaggems]
    # FlagTree is FlagOS's own build of Triton.
    packages: [flag-gems, triton, flagtree]
    backend: cpu:gloo,cuda:flagcx
    library: FlagCX
    # Not NCCL's. FlagCX's own is recorded as that of its package.
    library_version:
    variables:
      [*allocator, *caching, NVIDIA_TF32_OVERRIDE, TORCH_ALLOW_TF32_CUBLAS_OVERRIDE,
       CUBLAS*_WORKSPACE_*, TORCH_BLAS_PREFER_CUBLASLT, DISABLE_ADDMM_CUDA_LT, TORCH_CUDNN_*,
       PYTORCH_TUNABLEOP_ENABLED, CUDA_LAUNCH_BLOCKING, CUDA_DEVICE_MAX_CONNECTIONS, NCCL_ALGO,
       NCCL_PROTO, NCCL_*_ENABLE, NCCL_*_DISABLE, USE_FLAGGEMS, FLAGCX_USE_HOST_COMM,
       FLAGCX_USE_HETERO_COMM, FLAGCX_USE_TUNER, FLAGCX_P2P_DISABLE, GEMS_VENDOR,
       TRAINING_FL_FLAGOS_*LIST]
    # Without it verl names nccl.
    env: {USE_FLAGCX: 1}
    container:
      image: harbor.baai.ac.cn/flagscale/flagscale-rl:dev-cu128-py3.12-20260402105433
    # As in the guide of verl's plugin.
    rollout: {sleep: [], env: {VLLM_PLUGINS: fl}}
    runner: [self-hosted, flagos]
    guide: https://github.com/verl-project/verl-hardware-plugin/blob/9fc0d31cde25faa9eb9a224be5c8a1613245c872/docs/integrations/flagos/README.md

  musa:
    name: Moore Threads
    device: musa
    imports: [torch_musa]
    backend: mccl
    library: MCCL
    toolkit:
      files: [$MUSA_HOME/version.json, /usr/local/musa/version.json]
      # The file lists every component's version.
      pattern: '"musa_toolkits":\s*\{[^}]*"version":\s*"(\d[^"]*)"'
    # The one that torch_musa was built with, from its release 2.5.
    library_version: {call: 'torch_musa.core.mccl:version'}
    variables:
      [*allocator, *caching, MUSA_LAUNCH_BLOCKING, TORCH_USE_MUSA_DOUBLE_CAST, MCCL_ALGOS,
       MCCL_PROTOS, MCCL_BUFFSIZE]
    host:
      devices: /dev/mtgpu.[0-9]*
      pci_vendor: 0x1ed5
      command: [mthreads-gmi]
      lists: '^\d+ +MTT '
      driver: 'Driver Version: *(\S+)'
    visible_devices: MUSA_VISIBLE_DEVICES
    ray_resource: GPU
    container:
      image: registry.mthreads.com/mcctest/training-suite:v2.1.7.rc3-ut-verify
      ask: The image must suit the card and the driver; Moore Threads has others.
      ulimits: {memlock: -1}
      devices: [/dev/dri/card*, /dev/dri/renderD*]
      all_devices: true
      shm_size: 16g
      env: {MTHREADS_VISIBLE_DEVICES: all, MTHREADS_DRIVER_CAPABILITIES: all}
    # As in the guide of verl's plugin.
    rollout:
      env: {SGLANG_MUSA_GRAPH_COMPAT: 1}
      engine_arguments: {sglang: [--attention-backend=fa3, --disable-piecewise-cuda-graph]}
    runner: [self-hosted, musa]
    guide: https://github.com/verl-project/verl-hardware-plugin/blob/9fc0d31cde25faa9eb9a224be5c8a1613245c872/docs/accelerators/musa/README.md
    unconfirmed:
      [host.devices, host.lists, host.driver, container.devices, container.shm_size, container.privileged,
       rollout]

  kunlunxin:
    name: Kunlunxin
    models: [P800]
    device: cuda
    backend: nccl
    library: XCCL
    variables:
      [*allocator, XMLIR_ENABLE_FAST_FC, XMLIR_MATMUL_FAST_MODE, XMLIR_CUDNN_ENABLED,
       XDNN_USE_FAST_*, XPUAPI_*_ROUND_MODE, BKCL_FORCE_SYNC, BKCL_TREE_THRESHOLD]
    host:
      control: [/dev/xpuctrl]
      devices: /dev/xpu[0-9]*
      command: [xpu-smi]
      lists: 'XPU-RT Version'
      driver: 'Driver Version: *(\S+)'
    identity:
      # Its torch has NVIDIA's version string, and calls the device just GPU.
      marks: [{package: xmlir, device_name: '^(GPU$|XPU|P800|Kunlun)'}]
    packages: [xmlir]
    visible_devices: CUDA_VISIBLE_DEVICES
    mask_variables: [CUDA_VISIBLE_DEVICES, XPU_VISIBLE_DEVICES]
    ray_resource: GPU
    container:
      ask: Ask Kunlunxin for an image with its torch.
      devices: [/dev/fuse]
      groups: [video]
      shm_size: 16g
    runner: [self-hosted, kunlunxin]
    unconfirmed: [mask_variables, host.lists, host.driver, container.shm_size, container.privileged]

  iluvatar:
    <<: *torch-cuda
    name: Iluvatar
    models: [BI-V150]
    device: cuda
    backend: nccl
    library: IXCCL
    toolkit: {files: [/usr/local/corex/release-corex.txt], pattern: 'CoreX SDK +(\d\S*)'}
    host:
      control: [/dev/itrctl]
      devices: /dev/iluvatar[0-9]*
      pci_vendor: 0x1e3e
      command: [ixsmi]
      lists: '^\| *\d+ +Iluvatar'
      driver: 'Driver Version: *(\S+)'
    identity:
      marks: [{torch: '\+corex'}, {device_name: '^Iluvatar'}]
    visible_devices: CUDA_VISIBLE_DEVICES
    ray_resource: GPU
    container:
      image: harbor.baai.ac.cn/flagos21-base/iluvatarcorex-4.4.0-ubuntu24-py312-base:20260601v1
      # A node has the driver's minor number, which need not be the device's index.
      all_devices: true
      mounts: [/lib/modules]
      host_ipc: true
      ulimits: {memlock: -1}
    runner: [self-hosted, iluvatar]
    guide: https://github.com/verl-project/verl-hardware-plugin/blob/9fc0d31cde25faa9eb9a224be5c8a1613245c872/docs/accelerators/iluvatar/README.md
    unconfirmed: [host.lists, host.driver, container.privileged]

  hygon:
    <<: *torch-cuda
    name: Hygon DCU
    device: cuda
    backend: nccl
    library: DUCCL
    # DTK keeps its own version under ROCm's name.
    toolkit: {files: [$ROCM_PATH/.info/rocm_version, /opt/dtk/.info/rocm_version]}
    host:
      control: [/dev/kfd, /dev/mkfd]
      devices: /dev/dri/renderD*
      pci_vendor: 0x1d94
      command: [hy-smi]
      lists: '^[HD]CU +Temp'
    identity:
      # Its torch is a HIP build, at times with no suffix.
      marks: [{torch: '\+das|[+.]dtk\d'}, {build: hip, device_name: '^(BW|K\d00|Z100|DCU|Hygon)'}]
    visible_devices: HIP_VISIBLE_DEVICES
    mask_variables: [HIP_VISIBLE_DEVICES, CUDA_VISIBLE_DEVICES]
    ray_resource: GPU
    setup: [/opt/dtk-26.04/env.sh]
    container:
      ask: Ask Hygon for a DTK image with torch.
      mounts: [/opt/hyhal]
      groups: [video]
      shm_size: 16g
    runner: [self-hosted, hygon]
    unconfirmed:
      [backend, library, identity, mask_variables, ray_resource, host.lists, container.shm_size,
       container.privileged]

  enflame:
    name: Enflame
    device: gcu
    imports: [torch_gcu]
    backend: eccl
    library: ECCL
    variables: [*allocator, TORCH_ECCL_AVOID_RECORD_STREAMS]
    host:
      control: [/dev/gcuctl]
      devices: /dev/gcu[0-9]*
      command: [efsmi]
      lists: 'EFSMI:? +V?\d'
      driver: 'Driver Ver: *(\S+)'
    visible_devices: TOPS_VISIBLE_DEVICES
    ray_resource: GPU
    container:
      ask: Ask Enflame for an image with torch_gcu.
      host_ipc: true
    # As in the guide of verl's plugin.
    rollout:
      env: {TORCHDYNAMO_DISABLE: 1, VLLM_ENABLE_V1_MULTIPROCESSING: 0, ENFLAME_ENABLE_AUTO_MIGRATION: 1}
      engine_arguments: {vllm: [--enforce-eager]}
    runner: [self-hosted, enflame]
    guide: https://github.com/verl-project/verl-hardware-plugin/blob/9fc0d31cde25faa9eb9a224be5c8a1613245c872/docs/accelerators/enflame/README.md
    unconfirmed: [host, container.privileged, rollout]

  tpu:
    name: Google TPU
    models: [v6e]
    device: tpu
    imports: [torch_tpu]
    # Its ranks need TORCH_TPU_TOPOLOGY and TORCH_TPU_SLICEBUILDER_ADDRESSES from their parent.
    backend: tpu_dist
    # From torch_tpu 0.2, their namesakes in torch.tpu raise unless torch itself calls them.
    members:
      device_count: torch.accelerator:device_count
      is_available: torch.accelerator:is_available
      set_device: torch.accelerator:set_device_index
      current_device: torch.accelerator:current_device_index
      device: torch.accelerator:device_index
      synchronize: torch.accelerator:synchronize
      current_stream: torch.accelerator:current_stream
    host:
      control: [/dev/vfio/vfio]
      devices: /dev/vfio/[0-9]*
      pci_vendor: 0x1ae0
    packages: [libtpu]
    visible_devices: TPU_VISIBLE_CHIPS
    mask_variables: [TPU_VISIBLE_DEVICES, TPU_VISIBLE_CHIPS]
    ray_resource: TPU
    env:
      PJRT_DEVICE: TPU
      # Without it get_rng_state raises too, and torch 2.13 has no generic one.
      TORCH_TPU_ALLOW_LEGACY_DEVICE_APIS: 1
    container:
      ask: Build an image with torch, torch-tpu and libtpu.
      # The number of a VFIO group need not follow the chips' order.
      all_devices: true
      ulimits: {memlock: -1}
    # The guide of verl's plugin gives the engine chips of its own.
    rollout: {sleep: []}
    runner: [self-hosted, tpu]
    guide: https://github.com/verl-project/verl-hardware-plugin/blob/9fc0d31cde25faa9eb9a224be5c8a1613245c872/docs/accelerators/tpu/README.md
    unconfirmed: [container.ulimits, container.privileged]

  supa:
    name: Biren
    device: supa
    imports: [torch_supa]
    backend: bccl
    library: BCCL
    variables: [*allocator]
    host:
      control: [/dev/biren-m]
      devices: /dev/biren/card_[0-9]*
      command: [brsmi]
      lists: '^\| *\d+ +Biren'
      driver: 'Driver Version: *(\S+)'
    visible_devices: SUPA_VISIBLE_DEVICES
    ray_resource: GPU
    setup: [/usr/local/birensupa/all/latest/scripts/brsw_set_env.sh]
    container:
      ask: Biren offers images with torch_supa at developers.birentech.com.
      shm_size: 100g
      ulimits: {memlock: -1}
    runner: [self-hosted, supa]
    guide: https://github.com/verl-project/verl-hardware-plugin/blob/9fc0d31cde25faa9eb9a224be5c8a1613245c872/docs/accelerators/supa/README.md
    unconfirmed: [host.control, host.lists, host.driver, container.privileged]

waivers:
  # Defects of torch, for every platform that is built on it. Those of the CPU and of gloo were
  # reproduced; the others are known from the reports and the source.
  - checks: ["device/test_event_records_on_a_generic_stream[*"]
    reason: Event.record casts a generic stream unchecked, and may crash.
    link: https://github.com/pytorch/pytorch/issues/173792
    versions: {torch: "<2.12"}
  - checks:
      - collective/test_polling[world=2-collective=batch_isend_irecv]
      - collective/test_polling[world=2-collective=reduce_scatter_tensor]
    reason: gloo's is_completed() stays false until wait() is called.
    link: https://github.com/pytorch/pytorch/issues/30723
    backend: gloo
    versions: {torch: "<2.15"}
  - checks:
      - collective/test_all_to_all[*
      - collective/*-collective=all_to_all]
      - collective/*-call=all_to_all]
      - collective/test_ulysses_exchange[*-form=list]
    reason: gloo has no all_to_all of lists.
    link: https://github.com/pytorch/pytorch/pull/165435
    backend: gloo
    versions: {torch: "<2.12"}
  - checks:
      - collective/test_reduce_scatter*-op=AVG-*
      - collective/test_reduce_scatter*-op=MIN-*
      - collective/test_reduce_scatter*-op=MAX-*
      - collective/test_reduce_scatter*-op=PRODUCT-*
      - collective/test_average_by_size[*-collective=reduce_scatter_tensor-*
      - collective/test_fsdp2_gradients[world=2-*
      - collective/test_fsdp2_gradients[world=all-*
      - collective/*[world=2-call=reduce_scatter_tensor.AVG]
      - collective/*[world=2-call=reduce_scatter_tensor.M*
      - collective/*[world=all-call=reduce_scatter_tensor.AVG]
      - collective/*[world=all-call=reduce_scatter_tensor.M*
      - collective/test_hsdp_gradients[*
      - collective/test_fsdp2_with_tensor_parallelism[world=4]
      - collective/test_gradient_hooks[*-wrapper=fsdp2]
      - collective/test_sharded_training_resumes[*
    reason: gloo's reduce-scatter returns the sum for every operation, FSDP2's average included.
    link: https://github.com/pytorch/pytorch/issues/162338
    backend: gloo
    versions: {torch: "<2.9"}
  - checks:
      - collective/test_all_reduce[*-op=AVG-*
      - collective/test_average_by_size[*-collective=all_reduce-*
      - collective/*-call=all_reduce.AVG]
    reason: gloo refuses AVG in all_reduce.
    link: https://github.com/pytorch/pytorch/pull/149781
    backend: gloo
    versions: {torch: "<2.8"}
  - checks: ["collective/test_sampled_calls[*"]
    reason: The sample holds the calls that gloo lacks or gets wrong, as waived above.
    message: 'RuntimeError: (all_to_all\(|all_reduce\(.*op=AVG)|the (AVG|MIN|MAX) in reduce_scatter_tensor\('
    backend: gloo
    versions: {torch: "<2.12"}
  - checks: ["collective/test_functional_messages[*-groups=halves]"]
    reason: A functional send or receive hands the backend a global rank as a rank of the group.
    link: https://github.com/pytorch/pytorch/pull/187924
    versions: {torch: "<2.15"}
  - checks: ["offload/test_policy_hooks_see_whole_gradients[*-transfer=pinned]"]
    reason: FSDP2 runs a post-accumulate hook before the gradient's copy to the host has ended.
    link: https://github.com/pytorch/pytorch/pull/180666
    message: wrong element
    versions: {torch: "<2.13"}
  - checks: ["attention-mask/test_sdpa_keeps_nan[world=1-length=3-*"]
    reason: The fused CPU kernel turns a NaN query into zeros when there are few keys.
    link: https://github.com/pytorch/pytorch/issues/141128
    device: cpu
    versions: {torch: "<2.15"}
  - checks: ["attention-mask/test_sdpa_keeps_nan[world=1-length=64-*"]
    reason: The fused CPU kernel turns a NaN query into zeros in long rows too.
    link: https://github.com/pytorch/pytorch/issues/141128
    device: cpu
    versions: {torch: "<2.8"}
  - checks: ["attention-mask/test_sdpa_mask_of_another_dtype[*-dtype=float64-*"]
    reason: The fused CPU kernel misreads an fp32 mask beside float64 queries, so future keys leak.
    device: cpu
    versions: {torch: "<2.15"}
  - checks: ["operators/*-operator=layer_norm*", "operators/*-operator=conv*"]
    reason: The CPU kernels sum a half-precision weight's or bias's gradient in half precision.
    message: '\(input=b?f16\[.*the gradient of input [12]: first wrong element'
    device: cpu
    versions: {torch: "<2.15"}
  - checks: ["operators/*-operator=rms_norm*"]
    reason: rms_norm computes a half-precision gradient in half precision, one step after another.
    message: '\(input=b?f16\[.*the gradient of input 0: first wrong element'
    versions: {torch: "<2.6"}
  - checks: ["operators/*-operator=_chunk_cat*"]
    reason: The generic _chunk_cat takes each tensor to be contiguous.
    link: https://github.com/pytorch/pytorch/blob/v2.8.0/aten/src/ATen/native/TensorShape.cpp
    message: view size is not compatible
    versions: {torch: "<2.9"}
  - checks: ["operators/*-operator=*softmax_backward_data*"]
    reason: The CPU kernels ignore the strides of the saved output.
    message: wrong element
    device: cpu
    versions: {torch: "<2.9"}
  - checks: ["operators/*-operator=*log_softmax-dtype=*float16]"]
    reason: Along any dimension but the last, the CPU kernel is inexact, and overflows.
    message: wrong element
    device: cpu
    versions: {torch: "<2.9"}
  - checks: ["operators/*-operator=*log_softmax*"]
    reason: The CPU kernel keeps a row's sum in fp16, which overflows from 65,520 like values on.
    message: '\(self=f16\[.*actual -inf'
    device: cpu
    versions: {torch: "<2.15"}
  - checks: ["operators/*-operator=mean-dtype=*float16]"]
    reason: The CPU kernel leaves a half-precision `out` unwritten.
    message: 'out, as .*actual nan'
    device: cpu
    versions: {torch: "<2.9"}
  - checks: ["operators/test_int8_product[*"]
    reason: On AVX2, the oneDNN kernel behind _int_mm saturates its partial sums at 16 bits.
    message: wrong element
    device: cpu
    versions: {torch: "<2.6"}
  - checks: ["numerics/test_impossible_tokens_are_never_drawn[world=1-dtype=float16]"]
    reason: The fp16 sampler's noise can be exactly 0, which picks a token of probability zero.
    link: https://github.com/pytorch/pytorch/issues/192812
    device: cpu
    versions: {torch: "<2.15"}

  # These cases are hazards from suite 2 on. Runs of suite 1 need the waivers to verify.
  - checks:
      - collective/test_strided_view[world=2-collective=broadcast]
      - collective/test_strided_view[world=2-collective=scatter]
      - collective/test_strided_view[world=2-collective=reduce]
      - collective/test_strided_view[world=2-collective=all_reduce]
      - collective/test_strided_view[world=2-collective=reduce_scatter]
    reason: gloo reads and writes a strided tensor as dense memory.
    link: https://github.com/pytorch/pytorch/issues/192920
    backend: gloo
    versions: {torch: "<2.15"}
  - checks:
      - collective/test_strided_view[world=2-collective=gather]
      - collective/test_transposed_view[world=2-collective=gather]
    reason: gloo's gather sends the wrong elements of a non-contiguous input.
    link: https://github.com/pytorch/pytorch/issues/158902
    backend: gloo
    versions: {torch: "<2.9"}
  - checks:
      - collective/test_strided_view[world=2-collective=all_to_all_single]
      - collective/test_transposed_view[world=2-collective=all_to_all_single]
    reason: gloo's all_to_all_single takes a non-contiguous tensor as dense memory.
    backend: gloo
    versions: {torch: "<2.8"}
  - checks:
      - collective/test_strided_view[world=2-collective=reduce_scatter_tensor]
      - collective/test_transposed_view[world=2-collective=reduce_scatter_tensor]
      - collective/test_strided_view[world=2-collective=scatter]
    reason: ProcessGroupNCCL does not check that these collectives' tensors are contiguous.
    link: https://github.com/pytorch/pytorch/issues/128066
    backend: nccl
    versions: {torch: "<2.15"}
  - checks: ["collective/test_strided_view[world=2-collective=gather]"]
    reason: ProcessGroupNCCL's gather sends the wrong elements of a non-contiguous input.
    link: https://github.com/pytorch/pytorch/issues/159548
    backend: nccl
    versions: {torch: "<2.9"}

  # Defects of the frameworks.
  - checks:
      - verl/test_shared_memory_transfer_carries_every_bit[*-kind=odd-offsets]
      - verl/test_shared_memory_transfer_carries_every_bit[*-kind=fp8]
      - verl/test_shared_memory_transfer_carries_every_bit[*-kind=strided]
    reason: verl's bucketed transfer views tensors that it has not aligned or made contiguous.
    versions: {verl: "<=0.8.0"}
  - checks: ["verl/test_chunks_carry_every_bit[*-kind=strided]"]
    reason: verl's split_weight_chunks flattens with view(), which a transposed tensor refuses.
    versions: {verl: "<=0.9.1"}
  - checks: ["verl/test_chunks_carry_every_bit[*-kind=empty]"]
    reason: verl's split_weight_chunks makes no chunk of an empty tensor, so it is never sent.
    versions: {verl: "<=0.9.1"}
  - checks: ["verl/test_short_shards_survive[*-shards=uneven]"]
    reason: verl moves FSDP2 shards without blocking, and FSDP2 pads a short one before it arrives.
    versions: {verl: "<=0.9.1"}
  - checks: ["twinkle/test_experts_are_turned_for_the_kernel[*-sizes=square-*"]
    reason: Twinkle guesses the experts' layout from their shape, and leaves a square one unturned.
    versions: {twinkle-kit: "<=0.5.1"}
  - checks:
      - twinkle/test_broadcast_engine_carries_every_bit[*-kind=odd-offsets]
      - twinkle/test_broadcast_engine_carries_every_bit[*-kind=fp8]
    reason: Twinkle's NCCL engine does not align a tensor in its bucket, and then cannot view it.
    versions: {twinkle-kit: "<=0.5.1"}
  - checks: ["twinkle/test_broadcast_engine_carries_every_bit[*-kind=strided]"]
    reason: Twinkle's NCCL engine flattens with view(), which a transposed tensor refuses.
    versions: {twinkle-kit: "<=0.5.1"}
  - checks:
      - roll/test_flat_bucket_carries_every_bit[*-kind=odd-offsets]
      - roll/test_flat_bucket_carries_every_bit[*-kind=fp8]
    reason: ROLL does not align a tensor in its flat bucket, and then cannot view it.
    versions: {roll: "<=0.3.0"}
  - checks: ["roll/test_*_every_bit[*-kind=strided]"]
    reason: ROLL views a tensor as bytes without making it contiguous.
    versions: {roll: "<=0.3.0"}
  - checks: ["roll/test_bucket_managers_carry_every_bit[*-kind=empty]"]
    reason: ROLL's SendBucketManager never sends an empty tensor.
    versions: {roll: "<=0.3.0"}
  - checks: ["roll/test_offload_keeps_each_dtype[*-norm=float32]"]
    reason: ROLL's offload_module casts every parameter to the dtype of the first.
    versions: {roll: "<=0.3.0"}
  - checks: ["roll/test_side_group_broadcasts[*-maker=manager]"]
    reason: ROLL's destroy_collective_group looks a live group up in a map that is never filled.
    versions: {roll: "<=0.3.0"}

  # Defects of kernel libraries, which are the same on every device.
  - checks: ["kernels/test_varied_calls[*-kernel=liger.cross_entropy]"]
    reason: Liger's cross-entropy writes the gradient of transposed logits as if they were dense.
    message: 'logits=\w+\[\d+,\d+\]\[1,\d+\].*: the gradient of logits'
    versions: &liger {liger-kernel: "<=0.8.7"}
  - checks: ["kernels/test_*[*-kernel=liger.cross_entropy]"]
    reason: Liger's cross-entropy is NaN if a row's first tile holds only minus infinity.
    message: 'on masked values.*: the loss: .*actual nan'
    versions: *liger
  - checks: ["kernels/test_varied_calls[*-kernel=liger.linear_cross_entropy]"]
    reason: Liger's fused head gives its weight no gradient if the hidden states need none.
    message: 'with hidden frozen: the gradient of (weight|bias) is missing'
    versions: *liger
  - checks: ["kernels/test_varied_calls[*-kernel=liger.llama4_rope]"]
    reason: Liger's RoPE for Llama 4 takes the stride of a single token for that of a sample.
    message: 'query=\w+\[\d+,1,.*wrong element'
    versions: *liger

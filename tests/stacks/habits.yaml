# The simulator with the habits of real vendors. `nox -s habits` runs these entries.
version: 1
# This brings the waivers that all platforms share.
include: [sim]

platforms:
  # For the self-test. It lacks the two habits that the self-test injects itself, as faults.
  faulty-habits: &simulated
    name: Simulated accelerator with vendors' habits
    role: simulated
    device: sim
    imports: [conformance.sim.torch_sim]
    backend: simccl
    visible_devices: SIM_VISIBLE_DEVICES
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
    env:
      SIM_PROFILE: task-queue,odd-refusals,short-kernels

  # Every cell must be supported.
  habits:
    extends: faulty-habits
    env:
      SIM_PROFILE: task-queue,odd-refusals,unchecked-strides,bad-opt-in-backend,short-kernels,flushed-subnormals

  # Nothing may fail. FSDP2 asks torch.sim itself for streams, so its checks do not run.
  generic:
    extends: faulty-habits
    env:
      SIM_PROFILE: generic-interface,neighbour

  # The habits of one vendor, under the waivers that are shipped for it. Every cell must be
  # supported.
  ascend-habits: &vendor
    <<: *simulated
    extends: npu
    name: Simulated accelerator with Ascend's habits
    env: {SIM_PROFILE: ascend}
    toolkit: {files: [], call: "conformance.sim.documented_habits:CANN_VERSION"}
    # These are of the hardware.
    host:
    identity:
    container:
    setup:
    setup_done:
    interpreters:
    mask_variables:
    library_version:
    shared_memory:
    runner:

  metax-habits:
    <<: *vendor
    extends: metax
    name: Simulated accelerator with MetaX's habits
    env: {SIM_PROFILE: metax}
    toolkit:
    waivers:
      # The shared waiver, which holds for MetaX's torch but not for the simulator's.
      - checks: ["operators/*-operator=_chunk_cat*"]
        reason: The generic _chunk_cat takes each tensor to be contiguous.
        link: https://github.com/pytorch/pytorch/blob/v2.8.0/aten/src/ATen/native/TensorShape.cpp
        message: view size is not compatible
        versions: {torch: "<2.15"}

  nvidia-habits:
    <<: *vendor
    extends: cuda
    name: Simulated accelerator with NVIDIA's habits
    env: {SIM_PROFILE: nvidia}
    toolkit:

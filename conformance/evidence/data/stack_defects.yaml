# Reported defects of torch, of collective libraries and of engines. `Defect` in
# ../known_defects.py explains the keys.

# Seen with torch 2.5.1 and 2.8.0, and not with 2.9.1.
- summary: gloo's reduce-scatter returns the sum for every operation, FSDP2's average included.
  report: https://github.com/pytorch/pytorch/issues/162338
  fixed_in: torch 2.9
  checks: [collective/*]
  message: '^the (AVG|MIN|MAX|PRODUCT) in reduce_scatter'
  versions: {torch: "<2.9"}
  where: {library: ^Gloo$}

# Seen with torch 2.5.1, and not with 2.9.1. The change was merged for 2.8.
- summary: gloo refuses AVG in all_reduce.
  report: https://github.com/pytorch/pytorch/pull/149781
  fixed_in: torch 2.8
  checks: [collective/*]
  message: Cannot use ReduceOp\.AVG with Gloo
  versions: {torch: "<2.8"}
  where: {library: ^Gloo$}

# The others are known from their reports and their source, and have not been seen in a run.
- summary: NCCL's average over a single rank leaves the last elements unwritten.
  report: https://github.com/NVIDIA/nccl/issues/1950
  fixed_in: NCCL 2.29.7
  checks: &one-rank ["collective/*[world=1-*"]
  message: &average '^the AVG in \w+\(.*wrong element'
  versions: {library: "<2.29.7"}
  where: {library: ^NCCL$}

# RCCL has NCCL's version numbers, and took the fix before it took that version.
- summary: RCCL's average over a single rank leaves the last elements unwritten.
  report: https://github.com/ROCm/rocm-systems/pull/7711
  checks: *one-rank
  message: *average
  versions: {library: "<2.29.7"}
  where: {library: ^RCCL$}

- summary: Across nodes of gfx950, one of RCCL's algorithms for reduce-scatter sums in place of AVG.
  report: https://github.com/ROCm/rocm-systems/pull/10322
  checks: [collective/*]
  message: '^the AVG in reduce_scatter.*wrong element'
  where: {library: ^RCCL$, model: MI35\d, nodes: '^(?!1$)'}

# NVIDIA/cudnn-frontend#628 names the fixed version. A run does not record cuDNN's, so the range is
# that of torch: from the report's first release to the last before torch avoided the kernel.
- summary: >-
    On Hopper, cuDNN's masked attention gives a NaN query gradient for very low scores, if the
    length is an odd multiple of 64. `torch.backends.cuda.enable_cudnn_sdp(False)` avoids it.
  report: https://github.com/pytorch/pytorch/issues/196678
  fixed_in: cuDNN 9.26
  checks: [attention-mask/test_sdpa_*]
  message: 'query gradient: first wrong element[^;]*actual nan'
  versions: {torch: ">=2.11,<2.15"}
  where: {library: ^NCCL$, model: '\bG?H(100|200|800|20)\b'}

- summary: On ROCm, the memory-efficient attention of AOTriton 0.8.0 is wrong under a mask.
  report: https://github.com/pytorch/pytorch/issues/147460
  fixed_in: torch 2.7
  checks: [attention-mask/test_sdpa_*]
  message: 'sdpa(-efficient)?: output: first wrong element'
  versions: {torch: "==2.6.*"}
  where: {library: ^RCCL$}

# `wake_up` transposes them in every release from 0.12.0rc1 to 0.25.1rc1.
- summary: Waking vllm-ascend transposes the experts once more, unless new weights follow.
  report: https://github.com/vllm-project/vllm-ascend/issues/11548
  fixed_in: vllm-ascend 0.26.0rc1
  checks:
    - rollout/test_answers_survive_sleep[*engine=vllm-start=moe]
    - rollout/test_answers_survive_sleep[*engine=vllm-start=parallel]
  message: after one sleep with no update|failed when asked for tokens
  versions: {vllm-ascend: ">=0.12,<0.26"}

# The fix is in op-plugin 26.1.0, which goes with CANN 9.1. Its version is that of no package.
- summary: >-
    torch_npu's SDPA refuses one row of a mask for several queries, which transformers sends in
    decoding from 5.23 on. An older transformers avoids it.
  report: https://github.com/Ascend/op-plugin/commit/9f5933877b052377ab76af3892c4ff5a92b1637b
  fixed_in: torch_npu for CANN 9.1
  checks: [models/test_cached_decoding_*, models/test_endurance*]
  # As in https://github.com/vllm-project/vllm-ascend/issues/6573. A queued error names it too.
  message: ^RuntimeError.*aclnnFlashAttentionScore
  versions: {transformers: ">=5.23", toolkit: "<9.1"}
  where: {library: ^HCCL$}

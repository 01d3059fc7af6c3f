# What each optional case of the suite means for a job. `Limit` in ../limits.py explains the keys.
#
# The sources are verl 0.9.1, ROLL 0.3.0, Twinkle 0.5.1, Relax at 27022f8, megatron-core 0.16.1,
# transformers 5.27 and vLLM 0.27. A setting with no framework's name is verl's.
# A limit lists only the cases that send what the framework sends, so that the refusal of a
# variation is no reason to turn anything off.

limits:
  # The device layer.
  - name: no figure of free memory
    advice: no setting avoids it, so give the device's module a `mem_get_info`
    source: verl/utils/profiler/performance.py calls it at each weight sync
    checks: ["device/test_free_memory_follows_an_allocation[*freed_by=deleting*"]
    fails_on: ["*"]

  - name: no device by its number
    advice: no setting avoids it, so have verl's platform return a name from `current_device`
    source: verl/utils/fsdp_utils.py moves tensors to `get_device_id()`
    checks: ["operators/test_device_spellings[*spelling=index*"]
    # verl's platforms for these return a number.
    fails_on: [cuda, npu, xpu, mlu]

  - name: no older resets of the peak memory
    advice: >-
      no setting of ROLL avoids them, so give the device's module `reset_max_memory_allocated` and
      `reset_max_memory_cached`
    source: roll/utils/context_managers.py calls them at each offload
    checks: ["device/test_older_reset_clears_the_peak[*"]
    lacks: [the member reset_max_memory_allocated, the member reset_max_memory_cached]
    fails_on: &roll [cuda, npu]

  - name: no start of ROLL's inference workers
    advice: >-
      no setting of ROLL avoids it, so give the device's module `init` and
      `memory._set_allocator_settings`
    source: roll/pipeline/base_worker.py and roll/third_party/vllm/__init__.py call them
    checks:
      - device/test_bookkeeping_leaves_memory_alone[*member=init]
      - device/test_bookkeeping_leaves_memory_alone[*member=set_allocator_settings]
    lacks: [the member init, the member set_allocator_settings]
    fails_on: *roll

  - name: no random state of all devices
    advice: >-
      no setting of ROLL avoids it, so give the device's module `random.get_rng_state_all` and
      `random.set_rng_state_all`
    source: roll/utils/worker_state.py saves it with each checkpoint, and the last step makes one
    checks: ["device/test_states_of_all_devices_are_restored[*"]
    lacks: [the member get_rng_state_all, the member set_rng_state_all]
    fails_on: *roll

  # Collectives.
  - name: no pre-multiplied sum
    advice: >-
      keep Twinkle's `ep_size=1`, and call `set_force_sum_reduction_for_comms(True)` in other code
      that gives FSDP2 a divisor of its own
    source: >-
      twinkle/model/transformers/strategy/native_fsdp.py and verl/workers/engine/torchtitan/utils.py
      call `set_gradient_divide_factor`
    checks: ["collective/test_premultiplied_sum[*dtype=float32*"]

  - name: no coalesced collectives
    advice: train with FSDP, and not with Megatron, which is Relax's trainer
    source: megatron/core/distributed/param_and_grad_buffer.py coalesces every reduction
    checks: ["collective/test_sampled_calls[*form=coalesced*"]

  - name: no reduce-scatter of lists
    advice: set `expert_tensor_parallel_size=1`
    source: megatron/core/transformer/moe/token_dispatcher.py calls it for experts that are cut
    checks: ["collective/test_reduce_scatter[*op=SUM-*"]

  - name: no all-to-all with empty parts
    advice: keep `expert_model_parallel_size=1`, and Twinkle's `ep_size=1`
    source: twinkle/model/transformers/moe/ep_utils.py sends no token to an idle expert's rank
    checks: ["collective/test_all_to_all_single_uneven[*fewest=0*"]

  - name: no all-to-all in fp16
    advice: train in bf16, or keep `ulysses_sequence_parallel_size=1` and ROLL's `ulysses_size=1`
    source: verl/utils/ulysses.py and roll/utils/context_parallel/all_to_all.py send activations
    checks:
      - collective/test_all_to_all[*dtype=float16*
      - collective/test_all_to_all_single[*dtype=float16*

  - name: no gather
    advice: do not set `checkpoint_engine.backend=delta_sharded`
    source: verl/checkpoint_engine/delta_sync/sparse_gather.py gathers indices and values
    checks: ["collective/test_gather[*dtype=bfloat16*", "collective/test_gather[*dtype=int32*"]

  - name: no distributed checkpoints
    advice: train with verl's FSDP, or set ROLL's `save_only_model=True`
    source: >-
      roll/distributed/strategy/fsdp2_strategy.py and Megatron save through
      torch.distributed.checkpoint
    checks:
      - collective/test_sharded_training_resumes[*files=distributed*
      - collective/test_each_rank_resumes_its_random_stream[*files=distributed*
      # torch plans such a checkpoint with these.
      - collective/test_gather_object[*
      - collective/test_scatter_object_list[*

  # Offload and weight sync.
  - name: no pinned memory or asynchronous copies
    advice: >-
      keep `param_offload`, `optimizer_offload`, `offload_policy` and `enable_activation_offload`
      off, and use no reference model; in Relax, turn off `allow_pinned_host_memory` and
      `allow_non_blocking_copy` for the device
    source: >-
      verl/utils/fsdp_utils.py, verl/workers/engine/fsdp/transformer_impl.py, which always offloads
      a reference model, and relax/utils/device.py
    checks:
      - offload/test_activation_offload_*transfer=pinned*
      - offload/test_activation_offload_*transfer=non_blocking*
      - offload/test_policy_*transfer=pinned*
      - offload/test_moved_shards_*transfer=non_blocking*
      - offload/test_state_survives[*transfer=pinned*
      - offload/test_state_survives[*transfer=non_blocking*

  - name: no clipping of offloaded gradients
    advice: keep `offload_policy=False`
    source: verl/workers/engine/fsdp/transformer_impl.py then leaves the gradients on the host
    checks: ["offload/test_policy_clips_over_a_host_backend[*"]

  - name: no IPC to the engine
    advice: >-
      have verl's platform return False from `is_ipc_supported`; in ROLL and Relax, give the engine
      devices of its own
    source: >-
      verl/workers/rollout/vllm_rollout/vllm_rollout.py, roll/utils/send_recv_utils.py and
      relax/backends/megatron/weight_update/update_weight_from_tensor.py
    checks:
      - weight-sync/test_ipc_*
      - verl/test_ipc_transfer_carries_every_bit[*kind=many-buckets*

  - name: no group of three ranks
    advice: keep `checkpoint_engine.backend=naive`, with which the engine shares the trainer's devices
    source: verl/checkpoint_engine puts one trainer's rank into a group with all the engine's
    checks: ["weight-sync/test_side_group_feeds_several_receivers[*"]

  # Attention.
  - name: no flash attention
    advice: set `override_config.attn_implementation=sdpa` and `use_remove_padding=False`
    source: verl/workers/config/model.py makes it the default
    checks:
      - models/test_flash_attention[*
      - models/test_repeated_pass[*attention=flash*
      - attention-mask/test_adapters_*pattern=packed-*dtype=bfloat16*

  - name: no left padding in SDPA
    advice: keep Twinkle's `padding_side="right"`
    source: twinkle/processor/base.py; a token of padding on the left sees no key
    checks: ["attention-mask/test_sdpa_fully_masked_rows[*pattern=left_padded-*dtype=bfloat16*"]

  # Operators and modes.
  - name: no torch.compile
    advice: >-
      set `use_torch_compile=False` and `enforce_eager=True`; Megatron and vLLM still compile a few
      functions, unless TORCHDYNAMO_DISABLE=1 is set
    source: >-
      verl/workers/engine/fsdp/transformer_impl.py, megatron/core/jit.py and
      vllm/v1/sample/ops/logprobs.py
    checks:
      - operators/test_compiled_formula[*
      - models/test_compiled_blocks[*
      - models/test_endurance[*mode=compiled*
    lacks: [the member compile]

  - name: no graph capture
    advice: set `enforce_eager=True`
    source: verl, ROLL and Twinkle all let vLLM capture graphs by default
    checks:
      - operators/test_replay_reads_current_memory[*
      - operators/test_replays_keep_their_order[*
      - operators/test_graphs_share_a_pool[*
      - operators/test_replayed_decode_step[*dtype=bfloat16*
    lacks: [the member Graph, the member graph]

  - name: no deterministic mode
    advice: keep `full_determinism=False` in verl and Twinkle, and ROLL's DETERMINISTIC_MODE unset
    source: verl/trainer/config/engine/fsdp.yaml, twinkle/infra/__init__.py and roll/__init__.py
    checks:
      - operators/test_deterministic_*
      - models/test_deterministic_training[*

  - name: no fp16 training
    advice: keep the trainer's `dtype=bfloat16`
    source: >-
      verl/workers/engine/fsdp/transformer_impl.py and roll/distributed/strategy/fsdp2_strategy.py
      scale the loss in fp16
    checks:
      - models/test_float16_with_loss_scaling[*
      - operators/test_recorded_calls[*operator=_amp_foreach_non_finite_check_and_unscale]

  - name: no fused optimizer
    advice: leave `fused` out of `optim.override_optimizer_config`
    source: verl/trainer/config/optim/fsdp.yaml passes those keywords to torch's AdamW
    checks:
      - operators/test_recorded_calls[*operator=_fused_adamw]
      - offload/test_transposed_weight_trains_on[*transfer=pageable*

  - name: no grouped experts
    advice: >-
      set `override_config._experts_implementation=eager`, and keep ROLL's `moe_use_grouped_mm=False`
    source: transformers/integrations/moe.py, which transformers 5 takes by default
    checks:
      - models/test_grouped_experts[*
      - operators/test_recorded_products[*operator=_grouped_mm-*
      - operators/test_recorded_calls[*operator=histc]
      - operators/test_grouped_product[*form=2d_*dtype=bfloat16*

  - name: no convolution
    advice: train a model that has no vision encoder
    source: transformers' vision encoders embed their patches with it
    checks:
      - operators/test_recorded_calls[*operator=convolution]
      - operators/test_recorded_calls[*operator=conv3d]
      - operators/test_public_functions[*operator=conv3d]

  - name: no triangular solve
    advice: install fla before you train a model with linear attention, as Qwen3-Next
    source: transformers' qwen3_next and qwen3_5 call it where fla is missing
    checks:
      - operators/test_recorded_calls[*operator=linalg_solve_triangular]
      - operators/test_public_functions[*operator=linalg_solve_triangular]

  - name: no fp8
    advice: keep the rollout's `quantization=null`
    source: verl/trainer/config/rollout/rollout.yaml; verl then casts each weight that it sends
    checks: ["operators/test_cast_of_every_value[*source=bfloat16-target=float8_e4m3fn*"]
    one_is_enough: true

  - name: no fp8 products in torch
    advice: keep `enable_fp8=False`
    source: verl/trainer/config/engine/automodel.yaml
    checks: ["operators/test_scaled_product[*formats=e4m3*"]
    one_is_enough: true

  # Fused kernels. Only `test_model_shapes` calls one as a framework does.
  - name: no Liger layers
    advice: keep `use_liger=False`, and give Twinkle's `kernelize` none of Liger's kernels
    source: verl/workers/engine/fsdp/transformer_impl.py and twinkle/kernel/ops
    checks:
      - kernels/test_model_shapes[*kernel=liger.rms_norm]
      - kernels/test_model_shapes[*kernel=liger.layer_norm]
      - kernels/test_model_shapes[*kernel=liger.rope]
      - kernels/test_model_shapes[*kernel=liger.llama4_rope]
      - kernels/test_model_shapes[*kernel=liger.mrope]
      - kernels/test_model_shapes[*kernel=liger.swiglu]
      - kernels/test_model_shapes[*kernel=liger.geglu]
      - kernels/test_model_shapes[*kernel=liger.fused_moe]

  - name: no fused loss of Liger
    advice: in Twinkle, choose a loss that is not Liger's
    source: twinkle/loss/liger_fused_linear_cross_entropy.py
    checks: ["kernels/test_model_shapes[*kernel=liger.linear_cross_entropy]"]

  - name: no fused head of verl
    advice: keep `use_fused_kernels=False`
    source: verl/trainer/config/model/hf_model.yaml
    checks: ["kernels/test_model_shapes[*kernel=verl.*"]

  - name: no layers of fla
    advice: train linear attention with FSDP, and in Twinkle neither pack nor split its sequences
    source: twinkle/patch/gdn_padding_free.py and megatron/core/ssm/gated_delta_net.py
    checks:
      - kernels/test_model_shapes[*kernel=fla.causal_conv]
      - kernels/test_model_shapes[*kernel=fla.l2_norm]

  - name: no fused masked softmax
    advice: keep Megatron's flash attention on, or set its `masked_softmax_fusion=False`
    source: verl/models/mcore/config_converter.py turns it on
    checks:
      - kernels/test_model_shapes[*kernel=megatron.*_softmax]
      - kernels/test_model_shapes[*kernel=torch_npu.scaled_masked_softmax]

  - name: no grouped product of MindSpeed
    advice: set Megatron's `moe_grouped_gemm=False`
    source: verl/models/mcore/config_converter.py turns it on
    checks: ["kernels/test_model_shapes[*kernel=mindspeed.gmm]"]

  - name: no fused RoPE of MindSpeed
    advice: keep MindSpeed's `use_fused_rotary_pos_emb=False`
    source: mindspeed/arguments.py
    checks: ["kernels/test_model_shapes[*kernel=mindspeed.rotary_position_embedding]"]

  - name: no aiter
    advice: >-
      set SGLANG_USE_AITER=0 and SGLang's `attention_backend=triton`, and keep VLLM_ROCM_USE_AITER=0
    source: verl/plugin/platform/platform_rocm.py turns it on for SGLang
    checks: ["kernels/test_model_shapes[*kernel=aiter.*"]

  - name: no Triton attention in the engine
    advice: do not choose the engine's Triton backend for attention
    source: vLLM and SGLang take it on request, or where they have no other
    checks:
      - kernels/test_model_shapes[*kernel=vllm.unified_attention]
      - kernels/test_model_shapes[*kernel=vllm.triton_reshape_and_cache_flash]
      - kernels/test_model_shapes[*kernel=sglang.decode_attention]
      - kernels/test_model_shapes[*kernel=sglang.extend_attention]

  - name: no FlashAttention 3 in SGLang
    advice: set `engine_kwargs.sglang.attention_backend=flashinfer`
    source: verl/workers/rollout/sglang_rollout/async_sglang_server.py chooses it before SGLang 0.5.12
    checks: ["kernels/test_model_shapes[*kernel=sgl_kernel.flash_attn_with_kvcache]"]

  - name: no fused routing by groups in vLLM
    advice: set VLLM_USE_FUSED_MOE_GROUPED_TOPK=0
    source: vllm/envs.py turns it on
    checks: ["kernels/test_model_shapes[*kernel=vllm.grouped_topk]"]

  - name: no fp8 blocks in the engine's Triton kernel
    advice: keep the rollout's `quantization=null`
    source: verl/trainer/config/rollout/rollout.yaml
    checks:
      - kernels/test_model_shapes[*kernel=vllm.block_scaled_mm]
      - kernels/test_model_shapes[*kernel=sglang.block_fp8_matmul]

  - name: no fused norm of vllm-ascend
    advice: set VLLM_BATCH_INVARIANT=1, with which it takes torch_npu's
    source: vllm_ascend/ops/layernorm.py
    checks: ["kernels/test_model_shapes[*kernel=vllm_ascend.add_rms_norm_bias]"]

  - name: no attention with sinks or latent keys in vllm-ascend
    advice: serve neither gpt-oss nor DeepSeek's models
    source: vllm_ascend/attention/attention_v1.py and mla_v1.py
    checks: ["kernels/test_model_shapes[*kernel=torch_npu.fused_infer_attention_score_v2]"]

  # The checks of `rollout` name these themselves, since they know what the engine refused.
  - name: no engine sleep
    advice: set `free_cache_engine=False` and `enable_sleep_mode=False`
    source: &rollout verl/trainer/config/rollout/rollout.yaml
  - name: no engine graphs
    advice: set `enforce_eager=True`
    source: *rollout
  - name: no prefix cache
    advice: set `enable_prefix_caching=False`
    source: *rollout
  - name: no fp16 engine
    advice: keep the rollout's `dtype=bfloat16`
    source: *rollout
  - name: no LoRA in the engine
    advice: set `lora.merge=True`
    source: verl/trainer/config/model/hf_model.yaml
  - name: no embedded engine
    advice: give the engine a process of its own, as verl does from 0.7
    source: verl/workers/rollout
  - name: no expert parallelism in the engine
    advice: keep the rollout's `expert_parallel_size=1`
    source: *rollout

# The other optional cases, by the reason why their refusal is only counted. Where a limit lists
# some cases of a function, this stands for the rest.
no_limit:
  No framework makes this call, or not with this dtype, operation or layout.:
    - device/test_float64_keeps_at_least_float32
    - device/test_bookkeeping_leaves_memory_alone
    - device/test_memory_fraction_limits_the_process
    - device/test_events_measure_milliseconds
    - device/test_event_records_on_a_generic_stream
    - collective/test_future
    - collective/test_polling
    - collective/test_all_reduce_gradient
    - collective/test_all_gather_gradient
    - collective/test_all_to_all_gradient
    - collective/test_broadcast_gradient
    - collective/test_strided_view
    - collective/test_transposed_view
    - collective/test_all_reduce
    - collective/test_reduce
    - collective/test_reduce_scatter
    - collective/test_reduce_scatter_tensor
    - collective/test_rare_dtype_reduction
    - collective/test_rare_dtype_transport
    - collective/test_bitwise_reduction
    - collective/test_boolean_reduction
    - collective/test_integer_average
    - collective/test_premultiplied_sum
    - collective/test_float64_sum
    - collective/test_redistribution_on_a_mesh
    - collective/test_empty_tensor
    - collective/test_empty_among_others
    - collective/test_gather
    - collective/test_all_to_all
    - collective/test_all_to_all_single
    - collective/test_all_to_all_uneven
    - collective/test_all_gather_uneven
    - collective/test_default_group_recreated
    - collective/test_functional_messages
    - attention-mask/test_sdpa_forced_backend
    - attention-mask/test_sdpa_opt_in_backend
    - attention-mask/test_sdpa_adds_bias
    - attention-mask/test_sdpa_extreme_scales
    - attention-mask/test_sdpa_mask_of_another_dtype
    - attention-mask/test_sdpa_unusual_layouts
    - attention-mask/test_sdpa_without_tokens
    - weight-sync/test_checkpoint_updates_the_receiver
    - weight-sync/test_checkpoint_keeps_every_bit
    - weight-sync/test_tensor_parallel_shards_are_recut
    - weight-sync/test_dtensor_shards_gather
    - weight-sync/test_dtensor_shards_change_dimension
    - numerics/test_impossible_tokens_are_never_drawn
    - numerics/test_truncation_keeps_the_likeliest_tokens
    - operators/test_replay_draws_new_numbers
    - operators/test_replayed_formula
    - operators/test_scaled_grouped_product
    - operators/test_int8_product
    - operators/test_recorded_calls[*operator=_fused_adam]
    - kernels/test_model_shapes[*kernel=liger.*
    - kernels/test_model_shapes[*kernel=fla.*
    - kernels/test_unusual_calls

  It varies a call that a *must* check or a limit's check sends in the frameworks' own form.:
    - device/test_int64_reduction_is_exact
    - device/test_other_operator_matches_the_host
    - device/test_free_memory_follows_an_allocation
    - collective/test_async_handle
    - collective/test_subgroup
    - collective/test_offset_view
    - collective/test_matrix
    - collective/test_single_rank
    - collective/test_world_size
    - collective/test_every_small_size
    - collective/test_every_octave
    - collective/test_sizes_at_other_worlds
    - collective/test_sampled_calls
    - offload/test_saved_views_survive
    - offload/test_transposed_weight_trains_on
    - offload/test_copy_outlives_its_ends
    - offload/test_blocking_copy_is_done_with_its_source
    - offload/test_host_peak_is_one_copy
    - offload/test_offload_follows_pending_work
    - offload/test_memory_is_not_reused_under_a_copy
    - offload/test_work_continues
    - offload/test_memory_is_freed
    - attention-mask/test_adapters_match_reference
    - attention-mask/test_adapters_hide_masked_keys
    - attention-mask/test_adapters_generated_problems
    - attention-mask/test_sdpa_mask_views
    - attention-mask/test_sdpa_fully_masked_rows
    - weight-sync/test_buckets_carry_every_bit
    - operators/test_varied_calls
    - operators/test_each_call_varied
    - operators/test_swept_sizes
    - operators/test_nan_and_infinity
    - operators/test_opinfo_samples
    - operators/test_other_values
    - operators/test_gradients
    - operators/test_varied_gradients
    - operators/test_public_functions
    - operators/test_other_arguments
    - operators/test_input_ranks
    - operators/test_cast_of_every_value
    - operators/test_replayed_decode_step
    - operators/test_grouped_product
    - operators/test_scaled_product
    - kernels/test_varied_calls
    - kernels/test_swept_sizes
    - kernels/test_past_32_bits

  The engine chooses it by the card and the release, and `rollout` runs what the engine chooses.:
    - attention-mask/test_inference_adapters
    - kernels/test_model_shapes[*kernel=torch_npu.rope]
    - kernels/test_model_shapes[*kernel=torch_npu.mrope]
    - kernels/test_model_shapes[*kernel=torch_npu.*_cache]
    - kernels/test_model_shapes[*kernel=*.moe_gating_top_k*
    - kernels/test_model_shapes[*kernel=*.top_k_top_p]
    - kernels/test_model_shapes[*kernel=vllm.fused_experts]
    - kernels/test_model_shapes[*kernel=sgl_kernel.*
    - kernels/test_model_shapes[*kernel=sglang.rope]
    - kernels/test_model_shapes[*kernel=sglang.moe_fused_gate]
    - kernels/test_model_shapes[*kernel=flash_attn.rotary]

  The check names its limit itself.:
    - rollout/test_logprobs_agree_from_the_prefix_cache
    - rollout/test_starts_with_its_graphs

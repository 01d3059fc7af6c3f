# The acceptance test of verl-project/verl-hardware-plugin. docs/features.md explains it.
# UNTRIED: it has not been run in this form, on any device.
# The settings are those of its scripts/baseline_grpo_gsm8k.sh, at commit a7f2d79.
# Besides verl and vLLM, it needs flash-attn and TransferQueue, which verl does not install.
version: 1
include: all

features:
  acceptance:
    command:
      - "{python}"
      - -m
      - conformance.target.offline_ray
      - verl.trainer.main_ppo
      - algorithm.adv_estimator=grpo
      - algorithm.use_kl_in_reward=False
      # verl's examples/data_preprocess/gsm8k.py writes these.
      - data.train_files=data/gsm8k/train.parquet
      - data.val_files=data/gsm8k/test.parquet
      - data.train_batch_size=64
      - data.max_prompt_length=1024
      - data.max_response_length=1024
      - data.filter_overlong_prompts=True
      - data.truncation=error
      - actor_rollout_ref.model.path=Qwen/Qwen3-0.6B
      - actor_rollout_ref.model.use_remove_padding=True
      - actor_rollout_ref.model.enable_gradient_checkpointing=True
      - actor_rollout_ref.actor.optim.lr=1e-6
      - actor_rollout_ref.actor.ppo_mini_batch_size=16
      - actor_rollout_ref.actor.use_dynamic_bsz=True
      - actor_rollout_ref.actor.ppo_max_token_len_per_gpu=24576
      - actor_rollout_ref.actor.use_kl_loss=True
      - actor_rollout_ref.actor.kl_loss_coef=0.001
      - actor_rollout_ref.actor.kl_loss_type=low_var_kl
      - actor_rollout_ref.actor.entropy_coeff=0
      - actor_rollout_ref.actor.fsdp_config.param_offload=True
      - actor_rollout_ref.actor.fsdp_config.optimizer_offload=True
      - actor_rollout_ref.rollout.name=vllm
      - actor_rollout_ref.rollout.tensor_model_parallel_size=1
      - actor_rollout_ref.rollout.gpu_memory_utilization=0.3
      - actor_rollout_ref.rollout.n=5
      - actor_rollout_ref.rollout.log_prob_use_dynamic_bsz=True
      - actor_rollout_ref.rollout.log_prob_max_token_len_per_gpu=24576
      - +actor_rollout_ref.rollout.enable_sleep_mode=False
      - actor_rollout_ref.rollout.free_cache_engine=False
      - actor_rollout_ref.ref.log_prob_use_dynamic_bsz=True
      - actor_rollout_ref.ref.log_prob_max_token_len_per_gpu=24576
      - actor_rollout_ref.ref.fsdp_config.param_offload=True
      - trainer.balance_batch=True
      - trainer.project_name=verl_grpo_gsm8k_math
      - trainer.experiment_name=qwen3_0.6b_grpo_vllm_fsdp
      - trainer.n_gpus_per_node=8
      - trainer.nnodes=1
      - trainer.save_freq=20
      - trainer.test_freq=5
      - trainer.total_epochs=15
      # These three differ: nothing is uploaded, a second run starts anew, and the disk stays free.
      - trainer.logger=console
      - trainer.resume_mode=disable
      - trainer.max_actor_ckpt_to_keep=1
    package: {distribution: verl, module: verl}
    devices: 8
    timeout: 86400
    env:
      RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO: "0"
      HF_HUB_DISABLE_TELEMETRY: "1"
      RAY_USAGE_STATS_ENABLED: "0"
      VLLM_NO_USAGE_STATS: "1"
    metrics:
      reward:
        pattern: 'critic/rewards/mean:(\S+)'
        until: 100
        # The plugin asks for "a clear upward trend", and gives no figure.
        rises_by: 0.05
        starts_by: 20
        # Export critic/rewards/mean of the NVIDIA run as CSV, and save it beside this file:
        # https://swanlab.cn/@heavyrain/verl_grpo_gsm8k_math/runs/8h196r8o/chart
        tracks: {baseline: reference.csv}

# UNTRIED: verl's GRPO recipe for GSM8K has not been run in this form, on any device.
# Its settings and its metric were checked against the source of verl 0.9.1. The threshold is a guess.
# Besides verl and vLLM, it needs flash-attn and TransferQueue, which verl does not install.
version: 1
include: all

features:
  verl-grpo:
    command:
      - "{python}"
      - -m
      - conformance.target.offline_ray
      - verl.trainer.main_ppo
      - algorithm.adv_estimator=grpo
      # verl's examples/data_preprocess/gsm8k.py writes these.
      - data.train_files=data/gsm8k/train.parquet
      - data.val_files=data/gsm8k/test.parquet
      - data.train_batch_size=64
      - data.max_prompt_length=512
      - data.max_response_length=512
      - actor_rollout_ref.model.path=Qwen/Qwen2.5-0.5B-Instruct
      - actor_rollout_ref.actor.optim.lr=1e-6
      - actor_rollout_ref.actor.ppo_mini_batch_size=16
      - actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu=4
      - actor_rollout_ref.actor.use_kl_loss=True
      - actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu=8
      - actor_rollout_ref.rollout.name=vllm
      - actor_rollout_ref.rollout.n=8
      - actor_rollout_ref.rollout.tensor_model_parallel_size=1
      - actor_rollout_ref.rollout.gpu_memory_utilization=0.4
      - actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu=8
      - trainer.n_gpus_per_node=2
      - trainer.total_training_steps=60
      - trainer.val_before_train=False
      - trainer.resume_mode=disable
      - trainer.logger=console
    package: {distribution: verl, module: verl}
    devices: 2
    timeout: 14400
    env:
      HF_HUB_DISABLE_TELEMETRY: "1"
      RAY_USAGE_STATS_ENABLED: "0"
      VLLM_NO_USAGE_STATS: "1"
    metrics:
      reward: {pattern: 'critic/rewards/mean:(\S+)', rises_by: 0.1}

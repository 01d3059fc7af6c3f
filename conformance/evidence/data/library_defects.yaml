# The defects of released kernel libraries on which a run fails. benchmarks/real_bugs has each with a
# job that shows it, and a test keeps the two alike. `Defect` in ../known_defects.py explains the keys.
#
# A range has no lower end, since the release in which a defect began is not known. Where no message
# tells a defect from others, only the release that was tried is named.

- summary: The causal convolution reads a sliced incoming gradient as if it were dense.
  report: https://github.com/fla-org/flash-linear-attention/pull/871
  fixed_in: fla-core 0.5.1
  checks: ["kernels/*kernel=fla.causal_conv]"]
  message: 'from a (?!dense)\w+ gradient.*: the gradient of'
  versions: {fla: "<0.5.1"}

- summary: Cross-entropy is NaN if a whole block of a large vocabulary is masked with -inf.
  report: https://github.com/fla-org/flash-linear-attention/compare/v0.6.1...v0.6.2
  fixed_in: fla-core 0.6.2
  checks: ["kernels/*kernel=fla.cross_entropy]"]
  message: 'the loss.*actual nan'
  versions: {fla: "<0.6.2"}

- summary: >-
    Cross-entropy with a soft cap counts padding as classes, if the vocabulary is not a power of
    two.
  report: https://github.com/fla-org/flash-linear-attention/compare/v0.5.2...v0.6.0
  fixed_in: fla-core 0.6.0
  checks: ["kernels/*kernel=fla.cross_entropy]"]
  message: 'softcap=\d'
  versions: {fla: "<0.6.0"}

- summary: >-
    The gradient of the convolution's initial state ignores the channel stride of the incoming
    gradient.
  report: https://github.com/fla-org/flash-linear-attention/pull/1139
  fixed_in: fla-core 0.6.0
  checks: ["kernels/*kernel=fla.causal_conv]"]
  message: 'input=\w+\[\d+,(?![12],).*from a (?!dense)\w+ gradient.*gradient of state'
  versions: {fla: "<0.6.0"}

- summary: >-
    A gradient on the oldest column of the convolution's final state never reaches its token.
  report: https://github.com/fla-org/flash-linear-attention/compare/v0.6.1...v0.6.2
  fixed_in: fla-core 0.6.2
  checks: ["kernels/*kernel=fla.causal_conv]"]
  message: 'keeps_state=True(?!.*of first values).*gradient of input'
  versions: {fla: "<0.6.2"}

- summary: >-
    With an initial state and no final state, the gradient of the convolution's weight leaves the
    state out.
  report: https://github.com/fla-org/flash-linear-attention/pull/714
  fixed_in: fla-core 0.4.2
  checks: ["kernels/*kernel=fla.causal_conv]"]
  message: '\bstate=\w+\[.*keeps_state=False.*gradient of weight'
  versions: {fla: "<0.4.2"}

- summary: >-
    If a sequence is shorter than the convolution's state, the final state's gradient goes to the
    wrong tokens.
  report: https://github.com/fla-org/flash-linear-attention/pull/1141
  fixed_in: fla-core 0.6.0
  checks: ["kernels/*kernel=fla.causal_conv]"]
  message: '(input=\w+\[\d+,[12],|cu_seqlens=i).*keeps_state=True(?!.*of first values).*gradient of input'
  versions: {fla: "<0.6.0"}

- summary: >-
    Linear cross-entropy with a soft cap counts padding as classes, if the vocabulary is not a power
    of two.
  report: https://github.com/fla-org/flash-linear-attention/compare/v0.5.2...v0.6.0
  fixed_in: fla-core 0.6.0
  checks: ["kernels/*kernel=fla.linear_cross_entropy]"]
  message: 'softcap=\d'
  versions: {fla: "<0.6.0"}

- summary: >-
    In the gated norm with a linear layer, the gradient of the linear weight leaves the gate out.
  report: https://github.com/fla-org/flash-linear-attention/pull/1071
  fixed_in: fla-core 0.6.0
  checks: ["kernels/*kernel=fla.gated_norm_and_linear]"]
  message: 'gradient of projection'
  versions: {fla: "<0.6.0"}

- summary: >-
    With more value heads than key heads and no beta, the recurrent gated delta rule reads out of
    bounds.
  report: https://github.com/fla-org/flash-linear-attention/compare/v0.6.0...v0.6.1
  fixed_in: fla-core 0.6.1
  checks: ["kernels/*kernel=fla.recurrent_gated_delta_rule]"]
  message: '^(?!.*\bbeta=\w+\[)'
  versions: {fla: "<0.6.1"}

- summary: >-
    With a decay for each value channel (gv), the recurrent gated delta rule applies beta to the
    key.
  report: https://github.com/fla-org/flash-linear-attention/commit/3ddba2a0
  fixed_in: fla-core 0.4.1
  checks: ["kernels/*kernel=fla.recurrent_gated_delta_rule]"]
  message: 'value_decay=\w+\['
  versions: {fla: "<0.4.1"}

- summary: With save_kl=True, the GRPO loss drops the gradient on the KL that it returns.
  report: https://github.com/fla-org/flash-linear-attention/compare/v0.5.2...v0.6.0
  fixed_in: fla-core 0.6.0
  checks: ["kernels/*kernel=fla.grpo_loss_and_kl]"]
  message: 'gradient of logits'
  versions: {fla: "<0.6.0"}

- summary: In training, ShortConvolution gives no gradient for sequences of one token.
  report: https://github.com/fla-org/flash-linear-attention/compare/v0.5.2...v0.6.0
  fixed_in: fla-core 0.6.0
  checks: ["kernels/*kernel=fla.short_conv]"]
  message: 'input=\w+\[\d+,1,'
  versions: {fla: "<0.6.0"}

- summary: >-
    SwiGLU takes its row stride from an axis of size 1, as in a transposed batch of one token each.
  report: https://github.com/fla-org/flash-linear-attention/compare/v0.5.2...v0.6.0
  fixed_in: fla-core 0.6.0
  checks: ["kernels/*kernel=fla.swiglu]"]
  message: 'gate=\w+\[\d+,1,'
  versions: {fla: "<0.6.0"}

- summary: With a head size that is no power of two, the recurrent rule reads past the keys' decay.
  report: https://github.com/fla-org/flash-linear-attention/pull/1171
  fixed_in: fla-core 0.6.0
  checks: ["kernels/*kernel=fla.recurrent_gated_delta_rule]"]
  message: 'key_decay=f32\[[\d,]+,(80|96)\]'
  versions: {fla: "<0.6.0"}

- summary: The sum of all elements reads a slice, as x[:, :3], as if it were dense.
  report: https://github.com/flagos-ai/FlagGems/pull/1786
  fixed_in: flag-gems 5.0.0
  checks: ["operators/*operator=sum]", "operators/*operator=sum-*"]
  message: '^sum\(self=\w+\[[\d,]+\]\['
  versions: {flag-gems: "<5.0.0"}

- summary: The mean of all elements reads a slice, as x[:, :3], as if it were dense.
  report: https://github.com/flagos-ai/FlagGems/pull/1786
  fixed_in: flag-gems 5.0.0
  checks: ["operators/*operator=mean]", "operators/*operator=mean-*"]
  message: '^mean\(self=\w+\[[\d,]+\]\['
  versions: {flag-gems: "<5.0.0"}

- summary: Indexing an axis other than the first, as in x[:, index], gives a wrong result.
  report: https://github.com/flagos-ai/FlagGems/pull/1405
  fixed_in: flag-gems 5.0.0
  checks: ["operators/*operator=index]", "operators/*operator=index-*"]
  message: 'indices=\[None,'
  versions: {flag-gems: "<5.0.0"}

- summary: With a number as one choice, as in where(mask, x, 0.0), the result has no gradient.
  report: https://github.com/flagos-ai/FlagGems/pull/1986
  fixed_in: flag-gems 5.0.0
  checks: ["operators/*operator=where]", "operators/*operator=where-*"]
  message: '^where\.Scalar.*gradient of input'
  versions: {flag-gems: "<5.0.0"}

- summary: The gradient of a slice is wrong if its end is past the size, as in x[:, 4:].
  report: https://github.com/flagos-ai/FlagGems/pull/2187
  fixed_in: flag-gems 5.0.2
  checks: ["operators/*operator=slice_backward]", "operators/*operator=slice_backward-*"]
  message: '\bend=\d'
  versions: {flag-gems: "<5.0.2"}

- summary: >-
    cat raises if an empty vector comes before a larger tensor, as at the start of transformers'
    cache.
  report: https://github.com/flagos-ai/FlagGems/pull/1370
  fixed_in: flag-gems 5.0.0
  checks: ["operators/*operator=cat]", "operators/*operator=cat-*"]
  message: 'tensors=\[\w+\[0\],'
  versions: {flag-gems: "<5.0.0"}

- summary: The KL loss is wrong for a row of more than 16,384 classes.
  report: https://github.com/linkedin/Liger-Kernel/pull/262
  fixed_in: liger-kernel 0.3.1
  checks: ["kernels/*kernel=liger.kl_div]"]
  message: 'log_probs=\w+\[\d+,(1[7-9]\d{3}|16[4-9]\d\d|[2-9]\d{4}|\d{6,})\](?!.*(reduction=''mean''|actual nan)).*the loss'
  versions: {liger: "<0.3.1"}

- summary: The KL loss is NaN if a target probability is 0.
  report: https://github.com/linkedin/Liger-Kernel/pull/262
  fixed_in: liger-kernel 0.3.1
  checks: ["kernels/*kernel=liger.kl_div]"]
  message: 'log_target=False.*the loss.*actual nan'
  versions: {liger: "<0.3.1"}

- summary: RoPE uses the first sample's positions for every sample.
  report: https://github.com/linkedin/Liger-Kernel/pull/477
  fixed_in: liger-kernel 0.5.3
  checks: ["kernels/*kernel=liger.rope]"]
  message: 'cos=\w+\[(?!1,)'
  versions: {liger: "<0.5.3"}

- summary: >-
    Cross-entropy with a loss for each token uses the first token's incoming gradient for all.
  report: https://github.com/linkedin/Liger-Kernel/pull/680
  fixed_in: liger-kernel 0.5.9
  checks: ["kernels/*kernel=liger.cross_entropy]"]
  message: 'reduction=''none''.*gradient of logits'
  versions: {liger: "<0.5.9"}

- summary: Cross-entropy with reduction="none" returns the sum, and not a loss for each token.
  report: https://github.com/linkedin/Liger-Kernel/pull/435
  fixed_in: liger-kernel 0.5.0
  checks: ["kernels/*kernel=liger.cross_entropy]"]
  message: 'reduction=''none'''
  versions: {liger: "<0.5.0"}

- summary: The chunked JSD loss counts tokens whose label is ignore_index.
  report: https://github.com/linkedin/Liger-Kernel/pull/974
  fixed_in: liger-kernel 0.6.5
  checks: ["kernels/*kernel=liger.chunked_jsd]"]
  message: wrong element
  versions: {liger: "==0.6.4"}

- summary: >-
    Linear cross-entropy with reduction="none" returns the sum, and not a loss for each token.
  report: https://github.com/linkedin/Liger-Kernel/pull/496
  fixed_in: liger-kernel 0.5.3
  checks: ["kernels/*kernel=liger.linear_cross_entropy]"]
  message: 'reduction=''none'''
  versions: {liger: "<0.5.3"}

- summary: >-
    With importance sampling by sequence and use_bias_correction_kl, the gradient is not that of the
    loss.
  report: https://github.com/linkedin/Liger-Kernel/compare/v0.8.4...v0.8.5
  fixed_in: liger-kernel 0.8.5
  checks: ["kernels/*kernel=liger.grpo_loss]"]
  message: '^(?=.*sequence).*weighs_kl=True.*gradient of logits'
  versions: {liger: "<0.8.5"}

- summary: The KL loss with reduction="mean" divides by the rows, and not by all elements.
  report: https://github.com/linkedin/Liger-Kernel/pull/262
  fixed_in: liger-kernel 0.3.1
  checks: ["kernels/*kernel=liger.kl_div]"]
  message: 'log_probs=\w+\[\d+,\d{1,4}\].*reduction=''mean''(?!.*actual nan).*the loss'
  versions: {liger: "<0.3.1"}

- summary: >-
    The backward pass of the KL loss writes its gradient over the caller's log-probabilities.
  report: https://github.com/linkedin/Liger-Kernel/pull/262
  fixed_in: liger-kernel 0.3.1
  checks: ["kernels/*kernel=liger.kl_div]"]
  message: 'an input afterwards'
  versions: {liger: "<0.3.1"}

- summary: >-
    Layer norm counts padding in the variance, if the width is not a power of two and the mean is
    not 0.
  report: https://github.com/linkedin/Liger-Kernel/pull/582
  fixed_in: liger-kernel 0.5.4
  checks: ["kernels/*kernel=liger.layer_norm]"]
  message: 'the result:'
  versions: {liger: "<0.5.4"}

- summary: >-
    If the token ids include the prompt and the mask does not, the mask is read with the ids' row
    stride.
  report: https://github.com/linkedin/Liger-Kernel/pull/1461
  fixed_in: liger-kernel 0.8.5
  checks: ["kernels/*kernel=liger.answer_logprobs]"]
  message: 'mask=\w+\['
  versions: {liger: "<0.8.5"}

- summary: RMS norm adds up squares in float16, so a row with an element above 256 becomes zeros.
  report: https://github.com/linkedin/Liger-Kernel/pull/92
  fixed_in: liger-kernel 0.2.0
  checks: ["kernels/*kernel=liger.rms_norm]"]
  message: 'input=f16.*the result:.*actual -?0\.0 '
  versions: {liger: "<0.2.0"}

- summary: >-
    RoPE takes the wrong row stride for several samples of one token each, with heads before tokens.
  report: https://github.com/linkedin/Liger-Kernel/compare/v0.8.5...v0.8.6
  fixed_in: liger-kernel 0.8.6
  checks: ["kernels/*kernel=liger.rope]"]
  message: 'query=\w+\[(?!1,)\d+,\d+,1,'
  versions: {liger: "<0.8.6"}

- summary: With a soft cap, the lanes past the vocabulary enter the log-sum-exp.
  report: https://github.com/linkedin/Liger-Kernel/compare/v0.8.3...v0.8.4
  fixed_in: liger-kernel 0.8.4
  checks: ["kernels/*kernel=liger.cross_entropy]"]
  message: 'softcap=\d.*the loss'
  versions: {liger: "<0.8.4"}

- summary: The fused linear cross-entropy scales every token by the first one's incoming gradient.
  report: https://github.com/linkedin/Liger-Kernel/pull/1298
  fixed_in: liger-kernel 0.8.2
  checks: ["kernels/*kernel=liger.linear_cross_entropy]"]
  message: 'reduction=''none''.*the gradient of'
  versions: {liger: "<0.8.2"}

- summary: The layer norm sums a row in fp16, which overflows past 65,504.
  report: https://github.com/linkedin/Liger-Kernel/pull/815
  fixed_in: liger-kernel 0.6.1
  checks: ["kernels/*kernel=liger.layer_norm]"]
  message: 'input=f16.*on (large|shifted|outliers) values.*the result'
  versions: {liger: "<0.6.1"}

- summary: Multimodal RoPE reads the wrong angles if there are several samples.
  report: https://github.com/linkedin/Liger-Kernel/pull/464
  fixed_in: liger-kernel 0.5.2
  checks: ["kernels/*kernel=liger.mrope]"]
  message: 'query=\w+\[[2-9],'
  versions: {liger: "<0.5.2"}

- summary: >-
    Linear cross-entropy is wrong if the classes do not fill their last block, as with 1,152.
  report: https://github.com/verl-project/verl/pull/5349
  fixed_in: verl 0.7.1
  checks: ["kernels/*kernel=verl.linear_cross_entropy]"]
  message: wrong element
  versions: {verl: "==0.7.0"}

- summary: >-
    The fused head for PPO gives no gradient to a batch of hidden states that is not dense, as h[:,
    :-1].
  report: https://github.com/verl-project/verl/pull/6913
  fixed_in: verl 0.9.0
  checks: ["kernels/*kernel=verl.linear_for_ppo]"]
  message: 'hidden=\w+\[\d+,\d+,\d+\]\[.*gradient of hidden'
  versions: {verl: "<0.9.0"}

<?xml version="1.0" encoding="utf-8"?>
<testsuites name="rl-conformance cpu" tests="3367" failures="0" errors="0" skipped="809" time="121.926">
<testsuite name="cpu.offload" tests="87" errors="0" failures="0" skipped="87" time="0.0">
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_lowers_the_peak[world=1-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_lowers_the_peak[world=1-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_blocking_copy_is_done_with_its_source[world=1-host=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_blocking_copy_is_done_with_its_source[world=1-host=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_copy_outlives_its_ends[world=1-host=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_copy_outlives_its_ends[world=1-host=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_host_peak_is_one_copy[world=1-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_host_peak_is_one_copy[world=1-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_host_peak_is_one_copy[world=1-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=module-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=module-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=master_weights-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=master_weights-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=flat_host-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=flat_host-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=storage_resize-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=sleep-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=sleep-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=deep_sleep-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_not_reused_under_a_copy[world=1]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_moved_shards_free_memory[world=2-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_moved_shards_free_memory[world=2-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_moved_shards_train_on[world=2-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_moved_shards_train_on[world=2-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_clips_over_a_host_backend[world=2]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_frees_memory[world=2-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_frees_memory[world=2-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_hooks_see_whole_gradients[world=2-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_hooks_see_whole_gradients[world=2-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_trains_on_the_host[world=2-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_trains_on_the_host[world=2-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_saved_views_survive[world=1-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_saved_views_survive[world=1-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_saved_views_survive[world=1-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=module-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=module-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=module-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=module-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=module-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=module-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase></testsuite>
<testsuite name="cpu.device" tests="249" errors="0" failures="0" skipped="62" time="0.736">
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=add]" classname="cpu.device" time="0.003"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=mul]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=div]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=exp]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=log]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=rsqrt]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=silu]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=sum]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=mean]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=softmax]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=log_softmax]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=layer_norm]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=matmul]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=linear]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=bmm]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=embedding]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=gather]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=where]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=masked_fill]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=cat]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_joins_the_queue[world=1-operator=add]" classname="cpu.device" time="0.002"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_joins_the_queue[world=1-operator=softmax]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_joins_the_queue[world=1-operator=matmul]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=int32]" classname="cpu.device" time="0.001" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=int64]" classname="cpu.device" time="0.001" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=uint8]" classname="cpu.device" time="0.001" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=bool]" classname="cpu.device" time="0.003" />
<testcase name="test_round_trip_on_every_device[world=all]" classname="cpu.device" time="0.007" />
<testcase name="test_round_trip_on_every_device[world=last]" classname="cpu.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=float32]" classname="cpu.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=int32]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=int64]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=uint8]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=bool]" classname="cpu.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=int32]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=int64]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=uint8]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=bool]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=int32]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=int64]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=uint8]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=bool]" classname="cpu.device" time="0.002" />
<testcase name="test_fill_follows_strides[world=1-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_fill_follows_strides[world=1-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_fill_follows_strides[world=1-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_fill_follows_strides[world=1-dtype=int32]" classname="cpu.device" time="0.001" />
<testcase name="test_fill_follows_strides[world=1-dtype=int64]" classname="cpu.device" time="0.001" />
<testcase name="test_fill_follows_strides[world=1-dtype=uint8]" classname="cpu.device" time="0.001" />
<testcase name="test_fill_follows_strides[world=1-dtype=bool]" classname="cpu.device" time="0.001" />
<testcase name="test_a_moved_model_keeps_its_ties[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=int32]" classname="cpu.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=int64]" classname="cpu.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=sum]" classname="cpu.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=max]" classname="cpu.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=median]" classname="cpu.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=cumsum]" classname="cpu.device" time="0.001" />
<testcase name="test_float64_keeps_at_least_float32[world=1]" classname="cpu.device" time="0.0"><properties><property name="float64" value="kept" /></properties></testcase>
<testcase name="test_casts_round_to_nearest[world=1-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_casts_round_to_nearest[world=1-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_autocast_lowers_products_only[world=1-dtype=bfloat16]" classname="cpu.device" time="0.014" />
<testcase name="test_autocast_lowers_products_only[world=1-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_older_reset_clears_the_peak[world=1-member=reset_max_memory_allocated]" classname="cpu.device" time="0.002"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_older_reset_clears_the_peak[world=1-member=reset_max_memory_cached]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_memory_fraction_limits_the_process[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_bookkeeping_leaves_memory_alone[world=1-member=init]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_bookkeeping_leaves_memory_alone[world=1-member=reset_accumulated_memory_stats]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_bookkeeping_leaves_memory_alone[world=1-member=set_allocator_settings]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_states_of_all_devices_are_restored[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_mask_renumbers_the_listed_cards[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the platform names no visible-devices variable" type="not-run/unavailable" /></testcase>
<testcase name="test_figures_follow_an_allocation[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_free_memory_follows_an_allocation[world=1-freed_by=deleting]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_free_memory_follows_an_allocation[world=1-freed_by=resizing]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_empty_cache_returns_freed_memory[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_peaks_last_until_reset[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_figures_belong_to_one_device[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_results_take_device_memory[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_work_goes_on_after_out_of_memory[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=actual]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=one-cpu]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=forbidden-cpus]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=unknown]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=float32]" classname="cpu.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=bfloat16]" classname="cpu.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=bfloat16]" classname="cpu.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=bfloat16]" classname="cpu.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_on_every_device[world=all-operator=add]" classname="cpu.device" time="0.014" />
<testcase name="test_core_operator_on_every_device[world=all-operator=mul]" classname="cpu.device" time="0.012" />
<testcase name="test_core_operator_on_every_device[world=all-operator=div]" classname="cpu.device" time="0.012" />
<testcase name="test_core_operator_on_every_device[world=all-operator=exp]" classname="cpu.device" time="0.01" />
<testcase name="test_core_operator_on_every_device[world=all-operator=log]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=all-operator=rsqrt]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=all-operator=silu]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=all-operator=sum]" classname="cpu.device" time="0.011" />
<testcase name="test_core_operator_on_every_device[world=all-operator=mean]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=all-operator=softmax]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=all-operator=log_softmax]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=all-operator=layer_norm]" classname="cpu.device" time="0.009" />
<testcase name="test_core_operator_on_every_device[world=all-operator=matmul]" classname="cpu.device" time="0.035" />
<testcase name="test_core_operator_on_every_device[world=all-operator=linear]" classname="cpu.device" time="0.024" />
<testcase name="test_core_operator_on_every_device[world=all-operator=bmm]" classname="cpu.device" time="0.013" />
<testcase name="test_core_operator_on_every_device[world=all-operator=embedding]" classname="cpu.device" time="0.007" />
<testcase name="test_core_operator_on_every_device[world=all-operator=gather]" classname="cpu.device" time="0.005" />
<testcase name="test_core_operator_on_every_device[world=all-operator=where]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=all-operator=masked_fill]" classname="cpu.device" time="0.007" />
<testcase name="test_core_operator_on_every_device[world=all-operator=cat]" classname="cpu.device" time="0.005" />
<testcase name="test_core_operator_on_every_device[world=last-operator=add]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=last-operator=mul]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=last-operator=div]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=last-operator=exp]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=last-operator=log]" classname="cpu.device" time="0.011" />
<testcase name="test_core_operator_on_every_device[world=last-operator=rsqrt]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=last-operator=silu]" classname="cpu.device" time="0.007" />
<testcase name="test_core_operator_on_every_device[world=last-operator=sum]" classname="cpu.device" time="0.009" />
<testcase name="test_core_operator_on_every_device[world=last-operator=mean]" classname="cpu.device" time="0.007" />
<testcase name="test_core_operator_on_every_device[world=last-operator=softmax]" classname="cpu.device" time="0.01" />
<testcase name="test_core_operator_on_every_device[world=last-operator=log_softmax]" classname="cpu.device" time="0.008" />
<testcase name="test_core_operator_on_every_device[world=last-operator=layer_norm]" classname="cpu.device" time="0.009" />
<testcase name="test_core_operator_on_every_device[world=last-operator=matmul]" classname="cpu.device" time="0.013" />
<testcase name="test_core_operator_on_every_device[world=last-operator=linear]" classname="cpu.device" time="0.011" />
<testcase name="test_core_operator_on_every_device[world=last-operator=bmm]" classname="cpu.device" time="0.013" />
<testcase name="test_core_operator_on_every_device[world=last-operator=embedding]" classname="cpu.device" time="0.007" />
<testcase name="test_core_operator_on_every_device[world=last-operator=gather]" classname="cpu.device" time="0.007" />
<testcase name="test_core_operator_on_every_device[world=last-operator=where]" classname="cpu.device" time="0.009" />
<testcase name="test_core_operator_on_every_device[world=last-operator=masked_fill]" classname="cpu.device" time="0.009" />
<testcase name="test_core_operator_on_every_device[world=last-operator=cat]" classname="cpu.device" time="0.006" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=rand]" classname="cpu.device" time="0.008" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=randn]" classname="cpu.device" time="0.003" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=exponential]" classname="cpu.device" time="0.003" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=dropout]" classname="cpu.device" time="0.003" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=multinomial]" classname="cpu.device" time="0.004" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=rand]" classname="cpu.device" time="0.003" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=randn]" classname="cpu.device" time="0.002" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=exponential]" classname="cpu.device" time="0.002" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=dropout]" classname="cpu.device" time="0.002" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=multinomial]" classname="cpu.device" time="0.003" />
<testcase name="test_own_generator_is_independent[world=1]" classname="cpu.device" time="0.002" />
<testcase name="test_each_device_has_its_own_generator[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_sampler_follows_the_probabilities[world=1]" classname="cpu.device" time="0.004" />
<testcase name="test_counted_devices_describe_themselves[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_new_tensors_go_to_the_selected_device[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_threads_select_their_own_device[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_devices_keep_their_own_data[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_host_operands_are_refused[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_wait_covers_a_side_stream[world=1-wait=synchronize]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.synchronize]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.query]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.wait_stream]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.wait_event]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_wait_covers_a_side_stream[world=1-wait=event.synchronize]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_wait_covers_a_side_stream[world=1-wait=event.query]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_synchronize_covers_the_device_it_names[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_blocking_copy_follows_the_current_stream[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_stream_context_selects_and_restores[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_events_measure_milliseconds[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_event_records_on_a_generic_stream[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase></testsuite>
<testsuite name="cpu.collective" tests="761" errors="0" failures="0" skipped="51" time="28.488">
<testcase name="test_async_handle[world=2-collective=broadcast]" classname="cpu.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=all_gather]" classname="cpu.collective" time="0.004" />
<testcase name="test_async_handle[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.003" />
<testcase name="test_async_handle[world=2-collective=gather]" classname="cpu.collective" time="0.003" />
<testcase name="test_async_handle[world=2-collective=scatter]" classname="cpu.collective" time="0.003" />
<testcase name="test_async_handle[world=2-collective=all_to_all]" classname="cpu.collective" time="0.002" />
<testcase name="test_async_handle[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.002" />
<testcase name="test_async_handle[world=2-collective=all_reduce]" classname="cpu.collective" time="0.002" />
<testcase name="test_async_handle[world=2-collective=reduce]" classname="cpu.collective" time="0.003" />
<testcase name="test_async_handle[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.002" />
<testcase name="test_async_handle[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.002" />
<testcase name="test_async_handle[world=2-collective=send_recv]" classname="cpu.collective" time="0.002" />
<testcase name="test_async_handle[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.002" />
<testcase name="test_many_in_flight[world=2-collective=all_reduce]" classname="cpu.collective" time="0.008" />
<testcase name="test_many_in_flight[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.02" />
<testcase name="test_many_in_flight[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.011" />
<testcase name="test_many_in_flight[world=2-collective=send_recv]" classname="cpu.collective" time="0.01" />
<testcase name="test_many_in_flight[world=all-collective=all_reduce]" classname="cpu.collective" time="0.075" />
<testcase name="test_many_in_flight[world=all-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.062" />
<testcase name="test_many_in_flight[world=all-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.069" />
<testcase name="test_many_in_flight[world=all-collective=send_recv]" classname="cpu.collective" time="0.018" />
<testcase name="test_order_with_kernels[world=2-async_op=False]" classname="cpu.collective" time="0.014" />
<testcase name="test_order_with_kernels[world=2-async_op=True]" classname="cpu.collective" time="0.005" />
<testcase name="test_future[world=2]" classname="cpu.collective" time="0.002" />
<testcase name="test_polling[world=2-collective=broadcast]" classname="cpu.collective" time="0.003" />
<testcase name="test_polling[world=2-collective=all_reduce]" classname="cpu.collective" time="0.018" />
<testcase name="test_polling[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.513"><skipped message="rank 0: is_completed() was still false 0.5 s after reduce_scatter_tensor&#10;Waived: gloo's is_completed() stays false until wait() is called. (https://github.com/pytorch/pytorch/issues/30723)" type="waived/wrong-answer">This would break: loops that poll a transfer while they generate
Rerun: conformance run cpu --python .nox/reference/bin/python --feature collective -k 'test_polling[world=2-collective=reduce_scatter_tensor]' --require-run</skipped></testcase>
<testcase name="test_polling[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.51"><skipped message="rank 1: is_completed() was still false 0.5 s after batch_isend_irecv&#10;Waived: gloo's is_completed() stays false until wait() is called. (https://github.com/pytorch/pytorch/issues/30723)" type="waived/wrong-answer">This would break: loops that poll a transfer while they generate
Rerun: conformance run cpu --python .nox/reference/bin/python --feature collective -k 'test_polling[world=2-collective=batch_isend_irecv]' --require-run</skipped></testcase>
<testcase name="test_all_reduce_gradient[world=2]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_gather_gradient[world=2]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_to_all_gradient[world=2]" classname="cpu.collective" time="0.003" />
<testcase name="test_broadcast_gradient[world=2]" classname="cpu.collective" time="0.002" />
<testcase name="test_ddp_gradients[world=1-bucket_views=False]" classname="cpu.collective" time="0.018" />
<testcase name="test_ddp_gradients[world=1-bucket_views=True]" classname="cpu.collective" time="0.006" />
<testcase name="test_ddp_gradients[world=2-bucket_views=False]" classname="cpu.collective" time="0.024" />
<testcase name="test_ddp_gradients[world=2-bucket_views=True]" classname="cpu.collective" time="0.014" />
<testcase name="test_ddp_gradients[world=all-bucket_views=False]" classname="cpu.collective" time="0.057" />
<testcase name="test_ddp_gradients[world=all-bucket_views=True]" classname="cpu.collective" time="0.039" />
<testcase name="test_ddp_accumulation[world=2]" classname="cpu.collective" time="0.007" />
<testcase name="test_fsdp2_gradients[world=1-dtype=float32]" classname="cpu.collective" time="0.038" />
<testcase name="test_fsdp2_gradients[world=1-dtype=bfloat16]" classname="cpu.collective" time="0.011" />
<testcase name="test_fsdp2_gradients[world=2-dtype=float32]" classname="cpu.collective" time="0.068" />
<testcase name="test_fsdp2_gradients[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.029" />
<testcase name="test_fsdp2_gradients[world=all-dtype=float32]" classname="cpu.collective" time="0.208" />
<testcase name="test_fsdp2_gradients[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.147" />
<testcase name="test_subgroup[world=2-collective=broadcast]" classname="cpu.collective" time="0.012" />
<testcase name="test_subgroup[world=2-collective=all_gather]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.012" />
<testcase name="test_subgroup[world=2-collective=gather]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=scatter]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=all_to_all]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=all_reduce]" classname="cpu.collective" time="0.012" />
<testcase name="test_subgroup[world=2-collective=reduce]" classname="cpu.collective" time="0.012" />
<testcase name="test_subgroup[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=all-collective=broadcast]" classname="cpu.collective" time="0.035" />
<testcase name="test_subgroup[world=all-collective=all_gather]" classname="cpu.collective" time="0.036" />
<testcase name="test_subgroup[world=all-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.035" />
<testcase name="test_subgroup[world=all-collective=gather]" classname="cpu.collective" time="0.038" />
<testcase name="test_subgroup[world=all-collective=scatter]" classname="cpu.collective" time="0.035" />
<testcase name="test_subgroup[world=all-collective=all_to_all]" classname="cpu.collective" time="0.036" />
<testcase name="test_subgroup[world=all-collective=all_to_all_single]" classname="cpu.collective" time="0.035" />
<testcase name="test_subgroup[world=all-collective=all_reduce]" classname="cpu.collective" time="0.033" />
<testcase name="test_subgroup[world=all-collective=reduce]" classname="cpu.collective" time="0.035" />
<testcase name="test_subgroup[world=all-collective=reduce_scatter]" classname="cpu.collective" time="0.035" />
<testcase name="test_subgroup[world=all-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.035" />
<testcase name="test_subgroup_point_to_point[world=4-collective=send_recv]" classname="cpu.collective" time="0.034" />
<testcase name="test_subgroup_point_to_point[world=4-collective=batch_isend_irecv]" classname="cpu.collective" time="0.033" />
<testcase name="test_subgroup_recreated[world=2]" classname="cpu.collective" time="0.104" />
<testcase name="test_subgroup_recreated[world=all]" classname="cpu.collective" time="0.184" />
<testcase name="test_default_group_recreated[world=2]" classname="cpu.collective" time="0.1" />
<testcase name="test_shutdown_leaves_nobody_waiting[world=2]" classname="cpu.collective" time="0.115" />
<testcase name="test_shutdown_leaves_nobody_waiting[world=all]" classname="cpu.collective" time="0.142" />
<testcase name="test_barrier[world=2-async_op=False]" classname="cpu.collective" time="0.102" />
<testcase name="test_barrier[world=2-async_op=True]" classname="cpu.collective" time="0.103" />
<testcase name="test_barrier[world=all-async_op=False]" classname="cpu.collective" time="0.103" />
<testcase name="test_barrier[world=all-async_op=True]" classname="cpu.collective" time="0.103" />
<testcase name="test_offset_view[world=2-collective=broadcast]" classname="cpu.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=all_gather]" classname="cpu.collective" time="0.002" />
<testcase name="test_offset_view[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.002" />
<testcase name="test_offset_view[world=2-collective=gather]" classname="cpu.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=scatter]" classname="cpu.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=all_to_all]" classname="cpu.collective" time="0.002" />
<testcase name="test_offset_view[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.002" />
<testcase name="test_offset_view[world=2-collective=all_reduce]" classname="cpu.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=reduce]" classname="cpu.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=send_recv]" classname="cpu.collective" time="0.002" />
<testcase name="test_offset_view[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.002" />
<testcase name="test_matrix[world=2-collective=broadcast]" classname="cpu.collective" time="0.002" />
<testcase name="test_matrix[world=2-collective=all_gather]" classname="cpu.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.002" />
<testcase name="test_matrix[world=2-collective=gather]" classname="cpu.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=scatter]" classname="cpu.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=all_to_all]" classname="cpu.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.002" />
<testcase name="test_matrix[world=2-collective=all_reduce]" classname="cpu.collective" time="0.002" />
<testcase name="test_matrix[world=2-collective=reduce]" classname="cpu.collective" time="0.002" />
<testcase name="test_matrix[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.007" />
<testcase name="test_matrix[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.002" />
<testcase name="test_matrix[world=2-collective=send_recv]" classname="cpu.collective" time="0.002" />
<testcase name="test_matrix[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.002" />
<testcase name="test_scalar[world=2-collective=broadcast]" classname="cpu.collective" time="0.002" />
<testcase name="test_scalar[world=2-collective=all_reduce]" classname="cpu.collective" time="0.001" />
<testcase name="test_scalar[world=2-collective=all_gather]" classname="cpu.collective" time="0.003" />
<testcase name="test_strided_view[world=2-collective=broadcast]" classname="cpu.collective" time="0.004"><skipped message="rank 0: the data from rank 1: first wrong element at [515]: expected 151085.40625 (0x48138b5a), actual -2.8187709176563658e-05 (0xb7ec74a5) (514 of 1029 wrong)&#10;Hazard: torch does not promise that a collective takes a tensor that is not contiguous." type="hazard/wrong-answer" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_gather]" classname="cpu.collective" time="0.003" />
<testcase name="test_strided_view[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.002" />
<testcase name="test_strided_view[world=2-collective=gather]" classname="cpu.collective" time="0.004" />
<testcase name="test_strided_view[world=2-collective=scatter]" classname="cpu.collective" time="0.004"><skipped message="rank 0: the data from rank 0: first wrong element at [515]: expected -6.471390853696625e-26 (0x95a03950), actual 6.763217862947085e+25 (0x6a5fc6af) (514 of 1029 wrong)&#10;Hazard: torch does not promise that a collective takes a tensor that is not contiguous." type="hazard/wrong-answer" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_to_all]" classname="cpu.collective" time="0.003" />
<testcase name="test_strided_view[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.011"><skipped message="rank 0: ValueError: Tensors must be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_reduce]" classname="cpu.collective" time="0.008"><skipped message="rank 0: the SUM: first wrong element at [515]: expected 379172.25, actual 743843.75 (514 of 1029 wrong)&#10;Hazard: torch does not promise that a collective takes a tensor that is not contiguous." type="hazard/wrong-answer" /></testcase>
<testcase name="test_strided_view[world=2-collective=reduce]" classname="cpu.collective" time="0.004"><skipped message="rank 0: the SUM for rank 0: first wrong element at [515]: expected 379172.25, actual 743843.75 (514 of 1029 wrong)&#10;Hazard: torch does not promise that a collective takes a tensor that is not contiguous." type="hazard/wrong-answer" /></testcase>
<testcase name="test_strided_view[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.003"><skipped message="rank 0: the block of the SUM: first wrong element at [1]: expected 1893543.25, actual 1934746.25 (1028 of 1029 wrong)&#10;Hazard: torch does not promise that a collective takes a tensor that is not contiguous." type="hazard/wrong-answer" /></testcase>
<testcase name="test_strided_view[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.002" />
<testcase name="test_strided_view[world=2-collective=send_recv]" classname="cpu.collective" time="0.002"><skipped message="rank 0: RuntimeError: input tensor has to be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.003"><skipped message="rank 1: RuntimeError: input tensor has to be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=broadcast]" classname="cpu.collective" time="0.002" />
<testcase name="test_transposed_view[world=2-collective=all_gather]" classname="cpu.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.002" />
<testcase name="test_transposed_view[world=2-collective=gather]" classname="cpu.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=scatter]" classname="cpu.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=all_to_all]" classname="cpu.collective" time="0.002" />
<testcase name="test_transposed_view[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.002"><skipped message="rank 0: ValueError: Tensors must be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_reduce]" classname="cpu.collective" time="0.001" />
<testcase name="test_transposed_view[world=2-collective=reduce]" classname="cpu.collective" time="0.006" />
<testcase name="test_transposed_view[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.008" />
<testcase name="test_transposed_view[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.002" />
<testcase name="test_transposed_view[world=2-collective=send_recv]" classname="cpu.collective" time="0.002"><skipped message="rank 1: RuntimeError: input tensor has to be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.002"><skipped message="rank 1: RuntimeError: input tensor has to be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_all_gather_in_place[world=2]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_gather_in_place[world=all]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_in_place[world=2]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_in_place[world=all]" classname="cpu.collective" time="0.008" />
<testcase name="test_broadcast_object_list[world=2]" classname="cpu.collective" time="0.017" />
<testcase name="test_broadcast_object_list[world=all]" classname="cpu.collective" time="0.102" />
<testcase name="test_all_gather_object[world=1]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_gather_object[world=2]" classname="cpu.collective" time="0.008" />
<testcase name="test_all_gather_object[world=all]" classname="cpu.collective" time="0.046" />
<testcase name="test_gather_object[world=2]" classname="cpu.collective" time="0.01" />
<testcase name="test_gather_object[world=all]" classname="cpu.collective" time="0.033" />
<testcase name="test_scatter_object_list[world=2]" classname="cpu.collective" time="0.015" />
<testcase name="test_scatter_object_list[world=all]" classname="cpu.collective" time="0.033" />
<testcase name="test_send_recv_object_list[world=2]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=float16]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=float16]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=int32]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.01" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=int32]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=float16]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=int64]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=float32]" classname="cpu.collective" time="0.014" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.008" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=float16]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=int32]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=int64]" classname="cpu.collective" time="0.013" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=float32]" classname="cpu.collective" time="0.01" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.011" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=float16]" classname="cpu.collective" time="0.008" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=float32]" classname="cpu.collective" time="0.012" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=float16]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=int32]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=int64]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.011" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=float16]" classname="cpu.collective" time="0.01" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=int32]" classname="cpu.collective" time="0.012" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=int64]" classname="cpu.collective" time="0.014" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.017" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=float16]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=int32]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=int64]" classname="cpu.collective" time="0.016" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=float32]" classname="cpu.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=float16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=int32]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=int64]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=int64]" classname="cpu.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=float32]" classname="cpu.collective" time="0.01" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.012" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=float16]" classname="cpu.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=int32]" classname="cpu.collective" time="0.014" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=int64]" classname="cpu.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=float32]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=float16]" classname="cpu.collective" time="0.011" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.013" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=float16]" classname="cpu.collective" time="0.012" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=int32]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=int64]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=float32]" classname="cpu.collective" time="0.015" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.014" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=float16]" classname="cpu.collective" time="0.026" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=int32]" classname="cpu.collective" time="0.013" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=int64]" classname="cpu.collective" time="0.015" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=float16]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=int32]" classname="cpu.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=int64]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce_scatter[world=2-op=SUM-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter[world=2-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter[world=2-op=AVG-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=MIN-dtype=float32]" classname="cpu.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=MAX-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter[world=2-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter[world=2-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce[world=2-op=SUM-dtype=float32]" classname="cpu.collective" time="0.009" />
<testcase name="test_reduce[world=2-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce[world=2-op=AVG-dtype=float32]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce[world=2-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce[world=2-op=MIN-dtype=float32]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce[world=2-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=MAX-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=int8]" classname="cpu.collective" time="0.002" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=int16]" classname="cpu.collective" time="0.002"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=float8_e4m3fn]" classname="cpu.collective" time="0.002"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=uint8]" classname="cpu.collective" time="0.002" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=int8]" classname="cpu.collective" time="0.001" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=int16]" classname="cpu.collective" time="0.002"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=float8_e4m3fn]" classname="cpu.collective" time="0.002"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BAND-dtype=uint8]" classname="cpu.collective" time="0.001" />
<testcase name="test_bitwise_reduction[world=2-op=BAND-dtype=int64]" classname="cpu.collective" time="0.004" />
<testcase name="test_bitwise_reduction[world=2-op=BOR-dtype=uint8]" classname="cpu.collective" time="0.001" />
<testcase name="test_bitwise_reduction[world=2-op=BOR-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_bitwise_reduction[world=2-op=BXOR-dtype=uint8]" classname="cpu.collective" time="0.002" />
<testcase name="test_bitwise_reduction[world=2-op=BXOR-dtype=int64]" classname="cpu.collective" time="0.006" />
<testcase name="test_integer_average[world=2-dtype=int32]" classname="cpu.collective" time="0.004"><skipped message="rank 1: RuntimeError: result type Float can't be cast to the desired output type Int" type="unsupported/refused" /></testcase>
<testcase name="test_integer_average[world=2-dtype=int64]" classname="cpu.collective" time="0.007"><skipped message="rank 0: RuntimeError: result type Float can't be cast to the desired output type Long" type="unsupported/refused" /></testcase>
<testcase name="test_premultiplied_sum[world=2-dtype=float32]" classname="cpu.collective" time="0.002"><skipped message="rank 0: RuntimeError: Cannot use ReduceOp.PREMUL_SUM with Gloo" type="unsupported/refused" /></testcase>
<testcase name="test_premultiplied_sum[world=2-dtype=float16]" classname="cpu.collective" time="0.003"><skipped message="rank 1: RuntimeError: Cannot use ReduceOp.PREMUL_SUM with Gloo" type="unsupported/refused" /></testcase>
<testcase name="test_boolean_reduction[world=2-op=SUM]" classname="cpu.collective" time="0.002"><properties><property name="largest byte stored for true" value="2" /></properties></testcase>
<testcase name="test_boolean_reduction[world=2-op=MIN]" classname="cpu.collective" time="0.002"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=2-op=MAX]" classname="cpu.collective" time="0.001"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=SUM]" classname="cpu.collective" time="0.008"><properties><property name="largest byte stored for true" value="4" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=MIN]" classname="cpu.collective" time="0.007"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=MAX]" classname="cpu.collective" time="0.007"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_sharded_training_resumes[world=2-files=per_rank]" classname="cpu.collective" time="0.061" />
<testcase name="test_sharded_training_resumes[world=2-files=distributed]" classname="cpu.collective" time="0.171" />
<testcase name="test_sharded_training_resumes[world=4-files=per_rank]" classname="cpu.collective" time="0.198" />
<testcase name="test_sharded_training_resumes[world=4-files=distributed]" classname="cpu.collective" time="0.39" />
<testcase name="test_each_rank_resumes_its_random_stream[world=2-files=per_rank]" classname="cpu.collective" time="0.007" />
<testcase name="test_each_rank_resumes_its_random_stream[world=2-files=distributed]" classname="cpu.collective" time="0.045" />
<testcase name="test_each_rank_resumes_its_random_stream[world=all-files=per_rank]" classname="cpu.collective" time="0.03" />
<testcase name="test_each_rank_resumes_its_random_stream[world=all-files=distributed]" classname="cpu.collective" time="0.057" />
<testcase name="test_inexact_sum[world=2-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_inexact_sum[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_inexact_sum[world=2-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_inexact_sum[world=all-dtype=float32]" classname="cpu.collective" time="0.007" />
<testcase name="test_inexact_sum[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_inexact_sum[world=all-dtype=float16]" classname="cpu.collective" time="0.004" />
<testcase name="test_bf16_accumulation[world=4]" classname="cpu.collective" time="0.007"><properties><property name="bf16 sums" value="rounded at each hop" /></properties></testcase>
<testcase name="test_sum_keeps_non_finite[world=2-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_sum_keeps_non_finite[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.007" />
<testcase name="test_sum_keeps_non_finite[world=2-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=float16]" classname="cpu.collective" time="0.004" />
<testcase name="test_max_beside_nan[world=2]" classname="cpu.collective" time="0.005"><properties><property name="NaN under MAX" value="depends on the rank that holds it" /></properties></testcase>
<testcase name="test_float64_sum[world=2]" classname="cpu.collective" time="0.002"><properties><property name="float64 sums" value="kept" /></properties></testcase>
<testcase name="test_hsdp_gradients[world=2-rows=2]" classname="cpu.collective" time="0.116" />
<testcase name="test_hsdp_gradients[world=2-rows=1]" classname="cpu.collective" time="0.194" />
<testcase name="test_hsdp_gradients[world=4-rows=2]" classname="cpu.collective" time="0.417" />
<testcase name="test_hsdp_gradients[world=4-rows=1]" classname="cpu.collective" time="0.474" />
<testcase name="test_fsdp2_with_tensor_parallelism[world=2]" classname="cpu.collective" time="0.386" />
<testcase name="test_fsdp2_with_tensor_parallelism[world=4]" classname="cpu.collective" time="0.951" />
<testcase name="test_redistribution_on_a_mesh[world=2-shape=even]" classname="cpu.collective" time="0.046" />
<testcase name="test_redistribution_on_a_mesh[world=2-shape=uneven]" classname="cpu.collective" time="0.044" />
<testcase name="test_redistribution_on_a_mesh[world=4-shape=even]" classname="cpu.collective" time="0.096" />
<testcase name="test_redistribution_on_a_mesh[world=4-shape=uneven]" classname="cpu.collective" time="0.106" />
<testcase name="test_ulysses_exchange[world=2-form=single]" classname="cpu.collective" time="0.017" />
<testcase name="test_ulysses_exchange[world=2-form=list]" classname="cpu.collective" time="0.015" />
<testcase name="test_ulysses_exchange[world=all-form=single]" classname="cpu.collective" time="0.036" />
<testcase name="test_ulysses_exchange[world=all-form=list]" classname="cpu.collective" time="0.032" />
<testcase name="test_gradient_hooks[world=2-wrapper=none]" classname="cpu.collective" time="0.024" />
<testcase name="test_gradient_hooks[world=2-wrapper=fsdp2]" classname="cpu.collective" time="0.052" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=1]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=7]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=4096]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=65535]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=262147]" classname="cpu.collective" time="0.006" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=1]" classname="cpu.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=7]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=4096]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=65535]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=262147]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=1]" classname="cpu.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=7]" classname="cpu.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=4096]" classname="cpu.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=65535]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=262147]" classname="cpu.collective" time="0.007" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=1]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=7]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=4096]" classname="cpu.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=65535]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=262147]" classname="cpu.collective" time="0.011" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=1]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=7]" classname="cpu.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=4096]" classname="cpu.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=65535]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=262147]" classname="cpu.collective" time="0.008" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=1]" classname="cpu.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=7]" classname="cpu.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=4096]" classname="cpu.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=65535]" classname="cpu.collective" time="0.006" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=262147]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=1]" classname="cpu.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=7]" classname="cpu.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=4096]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=65535]" classname="cpu.collective" time="0.007" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=262147]" classname="cpu.collective" time="0.017" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=1]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=7]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=4096]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=65535]" classname="cpu.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=262147]" classname="cpu.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=1]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=7]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=4096]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=65535]" classname="cpu.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=262147]" classname="cpu.collective" time="0.022" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=1]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=7]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=4096]" classname="cpu.collective" time="0.007" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=65535]" classname="cpu.collective" time="0.01" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=262147]" classname="cpu.collective" time="0.023" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=1]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=7]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=4096]" classname="cpu.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=65535]" classname="cpu.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=262147]" classname="cpu.collective" time="0.029" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=1]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=7]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=4096]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=65535]" classname="cpu.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=262147]" classname="cpu.collective" time="0.007" />
<testcase name="test_large_message[world=2-collective=broadcast]" classname="cpu.collective" time="0.181" />
<testcase name="test_large_message[world=2-collective=all_reduce]" classname="cpu.collective" time="0.112" />
<testcase name="test_large_message[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.174" />
<testcase name="test_large_message[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.141" />
<testcase name="test_large_message[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.203" />
<testcase name="test_large_message[world=2-collective=send_recv]" classname="cpu.collective" time="0.157" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=8-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=64-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=512-dtype=float32]" classname="cpu.collective" time="0.004" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=2048-dtype=bfloat16]" classname="cpu.collective" time="0.011" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=16384-dtype=float32]" classname="cpu.collective" time="0.051" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=8-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=64-dtype=bfloat16]" classname="cpu.collective" time="0.007" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=512-dtype=float32]" classname="cpu.collective" time="0.004" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=2048-dtype=bfloat16]" classname="cpu.collective" time="0.01" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=16384-dtype=float32]" classname="cpu.collective" time="0.06" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=8-dtype=float32]" classname="cpu.collective" time="0.011" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=64-dtype=bfloat16]" classname="cpu.collective" time="0.011" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=512-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=2048-dtype=bfloat16]" classname="cpu.collective" time="0.019" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=16384-dtype=float32]" classname="cpu.collective" time="0.123" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=8-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=64-dtype=bfloat16]" classname="cpu.collective" time="0.008" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=512-dtype=float32]" classname="cpu.collective" time="0.013" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=2048-dtype=bfloat16]" classname="cpu.collective" time="0.023" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=16384-dtype=float32]" classname="cpu.collective" time="0.117" />
<testcase name="test_empty_tensor[world=2-collective=broadcast]" classname="cpu.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=all_gather]" classname="cpu.collective" time="0.002" />
<testcase name="test_empty_tensor[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.002" />
<testcase name="test_empty_tensor[world=2-collective=gather]" classname="cpu.collective" time="0.005" />
<testcase name="test_empty_tensor[world=2-collective=scatter]" classname="cpu.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=all_to_all]" classname="cpu.collective" time="0.003" />
<testcase name="test_empty_tensor[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.003" />
<testcase name="test_empty_tensor[world=2-collective=all_reduce]" classname="cpu.collective" time="0.002" />
<testcase name="test_empty_tensor[world=2-collective=reduce]" classname="cpu.collective" time="0.01" />
<testcase name="test_empty_tensor[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.007" />
<testcase name="test_empty_tensor[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=send_recv]" classname="cpu.collective" time="0.003" />
<testcase name="test_empty_tensor[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=broadcast]" classname="cpu.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_gather]" classname="cpu.collective" time="0.001" />
<testcase name="test_single_rank[world=1-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=gather]" classname="cpu.collective" time="0.001" />
<testcase name="test_single_rank[world=1-collective=scatter]" classname="cpu.collective" time="0.001" />
<testcase name="test_single_rank[world=1-collective=all_to_all]" classname="cpu.collective" time="0.001" />
<testcase name="test_single_rank[world=1-collective=all_to_all_single]" classname="cpu.collective" time="0.001" />
<testcase name="test_single_rank[world=1-collective=all_reduce]" classname="cpu.collective" time="0.001" />
<testcase name="test_single_rank[world=1-collective=reduce]" classname="cpu.collective" time="0.001" />
<testcase name="test_single_rank[world=1-collective=reduce_scatter]" classname="cpu.collective" time="0.001" />
<testcase name="test_single_rank[world=1-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.001" />
<testcase name="test_world_size[world=3-collective=broadcast]" classname="cpu.collective" time="0.009" />
<testcase name="test_world_size[world=3-collective=all_gather]" classname="cpu.collective" time="0.011" />
<testcase name="test_world_size[world=3-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.005" />
<testcase name="test_world_size[world=3-collective=gather]" classname="cpu.collective" time="0.007" />
<testcase name="test_world_size[world=3-collective=scatter]" classname="cpu.collective" time="0.006" />
<testcase name="test_world_size[world=3-collective=all_to_all]" classname="cpu.collective" time="0.004" />
<testcase name="test_world_size[world=3-collective=all_to_all_single]" classname="cpu.collective" time="0.007" />
<testcase name="test_world_size[world=3-collective=all_reduce]" classname="cpu.collective" time="0.008" />
<testcase name="test_world_size[world=3-collective=reduce]" classname="cpu.collective" time="0.009" />
<testcase name="test_world_size[world=3-collective=reduce_scatter]" classname="cpu.collective" time="0.022" />
<testcase name="test_world_size[world=3-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.012" />
<testcase name="test_world_size[world=3-collective=send_recv]" classname="cpu.collective" time="0.003" />
<testcase name="test_world_size[world=3-collective=batch_isend_irecv]" classname="cpu.collective" time="0.003" />
<testcase name="test_world_size[world=4-collective=broadcast]" classname="cpu.collective" time="0.005" />
<testcase name="test_world_size[world=4-collective=all_gather]" classname="cpu.collective" time="0.008" />
<testcase name="test_world_size[world=4-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.005" />
<testcase name="test_world_size[world=4-collective=gather]" classname="cpu.collective" time="0.007" />
<testcase name="test_world_size[world=4-collective=scatter]" classname="cpu.collective" time="0.008" />
<testcase name="test_world_size[world=4-collective=all_to_all]" classname="cpu.collective" time="0.007" />
<testcase name="test_world_size[world=4-collective=all_to_all_single]" classname="cpu.collective" time="0.004" />
<testcase name="test_world_size[world=4-collective=all_reduce]" classname="cpu.collective" time="0.008" />
<testcase name="test_world_size[world=4-collective=reduce]" classname="cpu.collective" time="0.009" />
<testcase name="test_world_size[world=4-collective=reduce_scatter]" classname="cpu.collective" time="0.018" />
<testcase name="test_world_size[world=4-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.009" />
<testcase name="test_world_size[world=4-collective=send_recv]" classname="cpu.collective" time="0.004" />
<testcase name="test_world_size[world=4-collective=batch_isend_irecv]" classname="cpu.collective" time="0.003" />
<testcase name="test_last_devices[world=last-collective=broadcast]" classname="cpu.collective" time="0.013" />
<testcase name="test_last_devices[world=last-collective=all_reduce]" classname="cpu.collective" time="0.011" />
<testcase name="test_last_devices[world=last-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.017" />
<testcase name="test_last_devices[world=last-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.02" />
<testcase name="test_last_devices[world=last-collective=all_to_all_single]" classname="cpu.collective" time="0.024" />
<testcase name="test_last_devices[world=last-collective=batch_isend_irecv]" classname="cpu.collective" time="0.008" />
<testcase name="test_every_small_size[world=2-call=broadcast]" classname="cpu.collective" time="0.412" />
<testcase name="test_every_small_size[world=2-call=all_gather_into_tensor]" classname="cpu.collective" time="1.353" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single]" classname="cpu.collective" time="0.308" />
<testcase name="test_every_small_size[world=2-call=all_reduce.SUM]" classname="cpu.collective" time="2.131" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.SUM]" classname="cpu.collective" time="1.232" />
<testcase name="test_every_small_size[world=2-call=all_reduce.AVG]" classname="cpu.collective" time="0.072" />
<testcase name="test_every_small_size[world=2-call=all_reduce.MIN]" classname="cpu.collective" time="0.085" />
<testcase name="test_every_small_size[world=2-call=all_reduce.MAX]" classname="cpu.collective" time="0.079" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.AVG]" classname="cpu.collective" time="0.075" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.MIN]" classname="cpu.collective" time="0.1" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.MAX]" classname="cpu.collective" time="0.055" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_in_place.SUM]" classname="cpu.collective" time="0.072" />
<testcase name="test_every_small_size[world=2-call=reduce.SUM]" classname="cpu.collective" time="0.041" />
<testcase name="test_every_small_size[world=2-call=all_gather]" classname="cpu.collective" time="0.036" />
<testcase name="test_every_small_size[world=2-call=all_gather_in_place]" classname="cpu.collective" time="0.045" />
<testcase name="test_every_small_size[world=2-call=scatter]" classname="cpu.collective" time="0.017" />
<testcase name="test_every_small_size[world=2-call=all_to_all]" classname="cpu.collective" time="0.031" />
<testcase name="test_every_small_size[world=2-call=all_to_all_uneven]" classname="cpu.collective" time="0.017" />
<testcase name="test_every_small_size[world=2-call=send_recv]" classname="cpu.collective" time="0.015" />
<testcase name="test_every_small_size[world=2-call=batch_isend_irecv]" classname="cpu.collective" time="0.03" />
<testcase name="test_every_small_size[world=2-call=gather]" classname="cpu.collective" time="0.022" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter.SUM]" classname="cpu.collective" time="0.079" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.float16]" classname="cpu.collective" time="0.03" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.int32]" classname="cpu.collective" time="0.029" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.int64]" classname="cpu.collective" time="0.041" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.bool]" classname="cpu.collective" time="0.033" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.uint8]" classname="cpu.collective" time="0.026" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.SUM.int32]" classname="cpu.collective" time="0.079" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.SUM.int64]" classname="cpu.collective" time="0.061" />
<testcase name="test_every_small_size[world=2-call=all_reduce.PRODUCT.float32]" classname="cpu.collective" time="0.064" />
<testcase name="test_empty_among_others[world=2-call=broadcast]" classname="cpu.collective" time="0.015" />
<testcase name="test_empty_among_others[world=2-call=all_gather_into_tensor]" classname="cpu.collective" time="0.013" />
<testcase name="test_empty_among_others[world=2-call=all_to_all_single]" classname="cpu.collective" time="0.007" />
<testcase name="test_empty_among_others[world=2-call=all_reduce.SUM]" classname="cpu.collective" time="0.015" />
<testcase name="test_empty_among_others[world=2-call=reduce_scatter_tensor.SUM]" classname="cpu.collective" time="0.011" />
<testcase name="test_empty_among_others[world=2-call=all_reduce.AVG]" classname="cpu.collective" time="0.006" />
<testcase name="test_empty_among_others[world=2-call=reduce_scatter_tensor.AVG]" classname="cpu.collective" time="0.005" />
<testcase name="test_every_octave[world=2-call=broadcast]" classname="cpu.collective" time="0.329" />
<testcase name="test_every_octave[world=2-call=all_gather_into_tensor]" classname="cpu.collective" time="0.176" />
<testcase name="test_every_octave[world=2-call=all_to_all_single]" classname="cpu.collective" time="0.462" />
<testcase name="test_every_octave[world=2-call=all_reduce.SUM]" classname="cpu.collective" time="0.391" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.SUM]" classname="cpu.collective" time="0.374" />
<testcase name="test_every_octave[world=2-call=all_reduce.AVG]" classname="cpu.collective" time="0.057" />
<testcase name="test_every_octave[world=2-call=all_reduce.MIN]" classname="cpu.collective" time="0.066" />
<testcase name="test_every_octave[world=2-call=all_reduce.MAX]" classname="cpu.collective" time="0.061" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.AVG]" classname="cpu.collective" time="0.076" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.MIN]" classname="cpu.collective" time="0.073" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.MAX]" classname="cpu.collective" time="0.067" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_in_place.SUM]" classname="cpu.collective" time="0.048" />
<testcase name="test_every_octave[world=2-call=reduce.SUM]" classname="cpu.collective" time="0.026" />
<testcase name="test_every_octave[world=2-call=all_gather]" classname="cpu.collective" time="0.026" />
<testcase name="test_every_octave[world=2-call=all_gather_in_place]" classname="cpu.collective" time="0.057" />
<testcase name="test_every_octave[world=2-call=scatter]" classname="cpu.collective" time="0.026" />
<testcase name="test_every_octave[world=2-call=all_to_all]" classname="cpu.collective" time="0.027" />
<testcase name="test_every_octave[world=2-call=all_to_all_uneven]" classname="cpu.collective" time="0.017" />
<testcase name="test_every_octave[world=2-call=send_recv]" classname="cpu.collective" time="0.024" />
<testcase name="test_every_octave[world=2-call=batch_isend_irecv]" classname="cpu.collective" time="0.056" />
<testcase name="test_every_octave[world=2-call=gather]" classname="cpu.collective" time="0.013" />
<testcase name="test_every_octave[world=2-call=reduce_scatter.SUM]" classname="cpu.collective" time="0.084" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.float16]" classname="cpu.collective" time="0.038" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.int32]" classname="cpu.collective" time="0.036" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.int64]" classname="cpu.collective" time="0.06" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.bool]" classname="cpu.collective" time="0.029" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.uint8]" classname="cpu.collective" time="0.031" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.SUM.int32]" classname="cpu.collective" time="0.051" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.SUM.int64]" classname="cpu.collective" time="0.067" />
<testcase name="test_every_octave[world=2-call=all_reduce.PRODUCT.float32]" classname="cpu.collective" time="0.056" />
<testcase name="test_sizes_at_other_worlds[world=1-call=broadcast]" classname="cpu.collective" time="0.025" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_gather_into_tensor]" classname="cpu.collective" time="0.043" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_to_all_single]" classname="cpu.collective" time="0.028" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.SUM]" classname="cpu.collective" time="0.015" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.SUM]" classname="cpu.collective" time="0.018" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.AVG]" classname="cpu.collective" time="0.011" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.MIN]" classname="cpu.collective" time="0.011" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.MAX]" classname="cpu.collective" time="0.012" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.AVG]" classname="cpu.collective" time="0.028" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.MIN]" classname="cpu.collective" time="0.017" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.MAX]" classname="cpu.collective" time="0.021" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_in_place.SUM]" classname="cpu.collective" time="0.012" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce.SUM]" classname="cpu.collective" time="0.015" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_gather]" classname="cpu.collective" time="0.017" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_gather_in_place]" classname="cpu.collective" time="0.014" />
<testcase name="test_sizes_at_other_worlds[world=1-call=scatter]" classname="cpu.collective" time="0.043" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_to_all]" classname="cpu.collective" time="0.023" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_to_all_uneven]" classname="cpu.collective" time="0.02" />
<testcase name="test_sizes_at_other_worlds[world=1-call=gather]" classname="cpu.collective" time="0.038" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter.SUM]" classname="cpu.collective" time="0.025" />
<testcase name="test_sizes_at_other_worlds[world=all-call=broadcast]" classname="cpu.collective" time="0.049" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_gather_into_tensor]" classname="cpu.collective" time="0.099" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_to_all_single]" classname="cpu.collective" time="0.098" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.SUM]" classname="cpu.collective" time="0.151" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.SUM]" classname="cpu.collective" time="0.146" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.AVG]" classname="cpu.collective" time="0.061" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.MIN]" classname="cpu.collective" time="0.075" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.MAX]" classname="cpu.collective" time="0.089" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.AVG]" classname="cpu.collective" time="0.065" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.MIN]" classname="cpu.collective" time="0.078" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.MAX]" classname="cpu.collective" time="0.061" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_in_place.SUM]" classname="cpu.collective" time="0.05" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce.SUM]" classname="cpu.collective" time="0.04" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_gather]" classname="cpu.collective" time="0.041" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_gather_in_place]" classname="cpu.collective" time="0.05" />
<testcase name="test_sizes_at_other_worlds[world=all-call=scatter]" classname="cpu.collective" time="0.02" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_to_all]" classname="cpu.collective" time="0.032" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_to_all_uneven]" classname="cpu.collective" time="0.046" />
<testcase name="test_sizes_at_other_worlds[world=all-call=gather]" classname="cpu.collective" time="0.029" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter.SUM]" classname="cpu.collective" time="0.192" />
<testcase name="test_model_sizes[world=2-call=broadcast]" classname="cpu.collective" time="0.048" />
<testcase name="test_model_sizes[world=2-call=all_gather_into_tensor]" classname="cpu.collective" time="0.097" />
<testcase name="test_model_sizes[world=2-call=all_to_all_single]" classname="cpu.collective" time="0.136" />
<testcase name="test_model_sizes[world=2-call=all_reduce.SUM]" classname="cpu.collective" time="0.098" />
<testcase name="test_model_sizes[world=2-call=reduce_scatter_tensor.SUM]" classname="cpu.collective" time="0.189" />
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=16]" classname="cpu.collective" time="0.006" />
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=31]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=32]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=33]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=16]" classname="cpu.collective" time="0.012" />
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=31]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=32]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=33]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=16]" classname="cpu.collective" time="0.012" />
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=31]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=32]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=33]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=16]" classname="cpu.collective" time="0.002" />
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=31]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=32]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=33]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=16]" classname="cpu.collective" time="0.016" />
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=31]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=32]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=33]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=16]" classname="cpu.collective" time="0.002" />
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=31]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=32]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=33]" classname="cpu.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_sampled_calls[world=1-form=c10d]" classname="cpu.collective" time="0.087"><properties><property name="streams" value="default only" /></properties></testcase>
<testcase name="test_sampled_calls[world=1-form=functional]" classname="cpu.collective" time="0.083"><properties><property name="streams" value="default only" /></properties></testcase>
<testcase name="test_sampled_calls[world=1-form=coalesced]" classname="cpu.collective" time="0.094"><properties><property name="streams" value="default only" /></properties></testcase>
<testcase name="test_sampled_calls[world=2-form=c10d]" classname="cpu.collective" time="0.161"><properties><property name="streams" value="default only" /></properties></testcase>
<testcase name="test_sampled_calls[world=2-form=functional]" classname="cpu.collective" time="0.126"><properties><property name="streams" value="default only" /></properties></testcase>
<testcase name="test_sampled_calls[world=2-form=coalesced]" classname="cpu.collective" time="0.182"><properties><property name="streams" value="default only" /></properties></testcase>
<testcase name="test_sampled_calls[world=all-form=c10d]" classname="cpu.collective" time="0.626"><properties><property name="streams" value="default only" /></properties></testcase>
<testcase name="test_sampled_calls[world=all-form=functional]" classname="cpu.collective" time="0.459"><properties><property name="streams" value="default only" /></properties></testcase>
<testcase name="test_sampled_calls[world=all-form=coalesced]" classname="cpu.collective" time="0.577"><properties><property name="streams" value="default only" /></properties></testcase>
<testcase name="test_order_across_streams[world=2-stream=side-reader=side]" classname="cpu.collective" time="0.003"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_order_across_streams[world=2-stream=default-reader=side]" classname="cpu.collective" time="0.002"><skipped message="rank 1: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_order_across_streams[world=2-stream=side-reader=default]" classname="cpu.collective" time="0.002"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_batch_in_any_order[world=2-order=sssrrr]" classname="cpu.collective" time="0.011" />
<testcase name="test_batch_in_any_order[world=2-order=rrrsss]" classname="cpu.collective" time="0.007" />
<testcase name="test_batch_in_any_order[world=2-order=rsrsrs]" classname="cpu.collective" time="0.009" />
<testcase name="test_batch_in_any_order[world=2-order=srrssr]" classname="cpu.collective" time="0.01" />
<testcase name="test_batch_in_any_order[world=all-order=sssrrr]" classname="cpu.collective" time="0.013" />
<testcase name="test_batch_in_any_order[world=all-order=rrrsss]" classname="cpu.collective" time="0.017" />
<testcase name="test_batch_in_any_order[world=all-order=rsrsrs]" classname="cpu.collective" time="0.014" />
<testcase name="test_batch_in_any_order[world=all-order=srrssr]" classname="cpu.collective" time="0.015" />
<testcase name="test_functional_messages[world=4-groups=whole]" classname="cpu.collective" time="0.007" />
<testcase name="test_functional_messages[world=4-groups=halves]" classname="cpu.collective" time="2.079"><skipped message="rank 3 was killed by SIGSEGV&#10;Waived: A functional send or receive hands the backend a global rank as a rank of the group. (https://github.com/pytorch/pytorch/pull/187924)" type="waived">This would break: compiled pipeline stages and context parallelism
Rerun: conformance run cpu --python .nox/reference/bin/python --feature collective -k 'test_functional_messages[world=4-groups=halves]' --require-run</skipped></testcase>
<testcase name="test_broadcast[world=2-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_broadcast[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=bool]" classname="cpu.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=uint8]" classname="cpu.collective" time="0.002" />
<testcase name="test_broadcast[world=all-dtype=float32]" classname="cpu.collective" time="0.012" />
<testcase name="test_broadcast[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.007" />
<testcase name="test_broadcast[world=all-dtype=float16]" classname="cpu.collective" time="0.007" />
<testcase name="test_broadcast[world=all-dtype=int32]" classname="cpu.collective" time="0.011" />
<testcase name="test_broadcast[world=all-dtype=int64]" classname="cpu.collective" time="0.008" />
<testcase name="test_broadcast[world=all-dtype=bool]" classname="cpu.collective" time="0.006" />
<testcase name="test_broadcast[world=all-dtype=uint8]" classname="cpu.collective" time="0.011" />
<testcase name="test_all_gather[world=2-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=bool]" classname="cpu.collective" time="0.001" />
<testcase name="test_all_gather[world=2-dtype=uint8]" classname="cpu.collective" time="0.001" />
<testcase name="test_all_gather[world=all-dtype=float32]" classname="cpu.collective" time="0.01" />
<testcase name="test_all_gather[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.013" />
<testcase name="test_all_gather[world=all-dtype=float16]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_gather[world=all-dtype=int32]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_gather[world=all-dtype=int64]" classname="cpu.collective" time="0.013" />
<testcase name="test_all_gather[world=all-dtype=bool]" classname="cpu.collective" time="0.008" />
<testcase name="test_all_gather[world=all-dtype=uint8]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.001" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=float16]" classname="cpu.collective" time="0.001" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=int64]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=bool]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=uint8]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=float32]" classname="cpu.collective" time="0.01" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=float16]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=int32]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=int64]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=bool]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_gather[world=2-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_gather[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_gather[world=2-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_gather[world=2-dtype=int32]" classname="cpu.collective" time="0.004" />
<testcase name="test_gather[world=2-dtype=int64]" classname="cpu.collective" time="0.005" />
<testcase name="test_gather[world=2-dtype=bool]" classname="cpu.collective" time="0.004" />
<testcase name="test_gather[world=2-dtype=uint8]" classname="cpu.collective" time="0.004" />
<testcase name="test_scatter[world=2-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_scatter[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=int32]" classname="cpu.collective" time="0.005" />
<testcase name="test_scatter[world=2-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=bool]" classname="cpu.collective" time="0.002" />
<testcase name="test_scatter[world=2-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=all-dtype=float32]" classname="cpu.collective" time="0.009" />
<testcase name="test_scatter[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.01" />
<testcase name="test_scatter[world=all-dtype=float16]" classname="cpu.collective" time="0.015" />
<testcase name="test_scatter[world=all-dtype=int32]" classname="cpu.collective" time="0.014" />
<testcase name="test_scatter[world=all-dtype=int64]" classname="cpu.collective" time="0.012" />
<testcase name="test_scatter[world=all-dtype=bool]" classname="cpu.collective" time="0.009" />
<testcase name="test_scatter[world=all-dtype=uint8]" classname="cpu.collective" time="0.008" />
<testcase name="test_all_to_all[world=2-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_to_all[world=2-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all[world=2-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all[world=2-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_to_all[world=2-dtype=bool]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_to_all[world=2-dtype=uint8]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all[world=all-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_to_all[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_to_all[world=all-dtype=float16]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_to_all[world=all-dtype=int32]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_to_all[world=all-dtype=int64]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_to_all[world=all-dtype=bool]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_to_all[world=all-dtype=uint8]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_to_all_single[world=2-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=bool]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=uint8]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=all-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_to_all_single[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_to_all_single[world=all-dtype=float16]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_to_all_single[world=all-dtype=int32]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_to_all_single[world=all-dtype=int64]" classname="cpu.collective" time="0.008" />
<testcase name="test_all_to_all_single[world=all-dtype=bool]" classname="cpu.collective" time="0.008" />
<testcase name="test_all_to_all_single[world=all-dtype=uint8]" classname="cpu.collective" time="0.004" />
<testcase name="test_send_recv[world=2-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=int32]" classname="cpu.collective" time="0.003" />
<testcase name="test_send_recv[world=2-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=bool]" classname="cpu.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_send_recv[world=all-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_send_recv[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_send_recv[world=all-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_send_recv[world=all-dtype=int32]" classname="cpu.collective" time="0.003" />
<testcase name="test_send_recv[world=all-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_send_recv[world=all-dtype=bool]" classname="cpu.collective" time="0.003" />
<testcase name="test_send_recv[world=all-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=2-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=2-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=2-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=2-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=2-dtype=bool]" classname="cpu.collective" time="0.004" />
<testcase name="test_batch_isend_irecv[world=2-dtype=uint8]" classname="cpu.collective" time="0.004" />
<testcase name="test_batch_isend_irecv[world=all-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=all-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=all-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=all-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=all-dtype=bool]" classname="cpu.collective" time="0.006" />
<testcase name="test_batch_isend_irecv[world=all-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=float64]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=int8]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=int16]" classname="cpu.collective" time="0.003"><skipped message="rank 1: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=float8_e4m3fn]" classname="cpu.collective" time="0.003"><skipped message="rank 1: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=float64]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=int8]" classname="cpu.collective" time="0.002" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=int16]" classname="cpu.collective" time="0.004"><skipped message="rank 1: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=float8_e4m3fn]" classname="cpu.collective" time="0.003"><skipped message="rank 1: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=float64]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=int8]" classname="cpu.collective" time="0.002" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=int16]" classname="cpu.collective" time="0.002" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=float8_e4m3fn]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single_uneven[world=2-fewest=1]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single_uneven[world=2-fewest=0]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single_uneven[world=all-fewest=1]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_to_all_single_uneven[world=all-fewest=0]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_to_all_uneven[world=2]" classname="cpu.collective" time="0.003"><skipped message="rank 1: RuntimeError: ProcessGroupGloo::alltoall: invalid tensor size at index 1 (expected (280), got (170))" type="unsupported/refused" /></testcase>
<testcase name="test_all_to_all_uneven[world=all]" classname="cpu.collective" time="0.016"><skipped message="rank 0: RuntimeError: ProcessGroupGloo::alltoall: invalid tensor size at index 1 (expected (115), got (5))" type="unsupported/refused" /></testcase>
<testcase name="test_all_gather_uneven[world=2]" classname="cpu.collective" time="0.003"><skipped message="rank 1: RuntimeError: ProcessGroupGloo::allgather: invalid tensor size at index 0 (expected (280), got (115))" type="unsupported/refused" /></testcase>
<testcase name="test_all_gather_uneven[world=all]" classname="cpu.collective" time="0.007"><skipped message="rank 0: RuntimeError: ProcessGroupGloo::allgather: invalid tensor size at index 1 (expected (115), got (280))" type="unsupported/refused" /></testcase></testsuite>
<testsuite name="cpu.attention-mask" tests="342" errors="0" failures="0" skipped="106" time="13.197">
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=1-dtype=bfloat16-layout=sliced]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=17-dtype=float16-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=64-dtype=float16-group=2-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=129-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=1-dtype=float16-backward=True-dim=128]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=17-dtype=bfloat16-dim=128-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=64-dtype=bfloat16-backward=True-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=129-dtype=float16-dim=128-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=17-dtype=float16-layout=sliced]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=64-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=129-dtype=float16-backward=True-group=2-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=17-dtype=bfloat16-backward=True-group=2-dim=128]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=64-dtype=float16-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=129-dtype=float16-layout=sliced]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=17-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=64-dtype=float16-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=129-dtype=bfloat16-backward=True-dim=128-layout=transposed]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=17-dtype=bfloat16-backward=True-group=2-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=64-dtype=float16-dim=128-layout=transposed]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=129-dtype=bfloat16-backward=True-group=2-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=17-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=64-dtype=float16]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=129-dtype=bfloat16-dim=128-layout=sliced]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=1-dtype=float16-group=2-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=17-dtype=bfloat16-backward=True-dim=128-layout=sliced]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=64-dtype=bfloat16-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=129-dtype=float16-backward=True-dim=128-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=17-dtype=float16-backward=True-group=2-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=64-dtype=bfloat16-dim=128-layout=transposed]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=129-dtype=bfloat16-backward=True-group=2-dim=128-layout=sliced]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=17-dtype=bfloat16-backward=True-layout=transposed]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=64-dtype=float16-group=2-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=129-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=17-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=64-dtype=bfloat16-backward=True-layout=transposed]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=129-dtype=float16-backward=True-group=2-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=17-dtype=float16-dim=128]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=64-dtype=bfloat16-backward=True-group=2-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=129-dtype=float16-group=2-dim=128-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=129-dtype=bfloat16-group=2-dim=128-layout=sliced]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=65-dtype=float32-backward=True]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=65-dtype=float32-backward=True]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=2049-dtype=bfloat16-heads=1]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=2177-dtype=float16-backward=True-heads=1]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=4097-dtype=bfloat16-heads=1-group=7]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=causal-length=129-dtype=bfloat16]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=causal-length=129-dtype=float16-group=2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=left_padded-length=129-dtype=bfloat16-group=2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=right_padded-length=129-dtype=bfloat16]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=right_padded-length=129-dtype=float16-group=2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=full_padded-length=129-dtype=bfloat16]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=full_padded-length=129-dtype=float16-group=2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=packed-length=129-dtype=bfloat16-group=2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=packed-length=129-dtype=float16]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=window-length=129-dtype=bfloat16]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=window-length=129-dtype=float16-group=2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=padded_decode-length=129-dtype=bfloat16-group=2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float16]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=129-dtype=bfloat16-group=2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=129-dtype=float16]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float16-group=2]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=2177-dtype=bfloat16-heads=1]" classname="cpu.attention-mask" time="0.001"><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=flag]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=3-dtype=float32-group=2-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=16-dtype=float16-backward=True-group=2-layout=transposed-mask=10000]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=63-dtype=float32-backward=True-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=64-dtype=float32-dim=128-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=65-dtype=float32-group=2-dim=128-layout=sliced-mask=flag]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=127-dtype=float16-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=128-dtype=float32-dim=128-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=129-dtype=bfloat16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=257-dtype=bfloat16-group=2-dim=128-layout=sliced-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=1-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=3-dtype=bfloat16-backward=True-layout=transposed-mask=10000]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=16-dtype=float32-dim=128-layout=sliced-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=63-dtype=bfloat16-group=2-dim=128-mask=flag]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=64-dtype=bfloat16-backward=True-group=2]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=65-dtype=float16-backward=True-layout=transposed-mask=lowest]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-mask=10000]" classname="cpu.attention-mask" time="0.034"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=128-dtype=bfloat16-backward=True-group=2-layout=sliced-mask=inf]" classname="cpu.attention-mask" time="0.028"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=129-dtype=float32-backward=True-dim=128-layout=transposed-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=257-dtype=bfloat16-backward=True-mask=lowest]" classname="cpu.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=3-dtype=float16-group=2-dim=128-layout=transposed]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=16-dtype=bfloat16-backward=True-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=63-dtype=float16-layout=transposed-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=64-dtype=float16-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True-group=2-dim=128-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=127-dtype=bfloat16-dim=128-layout=sliced]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=128-dtype=float16-layout=transposed]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=129-dtype=float16-group=2-layout=sliced]" classname="cpu.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=257-dtype=float16-backward=True-group=2-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.144"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=3-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=16-dtype=bfloat16-backward=True]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=63-dtype=float32-group=2-layout=transposed-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=64-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=10000]" classname="cpu.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=65-dtype=bfloat16-group=2-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=127-dtype=float32-backward=True-group=2-dim=128-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.039"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=128-dtype=bfloat16-layout=sliced-mask=lowest]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=129-dtype=float16-group=2-dim=128-mask=10000]" classname="cpu.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=257-dtype=float32-dim=128-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.028"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=3-dtype=float16-backward=True-layout=transposed-mask=10000]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=16-dtype=float32-group=2-dim=128-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=63-dtype=bfloat16-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=64-dtype=float32-dim=128-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=65-dtype=bfloat16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=127-dtype=bfloat16-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=128-dtype=float32-group=2-dim=128-layout=transposed-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=129-dtype=float16-group=2-mask=lowest]" classname="cpu.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=257-dtype=float32-group=2-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.037"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=lowest]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=16-dtype=float16-group=2-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=63-dtype=float32-backward=True-group=2-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=64-dtype=bfloat16-backward=True-group=2]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True-group=2-layout=transposed-mask=lowest]" classname="cpu.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=127-dtype=float16-backward=True-group=2-dim=128-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.049"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=128-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed]" classname="cpu.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=129-dtype=float16-backward=True-layout=sliced]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=257-dtype=float32-backward=True-group=2-dim=128-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.05"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=inf]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=16-dtype=float16-group=2-layout=transposed-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=63-dtype=float32-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=64-dtype=float32-backward=True-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=65-dtype=float32-dim=128-layout=sliced-mask=inf]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=127-dtype=bfloat16-group=2-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=128-dtype=bfloat16-backward=True-group=2-mask=inf]" classname="cpu.attention-mask" time="0.028"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=129-dtype=float32-backward=True-layout=transposed-mask=lowest]" classname="cpu.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=257-dtype=bfloat16-group=2-layout=transposed]" classname="cpu.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=1-dtype=float32-group=2-layout=transposed-mask=lowest]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=16-dtype=float16-group=2-scale=0.2]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=63-dtype=float16-backward=True-layout=transposed-mask=inf]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=64-dtype=bfloat16-backward=True-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=65-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=127-dtype=float16-group=2-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=128-dtype=bfloat16-group=2-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=129-dtype=bfloat16-dim=128-layout=sliced]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=257-dtype=float16-dim=128-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=3-dtype=float32-dim=128-layout=transposed-mask=inf]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=16-dtype=bfloat16-backward=True-group=2-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=63-dtype=float16-backward=True-group=2-dim=128-layout=sliced]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=64-dtype=bfloat16-group=2-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=65-dtype=float16-backward=True-group=2-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=128-dtype=bfloat16-dim=128-layout=transposed-mask=10000]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=129-dtype=float32-backward=True-group=2-layout=transposed]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=257-dtype=float16-group=2-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=3-dtype=bfloat16-backward=True-dim=128-mask=10000]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=16-dtype=float32-group=2-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=63-dtype=float16-layout=transposed-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=64-dtype=float16-group=2-dim=128-layout=sliced-mask=inf]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=65-dtype=float32-layout=sliced-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=127-dtype=bfloat16-layout=transposed]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=128-dtype=bfloat16-backward=True-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=129-dtype=float32-dim=128-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=257-dtype=bfloat16-group=2-dim=128-mask=inf]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=3-dtype=float32-backward=True-group=2-dim=128-layout=sliced-mask=lowest]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=16-dtype=float16-layout=transposed-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.002"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=63-dtype=bfloat16-backward=True-group=2-dim=128-mask=10000]" classname="cpu.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=64-dtype=bfloat16-backward=True-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=65-dtype=float32-dim=128-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=128-dtype=bfloat16-backward=True-layout=transposed-mask=lowest]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=129-dtype=float16-backward=True-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=257-dtype=bfloat16-group=2-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=float32-group=2]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=float16-layout=sliced-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=right_padded-length=511-dtype=float16-backward=True-heads=1-mask=lowest]" classname="cpu.attention-mask" time="0.137"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=causal-length=512-dtype=float32-backward=True-heads=1-layout=transposed-mask=flag]" classname="cpu.attention-mask" time="0.039"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=left_padded-length=513-dtype=bfloat16-backward=True-heads=1-group=2]" classname="cpu.attention-mask" time="0.156"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=window-length=1025-dtype=float32-backward=True-heads=1-mask=inf]" classname="cpu.attention-mask" time="0.126"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=causal-length=2049-dtype=bfloat16-backward=True-heads=1-mask=flag]" classname="cpu.attention-mask" time="0.385"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=packed-length=2100-dtype=bfloat16-heads=1-layout=transposed]" classname="cpu.attention-mask" time="0.295"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=chunk-length=2047-dtype=float16-backward=True-heads=1-mask=10000]" classname="cpu.attention-mask" time="0.096"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=top_left_chunk-length=2048-dtype=float16-heads=1-mask=flag]" classname="cpu.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=chunk-length=2177-dtype=float32-backward=True-heads=1-group=2]" classname="cpu.attention-mask" time="0.061"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=decode-length=4097-dtype=bfloat16-heads=1-group=7-layout=sliced-mask=flag]" classname="cpu.attention-mask" time="0.03"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=padded_decode-length=4097-dtype=float16-heads=1-group=7]" classname="cpu.attention-mask" time="0.083"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=129-dtype=float32-group=2-mask=flag]" classname="cpu.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=float16]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=129-dtype=bfloat16-mask=lowest]" classname="cpu.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-mask=10000]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=bfloat16-group=2]" classname="cpu.attention-mask" time="0.03"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=17-dtype=float32-mask=inf]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16-group=2-mask=lowest]" classname="cpu.attention-mask" time="0.056"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.036"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=17-dtype=float32]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=129-dtype=float16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.036"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=17-dtype=bfloat16-mask=lowest]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=129-dtype=float32-group=2-mask=10000]" classname="cpu.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=17-dtype=float16]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=129-dtype=float32-group=2-mask=inf]" classname="cpu.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=17-dtype=bfloat16-group=2-mask=lowest]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=129-dtype=float16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.049"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=129-dtype=float32]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=17-dtype=bfloat16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=129-dtype=float32-mask=lowest]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=17-dtype=float16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=129-dtype=bfloat16-group=2]" classname="cpu.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=float32-mask=inf]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=129-dtype=float16-mask=lowest]" classname="cpu.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=float16-mask=10000]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float32]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=17-dtype=float16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=17-dtype=bfloat16-mask=lowest]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float32-mask=10000]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=129-dtype=float16]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=17-dtype=bfloat16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=129-dtype=float32-mask=lowest]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=17-dtype=float16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=17-dtype=float16-mask=flag]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-group=2]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float32-mask=inf]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float32-mask=lowest]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-mask=flag]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=1025-dtype=bfloat16-heads=1]" classname="cpu.attention-mask" time="0.086"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=2177-dtype=bfloat16-heads=1-mask=lowest]" classname="cpu.attention-mask" time="0.06"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=4097-dtype=bfloat16-heads=1]" classname="cpu.attention-mask" time="0.052"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float16-backward=True-shape=bhqk]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=8-dtype=float32-backward=True-mask=inf-shape=bhqk]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=65-dtype=bfloat16-backward=True-mask=inf-shape=bhqk]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=float16-backward=True-mask=inf-shape=qk]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float32-backward=True-mask=inf-shape=11qk]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-shape=qk]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-shape=11qk]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float32-backward=True-shape=qk]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=float16-backward=True-mask=inf-shape=11qk]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-shape=bhqk]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=8-dtype=float16-backward=True-shape=bhqk]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=65-dtype=float16-backward=True-shape=bhqk]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=65-dtype=float32-backward=True-mask=inf-shape=bhqk]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_leaves_inputs_alone[world=1-mask=bool]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_leaves_inputs_alone[world=1-mask=lowest]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=short]" classname="cpu.attention-mask" time="0.836"><properties><property name="adapters" value="sdpa-math" /><property name="problems" value="104 right, 0 wrong, 0 refused" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=long]" classname="cpu.attention-mask" time="1.027"><properties><property name="adapters" value="sdpa-math" /><property name="problems" value="11 right, 0 wrong, 0 refused" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=leaks]" classname="cpu.attention-mask" time="0.612"><properties><property name="adapters" value="sdpa-math" /><property name="problems" value="42 right, 0 wrong, 0 refused" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=shapes]" classname="cpu.attention-mask" time="0.115"><properties><property name="adapters" value="sdpa-math" /><property name="problems" value="25 right, 0 wrong, 0 refused" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=edges]" classname="cpu.attention-mask" time="0.121"><properties><property name="adapters" value="sdpa-math" /><property name="sdpa-math empty rows, bool mask" value="zeros" /><property name="sdpa-math empty rows, inf mask" value="zeros" /><property name="sdpa-math empty rows, lowest mask" value="other numbers" /><property name="problems" value="22 right, 0 wrong, 0 refused" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=mask_dtype]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa-math" /><property name="problems" value="3 right, 0 wrong, 0 refused" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=nan]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa-math" /><property name="problems" value="6 right, 0 wrong, 0 refused" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=short]" classname="cpu.attention-mask" time="0.262"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-flash: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=long]" classname="cpu.attention-mask" time="0.174"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-flash: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=leaks]" classname="cpu.attention-mask" time="0.135"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-flash: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=shapes]" classname="cpu.attention-mask" time="0.03"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-flash: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=edges]" classname="cpu.attention-mask" time="0.035"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-flash: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=mask_dtype]" classname="cpu.attention-mask" time="0.006"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-flash: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=nan]" classname="cpu.attention-mask" time="0.007"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-flash: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=short]" classname="cpu.attention-mask" time="0.206"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=long]" classname="cpu.attention-mask" time="0.169"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=leaks]" classname="cpu.attention-mask" time="0.139"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=shapes]" classname="cpu.attention-mask" time="0.034"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=edges]" classname="cpu.attention-mask" time="0.035"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=mask_dtype]" classname="cpu.attention-mask" time="0.006"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=nan]" classname="cpu.attention-mask" time="0.008"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=short]" classname="cpu.attention-mask" time="0.214"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=long]" classname="cpu.attention-mask" time="0.176"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=leaks]" classname="cpu.attention-mask" time="0.137"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=shapes]" classname="cpu.attention-mask" time="0.032"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=edges]" classname="cpu.attention-mask" time="0.051"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=mask_dtype]" classname="cpu.attention-mask" time="0.007"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=nan]" classname="cpu.attention-mask" time="0.013"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=short]" classname="cpu.attention-mask" time="0.204"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=long]" classname="cpu.attention-mask" time="0.238"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=leaks]" classname="cpu.attention-mask" time="0.136"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=shapes]" classname="cpu.attention-mask" time="0.051"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=edges]" classname="cpu.attention-mask" time="0.035"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=mask_dtype]" classname="cpu.attention-mask" time="0.01"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=nan]" classname="cpu.attention-mask" time="0.008"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=math]" classname="cpu.attention-mask" time="0.304"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-math: the stack takes it by itself" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=flash]" classname="cpu.attention-mask" time="0.196"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-flash: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=efficient]" classname="cpu.attention-mask" time="0.198"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=cudnn]" classname="cpu.attention-mask" time="0.201"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=overrideable]" classname="cpu.attention-mask" time="0.203"><properties><property name="problems" value="0 right, 0 wrong, 0 refused" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=float16-backward=True-shape=b11k]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=8-dtype=float32-backward=True-mask=inf-shape=expanded]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-shape=expanded]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=float16-backward=True-mask=inf-shape=expanded]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=65-dtype=float16-backward=True-shape=sliced]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=8-dtype=float32-backward=True-mask=inf-shape=sliced]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=bfloat16-backward=True-mask=inf-shape=sliced]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=float32-backward=True-mask=inf-shape=b11k]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=bfloat16-backward=True-shape=b11k]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-mask=inf-shape=expanded]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=65-dtype=float16-backward=True-shape=sliced]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=float32-backward=True-shape=expanded]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=8-dtype=float32-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=65-dtype=bfloat16-backward=True-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=65-dtype=float16-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=65-dtype=float32-backward=True-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=8-dtype=bfloat16-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=8-dtype=float16-backward=True-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=8-dtype=float32-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=65-dtype=float16-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float32-backward=True-empty_rows=True]" classname="cpu.attention-mask" time="0.012"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=8-dtype=float16-mask=inf-empty_rows=True]" classname="cpu.attention-mask" time="0.003"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=8-dtype=bfloat16-backward=True-mask=lowest-empty_rows=True]" classname="cpu.attention-mask" time="0.004"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=129-dtype=float16-empty_rows=True]" classname="cpu.attention-mask" time="0.008"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=129-dtype=bfloat16-backward=True-mask=inf-empty_rows=True]" classname="cpu.attention-mask" time="0.019"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=8-dtype=float32-mask=lowest-empty_rows=True]" classname="cpu.attention-mask" time="0.003"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=8-dtype=bfloat16-empty_rows=True]" classname="cpu.attention-mask" time="0.002"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float32-backward=True-mask=inf-empty_rows=True]" classname="cpu.attention-mask" time="0.012"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float16-backward=True-mask=lowest-empty_rows=True]" classname="cpu.attention-mask" time="0.022"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=bfloat16-mask=inf-mask_dtype=float32]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float16-mask=inf-mask_dtype=float32]" classname="cpu.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float64-mask=inf-mask_dtype=float32]" classname="cpu.attention-mask" time="0.006"><skipped message="rank 0: sdpa: output: first wrong element at [0, 0, 0, 0]: expected 1.7340059280395508 within 0.0396, actual 1.6129184647990829 (16497 of 16640 wrong)&#10;Waived: The fused CPU kernel misreads an fp32 mask beside float64 queries, so future keys leak." type="waived/wrong-answer">This would break: fp32 masks in mixed precision
Rerun: conformance run cpu --python .nox/reference/bin/python --feature attention-mask -k 'test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float64-mask=inf-mask_dtype=float32]' --require-run</skipped></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=0.000244140625]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, bool mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=4.0-mask=flag]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, flag mask" value="not finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=0.000244140625-mask=flag]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, flag mask" value="not finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=4.0]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, bool mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=float32]" classname="cpu.attention-mask" time="0.002"><skipped message="rank 0: sdpa: 4 of 4 NaN queries gave finite rows, required none&#10;Waived: The fused CPU kernel turns a NaN query into zeros when there are few keys. (https://github.com/pytorch/pytorch/issues/141128)" type="waived/wrong-answer">This would break: noticing that training has diverged
Rerun: conformance run cpu --python .nox/reference/bin/python --feature attention-mask -k 'test_sdpa_keeps_nan[world=1-length=3-dtype=float32]' --require-run</skipped></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=bfloat16]" classname="cpu.attention-mask" time="0.003"><skipped message="rank 0: sdpa: 4 of 4 NaN queries gave finite rows, required none&#10;Waived: The fused CPU kernel turns a NaN query into zeros when there are few keys. (https://github.com/pytorch/pytorch/issues/141128)" type="waived/wrong-answer">This would break: noticing that training has diverged
Rerun: conformance run cpu --python .nox/reference/bin/python --feature attention-mask -k 'test_sdpa_keeps_nan[world=1-length=3-dtype=bfloat16]' --require-run</skipped></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=float16]" classname="cpu.attention-mask" time="0.003"><skipped message="rank 0: sdpa: 4 of 4 NaN queries gave finite rows, required none&#10;Waived: The fused CPU kernel turns a NaN query into zeros when there are few keys. (https://github.com/pytorch/pytorch/issues/141128)" type="waived/wrong-answer">This would break: noticing that training has diverged
Rerun: conformance run cpu --python .nox/reference/bin/python --feature attention-mask -k 'test_sdpa_keeps_nan[world=1-length=3-dtype=float16]' --require-run</skipped></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=float32]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=bfloat16]" classname="cpu.attention-mask" time="0.002"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=float16]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=float32]" classname="cpu.attention-mask" time="0.002"><properties><property name="sdpa gradient of a row of torch.float32's lowest" value="wrong" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=bfloat16]" classname="cpu.attention-mask" time="0.003"><properties><property name="sdpa gradient of a row of torch.bfloat16's lowest" value="wrong" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=float16]" classname="cpu.attention-mask" time="0.002"><properties><property name="sdpa gradient of a row of torch.float16's lowest" value="right" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=models-dtype=float32]" classname="cpu.attention-mask" time="0.303"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="45 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=models-dtype=bfloat16]" classname="cpu.attention-mask" time="0.268"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="36 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=models-dtype=float16]" classname="cpu.attention-mask" time="0.37"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="42 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=lengths-dtype=float32]" classname="cpu.attention-mask" time="0.098"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="20 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=lengths-dtype=bfloat16]" classname="cpu.attention-mask" time="0.143"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="20 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=lengths-dtype=float16]" classname="cpu.attention-mask" time="0.22"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="20 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=extremes-dtype=float32]" classname="cpu.attention-mask" time="0.285"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="33 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=extremes-dtype=bfloat16]" classname="cpu.attention-mask" time="0.36"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="33 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=extremes-dtype=float16]" classname="cpu.attention-mask" time="0.383"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="34 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_unusual_layouts[world=1-dtype=float32]" classname="cpu.attention-mask" time="0.143"><properties><property name="adapters" value="sdpa" /><property name="sdpa empty rows, inf mask" value="zeros" /><property name="sdpa empty rows, flag mask" value="zeros" /><property name="sdpa empty rows, bool mask" value="zeros" /><property name="inputs" value="24 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_unusual_layouts[world=1-dtype=bfloat16]" classname="cpu.attention-mask" time="0.195"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /><property name="sdpa empty rows, flag mask" value="zeros" /><property name="sdpa empty rows, inf mask" value="zeros" /><property name="inputs" value="29 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_unusual_layouts[world=1-dtype=float16]" classname="cpu.attention-mask" time="0.155"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /><property name="sdpa empty rows, flag mask" value="zeros" /><property name="sdpa empty rows, bool mask" value="zeros" /><property name="inputs" value="27 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_without_tokens[world=1-dtype=float32]" classname="cpu.attention-mask" time="0.004"><properties><property name="inputs" value="4 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_without_tokens[world=1-dtype=bfloat16]" classname="cpu.attention-mask" time="0.002"><properties><property name="inputs" value="4 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_without_tokens[world=1-dtype=float16]" classname="cpu.attention-mask" time="0.004"><properties><property name="inputs" value="4 right, 0 raised" /></properties></testcase>
<testcase name="test_adapters_generated_problems[world=1-dtype=bfloat16]" classname="cpu.attention-mask" time="0.016"><properties><property name="inputs" value="0 right, 0 raised" /></properties><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_adapters_generated_problems[world=1-dtype=float16]" classname="cpu.attention-mask" time="0.004"><properties><property name="inputs" value="0 right, 0 raised" /></properties><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_inference_adapters[world=1-dtype=bfloat16]" classname="cpu.attention-mask" time="0.012"><properties><property name="inputs" value="0 right, 0 raised" /></properties><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase>
<testcase name="test_inference_adapters[world=1-dtype=float16]" classname="cpu.attention-mask" time="0.005"><properties><property name="inputs" value="0 right, 0 raised" /></properties><skipped message="rank 0: the matrix lists no attention adapter for this platform" type="not-run/unavailable" /></testcase></testsuite>
<testsuite name="cpu.weight-sync" tests="92" errors="0" failures="0" skipped="8" time="3.892">
<testcase name="test_reader_sees_whole_versions_during_sync[world=2]" classname="cpu.weight-sync" time="0.091" />
<testcase name="test_update_waits_for_a_readers_kernels[world=1]" classname="cpu.weight-sync" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_buckets_carry_every_bit[world=2-kind=odd-offsets]" classname="cpu.weight-sync" time="0.012" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=special-values]" classname="cpu.weight-sync" time="0.006" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=scalars]" classname="cpu.weight-sync" time="0.012" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=empty]" classname="cpu.weight-sync" time="0.003" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=strided]" classname="cpu.weight-sync" time="0.012" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=tied]" classname="cpu.weight-sync" time="0.002" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=around-bucket-size]" classname="cpu.weight-sync" time="0.023" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=over-bucket-size]" classname="cpu.weight-sync" time="0.024" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=many-buckets]" classname="cpu.weight-sync" time="0.014" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=fp8]" classname="cpu.weight-sync" time="0.012" />
<testcase name="test_double_buffering_survives_a_slow_side[world=2-slow=consumer]" classname="cpu.weight-sync" time="0.218" />
<testcase name="test_double_buffering_survives_a_slow_side[world=2-slow=producer]" classname="cpu.weight-sync" time="0.21" />
<testcase name="test_double_buffering_waits_for_queued_reads[world=2]" classname="cpu.weight-sync" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_large_bucket_arrives_whole[world=2]" classname="cpu.weight-sync" time="0.014" />
<testcase name="test_shared_host_memory_carries_every_bit[world=2]" classname="cpu.weight-sync" time="0.815" />
<testcase name="test_ipc_buffer_carries_every_bit[world=2]" classname="cpu.weight-sync" time="0.004"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_ipc_handles_keep_offsets_and_strides[world=2]" classname="cpu.weight-sync" time="0.002"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_ipc_crosses_visible_device_lists[world=2]" classname="cpu.weight-sync" time="0.001"><skipped message="rank 1: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_checkpoint_updates_the_receiver[world=2-via_host=True]" classname="cpu.weight-sync" time="0.074" />
<testcase name="test_checkpoint_updates_the_receiver[world=2-via_host=False]" classname="cpu.weight-sync" time="0.055" />
<testcase name="test_checkpoint_keeps_every_bit[world=2-via_host=True]" classname="cpu.weight-sync" time="0.019" />
<testcase name="test_checkpoint_keeps_every_bit[world=2-via_host=False]" classname="cpu.weight-sync" time="0.017" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=distinct]" classname="cpu.weight-sync" time="0.019" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.016" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=square-down]" classname="cpu.weight-sync" time="0.019" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=distinct]" classname="cpu.weight-sync" time="0.028" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.008" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=square-down]" classname="cpu.weight-sync" time="0.038" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=distinct]" classname="cpu.weight-sync" time="0.027" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.015" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=square-down]" classname="cpu.weight-sync" time="0.008" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=distinct]" classname="cpu.weight-sync" time="0.026" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.005" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=square-down]" classname="cpu.weight-sync" time="0.03" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=distinct]" classname="cpu.weight-sync" time="0.016" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.014" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=square-down]" classname="cpu.weight-sync" time="0.016" />
<testcase name="test_experts_survive_sleep[world=1-sizes=distinct]" classname="cpu.weight-sync" time="0.011" />
<testcase name="test_experts_survive_sleep[world=1-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.007" />
<testcase name="test_experts_survive_sleep[world=1-sizes=square-down]" classname="cpu.weight-sync" time="0.007" />
<testcase name="test_parallel_experts_keep_their_global_index[world=2]" classname="cpu.weight-sync" time="0.044" />
<testcase name="test_syncs_hold_no_memory[world=2]" classname="cpu.weight-sync" time="0.002"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_syncs_hold_no_handles[world=2]" classname="cpu.weight-sync" time="0.077" />
<testcase name="test_destroyed_groups_hold_no_memory[world=2]" classname="cpu.weight-sync" time="0.002"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_destroyed_groups_hold_no_handles[world=2]" classname="cpu.weight-sync" time="0.349" />
<testcase name="test_ipc_memory_is_released[world=2]" classname="cpu.weight-sync" time="0.004"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=float32]" classname="cpu.weight-sync" time="0.057" />
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=bfloat16]" classname="cpu.weight-sync" time="0.068" />
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=float16]" classname="cpu.weight-sync" time="0.074" />
<testcase name="test_merging_leaves_the_base_untouched[world=1-dtype=float32]" classname="cpu.weight-sync" time="0.016" />
<testcase name="test_merging_leaves_the_base_untouched[world=1-dtype=bfloat16]" classname="cpu.weight-sync" time="0.011" />
<testcase name="test_merging_leaves_the_base_untouched[world=1-dtype=float16]" classname="cpu.weight-sync" time="0.014" />
<testcase name="test_adapter_alone_updates_the_receiver[world=2]" classname="cpu.weight-sync" time="0.099" />
<testcase name="test_tenants_share_one_base[world=2]" classname="cpu.weight-sync" time="0.188" />
<testcase name="test_sync_replaces_weights_in_place[world=2-bucket_bytes=8192]" classname="cpu.weight-sync" time="0.123" />
<testcase name="test_sync_replaces_weights_in_place[world=2-bucket_bytes=1048576]" classname="cpu.weight-sync" time="0.018" />
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=float32]" classname="cpu.weight-sync" time="0.033"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=bfloat16]" classname="cpu.weight-sync" time="0.064"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=float16]" classname="cpu.weight-sync" time="0.066"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_master_weights_are_cast_on_arrival[world=2-dtype=bfloat16]" classname="cpu.weight-sync" time="0.011" />
<testcase name="test_master_weights_are_cast_on_arrival[world=2-dtype=float16]" classname="cpu.weight-sync" time="0.02" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=column]" classname="cpu.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=row]" classname="cpu.weight-sync" time="0.001" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=gate-up]" classname="cpu.weight-sync" time="0.004" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=qkv]" classname="cpu.weight-sync" time="0.001" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-column]" classname="cpu.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-row]" classname="cpu.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-gate-up]" classname="cpu.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=one-row]" classname="cpu.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=column]" classname="cpu.weight-sync" time="0.013" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=row]" classname="cpu.weight-sync" time="0.006" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=gate-up]" classname="cpu.weight-sync" time="0.005" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=qkv]" classname="cpu.weight-sync" time="0.008" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-column]" classname="cpu.weight-sync" time="0.016" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-row]" classname="cpu.weight-sync" time="0.007" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-gate-up]" classname="cpu.weight-sync" time="0.004" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=one-row]" classname="cpu.weight-sync" time="0.003" />
<testcase name="test_dtensor_shards_gather[world=2-kind=column]" classname="cpu.weight-sync" time="0.004" />
<testcase name="test_dtensor_shards_gather[world=2-kind=row]" classname="cpu.weight-sync" time="0.004" />
<testcase name="test_dtensor_shards_gather[world=2-kind=uneven-column]" classname="cpu.weight-sync" time="0.004" />
<testcase name="test_dtensor_shards_gather[world=2-kind=uneven-row]" classname="cpu.weight-sync" time="0.003" />
<testcase name="test_dtensor_shards_gather[world=2-kind=one-row]" classname="cpu.weight-sync" time="0.002" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=column]" classname="cpu.weight-sync" time="0.002" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=row]" classname="cpu.weight-sync" time="0.003" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=uneven-column]" classname="cpu.weight-sync" time="0.003" />
<testcase name="test_fsdp_shards_feed_a_tensor_parallel_engine[world=2-even=True]" classname="cpu.weight-sync" time="0.068" />
<testcase name="test_fsdp_shards_feed_a_tensor_parallel_engine[world=2-even=False]" classname="cpu.weight-sync" time="0.07" />
<testcase name="test_side_group_is_recreated_between_two_jobs[world=2]" classname="cpu.weight-sync" time="0.145" />
<testcase name="test_side_group_beside_shared_default_group[world=2]" classname="cpu.weight-sync" time="0.083" />
<testcase name="test_side_group_feeds_several_receivers[world=4]" classname="cpu.weight-sync" time="0.131" /></testsuite>
<testsuite name="cpu.numerics" tests="41" errors="0" failures="0" skipped="1" time="4.211">
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=log_softmax]" classname="cpu.numerics" time="0.033" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=logsumexp]" classname="cpu.numerics" time="0.025" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=cross_entropy]" classname="cpu.numerics" time="0.021" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=log_softmax]" classname="cpu.numerics" time="0.022" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=logsumexp]" classname="cpu.numerics" time="0.024" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=cross_entropy]" classname="cpu.numerics" time="0.025" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=log_softmax]" classname="cpu.numerics" time="0.024" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=logsumexp]" classname="cpu.numerics" time="0.024" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=cross_entropy]" classname="cpu.numerics" time="0.025" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=float32]" classname="cpu.numerics" time="0.02" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.027" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=float16]" classname="cpu.numerics" time="0.022" />
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float32-rows=1-prompt=122]" classname="cpu.numerics" time="0.025"><properties><property name="largest_difference" value="1.4e-06" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float32-rows=8-prompt=5]" classname="cpu.numerics" time="0.025"><properties><property name="largest_difference" value="2.4e-06" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=bfloat16-rows=1-prompt=122]" classname="cpu.numerics" time="0.031"><properties><property name="largest_difference" value="0.0036" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=bfloat16-rows=8-prompt=5]" classname="cpu.numerics" time="0.038"><properties><property name="largest_difference" value="0.029" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float16-rows=1-prompt=122]" classname="cpu.numerics" time="0.034"><properties><property name="largest_difference" value="0.0018" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float16-rows=8-prompt=5]" classname="cpu.numerics" time="0.033"><properties><property name="largest_difference" value="0.0035" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=float32]" classname="cpu.numerics" time="0.043"><properties><property name="largest_difference" value="4.8e-07" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.064"><properties><property name="largest_difference" value="0.0017" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=float16]" classname="cpu.numerics" time="0.06"><properties><property name="largest_difference" value="0.0021" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=float32]" classname="cpu.numerics" time="0.028"><properties><property name="largest_difference" value="9.5e-07" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.038"><properties><property name="largest_difference" value="0.0067" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=float16]" classname="cpu.numerics" time="0.047"><properties><property name="largest_difference" value="0.0021" /></properties></testcase>
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=float32]" classname="cpu.numerics" time="0.018" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=bfloat16-computed=bfloat16]" classname="cpu.numerics" time="0.03" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float16-computed=float16]" classname="cpu.numerics" time="0.033" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=bfloat16]" classname="cpu.numerics" time="0.024" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=float16]" classname="cpu.numerics" time="0.034" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=float32]" classname="cpu.numerics" time="0.316" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.311" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=float16]" classname="cpu.numerics" time="1.903"><skipped message="rank 0: drawn tokens of probability zero: expected [], actual [15078, 90367]&#10;Waived: The fp16 sampler's noise can be exactly 0, which picks a token of probability zero. (https://github.com/pytorch/pytorch/issues/192812)" type="waived/wrong-answer">This would break: top-k, top-p and constrained decoding
Rerun: conformance run cpu --python .nox/reference/bin/python --feature numerics -k 'test_impossible_tokens_are_never_drawn[world=1-dtype=float16]' --require-run</skipped></testcase>
<testcase name="test_samples_cover_a_large_vocabulary[world=1]" classname="cpu.numerics" time="0.009" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=float32]" classname="cpu.numerics" time="0.018" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.015" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=float16]" classname="cpu.numerics" time="0.021" />
<testcase name="test_a_seed_repeats_its_rollout[world=1]" classname="cpu.numerics" time="0.022"><properties><property name="forward_repeats" value="True" /></properties></testcase>
<testcase name="test_grpo_learns_as_on_the_host[world=2-dtype=float32]" classname="cpu.numerics" time="0.314"><properties><property name="rewards" value="0.31 0.61 0.70 0.95 0.98 0.99" /></properties></testcase>
<testcase name="test_grpo_learns_as_on_the_host[world=2-dtype=bfloat16]" classname="cpu.numerics" time="0.291"><properties><property name="rewards" value="0.31 0.61 0.70 0.95 0.98 0.99" /></properties></testcase>
<testcase name="test_dpo_learns_as_on_the_host[world=1-dtype=float32]" classname="cpu.numerics" time="0.04"><properties><property name="losses" value="0.693 0.469 0.336" /></properties></testcase>
<testcase name="test_dpo_learns_as_on_the_host[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.054"><properties><property name="losses" value="0.693 0.465 0.335" /></properties></testcase></testsuite>
<testsuite name="cpu.operators" tests="1602" errors="0" failures="0" skipped="301" time="71.402">
<testcase name="test_recorded_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="cpu.operators" time="0.033" />
<testcase name="test_recorded_calls[world=1-operator=_chunk_cat]" classname="cpu.operators" time="0.016" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_add]" classname="cpu.operators" time="0.079" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_addcdiv]" classname="cpu.operators" time="0.073" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_addcmul]" classname="cpu.operators" time="0.057" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_copy]" classname="cpu.operators" time="0.021" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_div]" classname="cpu.operators" time="0.053" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_lerp]" classname="cpu.operators" time="0.097" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_mul]" classname="cpu.operators" time="0.218" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_norm]" classname="cpu.operators" time="0.167" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_sqrt]" classname="cpu.operators" time="0.032" />
<testcase name="test_recorded_calls[world=1-operator=_fused_adam]" classname="cpu.operators" time="0.135" />
<testcase name="test_recorded_calls[world=1-operator=_fused_adamw]" classname="cpu.operators" time="1.018" />
<testcase name="test_recorded_calls[world=1-operator=_local_scalar_dense]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=_log_softmax]" classname="cpu.operators" time="0.142" />
<testcase name="test_recorded_calls[world=1-operator=_log_softmax_backward_data]" classname="cpu.operators" time="0.233" />
<testcase name="test_recorded_calls[world=1-operator=_softmax]" classname="cpu.operators" time="0.039" />
<testcase name="test_recorded_calls[world=1-operator=_softmax_backward_data]" classname="cpu.operators" time="0.289" />
<testcase name="test_recorded_calls[world=1-operator=_to_copy]" classname="cpu.operators" time="0.367" />
<testcase name="test_recorded_calls[world=1-operator=_unique2]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=abs]" classname="cpu.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=add]" classname="cpu.operators" time="0.536" />
<testcase name="test_recorded_calls[world=1-operator=addcdiv]" classname="cpu.operators" time="0.241" />
<testcase name="test_recorded_calls[world=1-operator=addcmul]" classname="cpu.operators" time="0.143" />
<testcase name="test_recorded_calls[world=1-operator=all]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=amax]" classname="cpu.operators" time="0.01" />
<testcase name="test_recorded_calls[world=1-operator=amin]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=aminmax]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=and]" classname="cpu.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=any]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=arange]" classname="cpu.operators" time="0.007" />
<testcase name="test_recorded_calls[world=1-operator=argmax]" classname="cpu.operators" time="0.015" />
<testcase name="test_recorded_calls[world=1-operator=argsort]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=bernoulli]" classname="cpu.operators" time="0.014" />
<testcase name="test_recorded_calls[world=1-operator=bincount]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=bitwise_and]" classname="cpu.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=bitwise_not]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=bitwise_or]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=cat]" classname="cpu.operators" time="0.158" />
<testcase name="test_recorded_calls[world=1-operator=clamp]" classname="cpu.operators" time="0.009" />
<testcase name="test_recorded_calls[world=1-operator=clone]" classname="cpu.operators" time="0.075" />
<testcase name="test_recorded_calls[world=1-operator=constant_pad_nd]" classname="cpu.operators" time="0.026" />
<testcase name="test_recorded_calls[world=1-operator=conv1d]" classname="cpu.operators" time="0.065" />
<testcase name="test_recorded_calls[world=1-operator=conv3d]" classname="cpu.operators" time="0.138" />
<testcase name="test_recorded_calls[world=1-operator=convolution]" classname="cpu.operators" time="0.12" />
<testcase name="test_recorded_calls[world=1-operator=copy]" classname="cpu.operators" time="0.259" />
<testcase name="test_recorded_calls[world=1-operator=cos]" classname="cpu.operators" time="0.017" />
<testcase name="test_recorded_calls[world=1-operator=count_nonzero]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=cross_entropy_loss]" classname="cpu.operators" time="0.041" />
<testcase name="test_recorded_calls[world=1-operator=cumprod]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=cumsum]" classname="cpu.operators" time="0.032" />
<testcase name="test_recorded_calls[world=1-operator=diff]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=div]" classname="cpu.operators" time="0.18" />
<testcase name="test_recorded_calls[world=1-operator=dropout]" classname="cpu.operators" time="0.025" />
<testcase name="test_recorded_calls[world=1-operator=embedding]" classname="cpu.operators" time="0.039" />
<testcase name="test_recorded_calls[world=1-operator=embedding_dense_backward]" classname="cpu.operators" time="0.082" />
<testcase name="test_recorded_calls[world=1-operator=eq]" classname="cpu.operators" time="0.01" />
<testcase name="test_recorded_calls[world=1-operator=exp]" classname="cpu.operators" time="0.059" />
<testcase name="test_recorded_calls[world=1-operator=exponential]" classname="cpu.operators" time="0.126" />
<testcase name="test_recorded_calls[world=1-operator=fill]" classname="cpu.operators" time="0.039" />
<testcase name="test_recorded_calls[world=1-operator=flip]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=floor]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=floor_divide]" classname="cpu.operators" time="0.006" />
<testcase name="test_recorded_calls[world=1-operator=full]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=gather]" classname="cpu.operators" time="0.027" />
<testcase name="test_recorded_calls[world=1-operator=ge]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=gelu]" classname="cpu.operators" time="0.021" />
<testcase name="test_recorded_calls[world=1-operator=gelu_backward]" classname="cpu.operators" time="0.013" />
<testcase name="test_recorded_calls[world=1-operator=gt]" classname="cpu.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=histc]" classname="cpu.operators" time="0.013"><properties><property name="refused" value="6 call(s), as histc(self=i32[768], bins=256, max=255) on outliers values, as deepseek-v3 forward layers.1.mlp.experts calls it: NotImplementedError: &quot;histogram_cpu&quot; not implemented for 'Int'" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=index]" classname="cpu.operators" time="0.041" />
<testcase name="test_recorded_calls[world=1-operator=index_add]" classname="cpu.operators" time="0.011" />
<testcase name="test_recorded_calls[world=1-operator=index_copy]" classname="cpu.operators" time="0.007" />
<testcase name="test_recorded_calls[world=1-operator=index_put]" classname="cpu.operators" time="0.107" />
<testcase name="test_recorded_calls[world=1-operator=index_select]" classname="cpu.operators" time="0.013" />
<testcase name="test_recorded_calls[world=1-operator=isfinite]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=isin]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=isnan]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=layer_norm]" classname="cpu.operators" time="0.046"><skipped message="rank 0: layer_norm(input=bf16[160,1152], normalized_shape=[1152], weight=bf16[1152], bias=bf16[1152], eps=1e-06) on normal values, and backward, as qwen3-vl-8b log-probabilities visual.blocks.0.norm1 calls it: the gradient of input 1: first wrong element at [74]: expected 147.32455139811418 within 6.59, actual 140.0 (17 of 1152 wrong)&#10;Waived: The CPU kernels sum a half-precision weight's or bias's gradient in half precision." type="waived/wrong-answer">This would break: the model and layer that make the call
Rerun: conformance run cpu --python .nox/reference/bin/python --feature operators -k 'test_recorded_calls[world=1-operator=layer_norm]' --require-run</skipped></testcase>
<testcase name="test_recorded_calls[world=1-operator=le]" classname="cpu.operators" time="0.017" />
<testcase name="test_recorded_calls[world=1-operator=lerp]" classname="cpu.operators" time="0.193" />
<testcase name="test_recorded_calls[world=1-operator=linalg_solve_triangular]" classname="cpu.operators" time="0.01" />
<testcase name="test_recorded_calls[world=1-operator=linalg_vector_norm]" classname="cpu.operators" time="0.033" />
<testcase name="test_recorded_calls[world=1-operator=log]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=log1p]" classname="cpu.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=log_sigmoid]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=log_softmax]" classname="cpu.operators" time="0.203" />
<testcase name="test_recorded_calls[world=1-operator=logical_and]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=logical_not]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=logsumexp]" classname="cpu.operators" time="0.042" />
<testcase name="test_recorded_calls[world=1-operator=lt]" classname="cpu.operators" time="0.03" />
<testcase name="test_recorded_calls[world=1-operator=masked_fill]" classname="cpu.operators" time="0.062" />
<testcase name="test_recorded_calls[world=1-operator=masked_scatter]" classname="cpu.operators" time="0.012" />
<testcase name="test_recorded_calls[world=1-operator=masked_select]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=max]" classname="cpu.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=maximum]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=mean]" classname="cpu.operators" time="0.071" />
<testcase name="test_recorded_calls[world=1-operator=min]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=minimum]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=mul]" classname="cpu.operators" time="0.943" />
<testcase name="test_recorded_calls[world=1-operator=multinomial]" classname="cpu.operators" time="0.126" />
<testcase name="test_recorded_calls[world=1-operator=nan_to_num]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=ne]" classname="cpu.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=neg]" classname="cpu.operators" time="0.079" />
<testcase name="test_recorded_calls[world=1-operator=new_ones]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=new_zeros]" classname="cpu.operators" time="0.04" />
<testcase name="test_recorded_calls[world=1-operator=nonzero]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=normal]" classname="cpu.operators" time="0.13" />
<testcase name="test_recorded_calls[world=1-operator=one_hot]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=ones]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=ones_like]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=or]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=pad]" classname="cpu.operators" time="0.025" />
<testcase name="test_recorded_calls[world=1-operator=pow]" classname="cpu.operators" time="0.101" />
<testcase name="test_recorded_calls[world=1-operator=prod]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=rand]" classname="cpu.operators" time="0.024" />
<testcase name="test_recorded_calls[world=1-operator=randint]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=randperm]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=reciprocal]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=remainder]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=repeat]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=repeat_interleave]" classname="cpu.operators" time="0.009" />
<testcase name="test_recorded_calls[world=1-operator=rms_norm]" classname="cpu.operators" time="0.228" />
<testcase name="test_recorded_calls[world=1-operator=roll]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=rsqrt]" classname="cpu.operators" time="0.009" />
<testcase name="test_recorded_calls[world=1-operator=rsub]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=scalar_tensor]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=scaled_dot_product_attention]" classname="cpu.operators" time="2.255" />
<testcase name="test_recorded_calls[world=1-operator=scatter]" classname="cpu.operators" time="0.075" />
<testcase name="test_recorded_calls[world=1-operator=scatter_add]" classname="cpu.operators" time="0.054" />
<testcase name="test_recorded_calls[world=1-operator=searchsorted]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=select_backward]" classname="cpu.operators" time="0.039" />
<testcase name="test_recorded_calls[world=1-operator=sgn]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=sigmoid]" classname="cpu.operators" time="0.047" />
<testcase name="test_recorded_calls[world=1-operator=sigmoid_backward]" classname="cpu.operators" time="0.008" />
<testcase name="test_recorded_calls[world=1-operator=silu]" classname="cpu.operators" time="0.048" />
<testcase name="test_recorded_calls[world=1-operator=silu_backward]" classname="cpu.operators" time="0.067" />
<testcase name="test_recorded_calls[world=1-operator=sin]" classname="cpu.operators" time="0.01" />
<testcase name="test_recorded_calls[world=1-operator=slice_backward]" classname="cpu.operators" time="0.087" />
<testcase name="test_recorded_calls[world=1-operator=softmax]" classname="cpu.operators" time="0.038" />
<testcase name="test_recorded_calls[world=1-operator=softplus]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=softplus_backward]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=sort]" classname="cpu.operators" time="0.364" />
<testcase name="test_recorded_calls[world=1-operator=sqrt]" classname="cpu.operators" time="0.067" />
<testcase name="test_recorded_calls[world=1-operator=stack]" classname="cpu.operators" time="0.032" />
<testcase name="test_recorded_calls[world=1-operator=std]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=sub]" classname="cpu.operators" time="0.132" />
<testcase name="test_recorded_calls[world=1-operator=sum]" classname="cpu.operators" time="0.191" />
<testcase name="test_recorded_calls[world=1-operator=tanh]" classname="cpu.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=tanh_backward]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=topk]" classname="cpu.operators" time="0.059" />
<testcase name="test_recorded_calls[world=1-operator=tril]" classname="cpu.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=triu]" classname="cpu.operators" time="0.001" />
<testcase name="test_recorded_calls[world=1-operator=uniform]" classname="cpu.operators" time="0.062" />
<testcase name="test_recorded_calls[world=1-operator=unique_consecutive]" classname="cpu.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=var]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=where]" classname="cpu.operators" time="0.015" />
<testcase name="test_recorded_calls[world=1-operator=zero]" classname="cpu.operators" time="0.01" />
<testcase name="test_recorded_calls[world=1-operator=zeros]" classname="cpu.operators" time="0.007" />
<testcase name="test_recorded_calls[world=1-operator=zeros_like]" classname="cpu.operators" time="0.177" />
<testcase name="test_recorded_products[world=1-operator=_grouped_mm-model=deepseek-v3]" classname="cpu.operators" time="0.039"><properties><property name="refused" value="8 call(s), as _grouped_mm(self=bf16[8,7], mat2=bf16[8,7,4096][28672,1,7], offs=i32[8]) on normal values, as deepseek-v3 forward layers.1.mlp.experts calls it: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=_grouped_mm-model=qwen3-30b-a3b]" classname="cpu.operators" time="0.041"><properties><property name="refused" value="1 call(s), as _grouped_mm(self=bf16[8,12], mat2=bf16[8,12,2048], offs=i32[8]) on normal values, as qwen3-30b-a3b backward layers.0.mlp.experts calls it: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-0.5b]" classname="cpu.operators" time="0.008" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-1.5b]" classname="cpu.operators" time="0.007" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-32b]" classname="cpu.operators" time="0.007" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-32b-tp8]" classname="cpu.operators" time="0.008" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-7b]" classname="cpu.operators" time="0.007" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-7b-tp4]" classname="cpu.operators" time="0.02" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-vl-7b]" classname="cpu.operators" time="0.078" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen3-vl-8b]" classname="cpu.operators" time="0.068" />
<testcase name="test_recorded_products[world=1-operator=baddbmm-model=qwen3-30b-a3b]" classname="cpu.operators" time="0.009" />
<testcase name="test_recorded_products[world=1-operator=baddbmm-model=qwen3-4b]" classname="cpu.operators" time="0.009" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=deepseek-v3]" classname="cpu.operators" time="0.074" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.1-8b]" classname="cpu.operators" time="0.005" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.1-8b-tp2]" classname="cpu.operators" time="0.005" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.2-1b]" classname="cpu.operators" time="0.005" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-0.5b]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-1.5b]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-32b]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-32b-tp8]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-7b]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-7b-tp4]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-0.6b]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-30b-a3b]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-32b]" classname="cpu.operators" time="0.01" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-4b]" classname="cpu.operators" time="0.014" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-vl-8b]" classname="cpu.operators" time="0.003" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3.5-9b]" classname="cpu.operators" time="0.443" />
<testcase name="test_recorded_products[world=1-operator=linear-model=deepseek-v3]" classname="cpu.operators" time="0.086" />
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.1-8b]" classname="cpu.operators" time="0.014" />
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.1-8b-tp2]" classname="cpu.operators" time="0.034" />
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.2-1b]" classname="cpu.operators" time="0.025" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-0.5b]" classname="cpu.operators" time="0.027" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-1.5b]" classname="cpu.operators" time="0.027" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-32b]" classname="cpu.operators" time="0.036" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-32b-tp8]" classname="cpu.operators" time="0.028" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-7b]" classname="cpu.operators" time="0.028" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-7b-tp4]" classname="cpu.operators" time="0.036" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-vl-7b]" classname="cpu.operators" time="0.061" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-0.6b]" classname="cpu.operators" time="0.042" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-30b-a3b]" classname="cpu.operators" time="0.016" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-32b]" classname="cpu.operators" time="0.036" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-4b]" classname="cpu.operators" time="0.031" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-vl-8b]" classname="cpu.operators" time="0.075" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3.5-9b]" classname="cpu.operators" time="0.028" />
<testcase name="test_recorded_products[world=1-operator=matmul-model=deepseek-v3]" classname="cpu.operators" time="0.064" />
<testcase name="test_recorded_products[world=1-operator=matmul-model=qwen3.5-9b]" classname="cpu.operators" time="0.213" />
<testcase name="test_recorded_products[world=1-operator=mm-model=deepseek-v3]" classname="cpu.operators" time="0.189" />
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.1-8b]" classname="cpu.operators" time="0.077" />
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.1-8b-tp2]" classname="cpu.operators" time="0.095" />
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.2-1b]" classname="cpu.operators" time="0.078" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-0.5b]" classname="cpu.operators" time="0.086" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-1.5b]" classname="cpu.operators" time="0.082" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-32b]" classname="cpu.operators" time="0.061" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-32b-tp8]" classname="cpu.operators" time="0.082" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-7b]" classname="cpu.operators" time="0.082" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-7b-tp4]" classname="cpu.operators" time="0.091" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-vl-7b]" classname="cpu.operators" time="0.058" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-0.6b]" classname="cpu.operators" time="0.081" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-30b-a3b]" classname="cpu.operators" time="0.176" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-32b]" classname="cpu.operators" time="0.092" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-4b]" classname="cpu.operators" time="0.067" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-vl-8b]" classname="cpu.operators" time="0.073" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3.5-9b]" classname="cpu.operators" time="0.07" />
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=float32]" classname="cpu.operators" time="0.066" />
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=bfloat16]" classname="cpu.operators" time="0.06" />
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=float16]" classname="cpu.operators" time="0.055" />
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=float32]" classname="cpu.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=bfloat16]" classname="cpu.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=float16]" classname="cpu.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=float32]" classname="cpu.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=bfloat16]" classname="cpu.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=float16]" classname="cpu.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=float32]" classname="cpu.operators" time="0.085" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=bfloat16]" classname="cpu.operators" time="0.093" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=float16]" classname="cpu.operators" time="0.071" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=float32]" classname="cpu.operators" time="0.08" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=bfloat16]" classname="cpu.operators" time="0.083" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=float16]" classname="cpu.operators" time="0.068" />
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=float32]" classname="cpu.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=bfloat16]" classname="cpu.operators" time="0.059" />
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=float16]" classname="cpu.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=float32]" classname="cpu.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=bfloat16]" classname="cpu.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=float16]" classname="cpu.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=float32]" classname="cpu.operators" time="0.061" />
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=bfloat16]" classname="cpu.operators" time="0.066" />
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=float16]" classname="cpu.operators" time="0.052" />
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=float32]" classname="cpu.operators" time="0.052" />
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=bfloat16]" classname="cpu.operators" time="0.054" />
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=float16]" classname="cpu.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=float32]" classname="cpu.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=bfloat16]" classname="cpu.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=float16]" classname="cpu.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=float32]" classname="cpu.operators" time="0.045" />
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=bfloat16]" classname="cpu.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=float16]" classname="cpu.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=float32]" classname="cpu.operators" time="0.148" />
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=bfloat16]" classname="cpu.operators" time="0.157" />
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=float16]" classname="cpu.operators" time="0.12" />
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=float32]" classname="cpu.operators" time="0.159" />
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=bfloat16]" classname="cpu.operators" time="0.173" />
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=float16]" classname="cpu.operators" time="0.139" />
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=float32]" classname="cpu.operators" time="0.067"><properties><property name="refused" value="21 call(s), as _grouped_mm(self=f32[2,1][2,1]+1, mat2=f32[2,1,4096], offs=i32[2]) on normal values, as deepseek-v3 forward layers.1.mlp.experts calls it: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=bfloat16]" classname="cpu.operators" time="0.072"><properties><property name="refused" value="25 call(s), as _grouped_mm(self=bf16[2,2], mat2=bf16[4,2,1536][0,1536,1], offs=i32[4][2]) on normal values, as qwen3-30b-a3b forward layers.0.mlp.experts calls it: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=float16]" classname="cpu.operators" time="0.053"><properties><property name="refused" value="21 call(s), as _grouped_mm(self=f16[16,72][144,2], mat2=f16[72,28], offs=i32[32]) on normal values, as deepseek-v3 backward layers.1.mlp.experts calls it: RuntimeError: Invalid strides/sizes, got [144, 2] for strides and [16, 72] for sizes" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=float32]" classname="cpu.operators" time="0.013" />
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=bfloat16]" classname="cpu.operators" time="0.013" />
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=float16]" classname="cpu.operators" time="0.011" />
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=int64]" classname="cpu.operators" time="0.013" />
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=int32]" classname="cpu.operators" time="0.013" />
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=bool]" classname="cpu.operators" time="0.012" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=float32]" classname="cpu.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=bfloat16]" classname="cpu.operators" time="0.049" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=float16]" classname="cpu.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=float32]" classname="cpu.operators" time="0.07" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=bfloat16]" classname="cpu.operators" time="0.078" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=float16]" classname="cpu.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=float32]" classname="cpu.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=bfloat16]" classname="cpu.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=float16]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=float32]" classname="cpu.operators" time="0.08" />
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=bfloat16]" classname="cpu.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=float16]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=float32]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=bfloat16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=float16]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=int64]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=int32]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=bool]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=_unique2-dtype=int64]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=_unique2-dtype=int32]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=abs-dtype=float32]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=abs-dtype=bfloat16]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=abs-dtype=float16]" classname="cpu.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=add-dtype=float32]" classname="cpu.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=add-dtype=bfloat16]" classname="cpu.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=add-dtype=float16]" classname="cpu.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=add-dtype=int64]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=add-dtype=int32]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=float32]" classname="cpu.operators" time="0.049" />
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=bfloat16]" classname="cpu.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=float16]" classname="cpu.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=float32]" classname="cpu.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=bfloat16]" classname="cpu.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=float16]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=float32]" classname="cpu.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=bfloat16]" classname="cpu.operators" time="0.065" />
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=float16]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=all-dtype=bool]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=amax-dtype=float32]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=amax-dtype=bfloat16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=amax-dtype=float16]" classname="cpu.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=amin-dtype=float32]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=amin-dtype=bfloat16]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=amin-dtype=float16]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=aminmax-dtype=int64]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=aminmax-dtype=int32]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=and-dtype=bool]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=any-dtype=bool]" classname="cpu.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=arange-dtype=float32]" classname="cpu.operators" time="0.012" />
<testcase name="test_varied_calls[world=1-operator=arange-dtype=bfloat16]" classname="cpu.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=arange-dtype=float16]" classname="cpu.operators" time="0.011" />
<testcase name="test_varied_calls[world=1-operator=arange-dtype=int64]" classname="cpu.operators" time="0.011" />
<testcase name="test_varied_calls[world=1-operator=arange-dtype=int32]" classname="cpu.operators" time="0.011" />
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=float32]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=bfloat16]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=float16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=argsort-dtype=int64]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=argsort-dtype=int32]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=float32]" classname="cpu.operators" time="0.047" />
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=bfloat16]" classname="cpu.operators" time="0.077" />
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=float16]" classname="cpu.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=float32]" classname="cpu.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=bfloat16]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=float16]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=bincount-dtype=int64]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=bincount-dtype=int32]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=bitwise_and-dtype=bool]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=bitwise_not-dtype=bool]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=bitwise_or-dtype=bool]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=float32]" classname="cpu.operators" time="0.071" />
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=bfloat16]" classname="cpu.operators" time="0.058" />
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=float16]" classname="cpu.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=cat-dtype=float32]" classname="cpu.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=cat-dtype=bfloat16]" classname="cpu.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=cat-dtype=float16]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=cat-dtype=int64]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=cat-dtype=int32]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=float32]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=bfloat16]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=float16]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=int64]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=int32]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=clone-dtype=float32]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=clone-dtype=bfloat16]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=clone-dtype=float16]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=clone-dtype=int64]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=clone-dtype=int32]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=float32]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=bfloat16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=float16]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=int64]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=int32]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=float32]" classname="cpu.operators" time="0.093" />
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=bfloat16]" classname="cpu.operators" time="0.09" />
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=float16]" classname="cpu.operators" time="0.058" />
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=float32]" classname="cpu.operators" time="0.102" />
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=bfloat16]" classname="cpu.operators" time="0.1" />
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=float16]" classname="cpu.operators" time="0.059" />
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=float32]" classname="cpu.operators" time="0.091" />
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=bfloat16]" classname="cpu.operators" time="0.101" />
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=float16]" classname="cpu.operators" time="0.073" />
<testcase name="test_varied_calls[world=1-operator=copy-dtype=float32]" classname="cpu.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=copy-dtype=bfloat16]" classname="cpu.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=copy-dtype=float16]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=copy-dtype=int64]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=copy-dtype=int32]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=cos-dtype=float32]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=cos-dtype=bfloat16]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=cos-dtype=float16]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=count_nonzero-dtype=bool]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=float32]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=bfloat16]" classname="cpu.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=float16]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=cumprod-dtype=int64]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=cumprod-dtype=int32]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=float32]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=bfloat16]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=float16]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=int64]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=int32]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=bool]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=diff-dtype=int64]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=diff-dtype=int32]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=div-dtype=float32]" classname="cpu.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=div-dtype=bfloat16]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=div-dtype=float16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=float32]" classname="cpu.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=bfloat16]" classname="cpu.operators" time="0.043" />
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=float16]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=float32]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=bfloat16]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=float16]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=float32]" classname="cpu.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=bfloat16]" classname="cpu.operators" time="0.055" />
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=float16]" classname="cpu.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=eq-dtype=float32]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=eq-dtype=bfloat16]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=eq-dtype=float16]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=eq-dtype=int64]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=eq-dtype=int32]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=exp-dtype=float32]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=exp-dtype=bfloat16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=exp-dtype=float16]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=float32]" classname="cpu.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=bfloat16]" classname="cpu.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=float16]" classname="cpu.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=float32]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=bfloat16]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=float16]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=int64]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=int32]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=bool]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=flip-dtype=float32]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=flip-dtype=bfloat16]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=flip-dtype=float16]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=floor-dtype=float32]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=floor-dtype=bfloat16]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=floor-dtype=float16]" classname="cpu.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=floor_divide-dtype=int64]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=floor_divide-dtype=int32]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=full-dtype=float32]" classname="cpu.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=full-dtype=bfloat16]" classname="cpu.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=full-dtype=float16]" classname="cpu.operators" time="0.013" />
<testcase name="test_varied_calls[world=1-operator=gather-dtype=float32]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=gather-dtype=bfloat16]" classname="cpu.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=gather-dtype=float16]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=ge-dtype=float32]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=ge-dtype=bfloat16]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=ge-dtype=float16]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=ge-dtype=int64]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=ge-dtype=int32]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=float32]" classname="cpu.operators" time="0.054" />
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=bfloat16]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=float16]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=float32]" classname="cpu.operators" time="0.068" />
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=bfloat16]" classname="cpu.operators" time="0.055" />
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=float16]" classname="cpu.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=gt-dtype=float32]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=gt-dtype=bfloat16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=gt-dtype=float16]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=gt-dtype=int64]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=gt-dtype=int32]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=histc-dtype=float32]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=histc-dtype=int64]" classname="cpu.operators" time="0.038"><skipped message="rank 0: Unsupported: histc(self=i64[16]+64, bins=128, max=127) on normal values in inference mode, as qwen3-30b-a3b prefill layers.0.mlp.experts calls it: NotImplementedError: &quot;histogram_cpu&quot; not implemented for 'Long'" type="unsupported/refused" /></testcase>
<testcase name="test_varied_calls[world=1-operator=histc-dtype=int32]" classname="cpu.operators" time="0.039"><skipped message="rank 0: Unsupported: histc(self=i32[1]+3, bins=256, max=255) on normal values in inference mode, as deepseek-v3 decode layers.1.mlp.experts calls it: NotImplementedError: &quot;histogram_cpu&quot; not implemented for 'Int'" type="unsupported/refused" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=float32]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=index-dtype=bfloat16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=index-dtype=float16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=index-dtype=int64]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=index-dtype=int32]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=index-dtype=bool]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=float32]" classname="cpu.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=bfloat16]" classname="cpu.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=float16]" classname="cpu.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=float32]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=bfloat16]" classname="cpu.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=float16]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=float32]" classname="cpu.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=bfloat16]" classname="cpu.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=float16]" classname="cpu.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=int64]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=int32]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=float32]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=bfloat16]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=float16]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=int64]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=int32]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=float32]" classname="cpu.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=bfloat16]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=float16]" classname="cpu.operators" time="0.013" />
<testcase name="test_varied_calls[world=1-operator=isin-dtype=int64]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=isin-dtype=int32]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=float32]" classname="cpu.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=bfloat16]" classname="cpu.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=float16]" classname="cpu.operators" time="0.012" />
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=float32]" classname="cpu.operators" time="0.083" />
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=bfloat16]" classname="cpu.operators" time="0.081" />
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=float16]" classname="cpu.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=le-dtype=float32]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=le-dtype=bfloat16]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=le-dtype=float16]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=le-dtype=int64]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=le-dtype=int32]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=float32]" classname="cpu.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=bfloat16]" classname="cpu.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=float16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=float32]" classname="cpu.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=bfloat16]" classname="cpu.operators" time="0.057"><skipped message="rank 0: Unsupported: linalg_solve_triangular(self=bf16[1,32,4,0,0], B=bf16[1,32,4,0,128], upper=False, unitriangular=True) on normal values, as qwen3.5-9b forward layers.0.linear_attn calls it: NotImplementedError: &quot;triangular_solve_cpu&quot; not implemented for 'BFloat16'" type="unsupported/refused" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=float16]" classname="cpu.operators" time="0.045"><skipped message="rank 0: Unsupported: linalg_solve_triangular(self=f16[1,4,4,7,7][1568,392,98,14,2], B=f16[1,4,4,7,8], upper=True, unitriangular=True) on normal values, as qwen3.5-9b backward layers.0.linear_attn calls it: NotImplementedError: &quot;triangular_solve_cpu&quot; not implemented for 'Half'" type="unsupported/refused" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=float32]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=bfloat16]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=float16]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=linear-dtype=float32]" classname="cpu.operators" time="0.072" />
<testcase name="test_varied_calls[world=1-operator=linear-dtype=bfloat16]" classname="cpu.operators" time="0.139" />
<testcase name="test_varied_calls[world=1-operator=linear-dtype=float16]" classname="cpu.operators" time="0.045" />
<testcase name="test_varied_calls[world=1-operator=log-dtype=float32]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=log-dtype=bfloat16]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=log-dtype=float16]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=float32]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=bfloat16]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=float16]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=float32]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=bfloat16]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=float16]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=float32]" classname="cpu.operators" time="0.05" />
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=bfloat16]" classname="cpu.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=float16]" classname="cpu.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=logical_and-dtype=bool]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=logical_not-dtype=bool]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=float32]" classname="cpu.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=bfloat16]" classname="cpu.operators" time="0.059" />
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=float16]" classname="cpu.operators" time="0.062" />
<testcase name="test_varied_calls[world=1-operator=lt-dtype=float32]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=lt-dtype=bfloat16]" classname="cpu.operators" time="0.047" />
<testcase name="test_varied_calls[world=1-operator=lt-dtype=float16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=lt-dtype=int64]" classname="cpu.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=lt-dtype=int32]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=float32]" classname="cpu.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=bfloat16]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=float16]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=int64]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=int32]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=float32]" classname="cpu.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=bfloat16]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=float16]" classname="cpu.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=float32]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=bfloat16]" classname="cpu.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=float16]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=float32]" classname="cpu.operators" time="0.07" />
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=bfloat16]" classname="cpu.operators" time="0.099" />
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=float16]" classname="cpu.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=max-dtype=float32]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=max-dtype=bfloat16]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=max-dtype=float16]" classname="cpu.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=max-dtype=int64]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=max-dtype=int32]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=float32]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=bfloat16]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=float16]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=mean-dtype=float32]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=mean-dtype=bfloat16]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=mean-dtype=float16]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=min-dtype=float32]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=min-dtype=bfloat16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=min-dtype=float16]" classname="cpu.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=float32]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=bfloat16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=float16]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=mm-dtype=float32]" classname="cpu.operators" time="0.087" />
<testcase name="test_varied_calls[world=1-operator=mm-dtype=bfloat16]" classname="cpu.operators" time="0.095" />
<testcase name="test_varied_calls[world=1-operator=mm-dtype=float16]" classname="cpu.operators" time="0.057" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=float32]" classname="cpu.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=bfloat16]" classname="cpu.operators" time="0.047" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=float16]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=int64]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=int32]" classname="cpu.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=bool]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=float32]" classname="cpu.operators" time="0.073" />
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=bfloat16]" classname="cpu.operators" time="0.062" />
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=float16]" classname="cpu.operators" time="0.071" />
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=float32]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=bfloat16]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=float16]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=ne-dtype=float32]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=ne-dtype=bfloat16]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=ne-dtype=float16]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=ne-dtype=int64]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=ne-dtype=int32]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=neg-dtype=float32]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=neg-dtype=bfloat16]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=neg-dtype=float16]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=new_ones-dtype=int64]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=new_ones-dtype=int32]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=float32]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=bfloat16]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=float16]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=int64]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=int32]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=bool]" classname="cpu.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=normal-dtype=float32]" classname="cpu.operators" time="0.053" />
<testcase name="test_varied_calls[world=1-operator=normal-dtype=bfloat16]" classname="cpu.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=normal-dtype=float16]" classname="cpu.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=one_hot-dtype=int64]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=ones-dtype=float32]" classname="cpu.operators" time="0.01" />
<testcase name="test_varied_calls[world=1-operator=ones-dtype=bfloat16]" classname="cpu.operators" time="0.012" />
<testcase name="test_varied_calls[world=1-operator=ones-dtype=float16]" classname="cpu.operators" time="0.009" />
<testcase name="test_varied_calls[world=1-operator=ones-dtype=bool]" classname="cpu.operators" time="0.011" />
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=float32]" classname="cpu.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=bfloat16]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=float16]" classname="cpu.operators" time="0.013" />
<testcase name="test_varied_calls[world=1-operator=or-dtype=bool]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=pad-dtype=float32]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=pad-dtype=bfloat16]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=pad-dtype=float16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=pad-dtype=int64]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=pad-dtype=int32]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=pow-dtype=float32]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=pow-dtype=bfloat16]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=pow-dtype=float16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=prod-dtype=int64]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=prod-dtype=int32]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=rand-dtype=float32]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=rand-dtype=bfloat16]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=rand-dtype=float16]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=randint-dtype=float32]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=randint-dtype=bfloat16]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=randint-dtype=float16]" classname="cpu.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=float32]" classname="cpu.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=bfloat16]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=float16]" classname="cpu.operators" time="0.011" />
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=float32]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=bfloat16]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=float16]" classname="cpu.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=remainder-dtype=int64]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=remainder-dtype=int32]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=repeat-dtype=int64]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=repeat-dtype=int32]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=float32]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=bfloat16]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=float16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=int64]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=int32]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=float32]" classname="cpu.operators" time="0.062" />
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=bfloat16]" classname="cpu.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=float16]" classname="cpu.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=roll-dtype=int64]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=roll-dtype=int32]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=float32]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=bfloat16]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=float16]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=float32]" classname="cpu.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=bfloat16]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=float16]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=float32]" classname="cpu.operators" time="0.01" />
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=bfloat16]" classname="cpu.operators" time="0.011" />
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=float16]" classname="cpu.operators" time="0.009" />
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=float32]" classname="cpu.operators" time="0.099" />
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=bfloat16]" classname="cpu.operators" time="0.133" />
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=float16]" classname="cpu.operators" time="0.077" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=float32]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=bfloat16]" classname="cpu.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=float16]" classname="cpu.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=int64]" classname="cpu.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=int32]" classname="cpu.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=bool]" classname="cpu.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=float32]" classname="cpu.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=bfloat16]" classname="cpu.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=float16]" classname="cpu.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=searchsorted-dtype=int64]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=searchsorted-dtype=int32]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=float32]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=bfloat16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=float16]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=float32]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=bfloat16]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=float16]" classname="cpu.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=float32]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=bfloat16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=float16]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=float32]" classname="cpu.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=bfloat16]" classname="cpu.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=float16]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=silu-dtype=float32]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=silu-dtype=bfloat16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=silu-dtype=float16]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=float32]" classname="cpu.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=bfloat16]" classname="cpu.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=float16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=sin-dtype=float32]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=sin-dtype=bfloat16]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=sin-dtype=float16]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=float32]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=bfloat16]" classname="cpu.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=float16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=float32]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=bfloat16]" classname="cpu.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=float16]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=float32]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=bfloat16]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=float16]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=float32]" classname="cpu.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=bfloat16]" classname="cpu.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=float16]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=sort-dtype=float32]" classname="cpu.operators" time="0.078" />
<testcase name="test_varied_calls[world=1-operator=sort-dtype=bfloat16]" classname="cpu.operators" time="0.077" />
<testcase name="test_varied_calls[world=1-operator=sort-dtype=float16]" classname="cpu.operators" time="0.063" />
<testcase name="test_varied_calls[world=1-operator=sort-dtype=int64]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=sort-dtype=int32]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=float32]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=bfloat16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=float16]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=stack-dtype=float32]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=stack-dtype=bfloat16]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=stack-dtype=float16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=stack-dtype=int64]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=stack-dtype=int32]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=std-dtype=float32]" classname="cpu.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=std-dtype=bfloat16]" classname="cpu.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=std-dtype=float16]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=sub-dtype=float32]" classname="cpu.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=sub-dtype=bfloat16]" classname="cpu.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=sub-dtype=float16]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=sub-dtype=int64]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=sub-dtype=int32]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=float32]" classname="cpu.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=bfloat16]" classname="cpu.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=float16]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=int64]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=int32]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=bool]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=float32]" classname="cpu.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=bfloat16]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=float16]" classname="cpu.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=float32]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=bfloat16]" classname="cpu.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=float16]" classname="cpu.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=topk-dtype=float32]" classname="cpu.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=topk-dtype=bfloat16]" classname="cpu.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=topk-dtype=float16]" classname="cpu.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=tril-dtype=float32]" classname="cpu.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=tril-dtype=bfloat16]" classname="cpu.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=tril-dtype=float16]" classname="cpu.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=tril-dtype=bool]" classname="cpu.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=triu-dtype=bool]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=float32]" classname="cpu.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=bfloat16]" classname="cpu.operators" time="0.065" />
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=float16]" classname="cpu.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=unique_consecutive-dtype=int64]" classname="cpu.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=unique_consecutive-dtype=int32]" classname="cpu.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=var-dtype=float32]" classname="cpu.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=var-dtype=bfloat16]" classname="cpu.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=var-dtype=float16]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=where-dtype=float32]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=where-dtype=bfloat16]" classname="cpu.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=where-dtype=float16]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=zero-dtype=float32]" classname="cpu.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=zero-dtype=bfloat16]" classname="cpu.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=zero-dtype=float16]" classname="cpu.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=float32]" classname="cpu.operators" time="0.012" />
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=bfloat16]" classname="cpu.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=float16]" classname="cpu.operators" time="0.011" />
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=int64]" classname="cpu.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=int32]" classname="cpu.operators" time="0.012" />
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=float32]" classname="cpu.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=bfloat16]" classname="cpu.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=float16]" classname="cpu.operators" time="0.022" />
<testcase name="test_swept_sizes[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="cpu.operators" time="0.151" />
<testcase name="test_swept_sizes[world=1-operator=_chunk_cat]" classname="cpu.operators" time="0.08" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_add]" classname="cpu.operators" time="0.099" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_addcdiv]" classname="cpu.operators" time="0.17" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_addcmul]" classname="cpu.operators" time="0.144" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_copy]" classname="cpu.operators" time="0.093" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_div]" classname="cpu.operators" time="0.109" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_lerp]" classname="cpu.operators" time="0.136" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_mul]" classname="cpu.operators" time="0.117" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_norm]" classname="cpu.operators" time="0.07" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_sqrt]" classname="cpu.operators" time="0.119" />
<testcase name="test_swept_sizes[world=1-operator=_fused_adam]" classname="cpu.operators" time="0.378" />
<testcase name="test_swept_sizes[world=1-operator=_fused_adamw]" classname="cpu.operators" time="0.612" />
<testcase name="test_swept_sizes[world=1-operator=_grouped_mm]" classname="cpu.operators" time="0.265"><properties><property name="refused" value="79 call(s), as _grouped_mm(self=bf16[3,1], mat2=bf16[1,1,33], offs=i32[1]) on outliers values, as deepseek-v3 forward layers.1.mlp.experts calls it: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_local_scalar_dense]" classname="cpu.operators" time="0.037" />
<testcase name="test_swept_sizes[world=1-operator=_log_softmax]" classname="cpu.operators" time="0.358" />
<testcase name="test_swept_sizes[world=1-operator=_log_softmax_backward_data]" classname="cpu.operators" time="0.228" />
<testcase name="test_swept_sizes[world=1-operator=_softmax]" classname="cpu.operators" time="0.213" />
<testcase name="test_swept_sizes[world=1-operator=_softmax_backward_data]" classname="cpu.operators" time="0.827" />
<testcase name="test_swept_sizes[world=1-operator=_to_copy]" classname="cpu.operators" time="0.084" />
<testcase name="test_swept_sizes[world=1-operator=_unique2]" classname="cpu.operators" time="0.159" />
<testcase name="test_swept_sizes[world=1-operator=abs]" classname="cpu.operators" time="0.067" />
<testcase name="test_swept_sizes[world=1-operator=add]" classname="cpu.operators" time="0.11" />
<testcase name="test_swept_sizes[world=1-operator=addcdiv]" classname="cpu.operators" time="0.229" />
<testcase name="test_swept_sizes[world=1-operator=addcmul]" classname="cpu.operators" time="0.113" />
<testcase name="test_swept_sizes[world=1-operator=addmm]" classname="cpu.operators" time="0.173" />
<testcase name="test_swept_sizes[world=1-operator=all]" classname="cpu.operators" time="0.039" />
<testcase name="test_swept_sizes[world=1-operator=amax]" classname="cpu.operators" time="0.047" />
<testcase name="test_swept_sizes[world=1-operator=amin]" classname="cpu.operators" time="0.044" />
<testcase name="test_swept_sizes[world=1-operator=aminmax]" classname="cpu.operators" time="0.055" />
<testcase name="test_swept_sizes[world=1-operator=and]" classname="cpu.operators" time="0.066" />
<testcase name="test_swept_sizes[world=1-operator=any]" classname="cpu.operators" time="0.032" />
<testcase name="test_swept_sizes[world=1-operator=arange]" classname="cpu.operators" time="0.029" />
<testcase name="test_swept_sizes[world=1-operator=argmax]" classname="cpu.operators" time="0.061" />
<testcase name="test_swept_sizes[world=1-operator=argsort]" classname="cpu.operators" time="0.163" />
<testcase name="test_swept_sizes[world=1-operator=baddbmm]" classname="cpu.operators" time="0.411" />
<testcase name="test_swept_sizes[world=1-operator=bernoulli]" classname="cpu.operators" time="0.145" />
<testcase name="test_swept_sizes[world=1-operator=bincount]" classname="cpu.operators" time="0.085" />
<testcase name="test_swept_sizes[world=1-operator=bitwise_and]" classname="cpu.operators" time="0.114" />
<testcase name="test_swept_sizes[world=1-operator=bitwise_not]" classname="cpu.operators" time="0.068" />
<testcase name="test_swept_sizes[world=1-operator=bitwise_or]" classname="cpu.operators" time="0.068" />
<testcase name="test_swept_sizes[world=1-operator=bmm]" classname="cpu.operators" time="0.161" />
<testcase name="test_swept_sizes[world=1-operator=cat]" classname="cpu.operators" time="0.083" />
<testcase name="test_swept_sizes[world=1-operator=clamp]" classname="cpu.operators" time="0.057" />
<testcase name="test_swept_sizes[world=1-operator=clone]" classname="cpu.operators" time="0.103" />
<testcase name="test_swept_sizes[world=1-operator=constant_pad_nd]" classname="cpu.operators" time="0.171" />
<testcase name="test_swept_sizes[world=1-operator=conv1d]" classname="cpu.operators" time="0.789" />
<testcase name="test_swept_sizes[world=1-operator=conv3d]" classname="cpu.operators" time="0.689" />
<testcase name="test_swept_sizes[world=1-operator=convolution]" classname="cpu.operators" time="0.76" />
<testcase name="test_swept_sizes[world=1-operator=copy]" classname="cpu.operators" time="0.096" />
<testcase name="test_swept_sizes[world=1-operator=cos]" classname="cpu.operators" time="0.1" />
<testcase name="test_swept_sizes[world=1-operator=count_nonzero]" classname="cpu.operators" time="0.034" />
<testcase name="test_swept_sizes[world=1-operator=cross_entropy_loss]" classname="cpu.operators" time="0.204" />
<testcase name="test_swept_sizes[world=1-operator=cumprod]" classname="cpu.operators" time="0.071" />
<testcase name="test_swept_sizes[world=1-operator=cumsum]" classname="cpu.operators" time="0.078" />
<testcase name="test_swept_sizes[world=1-operator=diff]" classname="cpu.operators" time="0.069" />
<testcase name="test_swept_sizes[world=1-operator=div]" classname="cpu.operators" time="0.071" />
<testcase name="test_swept_sizes[world=1-operator=dropout]" classname="cpu.operators" time="0.186" />
<testcase name="test_swept_sizes[world=1-operator=embedding]" classname="cpu.operators" time="0.054" />
<testcase name="test_swept_sizes[world=1-operator=embedding_dense_backward]" classname="cpu.operators" time="0.267" />
<testcase name="test_swept_sizes[world=1-operator=eq]" classname="cpu.operators" time="0.086" />
<testcase name="test_swept_sizes[world=1-operator=exp]" classname="cpu.operators" time="0.12" />
<testcase name="test_swept_sizes[world=1-operator=exponential]" classname="cpu.operators" time="0.255" />
<testcase name="test_swept_sizes[world=1-operator=fill]" classname="cpu.operators" time="0.058" />
<testcase name="test_swept_sizes[world=1-operator=flip]" classname="cpu.operators" time="0.055" />
<testcase name="test_swept_sizes[world=1-operator=floor]" classname="cpu.operators" time="0.041" />
<testcase name="test_swept_sizes[world=1-operator=floor_divide]" classname="cpu.operators" time="0.095" />
<testcase name="test_swept_sizes[world=1-operator=full]" classname="cpu.operators" time="0.037" />
<testcase name="test_swept_sizes[world=1-operator=gather]" classname="cpu.operators" time="0.06" />
<testcase name="test_swept_sizes[world=1-operator=ge]" classname="cpu.operators" time="0.041" />
<testcase name="test_swept_sizes[world=1-operator=gelu]" classname="cpu.operators" time="0.139" />
<testcase name="test_swept_sizes[world=1-operator=gelu_backward]" classname="cpu.operators" time="0.143" />
<testcase name="test_swept_sizes[world=1-operator=gt]" classname="cpu.operators" time="0.05" />
<testcase name="test_swept_sizes[world=1-operator=histc]" classname="cpu.operators" time="0.087"><properties><property name="refused" value="44 call(s), as histc(self=i32[66], bins=128, max=127) on normal values, as qwen3-30b-a3b decode layers.0.mlp.experts calls it: NotImplementedError: &quot;histogram_cpu&quot; not implemented for 'Int'" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=index]" classname="cpu.operators" time="0.072" />
<testcase name="test_swept_sizes[world=1-operator=index_add]" classname="cpu.operators" time="0.086" />
<testcase name="test_swept_sizes[world=1-operator=index_copy]" classname="cpu.operators" time="0.1" />
<testcase name="test_swept_sizes[world=1-operator=index_put]" classname="cpu.operators" time="0.114" />
<testcase name="test_swept_sizes[world=1-operator=index_select]" classname="cpu.operators" time="0.058" />
<testcase name="test_swept_sizes[world=1-operator=isfinite]" classname="cpu.operators" time="0.042" />
<testcase name="test_swept_sizes[world=1-operator=isin]" classname="cpu.operators" time="0.12" />
<testcase name="test_swept_sizes[world=1-operator=isnan]" classname="cpu.operators" time="0.043" />
<testcase name="test_swept_sizes[world=1-operator=layer_norm]" classname="cpu.operators" time="0.649"><skipped message="rank 0: layer_norm(input=bf16[153,1027], normalized_shape=[1027], weight=bf16[1027], bias=bf16[1027], eps=1e-06) on normal values, and backward, as qwen3-vl-8b log-probabilities visual.blocks.0.norm1 calls it: the gradient of input 1: first wrong element at [30]: expected 176.08740353183896 within 6.99, actual 168.0 (10 of 1027 wrong)&#10;Waived: The CPU kernels sum a half-precision weight's or bias's gradient in half precision." type="waived/wrong-answer">This would break: models and batches of other sizes
Rerun: conformance run cpu --python .nox/reference/bin/python --feature operators -k 'test_swept_sizes[world=1-operator=layer_norm]' --require-run</skipped></testcase>
<testcase name="test_swept_sizes[world=1-operator=le]" classname="cpu.operators" time="0.058" />
<testcase name="test_swept_sizes[world=1-operator=lerp]" classname="cpu.operators" time="0.153" />
<testcase name="test_swept_sizes[world=1-operator=linalg_solve_triangular]" classname="cpu.operators" time="0.267" />
<testcase name="test_swept_sizes[world=1-operator=linalg_vector_norm]" classname="cpu.operators" time="0.05" />
<testcase name="test_swept_sizes[world=1-operator=linear]" classname="cpu.operators" time="0.442" />
<testcase name="test_swept_sizes[world=1-operator=log]" classname="cpu.operators" time="0.092" />
<testcase name="test_swept_sizes[world=1-operator=log1p]" classname="cpu.operators" time="0.051" />
<testcase name="test_swept_sizes[world=1-operator=log_sigmoid]" classname="cpu.operators" time="0.095" />
<testcase name="test_swept_sizes[world=1-operator=log_softmax]" classname="cpu.operators" time="0.316" />
<testcase name="test_swept_sizes[world=1-operator=logical_and]" classname="cpu.operators" time="0.051" />
<testcase name="test_swept_sizes[world=1-operator=logical_not]" classname="cpu.operators" time="0.039" />
<testcase name="test_swept_sizes[world=1-operator=logsumexp]" classname="cpu.operators" time="0.194" />
<testcase name="test_swept_sizes[world=1-operator=lt]" classname="cpu.operators" time="0.07" />
<testcase name="test_swept_sizes[world=1-operator=masked_fill]" classname="cpu.operators" time="0.115" />
<testcase name="test_swept_sizes[world=1-operator=masked_scatter]" classname="cpu.operators" time="0.084" />
<testcase name="test_swept_sizes[world=1-operator=masked_select]" classname="cpu.operators" time="0.117" />
<testcase name="test_swept_sizes[world=1-operator=matmul]" classname="cpu.operators" time="0.867" />
<testcase name="test_swept_sizes[world=1-operator=max]" classname="cpu.operators" time="0.063" />
<testcase name="test_swept_sizes[world=1-operator=maximum]" classname="cpu.operators" time="0.051" />
<testcase name="test_swept_sizes[world=1-operator=mean]" classname="cpu.operators" time="0.069" />
<testcase name="test_swept_sizes[world=1-operator=min]" classname="cpu.operators" time="0.033" />
<testcase name="test_swept_sizes[world=1-operator=minimum]" classname="cpu.operators" time="0.052" />
<testcase name="test_swept_sizes[world=1-operator=mm]" classname="cpu.operators" time="0.158" />
<testcase name="test_swept_sizes[world=1-operator=mul]" classname="cpu.operators" time="0.11" />
<testcase name="test_swept_sizes[world=1-operator=multinomial]" classname="cpu.operators" time="0.226" />
<testcase name="test_swept_sizes[world=1-operator=nan_to_num]" classname="cpu.operators" time="0.06" />
<testcase name="test_swept_sizes[world=1-operator=ne]" classname="cpu.operators" time="0.095" />
<testcase name="test_swept_sizes[world=1-operator=neg]" classname="cpu.operators" time="0.066" />
<testcase name="test_swept_sizes[world=1-operator=new_ones]" classname="cpu.operators" time="0.056" />
<testcase name="test_swept_sizes[world=1-operator=new_zeros]" classname="cpu.operators" time="0.059" />
<testcase name="test_swept_sizes[world=1-operator=nonzero]" classname="cpu.operators" time="0.211" />
<testcase name="test_swept_sizes[world=1-operator=normal]" classname="cpu.operators" time="0.189" />
<testcase name="test_swept_sizes[world=1-operator=one_hot]" classname="cpu.operators" time="0.467" />
<testcase name="test_swept_sizes[world=1-operator=ones]" classname="cpu.operators" time="0.028" />
<testcase name="test_swept_sizes[world=1-operator=ones_like]" classname="cpu.operators" time="0.029" />
<testcase name="test_swept_sizes[world=1-operator=or]" classname="cpu.operators" time="0.053" />
<testcase name="test_swept_sizes[world=1-operator=pad]" classname="cpu.operators" time="0.181" />
<testcase name="test_swept_sizes[world=1-operator=pow]" classname="cpu.operators" time="0.076" />
<testcase name="test_swept_sizes[world=1-operator=prod]" classname="cpu.operators" time="0.042" />
<testcase name="test_swept_sizes[world=1-operator=rand]" classname="cpu.operators" time="0.084" />
<testcase name="test_swept_sizes[world=1-operator=randint]" classname="cpu.operators" time="0.056" />
<testcase name="test_swept_sizes[world=1-operator=randperm]" classname="cpu.operators" time="0.111" />
<testcase name="test_swept_sizes[world=1-operator=reciprocal]" classname="cpu.operators" time="0.05" />
<testcase name="test_swept_sizes[world=1-operator=remainder]" classname="cpu.operators" time="0.079" />
<testcase name="test_swept_sizes[world=1-operator=repeat]" classname="cpu.operators" time="0.076" />
<testcase name="test_swept_sizes[world=1-operator=repeat_interleave]" classname="cpu.operators" time="0.082" />
<testcase name="test_swept_sizes[world=1-operator=rms_norm]" classname="cpu.operators" time="0.348" />
<testcase name="test_swept_sizes[world=1-operator=roll]" classname="cpu.operators" time="0.052" />
<testcase name="test_swept_sizes[world=1-operator=rsqrt]" classname="cpu.operators" time="0.058" />
<testcase name="test_swept_sizes[world=1-operator=rsub]" classname="cpu.operators" time="0.065" />
<testcase name="test_swept_sizes[world=1-operator=scalar_tensor]" classname="cpu.operators" time="0.021" />
<testcase name="test_swept_sizes[world=1-operator=scaled_dot_product_attention]" classname="cpu.operators" time="2.795" />
<testcase name="test_swept_sizes[world=1-operator=scatter]" classname="cpu.operators" time="0.137" />
<testcase name="test_swept_sizes[world=1-operator=scatter_add]" classname="cpu.operators" time="0.103" />
<testcase name="test_swept_sizes[world=1-operator=searchsorted]" classname="cpu.operators" time="0.118" />
<testcase name="test_swept_sizes[world=1-operator=select_backward]" classname="cpu.operators" time="0.109" />
<testcase name="test_swept_sizes[world=1-operator=sgn]" classname="cpu.operators" time="0.037" />
<testcase name="test_swept_sizes[world=1-operator=sigmoid]" classname="cpu.operators" time="0.083" />
<testcase name="test_swept_sizes[world=1-operator=sigmoid_backward]" classname="cpu.operators" time="0.088" />
<testcase name="test_swept_sizes[world=1-operator=silu]" classname="cpu.operators" time="0.085" />
<testcase name="test_swept_sizes[world=1-operator=silu_backward]" classname="cpu.operators" time="0.142" />
<testcase name="test_swept_sizes[world=1-operator=sin]" classname="cpu.operators" time="0.079" />
<testcase name="test_swept_sizes[world=1-operator=slice_backward]" classname="cpu.operators" time="0.068" />
<testcase name="test_swept_sizes[world=1-operator=softmax]" classname="cpu.operators" time="0.152" />
<testcase name="test_swept_sizes[world=1-operator=softplus]" classname="cpu.operators" time="0.093" />
<testcase name="test_swept_sizes[world=1-operator=softplus_backward]" classname="cpu.operators" time="0.099" />
<testcase name="test_swept_sizes[world=1-operator=sort]" classname="cpu.operators" time="0.371" />
<testcase name="test_swept_sizes[world=1-operator=sqrt]" classname="cpu.operators" time="0.067" />
<testcase name="test_swept_sizes[world=1-operator=stack]" classname="cpu.operators" time="0.08" />
<testcase name="test_swept_sizes[world=1-operator=std]" classname="cpu.operators" time="0.405" />
<testcase name="test_swept_sizes[world=1-operator=sub]" classname="cpu.operators" time="0.094" />
<testcase name="test_swept_sizes[world=1-operator=sum]" classname="cpu.operators" time="0.127" />
<testcase name="test_swept_sizes[world=1-operator=tanh]" classname="cpu.operators" time="0.061" />
<testcase name="test_swept_sizes[world=1-operator=tanh_backward]" classname="cpu.operators" time="0.069" />
<testcase name="test_swept_sizes[world=1-operator=topk]" classname="cpu.operators" time="0.13" />
<testcase name="test_swept_sizes[world=1-operator=tril]" classname="cpu.operators" time="0.13" />
<testcase name="test_swept_sizes[world=1-operator=triu]" classname="cpu.operators" time="0.076" />
<testcase name="test_swept_sizes[world=1-operator=uniform]" classname="cpu.operators" time="0.173" />
<testcase name="test_swept_sizes[world=1-operator=unique_consecutive]" classname="cpu.operators" time="0.05" />
<testcase name="test_swept_sizes[world=1-operator=var]" classname="cpu.operators" time="0.053" />
<testcase name="test_swept_sizes[world=1-operator=where]" classname="cpu.operators" time="0.099" />
<testcase name="test_swept_sizes[world=1-operator=zero]" classname="cpu.operators" time="0.06" />
<testcase name="test_swept_sizes[world=1-operator=zeros]" classname="cpu.operators" time="0.042" />
<testcase name="test_swept_sizes[world=1-operator=zeros_like]" classname="cpu.operators" time="0.063" />
<testcase name="test_nan_and_infinity[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="cpu.operators" time="0.032" />
<testcase name="test_nan_and_infinity[world=1-operator=_chunk_cat]" classname="cpu.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_add]" classname="cpu.operators" time="0.022" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_addcdiv]" classname="cpu.operators" time="0.046" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_addcmul]" classname="cpu.operators" time="0.042" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_copy]" classname="cpu.operators" time="0.022" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_div]" classname="cpu.operators" time="0.025" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_lerp]" classname="cpu.operators" time="0.033" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_mul]" classname="cpu.operators" time="0.031" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_norm]" classname="cpu.operators" time="0.034" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_sqrt]" classname="cpu.operators" time="0.022" />
<testcase name="test_nan_and_infinity[world=1-operator=_fused_adam]" classname="cpu.operators" time="0.077" />
<testcase name="test_nan_and_infinity[world=1-operator=_fused_adamw]" classname="cpu.operators" time="0.102" />
<testcase name="test_nan_and_infinity[world=1-operator=_grouped_mm]" classname="cpu.operators" time="0.028"><properties><property name="refused" value="8 call(s), as _grouped_mm(self=bf16[16,504][1008,2], mat2=bf16[504,24], offs=i32[32]) on nan values, as qwen3-30b-a3b backward layers.0.mlp.experts calls it: RuntimeError: Invalid strides/sizes, got [1008, 2] for strides and [16, 504] for sizes" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_local_scalar_dense]" classname="cpu.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=_log_softmax]" classname="cpu.operators" time="0.032" />
<testcase name="test_nan_and_infinity[world=1-operator=_softmax]" classname="cpu.operators" time="0.024" />
<testcase name="test_nan_and_infinity[world=1-operator=_to_copy]" classname="cpu.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=abs]" classname="cpu.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=add]" classname="cpu.operators" time="0.027" />
<testcase name="test_nan_and_infinity[world=1-operator=addcdiv]" classname="cpu.operators" time="0.026" />
<testcase name="test_nan_and_infinity[world=1-operator=addcmul]" classname="cpu.operators" time="0.025" />
<testcase name="test_nan_and_infinity[world=1-operator=addmm]" classname="cpu.operators" time="0.038" />
<testcase name="test_nan_and_infinity[world=1-operator=amax]" classname="cpu.operators" time="0.009" />
<testcase name="test_nan_and_infinity[world=1-operator=amin]" classname="cpu.operators" time="0.008" />
<testcase name="test_nan_and_infinity[world=1-operator=arange]" classname="cpu.operators" time="0.005" />
<testcase name="test_nan_and_infinity[world=1-operator=argmax]" classname="cpu.operators" time="0.009" />
<testcase name="test_nan_and_infinity[world=1-operator=baddbmm]" classname="cpu.operators" time="0.019" />
<testcase name="test_nan_and_infinity[world=1-operator=bmm]" classname="cpu.operators" time="0.021" />
<testcase name="test_nan_and_infinity[world=1-operator=cat]" classname="cpu.operators" time="0.016" />
<testcase name="test_nan_and_infinity[world=1-operator=clamp]" classname="cpu.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=clone]" classname="cpu.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=constant_pad_nd]" classname="cpu.operators" time="0.012" />
<testcase name="test_nan_and_infinity[world=1-operator=copy]" classname="cpu.operators" time="0.014" />
<testcase name="test_nan_and_infinity[world=1-operator=cos]" classname="cpu.operators" time="0.012" />
<testcase name="test_nan_and_infinity[world=1-operator=div]" classname="cpu.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=embedding]" classname="cpu.operators" time="0.013" />
<testcase name="test_nan_and_infinity[world=1-operator=embedding_dense_backward]" classname="cpu.operators" time="0.025" />
<testcase name="test_nan_and_infinity[world=1-operator=eq]" classname="cpu.operators" time="0.007" />
<testcase name="test_nan_and_infinity[world=1-operator=exp]" classname="cpu.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=fill]" classname="cpu.operators" time="0.008" />
<testcase name="test_nan_and_infinity[world=1-operator=flip]" classname="cpu.operators" time="0.009" />
<testcase name="test_nan_and_infinity[world=1-operator=floor]" classname="cpu.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=full]" classname="cpu.operators" time="0.005" />
<testcase name="test_nan_and_infinity[world=1-operator=gather]" classname="cpu.operators" time="0.011" />
<testcase name="test_nan_and_infinity[world=1-operator=ge]" classname="cpu.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=gelu]" classname="cpu.operators" time="0.024" />
<testcase name="test_nan_and_infinity[world=1-operator=gelu_backward]" classname="cpu.operators" time="0.029" />
<testcase name="test_nan_and_infinity[world=1-operator=gt]" classname="cpu.operators" time="0.008" />
<testcase name="test_nan_and_infinity[world=1-operator=histc]" classname="cpu.operators" time="0.007" />
<testcase name="test_nan_and_infinity[world=1-operator=index]" classname="cpu.operators" time="0.011" />
<testcase name="test_nan_and_infinity[world=1-operator=index_add]" classname="cpu.operators" time="0.022" />
<testcase name="test_nan_and_infinity[world=1-operator=index_copy]" classname="cpu.operators" time="0.017" />
<testcase name="test_nan_and_infinity[world=1-operator=index_put]" classname="cpu.operators" time="0.019" />
<testcase name="test_nan_and_infinity[world=1-operator=index_select]" classname="cpu.operators" time="0.017" />
<testcase name="test_nan_and_infinity[world=1-operator=isfinite]" classname="cpu.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=isnan]" classname="cpu.operators" time="0.009" />
<testcase name="test_nan_and_infinity[world=1-operator=layer_norm]" classname="cpu.operators" time="0.038" />
<testcase name="test_nan_and_infinity[world=1-operator=le]" classname="cpu.operators" time="0.012" />
<testcase name="test_nan_and_infinity[world=1-operator=lerp]" classname="cpu.operators" time="0.019" />
<testcase name="test_nan_and_infinity[world=1-operator=linalg_vector_norm]" classname="cpu.operators" time="0.03" />
<testcase name="test_nan_and_infinity[world=1-operator=linear]" classname="cpu.operators" time="0.035" />
<testcase name="test_nan_and_infinity[world=1-operator=log]" classname="cpu.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=log1p]" classname="cpu.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=log_sigmoid]" classname="cpu.operators" time="0.009" />
<testcase name="test_nan_and_infinity[world=1-operator=log_softmax]" classname="cpu.operators" time="0.032" />
<testcase name="test_nan_and_infinity[world=1-operator=logsumexp]" classname="cpu.operators" time="0.043" />
<testcase name="test_nan_and_infinity[world=1-operator=lt]" classname="cpu.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=masked_fill]" classname="cpu.operators" time="0.019" />
<testcase name="test_nan_and_infinity[world=1-operator=masked_scatter]" classname="cpu.operators" time="0.014" />
<testcase name="test_nan_and_infinity[world=1-operator=masked_select]" classname="cpu.operators" time="0.012" />
<testcase name="test_nan_and_infinity[world=1-operator=matmul]" classname="cpu.operators" time="0.025" />
<testcase name="test_nan_and_infinity[world=1-operator=max]" classname="cpu.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=maximum]" classname="cpu.operators" time="0.008" />
<testcase name="test_nan_and_infinity[world=1-operator=mean]" classname="cpu.operators" time="0.017" />
<testcase name="test_nan_and_infinity[world=1-operator=min]" classname="cpu.operators" time="0.007" />
<testcase name="test_nan_and_infinity[world=1-operator=minimum]" classname="cpu.operators" time="0.013" />
<testcase name="test_nan_and_infinity[world=1-operator=mm]" classname="cpu.operators" time="0.039" />
<testcase name="test_nan_and_infinity[world=1-operator=mul]" classname="cpu.operators" time="0.053" />
<testcase name="test_nan_and_infinity[world=1-operator=nan_to_num]" classname="cpu.operators" time="0.007" />
<testcase name="test_nan_and_infinity[world=1-operator=ne]" classname="cpu.operators" time="0.011" />
<testcase name="test_nan_and_infinity[world=1-operator=neg]" classname="cpu.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=new_zeros]" classname="cpu.operators" time="0.016" />
<testcase name="test_nan_and_infinity[world=1-operator=ones]" classname="cpu.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=ones_like]" classname="cpu.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=pad]" classname="cpu.operators" time="0.013" />
<testcase name="test_nan_and_infinity[world=1-operator=pow]" classname="cpu.operators" time="0.023" />
<testcase name="test_nan_and_infinity[world=1-operator=reciprocal]" classname="cpu.operators" time="0.013" />
<testcase name="test_nan_and_infinity[world=1-operator=repeat_interleave]" classname="cpu.operators" time="0.018" />
<testcase name="test_nan_and_infinity[world=1-operator=rms_norm]" classname="cpu.operators" time="0.055" />
<testcase name="test_nan_and_infinity[world=1-operator=rsqrt]" classname="cpu.operators" time="0.014" />
<testcase name="test_nan_and_infinity[world=1-operator=rsub]" classname="cpu.operators" time="0.016" />
<testcase name="test_nan_and_infinity[world=1-operator=scalar_tensor]" classname="cpu.operators" time="0.007" />
<testcase name="test_nan_and_infinity[world=1-operator=scatter]" classname="cpu.operators" time="0.017" />
<testcase name="test_nan_and_infinity[world=1-operator=scatter_add]" classname="cpu.operators" time="0.036" />
<testcase name="test_nan_and_infinity[world=1-operator=select_backward]" classname="cpu.operators" time="0.017" />
<testcase name="test_nan_and_infinity[world=1-operator=sgn]" classname="cpu.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=sigmoid]" classname="cpu.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=sigmoid_backward]" classname="cpu.operators" time="0.034" />
<testcase name="test_nan_and_infinity[world=1-operator=silu]" classname="cpu.operators" time="0.029" />
<testcase name="test_nan_and_infinity[world=1-operator=silu_backward]" classname="cpu.operators" time="0.037" />
<testcase name="test_nan_and_infinity[world=1-operator=sin]" classname="cpu.operators" time="0.026" />
<testcase name="test_nan_and_infinity[world=1-operator=slice_backward]" classname="cpu.operators" time="0.018" />
<testcase name="test_nan_and_infinity[world=1-operator=softmax]" classname="cpu.operators" time="0.042" />
<testcase name="test_nan_and_infinity[world=1-operator=softplus]" classname="cpu.operators" time="0.018" />
<testcase name="test_nan_and_infinity[world=1-operator=softplus_backward]" classname="cpu.operators" time="0.03" />
<testcase name="test_nan_and_infinity[world=1-operator=sort]" classname="cpu.operators" time="0.043" />
<testcase name="test_nan_and_infinity[world=1-operator=sqrt]" classname="cpu.operators" time="0.026" />
<testcase name="test_nan_and_infinity[world=1-operator=stack]" classname="cpu.operators" time="0.013" />
<testcase name="test_nan_and_infinity[world=1-operator=sub]" classname="cpu.operators" time="0.026" />
<testcase name="test_nan_and_infinity[world=1-operator=sum]" classname="cpu.operators" time="0.029" />
<testcase name="test_nan_and_infinity[world=1-operator=tanh]" classname="cpu.operators" time="0.014" />
<testcase name="test_nan_and_infinity[world=1-operator=tanh_backward]" classname="cpu.operators" time="0.021" />
<testcase name="test_nan_and_infinity[world=1-operator=topk]" classname="cpu.operators" time="0.022" />
<testcase name="test_nan_and_infinity[world=1-operator=tril]" classname="cpu.operators" time="0.013" />
<testcase name="test_nan_and_infinity[world=1-operator=where]" classname="cpu.operators" time="0.018" />
<testcase name="test_nan_and_infinity[world=1-operator=zero]" classname="cpu.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=zeros]" classname="cpu.operators" time="0.009" />
<testcase name="test_nan_and_infinity[world=1-operator=zeros_like]" classname="cpu.operators" time="0.016" />
<testcase name="test_opinfo_samples[world=1-operator=_chunk_cat]" classname="cpu.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=_log_softmax]" classname="cpu.operators" time="0.023" />
<testcase name="test_opinfo_samples[world=1-operator=_softmax]" classname="cpu.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=_softmax_backward_data]" classname="cpu.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=_to_copy]" classname="cpu.operators" time="0.004"><skipped message="rank 0: this torch lacks the operator, or its host kernel takes no such call" type="not-run/unavailable" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=abs]" classname="cpu.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=add]" classname="cpu.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=addcdiv]" classname="cpu.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=addcmul]" classname="cpu.operators" time="0.01" />
<testcase name="test_opinfo_samples[world=1-operator=addmm]" classname="cpu.operators" time="0.024" />
<testcase name="test_opinfo_samples[world=1-operator=all]" classname="cpu.operators" time="0.019" />
<testcase name="test_opinfo_samples[world=1-operator=amax]" classname="cpu.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=amin]" classname="cpu.operators" time="0.018" />
<testcase name="test_opinfo_samples[world=1-operator=aminmax]" classname="cpu.operators" time="0.007" />
<testcase name="test_opinfo_samples[world=1-operator=any]" classname="cpu.operators" time="0.013" />
<testcase name="test_opinfo_samples[world=1-operator=arange]" classname="cpu.operators" time="0.011" />
<testcase name="test_opinfo_samples[world=1-operator=argmax]" classname="cpu.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=argsort]" classname="cpu.operators" time="0.019" />
<testcase name="test_opinfo_samples[world=1-operator=baddbmm]" classname="cpu.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=bincount]" classname="cpu.operators" time="0.007" />
<testcase name="test_opinfo_samples[world=1-operator=bitwise_and]" classname="cpu.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=bitwise_not]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=bitwise_or]" classname="cpu.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=bmm]" classname="cpu.operators" time="0.015" />
<testcase name="test_opinfo_samples[world=1-operator=cat]" classname="cpu.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=clamp]" classname="cpu.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=clone]" classname="cpu.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=constant_pad_nd]" classname="cpu.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=conv1d]" classname="cpu.operators" time="0.015" />
<testcase name="test_opinfo_samples[world=1-operator=conv3d]" classname="cpu.operators" time="0.044" />
<testcase name="test_opinfo_samples[world=1-operator=convolution]" classname="cpu.operators" time="0.03" />
<testcase name="test_opinfo_samples[world=1-operator=copy]" classname="cpu.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=cos]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=count_nonzero]" classname="cpu.operators" time="0.008" />
<testcase name="test_opinfo_samples[world=1-operator=cumprod]" classname="cpu.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=cumsum]" classname="cpu.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=diff]" classname="cpu.operators" time="0.019" />
<testcase name="test_opinfo_samples[world=1-operator=div]" classname="cpu.operators" time="0.017" />
<testcase name="test_opinfo_samples[world=1-operator=eq]" classname="cpu.operators" time="0.011" />
<testcase name="test_opinfo_samples[world=1-operator=exp]" classname="cpu.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=fill]" classname="cpu.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=flip]" classname="cpu.operators" time="0.007" />
<testcase name="test_opinfo_samples[world=1-operator=floor]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=floor_divide]" classname="cpu.operators" time="0.011" />
<testcase name="test_opinfo_samples[world=1-operator=full]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=gather]" classname="cpu.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=ge]" classname="cpu.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=gelu]" classname="cpu.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=gt]" classname="cpu.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=histc]" classname="cpu.operators" time="0.011" />
<testcase name="test_opinfo_samples[world=1-operator=index_add]" classname="cpu.operators" time="0.012" />
<testcase name="test_opinfo_samples[world=1-operator=index_copy]" classname="cpu.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=index_put]" classname="cpu.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=index_select]" classname="cpu.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=isfinite]" classname="cpu.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=isin]" classname="cpu.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=isnan]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=layer_norm]" classname="cpu.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=le]" classname="cpu.operators" time="0.007" />
<testcase name="test_opinfo_samples[world=1-operator=lerp]" classname="cpu.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=linalg_solve_triangular]" classname="cpu.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=linalg_vector_norm]" classname="cpu.operators" time="0.012" />
<testcase name="test_opinfo_samples[world=1-operator=linear]" classname="cpu.operators" time="0.012" />
<testcase name="test_opinfo_samples[world=1-operator=log]" classname="cpu.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=log1p]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=log_sigmoid]" classname="cpu.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=log_softmax]" classname="cpu.operators" time="0.011" />
<testcase name="test_opinfo_samples[world=1-operator=logical_and]" classname="cpu.operators" time="0.008" />
<testcase name="test_opinfo_samples[world=1-operator=logical_not]" classname="cpu.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=logsumexp]" classname="cpu.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=lt]" classname="cpu.operators" time="0.008" />
<testcase name="test_opinfo_samples[world=1-operator=masked_fill]" classname="cpu.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=masked_scatter]" classname="cpu.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=masked_select]" classname="cpu.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=matmul]" classname="cpu.operators" time="0.01" />
<testcase name="test_opinfo_samples[world=1-operator=max]" classname="cpu.operators" time="0.007" />
<testcase name="test_opinfo_samples[world=1-operator=maximum]" classname="cpu.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=mean]" classname="cpu.operators" time="0.007" />
<testcase name="test_opinfo_samples[world=1-operator=min]" classname="cpu.operators" time="0.012" />
<testcase name="test_opinfo_samples[world=1-operator=minimum]" classname="cpu.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=mm]" classname="cpu.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=mul]" classname="cpu.operators" time="0.011" />
<testcase name="test_opinfo_samples[world=1-operator=nan_to_num]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=ne]" classname="cpu.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=neg]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=new_ones]" classname="cpu.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=new_zeros]" classname="cpu.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=nonzero]" classname="cpu.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=ones]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=ones_like]" classname="cpu.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=pad]" classname="cpu.operators" time="0.008" />
<testcase name="test_opinfo_samples[world=1-operator=pow]" classname="cpu.operators" time="0.008" />
<testcase name="test_opinfo_samples[world=1-operator=prod]" classname="cpu.operators" time="0.018" />
<testcase name="test_opinfo_samples[world=1-operator=reciprocal]" classname="cpu.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=remainder]" classname="cpu.operators" time="0.011" />
<testcase name="test_opinfo_samples[world=1-operator=repeat]" classname="cpu.operators" time="0.016" />
<testcase name="test_opinfo_samples[world=1-operator=repeat_interleave]" classname="cpu.operators" time="0.007" />
<testcase name="test_opinfo_samples[world=1-operator=rms_norm]" classname="cpu.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=roll]" classname="cpu.operators" time="0.013" />
<testcase name="test_opinfo_samples[world=1-operator=rsqrt]" classname="cpu.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=rsub]" classname="cpu.operators" time="0.011" />
<testcase name="test_opinfo_samples[world=1-operator=scalar_tensor]" classname="cpu.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=scatter]" classname="cpu.operators" time="0.021" />
<testcase name="test_opinfo_samples[world=1-operator=scatter_add]" classname="cpu.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=searchsorted]" classname="cpu.operators" time="0.03" />
<testcase name="test_opinfo_samples[world=1-operator=sgn]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=sigmoid]" classname="cpu.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=sin]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=softmax]" classname="cpu.operators" time="0.037" />
<testcase name="test_opinfo_samples[world=1-operator=sort]" classname="cpu.operators" time="0.023" />
<testcase name="test_opinfo_samples[world=1-operator=sqrt]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=stack]" classname="cpu.operators" time="0.008" />
<testcase name="test_opinfo_samples[world=1-operator=std]" classname="cpu.operators" time="0.022" />
<testcase name="test_opinfo_samples[world=1-operator=sub]" classname="cpu.operators" time="0.022" />
<testcase name="test_opinfo_samples[world=1-operator=sum]" classname="cpu.operators" time="0.016" />
<testcase name="test_opinfo_samples[world=1-operator=tanh]" classname="cpu.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=topk]" classname="cpu.operators" time="0.008" />
<testcase name="test_opinfo_samples[world=1-operator=tril]" classname="cpu.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=triu]" classname="cpu.operators" time="0.007" />
<testcase name="test_opinfo_samples[world=1-operator=unique_consecutive]" classname="cpu.operators" time="0.025" />
<testcase name="test_opinfo_samples[world=1-operator=var]" classname="cpu.operators" time="0.025" />
<testcase name="test_opinfo_samples[world=1-operator=where]" classname="cpu.operators" time="0.007" />
<testcase name="test_opinfo_samples[world=1-operator=zeros]" classname="cpu.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=zeros_like]" classname="cpu.operators" time="0.008" />
<testcase name="test_each_call_varied[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_chunk_cat]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_add]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_addcdiv]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_addcmul]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_copy]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_div]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_lerp]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_mul]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_norm]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_sqrt]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_fused_adam]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_fused_adamw]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_grouped_mm]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_local_scalar_dense]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_log_softmax]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_log_softmax_backward_data]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_softmax]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_softmax_backward_data]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_to_copy]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_unique2]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=abs]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=add]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addcdiv]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addcmul]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addmm]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=all]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=amax]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=amin]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=aminmax]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=and]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=any]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=arange]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=argmax]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=argsort]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=baddbmm]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bernoulli]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bincount]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_and]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_not]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_or]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bmm]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cat]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=clamp]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=clone]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=constant_pad_nd]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=conv1d]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=conv3d]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=convolution]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=copy]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cos]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=count_nonzero]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cross_entropy_loss]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cumprod]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cumsum]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=diff]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=div]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=dropout]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=embedding]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=embedding_dense_backward]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=eq]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=exp]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=exponential]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=fill]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=flip]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=floor]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=floor_divide]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=full]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gather]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ge]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gelu]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gelu_backward]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gt]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=histc]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_add]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_copy]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_put]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_select]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isfinite]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isin]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isnan]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=layer_norm]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=le]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=lerp]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linalg_solve_triangular]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linalg_vector_norm]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linear]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log1p]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log_sigmoid]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log_softmax]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logical_and]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logical_not]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logsumexp]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=lt]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_fill]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_scatter]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_select]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=matmul]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=max]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=maximum]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mean]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=min]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=minimum]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mm]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mul]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=multinomial]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=nan_to_num]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ne]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=neg]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=new_ones]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=new_zeros]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=nonzero]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=normal]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=one_hot]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ones]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ones_like]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=or]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=pad]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=pow]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=prod]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rand]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=randint]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=randperm]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=reciprocal]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=remainder]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=repeat]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=repeat_interleave]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rms_norm]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=roll]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rsqrt]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rsub]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scalar_tensor]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scaled_dot_product_attention]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scatter]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scatter_add]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=searchsorted]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=select_backward]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sgn]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sigmoid]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sigmoid_backward]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=silu]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=silu_backward]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sin]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=slice_backward]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softmax]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softplus]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softplus_backward]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sort]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sqrt]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=stack]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=std]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sub]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sum]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tanh]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tanh_backward]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=topk]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tril]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=triu]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=uniform]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=unique_consecutive]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=var]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=where]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zero]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zeros]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zeros_like]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=static-dtype=bfloat16-backward=False]" classname="cpu.operators" time="0.916"><properties><property name="compiler" value="aot_eager, in place of the default" /><property name="inputs" value="1 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=static-dtype=bfloat16-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=dynamic-dtype=float16-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=dynamic-dtype=float32-backward=True]" classname="cpu.operators" time="1.271"><properties><property name="compiler" value="aot_eager, in place of the default" /><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=static-dtype=bfloat16-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=static-dtype=float16-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=dynamic-dtype=float32-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=dynamic-dtype=bfloat16-backward=True]" classname="cpu.operators" time="0.67"><properties><property name="compiler" value="aot_eager, in place of the default" /><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=static-dtype=float16-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=static-dtype=float32-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=dynamic-dtype=bfloat16-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=dynamic-dtype=float32-backward=True]" classname="cpu.operators" time="0.746"><properties><property name="compiler" value="aot_eager, in place of the default" /><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=static-dtype=float32-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=static-dtype=bfloat16-backward=True]" classname="cpu.operators" time="0.274"><properties><property name="compiler" value="aot_eager, in place of the default" /><property name="inputs" value="1 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=dynamic-dtype=float16-backward=False]" classname="cpu.operators" time="0.277"><properties><property name="compiler" value="aot_eager, in place of the default" /><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=dynamic-dtype=float32-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=static-dtype=bfloat16-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=static-dtype=bfloat16-backward=True]" classname="cpu.operators" time="0.279"><properties><property name="compiler" value="aot_eager, in place of the default" /><property name="inputs" value="1 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=dynamic-dtype=float32-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=dynamic-dtype=bfloat16-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=static-dtype=float16-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=static-dtype=float32-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=dynamic-dtype=bfloat16-backward=False]" classname="cpu.operators" time="0.586"><properties><property name="compiler" value="aot_eager, in place of the default" /><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=dynamic-dtype=float16-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=static-dtype=float32-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=static-dtype=float16-backward=True]" classname="cpu.operators" time="0.213"><properties><property name="compiler" value="aot_eager, in place of the default" /><property name="inputs" value="1 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=dynamic-dtype=float16-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=dynamic-dtype=float32-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=static-dtype=bfloat16-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=static-dtype=float32-backward=True]" classname="cpu.operators" time="0.153"><properties><property name="compiler" value="aot_eager, in place of the default" /><property name="inputs" value="1 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=dynamic-dtype=float32-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=dynamic-dtype=bfloat16-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=static-dtype=float16-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=static-dtype=float32-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=dynamic-dtype=bfloat16-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=dynamic-dtype=float16-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=static-dtype=float32-backward=False]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=static-dtype=bfloat16-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=dynamic-dtype=float32-backward=False]" classname="cpu.operators" time="0.316"><properties><property name="compiler" value="aot_eager, in place of the default" /><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=dynamic-dtype=float32-backward=True]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=reductions]" classname="cpu.operators" time="0.049"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=logprobs]" classname="cpu.operators" time="0.02"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=policy_loss]" classname="cpu.operators" time="0.062"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=norms]" classname="cpu.operators" time="0.029"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=rotary]" classname="cpu.operators" time="0.028"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=activations]" classname="cpu.operators" time="0.016"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=projection]" classname="cpu.operators" time="0.127"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=routing]" classname="cpu.operators" time="0.017"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=scatters]" classname="cpu.operators" time="0.028"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=returns]" classname="cpu.operators" time="0.015"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=float32]" classname="cpu.operators" time="0.039"><properties><property name="inputs" value="2 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=bfloat16]" classname="cpu.operators" time="0.053"><properties><property name="inputs" value="2 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=float16]" classname="cpu.operators" time="0.068"><properties><property name="inputs" value="2 right, 0 raised" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=bfloat16]" classname="cpu.operators" time="0.049" />
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float16]" classname="cpu.operators" time="0.047" />
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e4m3fn]" classname="cpu.operators" time="0.047" />
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e5m2]" classname="cpu.operators" time="0.046" />
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e4m3fnuz]" classname="cpu.operators" time="0.046" />
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e5m2fnuz]" classname="cpu.operators" time="0.046" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float32]" classname="cpu.operators" time="0.004" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float16]" classname="cpu.operators" time="0.004" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e4m3fn]" classname="cpu.operators" time="0.004" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e5m2]" classname="cpu.operators" time="0.004" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e4m3fnuz]" classname="cpu.operators" time="0.004" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e5m2fnuz]" classname="cpu.operators" time="0.004" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float32]" classname="cpu.operators" time="0.004" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=bfloat16]" classname="cpu.operators" time="0.004" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e4m3fn]" classname="cpu.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e5m2]" classname="cpu.operators" time="0.004" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e4m3fnuz]" classname="cpu.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e5m2fnuz]" classname="cpu.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=float32]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=bfloat16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=float16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=float32]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=bfloat16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=float16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=float32]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=bfloat16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=float16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=float32]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=bfloat16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=float16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=float32]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=bfloat16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=float16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=int8-target=float32]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=int8-target=bfloat16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=int8-target=float16]" classname="cpu.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=int16-target=float32]" classname="cpu.operators" time="0.003" />
<testcase name="test_cast_of_every_value[world=1-source=int16-target=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_cast_of_every_value[world=1-source=int16-target=float16]" classname="cpu.operators" time="0.004" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=uint8]" classname="cpu.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int8]" classname="cpu.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int16]" classname="cpu.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int32]" classname="cpu.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int64]" classname="cpu.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=uint8]" classname="cpu.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int8]" classname="cpu.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int16]" classname="cpu.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int32]" classname="cpu.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int64]" classname="cpu.operators" time="0.002" />
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=float16]" classname="cpu.operators" time="0.005" />
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=float32]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=bfloat16]" classname="cpu.operators" time="0.007" />
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=float16]" classname="cpu.operators" time="0.006" />
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=float32]" classname="cpu.operators" time="0.009" />
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=bfloat16]" classname="cpu.operators" time="0.009" />
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=float16]" classname="cpu.operators" time="0.006" />
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=float32]" classname="cpu.operators" time="0.013" />
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=float16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=float32]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=float16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=float32]" classname="cpu.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=float16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=float32]" classname="cpu.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=bfloat16]" classname="cpu.operators" time="0.009" />
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=float16]" classname="cpu.operators" time="0.01" />
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=float32]" classname="cpu.operators" time="0.011" />
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=float16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=float32]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=float16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=float32]" classname="cpu.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=float16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=float32]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=float16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=float32]" classname="cpu.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=float16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=float32]" classname="cpu.operators" time="0.006" />
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=float16]" classname="cpu.operators" time="0.005" />
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=float32]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=float16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=float32]" classname="cpu.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=float16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=float32]" classname="cpu.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=bfloat16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=float16]" classname="cpu.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=float32]" classname="cpu.operators" time="0.003" />
<testcase name="test_replay_reads_current_memory[world=1-kernels=8]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replay_reads_current_memory[world=1-kernels=64]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replay_reads_current_memory[world=1-kernels=256]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replay_reads_current_memory[world=1-kernels=640]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replay_reads_current_memory[world=1-kernels=4096]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_replays_keep_their_order[world=1]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_graphs_share_a_pool[world=1]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replay_draws_new_numbers[world=1-operator=uniform_]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replay_draws_new_numbers[world=1-operator=normal_]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replay_draws_new_numbers[world=1-operator=exponential_]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replay_draws_new_numbers[world=1-operator=bernoulli_]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=reductions]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=logprobs]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=policy_loss]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=norms]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=rotary]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=activations]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=projection]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=routing]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=scatters]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=returns]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=float32]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=bfloat16]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=float16]" classname="cpu.operators" time="0.001"><skipped message="rank 0: this stack lacks the member Graph" type="not-run/unavailable" /></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=float32]" classname="cpu.operators" time="0.098"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=bfloat16]" classname="cpu.operators" time="0.15"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=float16]" classname="cpu.operators" time="0.12"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=float32]" classname="cpu.operators" time="0.05"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=bfloat16]" classname="cpu.operators" time="0.058"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=float16]" classname="cpu.operators" time="0.057"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=float32]" classname="cpu.operators" time="0.044"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=bfloat16]" classname="cpu.operators" time="0.064"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=float16]" classname="cpu.operators" time="0.054"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=float32]" classname="cpu.operators" time="0.168"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=bfloat16]" classname="cpu.operators" time="0.189"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=float16]" classname="cpu.operators" time="0.178"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=30]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=31]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=32]" classname="cpu.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e4m3]" classname="cpu.operators" time="0.02"><properties><property name="inputs" value="13 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e5m2]" classname="cpu.operators" time="0.021"><properties><property name="inputs" value="13 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e4m3fnuz]" classname="cpu.operators" time="0.02"><properties><property name="inputs" value="13 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e4m3]" classname="cpu.operators" time="0.015"><properties><property name="inputs" value="8 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e5m2]" classname="cpu.operators" time="0.011"><properties><property name="inputs" value="8 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e4m3fnuz]" classname="cpu.operators" time="0.01"><properties><property name="inputs" value="8 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e4m3]" classname="cpu.operators" time="0.027"><properties><property name="inputs" value="0 right, 4 raised" /></properties><skipped message="rank 0: InputError: ValueError: Invalid scaling configuration.&#10;- For TensorWise scaling, a and b should be float8, scales should be float and singletons.&#10;- For RowWise scaling, a and b should be float8, scales should be float, scale_a should be (4, 1) and scale_b should be (1, 256), and both should be contiguous.&#10;Got mat_a.dtype()=Float8_e4m3fn, scale_a.dtype()=Float, scale_a.size()=[4, 4], scale_a.stride()=[1, 4], mat_b.dtype()=Float8_e4m3fn, scale_b.dtype()=Float, scale_b.size()=[4, 2] and scale_b.stride()=[1, 4] in {'tokens': 4, 'weight': (512, 256), 'dtype': torch.bfloat16, 'bias': False, 'fast': False}" type="unsupported/refused" /></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e5m2]" classname="cpu.operators" time="0.017"><properties><property name="inputs" value="0 right, 4 raised" /></properties><skipped message="rank 0: InputError: ValueError: Invalid scaling configuration.&#10;- For TensorWise scaling, a and b should be float8, scales should be float and singletons.&#10;- For RowWise scaling, a and b should be float8, scales should be float, scale_a should be (4, 1) and scale_b should be (1, 256), and both should be contiguous.&#10;Got mat_a.dtype()=Float8_e5m2, scale_a.dtype()=Float, scale_a.size()=[4, 4], scale_a.stride()=[1, 4], mat_b.dtype()=Float8_e4m3fn, scale_b.dtype()=Float, scale_b.size()=[4, 2] and scale_b.stride()=[1, 4] in {'tokens': 4, 'weight': (512, 256), 'dtype': torch.bfloat16, 'bias': False, 'fast': False}" type="unsupported/refused" /></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e4m3fnuz]" classname="cpu.operators" time="0.023"><properties><property name="inputs" value="0 right, 4 raised" /></properties><skipped message="rank 0: InputError: ValueError: Invalid scaling configuration.&#10;- For TensorWise scaling, a and b should be float8, scales should be float and singletons.&#10;- For RowWise scaling, a and b should be float8, scales should be float, scale_a should be (4, 1) and scale_b should be (1, 256), and both should be contiguous.&#10;Got mat_a.dtype()=Float8_e4m3fnuz, scale_a.dtype()=Float, scale_a.size()=[4, 4], scale_a.stride()=[1, 4], mat_b.dtype()=Float8_e4m3fnuz, scale_b.dtype()=Float, scale_b.size()=[4, 2] and scale_b.stride()=[1, 4] in {'tokens': 4, 'weight': (512, 256), 'dtype': torch.bfloat16, 'bias': False, 'fast': False}" type="unsupported/refused" /></testcase>
<testcase name="test_scaled_grouped_product[world=1-formats=e4m3]" classname="cpu.operators" time="0.005"><properties><property name="inputs" value="0 right, 2 raised" /></properties><skipped message="rank 0: InputError: NotImplementedError: Could not run 'aten::_scaled_grouped_mm' with arguments from the 'CPU' backend. This could be because the operator doesn't exist for this backend, or was omitted during the selective/custom build process (if using custom build). If you are a Facebook employee using PyTorch on mobile, please visit https://fburl.com/ptmfixes for possible resolutions. 'aten::_scaled_grouped_mm' is only available for these backends: [Meta, BackendSelect, Python, FuncTorchDynamicLayerBackMode, Functionalize, Conjugate, Negative, ZeroTensor, ADInplaceOrView, AutogradOther, AutogradCPU, AutogradCUDA, AutogradHIP, AutogradXLA, AutogradMPS, AutogradIPU, AutogradXPU, AutogradHPU, AutogradVE, AutogradLazy, AutogradMTIA, AutogradMAIA, AutogradPrivateUse1, AutogradPrivateUse2, AutogradPrivateUse3, AutogradMeta, AutogradNestedTensor, Tracer, AutocastCPU, AutocastMTIA, AutocastMAIA, AutocastXPU, AutocastMPS, AutocastCUDA, FuncTorchBatched, BatchedNestedTensor, FuncTorchVmapMode, Batch&#10;[4470 characters left out]&#10; registered at /__w/pytorch/pytorch/aten/src/ATen/functorch/VmapModeRegistrations.cpp:22 [backend fallback]&#10;Batched: registered at /__w/pytorch/pytorch/aten/src/ATen/LegacyBatchingRegistrations.cpp:1072 [backend fallback]&#10;VmapMode: fallthrough registered at /__w/pytorch/pytorch/aten/src/ATen/VmapModeRegistrations.cpp:32 [backend fallback]&#10;FuncTorchGradWrapper: registered at /__w/pytorch/pytorch/aten/src/ATen/functorch/TensorWrapper.cpp:210 [backend fallback]&#10;PythonTLSSnapshot: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:200 [backend fallback]&#10;FuncTorchDynamicLayerFrontMode: registered at /__w/pytorch/pytorch/aten/src/ATen/functorch/DynamicLayer.cpp:475 [backend fallback]&#10;PreDispatch: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:204 [backend fallback]&#10;PythonDispatcher: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:196 [backend fallback]&#10; in groups of (16, 16) rows by experts of (64, 48)" type="unsupported/refused" /></testcase>
<testcase name="test_scaled_grouped_product[world=1-formats=e4m3fnuz]" classname="cpu.operators" time="0.007"><properties><property name="inputs" value="0 right, 2 raised" /></properties><skipped message="rank 0: InputError: NotImplementedError: Could not run 'aten::_scaled_grouped_mm' with arguments from the 'CPU' backend. This could be because the operator doesn't exist for this backend, or was omitted during the selective/custom build process (if using custom build). If you are a Facebook employee using PyTorch on mobile, please visit https://fburl.com/ptmfixes for possible resolutions. 'aten::_scaled_grouped_mm' is only available for these backends: [Meta, BackendSelect, Python, FuncTorchDynamicLayerBackMode, Functionalize, Conjugate, Negative, ZeroTensor, ADInplaceOrView, AutogradOther, AutogradCPU, AutogradCUDA, AutogradHIP, AutogradXLA, AutogradMPS, AutogradIPU, AutogradXPU, AutogradHPU, AutogradVE, AutogradLazy, AutogradMTIA, AutogradMAIA, AutogradPrivateUse1, AutogradPrivateUse2, AutogradPrivateUse3, AutogradMeta, AutogradNestedTensor, Tracer, AutocastCPU, AutocastMTIA, AutocastMAIA, AutocastXPU, AutocastMPS, AutocastCUDA, FuncTorchBatched, BatchedNestedTensor, FuncTorchVmapMode, Batch&#10;[4470 characters left out]&#10; registered at /__w/pytorch/pytorch/aten/src/ATen/functorch/VmapModeRegistrations.cpp:22 [backend fallback]&#10;Batched: registered at /__w/pytorch/pytorch/aten/src/ATen/LegacyBatchingRegistrations.cpp:1072 [backend fallback]&#10;VmapMode: fallthrough registered at /__w/pytorch/pytorch/aten/src/ATen/VmapModeRegistrations.cpp:32 [backend fallback]&#10;FuncTorchGradWrapper: registered at /__w/pytorch/pytorch/aten/src/ATen/functorch/TensorWrapper.cpp:210 [backend fallback]&#10;PythonTLSSnapshot: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:200 [backend fallback]&#10;FuncTorchDynamicLayerFrontMode: registered at /__w/pytorch/pytorch/aten/src/ATen/functorch/DynamicLayer.cpp:475 [backend fallback]&#10;PreDispatch: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:204 [backend fallback]&#10;PythonDispatcher: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:196 [backend fallback]&#10; in groups of (16, 16) rows by experts of (64, 48)" type="unsupported/refused" /></testcase>
<testcase name="test_int8_product[world=1]" classname="cpu.operators" time="0.01"><properties><property name="inputs" value="6 right, 0 raised" /></properties></testcase></testsuite>
<testsuite name="cpu.models" tests="49" errors="0" failures="0" skipped="49" time="0.0">
<testcase name="test_padded_matches_separate[world=1-architecture=llama]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen2]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3_moe]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=deepseek_v3]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3_5]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen2_5_vl]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3_vl]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=llama]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen2]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen3]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen3_moe]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=deepseek_v3]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen2_5_vl]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen3_vl]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=llama]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen2]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3_moe]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=deepseek_v3]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3_5]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen2_5_vl]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3_vl]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=llama-dtype=bfloat16]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=llama-dtype=float32]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2-dtype=bfloat16]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2-dtype=float32]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3-dtype=bfloat16]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3-dtype=float32]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_moe-dtype=bfloat16]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_moe-dtype=float32]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=deepseek_v3-dtype=bfloat16]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=deepseek_v3-dtype=float32]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_5-dtype=bfloat16]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_5-dtype=float32]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2_5_vl-dtype=bfloat16]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2_5_vl-dtype=float32]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_vl-dtype=bfloat16]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_vl-dtype=float32]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_grouped_experts[world=1-architecture=qwen3_moe]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_grouped_experts[world=1-architecture=deepseek_v3]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=llama]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen2]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3_moe]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=deepseek_v3]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3_5]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen2_5_vl]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3_vl]" classname="cpu.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="cpu.rollout" tests="5" errors="0" failures="0" skipped="5" time="0.0">
<testcase name="test_logprobs_agree_alone[world=1]" classname="cpu.rollout" time="0.0"><skipped message="the matrix names no engine and model under `rollout`" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1]" classname="cpu.rollout" time="0.0"><skipped message="the matrix names no engine and model under `rollout`" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1]" classname="cpu.rollout" time="0.0"><skipped message="the matrix names no engine and model under `rollout`" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1]" classname="cpu.rollout" time="0.0"><skipped message="the matrix names no engine and model under `rollout`" type="not-run/not-installed" /></testcase>
<testcase name="test_update_changes_the_answers[world=1]" classname="cpu.rollout" time="0.0"><skipped message="the matrix names no engine and model under `rollout`" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="cpu.ray" tests="6" errors="0" failures="0" skipped="6" time="0.0">
<testcase name="test_resource_counts_the_devices[world=1]" classname="cpu.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actor_sees_only_its_device[world=1]" classname="cpu.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actor_selects_its_device_under_noset[world=1]" classname="cpu.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actors_form_a_process_group[world=1-noset=False]" classname="cpu.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actors_form_a_process_group[world=1-noset=True]" classname="cpu.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_trainer_actor_syncs_a_rollout_actor[world=1]" classname="cpu.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="cpu.verl" tests="52" errors="0" failures="0" skipped="52" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=resource]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=vllm]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=sglang]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_merged_lora_leaves_the_base_untouched[world=2]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp_trainer_is_offloaded[world=2-oracle=state]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp_trainer_is_offloaded[world=2-oracle=training]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp_trainer_is_offloaded[world=2-oracle=memory]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_short_shards_survive[world=2-shards=even]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_short_shards_survive[world=2-shards=uneven]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_activations_are_offloaded[world=2]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_megatron_buffers_are_offloaded[world=1]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padding_is_removed_and_restored[world=1-pattern=left_padded]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padding_is_removed_and_restored[world=1-pattern=right_padded]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=float32]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=bfloat16]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=odd-offsets]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=special-values]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=scalars]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=empty]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=strided]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=tied]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=around-bucket-size]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=over-bucket-size]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=many-buckets]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=fp8]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=odd-offsets]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=special-values]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=scalars]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=empty]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=strided]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=tied]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=around-bucket-size]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=many-buckets]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=fp8]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=odd-offsets]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=special-values]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=scalars]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=empty]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=strided]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=tied]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=around-bucket-size]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=over-bucket-size]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=many-buckets]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=fp8]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_unfused[world=1-sizes=distinct]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_unfused[world=1-sizes=square-gate-up]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_unfused[world=1-sizes=square-down]" classname="cpu.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="cpu.twinkle" tests="22" errors="0" failures="0" skipped="22" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=vllm]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_mask_drops_pads_and_the_future[world=1]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_lengths_follow_the_positions[world=1]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=float32]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=bfloat16]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=odd-offsets]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=special-values]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=scalars]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=empty]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=strided]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=tied]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=around-bucket-size]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=many-buckets]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=fp8]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_turned_for_the_kernel[world=1-sizes=distinct]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_turned_for_the_kernel[world=1-sizes=square-gate-up]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_turned_for_the_kernel[world=1-sizes=square-down]" classname="cpu.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="cpu.roll" tests="38" errors="0" failures="0" skipped="38" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=resource]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=vllm]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=sglang]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_module_is_offloaded[world=1-oracle=state]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_module_is_offloaded[world=1-oracle=training]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_module_is_offloaded[world=1-oracle=memory]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_offload_keeps_each_dtype[world=1-norm=bfloat16]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_offload_keeps_each_dtype[world=1-norm=float32]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masks_cover_the_response[world=1]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=float32]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=bfloat16]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=odd-offsets]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=special-values]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=scalars]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=empty]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=strided]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=tied]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=around-bucket-size]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=over-bucket-size]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=many-buckets]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=fp8]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=odd-offsets]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=special-values]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=scalars]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=empty]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=strided]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=tied]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=around-bucket-size]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=over-bucket-size]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=many-buckets]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=fp8]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_side_group_broadcasts[world=2-maker=helper]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_side_group_broadcasts[world=2-maker=manager]" classname="cpu.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="cpu.relax" tests="8" errors="0" failures="0" skipped="8" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="cpu.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="cpu.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="cpu.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=resource]" classname="cpu.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="cpu.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="cpu.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=sglang]" classname="cpu.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_backups_restore_each_model[world=1]" classname="cpu.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="cpu.megatron" tests="13" errors="0" failures="0" skipped="13" time="0.0">
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=causal-length=65-dtype=float32-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=causal-length=65-dtype=bfloat16-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=right_padded-length=65-dtype=float32-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=right_padded-length=65-dtype=bfloat16-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=packed-length=65-dtype=float32-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=causal-length=65-dtype=bfloat16-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=right_padded-length=65-dtype=bfloat16-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_buffers_are_offloaded[world=1]" classname="cpu.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase></testsuite></testsuites>

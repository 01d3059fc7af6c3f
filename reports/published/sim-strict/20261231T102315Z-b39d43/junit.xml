<?xml version="1.0" encoding="utf-8"?>
<testsuites name="rl-conformance sim-strict" tests="3367" failures="0" errors="0" skipped="574" time="194.574">
<testsuite name="sim-strict.device" tests="249" errors="0" failures="0" skipped="0" time="3.103">
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=add]" classname="sim-strict.device" time="0.008" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=mul]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=div]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=exp]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=log]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=rsqrt]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=silu]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=sum]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=mean]" classname="sim-strict.device" time="0.006" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=softmax]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=log_softmax]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=layer_norm]" classname="sim-strict.device" time="0.006" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=matmul]" classname="sim-strict.device" time="0.007" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=linear]" classname="sim-strict.device" time="0.008" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=bmm]" classname="sim-strict.device" time="0.008" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=embedding]" classname="sim-strict.device" time="0.007" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=gather]" classname="sim-strict.device" time="0.007" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=where]" classname="sim-strict.device" time="0.008" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=masked_fill]" classname="sim-strict.device" time="0.007" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=cat]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_joins_the_queue[world=1-operator=add]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_joins_the_queue[world=1-operator=softmax]" classname="sim-strict.device" time="0.001" />
<testcase name="test_core_operator_joins_the_queue[world=1-operator=matmul]" classname="sim-strict.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=int32]" classname="sim-strict.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=int64]" classname="sim-strict.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=uint8]" classname="sim-strict.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=bool]" classname="sim-strict.device" time="0.004" />
<testcase name="test_round_trip_on_every_device[world=all]" classname="sim-strict.device" time="0.01" />
<testcase name="test_round_trip_on_every_device[world=last]" classname="sim-strict.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=float32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=int32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=int64]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=uint8]" classname="sim-strict.device" time="0.007" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=bool]" classname="sim-strict.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=float32]" classname="sim-strict.device" time="0.007" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=float16]" classname="sim-strict.device" time="0.007" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=int32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=int64]" classname="sim-strict.device" time="0.008" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=uint8]" classname="sim-strict.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=bool]" classname="sim-strict.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=float32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=int32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=int64]" classname="sim-strict.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=uint8]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=bool]" classname="sim-strict.device" time="0.005" />
<testcase name="test_fill_follows_strides[world=1-dtype=float32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_fill_follows_strides[world=1-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_fill_follows_strides[world=1-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_fill_follows_strides[world=1-dtype=int32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_fill_follows_strides[world=1-dtype=int64]" classname="sim-strict.device" time="0.004" />
<testcase name="test_fill_follows_strides[world=1-dtype=uint8]" classname="sim-strict.device" time="0.004" />
<testcase name="test_fill_follows_strides[world=1-dtype=bool]" classname="sim-strict.device" time="0.004" />
<testcase name="test_a_moved_model_keeps_its_ties[world=1]" classname="sim-strict.device" time="0.008" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=float32]" classname="sim-strict.device" time="0.002" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=bfloat16]" classname="sim-strict.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=float16]" classname="sim-strict.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=int32]" classname="sim-strict.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=int64]" classname="sim-strict.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=sum]" classname="sim-strict.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=max]" classname="sim-strict.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=median]" classname="sim-strict.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=cumsum]" classname="sim-strict.device" time="0.001" />
<testcase name="test_float64_keeps_at_least_float32[world=1]" classname="sim-strict.device" time="0.001"><properties><property name="float64" value="narrowed to float32" /></properties></testcase>
<testcase name="test_casts_round_to_nearest[world=1-dtype=bfloat16]" classname="sim-strict.device" time="0.001" />
<testcase name="test_casts_round_to_nearest[world=1-dtype=float16]" classname="sim-strict.device" time="0.001" />
<testcase name="test_autocast_lowers_products_only[world=1-dtype=bfloat16]" classname="sim-strict.device" time="0.006" />
<testcase name="test_autocast_lowers_products_only[world=1-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_older_reset_clears_the_peak[world=1-member=reset_max_memory_allocated]" classname="sim-strict.device" time="0.019" />
<testcase name="test_older_reset_clears_the_peak[world=1-member=reset_max_memory_cached]" classname="sim-strict.device" time="0.016" />
<testcase name="test_memory_fraction_limits_the_process[world=1]" classname="sim-strict.device" time="0.055" />
<testcase name="test_bookkeeping_leaves_memory_alone[world=1-member=init]" classname="sim-strict.device" time="0.004" />
<testcase name="test_bookkeeping_leaves_memory_alone[world=1-member=reset_accumulated_memory_stats]" classname="sim-strict.device" time="0.002" />
<testcase name="test_bookkeeping_leaves_memory_alone[world=1-member=set_allocator_settings]" classname="sim-strict.device" time="0.002"><properties><property name="ranks-replaced" value="the allocator's settings are no longer the caller's" /></properties></testcase>
<testcase name="test_states_of_all_devices_are_restored[world=1]" classname="sim-strict.device" time="0.009" />
<testcase name="test_mask_renumbers_the_listed_cards[world=1]" classname="sim-strict.device" time="1.39" />
<testcase name="test_figures_follow_an_allocation[world=1]" classname="sim-strict.device" time="0.019" />
<testcase name="test_free_memory_follows_an_allocation[world=1-freed_by=deleting]" classname="sim-strict.device" time="0.016" />
<testcase name="test_free_memory_follows_an_allocation[world=1-freed_by=resizing]" classname="sim-strict.device" time="0.018" />
<testcase name="test_empty_cache_returns_freed_memory[world=1]" classname="sim-strict.device" time="0.014" />
<testcase name="test_peaks_last_until_reset[world=1]" classname="sim-strict.device" time="0.014" />
<testcase name="test_figures_belong_to_one_device[world=1]" classname="sim-strict.device" time="0.013" />
<testcase name="test_results_take_device_memory[world=1]" classname="sim-strict.device" time="0.023" />
<testcase name="test_work_goes_on_after_out_of_memory[world=1]" classname="sim-strict.device" time="0.016"><properties><property name="out-of-memory error" value="OutOfMemoryError" /></properties></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=actual]" classname="sim-strict.device" time="0.002"><properties><property name="CPUs near the device" value="unknown" /></properties></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=one-cpu]" classname="sim-strict.device" time="0.002" />
<testcase name="test_device_works_after_binding[world=1-topology=forbidden-cpus]" classname="sim-strict.device" time="0.001" />
<testcase name="test_device_works_after_binding[world=1-topology=unknown]" classname="sim-strict.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=float32]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=float32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=float32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=bfloat16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=float16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=float32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=bfloat16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=float16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=float32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=bfloat16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=float16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_on_every_device[world=all-operator=add]" classname="sim-strict.device" time="0.018" />
<testcase name="test_core_operator_on_every_device[world=all-operator=mul]" classname="sim-strict.device" time="0.018" />
<testcase name="test_core_operator_on_every_device[world=all-operator=div]" classname="sim-strict.device" time="0.02" />
<testcase name="test_core_operator_on_every_device[world=all-operator=exp]" classname="sim-strict.device" time="0.019" />
<testcase name="test_core_operator_on_every_device[world=all-operator=log]" classname="sim-strict.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=all-operator=rsqrt]" classname="sim-strict.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=all-operator=silu]" classname="sim-strict.device" time="0.019" />
<testcase name="test_core_operator_on_every_device[world=all-operator=sum]" classname="sim-strict.device" time="0.021" />
<testcase name="test_core_operator_on_every_device[world=all-operator=mean]" classname="sim-strict.device" time="0.017" />
<testcase name="test_core_operator_on_every_device[world=all-operator=softmax]" classname="sim-strict.device" time="0.021" />
<testcase name="test_core_operator_on_every_device[world=all-operator=log_softmax]" classname="sim-strict.device" time="0.017" />
<testcase name="test_core_operator_on_every_device[world=all-operator=layer_norm]" classname="sim-strict.device" time="0.025" />
<testcase name="test_core_operator_on_every_device[world=all-operator=matmul]" classname="sim-strict.device" time="0.03" />
<testcase name="test_core_operator_on_every_device[world=all-operator=linear]" classname="sim-strict.device" time="0.02" />
<testcase name="test_core_operator_on_every_device[world=all-operator=bmm]" classname="sim-strict.device" time="0.022" />
<testcase name="test_core_operator_on_every_device[world=all-operator=embedding]" classname="sim-strict.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=all-operator=gather]" classname="sim-strict.device" time="0.013" />
<testcase name="test_core_operator_on_every_device[world=all-operator=where]" classname="sim-strict.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=all-operator=masked_fill]" classname="sim-strict.device" time="0.015" />
<testcase name="test_core_operator_on_every_device[world=all-operator=cat]" classname="sim-strict.device" time="0.011" />
<testcase name="test_core_operator_on_every_device[world=last-operator=add]" classname="sim-strict.device" time="0.015" />
<testcase name="test_core_operator_on_every_device[world=last-operator=mul]" classname="sim-strict.device" time="0.018" />
<testcase name="test_core_operator_on_every_device[world=last-operator=div]" classname="sim-strict.device" time="0.014" />
<testcase name="test_core_operator_on_every_device[world=last-operator=exp]" classname="sim-strict.device" time="0.014" />
<testcase name="test_core_operator_on_every_device[world=last-operator=log]" classname="sim-strict.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=last-operator=rsqrt]" classname="sim-strict.device" time="0.017" />
<testcase name="test_core_operator_on_every_device[world=last-operator=silu]" classname="sim-strict.device" time="0.014" />
<testcase name="test_core_operator_on_every_device[world=last-operator=sum]" classname="sim-strict.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=last-operator=mean]" classname="sim-strict.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=last-operator=softmax]" classname="sim-strict.device" time="0.017" />
<testcase name="test_core_operator_on_every_device[world=last-operator=log_softmax]" classname="sim-strict.device" time="0.014" />
<testcase name="test_core_operator_on_every_device[world=last-operator=layer_norm]" classname="sim-strict.device" time="0.019" />
<testcase name="test_core_operator_on_every_device[world=last-operator=matmul]" classname="sim-strict.device" time="0.017" />
<testcase name="test_core_operator_on_every_device[world=last-operator=linear]" classname="sim-strict.device" time="0.018" />
<testcase name="test_core_operator_on_every_device[world=last-operator=bmm]" classname="sim-strict.device" time="0.019" />
<testcase name="test_core_operator_on_every_device[world=last-operator=embedding]" classname="sim-strict.device" time="0.013" />
<testcase name="test_core_operator_on_every_device[world=last-operator=gather]" classname="sim-strict.device" time="0.014" />
<testcase name="test_core_operator_on_every_device[world=last-operator=where]" classname="sim-strict.device" time="0.015" />
<testcase name="test_core_operator_on_every_device[world=last-operator=masked_fill]" classname="sim-strict.device" time="0.015" />
<testcase name="test_core_operator_on_every_device[world=last-operator=cat]" classname="sim-strict.device" time="0.012" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=float32]" classname="sim-strict.device" time="0.006" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=bfloat16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=float32]" classname="sim-strict.device" time="0.006" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=rand]" classname="sim-strict.device" time="0.007" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=randn]" classname="sim-strict.device" time="0.006" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=exponential]" classname="sim-strict.device" time="0.007" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=dropout]" classname="sim-strict.device" time="0.01" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=multinomial]" classname="sim-strict.device" time="0.008" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=rand]" classname="sim-strict.device" time="0.005" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=randn]" classname="sim-strict.device" time="0.005" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=exponential]" classname="sim-strict.device" time="0.005" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=dropout]" classname="sim-strict.device" time="0.005" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=multinomial]" classname="sim-strict.device" time="0.006" />
<testcase name="test_own_generator_is_independent[world=1]" classname="sim-strict.device" time="0.005" />
<testcase name="test_each_device_has_its_own_generator[world=1]" classname="sim-strict.device" time="0.003" />
<testcase name="test_sampler_follows_the_probabilities[world=1]" classname="sim-strict.device" time="0.011" />
<testcase name="test_counted_devices_describe_themselves[world=1]" classname="sim-strict.device" time="0.001" />
<testcase name="test_new_tensors_go_to_the_selected_device[world=1]" classname="sim-strict.device" time="0.002" />
<testcase name="test_threads_select_their_own_device[world=1]" classname="sim-strict.device" time="0.005" />
<testcase name="test_devices_keep_their_own_data[world=1]" classname="sim-strict.device" time="0.004" />
<testcase name="test_host_operands_are_refused[world=1]" classname="sim-strict.device" time="0.002" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=synchronize]" classname="sim-strict.device" time="0.003" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.synchronize]" classname="sim-strict.device" time="0.002" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.query]" classname="sim-strict.device" time="0.01" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.wait_stream]" classname="sim-strict.device" time="0.002" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.wait_event]" classname="sim-strict.device" time="0.002" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=event.synchronize]" classname="sim-strict.device" time="0.002" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=event.query]" classname="sim-strict.device" time="0.011" />
<testcase name="test_synchronize_covers_the_device_it_names[world=1]" classname="sim-strict.device" time="0.003" />
<testcase name="test_blocking_copy_follows_the_current_stream[world=1]" classname="sim-strict.device" time="0.002" />
<testcase name="test_stream_context_selects_and_restores[world=1]" classname="sim-strict.device" time="0.001" />
<testcase name="test_events_measure_milliseconds[world=1]" classname="sim-strict.device" time="0.032" />
<testcase name="test_event_records_on_a_generic_stream[world=1]" classname="sim-strict.device" time="0.002" /></testsuite>
<testsuite name="sim-strict.collective" tests="761" errors="0" failures="0" skipped="67" time="24.997">
<testcase name="test_async_handle[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_async_handle[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_async_handle[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=gather]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_async_handle[world=2-collective=scatter]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_async_handle[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_async_handle[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_async_handle[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=reduce]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_async_handle[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_async_handle[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_async_handle[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_many_in_flight[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_many_in_flight[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.016" />
<testcase name="test_many_in_flight[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_many_in_flight[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.022" />
<testcase name="test_many_in_flight[world=all-collective=all_reduce]" classname="sim-strict.collective" time="0.028" />
<testcase name="test_many_in_flight[world=all-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.033" />
<testcase name="test_many_in_flight[world=all-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.034" />
<testcase name="test_many_in_flight[world=all-collective=send_recv]" classname="sim-strict.collective" time="0.031" />
<testcase name="test_order_with_kernels[world=2-async_op=False]" classname="sim-strict.collective" time="0.016" />
<testcase name="test_order_with_kernels[world=2-async_op=True]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_future[world=2]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_polling[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_polling[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_polling[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_polling[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce_gradient[world=2]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_gather_gradient[world=2]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_to_all_gradient[world=2]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_broadcast_gradient[world=2]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_ddp_gradients[world=1-bucket_views=False]" classname="sim-strict.collective" time="0.034" />
<testcase name="test_ddp_gradients[world=1-bucket_views=True]" classname="sim-strict.collective" time="0.02" />
<testcase name="test_ddp_gradients[world=2-bucket_views=False]" classname="sim-strict.collective" time="0.035" />
<testcase name="test_ddp_gradients[world=2-bucket_views=True]" classname="sim-strict.collective" time="0.027" />
<testcase name="test_ddp_gradients[world=all-bucket_views=False]" classname="sim-strict.collective" time="0.071" />
<testcase name="test_ddp_gradients[world=all-bucket_views=True]" classname="sim-strict.collective" time="0.054" />
<testcase name="test_ddp_accumulation[world=2]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_fsdp2_gradients[world=1-dtype=float32]" classname="sim-strict.collective" time="0.066" />
<testcase name="test_fsdp2_gradients[world=1-dtype=bfloat16]" classname="sim-strict.collective" time="0.027" />
<testcase name="test_fsdp2_gradients[world=2-dtype=float32]" classname="sim-strict.collective" time="0.089" />
<testcase name="test_fsdp2_gradients[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.052" />
<testcase name="test_fsdp2_gradients[world=all-dtype=float32]" classname="sim-strict.collective" time="0.17" />
<testcase name="test_fsdp2_gradients[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.111" />
<testcase name="test_subgroup[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_subgroup[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_subgroup[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_subgroup[world=2-collective=gather]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_subgroup[world=2-collective=scatter]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_subgroup[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_subgroup[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_subgroup[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_subgroup[world=2-collective=reduce]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_subgroup[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_subgroup[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_subgroup[world=all-collective=broadcast]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_subgroup[world=all-collective=all_gather]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_subgroup[world=all-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_subgroup[world=all-collective=gather]" classname="sim-strict.collective" time="0.018" />
<testcase name="test_subgroup[world=all-collective=scatter]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_subgroup[world=all-collective=all_to_all]" classname="sim-strict.collective" time="0.018" />
<testcase name="test_subgroup[world=all-collective=all_to_all_single]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_subgroup[world=all-collective=all_reduce]" classname="sim-strict.collective" time="0.018" />
<testcase name="test_subgroup[world=all-collective=reduce]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_subgroup[world=all-collective=reduce_scatter]" classname="sim-strict.collective" time="0.016" />
<testcase name="test_subgroup[world=all-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.016" />
<testcase name="test_subgroup_point_to_point[world=4-collective=send_recv]" classname="sim-strict.collective" time="0.016" />
<testcase name="test_subgroup_point_to_point[world=4-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_subgroup_recreated[world=2]" classname="sim-strict.collective" time="0.019" />
<testcase name="test_subgroup_recreated[world=all]" classname="sim-strict.collective" time="0.049" />
<testcase name="test_default_group_recreated[world=2]" classname="sim-strict.collective" time="0.026" />
<testcase name="test_shutdown_leaves_nobody_waiting[world=2]" classname="sim-strict.collective" time="0.106" />
<testcase name="test_shutdown_leaves_nobody_waiting[world=all]" classname="sim-strict.collective" time="0.12" />
<testcase name="test_barrier[world=2-async_op=False]" classname="sim-strict.collective" time="0.103" />
<testcase name="test_barrier[world=2-async_op=True]" classname="sim-strict.collective" time="0.105" />
<testcase name="test_barrier[world=all-async_op=False]" classname="sim-strict.collective" time="0.104" />
<testcase name="test_barrier[world=all-async_op=True]" classname="sim-strict.collective" time="0.111" />
<testcase name="test_offset_view[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_offset_view[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_offset_view[world=2-collective=gather]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_offset_view[world=2-collective=scatter]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_offset_view[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_offset_view[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_offset_view[world=2-collective=reduce]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_offset_view[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=gather]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_matrix[world=2-collective=scatter]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_matrix[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=reduce]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_matrix[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_matrix[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_matrix[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_scalar[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_scalar[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_scalar[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_strided_view[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.01"><skipped message="rank 1: RuntimeError: simccl: tensors must be contiguous, and broadcast got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.009"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_gather got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.01"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_gather_into_tensor got shape (2058,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=gather]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and gather got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=scatter]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and scatter got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.009"><skipped message="rank 1: RuntimeError: simccl: tensors must be contiguous, and all_to_all got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.004"><skipped message="rank 1: RuntimeError: simccl: tensors must be contiguous, and all_to_all_single got shape (2058,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.003"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_reduce got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=reduce]" classname="sim-strict.collective" time="0.003"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and reduce got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and reduce_scatter got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and reduce_scatter_tensor got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.002"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and send got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.003"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and send got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and broadcast got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_gather got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_gather_into_tensor got shape (686, 3) with strides (1, 686)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=gather]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and gather got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=scatter]" classname="sim-strict.collective" time="0.003"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and scatter got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.005"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_to_all got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_to_all_single got shape (686, 3) with strides (1, 686)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_reduce got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=reduce]" classname="sim-strict.collective" time="0.005"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and reduce got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and reduce_scatter got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.005"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and reduce_scatter_tensor got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.003"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and send got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and send got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_all_gather_in_place[world=2]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_in_place[world=all]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_in_place[world=2]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce_scatter_in_place[world=all]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_broadcast_object_list[world=2]" classname="sim-strict.collective" time="0.016" />
<testcase name="test_broadcast_object_list[world=all]" classname="sim-strict.collective" time="0.076" />
<testcase name="test_all_gather_object[world=1]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_gather_object[world=2]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_all_gather_object[world=all]" classname="sim-strict.collective" time="0.038" />
<testcase name="test_gather_object[world=2]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_gather_object[world=all]" classname="sim-strict.collective" time="0.056" />
<testcase name="test_scatter_object_list[world=2]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_scatter_object_list[world=all]" classname="sim-strict.collective" time="0.043" />
<testcase name="test_send_recv_object_list[world=2]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=float16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=int64]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=float16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=int64]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=int64]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=int32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=int64]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=int64]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=int32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=int32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=float16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=float16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=int32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=int64]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=int32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=int64]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=float16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=int64]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=int32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=int64]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=float16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=int32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=int64]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=float16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=int32]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=int64]" classname="sim-strict.collective" time="0.015" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=float16]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=int32]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=int64]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter[world=2-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter[world=2-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce[world=2-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_reduce[world=2-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce[world=2-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=uint8]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=int8]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=int16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=float8_e4m3fn]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=uint8]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=int8]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=int16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=float8_e4m3fn]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_bitwise_reduction[world=2-op=BAND-dtype=uint8]" classname="sim-strict.collective" time="0.003"><skipped message="rank 0: RuntimeError: simccl: ReduceOp.BAND is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BAND-dtype=int64]" classname="sim-strict.collective" time="0.003"><skipped message="rank 1: RuntimeError: simccl: ReduceOp.BAND is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BOR-dtype=uint8]" classname="sim-strict.collective" time="0.003"><skipped message="rank 0: RuntimeError: simccl: ReduceOp.BOR is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BOR-dtype=int64]" classname="sim-strict.collective" time="0.002"><skipped message="rank 1: RuntimeError: simccl: ReduceOp.BOR is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BXOR-dtype=uint8]" classname="sim-strict.collective" time="0.003"><skipped message="rank 0: RuntimeError: simccl: ReduceOp.BXOR is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BXOR-dtype=int64]" classname="sim-strict.collective" time="0.003"><skipped message="rank 0: RuntimeError: simccl: ReduceOp.BXOR is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_integer_average[world=2-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_integer_average[world=2-dtype=int64]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_premultiplied_sum[world=2-dtype=float32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_premultiplied_sum[world=2-dtype=float16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_boolean_reduction[world=2-op=SUM]" classname="sim-strict.collective" time="0.002"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=2-op=MIN]" classname="sim-strict.collective" time="0.004"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=2-op=MAX]" classname="sim-strict.collective" time="0.004"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=SUM]" classname="sim-strict.collective" time="0.007"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=MIN]" classname="sim-strict.collective" time="0.007"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=MAX]" classname="sim-strict.collective" time="0.005"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_sharded_training_resumes[world=2-files=per_rank]" classname="sim-strict.collective" time="0.068" />
<testcase name="test_sharded_training_resumes[world=2-files=distributed]" classname="sim-strict.collective" time="0.2" />
<testcase name="test_sharded_training_resumes[world=4-files=per_rank]" classname="sim-strict.collective" time="0.219" />
<testcase name="test_sharded_training_resumes[world=4-files=distributed]" classname="sim-strict.collective" time="0.426" />
<testcase name="test_each_rank_resumes_its_random_stream[world=2-files=per_rank]" classname="sim-strict.collective" time="0.028" />
<testcase name="test_each_rank_resumes_its_random_stream[world=2-files=distributed]" classname="sim-strict.collective" time="0.049" />
<testcase name="test_each_rank_resumes_its_random_stream[world=all-files=per_rank]" classname="sim-strict.collective" time="0.035" />
<testcase name="test_each_rank_resumes_its_random_stream[world=all-files=distributed]" classname="sim-strict.collective" time="0.088" />
<testcase name="test_inexact_sum[world=2-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_inexact_sum[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_inexact_sum[world=2-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_inexact_sum[world=all-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_inexact_sum[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_inexact_sum[world=all-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_bf16_accumulation[world=4]" classname="sim-strict.collective" time="0.005"><properties><property name="bf16 sums" value="rounded at each hop" /></properties></testcase>
<testcase name="test_sum_keeps_non_finite[world=2-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_sum_keeps_non_finite[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_sum_keeps_non_finite[world=2-dtype=float16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=float32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_max_beside_nan[world=2]" classname="sim-strict.collective" time="0.003"><properties><property name="NaN under MAX" value="propagated" /></properties></testcase>
<testcase name="test_float64_sum[world=2]" classname="sim-strict.collective" time="0.002"><properties><property name="float64 sums" value="narrowed to float32" /></properties></testcase>
<testcase name="test_hsdp_gradients[world=2-rows=2]" classname="sim-strict.collective" time="0.249" />
<testcase name="test_hsdp_gradients[world=2-rows=1]" classname="sim-strict.collective" time="0.229" />
<testcase name="test_hsdp_gradients[world=4-rows=2]" classname="sim-strict.collective" time="0.554" />
<testcase name="test_hsdp_gradients[world=4-rows=1]" classname="sim-strict.collective" time="0.52" />
<testcase name="test_fsdp2_with_tensor_parallelism[world=2]" classname="sim-strict.collective" time="0.58" />
<testcase name="test_fsdp2_with_tensor_parallelism[world=4]" classname="sim-strict.collective" time="1.201" />
<testcase name="test_redistribution_on_a_mesh[world=2-shape=even]" classname="sim-strict.collective" time="0.032" />
<testcase name="test_redistribution_on_a_mesh[world=2-shape=uneven]" classname="sim-strict.collective" time="0.049" />
<testcase name="test_redistribution_on_a_mesh[world=4-shape=even]" classname="sim-strict.collective" time="0.099" />
<testcase name="test_redistribution_on_a_mesh[world=4-shape=uneven]" classname="sim-strict.collective" time="0.14" />
<testcase name="test_ulysses_exchange[world=2-form=single]" classname="sim-strict.collective" time="0.031" />
<testcase name="test_ulysses_exchange[world=2-form=list]" classname="sim-strict.collective" time="0.021" />
<testcase name="test_ulysses_exchange[world=all-form=single]" classname="sim-strict.collective" time="0.067" />
<testcase name="test_ulysses_exchange[world=all-form=list]" classname="sim-strict.collective" time="0.059" />
<testcase name="test_gradient_hooks[world=2-wrapper=none]" classname="sim-strict.collective" time="0.022" />
<testcase name="test_gradient_hooks[world=2-wrapper=fsdp2]" classname="sim-strict.collective" time="0.04" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=1]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=7]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=4096]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=65535]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=262147]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=1]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=7]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=4096]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=65535]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=262147]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=1]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=7]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=4096]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=65535]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=262147]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=1]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=7]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=4096]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=65535]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=262147]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=1]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=7]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=4096]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=65535]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=262147]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=1]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=7]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=4096]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=65535]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=262147]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=1]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=7]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=4096]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=65535]" classname="sim-strict.collective" time="0.018" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=262147]" classname="sim-strict.collective" time="0.029" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=1]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=7]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=4096]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=65535]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=262147]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=1]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=7]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=4096]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=65535]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=262147]" classname="sim-strict.collective" time="0.028" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=1]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=7]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=4096]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=65535]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=262147]" classname="sim-strict.collective" time="0.029" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=1]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=7]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=4096]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=65535]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=262147]" classname="sim-strict.collective" time="0.039" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=1]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=7]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=4096]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=65535]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=262147]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_large_message[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.263" />
<testcase name="test_large_message[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.193" />
<testcase name="test_large_message[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.206" />
<testcase name="test_large_message[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.14" />
<testcase name="test_large_message[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.301" />
<testcase name="test_large_message[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.229" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=8-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=64-dtype=bfloat16]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=512-dtype=float32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=2048-dtype=bfloat16]" classname="sim-strict.collective" time="0.018" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=16384-dtype=float32]" classname="sim-strict.collective" time="0.094" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=8-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=64-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=512-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=2048-dtype=bfloat16]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=16384-dtype=float32]" classname="sim-strict.collective" time="0.06" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=8-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=64-dtype=bfloat16]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=512-dtype=float32]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=2048-dtype=bfloat16]" classname="sim-strict.collective" time="0.027" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=16384-dtype=float32]" classname="sim-strict.collective" time="0.197" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=8-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=64-dtype=bfloat16]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=512-dtype=float32]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=2048-dtype=bfloat16]" classname="sim-strict.collective" time="0.02" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=16384-dtype=float32]" classname="sim-strict.collective" time="0.123" />
<testcase name="test_empty_tensor[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_empty_tensor[world=2-collective=gather]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_empty_tensor[world=2-collective=scatter]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_empty_tensor[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_empty_tensor[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_empty_tensor[world=2-collective=reduce]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_empty_tensor[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_empty_tensor[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_empty_tensor[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_empty_tensor[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_single_rank[world=1-collective=broadcast]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_gather]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=gather]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=scatter]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=all_to_all]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_to_all_single]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_reduce]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=reduce]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=reduce_scatter]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_world_size[world=3-collective=broadcast]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=all_gather]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=gather]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=scatter]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=all_to_all]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=all_to_all_single]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=all_reduce]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=reduce]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=reduce_scatter]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=send_recv]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 2: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=4-collective=broadcast]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_world_size[world=4-collective=all_gather]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_world_size[world=4-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_world_size[world=4-collective=gather]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_world_size[world=4-collective=scatter]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_world_size[world=4-collective=all_to_all]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_world_size[world=4-collective=all_to_all_single]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_world_size[world=4-collective=all_reduce]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_world_size[world=4-collective=reduce]" classname="sim-strict.collective" time="0.016" />
<testcase name="test_world_size[world=4-collective=reduce_scatter]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_world_size[world=4-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_world_size[world=4-collective=send_recv]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_world_size[world=4-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_last_devices[world=last-collective=broadcast]" classname="sim-strict.collective" time="0.028" />
<testcase name="test_last_devices[world=last-collective=all_reduce]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_last_devices[world=last-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_last_devices[world=last-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.016" />
<testcase name="test_last_devices[world=last-collective=all_to_all_single]" classname="sim-strict.collective" time="0.029" />
<testcase name="test_last_devices[world=last-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_every_small_size[world=2-call=broadcast]" classname="sim-strict.collective" time="0.79" />
<testcase name="test_every_small_size[world=2-call=all_gather_into_tensor]" classname="sim-strict.collective" time="0.819" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single]" classname="sim-strict.collective" time="0.287" />
<testcase name="test_every_small_size[world=2-call=all_reduce.SUM]" classname="sim-strict.collective" time="0.575" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.SUM]" classname="sim-strict.collective" time="0.443" />
<testcase name="test_every_small_size[world=2-call=all_reduce.AVG]" classname="sim-strict.collective" time="0.034" />
<testcase name="test_every_small_size[world=2-call=all_reduce.MIN]" classname="sim-strict.collective" time="0.03" />
<testcase name="test_every_small_size[world=2-call=all_reduce.MAX]" classname="sim-strict.collective" time="0.028" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.AVG]" classname="sim-strict.collective" time="0.032" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.MIN]" classname="sim-strict.collective" time="0.027" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.MAX]" classname="sim-strict.collective" time="0.034" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_in_place.SUM]" classname="sim-strict.collective" time="0.032" />
<testcase name="test_every_small_size[world=2-call=reduce.SUM]" classname="sim-strict.collective" time="0.03" />
<testcase name="test_every_small_size[world=2-call=all_gather]" classname="sim-strict.collective" time="0.024" />
<testcase name="test_every_small_size[world=2-call=all_gather_in_place]" classname="sim-strict.collective" time="0.02" />
<testcase name="test_every_small_size[world=2-call=scatter]" classname="sim-strict.collective" time="0.025" />
<testcase name="test_every_small_size[world=2-call=all_to_all]" classname="sim-strict.collective" time="0.042" />
<testcase name="test_every_small_size[world=2-call=all_to_all_uneven]" classname="sim-strict.collective" time="0.04" />
<testcase name="test_every_small_size[world=2-call=send_recv]" classname="sim-strict.collective" time="0.078" />
<testcase name="test_every_small_size[world=2-call=batch_isend_irecv]" classname="sim-strict.collective" time="0.156" />
<testcase name="test_every_small_size[world=2-call=gather]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter.SUM]" classname="sim-strict.collective" time="0.025" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.float16]" classname="sim-strict.collective" time="0.024" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.int32]" classname="sim-strict.collective" time="0.025" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.int64]" classname="sim-strict.collective" time="0.032" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.bool]" classname="sim-strict.collective" time="0.022" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.uint8]" classname="sim-strict.collective" time="0.022" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.SUM.int32]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.SUM.int64]" classname="sim-strict.collective" time="0.024" />
<testcase name="test_every_small_size[world=2-call=all_reduce.PRODUCT.float32]" classname="sim-strict.collective" time="0.021" />
<testcase name="test_empty_among_others[world=2-call=broadcast]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_empty_among_others[world=2-call=all_gather_into_tensor]" classname="sim-strict.collective" time="0.024" />
<testcase name="test_empty_among_others[world=2-call=all_to_all_single]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_empty_among_others[world=2-call=all_reduce.SUM]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_empty_among_others[world=2-call=reduce_scatter_tensor.SUM]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_empty_among_others[world=2-call=all_reduce.AVG]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_empty_among_others[world=2-call=reduce_scatter_tensor.AVG]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_every_octave[world=2-call=broadcast]" classname="sim-strict.collective" time="0.306" />
<testcase name="test_every_octave[world=2-call=all_gather_into_tensor]" classname="sim-strict.collective" time="0.24" />
<testcase name="test_every_octave[world=2-call=all_to_all_single]" classname="sim-strict.collective" time="0.735" />
<testcase name="test_every_octave[world=2-call=all_reduce.SUM]" classname="sim-strict.collective" time="0.619" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.SUM]" classname="sim-strict.collective" time="0.291" />
<testcase name="test_every_octave[world=2-call=all_reduce.AVG]" classname="sim-strict.collective" time="0.042" />
<testcase name="test_every_octave[world=2-call=all_reduce.MIN]" classname="sim-strict.collective" time="0.026" />
<testcase name="test_every_octave[world=2-call=all_reduce.MAX]" classname="sim-strict.collective" time="0.021" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.AVG]" classname="sim-strict.collective" time="0.036" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.MIN]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.MAX]" classname="sim-strict.collective" time="0.028" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_in_place.SUM]" classname="sim-strict.collective" time="0.021" />
<testcase name="test_every_octave[world=2-call=reduce.SUM]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_every_octave[world=2-call=all_gather]" classname="sim-strict.collective" time="0.024" />
<testcase name="test_every_octave[world=2-call=all_gather_in_place]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_every_octave[world=2-call=scatter]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_every_octave[world=2-call=all_to_all]" classname="sim-strict.collective" time="0.028" />
<testcase name="test_every_octave[world=2-call=all_to_all_uneven]" classname="sim-strict.collective" time="0.024" />
<testcase name="test_every_octave[world=2-call=send_recv]" classname="sim-strict.collective" time="0.044" />
<testcase name="test_every_octave[world=2-call=batch_isend_irecv]" classname="sim-strict.collective" time="0.099" />
<testcase name="test_every_octave[world=2-call=gather]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_every_octave[world=2-call=reduce_scatter.SUM]" classname="sim-strict.collective" time="0.026" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.float16]" classname="sim-strict.collective" time="0.039" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.int32]" classname="sim-strict.collective" time="0.033" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.int64]" classname="sim-strict.collective" time="0.048" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.bool]" classname="sim-strict.collective" time="0.026" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.uint8]" classname="sim-strict.collective" time="0.025" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.SUM.int32]" classname="sim-strict.collective" time="0.024" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.SUM.int64]" classname="sim-strict.collective" time="0.032" />
<testcase name="test_every_octave[world=2-call=all_reduce.PRODUCT.float32]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_sizes_at_other_worlds[world=1-call=broadcast]" classname="sim-strict.collective" time="0.039" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_gather_into_tensor]" classname="sim-strict.collective" time="0.063" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_to_all_single]" classname="sim-strict.collective" time="0.062" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.SUM]" classname="sim-strict.collective" time="0.03" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.SUM]" classname="sim-strict.collective" time="0.026" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.AVG]" classname="sim-strict.collective" time="0.03" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.MIN]" classname="sim-strict.collective" time="0.02" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.MAX]" classname="sim-strict.collective" time="0.022" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.AVG]" classname="sim-strict.collective" time="0.062" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.MIN]" classname="sim-strict.collective" time="0.029" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.MAX]" classname="sim-strict.collective" time="0.033" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_in_place.SUM]" classname="sim-strict.collective" time="0.02" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce.SUM]" classname="sim-strict.collective" time="0.03" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_gather]" classname="sim-strict.collective" time="0.027" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_gather_in_place]" classname="sim-strict.collective" time="0.022" />
<testcase name="test_sizes_at_other_worlds[world=1-call=scatter]" classname="sim-strict.collective" time="0.061" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_to_all]" classname="sim-strict.collective" time="0.032" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_to_all_uneven]" classname="sim-strict.collective" time="0.03" />
<testcase name="test_sizes_at_other_worlds[world=1-call=gather]" classname="sim-strict.collective" time="0.047" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter.SUM]" classname="sim-strict.collective" time="0.035" />
<testcase name="test_sizes_at_other_worlds[world=all-call=broadcast]" classname="sim-strict.collective" time="0.081" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_gather_into_tensor]" classname="sim-strict.collective" time="0.09" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_to_all_single]" classname="sim-strict.collective" time="0.111" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.SUM]" classname="sim-strict.collective" time="0.133" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.SUM]" classname="sim-strict.collective" time="0.091" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.AVG]" classname="sim-strict.collective" time="0.04" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.MIN]" classname="sim-strict.collective" time="0.038" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.MAX]" classname="sim-strict.collective" time="0.034" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.AVG]" classname="sim-strict.collective" time="0.041" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.MIN]" classname="sim-strict.collective" time="0.037" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.MAX]" classname="sim-strict.collective" time="0.035" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_in_place.SUM]" classname="sim-strict.collective" time="0.032" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce.SUM]" classname="sim-strict.collective" time="0.026" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_gather]" classname="sim-strict.collective" time="0.036" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_gather_in_place]" classname="sim-strict.collective" time="0.03" />
<testcase name="test_sizes_at_other_worlds[world=all-call=scatter]" classname="sim-strict.collective" time="0.038" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_to_all]" classname="sim-strict.collective" time="0.074" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_to_all_uneven]" classname="sim-strict.collective" time="0.057" />
<testcase name="test_sizes_at_other_worlds[world=all-call=gather]" classname="sim-strict.collective" time="0.028" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter.SUM]" classname="sim-strict.collective" time="0.042" />
<testcase name="test_model_sizes[world=2-call=broadcast]" classname="sim-strict.collective" time="0.051" />
<testcase name="test_model_sizes[world=2-call=all_gather_into_tensor]" classname="sim-strict.collective" time="0.117" />
<testcase name="test_model_sizes[world=2-call=all_to_all_single]" classname="sim-strict.collective" time="0.189" />
<testcase name="test_model_sizes[world=2-call=all_reduce.SUM]" classname="sim-strict.collective" time="0.066" />
<testcase name="test_model_sizes[world=2-call=reduce_scatter_tensor.SUM]" classname="sim-strict.collective" time="0.125" />
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=16]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=31]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=32]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=33]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=16]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=31]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=32]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=33]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=16]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=31]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=32]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=33]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=31]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=32]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=33]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=16]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=31]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=32]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=33]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=16]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=31]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=32]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=33]" classname="sim-strict.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_sampled_calls[world=1-form=c10d]" classname="sim-strict.collective" time="0.227"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=1-form=functional]" classname="sim-strict.collective" time="0.236"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=1-form=coalesced]" classname="sim-strict.collective" time="0.218"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=2-form=c10d]" classname="sim-strict.collective" time="0.303"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=2-form=functional]" classname="sim-strict.collective" time="0.204"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=2-form=coalesced]" classname="sim-strict.collective" time="0.176"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=all-form=c10d]" classname="sim-strict.collective" time="0.737"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=all-form=functional]" classname="sim-strict.collective" time="0.545"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=all-form=coalesced]" classname="sim-strict.collective" time="0.627"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_order_across_streams[world=2-stream=side-reader=side]" classname="sim-strict.collective" time="0.07" />
<testcase name="test_order_across_streams[world=2-stream=default-reader=side]" classname="sim-strict.collective" time="0.057" />
<testcase name="test_order_across_streams[world=2-stream=side-reader=default]" classname="sim-strict.collective" time="0.046" />
<testcase name="test_batch_in_any_order[world=2-order=sssrrr]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_batch_in_any_order[world=2-order=rrrsss]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_batch_in_any_order[world=2-order=rsrsrs]" classname="sim-strict.collective" time="0.015" />
<testcase name="test_batch_in_any_order[world=2-order=srrssr]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_batch_in_any_order[world=all-order=sssrrr]" classname="sim-strict.collective" time="0.031" />
<testcase name="test_batch_in_any_order[world=all-order=rrrsss]" classname="sim-strict.collective" time="0.028" />
<testcase name="test_batch_in_any_order[world=all-order=rsrsrs]" classname="sim-strict.collective" time="0.033" />
<testcase name="test_batch_in_any_order[world=all-order=srrssr]" classname="sim-strict.collective" time="0.052" />
<testcase name="test_functional_messages[world=4-groups=whole]" classname="sim-strict.collective" time="0.018" />
<testcase name="test_functional_messages[world=4-groups=halves]" classname="sim-strict.collective" time="0.035"><skipped message="rank 3: RuntimeError: send_recv(numel=1, torch.float32, form=functional, async_op=True, seed=2): simccl: rank 1 of 2 cannot recv with rank 2&#10;Waived: A functional send or receive hands the backend a global rank as a rank of the group. (https://github.com/pytorch/pytorch/pull/187924)" type="waived/exception">This would break: compiled pipeline stages and context parallelism
Rerun: conformance run sim-strict --python .nox/reference/bin/python --feature collective -k 'test_functional_messages[world=4-groups=halves]' --require-run</skipped></testcase>
<testcase name="test_broadcast[world=2-dtype=float32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_broadcast[world=2-dtype=float16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=int64]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=bool]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_broadcast[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_broadcast[world=all-dtype=float32]" classname="sim-strict.collective" time="0.015" />
<testcase name="test_broadcast[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_broadcast[world=all-dtype=float16]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_broadcast[world=all-dtype=int32]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_broadcast[world=all-dtype=int64]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_broadcast[world=all-dtype=bool]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_broadcast[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_all_gather[world=2-dtype=float32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=float16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=int64]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather[world=2-dtype=bool]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_gather[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather[world=all-dtype=float32]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_all_gather[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_all_gather[world=all-dtype=float16]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_all_gather[world=all-dtype=int32]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_all_gather[world=all-dtype=int64]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_all_gather[world=all-dtype=bool]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_all_gather[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=float16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=int64]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=bool]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=float32]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=int32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=int64]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=bool]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_gather[world=2-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_gather[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_gather[world=2-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_gather[world=2-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_gather[world=2-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_gather[world=2-dtype=bool]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_gather[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_scatter[world=2-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_scatter[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_scatter[world=2-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_scatter[world=2-dtype=int32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_scatter[world=2-dtype=int64]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_scatter[world=2-dtype=bool]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_scatter[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_scatter[world=all-dtype=float32]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_scatter[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_scatter[world=all-dtype=float16]" classname="sim-strict.collective" time="0.02" />
<testcase name="test_scatter[world=all-dtype=int32]" classname="sim-strict.collective" time="0.019" />
<testcase name="test_scatter[world=all-dtype=int64]" classname="sim-strict.collective" time="0.019" />
<testcase name="test_scatter[world=all-dtype=bool]" classname="sim-strict.collective" time="0.016" />
<testcase name="test_scatter[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_all_to_all[world=2-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_all_to_all[world=2-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all[world=2-dtype=int32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_all_to_all[world=2-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all[world=2-dtype=bool]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_to_all[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all[world=all-dtype=float32]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_all_to_all[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_all_to_all[world=all-dtype=float16]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_all_to_all[world=all-dtype=int32]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_all_to_all[world=all-dtype=int64]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_all_to_all[world=all-dtype=bool]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_all_to_all[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_all_to_all_single[world=2-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_to_all_single[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_to_all_single[world=2-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all_single[world=2-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all_single[world=2-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all_single[world=2-dtype=bool]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_to_all_single[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all_single[world=all-dtype=float32]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_all_to_all_single[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_all_to_all_single[world=all-dtype=float16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_to_all_single[world=all-dtype=int32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_to_all_single[world=all-dtype=int64]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_to_all_single[world=all-dtype=bool]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_to_all_single[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_send_recv[world=2-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_send_recv[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_send_recv[world=2-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_send_recv[world=2-dtype=int32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_send_recv[world=2-dtype=int64]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_send_recv[world=2-dtype=bool]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_send_recv[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_send_recv[world=all-dtype=float32]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_send_recv[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_send_recv[world=all-dtype=float16]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_send_recv[world=all-dtype=int32]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_send_recv[world=all-dtype=int64]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_send_recv[world=all-dtype=bool]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_send_recv[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_batch_isend_irecv[world=2-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_batch_isend_irecv[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_batch_isend_irecv[world=2-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=2-dtype=int32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_batch_isend_irecv[world=2-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_batch_isend_irecv[world=2-dtype=bool]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_batch_isend_irecv[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=all-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_batch_isend_irecv[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_batch_isend_irecv[world=all-dtype=float16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_batch_isend_irecv[world=all-dtype=int32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_batch_isend_irecv[world=all-dtype=int64]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_batch_isend_irecv[world=all-dtype=bool]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_batch_isend_irecv[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=float64]" classname="sim-strict.collective" time="0.002"><skipped message="rank 0: Unsupported: the device stores torch.float64 as torch.float32" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=int8]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=int16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=float8_e4m3fn]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=float64]" classname="sim-strict.collective" time="0.003"><skipped message="rank 0: Unsupported: the device stores torch.float64 as torch.float32" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=int8]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=int16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=float8_e4m3fn]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=float64]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: Unsupported: the device stores torch.float64 as torch.float32" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=int8]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=int16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=float8_e4m3fn]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_to_all_single_uneven[world=2-fewest=1]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_to_all_single_uneven[world=2-fewest=0]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_to_all_single_uneven[world=all-fewest=1]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_all_to_all_single_uneven[world=all-fewest=0]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_to_all_uneven[world=2]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all_uneven[world=all]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_all_gather_uneven[world=2]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_uneven[world=all]" classname="sim-strict.collective" time="0.008" /></testsuite>
<testsuite name="sim-strict.offload" tests="87" errors="0" failures="0" skipped="0" time="25.798">
<testcase name="test_saved_views_survive[world=1-transfer=pageable]" classname="sim-strict.offload" time="0.003" />
<testcase name="test_saved_views_survive[world=1-transfer=pinned]" classname="sim-strict.offload" time="0.002" />
<testcase name="test_saved_views_survive[world=1-transfer=non_blocking]" classname="sim-strict.offload" time="0.004" />
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=pageable]" classname="sim-strict.offload" time="0.084"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=pinned]" classname="sim-strict.offload" time="0.07"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=non_blocking]" classname="sim-strict.offload" time="0.081"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=pageable]" classname="sim-strict.offload" time="0.103"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=pinned]" classname="sim-strict.offload" time="0.062"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=non_blocking]" classname="sim-strict.offload" time="0.068"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_lowers_the_peak[world=1-transfer=pageable]" classname="sim-strict.offload" time="0.518" />
<testcase name="test_activation_offload_lowers_the_peak[world=1-transfer=non_blocking]" classname="sim-strict.offload" time="1.386" />
<testcase name="test_policy_trains_on_the_host[world=2-transfer=pageable]" classname="sim-strict.offload" time="0.543" />
<testcase name="test_policy_trains_on_the_host[world=2-transfer=pinned]" classname="sim-strict.offload" time="0.268" />
<testcase name="test_policy_frees_memory[world=2-transfer=pageable]" classname="sim-strict.offload" time="1.759" />
<testcase name="test_policy_frees_memory[world=2-transfer=pinned]" classname="sim-strict.offload" time="1.897" />
<testcase name="test_policy_clips_over_a_host_backend[world=2]" classname="sim-strict.offload" time="0.209" />
<testcase name="test_policy_hooks_see_whole_gradients[world=2-transfer=pageable]" classname="sim-strict.offload" time="0.052" />
<testcase name="test_policy_hooks_see_whole_gradients[world=2-transfer=pinned]" classname="sim-strict.offload" time="0.076" />
<testcase name="test_moved_shards_train_on[world=2-transfer=pageable]" classname="sim-strict.offload" time="0.589"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_moved_shards_train_on[world=2-transfer=non_blocking]" classname="sim-strict.offload" time="0.646"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_moved_shards_free_memory[world=2-transfer=pageable]" classname="sim-strict.offload" time="0.533" />
<testcase name="test_moved_shards_free_memory[world=2-transfer=non_blocking]" classname="sim-strict.offload" time="1.069" />
<testcase name="test_transposed_weight_trains_on[world=1-transfer=pageable]" classname="sim-strict.offload" time="0.018"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=pinned]" classname="sim-strict.offload" time="0.008"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=non_blocking]" classname="sim-strict.offload" time="0.01"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_copy_outlives_its_ends[world=1-host=pageable]" classname="sim-strict.offload" time="0.069" />
<testcase name="test_copy_outlives_its_ends[world=1-host=pinned]" classname="sim-strict.offload" time="0.067" />
<testcase name="test_blocking_copy_is_done_with_its_source[world=1-host=pageable]" classname="sim-strict.offload" time="0.007" />
<testcase name="test_blocking_copy_is_done_with_its_source[world=1-host=pinned]" classname="sim-strict.offload" time="0.005" />
<testcase name="test_host_peak_is_one_copy[world=1-transfer=pageable]" classname="sim-strict.offload" time="0.204" />
<testcase name="test_host_peak_is_one_copy[world=1-transfer=pinned]" classname="sim-strict.offload" time="0.173" />
<testcase name="test_host_peak_is_one_copy[world=1-transfer=non_blocking]" classname="sim-strict.offload" time="0.569" />
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=pageable]" classname="sim-strict.offload" time="0.004" />
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=pinned]" classname="sim-strict.offload" time="0.003" />
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=non_blocking]" classname="sim-strict.offload" time="0.016" />
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=pageable]" classname="sim-strict.offload" time="0.003" />
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=pinned]" classname="sim-strict.offload" time="0.003" />
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=non_blocking]" classname="sim-strict.offload" time="0.004" />
<testcase name="test_memory_is_not_reused_under_a_copy[world=1]" classname="sim-strict.offload" time="0.004" />
<testcase name="test_state_survives[world=1-mechanism=module-transfer=pageable]" classname="sim-strict.offload" time="0.093" />
<testcase name="test_state_survives[world=1-mechanism=module-transfer=pinned]" classname="sim-strict.offload" time="0.086" />
<testcase name="test_state_survives[world=1-mechanism=module-transfer=non_blocking]" classname="sim-strict.offload" time="0.093" />
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=pageable]" classname="sim-strict.offload" time="0.099" />
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=pinned]" classname="sim-strict.offload" time="0.104" />
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=non_blocking]" classname="sim-strict.offload" time="0.14" />
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=pageable]" classname="sim-strict.offload" time="0.154" />
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=pinned]" classname="sim-strict.offload" time="0.167" />
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=non_blocking]" classname="sim-strict.offload" time="0.136" />
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=pageable]" classname="sim-strict.offload" time="0.132" />
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=pinned]" classname="sim-strict.offload" time="0.18" />
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="sim-strict.offload" time="0.153" />
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=pageable]" classname="sim-strict.offload" time="0.046" />
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=pinned]" classname="sim-strict.offload" time="0.042" />
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.05" />
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=pageable]" classname="sim-strict.offload" time="0.037" />
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=pinned]" classname="sim-strict.offload" time="0.03" />
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.069" />
<testcase name="test_work_continues[world=1-mechanism=module-transfer=pageable]" classname="sim-strict.offload" time="0.336"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=module-transfer=pinned]" classname="sim-strict.offload" time="0.32"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=module-transfer=non_blocking]" classname="sim-strict.offload" time="0.373"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=pageable]" classname="sim-strict.offload" time="0.388"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=pinned]" classname="sim-strict.offload" time="0.365"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=non_blocking]" classname="sim-strict.offload" time="0.39"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=pageable]" classname="sim-strict.offload" time="0.42"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=pinned]" classname="sim-strict.offload" time="0.398"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=non_blocking]" classname="sim-strict.offload" time="0.382"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=pageable]" classname="sim-strict.offload" time="0.339"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=pinned]" classname="sim-strict.offload" time="0.391"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="sim-strict.offload" time="0.338"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=pageable]" classname="sim-strict.offload" time="0.11"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=pinned]" classname="sim-strict.offload" time="0.116"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.106"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=pageable]" classname="sim-strict.offload" time="0.107"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=pinned]" classname="sim-strict.offload" time="0.113"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.078"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=module-transfer=pageable]" classname="sim-strict.offload" time="0.356" />
<testcase name="test_memory_is_freed[world=1-mechanism=module-transfer=non_blocking]" classname="sim-strict.offload" time="1.108" />
<testcase name="test_memory_is_freed[world=1-mechanism=master_weights-transfer=pageable]" classname="sim-strict.offload" time="0.393" />
<testcase name="test_memory_is_freed[world=1-mechanism=master_weights-transfer=non_blocking]" classname="sim-strict.offload" time="0.846" />
<testcase name="test_memory_is_freed[world=1-mechanism=flat_host-transfer=pageable]" classname="sim-strict.offload" time="0.391" />
<testcase name="test_memory_is_freed[world=1-mechanism=flat_host-transfer=non_blocking]" classname="sim-strict.offload" time="0.884" />
<testcase name="test_memory_is_freed[world=1-mechanism=storage_resize-transfer=pageable]" classname="sim-strict.offload" time="0.649" />
<testcase name="test_memory_is_freed[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="sim-strict.offload" time="1.896" />
<testcase name="test_memory_is_freed[world=1-mechanism=sleep-transfer=pageable]" classname="sim-strict.offload" time="0.212" />
<testcase name="test_memory_is_freed[world=1-mechanism=sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.362" />
<testcase name="test_memory_is_freed[world=1-mechanism=deep_sleep-transfer=pageable]" classname="sim-strict.offload" time="0.289" />
<testcase name="test_memory_is_freed[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.342" /></testsuite>
<testsuite name="sim-strict.attention-mask" tests="342" errors="0" failures="0" skipped="40" time="21.329">
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=1-dtype=bfloat16-layout=sliced]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=17-dtype=float16-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.051"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=64-dtype=float16-group=2-scale=0.2]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=129-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="sim-strict.attention-mask" time="0.106"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=1-dtype=float16-backward=True-dim=128]" classname="sim-strict.attention-mask" time="0.051"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=17-dtype=bfloat16-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=64-dtype=bfloat16-backward=True-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.047"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=129-dtype=float16-dim=128-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.034"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=17-dtype=float16-layout=sliced]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=64-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.06"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=129-dtype=float16-backward=True-group=2-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.207"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=17-dtype=bfloat16-backward=True-group=2-dim=128]" classname="sim-strict.attention-mask" time="0.05"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=64-dtype=float16-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=129-dtype=float16-layout=sliced]" classname="sim-strict.attention-mask" time="0.027"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=17-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="sim-strict.attention-mask" time="0.03"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=64-dtype=float16-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=129-dtype=bfloat16-backward=True-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.08"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=17-dtype=bfloat16-backward=True-group=2-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.039"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=64-dtype=float16-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=129-dtype=bfloat16-backward=True-group=2-scale=0.2]" classname="sim-strict.attention-mask" time="0.083"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=17-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.062"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=64-dtype=float16]" classname="sim-strict.attention-mask" time="0.031"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=129-dtype=bfloat16-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.049"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=1-dtype=float16-group=2-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=17-dtype=bfloat16-backward=True-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.051"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=64-dtype=bfloat16-scale=0.2]" classname="sim-strict.attention-mask" time="0.025"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=129-dtype=float16-backward=True-dim=128-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.053"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=17-dtype=float16-backward=True-group=2-scale=0.2]" classname="sim-strict.attention-mask" time="0.031"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=64-dtype=bfloat16-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.024"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=129-dtype=bfloat16-backward=True-group=2-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.056"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=17-dtype=bfloat16-backward=True-layout=transposed]" classname="sim-strict.attention-mask" time="0.049"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=64-dtype=float16-group=2-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.027"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=129-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="sim-strict.attention-mask" time="0.093"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=17-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=64-dtype=bfloat16-backward=True-layout=transposed]" classname="sim-strict.attention-mask" time="0.036"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=129-dtype=float16-backward=True-group=2-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.109"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=17-dtype=float16-dim=128]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=64-dtype=bfloat16-backward=True-group=2-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.055"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=129-dtype=float16-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.054"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=129-dtype=bfloat16-group=2-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.053"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=65-dtype=float32-backward=True]" classname="sim-strict.attention-mask" time="0.036"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True]" classname="sim-strict.attention-mask" time="0.032"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=65-dtype=float32-backward=True]" classname="sim-strict.attention-mask" time="0.03"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=2049-dtype=bfloat16-heads=1]" classname="sim-strict.attention-mask" time="0.609"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=2177-dtype=float16-backward=True-heads=1]" classname="sim-strict.attention-mask" time="0.218"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=4097-dtype=bfloat16-heads=1-group=7]" classname="sim-strict.attention-mask" time="0.229"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=causal-length=129-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.175"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=causal-length=129-dtype=float16-group=2]" classname="sim-strict.attention-mask" time="0.259"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=left_padded-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.152"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16]" classname="sim-strict.attention-mask" time="0.119"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=right_padded-length=129-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.118"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=right_padded-length=129-dtype=float16-group=2]" classname="sim-strict.attention-mask" time="0.183"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=full_padded-length=129-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.069"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=full_padded-length=129-dtype=float16-group=2]" classname="sim-strict.attention-mask" time="0.156"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=packed-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.115"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=packed-length=129-dtype=float16]" classname="sim-strict.attention-mask" time="0.102"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=window-length=129-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.13"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=window-length=129-dtype=float16-group=2]" classname="sim-strict.attention-mask" time="0.214"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=padded_decode-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.103"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float16]" classname="sim-strict.attention-mask" time="0.091"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.133"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=129-dtype=float16]" classname="sim-strict.attention-mask" time="0.109"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.076"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float16-group=2]" classname="sim-strict.attention-mask" time="0.099"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=2177-dtype=bfloat16-heads=1]" classname="sim-strict.attention-mask" time="0.243"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=flag]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=3-dtype=float32-group=2-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=16-dtype=float16-backward=True-group=2-layout=transposed-mask=10000]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=63-dtype=float32-backward=True-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=64-dtype=float32-dim=128-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=65-dtype=float32-group=2-dim=128-layout=sliced-mask=flag]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=127-dtype=float16-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=128-dtype=float32-dim=128-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=129-dtype=bfloat16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=257-dtype=bfloat16-group=2-dim=128-layout=sliced-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=1-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=3-dtype=bfloat16-backward=True-layout=transposed-mask=10000]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=16-dtype=float32-dim=128-layout=sliced-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=63-dtype=bfloat16-group=2-dim=128-mask=flag]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=64-dtype=bfloat16-backward=True-group=2]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=65-dtype=float16-backward=True-layout=transposed-mask=lowest]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-mask=10000]" classname="sim-strict.attention-mask" time="0.042"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=128-dtype=bfloat16-backward=True-group=2-layout=sliced-mask=inf]" classname="sim-strict.attention-mask" time="0.03"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=129-dtype=float32-backward=True-dim=128-layout=transposed-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.027"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=257-dtype=bfloat16-backward=True-mask=lowest]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=3-dtype=float16-group=2-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=16-dtype=bfloat16-backward=True-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=63-dtype=float16-layout=transposed-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=64-dtype=float16-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True-group=2-dim=128-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.032"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=127-dtype=bfloat16-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=128-dtype=float16-layout=transposed]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=129-dtype=float16-group=2-layout=sliced]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=257-dtype=float16-backward=True-group=2-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.104"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=3-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=16-dtype=bfloat16-backward=True]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=63-dtype=float32-group=2-layout=transposed-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=64-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=10000]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=65-dtype=bfloat16-group=2-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=127-dtype=float32-backward=True-group=2-dim=128-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.053"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=128-dtype=bfloat16-layout=sliced-mask=lowest]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=129-dtype=float16-group=2-dim=128-mask=10000]" classname="sim-strict.attention-mask" time="0.029"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=257-dtype=float32-dim=128-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.038"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=3-dtype=float16-backward=True-layout=transposed-mask=10000]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=16-dtype=float32-group=2-dim=128-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=63-dtype=bfloat16-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=64-dtype=float32-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=65-dtype=bfloat16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=127-dtype=bfloat16-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=128-dtype=float32-group=2-dim=128-layout=transposed-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.027"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=129-dtype=float16-group=2-mask=lowest]" classname="sim-strict.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=257-dtype=float32-group=2-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.044"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=lowest]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=16-dtype=float16-group=2-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=63-dtype=float32-backward=True-group=2-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=64-dtype=bfloat16-backward=True-group=2]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True-group=2-layout=transposed-mask=lowest]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=127-dtype=float16-backward=True-group=2-dim=128-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.036"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=128-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.038"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=129-dtype=float16-backward=True-layout=sliced]" classname="sim-strict.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=257-dtype=float32-backward=True-group=2-dim=128-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.075"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=inf]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=16-dtype=float16-group=2-layout=transposed-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=63-dtype=float32-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=64-dtype=float32-backward=True-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=65-dtype=float32-dim=128-layout=sliced-mask=inf]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=127-dtype=bfloat16-group=2-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=128-dtype=bfloat16-backward=True-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.035"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=129-dtype=float32-backward=True-layout=transposed-mask=lowest]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=257-dtype=bfloat16-group=2-layout=transposed]" classname="sim-strict.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=1-dtype=float32-group=2-layout=transposed-mask=lowest]" classname="sim-strict.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=16-dtype=float16-group=2-scale=0.2]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=63-dtype=float16-backward=True-layout=transposed-mask=inf]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=64-dtype=bfloat16-backward=True-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=65-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=127-dtype=float16-group=2-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=128-dtype=bfloat16-group=2-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=129-dtype=bfloat16-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=257-dtype=float16-dim=128-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=3-dtype=float32-dim=128-layout=transposed-mask=inf]" classname="sim-strict.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=16-dtype=bfloat16-backward=True-group=2-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=63-dtype=float16-backward=True-group=2-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=64-dtype=bfloat16-group=2-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=65-dtype=float16-backward=True-group=2-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=128-dtype=bfloat16-dim=128-layout=transposed-mask=10000]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=129-dtype=float32-backward=True-group=2-layout=transposed]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=257-dtype=float16-group=2-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=3-dtype=bfloat16-backward=True-dim=128-mask=10000]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=16-dtype=float32-group=2-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=63-dtype=float16-layout=transposed-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=64-dtype=float16-group=2-dim=128-layout=sliced-mask=inf]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=65-dtype=float32-layout=sliced-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=127-dtype=bfloat16-layout=transposed]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=128-dtype=bfloat16-backward=True-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=129-dtype=float32-dim=128-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=257-dtype=bfloat16-group=2-dim=128-mask=inf]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=3-dtype=float32-backward=True-group=2-dim=128-layout=sliced-mask=lowest]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=16-dtype=float16-layout=transposed-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=63-dtype=bfloat16-backward=True-group=2-dim=128-mask=10000]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=64-dtype=bfloat16-backward=True-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=65-dtype=float32-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.037"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=128-dtype=bfloat16-backward=True-layout=transposed-mask=lowest]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=129-dtype=float16-backward=True-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.028"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=257-dtype=bfloat16-group=2-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=float32-group=2]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=float16-layout=sliced-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=right_padded-length=511-dtype=float16-backward=True-heads=1-mask=lowest]" classname="sim-strict.attention-mask" time="0.104"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=causal-length=512-dtype=float32-backward=True-heads=1-layout=transposed-mask=flag]" classname="sim-strict.attention-mask" time="0.053"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=left_padded-length=513-dtype=bfloat16-backward=True-heads=1-group=2]" classname="sim-strict.attention-mask" time="0.175"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=window-length=1025-dtype=float32-backward=True-heads=1-mask=inf]" classname="sim-strict.attention-mask" time="0.158"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=causal-length=2049-dtype=bfloat16-backward=True-heads=1-mask=flag]" classname="sim-strict.attention-mask" time="0.7"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=packed-length=2100-dtype=bfloat16-heads=1-layout=transposed]" classname="sim-strict.attention-mask" time="0.381"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=chunk-length=2047-dtype=float16-backward=True-heads=1-mask=10000]" classname="sim-strict.attention-mask" time="0.074"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=top_left_chunk-length=2048-dtype=float16-heads=1-mask=flag]" classname="sim-strict.attention-mask" time="0.029"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=chunk-length=2177-dtype=float32-backward=True-heads=1-group=2]" classname="sim-strict.attention-mask" time="0.112"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=decode-length=4097-dtype=bfloat16-heads=1-group=7-layout=sliced-mask=flag]" classname="sim-strict.attention-mask" time="0.045"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=padded_decode-length=4097-dtype=float16-heads=1-group=7]" classname="sim-strict.attention-mask" time="0.092"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=129-dtype=float32-group=2-mask=flag]" classname="sim-strict.attention-mask" time="0.035"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=float16]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=129-dtype=bfloat16-mask=lowest]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-mask=10000]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.034"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=17-dtype=float32-mask=inf]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16-group=2-mask=lowest]" classname="sim-strict.attention-mask" time="0.035"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.046"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=17-dtype=float32]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=129-dtype=float16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.046"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=17-dtype=bfloat16-mask=lowest]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=129-dtype=float32-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.043"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=17-dtype=float16]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=129-dtype=float32-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.029"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=17-dtype=bfloat16-group=2-mask=lowest]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=129-dtype=float16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.048"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=129-dtype=float32]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=17-dtype=bfloat16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=129-dtype=float32-mask=lowest]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=17-dtype=float16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.046"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=float32-mask=inf]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=129-dtype=float16-mask=lowest]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=float16-mask=10000]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float32]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=17-dtype=float16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=17-dtype=bfloat16-mask=lowest]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float32-mask=10000]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=129-dtype=float16]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=17-dtype=bfloat16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=129-dtype=float32-mask=lowest]" classname="sim-strict.attention-mask" time="0.025"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=17-dtype=float16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=17-dtype=float16-mask=flag]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float32-mask=inf]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float32-mask=lowest]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-mask=flag]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=1025-dtype=bfloat16-heads=1]" classname="sim-strict.attention-mask" time="0.135"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=2177-dtype=bfloat16-heads=1-mask=lowest]" classname="sim-strict.attention-mask" time="0.06"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=4097-dtype=bfloat16-heads=1]" classname="sim-strict.attention-mask" time="0.074"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float16-backward=True-shape=bhqk]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=8-dtype=float32-backward=True-mask=inf-shape=bhqk]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=65-dtype=bfloat16-backward=True-mask=inf-shape=bhqk]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=float16-backward=True-mask=inf-shape=qk]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float32-backward=True-mask=inf-shape=11qk]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-shape=qk]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-shape=11qk]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float32-backward=True-shape=qk]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=float16-backward=True-mask=inf-shape=11qk]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-shape=bhqk]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=8-dtype=float16-backward=True-shape=bhqk]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=65-dtype=float16-backward=True-shape=bhqk]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=65-dtype=float32-backward=True-mask=inf-shape=bhqk]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_leaves_inputs_alone[world=1-mask=bool]" classname="sim-strict.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_leaves_inputs_alone[world=1-mask=lowest]" classname="sim-strict.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=short]" classname="sim-strict.attention-mask" time="0.004"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=long]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=leaks]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=shapes]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=edges]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=mask_dtype]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=nan]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=short]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=long]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=leaks]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=shapes]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=edges]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=mask_dtype]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=nan]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=short]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=long]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=leaks]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=shapes]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=edges]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=mask_dtype]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=nan]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=short]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=long]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=leaks]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=shapes]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=edges]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=mask_dtype]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=nan]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=short]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=long]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=leaks]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=shapes]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=edges]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=mask_dtype]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=nan]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=math]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=flash]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=efficient]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=cudnn]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=overrideable]" classname="sim-strict.attention-mask" time="0.001"><skipped message="rank 0: the device ignores the switches of SDPA's backends" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=float16-backward=True-shape=b11k]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=8-dtype=float32-backward=True-mask=inf-shape=expanded]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-shape=expanded]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=float16-backward=True-mask=inf-shape=expanded]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=65-dtype=float16-backward=True-shape=sliced]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=8-dtype=float32-backward=True-mask=inf-shape=sliced]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=bfloat16-backward=True-mask=inf-shape=sliced]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=float32-backward=True-mask=inf-shape=b11k]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=bfloat16-backward=True-shape=b11k]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-mask=inf-shape=expanded]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=65-dtype=float16-backward=True-shape=sliced]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=float32-backward=True-shape=expanded]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=8-dtype=float32-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=65-dtype=bfloat16-backward=True-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=65-dtype=float16-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=65-dtype=float32-backward=True-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=8-dtype=bfloat16-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=8-dtype=float16-backward=True-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=8-dtype=float32-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=65-dtype=float16-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float32-backward=True-empty_rows=True]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=8-dtype=float16-mask=inf-empty_rows=True]" classname="sim-strict.attention-mask" time="0.005"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=8-dtype=bfloat16-backward=True-mask=lowest-empty_rows=True]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=129-dtype=float16-empty_rows=True]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=129-dtype=bfloat16-backward=True-mask=inf-empty_rows=True]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=8-dtype=float32-mask=lowest-empty_rows=True]" classname="sim-strict.attention-mask" time="0.004"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=8-dtype=bfloat16-empty_rows=True]" classname="sim-strict.attention-mask" time="0.004"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float32-backward=True-mask=inf-empty_rows=True]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float16-backward=True-mask=lowest-empty_rows=True]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=bfloat16-mask=inf-mask_dtype=float32]" classname="sim-strict.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float16-mask=inf-mask_dtype=float32]" classname="sim-strict.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float64-mask=inf-mask_dtype=float32]" classname="sim-strict.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=0.000244140625]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, bool mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=4.0-mask=flag]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, flag mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=0.000244140625-mask=flag]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, flag mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=4.0]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, bool mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=float32]" classname="sim-strict.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=float16]" classname="sim-strict.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=float32]" classname="sim-strict.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=float16]" classname="sim-strict.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=float32]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="sdpa gradient of a row of torch.float32's lowest" value="right" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="sdpa gradient of a row of torch.bfloat16's lowest" value="right" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=float16]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="sdpa gradient of a row of torch.float16's lowest" value="right" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=models-dtype=float32]" classname="sim-strict.attention-mask" time="0.458"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="45 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=models-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.443"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="36 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=models-dtype=float16]" classname="sim-strict.attention-mask" time="0.52"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="42 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=lengths-dtype=float32]" classname="sim-strict.attention-mask" time="0.189"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="20 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=lengths-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.194"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="20 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=lengths-dtype=float16]" classname="sim-strict.attention-mask" time="0.198"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="20 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=extremes-dtype=float32]" classname="sim-strict.attention-mask" time="0.42"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="33 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=extremes-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.522"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="33 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=extremes-dtype=float16]" classname="sim-strict.attention-mask" time="0.485"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="34 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_unusual_layouts[world=1-dtype=float32]" classname="sim-strict.attention-mask" time="0.233"><properties><property name="adapters" value="sdpa" /><property name="sdpa empty rows, inf mask" value="zeros" /><property name="sdpa empty rows, flag mask" value="zeros" /><property name="sdpa empty rows, bool mask" value="zeros" /><property name="inputs" value="24 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_unusual_layouts[world=1-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.369"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /><property name="sdpa empty rows, flag mask" value="zeros" /><property name="sdpa empty rows, inf mask" value="zeros" /><property name="inputs" value="29 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_unusual_layouts[world=1-dtype=float16]" classname="sim-strict.attention-mask" time="0.269"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /><property name="sdpa empty rows, flag mask" value="zeros" /><property name="sdpa empty rows, bool mask" value="zeros" /><property name="inputs" value="27 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_without_tokens[world=1-dtype=float32]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="inputs" value="4 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_without_tokens[world=1-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="inputs" value="4 right, 0 raised" /></properties></testcase>
<testcase name="test_sdpa_without_tokens[world=1-dtype=float16]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="inputs" value="4 right, 0 raised" /></properties></testcase>
<testcase name="test_adapters_generated_problems[world=1-dtype=bfloat16]" classname="sim-strict.attention-mask" time="1.852"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /><property name="inputs" value="33 right, 0 raised" /></properties></testcase>
<testcase name="test_adapters_generated_problems[world=1-dtype=float16]" classname="sim-strict.attention-mask" time="2.06"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /><property name="inputs" value="32 right, 0 raised" /></properties></testcase>
<testcase name="test_inference_adapters[world=1-dtype=bfloat16]" classname="sim-strict.attention-mask" time="1.132"><properties><property name="adapters" value="flash-attn-kvcache (stand-in), flash-attn-paged (stand-in), npu-infer-bnsd (stand-in), npu-infer-tnd (stand-in), npu-infer-paged (stand-in), npu-paged-decode (stand-in)" /><property name="inputs" value="40 right, 0 raised" /></properties></testcase>
<testcase name="test_inference_adapters[world=1-dtype=float16]" classname="sim-strict.attention-mask" time="0.844"><properties><property name="adapters" value="flash-attn-kvcache (stand-in), flash-attn-paged (stand-in), npu-infer-tnd (stand-in), npu-infer-paged (stand-in), npu-paged-decode (stand-in), npu-infer-bnsd (stand-in)" /><property name="inputs" value="32 right, 0 raised" /></properties></testcase></testsuite>
<testsuite name="sim-strict.weight-sync" tests="92" errors="0" failures="0" skipped="5" time="18.212">
<testcase name="test_reader_sees_whole_versions_during_sync[world=2]" classname="sim-strict.weight-sync" time="0.168" />
<testcase name="test_update_waits_for_a_readers_kernels[world=1]" classname="sim-strict.weight-sync" time="0.019" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=odd-offsets]" classname="sim-strict.weight-sync" time="0.014" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=special-values]" classname="sim-strict.weight-sync" time="0.016" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=scalars]" classname="sim-strict.weight-sync" time="0.013" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=empty]" classname="sim-strict.weight-sync" time="0.013" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=strided]" classname="sim-strict.weight-sync" time="0.014" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=tied]" classname="sim-strict.weight-sync" time="0.013" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=around-bucket-size]" classname="sim-strict.weight-sync" time="0.019" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=over-bucket-size]" classname="sim-strict.weight-sync" time="0.028" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=many-buckets]" classname="sim-strict.weight-sync" time="0.015" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=fp8]" classname="sim-strict.weight-sync" time="0.014" />
<testcase name="test_double_buffering_survives_a_slow_side[world=2-slow=consumer]" classname="sim-strict.weight-sync" time="0.229" />
<testcase name="test_double_buffering_survives_a_slow_side[world=2-slow=producer]" classname="sim-strict.weight-sync" time="0.23" />
<testcase name="test_double_buffering_waits_for_queued_reads[world=2]" classname="sim-strict.weight-sync" time="0.014" />
<testcase name="test_large_bucket_arrives_whole[world=2]" classname="sim-strict.weight-sync" time="0.019" />
<testcase name="test_shared_host_memory_carries_every_bit[world=2]" classname="sim-strict.weight-sync" time="0.932" />
<testcase name="test_ipc_buffer_carries_every_bit[world=2]" classname="sim-strict.weight-sync" time="2.045"><skipped message="rank 0: RuntimeError: sim error: sharing device memory between processes is not supported&#10;The ranks did not work after this, and were restarted." type="unsupported/refused" /></testcase>
<testcase name="test_ipc_handles_keep_offsets_and_strides[world=2]" classname="sim-strict.weight-sync" time="2.051"><skipped message="rank 0: RuntimeError: sim error: sharing device memory between processes is not supported&#10;The ranks did not work after this, and were restarted." type="unsupported/refused" /></testcase>
<testcase name="test_ipc_crosses_visible_device_lists[world=2]" classname="sim-strict.weight-sync" time="0.004"><skipped message="rank 1: Unsupported: no sharing of device memory: RuntimeError: sim error: sharing device memory between processes is not supported&#10;The ranks did not work after this, and were restarted." type="unsupported/refused" /></testcase>
<testcase name="test_checkpoint_updates_the_receiver[world=2-via_host=True]" classname="sim-strict.weight-sync" time="0.098" />
<testcase name="test_checkpoint_updates_the_receiver[world=2-via_host=False]" classname="sim-strict.weight-sync" time="0.09" />
<testcase name="test_checkpoint_keeps_every_bit[world=2-via_host=True]" classname="sim-strict.weight-sync" time="0.033" />
<testcase name="test_checkpoint_keeps_every_bit[world=2-via_host=False]" classname="sim-strict.weight-sync" time="0.032" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=distinct]" classname="sim-strict.weight-sync" time="0.026" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.014" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=square-down]" classname="sim-strict.weight-sync" time="0.033" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=distinct]" classname="sim-strict.weight-sync" time="0.016" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.011" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=square-down]" classname="sim-strict.weight-sync" time="0.022" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=distinct]" classname="sim-strict.weight-sync" time="0.013" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.011" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=square-down]" classname="sim-strict.weight-sync" time="0.017" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=distinct]" classname="sim-strict.weight-sync" time="0.013" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.014" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=square-down]" classname="sim-strict.weight-sync" time="0.037" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=distinct]" classname="sim-strict.weight-sync" time="0.014" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.011" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=square-down]" classname="sim-strict.weight-sync" time="0.02" />
<testcase name="test_experts_survive_sleep[world=1-sizes=distinct]" classname="sim-strict.weight-sync" time="0.013" />
<testcase name="test_experts_survive_sleep[world=1-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.012" />
<testcase name="test_experts_survive_sleep[world=1-sizes=square-down]" classname="sim-strict.weight-sync" time="0.013" />
<testcase name="test_parallel_experts_keep_their_global_index[world=2]" classname="sim-strict.weight-sync" time="0.007" />
<testcase name="test_syncs_hold_no_memory[world=2]" classname="sim-strict.weight-sync" time="2.697" />
<testcase name="test_syncs_hold_no_handles[world=2]" classname="sim-strict.weight-sync" time="0.489" />
<testcase name="test_destroyed_groups_hold_no_memory[world=2]" classname="sim-strict.weight-sync" time="2.097" />
<testcase name="test_destroyed_groups_hold_no_handles[world=2]" classname="sim-strict.weight-sync" time="0.623" />
<testcase name="test_ipc_memory_is_released[world=2]" classname="sim-strict.weight-sync" time="2.052"><skipped message="rank 0: RuntimeError: sim error: sharing device memory between processes is not supported&#10;The ranks did not work after this, and were restarted." type="unsupported/refused" /></testcase>
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=float32]" classname="sim-strict.weight-sync" time="0.096" />
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=bfloat16]" classname="sim-strict.weight-sync" time="0.119" />
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=float16]" classname="sim-strict.weight-sync" time="0.131" />
<testcase name="test_merging_leaves_the_base_untouched[world=1-dtype=float32]" classname="sim-strict.weight-sync" time="0.032" />
<testcase name="test_merging_leaves_the_base_untouched[world=1-dtype=bfloat16]" classname="sim-strict.weight-sync" time="0.023" />
<testcase name="test_merging_leaves_the_base_untouched[world=1-dtype=float16]" classname="sim-strict.weight-sync" time="0.042" />
<testcase name="test_adapter_alone_updates_the_receiver[world=2]" classname="sim-strict.weight-sync" time="0.115" />
<testcase name="test_tenants_share_one_base[world=2]" classname="sim-strict.weight-sync" time="0.16" />
<testcase name="test_sync_replaces_weights_in_place[world=2-bucket_bytes=8192]" classname="sim-strict.weight-sync" time="0.069" />
<testcase name="test_sync_replaces_weights_in_place[world=2-bucket_bytes=1048576]" classname="sim-strict.weight-sync" time="0.024" />
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=float32]" classname="sim-strict.weight-sync" time="0.106"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=bfloat16]" classname="sim-strict.weight-sync" time="0.136"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=float16]" classname="sim-strict.weight-sync" time="0.121"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_master_weights_are_cast_on_arrival[world=2-dtype=bfloat16]" classname="sim-strict.weight-sync" time="0.018" />
<testcase name="test_master_weights_are_cast_on_arrival[world=2-dtype=float16]" classname="sim-strict.weight-sync" time="0.019" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=column]" classname="sim-strict.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=row]" classname="sim-strict.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=gate-up]" classname="sim-strict.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=qkv]" classname="sim-strict.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-column]" classname="sim-strict.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-row]" classname="sim-strict.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-gate-up]" classname="sim-strict.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=one-row]" classname="sim-strict.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=column]" classname="sim-strict.weight-sync" time="0.01" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=row]" classname="sim-strict.weight-sync" time="0.007" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=gate-up]" classname="sim-strict.weight-sync" time="0.007" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=qkv]" classname="sim-strict.weight-sync" time="0.009" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-column]" classname="sim-strict.weight-sync" time="0.009" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-row]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-gate-up]" classname="sim-strict.weight-sync" time="0.006" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=one-row]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_dtensor_shards_gather[world=2-kind=column]" classname="sim-strict.weight-sync" time="0.003" />
<testcase name="test_dtensor_shards_gather[world=2-kind=row]" classname="sim-strict.weight-sync" time="0.003" />
<testcase name="test_dtensor_shards_gather[world=2-kind=uneven-column]" classname="sim-strict.weight-sync" time="0.004" />
<testcase name="test_dtensor_shards_gather[world=2-kind=uneven-row]" classname="sim-strict.weight-sync" time="0.004" />
<testcase name="test_dtensor_shards_gather[world=2-kind=one-row]" classname="sim-strict.weight-sync" time="0.003" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=column]" classname="sim-strict.weight-sync" time="0.003" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=row]" classname="sim-strict.weight-sync" time="0.003" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=uneven-column]" classname="sim-strict.weight-sync" time="0.004" />
<testcase name="test_fsdp_shards_feed_a_tensor_parallel_engine[world=2-even=True]" classname="sim-strict.weight-sync" time="0.079" />
<testcase name="test_fsdp_shards_feed_a_tensor_parallel_engine[world=2-even=False]" classname="sim-strict.weight-sync" time="0.114" />
<testcase name="test_side_group_is_recreated_between_two_jobs[world=2]" classname="sim-strict.weight-sync" time="0.141" />
<testcase name="test_side_group_beside_shared_default_group[world=2]" classname="sim-strict.weight-sync" time="0.091" />
<testcase name="test_side_group_feeds_several_receivers[world=4]" classname="sim-strict.weight-sync" time="2.076"><skipped message="rank 0: Unsupported: no group of three ranks: RuntimeError: simccl: broadcast is not supported with world size 3&#10;The ranks did not work after this, and were restarted." type="unsupported/refused" /></testcase></testsuite>
<testsuite name="sim-strict.numerics" tests="41" errors="0" failures="0" skipped="0" time="6.522">
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=log_softmax]" classname="sim-strict.numerics" time="0.048" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=logsumexp]" classname="sim-strict.numerics" time="0.04" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=cross_entropy]" classname="sim-strict.numerics" time="0.029" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=log_softmax]" classname="sim-strict.numerics" time="0.027" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=logsumexp]" classname="sim-strict.numerics" time="0.03" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=cross_entropy]" classname="sim-strict.numerics" time="0.035" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=log_softmax]" classname="sim-strict.numerics" time="0.031" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=logsumexp]" classname="sim-strict.numerics" time="0.03" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=cross_entropy]" classname="sim-strict.numerics" time="0.027" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.024" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.024" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=float16]" classname="sim-strict.numerics" time="0.026" />
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float32-rows=1-prompt=122]" classname="sim-strict.numerics" time="0.1"><properties><property name="largest_difference" value="9.5e-07" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float32-rows=8-prompt=5]" classname="sim-strict.numerics" time="0.106"><properties><property name="largest_difference" value="1.4e-06" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=bfloat16-rows=1-prompt=122]" classname="sim-strict.numerics" time="0.124"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=bfloat16-rows=8-prompt=5]" classname="sim-strict.numerics" time="0.129"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float16-rows=1-prompt=122]" classname="sim-strict.numerics" time="0.121"><properties><property name="largest_difference" value="0.0011" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float16-rows=8-prompt=5]" classname="sim-strict.numerics" time="0.127"><properties><property name="largest_difference" value="0.00083" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.081"><properties><property name="largest_difference" value="4.8e-07" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.094"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=float16]" classname="sim-strict.numerics" time="0.094"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.074"><properties><property name="largest_difference" value="4.8e-07" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.089"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=float16]" classname="sim-strict.numerics" time="0.086"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=float32]" classname="sim-strict.numerics" time="0.038" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=bfloat16-computed=bfloat16]" classname="sim-strict.numerics" time="0.051" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float16-computed=float16]" classname="sim-strict.numerics" time="0.057" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=bfloat16]" classname="sim-strict.numerics" time="0.049" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=float16]" classname="sim-strict.numerics" time="0.06" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.317" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.433" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=float16]" classname="sim-strict.numerics" time="2.167" />
<testcase name="test_samples_cover_a_large_vocabulary[world=1]" classname="sim-strict.numerics" time="0.01" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.047" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.02" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=float16]" classname="sim-strict.numerics" time="0.024" />
<testcase name="test_a_seed_repeats_its_rollout[world=1]" classname="sim-strict.numerics" time="0.109"><properties><property name="forward_repeats" value="True" /></properties></testcase>
<testcase name="test_grpo_learns_as_on_the_host[world=2-dtype=float32]" classname="sim-strict.numerics" time="0.663"><properties><property name="rewards" value="0.29 0.54 0.64 0.83 0.91 0.99" /></properties></testcase>
<testcase name="test_grpo_learns_as_on_the_host[world=2-dtype=bfloat16]" classname="sim-strict.numerics" time="0.632"><properties><property name="rewards" value="0.29 0.55 0.64 0.86 0.90 0.99" /></properties></testcase>
<testcase name="test_dpo_learns_as_on_the_host[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.105"><properties><property name="losses" value="0.693 0.469 0.336" /></properties></testcase>
<testcase name="test_dpo_learns_as_on_the_host[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.144"><properties><property name="losses" value="0.693 0.466 0.336" /></properties></testcase></testsuite>
<testsuite name="sim-strict.operators" tests="1602" errors="0" failures="0" skipped="269" time="94.613">
<testcase name="test_recorded_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_recorded_calls[world=1-operator=_chunk_cat]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_add]" classname="sim-strict.operators" time="0.775" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_addcdiv]" classname="sim-strict.operators" time="0.097" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_addcmul]" classname="sim-strict.operators" time="0.116" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_copy]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_div]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_lerp]" classname="sim-strict.operators" time="0.069" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_mul]" classname="sim-strict.operators" time="0.314" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_norm]" classname="sim-strict.operators" time="0.199" />
<testcase name="test_recorded_calls[world=1-operator=_foreach_sqrt]" classname="sim-strict.operators" time="0.043" />
<testcase name="test_recorded_calls[world=1-operator=_fused_adam]" classname="sim-strict.operators" time="0.172" />
<testcase name="test_recorded_calls[world=1-operator=_fused_adamw]" classname="sim-strict.operators" time="1.261" />
<testcase name="test_recorded_calls[world=1-operator=_local_scalar_dense]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=_log_softmax]" classname="sim-strict.operators" time="0.185" />
<testcase name="test_recorded_calls[world=1-operator=_log_softmax_backward_data]" classname="sim-strict.operators" time="0.302" />
<testcase name="test_recorded_calls[world=1-operator=_softmax]" classname="sim-strict.operators" time="0.076" />
<testcase name="test_recorded_calls[world=1-operator=_softmax_backward_data]" classname="sim-strict.operators" time="0.405" />
<testcase name="test_recorded_calls[world=1-operator=_to_copy]" classname="sim-strict.operators" time="0.548" />
<testcase name="test_recorded_calls[world=1-operator=_unique2]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=abs]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_recorded_calls[world=1-operator=add]" classname="sim-strict.operators" time="0.737" />
<testcase name="test_recorded_calls[world=1-operator=addcdiv]" classname="sim-strict.operators" time="0.299" />
<testcase name="test_recorded_calls[world=1-operator=addcmul]" classname="sim-strict.operators" time="0.192" />
<testcase name="test_recorded_calls[world=1-operator=all]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=amax]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_recorded_calls[world=1-operator=amin]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=aminmax]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=and]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=any]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=arange]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_recorded_calls[world=1-operator=argmax]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_recorded_calls[world=1-operator=argsort]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=bernoulli]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_recorded_calls[world=1-operator=bincount]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=bitwise_and]" classname="sim-strict.operators" time="0.007" />
<testcase name="test_recorded_calls[world=1-operator=bitwise_not]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=bitwise_or]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=cat]" classname="sim-strict.operators" time="0.238" />
<testcase name="test_recorded_calls[world=1-operator=clamp]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_recorded_calls[world=1-operator=clone]" classname="sim-strict.operators" time="0.118" />
<testcase name="test_recorded_calls[world=1-operator=constant_pad_nd]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_recorded_calls[world=1-operator=conv1d]" classname="sim-strict.operators" time="0.075" />
<testcase name="test_recorded_calls[world=1-operator=conv3d]" classname="sim-strict.operators" time="0.187" />
<testcase name="test_recorded_calls[world=1-operator=convolution]" classname="sim-strict.operators" time="0.143" />
<testcase name="test_recorded_calls[world=1-operator=copy]" classname="sim-strict.operators" time="0.339" />
<testcase name="test_recorded_calls[world=1-operator=cos]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_recorded_calls[world=1-operator=count_nonzero]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=cross_entropy_loss]" classname="sim-strict.operators" time="0.068" />
<testcase name="test_recorded_calls[world=1-operator=cumprod]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=cumsum]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_recorded_calls[world=1-operator=diff]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=div]" classname="sim-strict.operators" time="0.263" />
<testcase name="test_recorded_calls[world=1-operator=dropout]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_recorded_calls[world=1-operator=embedding]" classname="sim-strict.operators" time="0.079" />
<testcase name="test_recorded_calls[world=1-operator=embedding_dense_backward]" classname="sim-strict.operators" time="0.115" />
<testcase name="test_recorded_calls[world=1-operator=eq]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_recorded_calls[world=1-operator=exp]" classname="sim-strict.operators" time="0.077" />
<testcase name="test_recorded_calls[world=1-operator=exponential]" classname="sim-strict.operators" time="0.173" />
<testcase name="test_recorded_calls[world=1-operator=fill]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_recorded_calls[world=1-operator=flip]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=floor]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=floor_divide]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_recorded_calls[world=1-operator=full]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=gather]" classname="sim-strict.operators" time="0.035" />
<testcase name="test_recorded_calls[world=1-operator=ge]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=gelu]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_recorded_calls[world=1-operator=gelu_backward]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_recorded_calls[world=1-operator=gt]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_recorded_calls[world=1-operator=histc]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_recorded_calls[world=1-operator=index]" classname="sim-strict.operators" time="0.063" />
<testcase name="test_recorded_calls[world=1-operator=index_add]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_recorded_calls[world=1-operator=index_copy]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_recorded_calls[world=1-operator=index_put]" classname="sim-strict.operators" time="0.132" />
<testcase name="test_recorded_calls[world=1-operator=index_select]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_recorded_calls[world=1-operator=isfinite]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_recorded_calls[world=1-operator=isin]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=isnan]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=layer_norm]" classname="sim-strict.operators" time="0.211" />
<testcase name="test_recorded_calls[world=1-operator=le]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_recorded_calls[world=1-operator=lerp]" classname="sim-strict.operators" time="0.223" />
<testcase name="test_recorded_calls[world=1-operator=linalg_solve_triangular]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_recorded_calls[world=1-operator=linalg_vector_norm]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_recorded_calls[world=1-operator=log]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=log1p]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=log_sigmoid]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=log_softmax]" classname="sim-strict.operators" time="0.215" />
<testcase name="test_recorded_calls[world=1-operator=logical_and]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=logical_not]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=logsumexp]" classname="sim-strict.operators" time="0.054" />
<testcase name="test_recorded_calls[world=1-operator=lt]" classname="sim-strict.operators" time="0.043" />
<testcase name="test_recorded_calls[world=1-operator=masked_fill]" classname="sim-strict.operators" time="0.077" />
<testcase name="test_recorded_calls[world=1-operator=masked_scatter]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_recorded_calls[world=1-operator=masked_select]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=max]" classname="sim-strict.operators" time="0.007" />
<testcase name="test_recorded_calls[world=1-operator=maximum]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=mean]" classname="sim-strict.operators" time="0.093" />
<testcase name="test_recorded_calls[world=1-operator=min]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=minimum]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=mul]" classname="sim-strict.operators" time="1.332" />
<testcase name="test_recorded_calls[world=1-operator=multinomial]" classname="sim-strict.operators" time="0.14" />
<testcase name="test_recorded_calls[world=1-operator=nan_to_num]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=ne]" classname="sim-strict.operators" time="0.007" />
<testcase name="test_recorded_calls[world=1-operator=neg]" classname="sim-strict.operators" time="0.127" />
<testcase name="test_recorded_calls[world=1-operator=new_ones]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=new_zeros]" classname="sim-strict.operators" time="0.05" />
<testcase name="test_recorded_calls[world=1-operator=nonzero]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=normal]" classname="sim-strict.operators" time="0.141" />
<testcase name="test_recorded_calls[world=1-operator=one_hot]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=ones]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=ones_like]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=or]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=pad]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_recorded_calls[world=1-operator=pow]" classname="sim-strict.operators" time="0.141" />
<testcase name="test_recorded_calls[world=1-operator=prod]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=rand]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_recorded_calls[world=1-operator=randint]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=randperm]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=reciprocal]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=remainder]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=repeat]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=repeat_interleave]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_recorded_calls[world=1-operator=rms_norm]" classname="sim-strict.operators" time="0.361" />
<testcase name="test_recorded_calls[world=1-operator=roll]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=rsqrt]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_recorded_calls[world=1-operator=rsub]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=scalar_tensor]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_recorded_calls[world=1-operator=scaled_dot_product_attention]" classname="sim-strict.operators" time="2.058" />
<testcase name="test_recorded_calls[world=1-operator=scatter]" classname="sim-strict.operators" time="0.089" />
<testcase name="test_recorded_calls[world=1-operator=scatter_add]" classname="sim-strict.operators" time="0.064" />
<testcase name="test_recorded_calls[world=1-operator=searchsorted]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=select_backward]" classname="sim-strict.operators" time="0.048" />
<testcase name="test_recorded_calls[world=1-operator=sgn]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=sigmoid]" classname="sim-strict.operators" time="0.056" />
<testcase name="test_recorded_calls[world=1-operator=sigmoid_backward]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_recorded_calls[world=1-operator=silu]" classname="sim-strict.operators" time="0.104" />
<testcase name="test_recorded_calls[world=1-operator=silu_backward]" classname="sim-strict.operators" time="0.201" />
<testcase name="test_recorded_calls[world=1-operator=sin]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_recorded_calls[world=1-operator=slice_backward]" classname="sim-strict.operators" time="0.167" />
<testcase name="test_recorded_calls[world=1-operator=softmax]" classname="sim-strict.operators" time="0.046" />
<testcase name="test_recorded_calls[world=1-operator=softplus]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=softplus_backward]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=sort]" classname="sim-strict.operators" time="0.391" />
<testcase name="test_recorded_calls[world=1-operator=sqrt]" classname="sim-strict.operators" time="0.098" />
<testcase name="test_recorded_calls[world=1-operator=stack]" classname="sim-strict.operators" time="0.055" />
<testcase name="test_recorded_calls[world=1-operator=std]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=sub]" classname="sim-strict.operators" time="0.175" />
<testcase name="test_recorded_calls[world=1-operator=sum]" classname="sim-strict.operators" time="0.222" />
<testcase name="test_recorded_calls[world=1-operator=tanh]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_recorded_calls[world=1-operator=tanh_backward]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=topk]" classname="sim-strict.operators" time="0.082" />
<testcase name="test_recorded_calls[world=1-operator=tril]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_recorded_calls[world=1-operator=triu]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_recorded_calls[world=1-operator=uniform]" classname="sim-strict.operators" time="0.069" />
<testcase name="test_recorded_calls[world=1-operator=unique_consecutive]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_recorded_calls[world=1-operator=var]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_calls[world=1-operator=where]" classname="sim-strict.operators" time="0.019" />
<testcase name="test_recorded_calls[world=1-operator=zero]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_recorded_calls[world=1-operator=zeros]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_recorded_calls[world=1-operator=zeros_like]" classname="sim-strict.operators" time="0.276" />
<testcase name="test_recorded_products[world=1-operator=_grouped_mm-model=deepseek-v3]" classname="sim-strict.operators" time="0.047"><properties><property name="refused" value="8 call(s), as _grouped_mm(self=bf16[8,7], mat2=bf16[8,7,4096][28672,1,7], offs=i32[8]) on normal values, as deepseek-v3 forward layers.1.mlp.experts calls it: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=_grouped_mm-model=qwen3-30b-a3b]" classname="sim-strict.operators" time="0.048"><properties><property name="refused" value="1 call(s), as _grouped_mm(self=bf16[8,12], mat2=bf16[8,12,2048], offs=i32[8]) on normal values, as qwen3-30b-a3b backward layers.0.mlp.experts calls it: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-0.5b]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-1.5b]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-32b]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-32b-tp8]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-7b]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-7b-tp4]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-vl-7b]" classname="sim-strict.operators" time="0.065" />
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen3-vl-8b]" classname="sim-strict.operators" time="0.073" />
<testcase name="test_recorded_products[world=1-operator=baddbmm-model=qwen3-30b-a3b]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_recorded_products[world=1-operator=baddbmm-model=qwen3-4b]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=deepseek-v3]" classname="sim-strict.operators" time="0.088" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.1-8b]" classname="sim-strict.operators" time="0.007" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.1-8b-tp2]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.2-1b]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-0.5b]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-1.5b]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-32b]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-32b-tp8]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-7b]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-7b-tp4]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-0.6b]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-30b-a3b]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-32b]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-4b]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-vl-8b]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3.5-9b]" classname="sim-strict.operators" time="0.474" />
<testcase name="test_recorded_products[world=1-operator=linear-model=deepseek-v3]" classname="sim-strict.operators" time="0.096" />
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.1-8b]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.1-8b-tp2]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.2-1b]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-0.5b]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-1.5b]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-32b]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-32b-tp8]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-7b]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-7b-tp4]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-vl-7b]" classname="sim-strict.operators" time="0.07" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-0.6b]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-30b-a3b]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-32b]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-4b]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-vl-8b]" classname="sim-strict.operators" time="0.063" />
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3.5-9b]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_recorded_products[world=1-operator=matmul-model=deepseek-v3]" classname="sim-strict.operators" time="0.073" />
<testcase name="test_recorded_products[world=1-operator=matmul-model=qwen3.5-9b]" classname="sim-strict.operators" time="0.281" />
<testcase name="test_recorded_products[world=1-operator=mm-model=deepseek-v3]" classname="sim-strict.operators" time="0.197" />
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.1-8b]" classname="sim-strict.operators" time="0.093" />
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.1-8b-tp2]" classname="sim-strict.operators" time="0.101" />
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.2-1b]" classname="sim-strict.operators" time="0.091" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-0.5b]" classname="sim-strict.operators" time="0.07" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-1.5b]" classname="sim-strict.operators" time="0.081" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-32b]" classname="sim-strict.operators" time="0.066" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-32b-tp8]" classname="sim-strict.operators" time="0.07" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-7b]" classname="sim-strict.operators" time="0.076" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-7b-tp4]" classname="sim-strict.operators" time="0.088" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-vl-7b]" classname="sim-strict.operators" time="0.043" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-0.6b]" classname="sim-strict.operators" time="0.072" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-30b-a3b]" classname="sim-strict.operators" time="0.162" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-32b]" classname="sim-strict.operators" time="0.093" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-4b]" classname="sim-strict.operators" time="0.103" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-vl-8b]" classname="sim-strict.operators" time="0.082" />
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3.5-9b]" classname="sim-strict.operators" time="0.096" />
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=float32]" classname="sim-strict.operators" time="0.108" />
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=bfloat16]" classname="sim-strict.operators" time="0.141" />
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=float16]" classname="sim-strict.operators" time="0.077" />
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=float32]" classname="sim-strict.operators" time="0.053" />
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=bfloat16]" classname="sim-strict.operators" time="0.085" />
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=float16]" classname="sim-strict.operators" time="0.055" />
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=float32]" classname="sim-strict.operators" time="0.085" />
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=bfloat16]" classname="sim-strict.operators" time="0.065" />
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=float16]" classname="sim-strict.operators" time="0.05" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=float32]" classname="sim-strict.operators" time="0.123" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=bfloat16]" classname="sim-strict.operators" time="0.135" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=float16]" classname="sim-strict.operators" time="0.112" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=float32]" classname="sim-strict.operators" time="0.125" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=bfloat16]" classname="sim-strict.operators" time="0.131" />
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=float16]" classname="sim-strict.operators" time="0.15" />
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=float32]" classname="sim-strict.operators" time="0.081" />
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=bfloat16]" classname="sim-strict.operators" time="0.086" />
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=float16]" classname="sim-strict.operators" time="0.062" />
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=float32]" classname="sim-strict.operators" time="0.068" />
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=bfloat16]" classname="sim-strict.operators" time="0.072" />
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=float16]" classname="sim-strict.operators" time="0.058" />
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=float32]" classname="sim-strict.operators" time="0.103" />
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=bfloat16]" classname="sim-strict.operators" time="0.105" />
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=float16]" classname="sim-strict.operators" time="0.079" />
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=float32]" classname="sim-strict.operators" time="0.082" />
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=bfloat16]" classname="sim-strict.operators" time="0.085" />
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=float16]" classname="sim-strict.operators" time="0.066" />
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=float32]" classname="sim-strict.operators" time="0.107" />
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=bfloat16]" classname="sim-strict.operators" time="0.065" />
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=float16]" classname="sim-strict.operators" time="0.086" />
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=float32]" classname="sim-strict.operators" time="0.065" />
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=bfloat16]" classname="sim-strict.operators" time="0.103" />
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=float16]" classname="sim-strict.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=float32]" classname="sim-strict.operators" time="0.195" />
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=bfloat16]" classname="sim-strict.operators" time="0.218" />
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=float16]" classname="sim-strict.operators" time="0.17" />
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=float32]" classname="sim-strict.operators" time="0.221" />
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=bfloat16]" classname="sim-strict.operators" time="0.261" />
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=float16]" classname="sim-strict.operators" time="0.186" />
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=float32]" classname="sim-strict.operators" time="0.089"><properties><property name="refused" value="21 call(s), as _grouped_mm(self=f32[2,1][2,1]+1, mat2=f32[2,1,4096], offs=i32[2]) on normal values, as deepseek-v3 forward layers.1.mlp.experts calls it: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=bfloat16]" classname="sim-strict.operators" time="0.092"><properties><property name="refused" value="25 call(s), as _grouped_mm(self=bf16[2,2], mat2=bf16[4,2,1536][0,1536,1], offs=i32[4][2]) on normal values, as qwen3-30b-a3b forward layers.0.mlp.experts calls it: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=float16]" classname="sim-strict.operators" time="0.071"><properties><property name="refused" value="21 call(s), as _grouped_mm(self=f16[16,72][144,2], mat2=f16[72,28], offs=i32[32]) on normal values, as deepseek-v3 backward layers.1.mlp.experts calls it: RuntimeError: Invalid strides/sizes, got [144, 2] for strides and [16, 72] for sizes" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=float32]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=bfloat16]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=float16]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=int64]" classname="sim-strict.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=int32]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=bool]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=float32]" classname="sim-strict.operators" time="0.055" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=bfloat16]" classname="sim-strict.operators" time="0.064" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=float16]" classname="sim-strict.operators" time="0.054" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=float32]" classname="sim-strict.operators" time="0.087" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=bfloat16]" classname="sim-strict.operators" time="0.069" />
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=float16]" classname="sim-strict.operators" time="0.052" />
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=float32]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=bfloat16]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=float16]" classname="sim-strict.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=float32]" classname="sim-strict.operators" time="0.094" />
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=bfloat16]" classname="sim-strict.operators" time="0.053" />
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=float16]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=float32]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=bfloat16]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=float16]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=int64]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=int32]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=bool]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=_unique2-dtype=int64]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=_unique2-dtype=int32]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=abs-dtype=float32]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=abs-dtype=bfloat16]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=abs-dtype=float16]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=add-dtype=float32]" classname="sim-strict.operators" time="0.059" />
<testcase name="test_varied_calls[world=1-operator=add-dtype=bfloat16]" classname="sim-strict.operators" time="0.052" />
<testcase name="test_varied_calls[world=1-operator=add-dtype=float16]" classname="sim-strict.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=add-dtype=int64]" classname="sim-strict.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=add-dtype=int32]" classname="sim-strict.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=float32]" classname="sim-strict.operators" time="0.063" />
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=bfloat16]" classname="sim-strict.operators" time="0.068" />
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=float16]" classname="sim-strict.operators" time="0.053" />
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=float32]" classname="sim-strict.operators" time="0.069" />
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=bfloat16]" classname="sim-strict.operators" time="0.064" />
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=float16]" classname="sim-strict.operators" time="0.047" />
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=float32]" classname="sim-strict.operators" time="0.052" />
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=bfloat16]" classname="sim-strict.operators" time="0.061" />
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=float16]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=all-dtype=bool]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=amax-dtype=float32]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=amax-dtype=bfloat16]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=amax-dtype=float16]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=amin-dtype=float32]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=amin-dtype=bfloat16]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=amin-dtype=float16]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=aminmax-dtype=int64]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=aminmax-dtype=int32]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=and-dtype=bool]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=any-dtype=bool]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=arange-dtype=float32]" classname="sim-strict.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=arange-dtype=bfloat16]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=arange-dtype=float16]" classname="sim-strict.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=arange-dtype=int64]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=arange-dtype=int32]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=float32]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=bfloat16]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=float16]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=argsort-dtype=int64]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=argsort-dtype=int32]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=float32]" classname="sim-strict.operators" time="0.073" />
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=bfloat16]" classname="sim-strict.operators" time="0.069" />
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=float16]" classname="sim-strict.operators" time="0.088" />
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=float32]" classname="sim-strict.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=bfloat16]" classname="sim-strict.operators" time="0.079" />
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=float16]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=bincount-dtype=int64]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=bincount-dtype=int32]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=bitwise_and-dtype=bool]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=bitwise_not-dtype=bool]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=bitwise_or-dtype=bool]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=float32]" classname="sim-strict.operators" time="0.053" />
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=bfloat16]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=float16]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=cat-dtype=float32]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_varied_calls[world=1-operator=cat-dtype=bfloat16]" classname="sim-strict.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=cat-dtype=float16]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=cat-dtype=int64]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=cat-dtype=int32]" classname="sim-strict.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=float32]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=bfloat16]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=float16]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=int64]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=int32]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=clone-dtype=float32]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=clone-dtype=bfloat16]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=clone-dtype=float16]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=clone-dtype=int64]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=clone-dtype=int32]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=float32]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=bfloat16]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=float16]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=int64]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=int32]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=float32]" classname="sim-strict.operators" time="0.102" />
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=bfloat16]" classname="sim-strict.operators" time="0.106" />
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=float16]" classname="sim-strict.operators" time="0.066" />
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=float32]" classname="sim-strict.operators" time="0.118" />
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=bfloat16]" classname="sim-strict.operators" time="0.122" />
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=float16]" classname="sim-strict.operators" time="0.081" />
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=float32]" classname="sim-strict.operators" time="0.108" />
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=bfloat16]" classname="sim-strict.operators" time="0.123" />
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=float16]" classname="sim-strict.operators" time="0.078" />
<testcase name="test_varied_calls[world=1-operator=copy-dtype=float32]" classname="sim-strict.operators" time="0.073" />
<testcase name="test_varied_calls[world=1-operator=copy-dtype=bfloat16]" classname="sim-strict.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=copy-dtype=float16]" classname="sim-strict.operators" time="0.071" />
<testcase name="test_varied_calls[world=1-operator=copy-dtype=int64]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=copy-dtype=int32]" classname="sim-strict.operators" time="0.062" />
<testcase name="test_varied_calls[world=1-operator=cos-dtype=float32]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=cos-dtype=bfloat16]" classname="sim-strict.operators" time="0.062" />
<testcase name="test_varied_calls[world=1-operator=cos-dtype=float16]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=count_nonzero-dtype=bool]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=float32]" classname="sim-strict.operators" time="0.063" />
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=bfloat16]" classname="sim-strict.operators" time="0.082" />
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=float16]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=cumprod-dtype=int64]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=cumprod-dtype=int32]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=float32]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=bfloat16]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=float16]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=int64]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=int32]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=bool]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=diff-dtype=int64]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=diff-dtype=int32]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=div-dtype=float32]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=div-dtype=bfloat16]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=div-dtype=float16]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=float32]" classname="sim-strict.operators" time="0.057" />
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=bfloat16]" classname="sim-strict.operators" time="0.057" />
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=float16]" classname="sim-strict.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=float32]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=bfloat16]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=float16]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=float32]" classname="sim-strict.operators" time="0.085" />
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=bfloat16]" classname="sim-strict.operators" time="0.071" />
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=float16]" classname="sim-strict.operators" time="0.066" />
<testcase name="test_varied_calls[world=1-operator=eq-dtype=float32]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=eq-dtype=bfloat16]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=eq-dtype=float16]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=eq-dtype=int64]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=eq-dtype=int32]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=exp-dtype=float32]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=exp-dtype=bfloat16]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=exp-dtype=float16]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=float32]" classname="sim-strict.operators" time="0.063" />
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=bfloat16]" classname="sim-strict.operators" time="0.065" />
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=float16]" classname="sim-strict.operators" time="0.057" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=float32]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=bfloat16]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=float16]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=int64]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=int32]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=fill-dtype=bool]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=flip-dtype=float32]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=flip-dtype=bfloat16]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=flip-dtype=float16]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=floor-dtype=float32]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=floor-dtype=bfloat16]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=floor-dtype=float16]" classname="sim-strict.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=floor_divide-dtype=int64]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=floor_divide-dtype=int32]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=full-dtype=float32]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=full-dtype=bfloat16]" classname="sim-strict.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=full-dtype=float16]" classname="sim-strict.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=gather-dtype=float32]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=gather-dtype=bfloat16]" classname="sim-strict.operators" time="0.045" />
<testcase name="test_varied_calls[world=1-operator=gather-dtype=float16]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=ge-dtype=float32]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=ge-dtype=bfloat16]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=ge-dtype=float16]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=ge-dtype=int64]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=ge-dtype=int32]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=float32]" classname="sim-strict.operators" time="0.065" />
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=bfloat16]" classname="sim-strict.operators" time="0.054" />
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=float16]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=float32]" classname="sim-strict.operators" time="0.133" />
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=bfloat16]" classname="sim-strict.operators" time="0.067" />
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=float16]" classname="sim-strict.operators" time="0.085" />
<testcase name="test_varied_calls[world=1-operator=gt-dtype=float32]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=gt-dtype=bfloat16]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=gt-dtype=float16]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=gt-dtype=int64]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=gt-dtype=int32]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=histc-dtype=float32]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=histc-dtype=int64]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=histc-dtype=int32]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=index-dtype=float32]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=index-dtype=bfloat16]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=index-dtype=float16]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=index-dtype=int64]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=index-dtype=int32]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=index-dtype=bool]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=float32]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=bfloat16]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=float16]" classname="sim-strict.operators" time="0.052" />
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=float32]" classname="sim-strict.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=bfloat16]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=float16]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=float32]" classname="sim-strict.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=bfloat16]" classname="sim-strict.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=float16]" classname="sim-strict.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=int64]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=int32]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=float32]" classname="sim-strict.operators" time="0.095" />
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=bfloat16]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=float16]" classname="sim-strict.operators" time="0.072" />
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=int64]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=int32]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=float32]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=bfloat16]" classname="sim-strict.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=float16]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=isin-dtype=int64]" classname="sim-strict.operators" time="0.063" />
<testcase name="test_varied_calls[world=1-operator=isin-dtype=int32]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=float32]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=bfloat16]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=float16]" classname="sim-strict.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=float32]" classname="sim-strict.operators" time="0.118" />
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=bfloat16]" classname="sim-strict.operators" time="0.159" />
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=float16]" classname="sim-strict.operators" time="0.063" />
<testcase name="test_varied_calls[world=1-operator=le-dtype=float32]" classname="sim-strict.operators" time="0.045" />
<testcase name="test_varied_calls[world=1-operator=le-dtype=bfloat16]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=le-dtype=float16]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=le-dtype=int64]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=le-dtype=int32]" classname="sim-strict.operators" time="0.057" />
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=float32]" classname="sim-strict.operators" time="0.055" />
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=bfloat16]" classname="sim-strict.operators" time="0.084" />
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=float16]" classname="sim-strict.operators" time="0.083" />
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=float32]" classname="sim-strict.operators" time="0.098" />
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=bfloat16]" classname="sim-strict.operators" time="0.124"><skipped message="rank 0: Unsupported: linalg_solve_triangular(self=bf16[1,32,4,0,0], B=bf16[1,32,4,0,128], upper=False, unitriangular=True) on normal values, as qwen3.5-9b forward layers.0.linear_attn calls it: NotImplementedError: &quot;triangular_solve_cpu&quot; not implemented for 'BFloat16'" type="unsupported/refused" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=float16]" classname="sim-strict.operators" time="0.068"><skipped message="rank 0: Unsupported: linalg_solve_triangular(self=f16[1,4,4,7,7][1568,392,98,14,2], B=f16[1,4,4,7,8], upper=True, unitriangular=True) on normal values, as qwen3.5-9b backward layers.0.linear_attn calls it: NotImplementedError: &quot;triangular_solve_cpu&quot; not implemented for 'Half'" type="unsupported/refused" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=float32]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=bfloat16]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=float16]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=linear-dtype=float32]" classname="sim-strict.operators" time="0.118" />
<testcase name="test_varied_calls[world=1-operator=linear-dtype=bfloat16]" classname="sim-strict.operators" time="0.155" />
<testcase name="test_varied_calls[world=1-operator=linear-dtype=float16]" classname="sim-strict.operators" time="0.103" />
<testcase name="test_varied_calls[world=1-operator=log-dtype=float32]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=log-dtype=bfloat16]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=log-dtype=float16]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=float32]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=bfloat16]" classname="sim-strict.operators" time="0.057" />
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=float16]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=float32]" classname="sim-strict.operators" time="0.061" />
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=bfloat16]" classname="sim-strict.operators" time="0.047" />
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=float16]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=float32]" classname="sim-strict.operators" time="0.063" />
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=bfloat16]" classname="sim-strict.operators" time="0.065" />
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=float16]" classname="sim-strict.operators" time="0.079" />
<testcase name="test_varied_calls[world=1-operator=logical_and-dtype=bool]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=logical_not-dtype=bool]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=float32]" classname="sim-strict.operators" time="0.067" />
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=bfloat16]" classname="sim-strict.operators" time="0.143" />
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=float16]" classname="sim-strict.operators" time="0.064" />
<testcase name="test_varied_calls[world=1-operator=lt-dtype=float32]" classname="sim-strict.operators" time="0.057" />
<testcase name="test_varied_calls[world=1-operator=lt-dtype=bfloat16]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=lt-dtype=float16]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=lt-dtype=int64]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=lt-dtype=int32]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=float32]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=bfloat16]" classname="sim-strict.operators" time="0.043" />
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=float16]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=int64]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=int32]" classname="sim-strict.operators" time="0.058" />
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=float32]" classname="sim-strict.operators" time="0.081" />
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=bfloat16]" classname="sim-strict.operators" time="0.052" />
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=float16]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=float32]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=bfloat16]" classname="sim-strict.operators" time="0.043" />
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=float16]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=float32]" classname="sim-strict.operators" time="0.089" />
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=bfloat16]" classname="sim-strict.operators" time="0.151" />
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=float16]" classname="sim-strict.operators" time="0.061" />
<testcase name="test_varied_calls[world=1-operator=max-dtype=float32]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=max-dtype=bfloat16]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=max-dtype=float16]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=max-dtype=int64]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=max-dtype=int32]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=float32]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=bfloat16]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=float16]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=mean-dtype=float32]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=mean-dtype=bfloat16]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=mean-dtype=float16]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=min-dtype=float32]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=min-dtype=bfloat16]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=min-dtype=float16]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=float32]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=bfloat16]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=float16]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=mm-dtype=float32]" classname="sim-strict.operators" time="0.076" />
<testcase name="test_varied_calls[world=1-operator=mm-dtype=bfloat16]" classname="sim-strict.operators" time="0.073" />
<testcase name="test_varied_calls[world=1-operator=mm-dtype=float16]" classname="sim-strict.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=float32]" classname="sim-strict.operators" time="0.073" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=bfloat16]" classname="sim-strict.operators" time="0.063" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=float16]" classname="sim-strict.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=int64]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=int32]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=mul-dtype=bool]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=float32]" classname="sim-strict.operators" time="0.072" />
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=bfloat16]" classname="sim-strict.operators" time="0.074" />
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=float16]" classname="sim-strict.operators" time="0.066" />
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=float32]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=bfloat16]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=float16]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=ne-dtype=float32]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=ne-dtype=bfloat16]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=ne-dtype=float16]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=ne-dtype=int64]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=ne-dtype=int32]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=neg-dtype=float32]" classname="sim-strict.operators" time="0.057" />
<testcase name="test_varied_calls[world=1-operator=neg-dtype=bfloat16]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=neg-dtype=float16]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=new_ones-dtype=int64]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=new_ones-dtype=int32]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=float32]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=bfloat16]" classname="sim-strict.operators" time="0.08" />
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=float16]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=int64]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=int32]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=bool]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=normal-dtype=float32]" classname="sim-strict.operators" time="0.058" />
<testcase name="test_varied_calls[world=1-operator=normal-dtype=bfloat16]" classname="sim-strict.operators" time="0.063" />
<testcase name="test_varied_calls[world=1-operator=normal-dtype=float16]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=one_hot-dtype=int64]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=ones-dtype=float32]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=ones-dtype=bfloat16]" classname="sim-strict.operators" time="0.016" />
<testcase name="test_varied_calls[world=1-operator=ones-dtype=float16]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_varied_calls[world=1-operator=ones-dtype=bool]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=float32]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=bfloat16]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=float16]" classname="sim-strict.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=or-dtype=bool]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=pad-dtype=float32]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=pad-dtype=bfloat16]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=pad-dtype=float16]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=pad-dtype=int64]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=pad-dtype=int32]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_varied_calls[world=1-operator=pow-dtype=float32]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=pow-dtype=bfloat16]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=pow-dtype=float16]" classname="sim-strict.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=prod-dtype=int64]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=prod-dtype=int32]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=rand-dtype=float32]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=rand-dtype=bfloat16]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=rand-dtype=float16]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=randint-dtype=float32]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=randint-dtype=bfloat16]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_varied_calls[world=1-operator=randint-dtype=float16]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=float32]" classname="sim-strict.operators" time="0.018" />
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=bfloat16]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=float16]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=float32]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=bfloat16]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=float16]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_varied_calls[world=1-operator=remainder-dtype=int64]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=remainder-dtype=int32]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=repeat-dtype=int64]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=repeat-dtype=int32]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=float32]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=bfloat16]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=float16]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=int64]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=int32]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=float32]" classname="sim-strict.operators" time="0.103" />
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=bfloat16]" classname="sim-strict.operators" time="0.109" />
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=float16]" classname="sim-strict.operators" time="0.072" />
<testcase name="test_varied_calls[world=1-operator=roll-dtype=int64]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=roll-dtype=int32]" classname="sim-strict.operators" time="0.043" />
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=float32]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=bfloat16]" classname="sim-strict.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=float16]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=float32]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=bfloat16]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=float16]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=float32]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=bfloat16]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=float16]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=float32]" classname="sim-strict.operators" time="0.137" />
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=bfloat16]" classname="sim-strict.operators" time="0.149" />
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=float16]" classname="sim-strict.operators" time="0.087" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=float32]" classname="sim-strict.operators" time="0.109" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=bfloat16]" classname="sim-strict.operators" time="0.09" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=float16]" classname="sim-strict.operators" time="0.053" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=int64]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=int32]" classname="sim-strict.operators" time="0.083" />
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=bool]" classname="sim-strict.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=float32]" classname="sim-strict.operators" time="0.095" />
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=bfloat16]" classname="sim-strict.operators" time="0.064" />
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=float16]" classname="sim-strict.operators" time="0.075" />
<testcase name="test_varied_calls[world=1-operator=searchsorted-dtype=int64]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=searchsorted-dtype=int32]" classname="sim-strict.operators" time="0.064" />
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=float32]" classname="sim-strict.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=bfloat16]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=float16]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=float32]" classname="sim-strict.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=bfloat16]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=float16]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=float32]" classname="sim-strict.operators" time="0.062" />
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=bfloat16]" classname="sim-strict.operators" time="0.07" />
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=float16]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=float32]" classname="sim-strict.operators" time="0.077" />
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=bfloat16]" classname="sim-strict.operators" time="0.054" />
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=float16]" classname="sim-strict.operators" time="0.073" />
<testcase name="test_varied_calls[world=1-operator=silu-dtype=float32]" classname="sim-strict.operators" time="0.043" />
<testcase name="test_varied_calls[world=1-operator=silu-dtype=bfloat16]" classname="sim-strict.operators" time="0.075" />
<testcase name="test_varied_calls[world=1-operator=silu-dtype=float16]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=float32]" classname="sim-strict.operators" time="0.098" />
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=bfloat16]" classname="sim-strict.operators" time="0.071" />
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=float16]" classname="sim-strict.operators" time="0.058" />
<testcase name="test_varied_calls[world=1-operator=sin-dtype=float32]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=sin-dtype=bfloat16]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=sin-dtype=float16]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=float32]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=bfloat16]" classname="sim-strict.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=float16]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=float32]" classname="sim-strict.operators" time="0.046" />
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=bfloat16]" classname="sim-strict.operators" time="0.084" />
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=float16]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=float32]" classname="sim-strict.operators" time="0.056" />
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=bfloat16]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=float16]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=float32]" classname="sim-strict.operators" time="0.08" />
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=bfloat16]" classname="sim-strict.operators" time="0.052" />
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=float16]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=sort-dtype=float32]" classname="sim-strict.operators" time="0.152" />
<testcase name="test_varied_calls[world=1-operator=sort-dtype=bfloat16]" classname="sim-strict.operators" time="0.131" />
<testcase name="test_varied_calls[world=1-operator=sort-dtype=float16]" classname="sim-strict.operators" time="0.123" />
<testcase name="test_varied_calls[world=1-operator=sort-dtype=int64]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=sort-dtype=int32]" classname="sim-strict.operators" time="0.053" />
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=float32]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=bfloat16]" classname="sim-strict.operators" time="0.045" />
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=float16]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_varied_calls[world=1-operator=stack-dtype=float32]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=stack-dtype=bfloat16]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=stack-dtype=float16]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=stack-dtype=int64]" classname="sim-strict.operators" time="0.045" />
<testcase name="test_varied_calls[world=1-operator=stack-dtype=int32]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=std-dtype=float32]" classname="sim-strict.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=std-dtype=bfloat16]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=std-dtype=float16]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=sub-dtype=float32]" classname="sim-strict.operators" time="0.048" />
<testcase name="test_varied_calls[world=1-operator=sub-dtype=bfloat16]" classname="sim-strict.operators" time="0.057" />
<testcase name="test_varied_calls[world=1-operator=sub-dtype=float16]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_varied_calls[world=1-operator=sub-dtype=int64]" classname="sim-strict.operators" time="0.059" />
<testcase name="test_varied_calls[world=1-operator=sub-dtype=int32]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=float32]" classname="sim-strict.operators" time="0.059" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=bfloat16]" classname="sim-strict.operators" time="0.073" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=float16]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=int64]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=int32]" classname="sim-strict.operators" time="0.047" />
<testcase name="test_varied_calls[world=1-operator=sum-dtype=bool]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=float32]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=bfloat16]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=float16]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=float32]" classname="sim-strict.operators" time="0.058" />
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=bfloat16]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=float16]" classname="sim-strict.operators" time="0.054" />
<testcase name="test_varied_calls[world=1-operator=topk-dtype=float32]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_varied_calls[world=1-operator=topk-dtype=bfloat16]" classname="sim-strict.operators" time="0.092" />
<testcase name="test_varied_calls[world=1-operator=topk-dtype=float16]" classname="sim-strict.operators" time="0.047" />
<testcase name="test_varied_calls[world=1-operator=tril-dtype=float32]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_varied_calls[world=1-operator=tril-dtype=bfloat16]" classname="sim-strict.operators" time="0.059" />
<testcase name="test_varied_calls[world=1-operator=tril-dtype=float16]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_varied_calls[world=1-operator=tril-dtype=bool]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_varied_calls[world=1-operator=triu-dtype=bool]" classname="sim-strict.operators" time="0.054" />
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=float32]" classname="sim-strict.operators" time="0.089" />
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=bfloat16]" classname="sim-strict.operators" time="0.047" />
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=float16]" classname="sim-strict.operators" time="0.088" />
<testcase name="test_varied_calls[world=1-operator=unique_consecutive-dtype=int64]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_varied_calls[world=1-operator=unique_consecutive-dtype=int32]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_varied_calls[world=1-operator=var-dtype=float32]" classname="sim-strict.operators" time="0.083" />
<testcase name="test_varied_calls[world=1-operator=var-dtype=bfloat16]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_varied_calls[world=1-operator=var-dtype=float16]" classname="sim-strict.operators" time="0.06" />
<testcase name="test_varied_calls[world=1-operator=where-dtype=float32]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_varied_calls[world=1-operator=where-dtype=bfloat16]" classname="sim-strict.operators" time="0.044" />
<testcase name="test_varied_calls[world=1-operator=where-dtype=float16]" classname="sim-strict.operators" time="0.035" />
<testcase name="test_varied_calls[world=1-operator=zero-dtype=float32]" classname="sim-strict.operators" time="0.053" />
<testcase name="test_varied_calls[world=1-operator=zero-dtype=bfloat16]" classname="sim-strict.operators" time="0.045" />
<testcase name="test_varied_calls[world=1-operator=zero-dtype=float16]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=float32]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=bfloat16]" classname="sim-strict.operators" time="0.019" />
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=float16]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=int64]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=int32]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=float32]" classname="sim-strict.operators" time="0.061" />
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=bfloat16]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=float16]" classname="sim-strict.operators" time="0.052" />
<testcase name="test_swept_sizes[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim-strict.operators" time="0.218" />
<testcase name="test_swept_sizes[world=1-operator=_chunk_cat]" classname="sim-strict.operators" time="0.157" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_add]" classname="sim-strict.operators" time="0.151" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_addcdiv]" classname="sim-strict.operators" time="0.307" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_addcmul]" classname="sim-strict.operators" time="0.219" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_copy]" classname="sim-strict.operators" time="0.138" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_div]" classname="sim-strict.operators" time="0.209" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_lerp]" classname="sim-strict.operators" time="0.186" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_mul]" classname="sim-strict.operators" time="0.292" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_norm]" classname="sim-strict.operators" time="0.108" />
<testcase name="test_swept_sizes[world=1-operator=_foreach_sqrt]" classname="sim-strict.operators" time="0.143" />
<testcase name="test_swept_sizes[world=1-operator=_fused_adam]" classname="sim-strict.operators" time="0.502" />
<testcase name="test_swept_sizes[world=1-operator=_fused_adamw]" classname="sim-strict.operators" time="0.521" />
<testcase name="test_swept_sizes[world=1-operator=_grouped_mm]" classname="sim-strict.operators" time="0.241"><properties><property name="refused" value="79 call(s), as _grouped_mm(self=bf16[3,1], mat2=bf16[1,1,33], offs=i32[1]) on outliers values, as deepseek-v3 forward layers.1.mlp.experts calls it: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_local_scalar_dense]" classname="sim-strict.operators" time="0.045" />
<testcase name="test_swept_sizes[world=1-operator=_log_softmax]" classname="sim-strict.operators" time="0.324" />
<testcase name="test_swept_sizes[world=1-operator=_log_softmax_backward_data]" classname="sim-strict.operators" time="0.298" />
<testcase name="test_swept_sizes[world=1-operator=_softmax]" classname="sim-strict.operators" time="0.249" />
<testcase name="test_swept_sizes[world=1-operator=_softmax_backward_data]" classname="sim-strict.operators" time="0.766" />
<testcase name="test_swept_sizes[world=1-operator=_to_copy]" classname="sim-strict.operators" time="0.082" />
<testcase name="test_swept_sizes[world=1-operator=_unique2]" classname="sim-strict.operators" time="0.196" />
<testcase name="test_swept_sizes[world=1-operator=abs]" classname="sim-strict.operators" time="0.111" />
<testcase name="test_swept_sizes[world=1-operator=add]" classname="sim-strict.operators" time="0.15" />
<testcase name="test_swept_sizes[world=1-operator=addcdiv]" classname="sim-strict.operators" time="0.404" />
<testcase name="test_swept_sizes[world=1-operator=addcmul]" classname="sim-strict.operators" time="0.161" />
<testcase name="test_swept_sizes[world=1-operator=addmm]" classname="sim-strict.operators" time="0.172" />
<testcase name="test_swept_sizes[world=1-operator=all]" classname="sim-strict.operators" time="0.061" />
<testcase name="test_swept_sizes[world=1-operator=amax]" classname="sim-strict.operators" time="0.077" />
<testcase name="test_swept_sizes[world=1-operator=amin]" classname="sim-strict.operators" time="0.068" />
<testcase name="test_swept_sizes[world=1-operator=aminmax]" classname="sim-strict.operators" time="0.088" />
<testcase name="test_swept_sizes[world=1-operator=and]" classname="sim-strict.operators" time="0.099" />
<testcase name="test_swept_sizes[world=1-operator=any]" classname="sim-strict.operators" time="0.055" />
<testcase name="test_swept_sizes[world=1-operator=arange]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_swept_sizes[world=1-operator=argmax]" classname="sim-strict.operators" time="0.091" />
<testcase name="test_swept_sizes[world=1-operator=argsort]" classname="sim-strict.operators" time="0.203" />
<testcase name="test_swept_sizes[world=1-operator=baddbmm]" classname="sim-strict.operators" time="0.27" />
<testcase name="test_swept_sizes[world=1-operator=bernoulli]" classname="sim-strict.operators" time="0.151" />
<testcase name="test_swept_sizes[world=1-operator=bincount]" classname="sim-strict.operators" time="0.103" />
<testcase name="test_swept_sizes[world=1-operator=bitwise_and]" classname="sim-strict.operators" time="0.095" />
<testcase name="test_swept_sizes[world=1-operator=bitwise_not]" classname="sim-strict.operators" time="0.059" />
<testcase name="test_swept_sizes[world=1-operator=bitwise_or]" classname="sim-strict.operators" time="0.086" />
<testcase name="test_swept_sizes[world=1-operator=bmm]" classname="sim-strict.operators" time="0.162" />
<testcase name="test_swept_sizes[world=1-operator=cat]" classname="sim-strict.operators" time="0.112" />
<testcase name="test_swept_sizes[world=1-operator=clamp]" classname="sim-strict.operators" time="0.092" />
<testcase name="test_swept_sizes[world=1-operator=clone]" classname="sim-strict.operators" time="0.105" />
<testcase name="test_swept_sizes[world=1-operator=constant_pad_nd]" classname="sim-strict.operators" time="0.27" />
<testcase name="test_swept_sizes[world=1-operator=conv1d]" classname="sim-strict.operators" time="0.983" />
<testcase name="test_swept_sizes[world=1-operator=conv3d]" classname="sim-strict.operators" time="1.144" />
<testcase name="test_swept_sizes[world=1-operator=convolution]" classname="sim-strict.operators" time="1.23" />
<testcase name="test_swept_sizes[world=1-operator=copy]" classname="sim-strict.operators" time="0.207" />
<testcase name="test_swept_sizes[world=1-operator=cos]" classname="sim-strict.operators" time="0.103" />
<testcase name="test_swept_sizes[world=1-operator=count_nonzero]" classname="sim-strict.operators" time="0.056" />
<testcase name="test_swept_sizes[world=1-operator=cross_entropy_loss]" classname="sim-strict.operators" time="0.516" />
<testcase name="test_swept_sizes[world=1-operator=cumprod]" classname="sim-strict.operators" time="0.099" />
<testcase name="test_swept_sizes[world=1-operator=cumsum]" classname="sim-strict.operators" time="0.119" />
<testcase name="test_swept_sizes[world=1-operator=diff]" classname="sim-strict.operators" time="0.109" />
<testcase name="test_swept_sizes[world=1-operator=div]" classname="sim-strict.operators" time="0.112" />
<testcase name="test_swept_sizes[world=1-operator=dropout]" classname="sim-strict.operators" time="0.201" />
<testcase name="test_swept_sizes[world=1-operator=embedding]" classname="sim-strict.operators" time="0.089" />
<testcase name="test_swept_sizes[world=1-operator=embedding_dense_backward]" classname="sim-strict.operators" time="0.293" />
<testcase name="test_swept_sizes[world=1-operator=eq]" classname="sim-strict.operators" time="0.131" />
<testcase name="test_swept_sizes[world=1-operator=exp]" classname="sim-strict.operators" time="0.193" />
<testcase name="test_swept_sizes[world=1-operator=exponential]" classname="sim-strict.operators" time="0.309" />
<testcase name="test_swept_sizes[world=1-operator=fill]" classname="sim-strict.operators" time="0.084" />
<testcase name="test_swept_sizes[world=1-operator=flip]" classname="sim-strict.operators" time="0.084" />
<testcase name="test_swept_sizes[world=1-operator=floor]" classname="sim-strict.operators" time="0.061" />
<testcase name="test_swept_sizes[world=1-operator=floor_divide]" classname="sim-strict.operators" time="0.128" />
<testcase name="test_swept_sizes[world=1-operator=full]" classname="sim-strict.operators" time="0.058" />
<testcase name="test_swept_sizes[world=1-operator=gather]" classname="sim-strict.operators" time="0.096" />
<testcase name="test_swept_sizes[world=1-operator=ge]" classname="sim-strict.operators" time="0.074" />
<testcase name="test_swept_sizes[world=1-operator=gelu]" classname="sim-strict.operators" time="0.174" />
<testcase name="test_swept_sizes[world=1-operator=gelu_backward]" classname="sim-strict.operators" time="0.186" />
<testcase name="test_swept_sizes[world=1-operator=gt]" classname="sim-strict.operators" time="0.077" />
<testcase name="test_swept_sizes[world=1-operator=histc]" classname="sim-strict.operators" time="0.095" />
<testcase name="test_swept_sizes[world=1-operator=index]" classname="sim-strict.operators" time="0.111" />
<testcase name="test_swept_sizes[world=1-operator=index_add]" classname="sim-strict.operators" time="0.136" />
<testcase name="test_swept_sizes[world=1-operator=index_copy]" classname="sim-strict.operators" time="0.135" />
<testcase name="test_swept_sizes[world=1-operator=index_put]" classname="sim-strict.operators" time="0.173" />
<testcase name="test_swept_sizes[world=1-operator=index_select]" classname="sim-strict.operators" time="0.093" />
<testcase name="test_swept_sizes[world=1-operator=isfinite]" classname="sim-strict.operators" time="0.081" />
<testcase name="test_swept_sizes[world=1-operator=isin]" classname="sim-strict.operators" time="0.157" />
<testcase name="test_swept_sizes[world=1-operator=isnan]" classname="sim-strict.operators" time="0.054" />
<testcase name="test_swept_sizes[world=1-operator=layer_norm]" classname="sim-strict.operators" time="0.776" />
<testcase name="test_swept_sizes[world=1-operator=le]" classname="sim-strict.operators" time="0.082" />
<testcase name="test_swept_sizes[world=1-operator=lerp]" classname="sim-strict.operators" time="0.193" />
<testcase name="test_swept_sizes[world=1-operator=linalg_solve_triangular]" classname="sim-strict.operators" time="0.505" />
<testcase name="test_swept_sizes[world=1-operator=linalg_vector_norm]" classname="sim-strict.operators" time="0.075" />
<testcase name="test_swept_sizes[world=1-operator=linear]" classname="sim-strict.operators" time="0.892" />
<testcase name="test_swept_sizes[world=1-operator=log]" classname="sim-strict.operators" time="0.126" />
<testcase name="test_swept_sizes[world=1-operator=log1p]" classname="sim-strict.operators" time="0.085" />
<testcase name="test_swept_sizes[world=1-operator=log_sigmoid]" classname="sim-strict.operators" time="0.236" />
<testcase name="test_swept_sizes[world=1-operator=log_softmax]" classname="sim-strict.operators" time="0.334" />
<testcase name="test_swept_sizes[world=1-operator=logical_and]" classname="sim-strict.operators" time="0.084" />
<testcase name="test_swept_sizes[world=1-operator=logical_not]" classname="sim-strict.operators" time="0.067" />
<testcase name="test_swept_sizes[world=1-operator=logsumexp]" classname="sim-strict.operators" time="0.259" />
<testcase name="test_swept_sizes[world=1-operator=lt]" classname="sim-strict.operators" time="0.105" />
<testcase name="test_swept_sizes[world=1-operator=masked_fill]" classname="sim-strict.operators" time="0.152" />
<testcase name="test_swept_sizes[world=1-operator=masked_scatter]" classname="sim-strict.operators" time="0.12" />
<testcase name="test_swept_sizes[world=1-operator=masked_select]" classname="sim-strict.operators" time="0.152" />
<testcase name="test_swept_sizes[world=1-operator=matmul]" classname="sim-strict.operators" time="1.104" />
<testcase name="test_swept_sizes[world=1-operator=max]" classname="sim-strict.operators" time="0.118" />
<testcase name="test_swept_sizes[world=1-operator=maximum]" classname="sim-strict.operators" time="0.075" />
<testcase name="test_swept_sizes[world=1-operator=mean]" classname="sim-strict.operators" time="0.094" />
<testcase name="test_swept_sizes[world=1-operator=min]" classname="sim-strict.operators" time="0.074" />
<testcase name="test_swept_sizes[world=1-operator=minimum]" classname="sim-strict.operators" time="0.098" />
<testcase name="test_swept_sizes[world=1-operator=mm]" classname="sim-strict.operators" time="0.175" />
<testcase name="test_swept_sizes[world=1-operator=mul]" classname="sim-strict.operators" time="0.249" />
<testcase name="test_swept_sizes[world=1-operator=multinomial]" classname="sim-strict.operators" time="0.276" />
<testcase name="test_swept_sizes[world=1-operator=nan_to_num]" classname="sim-strict.operators" time="0.073" />
<testcase name="test_swept_sizes[world=1-operator=ne]" classname="sim-strict.operators" time="0.101" />
<testcase name="test_swept_sizes[world=1-operator=neg]" classname="sim-strict.operators" time="0.08" />
<testcase name="test_swept_sizes[world=1-operator=new_ones]" classname="sim-strict.operators" time="0.075" />
<testcase name="test_swept_sizes[world=1-operator=new_zeros]" classname="sim-strict.operators" time="0.083" />
<testcase name="test_swept_sizes[world=1-operator=nonzero]" classname="sim-strict.operators" time="0.278" />
<testcase name="test_swept_sizes[world=1-operator=normal]" classname="sim-strict.operators" time="0.211" />
<testcase name="test_swept_sizes[world=1-operator=one_hot]" classname="sim-strict.operators" time="0.631" />
<testcase name="test_swept_sizes[world=1-operator=ones]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_swept_sizes[world=1-operator=ones_like]" classname="sim-strict.operators" time="0.076" />
<testcase name="test_swept_sizes[world=1-operator=or]" classname="sim-strict.operators" time="0.086" />
<testcase name="test_swept_sizes[world=1-operator=pad]" classname="sim-strict.operators" time="0.246" />
<testcase name="test_swept_sizes[world=1-operator=pow]" classname="sim-strict.operators" time="0.104" />
<testcase name="test_swept_sizes[world=1-operator=prod]" classname="sim-strict.operators" time="0.067" />
<testcase name="test_swept_sizes[world=1-operator=rand]" classname="sim-strict.operators" time="0.106" />
<testcase name="test_swept_sizes[world=1-operator=randint]" classname="sim-strict.operators" time="0.08" />
<testcase name="test_swept_sizes[world=1-operator=randperm]" classname="sim-strict.operators" time="0.139" />
<testcase name="test_swept_sizes[world=1-operator=reciprocal]" classname="sim-strict.operators" time="0.076" />
<testcase name="test_swept_sizes[world=1-operator=remainder]" classname="sim-strict.operators" time="0.115" />
<testcase name="test_swept_sizes[world=1-operator=repeat]" classname="sim-strict.operators" time="0.112" />
<testcase name="test_swept_sizes[world=1-operator=repeat_interleave]" classname="sim-strict.operators" time="0.117" />
<testcase name="test_swept_sizes[world=1-operator=rms_norm]" classname="sim-strict.operators" time="0.528" />
<testcase name="test_swept_sizes[world=1-operator=roll]" classname="sim-strict.operators" time="0.072" />
<testcase name="test_swept_sizes[world=1-operator=rsqrt]" classname="sim-strict.operators" time="0.081" />
<testcase name="test_swept_sizes[world=1-operator=rsub]" classname="sim-strict.operators" time="0.105" />
<testcase name="test_swept_sizes[world=1-operator=scalar_tensor]" classname="sim-strict.operators" time="0.059" />
<testcase name="test_swept_sizes[world=1-operator=scaled_dot_product_attention]" classname="sim-strict.operators" time="2.562" />
<testcase name="test_swept_sizes[world=1-operator=scatter]" classname="sim-strict.operators" time="0.145" />
<testcase name="test_swept_sizes[world=1-operator=scatter_add]" classname="sim-strict.operators" time="0.215" />
<testcase name="test_swept_sizes[world=1-operator=searchsorted]" classname="sim-strict.operators" time="0.107" />
<testcase name="test_swept_sizes[world=1-operator=select_backward]" classname="sim-strict.operators" time="0.171" />
<testcase name="test_swept_sizes[world=1-operator=sgn]" classname="sim-strict.operators" time="0.059" />
<testcase name="test_swept_sizes[world=1-operator=sigmoid]" classname="sim-strict.operators" time="0.089" />
<testcase name="test_swept_sizes[world=1-operator=sigmoid_backward]" classname="sim-strict.operators" time="0.129" />
<testcase name="test_swept_sizes[world=1-operator=silu]" classname="sim-strict.operators" time="0.113" />
<testcase name="test_swept_sizes[world=1-operator=silu_backward]" classname="sim-strict.operators" time="0.308" />
<testcase name="test_swept_sizes[world=1-operator=sin]" classname="sim-strict.operators" time="0.109" />
<testcase name="test_swept_sizes[world=1-operator=slice_backward]" classname="sim-strict.operators" time="0.097" />
<testcase name="test_swept_sizes[world=1-operator=softmax]" classname="sim-strict.operators" time="0.18" />
<testcase name="test_swept_sizes[world=1-operator=softplus]" classname="sim-strict.operators" time="0.118" />
<testcase name="test_swept_sizes[world=1-operator=softplus_backward]" classname="sim-strict.operators" time="0.135" />
<testcase name="test_swept_sizes[world=1-operator=sort]" classname="sim-strict.operators" time="0.38" />
<testcase name="test_swept_sizes[world=1-operator=sqrt]" classname="sim-strict.operators" time="0.089" />
<testcase name="test_swept_sizes[world=1-operator=stack]" classname="sim-strict.operators" time="0.12" />
<testcase name="test_swept_sizes[world=1-operator=std]" classname="sim-strict.operators" time="0.289" />
<testcase name="test_swept_sizes[world=1-operator=sub]" classname="sim-strict.operators" time="0.132" />
<testcase name="test_swept_sizes[world=1-operator=sum]" classname="sim-strict.operators" time="0.134" />
<testcase name="test_swept_sizes[world=1-operator=tanh]" classname="sim-strict.operators" time="0.072" />
<testcase name="test_swept_sizes[world=1-operator=tanh_backward]" classname="sim-strict.operators" time="0.099" />
<testcase name="test_swept_sizes[world=1-operator=topk]" classname="sim-strict.operators" time="0.177" />
<testcase name="test_swept_sizes[world=1-operator=tril]" classname="sim-strict.operators" time="0.138" />
<testcase name="test_swept_sizes[world=1-operator=triu]" classname="sim-strict.operators" time="0.068" />
<testcase name="test_swept_sizes[world=1-operator=uniform]" classname="sim-strict.operators" time="0.154" />
<testcase name="test_swept_sizes[world=1-operator=unique_consecutive]" classname="sim-strict.operators" time="0.079" />
<testcase name="test_swept_sizes[world=1-operator=var]" classname="sim-strict.operators" time="0.066" />
<testcase name="test_swept_sizes[world=1-operator=where]" classname="sim-strict.operators" time="0.13" />
<testcase name="test_swept_sizes[world=1-operator=zero]" classname="sim-strict.operators" time="0.07" />
<testcase name="test_swept_sizes[world=1-operator=zeros]" classname="sim-strict.operators" time="0.055" />
<testcase name="test_swept_sizes[world=1-operator=zeros_like]" classname="sim-strict.operators" time="0.078" />
<testcase name="test_nan_and_infinity[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim-strict.operators" time="0.042" />
<testcase name="test_nan_and_infinity[world=1-operator=_chunk_cat]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_add]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_addcdiv]" classname="sim-strict.operators" time="0.056" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_addcmul]" classname="sim-strict.operators" time="0.054" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_copy]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_div]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_lerp]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_mul]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_norm]" classname="sim-strict.operators" time="0.039" />
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_sqrt]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_nan_and_infinity[world=1-operator=_fused_adam]" classname="sim-strict.operators" time="0.097" />
<testcase name="test_nan_and_infinity[world=1-operator=_fused_adamw]" classname="sim-strict.operators" time="0.122" />
<testcase name="test_nan_and_infinity[world=1-operator=_grouped_mm]" classname="sim-strict.operators" time="0.031"><properties><property name="refused" value="8 call(s), as _grouped_mm(self=bf16[16,504][1008,2], mat2=bf16[504,24], offs=i32[32]) on nan values, as qwen3-30b-a3b backward layers.0.mlp.experts calls it: RuntimeError: Invalid strides/sizes, got [1008, 2] for strides and [16, 504] for sizes" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_local_scalar_dense]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_nan_and_infinity[world=1-operator=_log_softmax]" classname="sim-strict.operators" time="0.033" />
<testcase name="test_nan_and_infinity[world=1-operator=_softmax]" classname="sim-strict.operators" time="0.025" />
<testcase name="test_nan_and_infinity[world=1-operator=_to_copy]" classname="sim-strict.operators" time="0.018" />
<testcase name="test_nan_and_infinity[world=1-operator=abs]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_nan_and_infinity[world=1-operator=add]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_nan_and_infinity[world=1-operator=addcdiv]" classname="sim-strict.operators" time="0.03" />
<testcase name="test_nan_and_infinity[world=1-operator=addcmul]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_nan_and_infinity[world=1-operator=addmm]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_nan_and_infinity[world=1-operator=amax]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_nan_and_infinity[world=1-operator=amin]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=arange]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=argmax]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_nan_and_infinity[world=1-operator=baddbmm]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_nan_and_infinity[world=1-operator=bmm]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_nan_and_infinity[world=1-operator=cat]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_nan_and_infinity[world=1-operator=clamp]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_nan_and_infinity[world=1-operator=clone]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_nan_and_infinity[world=1-operator=constant_pad_nd]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=copy]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_nan_and_infinity[world=1-operator=cos]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=div]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_nan_and_infinity[world=1-operator=embedding]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=embedding_dense_backward]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_nan_and_infinity[world=1-operator=eq]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=exp]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_nan_and_infinity[world=1-operator=fill]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=flip]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=floor]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_nan_and_infinity[world=1-operator=full]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=gather]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_nan_and_infinity[world=1-operator=ge]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_nan_and_infinity[world=1-operator=gelu]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_nan_and_infinity[world=1-operator=gelu_backward]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_nan_and_infinity[world=1-operator=gt]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_nan_and_infinity[world=1-operator=histc]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=index]" classname="sim-strict.operators" time="0.016" />
<testcase name="test_nan_and_infinity[world=1-operator=index_add]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_nan_and_infinity[world=1-operator=index_copy]" classname="sim-strict.operators" time="0.035" />
<testcase name="test_nan_and_infinity[world=1-operator=index_put]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_nan_and_infinity[world=1-operator=index_select]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_nan_and_infinity[world=1-operator=isfinite]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_nan_and_infinity[world=1-operator=isnan]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_nan_and_infinity[world=1-operator=layer_norm]" classname="sim-strict.operators" time="0.04" />
<testcase name="test_nan_and_infinity[world=1-operator=le]" classname="sim-strict.operators" time="0.016" />
<testcase name="test_nan_and_infinity[world=1-operator=lerp]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_nan_and_infinity[world=1-operator=linalg_vector_norm]" classname="sim-strict.operators" time="0.035" />
<testcase name="test_nan_and_infinity[world=1-operator=linear]" classname="sim-strict.operators" time="0.032" />
<testcase name="test_nan_and_infinity[world=1-operator=log]" classname="sim-strict.operators" time="0.018" />
<testcase name="test_nan_and_infinity[world=1-operator=log1p]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_nan_and_infinity[world=1-operator=log_sigmoid]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_nan_and_infinity[world=1-operator=log_softmax]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_nan_and_infinity[world=1-operator=logsumexp]" classname="sim-strict.operators" time="0.035" />
<testcase name="test_nan_and_infinity[world=1-operator=lt]" classname="sim-strict.operators" time="0.036" />
<testcase name="test_nan_and_infinity[world=1-operator=masked_fill]" classname="sim-strict.operators" time="0.016" />
<testcase name="test_nan_and_infinity[world=1-operator=masked_scatter]" classname="sim-strict.operators" time="0.041" />
<testcase name="test_nan_and_infinity[world=1-operator=masked_select]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=matmul]" classname="sim-strict.operators" time="0.068" />
<testcase name="test_nan_and_infinity[world=1-operator=max]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_nan_and_infinity[world=1-operator=maximum]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=mean]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_nan_and_infinity[world=1-operator=min]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_nan_and_infinity[world=1-operator=minimum]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=mm]" classname="sim-strict.operators" time="0.037" />
<testcase name="test_nan_and_infinity[world=1-operator=mul]" classname="sim-strict.operators" time="0.034" />
<testcase name="test_nan_and_infinity[world=1-operator=nan_to_num]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_nan_and_infinity[world=1-operator=ne]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_nan_and_infinity[world=1-operator=neg]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_nan_and_infinity[world=1-operator=new_zeros]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_nan_and_infinity[world=1-operator=ones]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=ones_like]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_nan_and_infinity[world=1-operator=pad]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_nan_and_infinity[world=1-operator=pow]" classname="sim-strict.operators" time="0.019" />
<testcase name="test_nan_and_infinity[world=1-operator=reciprocal]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_nan_and_infinity[world=1-operator=repeat_interleave]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=rms_norm]" classname="sim-strict.operators" time="0.047" />
<testcase name="test_nan_and_infinity[world=1-operator=rsqrt]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_nan_and_infinity[world=1-operator=rsub]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_nan_and_infinity[world=1-operator=scalar_tensor]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_nan_and_infinity[world=1-operator=scatter]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_nan_and_infinity[world=1-operator=scatter_add]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_nan_and_infinity[world=1-operator=select_backward]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=sgn]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_nan_and_infinity[world=1-operator=sigmoid]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_nan_and_infinity[world=1-operator=sigmoid_backward]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_nan_and_infinity[world=1-operator=silu]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_nan_and_infinity[world=1-operator=silu_backward]" classname="sim-strict.operators" time="0.031" />
<testcase name="test_nan_and_infinity[world=1-operator=sin]" classname="sim-strict.operators" time="0.018" />
<testcase name="test_nan_and_infinity[world=1-operator=slice_backward]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_nan_and_infinity[world=1-operator=softmax]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_nan_and_infinity[world=1-operator=softplus]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_nan_and_infinity[world=1-operator=softplus_backward]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_nan_and_infinity[world=1-operator=sort]" classname="sim-strict.operators" time="0.045" />
<testcase name="test_nan_and_infinity[world=1-operator=sqrt]" classname="sim-strict.operators" time="0.019" />
<testcase name="test_nan_and_infinity[world=1-operator=stack]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_nan_and_infinity[world=1-operator=sub]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_nan_and_infinity[world=1-operator=sum]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_nan_and_infinity[world=1-operator=tanh]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_nan_and_infinity[world=1-operator=tanh_backward]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_nan_and_infinity[world=1-operator=topk]" classname="sim-strict.operators" time="0.018" />
<testcase name="test_nan_and_infinity[world=1-operator=tril]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_nan_and_infinity[world=1-operator=where]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_nan_and_infinity[world=1-operator=zero]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_nan_and_infinity[world=1-operator=zeros]" classname="sim-strict.operators" time="0.007" />
<testcase name="test_nan_and_infinity[world=1-operator=zeros_like]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=_chunk_cat]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=_log_softmax]" classname="sim-strict.operators" time="0.019" />
<testcase name="test_opinfo_samples[world=1-operator=_softmax]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=_softmax_backward_data]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=_to_copy]" classname="sim-strict.operators" time="0.004"><skipped message="rank 0: this torch lacks the operator, or its host kernel takes no such call" type="not-run/unavailable" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=abs]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=add]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_opinfo_samples[world=1-operator=addcdiv]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_opinfo_samples[world=1-operator=addcmul]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_opinfo_samples[world=1-operator=addmm]" classname="sim-strict.operators" time="0.024" />
<testcase name="test_opinfo_samples[world=1-operator=all]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_opinfo_samples[world=1-operator=amax]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_opinfo_samples[world=1-operator=amin]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_opinfo_samples[world=1-operator=aminmax]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=any]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=arange]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=argmax]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=argsort]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_opinfo_samples[world=1-operator=baddbmm]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_opinfo_samples[world=1-operator=bincount]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=bitwise_and]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_opinfo_samples[world=1-operator=bitwise_not]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=bitwise_or]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_opinfo_samples[world=1-operator=bmm]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_opinfo_samples[world=1-operator=cat]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_opinfo_samples[world=1-operator=clamp]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_opinfo_samples[world=1-operator=clone]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=constant_pad_nd]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_opinfo_samples[world=1-operator=conv1d]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_opinfo_samples[world=1-operator=conv3d]" classname="sim-strict.operators" time="0.053" />
<testcase name="test_opinfo_samples[world=1-operator=convolution]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_opinfo_samples[world=1-operator=copy]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_opinfo_samples[world=1-operator=cos]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=count_nonzero]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_opinfo_samples[world=1-operator=cumprod]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=cumsum]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=diff]" classname="sim-strict.operators" time="0.043" />
<testcase name="test_opinfo_samples[world=1-operator=div]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_opinfo_samples[world=1-operator=eq]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_opinfo_samples[world=1-operator=exp]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=fill]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=flip]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_opinfo_samples[world=1-operator=floor]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=floor_divide]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=full]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=gather]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_opinfo_samples[world=1-operator=ge]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_opinfo_samples[world=1-operator=gelu]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=gt]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_opinfo_samples[world=1-operator=histc]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_opinfo_samples[world=1-operator=index_add]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_opinfo_samples[world=1-operator=index_copy]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=index_put]" classname="sim-strict.operators" time="0.007" />
<testcase name="test_opinfo_samples[world=1-operator=index_select]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=isfinite]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=isin]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=isnan]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=layer_norm]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_opinfo_samples[world=1-operator=le]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=lerp]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_opinfo_samples[world=1-operator=linalg_solve_triangular]" classname="sim-strict.operators" time="0.026" />
<testcase name="test_opinfo_samples[world=1-operator=linalg_vector_norm]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_opinfo_samples[world=1-operator=linear]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_opinfo_samples[world=1-operator=log]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=log1p]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=log_sigmoid]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=log_softmax]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_opinfo_samples[world=1-operator=logical_and]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=logical_not]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=logsumexp]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_opinfo_samples[world=1-operator=lt]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=masked_fill]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=masked_scatter]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=masked_select]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_opinfo_samples[world=1-operator=matmul]" classname="sim-strict.operators" time="0.029" />
<testcase name="test_opinfo_samples[world=1-operator=max]" classname="sim-strict.operators" time="0.022" />
<testcase name="test_opinfo_samples[world=1-operator=maximum]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_opinfo_samples[world=1-operator=mean]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_opinfo_samples[world=1-operator=min]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_opinfo_samples[world=1-operator=minimum]" classname="sim-strict.operators" time="0.015" />
<testcase name="test_opinfo_samples[world=1-operator=mm]" classname="sim-strict.operators" time="0.028" />
<testcase name="test_opinfo_samples[world=1-operator=mul]" classname="sim-strict.operators" time="0.027" />
<testcase name="test_opinfo_samples[world=1-operator=nan_to_num]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=ne]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_opinfo_samples[world=1-operator=neg]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=new_ones]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=new_zeros]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=nonzero]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=ones]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=ones_like]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=pad]" classname="sim-strict.operators" time="0.013" />
<testcase name="test_opinfo_samples[world=1-operator=pow]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_opinfo_samples[world=1-operator=prod]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_opinfo_samples[world=1-operator=reciprocal]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_opinfo_samples[world=1-operator=remainder]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_opinfo_samples[world=1-operator=repeat]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_opinfo_samples[world=1-operator=repeat_interleave]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=rms_norm]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=roll]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_opinfo_samples[world=1-operator=rsqrt]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=rsub]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_opinfo_samples[world=1-operator=scalar_tensor]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=scatter]" classname="sim-strict.operators" time="0.016" />
<testcase name="test_opinfo_samples[world=1-operator=scatter_add]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=searchsorted]" classname="sim-strict.operators" time="0.02" />
<testcase name="test_opinfo_samples[world=1-operator=sgn]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=sigmoid]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_opinfo_samples[world=1-operator=sin]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=softmax]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_opinfo_samples[world=1-operator=sort]" classname="sim-strict.operators" time="0.023" />
<testcase name="test_opinfo_samples[world=1-operator=sqrt]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=stack]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_opinfo_samples[world=1-operator=std]" classname="sim-strict.operators" time="0.016" />
<testcase name="test_opinfo_samples[world=1-operator=sub]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_opinfo_samples[world=1-operator=sum]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_opinfo_samples[world=1-operator=tanh]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=topk]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=tril]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_opinfo_samples[world=1-operator=triu]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_opinfo_samples[world=1-operator=unique_consecutive]" classname="sim-strict.operators" time="0.021" />
<testcase name="test_opinfo_samples[world=1-operator=var]" classname="sim-strict.operators" time="0.016" />
<testcase name="test_opinfo_samples[world=1-operator=where]" classname="sim-strict.operators" time="0.007" />
<testcase name="test_opinfo_samples[world=1-operator=zeros]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_opinfo_samples[world=1-operator=zeros_like]" classname="sim-strict.operators" time="0.007" />
<testcase name="test_each_call_varied[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_chunk_cat]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_add]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_addcdiv]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_addcmul]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_copy]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_div]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_lerp]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_mul]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_norm]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_sqrt]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_fused_adam]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_fused_adamw]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_grouped_mm]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_local_scalar_dense]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_log_softmax]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_log_softmax_backward_data]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_softmax]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_softmax_backward_data]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_to_copy]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_unique2]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=abs]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=add]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addcdiv]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addcmul]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addmm]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=all]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=amax]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=amin]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=aminmax]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=and]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=any]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=arange]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=argmax]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=argsort]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=baddbmm]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bernoulli]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bincount]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_and]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_not]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_or]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bmm]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cat]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=clamp]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=clone]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=constant_pad_nd]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=conv1d]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=conv3d]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=convolution]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=copy]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cos]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=count_nonzero]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cross_entropy_loss]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cumprod]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cumsum]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=diff]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=div]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=dropout]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=embedding]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=embedding_dense_backward]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=eq]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=exp]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=exponential]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=fill]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=flip]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=floor]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=floor_divide]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=full]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gather]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ge]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gelu]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gelu_backward]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gt]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=histc]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_add]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_copy]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_put]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_select]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isfinite]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isin]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isnan]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=layer_norm]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=le]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=lerp]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linalg_solve_triangular]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linalg_vector_norm]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linear]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log1p]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log_sigmoid]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log_softmax]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logical_and]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logical_not]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logsumexp]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=lt]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_fill]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_scatter]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_select]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=matmul]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=max]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=maximum]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mean]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=min]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=minimum]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mm]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mul]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=multinomial]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=nan_to_num]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ne]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=neg]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=new_ones]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=new_zeros]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=nonzero]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=normal]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=one_hot]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ones]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ones_like]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=or]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=pad]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=pow]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=prod]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rand]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=randint]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=randperm]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=reciprocal]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=remainder]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=repeat]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=repeat_interleave]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rms_norm]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=roll]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rsqrt]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rsub]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scalar_tensor]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scaled_dot_product_attention]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scatter]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scatter_add]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=searchsorted]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=select_backward]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sgn]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sigmoid]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sigmoid_backward]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=silu]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=silu_backward]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sin]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=slice_backward]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softmax]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softplus]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softplus_backward]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sort]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sqrt]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=stack]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=std]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sub]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sum]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tanh]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tanh_backward]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=topk]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tril]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=triu]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=uniform]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=unique_consecutive]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=var]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=where]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zero]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zeros]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zeros_like]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=static-dtype=bfloat16-backward=False]" classname="sim-strict.operators" time="0.582"><properties><property name="inputs" value="1 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=static-dtype=bfloat16-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=dynamic-dtype=float16-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=dynamic-dtype=float32-backward=True]" classname="sim-strict.operators" time="0.614"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=static-dtype=bfloat16-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=static-dtype=float16-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=dynamic-dtype=float32-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=dynamic-dtype=bfloat16-backward=True]" classname="sim-strict.operators" time="0.528"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=static-dtype=float16-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=static-dtype=float32-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=dynamic-dtype=bfloat16-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=dynamic-dtype=float32-backward=True]" classname="sim-strict.operators" time="1.236"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=static-dtype=float32-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=static-dtype=bfloat16-backward=True]" classname="sim-strict.operators" time="0.354"><properties><property name="inputs" value="1 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=dynamic-dtype=float16-backward=False]" classname="sim-strict.operators" time="0.3"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=dynamic-dtype=float32-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=static-dtype=bfloat16-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=static-dtype=bfloat16-backward=True]" classname="sim-strict.operators" time="0.161"><properties><property name="inputs" value="1 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=dynamic-dtype=float32-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=dynamic-dtype=bfloat16-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=static-dtype=float16-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=static-dtype=float32-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=dynamic-dtype=bfloat16-backward=False]" classname="sim-strict.operators" time="0.53"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=dynamic-dtype=float16-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=static-dtype=float32-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=static-dtype=float16-backward=True]" classname="sim-strict.operators" time="0.162"><properties><property name="inputs" value="1 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=dynamic-dtype=float16-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=dynamic-dtype=float32-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=static-dtype=bfloat16-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=static-dtype=float32-backward=True]" classname="sim-strict.operators" time="0.154"><properties><property name="inputs" value="1 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=dynamic-dtype=float32-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=dynamic-dtype=bfloat16-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=static-dtype=float16-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=static-dtype=float32-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=dynamic-dtype=bfloat16-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=dynamic-dtype=float16-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=static-dtype=float32-backward=False]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=static-dtype=bfloat16-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=dynamic-dtype=float32-backward=False]" classname="sim-strict.operators" time="0.237"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=dynamic-dtype=float32-backward=True]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=reductions]" classname="sim-strict.operators" time="0.1"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=logprobs]" classname="sim-strict.operators" time="0.063"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=policy_loss]" classname="sim-strict.operators" time="0.107"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=norms]" classname="sim-strict.operators" time="0.074"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=rotary]" classname="sim-strict.operators" time="0.05"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=activations]" classname="sim-strict.operators" time="0.047"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=projection]" classname="sim-strict.operators" time="0.056"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=routing]" classname="sim-strict.operators" time="0.034"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=scatters]" classname="sim-strict.operators" time="0.043"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=returns]" classname="sim-strict.operators" time="0.031"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=float32]" classname="sim-strict.operators" time="0.051"><properties><property name="inputs" value="2 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=bfloat16]" classname="sim-strict.operators" time="0.054"><properties><property name="inputs" value="2 right, 0 raised" /></properties></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=float16]" classname="sim-strict.operators" time="0.054"><properties><property name="inputs" value="2 right, 0 raised" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=bfloat16]" classname="sim-strict.operators" time="0.045" />
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float16]" classname="sim-strict.operators" time="0.047" />
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e4m3fn]" classname="sim-strict.operators" time="0.053" />
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e5m2]" classname="sim-strict.operators" time="0.05" />
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e4m3fnuz]" classname="sim-strict.operators" time="0.049" />
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e5m2fnuz]" classname="sim-strict.operators" time="0.051" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float32]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float16]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e4m3fn]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e5m2]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e4m3fnuz]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e5m2fnuz]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float32]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=bfloat16]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e4m3fn]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e5m2]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e4m3fnuz]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e5m2fnuz]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=float32]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=bfloat16]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=float16]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=float32]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=bfloat16]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=float16]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=float32]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=bfloat16]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=float16]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=float32]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=bfloat16]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=float16]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=float32]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=bfloat16]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=float16]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=int8-target=float32]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=int8-target=bfloat16]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=int8-target=float16]" classname="sim-strict.operators" time="0.001" />
<testcase name="test_cast_of_every_value[world=1-source=int16-target=float32]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_cast_of_every_value[world=1-source=int16-target=bfloat16]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=int16-target=float16]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=uint8]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int8]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int16]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int32]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int64]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=uint8]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int8]" classname="sim-strict.operators" time="0.002" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int16]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int32]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int64]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=float16]" classname="sim-strict.operators" time="0.007" />
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=float32]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=bfloat16]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=float16]" classname="sim-strict.operators" time="0.007" />
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=float32]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=bfloat16]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=float16]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=float32]" classname="sim-strict.operators" time="0.017" />
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=float16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=float32]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=float16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=float32]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=float16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=float32]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=bfloat16]" classname="sim-strict.operators" time="0.011" />
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=float16]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=float32]" classname="sim-strict.operators" time="0.014" />
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=float16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=float32]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=float16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=float32]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=float16]" classname="sim-strict.operators" time="0.003" />
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=float32]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=float16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=float32]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=float16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=float32]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=float16]" classname="sim-strict.operators" time="0.006" />
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=float32]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=float16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=float32]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=bfloat16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=float16]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=float32]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=bfloat16]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=float16]" classname="sim-strict.operators" time="0.005" />
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=float32]" classname="sim-strict.operators" time="0.004" />
<testcase name="test_replay_reads_current_memory[world=1-kernels=8]" classname="sim-strict.operators" time="0.009" />
<testcase name="test_replay_reads_current_memory[world=1-kernels=64]" classname="sim-strict.operators" time="0.045" />
<testcase name="test_replay_reads_current_memory[world=1-kernels=256]" classname="sim-strict.operators" time="0.172" />
<testcase name="test_replay_reads_current_memory[world=1-kernels=640]" classname="sim-strict.operators" time="0.415" />
<testcase name="test_replay_reads_current_memory[world=1-kernels=4096]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_replays_keep_their_order[world=1]" classname="sim-strict.operators" time="0.038" />
<testcase name="test_graphs_share_a_pool[world=1]" classname="sim-strict.operators" time="0.075" />
<testcase name="test_replay_draws_new_numbers[world=1-operator=uniform_]" classname="sim-strict.operators" time="0.008" />
<testcase name="test_replay_draws_new_numbers[world=1-operator=normal_]" classname="sim-strict.operators" time="0.007" />
<testcase name="test_replay_draws_new_numbers[world=1-operator=exponential_]" classname="sim-strict.operators" time="0.012" />
<testcase name="test_replay_draws_new_numbers[world=1-operator=bernoulli_]" classname="sim-strict.operators" time="0.01" />
<testcase name="test_replayed_formula[world=1-formula=reductions]" classname="sim-strict.operators" time="0.057"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=logprobs]" classname="sim-strict.operators" time="0.045"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=policy_loss]" classname="sim-strict.operators" time="0.066"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=norms]" classname="sim-strict.operators" time="0.049"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=rotary]" classname="sim-strict.operators" time="0.029"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=activations]" classname="sim-strict.operators" time="0.025"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=projection]" classname="sim-strict.operators" time="0.032"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=routing]" classname="sim-strict.operators" time="0.026"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=scatters]" classname="sim-strict.operators" time="0.031"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=returns]" classname="sim-strict.operators" time="0.023"><properties><property name="inputs" value="3 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=float32]" classname="sim-strict.operators" time="0.128"><properties><property name="inputs" value="2 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=bfloat16]" classname="sim-strict.operators" time="0.161"><properties><property name="inputs" value="2 right, 0 raised" /></properties></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=float16]" classname="sim-strict.operators" time="0.172"><properties><property name="inputs" value="2 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=float32]" classname="sim-strict.operators" time="0.192"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=bfloat16]" classname="sim-strict.operators" time="0.197"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=float16]" classname="sim-strict.operators" time="0.144"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=float32]" classname="sim-strict.operators" time="0.061"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=bfloat16]" classname="sim-strict.operators" time="0.07"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=float16]" classname="sim-strict.operators" time="0.072"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=float32]" classname="sim-strict.operators" time="0.055"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=bfloat16]" classname="sim-strict.operators" time="0.083"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=float16]" classname="sim-strict.operators" time="0.064"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=float32]" classname="sim-strict.operators" time="0.175"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=bfloat16]" classname="sim-strict.operators" time="0.28"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=float16]" classname="sim-strict.operators" time="0.231"><properties><property name="inputs" value="12 right, 0 raised" /></properties></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=30]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=31]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=32]" classname="sim-strict.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e4m3]" classname="sim-strict.operators" time="0.027"><properties><property name="inputs" value="13 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e5m2]" classname="sim-strict.operators" time="0.025"><properties><property name="inputs" value="13 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e4m3fnuz]" classname="sim-strict.operators" time="0.026"><properties><property name="inputs" value="13 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e4m3]" classname="sim-strict.operators" time="0.018"><properties><property name="inputs" value="8 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e5m2]" classname="sim-strict.operators" time="0.016"><properties><property name="inputs" value="8 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e4m3fnuz]" classname="sim-strict.operators" time="0.015"><properties><property name="inputs" value="8 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e4m3]" classname="sim-strict.operators" time="0.031"><properties><property name="inputs" value="4 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e5m2]" classname="sim-strict.operators" time="0.03"><properties><property name="inputs" value="4 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e4m3fnuz]" classname="sim-strict.operators" time="0.027"><properties><property name="inputs" value="4 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_grouped_product[world=1-formats=e4m3]" classname="sim-strict.operators" time="0.006"><properties><property name="inputs" value="2 right, 0 raised" /></properties></testcase>
<testcase name="test_scaled_grouped_product[world=1-formats=e4m3fnuz]" classname="sim-strict.operators" time="0.005"><properties><property name="inputs" value="2 right, 0 raised" /></properties></testcase>
<testcase name="test_int8_product[world=1]" classname="sim-strict.operators" time="0.013"><properties><property name="inputs" value="6 right, 0 raised" /></properties></testcase></testsuite>
<testsuite name="sim-strict.models" tests="49" errors="0" failures="0" skipped="49" time="0.0">
<testcase name="test_padded_matches_separate[world=1-architecture=llama]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen2]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3_moe]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=deepseek_v3]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3_5]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen2_5_vl]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3_vl]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=llama]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen2]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen3]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen3_moe]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=deepseek_v3]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen2_5_vl]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen3_vl]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=llama]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen2]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3_moe]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=deepseek_v3]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3_5]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen2_5_vl]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3_vl]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=llama-dtype=bfloat16]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=llama-dtype=float32]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2-dtype=bfloat16]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2-dtype=float32]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3-dtype=bfloat16]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3-dtype=float32]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_moe-dtype=bfloat16]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_moe-dtype=float32]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=deepseek_v3-dtype=bfloat16]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=deepseek_v3-dtype=float32]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_5-dtype=bfloat16]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_5-dtype=float32]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2_5_vl-dtype=bfloat16]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2_5_vl-dtype=float32]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_vl-dtype=bfloat16]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_vl-dtype=float32]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_grouped_experts[world=1-architecture=qwen3_moe]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_grouped_experts[world=1-architecture=deepseek_v3]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=llama]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen2]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3_moe]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=deepseek_v3]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3_5]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen2_5_vl]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3_vl]" classname="sim-strict.models" time="0.0"><skipped message="transformers is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim-strict.rollout" tests="5" errors="0" failures="0" skipped="5" time="0.0">
<testcase name="test_logprobs_agree_alone[world=1]" classname="sim-strict.rollout" time="0.0"><skipped message="the matrix names no engine and model under `rollout`" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1]" classname="sim-strict.rollout" time="0.0"><skipped message="the matrix names no engine and model under `rollout`" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1]" classname="sim-strict.rollout" time="0.0"><skipped message="the matrix names no engine and model under `rollout`" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1]" classname="sim-strict.rollout" time="0.0"><skipped message="the matrix names no engine and model under `rollout`" type="not-run/not-installed" /></testcase>
<testcase name="test_update_changes_the_answers[world=1]" classname="sim-strict.rollout" time="0.0"><skipped message="the matrix names no engine and model under `rollout`" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim-strict.ray" tests="6" errors="0" failures="0" skipped="6" time="0.0">
<testcase name="test_resource_counts_the_devices[world=1]" classname="sim-strict.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actor_sees_only_its_device[world=1]" classname="sim-strict.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actor_selects_its_device_under_noset[world=1]" classname="sim-strict.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actors_form_a_process_group[world=1-noset=False]" classname="sim-strict.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actors_form_a_process_group[world=1-noset=True]" classname="sim-strict.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_trainer_actor_syncs_a_rollout_actor[world=1]" classname="sim-strict.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim-strict.verl" tests="52" errors="0" failures="0" skipped="52" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=resource]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=vllm]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=sglang]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_merged_lora_leaves_the_base_untouched[world=2]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp_trainer_is_offloaded[world=2-oracle=state]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp_trainer_is_offloaded[world=2-oracle=training]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp_trainer_is_offloaded[world=2-oracle=memory]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_short_shards_survive[world=2-shards=even]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_short_shards_survive[world=2-shards=uneven]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_activations_are_offloaded[world=2]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_megatron_buffers_are_offloaded[world=1]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padding_is_removed_and_restored[world=1-pattern=left_padded]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padding_is_removed_and_restored[world=1-pattern=right_padded]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=float32]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=bfloat16]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=odd-offsets]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=special-values]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=scalars]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=empty]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=strided]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=tied]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=around-bucket-size]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=over-bucket-size]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=many-buckets]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=fp8]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=odd-offsets]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=special-values]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=scalars]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=empty]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=strided]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=tied]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=around-bucket-size]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=many-buckets]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=fp8]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=odd-offsets]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=special-values]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=scalars]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=empty]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=strided]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=tied]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=around-bucket-size]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=over-bucket-size]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=many-buckets]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=fp8]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_unfused[world=1-sizes=distinct]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_unfused[world=1-sizes=square-gate-up]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_unfused[world=1-sizes=square-down]" classname="sim-strict.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim-strict.twinkle" tests="22" errors="0" failures="0" skipped="22" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=vllm]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_mask_drops_pads_and_the_future[world=1]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_lengths_follow_the_positions[world=1]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=float32]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=bfloat16]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=odd-offsets]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=special-values]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=scalars]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=empty]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=strided]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=tied]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=around-bucket-size]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=many-buckets]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=fp8]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_turned_for_the_kernel[world=1-sizes=distinct]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_turned_for_the_kernel[world=1-sizes=square-gate-up]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_turned_for_the_kernel[world=1-sizes=square-down]" classname="sim-strict.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim-strict.roll" tests="38" errors="0" failures="0" skipped="38" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=resource]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=vllm]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=sglang]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_module_is_offloaded[world=1-oracle=state]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_module_is_offloaded[world=1-oracle=training]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_module_is_offloaded[world=1-oracle=memory]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_offload_keeps_each_dtype[world=1-norm=bfloat16]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_offload_keeps_each_dtype[world=1-norm=float32]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masks_cover_the_response[world=1]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=float32]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=bfloat16]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=odd-offsets]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=special-values]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=scalars]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=empty]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=strided]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=tied]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=around-bucket-size]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=over-bucket-size]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=many-buckets]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=fp8]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=odd-offsets]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=special-values]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=scalars]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=empty]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=strided]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=tied]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=around-bucket-size]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=over-bucket-size]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=many-buckets]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=fp8]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_side_group_broadcasts[world=2-maker=helper]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_side_group_broadcasts[world=2-maker=manager]" classname="sim-strict.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim-strict.relax" tests="8" errors="0" failures="0" skipped="8" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="sim-strict.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="sim-strict.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="sim-strict.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=resource]" classname="sim-strict.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="sim-strict.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="sim-strict.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=sglang]" classname="sim-strict.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_backups_restore_each_model[world=1]" classname="sim-strict.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim-strict.megatron" tests="13" errors="0" failures="0" skipped="13" time="0.0">
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=causal-length=65-dtype=float32-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=causal-length=65-dtype=bfloat16-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=right_padded-length=65-dtype=float32-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=right_padded-length=65-dtype=bfloat16-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=packed-length=65-dtype=float32-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=causal-length=65-dtype=bfloat16-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=right_padded-length=65-dtype=bfloat16-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_buffers_are_offloaded[world=1]" classname="sim-strict.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase></testsuite></testsuites>

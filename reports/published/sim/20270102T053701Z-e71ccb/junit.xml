<?xml version="1.0" encoding="utf-8"?>
<testsuites name="rl-conformance sim" tests="4296" failures="0" errors="0" skipped="591" time="443.469">
<testsuite name="sim.device" tests="249" errors="0" failures="0" skipped="0" time="4.133">
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=add]" classname="sim.device" time="0.093" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=mul]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=div]" classname="sim.device" time="0.007" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=exp]" classname="sim.device" time="0.009" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=log]" classname="sim.device" time="0.007" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=rsqrt]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=silu]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=sum]" classname="sim.device" time="0.007" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=mean]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=softmax]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=log_softmax]" classname="sim.device" time="0.007" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=layer_norm]" classname="sim.device" time="0.009" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=matmul]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=linear]" classname="sim.device" time="0.009" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=bmm]" classname="sim.device" time="0.009" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=embedding]" classname="sim.device" time="0.008" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=gather]" classname="sim.device" time="0.01" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=where]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=masked_fill]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=cat]" classname="sim.device" time="0.009" />
<testcase name="test_core_operator_joins_the_queue[world=1-operator=add]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_joins_the_queue[world=1-operator=softmax]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_joins_the_queue[world=1-operator=matmul]" classname="sim.device" time="0.004" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=float32]" classname="sim.device" time="0.006" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=bfloat16]" classname="sim.device" time="0.004" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=float16]" classname="sim.device" time="0.004" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=int32]" classname="sim.device" time="0.003" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=int64]" classname="sim.device" time="0.004" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=uint8]" classname="sim.device" time="0.004" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=bool]" classname="sim.device" time="0.005" />
<testcase name="test_round_trip_on_every_device[world=all]" classname="sim.device" time="0.149" />
<testcase name="test_round_trip_on_every_device[world=last]" classname="sim.device" time="0.008" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=float32]" classname="sim.device" time="0.007" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=bfloat16]" classname="sim.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=float16]" classname="sim.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=int32]" classname="sim.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=int64]" classname="sim.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=uint8]" classname="sim.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=bool]" classname="sim.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=float32]" classname="sim.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=bfloat16]" classname="sim.device" time="0.006" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=float16]" classname="sim.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=int32]" classname="sim.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=int64]" classname="sim.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=uint8]" classname="sim.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=bool]" classname="sim.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=float32]" classname="sim.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=bfloat16]" classname="sim.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=float16]" classname="sim.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=int32]" classname="sim.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=int64]" classname="sim.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=uint8]" classname="sim.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=bool]" classname="sim.device" time="0.003" />
<testcase name="test_fill_follows_strides[world=1-dtype=float32]" classname="sim.device" time="0.002" />
<testcase name="test_fill_follows_strides[world=1-dtype=bfloat16]" classname="sim.device" time="0.002" />
<testcase name="test_fill_follows_strides[world=1-dtype=float16]" classname="sim.device" time="0.005" />
<testcase name="test_fill_follows_strides[world=1-dtype=int32]" classname="sim.device" time="0.003" />
<testcase name="test_fill_follows_strides[world=1-dtype=int64]" classname="sim.device" time="0.002" />
<testcase name="test_fill_follows_strides[world=1-dtype=uint8]" classname="sim.device" time="0.005" />
<testcase name="test_fill_follows_strides[world=1-dtype=bool]" classname="sim.device" time="0.003" />
<testcase name="test_a_moved_model_keeps_its_ties[world=1]" classname="sim.device" time="0.006" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=float32]" classname="sim.device" time="0.002" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=bfloat16]" classname="sim.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=float16]" classname="sim.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=int32]" classname="sim.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=int64]" classname="sim.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=sum]" classname="sim.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=max]" classname="sim.device" time="0.002" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=median]" classname="sim.device" time="0.002" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=cumsum]" classname="sim.device" time="0.002" />
<testcase name="test_float64_keeps_at_least_float32[world=1]" classname="sim.device" time="0.003"><properties><property name="float64" value="kept" /></properties></testcase>
<testcase name="test_casts_round_to_nearest[world=1-dtype=bfloat16]" classname="sim.device" time="0.002" />
<testcase name="test_casts_round_to_nearest[world=1-dtype=float16]" classname="sim.device" time="0.001" />
<testcase name="test_autocast_lowers_products_only[world=1-dtype=bfloat16]" classname="sim.device" time="0.012" />
<testcase name="test_autocast_lowers_products_only[world=1-dtype=float16]" classname="sim.device" time="0.005" />
<testcase name="test_older_reset_clears_the_peak[world=1-member=reset_max_memory_allocated]" classname="sim.device" time="0.023" />
<testcase name="test_older_reset_clears_the_peak[world=1-member=reset_max_memory_cached]" classname="sim.device" time="0.021" />
<testcase name="test_memory_fraction_limits_the_process[world=1]" classname="sim.device" time="0.078" />
<testcase name="test_bookkeeping_leaves_memory_alone[world=1-member=init]" classname="sim.device" time="0.005" />
<testcase name="test_bookkeeping_leaves_memory_alone[world=1-member=reset_accumulated_memory_stats]" classname="sim.device" time="0.002" />
<testcase name="test_bookkeeping_leaves_memory_alone[world=1-member=set_allocator_settings]" classname="sim.device" time="0.002"><properties><property name="ranks-replaced" value="the allocator's settings are no longer the caller's" /></properties></testcase>
<testcase name="test_states_of_all_devices_are_restored[world=1]" classname="sim.device" time="0.094" />
<testcase name="test_mask_renumbers_the_listed_cards[world=1]" classname="sim.device" time="1.837" />
<testcase name="test_figures_follow_an_allocation[world=1]" classname="sim.device" time="0.023" />
<testcase name="test_free_memory_follows_an_allocation[world=1-freed_by=deleting]" classname="sim.device" time="0.02" />
<testcase name="test_free_memory_follows_an_allocation[world=1-freed_by=resizing]" classname="sim.device" time="0.022" />
<testcase name="test_empty_cache_returns_freed_memory[world=1]" classname="sim.device" time="0.02" />
<testcase name="test_peaks_last_until_reset[world=1]" classname="sim.device" time="0.02" />
<testcase name="test_figures_belong_to_one_device[world=1]" classname="sim.device" time="0.016" />
<testcase name="test_results_take_device_memory[world=1]" classname="sim.device" time="0.02" />
<testcase name="test_work_goes_on_after_out_of_memory[world=1]" classname="sim.device" time="0.029"><properties><property name="out-of-memory error" value="OutOfMemoryError" /></properties></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=actual]" classname="sim.device" time="0.004"><properties><property name="CPUs near the device" value="unknown" /></properties></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=one-cpu]" classname="sim.device" time="0.003" />
<testcase name="test_device_works_after_binding[world=1-topology=forbidden-cpus]" classname="sim.device" time="0.002" />
<testcase name="test_device_works_after_binding[world=1-topology=unknown]" classname="sim.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=float32]" classname="sim.device" time="0.007" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=bfloat16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=float16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=float32]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=bfloat16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=float16]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=float32]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=bfloat16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=float16]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=float32]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=bfloat16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=float16]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=float32]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=bfloat16]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=float16]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=float32]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=bfloat16]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=float16]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=float32]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=bfloat16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=float16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=float32]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=bfloat16]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=float16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=float32]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=bfloat16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=float16]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=float32]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=bfloat16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=float16]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=float32]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=bfloat16]" classname="sim.device" time="0.008" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=float16]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=float32]" classname="sim.device" time="0.008" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=bfloat16]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=float16]" classname="sim.device" time="0.007" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=float32]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=bfloat16]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=float16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=float32]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=bfloat16]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=float16]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=float32]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=bfloat16]" classname="sim.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=float16]" classname="sim.device" time="0.006" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=float32]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=bfloat16]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=float16]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=float32]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=bfloat16]" classname="sim.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=float16]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=float32]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=bfloat16]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=float16]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=float32]" classname="sim.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=bfloat16]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=float16]" classname="sim.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=float32]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=bfloat16]" classname="sim.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=float16]" classname="sim.device" time="0.003" />
<testcase name="test_core_operator_on_every_device[world=all-operator=add]" classname="sim.device" time="0.031" />
<testcase name="test_core_operator_on_every_device[world=all-operator=mul]" classname="sim.device" time="0.021" />
<testcase name="test_core_operator_on_every_device[world=all-operator=div]" classname="sim.device" time="0.025" />
<testcase name="test_core_operator_on_every_device[world=all-operator=exp]" classname="sim.device" time="0.024" />
<testcase name="test_core_operator_on_every_device[world=all-operator=log]" classname="sim.device" time="0.022" />
<testcase name="test_core_operator_on_every_device[world=all-operator=rsqrt]" classname="sim.device" time="0.019" />
<testcase name="test_core_operator_on_every_device[world=all-operator=silu]" classname="sim.device" time="0.019" />
<testcase name="test_core_operator_on_every_device[world=all-operator=sum]" classname="sim.device" time="0.021" />
<testcase name="test_core_operator_on_every_device[world=all-operator=mean]" classname="sim.device" time="0.019" />
<testcase name="test_core_operator_on_every_device[world=all-operator=softmax]" classname="sim.device" time="0.021" />
<testcase name="test_core_operator_on_every_device[world=all-operator=log_softmax]" classname="sim.device" time="0.026" />
<testcase name="test_core_operator_on_every_device[world=all-operator=layer_norm]" classname="sim.device" time="0.024" />
<testcase name="test_core_operator_on_every_device[world=all-operator=matmul]" classname="sim.device" time="0.022" />
<testcase name="test_core_operator_on_every_device[world=all-operator=linear]" classname="sim.device" time="0.024" />
<testcase name="test_core_operator_on_every_device[world=all-operator=bmm]" classname="sim.device" time="0.02" />
<testcase name="test_core_operator_on_every_device[world=all-operator=embedding]" classname="sim.device" time="0.009" />
<testcase name="test_core_operator_on_every_device[world=all-operator=gather]" classname="sim.device" time="0.01" />
<testcase name="test_core_operator_on_every_device[world=all-operator=where]" classname="sim.device" time="0.017" />
<testcase name="test_core_operator_on_every_device[world=all-operator=masked_fill]" classname="sim.device" time="0.015" />
<testcase name="test_core_operator_on_every_device[world=all-operator=cat]" classname="sim.device" time="0.01" />
<testcase name="test_core_operator_on_every_device[world=last-operator=add]" classname="sim.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=last-operator=mul]" classname="sim.device" time="0.02" />
<testcase name="test_core_operator_on_every_device[world=last-operator=div]" classname="sim.device" time="0.018" />
<testcase name="test_core_operator_on_every_device[world=last-operator=exp]" classname="sim.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=last-operator=log]" classname="sim.device" time="0.014" />
<testcase name="test_core_operator_on_every_device[world=last-operator=rsqrt]" classname="sim.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=last-operator=silu]" classname="sim.device" time="0.015" />
<testcase name="test_core_operator_on_every_device[world=last-operator=sum]" classname="sim.device" time="0.017" />
<testcase name="test_core_operator_on_every_device[world=last-operator=mean]" classname="sim.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=last-operator=softmax]" classname="sim.device" time="0.016" />
<testcase name="test_core_operator_on_every_device[world=last-operator=log_softmax]" classname="sim.device" time="0.024" />
<testcase name="test_core_operator_on_every_device[world=last-operator=layer_norm]" classname="sim.device" time="0.025" />
<testcase name="test_core_operator_on_every_device[world=last-operator=matmul]" classname="sim.device" time="0.023" />
<testcase name="test_core_operator_on_every_device[world=last-operator=linear]" classname="sim.device" time="0.027" />
<testcase name="test_core_operator_on_every_device[world=last-operator=bmm]" classname="sim.device" time="0.025" />
<testcase name="test_core_operator_on_every_device[world=last-operator=embedding]" classname="sim.device" time="0.013" />
<testcase name="test_core_operator_on_every_device[world=last-operator=gather]" classname="sim.device" time="0.013" />
<testcase name="test_core_operator_on_every_device[world=last-operator=where]" classname="sim.device" time="0.014" />
<testcase name="test_core_operator_on_every_device[world=last-operator=masked_fill]" classname="sim.device" time="0.014" />
<testcase name="test_core_operator_on_every_device[world=last-operator=cat]" classname="sim.device" time="0.013" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=float32]" classname="sim.device" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=bfloat16]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=float16]" classname="sim.device" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=float32]" classname="sim.device" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=bfloat16]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=float16]" classname="sim.device" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=float32]" classname="sim.device" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=bfloat16]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=float16]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=float32]" classname="sim.device" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=bfloat16]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=float16]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=float32]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=bfloat16]" classname="sim.device" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=float16]" classname="sim.device" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=float32]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=bfloat16]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=float16]" classname="sim.device" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=float32]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=bfloat16]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=float16]" classname="sim.device" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=float32]" classname="sim.device" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=bfloat16]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=float16]" classname="sim.device" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_seed_decides_the_numbers[world=1-draw=rand]" classname="sim.device" time="0.007" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=randn]" classname="sim.device" time="0.006" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=exponential]" classname="sim.device" time="0.006" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=dropout]" classname="sim.device" time="0.008" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=multinomial]" classname="sim.device" time="0.008" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=rand]" classname="sim.device" time="0.005" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=randn]" classname="sim.device" time="0.004" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=exponential]" classname="sim.device" time="0.006" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=dropout]" classname="sim.device" time="0.008" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=multinomial]" classname="sim.device" time="0.007" />
<testcase name="test_own_generator_is_independent[world=1]" classname="sim.device" time="0.007" />
<testcase name="test_each_device_has_its_own_generator[world=1]" classname="sim.device" time="0.004" />
<testcase name="test_sampler_follows_the_probabilities[world=1]" classname="sim.device" time="0.01" />
<testcase name="test_counted_devices_describe_themselves[world=1]" classname="sim.device" time="0.002" />
<testcase name="test_new_tensors_go_to_the_selected_device[world=1]" classname="sim.device" time="0.003" />
<testcase name="test_threads_select_their_own_device[world=1]" classname="sim.device" time="0.006" />
<testcase name="test_devices_keep_their_own_data[world=1]" classname="sim.device" time="0.006" />
<testcase name="test_host_operands_are_refused[world=1]" classname="sim.device" time="0.008" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=synchronize]" classname="sim.device" time="0.003" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.synchronize]" classname="sim.device" time="0.002" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.query]" classname="sim.device" time="0.012" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.wait_stream]" classname="sim.device" time="0.003" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=stream.wait_event]" classname="sim.device" time="0.002" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=event.synchronize]" classname="sim.device" time="0.002" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=event.query]" classname="sim.device" time="0.011" />
<testcase name="test_synchronize_covers_the_device_it_names[world=1]" classname="sim.device" time="0.004" />
<testcase name="test_blocking_copy_follows_the_current_stream[world=1]" classname="sim.device" time="0.002" />
<testcase name="test_stream_context_selects_and_restores[world=1]" classname="sim.device" time="0.001" />
<testcase name="test_events_measure_milliseconds[world=1]" classname="sim.device" time="0.033" />
<testcase name="test_event_records_on_a_generic_stream[world=1]" classname="sim.device" time="0.003" /></testsuite>
<testsuite name="sim.collective" tests="761" errors="0" failures="0" skipped="19" time="29.454">
<testcase name="test_async_handle[world=2-collective=broadcast]" classname="sim.collective" time="0.08" />
<testcase name="test_async_handle[world=2-collective=all_gather]" classname="sim.collective" time="0.004" />
<testcase name="test_async_handle[world=2-collective=all_gather_into_tensor]" classname="sim.collective" time="0.006" />
<testcase name="test_async_handle[world=2-collective=gather]" classname="sim.collective" time="0.006" />
<testcase name="test_async_handle[world=2-collective=scatter]" classname="sim.collective" time="0.008" />
<testcase name="test_async_handle[world=2-collective=all_to_all]" classname="sim.collective" time="0.007" />
<testcase name="test_async_handle[world=2-collective=all_to_all_single]" classname="sim.collective" time="0.004" />
<testcase name="test_async_handle[world=2-collective=all_reduce]" classname="sim.collective" time="0.007" />
<testcase name="test_async_handle[world=2-collective=reduce]" classname="sim.collective" time="0.01" />
<testcase name="test_async_handle[world=2-collective=reduce_scatter]" classname="sim.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.004" />
<testcase name="test_async_handle[world=2-collective=send_recv]" classname="sim.collective" time="0.006" />
<testcase name="test_async_handle[world=2-collective=batch_isend_irecv]" classname="sim.collective" time="0.004" />
<testcase name="test_many_in_flight[world=2-collective=all_reduce]" classname="sim.collective" time="0.01" />
<testcase name="test_many_in_flight[world=2-collective=all_gather_into_tensor]" classname="sim.collective" time="0.023" />
<testcase name="test_many_in_flight[world=2-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.013" />
<testcase name="test_many_in_flight[world=2-collective=send_recv]" classname="sim.collective" time="0.033" />
<testcase name="test_many_in_flight[world=all-collective=all_reduce]" classname="sim.collective" time="0.193" />
<testcase name="test_many_in_flight[world=all-collective=all_gather_into_tensor]" classname="sim.collective" time="0.031" />
<testcase name="test_many_in_flight[world=all-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.028" />
<testcase name="test_many_in_flight[world=all-collective=send_recv]" classname="sim.collective" time="0.034" />
<testcase name="test_order_with_kernels[world=2-async_op=False]" classname="sim.collective" time="0.017" />
<testcase name="test_order_with_kernels[world=2-async_op=True]" classname="sim.collective" time="0.01" />
<testcase name="test_future[world=2]" classname="sim.collective" time="0.01" />
<testcase name="test_polling[world=2-collective=broadcast]" classname="sim.collective" time="0.011" />
<testcase name="test_polling[world=2-collective=all_reduce]" classname="sim.collective" time="0.006" />
<testcase name="test_polling[world=2-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.007" />
<testcase name="test_polling[world=2-collective=batch_isend_irecv]" classname="sim.collective" time="0.008" />
<testcase name="test_all_reduce_gradient[world=2]" classname="sim.collective" time="0.005" />
<testcase name="test_all_gather_gradient[world=2]" classname="sim.collective" time="0.01" />
<testcase name="test_all_to_all_gradient[world=2]" classname="sim.collective" time="0.004" />
<testcase name="test_broadcast_gradient[world=2]" classname="sim.collective" time="0.005" />
<testcase name="test_ddp_gradients[world=1-bucket_views=False]" classname="sim.collective" time="0.101" />
<testcase name="test_ddp_gradients[world=1-bucket_views=True]" classname="sim.collective" time="0.027" />
<testcase name="test_ddp_gradients[world=2-bucket_views=False]" classname="sim.collective" time="0.036" />
<testcase name="test_ddp_gradients[world=2-bucket_views=True]" classname="sim.collective" time="0.027" />
<testcase name="test_ddp_gradients[world=all-bucket_views=False]" classname="sim.collective" time="0.085" />
<testcase name="test_ddp_gradients[world=all-bucket_views=True]" classname="sim.collective" time="0.068" />
<testcase name="test_ddp_accumulation[world=2]" classname="sim.collective" time="0.022" />
<testcase name="test_fsdp2_gradients[world=1-dtype=float32]" classname="sim.collective" time="0.058" />
<testcase name="test_fsdp2_gradients[world=1-dtype=bfloat16]" classname="sim.collective" time="0.02" />
<testcase name="test_fsdp2_gradients[world=2-dtype=float32]" classname="sim.collective" time="0.083" />
<testcase name="test_fsdp2_gradients[world=2-dtype=bfloat16]" classname="sim.collective" time="0.056" />
<testcase name="test_fsdp2_gradients[world=all-dtype=float32]" classname="sim.collective" time="0.221" />
<testcase name="test_fsdp2_gradients[world=all-dtype=bfloat16]" classname="sim.collective" time="0.153" />
<testcase name="test_subgroup[world=2-collective=broadcast]" classname="sim.collective" time="0.016" />
<testcase name="test_subgroup[world=2-collective=all_gather]" classname="sim.collective" time="0.019" />
<testcase name="test_subgroup[world=2-collective=all_gather_into_tensor]" classname="sim.collective" time="0.021" />
<testcase name="test_subgroup[world=2-collective=gather]" classname="sim.collective" time="0.016" />
<testcase name="test_subgroup[world=2-collective=scatter]" classname="sim.collective" time="0.016" />
<testcase name="test_subgroup[world=2-collective=all_to_all]" classname="sim.collective" time="0.017" />
<testcase name="test_subgroup[world=2-collective=all_to_all_single]" classname="sim.collective" time="0.018" />
<testcase name="test_subgroup[world=2-collective=all_reduce]" classname="sim.collective" time="0.017" />
<testcase name="test_subgroup[world=2-collective=reduce]" classname="sim.collective" time="0.015" />
<testcase name="test_subgroup[world=2-collective=reduce_scatter]" classname="sim.collective" time="0.015" />
<testcase name="test_subgroup[world=2-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.015" />
<testcase name="test_subgroup[world=all-collective=broadcast]" classname="sim.collective" time="0.024" />
<testcase name="test_subgroup[world=all-collective=all_gather]" classname="sim.collective" time="0.022" />
<testcase name="test_subgroup[world=all-collective=all_gather_into_tensor]" classname="sim.collective" time="0.029" />
<testcase name="test_subgroup[world=all-collective=gather]" classname="sim.collective" time="0.023" />
<testcase name="test_subgroup[world=all-collective=scatter]" classname="sim.collective" time="0.022" />
<testcase name="test_subgroup[world=all-collective=all_to_all]" classname="sim.collective" time="0.021" />
<testcase name="test_subgroup[world=all-collective=all_to_all_single]" classname="sim.collective" time="0.031" />
<testcase name="test_subgroup[world=all-collective=all_reduce]" classname="sim.collective" time="0.027" />
<testcase name="test_subgroup[world=all-collective=reduce]" classname="sim.collective" time="0.022" />
<testcase name="test_subgroup[world=all-collective=reduce_scatter]" classname="sim.collective" time="0.02" />
<testcase name="test_subgroup[world=all-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.021" />
<testcase name="test_subgroup_point_to_point[world=4-collective=send_recv]" classname="sim.collective" time="0.021" />
<testcase name="test_subgroup_point_to_point[world=4-collective=batch_isend_irecv]" classname="sim.collective" time="0.022" />
<testcase name="test_subgroup_recreated[world=2]" classname="sim.collective" time="0.067" />
<testcase name="test_subgroup_recreated[world=all]" classname="sim.collective" time="0.078" />
<testcase name="test_default_group_recreated[world=2]" classname="sim.collective" time="0.13" />
<testcase name="test_shutdown_leaves_nobody_waiting[world=2]" classname="sim.collective" time="0.13" />
<testcase name="test_shutdown_leaves_nobody_waiting[world=all]" classname="sim.collective" time="0.135" />
<testcase name="test_barrier[world=2-async_op=False]" classname="sim.collective" time="0.119" />
<testcase name="test_barrier[world=2-async_op=True]" classname="sim.collective" time="0.106" />
<testcase name="test_barrier[world=all-async_op=False]" classname="sim.collective" time="0.108" />
<testcase name="test_barrier[world=all-async_op=True]" classname="sim.collective" time="0.11" />
<testcase name="test_offset_view[world=2-collective=broadcast]" classname="sim.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=all_gather]" classname="sim.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=all_gather_into_tensor]" classname="sim.collective" time="0.007" />
<testcase name="test_offset_view[world=2-collective=gather]" classname="sim.collective" time="0.007" />
<testcase name="test_offset_view[world=2-collective=scatter]" classname="sim.collective" time="0.007" />
<testcase name="test_offset_view[world=2-collective=all_to_all]" classname="sim.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=all_to_all_single]" classname="sim.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=all_reduce]" classname="sim.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=reduce]" classname="sim.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=reduce_scatter]" classname="sim.collective" time="0.008" />
<testcase name="test_offset_view[world=2-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=send_recv]" classname="sim.collective" time="0.005" />
<testcase name="test_offset_view[world=2-collective=batch_isend_irecv]" classname="sim.collective" time="0.007" />
<testcase name="test_matrix[world=2-collective=broadcast]" classname="sim.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=all_gather]" classname="sim.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=all_gather_into_tensor]" classname="sim.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=gather]" classname="sim.collective" time="0.006" />
<testcase name="test_matrix[world=2-collective=scatter]" classname="sim.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=all_to_all]" classname="sim.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=all_to_all_single]" classname="sim.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=all_reduce]" classname="sim.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=reduce]" classname="sim.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=reduce_scatter]" classname="sim.collective" time="0.006" />
<testcase name="test_matrix[world=2-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=send_recv]" classname="sim.collective" time="0.006" />
<testcase name="test_matrix[world=2-collective=batch_isend_irecv]" classname="sim.collective" time="0.006" />
<testcase name="test_scalar[world=2-collective=broadcast]" classname="sim.collective" time="0.011" />
<testcase name="test_scalar[world=2-collective=all_reduce]" classname="sim.collective" time="0.004" />
<testcase name="test_scalar[world=2-collective=all_gather]" classname="sim.collective" time="0.005" />
<testcase name="test_strided_view[world=2-collective=broadcast]" classname="sim.collective" time="0.004" />
<testcase name="test_strided_view[world=2-collective=all_gather]" classname="sim.collective" time="0.004" />
<testcase name="test_strided_view[world=2-collective=all_gather_into_tensor]" classname="sim.collective" time="0.004" />
<testcase name="test_strided_view[world=2-collective=gather]" classname="sim.collective" time="0.005" />
<testcase name="test_strided_view[world=2-collective=scatter]" classname="sim.collective" time="0.005" />
<testcase name="test_strided_view[world=2-collective=all_to_all]" classname="sim.collective" time="0.004" />
<testcase name="test_strided_view[world=2-collective=all_to_all_single]" classname="sim.collective" time="0.003" />
<testcase name="test_strided_view[world=2-collective=all_reduce]" classname="sim.collective" time="0.002" />
<testcase name="test_strided_view[world=2-collective=reduce]" classname="sim.collective" time="0.003" />
<testcase name="test_strided_view[world=2-collective=reduce_scatter]" classname="sim.collective" time="0.004" />
<testcase name="test_strided_view[world=2-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.003" />
<testcase name="test_strided_view[world=2-collective=send_recv]" classname="sim.collective" time="0.003" />
<testcase name="test_strided_view[world=2-collective=batch_isend_irecv]" classname="sim.collective" time="0.004" />
<testcase name="test_transposed_view[world=2-collective=broadcast]" classname="sim.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=all_gather]" classname="sim.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=all_gather_into_tensor]" classname="sim.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=gather]" classname="sim.collective" time="0.005" />
<testcase name="test_transposed_view[world=2-collective=scatter]" classname="sim.collective" time="0.005" />
<testcase name="test_transposed_view[world=2-collective=all_to_all]" classname="sim.collective" time="0.004" />
<testcase name="test_transposed_view[world=2-collective=all_to_all_single]" classname="sim.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=all_reduce]" classname="sim.collective" time="0.002" />
<testcase name="test_transposed_view[world=2-collective=reduce]" classname="sim.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=reduce_scatter]" classname="sim.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.004" />
<testcase name="test_transposed_view[world=2-collective=send_recv]" classname="sim.collective" time="0.005" />
<testcase name="test_transposed_view[world=2-collective=batch_isend_irecv]" classname="sim.collective" time="0.004" />
<testcase name="test_all_gather_in_place[world=2]" classname="sim.collective" time="0.003" />
<testcase name="test_all_gather_in_place[world=all]" classname="sim.collective" time="0.009" />
<testcase name="test_reduce_scatter_in_place[world=2]" classname="sim.collective" time="0.002" />
<testcase name="test_reduce_scatter_in_place[world=all]" classname="sim.collective" time="0.009" />
<testcase name="test_broadcast_object_list[world=2]" classname="sim.collective" time="0.018" />
<testcase name="test_broadcast_object_list[world=all]" classname="sim.collective" time="0.083" />
<testcase name="test_all_gather_object[world=1]" classname="sim.collective" time="0.007" />
<testcase name="test_all_gather_object[world=2]" classname="sim.collective" time="0.01" />
<testcase name="test_all_gather_object[world=all]" classname="sim.collective" time="0.038" />
<testcase name="test_gather_object[world=2]" classname="sim.collective" time="0.011" />
<testcase name="test_gather_object[world=all]" classname="sim.collective" time="0.068" />
<testcase name="test_scatter_object_list[world=2]" classname="sim.collective" time="0.018" />
<testcase name="test_scatter_object_list[world=all]" classname="sim.collective" time="0.068" />
<testcase name="test_send_recv_object_list[world=2]" classname="sim.collective" time="0.016" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=float16]" classname="sim.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=int32]" classname="sim.collective" time="0.009" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=int64]" classname="sim.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=float32]" classname="sim.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=bfloat16]" classname="sim.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=float16]" classname="sim.collective" time="0.006" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=float16]" classname="sim.collective" time="0.009" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=int32]" classname="sim.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=int64]" classname="sim.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=bfloat16]" classname="sim.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=float16]" classname="sim.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=int32]" classname="sim.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=int64]" classname="sim.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=float32]" classname="sim.collective" time="0.009" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=float16]" classname="sim.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=int32]" classname="sim.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=int64]" classname="sim.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=float32]" classname="sim.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=bfloat16]" classname="sim.collective" time="0.01" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=float16]" classname="sim.collective" time="0.012" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=int32]" classname="sim.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=int64]" classname="sim.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=float32]" classname="sim.collective" time="0.01" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=bfloat16]" classname="sim.collective" time="0.011" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=float16]" classname="sim.collective" time="0.011" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=float32]" classname="sim.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=bfloat16]" classname="sim.collective" time="0.012" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=float16]" classname="sim.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=int32]" classname="sim.collective" time="0.007" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=int64]" classname="sim.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=float32]" classname="sim.collective" time="0.008" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=bfloat16]" classname="sim.collective" time="0.007" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=float16]" classname="sim.collective" time="0.007" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=int32]" classname="sim.collective" time="0.007" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=int64]" classname="sim.collective" time="0.007" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=float32]" classname="sim.collective" time="0.015" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=bfloat16]" classname="sim.collective" time="0.012" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=float16]" classname="sim.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=int32]" classname="sim.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=int64]" classname="sim.collective" time="0.011" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=float16]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=int32]" classname="sim.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=int64]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=float16]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=bfloat16]" classname="sim.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=float16]" classname="sim.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=int32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=int64]" classname="sim.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=float32]" classname="sim.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=bfloat16]" classname="sim.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=float16]" classname="sim.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=int32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=int64]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=float16]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=int32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=int64]" classname="sim.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=float32]" classname="sim.collective" time="0.01" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=bfloat16]" classname="sim.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=float16]" classname="sim.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=int32]" classname="sim.collective" time="0.01" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=int64]" classname="sim.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=float32]" classname="sim.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=bfloat16]" classname="sim.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=float16]" classname="sim.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=float32]" classname="sim.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=bfloat16]" classname="sim.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=float16]" classname="sim.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=int32]" classname="sim.collective" time="0.01" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=int64]" classname="sim.collective" time="0.013" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=float32]" classname="sim.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=bfloat16]" classname="sim.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=float16]" classname="sim.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=int32]" classname="sim.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=int64]" classname="sim.collective" time="0.011" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=float32]" classname="sim.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=bfloat16]" classname="sim.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=float16]" classname="sim.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=int32]" classname="sim.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=int64]" classname="sim.collective" time="0.009" />
<testcase name="test_reduce_scatter[world=2-op=SUM-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=SUM-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=AVG-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=AVG-dtype=bfloat16]" classname="sim.collective" time="0.005" />
<testcase name="test_reduce_scatter[world=2-op=MIN-dtype=float32]" classname="sim.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=MIN-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=MAX-dtype=float32]" classname="sim.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=MAX-dtype=bfloat16]" classname="sim.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=PRODUCT-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce_scatter[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=SUM-dtype=float32]" classname="sim.collective" time="0.004" />
<testcase name="test_reduce[world=2-op=SUM-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=AVG-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=AVG-dtype=bfloat16]" classname="sim.collective" time="0.004" />
<testcase name="test_reduce[world=2-op=MIN-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=MIN-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_reduce[world=2-op=MAX-dtype=float32]" classname="sim.collective" time="0.01" />
<testcase name="test_reduce[world=2-op=MAX-dtype=bfloat16]" classname="sim.collective" time="0.009" />
<testcase name="test_reduce[world=2-op=PRODUCT-dtype=float32]" classname="sim.collective" time="0.004" />
<testcase name="test_reduce[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim.collective" time="0.005" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=uint8]" classname="sim.collective" time="0.004" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=int8]" classname="sim.collective" time="0.004" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=int16]" classname="sim.collective" time="0.003" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=float8_e4m3fn]" classname="sim.collective" time="0.006" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=uint8]" classname="sim.collective" time="0.004" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=int8]" classname="sim.collective" time="0.004" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=int16]" classname="sim.collective" time="0.004" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=float8_e4m3fn]" classname="sim.collective" time="0.003" />
<testcase name="test_bitwise_reduction[world=2-op=BAND-dtype=uint8]" classname="sim.collective" time="0.004" />
<testcase name="test_bitwise_reduction[world=2-op=BAND-dtype=int64]" classname="sim.collective" time="0.004" />
<testcase name="test_bitwise_reduction[world=2-op=BOR-dtype=uint8]" classname="sim.collective" time="0.006" />
<testcase name="test_bitwise_reduction[world=2-op=BOR-dtype=int64]" classname="sim.collective" time="0.004" />
<testcase name="test_bitwise_reduction[world=2-op=BXOR-dtype=uint8]" classname="sim.collective" time="0.004" />
<testcase name="test_bitwise_reduction[world=2-op=BXOR-dtype=int64]" classname="sim.collective" time="0.004" />
<testcase name="test_integer_average[world=2-dtype=int32]" classname="sim.collective" time="0.007" />
<testcase name="test_integer_average[world=2-dtype=int64]" classname="sim.collective" time="0.005" />
<testcase name="test_premultiplied_sum[world=2-dtype=float32]" classname="sim.collective" time="0.003" />
<testcase name="test_premultiplied_sum[world=2-dtype=float16]" classname="sim.collective" time="0.003" />
<testcase name="test_boolean_reduction[world=2-op=SUM]" classname="sim.collective" time="0.004"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=2-op=MIN]" classname="sim.collective" time="0.005"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=2-op=MAX]" classname="sim.collective" time="0.006"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=SUM]" classname="sim.collective" time="0.01"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=MIN]" classname="sim.collective" time="0.011"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=MAX]" classname="sim.collective" time="0.011"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_sharded_training_resumes[world=2-files=per_rank]" classname="sim.collective" time="0.119" />
<testcase name="test_sharded_training_resumes[world=2-files=distributed]" classname="sim.collective" time="0.272" />
<testcase name="test_sharded_training_resumes[world=4-files=per_rank]" classname="sim.collective" time="0.258" />
<testcase name="test_sharded_training_resumes[world=4-files=distributed]" classname="sim.collective" time="0.527" />
<testcase name="test_each_rank_resumes_its_random_stream[world=2-files=per_rank]" classname="sim.collective" time="0.028" />
<testcase name="test_each_rank_resumes_its_random_stream[world=2-files=distributed]" classname="sim.collective" time="0.068" />
<testcase name="test_each_rank_resumes_its_random_stream[world=all-files=per_rank]" classname="sim.collective" time="0.04" />
<testcase name="test_each_rank_resumes_its_random_stream[world=all-files=distributed]" classname="sim.collective" time="0.106" />
<testcase name="test_inexact_sum[world=2-dtype=float32]" classname="sim.collective" time="0.005" />
<testcase name="test_inexact_sum[world=2-dtype=bfloat16]" classname="sim.collective" time="0.006" />
<testcase name="test_inexact_sum[world=2-dtype=float16]" classname="sim.collective" time="0.004" />
<testcase name="test_inexact_sum[world=all-dtype=float32]" classname="sim.collective" time="0.011" />
<testcase name="test_inexact_sum[world=all-dtype=bfloat16]" classname="sim.collective" time="0.007" />
<testcase name="test_inexact_sum[world=all-dtype=float16]" classname="sim.collective" time="0.009" />
<testcase name="test_bf16_accumulation[world=4]" classname="sim.collective" time="0.008"><properties><property name="bf16 sums" value="rounded once" /></properties></testcase>
<testcase name="test_sum_keeps_non_finite[world=2-dtype=float32]" classname="sim.collective" time="0.005" />
<testcase name="test_sum_keeps_non_finite[world=2-dtype=bfloat16]" classname="sim.collective" time="0.005" />
<testcase name="test_sum_keeps_non_finite[world=2-dtype=float16]" classname="sim.collective" time="0.004" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=float32]" classname="sim.collective" time="0.007" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=bfloat16]" classname="sim.collective" time="0.008" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=float16]" classname="sim.collective" time="0.011" />
<testcase name="test_max_beside_nan[world=2]" classname="sim.collective" time="0.004"><properties><property name="NaN under MAX" value="propagated" /></properties></testcase>
<testcase name="test_float64_sum[world=2]" classname="sim.collective" time="0.004"><properties><property name="float64 sums" value="kept" /></properties></testcase>
<testcase name="test_hsdp_gradients[world=2-rows=2]" classname="sim.collective" time="0.278" />
<testcase name="test_hsdp_gradients[world=2-rows=1]" classname="sim.collective" time="0.339" />
<testcase name="test_hsdp_gradients[world=4-rows=2]" classname="sim.collective" time="0.625" />
<testcase name="test_hsdp_gradients[world=4-rows=1]" classname="sim.collective" time="0.675" />
<testcase name="test_fsdp2_with_tensor_parallelism[world=2]" classname="sim.collective" time="0.492" />
<testcase name="test_fsdp2_with_tensor_parallelism[world=4]" classname="sim.collective" time="1.602" />
<testcase name="test_redistribution_on_a_mesh[world=2-shape=even]" classname="sim.collective" time="0.032" />
<testcase name="test_redistribution_on_a_mesh[world=2-shape=uneven]" classname="sim.collective" time="0.038" />
<testcase name="test_redistribution_on_a_mesh[world=4-shape=even]" classname="sim.collective" time="0.149" />
<testcase name="test_redistribution_on_a_mesh[world=4-shape=uneven]" classname="sim.collective" time="0.153" />
<testcase name="test_ulysses_exchange[world=2-form=single]" classname="sim.collective" time="0.018" />
<testcase name="test_ulysses_exchange[world=2-form=list]" classname="sim.collective" time="0.012" />
<testcase name="test_ulysses_exchange[world=all-form=single]" classname="sim.collective" time="0.09" />
<testcase name="test_ulysses_exchange[world=all-form=list]" classname="sim.collective" time="0.078" />
<testcase name="test_gradient_hooks[world=2-wrapper=none]" classname="sim.collective" time="0.013" />
<testcase name="test_gradient_hooks[world=2-wrapper=fsdp2]" classname="sim.collective" time="0.035" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=1]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=7]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=4096]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=65535]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=262147]" classname="sim.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=1]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=7]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=4096]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=65535]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=262147]" classname="sim.collective" time="0.007" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=1]" classname="sim.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=7]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=4096]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=65535]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=262147]" classname="sim.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=1]" classname="sim.collective" time="0.007" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=7]" classname="sim.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=4096]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=65535]" classname="sim.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=262147]" classname="sim.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=1]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=7]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=4096]" classname="sim.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=65535]" classname="sim.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=262147]" classname="sim.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=1]" classname="sim.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=7]" classname="sim.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=4096]" classname="sim.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=65535]" classname="sim.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=262147]" classname="sim.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=1]" classname="sim.collective" time="0.016" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=7]" classname="sim.collective" time="0.014" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=4096]" classname="sim.collective" time="0.014" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=65535]" classname="sim.collective" time="0.021" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=262147]" classname="sim.collective" time="0.031" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=1]" classname="sim.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=7]" classname="sim.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=4096]" classname="sim.collective" time="0.011" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=65535]" classname="sim.collective" time="0.012" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=262147]" classname="sim.collective" time="0.032" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=1]" classname="sim.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=7]" classname="sim.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=4096]" classname="sim.collective" time="0.007" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=65535]" classname="sim.collective" time="0.012" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=262147]" classname="sim.collective" time="0.031" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=1]" classname="sim.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=7]" classname="sim.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=4096]" classname="sim.collective" time="0.016" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=65535]" classname="sim.collective" time="0.015" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=262147]" classname="sim.collective" time="0.036" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=1]" classname="sim.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=7]" classname="sim.collective" time="0.007" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=4096]" classname="sim.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=65535]" classname="sim.collective" time="0.012" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=262147]" classname="sim.collective" time="0.034" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=1]" classname="sim.collective" time="0.01" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=7]" classname="sim.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=4096]" classname="sim.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=65535]" classname="sim.collective" time="0.014" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=262147]" classname="sim.collective" time="0.016" />
<testcase name="test_large_message[world=2-collective=broadcast]" classname="sim.collective" time="0.258" />
<testcase name="test_large_message[world=2-collective=all_reduce]" classname="sim.collective" time="0.197" />
<testcase name="test_large_message[world=2-collective=all_gather_into_tensor]" classname="sim.collective" time="0.189" />
<testcase name="test_large_message[world=2-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.155" />
<testcase name="test_large_message[world=2-collective=all_to_all_single]" classname="sim.collective" time="0.366" />
<testcase name="test_large_message[world=2-collective=send_recv]" classname="sim.collective" time="0.218" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=8-dtype=float32]" classname="sim.collective" time="0.005" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=64-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=512-dtype=float32]" classname="sim.collective" time="0.004" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=2048-dtype=bfloat16]" classname="sim.collective" time="0.013" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=16384-dtype=float32]" classname="sim.collective" time="0.07" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=8-dtype=float32]" classname="sim.collective" time="0.008" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=64-dtype=bfloat16]" classname="sim.collective" time="0.004" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=512-dtype=float32]" classname="sim.collective" time="0.004" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=2048-dtype=bfloat16]" classname="sim.collective" time="0.006" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=16384-dtype=float32]" classname="sim.collective" time="0.048" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=8-dtype=float32]" classname="sim.collective" time="0.008" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=64-dtype=bfloat16]" classname="sim.collective" time="0.008" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=512-dtype=float32]" classname="sim.collective" time="0.014" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=2048-dtype=bfloat16]" classname="sim.collective" time="0.043" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=16384-dtype=float32]" classname="sim.collective" time="0.222" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=8-dtype=float32]" classname="sim.collective" time="0.01" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=64-dtype=bfloat16]" classname="sim.collective" time="0.023" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=512-dtype=float32]" classname="sim.collective" time="0.025" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=2048-dtype=bfloat16]" classname="sim.collective" time="0.035" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=16384-dtype=float32]" classname="sim.collective" time="0.148" />
<testcase name="test_empty_tensor[world=2-collective=broadcast]" classname="sim.collective" time="0.009" />
<testcase name="test_empty_tensor[world=2-collective=all_gather]" classname="sim.collective" time="0.006" />
<testcase name="test_empty_tensor[world=2-collective=all_gather_into_tensor]" classname="sim.collective" time="0.006" />
<testcase name="test_empty_tensor[world=2-collective=gather]" classname="sim.collective" time="0.009" />
<testcase name="test_empty_tensor[world=2-collective=scatter]" classname="sim.collective" time="0.006" />
<testcase name="test_empty_tensor[world=2-collective=all_to_all]" classname="sim.collective" time="0.008" />
<testcase name="test_empty_tensor[world=2-collective=all_to_all_single]" classname="sim.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=all_reduce]" classname="sim.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=reduce]" classname="sim.collective" time="0.007" />
<testcase name="test_empty_tensor[world=2-collective=reduce_scatter]" classname="sim.collective" time="0.005" />
<testcase name="test_empty_tensor[world=2-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=send_recv]" classname="sim.collective" time="0.009" />
<testcase name="test_empty_tensor[world=2-collective=batch_isend_irecv]" classname="sim.collective" time="0.009" />
<testcase name="test_single_rank[world=1-collective=broadcast]" classname="sim.collective" time="0.005" />
<testcase name="test_single_rank[world=1-collective=all_gather]" classname="sim.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_gather_into_tensor]" classname="sim.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=gather]" classname="sim.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=scatter]" classname="sim.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_to_all]" classname="sim.collective" time="0.001" />
<testcase name="test_single_rank[world=1-collective=all_to_all_single]" classname="sim.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_reduce]" classname="sim.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=reduce]" classname="sim.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=reduce_scatter]" classname="sim.collective" time="0.004" />
<testcase name="test_single_rank[world=1-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.003" />
<testcase name="test_world_size[world=3-collective=broadcast]" classname="sim.collective" time="0.121" />
<testcase name="test_world_size[world=3-collective=all_gather]" classname="sim.collective" time="0.006" />
<testcase name="test_world_size[world=3-collective=all_gather_into_tensor]" classname="sim.collective" time="0.008" />
<testcase name="test_world_size[world=3-collective=gather]" classname="sim.collective" time="0.012" />
<testcase name="test_world_size[world=3-collective=scatter]" classname="sim.collective" time="0.01" />
<testcase name="test_world_size[world=3-collective=all_to_all]" classname="sim.collective" time="0.009" />
<testcase name="test_world_size[world=3-collective=all_to_all_single]" classname="sim.collective" time="0.007" />
<testcase name="test_world_size[world=3-collective=all_reduce]" classname="sim.collective" time="0.008" />
<testcase name="test_world_size[world=3-collective=reduce]" classname="sim.collective" time="0.01" />
<testcase name="test_world_size[world=3-collective=reduce_scatter]" classname="sim.collective" time="0.007" />
<testcase name="test_world_size[world=3-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.007" />
<testcase name="test_world_size[world=3-collective=send_recv]" classname="sim.collective" time="0.008" />
<testcase name="test_world_size[world=3-collective=batch_isend_irecv]" classname="sim.collective" time="0.008" />
<testcase name="test_world_size[world=4-collective=broadcast]" classname="sim.collective" time="0.014" />
<testcase name="test_world_size[world=4-collective=all_gather]" classname="sim.collective" time="0.009" />
<testcase name="test_world_size[world=4-collective=all_gather_into_tensor]" classname="sim.collective" time="0.007" />
<testcase name="test_world_size[world=4-collective=gather]" classname="sim.collective" time="0.019" />
<testcase name="test_world_size[world=4-collective=scatter]" classname="sim.collective" time="0.025" />
<testcase name="test_world_size[world=4-collective=all_to_all]" classname="sim.collective" time="0.008" />
<testcase name="test_world_size[world=4-collective=all_to_all_single]" classname="sim.collective" time="0.007" />
<testcase name="test_world_size[world=4-collective=all_reduce]" classname="sim.collective" time="0.005" />
<testcase name="test_world_size[world=4-collective=reduce]" classname="sim.collective" time="0.011" />
<testcase name="test_world_size[world=4-collective=reduce_scatter]" classname="sim.collective" time="0.008" />
<testcase name="test_world_size[world=4-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.007" />
<testcase name="test_world_size[world=4-collective=send_recv]" classname="sim.collective" time="0.009" />
<testcase name="test_world_size[world=4-collective=batch_isend_irecv]" classname="sim.collective" time="0.007" />
<testcase name="test_last_devices[world=last-collective=broadcast]" classname="sim.collective" time="0.035" />
<testcase name="test_last_devices[world=last-collective=all_reduce]" classname="sim.collective" time="0.02" />
<testcase name="test_last_devices[world=last-collective=all_gather_into_tensor]" classname="sim.collective" time="0.021" />
<testcase name="test_last_devices[world=last-collective=reduce_scatter_tensor]" classname="sim.collective" time="0.026" />
<testcase name="test_last_devices[world=last-collective=all_to_all_single]" classname="sim.collective" time="0.025" />
<testcase name="test_last_devices[world=last-collective=batch_isend_irecv]" classname="sim.collective" time="0.014" />
<testcase name="test_every_small_size[world=2-call=broadcast]" classname="sim.collective" time="0.883" />
<testcase name="test_every_small_size[world=2-call=all_gather_into_tensor]" classname="sim.collective" time="0.975" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single]" classname="sim.collective" time="0.339" />
<testcase name="test_every_small_size[world=2-call=all_reduce.SUM]" classname="sim.collective" time="0.515" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.SUM]" classname="sim.collective" time="0.56" />
<testcase name="test_every_small_size[world=2-call=all_reduce.AVG]" classname="sim.collective" time="0.028" />
<testcase name="test_every_small_size[world=2-call=all_reduce.MIN]" classname="sim.collective" time="0.022" />
<testcase name="test_every_small_size[world=2-call=all_reduce.MAX]" classname="sim.collective" time="0.02" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.AVG]" classname="sim.collective" time="0.024" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.MIN]" classname="sim.collective" time="0.025" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.MAX]" classname="sim.collective" time="0.029" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_in_place.SUM]" classname="sim.collective" time="0.022" />
<testcase name="test_every_small_size[world=2-call=reduce.SUM]" classname="sim.collective" time="0.019" />
<testcase name="test_every_small_size[world=2-call=all_gather]" classname="sim.collective" time="0.024" />
<testcase name="test_every_small_size[world=2-call=all_gather_in_place]" classname="sim.collective" time="0.022" />
<testcase name="test_every_small_size[world=2-call=scatter]" classname="sim.collective" time="0.032" />
<testcase name="test_every_small_size[world=2-call=all_to_all]" classname="sim.collective" time="0.034" />
<testcase name="test_every_small_size[world=2-call=all_to_all_uneven]" classname="sim.collective" time="0.034" />
<testcase name="test_every_small_size[world=2-call=send_recv]" classname="sim.collective" time="0.073" />
<testcase name="test_every_small_size[world=2-call=batch_isend_irecv]" classname="sim.collective" time="0.067" />
<testcase name="test_every_small_size[world=2-call=gather]" classname="sim.collective" time="0.026" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter.SUM]" classname="sim.collective" time="0.031" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.float16]" classname="sim.collective" time="0.023" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.int32]" classname="sim.collective" time="0.03" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.int64]" classname="sim.collective" time="0.05" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.bool]" classname="sim.collective" time="0.048" />
<testcase name="test_every_small_size[world=2-call=all_to_all_single.uint8]" classname="sim.collective" time="0.031" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.SUM.int32]" classname="sim.collective" time="0.04" />
<testcase name="test_every_small_size[world=2-call=reduce_scatter_tensor.SUM.int64]" classname="sim.collective" time="0.032" />
<testcase name="test_every_small_size[world=2-call=all_reduce.PRODUCT.float32]" classname="sim.collective" time="0.025" />
<testcase name="test_empty_among_others[world=2-call=broadcast]" classname="sim.collective" time="0.018" />
<testcase name="test_empty_among_others[world=2-call=all_gather_into_tensor]" classname="sim.collective" time="0.02" />
<testcase name="test_empty_among_others[world=2-call=all_to_all_single]" classname="sim.collective" time="0.01" />
<testcase name="test_empty_among_others[world=2-call=all_reduce.SUM]" classname="sim.collective" time="0.022" />
<testcase name="test_empty_among_others[world=2-call=reduce_scatter_tensor.SUM]" classname="sim.collective" time="0.013" />
<testcase name="test_empty_among_others[world=2-call=all_reduce.AVG]" classname="sim.collective" time="0.008" />
<testcase name="test_empty_among_others[world=2-call=reduce_scatter_tensor.AVG]" classname="sim.collective" time="0.013" />
<testcase name="test_every_octave[world=2-call=broadcast]" classname="sim.collective" time="0.265" />
<testcase name="test_every_octave[world=2-call=all_gather_into_tensor]" classname="sim.collective" time="0.197" />
<testcase name="test_every_octave[world=2-call=all_to_all_single]" classname="sim.collective" time="0.791" />
<testcase name="test_every_octave[world=2-call=all_reduce.SUM]" classname="sim.collective" time="1.019" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.SUM]" classname="sim.collective" time="0.399" />
<testcase name="test_every_octave[world=2-call=all_reduce.AVG]" classname="sim.collective" time="0.03" />
<testcase name="test_every_octave[world=2-call=all_reduce.MIN]" classname="sim.collective" time="0.023" />
<testcase name="test_every_octave[world=2-call=all_reduce.MAX]" classname="sim.collective" time="0.023" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.AVG]" classname="sim.collective" time="0.048" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.MIN]" classname="sim.collective" time="0.034" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.MAX]" classname="sim.collective" time="0.038" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_in_place.SUM]" classname="sim.collective" time="0.027" />
<testcase name="test_every_octave[world=2-call=reduce.SUM]" classname="sim.collective" time="0.02" />
<testcase name="test_every_octave[world=2-call=all_gather]" classname="sim.collective" time="0.022" />
<testcase name="test_every_octave[world=2-call=all_gather_in_place]" classname="sim.collective" time="0.019" />
<testcase name="test_every_octave[world=2-call=scatter]" classname="sim.collective" time="0.036" />
<testcase name="test_every_octave[world=2-call=all_to_all]" classname="sim.collective" time="0.041" />
<testcase name="test_every_octave[world=2-call=all_to_all_uneven]" classname="sim.collective" time="0.022" />
<testcase name="test_every_octave[world=2-call=send_recv]" classname="sim.collective" time="0.057" />
<testcase name="test_every_octave[world=2-call=batch_isend_irecv]" classname="sim.collective" time="0.055" />
<testcase name="test_every_octave[world=2-call=gather]" classname="sim.collective" time="0.019" />
<testcase name="test_every_octave[world=2-call=reduce_scatter.SUM]" classname="sim.collective" time="0.023" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.float16]" classname="sim.collective" time="0.021" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.int32]" classname="sim.collective" time="0.024" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.int64]" classname="sim.collective" time="0.033" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.bool]" classname="sim.collective" time="0.021" />
<testcase name="test_every_octave[world=2-call=all_to_all_single.uint8]" classname="sim.collective" time="0.02" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.SUM.int32]" classname="sim.collective" time="0.022" />
<testcase name="test_every_octave[world=2-call=reduce_scatter_tensor.SUM.int64]" classname="sim.collective" time="0.027" />
<testcase name="test_every_octave[world=2-call=all_reduce.PRODUCT.float32]" classname="sim.collective" time="0.018" />
<testcase name="test_sizes_at_other_worlds[world=1-call=broadcast]" classname="sim.collective" time="0.031" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_gather_into_tensor]" classname="sim.collective" time="0.082" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_to_all_single]" classname="sim.collective" time="0.051" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.SUM]" classname="sim.collective" time="0.033" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.SUM]" classname="sim.collective" time="0.026" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.AVG]" classname="sim.collective" time="0.024" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.MIN]" classname="sim.collective" time="0.022" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_reduce.MAX]" classname="sim.collective" time="0.026" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.AVG]" classname="sim.collective" time="0.05" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.MIN]" classname="sim.collective" time="0.04" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_tensor.MAX]" classname="sim.collective" time="0.04" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter_in_place.SUM]" classname="sim.collective" time="0.029" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce.SUM]" classname="sim.collective" time="0.035" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_gather]" classname="sim.collective" time="0.036" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_gather_in_place]" classname="sim.collective" time="0.021" />
<testcase name="test_sizes_at_other_worlds[world=1-call=scatter]" classname="sim.collective" time="0.059" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_to_all]" classname="sim.collective" time="0.041" />
<testcase name="test_sizes_at_other_worlds[world=1-call=all_to_all_uneven]" classname="sim.collective" time="0.03" />
<testcase name="test_sizes_at_other_worlds[world=1-call=gather]" classname="sim.collective" time="0.049" />
<testcase name="test_sizes_at_other_worlds[world=1-call=reduce_scatter.SUM]" classname="sim.collective" time="0.047" />
<testcase name="test_sizes_at_other_worlds[world=all-call=broadcast]" classname="sim.collective" time="0.099" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_gather_into_tensor]" classname="sim.collective" time="0.11" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_to_all_single]" classname="sim.collective" time="0.106" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.SUM]" classname="sim.collective" time="0.111" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.SUM]" classname="sim.collective" time="0.106" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.AVG]" classname="sim.collective" time="0.056" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.MIN]" classname="sim.collective" time="0.055" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_reduce.MAX]" classname="sim.collective" time="0.053" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.AVG]" classname="sim.collective" time="0.066" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.MIN]" classname="sim.collective" time="0.051" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_tensor.MAX]" classname="sim.collective" time="0.054" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter_in_place.SUM]" classname="sim.collective" time="0.048" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce.SUM]" classname="sim.collective" time="0.039" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_gather]" classname="sim.collective" time="0.057" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_gather_in_place]" classname="sim.collective" time="0.054" />
<testcase name="test_sizes_at_other_worlds[world=all-call=scatter]" classname="sim.collective" time="0.049" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_to_all]" classname="sim.collective" time="0.072" />
<testcase name="test_sizes_at_other_worlds[world=all-call=all_to_all_uneven]" classname="sim.collective" time="0.053" />
<testcase name="test_sizes_at_other_worlds[world=all-call=gather]" classname="sim.collective" time="0.038" />
<testcase name="test_sizes_at_other_worlds[world=all-call=reduce_scatter.SUM]" classname="sim.collective" time="0.054" />
<testcase name="test_model_sizes[world=2-call=broadcast]" classname="sim.collective" time="0.034" />
<testcase name="test_model_sizes[world=2-call=all_gather_into_tensor]" classname="sim.collective" time="0.078" />
<testcase name="test_model_sizes[world=2-call=all_to_all_single]" classname="sim.collective" time="0.087" />
<testcase name="test_model_sizes[world=2-call=all_reduce.SUM]" classname="sim.collective" time="0.048" />
<testcase name="test_model_sizes[world=2-call=reduce_scatter_tensor.SUM]" classname="sim.collective" time="0.079" />
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=16]" classname="sim.collective" time="0.003" />
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=31]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=32]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=broadcast-bits=33]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=16]" classname="sim.collective" time="0.003" />
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=31]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=32]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_gather_into_tensor-bits=33]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=16]" classname="sim.collective" time="0.002" />
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=31]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=32]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_to_all_single-bits=33]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=16]" classname="sim.collective" time="0.002" />
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=31]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=32]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=all_reduce.SUM-bits=33]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=16]" classname="sim.collective" time="0.014" />
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=31]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=32]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=reduce_scatter_tensor.SUM-bits=33]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=16]" classname="sim.collective" time="0.006" />
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=31]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=32]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_a_counters_range[world=2-call=send_recv-bits=33]" classname="sim.collective" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_sampled_calls[world=1-form=c10d]" classname="sim.collective" time="0.271"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=1-form=functional]" classname="sim.collective" time="0.275"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=1-form=coalesced]" classname="sim.collective" time="0.246"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=2-form=c10d]" classname="sim.collective" time="0.258"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=2-form=functional]" classname="sim.collective" time="0.227"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=2-form=coalesced]" classname="sim.collective" time="0.266"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=all-form=c10d]" classname="sim.collective" time="0.877"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=all-form=functional]" classname="sim.collective" time="0.712"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_sampled_calls[world=all-form=coalesced]" classname="sim.collective" time="0.679"><properties><property name="streams" value="default and side" /></properties></testcase>
<testcase name="test_order_across_streams[world=2-stream=side-reader=side]" classname="sim.collective" time="0.11" />
<testcase name="test_order_across_streams[world=2-stream=default-reader=side]" classname="sim.collective" time="0.08" />
<testcase name="test_order_across_streams[world=2-stream=side-reader=default]" classname="sim.collective" time="0.067" />
<testcase name="test_batch_in_any_order[world=2-order=sssrrr]" classname="sim.collective" time="0.025" />
<testcase name="test_batch_in_any_order[world=2-order=rrrsss]" classname="sim.collective" time="0.022" />
<testcase name="test_batch_in_any_order[world=2-order=rsrsrs]" classname="sim.collective" time="0.041" />
<testcase name="test_batch_in_any_order[world=2-order=srrssr]" classname="sim.collective" time="0.04" />
<testcase name="test_batch_in_any_order[world=all-order=sssrrr]" classname="sim.collective" time="0.035" />
<testcase name="test_batch_in_any_order[world=all-order=rrrsss]" classname="sim.collective" time="0.035" />
<testcase name="test_batch_in_any_order[world=all-order=rsrsrs]" classname="sim.collective" time="0.038" />
<testcase name="test_batch_in_any_order[world=all-order=srrssr]" classname="sim.collective" time="0.036" />
<testcase name="test_functional_messages[world=4-groups=whole]" classname="sim.collective" time="0.024" />
<testcase name="test_functional_messages[world=4-groups=halves]" classname="sim.collective" time="0.048"><skipped message="rank 2: RuntimeError: send_recv(numel=1, torch.float32, form=functional, async_op=True, seed=2): simccl: rank 0 of 2 cannot send with rank 3&#10;Waived: A functional send or receive hands the backend a global rank as a rank of the group. (https://github.com/pytorch/pytorch/pull/187924)" type="waived/exception">This would break: compiled pipeline stages and context parallelism
Rerun: conformance run sim --python .nox/models/bin/python --feature collective -k 'test_functional_messages[world=4-groups=halves]' --require-run</skipped></testcase>
<testcase name="test_broadcast[world=2-dtype=float32]" classname="sim.collective" time="0.006" />
<testcase name="test_broadcast[world=2-dtype=bfloat16]" classname="sim.collective" time="0.005" />
<testcase name="test_broadcast[world=2-dtype=float16]" classname="sim.collective" time="0.004" />
<testcase name="test_broadcast[world=2-dtype=int32]" classname="sim.collective" time="0.011" />
<testcase name="test_broadcast[world=2-dtype=int64]" classname="sim.collective" time="0.017" />
<testcase name="test_broadcast[world=2-dtype=bool]" classname="sim.collective" time="0.009" />
<testcase name="test_broadcast[world=2-dtype=uint8]" classname="sim.collective" time="0.008" />
<testcase name="test_broadcast[world=all-dtype=float32]" classname="sim.collective" time="0.019" />
<testcase name="test_broadcast[world=all-dtype=bfloat16]" classname="sim.collective" time="0.018" />
<testcase name="test_broadcast[world=all-dtype=float16]" classname="sim.collective" time="0.015" />
<testcase name="test_broadcast[world=all-dtype=int32]" classname="sim.collective" time="0.017" />
<testcase name="test_broadcast[world=all-dtype=int64]" classname="sim.collective" time="0.018" />
<testcase name="test_broadcast[world=all-dtype=bool]" classname="sim.collective" time="0.017" />
<testcase name="test_broadcast[world=all-dtype=uint8]" classname="sim.collective" time="0.014" />
<testcase name="test_all_gather[world=2-dtype=float32]" classname="sim.collective" time="0.007" />
<testcase name="test_all_gather[world=2-dtype=bfloat16]" classname="sim.collective" time="0.01" />
<testcase name="test_all_gather[world=2-dtype=float16]" classname="sim.collective" time="0.006" />
<testcase name="test_all_gather[world=2-dtype=int32]" classname="sim.collective" time="0.007" />
<testcase name="test_all_gather[world=2-dtype=int64]" classname="sim.collective" time="0.014" />
<testcase name="test_all_gather[world=2-dtype=bool]" classname="sim.collective" time="0.003" />
<testcase name="test_all_gather[world=2-dtype=uint8]" classname="sim.collective" time="0.005" />
<testcase name="test_all_gather[world=all-dtype=float32]" classname="sim.collective" time="0.01" />
<testcase name="test_all_gather[world=all-dtype=bfloat16]" classname="sim.collective" time="0.007" />
<testcase name="test_all_gather[world=all-dtype=float16]" classname="sim.collective" time="0.009" />
<testcase name="test_all_gather[world=all-dtype=int32]" classname="sim.collective" time="0.007" />
<testcase name="test_all_gather[world=all-dtype=int64]" classname="sim.collective" time="0.007" />
<testcase name="test_all_gather[world=all-dtype=bool]" classname="sim.collective" time="0.008" />
<testcase name="test_all_gather[world=all-dtype=uint8]" classname="sim.collective" time="0.007" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=float32]" classname="sim.collective" time="0.002" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=float16]" classname="sim.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=int32]" classname="sim.collective" time="0.002" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=int64]" classname="sim.collective" time="0.002" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=bool]" classname="sim.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=uint8]" classname="sim.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=float32]" classname="sim.collective" time="0.008" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=bfloat16]" classname="sim.collective" time="0.007" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=float16]" classname="sim.collective" time="0.006" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=int32]" classname="sim.collective" time="0.008" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=int64]" classname="sim.collective" time="0.006" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=bool]" classname="sim.collective" time="0.005" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=uint8]" classname="sim.collective" time="0.006" />
<testcase name="test_gather[world=2-dtype=float32]" classname="sim.collective" time="0.008" />
<testcase name="test_gather[world=2-dtype=bfloat16]" classname="sim.collective" time="0.01" />
<testcase name="test_gather[world=2-dtype=float16]" classname="sim.collective" time="0.011" />
<testcase name="test_gather[world=2-dtype=int32]" classname="sim.collective" time="0.013" />
<testcase name="test_gather[world=2-dtype=int64]" classname="sim.collective" time="0.012" />
<testcase name="test_gather[world=2-dtype=bool]" classname="sim.collective" time="0.005" />
<testcase name="test_gather[world=2-dtype=uint8]" classname="sim.collective" time="0.007" />
<testcase name="test_scatter[world=2-dtype=float32]" classname="sim.collective" time="0.011" />
<testcase name="test_scatter[world=2-dtype=bfloat16]" classname="sim.collective" time="0.009" />
<testcase name="test_scatter[world=2-dtype=float16]" classname="sim.collective" time="0.011" />
<testcase name="test_scatter[world=2-dtype=int32]" classname="sim.collective" time="0.009" />
<testcase name="test_scatter[world=2-dtype=int64]" classname="sim.collective" time="0.007" />
<testcase name="test_scatter[world=2-dtype=bool]" classname="sim.collective" time="0.008" />
<testcase name="test_scatter[world=2-dtype=uint8]" classname="sim.collective" time="0.008" />
<testcase name="test_scatter[world=all-dtype=float32]" classname="sim.collective" time="0.018" />
<testcase name="test_scatter[world=all-dtype=bfloat16]" classname="sim.collective" time="0.018" />
<testcase name="test_scatter[world=all-dtype=float16]" classname="sim.collective" time="0.023" />
<testcase name="test_scatter[world=all-dtype=int32]" classname="sim.collective" time="0.023" />
<testcase name="test_scatter[world=all-dtype=int64]" classname="sim.collective" time="0.017" />
<testcase name="test_scatter[world=all-dtype=bool]" classname="sim.collective" time="0.015" />
<testcase name="test_scatter[world=all-dtype=uint8]" classname="sim.collective" time="0.017" />
<testcase name="test_all_to_all[world=2-dtype=float32]" classname="sim.collective" time="0.008" />
<testcase name="test_all_to_all[world=2-dtype=bfloat16]" classname="sim.collective" time="0.008" />
<testcase name="test_all_to_all[world=2-dtype=float16]" classname="sim.collective" time="0.007" />
<testcase name="test_all_to_all[world=2-dtype=int32]" classname="sim.collective" time="0.008" />
<testcase name="test_all_to_all[world=2-dtype=int64]" classname="sim.collective" time="0.004" />
<testcase name="test_all_to_all[world=2-dtype=bool]" classname="sim.collective" time="0.005" />
<testcase name="test_all_to_all[world=2-dtype=uint8]" classname="sim.collective" time="0.003" />
<testcase name="test_all_to_all[world=all-dtype=float32]" classname="sim.collective" time="0.012" />
<testcase name="test_all_to_all[world=all-dtype=bfloat16]" classname="sim.collective" time="0.01" />
<testcase name="test_all_to_all[world=all-dtype=float16]" classname="sim.collective" time="0.009" />
<testcase name="test_all_to_all[world=all-dtype=int32]" classname="sim.collective" time="0.009" />
<testcase name="test_all_to_all[world=all-dtype=int64]" classname="sim.collective" time="0.011" />
<testcase name="test_all_to_all[world=all-dtype=bool]" classname="sim.collective" time="0.008" />
<testcase name="test_all_to_all[world=all-dtype=uint8]" classname="sim.collective" time="0.011" />
<testcase name="test_all_to_all_single[world=2-dtype=float32]" classname="sim.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=bfloat16]" classname="sim.collective" time="0.003" />
<testcase name="test_all_to_all_single[world=2-dtype=float16]" classname="sim.collective" time="0.004" />
<testcase name="test_all_to_all_single[world=2-dtype=int32]" classname="sim.collective" time="0.013" />
<testcase name="test_all_to_all_single[world=2-dtype=int64]" classname="sim.collective" time="0.003" />
<testcase name="test_all_to_all_single[world=2-dtype=bool]" classname="sim.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=uint8]" classname="sim.collective" time="0.005" />
<testcase name="test_all_to_all_single[world=all-dtype=float32]" classname="sim.collective" time="0.009" />
<testcase name="test_all_to_all_single[world=all-dtype=bfloat16]" classname="sim.collective" time="0.007" />
<testcase name="test_all_to_all_single[world=all-dtype=float16]" classname="sim.collective" time="0.007" />
<testcase name="test_all_to_all_single[world=all-dtype=int32]" classname="sim.collective" time="0.007" />
<testcase name="test_all_to_all_single[world=all-dtype=int64]" classname="sim.collective" time="0.009" />
<testcase name="test_all_to_all_single[world=all-dtype=bool]" classname="sim.collective" time="0.009" />
<testcase name="test_all_to_all_single[world=all-dtype=uint8]" classname="sim.collective" time="0.009" />
<testcase name="test_send_recv[world=2-dtype=float32]" classname="sim.collective" time="0.004" />
<testcase name="test_send_recv[world=2-dtype=bfloat16]" classname="sim.collective" time="0.009" />
<testcase name="test_send_recv[world=2-dtype=float16]" classname="sim.collective" time="0.005" />
<testcase name="test_send_recv[world=2-dtype=int32]" classname="sim.collective" time="0.005" />
<testcase name="test_send_recv[world=2-dtype=int64]" classname="sim.collective" time="0.007" />
<testcase name="test_send_recv[world=2-dtype=bool]" classname="sim.collective" time="0.008" />
<testcase name="test_send_recv[world=2-dtype=uint8]" classname="sim.collective" time="0.005" />
<testcase name="test_send_recv[world=all-dtype=float32]" classname="sim.collective" time="0.009" />
<testcase name="test_send_recv[world=all-dtype=bfloat16]" classname="sim.collective" time="0.008" />
<testcase name="test_send_recv[world=all-dtype=float16]" classname="sim.collective" time="0.008" />
<testcase name="test_send_recv[world=all-dtype=int32]" classname="sim.collective" time="0.008" />
<testcase name="test_send_recv[world=all-dtype=int64]" classname="sim.collective" time="0.008" />
<testcase name="test_send_recv[world=all-dtype=bool]" classname="sim.collective" time="0.009" />
<testcase name="test_send_recv[world=all-dtype=uint8]" classname="sim.collective" time="0.009" />
<testcase name="test_batch_isend_irecv[world=2-dtype=float32]" classname="sim.collective" time="0.007" />
<testcase name="test_batch_isend_irecv[world=2-dtype=bfloat16]" classname="sim.collective" time="0.007" />
<testcase name="test_batch_isend_irecv[world=2-dtype=float16]" classname="sim.collective" time="0.011" />
<testcase name="test_batch_isend_irecv[world=2-dtype=int32]" classname="sim.collective" time="0.008" />
<testcase name="test_batch_isend_irecv[world=2-dtype=int64]" classname="sim.collective" time="0.013" />
<testcase name="test_batch_isend_irecv[world=2-dtype=bool]" classname="sim.collective" time="0.007" />
<testcase name="test_batch_isend_irecv[world=2-dtype=uint8]" classname="sim.collective" time="0.006" />
<testcase name="test_batch_isend_irecv[world=all-dtype=float32]" classname="sim.collective" time="0.01" />
<testcase name="test_batch_isend_irecv[world=all-dtype=bfloat16]" classname="sim.collective" time="0.009" />
<testcase name="test_batch_isend_irecv[world=all-dtype=float16]" classname="sim.collective" time="0.014" />
<testcase name="test_batch_isend_irecv[world=all-dtype=int32]" classname="sim.collective" time="0.01" />
<testcase name="test_batch_isend_irecv[world=all-dtype=int64]" classname="sim.collective" time="0.007" />
<testcase name="test_batch_isend_irecv[world=all-dtype=bool]" classname="sim.collective" time="0.009" />
<testcase name="test_batch_isend_irecv[world=all-dtype=uint8]" classname="sim.collective" time="0.014" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=float64]" classname="sim.collective" time="0.008" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=int8]" classname="sim.collective" time="0.009" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=int16]" classname="sim.collective" time="0.004" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=float8_e4m3fn]" classname="sim.collective" time="0.005" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=float64]" classname="sim.collective" time="0.005" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=int8]" classname="sim.collective" time="0.011" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=int16]" classname="sim.collective" time="0.006" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=float8_e4m3fn]" classname="sim.collective" time="0.009" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=float64]" classname="sim.collective" time="0.005" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=int8]" classname="sim.collective" time="0.004" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=int16]" classname="sim.collective" time="0.004" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=float8_e4m3fn]" classname="sim.collective" time="0.005" />
<testcase name="test_all_to_all_single_uneven[world=2-fewest=1]" classname="sim.collective" time="0.003" />
<testcase name="test_all_to_all_single_uneven[world=2-fewest=0]" classname="sim.collective" time="0.003" />
<testcase name="test_all_to_all_single_uneven[world=all-fewest=1]" classname="sim.collective" time="0.01" />
<testcase name="test_all_to_all_single_uneven[world=all-fewest=0]" classname="sim.collective" time="0.007" />
<testcase name="test_all_to_all_uneven[world=2]" classname="sim.collective" time="0.006" />
<testcase name="test_all_to_all_uneven[world=all]" classname="sim.collective" time="0.012" />
<testcase name="test_all_gather_uneven[world=2]" classname="sim.collective" time="0.004" />
<testcase name="test_all_gather_uneven[world=all]" classname="sim.collective" time="0.009" /></testsuite>
<testsuite name="sim.offload" tests="87" errors="0" failures="0" skipped="0" time="21.043">
<testcase name="test_saved_views_survive[world=1-transfer=pageable]" classname="sim.offload" time="0.005" />
<testcase name="test_saved_views_survive[world=1-transfer=pinned]" classname="sim.offload" time="0.004" />
<testcase name="test_saved_views_survive[world=1-transfer=non_blocking]" classname="sim.offload" time="0.005" />
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=pageable]" classname="sim.offload" time="0.048"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=pinned]" classname="sim.offload" time="0.038"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=non_blocking]" classname="sim.offload" time="0.045"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=pageable]" classname="sim.offload" time="0.045"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=pinned]" classname="sim.offload" time="0.037"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=non_blocking]" classname="sim.offload" time="0.038"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_activation_offload_lowers_the_peak[world=1-transfer=pageable]" classname="sim.offload" time="0.248" />
<testcase name="test_activation_offload_lowers_the_peak[world=1-transfer=non_blocking]" classname="sim.offload" time="1.374" />
<testcase name="test_policy_trains_on_the_host[world=2-transfer=pageable]" classname="sim.offload" time="0.487" />
<testcase name="test_policy_trains_on_the_host[world=2-transfer=pinned]" classname="sim.offload" time="0.336" />
<testcase name="test_policy_frees_memory[world=2-transfer=pageable]" classname="sim.offload" time="1.788" />
<testcase name="test_policy_frees_memory[world=2-transfer=pinned]" classname="sim.offload" time="1.826" />
<testcase name="test_policy_clips_over_a_host_backend[world=2]" classname="sim.offload" time="0.153" />
<testcase name="test_policy_hooks_see_whole_gradients[world=2-transfer=pageable]" classname="sim.offload" time="0.075" />
<testcase name="test_policy_hooks_see_whole_gradients[world=2-transfer=pinned]" classname="sim.offload" time="0.084" />
<testcase name="test_moved_shards_train_on[world=2-transfer=pageable]" classname="sim.offload" time="0.401"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_moved_shards_train_on[world=2-transfer=non_blocking]" classname="sim.offload" time="0.487"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_moved_shards_free_memory[world=2-transfer=pageable]" classname="sim.offload" time="0.524" />
<testcase name="test_moved_shards_free_memory[world=2-transfer=non_blocking]" classname="sim.offload" time="1.153" />
<testcase name="test_transposed_weight_trains_on[world=1-transfer=pageable]" classname="sim.offload" time="0.022"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=pinned]" classname="sim.offload" time="0.012"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=non_blocking]" classname="sim.offload" time="0.015"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_copy_outlives_its_ends[world=1-host=pageable]" classname="sim.offload" time="0.07" />
<testcase name="test_copy_outlives_its_ends[world=1-host=pinned]" classname="sim.offload" time="0.055" />
<testcase name="test_blocking_copy_is_done_with_its_source[world=1-host=pageable]" classname="sim.offload" time="0.005" />
<testcase name="test_blocking_copy_is_done_with_its_source[world=1-host=pinned]" classname="sim.offload" time="0.006" />
<testcase name="test_host_peak_is_one_copy[world=1-transfer=pageable]" classname="sim.offload" time="0.223" />
<testcase name="test_host_peak_is_one_copy[world=1-transfer=pinned]" classname="sim.offload" time="0.199" />
<testcase name="test_host_peak_is_one_copy[world=1-transfer=non_blocking]" classname="sim.offload" time="0.65" />
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=pageable]" classname="sim.offload" time="0.004" />
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=pinned]" classname="sim.offload" time="0.003" />
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=non_blocking]" classname="sim.offload" time="0.016" />
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=pageable]" classname="sim.offload" time="0.004" />
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=pinned]" classname="sim.offload" time="0.004" />
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=non_blocking]" classname="sim.offload" time="0.005" />
<testcase name="test_memory_is_not_reused_under_a_copy[world=1]" classname="sim.offload" time="0.005" />
<testcase name="test_state_survives[world=1-mechanism=module-transfer=pageable]" classname="sim.offload" time="0.069" />
<testcase name="test_state_survives[world=1-mechanism=module-transfer=pinned]" classname="sim.offload" time="0.072" />
<testcase name="test_state_survives[world=1-mechanism=module-transfer=non_blocking]" classname="sim.offload" time="0.064" />
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=pageable]" classname="sim.offload" time="0.077" />
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=pinned]" classname="sim.offload" time="0.075" />
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=non_blocking]" classname="sim.offload" time="0.076" />
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=pageable]" classname="sim.offload" time="0.075" />
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=pinned]" classname="sim.offload" time="0.067" />
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=non_blocking]" classname="sim.offload" time="0.086" />
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=pageable]" classname="sim.offload" time="0.068" />
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=pinned]" classname="sim.offload" time="0.07" />
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="sim.offload" time="0.077" />
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=pageable]" classname="sim.offload" time="0.032" />
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=pinned]" classname="sim.offload" time="0.032" />
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=non_blocking]" classname="sim.offload" time="0.03" />
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=pageable]" classname="sim.offload" time="0.027" />
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=pinned]" classname="sim.offload" time="0.032" />
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="sim.offload" time="0.028" />
<testcase name="test_work_continues[world=1-mechanism=module-transfer=pageable]" classname="sim.offload" time="0.154"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=module-transfer=pinned]" classname="sim.offload" time="0.132"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=module-transfer=non_blocking]" classname="sim.offload" time="0.149"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=pageable]" classname="sim.offload" time="0.17"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=pinned]" classname="sim.offload" time="0.162"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=non_blocking]" classname="sim.offload" time="0.165"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=pageable]" classname="sim.offload" time="0.161"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=pinned]" classname="sim.offload" time="0.159"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=non_blocking]" classname="sim.offload" time="0.169"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=pageable]" classname="sim.offload" time="0.148"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=pinned]" classname="sim.offload" time="0.141"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="sim.offload" time="0.158"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=pageable]" classname="sim.offload" time="0.079"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=pinned]" classname="sim.offload" time="0.079"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=non_blocking]" classname="sim.offload" time="0.054"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=pageable]" classname="sim.offload" time="0.048"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=pinned]" classname="sim.offload" time="0.082"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="sim.offload" time="0.079"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=module-transfer=pageable]" classname="sim.offload" time="0.323" />
<testcase name="test_memory_is_freed[world=1-mechanism=module-transfer=non_blocking]" classname="sim.offload" time="1.069" />
<testcase name="test_memory_is_freed[world=1-mechanism=master_weights-transfer=pageable]" classname="sim.offload" time="0.345" />
<testcase name="test_memory_is_freed[world=1-mechanism=master_weights-transfer=non_blocking]" classname="sim.offload" time="0.949" />
<testcase name="test_memory_is_freed[world=1-mechanism=flat_host-transfer=pageable]" classname="sim.offload" time="0.351" />
<testcase name="test_memory_is_freed[world=1-mechanism=flat_host-transfer=non_blocking]" classname="sim.offload" time="0.913" />
<testcase name="test_memory_is_freed[world=1-mechanism=storage_resize-transfer=pageable]" classname="sim.offload" time="0.62" />
<testcase name="test_memory_is_freed[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="sim.offload" time="1.685" />
<testcase name="test_memory_is_freed[world=1-mechanism=sleep-transfer=pageable]" classname="sim.offload" time="0.222" />
<testcase name="test_memory_is_freed[world=1-mechanism=sleep-transfer=non_blocking]" classname="sim.offload" time="0.273" />
<testcase name="test_memory_is_freed[world=1-mechanism=deep_sleep-transfer=pageable]" classname="sim.offload" time="0.206" />
<testcase name="test_memory_is_freed[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="sim.offload" time="0.242" /></testsuite>
<testsuite name="sim.attention-mask" tests="339" errors="0" failures="0" skipped="35" time="24.943">
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=1-dtype=bfloat16-layout=sliced]" classname="sim.attention-mask" time="0.049"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=17-dtype=float16-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.054"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=64-dtype=float16-group=2-scale=0.2]" classname="sim.attention-mask" time="0.022"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=129-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="sim.attention-mask" time="0.111"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=1-dtype=float16-backward=True-dim=128]" classname="sim.attention-mask" time="0.048"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=17-dtype=bfloat16-dim=128-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.022"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=64-dtype=bfloat16-backward=True-layout=sliced-scale=0.2]" classname="sim.attention-mask" time="0.064"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=129-dtype=float16-dim=128-layout=sliced-scale=0.2]" classname="sim.attention-mask" time="0.047"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=17-dtype=float16-layout=sliced]" classname="sim.attention-mask" time="0.02"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=64-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed]" classname="sim.attention-mask" time="0.081"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=129-dtype=float16-backward=True-group=2-dim=128-scale=0.2]" classname="sim.attention-mask" time="0.149"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=17-dtype=bfloat16-backward=True-group=2-dim=128]" classname="sim.attention-mask" time="0.045"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=64-dtype=float16-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.025"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=129-dtype=float16-layout=sliced]" classname="sim.attention-mask" time="0.032"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=17-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="sim.attention-mask" time="0.037"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=64-dtype=float16-dim=128-scale=0.2]" classname="sim.attention-mask" time="0.024"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=129-dtype=bfloat16-backward=True-dim=128-layout=transposed]" classname="sim.attention-mask" time="0.092"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=17-dtype=bfloat16-backward=True-group=2-layout=sliced-scale=0.2]" classname="sim.attention-mask" time="0.038"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=64-dtype=float16-dim=128-layout=transposed]" classname="sim.attention-mask" time="0.023"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=129-dtype=bfloat16-backward=True-group=2-scale=0.2]" classname="sim.attention-mask" time="0.059"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=17-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.054"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=64-dtype=float16]" classname="sim.attention-mask" time="0.028"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=129-dtype=bfloat16-dim=128-layout=sliced]" classname="sim.attention-mask" time="0.048"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=1-dtype=float16-group=2-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.021"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=17-dtype=bfloat16-backward=True-dim=128-layout=sliced]" classname="sim.attention-mask" time="0.044"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=64-dtype=bfloat16-scale=0.2]" classname="sim.attention-mask" time="0.021"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=129-dtype=float16-backward=True-dim=128-layout=sliced-scale=0.2]" classname="sim.attention-mask" time="0.063"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=17-dtype=float16-backward=True-group=2-scale=0.2]" classname="sim.attention-mask" time="0.035"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=64-dtype=bfloat16-dim=128-layout=transposed]" classname="sim.attention-mask" time="0.021"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=129-dtype=bfloat16-backward=True-group=2-dim=128-layout=sliced]" classname="sim.attention-mask" time="0.059"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=17-dtype=bfloat16-backward=True-layout=transposed]" classname="sim.attention-mask" time="0.036"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=64-dtype=float16-group=2-dim=128-scale=0.2]" classname="sim.attention-mask" time="0.026"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=129-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="sim.attention-mask" time="0.073"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=17-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=64-dtype=bfloat16-backward=True-layout=transposed]" classname="sim.attention-mask" time="0.033"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=129-dtype=float16-backward=True-group=2-dim=128-scale=0.2]" classname="sim.attention-mask" time="0.074"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=17-dtype=float16-dim=128]" classname="sim.attention-mask" time="0.019"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=64-dtype=bfloat16-backward=True-group=2-layout=sliced-scale=0.2]" classname="sim.attention-mask" time="0.065"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=129-dtype=float16-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.049"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=129-dtype=bfloat16-group=2-dim=128-layout=sliced]" classname="sim.attention-mask" time="0.048"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=65-dtype=float32-backward=True]" classname="sim.attention-mask" time="0.039"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True]" classname="sim.attention-mask" time="0.03"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=65-dtype=float32-backward=True]" classname="sim.attention-mask" time="0.032"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=2049-dtype=bfloat16-heads=1]" classname="sim.attention-mask" time="0.588"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=2177-dtype=float16-backward=True-heads=1]" classname="sim.attention-mask" time="0.133"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=4097-dtype=bfloat16-heads=1-group=7]" classname="sim.attention-mask" time="0.133"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=causal-length=129-dtype=bfloat16]" classname="sim.attention-mask" time="0.087"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=causal-length=129-dtype=float16-group=2]" classname="sim.attention-mask" time="0.149"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=left_padded-length=129-dtype=bfloat16-group=2]" classname="sim.attention-mask" time="0.114"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16]" classname="sim.attention-mask" time="0.097"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=right_padded-length=129-dtype=bfloat16]" classname="sim.attention-mask" time="0.097"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=right_padded-length=129-dtype=float16-group=2]" classname="sim.attention-mask" time="0.128"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=full_padded-length=129-dtype=bfloat16]" classname="sim.attention-mask" time="0.079"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=full_padded-length=129-dtype=float16-group=2]" classname="sim.attention-mask" time="0.122"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=packed-length=129-dtype=bfloat16-group=2]" classname="sim.attention-mask" time="0.097"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=packed-length=129-dtype=float16]" classname="sim.attention-mask" time="0.072"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=window-length=129-dtype=bfloat16]" classname="sim.attention-mask" time="0.149"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=window-length=129-dtype=float16-group=2]" classname="sim.attention-mask" time="0.163"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=padded_decode-length=129-dtype=bfloat16-group=2]" classname="sim.attention-mask" time="0.072"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float16]" classname="sim.attention-mask" time="0.078"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=129-dtype=bfloat16-group=2]" classname="sim.attention-mask" time="0.085"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=129-dtype=float16]" classname="sim.attention-mask" time="0.115"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16]" classname="sim.attention-mask" time="0.075"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float16-group=2]" classname="sim.attention-mask" time="0.09"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=2177-dtype=bfloat16-heads=1]" classname="sim.attention-mask" time="0.219"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_context_parallel[world=2-pattern=causal-length=260-dtype=bfloat16-backward=True-mask=flag-scheme=ulysses]" classname="sim.attention-mask" time="0.057" />
<testcase name="test_context_parallel[world=2-pattern=causal-length=260-dtype=bfloat16-backward=True-mask=flag-scheme=all_gather]" classname="sim.attention-mask" time="0.04" />
<testcase name="test_context_parallel[world=2-pattern=causal-length=260-dtype=bfloat16-backward=True-mask=flag-scheme=ring]" classname="sim.attention-mask" time="0.077" />
<testcase name="test_context_parallel[world=2-pattern=packed-length=516-dtype=bfloat16-backward=True-group=2-scheme=ulysses]" classname="sim.attention-mask" time="0.159" />
<testcase name="test_context_parallel[world=2-pattern=packed-length=516-dtype=bfloat16-backward=True-group=2-scheme=all_gather]" classname="sim.attention-mask" time="0.143" />
<testcase name="test_context_parallel[world=2-pattern=packed-length=516-dtype=bfloat16-backward=True-group=2-scheme=ring]" classname="sim.attention-mask" time="0.159" />
<testcase name="test_context_parallel[world=2-pattern=packed-length=68-dtype=float32-backward=True-scheme=ulysses]" classname="sim.attention-mask" time="0.028" />
<testcase name="test_context_parallel[world=2-pattern=packed-length=68-dtype=float32-backward=True-scheme=all_gather]" classname="sim.attention-mask" time="0.019" />
<testcase name="test_context_parallel[world=2-pattern=packed-length=68-dtype=float32-backward=True-scheme=ring]" classname="sim.attention-mask" time="0.039" />
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=129-dtype=bfloat16-backward=True-mask=flag]" classname="sim.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=63-dtype=bfloat16-backward=True-group=2]" classname="sim.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=7-dtype=float16-dim=128]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=flag]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=3-dtype=float32-group=2-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=7-dtype=float16-dim=128-mask=10000]" classname="sim.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=63-dtype=float32-backward=True-layout=sliced-scale=0.2]" classname="sim.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=64-dtype=float32-dim=128-layout=transposed-scale=0.2-mask=inf]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=65-dtype=float32-group=2-dim=128-layout=sliced-mask=flag]" classname="sim.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=127-dtype=float16-scale=0.2-mask=flag]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=128-dtype=float32-dim=128-scale=0.2-mask=10000]" classname="sim.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=129-dtype=bfloat16-group=2-mask=inf]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=257-dtype=bfloat16-group=2-dim=128-layout=sliced-scale=0.2-mask=10000]" classname="sim.attention-mask" time="0.033"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=1-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="sim.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=3-dtype=bfloat16-backward=True-layout=transposed-mask=10000]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=16-dtype=float32-dim=128-layout=sliced-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=63-dtype=bfloat16-group=2-dim=128-mask=flag]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=63-dtype=bfloat16-backward=True-group=2]" classname="sim.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=65-dtype=float16-backward=True-layout=transposed-mask=lowest]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-mask=10000]" classname="sim.attention-mask" time="0.048"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=3-dtype=bfloat16-backward=True-layout=transposed-mask=inf]" classname="sim.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=129-dtype=float32-backward=True-dim=128-layout=transposed-scale=0.2-mask=flag]" classname="sim.attention-mask" time="0.044"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=257-dtype=bfloat16-group=2-dim=128-layout=sliced-mask=lowest]" classname="sim.attention-mask" time="0.037"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=65-dtype=float16-backward=True-layout=transposed]" classname="sim.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=129-dtype=bfloat16-group=2-scale=0.2-mask=inf]" classname="sim.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=3-dtype=float16-backward=True-layout=transposed-scale=0.2-mask=10000]" classname="sim.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=128-dtype=float16-layout=transposed-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True-group=2-dim=128-scale=0.2-mask=inf]" classname="sim.attention-mask" time="0.031"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=127-dtype=bfloat16-dim=128-layout=sliced]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=128-dtype=float16-layout=transposed]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=65-dtype=float16-backward=True-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=3-dtype=float16-backward=True-layout=transposed-scale=0.2-mask=inf]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=127-dtype=bfloat16-dim=128-layout=sliced]" classname="sim.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=63-dtype=float32-group=2-layout=transposed-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=63-dtype=bfloat16-backward=True-group=2-mask=10000]" classname="sim.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=3-dtype=bfloat16-backward=True-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=127-dtype=float32-backward=True-group=2-dim=128-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.056"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=129-dtype=bfloat16-group=2-mask=lowest]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=128-dtype=float16-layout=transposed-mask=10000]" classname="sim.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=257-dtype=float32-dim=128-layout=transposed-scale=0.2-mask=inf]" classname="sim.attention-mask" time="0.037"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=3-dtype=float16-backward=True-layout=transposed-mask=10000]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=16-dtype=float32-group=2-dim=128-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=127-dtype=bfloat16-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="sim.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=64-dtype=float32-dim=128-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=63-dtype=bfloat16-backward=True-group=2-mask=10000]" classname="sim.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=3-dtype=bfloat16-backward=True-layout=transposed-scale=0.2-mask=inf]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=128-dtype=float32-group=2-dim=128-layout=transposed-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=7-dtype=float16-dim=128-mask=lowest]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=257-dtype=float32-group=2-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.03"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True-group=2-layout=transposed-mask=lowest]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=129-dtype=float16-backward=True-layout=sliced-scale=0.2-mask=inf]" classname="sim.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=63-dtype=float32-backward=True-group=2-scale=0.2-mask=10000]" classname="sim.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=257-dtype=bfloat16-group=2-dim=128-layout=sliced]" classname="sim.attention-mask" time="0.032"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=129-dtype=float16-backward=True-layout=sliced-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True-group=2-layout=transposed]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=129-dtype=float16-backward=True-layout=sliced]" classname="sim.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=257-dtype=float32-backward=True-group=2-dim=128-layout=sliced-scale=0.2]" classname="sim.attention-mask" time="0.054"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=257-dtype=bfloat16-group=2-dim=128-layout=sliced-mask=inf]" classname="sim.attention-mask" time="0.029"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=65-dtype=float16-backward=True-layout=transposed-scale=0.2-mask=10000]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=63-dtype=float32-dim=128-scale=0.2]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=64-dtype=float32-backward=True-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=65-dtype=float32-dim=128-layout=sliced-mask=inf]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=129-dtype=bfloat16-group=2-scale=0.2]" classname="sim.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=127-dtype=bfloat16-dim=128-layout=sliced-mask=inf]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=129-dtype=float32-backward=True-layout=transposed-mask=lowest]" classname="sim.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=63-dtype=bfloat16-backward=True-group=2]" classname="sim.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=1-dtype=float32-group=2-layout=transposed-mask=lowest]" classname="sim.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=64-dtype=bfloat16-backward=True-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=63-dtype=float16-backward=True-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=63-dtype=float16-backward=True-layout=transposed-mask=inf]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=65-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2-mask=10000]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=16-dtype=bfloat16-backward=True-group=2]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=257-dtype=float16-dim=128-scale=0.2-mask=flag]" classname="sim.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=3-dtype=float32-dim=128-layout=transposed-mask=inf]" classname="sim.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=16-dtype=bfloat16-backward=True-group=2-scale=0.2-mask=10000]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=63-dtype=float16-backward=True-layout=transposed]" classname="sim.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=16-dtype=bfloat16-backward=True-group=2-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=63-dtype=float16-backward=True-layout=transposed-scale=0.2-mask=inf]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=16-dtype=bfloat16-backward=True-group=2-mask=10000]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=129-dtype=float32-backward=True-group=2-layout=transposed]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=63-dtype=float16-backward=True-layout=transposed-scale=0.2-mask=10000]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=128-dtype=bfloat16-backward=True-dim=128-mask=10000]" classname="sim.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=16-dtype=float32-group=2-layout=sliced-scale=0.2]" classname="sim.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=64-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=64-dtype=float16-group=2-dim=128-layout=sliced-mask=inf]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=65-dtype=float32-layout=sliced-scale=0.2-mask=10000]" classname="sim.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=257-dtype=bfloat16-group=2-dim=128]" classname="sim.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=128-dtype=bfloat16-backward=True-dim=128-scale=0.2]" classname="sim.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=129-dtype=float32-dim=128-scale=0.2-mask=10000]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=257-dtype=bfloat16-group=2-dim=128-mask=inf]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=3-dtype=float32-backward=True-group=2-dim=128-layout=sliced-mask=lowest]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=16-dtype=float16-layout=transposed-scale=0.2-mask=flag]" classname="sim.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=128-dtype=bfloat16-backward=True-dim=128-mask=10000]" classname="sim.attention-mask" time="0.03"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=257-dtype=bfloat16-group=2-dim=128-scale=0.2-mask=inf]" classname="sim.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=65-dtype=float32-dim=128-layout=transposed-scale=0.2]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2-mask=flag]" classname="sim.attention-mask" time="0.031"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=128-dtype=bfloat16-backward=True-dim=128-mask=lowest]" classname="sim.attention-mask" time="0.025"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=64-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=lowest]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=float32-group=2]" classname="sim.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=10000]" classname="sim.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=right_padded-length=511-dtype=float16-backward=True-heads=1-mask=lowest]" classname="sim.attention-mask" time="0.093"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=causal-length=512-dtype=float32-backward=True-heads=1-layout=transposed-mask=flag]" classname="sim.attention-mask" time="0.049"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=left_padded-length=513-dtype=bfloat16-backward=True-heads=1-group=2]" classname="sim.attention-mask" time="0.139"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=window-length=1025-dtype=float32-backward=True-heads=1-mask=inf]" classname="sim.attention-mask" time="0.165"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=causal-length=2049-dtype=bfloat16-backward=True-heads=1-mask=flag]" classname="sim.attention-mask" time="0.537"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=packed-length=2100-dtype=bfloat16-heads=1-layout=transposed]" classname="sim.attention-mask" time="0.369"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=chunk-length=2047-dtype=float16-backward=True-heads=1-mask=10000]" classname="sim.attention-mask" time="0.05"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=top_left_chunk-length=2048-dtype=float16-heads=1-mask=flag]" classname="sim.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=chunk-length=2177-dtype=float32-backward=True-heads=1-group=2]" classname="sim.attention-mask" time="0.065"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=decode-length=4097-dtype=bfloat16-heads=1-group=7-layout=sliced-mask=flag]" classname="sim.attention-mask" time="0.032"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=padded_decode-length=4097-dtype=float16-heads=1-group=7]" classname="sim.attention-mask" time="0.073"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=129-dtype=float32-group=2-mask=flag]" classname="sim.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-group=2]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-group=2-mask=inf]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-group=2-mask=lowest]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-group=2-mask=10000]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=17-dtype=bfloat16-group=2]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=17-dtype=float32-mask=inf]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=17-dtype=bfloat16-group=2-mask=lowest]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=17-dtype=bfloat16-group=2-mask=10000]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=17-dtype=float32]" classname="sim.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=17-dtype=bfloat16-group=2-mask=inf]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=17-dtype=bfloat16-group=2-mask=lowest]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=129-dtype=float32-group=2-mask=10000]" classname="sim.attention-mask" time="0.027"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=17-dtype=bfloat16-group=2]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=129-dtype=float32-group=2-mask=inf]" classname="sim.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=17-dtype=bfloat16-group=2-mask=lowest]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=17-dtype=bfloat16-group=2-mask=10000]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=129-dtype=float32]" classname="sim.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=17-dtype=float16-group=2-mask=inf]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=129-dtype=float32-mask=lowest]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=17-dtype=float16-group=2-mask=10000]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=bfloat16-group=2]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=float32-mask=inf]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=bfloat16-group=2-mask=lowest]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=bfloat16-group=2-mask=10000]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float32]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=17-dtype=bfloat16-mask=inf]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=17-dtype=bfloat16-mask=lowest]" classname="sim.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float32-mask=10000]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=17-dtype=bfloat16-group=2]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=17-dtype=bfloat16-group=2-mask=inf]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=129-dtype=float32-mask=lowest]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=17-dtype=bfloat16-group=2-mask=10000]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-mask=flag]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=17-dtype=bfloat16-group=2]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float32-mask=inf]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float32-mask=lowest]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=17-dtype=bfloat16-group=2-mask=10000]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=1025-dtype=bfloat16-heads=1]" classname="sim.attention-mask" time="0.097"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=2177-dtype=bfloat16-heads=1-mask=lowest]" classname="sim.attention-mask" time="0.039"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=4097-dtype=bfloat16-heads=1]" classname="sim.attention-mask" time="0.064"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=8-dtype=float32-backward=True-mask=inf-shape=bhqk]" classname="sim.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=65-dtype=bfloat16-backward=True-mask=inf-shape=bhqk]" classname="sim.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=float16-backward=True-mask=inf-shape=qk]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float32-backward=True-mask=inf-shape=11qk]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=float16-backward=True-shape=qk]" classname="sim.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-shape=11qk]" classname="sim.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float32-backward=True-shape=qk]" classname="sim.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-mask=inf-shape=11qk]" classname="sim.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-shape=bhqk]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=65-dtype=bfloat16-backward=True-shape=bhqk]" classname="sim.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=65-dtype=float32-backward=True-mask=inf-shape=bhqk]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_leaves_inputs_alone[world=1-mask=bool]" classname="sim.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_leaves_inputs_alone[world=1-mask=lowest]" classname="sim.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=short]" classname="sim.attention-mask" time="0.268"><properties><property name="adapters" value="sdpa-math" /><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=long]" classname="sim.attention-mask" time="0.663"><properties><property name="adapters" value="sdpa-math" /><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=leaks]" classname="sim.attention-mask" time="0.116"><properties><property name="adapters" value="sdpa-math" /><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=shapes]" classname="sim.attention-mask" time="0.028"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-math: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=edges]" classname="sim.attention-mask" time="0.035"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-math: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=mask_dtype]" classname="sim.attention-mask" time="0.009"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-math: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=math-problems=nan]" classname="sim.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa-math" /><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=short]" classname="sim.attention-mask" time="0.222"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-flash: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=long]" classname="sim.attention-mask" time="0.166"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-flash: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=leaks]" classname="sim.attention-mask" time="0.087"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-flash: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=shapes]" classname="sim.attention-mask" time="0.023"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-flash: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=edges]" classname="sim.attention-mask" time="0.024"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-flash: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=mask_dtype]" classname="sim.attention-mask" time="0.007"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-flash: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=flash-problems=nan]" classname="sim.attention-mask" time="0.011"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-flash: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=short]" classname="sim.attention-mask" time="0.146"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=long]" classname="sim.attention-mask" time="0.127"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=leaks]" classname="sim.attention-mask" time="0.14"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=shapes]" classname="sim.attention-mask" time="0.024"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=edges]" classname="sim.attention-mask" time="0.035"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=mask_dtype]" classname="sim.attention-mask" time="0.009"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=efficient-problems=nan]" classname="sim.attention-mask" time="0.016"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=short]" classname="sim.attention-mask" time="0.19"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=long]" classname="sim.attention-mask" time="0.207"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=leaks]" classname="sim.attention-mask" time="0.101"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=shapes]" classname="sim.attention-mask" time="0.049"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=edges]" classname="sim.attention-mask" time="0.042"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=mask_dtype]" classname="sim.attention-mask" time="0.01"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-cudnn: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=cudnn-problems=nan]" classname="sim.attention-mask" time="0.015"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-cudnn: the stack takes it only when told to" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=short]" classname="sim.attention-mask" time="0.242"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=long]" classname="sim.attention-mask" time="0.185"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=leaks]" classname="sim.attention-mask" time="0.125"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=shapes]" classname="sim.attention-mask" time="0.03"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=edges]" classname="sim.attention-mask" time="0.041"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=mask_dtype]" classname="sim.attention-mask" time="0.012"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_forced_backend[world=1-backend=overrideable-problems=nan]" classname="sim.attention-mask" time="0.013"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=math]" classname="sim.attention-mask" time="1.461"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-math: it is the stack's own choice, which other checks cover" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=flash]" classname="sim.attention-mask" time="0.275"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-flash: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=efficient]" classname="sim.attention-mask" time="0.287"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-efficient: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=cudnn]" classname="sim.attention-mask" time="0.342"><properties><property name="adapters" value="sdpa-cudnn" /><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_sdpa_opt_in_backend[world=1-backend=overrideable]" classname="sim.attention-mask" time="0.252"><properties><property name="inputs" value="0 right" /></properties><skipped message="rank 0: sdpa-overrideable: the device does not offer it for this call" type="not-run/unavailable" /></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=bfloat16-backward=True-shape=b11k]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=8-dtype=float32-backward=True-mask=inf-shape=expanded]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-shape=expanded]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=bfloat16-backward=True-mask=inf-shape=expanded]" classname="sim.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=65-dtype=float16-backward=True-shape=sliced]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=8-dtype=float32-backward=True-mask=inf-shape=sliced]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=float32-backward=True-mask=inf-shape=b11k]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=float32-backward=True-shape=expanded]" classname="sim.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=8-dtype=float32-mask=inf-biased=True]" classname="sim.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=65-dtype=bfloat16-backward=True-mask=inf-biased=True]" classname="sim.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=8-dtype=float16-backward=True-mask=inf-biased=True]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=65-dtype=float32-backward=True-mask=inf-biased=True]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=8-dtype=bfloat16-mask=inf-biased=True]" classname="sim.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=8-dtype=float16-backward=True-mask=inf-biased=True]" classname="sim.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=8-dtype=float32-mask=inf-biased=True]" classname="sim.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-mask=inf-biased=True]" classname="sim.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=8-dtype=float16-backward=True-mask=inf-biased=True]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float32-backward=True-empty_rows=True]" classname="sim.attention-mask" time="0.023"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=8-dtype=bfloat16-backward=True-mask=inf-empty_rows=True]" classname="sim.attention-mask" time="0.011"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=8-dtype=bfloat16-backward=True-mask=lowest-empty_rows=True]" classname="sim.attention-mask" time="0.01"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=129-dtype=float16-empty_rows=True]" classname="sim.attention-mask" time="0.014"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=129-dtype=float16-mask=inf-empty_rows=True]" classname="sim.attention-mask" time="0.013"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=8-dtype=float32-mask=lowest-empty_rows=True]" classname="sim.attention-mask" time="0.007"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float32-backward=True-mask=inf-empty_rows=True]" classname="sim.attention-mask" time="0.023"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=bfloat16-mask=inf-mask_dtype=float32]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float16-mask=inf-mask_dtype=float32]" classname="sim.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float64-mask=inf-mask_dtype=float32]" classname="sim.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=0.000244140625]" classname="sim.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, bool mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=4.0-mask=flag]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, flag mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=0.000244140625-mask=flag]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, flag mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=4.0]" classname="sim.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, bool mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=float32]" classname="sim.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=bfloat16]" classname="sim.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=float16]" classname="sim.attention-mask" time="0.004"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=float32]" classname="sim.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=bfloat16]" classname="sim.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=float16]" classname="sim.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=float32]" classname="sim.attention-mask" time="0.009"><properties><property name="sdpa gradient of a row of torch.float32's lowest" value="right" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=bfloat16]" classname="sim.attention-mask" time="0.011"><properties><property name="sdpa gradient of a row of torch.bfloat16's lowest" value="right" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=float16]" classname="sim.attention-mask" time="0.009"><properties><property name="sdpa gradient of a row of torch.float16's lowest" value="right" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=models-dtype=float32]" classname="sim.attention-mask" time="0.515"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="45 right" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=models-dtype=bfloat16]" classname="sim.attention-mask" time="0.425"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="46 right" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=models-dtype=float16]" classname="sim.attention-mask" time="0.243"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="29 right" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=lengths-dtype=float32]" classname="sim.attention-mask" time="0.171"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=lengths-dtype=bfloat16]" classname="sim.attention-mask" time="0.176"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=lengths-dtype=float16]" classname="sim.attention-mask" time="0.051"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=extremes-dtype=float32]" classname="sim.attention-mask" time="0.569"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="33 right" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=extremes-dtype=bfloat16]" classname="sim.attention-mask" time="0.289"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="21 right" /></properties></testcase>
<testcase name="test_sdpa_generated_problems[world=1-problems=extremes-dtype=float16]" classname="sim.attention-mask" time="0.143"><properties><property name="adapters" value="sdpa" /><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_sdpa_unusual_layouts[world=1-dtype=float32]" classname="sim.attention-mask" time="0.302"><properties><property name="adapters" value="sdpa" /><property name="sdpa empty rows, inf mask" value="zeros" /><property name="sdpa empty rows, flag mask" value="zeros" /><property name="sdpa empty rows, bool mask" value="zeros" /><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_sdpa_unusual_layouts[world=1-dtype=bfloat16]" classname="sim.attention-mask" time="0.258"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /><property name="sdpa empty rows, flag mask" value="zeros" /><property name="sdpa empty rows, inf mask" value="zeros" /><property name="inputs" value="17 right" /></properties></testcase>
<testcase name="test_sdpa_unusual_layouts[world=1-dtype=float16]" classname="sim.attention-mask" time="0.132"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /><property name="sdpa empty rows, flag mask" value="zeros" /><property name="sdpa empty rows, bool mask" value="zeros" /><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_sdpa_without_tokens[world=1-dtype=float32]" classname="sim.attention-mask" time="0.01"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_sdpa_without_tokens[world=1-dtype=bfloat16]" classname="sim.attention-mask" time="0.009"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_sdpa_without_tokens[world=1-dtype=float16]" classname="sim.attention-mask" time="0.008"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_adapters_generated_problems[world=1-dtype=bfloat16]" classname="sim.attention-mask" time="2.156"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /><property name="inputs" value="33 right" /></properties></testcase>
<testcase name="test_adapters_generated_problems[world=1-dtype=float16]" classname="sim.attention-mask" time="1.627"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /><property name="inputs" value="32 right" /></properties></testcase>
<testcase name="test_inference_adapters[world=1-dtype=bfloat16]" classname="sim.attention-mask" time="0.832"><properties><property name="adapters" value="flash-attn-kvcache (stand-in), flash-attn-paged (stand-in), npu-infer-bnsd (stand-in), npu-infer-tnd (stand-in), npu-infer-paged (stand-in), npu-paged-decode (stand-in)" /><property name="inputs" value="40 right" /></properties></testcase>
<testcase name="test_inference_adapters[world=1-dtype=float16]" classname="sim.attention-mask" time="0.869"><properties><property name="adapters" value="flash-attn-kvcache (stand-in), flash-attn-paged (stand-in), npu-infer-tnd (stand-in), npu-infer-paged (stand-in), npu-paged-decode (stand-in), npu-infer-bnsd (stand-in)" /><property name="inputs" value="32 right" /></properties></testcase></testsuite>
<testsuite name="sim.weight-sync" tests="92" errors="0" failures="0" skipped="0" time="19.539">
<testcase name="test_reader_sees_whole_versions_during_sync[world=2]" classname="sim.weight-sync" time="0.219" />
<testcase name="test_update_waits_for_a_readers_kernels[world=1]" classname="sim.weight-sync" time="0.028" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=odd-offsets]" classname="sim.weight-sync" time="0.017" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=special-values]" classname="sim.weight-sync" time="0.017" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=scalars]" classname="sim.weight-sync" time="0.016" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=empty]" classname="sim.weight-sync" time="0.007" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=strided]" classname="sim.weight-sync" time="0.016" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=tied]" classname="sim.weight-sync" time="0.014" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=around-bucket-size]" classname="sim.weight-sync" time="0.019" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=over-bucket-size]" classname="sim.weight-sync" time="0.023" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=many-buckets]" classname="sim.weight-sync" time="0.02" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=fp8]" classname="sim.weight-sync" time="0.006" />
<testcase name="test_double_buffering_survives_a_slow_side[world=2-slow=consumer]" classname="sim.weight-sync" time="0.228" />
<testcase name="test_double_buffering_survives_a_slow_side[world=2-slow=producer]" classname="sim.weight-sync" time="0.247" />
<testcase name="test_double_buffering_waits_for_queued_reads[world=2]" classname="sim.weight-sync" time="0.016" />
<testcase name="test_large_bucket_arrives_whole[world=2]" classname="sim.weight-sync" time="0.019" />
<testcase name="test_shared_host_memory_carries_every_bit[world=2]" classname="sim.weight-sync" time="0.9" />
<testcase name="test_ipc_buffer_carries_every_bit[world=2]" classname="sim.weight-sync" time="0.867" />
<testcase name="test_ipc_handles_keep_offsets_and_strides[world=2]" classname="sim.weight-sync" time="0.027" />
<testcase name="test_ipc_crosses_visible_device_lists[world=2]" classname="sim.weight-sync" time="1.711" />
<testcase name="test_checkpoint_updates_the_receiver[world=2-via_host=True]" classname="sim.weight-sync" time="0.103" />
<testcase name="test_checkpoint_updates_the_receiver[world=2-via_host=False]" classname="sim.weight-sync" time="0.082" />
<testcase name="test_checkpoint_keeps_every_bit[world=2-via_host=True]" classname="sim.weight-sync" time="0.023" />
<testcase name="test_checkpoint_keeps_every_bit[world=2-via_host=False]" classname="sim.weight-sync" time="0.021" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=distinct]" classname="sim.weight-sync" time="0.032" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=square-gate-up]" classname="sim.weight-sync" time="0.016" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=square-down]" classname="sim.weight-sync" time="0.031" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=distinct]" classname="sim.weight-sync" time="0.016" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=square-gate-up]" classname="sim.weight-sync" time="0.027" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=square-down]" classname="sim.weight-sync" time="0.023" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=distinct]" classname="sim.weight-sync" time="0.035" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=square-gate-up]" classname="sim.weight-sync" time="0.016" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=square-down]" classname="sim.weight-sync" time="0.025" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=distinct]" classname="sim.weight-sync" time="0.02" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=square-gate-up]" classname="sim.weight-sync" time="0.018" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=square-down]" classname="sim.weight-sync" time="0.05" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=distinct]" classname="sim.weight-sync" time="0.021" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=square-gate-up]" classname="sim.weight-sync" time="0.02" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=square-down]" classname="sim.weight-sync" time="0.031" />
<testcase name="test_experts_survive_sleep[world=1-sizes=distinct]" classname="sim.weight-sync" time="0.015" />
<testcase name="test_experts_survive_sleep[world=1-sizes=square-gate-up]" classname="sim.weight-sync" time="0.015" />
<testcase name="test_experts_survive_sleep[world=1-sizes=square-down]" classname="sim.weight-sync" time="0.013" />
<testcase name="test_parallel_experts_keep_their_global_index[world=2]" classname="sim.weight-sync" time="0.036" />
<testcase name="test_syncs_hold_no_memory[world=2]" classname="sim.weight-sync" time="5.095" />
<testcase name="test_syncs_hold_no_handles[world=2]" classname="sim.weight-sync" time="1.107" />
<testcase name="test_destroyed_groups_hold_no_memory[world=2]" classname="sim.weight-sync" time="4.502" />
<testcase name="test_destroyed_groups_hold_no_handles[world=2]" classname="sim.weight-sync" time="1.302" />
<testcase name="test_ipc_memory_is_released[world=2]" classname="sim.weight-sync" time="0.452" />
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=float32]" classname="sim.weight-sync" time="0.168" />
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=bfloat16]" classname="sim.weight-sync" time="0.13" />
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=float16]" classname="sim.weight-sync" time="0.107" />
<testcase name="test_merging_leaves_the_base_untouched[world=1-dtype=float32]" classname="sim.weight-sync" time="0.023" />
<testcase name="test_merging_leaves_the_base_untouched[world=1-dtype=bfloat16]" classname="sim.weight-sync" time="0.017" />
<testcase name="test_merging_leaves_the_base_untouched[world=1-dtype=float16]" classname="sim.weight-sync" time="0.023" />
<testcase name="test_adapter_alone_updates_the_receiver[world=2]" classname="sim.weight-sync" time="0.117" />
<testcase name="test_tenants_share_one_base[world=2]" classname="sim.weight-sync" time="0.18" />
<testcase name="test_sync_replaces_weights_in_place[world=2-bucket_bytes=8192]" classname="sim.weight-sync" time="0.104" />
<testcase name="test_sync_replaces_weights_in_place[world=2-bucket_bytes=1048576]" classname="sim.weight-sync" time="0.027" />
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=float32]" classname="sim.weight-sync" time="0.121"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=bfloat16]" classname="sim.weight-sync" time="0.1"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=float16]" classname="sim.weight-sync" time="0.101"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_master_weights_are_cast_on_arrival[world=2-dtype=bfloat16]" classname="sim.weight-sync" time="0.032" />
<testcase name="test_master_weights_are_cast_on_arrival[world=2-dtype=float16]" classname="sim.weight-sync" time="0.044" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=column]" classname="sim.weight-sync" time="0.005" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=row]" classname="sim.weight-sync" time="0.005" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=gate-up]" classname="sim.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=qkv]" classname="sim.weight-sync" time="0.004" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-column]" classname="sim.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-row]" classname="sim.weight-sync" time="0.008" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-gate-up]" classname="sim.weight-sync" time="0.004" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=one-row]" classname="sim.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=column]" classname="sim.weight-sync" time="0.011" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=row]" classname="sim.weight-sync" time="0.008" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=gate-up]" classname="sim.weight-sync" time="0.009" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=qkv]" classname="sim.weight-sync" time="0.01" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-column]" classname="sim.weight-sync" time="0.01" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-row]" classname="sim.weight-sync" time="0.007" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-gate-up]" classname="sim.weight-sync" time="0.007" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=one-row]" classname="sim.weight-sync" time="0.007" />
<testcase name="test_dtensor_shards_gather[world=2-kind=column]" classname="sim.weight-sync" time="0.009" />
<testcase name="test_dtensor_shards_gather[world=2-kind=row]" classname="sim.weight-sync" time="0.005" />
<testcase name="test_dtensor_shards_gather[world=2-kind=uneven-column]" classname="sim.weight-sync" time="0.005" />
<testcase name="test_dtensor_shards_gather[world=2-kind=uneven-row]" classname="sim.weight-sync" time="0.015" />
<testcase name="test_dtensor_shards_gather[world=2-kind=one-row]" classname="sim.weight-sync" time="0.005" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=column]" classname="sim.weight-sync" time="0.004" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=row]" classname="sim.weight-sync" time="0.005" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=uneven-column]" classname="sim.weight-sync" time="0.005" />
<testcase name="test_fsdp_shards_feed_a_tensor_parallel_engine[world=2-even=True]" classname="sim.weight-sync" time="0.105" />
<testcase name="test_fsdp_shards_feed_a_tensor_parallel_engine[world=2-even=False]" classname="sim.weight-sync" time="0.118" />
<testcase name="test_side_group_is_recreated_between_two_jobs[world=2]" classname="sim.weight-sync" time="0.119" />
<testcase name="test_side_group_beside_shared_default_group[world=2]" classname="sim.weight-sync" time="0.087" />
<testcase name="test_side_group_feeds_several_receivers[world=4]" classname="sim.weight-sync" time="0.095" /></testsuite>
<testsuite name="sim.numerics" tests="41" errors="0" failures="0" skipped="0" time="6.116">
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=log_softmax]" classname="sim.numerics" time="0.021" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=logsumexp]" classname="sim.numerics" time="0.027" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=cross_entropy]" classname="sim.numerics" time="0.021" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=log_softmax]" classname="sim.numerics" time="0.031" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=logsumexp]" classname="sim.numerics" time="0.024" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=cross_entropy]" classname="sim.numerics" time="0.025" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=log_softmax]" classname="sim.numerics" time="0.019" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=logsumexp]" classname="sim.numerics" time="0.028" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=cross_entropy]" classname="sim.numerics" time="0.019" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=float32]" classname="sim.numerics" time="0.036" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=bfloat16]" classname="sim.numerics" time="0.029" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=float16]" classname="sim.numerics" time="0.045" />
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float32-rows=1-prompt=122]" classname="sim.numerics" time="0.077"><properties><property name="largest_difference" value="9.5e-07" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float32-rows=8-prompt=5]" classname="sim.numerics" time="0.091"><properties><property name="largest_difference" value="1.9e-06" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=bfloat16-rows=1-prompt=122]" classname="sim.numerics" time="0.086"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=bfloat16-rows=8-prompt=5]" classname="sim.numerics" time="0.078"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float16-rows=1-prompt=122]" classname="sim.numerics" time="0.131"><properties><property name="largest_difference" value="0.0011" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float16-rows=8-prompt=5]" classname="sim.numerics" time="0.124"><properties><property name="largest_difference" value="0.00083" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=float32]" classname="sim.numerics" time="0.088"><properties><property name="largest_difference" value="4.8e-07" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=bfloat16]" classname="sim.numerics" time="0.109"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=float16]" classname="sim.numerics" time="0.107"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=float32]" classname="sim.numerics" time="0.087"><properties><property name="largest_difference" value="9.5e-07" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=bfloat16]" classname="sim.numerics" time="0.067"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=float16]" classname="sim.numerics" time="0.084"><properties><property name="largest_difference" value="0.00057" /></properties></testcase>
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=float32]" classname="sim.numerics" time="0.047" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=bfloat16-computed=bfloat16]" classname="sim.numerics" time="0.05" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float16-computed=float16]" classname="sim.numerics" time="0.041" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=bfloat16]" classname="sim.numerics" time="0.049" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=float16]" classname="sim.numerics" time="0.045" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=float32]" classname="sim.numerics" time="0.31" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=bfloat16]" classname="sim.numerics" time="0.32" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=float16]" classname="sim.numerics" time="2.178" />
<testcase name="test_samples_cover_a_large_vocabulary[world=1]" classname="sim.numerics" time="0.015" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=float32]" classname="sim.numerics" time="0.108" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=bfloat16]" classname="sim.numerics" time="0.02" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=float16]" classname="sim.numerics" time="0.026" />
<testcase name="test_a_seed_repeats_its_rollout[world=1]" classname="sim.numerics" time="0.102"><properties><property name="forward_repeats" value="True" /></properties></testcase>
<testcase name="test_grpo_learns_as_on_the_host[world=2-dtype=float32]" classname="sim.numerics" time="0.54"><properties><property name="rewards" value="0.29 0.54 0.64 0.83 0.91 0.99" /></properties></testcase>
<testcase name="test_grpo_learns_as_on_the_host[world=2-dtype=bfloat16]" classname="sim.numerics" time="0.606"><properties><property name="rewards" value="0.29 0.54 0.64 0.86 0.92 0.99" /></properties></testcase>
<testcase name="test_dpo_learns_as_on_the_host[world=1-dtype=float32]" classname="sim.numerics" time="0.099"><properties><property name="losses" value="0.693 0.469 0.336" /></properties></testcase>
<testcase name="test_dpo_learns_as_on_the_host[world=1-dtype=bfloat16]" classname="sim.numerics" time="0.106"><properties><property name="losses" value="0.693 0.465 0.336" /></properties></testcase></testsuite>
<testsuite name="sim.operators" tests="2392" errors="0" failures="0" skipped="272" time="119.22">
<testcase name="test_recorded_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_chunk_cat]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_add]" classname="sim.operators" time="0.126"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_addcdiv]" classname="sim.operators" time="0.086"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_addcmul]" classname="sim.operators" time="0.093"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_copy]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_div]" classname="sim.operators" time="0.059"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_lerp]" classname="sim.operators" time="0.091"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_mul]" classname="sim.operators" time="0.194"><properties><property name="inputs" value="23 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_norm]" classname="sim.operators" time="0.203"><properties><property name="inputs" value="19 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_sqrt]" classname="sim.operators" time="0.061"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_fused_adam]" classname="sim.operators" time="0.183"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_fused_adamw]" classname="sim.operators" time="1.24"><properties><property name="inputs" value="23 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_local_scalar_dense]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_log_softmax]" classname="sim.operators" time="0.159"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_log_softmax_backward_data]" classname="sim.operators" time="0.108"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_softmax]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_softmax_backward_data]" classname="sim.operators" time="0.102"><properties><property name="inputs" value="11 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_to_copy]" classname="sim.operators" time="0.432"><properties><property name="inputs" value="295 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_unique2]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=abs]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=add]" classname="sim.operators" time="0.712"><properties><property name="inputs" value="307 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=addcdiv]" classname="sim.operators" time="0.387"><properties><property name="inputs" value="26 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=addcmul]" classname="sim.operators" time="0.163"><properties><property name="inputs" value="26 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=all]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=amax]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=amin]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=aminmax]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=and]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=any]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=arange]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="21 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=argmax]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=argsort]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=bernoulli]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=bincount]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=bitwise_and]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=bitwise_not]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=bitwise_or]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=cat]" classname="sim.operators" time="0.248"><properties><property name="inputs" value="130 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=clamp]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="19 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=clone]" classname="sim.operators" time="0.121"><properties><property name="inputs" value="60 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=constant_pad_nd]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="19 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=conv1d]" classname="sim.operators" time="0.166"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=conv3d]" classname="sim.operators" time="0.223"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=convolution]" classname="sim.operators" time="0.197"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=copy]" classname="sim.operators" time="0.312"><properties><property name="inputs" value="124 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=cos]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=count_nonzero]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=cross_entropy_loss]" classname="sim.operators" time="0.066"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=cumprod]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=cumsum]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=diff]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=div]" classname="sim.operators" time="0.144"><properties><property name="inputs" value="84 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=dropout]" classname="sim.operators" time="0.047"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=embedding]" classname="sim.operators" time="0.063"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=embedding_dense_backward]" classname="sim.operators" time="0.124"><properties><property name="inputs" value="17 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=eq]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=exp]" classname="sim.operators" time="0.077"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=exponential]" classname="sim.operators" time="0.104"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=fill]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="35 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=flip]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=floor]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=floor_divide]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=full]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=gather]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="25 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=ge]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=gelu]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=gelu_backward]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=gt]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=histc]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=index]" classname="sim.operators" time="0.059"><properties><property name="inputs" value="36 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=index_add]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=index_copy]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=index_put]" classname="sim.operators" time="0.194"><properties><property name="inputs" value="25 right, 2 not judged" /><property name="not judged" value="2, as index_put(self=bf16[1,1,2048], indices=[bool[1,1]], values=bf16[80,2048]) on outliers values, as qwen3-vl-8b backward language_model calls it at a larger size: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=index_select]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=isfinite]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=isin]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=isnan]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=layer_norm]" classname="sim.operators" time="0.125"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=le]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=lerp]" classname="sim.operators" time="0.181"><properties><property name="inputs" value="26 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=linalg_solve_triangular]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=linalg_vector_norm]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="37 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=log]" classname="sim.operators" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=log1p]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=log_sigmoid]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=log_softmax]" classname="sim.operators" time="0.176"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=logical_and]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=logical_not]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=logsumexp]" classname="sim.operators" time="0.061"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=lt]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=masked_fill]" classname="sim.operators" time="0.083"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=masked_scatter]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=masked_select]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=max]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=maximum]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=mean]" classname="sim.operators" time="0.087"><properties><property name="inputs" value="45 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=min]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=minimum]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=mul]" classname="sim.operators" time="1.085"><properties><property name="inputs" value="481 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=multinomial]" classname="sim.operators" time="0.079"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=nan_to_num]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=ne]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=neg]" classname="sim.operators" time="0.131"><properties><property name="inputs" value="75 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=new_ones]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=new_zeros]" classname="sim.operators" time="0.065"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=nonzero]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=normal]" classname="sim.operators" time="0.141"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=one_hot]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=ones]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=ones_like]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=or]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=pad]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="17 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=pow]" classname="sim.operators" time="0.118"><properties><property name="inputs" value="53 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=prod]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=rand]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=randint]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=randperm]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=reciprocal]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=remainder]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=repeat]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=repeat_interleave]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="11 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=rms_norm]" classname="sim.operators" time="0.253"><properties><property name="inputs" value="23 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=roll]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=rsqrt]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=rsub]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=scalar_tensor]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=scaled_dot_product_attention]" classname="sim.operators" time="1.858"><properties><property name="inputs" value="44 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=scatter]" classname="sim.operators" time="0.106"><properties><property name="inputs" value="27 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=scatter_add]" classname="sim.operators" time="0.07"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=searchsorted]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=select_backward]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="22 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sgn]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sigmoid]" classname="sim.operators" time="0.061"><properties><property name="inputs" value="26 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sigmoid_backward]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=silu]" classname="sim.operators" time="0.076"><properties><property name="inputs" value="32 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=silu_backward]" classname="sim.operators" time="0.4"><properties><property name="inputs" value="23 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sin]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=slice_backward]" classname="sim.operators" time="0.133"><properties><property name="inputs" value="58 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=softmax]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=softplus]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=softplus_backward]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sort]" classname="sim.operators" time="0.493"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sqrt]" classname="sim.operators" time="0.113"><properties><property name="inputs" value="26 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=stack]" classname="sim.operators" time="0.069"><properties><property name="inputs" value="17 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=std]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sub]" classname="sim.operators" time="0.122"><properties><property name="inputs" value="65 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sum]" classname="sim.operators" time="0.228"><properties><property name="inputs" value="110 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=tanh]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=tanh_backward]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=topk]" classname="sim.operators" time="0.093"><properties><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=tril]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=triu]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=uniform]" classname="sim.operators" time="0.059"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=unique_consecutive]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=var]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=where]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=zero]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=zeros]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="11 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=zeros_like]" classname="sim.operators" time="0.116"><properties><property name="inputs" value="117 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=_grouped_mm-model=deepseek-v3]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="2 right, 8 refused" /><property name="refused" value="8, as _grouped_mm(self=bf16[8,7], mat2=bf16[8,7,4096][28672,1,7], offs=i32[8]) on normal values, as deepseek-v3 forward layers.1.mlp.experts calls it at a larger size: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=_grouped_mm-model=qwen3-30b-a3b]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="9 right, 1 refused" /><property name="refused" value="1, as _grouped_mm(self=bf16[8,12], mat2=bf16[8,12,2048], offs=i32[8]) on normal values, as qwen3-30b-a3b backward layers.0.mlp.experts calls it at a larger size: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-0.5b]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-1.5b]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-32b]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-32b-tp8]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-7b]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-7b-tp4]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-vl-7b]" classname="sim.operators" time="0.09"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen3-vl-8b]" classname="sim.operators" time="0.091"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=baddbmm-model=qwen3-30b-a3b]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=baddbmm-model=qwen3-4b]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=deepseek-v3]" classname="sim.operators" time="0.127"><properties><property name="inputs" value="11 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.1-8b]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.1-8b-tp2]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.2-1b]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-0.5b]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-1.5b]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-32b]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-32b-tp8]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-7b]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-7b-tp4]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-0.6b]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-30b-a3b]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-32b]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-4b]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-vl-8b]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3.5-9b]" classname="sim.operators" time="0.627"><properties><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=deepseek-v3]" classname="sim.operators" time="0.115"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.1-8b]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.1-8b-tp2]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.2-1b]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-0.5b]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-1.5b]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-32b]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-32b-tp8]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-7b]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-7b-tp4]" classname="sim.operators" time="0.047"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-vl-7b]" classname="sim.operators" time="0.067"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-0.6b]" classname="sim.operators" time="0.069"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-30b-a3b]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-32b]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-4b]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-vl-8b]" classname="sim.operators" time="0.084"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3.5-9b]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=matmul-model=deepseek-v3]" classname="sim.operators" time="0.116"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=matmul-model=qwen3.5-9b]" classname="sim.operators" time="0.266"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=deepseek-v3]" classname="sim.operators" time="0.253"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.1-8b]" classname="sim.operators" time="0.107"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.1-8b-tp2]" classname="sim.operators" time="0.118"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.2-1b]" classname="sim.operators" time="0.127"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-0.5b]" classname="sim.operators" time="0.087"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-1.5b]" classname="sim.operators" time="0.111"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-32b]" classname="sim.operators" time="0.077"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-32b-tp8]" classname="sim.operators" time="0.083"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-7b]" classname="sim.operators" time="0.099"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-7b-tp4]" classname="sim.operators" time="0.105"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-vl-7b]" classname="sim.operators" time="0.065"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-0.6b]" classname="sim.operators" time="0.096"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-30b-a3b]" classname="sim.operators" time="0.18"><properties><property name="inputs" value="42 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-32b]" classname="sim.operators" time="0.102"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-4b]" classname="sim.operators" time="0.072"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-vl-8b]" classname="sim.operators" time="0.086"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3.5-9b]" classname="sim.operators" time="0.071"><properties><property name="inputs" value="17 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_chunk_cat]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_add]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_addcdiv]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_addcmul]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_copy]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_div]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_lerp]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_mul]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_norm]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_sqrt]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_fused_adam]" classname="sim.operators" time="0.072"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_fused_adamw]" classname="sim.operators" time="0.062"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_grouped_mm]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="1 right, 9 refused" /><property name="refused" value="9, as _grouped_mm(self=bf16[512,16], mat2=bf16[16,16,12], offs=i32[16]) on normal values, as qwen3-30b-a3b backward layers.0.mlp.experts calls it at another size: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_local_scalar_dense]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_log_softmax]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_log_softmax_backward_data]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_softmax]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_softmax_backward_data]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_to_copy]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=_unique2]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=abs]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=add]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=addcdiv]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=addcmul]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=addmm]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=all]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=amax]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=amin]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=aminmax]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=and]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=any]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=arange]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=argmax]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=argsort]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=baddbmm]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=bernoulli]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=bincount]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=bitwise_and]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=bitwise_not]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=bitwise_or]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=bmm]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=cat]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=clamp]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=clone]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=constant_pad_nd]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=conv1d]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="8 right, 2 not judged" /><property name="not judged" value="2, as conv1d(input=bf16[1,32,1], weight=bf16[32,1,4], groups=32) on constant values, as qwen3.5-9b decode layers.0.linear_attn calls it at another size: Calculated padded input size per channel: (1). Kernel size: (4). Kernel size can't be greater than actual input size" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=conv3d]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=convolution]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="9 right, 1 not judged" /><property name="not judged" value="1, as convolution(input=bf16[1,32,1], weight=bf16[32,1,4], bias=None, stride=[1], padding=[0], dilation=[1], transposed=False, output_padding=[0], groups=32) on zeros values, as qwen3.5-9b decode layers.0.linear_attn calls it at another size: Calculated padded input size per channel: (1). Kernel size: (4). Kernel size can't be greater than actual input size" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=copy]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=cos]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=count_nonzero]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=cross_entropy_loss]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=cumprod]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=cumsum]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=diff]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=div]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=dropout]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=embedding]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=embedding_dense_backward]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=eq]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=exp]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=exponential]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=fill]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=flip]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=floor]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=floor_divide]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=full]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=gather]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=ge]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=gelu]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=gelu_backward]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=gt]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=histc]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=index]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=index_add]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=index_copy]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=index_put]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="9 right, 1 not judged" /><property name="not judged" value="1, as index_put(self=bf16[1,7,64], indices=[bool[1,7]], values=bf16[80,64], accumulate=True) on small values, as qwen3-vl-8b backward language_model calls it at another size: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=index_select]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=isfinite]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=isin]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=isnan]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=layer_norm]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=le]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=lerp]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=linalg_solve_triangular]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=linalg_vector_norm]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=linear]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=log]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=log1p]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=log_sigmoid]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=log_softmax]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=logical_and]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=logical_not]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=logsumexp]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=lt]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=masked_fill]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=masked_scatter]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=masked_select]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=matmul]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=max]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=maximum]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=mean]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=min]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=minimum]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=mm]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=mul]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=multinomial]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=nan_to_num]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=ne]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=neg]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=new_ones]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=new_zeros]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=nonzero]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=normal]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=one_hot]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=ones]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=ones_like]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=or]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=pad]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=pow]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=prod]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=rand]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=randint]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=randperm]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=reciprocal]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=remainder]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=repeat]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=repeat_interleave]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=rms_norm]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=roll]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=rsqrt]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=rsub]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=scalar_tensor]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=scaled_dot_product_attention]" classname="sim.operators" time="0.082"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=scatter]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=scatter_add]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=searchsorted]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=select_backward]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=sgn]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=sigmoid]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=sigmoid_backward]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=silu]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=silu_backward]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=sin]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=slice_backward]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=softmax]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=softplus]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=softplus_backward]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=sort]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=sqrt]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=stack]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=std]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=sub]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=sum]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=tanh]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=tanh_backward]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=topk]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=tril]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=triu]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=uniform]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=unique_consecutive]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=var]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=where]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=zero]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=zeros]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_values[world=1-operator=zeros_like]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim.operators" time="0.156"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_chunk_cat]" classname="sim.operators" time="0.108"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_add]" classname="sim.operators" time="0.125"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_addcdiv]" classname="sim.operators" time="0.211"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_addcmul]" classname="sim.operators" time="0.175"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_copy]" classname="sim.operators" time="0.105"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_div]" classname="sim.operators" time="0.132"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_lerp]" classname="sim.operators" time="0.177"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_mul]" classname="sim.operators" time="0.125"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_norm]" classname="sim.operators" time="0.096"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_sqrt]" classname="sim.operators" time="0.135"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_fused_adam]" classname="sim.operators" time="0.431"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_fused_adamw]" classname="sim.operators" time="0.384"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_grouped_mm]" classname="sim.operators" time="0.237"><properties><property name="inputs" value="9 right, 79 refused" /><property name="refused" value="79, as _grouped_mm(self=bf16[3,1], mat2=bf16[1,1,33], offs=i32[1]) on outliers values, as deepseek-v3 forward layers.1.mlp.experts calls it at another size: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_local_scalar_dense]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_log_softmax]" classname="sim.operators" time="0.367"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_log_softmax_backward_data]" classname="sim.operators" time="0.165"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_softmax]" classname="sim.operators" time="0.142"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_softmax_backward_data]" classname="sim.operators" time="0.447"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_to_copy]" classname="sim.operators" time="0.081"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=_unique2]" classname="sim.operators" time="0.194"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=abs]" classname="sim.operators" time="0.072"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=add]" classname="sim.operators" time="0.13"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=addcdiv]" classname="sim.operators" time="0.35"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=addcmul]" classname="sim.operators" time="0.131"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=addmm]" classname="sim.operators" time="0.147"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=all]" classname="sim.operators" time="0.063"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=amax]" classname="sim.operators" time="0.071"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=amin]" classname="sim.operators" time="0.067"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=aminmax]" classname="sim.operators" time="0.082"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=and]" classname="sim.operators" time="0.093"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=any]" classname="sim.operators" time="0.065"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=arange]" classname="sim.operators" time="0.076"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=argmax]" classname="sim.operators" time="0.066"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=argsort]" classname="sim.operators" time="0.239"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=baddbmm]" classname="sim.operators" time="0.204"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=bernoulli]" classname="sim.operators" time="0.084"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=bincount]" classname="sim.operators" time="0.079"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=bitwise_and]" classname="sim.operators" time="0.093"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=bitwise_not]" classname="sim.operators" time="0.06"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=bitwise_or]" classname="sim.operators" time="0.079"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=bmm]" classname="sim.operators" time="0.217"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=cat]" classname="sim.operators" time="0.107"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=clamp]" classname="sim.operators" time="0.054"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=clone]" classname="sim.operators" time="0.089"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=constant_pad_nd]" classname="sim.operators" time="0.254"><properties><property name="inputs" value="80 right, 8 not judged" /><property name="not judged" value="8, as constant_pad_nd(self=f32[1,1,13,37], pad=[0,0,0,-45]) on outliers values, as qwen3.5-9b backward layers.0.linear_attn calls it at another size: narrow(): length must be non-negative." /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=conv1d]" classname="sim.operators" time="0.869"><properties><property name="inputs" value="85 right, 3 not judged" /><property name="not judged" value="3, as conv1d(input=bf16[1,71,3], weight=bf16[71,1,4], groups=71) on outliers values, and backward, as qwen3.5-9b decode layers.0.linear_attn calls it at another size: Calculated padded input size per channel: (3). Kernel size: (4). Kernel size can't be greater than actual input size" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=conv3d]" classname="sim.operators" time="1.442"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=convolution]" classname="sim.operators" time="1.13"><properties><property name="inputs" value="85 right, 3 not judged" /><property name="not judged" value="3, as convolution(input=bf16[1,97,1], weight=bf16[97,1,4], bias=None, stride=[1], padding=[0], dilation=[1], transposed=False, output_padding=[0], groups=97) on outliers values, and backward, as qwen3.5-9b decode layers.0.linear_attn calls it at another size: Calculated padded input size per channel: (1). Kernel size: (4). Kernel size can't be greater than actual input size" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=copy]" classname="sim.operators" time="0.082"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=cos]" classname="sim.operators" time="0.117"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=count_nonzero]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=cross_entropy_loss]" classname="sim.operators" time="0.423"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=cumprod]" classname="sim.operators" time="0.089"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=cumsum]" classname="sim.operators" time="0.098"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=diff]" classname="sim.operators" time="0.16"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=div]" classname="sim.operators" time="0.116"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=dropout]" classname="sim.operators" time="0.286"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=embedding]" classname="sim.operators" time="0.084"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=embedding_dense_backward]" classname="sim.operators" time="0.376"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=eq]" classname="sim.operators" time="0.071"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=exp]" classname="sim.operators" time="0.187"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=exponential]" classname="sim.operators" time="0.25"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=fill]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=flip]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=floor]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=floor_divide]" classname="sim.operators" time="0.106"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=full]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=gather]" classname="sim.operators" time="0.069"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=ge]" classname="sim.operators" time="0.113"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=gelu]" classname="sim.operators" time="0.2"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=gelu_backward]" classname="sim.operators" time="0.237"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=gt]" classname="sim.operators" time="0.07"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=histc]" classname="sim.operators" time="0.135"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=index]" classname="sim.operators" time="0.118"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=index_add]" classname="sim.operators" time="0.122"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=index_copy]" classname="sim.operators" time="0.128"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=index_put]" classname="sim.operators" time="0.222"><properties><property name="inputs" value="86 right, 2 not judged" /><property name="not judged" value="2, as index_put_(self=bf16[1,1,33], indices=[bool[1,1]], values=bf16[8,33]) on outliers values, as qwen3-vl-8b forward language_model calls it at another size: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=index_select]" classname="sim.operators" time="0.094"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=isfinite]" classname="sim.operators" time="0.12"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=isin]" classname="sim.operators" time="0.129"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=isnan]" classname="sim.operators" time="0.079"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=layer_norm]" classname="sim.operators" time="0.866"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=le]" classname="sim.operators" time="0.09"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=lerp]" classname="sim.operators" time="0.236"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=linalg_solve_triangular]" classname="sim.operators" time="0.498"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=linalg_vector_norm]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=linear]" classname="sim.operators" time="0.518"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=log]" classname="sim.operators" time="0.08"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=log1p]" classname="sim.operators" time="0.074"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=log_sigmoid]" classname="sim.operators" time="0.374"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=log_softmax]" classname="sim.operators" time="0.498"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=logical_and]" classname="sim.operators" time="0.11"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=logical_not]" classname="sim.operators" time="0.08"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=logsumexp]" classname="sim.operators" time="0.141"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=lt]" classname="sim.operators" time="0.11"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=masked_fill]" classname="sim.operators" time="0.146"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=masked_scatter]" classname="sim.operators" time="0.124"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=masked_select]" classname="sim.operators" time="0.15"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=matmul]" classname="sim.operators" time="1.298"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=max]" classname="sim.operators" time="0.075"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=maximum]" classname="sim.operators" time="0.115"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=mean]" classname="sim.operators" time="0.09"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=min]" classname="sim.operators" time="0.075"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=minimum]" classname="sim.operators" time="0.109"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=mm]" classname="sim.operators" time="0.208"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=mul]" classname="sim.operators" time="0.155"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=multinomial]" classname="sim.operators" time="0.183"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=nan_to_num]" classname="sim.operators" time="0.065"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=ne]" classname="sim.operators" time="0.102"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=neg]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=new_ones]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=new_zeros]" classname="sim.operators" time="0.078"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=nonzero]" classname="sim.operators" time="0.265"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=normal]" classname="sim.operators" time="0.275"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=one_hot]" classname="sim.operators" time="0.767"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=ones]" classname="sim.operators" time="0.052"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=ones_like]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=or]" classname="sim.operators" time="0.056"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=pad]" classname="sim.operators" time="0.277"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=pow]" classname="sim.operators" time="0.1"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=prod]" classname="sim.operators" time="0.102"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=rand]" classname="sim.operators" time="0.124"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=randint]" classname="sim.operators" time="0.122"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=randperm]" classname="sim.operators" time="0.079"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=reciprocal]" classname="sim.operators" time="0.113"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=remainder]" classname="sim.operators" time="0.133"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=repeat]" classname="sim.operators" time="0.08"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=repeat_interleave]" classname="sim.operators" time="0.124"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=rms_norm]" classname="sim.operators" time="0.561"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=roll]" classname="sim.operators" time="0.1"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=rsqrt]" classname="sim.operators" time="0.099"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=rsub]" classname="sim.operators" time="0.097"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=scalar_tensor]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=scaled_dot_product_attention]" classname="sim.operators" time="2.24"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=scatter]" classname="sim.operators" time="0.125"><properties><property name="inputs" value="86 right, 2 not judged" /><property name="not judged" value="2, as scatter.src(self=f32[102,8], dim=-1, index=i64[102,20], src=f32[102,20]) on outliers values, as qwen3-30b-a3b backward layers.0.mlp.gate calls it at another size: there are more indices than places" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=scatter_add]" classname="sim.operators" time="0.116"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=searchsorted]" classname="sim.operators" time="0.072"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=select_backward]" classname="sim.operators" time="0.11"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=sgn]" classname="sim.operators" time="0.092"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=sigmoid]" classname="sim.operators" time="0.061"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=sigmoid_backward]" classname="sim.operators" time="0.113"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=silu]" classname="sim.operators" time="0.098"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=silu_backward]" classname="sim.operators" time="0.654"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=sin]" classname="sim.operators" time="0.089"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=slice_backward]" classname="sim.operators" time="0.067"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=softmax]" classname="sim.operators" time="0.142"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=softplus]" classname="sim.operators" time="0.086"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=softplus_backward]" classname="sim.operators" time="0.084"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=sort]" classname="sim.operators" time="0.389"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=sqrt]" classname="sim.operators" time="0.102"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=stack]" classname="sim.operators" time="0.095"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=std]" classname="sim.operators" time="0.309"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=sub]" classname="sim.operators" time="0.128"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=sum]" classname="sim.operators" time="0.157"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=tanh]" classname="sim.operators" time="0.131"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=tanh_backward]" classname="sim.operators" time="0.156"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=topk]" classname="sim.operators" time="0.137"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=tril]" classname="sim.operators" time="0.153"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=triu]" classname="sim.operators" time="0.069"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=uniform]" classname="sim.operators" time="0.19"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=unique_consecutive]" classname="sim.operators" time="0.122"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=var]" classname="sim.operators" time="0.104"><properties><property name="inputs" value="152 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=where]" classname="sim.operators" time="0.139"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=zero]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=zeros]" classname="sim.operators" time="0.054"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-operator=zeros_like]" classname="sim.operators" time="0.082"><properties><property name="inputs" value="88 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_chunk_cat]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_add]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_addcdiv]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_addcmul]" classname="sim.operators" time="0.052"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_copy]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_div]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_lerp]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_mul]" classname="sim.operators" time="0.047"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_norm]" classname="sim.operators" time="0.042"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_sqrt]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_fused_adam]" classname="sim.operators" time="0.098"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_fused_adamw]" classname="sim.operators" time="0.12"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_grouped_mm]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="3 right, 3 refused" /><property name="refused" value="3, as _grouped_mm(self=bf16[16,1024][1,16], mat2=bf16[1024,12], offs=i32[16]) on nan values, as qwen3-30b-a3b backward layers.0.mlp.experts calls it at another size: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_local_scalar_dense]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_log_softmax]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_softmax]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_to_copy]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=abs]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=add]" classname="sim.operators" time="0.047"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=addcdiv]" classname="sim.operators" time="0.047"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=addcmul]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=addmm]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=amax]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=amin]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=arange]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=argmax]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=baddbmm]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=bmm]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=cat]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=clamp]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=clone]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=constant_pad_nd]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=copy]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=cos]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=div]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=embedding]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=embedding_dense_backward]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=eq]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=exp]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=fill]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=flip]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=floor]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=full]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=gather]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=ge]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=gelu]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=gelu_backward]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=gt]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=histc]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=index]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=index_add]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=index_copy]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=index_put]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="4 right, 2 not judged" /><property name="not judged" value="2, as index_put_(self=bf16[2,1,128], indices=[bool[2,1]], values=bf16[80,128]) on inf values, as qwen3-vl-8b prefill language_model calls it at another size: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=index_select]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=isfinite]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=isnan]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=layer_norm]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=le]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=lerp]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=linalg_vector_norm]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=linear]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=log]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=log1p]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=log_sigmoid]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=log_softmax]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=logsumexp]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=lt]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=masked_fill]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=masked_scatter]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=masked_select]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=matmul]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=max]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=maximum]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=mean]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=min]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=minimum]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=mm]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=mul]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=nan_to_num]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=ne]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=neg]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=new_zeros]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=ones]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=ones_like]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=pad]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=pow]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=reciprocal]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=repeat_interleave]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=rms_norm]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=rsqrt]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=rsub]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=scalar_tensor]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=scatter]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=scatter_add]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=select_backward]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sgn]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sigmoid]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sigmoid_backward]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=silu]" classname="sim.operators" time="0.052"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=silu_backward]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sin]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=slice_backward]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=softmax]" classname="sim.operators" time="0.042"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=softplus]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=softplus_backward]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sort]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sqrt]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=stack]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sub]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sum]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=tanh]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=tanh_backward]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=topk]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=tril]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=where]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=zero]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=zeros]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=zeros_like]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=float32]" classname="sim.operators" time="0.131"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=bfloat16]" classname="sim.operators" time="0.06"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=float16]" classname="sim.operators" time="0.079"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=float32]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="16 right, 12 not judged" /><property name="not judged" value="12, as _chunk_cat(tensors=[f32[64][2],f32[0,64],f32[128,64]], dim=0, num_chunks=8) on small values, as a variation of a call of qwen3-30b-a3b optimizer: _chunk_cat expects non-empty tensor" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=bfloat16]" classname="sim.operators" time="0.052"><properties><property name="inputs" value="18 right, 16 not judged" /><property name="not judged" value="16, as _chunk_cat(tensors=[bf16[0,2560],bf16[2560][2],bf16[0,2560]], dim=1, num_chunks=8) on normal values, as a variation of a call of qwen3-4b optimizer: _chunk_cat expects non-empty tensor" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=float16]" classname="sim.operators" time="0.056"><properties><property name="inputs" value="16 right, 8 not judged" /><property name="not judged" value="8, as _chunk_cat(tensors=[f16[3,2048][4096,2],f16[4],f16[3,2048][0,1]], dim=-2, num_chunks=8) on normal values, as a variation of a call of qwen3-30b-a3b optimizer: _chunk_cat expects non-negative dim when input tensors have different ndims" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=float32]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=bfloat16]" classname="sim.operators" time="0.091"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=float16]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=float32]" classname="sim.operators" time="0.133"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=bfloat16]" classname="sim.operators" time="0.119"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=float16]" classname="sim.operators" time="0.094"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=float32]" classname="sim.operators" time="0.118"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=bfloat16]" classname="sim.operators" time="0.102"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=float16]" classname="sim.operators" time="0.11"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=float32]" classname="sim.operators" time="0.082"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=bfloat16]" classname="sim.operators" time="0.092"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=float16]" classname="sim.operators" time="0.072"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=float32]" classname="sim.operators" time="0.113"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=bfloat16]" classname="sim.operators" time="0.114"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=float16]" classname="sim.operators" time="0.054"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=float32]" classname="sim.operators" time="0.097"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=bfloat16]" classname="sim.operators" time="0.099"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=float16]" classname="sim.operators" time="0.08"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=float32]" classname="sim.operators" time="0.089"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=bfloat16]" classname="sim.operators" time="0.077"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=float16]" classname="sim.operators" time="0.09"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=float32]" classname="sim.operators" time="0.08"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=bfloat16]" classname="sim.operators" time="0.077"><properties><property name="inputs" value="33 right, 1 not judged" /><property name="not judged" value="1, as _foreach_norm.Scalar(self=[bf16[4096][2],bf16[0],bf16[4096][2]], ord=inf) on ties values, as a variation of a call of qwen3-vl-8b clipping: _foreach_norm cannot compute the infinity norm on an empty tensor because the operation does not have an identity" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=float16]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=float32]" classname="sim.operators" time="0.085"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=bfloat16]" classname="sim.operators" time="0.069"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=float16]" classname="sim.operators" time="0.047"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=float32]" classname="sim.operators" time="0.159"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=bfloat16]" classname="sim.operators" time="0.221"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=float16]" classname="sim.operators" time="0.171"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=float32]" classname="sim.operators" time="0.182"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=bfloat16]" classname="sim.operators" time="0.281"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=float16]" classname="sim.operators" time="0.166"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=float32]" classname="sim.operators" time="0.128"><properties><property name="inputs" value="7 right, 21 refused" /><property name="refused" value="21, as _grouped_mm(self=f32[2,1][2,1]+1, mat2=f32[2,1,4096], offs=i32[2]) on normal values, as a variation of a call of deepseek-v3 forward layers.1.mlp.experts: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=bfloat16]" classname="sim.operators" time="0.134"><properties><property name="inputs" value="6 right, 28 refused" /><property name="refused" value="28, as _grouped_mm(self=bf16[2,2], mat2=bf16[4,2,1536][0,1536,1], offs=i32[4][2]) on normal values, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: RuntimeError: strides should be multiple of 16 bytes" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=float16]" classname="sim.operators" time="0.098"><properties><property name="inputs" value="3 right, 21 refused" /><property name="refused" value="21, as _grouped_mm(self=f16[16,72][144,2], mat2=f16[72,28], offs=i32[32]) on normal values, as a variation of a call of deepseek-v3 backward layers.1.mlp.experts: RuntimeError: Invalid strides/sizes, got [144, 2] for strides and [16, 72] for sizes" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=float32]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=bfloat16]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=float16]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=int64]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=int32]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=bool]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=float32]" classname="sim.operators" time="0.072"><properties><property name="inputs" value="27 right, 2 refused" /><property name="refused" value="2, as _log_softmax(self=f32[1,1,9496], dim=-1, half_to_float=True) on constant values into a dense out, as a variation of a call of qwen3-4b loss: RuntimeError: softmax with half to float conversion is not supported on CPU" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=bfloat16]" classname="sim.operators" time="0.075"><properties><property name="inputs" value="28 right, 4 refused" /><property name="refused" value="4, as _log_softmax(self=bf16[0,38016], dim=1, half_to_float=True) on ties values into a dense out, as a variation of a call of qwen2.5-7b-tp4 loss: RuntimeError: softmax with half to float conversion is not supported on CPU" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=float16]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="22 right, 2 refused" /><property name="refused" value="2, as _log_softmax(self=f16[1,777,18][20202,26,1], dim=-1, half_to_float=True) on constant values, as a variation of a call of qwen2.5-7b-tp4 loss: RuntimeError: softmax with half to float conversion is not supported on CPU" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=float32]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=bfloat16]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=float16]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=float32]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="27 right, 2 refused" /><property name="refused" value="2, as _softmax(self=f32[9,128][192,1]+64, dim=-1, half_to_float=True) on large values into a dense out, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.gate: RuntimeError: softmax with half to float conversion is not supported on CPU" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=bfloat16]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="27 right, 4 refused" /><property name="refused" value="4, as _softmax(self=bf16[1,1,16032], dim=-1, half_to_float=True) on zeros values, as a variation of a call of llama3.2-1b loss: RuntimeError: softmax with half to float conversion is not supported on CPU" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=float16]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="23 right, 1 refused" /><property name="refused" value="1, as _softmax(self=f16[0,128], dim=-1, half_to_float=True) on negative values in inference mode, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.gate: RuntimeError: softmax with half to float conversion is not supported on CPU" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=float32]" classname="sim.operators" time="0.071"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=bfloat16]" classname="sim.operators" time="0.061"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=float16]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=float32]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=bfloat16]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=float16]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=int64]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=int32]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=bool]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_unique2-dtype=int64]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=_unique2-dtype=int32]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=abs-dtype=float32]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=abs-dtype=bfloat16]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=abs-dtype=float16]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=add-dtype=float32]" classname="sim.operators" time="0.09"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=add-dtype=bfloat16]" classname="sim.operators" time="0.065"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=add-dtype=float16]" classname="sim.operators" time="0.042"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=add-dtype=int64]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="26 right, 2 not judged" /><property name="not judged" value="2, as add.Tensor(self=i64[1023,13][0,1], other=i64[()]+1, alpha=0.5) on small values in inference mode, as a variation of a call of qwen2.5-vl-7b forward model: For integral input tensors, argument alpha must not be a floating point number." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=add-dtype=int32]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as add_.Tensor(self=i32[1,2,1][4,2,2], other=i32[1,1,2]) on outliers values, as a variation of a call of qwen3-vl-8b prefill visual: output with shape [1, 2, 1] doesn't match the broadcast shape [1, 2, 2]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=float32]" classname="sim.operators" time="0.098"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=bfloat16]" classname="sim.operators" time="0.068"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=float16]" classname="sim.operators" time="0.062"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=float32]" classname="sim.operators" time="0.082"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=bfloat16]" classname="sim.operators" time="0.058"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=float16]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=float32]" classname="sim.operators" time="0.067"><properties><property name="inputs" value="19 right, 1 refused, 8 not judged" /><property name="not judged" value="8, as addmm_(self=f32[4096][2], mat1=f32[2,1], mat2=f32[1,4096]+3) on outliers values, as a variation of a call of qwen3-vl-8b prefill visual.deepstack_merger_list.0.linear_fc2: shape '[4096]' is invalid for input of size 8192" /><property name="refused" value="1, as addmm_(self=f32[80][2], mat1=f32[1,80][160,2], mat2=f32[80,80][160,1]) on negative values, as a variation of a call of qwen2.5-vl-7b prefill visual.merger.mlp.0: RuntimeError: Bad in-place call: input tensor size [80] and output tensor size [1, 80] should match" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=bfloat16]" classname="sim.operators" time="0.097"><properties><property name="inputs" value="28 right, 6 not judged" /><property name="not judged" value="6, as addmm_(self=bf16[80], mat1=bf16[0,80], mat2=bf16[80,80][144,1]+64, alpha=2) on normal values, as a variation of a call of qwen2.5-vl-7b forward visual.blocks.0.attn.proj: shape '[80]' is invalid for input of size 0" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=float16]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="19 right, 5 not judged" /><property name="not judged" value="5, as addmm_(self=f16[3840], mat1=f16[2,2][0,1], mat2=f16[2,3840]) on outliers values, as a variation of a call of qwen2.5-vl-7b forward visual.blocks.0.attn.qkv: shape '[3840]' is invalid for input of size 7680" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=all-dtype=bool]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=amax-dtype=float32]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=amax-dtype=bfloat16]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="29 right, 2 not judged" /><property name="not judged" value="2, as amax(self=bf16[0,128256], dim=[0], keepdim=True) on normal values, as a variation of a call of llama3.2-1b sampling: amax(): Expected reduction dim 0 to have non-zero size." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=amax-dtype=float16]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=amin-dtype=float32]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="28 right, 3 not judged" /><property name="not judged" value="3, as amin(self=f32[256,0], dim=[-1]) on small values, as a variation of a call of qwen3-4b advantages: amin(): Expected reduction dim -1 to have non-zero size." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=amin-dtype=bfloat16]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="25 right, 6 not judged" /><property name="not judged" value="6, as amin(self=bf16[256,0], dim=[-1]) on constant values, as a variation of a call of qwen3-4b advantages: amin(): Expected reduction dim -1 to have non-zero size." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=amin-dtype=float16]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="23 right, 1 not judged" /><property name="not judged" value="1, as amin(self=f16[256,0], dim=[-1]) on large values into a sliced out, as a variation of a call of qwen3-4b advantages: amin(): Expected reduction dim -1 to have non-zero size." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=aminmax-dtype=int64]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as aminmax(self=i64[0,8]) on small values, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: aminmax(): cannot compute aminmax over an empty dimension as the operation has no identity." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=aminmax-dtype=int32]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as aminmax(self=i32[0,8]) on zeros values in inference mode, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: aminmax(): cannot compute aminmax over an empty dimension as the operation has no identity." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=and-dtype=bool]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=any-dtype=bool]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=arange-dtype=float32]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=arange-dtype=bfloat16]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=arange-dtype=float16]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=arange-dtype=int64]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=arange-dtype=int32]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=float32]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=bfloat16]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="29 right, 2 not judged" /><property name="not judged" value="2, as argmax(self=bf16[0,19008], dim=0) on outliers values in inference mode, as a variation of a call of qwen2.5-32b-tp8 sampling: argmax(): Expected reduction dim 0 to have non-zero size." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=float16]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="23 right, 1 not judged" /><property name="not judged" value="1, as argmax(self=f16[0,151936], dim=0) on large values into a sliced out, as a variation of a call of qwen3-4b sampling: argmax(): Expected reduction dim 0 to have non-zero size." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=argsort-dtype=int64]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="22 right, 6 not judged" /><property name="not judged" value="6, as argsort(self=i64[4]+3, descending=True, dim=1) on ties values, as a variation of a call of qwen3-4b advantages: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=argsort-dtype=int32]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="23 right, 5 not judged" /><property name="not judged" value="5, as argsort(self=i32[1], descending=True, dim=-2) on constant values, as a variation of a call of qwen3-4b advantages: Dimension out of range (expected to be in range of [-1, 0], but got -2)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=float32]" classname="sim.operators" time="0.078"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=bfloat16]" classname="sim.operators" time="0.065"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=float16]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=float32]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=bfloat16]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=float16]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=bincount-dtype=int64]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=bincount-dtype=int32]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=bitwise_and-dtype=bool]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="19 right, 9 not judged" /><property name="not judged" value="9, as bitwise_and_.Tensor(self=bool[1,1,1,2][4,4,4,2], other=bool[2,1,1,2]) on outliers values, as a variation of a call of qwen3-4b decode model: output with shape [1, 1, 1, 2] doesn't match the broadcast shape [2, 1, 1, 2]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=bitwise_not-dtype=bool]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=bitwise_or-dtype=bool]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=float32]" classname="sim.operators" time="0.076"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=bfloat16]" classname="sim.operators" time="0.068"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=float16]" classname="sim.operators" time="0.058"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cat-dtype=float32]" classname="sim.operators" time="0.061"><properties><property name="inputs" value="29 right, 2 not judged" /><property name="not judged" value="2, as cat(tensors=[f32[2,16,9,16][3456,216,24,1]+8,f32[2,16,9,32][9216,576,64,1]], dim=-2) on large values into a broadcast out, as a variation of a call of deepseek-v3 prefill layers.0.self_attn: Sizes of tensors must match except in dimension 2. Expected size 16 but got size 32 for tensor number 1 in the list." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cat-dtype=bfloat16]" classname="sim.operators" time="0.056"><properties><property name="inputs" value="31 right, 3 not judged" /><property name="not judged" value="3, as cat(tensors=[bf16[2,0,4],bf16[2,0,1]], dim=1) on ties values into a broadcast out, as a variation of a call of qwen3.5-9b decode layers.0.linear_attn: Sizes of tensors must match except in dimension 1. Expected size 4 but got size 1 for tensor number 1 in the list." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cat-dtype=float16]" classname="sim.operators" time="0.059"><properties><property name="inputs" value="19 right, 5 not judged" /><property name="not judged" value="5, as cat(tensors=[f16[2,1,4],f16[2,1,1][2,2,2]], dim=1) on zeros values, as a variation of a call of qwen3.5-9b decode layers.0.linear_attn: Sizes of tensors must match except in dimension 1. Expected size 4 but got size 1 for tensor number 1 in the list." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cat-dtype=int64]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="23 right, 5 not judged" /><property name="not judged" value="5, as cat(tensors=[i64[2,11]+1,i64[2,80][160,2],i64[2,111]], dim=0) on ties values, as a variation of a call of qwen2.5-vl-7b prefill model: Sizes of tensors must match except in dimension 0. Expected size 11 but got size 80 for tensor number 1 in the list." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cat-dtype=int32]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="23 right, 5 not judged" /><property name="not judged" value="5, as cat(tensors=[i32[32,20][21,1],i32[32,80],i32[32,111]], dim=-2) on normal values into a offset out, as a variation of a call of qwen2.5-vl-7b forward model: Sizes of tensors must match except in dimension 0. Expected size 20 but got size 80 for tensor number 1 in the list." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=float32]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=bfloat16]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=float16]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=int64]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=int32]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=clone-dtype=float32]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=clone-dtype=bfloat16]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=clone-dtype=float16]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=clone-dtype=int64]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=clone-dtype=int32]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=float32]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="25 right, 6 not judged" /><property name="not judged" value="6, as constant_pad_nd(self=f32[1,32,1,128][8192,256,256,2], pad=[0,0,0,-45]) on outliers values, as a variation of a call of qwen3.5-9b backward layers.0.linear_attn: narrow(): length must be non-negative." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=bfloat16]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="29 right, 2 not judged" /><property name="not judged" value="2, as constant_pad_nd(self=bf16[1,8,12,128], pad=[0,0,0,-45]) on zeros values, as a variation of a call of qwen3.5-9b backward layers.0.linear_attn: narrow(): length must be non-negative." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=float16]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="22 right, 2 not judged" /><property name="not judged" value="2, as constant_pad_nd(self=f16[1,32,1,128]+1, pad=[0,0,0,-45], value=2) on shifted values, as a variation of a call of qwen3.5-9b backward layers.0.linear_attn: narrow(): length must be non-negative." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=int64]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=int32]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=float32]" classname="sim.operators" time="0.17"><properties><property name="inputs" value="22 right, 6 not judged" /><property name="not judged" value="6, as conv1d(input=f32[1,64,1], weight=f32[64,1,4][12,12,1]+8, groups=64) on outliers values, as a variation of a call of qwen3.5-9b decode layers.0.linear_attn: Calculated padded input size per channel: (1). Kernel size: (4). Kernel size can't be greater than actual input size" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=bfloat16]" classname="sim.operators" time="0.138"><properties><property name="inputs" value="21 right, 10 not judged" /><property name="not judged" value="10, as conv1d(input=bf16[1,64,1], weight=bf16[64,1,4][5,5,1]+1, groups=64) on shifted values, as a variation of a call of qwen3.5-9b decode layers.0.linear_attn: Calculated padded input size per channel: (1). Kernel size: (4). Kernel size can't be greater than actual input size" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=float16]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="20 right, 4 not judged" /><property name="not judged" value="4, as conv1d(input=f16[1,64,1][128,2,1], weight=f16[64,1,4], groups=64) on shifted values, as a variation of a call of qwen3.5-9b decode layers.0.linear_attn: Calculated padded input size per channel: (1). Kernel size: (4). Kernel size can't be greater than actual input size" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=float32]" classname="sim.operators" time="0.139"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as conv3d(input=f32[10,3,2,16,16][1632,544,272,17,1], weight=f32[0,3,2,16,16], bias=f32[0], stride=[2,16,16]) on zeros values, and backward, as a variation of a call of qwen3-vl-8b prefill visual.patch_embed.proj: Given groups=1, expected weight to be at least 1 at dimension 0, but got weight of size [0, 3, 2, 16, 16] instead" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=bfloat16]" classname="sim.operators" time="0.15"><properties><property name="inputs" value="24 right, 7 not judged" /><property name="not judged" value="7, as conv3d(input=bf16[10,3,2,14,14], weight=bf16[0,3,2,14,14], stride=[2,14,14]) on normal values, as a variation of a call of qwen2.5-vl-7b prefill visual.patch_embed.proj: Given groups=1, expected weight to be at least 1 at dimension 0, but got weight of size [0, 3, 2, 14, 14] instead" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=float16]" classname="sim.operators" time="0.072"><properties><property name="inputs" value="22 right, 2 not judged" /><property name="not judged" value="2, as conv3d(input=f16[10,3,2,14,14]+1, weight=f16[0,3,2,14,14], stride=[2,14,14]) on large values, as a variation of a call of qwen2.5-vl-7b log-probabilities visual.patch_embed.proj: Given groups=1, expected weight to be at least 1 at dimension 0, but got weight of size [0, 3, 2, 14, 14] instead" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=float32]" classname="sim.operators" time="0.159"><properties><property name="inputs" value="24 right, 4 not judged" /><property name="not judged" value="4, as convolution(input=f32[10,3,2,16,16][2304,768,384,24,1], weight=f32[0,3,2,16,16], bias=f32[0], stride=[2,16,16], padding=[0,0,0], dilation=[1,1,1], transposed=False, output_padding=[0,0,0], groups=1) o&#10;[16 characters left out]&#10;and backward, as a variation of a call of qwen3-vl-8b prefill visual.patch_embed.proj: Given groups=1, expected weight to be at least 1 at dimension 0, but got weight of size [0, 3, 2, 16, 16] instead" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=bfloat16]" classname="sim.operators" time="0.165"><properties><property name="inputs" value="23 right, 8 not judged" /><property name="not judged" value="8, as convolution(input=bf16[10,3,2,14,14], weight=bf16[0,3,2,14,14], bias=None, stride=[2,14,14], padding=[0,0,0], dilation=[1,1,1], transposed=False, output_padding=[0,0,0], groups=1) on normal values, as a variation of a call of qwen2.5-vl-7b prefill visual.patch_embed.proj: Given groups=1, expected weight to be at least 1 at dimension 0, but got weight of size [0, 3, 2, 14, 14] instead" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=float16]" classname="sim.operators" time="0.078"><properties><property name="inputs" value="22 right, 2 not judged" /><property name="not judged" value="2, as convolution(input=f16[1,64,0], weight=f16[64,1,4], bias=None, stride=[1], padding=[3], dilation=[1], transposed=False, output_padding=[0], groups=64) on large values, as a variation of a call of qwen3.5-9b forward layers.0.linear_attn: Only zero batch or zero channel inputs are supported, but got input shape: [1, 64, 1, 0]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=copy-dtype=float32]" classname="sim.operators" time="0.056"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=copy-dtype=bfloat16]" classname="sim.operators" time="0.056"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=copy-dtype=float16]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=copy-dtype=int64]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=copy-dtype=int32]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cos-dtype=float32]" classname="sim.operators" time="0.066"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cos-dtype=bfloat16]" classname="sim.operators" time="0.042"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cos-dtype=float16]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=count_nonzero-dtype=bool]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=float32]" classname="sim.operators" time="0.088"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=bfloat16]" classname="sim.operators" time="0.181"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=float16]" classname="sim.operators" time="0.074"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cumprod-dtype=int64]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cumprod-dtype=int32]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="27 right, 1 not judged" /><property name="not judged" value="1, as cumprod_(self=i32[256,5]+3, dim=-1, dtype=f32) on ties values, as a variation of a call of qwen3-4b advantages: Bad in-place call: input tensor dtype int and output tensor dtype double should match" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=float32]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as cumsum_(self=f32[7]+1, dim=-2, dtype=i32) on ties values, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: Dimension out of range (expected to be in range of [-1, 0], but got -2)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=bfloat16]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="26 right, 5 not judged" /><property name="not judged" value="5, as cumsum_(self=bf16[0], dim=-1, dtype=i32) on normal values, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: Bad in-place call: input tensor dtype double and output tensor dtype int should match" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=float16]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="22 right, 2 not judged" /><property name="not judged" value="2, as cumsum_(self=f16[1024][2], dim=0, dtype=i32) on constant values, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: Bad in-place call: input tensor dtype double and output tensor dtype int should match" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=int64]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="21 right, 7 not judged" /><property name="not judged" value="7, as cumsum(self=i64[1], dim=1) on normal values into a offset out, as a variation of a call of qwen3-vl-8b forward visual: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=int32]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="21 right, 7 not judged" /><property name="not judged" value="7, as cumsum(self=i32[1], dim=-2, dtype=i32) on outliers values, as a variation of a call of qwen2.5-vl-7b forward visual: Dimension out of range (expected to be in range of [-1, 0], but got -2)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=bool]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="20 right, 8 not judged" /><property name="not judged" value="8, as cumsum_(self=bool[1,1], dim=-1) on outliers values, as a variation of a call of qwen3-4b forward model: &quot;cumsum_out_cpu&quot; not implemented for 'Bool'" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=diff-dtype=int64]" classname="sim.operators" time="0.054"><properties><property name="inputs" value="21 right, 7 not judged" /><property name="not judged" value="7, as diff(self=i64[1,1025], prepend=i64[1,1]+1, dim=0) on outliers values, as a variation of a call of qwen3-4b log-probabilities model: diff expects the shape of tensor to prepend or append to match that of input except along the differencing dimension; input.size(1) = 1025, but got tensor.size(1) = 1" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=diff-dtype=int32]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="20 right, 8 not judged" /><property name="not judged" value="8, as diff(self=i32[1,1025], prepend=i32[1,1]+1, dim=0) on outliers values, as a variation of a call of qwen3-4b log-probabilities model: diff expects the shape of tensor to prepend or append to match that of input except along the differencing dimension; input.size(1) = 1025, but got tensor.size(1) = 1" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=div-dtype=float32]" classname="sim.operators" time="0.063"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=div-dtype=bfloat16]" classname="sim.operators" time="0.069"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=div-dtype=float16]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=float32]" classname="sim.operators" time="0.09"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=bfloat16]" classname="sim.operators" time="0.096"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=float16]" classname="sim.operators" time="0.077"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=float32]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="26 right, 2 not judged" /><property name="not judged" value="2, as embedding(weight=f32[0,1152], indices=i64[640,4][1,0]) on zeros values in inference mode, as a variation of a call of qwen3-vl-8b prefill visual.pos_embed: an empty axis has no index" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=bfloat16]" classname="sim.operators" time="0.059"><properties><property name="inputs" value="31 right, 3 not judged" /><property name="not judged" value="3, as embedding(weight=bf16[0,1152], indices=i64[640,4]+8) on large values, as a variation of a call of qwen3-vl-8b prefill visual.pos_embed: an empty axis has no index" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=float16]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="22 right, 2 not judged" /><property name="not judged" value="2, as embedding(weight=f16[0,1152], indices=i64[320,4]) on large values, as a variation of a call of qwen3-vl-8b forward visual.pos_embed: an empty axis has no index" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=float32]" classname="sim.operators" time="0.073"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=bfloat16]" classname="sim.operators" time="0.135"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=float16]" classname="sim.operators" time="0.102"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=eq-dtype=float32]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=eq-dtype=bfloat16]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=eq-dtype=float16]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=eq-dtype=int64]" classname="sim.operators" time="0.042"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=eq-dtype=int32]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as eq_.Tensor(self=i32[7,1], other=i32[32][2]) on constant values, as a variation of a call of qwen3-4b advantages: output with shape [7, 1] doesn't match the broadcast shape [7, 32]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=exp-dtype=float32]" classname="sim.operators" time="0.058"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=exp-dtype=bfloat16]" classname="sim.operators" time="0.06"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=exp-dtype=float16]" classname="sim.operators" time="0.06"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=float32]" classname="sim.operators" time="0.086"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=bfloat16]" classname="sim.operators" time="0.077"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=float16]" classname="sim.operators" time="0.07"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=float32]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=bfloat16]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=float16]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=int64]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=int32]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=bool]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=flip-dtype=float32]" classname="sim.operators" time="0.054"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=flip-dtype=bfloat16]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=flip-dtype=float16]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=floor-dtype=float32]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=floor-dtype=bfloat16]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=floor-dtype=float16]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=floor_divide-dtype=int64]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="27 right, 1 not judged" /><property name="not judged" value="1, as floor_divide(self=i64[128]+1, other=0) on small values, as a variation of a call of qwen3-vl-8b forward visual: ZeroDivisionError" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=floor_divide-dtype=int32]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="26 right, 2 not judged" /><property name="not judged" value="2, as floor_divide(self=i32[1536][0], other=0) on small values in inference mode, as a variation of a call of qwen3-vl-8b prefill visual: ZeroDivisionError" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=full-dtype=float32]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=full-dtype=bfloat16]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=full-dtype=float16]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gather-dtype=float32]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gather-dtype=bfloat16]" classname="sim.operators" time="0.058"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gather-dtype=float16]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ge-dtype=float32]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ge-dtype=bfloat16]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ge-dtype=float16]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ge-dtype=int64]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ge-dtype=int32]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=float32]" classname="sim.operators" time="0.141"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=bfloat16]" classname="sim.operators" time="0.089"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=float16]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=float32]" classname="sim.operators" time="0.143"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=bfloat16]" classname="sim.operators" time="0.144"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=float16]" classname="sim.operators" time="0.085"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gt-dtype=float32]" classname="sim.operators" time="0.052"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gt-dtype=bfloat16]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gt-dtype=float16]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gt-dtype=int64]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=gt-dtype=int32]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=histc-dtype=float32]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=histc-dtype=int64]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=histc-dtype=int32]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=float32]" classname="sim.operators" time="0.06"><properties><property name="inputs" value="30 right, 1 not judged" /><property name="not judged" value="1, as index.Tensor(self=f32[0], indices=[i64[256][0]]) on small values, as a variation of a call of qwen3-4b advantages: an empty axis has no index" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=bfloat16]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="31 right, 3 not judged" /><property name="not judged" value="3, as index.Tensor(self=bf16[0,8,1], indices=[i64[10][2],i64[10][2]]) on normal values, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: an empty axis has no index" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=float16]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="21 right, 3 not judged" /><property name="not judged" value="3, as index.Tensor(self=f16[6,2048][0,1], indices=[bool[6][0]]) on outliers values, as a variation of a call of qwen3-30b-a3b padding: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=int64]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="27 right, 1 not judged" /><property name="not judged" value="1, as index.Tensor(self=i64[129], indices=[bool[129][0]]) on large values, as a variation of a call of qwen2.5-vl-7b prefill model: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=int32]" classname="sim.operators" time="0.042"><properties><property name="inputs" value="27 right, 1 not judged" /><property name="not judged" value="1, as index.Tensor(self=i32[65], indices=[bool[65][0]]) on large values, as a variation of a call of qwen2.5-vl-7b prefill model: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=bool]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=float32]" classname="sim.operators" time="0.066"><properties><property name="inputs" value="25 right, 6 not judged" /><property name="not judged" value="6, as index_add_(self=f32[257], dim=-2, index=i64[256][2], source=f32[256][0]) on ties values in inference mode, as a variation of a call of qwen3-4b advantages: tuple index out of range" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=bfloat16]" classname="sim.operators" time="0.083"><properties><property name="inputs" value="25 right, 9 not judged" /><property name="not judged" value="9, as index_add_(self=bf16[0,1024], dim=-1, index=i64[14][2], source=bf16[14,1024][2048,2]) on outliers values in inference mode, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: index_add_(): Number of indices (14) should be equal to source.size(dim): (1024), for dim: 1" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=float16]" classname="sim.operators" time="0.071"><properties><property name="inputs" value="21 right, 3 not judged" /><property name="not judged" value="3, as index_add_(self=f16[384][2], dim=-2, index=i64[256]+1, source=f16[256][2]) on constant values, as a variation of a call of qwen3-4b advantages: tuple index out of range" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=float32]" classname="sim.operators" time="0.06"><properties><property name="inputs" value="20 right, 8 not judged" /><property name="not judged" value="8, as index_copy_(self=f32[1536,7], dim=0, index=i64[1536][0], source=f32[1536,7][1,0]) on large values, as a variation of a call of deepseek-v3 forward layers.1.mlp.experts: there are more indices than places" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=bfloat16]" classname="sim.operators" time="0.059"><properties><property name="inputs" value="20 right, 14 not judged" /><property name="not judged" value="14, as index_copy_(self=bf16[6,2048][1,6], dim=0, index=i64[6][0], source=bf16[6,2048][2049,1]+1) on nan values, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: there are more indices than places" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=float16]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="13 right, 11 not judged" /><property name="not judged" value="11, as index_copy_(self=f16[8,2048], dim=0, index=i64[8][0], source=f16[8,2048][2112,1]+64) on ties values, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: there are more indices than places" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=float32]" classname="sim.operators" time="0.063"><properties><property name="inputs" value="27 right, 4 not judged" /><property name="not judged" value="4, as index_put_(self=f32[256,1], indices=[i64[256][0],i64[256]], values=f32[256]) on constant values, as a variation of a call of qwen3-4b advantages: a broadcast index repeats" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=bfloat16]" classname="sim.operators" time="0.079"><properties><property name="inputs" value="25 right, 9 not judged" /><property name="not judged" value="9, as index_put_(self=bf16[256,0], indices=[i64[256]+1,i64[256][2]], values=bf16[256][2]) on ties values, as a variation of a call of qwen3-4b advantages: an empty axis has no index" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=float16]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="16 right, 8 not judged" /><property name="not judged" value="8, as index_put_(self=f16[2,1,128], indices=[bool[2,1][2,1]], values=f16[80,128]) on ties values, as a variation of a call of qwen3-vl-8b prefill language_model: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=int64]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="22 right, 6 not judged" /><property name="not judged" value="6, as index_put_(self=i64[3,1][2,1], indices=[None,bool[1]], values=i64[3,202]) on constant values, as a variation of a call of qwen2.5-vl-7b prefill model: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=int32]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="19 right, 9 not judged" /><property name="not judged" value="9, as index_put_(self=i32[3,1]+8, indices=[None,bool[1]+3], values=i32[3,202][404,2]) on normal values in inference mode, as a variation of a call of qwen2.5-vl-7b prefill model: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=float32]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="26 right, 2 not judged" /><property name="not judged" value="2, as index_select(self=f32[0,2048], dim=0, index=i64[12][0]) on small values, as a variation of a call of qwen3-30b-a3b backward layers.0.mlp.experts: an empty axis has no index" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=bfloat16]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="32 right, 2 not judged" /><property name="not judged" value="2, as index_select(self=bf16[0,2048], dim=0, index=i64[9]) on constant values, as a variation of a call of qwen3-30b-a3b backward layers.0.mlp.experts: an empty axis has no index" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=float16]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=int64]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="18 right, 10 not judged" /><property name="not judged" value="10, as index_select(self=i64[0], dim=0, index=i64[640][0]) on small values, as a variation of a call of qwen3-vl-8b prefill visual: an empty axis has no index" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=int32]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="19 right, 9 not judged" /><property name="not judged" value="9, as index_select(self=i32[15][2], dim=-2, index=i64[640]) on normal values into a offset out, as a variation of a call of qwen3-vl-8b prefill visual: tuple index out of range" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=float32]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=bfloat16]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=float16]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=isin-dtype=int64]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=isin-dtype=int32]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=float32]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=bfloat16]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=float16]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=float32]" classname="sim.operators" time="0.117"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=bfloat16]" classname="sim.operators" time="0.171"><properties><property name="inputs" value="32 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=float16]" classname="sim.operators" time="0.102"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=le-dtype=float32]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=le-dtype=bfloat16]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=le-dtype=float16]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=le-dtype=int64]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="22 right, 6 not judged" /><property name="not judged" value="6, as le_.Tensor(self=i64[1,1,1,12]+64, other=i64[1,1,12,1][24,24,2,2]) on ties values, as a variation of a call of qwen3-4b prefill model: output with shape [1, 1, 1, 12] doesn't match the broadcast shape [1, 1, 12, 12]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=le-dtype=int32]" classname="sim.operators" time="0.042"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as le_.Tensor(self=i32[1,1,1,8]+64, other=i32[1,1,8,1][16,16,2,2]) on ties values, as a variation of a call of qwen3-4b prefill model: output with shape [1, 1, 1, 8] doesn't match the broadcast shape [1, 1, 8, 8]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=float32]" classname="sim.operators" time="0.091"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=bfloat16]" classname="sim.operators" time="0.099"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=float16]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=float32]" classname="sim.operators" time="0.097"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=bfloat16]" classname="sim.operators" time="0.134"><properties><property name="inputs" value="0 right, 31 refused" /><property name="refused" value="31, as linalg_solve_triangular(self=bf16[1,32,4,0,0], B=bf16[1,32,4,0,128], upper=False, unitriangular=True) on normal values, as a variation of a call of qwen3.5-9b forward layers.0.linear_attn: NotImplementedError: &quot;triangular_solve_cpu&quot; not implemented for 'BFloat16'" /></properties><skipped message="rank 0: Unsupported: linalg_solve_triangular(self=bf16[1,32,4,0,0], B=bf16[1,32,4,0,128], upper=False, unitriangular=True) on normal values, as a variation of a call of qwen3.5-9b forward layers.0.linear_attn: NotImplementedError: &quot;triangular_solve_cpu&quot; not implemented for 'BFloat16'" type="unsupported/refused" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=float16]" classname="sim.operators" time="0.105"><properties><property name="inputs" value="0 right, 24 refused" /><property name="refused" value="24, as linalg_solve_triangular(self=f16[1,4,4,7,7][1568,392,98,14,2], B=f16[1,4,4,7,8], upper=True, unitriangular=True) on normal values, as a variation of a call of qwen3.5-9b backward layers.0.linear_attn: NotImplementedError: &quot;triangular_solve_cpu&quot; not implemented for 'Half'" /></properties><skipped message="rank 0: Unsupported: linalg_solve_triangular(self=f16[1,4,4,7,7][1568,392,98,14,2], B=f16[1,4,4,7,8], upper=True, unitriangular=True) on normal values, as a variation of a call of qwen3.5-9b backward layers.0.linear_attn: NotImplementedError: &quot;triangular_solve_cpu&quot; not implemented for 'Half'" type="unsupported/refused" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=float32]" classname="sim.operators" time="0.065"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=bfloat16]" classname="sim.operators" time="0.058"><properties><property name="inputs" value="31 right, 3 not judged" /><property name="not judged" value="3, as linalg_vector_norm(self=bf16[0,2048], ord=inf) on outliers values in inference mode, as a variation of a call of qwen3-30b-a3b clipping: linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=float16]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="23 right, 1 not judged" /><property name="not judged" value="1, as linalg_vector_norm(self=f16[1]+3, dim=-2) on shifted values, as a variation of a call of qwen3-30b-a3b clipping: Dimension out of range (expected to be in range of [-1, 0], but got -2)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=linear-dtype=float32]" classname="sim.operators" time="0.121"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=linear-dtype=bfloat16]" classname="sim.operators" time="0.126"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=linear-dtype=float16]" classname="sim.operators" time="0.068"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log-dtype=float32]" classname="sim.operators" time="0.069"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log-dtype=bfloat16]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log-dtype=float16]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=float32]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=bfloat16]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=float16]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=float32]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=bfloat16]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=float16]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=float32]" classname="sim.operators" time="0.101"><properties><property name="inputs" value="29 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=bfloat16]" classname="sim.operators" time="0.091"><properties><property name="inputs" value="32 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=float16]" classname="sim.operators" time="0.068"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=logical_and-dtype=bool]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=logical_not-dtype=bool]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=float32]" classname="sim.operators" time="0.102"><properties><property name="inputs" value="29 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=bfloat16]" classname="sim.operators" time="0.114"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=float16]" classname="sim.operators" time="0.056"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=lt-dtype=float32]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=lt-dtype=bfloat16]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=lt-dtype=float16]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=lt-dtype=int64]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="22 right, 6 not judged" /><property name="not judged" value="6, as lt_.Tensor(self=i64[1], other=i64[2,1]) on outliers values, as a variation of a call of qwen3-4b padding: output with shape [1] doesn't match the broadcast shape [2, 1]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=lt-dtype=int32]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as lt_.Tensor(self=i32[128][2], other=i32[2,1]) on outliers values, as a variation of a call of qwen3-4b padding: output with shape [128] doesn't match the broadcast shape [2, 128]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=float32]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=bfloat16]" classname="sim.operators" time="0.052"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=float16]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=int64]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=int32]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=float32]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="27 right, 1 not judged" /><property name="not judged" value="1, as masked_scatter(self=f32[2,1,3584], mask=bool[2,1,1][0,1,1], source=f32[2,3584]) on constant values, as a variation of a call of qwen2.5-vl-7b prefill model: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=bfloat16]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="32 right, 2 not judged" /><property name="not judged" value="2, as masked_scatter(self=bf16[1,2049,4], mask=bool[1,2049,1][1,0,1], source=bf16[5,4][1,5]) on normal values, as a variation of a call of qwen3-vl-8b forward model: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=float16]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="22 right, 2 not judged" /><property name="not judged" value="2, as masked_scatter(self=f16[2,17,128], mask=bool[2,17,1][0,1,1], source=f16[80,128][192,1]+64) on ties values, as a variation of a call of qwen3-vl-8b prefill model: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=float32]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=bfloat16]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=float16]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=float32]" classname="sim.operators" time="0.14"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=bfloat16]" classname="sim.operators" time="0.112"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=float16]" classname="sim.operators" time="0.074"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=max-dtype=float32]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="28 right, 3 not judged" /><property name="not judged" value="3, as max(self=f32[0]) on zeros values in inference mode, as a variation of a call of qwen3-4b advantages: max(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction dim with the 'dim' argument." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=max-dtype=bfloat16]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="24 right, 7 not judged" /><property name="not judged" value="7, as max(self=bf16[0]) on normal values, as a variation of a call of qwen3-4b advantages: max(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction dim with the 'dim' argument." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=max-dtype=float16]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="22 right, 2 not judged" /><property name="not judged" value="2, as max(self=f16[0]) on large values into a sliced out, as a variation of a call of qwen3-30b-a3b advantages: max(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction dim with the 'dim' argument." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=max-dtype=int64]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as max(self=i64[0,80]) on zeros values in inference mode, as a variation of a call of qwen2.5-vl-7b forward model: max(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction dim with the 'dim' argument." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=max-dtype=int32]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as max.dim(self=i32[256,0], dim=-1) on zeros values in inference mode, as a variation of a call of qwen3-4b advantages: max(): Expected reduction dim 1 to have non-zero size." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=float32]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=bfloat16]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=float16]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mean-dtype=float32]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mean-dtype=bfloat16]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mean-dtype=float16]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=min-dtype=float32]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="28 right, 3 not judged" /><property name="not judged" value="3, as min(self=f32[0]) on zeros values in inference mode, as a variation of a call of qwen3-4b advantages: min(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction dim with the 'dim' argument." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=min-dtype=bfloat16]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="24 right, 7 not judged" /><property name="not judged" value="7, as min(self=bf16[0]) on normal values, as a variation of a call of qwen3-30b-a3b advantages: min(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction dim with the 'dim' argument." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=min-dtype=float16]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="22 right, 2 not judged" /><property name="not judged" value="2, as min(self=f16[0]) on large values into a sliced out, as a variation of a call of qwen3-30b-a3b advantages: min(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction dim with the 'dim' argument." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=float32]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=bfloat16]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=float16]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mm-dtype=float32]" classname="sim.operators" time="0.115"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mm-dtype=bfloat16]" classname="sim.operators" time="0.112"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mm-dtype=float16]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=float32]" classname="sim.operators" time="0.089"><properties><property name="inputs" value="30 right, 1 not judged" /><property name="not judged" value="1, as mul_.Tensor(self=f32[1,2,1][4,2,2], other=f32[1,1,2]) on outliers values, as a variation of a call of qwen3-vl-8b prefill visual: output with shape [1, 2, 1] doesn't match the broadcast shape [1, 2, 2]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=bfloat16]" classname="sim.operators" time="0.101"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=float16]" classname="sim.operators" time="0.062"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=int64]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="27 right, 1 not judged" /><property name="not judged" value="1, as mul_.Tensor(self=i64[1], other=1.0) on constant values, as a variation of a call of qwen3-vl-8b forward model: result type Float can't be cast to the desired output type Long" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=int32]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="27 right, 1 not judged" /><property name="not judged" value="1, as mul_.Tensor(self=i32[1], other=1.0) on outliers values, as a variation of a call of qwen3-vl-8b forward model: result type Float can't be cast to the desired output type Int" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=bool]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=float32]" classname="sim.operators" time="0.08"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=bfloat16]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=float16]" classname="sim.operators" time="0.073"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=float32]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=bfloat16]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=float16]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ne-dtype=float32]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ne-dtype=bfloat16]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ne-dtype=float16]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ne-dtype=int64]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ne-dtype=int32]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=neg-dtype=float32]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=neg-dtype=bfloat16]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=neg-dtype=float16]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=new_ones-dtype=int64]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=new_ones-dtype=int32]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=float32]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=bfloat16]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=float16]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=int64]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=int32]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=bool]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=normal-dtype=float32]" classname="sim.operators" time="0.059"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=normal-dtype=bfloat16]" classname="sim.operators" time="0.077"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=normal-dtype=float16]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=one_hot-dtype=int64]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ones-dtype=float32]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ones-dtype=bfloat16]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ones-dtype=float16]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ones-dtype=bool]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=float32]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=bfloat16]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=float16]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=or-dtype=bool]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=pad-dtype=float32]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=pad-dtype=bfloat16]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=pad-dtype=float16]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=pad-dtype=int64]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=pad-dtype=int32]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=pow-dtype=float32]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=pow-dtype=bfloat16]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=pow-dtype=float16]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=prod-dtype=int64]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=prod-dtype=int32]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rand-dtype=float32]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rand-dtype=bfloat16]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rand-dtype=float16]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=randint-dtype=float32]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=randint-dtype=bfloat16]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=randint-dtype=float16]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=float32]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=bfloat16]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="22 right, 9 not judged" /><property name="not judged" value="9, as randperm(n=2049, device=device, dtype=bf16) on normal values, as a variation of a call of qwen3-4b advantages: the dtype cannot hold each of the places" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=float16]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="23 right, 1 not judged" /><property name="not judged" value="1, as randperm(n=3000, device=device, dtype=f16) on constant values, as a variation of a call of qwen3-4b advantages: the dtype cannot hold each of the places" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=float32]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=bfloat16]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=float16]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=remainder-dtype=int64]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="22 right, 6 not judged" /><property name="not judged" value="6, as remainder_.Scalar(self=i64[3]+3, other=0.5) on ties values, as a variation of a call of qwen3-vl-8b forward visual: result type Float can't be cast to the desired output type Long" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=remainder-dtype=int32]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="26 right, 2 not judged" /><property name="not judged" value="2, as remainder.Scalar(self=i32[256,8][16,1]+8, other=0) on large values into a broadcast out, as a variation of a call of qwen3-4b advantages: ZeroDivisionError" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat-dtype=int64]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat-dtype=int32]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=float32]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=bfloat16]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=float16]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=int64]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as repeat_interleave.self_Tensor(self=i64[31][2], repeats=i64[31], dim=1) on normal values, as a variation of a call of qwen2.5-vl-7b prefill visual: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=int32]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="26 right, 2 not judged" /><property name="not judged" value="2, as repeat_interleave.self_int(self=i32[1], repeats=8, dim=-2) on constant values, as a variation of a call of qwen3-4b advantages: Dimension out of range (expected to be in range of [-1, 0], but got -2)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=float32]" classname="sim.operators" time="0.085"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=bfloat16]" classname="sim.operators" time="0.127"><properties><property name="inputs" value="32 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=float16]" classname="sim.operators" time="0.083"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=roll-dtype=int64]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=roll-dtype=int32]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=float32]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=bfloat16]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=float16]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=float32]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=bfloat16]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=float16]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=float32]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=bfloat16]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=float16]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=float32]" classname="sim.operators" time="0.242"><properties><property name="inputs" value="21 right, 7 not judged" /><property name="not judged" value="7, as scaled_dot_product_attention(query=f32[2,2,31,128], key=f32[2,2,31,128], value=f32[2,2,31,128], attn_mask=bool[2,1,31,31], scale=0.08838834764831845, is_causal=True) on normal values, as a variation of a call of qwen2.5-32b-tp8 prefill layers.0.self_attn: attention with dropout, in fp8, or with two masks is not modelled" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=bfloat16]" classname="sim.operators" time="0.261"><properties><property name="inputs" value="23 right, 8 not judged" /><property name="not judged" value="8, as scaled_dot_product_attention(query=bf16[2,32,0,64], key=bf16[2,32,0,64], value=bf16[2,32,0,64], attn_mask=bool[2,1,0,0], scale=0.125, is_causal=True) on normal values, as a variation of a call of llama3.2-1b prefill layers.0.self_attn: attention with dropout, in fp8, or with two masks is not modelled" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=float16]" classname="sim.operators" time="0.183"><properties><property name="inputs" value="19 right, 5 not judged" /><property name="not judged" value="5, as scaled_dot_product_attention(query=f16[1,1,48,128], key=f16[1,1,48,128], value=f16[1,1,48,128], attn_mask=bool[1,1,48,48], scale=0.08838834764831845, is_causal=True) on normal values, and backward, as a variation of a call of qwen2.5-32b-tp8 prefill layers.0.self_attn: attention with dropout, in fp8, or with two masks is not modelled" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=float32]" classname="sim.operators" time="0.058"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=bfloat16]" classname="sim.operators" time="0.056"><properties><property name="inputs" value="30 right, 1 not judged" /><property name="not judged" value="1, as scatter_.src(self=bf16[33,128][256,1]+128, dim=-1, index=i64[33,8][1,0], src=bf16[33,8][16,2]) on negative values, as a variation of a call of qwen3-30b-a3b backward layers.0.mlp.gate: there are more indices than places" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=float16]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="23 right, 1 not judged" /><property name="not judged" value="1, as scatter_.src(self=f16[9,128], dim=-1, index=i64[9,8][1,0], src=f16[9,8]) on outliers values, as a variation of a call of qwen3-30b-a3b backward layers.0.mlp.gate: there are more indices than places" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=int64]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=int32]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=bool]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="27 right, 1 not judged" /><property name="not judged" value="1, as scatter.src(self=bool[65,250], dim=1, index=i64[65,250][1,0], src=bool[65,250][1,0]) on large values, as a variation of a call of llama3.2-1b sampling: there are more indices than places" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=float32]" classname="sim.operators" time="0.074"><properties><property name="inputs" value="30 right, 1 not judged" /><property name="not judged" value="1, as scatter_add(self=f32[2]+3, dim=-2, index=i64[256][2], src=f32[256]) on ties values, as a variation of a call of qwen3-4b advantages: tuple index out of range" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=bfloat16]" classname="sim.operators" time="0.078"><properties><property name="inputs" value="31 right, 3 not judged" /><property name="not judged" value="3, as scatter_add(self=bf16[0], dim=1, index=i64[256][2], src=bf16[256][2]) on normal values, as a variation of a call of qwen3-4b advantages: tuple index out of range" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=float16]" classname="sim.operators" time="0.052"><properties><property name="inputs" value="23 right, 1 not judged" /><property name="not judged" value="1, as scatter_add(self=f16[384][2], dim=-2, index=i64[256][0], src=f16[256]) on large values, as a variation of a call of qwen3-4b advantages: tuple index out of range" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=searchsorted-dtype=int64]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=searchsorted-dtype=int32]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=float32]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="22 right, 9 not judged" /><property name="not judged" value="9, as select_backward(grad_output=f32[1,31], input_sizes=[1,31,1], dim=0, index=0) on normal values, as a variation of a call of qwen3-4b backward: output with shape [31, 1] doesn't match the broadcast shape [31, 31]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=bfloat16]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="23 right, 11 not judged" /><property name="not judged" value="11, as select_backward(grad_output=bf16[1,32,0,128], input_sizes=[1,32,4,0,128], dim=0, index=0) on normal values, as a variation of a call of qwen3.5-9b backward layers.0.linear_attn: The size of tensor a (4) must match the size of tensor b (32) at non-singleton dimension 1" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=float16]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="16 right, 8 not judged" /><property name="not judged" value="8, as select_backward(grad_output=f16[1,4,5,128][5120,1280,256,2], input_sizes=[1,4,4,5,128], dim=-2, index=2) on normal values, as a variation of a call of qwen3.5-9b backward layers.0.linear_attn: The size of tensor a (4) must match the size of tensor b (5) at non-singleton dimension 2" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=float32]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=bfloat16]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=float16]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=float32]" classname="sim.operators" time="0.07"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=bfloat16]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=float16]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=float32]" classname="sim.operators" time="0.059"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=bfloat16]" classname="sim.operators" time="0.074"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=float16]" classname="sim.operators" time="0.075"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=silu-dtype=float32]" classname="sim.operators" time="0.088"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=silu-dtype=bfloat16]" classname="sim.operators" time="0.069"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=silu-dtype=float16]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=float32]" classname="sim.operators" time="0.121"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=bfloat16]" classname="sim.operators" time="0.099"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=float16]" classname="sim.operators" time="0.106"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sin-dtype=float32]" classname="sim.operators" time="0.058"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sin-dtype=bfloat16]" classname="sim.operators" time="0.047"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sin-dtype=float16]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=float32]" classname="sim.operators" time="0.056"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=bfloat16]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=float16]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=float32]" classname="sim.operators" time="0.066"><properties><property name="inputs" value="29 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=bfloat16]" classname="sim.operators" time="0.06"><properties><property name="inputs" value="32 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=float16]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=float32]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=bfloat16]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=float16]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=float32]" classname="sim.operators" time="0.072"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=bfloat16]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=float16]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sort-dtype=float32]" classname="sim.operators" time="0.154"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sort-dtype=bfloat16]" classname="sim.operators" time="0.137"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sort-dtype=float16]" classname="sim.operators" time="0.118"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sort-dtype=int64]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="24 right, 4 not judged" /><property name="not judged" value="4, as sort(self=i64[1], dim=-2) on constant values into a offset out, as a variation of a call of qwen2.5-vl-7b forward visual: Dimension out of range (expected to be in range of [-1, 0], but got -2)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sort-dtype=int32]" classname="sim.operators" time="0.059"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as sort(self=i32[248][2], dim=-2) on normal values into a offset out, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: Dimension out of range (expected to be in range of [-1, 0], but got -2)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=float32]" classname="sim.operators" time="0.063"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=bfloat16]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=float16]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=stack-dtype=float32]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="25 right, 6 not judged" /><property name="not judged" value="6, as stack(tensors=[f32[()]+3,f32[()],f32[()]], dim=1) on normal values into a offset out, as a variation of a call of qwen3-4b clipping: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=stack-dtype=bfloat16]" classname="sim.operators" time="0.063"><properties><property name="inputs" value="26 right, 8 not judged" /><property name="not judged" value="8, as stack(tensors=[bf16[()],bf16[()]+8,bf16[()]+1], dim=-2) on outliers values in inference mode, as a variation of a call of qwen3-4b clipping: Dimension out of range (expected to be in range of [-1, 0], but got -2)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=stack-dtype=float16]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="18 right, 6 not judged" /><property name="not judged" value="6, as stack(tensors=[f16[()]+1,f16[()],f16[()]+1], dim=-2) on normal values, as a variation of a call of qwen3-4b clipping: Dimension out of range (expected to be in range of [-1, 0], but got -2)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=stack-dtype=int64]" classname="sim.operators" time="0.055"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=stack-dtype=int32]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=std-dtype=float32]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=std-dtype=bfloat16]" classname="sim.operators" time="0.065"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=std-dtype=float16]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sub-dtype=float32]" classname="sim.operators" time="0.069"><properties><property name="inputs" value="28 right, 3 not judged" /><property name="not judged" value="3, as sub_.Tensor(self=f32[128,1][2,2], other=i64[2][2]) on negative values, as a variation of a call of qwen3-vl-8b forward visual: output with shape [128, 1] doesn't match the broadcast shape [128, 2]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sub-dtype=bfloat16]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sub-dtype=float16]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="23 right, 1 not judged" /><property name="not judged" value="1, as sub_.Tensor(self=f16[1,12,4,1], other=f16[1,12,4,64][48,4,1,0]) on outliers values, as a variation of a call of qwen3.5-9b forward layers.0.linear_attn: output with shape [1, 12, 4, 1] doesn't match the broadcast shape [1, 12, 4, 64]" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sub-dtype=int64]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as sub.Tensor(self=i64[4100]+1, other=i64[4100], alpha=0.5) on zeros values, as a variation of a call of qwen2.5-vl-7b prefill visual.blocks.1.attn: For integral input tensors, argument alpha must not be a floating point number." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sub-dtype=int32]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as sub.Tensor(self=i32[1], other=i32[1], alpha=0.5) on constant values into a offset out, as a variation of a call of qwen2.5-vl-7b forward visual.blocks.1.attn: For integral input tensors, argument alpha must not be a floating point number." /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=float32]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=bfloat16]" classname="sim.operators" time="0.054"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=float16]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=int64]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=int32]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=bool]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=float32]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=bfloat16]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=float16]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=float32]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=bfloat16]" classname="sim.operators" time="0.047"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=float16]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=topk-dtype=float32]" classname="sim.operators" time="0.074"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=topk-dtype=bfloat16]" classname="sim.operators" time="0.08"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=topk-dtype=float16]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=tril-dtype=float32]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=tril-dtype=bfloat16]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=tril-dtype=float16]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=tril-dtype=bool]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=triu-dtype=bool]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=float32]" classname="sim.operators" time="0.07"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=bfloat16]" classname="sim.operators" time="0.058"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=float16]" classname="sim.operators" time="0.062"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=unique_consecutive-dtype=int64]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="21 right, 7 not judged" /><property name="not judged" value="7, as unique_consecutive(self=i64[32][2], dim=-2) on normal values, as a variation of a call of qwen2.5-vl-7b forward visual: Dimension out of range (expected to be in range of [-1, 0], but got -2)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=unique_consecutive-dtype=int32]" classname="sim.operators" time="0.052"><properties><property name="inputs" value="24 right, 4 not judged" /><property name="not judged" value="4, as unique_consecutive(self=i32[2047][2], dim=-2) on outliers values, as a variation of a call of qwen2.5-vl-7b prefill visual: Dimension out of range (expected to be in range of [-1, 0], but got -2)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=var-dtype=float32]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="25 right, 3 not judged" /><property name="not judged" value="3, as var.correction(self=f32[12]+64, dim=1) on ties values, as a variation of a call of qwen3-30b-a3b advantages: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=var-dtype=bfloat16]" classname="sim.operators" time="0.067"><properties><property name="inputs" value="28 right, 3 not judged" /><property name="not judged" value="3, as var.correction(self=bf16[4096][0], dim=1) on negative values, as a variation of a call of qwen3-4b advantages: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=var-dtype=float16]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="23 right, 1 not judged" /><property name="not judged" value="1, as var.correction(self=f16[384][2], dim=1) on constant values, as a variation of a call of qwen3-4b advantages: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=where-dtype=float32]" classname="sim.operators" time="0.054"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=where-dtype=bfloat16]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=where-dtype=float16]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=zero-dtype=float32]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=zero-dtype=bfloat16]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=zero-dtype=float16]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=float32]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=bfloat16]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=float16]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=int64]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=int32]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="28 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=float32]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="31 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=bfloat16]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=float16]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=_chunk_cat]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=_log_softmax]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="7 right, 7 not judged" /><property name="not judged" value="7, as _log_softmax(self=f64[5], dim=0, half_to_float=False) on normal values, as OpInfo log_softmax calls it: it takes or gives float64" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=_softmax]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="7 right, 7 not judged" /><property name="not judged" value="7, as _softmax(self=f64[5], dim=0, half_to_float=False) on normal values, as OpInfo softmax calls it: it takes or gives float64" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=_softmax_backward_data]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=_to_copy]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="0 right, 5 not judged" /><property name="not judged" value="5, as _to_copy(self=f32[5], dtype=f64, device=device) on normal values, as OpInfo softmax calls it: it takes or gives float64" /></properties><skipped message="rank 0: no call has an answer: it takes or gives float64" type="not-run/unavailable" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=abs]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=add]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=addcdiv]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=addcmul]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=addmm]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="21 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=all]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=amax]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="19 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=amin]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="19 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=aminmax]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=any]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=arange]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=argmax]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=argsort]" classname="sim.operators" time="0.042"><properties><property name="inputs" value="22 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=baddbmm]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=bincount]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=bitwise_and]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=bitwise_not]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=bitwise_or]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=bmm]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="11 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=cat]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=clamp]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=clone]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=constant_pad_nd]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=conv1d]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=conv3d]" classname="sim.operators" time="0.061"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=convolution]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=copy]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=cos]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=count_nonzero]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=cumprod]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=cumsum]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=diff]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="22 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=div]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=eq]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=exp]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=fill]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=flip]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=floor]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=floor_divide]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=full]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=gather]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=ge]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=gelu]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=gt]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=histc]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=index_add]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=index_copy]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=index_put]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=index_select]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=isfinite]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=isin]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=isnan]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=layer_norm]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=le]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=lerp]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=linalg_solve_triangular]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=linalg_vector_norm]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="23 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=linear]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=log]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=log1p]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=log_sigmoid]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=log_softmax]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="7 right, 7 not judged" /><property name="not judged" value="7, as log_softmax.int(self=f32[5], dim=0, dtype=f64) on normal values, as OpInfo log_softmax calls it: it takes or gives float64" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=logical_and]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=logical_not]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=logsumexp]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=lt]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=masked_fill]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=masked_scatter]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=masked_select]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=matmul]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=max]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=maximum]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=mean]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=min]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=minimum]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=mm]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=mul]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="21 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=nan_to_num]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=ne]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=neg]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=new_ones]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right, 2 not judged" /><property name="not judged" value="2, as new_ones(self=f32[5], size=[10], dtype=f64) on normal values, as OpInfo new_ones calls it: it takes or gives float64" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=new_zeros]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right, 2 not judged" /><property name="not judged" value="2, as new_zeros(self=f32[5], size=[10], dtype=f64) on normal values, as OpInfo new_zeros calls it: it takes or gives float64" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=nonzero]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=ones]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=ones_like]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="5 right, 2 not judged" /><property name="not judged" value="2, as ones_like(self=f32[5], dtype=f64) on normal values, as OpInfo ones_like calls it: it takes or gives float64" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=pad]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="17 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=pow]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=prod]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="24 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=reciprocal]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=remainder]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=repeat]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=repeat_interleave]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="5 right, 2 not judged" /><property name="not judged" value="2, as repeat_interleave.self_Tensor(self=f32[4,1], repeats=i64[4], dim=0, output_size=6) on normal values, as OpInfo repeat_interleave calls it: allocated size does not match required size" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=rms_norm]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=roll]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="17 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=rsqrt]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=rsub]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="11 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=scalar_tensor]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=scatter]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=scatter_add]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=searchsorted]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="16 right, 8 not judged" /><property name="not judged" value="8, as searchsorted.Tensor(sorted_sequence=f32[10], self=f32[()], right=True, sorter=i64[10]) on normal values, as OpInfo searchsorted calls it: torch.searchsorted(): sorter index out of range" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sgn]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sigmoid]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sin]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=softmax]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="7 right, 7 not judged" /><property name="not judged" value="7, as softmax.int(self=f32[5], dim=0, dtype=f64) on normal values, as OpInfo softmax calls it: it takes or gives float64" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sort]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="22 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sqrt]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=stack]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=std]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sub]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="22 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sum]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=tanh]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=topk]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=tril]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=triu]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=unique_consecutive]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="22 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=var]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=where]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=zeros]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_opinfo_samples[world=1-operator=zeros_like]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="9 right, 2 not judged" /><property name="not judged" value="2, as zeros_like(self=f32[5], dtype=f64) on normal values, as OpInfo zeros_like calls it: it takes or gives float64" /></properties></testcase>
<testcase name="test_each_call_varied[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_chunk_cat]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_add]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_addcdiv]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_addcmul]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_copy]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_div]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_lerp]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_mul]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_norm]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_sqrt]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_fused_adam]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_fused_adamw]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_grouped_mm]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_local_scalar_dense]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_log_softmax]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_log_softmax_backward_data]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_softmax]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_softmax_backward_data]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_to_copy]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_unique2]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=abs]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=add]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addcdiv]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addcmul]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addmm]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=all]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=amax]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=amin]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=aminmax]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=and]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=any]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=arange]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=argmax]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=argsort]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=baddbmm]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bernoulli]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bincount]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_and]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_not]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_or]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bmm]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cat]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=clamp]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=clone]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=constant_pad_nd]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=conv1d]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=conv3d]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=convolution]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=copy]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cos]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=count_nonzero]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cross_entropy_loss]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cumprod]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cumsum]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=diff]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=div]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=dropout]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=embedding]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=embedding_dense_backward]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=eq]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=exp]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=exponential]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=fill]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=flip]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=floor]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=floor_divide]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=full]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gather]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ge]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gelu]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gelu_backward]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gt]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=histc]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_add]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_copy]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_put]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_select]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isfinite]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isin]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isnan]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=layer_norm]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=le]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=lerp]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linalg_solve_triangular]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linalg_vector_norm]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linear]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log1p]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log_sigmoid]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log_softmax]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logical_and]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logical_not]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logsumexp]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=lt]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_fill]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_scatter]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_select]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=matmul]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=max]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=maximum]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mean]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=min]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=minimum]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mm]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mul]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=multinomial]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=nan_to_num]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ne]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=neg]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=new_ones]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=new_zeros]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=nonzero]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=normal]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=one_hot]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ones]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ones_like]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=or]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=pad]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=pow]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=prod]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rand]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=randint]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=randperm]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=reciprocal]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=remainder]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=repeat]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=repeat_interleave]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rms_norm]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=roll]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rsqrt]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rsub]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scalar_tensor]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scaled_dot_product_attention]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scatter]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scatter_add]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=searchsorted]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=select_backward]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sgn]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sigmoid]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sigmoid_backward]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=silu]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=silu_backward]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sin]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=slice_backward]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softmax]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softplus]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softplus_backward]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sort]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sqrt]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=stack]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=std]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sub]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sum]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tanh]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tanh_backward]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=topk]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tril]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=triu]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=uniform]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=unique_consecutive]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=var]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=where]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zero]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zeros]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zeros_like]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=static-dtype=bfloat16-backward=False]" classname="sim.operators" time="1.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=static-dtype=bfloat16-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=dynamic-dtype=float16-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=dynamic-dtype=float32-backward=True]" classname="sim.operators" time="0.733"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=static-dtype=bfloat16-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=static-dtype=float16-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=dynamic-dtype=float32-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=dynamic-dtype=bfloat16-backward=True]" classname="sim.operators" time="1.837"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=static-dtype=float16-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=static-dtype=float32-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=dynamic-dtype=bfloat16-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=dynamic-dtype=float32-backward=True]" classname="sim.operators" time="0.816"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=static-dtype=float32-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=static-dtype=bfloat16-backward=True]" classname="sim.operators" time="0.346"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=dynamic-dtype=float16-backward=False]" classname="sim.operators" time="0.375"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=dynamic-dtype=float32-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=static-dtype=bfloat16-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=static-dtype=bfloat16-backward=True]" classname="sim.operators" time="0.285"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=dynamic-dtype=float32-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=dynamic-dtype=bfloat16-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=static-dtype=float16-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=static-dtype=float32-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=dynamic-dtype=bfloat16-backward=False]" classname="sim.operators" time="0.501"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=dynamic-dtype=float16-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=static-dtype=float32-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=static-dtype=float16-backward=True]" classname="sim.operators" time="0.212"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=dynamic-dtype=float16-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=dynamic-dtype=float32-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=static-dtype=bfloat16-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=static-dtype=float32-backward=True]" classname="sim.operators" time="0.228"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=dynamic-dtype=float32-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=dynamic-dtype=bfloat16-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=static-dtype=float16-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=static-dtype=float32-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=dynamic-dtype=bfloat16-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=dynamic-dtype=float16-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=static-dtype=float32-backward=False]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=static-dtype=bfloat16-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=dynamic-dtype=float32-backward=False]" classname="sim.operators" time="0.341"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=dynamic-dtype=float32-backward=True]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_composite_gradients[world=1]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=reductions]" classname="sim.operators" time="0.108"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=logprobs]" classname="sim.operators" time="0.085"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=policy_loss]" classname="sim.operators" time="0.117"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=norms]" classname="sim.operators" time="0.098"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=rotary]" classname="sim.operators" time="0.052"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=activations]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=projection]" classname="sim.operators" time="0.076"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=routing]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=scatters]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_deterministic_formula[world=1-formula=returns]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=float32]" classname="sim.operators" time="0.066"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=bfloat16]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=float16]" classname="sim.operators" time="0.073"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=bfloat16]" classname="sim.operators" time="0.05"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float16]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e4m3fn]" classname="sim.operators" time="0.065"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e5m2]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e4m3fnuz]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e5m2fnuz]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float32]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e4m3fn]" classname="sim.operators" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e5m2]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e4m3fnuz]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e5m2fnuz]" classname="sim.operators" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float32]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=bfloat16]" classname="sim.operators" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e4m3fn]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e5m2]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e4m3fnuz]" classname="sim.operators" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e5m2fnuz]" classname="sim.operators" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=float32]" classname="sim.operators" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=bfloat16]" classname="sim.operators" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=float16]" classname="sim.operators" time="0.002"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=float32]" classname="sim.operators" time="0.002"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=bfloat16]" classname="sim.operators" time="0.002"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=float16]" classname="sim.operators" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=float32]" classname="sim.operators" time="0.002"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=bfloat16]" classname="sim.operators" time="0.002"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=float16]" classname="sim.operators" time="0.001"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=float32]" classname="sim.operators" time="0.001"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=bfloat16]" classname="sim.operators" time="0.001"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=float16]" classname="sim.operators" time="0.001"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=float32]" classname="sim.operators" time="0.001"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=bfloat16]" classname="sim.operators" time="0.001"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=float16]" classname="sim.operators" time="0.001"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int8-target=float32]" classname="sim.operators" time="0.001"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int8-target=bfloat16]" classname="sim.operators" time="0.001"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int8-target=float16]" classname="sim.operators" time="0.001"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int16-target=float32]" classname="sim.operators" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int16-target=bfloat16]" classname="sim.operators" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int16-target=float16]" classname="sim.operators" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=uint8]" classname="sim.operators" time="0.002"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int8]" classname="sim.operators" time="0.002"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int16]" classname="sim.operators" time="0.002"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int32]" classname="sim.operators" time="0.002"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int64]" classname="sim.operators" time="0.002"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=uint8]" classname="sim.operators" time="0.002"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int8]" classname="sim.operators" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int16]" classname="sim.operators" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int32]" classname="sim.operators" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int64]" classname="sim.operators" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=bfloat16]" classname="sim.operators" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=float16]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=float32]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=bfloat16]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=float16]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=float32]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=bfloat16]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=float16]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=float32]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=bfloat16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=float16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=float32]" classname="sim.operators" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=bfloat16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=float16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=float32]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=bfloat16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=float16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=float32]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=bfloat16]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=float16]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=float32]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=bfloat16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=float16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=float32]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=bfloat16]" classname="sim.operators" time="0.003"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=float16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=float32]" classname="sim.operators" time="0.007"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=bfloat16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=float16]" classname="sim.operators" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=float32]" classname="sim.operators" time="0.004"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=bfloat16]" classname="sim.operators" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=float16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=float32]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=bfloat16]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=float16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=float32]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=bfloat16]" classname="sim.operators" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=float16]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=float32]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=bfloat16]" classname="sim.operators" time="0.009"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=float16]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=float32]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=bfloat16]" classname="sim.operators" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=float16]" classname="sim.operators" time="0.007"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=float32]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=bfloat16]" classname="sim.operators" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=float16]" classname="sim.operators" time="0.005"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=float32]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=_grouped_mm]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="0 right, 1 refused" /><property name="refused" value="1, as _grouped_mm(self=bf16[18,14], mat2=bf16[16,14,16][224,1,14], offs=i32[16]) on normal values, and backward, as deepseek-v3 forward layers.1.mlp.experts calls it at another size: RuntimeError: strides should be multiple of 16 bytes" /></properties><skipped message="rank 0: Unsupported: _grouped_mm(self=bf16[18,14], mat2=bf16[16,14,16][224,1,14], offs=i32[16]) on normal values, and backward, as deepseek-v3 forward layers.1.mlp.experts calls it at another size: RuntimeError: strides should be multiple of 16 bytes" type="unsupported/refused" /></testcase>
<testcase name="test_gradients[world=1-operator=_log_softmax]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=_softmax]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=_to_copy]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=abs]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=add]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=addcdiv]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=addcmul]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=addmm]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=amax]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=amin]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=baddbmm]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=bmm]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=cat]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=clamp]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=clone]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=constant_pad_nd]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=conv1d]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=conv3d]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=convolution]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=copy]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=cos]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=cross_entropy_loss]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=cumsum]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=div]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=embedding]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=exp]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=flip]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=floor]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=gather]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=gelu]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=index]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=index_add]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=index_copy]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=index_put]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right, 1 not judged" /><property name="not judged" value="1, as index_put_(self=bf16[1,37,64], indices=[bool[1,37]], values=bf16[40,64]) on normal values, and backward, as qwen3-vl-8b forward language_model calls it at another size: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=index_select]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=layer_norm]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=lerp]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=linalg_solve_triangular]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=linalg_vector_norm]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=linear]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=log]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=log1p]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=log_sigmoid]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=log_softmax]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=logsumexp]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=masked_fill]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=masked_scatter]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=masked_select]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=matmul]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=max]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=maximum]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=mean]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=min]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=minimum]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=mm]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=mul]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=nan_to_num]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=neg]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=pad]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=pow]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=reciprocal]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=repeat_interleave]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=rms_norm]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=rsqrt]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=rsub]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=scaled_dot_product_attention]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=scatter]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=scatter_add]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=sgn]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=sigmoid]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=silu]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=sin]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=softmax]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=softplus]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=sort]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=sqrt]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=stack]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=std]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=sub]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=sum]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=tanh]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=topk]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=tril]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=var]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_gradients[world=1-operator=where]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=_grouped_mm]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="0 right, 1 refused" /><property name="refused" value="1, as _grouped_mm(self=bf16[18,14], mat2=bf16[16,14,16][224,1,14], offs=i32[16]) on normal values, and backward, as a variation of a call of deepseek-v3 forward layers.1.mlp.experts: RuntimeError: strides should be multiple of 16 bytes" /></properties><skipped message="rank 0: Unsupported: _grouped_mm(self=bf16[18,14], mat2=bf16[16,14,16][224,1,14], offs=i32[16]) on normal values, and backward, as a variation of a call of deepseek-v3 forward layers.1.mlp.experts: RuntimeError: strides should be multiple of 16 bytes" type="unsupported/refused" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=_log_softmax]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=_softmax]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=_to_copy]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=abs]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=add]" classname="sim.operators" time="0.086"><properties><property name="inputs" value="26 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=addcdiv]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=addcmul]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=addmm]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="1 right, 1 refused, 1 not judged" /><property name="not judged" value="1, as addmm_(self=bf16[56], mat1=bf16[37,56], mat2=bf16[56,56][1,56]) on normal values, and backward, as a variation of a call of qwen2.5-0.5b forward layers.0.self_attn.q_proj: shape '[56]' is invalid for input of size 2072" /><property name="refused" value="1, as addmm.dtype(self=bf16[56], mat1=bf16[37,56], mat2=bf16[56,56][1,56], out_dtype=f32) on normal values, and backward, as a variation of a call of qwen2.5-0.5b forward layers.0.self_attn.q_proj: NotImple&#10;[6485 characters left out]&#10;orch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:204 [backend fallback]&#10;PythonDispatcher: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:196 [backend fallback]&#10;" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=amax]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=amin]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=baddbmm]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="2 right, 1 refused" /><property name="refused" value="1, as baddbmm.dtype(self=bf16[16,9,9], batch1=bf16[16,9,16][16,256,1], batch2=bf16[16,16,9][16,1,256], out_dtype=f32, beta=0, alpha=0.125) on normal values, and backward, as a variation of a call of qwen3-3&#10;[6513 characters left out]&#10;orch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:204 [backend fallback]&#10;PythonDispatcher: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:196 [backend fallback]&#10;" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=bmm]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="2 right, 2 refused" /><property name="refused" value="2, as bmm.dtype(self=f32[16,9,12], mat2=f32[16,12,9][108,1,12], out_dtype=f32) on normal values, and backward, as a variation of a call of deepseek-v3 forward layers.0.self_attn: NotImplementedError: Could &#10;[6462 characters left out]&#10;orch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:204 [backend fallback]&#10;PythonDispatcher: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:196 [backend fallback]&#10;" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=cat]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=clamp]" classname="sim.operators" time="0.047"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=clone]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=constant_pad_nd]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=conv1d]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=conv3d]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=convolution]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=copy]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=cos]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=cross_entropy_loss]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=cumsum]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right, 1 not judged" /><property name="not judged" value="1, as cumsum_(self=f32[256], dim=0, dtype=i32) on normal values, and backward, as a variation of a call of deepseek-v3 forward layers.1.mlp.experts: Bad in-place call: input tensor dtype double and output tensor dtype int should match" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=div]" classname="sim.operators" time="0.095"><properties><property name="inputs" value="30 right, 2 refused" /><property name="refused" value="2, as div_.Tensor_mode(self=f32[1,37,56][37,1,0], other=f32[1,37,56], rounding_mode='floor') on normal values, as a variation of a call of deepseek-v3 backward norm: RuntimeError: unsupported operation: more than one element of the written-to tensor refers to a single memory location. Please clone() the tensor before performing the operation." /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=embedding]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=exp]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=flip]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=floor]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=gather]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=gelu]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=index]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=index_add]" classname="sim.operators" time="0.066"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=index_copy]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=index_put]" classname="sim.operators" time="0.069"><properties><property name="inputs" value="8 right, 4 not judged" /><property name="not judged" value="4, as index_put_(self=bf16[1,37,64], indices=[bool[1,37]], values=bf16[40,64]) on normal values, and backward, as a variation of a call of qwen3-vl-8b forward language_model: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=index_select]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=layer_norm]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=lerp]" classname="sim.operators" time="0.058"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=linalg_solve_triangular]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=linalg_vector_norm]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=linear]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=log]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=log1p]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=log_sigmoid]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=log_softmax]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=logsumexp]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=masked_fill]" classname="sim.operators" time="0.058"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=masked_scatter]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=masked_select]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=matmul]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=max]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=maximum]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=mean]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=min]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=minimum]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=mm]" classname="sim.operators" time="0.042"><properties><property name="inputs" value="2 right, 2 refused" /><property name="refused" value="2, as mm.dtype(self=bf16[37,56], mat2=bf16[56,48][1,56], out_dtype=f32) on normal values, and backward, as a variation of a call of deepseek-v3 forward layers.0.self_attn.q_a_proj: NotImplementedError: Coul&#10;[6444 characters left out]&#10;orch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:204 [backend fallback]&#10;PythonDispatcher: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:196 [backend fallback]&#10;" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=mul]" classname="sim.operators" time="0.088"><properties><property name="inputs" value="19 right, 1 not judged" /><property name="not judged" value="1, as mul_.Tensor(self=bf16[56], other=bf16[1,37,56]) on normal values, and backward, as a variation of a call of deepseek-v3 forward layers.0.input_layernorm: output with shape [56] doesn't match the broadcast shape [1, 37, 56]" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=nan_to_num]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=neg]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=pad]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=pow]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="4 right, 2 not judged" /><property name="not judged" value="2, as pow_.Scalar(self=10000.0, exponent=f32[64]) on normal values, and backward, as a variation of a call of qwen3-4b initialization: aten::pow_() Expected a value of type 'Tensor' for argument 'self' but instead found type 'float'.&#10;Position: 0&#10;Value: 10000.0&#10;Declaration: aten::pow_.Scalar(Tensor(a!) self, Scalar exponent) -&gt; Tensor(a!)&#10;Cast error details: Unable to cast 10000.0 to Tensor" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=reciprocal]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=repeat_interleave]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=rms_norm]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=rsqrt]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=rsub]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=scaled_dot_product_attention]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=scatter]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=scatter_add]" classname="sim.operators" time="0.08"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=sgn]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=sigmoid]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=silu]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=sin]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=softmax]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=softplus]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=sort]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=sqrt]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=stack]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=std]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=sub]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=sum]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=tanh]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=topk]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=tril]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=var]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_varied_gradients[world=1-operator=where]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_add]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_addcdiv]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_addcmul]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_copy]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_div]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_lerp]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_mul]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_norm]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_sqrt]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=_to_copy]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=abs]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=add]" classname="sim.operators" time="0.089"><properties><property name="inputs" value="19 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=addcdiv]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=addcmul]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=addmm]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=all]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=amax]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=amin]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=aminmax]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=and]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=any]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=arange]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=argmax]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=argsort]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=baddbmm]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=bernoulli]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=bincount]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=bitwise_and]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=bitwise_not]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=bitwise_or]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=bmm]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=cat]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=clamp]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=clone]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=constant_pad_nd]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=conv1d]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=conv3d]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=convolution]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=copy]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=cos]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=count_nonzero]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=cross_entropy_loss]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=cumprod]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=cumsum]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=diff]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=div]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=dropout]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=embedding]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=eq]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=exp]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=exponential]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=fill]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=flip]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=floor]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=floor_divide]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=full]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=gather]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=ge]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=gelu]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=gt]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=histc]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=index_add]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=index_copy]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=index_select]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=isfinite]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=isin]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=isnan]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=layer_norm]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=le]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=lerp]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=linalg_solve_triangular]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=linalg_vector_norm]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=linear]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=log]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=log1p]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=log_sigmoid]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=log_softmax]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=logical_and]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=logical_not]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=logsumexp]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=lt]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=masked_fill]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=masked_scatter]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=masked_select]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=matmul]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=max]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=maximum]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=mean]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=min]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=minimum]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=mm]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=mul]" classname="sim.operators" time="0.083"><properties><property name="inputs" value="17 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=multinomial]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=nan_to_num]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=ne]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=neg]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=new_ones]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=new_zeros]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=nonzero]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=normal]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=one_hot]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=ones]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=ones_like]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=or]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=pad]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=pow]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="3 right, 1 refused" /><property name="refused" value="1, as pow.Scalar(self=10000.0, exponent=f32[64]) through torch.Tensor.pow on normal values, and backward, as a variation of a call of qwen3-4b initialization: TypeError: descriptor 'pow' for 'torch._C.TensorBase' objects doesn't apply to a 'float' object" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=prod]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=rand]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=randint]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=randperm]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=reciprocal]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=remainder]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=repeat]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=repeat_interleave]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=rms_norm]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=roll]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=rsqrt]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=rsub]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=scalar_tensor]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=scaled_dot_product_attention]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=scatter]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=scatter_add]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=searchsorted]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=sgn]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=sigmoid]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=silu]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=sin]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=softmax]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=softplus]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=sort]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=sqrt]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=stack]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=std]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=sub]" classname="sim.operators" time="0.047"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=sum]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=tanh]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=topk]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=tril]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=triu]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=uniform]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=var]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=where]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=zero]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=zeros]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_public_functions[world=1-operator=zeros_like]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_chunk_cat]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="1 right, 3 not judged" /><property name="not judged" value="3, as _chunk_cat(tensors=[bf16[32],bf16[32,64]], dim=1, num_chunks=8) on normal values, as a variation of a call of qwen3-30b-a3b optimizer: _chunk_cat expects dim &lt; ndim for all input tensors" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_add]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_addcdiv]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_addcmul]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_copy]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_div]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_lerp]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_mul]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_norm]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_sqrt]" classname="sim.operators" time="0.01"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_fused_adam]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="19 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_fused_adamw]" classname="sim.operators" time="0.124"><properties><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_grouped_mm]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="0 right, 2 refused" /><property name="refused" value="2, as _grouped_mm(self=bf16[18,14], mat2=bf16[16,14,16][224,1,14], offs=i32[16]) on normal values, as a variation of a call of deepseek-v3 forward layers.1.mlp.experts: RuntimeError: strides should be multiple of 16 bytes" /></properties><skipped message="rank 0: Unsupported: _grouped_mm(self=bf16[18,14], mat2=bf16[16,14,16][224,1,14], offs=i32[16]) on normal values, as a variation of a call of deepseek-v3 forward layers.1.mlp.experts: RuntimeError: strides should be multiple of 16 bytes" type="unsupported/refused" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_local_scalar_dense]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_log_softmax]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="5 right, 1 refused" /><property name="refused" value="1, as _log_softmax(self=f32[37,63], dim=1, half_to_float=True) on normal values, as a variation of a call of deepseek-v3 loss: RuntimeError: softmax with half to float conversion is not supported on CPU" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_log_softmax_backward_data]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_softmax]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="4 right, 1 refused" /><property name="refused" value="1, as _softmax(self=f32[1,37,63], dim=-1, half_to_float=True) on normal values, as a variation of a call of deepseek-v3 loss: RuntimeError: softmax with half to float conversion is not supported on CPU" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_softmax_backward_data]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_to_copy]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=_unique2]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=abs]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=add]" classname="sim.operators" time="0.054"><properties><property name="inputs" value="49 right, 1 not judged" /><property name="not judged" value="1, as add.Tensor(self=i64[80], other=0, alpha=0.5) on normal values, as a variation of a call of qwen2.5-vl-7b forward visual: For integral input tensors, argument alpha must not be a floating point number." /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=addcdiv]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=addcmul]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=addmm]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="6 right, 1 refused" /><property name="refused" value="1, as addmm.dtype(self=bf16[56], mat1=bf16[37,56], mat2=bf16[56,56][1,56], out_dtype=f32) on normal values, as a variation of a call of qwen2.5-0.5b forward layers.0.self_attn.q_proj: NotImplementedError: C&#10;[6471 characters left out]&#10;orch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:204 [backend fallback]&#10;PythonDispatcher: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:196 [backend fallback]&#10;" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=all]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=amax]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=amin]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=aminmax]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=and]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=any]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=arange]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="11 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=argmax]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=argsort]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="3 right, 2 not judged" /><property name="not judged" value="2, as argsort(self=i64[80], dim=1) on normal values, as a variation of a call of qwen2.5-vl-7b log-probabilities visual: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=baddbmm]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="7 right, 1 refused" /><property name="refused" value="1, as baddbmm.dtype(self=bf16[16,9,9], batch1=bf16[16,9,16][16,256,1], batch2=bf16[16,16,9][16,1,256], out_dtype=f32, beta=0, alpha=0.125) on normal values, as a variation of a call of qwen3-30b-a3b padding&#10;[6499 characters left out]&#10;orch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:204 [backend fallback]&#10;PythonDispatcher: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:196 [backend fallback]&#10;" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=bernoulli]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=bincount]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=bitwise_and]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=bitwise_not]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=bitwise_or]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=bmm]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="2 right, 1 refused" /><property name="refused" value="1, as bmm.dtype(self=bf16[16,9,16][16,256,1], mat2=bf16[16,16,9][144,1,16], out_dtype=f32) on normal values, as a variation of a call of qwen3-4b forward layers.0.self_attn: NotImplementedError: Could not r&#10;[6457 characters left out]&#10;orch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:204 [backend fallback]&#10;PythonDispatcher: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:196 [backend fallback]&#10;" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=cat]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=clamp]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=clone]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=constant_pad_nd]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=conv1d]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=conv3d]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=convolution]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=copy]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=cos]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=count_nonzero]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=cross_entropy_loss]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=cumprod]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=cumsum]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="6 right, 2 not judged" /><property name="not judged" value="2, as cumsum(self=i32[2], dim=1, dtype=i32) on normal values, as a variation of a call of qwen3-4b padding: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=diff]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="3 right, 2 not judged" /><property name="not judged" value="2, as diff(self=i64[1,37], prepend=i64[1,1], dim=0) on normal values, as a variation of a call of qwen3-4b log-probabilities model: diff expects the shape of tensor to prepend or append to match that of input except along the differencing dimension; input.size(1) = 37, but got tensor.size(1) = 1" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=div]" classname="sim.operators" time="0.052"><properties><property name="inputs" value="30 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=dropout]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=embedding]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=embedding_dense_backward]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=eq]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=exp]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=exponential]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=fill]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="11 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=flip]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=floor]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=floor_divide]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right, 1 not judged" /><property name="not judged" value="1, as floor_divide(self=i64[296], other=0) on normal values, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: ZeroDivisionError" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=full]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=gather]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=ge]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=gelu]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=gelu_backward]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=gt]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=histc]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=index]" classname="sim.operators" time="0.374"><properties><property name="inputs" value="185 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=index_add]" classname="sim.operators" time="0.054"><properties><property name="inputs" value="15 right, 4 not judged" /><property name="not judged" value="4, as index_add_(self=f32[32], dim=1, index=i64[256], source=f32[256]) on normal values, as a variation of a call of qwen3-4b advantages: tuple index out of range" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=index_copy]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="2 right, 2 not judged" /><property name="not judged" value="2, as index_copy_(self=bf16[37,56], dim=1, index=i64[37], source=bf16[37,56]) on normal values, as a variation of a call of deepseek-v3 forward layers.1.mlp.experts: index_copy_(): Number of indices (37) should be equal to source.size(dim) (56)" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=index_put]" classname="sim.operators" time="0.553"><properties><property name="inputs" value="148 right, 2 not judged" /><property name="not judged" value="2, as index_put_(self=i64[3,37][74,1], indices=[None,bool[37]], values=i64[3,202]) on normal values, as a variation of a call of qwen2.5-vl-7b prefill model: the mask cannot have that many elements set" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=index_select]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="3 right, 2 not judged" /><property name="not judged" value="2, as index_select(self=i64[1], dim=1, index=i64[320]) on normal values, as a variation of a call of qwen3-vl-8b forward visual: tuple index out of range" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=isfinite]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=isin]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=isnan]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=layer_norm]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=le]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=lerp]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=linalg_solve_triangular]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=linalg_vector_norm]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=linear]" classname="sim.operators" time="0.054"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=log]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=log1p]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=log_sigmoid]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=log_softmax]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=logical_and]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=logical_not]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=logsumexp]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=lt]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="11 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=masked_fill]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=masked_scatter]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=masked_select]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=matmul]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=max]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=maximum]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=mean]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=min]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=minimum]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=mm]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="2 right, 1 refused" /><property name="refused" value="1, as mm.dtype(self=f32[37,56], mat2=f32[56,64][1,56], out_dtype=f32) on normal values, as a variation of a call of deepseek-v3 forward layers.1.mlp.gate: NotImplementedError: Could not run 'aten::mm.dtype'&#10;[6418 characters left out]&#10;orch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:204 [backend fallback]&#10;PythonDispatcher: registered at /__w/pytorch/pytorch/aten/src/ATen/core/PythonFallbackKernel.cpp:196 [backend fallback]&#10;" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=mul]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=multinomial]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=nan_to_num]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=ne]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=neg]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=new_ones]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=new_zeros]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=nonzero]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=normal]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=one_hot]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=ones]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=ones_like]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=or]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=pad]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=pow]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=prod]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=rand]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=randint]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=randperm]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=reciprocal]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=remainder]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="7 right, 1 not judged" /><property name="not judged" value="1, as remainder.Scalar(self=i64[320], other=0) on normal values, as a variation of a call of qwen3-vl-8b forward visual: ZeroDivisionError" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=repeat]" classname="sim.operators" time="0.011"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=repeat_interleave]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="10 right, 2 not judged" /><property name="not judged" value="2, as repeat_interleave.self_Tensor(self=i64[1], repeats=i64[1], dim=1) on normal values, as a variation of a call of qwen2.5-vl-7b log-probabilities visual: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=rms_norm]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=roll]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=rsqrt]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=rsub]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=scalar_tensor]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=scaled_dot_product_attention]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=scatter]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=scatter_add]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="7 right, 2 not judged" /><property name="not judged" value="2, as scatter_add_(self=f32[32], dim=1, index=i64[256], src=f32[256]) on normal values, as a variation of a call of qwen3-4b advantages: tuple index out of range" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=searchsorted]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=select_backward]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="4 right, 1 not judged" /><property name="not judged" value="1, as select_backward(grad_output=bf16[16,12], input_sizes=[16,16,12], dim=-1, index=15) on normal values, as a variation of a call of qwen3-30b-a3b backward layers.0.mlp.experts: select(): index 15 out of range for tensor of size [16, 16, 12] at dimension 2" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=sgn]" classname="sim.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=sigmoid]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=sigmoid_backward]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=silu]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=silu_backward]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=sin]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=slice_backward]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="3 right, 3 not judged" /><property name="not judged" value="3, as slice_backward(grad_output=f32[10,16,10][10,100,1], input_sizes=[10,16,20], dim=0, start=10, end=9223372036854775807, step=1) on normal values, as a variation of a call of qwen2.5-vl-7b backward visual.blocks.1.attn: The size of tensor a (20) must match the size of tensor b (10) at non-singleton dimension 2" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=softmax]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=softplus]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=softplus_backward]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=sort]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="5 right, 2 not judged" /><property name="not judged" value="2, as sort(self=i64[80], dim=1) on normal values, as a variation of a call of qwen2.5-vl-7b forward visual: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=sqrt]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=stack]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=std]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=sub]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="17 right, 1 not judged" /><property name="not judged" value="1, as sub.Tensor(self=i64[1,37], other=i64[1,37], alpha=0.5) on normal values, as a variation of a call of qwen3-4b forward model: For integral input tensors, argument alpha must not be a floating point number." /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=sum]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=tanh]" classname="sim.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=tanh_backward]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=topk]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="8 right, 3 not judged" /><property name="not judged" value="3, as topk(self=f32[18,8,16], k=20) on normal values, as a variation of a call of deepseek-v3 forward layers.1.mlp.gate: selected index k out of range" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=tril]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=triu]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=uniform]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=unique_consecutive]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="4 right, 2 not judged" /><property name="not judged" value="2, as unique_consecutive(self=i32[10], dim=1) on normal values, as a variation of a call of qwen2.5-vl-7b forward visual: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=var]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="7 right, 2 not judged" /><property name="not judged" value="2, as var.correction(self=f32[2696], dim=1) on normal values, as a variation of a call of qwen3-30b-a3b advantages: Dimension out of range (expected to be in range of [-1, 0], but got 1)" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=where]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="10 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=zero]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=zeros]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_other_arguments[world=1-operator=zeros_like]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_add]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_addcdiv]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_addcmul]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_copy]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_div]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_lerp]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_mul]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_sqrt]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_log_softmax]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_log_softmax_backward_data]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_softmax]" classname="sim.operators" time="0.053"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_softmax_backward_data]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=_to_copy]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=abs]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=add]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=addcdiv]" classname="sim.operators" time="0.048"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=addcmul]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=all]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=amax]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=amin]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=aminmax]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=and]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=any]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=argmax]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=argsort]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=bernoulli]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=bitwise_and]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=bitwise_not]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=bitwise_or]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=cat]" classname="sim.operators" time="0.038"><properties><property name="inputs" value="4 right, 1 not judged" /><property name="not judged" value="1, as cat(tensors=[bf16[()],bf16[()]], dim=-1) on normal values, and backward, as a variation of a call of deepseek-v3 forward layers.0.self_attn: zero-dimensional tensor (at position 0) cannot be concatenated" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=clamp]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=clone]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=conv1d]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="1 right, 4 not judged" /><property name="not judged" value="4, as conv1d(input=bf16[()], weight=bf16[16,1,4], padding=[3], groups=16) on normal values, and backward, as a variation of a call of qwen3.5-9b log-probabilities layers.0.linear_attn: Expected 2D (unbatched) or 3D (batched) input to conv1d, but got input of size: []" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=conv3d]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="1 right, 4 not judged" /><property name="not judged" value="4, as conv3d(input=bf16[()], weight=bf16[2,3,2,14,14], stride=[2,14,14]) on normal values, and backward, as a variation of a call of qwen2.5-vl-7b log-probabilities visual.patch_embed.proj: Expected 4D (unbatched) or 5D (batched) input to conv3d, but got input of size: []" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=copy]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=cos]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=count_nonzero]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=cumsum]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=div]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=dropout]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=embedding]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=embedding_dense_backward]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="4 right, 1 not judged" /><property name="not judged" value="1, as embedding_dense_backward(grad_output=bf16[()], indices=i64[()], num_weights=63, padding_idx=-1, scale_grad_by_freq=False) on normal values, as a variation of a call of deepseek-v3 backward embed_tokens: Dimension specified as -1 but tensor has no dimensions" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=eq]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=exp]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=exponential]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=fill]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=floor]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=floor_divide]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=gather]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=ge]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=gelu]" classname="sim.operators" time="0.045"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=gelu_backward]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=gt]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=index_add]" classname="sim.operators" time="0.044"><properties><property name="inputs" value="3 right, 2 not judged" /><property name="not judged" value="2, as index_add_(self=bf16[()], dim=-2, index=i64[17], source=bf16[()]) on normal values, and backward, as a variation of a call of qwen3-30b-a3b forward layers.0.mlp.experts: tuple index out of range" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=index_select]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="3 right, 2 not judged" /><property name="not judged" value="2, as index_select(self=bf16[()], dim=-2, index=i64[37]) on normal values, and backward, as a variation of a call of deepseek-v3 backward layers.1.mlp.experts: tuple index out of range" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=isfinite]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=isnan]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=layer_norm]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="4 right, 1 not judged" /><property name="not judged" value="1, as layer_norm(input=bf16[()], normalized_shape=[72], weight=bf16[72], bias=bf16[72], eps=1e-06) on normal values, as a variation of a call of qwen3-vl-8b log-probabilities visual.blocks.0.norm1: Given normalized_shape=[72], expected input with shape [*, 72], but got input of size[]" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=le]" classname="sim.operators" time="0.019"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=lerp]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=linalg_vector_norm]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=linear]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="4 right, 1 not judged" /><property name="not judged" value="1, as linear(input=bf16[()], weight=bf16[48,56]) on normal values, and backward, as a variation of a call of deepseek-v3 log-probabilities layers.0.self_attn.q_a_proj: both arguments to matmul need to be at least 1D, but they are 0D and 2D" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=log]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=log1p]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=log_sigmoid]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=log_softmax]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=logical_and]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=logical_not]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=logsumexp]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=lt]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=masked_fill]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=matmul]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="4 right, 1 not judged" /><property name="not judged" value="1, as matmul(self=f32[()], other=f32[1,16,12,9][1728,108,1,12]) on normal values, and backward, as a variation of a call of deepseek-v3 log-probabilities layers.0.self_attn: both arguments to matmul need to be at least 1D, but they are 0D and 4D" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=max]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="3 right, 2 not judged" /><property name="not judged" value="2, as max(self=f32[2,1,3,2696]) on normal values, and backward, as a variation of a call of qwen3-30b-a3b advantages: of equal values, either may get the gradient" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=maximum]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=mean]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=min]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="3 right, 2 not judged" /><property name="not judged" value="2, as min(self=f32[2,1,3,2696]) on normal values, and backward, as a variation of a call of qwen3-30b-a3b advantages: of equal values, either may get the gradient" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=minimum]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=mul]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=nan_to_num]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=ne]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=neg]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=normal]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=one_hot]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=ones_like]" classname="sim.operators" time="0.015"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=or]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=pow]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=reciprocal]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=remainder]" classname="sim.operators" time="0.02"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=rms_norm]" classname="sim.operators" time="0.041"><properties><property name="inputs" value="4 right, 1 not judged" /><property name="not judged" value="1, as rms_norm(input=bf16[()], normalized_shape=[56], weight=bf16[56], eps=1e-06) on normal values, as a variation of a call of deepseek-v3 log-probabilities layers.0.input_layernorm: the input lacks the axes that are to be normalized" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=rsqrt]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=rsub]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=scaled_dot_product_attention]" classname="sim.operators" time="0.073"><properties><property name="inputs" value="3 right, 2 not judged" /><property name="not judged" value="2, as scaled_dot_product_attention(query=bf16[()], key=bf16[()], value=bf16[()], is_causal=True, scale=0.07216878364870322) on normal values, and backward, as a variation of a call of deepseek-v3 log-probabilities layers.0.self_attn: Dimension out of range (expected to be in range of [-2, 1], but got -4)" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=scatter]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=scatter_add]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=sgn]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=sigmoid]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=sigmoid_backward]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=silu]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=silu_backward]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=sin]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=softmax]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=softplus]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=softplus_backward]" classname="sim.operators" time="0.017"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=sort]" classname="sim.operators" time="0.051"><properties><property name="inputs" value="3 right, 2 not judged" /><property name="not judged" value="2, as sort(self=f32[2,1,2,2020], dim=-1) on normal values, and backward, as a variation of a call of deepseek-v3 sampling: of equal values, either may get the gradient" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=sqrt]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=std]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=sub]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=sum]" classname="sim.operators" time="0.029"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=tanh]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=tanh_backward]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=topk]" classname="sim.operators" time="0.031"><properties><property name="inputs" value="4 right, 1 not judged" /><property name="not judged" value="1, as topk(self=f32[()], k=2, dim=-1) on normal values, and backward, as a variation of a call of deepseek-v3 forward layers.1.mlp.gate: selected index k out of range" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=tril]" classname="sim.operators" time="0.024"><properties><property name="inputs" value="3 right, 2 not judged" /><property name="not judged" value="2, as tril(self=f32[()], diagonal=-1) on normal values, and backward, as a variation of a call of qwen3.5-9b backward layers.0.linear_attn: tril: input tensor must have at least 2 dimensions" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=triu]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="3 right, 2 not judged" /><property name="not judged" value="2, as triu(self=bool[()], diagonal=1) on normal values, as a variation of a call of qwen3.5-9b forward layers.0.linear_attn: triu: input tensor must have at least 2 dimensions" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=uniform]" classname="sim.operators" time="0.022"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=var]" classname="sim.operators" time="0.037"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=where]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=zero]" classname="sim.operators" time="0.014"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_input_ranks[world=1-operator=zeros_like]" classname="sim.operators" time="0.018"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=cross_entropy_loss]" classname="sim.operators" time="0.023"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=embedding]" classname="sim.operators" time="0.052"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=embedding_dense_backward]" classname="sim.operators" time="0.457"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=gather]" classname="sim.operators" time="0.056"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=index]" classname="sim.operators" time="0.043"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=index_add]" classname="sim.operators" time="0.056"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=index_copy]" classname="sim.operators" time="0.074"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=index_put]" classname="sim.operators" time="0.087"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=index_select]" classname="sim.operators" time="0.03"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=repeat_interleave]" classname="sim.operators" time="0.042"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=scatter]" classname="sim.operators" time="0.082"><properties><property name="inputs" value="5 right, 1 not judged" /><property name="not judged" value="1, as scatter.src(self=f32[2,500], dim=1, index=i64[2,32771], src=f32[2,32771]) on normal values, as deepseek-v3 sampling calls it at another size: there are more indices than places" /></properties></testcase>
<testcase name="test_index_counts[world=1-operator=scatter_add]" classname="sim.operators" time="0.067"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_device_spellings[world=1-spelling=type]" classname="sim.operators" time="0.035"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_device_spellings[world=1-spelling=string]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_device_spellings[world=1-spelling=object]" classname="sim.operators" time="0.034"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_device_spellings[world=1-spelling=index]" classname="sim.operators" time="0.033"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_device_spellings[world=2-spelling=type]" classname="sim.operators" time="0.302"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_device_spellings[world=2-spelling=string]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_device_spellings[world=2-spelling=object]" classname="sim.operators" time="0.027"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_device_spellings[world=2-spelling=index]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_replay_reads_current_memory[world=1-kernels=8]" classname="sim.operators" time="0.011" />
<testcase name="test_replay_reads_current_memory[world=1-kernels=64]" classname="sim.operators" time="0.051" />
<testcase name="test_replay_reads_current_memory[world=1-kernels=256]" classname="sim.operators" time="0.15" />
<testcase name="test_replay_reads_current_memory[world=1-kernels=640]" classname="sim.operators" time="0.384" />
<testcase name="test_replay_reads_current_memory[world=1-kernels=4096]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_replays_keep_their_order[world=1]" classname="sim.operators" time="0.043" />
<testcase name="test_graphs_share_a_pool[world=1]" classname="sim.operators" time="0.072" />
<testcase name="test_replay_draws_new_numbers[world=1-operator=uniform_]" classname="sim.operators" time="0.011" />
<testcase name="test_replay_draws_new_numbers[world=1-operator=normal_]" classname="sim.operators" time="0.01" />
<testcase name="test_replay_draws_new_numbers[world=1-operator=exponential_]" classname="sim.operators" time="0.015" />
<testcase name="test_replay_draws_new_numbers[world=1-operator=bernoulli_]" classname="sim.operators" time="0.019" />
<testcase name="test_replayed_formula[world=1-formula=reductions]" classname="sim.operators" time="0.073"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=logprobs]" classname="sim.operators" time="0.066"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=policy_loss]" classname="sim.operators" time="0.069"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=norms]" classname="sim.operators" time="0.039"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=rotary]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=activations]" classname="sim.operators" time="0.021"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=projection]" classname="sim.operators" time="0.028"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=routing]" classname="sim.operators" time="0.049"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=scatters]" classname="sim.operators" time="0.042"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_replayed_formula[world=1-formula=returns]" classname="sim.operators" time="0.026"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=float32]" classname="sim.operators" time="0.124"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=bfloat16]" classname="sim.operators" time="0.156"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=float16]" classname="sim.operators" time="0.168"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=float32]" classname="sim.operators" time="0.505"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=bfloat16]" classname="sim.operators" time="0.196"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=float16]" classname="sim.operators" time="0.134"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=float32]" classname="sim.operators" time="0.182"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=bfloat16]" classname="sim.operators" time="0.057"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=float16]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=float32]" classname="sim.operators" time="0.107"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=bfloat16]" classname="sim.operators" time="0.082"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=float16]" classname="sim.operators" time="0.046"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=float32]" classname="sim.operators" time="0.452"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=bfloat16]" classname="sim.operators" time="0.189"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=float16]" classname="sim.operators" time="0.16"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=30]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=31]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=32]" classname="sim.operators" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e4m3]" classname="sim.operators" time="0.068"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e5m2]" classname="sim.operators" time="0.058"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e4m3fnuz]" classname="sim.operators" time="0.063"><properties><property name="inputs" value="13 right" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e4m3]" classname="sim.operators" time="0.036"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e5m2]" classname="sim.operators" time="0.04"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e4m3fnuz]" classname="sim.operators" time="0.032"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e4m3]" classname="sim.operators" time="0.066"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e5m2]" classname="sim.operators" time="0.065"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e4m3fnuz]" classname="sim.operators" time="0.064"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_scaled_grouped_product[world=1-formats=e4m3]" classname="sim.operators" time="0.016"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_scaled_grouped_product[world=1-formats=e4m3fnuz]" classname="sim.operators" time="0.008"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_int8_product[world=1]" classname="sim.operators" time="0.025"><properties><property name="inputs" value="6 right" /></properties></testcase></testsuite>
<testsuite name="sim.kernels" tests="10" errors="0" failures="0" skipped="2" time="0.704">
<testcase name="test_model_shapes[world=1-kernel=own.rms_norm_standin]" classname="sim.kernels" time="0.105"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_model_shapes[world=1-kernel=own.swiglu_standin]" classname="sim.kernels" time="0.047"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-kernel=own.rms_norm_standin]" classname="sim.kernels" time="0.221"><properties><property name="inputs" value="42 right" /></properties></testcase>
<testcase name="test_varied_calls[world=1-kernel=own.swiglu_standin]" classname="sim.kernels" time="0.159"><properties><property name="inputs" value="42 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-kernel=own.rms_norm_standin]" classname="sim.kernels" time="0.074"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_swept_sizes[world=1-kernel=own.swiglu_standin]" classname="sim.kernels" time="0.082"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_unusual_calls[world=1-kernel=own.rms_norm_standin]" classname="sim.kernels" time="0.01"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_unusual_calls[world=1-kernel=own.swiglu_standin]" classname="sim.kernels" time="0.006"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_past_32_bits[world=1-kernel=own.rms_norm_standin]" classname="sim.kernels" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_past_32_bits[world=1-kernel=own.swiglu_standin]" classname="sim.kernels" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase></testsuite>
<testsuite name="sim.models" tests="84" errors="0" failures="0" skipped="22" time="218.317">
<testcase name="test_endurance[world=2-mode=eager]" classname="sim.models" time="63.082"><properties><property name="share-of-bound" value="0.31" /></properties></testcase>
<testcase name="test_endurance[world=2-mode=compiled]" classname="sim.models" time="80.534"><properties><property name="share-of-bound" value="0.30" /></properties></testcase>
<testcase name="test_repeated_pass[world=1-architecture=qwen3-attention=causal]" classname="sim.models" time="3.353" />
<testcase name="test_repeated_pass[world=1-architecture=qwen3-attention=masked]" classname="sim.models" time="2.006" />
<testcase name="test_repeated_pass[world=1-architecture=qwen3_5-attention=causal]" classname="sim.models" time="3.433" />
<testcase name="test_repeated_pass[world=1-architecture=qwen3-attention=flash]" classname="sim.models" time="0.017"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_liger_matches_plain_code[world=1-architecture=llama]" classname="sim.models" time="0.003"><skipped message="rank 0: liger-kernel is not installed" type="not-run/unavailable" /></testcase>
<testcase name="test_liger_matches_plain_code[world=1-architecture=qwen2]" classname="sim.models" time="0.002"><skipped message="rank 0: liger-kernel is not installed" type="not-run/unavailable" /></testcase>
<testcase name="test_liger_matches_plain_code[world=1-architecture=qwen3]" classname="sim.models" time="0.002"><skipped message="rank 0: liger-kernel is not installed" type="not-run/unavailable" /></testcase>
<testcase name="test_liger_matches_plain_code[world=1-architecture=qwen3_moe]" classname="sim.models" time="0.002"><skipped message="rank 0: liger-kernel is not installed" type="not-run/unavailable" /></testcase>
<testcase name="test_liger_matches_plain_code[world=1-architecture=deepseek_v3]" classname="sim.models" time="0.002"><skipped message="rank 0: liger-kernel is not installed" type="not-run/unavailable" /></testcase>
<testcase name="test_liger_matches_plain_code[world=1-architecture=qwen3_5]" classname="sim.models" time="0.002"><skipped message="rank 0: liger-kernel is not installed" type="not-run/unavailable" /></testcase>
<testcase name="test_liger_matches_plain_code[world=1-architecture=qwen2_5_vl]" classname="sim.models" time="0.002"><skipped message="rank 0: liger-kernel is not installed" type="not-run/unavailable" /></testcase>
<testcase name="test_liger_matches_plain_code[world=1-architecture=qwen3_vl]" classname="sim.models" time="0.002"><skipped message="rank 0: liger-kernel is not installed" type="not-run/unavailable" /></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=llama]" classname="sim.models" time="6.748"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen2]" classname="sim.models" time="0.346"><properties><property name="share-of-bound" value="0.26" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3]" classname="sim.models" time="0.305"><properties><property name="share-of-bound" value="0.28" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3_moe]" classname="sim.models" time="0.913"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=deepseek_v3]" classname="sim.models" time="0.705"><properties><property name="share-of-bound" value="0.26" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3_5]" classname="sim.models" time="0.8"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen2_5_vl]" classname="sim.models" time="1.053"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_padded_matches_separate[world=1-architecture=qwen3_vl]" classname="sim.models" time="1.051"><properties><property name="share-of-bound" value="0.26" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=llama]" classname="sim.models" time="0.105"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen2]" classname="sim.models" time="0.112"><properties><property name="share-of-bound" value="0.26" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen3]" classname="sim.models" time="0.117"><properties><property name="share-of-bound" value="0.28" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen3_moe]" classname="sim.models" time="0.376"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=deepseek_v3]" classname="sim.models" time="0.187"><properties><property name="share-of-bound" value="0.26" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen2_5_vl]" classname="sim.models" time="0.208"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-architecture=qwen3_vl]" classname="sim.models" time="0.231"><properties><property name="share-of-bound" value="0.26" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=llama]" classname="sim.models" time="0.243"><properties><property name="share-of-bound" value="0.25" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen2]" classname="sim.models" time="0.252"><properties><property name="share-of-bound" value="0.24" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3]" classname="sim.models" time="0.247"><properties><property name="share-of-bound" value="0.26" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3_moe]" classname="sim.models" time="0.47"><properties><property name="share-of-bound" value="0.29" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=deepseek_v3]" classname="sim.models" time="0.419"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3_5]" classname="sim.models" time="0.344"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen2_5_vl]" classname="sim.models" time="0.329"><properties><property name="share-of-bound" value="0.24" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-architecture=qwen3_vl]" classname="sim.models" time="0.379"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_flash_attention[world=1-architecture=llama-layout=packed]" classname="sim.models" time="0.014"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_flash_attention[world=1-architecture=qwen2-layout=packed]" classname="sim.models" time="0.012"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_flash_attention[world=1-architecture=qwen3-layout=packed]" classname="sim.models" time="0.014"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_flash_attention[world=1-architecture=qwen3_moe-layout=packed]" classname="sim.models" time="0.014"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_flash_attention[world=1-architecture=deepseek_v3-layout=packed]" classname="sim.models" time="0.016"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_flash_attention[world=1-architecture=qwen3_5-layout=padded]" classname="sim.models" time="0.014"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_flash_attention[world=1-architecture=qwen2_5_vl-layout=packed]" classname="sim.models" time="0.021"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_flash_attention[world=1-architecture=qwen3_vl-layout=packed]" classname="sim.models" time="0.021"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_flash_attention[world=1-architecture=qwen3-layout=separate]" classname="sim.models" time="0.015"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_flash_attention[world=1-architecture=qwen3-layout=padded]" classname="sim.models" time="0.013"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_flash_attention[world=1-architecture=qwen3-layout=decoded]" classname="sim.models" time="0.014"><skipped message="rank 0: Unsupported: transformers 5.27.1 finds no flash attention for this device" type="unsupported/refused" /></testcase>
<testcase name="test_activation_checkpointing[world=1-architecture=qwen3]" classname="sim.models" time="0.153"><properties><property name="share-of-bound" value="0.28" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_activation_checkpointing[world=1-architecture=qwen3_moe]" classname="sim.models" time="0.436"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_activation_checkpointing[world=1-architecture=qwen3_5]" classname="sim.models" time="0.287"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_activation_checkpointing[world=1-architecture=qwen3_vl]" classname="sim.models" time="0.297"><properties><property name="share-of-bound" value="0.26" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_float16_with_loss_scaling[world=1-architecture=qwen3]" classname="sim.models" time="0.346"><properties><property name="share-of-bound" value="0.23" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_float16_with_loss_scaling[world=1-architecture=qwen3_moe]" classname="sim.models" time="0.824"><properties><property name="share-of-bound" value="0.22" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_compiled_blocks[world=1-architecture=llama]" classname="sim.models" time="13.346"><properties><property name="share-of-bound" value="0.27" /></properties></testcase>
<testcase name="test_compiled_blocks[world=1-architecture=qwen2]" classname="sim.models" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_compiled_blocks[world=1-architecture=qwen3]" classname="sim.models" time="0.0"><skipped message="it needs --tier full" type="not-run/full-tier" /></testcase>
<testcase name="test_deterministic_training[world=all]" classname="sim.models" time="11.519"><properties><property name="share-of-bound" value="0.28" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=llama-dtype=bfloat16]" classname="sim.models" time="0.241"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=llama-dtype=float32]" classname="sim.models" time="0.147"><properties><property name="share-of-bound" value="0.00" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2-dtype=bfloat16]" classname="sim.models" time="0.223"><properties><property name="share-of-bound" value="0.26" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2-dtype=float32]" classname="sim.models" time="0.153"><properties><property name="share-of-bound" value="0.00" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3-dtype=bfloat16]" classname="sim.models" time="0.277"><properties><property name="share-of-bound" value="0.28" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3-dtype=float32]" classname="sim.models" time="0.156"><properties><property name="share-of-bound" value="0.00" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_moe-dtype=bfloat16]" classname="sim.models" time="0.663"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_moe-dtype=float32]" classname="sim.models" time="0.396"><properties><property name="share-of-bound" value="0.00" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=deepseek_v3-dtype=bfloat16]" classname="sim.models" time="0.409"><properties><property name="share-of-bound" value="0.26" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=deepseek_v3-dtype=float32]" classname="sim.models" time="0.386"><properties><property name="share-of-bound" value="0.00" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_5-dtype=bfloat16]" classname="sim.models" time="0.363"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_5-dtype=float32]" classname="sim.models" time="0.234"><properties><property name="share-of-bound" value="0.00" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2_5_vl-dtype=bfloat16]" classname="sim.models" time="0.463"><properties><property name="share-of-bound" value="0.28" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen2_5_vl-dtype=float32]" classname="sim.models" time="0.312"><properties><property name="share-of-bound" value="0.00" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_vl-dtype=bfloat16]" classname="sim.models" time="0.509"><properties><property name="share-of-bound" value="0.26" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_training_step[world=1-architecture=qwen3_vl-dtype=float32]" classname="sim.models" time="0.345"><properties><property name="share-of-bound" value="0.00" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_grouped_experts[world=1-architecture=qwen3_moe]" classname="sim.models" time="0.386"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_grouped_experts[world=1-architecture=deepseek_v3]" classname="sim.models" time="0.225"><properties><property name="share-of-bound" value="0.27" /><property name="fused-kernels" value="none" /></properties></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=llama]" classname="sim.models" time="1.115"><properties><property name="fused-kernels" value="none" /><property name="share-of-bound" value="0.27" /></properties></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen2]" classname="sim.models" time="1.462"><properties><property name="fused-kernels" value="none" /><property name="share-of-bound" value="0.27" /></properties></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3]" classname="sim.models" time="0.635"><properties><property name="fused-kernels" value="none" /><property name="share-of-bound" value="0.28" /></properties></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3_moe]" classname="sim.models" time="1.585"><properties><property name="fused-kernels" value="none" /><property name="share-of-bound" value="0.27" /></properties></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=deepseek_v3]" classname="sim.models" time="1.204"><properties><property name="fused-kernels" value="none" /><property name="share-of-bound" value="0.28" /></properties></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3_5]" classname="sim.models" time="1.776"><properties><property name="fused-kernels" value="none" /><property name="share-of-bound" value="0.27" /></properties></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen2_5_vl]" classname="sim.models" time="5.741"><properties><property name="fused-kernels" value="none" /><property name="share-of-bound" value="0.28" /></properties></testcase>
<testcase name="test_fsdp2_step[world=2-architecture=qwen3_vl]" classname="sim.models" time="3.153"><properties><property name="fused-kernels" value="none" /><property name="share-of-bound" value="0.25" /></properties></testcase></testsuite>
<testsuite name="sim.rollout" tests="100" errors="0" failures="0" skipped="100" time="0.0">
<testcase name="test_logprobs_agree_alone[world=1-engine=vllm-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_alone[world=1-engine=sglang-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_alone[world=1-engine=vllm-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_alone[world=1-engine=sglang-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_alone[world=1-engine=vllm-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_alone[world=1-engine=sglang-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_alone[world=1-engine=own-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_alone[world=1-engine=vllm-start=embedded]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_alone[world=1-engine=sglang-start=embedded]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_alone[world=1-engine=vllm-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_alone[world=1-engine=sglang-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1-engine=vllm-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1-engine=sglang-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1-engine=vllm-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1-engine=sglang-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1-engine=vllm-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1-engine=sglang-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1-engine=vllm-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1-engine=sglang-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1-engine=own-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1-engine=vllm-start=embedded]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_in_a_batch[world=1-engine=sglang-start=embedded]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_from_the_prefix_cache[world=1-engine=vllm-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_from_the_prefix_cache[world=1-engine=sglang-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_from_the_prefix_cache[world=1-engine=vllm-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_agree_from_the_prefix_cache[world=1-engine=sglang-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_starts_with_its_graphs[world=1-engine=vllm-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_starts_with_its_graphs[world=1-engine=sglang-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_starts_with_its_graphs[world=1-engine=vllm-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_starts_with_its_graphs[world=1-engine=sglang-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_starts_with_its_graphs[world=1-engine=vllm-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_starts_with_its_graphs[world=1-engine=sglang-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_starts_with_its_graphs[world=1-engine=vllm-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_starts_with_its_graphs[world=1-engine=sglang-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_starts_with_its_graphs[world=1-engine=own-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_samples_follow_the_model[world=1-engine=vllm-start=dense-setting=plain]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_samples_follow_the_model[world=1-engine=vllm-start=dense-setting=temperature]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_samples_follow_the_model[world=1-engine=vllm-start=dense-setting=top_k]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_samples_follow_the_model[world=1-engine=vllm-start=dense-setting=top_p]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_samples_follow_the_model[world=1-engine=sglang-start=dense-setting=plain]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_samples_follow_the_model[world=1-engine=sglang-start=dense-setting=temperature]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_samples_follow_the_model[world=1-engine=sglang-start=dense-setting=top_k]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_samples_follow_the_model[world=1-engine=sglang-start=dense-setting=top_p]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1-engine=vllm-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1-engine=sglang-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1-engine=vllm-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1-engine=sglang-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1-engine=vllm-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1-engine=sglang-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1-engine=vllm-start=embedded]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1-engine=sglang-start=embedded]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1-engine=vllm-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1-engine=sglang-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_answers_survive_sleep[world=1-engine=own-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1-engine=vllm-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1-engine=sglang-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1-engine=vllm-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1-engine=sglang-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1-engine=vllm-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1-engine=sglang-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1-engine=vllm-start=embedded]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1-engine=sglang-start=embedded]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1-engine=vllm-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1-engine=sglang-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_sleep_frees_memory[world=1-engine=own-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=vllm-start=dense-level=1]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=vllm-start=dense-level=2]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=sglang-start=dense-level=1]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=sglang-start=dense-level=2]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=vllm-start=moe-level=1]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=vllm-start=moe-level=2]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=sglang-start=moe-level=1]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=sglang-start=moe-level=2]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=vllm-start=parallel-level=1]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=vllm-start=parallel-level=2]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=sglang-start=parallel-level=1]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_cycles_of_sleep_update_and_wake[world=1-engine=sglang-start=parallel-level=2]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_trainer_and_engine_take_turns[world=1-engine=vllm-start=embedded]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_trainer_and_engine_take_turns[world=1-engine=sglang-start=embedded]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_in_buckets[world=1-engine=vllm-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_in_buckets[world=1-engine=sglang-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_in_buckets[world=1-engine=vllm-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_in_buckets[world=1-engine=sglang-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_in_buckets[world=1-engine=vllm-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_in_buckets[world=1-engine=sglang-start=parallel]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_over_a_collective[world=1-engine=vllm-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_over_a_collective[world=1-engine=sglang-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_from_disk[world=1-engine=vllm-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_from_disk[world=1-engine=sglang-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_from_disk[world=1-engine=vllm-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_from_disk[world=1-engine=sglang-start=moe]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_changes_the_answers[world=1-engine=vllm-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_changes_the_answers[world=1-engine=sglang-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_update_changes_the_answers[world=1-engine=own-start=named]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_merged_adapter[world=1-engine=vllm-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_merged_adapter[world=1-engine=sglang-start=dense]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_attached_adapters[world=1-engine=vllm-start=embedded-tenants=1]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_attached_adapters[world=1-engine=vllm-start=embedded-tenants=3]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_attached_adapters[world=1-engine=sglang-start=embedded-tenants=1]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase>
<testcase name="test_attached_adapters[world=1-engine=sglang-start=embedded-tenants=3]" classname="sim.rollout" time="0.0"><skipped message="no inference engine is installed: neither vLLM nor SGLang" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim.ray" tests="6" errors="0" failures="0" skipped="6" time="0.0">
<testcase name="test_resource_counts_the_devices[world=1]" classname="sim.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actor_sees_only_its_device[world=1]" classname="sim.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actor_selects_its_device_under_noset[world=1]" classname="sim.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actors_form_a_process_group[world=1-noset=False]" classname="sim.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_actors_form_a_process_group[world=1-noset=True]" classname="sim.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_trainer_actor_syncs_a_rollout_actor[world=1]" classname="sim.ray" time="0.0"><skipped message="ray is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim.verl" tests="54" errors="0" failures="0" skipped="54" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=resource]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=vllm]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=sglang]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_merged_lora_leaves_the_base_untouched[world=2]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp_trainer_is_offloaded[world=2-oracle=state]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp_trainer_is_offloaded[world=2-oracle=training]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_fsdp_trainer_is_offloaded[world=2-oracle=memory]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_short_shards_survive[world=2-shards=even]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_short_shards_survive[world=2-shards=uneven]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_activations_are_offloaded[world=2]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_megatron_buffers_are_offloaded[world=1]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padding_is_removed_and_restored[world=1-pattern=left_padded]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_padding_is_removed_and_restored[world=1-pattern=right_padded]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=float32]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=bfloat16]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_engine_follows_the_trainer[world=1]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_reward_rises[world=1]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=odd-offsets]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=special-values]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=scalars]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=empty]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=strided]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=tied]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=around-bucket-size]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=over-bucket-size]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=many-buckets]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_chunks_carry_every_bit[world=1-kind=fp8]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=odd-offsets]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=special-values]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=scalars]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=empty]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=strided]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=tied]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=around-bucket-size]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=many-buckets]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_shared_memory_transfer_carries_every_bit[world=2-kind=fp8]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=odd-offsets]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=special-values]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=scalars]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=empty]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=strided]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=tied]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=around-bucket-size]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=over-bucket-size]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=many-buckets]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_ipc_transfer_carries_every_bit[world=2-kind=fp8]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_unfused[world=1-sizes=distinct]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_unfused[world=1-sizes=square-gate-up]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_unfused[world=1-sizes=square-down]" classname="sim.verl" time="0.0"><skipped message="verl is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim.twinkle" tests="22" errors="0" failures="0" skipped="22" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=vllm]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_mask_drops_pads_and_the_future[world=1]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_packed_lengths_follow_the_positions[world=1]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=float32]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=bfloat16]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=odd-offsets]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=special-values]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=scalars]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=empty]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=strided]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=tied]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=around-bucket-size]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=many-buckets]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_broadcast_engine_carries_every_bit[world=2-kind=fp8]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_turned_for_the_kernel[world=1-sizes=distinct]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_turned_for_the_kernel[world=1-sizes=square-gate-up]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_experts_are_turned_for_the_kernel[world=1-sizes=square-down]" classname="sim.twinkle" time="0.0"><skipped message="twinkle-kit is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim.roll" tests="38" errors="0" failures="0" skipped="38" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=resource]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=vllm]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=sglang]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_module_is_offloaded[world=1-oracle=state]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_module_is_offloaded[world=1-oracle=training]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_module_is_offloaded[world=1-oracle=memory]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_offload_keeps_each_dtype[world=1-norm=bfloat16]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_offload_keeps_each_dtype[world=1-norm=float32]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masks_cover_the_response[world=1]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=float32]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_logprobs_match_reference[world=1-dtype=bfloat16]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=odd-offsets]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=special-values]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=scalars]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=empty]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=strided]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=tied]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=around-bucket-size]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=over-bucket-size]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=many-buckets]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_flat_bucket_carries_every_bit[world=1-kind=fp8]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=odd-offsets]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=special-values]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=scalars]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=empty]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=strided]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=tied]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=around-bucket-size]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=over-bucket-size]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=many-buckets]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_bucket_managers_carry_every_bit[world=1-kind=fp8]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_side_group_broadcasts[world=2-maker=helper]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_side_group_broadcasts[world=2-maker=manager]" classname="sim.roll" time="0.0"><skipped message="roll is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim.relax" tests="8" errors="0" failures="0" skipped="8" time="0.0">
<testcase name="test_device_layer_picks_the_platform[world=1]" classname="sim.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=backend]" classname="sim.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=variable]" classname="sim.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_agrees_with_the_matrix[world=1-name=resource]" classname="sim.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=backend]" classname="sim.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_device_layer_names_work[world=2-name=variable]" classname="sim.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_inference_engine_imports[world=1-engine=sglang]" classname="sim.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_backups_restore_each_model[world=1]" classname="sim.relax" time="0.0"><skipped message="relax is not installed" type="not-run/not-installed" /></testcase></testsuite>
<testsuite name="sim.megatron" tests="13" errors="0" failures="0" skipped="13" time="0.0">
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=causal-length=65-dtype=float32-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=causal-length=65-dtype=bfloat16-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=right_padded-length=65-dtype=float32-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=right_padded-length=65-dtype=bfloat16-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=packed-length=65-dtype=float32-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_matches_reference[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=causal-length=65-dtype=bfloat16-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=right_padded-length=65-dtype=bfloat16-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_masked_softmax_hides_masked_keys[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase>
<testcase name="test_buffers_are_offloaded[world=1]" classname="sim.megatron" time="0.0"><skipped message="megatron-core is not installed" type="not-run/not-installed" /></testcase></testsuite></testsuites>

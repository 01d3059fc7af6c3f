<?xml version="1.0" encoding="utf-8"?>
<testsuites name="rl-conformance cpu" tests="1405" failures="0" errors="0" skipped="376" time="31.502">
<testsuite name="cpu.device" tests="197" errors="0" failures="0" skipped="52" time="0.384">
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=add]" classname="cpu.device" time="0.004"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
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
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=float32]" classname="cpu.device" time="0.004" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=int32]" classname="cpu.device" time="0.001" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=int64]" classname="cpu.device" time="0.001" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=uint8]" classname="cpu.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=bool]" classname="cpu.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=float32]" classname="cpu.device" time="0.007" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=bfloat16]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=float16]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=int32]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=int64]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=uint8]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=bool]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=float32]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=bfloat16]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=float16]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=int32]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=int64]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=uint8]" classname="cpu.device" time="0.003" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=bool]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=int32]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=int64]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=uint8]" classname="cpu.device" time="0.002" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=bool]" classname="cpu.device" time="0.002" />
<testcase name="test_fill_follows_strides[world=1-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_fill_follows_strides[world=1-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_fill_follows_strides[world=1-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_fill_follows_strides[world=1-dtype=int32]" classname="cpu.device" time="0.001" />
<testcase name="test_fill_follows_strides[world=1-dtype=int64]" classname="cpu.device" time="0.001" />
<testcase name="test_fill_follows_strides[world=1-dtype=uint8]" classname="cpu.device" time="0.001" />
<testcase name="test_fill_follows_strides[world=1-dtype=bool]" classname="cpu.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=int32]" classname="cpu.device" time="0.0" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=int64]" classname="cpu.device" time="0.0" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=sum]" classname="cpu.device" time="0.002" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=max]" classname="cpu.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=median]" classname="cpu.device" time="0.001" />
<testcase name="test_int64_reduction_is_exact[world=1-operator=cumsum]" classname="cpu.device" time="0.001" />
<testcase name="test_float64_keeps_at_least_float32[world=1]" classname="cpu.device" time="0.001"><properties><property name="float64" value="kept" /></properties></testcase>
<testcase name="test_casts_round_to_nearest[world=1-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_casts_round_to_nearest[world=1-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_autocast_lowers_products_only[world=1-dtype=bfloat16]" classname="cpu.device" time="0.007" />
<testcase name="test_autocast_lowers_products_only[world=1-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_mask_renumbers_the_listed_cards[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the platform names no visible-devices variable" type="not-run/unavailable" /></testcase>
<testcase name="test_figures_follow_an_allocation[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: no device memory figures: torch.cpu lacks memory_allocated" type="not-run/unavailable" /></testcase>
<testcase name="test_empty_cache_returns_freed_memory[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: no device memory figures: torch.cpu lacks memory_allocated" type="not-run/unavailable" /></testcase>
<testcase name="test_peaks_last_until_reset[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: no device memory figures: torch.cpu lacks memory_allocated" type="not-run/unavailable" /></testcase>
<testcase name="test_figures_belong_to_one_device[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: no device memory figures: torch.cpu lacks memory_allocated" type="not-run/unavailable" /></testcase>
<testcase name="test_results_take_device_memory[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: no device memory figures: torch.cpu lacks memory_allocated" type="not-run/unavailable" /></testcase>
<testcase name="test_work_goes_on_after_out_of_memory[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: no device memory figures: torch.cpu lacks memory_allocated" type="not-run/unavailable" /></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=actual]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=one-cpu]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=forbidden-cpus]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=unknown]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=float32]" classname="cpu.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=float32]" classname="cpu.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=float32]" classname="cpu.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=float32]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=bfloat16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=float16]" classname="cpu.device" time="0.001" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=float32]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=bfloat16]" classname="cpu.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=float16]" classname="cpu.device" time="0.002" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=rand]" classname="cpu.device" time="0.012" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=randn]" classname="cpu.device" time="0.005" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=exponential]" classname="cpu.device" time="0.005" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=dropout]" classname="cpu.device" time="0.005" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=multinomial]" classname="cpu.device" time="0.006" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=rand]" classname="cpu.device" time="0.006" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=randn]" classname="cpu.device" time="0.006" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=exponential]" classname="cpu.device" time="0.006" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=dropout]" classname="cpu.device" time="0.006" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=multinomial]" classname="cpu.device" time="0.006" />
<testcase name="test_own_generator_is_independent[world=1]" classname="cpu.device" time="0.006" />
<testcase name="test_each_device_has_its_own_generator[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_sampler_follows_the_probabilities[world=1]" classname="cpu.device" time="0.007" />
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
<testcase name="test_synchronize_covers_the_device_it_names[world=1]" classname="cpu.device" time="0.002"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_blocking_copy_follows_the_current_stream[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_stream_context_selects_and_restores[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_events_measure_milliseconds[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_event_records_on_a_generic_stream[world=1]" classname="cpu.device" time="0.001"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase></testsuite>
<testsuite name="cpu.collective" tests="573" errors="0" failures="0" skipped="29" time="10.174">
<testcase name="test_async_handle[world=2-collective=broadcast]" classname="cpu.collective" time="0.009" />
<testcase name="test_async_handle[world=2-collective=all_gather]" classname="cpu.collective" time="0.004" />
<testcase name="test_async_handle[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=gather]" classname="cpu.collective" time="0.006" />
<testcase name="test_async_handle[world=2-collective=scatter]" classname="cpu.collective" time="0.004" />
<testcase name="test_async_handle[world=2-collective=all_to_all]" classname="cpu.collective" time="0.003" />
<testcase name="test_async_handle[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.003" />
<testcase name="test_async_handle[world=2-collective=all_reduce]" classname="cpu.collective" time="0.003" />
<testcase name="test_async_handle[world=2-collective=reduce]" classname="cpu.collective" time="0.008" />
<testcase name="test_async_handle[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.008" />
<testcase name="test_async_handle[world=2-collective=send_recv]" classname="cpu.collective" time="0.004" />
<testcase name="test_async_handle[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.003" />
<testcase name="test_many_in_flight[world=2-collective=all_reduce]" classname="cpu.collective" time="0.012" />
<testcase name="test_many_in_flight[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.011" />
<testcase name="test_many_in_flight[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.021" />
<testcase name="test_many_in_flight[world=2-collective=send_recv]" classname="cpu.collective" time="0.015" />
<testcase name="test_many_in_flight[world=all-collective=all_reduce]" classname="cpu.collective" time="0.069" />
<testcase name="test_many_in_flight[world=all-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.041" />
<testcase name="test_many_in_flight[world=all-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.075" />
<testcase name="test_many_in_flight[world=all-collective=send_recv]" classname="cpu.collective" time="0.023" />
<testcase name="test_order_with_kernels[world=2-async_op=False]" classname="cpu.collective" time="0.011" />
<testcase name="test_order_with_kernels[world=2-async_op=True]" classname="cpu.collective" time="0.006" />
<testcase name="test_future[world=2]" classname="cpu.collective" time="0.004" />
<testcase name="test_polling[world=2-collective=broadcast]" classname="cpu.collective" time="0.003" />
<testcase name="test_polling[world=2-collective=all_reduce]" classname="cpu.collective" time="0.012" />
<testcase name="test_polling[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.514"><skipped message="rank 1: is_completed() was still false 0.5 s after reduce_scatter_tensor&#10;Waived: gloo's is_completed() stays false until wait() is called. (https://github.com/pytorch/pytorch/issues/30723)" type="waived/wrong-answer">This would break: loops that poll a transfer while they generate
Rerun: conformance run cpu --python .nox/reference/bin/python --feature collective -k 'test_polling[world=2-collective=reduce_scatter_tensor]'</skipped></testcase>
<testcase name="test_polling[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.511"><skipped message="rank 0: is_completed() was still false 0.5 s after batch_isend_irecv&#10;Waived: gloo's is_completed() stays false until wait() is called. (https://github.com/pytorch/pytorch/issues/30723)" type="waived/wrong-answer">This would break: loops that poll a transfer while they generate
Rerun: conformance run cpu --python .nox/reference/bin/python --feature collective -k 'test_polling[world=2-collective=batch_isend_irecv]'</skipped></testcase>
<testcase name="test_all_reduce_gradient[world=2]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_gather_gradient[world=2]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_to_all_gradient[world=2]" classname="cpu.collective" time="0.003" />
<testcase name="test_broadcast_gradient[world=2]" classname="cpu.collective" time="0.005" />
<testcase name="test_ddp_gradients[world=1-bucket_views=False]" classname="cpu.collective" time="0.025" />
<testcase name="test_ddp_gradients[world=1-bucket_views=True]" classname="cpu.collective" time="0.01" />
<testcase name="test_ddp_gradients[world=2-bucket_views=False]" classname="cpu.collective" time="0.023" />
<testcase name="test_ddp_gradients[world=2-bucket_views=True]" classname="cpu.collective" time="0.013" />
<testcase name="test_ddp_gradients[world=all-bucket_views=False]" classname="cpu.collective" time="0.072" />
<testcase name="test_ddp_gradients[world=all-bucket_views=True]" classname="cpu.collective" time="0.04" />
<testcase name="test_ddp_accumulation[world=2]" classname="cpu.collective" time="0.017" />
<testcase name="test_fsdp2_gradients[world=1-dtype=float32]" classname="cpu.collective" time="0.062" />
<testcase name="test_fsdp2_gradients[world=1-dtype=bfloat16]" classname="cpu.collective" time="0.019" />
<testcase name="test_fsdp2_gradients[world=2-dtype=float32]" classname="cpu.collective" time="0.077" />
<testcase name="test_fsdp2_gradients[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.046" />
<testcase name="test_fsdp2_gradients[world=all-dtype=float32]" classname="cpu.collective" time="0.239" />
<testcase name="test_fsdp2_gradients[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.125" />
<testcase name="test_subgroup[world=2-collective=broadcast]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=all_gather]" classname="cpu.collective" time="0.014" />
<testcase name="test_subgroup[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=gather]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=scatter]" classname="cpu.collective" time="0.012" />
<testcase name="test_subgroup[world=2-collective=all_to_all]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.012" />
<testcase name="test_subgroup[world=2-collective=all_reduce]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=reduce]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.012" />
<testcase name="test_subgroup[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.013" />
<testcase name="test_subgroup[world=all-collective=broadcast]" classname="cpu.collective" time="0.039" />
<testcase name="test_subgroup[world=all-collective=all_gather]" classname="cpu.collective" time="0.037" />
<testcase name="test_subgroup[world=all-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.039" />
<testcase name="test_subgroup[world=all-collective=gather]" classname="cpu.collective" time="0.039" />
<testcase name="test_subgroup[world=all-collective=scatter]" classname="cpu.collective" time="0.039" />
<testcase name="test_subgroup[world=all-collective=all_to_all]" classname="cpu.collective" time="0.037" />
<testcase name="test_subgroup[world=all-collective=all_to_all_single]" classname="cpu.collective" time="0.037" />
<testcase name="test_subgroup[world=all-collective=all_reduce]" classname="cpu.collective" time="0.039" />
<testcase name="test_subgroup[world=all-collective=reduce]" classname="cpu.collective" time="0.038" />
<testcase name="test_subgroup[world=all-collective=reduce_scatter]" classname="cpu.collective" time="0.039" />
<testcase name="test_subgroup[world=all-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.038" />
<testcase name="test_subgroup_point_to_point[world=4-collective=send_recv]" classname="cpu.collective" time="0.038" />
<testcase name="test_subgroup_point_to_point[world=4-collective=batch_isend_irecv]" classname="cpu.collective" time="0.04" />
<testcase name="test_subgroup_recreated[world=2]" classname="cpu.collective" time="0.096" />
<testcase name="test_subgroup_recreated[world=all]" classname="cpu.collective" time="0.185" />
<testcase name="test_default_group_recreated[world=2]" classname="cpu.collective" time="0.115" />
<testcase name="test_shutdown_leaves_nobody_waiting[world=2]" classname="cpu.collective" time="0.109" />
<testcase name="test_shutdown_leaves_nobody_waiting[world=all]" classname="cpu.collective" time="0.144" />
<testcase name="test_barrier[world=2-async_op=False]" classname="cpu.collective" time="0.103" />
<testcase name="test_barrier[world=2-async_op=True]" classname="cpu.collective" time="0.103" />
<testcase name="test_barrier[world=all-async_op=False]" classname="cpu.collective" time="0.105" />
<testcase name="test_barrier[world=all-async_op=True]" classname="cpu.collective" time="0.106" />
<testcase name="test_offset_view[world=2-collective=broadcast]" classname="cpu.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=all_gather]" classname="cpu.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=gather]" classname="cpu.collective" time="0.005" />
<testcase name="test_offset_view[world=2-collective=scatter]" classname="cpu.collective" time="0.005" />
<testcase name="test_offset_view[world=2-collective=all_to_all]" classname="cpu.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=all_reduce]" classname="cpu.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=reduce]" classname="cpu.collective" time="0.005" />
<testcase name="test_offset_view[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.005" />
<testcase name="test_offset_view[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=send_recv]" classname="cpu.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=broadcast]" classname="cpu.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=all_gather]" classname="cpu.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=gather]" classname="cpu.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=scatter]" classname="cpu.collective" time="0.005" />
<testcase name="test_matrix[world=2-collective=all_to_all]" classname="cpu.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=all_reduce]" classname="cpu.collective" time="0.006" />
<testcase name="test_matrix[world=2-collective=reduce]" classname="cpu.collective" time="0.007" />
<testcase name="test_matrix[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.009" />
<testcase name="test_matrix[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=send_recv]" classname="cpu.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.003" />
<testcase name="test_scalar[world=2-collective=broadcast]" classname="cpu.collective" time="0.003" />
<testcase name="test_scalar[world=2-collective=all_reduce]" classname="cpu.collective" time="0.002" />
<testcase name="test_scalar[world=2-collective=all_gather]" classname="cpu.collective" time="0.006" />
<testcase name="test_strided_view[world=2-collective=broadcast]" classname="cpu.collective" time="0.006"><skipped message="rank 0: the data from rank 1: first wrong element at [515]: expected 151085.40625 (0x48138b5a), actual -2.8187709176563658e-05 (0xb7ec74a5) (514 of 1029 wrong)&#10;Waived: gloo reads and writes a strided tensor as dense memory. (https://github.com/pytorch/pytorch/issues/192920)" type="waived/wrong-answer">This would break: sending a column of a larger tensor
Rerun: conformance run cpu --python .nox/reference/bin/python --feature collective -k 'test_strided_view[world=2-collective=broadcast]'</skipped></testcase>
<testcase name="test_strided_view[world=2-collective=all_gather]" classname="cpu.collective" time="0.004" />
<testcase name="test_strided_view[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.004" />
<testcase name="test_strided_view[world=2-collective=gather]" classname="cpu.collective" time="0.005" />
<testcase name="test_strided_view[world=2-collective=scatter]" classname="cpu.collective" time="0.005"><skipped message="rank 1: the data from rank 0: first wrong element at [515]: expected -3.4152705509393005e-19 (0xa0c99a1c), actual 1.3143160676690166e+19 (0x5f3665e3) (514 of 1029 wrong)&#10;Waived: gloo reads and writes a strided tensor as dense memory. (https://github.com/pytorch/pytorch/issues/192920)" type="waived/wrong-answer">This would break: sending a column of a larger tensor
Rerun: conformance run cpu --python .nox/reference/bin/python --feature collective -k 'test_strided_view[world=2-collective=scatter]'</skipped></testcase>
<testcase name="test_strided_view[world=2-collective=all_to_all]" classname="cpu.collective" time="0.005" />
<testcase name="test_strided_view[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.01"><skipped message="rank 0: ValueError: Tensors must be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_reduce]" classname="cpu.collective" time="0.004"><skipped message="rank 0: the SUM: first wrong element at [515]: expected 379172.25, actual 743843.75 (514 of 1029 wrong)&#10;Waived: gloo reads and writes a strided tensor as dense memory. (https://github.com/pytorch/pytorch/issues/192920)" type="waived/wrong-answer">This would break: sending a column of a larger tensor
Rerun: conformance run cpu --python .nox/reference/bin/python --feature collective -k 'test_strided_view[world=2-collective=all_reduce]'</skipped></testcase>
<testcase name="test_strided_view[world=2-collective=reduce]" classname="cpu.collective" time="0.007"><skipped message="rank 1: memory between the elements of the SUM for rank 0: first wrong element at [258]: expected 64.0 (0x42800000), actual 121.0 (0x42f20000) (256 of 1029 wrong)&#10;Waived: gloo reads and writes a strided tensor as dense memory. (https://github.com/pytorch/pytorch/issues/192920)" type="waived/wrong-answer">This would break: sending a column of a larger tensor
Rerun: conformance run cpu --python .nox/reference/bin/python --feature collective -k 'test_strided_view[world=2-collective=reduce]'</skipped></testcase>
<testcase name="test_strided_view[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.01"><skipped message="rank 0: the block of the SUM: first wrong element at [1]: expected 1893543.25, actual 1934746.25 (1028 of 1029 wrong)&#10;Waived: gloo reads and writes a strided tensor as dense memory. (https://github.com/pytorch/pytorch/issues/192920)" type="waived/wrong-answer">This would break: sending a column of a larger tensor
Rerun: conformance run cpu --python .nox/reference/bin/python --feature collective -k 'test_strided_view[world=2-collective=reduce_scatter]'</skipped></testcase>
<testcase name="test_strided_view[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.004" />
<testcase name="test_strided_view[world=2-collective=send_recv]" classname="cpu.collective" time="0.003"><skipped message="rank 1: RuntimeError: input tensor has to be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.003"><skipped message="rank 1: RuntimeError: input tensor has to be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=broadcast]" classname="cpu.collective" time="0.004" />
<testcase name="test_transposed_view[world=2-collective=all_gather]" classname="cpu.collective" time="0.004" />
<testcase name="test_transposed_view[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=gather]" classname="cpu.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=scatter]" classname="cpu.collective" time="0.007" />
<testcase name="test_transposed_view[world=2-collective=all_to_all]" classname="cpu.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.004"><skipped message="rank 0: ValueError: Tensors must be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_reduce]" classname="cpu.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=reduce]" classname="cpu.collective" time="0.003" />
<testcase name="test_transposed_view[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.004" />
<testcase name="test_transposed_view[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.008" />
<testcase name="test_transposed_view[world=2-collective=send_recv]" classname="cpu.collective" time="0.003"><skipped message="rank 0: RuntimeError: input tensor has to be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.005"><skipped message="rank 0: RuntimeError: input tensor has to be contiguous" type="unsupported/refused" /></testcase>
<testcase name="test_all_gather_in_place[world=2]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_gather_in_place[world=all]" classname="cpu.collective" time="0.007" />
<testcase name="test_reduce_scatter_in_place[world=2]" classname="cpu.collective" time="0.007" />
<testcase name="test_reduce_scatter_in_place[world=all]" classname="cpu.collective" time="0.011" />
<testcase name="test_broadcast_object_list[world=2]" classname="cpu.collective" time="0.017" />
<testcase name="test_broadcast_object_list[world=all]" classname="cpu.collective" time="0.089" />
<testcase name="test_all_gather_object[world=1]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_gather_object[world=2]" classname="cpu.collective" time="0.011" />
<testcase name="test_all_gather_object[world=all]" classname="cpu.collective" time="0.043" />
<testcase name="test_gather_object[world=2]" classname="cpu.collective" time="0.011" />
<testcase name="test_gather_object[world=all]" classname="cpu.collective" time="0.054" />
<testcase name="test_scatter_object_list[world=2]" classname="cpu.collective" time="0.011" />
<testcase name="test_scatter_object_list[world=all]" classname="cpu.collective" time="0.044" />
<testcase name="test_send_recv_object_list[world=2]" classname="cpu.collective" time="0.01" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=int32]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=float32]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=float16]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=float16]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=int64]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=int32]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=float16]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=float32]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=float16]" classname="cpu.collective" time="0.011" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=int32]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=int64]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=float32]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.008" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=float16]" classname="cpu.collective" time="0.017" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=float32]" classname="cpu.collective" time="0.013" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.01" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=float16]" classname="cpu.collective" time="0.019" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=int32]" classname="cpu.collective" time="0.008" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=int64]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=float32]" classname="cpu.collective" time="0.008" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.014" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=float16]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=int32]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=int64]" classname="cpu.collective" time="0.011" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=float16]" classname="cpu.collective" time="0.011" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=int32]" classname="cpu.collective" time="0.012" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=int64]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=int32]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=float16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=float16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=int32]" classname="cpu.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=int64]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=float32]" classname="cpu.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=float16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=int32]" classname="cpu.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=int64]" classname="cpu.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=float16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=int32]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=int64]" classname="cpu.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=float32]" classname="cpu.collective" time="0.018" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=float16]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=int32]" classname="cpu.collective" time="0.01" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=int64]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=float32]" classname="cpu.collective" time="0.01" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=float16]" classname="cpu.collective" time="0.01" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=float32]" classname="cpu.collective" time="0.011" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=float16]" classname="cpu.collective" time="0.226" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=int32]" classname="cpu.collective" time="0.012" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=int64]" classname="cpu.collective" time="0.015" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=float32]" classname="cpu.collective" time="0.018" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.013" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=float16]" classname="cpu.collective" time="0.011" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=int32]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=int64]" classname="cpu.collective" time="0.01" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.009" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.011" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=float16]" classname="cpu.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=int32]" classname="cpu.collective" time="0.01" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=int64]" classname="cpu.collective" time="0.015" />
<testcase name="test_reduce_scatter[world=2-op=SUM-dtype=float32]" classname="cpu.collective" time="0.009" />
<testcase name="test_reduce_scatter[world=2-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce_scatter[world=2-op=AVG-dtype=float32]" classname="cpu.collective" time="0.009" />
<testcase name="test_reduce_scatter[world=2-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=MIN-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce_scatter[world=2-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce_scatter[world=2-op=MAX-dtype=float32]" classname="cpu.collective" time="0.007" />
<testcase name="test_reduce_scatter[world=2-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.008" />
<testcase name="test_reduce_scatter[world=2-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce_scatter[world=2-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce[world=2-op=SUM-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce[world=2-op=SUM-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce[world=2-op=AVG-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce[world=2-op=AVG-dtype=bfloat16]" classname="cpu.collective" time="0.006" />
<testcase name="test_reduce[world=2-op=MIN-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce[world=2-op=MIN-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce[world=2-op=MAX-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce[world=2-op=MAX-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_reduce[world=2-op=PRODUCT-dtype=float32]" classname="cpu.collective" time="0.004" />
<testcase name="test_reduce[world=2-op=PRODUCT-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=uint8]" classname="cpu.collective" time="0.001" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=int8]" classname="cpu.collective" time="0.002" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=int16]" classname="cpu.collective" time="0.004"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=float8_e4m3fn]" classname="cpu.collective" time="0.004"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=int8]" classname="cpu.collective" time="0.005" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=int16]" classname="cpu.collective" time="0.003"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=float8_e4m3fn]" classname="cpu.collective" time="0.003"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BAND-dtype=uint8]" classname="cpu.collective" time="0.005" />
<testcase name="test_bitwise_reduction[world=2-op=BAND-dtype=int64]" classname="cpu.collective" time="0.004" />
<testcase name="test_bitwise_reduction[world=2-op=BOR-dtype=uint8]" classname="cpu.collective" time="0.002" />
<testcase name="test_bitwise_reduction[world=2-op=BOR-dtype=int64]" classname="cpu.collective" time="0.005" />
<testcase name="test_bitwise_reduction[world=2-op=BXOR-dtype=uint8]" classname="cpu.collective" time="0.002" />
<testcase name="test_bitwise_reduction[world=2-op=BXOR-dtype=int64]" classname="cpu.collective" time="0.005" />
<testcase name="test_integer_average[world=2-dtype=int32]" classname="cpu.collective" time="0.008"><skipped message="rank 0: Unsupported: no integer AVG: result type Float can't be cast to the desired output type Int" type="unsupported/refused" /></testcase>
<testcase name="test_integer_average[world=2-dtype=int64]" classname="cpu.collective" time="0.007"><skipped message="rank 0: Unsupported: no integer AVG: result type Float can't be cast to the desired output type Long" type="unsupported/refused" /></testcase>
<testcase name="test_premultiplied_sum[world=2-dtype=float32]" classname="cpu.collective" time="0.004"><skipped message="rank 0: RuntimeError: Cannot use ReduceOp.PREMUL_SUM with Gloo" type="unsupported/refused" /></testcase>
<testcase name="test_premultiplied_sum[world=2-dtype=float16]" classname="cpu.collective" time="0.004"><skipped message="rank 0: RuntimeError: Cannot use ReduceOp.PREMUL_SUM with Gloo" type="unsupported/refused" /></testcase>
<testcase name="test_boolean_reduction[world=2-op=SUM]" classname="cpu.collective" time="0.002"><properties><property name="largest byte stored for true" value="2" /></properties></testcase>
<testcase name="test_boolean_reduction[world=2-op=MIN]" classname="cpu.collective" time="0.002"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=2-op=MAX]" classname="cpu.collective" time="0.003"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=SUM]" classname="cpu.collective" time="0.005"><properties><property name="largest byte stored for true" value="4" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=MIN]" classname="cpu.collective" time="0.01"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=MAX]" classname="cpu.collective" time="0.013"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_inexact_sum[world=2-dtype=float32]" classname="cpu.collective" time="0.007" />
<testcase name="test_inexact_sum[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_inexact_sum[world=2-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_inexact_sum[world=all-dtype=float32]" classname="cpu.collective" time="0.014" />
<testcase name="test_inexact_sum[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_inexact_sum[world=all-dtype=float16]" classname="cpu.collective" time="0.011" />
<testcase name="test_bf16_accumulation[world=4]" classname="cpu.collective" time="0.008"><properties><property name="bf16 sums" value="rounded at each hop" /></properties></testcase>
<testcase name="test_sum_keeps_non_finite[world=2-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_sum_keeps_non_finite[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_sum_keeps_non_finite[world=2-dtype=float16]" classname="cpu.collective" time="0.004" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=float32]" classname="cpu.collective" time="0.015" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.009" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=float16]" classname="cpu.collective" time="0.01" />
<testcase name="test_max_beside_nan[world=2]" classname="cpu.collective" time="0.003"><properties><property name="NaN under MAX" value="depends on the rank that holds it" /></properties></testcase>
<testcase name="test_float64_sum[world=2]" classname="cpu.collective" time="0.003"><properties><property name="float64 sums" value="kept" /></properties></testcase>
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=1]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=7]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=4096]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=65535]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=262147]" classname="cpu.collective" time="0.007" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=1]" classname="cpu.collective" time="0.002" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=7]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=4096]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=65535]" classname="cpu.collective" time="0.01" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=262147]" classname="cpu.collective" time="0.009" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=1]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=7]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=4096]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=65535]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=262147]" classname="cpu.collective" time="0.011" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=1]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=7]" classname="cpu.collective" time="0.007" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=4096]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=65535]" classname="cpu.collective" time="0.006" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=262147]" classname="cpu.collective" time="0.008" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=1]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=7]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=4096]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=65535]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=262147]" classname="cpu.collective" time="0.012" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=1]" classname="cpu.collective" time="0.007" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=7]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=4096]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=65535]" classname="cpu.collective" time="0.006" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=262147]" classname="cpu.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=1]" classname="cpu.collective" time="0.007" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=7]" classname="cpu.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=4096]" classname="cpu.collective" time="0.007" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=65535]" classname="cpu.collective" time="0.011" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=262147]" classname="cpu.collective" time="0.023" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=1]" classname="cpu.collective" time="0.003" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=7]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=4096]" classname="cpu.collective" time="0.013" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=65535]" classname="cpu.collective" time="0.012" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=262147]" classname="cpu.collective" time="0.015" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=1]" classname="cpu.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=7]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=4096]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=65535]" classname="cpu.collective" time="0.014" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=262147]" classname="cpu.collective" time="0.035" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=1]" classname="cpu.collective" time="0.01" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=7]" classname="cpu.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=4096]" classname="cpu.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=65535]" classname="cpu.collective" time="0.016" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=262147]" classname="cpu.collective" time="0.032" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=1]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=7]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=4096]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=65535]" classname="cpu.collective" time="0.013" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=262147]" classname="cpu.collective" time="0.041" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=1]" classname="cpu.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=7]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=4096]" classname="cpu.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=65535]" classname="cpu.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=262147]" classname="cpu.collective" time="0.01" />
<testcase name="test_large_message[world=2-collective=broadcast]" classname="cpu.collective" time="0.508" />
<testcase name="test_large_message[world=2-collective=all_reduce]" classname="cpu.collective" time="0.193" />
<testcase name="test_large_message[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.316" />
<testcase name="test_large_message[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.274" />
<testcase name="test_large_message[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.347" />
<testcase name="test_large_message[world=2-collective=send_recv]" classname="cpu.collective" time="0.308" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=8-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=64-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=512-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=2048-dtype=bfloat16]" classname="cpu.collective" time="0.013" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=16384-dtype=float32]" classname="cpu.collective" time="0.087" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=8-dtype=float32]" classname="cpu.collective" time="0.004" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=64-dtype=bfloat16]" classname="cpu.collective" time="0.008" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=512-dtype=float32]" classname="cpu.collective" time="0.006" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=2048-dtype=bfloat16]" classname="cpu.collective" time="0.016" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=16384-dtype=float32]" classname="cpu.collective" time="0.102" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=8-dtype=float32]" classname="cpu.collective" time="0.011" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=64-dtype=bfloat16]" classname="cpu.collective" time="0.011" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=512-dtype=float32]" classname="cpu.collective" time="0.019" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=2048-dtype=bfloat16]" classname="cpu.collective" time="0.034" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=16384-dtype=float32]" classname="cpu.collective" time="0.301" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=8-dtype=float32]" classname="cpu.collective" time="0.01" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=64-dtype=bfloat16]" classname="cpu.collective" time="0.013" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=512-dtype=float32]" classname="cpu.collective" time="0.015" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=2048-dtype=bfloat16]" classname="cpu.collective" time="0.026" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=16384-dtype=float32]" classname="cpu.collective" time="0.254" />
<testcase name="test_empty_tensor[world=2-collective=broadcast]" classname="cpu.collective" time="0.01" />
<testcase name="test_empty_tensor[world=2-collective=all_gather]" classname="cpu.collective" time="0.009" />
<testcase name="test_empty_tensor[world=2-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.009" />
<testcase name="test_empty_tensor[world=2-collective=gather]" classname="cpu.collective" time="0.007" />
<testcase name="test_empty_tensor[world=2-collective=scatter]" classname="cpu.collective" time="0.006" />
<testcase name="test_empty_tensor[world=2-collective=all_to_all]" classname="cpu.collective" time="0.006" />
<testcase name="test_empty_tensor[world=2-collective=all_to_all_single]" classname="cpu.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=all_reduce]" classname="cpu.collective" time="0.008" />
<testcase name="test_empty_tensor[world=2-collective=reduce]" classname="cpu.collective" time="0.008" />
<testcase name="test_empty_tensor[world=2-collective=reduce_scatter]" classname="cpu.collective" time="0.005" />
<testcase name="test_empty_tensor[world=2-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=send_recv]" classname="cpu.collective" time="0.016" />
<testcase name="test_empty_tensor[world=2-collective=batch_isend_irecv]" classname="cpu.collective" time="0.009" />
<testcase name="test_single_rank[world=1-collective=broadcast]" classname="cpu.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_gather]" classname="cpu.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=gather]" classname="cpu.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=scatter]" classname="cpu.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_to_all]" classname="cpu.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_to_all_single]" classname="cpu.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=all_reduce]" classname="cpu.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=reduce]" classname="cpu.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=reduce_scatter]" classname="cpu.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.001" />
<testcase name="test_world_size[world=3-collective=broadcast]" classname="cpu.collective" time="0.012" />
<testcase name="test_world_size[world=3-collective=all_gather]" classname="cpu.collective" time="0.007" />
<testcase name="test_world_size[world=3-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.006" />
<testcase name="test_world_size[world=3-collective=gather]" classname="cpu.collective" time="0.01" />
<testcase name="test_world_size[world=3-collective=scatter]" classname="cpu.collective" time="0.009" />
<testcase name="test_world_size[world=3-collective=all_to_all]" classname="cpu.collective" time="0.006" />
<testcase name="test_world_size[world=3-collective=all_to_all_single]" classname="cpu.collective" time="0.006" />
<testcase name="test_world_size[world=3-collective=all_reduce]" classname="cpu.collective" time="0.006" />
<testcase name="test_world_size[world=3-collective=reduce]" classname="cpu.collective" time="0.015" />
<testcase name="test_world_size[world=3-collective=reduce_scatter]" classname="cpu.collective" time="0.011" />
<testcase name="test_world_size[world=3-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.012" />
<testcase name="test_world_size[world=3-collective=send_recv]" classname="cpu.collective" time="0.004" />
<testcase name="test_world_size[world=3-collective=batch_isend_irecv]" classname="cpu.collective" time="0.004" />
<testcase name="test_world_size[world=4-collective=broadcast]" classname="cpu.collective" time="0.008" />
<testcase name="test_world_size[world=4-collective=all_gather]" classname="cpu.collective" time="0.009" />
<testcase name="test_world_size[world=4-collective=all_gather_into_tensor]" classname="cpu.collective" time="0.017" />
<testcase name="test_world_size[world=4-collective=gather]" classname="cpu.collective" time="0.013" />
<testcase name="test_world_size[world=4-collective=scatter]" classname="cpu.collective" time="0.012" />
<testcase name="test_world_size[world=4-collective=all_to_all]" classname="cpu.collective" time="0.011" />
<testcase name="test_world_size[world=4-collective=all_to_all_single]" classname="cpu.collective" time="0.007" />
<testcase name="test_world_size[world=4-collective=all_reduce]" classname="cpu.collective" time="0.012" />
<testcase name="test_world_size[world=4-collective=reduce]" classname="cpu.collective" time="0.03" />
<testcase name="test_world_size[world=4-collective=reduce_scatter]" classname="cpu.collective" time="0.028" />
<testcase name="test_world_size[world=4-collective=reduce_scatter_tensor]" classname="cpu.collective" time="0.009" />
<testcase name="test_world_size[world=4-collective=send_recv]" classname="cpu.collective" time="0.005" />
<testcase name="test_world_size[world=4-collective=batch_isend_irecv]" classname="cpu.collective" time="0.004" />
<testcase name="test_broadcast[world=2-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_broadcast[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_broadcast[world=2-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_broadcast[world=2-dtype=int32]" classname="cpu.collective" time="0.003" />
<testcase name="test_broadcast[world=2-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_broadcast[world=2-dtype=bool]" classname="cpu.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=uint8]" classname="cpu.collective" time="0.006" />
<testcase name="test_broadcast[world=all-dtype=float32]" classname="cpu.collective" time="0.009" />
<testcase name="test_broadcast[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.009" />
<testcase name="test_broadcast[world=all-dtype=float16]" classname="cpu.collective" time="0.008" />
<testcase name="test_broadcast[world=all-dtype=int32]" classname="cpu.collective" time="0.008" />
<testcase name="test_broadcast[world=all-dtype=int64]" classname="cpu.collective" time="0.008" />
<testcase name="test_broadcast[world=all-dtype=bool]" classname="cpu.collective" time="0.009" />
<testcase name="test_broadcast[world=all-dtype=uint8]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_gather[world=2-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_gather[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_gather[world=2-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_gather[world=2-dtype=int32]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_gather[world=2-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_gather[world=2-dtype=bool]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_gather[world=2-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_gather[world=all-dtype=float32]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_gather[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.015" />
<testcase name="test_all_gather[world=all-dtype=float16]" classname="cpu.collective" time="0.014" />
<testcase name="test_all_gather[world=all-dtype=int32]" classname="cpu.collective" time="0.014" />
<testcase name="test_all_gather[world=all-dtype=int64]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_gather[world=all-dtype=bool]" classname="cpu.collective" time="0.01" />
<testcase name="test_all_gather[world=all-dtype=uint8]" classname="cpu.collective" time="0.01" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=float32]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=int32]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=bool]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=float32]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=float16]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=int32]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=int64]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=bool]" classname="cpu.collective" time="0.007" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=uint8]" classname="cpu.collective" time="0.005" />
<testcase name="test_gather[world=2-dtype=float32]" classname="cpu.collective" time="0.004" />
<testcase name="test_gather[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_gather[world=2-dtype=float16]" classname="cpu.collective" time="0.004" />
<testcase name="test_gather[world=2-dtype=int32]" classname="cpu.collective" time="0.004" />
<testcase name="test_gather[world=2-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_gather[world=2-dtype=bool]" classname="cpu.collective" time="0.004" />
<testcase name="test_gather[world=2-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=int32]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=bool]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_scatter[world=all-dtype=float32]" classname="cpu.collective" time="0.012" />
<testcase name="test_scatter[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.013" />
<testcase name="test_scatter[world=all-dtype=float16]" classname="cpu.collective" time="0.012" />
<testcase name="test_scatter[world=all-dtype=int32]" classname="cpu.collective" time="0.013" />
<testcase name="test_scatter[world=all-dtype=int64]" classname="cpu.collective" time="0.012" />
<testcase name="test_scatter[world=all-dtype=bool]" classname="cpu.collective" time="0.012" />
<testcase name="test_scatter[world=all-dtype=uint8]" classname="cpu.collective" time="0.012" />
<testcase name="test_all_to_all[world=2-dtype=float32]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_to_all[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all[world=2-dtype=float16]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_to_all[world=2-dtype=int32]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_to_all[world=2-dtype=int64]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_to_all[world=2-dtype=bool]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all[world=2-dtype=uint8]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all[world=all-dtype=float32]" classname="cpu.collective" time="0.011" />
<testcase name="test_all_to_all[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.01" />
<testcase name="test_all_to_all[world=all-dtype=float16]" classname="cpu.collective" time="0.011" />
<testcase name="test_all_to_all[world=all-dtype=int32]" classname="cpu.collective" time="0.009" />
<testcase name="test_all_to_all[world=all-dtype=int64]" classname="cpu.collective" time="0.012" />
<testcase name="test_all_to_all[world=all-dtype=bool]" classname="cpu.collective" time="0.01" />
<testcase name="test_all_to_all[world=all-dtype=uint8]" classname="cpu.collective" time="0.016" />
<testcase name="test_all_to_all_single[world=2-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_to_all_single[world=2-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=bool]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=uint8]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=all-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_to_all_single[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_to_all_single[world=all-dtype=float16]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_to_all_single[world=all-dtype=int32]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_to_all_single[world=all-dtype=int64]" classname="cpu.collective" time="0.006" />
<testcase name="test_all_to_all_single[world=all-dtype=bool]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_to_all_single[world=all-dtype=uint8]" classname="cpu.collective" time="0.007" />
<testcase name="test_send_recv[world=2-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.001" />
<testcase name="test_send_recv[world=2-dtype=float16]" classname="cpu.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=bool]" classname="cpu.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=uint8]" classname="cpu.collective" time="0.002" />
<testcase name="test_send_recv[world=all-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_send_recv[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_send_recv[world=all-dtype=float16]" classname="cpu.collective" time="0.004" />
<testcase name="test_send_recv[world=all-dtype=int32]" classname="cpu.collective" time="0.004" />
<testcase name="test_send_recv[world=all-dtype=int64]" classname="cpu.collective" time="0.005" />
<testcase name="test_send_recv[world=all-dtype=bool]" classname="cpu.collective" time="0.005" />
<testcase name="test_send_recv[world=all-dtype=uint8]" classname="cpu.collective" time="0.005" />
<testcase name="test_batch_isend_irecv[world=2-dtype=float32]" classname="cpu.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=2-dtype=bfloat16]" classname="cpu.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=2-dtype=float16]" classname="cpu.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=2-dtype=int32]" classname="cpu.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=2-dtype=int64]" classname="cpu.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=2-dtype=bool]" classname="cpu.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=2-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=all-dtype=float32]" classname="cpu.collective" time="0.005" />
<testcase name="test_batch_isend_irecv[world=all-dtype=bfloat16]" classname="cpu.collective" time="0.004" />
<testcase name="test_batch_isend_irecv[world=all-dtype=float16]" classname="cpu.collective" time="0.006" />
<testcase name="test_batch_isend_irecv[world=all-dtype=int32]" classname="cpu.collective" time="0.005" />
<testcase name="test_batch_isend_irecv[world=all-dtype=int64]" classname="cpu.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=all-dtype=bool]" classname="cpu.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=all-dtype=uint8]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=float64]" classname="cpu.collective" time="0.002" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=int8]" classname="cpu.collective" time="0.002" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=int16]" classname="cpu.collective" time="0.003"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=float8_e4m3fn]" classname="cpu.collective" time="0.003"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=float64]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=int8]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=int16]" classname="cpu.collective" time="0.005"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=float8_e4m3fn]" classname="cpu.collective" time="0.004"><skipped message="rank 0: RuntimeError: Invalid scalar type" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=float64]" classname="cpu.collective" time="0.006" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=int8]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=int16]" classname="cpu.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=float8_e4m3fn]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_to_all_single_uneven[world=2-fewest=1]" classname="cpu.collective" time="0.002" />
<testcase name="test_all_to_all_single_uneven[world=2-fewest=0]" classname="cpu.collective" time="0.003" />
<testcase name="test_all_to_all_single_uneven[world=all-fewest=1]" classname="cpu.collective" time="0.004" />
<testcase name="test_all_to_all_single_uneven[world=all-fewest=0]" classname="cpu.collective" time="0.005" />
<testcase name="test_all_to_all_uneven[world=2]" classname="cpu.collective" time="0.007"><skipped message="rank 0: Unsupported: no all_to_all of unequal tensors: ProcessGroupGloo::alltoall: invalid tensor size at index 1 (expected (115), got (5))" type="unsupported/refused" /></testcase>
<testcase name="test_all_to_all_uneven[world=all]" classname="cpu.collective" time="0.016"><skipped message="rank 3: Unsupported: no all_to_all of unequal tensors: ProcessGroupGloo::alltoall: invalid tensor size at index 1 (expected (225), got (115))" type="unsupported/refused" /></testcase>
<testcase name="test_all_gather_uneven[world=2]" classname="cpu.collective" time="0.007"><skipped message="rank 0: Unsupported: no all_gather of unequal tensors: ProcessGroupGloo::allgather: invalid tensor size at index 1 (expected (115), got (280))" type="unsupported/refused" /></testcase>
<testcase name="test_all_gather_uneven[world=all]" classname="cpu.collective" time="0.007"><skipped message="rank 3: Unsupported: no all_gather of unequal tensors: ProcessGroupGloo::allgather: invalid tensor size at index 0 (expected (225), got (115))" type="unsupported/refused" /></testcase></testsuite>
<testsuite name="cpu.offload" tests="78" errors="0" failures="0" skipped="78" time="0.0">
<testcase name="test_saved_views_survive[world=1-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_saved_views_survive[world=1-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_saved_views_survive[world=1-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_lowers_the_peak[world=1-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_activation_offload_lowers_the_peak[world=1-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_trains_on_the_host[world=2-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_trains_on_the_host[world=2-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_frees_memory[world=2-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_frees_memory[world=2-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_policy_clips_over_a_host_backend[world=2]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_moved_shards_train_on[world=2-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_moved_shards_train_on[world=2-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_moved_shards_free_memory[world=2-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_moved_shards_free_memory[world=2-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=pageable]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=pinned]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
<testcase name="test_memory_is_not_reused_under_a_copy[world=1]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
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
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase>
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
<testcase name="test_memory_is_freed[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="cpu.offload" time="0.0"><skipped message="the host has no device memory to free" type="not-run/not-applicable" /></testcase></testsuite>
<testsuite name="cpu.attention-mask" tests="283" errors="0" failures="0" skipped="69" time="10.121">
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
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=flag]" classname="cpu.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=3-dtype=float32-group=2-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=16-dtype=float16-backward=True-group=2-layout=transposed-mask=10000]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=63-dtype=float32-backward=True-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=64-dtype=float32-dim=128-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=65-dtype=float32-group=2-dim=128-layout=sliced-mask=flag]" classname="cpu.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=127-dtype=float16-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=128-dtype=float32-dim=128-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=129-dtype=bfloat16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=257-dtype=bfloat16-group=2-dim=128-layout=sliced-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.057"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=1-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=3-dtype=bfloat16-backward=True-layout=transposed-mask=10000]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=16-dtype=float32-dim=128-layout=sliced-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=63-dtype=bfloat16-group=2-dim=128-mask=flag]" classname="cpu.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=64-dtype=bfloat16-backward=True-group=2]" classname="cpu.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=65-dtype=float16-backward=True-layout=transposed-mask=lowest]" classname="cpu.attention-mask" time="0.027"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-mask=10000]" classname="cpu.attention-mask" time="0.071"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=128-dtype=bfloat16-backward=True-group=2-layout=sliced-mask=inf]" classname="cpu.attention-mask" time="0.046"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=129-dtype=float32-backward=True-dim=128-layout=transposed-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.031"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=257-dtype=bfloat16-backward=True-mask=lowest]" classname="cpu.attention-mask" time="0.047"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=3-dtype=float16-group=2-dim=128-layout=transposed]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=16-dtype=bfloat16-backward=True-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=63-dtype=float16-layout=transposed-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=64-dtype=float16-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True-group=2-dim=128-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=127-dtype=bfloat16-dim=128-layout=sliced]" classname="cpu.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=128-dtype=float16-layout=transposed]" classname="cpu.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=129-dtype=float16-group=2-layout=sliced]" classname="cpu.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=257-dtype=float16-backward=True-group=2-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.238"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=3-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=16-dtype=bfloat16-backward=True]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=63-dtype=float32-group=2-layout=transposed-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=64-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=10000]" classname="cpu.attention-mask" time="0.033"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=65-dtype=bfloat16-group=2-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=127-dtype=float32-backward=True-group=2-dim=128-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.054"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=128-dtype=bfloat16-layout=sliced-mask=lowest]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=129-dtype=float16-group=2-dim=128-mask=10000]" classname="cpu.attention-mask" time="0.031"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=257-dtype=float32-dim=128-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.043"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=3-dtype=float16-backward=True-layout=transposed-mask=10000]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=16-dtype=float32-group=2-dim=128-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=63-dtype=bfloat16-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=64-dtype=float32-dim=128-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=65-dtype=bfloat16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=127-dtype=bfloat16-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=128-dtype=float32-group=2-dim=128-layout=transposed-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.027"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=129-dtype=float16-group=2-mask=lowest]" classname="cpu.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=257-dtype=float32-group=2-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.041"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=lowest]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=16-dtype=float16-group=2-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=63-dtype=float32-backward=True-group=2-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=64-dtype=bfloat16-backward=True-group=2]" classname="cpu.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True-group=2-layout=transposed-mask=lowest]" classname="cpu.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=127-dtype=float16-backward=True-group=2-dim=128-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.089"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=128-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed]" classname="cpu.attention-mask" time="0.08"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=129-dtype=float16-backward=True-layout=sliced]" classname="cpu.attention-mask" time="0.036"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=257-dtype=float32-backward=True-group=2-dim=128-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.116"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=inf]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=16-dtype=float16-group=2-layout=transposed-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=63-dtype=float32-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=64-dtype=float32-backward=True-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=65-dtype=float32-dim=128-layout=sliced-mask=inf]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=127-dtype=bfloat16-group=2-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.03"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=128-dtype=bfloat16-backward=True-group=2-mask=inf]" classname="cpu.attention-mask" time="0.064"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=129-dtype=float32-backward=True-layout=transposed-mask=lowest]" classname="cpu.attention-mask" time="0.032"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=257-dtype=bfloat16-group=2-layout=transposed]" classname="cpu.attention-mask" time="0.03"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=1-dtype=float32-group=2-layout=transposed-mask=lowest]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=16-dtype=float16-group=2-scale=0.2]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=63-dtype=float16-backward=True-layout=transposed-mask=inf]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=64-dtype=bfloat16-backward=True-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=65-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=127-dtype=float16-group=2-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=128-dtype=bfloat16-group=2-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=129-dtype=bfloat16-dim=128-layout=sliced]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=257-dtype=float16-dim=128-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=3-dtype=float32-dim=128-layout=transposed-mask=inf]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=16-dtype=bfloat16-backward=True-group=2-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=63-dtype=float16-backward=True-group=2-dim=128-layout=sliced]" classname="cpu.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=64-dtype=bfloat16-group=2-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=65-dtype=float16-backward=True-group=2-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=128-dtype=bfloat16-dim=128-layout=transposed-mask=10000]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=129-dtype=float32-backward=True-group=2-layout=transposed]" classname="cpu.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=257-dtype=float16-group=2-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=3-dtype=bfloat16-backward=True-dim=128-mask=10000]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=16-dtype=float32-group=2-layout=sliced-scale=0.2]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=63-dtype=float16-layout=transposed-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=64-dtype=float16-group=2-dim=128-layout=sliced-mask=inf]" classname="cpu.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=65-dtype=float32-layout=sliced-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=127-dtype=bfloat16-layout=transposed]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=128-dtype=bfloat16-backward=True-dim=128-scale=0.2]" classname="cpu.attention-mask" time="0.033"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=129-dtype=float32-dim=128-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=257-dtype=bfloat16-group=2-dim=128-mask=inf]" classname="cpu.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=3-dtype=float32-backward=True-group=2-dim=128-layout=sliced-mask=lowest]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=16-dtype=float16-layout=transposed-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=63-dtype=bfloat16-backward=True-group=2-dim=128-mask=10000]" classname="cpu.attention-mask" time="0.025"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=64-dtype=bfloat16-backward=True-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=65-dtype=float32-dim=128-layout=transposed-scale=0.2]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2-mask=flag]" classname="cpu.attention-mask" time="0.035"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=128-dtype=bfloat16-backward=True-layout=transposed-mask=lowest]" classname="cpu.attention-mask" time="0.025"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=129-dtype=float16-backward=True-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="cpu.attention-mask" time="0.046"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=257-dtype=bfloat16-group=2-layout=transposed-scale=0.2-mask=inf]" classname="cpu.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=float32-group=2]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=float16-layout=sliced-scale=0.2-mask=10000]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=right_padded-length=511-dtype=float16-backward=True-heads=1-mask=lowest]" classname="cpu.attention-mask" time="0.351"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=causal-length=512-dtype=float32-backward=True-heads=1-layout=transposed-mask=flag]" classname="cpu.attention-mask" time="0.062"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=left_padded-length=513-dtype=bfloat16-backward=True-heads=1-group=2]" classname="cpu.attention-mask" time="0.51"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=window-length=1025-dtype=float32-backward=True-heads=1-mask=inf]" classname="cpu.attention-mask" time="0.252"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=causal-length=2049-dtype=bfloat16-backward=True-heads=1-mask=flag]" classname="cpu.attention-mask" time="1.529"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=packed-length=2100-dtype=bfloat16-heads=1-layout=transposed]" classname="cpu.attention-mask" time="1.041"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=chunk-length=2047-dtype=float16-backward=True-heads=1-mask=10000]" classname="cpu.attention-mask" time="0.199"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=top_left_chunk-length=2048-dtype=float16-heads=1-mask=flag]" classname="cpu.attention-mask" time="0.029"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=chunk-length=2177-dtype=float32-backward=True-heads=1-group=2]" classname="cpu.attention-mask" time="0.141"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=decode-length=4097-dtype=bfloat16-heads=1-group=7-layout=sliced-mask=flag]" classname="cpu.attention-mask" time="0.049"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=padded_decode-length=4097-dtype=float16-heads=1-group=7]" classname="cpu.attention-mask" time="0.188"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=129-dtype=float32-group=2-mask=flag]" classname="cpu.attention-mask" time="0.044"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=float16]" classname="cpu.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=129-dtype=bfloat16-mask=lowest]" classname="cpu.attention-mask" time="0.062"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-mask=10000]" classname="cpu.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=bfloat16-group=2]" classname="cpu.attention-mask" time="0.094"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=17-dtype=float32-mask=inf]" classname="cpu.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16-group=2-mask=lowest]" classname="cpu.attention-mask" time="0.138"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.138"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=17-dtype=float32]" classname="cpu.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=129-dtype=float16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.158"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=17-dtype=bfloat16-mask=lowest]" classname="cpu.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=129-dtype=float32-group=2-mask=10000]" classname="cpu.attention-mask" time="0.05"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=17-dtype=float16]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=129-dtype=float32-group=2-mask=inf]" classname="cpu.attention-mask" time="0.04"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=17-dtype=bfloat16-group=2-mask=lowest]" classname="cpu.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=129-dtype=float16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.083"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=129-dtype=float32]" classname="cpu.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=17-dtype=bfloat16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=129-dtype=float32-mask=lowest]" classname="cpu.attention-mask" time="0.027"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=17-dtype=float16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=129-dtype=bfloat16-group=2]" classname="cpu.attention-mask" time="0.089"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=float32-mask=inf]" classname="cpu.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=129-dtype=float16-mask=lowest]" classname="cpu.attention-mask" time="0.077"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=float16-mask=10000]" classname="cpu.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float32]" classname="cpu.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=17-dtype=float16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=17-dtype=bfloat16-mask=lowest]" classname="cpu.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float32-mask=10000]" classname="cpu.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=129-dtype=float16]" classname="cpu.attention-mask" time="0.041"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=17-dtype=bfloat16-group=2-mask=inf]" classname="cpu.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=129-dtype=float32-mask=lowest]" classname="cpu.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=17-dtype=float16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=17-dtype=float16-mask=flag]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-group=2]" classname="cpu.attention-mask" time="0.042"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float32-mask=inf]" classname="cpu.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float32-mask=lowest]" classname="cpu.attention-mask" time="0.025"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-group=2-mask=10000]" classname="cpu.attention-mask" time="0.04"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-mask=flag]" classname="cpu.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=1025-dtype=bfloat16-heads=1]" classname="cpu.attention-mask" time="0.537"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=2177-dtype=bfloat16-heads=1-mask=lowest]" classname="cpu.attention-mask" time="0.19"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=4097-dtype=bfloat16-heads=1]" classname="cpu.attention-mask" time="0.137"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float16-backward=True-shape=bhqk]" classname="cpu.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=8-dtype=float32-backward=True-mask=inf-shape=bhqk]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=65-dtype=bfloat16-backward=True-mask=inf-shape=bhqk]" classname="cpu.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=float16-backward=True-mask=inf-shape=qk]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float32-backward=True-mask=inf-shape=11qk]" classname="cpu.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-shape=qk]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-shape=11qk]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float32-backward=True-shape=qk]" classname="cpu.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=float16-backward=True-mask=inf-shape=11qk]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-shape=bhqk]" classname="cpu.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=8-dtype=float16-backward=True-shape=bhqk]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=65-dtype=float16-backward=True-shape=bhqk]" classname="cpu.attention-mask" time="0.025"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=65-dtype=float32-backward=True-mask=inf-shape=bhqk]" classname="cpu.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_leaves_inputs_alone[world=1-mask=bool]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_leaves_inputs_alone[world=1-mask=lowest]" classname="cpu.attention-mask" time="0.003"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=float16-backward=True-shape=b11k]" classname="cpu.attention-mask" time="0.028"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=8-dtype=float32-backward=True-mask=inf-shape=expanded]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-shape=expanded]" classname="cpu.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=float16-backward=True-mask=inf-shape=expanded]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=65-dtype=float16-backward=True-shape=sliced]" classname="cpu.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=8-dtype=float32-backward=True-mask=inf-shape=sliced]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=bfloat16-backward=True-mask=inf-shape=sliced]" classname="cpu.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=float32-backward=True-mask=inf-shape=b11k]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=bfloat16-backward=True-shape=b11k]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-mask=inf-shape=expanded]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=65-dtype=float16-backward=True-shape=sliced]" classname="cpu.attention-mask" time="0.027"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=float32-backward=True-shape=expanded]" classname="cpu.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=8-dtype=float32-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=65-dtype=bfloat16-backward=True-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=65-dtype=float16-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=65-dtype=float32-backward=True-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=8-dtype=bfloat16-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=8-dtype=float16-backward=True-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=8-dtype=float32-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.03"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=65-dtype=float16-mask=inf-biased=True]" classname="cpu.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float32-backward=True-empty_rows=True]" classname="cpu.attention-mask" time="0.03"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="sdpa-math empty rows, bool mask" value="zeros" /><property name="sdpa-flash empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=8-dtype=float16-mask=inf-empty_rows=True]" classname="cpu.attention-mask" time="0.007"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="sdpa-math empty rows, inf mask" value="zeros" /><property name="sdpa-flash empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=8-dtype=bfloat16-backward=True-mask=lowest-empty_rows=True]" classname="cpu.attention-mask" time="0.011"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="sdpa-math empty rows, lowest mask" value="other numbers" /><property name="sdpa-flash empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=129-dtype=float16-empty_rows=True]" classname="cpu.attention-mask" time="0.024"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="sdpa-math empty rows, bool mask" value="zeros" /><property name="sdpa-flash empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=129-dtype=bfloat16-backward=True-mask=inf-empty_rows=True]" classname="cpu.attention-mask" time="0.058"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="sdpa-math empty rows, inf mask" value="zeros" /><property name="sdpa-flash empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=8-dtype=float32-mask=lowest-empty_rows=True]" classname="cpu.attention-mask" time="0.009"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="sdpa-math empty rows, lowest mask" value="other numbers" /><property name="sdpa-flash empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=8-dtype=bfloat16-empty_rows=True]" classname="cpu.attention-mask" time="0.007"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="sdpa-math empty rows, bool mask" value="zeros" /><property name="sdpa-flash empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float32-backward=True-mask=inf-empty_rows=True]" classname="cpu.attention-mask" time="0.03"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="sdpa-math empty rows, inf mask" value="zeros" /><property name="sdpa-flash empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float16-backward=True-mask=lowest-empty_rows=True]" classname="cpu.attention-mask" time="0.058"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="sdpa-math empty rows, lowest mask" value="other numbers" /><property name="sdpa-flash empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=bfloat16-mask=inf-mask_dtype=float32]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float16-mask=inf-mask_dtype=float32]" classname="cpu.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float64-mask=inf-mask_dtype=float32]" classname="cpu.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa-math" /></properties><skipped message="rank 0: sdpa: output: first wrong element at [0, 0, 0, 0]: expected 1.7340059280395508 within 0.0396, actual 1.5359514656791444 (16527 of 16640 wrong); sdpa-flash: output: first wrong element at [0, 0, 0, 0]: expected 1.7340059280395508 within 0.0396, actual 1.5359514656791444 (16527 of 16640 wrong)&#10;Waived: The fused CPU kernel misreads an fp32 mask beside float64 queries, so future keys leak." type="waived/wrong-answer">This would break: fp32 masks in mixed precision
Rerun: conformance run cpu --python .nox/reference/bin/python --feature attention-mask -k 'test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float64-mask=inf-mask_dtype=float32]'</skipped></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=0.000244140625]" classname="cpu.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /><property name="sdpa at scale 0, bool mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=4.0-mask=flag]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /><property name="sdpa at scale 0, flag mask" value="not finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=0.000244140625-mask=flag]" classname="cpu.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /><property name="sdpa at scale 0, flag mask" value="not finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=4.0]" classname="cpu.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /><property name="sdpa at scale 0, bool mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=float32]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa-math" /></properties><skipped message="rank 0: sdpa: 4 of 4 NaN queries gave finite rows, required none; sdpa-flash: 4 of 4 NaN queries gave finite rows, required none&#10;Waived: The fused CPU kernel turns a NaN query into zeros when there are few keys. (https://github.com/pytorch/pytorch/issues/141128)" type="waived/wrong-answer">This would break: noticing that training has diverged
Rerun: conformance run cpu --python .nox/reference/bin/python --feature attention-mask -k 'test_sdpa_keeps_nan[world=1-length=3-dtype=float32]'</skipped></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=bfloat16]" classname="cpu.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa-math" /></properties><skipped message="rank 0: sdpa: 4 of 4 NaN queries gave finite rows, required none; sdpa-flash: 4 of 4 NaN queries gave finite rows, required none&#10;Waived: The fused CPU kernel turns a NaN query into zeros when there are few keys. (https://github.com/pytorch/pytorch/issues/141128)" type="waived/wrong-answer">This would break: noticing that training has diverged
Rerun: conformance run cpu --python .nox/reference/bin/python --feature attention-mask -k 'test_sdpa_keeps_nan[world=1-length=3-dtype=bfloat16]'</skipped></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=float16]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa-math" /></properties><skipped message="rank 0: sdpa: 4 of 4 NaN queries gave finite rows, required none; sdpa-flash: 4 of 4 NaN queries gave finite rows, required none&#10;Waived: The fused CPU kernel turns a NaN query into zeros when there are few keys. (https://github.com/pytorch/pytorch/issues/141128)" type="waived/wrong-answer">This would break: noticing that training has diverged
Rerun: conformance run cpu --python .nox/reference/bin/python --feature attention-mask -k 'test_sdpa_keeps_nan[world=1-length=3-dtype=float16]'</skipped></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=float32]" classname="cpu.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=bfloat16]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=float16]" classname="cpu.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa, sdpa-math, sdpa-flash" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=float32]" classname="cpu.attention-mask" time="0.003"><properties><property name="sdpa gradient of a row of torch.float32's lowest" value="wrong" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=bfloat16]" classname="cpu.attention-mask" time="0.002"><properties><property name="sdpa gradient of a row of torch.bfloat16's lowest" value="wrong" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=float16]" classname="cpu.attention-mask" time="0.003"><properties><property name="sdpa gradient of a row of torch.float16's lowest" value="right" /><property name="adapters" value="sdpa" /></properties></testcase></testsuite>
<testsuite name="cpu.weight-sync" tests="94" errors="0" failures="0" skipped="8" time="4.772">
<testcase name="test_reader_sees_whole_versions_during_sync[world=2]" classname="cpu.weight-sync" time="0.106" />
<testcase name="test_update_waits_for_a_reader[world=2]" classname="cpu.weight-sync" time="0.344" />
<testcase name="test_update_waits_for_a_readers_kernels[world=2]" classname="cpu.weight-sync" time="0.002"><skipped message="rank 1: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_buckets_carry_every_bit[world=2-kind=odd-offsets]" classname="cpu.weight-sync" time="0.013" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=special-values]" classname="cpu.weight-sync" time="0.013" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=scalars]" classname="cpu.weight-sync" time="0.013" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=empty]" classname="cpu.weight-sync" time="0.013" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=strided]" classname="cpu.weight-sync" time="0.005" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=tied]" classname="cpu.weight-sync" time="0.013" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=around-bucket-size]" classname="cpu.weight-sync" time="0.005" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=over-bucket-size]" classname="cpu.weight-sync" time="0.037" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=many-buckets]" classname="cpu.weight-sync" time="0.036" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=fp8]" classname="cpu.weight-sync" time="0.004" />
<testcase name="test_double_buffering_survives_a_slow_side[world=2-slow=consumer]" classname="cpu.weight-sync" time="0.215" />
<testcase name="test_double_buffering_survives_a_slow_side[world=2-slow=producer]" classname="cpu.weight-sync" time="0.213" />
<testcase name="test_double_buffering_waits_for_queued_reads[world=2]" classname="cpu.weight-sync" time="0.003"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_large_bucket_arrives_whole[world=2]" classname="cpu.weight-sync" time="0.02" />
<testcase name="test_shared_host_memory_carries_every_bit[world=2]" classname="cpu.weight-sync" time="0.834" />
<testcase name="test_ipc_buffer_carries_every_bit[world=2]" classname="cpu.weight-sync" time="0.003"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_ipc_handles_keep_offsets_and_strides[world=2]" classname="cpu.weight-sync" time="0.005"><skipped message="rank 1: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_ipc_crosses_visible_device_lists[world=2]" classname="cpu.weight-sync" time="0.004"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_checkpoint_updates_the_receiver[world=2-via_host=True]" classname="cpu.weight-sync" time="0.07" />
<testcase name="test_checkpoint_updates_the_receiver[world=2-via_host=False]" classname="cpu.weight-sync" time="0.081" />
<testcase name="test_checkpoint_keeps_every_bit[world=2-via_host=True]" classname="cpu.weight-sync" time="0.028" />
<testcase name="test_checkpoint_keeps_every_bit[world=2-via_host=False]" classname="cpu.weight-sync" time="0.023" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=distinct]" classname="cpu.weight-sync" time="0.02" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.014" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=square-down]" classname="cpu.weight-sync" time="0.011" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=distinct]" classname="cpu.weight-sync" time="0.019" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.018" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=square-down]" classname="cpu.weight-sync" time="0.021" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=distinct]" classname="cpu.weight-sync" time="0.032" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.009" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=square-down]" classname="cpu.weight-sync" time="0.021" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=distinct]" classname="cpu.weight-sync" time="0.032" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.011" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=square-down]" classname="cpu.weight-sync" time="0.023" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=distinct]" classname="cpu.weight-sync" time="0.03" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.009" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=square-down]" classname="cpu.weight-sync" time="0.01" />
<testcase name="test_experts_survive_sleep[world=2-sizes=distinct]" classname="cpu.weight-sync" time="0.01" />
<testcase name="test_experts_survive_sleep[world=2-sizes=square-gate-up]" classname="cpu.weight-sync" time="0.009" />
<testcase name="test_experts_survive_sleep[world=2-sizes=square-down]" classname="cpu.weight-sync" time="0.014" />
<testcase name="test_parallel_experts_keep_their_global_index[world=2]" classname="cpu.weight-sync" time="0.04" />
<testcase name="test_syncs_hold_no_memory[world=2]" classname="cpu.weight-sync" time="0.002"><skipped message="rank 1: no device memory figures: torch.cpu lacks memory_allocated" type="not-run/unavailable" /></testcase>
<testcase name="test_syncs_hold_no_handles[world=2]" classname="cpu.weight-sync" time="0.102" />
<testcase name="test_destroyed_groups_hold_no_memory[world=2]" classname="cpu.weight-sync" time="0.002"><skipped message="rank 1: no device memory figures: torch.cpu lacks memory_allocated" type="not-run/unavailable" /></testcase>
<testcase name="test_destroyed_groups_hold_no_handles[world=2]" classname="cpu.weight-sync" time="0.34" />
<testcase name="test_ipc_memory_is_released[world=2]" classname="cpu.weight-sync" time="0.005"><skipped message="rank 0: the host is not a device of its own" type="not-run/unavailable" /></testcase>
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=float32]" classname="cpu.weight-sync" time="0.094" />
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=bfloat16]" classname="cpu.weight-sync" time="0.068" />
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=float16]" classname="cpu.weight-sync" time="0.073" />
<testcase name="test_merging_leaves_the_base_untouched[world=2-dtype=float32]" classname="cpu.weight-sync" time="0.014" />
<testcase name="test_merging_leaves_the_base_untouched[world=2-dtype=bfloat16]" classname="cpu.weight-sync" time="0.017" />
<testcase name="test_merging_leaves_the_base_untouched[world=2-dtype=float16]" classname="cpu.weight-sync" time="0.014" />
<testcase name="test_adapter_alone_updates_the_receiver[world=2]" classname="cpu.weight-sync" time="0.077" />
<testcase name="test_tenants_share_one_base[world=2]" classname="cpu.weight-sync" time="0.205" />
<testcase name="test_sync_replaces_weights_in_place[world=2-bucket_bytes=8192]" classname="cpu.weight-sync" time="0.115" />
<testcase name="test_sync_replaces_weights_in_place[world=2-bucket_bytes=1048576]" classname="cpu.weight-sync" time="0.024" />
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=float32]" classname="cpu.weight-sync" time="0.059"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=bfloat16]" classname="cpu.weight-sync" time="0.07"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=float16]" classname="cpu.weight-sync" time="0.085"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_master_weights_are_cast_on_arrival[world=2-dtype=bfloat16]" classname="cpu.weight-sync" time="0.061" />
<testcase name="test_master_weights_are_cast_on_arrival[world=2-dtype=float16]" classname="cpu.weight-sync" time="0.03" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=column]" classname="cpu.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=row]" classname="cpu.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=gate-up]" classname="cpu.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=qkv]" classname="cpu.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-column]" classname="cpu.weight-sync" time="0.007" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-row]" classname="cpu.weight-sync" time="0.002" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-gate-up]" classname="cpu.weight-sync" time="0.004" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=one-row]" classname="cpu.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=column]" classname="cpu.weight-sync" time="0.014" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=row]" classname="cpu.weight-sync" time="0.005" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=gate-up]" classname="cpu.weight-sync" time="0.005" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=qkv]" classname="cpu.weight-sync" time="0.008" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-column]" classname="cpu.weight-sync" time="0.012" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-row]" classname="cpu.weight-sync" time="0.006" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-gate-up]" classname="cpu.weight-sync" time="0.007" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=one-row]" classname="cpu.weight-sync" time="0.008" />
<testcase name="test_gathering_ignores_registration_order[world=2]" classname="cpu.weight-sync" time="0.014" />
<testcase name="test_dtensor_shards_gather[world=2-kind=column]" classname="cpu.weight-sync" time="0.005" />
<testcase name="test_dtensor_shards_gather[world=2-kind=row]" classname="cpu.weight-sync" time="0.004" />
<testcase name="test_dtensor_shards_gather[world=2-kind=uneven-column]" classname="cpu.weight-sync" time="0.007" />
<testcase name="test_dtensor_shards_gather[world=2-kind=uneven-row]" classname="cpu.weight-sync" time="0.004" />
<testcase name="test_dtensor_shards_gather[world=2-kind=one-row]" classname="cpu.weight-sync" time="0.011" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=column]" classname="cpu.weight-sync" time="0.009" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=row]" classname="cpu.weight-sync" time="0.005" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=uneven-column]" classname="cpu.weight-sync" time="0.006" />
<testcase name="test_fsdp_shards_feed_a_tensor_parallel_engine[world=2-even=True]" classname="cpu.weight-sync" time="0.102" />
<testcase name="test_fsdp_shards_feed_a_tensor_parallel_engine[world=2-even=False]" classname="cpu.weight-sync" time="0.108" />
<testcase name="test_side_group_is_recreated_between_two_jobs[world=2]" classname="cpu.weight-sync" time="0.222" />
<testcase name="test_side_group_beside_shared_default_group[world=2]" classname="cpu.weight-sync" time="0.111" />
<testcase name="test_side_group_feeds_several_receivers[world=4]" classname="cpu.weight-sync" time="0.158" /></testsuite>
<testsuite name="cpu.numerics" tests="41" errors="0" failures="0" skipped="1" time="6.051">
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=log_softmax]" classname="cpu.numerics" time="0.066" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=logsumexp]" classname="cpu.numerics" time="0.046" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=cross_entropy]" classname="cpu.numerics" time="0.072" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=log_softmax]" classname="cpu.numerics" time="0.042" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=logsumexp]" classname="cpu.numerics" time="0.033" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=cross_entropy]" classname="cpu.numerics" time="0.024" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=log_softmax]" classname="cpu.numerics" time="0.063" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=logsumexp]" classname="cpu.numerics" time="0.101" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=cross_entropy]" classname="cpu.numerics" time="0.058" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=float32]" classname="cpu.numerics" time="0.065" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.06" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=float16]" classname="cpu.numerics" time="0.068" />
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float32-rows=1-prompt=122]" classname="cpu.numerics" time="0.045"><properties><property name="largest_difference" value="1.7e-06" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float32-rows=8-prompt=5]" classname="cpu.numerics" time="0.039"><properties><property name="largest_difference" value="1.9e-06" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=bfloat16-rows=1-prompt=122]" classname="cpu.numerics" time="0.059"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=bfloat16-rows=8-prompt=5]" classname="cpu.numerics" time="0.065"><properties><property name="largest_difference" value="0.017" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float16-rows=1-prompt=122]" classname="cpu.numerics" time="0.066"><properties><property name="largest_difference" value="0.00081" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float16-rows=8-prompt=5]" classname="cpu.numerics" time="0.065"><properties><property name="largest_difference" value="0.0037" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=float32]" classname="cpu.numerics" time="0.063"><properties><property name="largest_difference" value="9.5e-07" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.128"><properties><property name="largest_difference" value="0.0017" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=float16]" classname="cpu.numerics" time="0.124"><properties><property name="largest_difference" value="0.0021" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=float32]" classname="cpu.numerics" time="0.051"><properties><property name="largest_difference" value="1.4e-06" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.086"><properties><property name="largest_difference" value="0.0067" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=float16]" classname="cpu.numerics" time="0.086"><properties><property name="largest_difference" value="0.0021" /></properties></testcase>
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=float32]" classname="cpu.numerics" time="0.032" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=bfloat16-computed=bfloat16]" classname="cpu.numerics" time="0.048" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float16-computed=float16]" classname="cpu.numerics" time="0.046" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=bfloat16]" classname="cpu.numerics" time="0.047" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=float16]" classname="cpu.numerics" time="0.046" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=float32]" classname="cpu.numerics" time="0.381" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.446" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=float16]" classname="cpu.numerics" time="2.489"><skipped message="rank 0: drawn tokens of probability zero: expected [], actual [15078, 90367]&#10;Waived: The fp16 sampler's noise can be exactly 0, which picks a token of probability zero. (https://github.com/pytorch/pytorch/issues/192812)" type="waived/wrong-answer">This would break: top-k, top-p and constrained decoding
Rerun: conformance run cpu --python .nox/reference/bin/python --feature numerics -k 'test_impossible_tokens_are_never_drawn[world=1-dtype=float16]'</skipped></testcase>
<testcase name="test_samples_cover_a_large_vocabulary[world=1]" classname="cpu.numerics" time="0.013" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=float32]" classname="cpu.numerics" time="0.022" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.019" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=float16]" classname="cpu.numerics" time="0.025" />
<testcase name="test_a_seed_repeats_its_rollout[world=1]" classname="cpu.numerics" time="0.027"><properties><property name="forward_repeats" value="True" /></properties></testcase>
<testcase name="test_grpo_learns_as_on_the_host[world=2-dtype=float32]" classname="cpu.numerics" time="0.32"><properties><property name="rewards" value="0.31 0.61 0.70 0.95 0.98 0.99" /></properties></testcase>
<testcase name="test_grpo_learns_as_on_the_host[world=2-dtype=bfloat16]" classname="cpu.numerics" time="0.408"><properties><property name="rewards" value="0.31 0.61 0.70 0.95 0.98 0.99" /></properties></testcase>
<testcase name="test_dpo_learns_as_on_the_host[world=1-dtype=float32]" classname="cpu.numerics" time="0.044"><properties><property name="losses" value="0.693 0.469 0.336" /></properties></testcase>
<testcase name="test_dpo_learns_as_on_the_host[world=1-dtype=bfloat16]" classname="cpu.numerics" time="0.063"><properties><property name="losses" value="0.693 0.465 0.335" /></properties></testcase></testsuite>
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

<?xml version="1.0" encoding="utf-8"?>
<testsuites name="rl-conformance sim-strict" tests="1405" failures="0" errors="0" skipped="192" time="80.74">
<testsuite name="sim-strict.device" tests="197" errors="0" failures="0" skipped="0" time="2.656">
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=add]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=mul]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=div]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=exp]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=log]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=rsqrt]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=silu]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=sum]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=mean]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=softmax]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=log_softmax]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=layer_norm]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=matmul]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=linear]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=bmm]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=embedding]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=gather]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=where]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=masked_fill]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_is_not_reported_on_the_host[world=1-operator=cat]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_joins_the_queue[world=1-operator=add]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_joins_the_queue[world=1-operator=softmax]" classname="sim-strict.device" time="0.001" />
<testcase name="test_core_operator_joins_the_queue[world=1-operator=matmul]" classname="sim-strict.device" time="0.001" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=int32]" classname="sim-strict.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=int64]" classname="sim-strict.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=uint8]" classname="sim-strict.device" time="0.002" />
<testcase name="test_round_trip_keeps_every_bit[world=1-dtype=bool]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=float32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=bfloat16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=float16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=int32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=int64]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=uint8]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-device-dtype=bool]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=float32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=bfloat16]" classname="sim-strict.device" time="0.007" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=float16]" classname="sim-strict.device" time="0.007" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=int32]" classname="sim-strict.device" time="0.007" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=int64]" classname="sim-strict.device" time="0.008" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=uint8]" classname="sim-strict.device" time="0.007" />
<testcase name="test_copy_follows_strides[world=1-direction=within-device-dtype=bool]" classname="sim-strict.device" time="0.008" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=bfloat16]" classname="sim-strict.device" time="0.006" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=float16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=int32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=int64]" classname="sim-strict.device" time="0.007" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=uint8]" classname="sim-strict.device" time="0.005" />
<testcase name="test_copy_follows_strides[world=1-direction=to-host-dtype=bool]" classname="sim-strict.device" time="0.006" />
<testcase name="test_fill_follows_strides[world=1-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_fill_follows_strides[world=1-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_fill_follows_strides[world=1-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_fill_follows_strides[world=1-dtype=int32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_fill_follows_strides[world=1-dtype=int64]" classname="sim-strict.device" time="0.004" />
<testcase name="test_fill_follows_strides[world=1-dtype=uint8]" classname="sim-strict.device" time="0.003" />
<testcase name="test_fill_follows_strides[world=1-dtype=bool]" classname="sim-strict.device" time="0.003" />
<testcase name="test_dtype_is_not_narrowed[world=1-dtype=float32]" classname="sim-strict.device" time="0.001" />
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
<testcase name="test_autocast_lowers_products_only[world=1-dtype=bfloat16]" classname="sim-strict.device" time="0.007" />
<testcase name="test_autocast_lowers_products_only[world=1-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_mask_renumbers_the_listed_cards[world=1]" classname="sim-strict.device" time="1.866" />
<testcase name="test_figures_follow_an_allocation[world=1]" classname="sim-strict.device" time="0.021" />
<testcase name="test_empty_cache_returns_freed_memory[world=1]" classname="sim-strict.device" time="0.017" />
<testcase name="test_peaks_last_until_reset[world=1]" classname="sim-strict.device" time="0.016" />
<testcase name="test_figures_belong_to_one_device[world=1]" classname="sim-strict.device" time="0.014" />
<testcase name="test_results_take_device_memory[world=1]" classname="sim-strict.device" time="0.031" />
<testcase name="test_work_goes_on_after_out_of_memory[world=1]" classname="sim-strict.device" time="0.021"><properties><property name="out-of-memory error" value="OutOfMemoryError" /></properties></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=actual]" classname="sim-strict.device" time="0.002"><properties><property name="CPUs near the device" value="unknown" /></properties></testcase>
<testcase name="test_device_works_after_binding[world=1-topology=one-cpu]" classname="sim-strict.device" time="0.002" />
<testcase name="test_device_works_after_binding[world=1-topology=forbidden-cpus]" classname="sim-strict.device" time="0.002" />
<testcase name="test_device_works_after_binding[world=1-topology=unknown]" classname="sim-strict.device" time="0.001" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=add-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mul-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=div-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=float32]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=exp-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=bfloat16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=rsqrt-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=silu-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=float32]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=sum-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=float32]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=mean-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=softmax-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=log_softmax-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=layer_norm-dtype=float16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=matmul-dtype=float16]" classname="sim-strict.device" time="0.005" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=linear-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=bmm-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=embedding-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=gather-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=float32]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=where-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=masked_fill-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=float32]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_core_operator_matches_the_host[world=1-operator=cat-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=argmax-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=bfloat16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=topk-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=sort-dtype=float16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=float32]" classname="sim-strict.device" time="0.005" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=boolean_index-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=roll-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=clamp-dtype=float16]" classname="sim-strict.device" time="0.002" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=float32]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=bfloat16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=cumsum-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=float32]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=bfloat16]" classname="sim-strict.device" time="0.004" />
<testcase name="test_other_operator_matches_the_host[world=1-operator=index_add-dtype=float16]" classname="sim-strict.device" time="0.003" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=rand]" classname="sim-strict.device" time="0.011" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=randn]" classname="sim-strict.device" time="0.005" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=exponential]" classname="sim-strict.device" time="0.005" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=dropout]" classname="sim-strict.device" time="0.01" />
<testcase name="test_seed_decides_the_numbers[world=1-draw=multinomial]" classname="sim-strict.device" time="0.01" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=rand]" classname="sim-strict.device" time="0.006" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=randn]" classname="sim-strict.device" time="0.006" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=exponential]" classname="sim-strict.device" time="0.006" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=dropout]" classname="sim-strict.device" time="0.007" />
<testcase name="test_restored_state_replays_the_numbers[world=1-draw=multinomial]" classname="sim-strict.device" time="0.006" />
<testcase name="test_own_generator_is_independent[world=1]" classname="sim-strict.device" time="0.004" />
<testcase name="test_each_device_has_its_own_generator[world=1]" classname="sim-strict.device" time="0.002" />
<testcase name="test_sampler_follows_the_probabilities[world=1]" classname="sim-strict.device" time="0.008" />
<testcase name="test_counted_devices_describe_themselves[world=1]" classname="sim-strict.device" time="0.001" />
<testcase name="test_new_tensors_go_to_the_selected_device[world=1]" classname="sim-strict.device" time="0.002" />
<testcase name="test_threads_select_their_own_device[world=1]" classname="sim-strict.device" time="0.005" />
<testcase name="test_devices_keep_their_own_data[world=1]" classname="sim-strict.device" time="0.004" />
<testcase name="test_host_operands_are_refused[world=1]" classname="sim-strict.device" time="0.002" />
<testcase name="test_wait_covers_a_side_stream[world=1-wait=synchronize]" classname="sim-strict.device" time="0.002" />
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
<testsuite name="sim-strict.collective" tests="573" errors="0" failures="0" skipped="48" time="7.539">
<testcase name="test_async_handle[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_async_handle[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=gather]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=scatter]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=reduce]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_async_handle[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_async_handle[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_many_in_flight[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_many_in_flight[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_many_in_flight[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_many_in_flight[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_many_in_flight[world=all-collective=all_reduce]" classname="sim-strict.collective" time="0.026" />
<testcase name="test_many_in_flight[world=all-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.028" />
<testcase name="test_many_in_flight[world=all-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.03" />
<testcase name="test_many_in_flight[world=all-collective=send_recv]" classname="sim-strict.collective" time="0.03" />
<testcase name="test_order_with_kernels[world=2-async_op=False]" classname="sim-strict.collective" time="0.016" />
<testcase name="test_order_with_kernels[world=2-async_op=True]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_future[world=2]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_polling[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_polling[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_polling[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_polling[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_all_reduce_gradient[world=2]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_gather_gradient[world=2]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_to_all_gradient[world=2]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_broadcast_gradient[world=2]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_ddp_gradients[world=1-bucket_views=False]" classname="sim-strict.collective" time="0.032" />
<testcase name="test_ddp_gradients[world=1-bucket_views=True]" classname="sim-strict.collective" time="0.024" />
<testcase name="test_ddp_gradients[world=2-bucket_views=False]" classname="sim-strict.collective" time="0.033" />
<testcase name="test_ddp_gradients[world=2-bucket_views=True]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_ddp_gradients[world=all-bucket_views=False]" classname="sim-strict.collective" time="0.067" />
<testcase name="test_ddp_gradients[world=all-bucket_views=True]" classname="sim-strict.collective" time="0.047" />
<testcase name="test_ddp_accumulation[world=2]" classname="sim-strict.collective" time="0.021" />
<testcase name="test_fsdp2_gradients[world=1-dtype=float32]" classname="sim-strict.collective" time="0.079" />
<testcase name="test_fsdp2_gradients[world=1-dtype=bfloat16]" classname="sim-strict.collective" time="0.037" />
<testcase name="test_fsdp2_gradients[world=2-dtype=float32]" classname="sim-strict.collective" time="0.1" />
<testcase name="test_fsdp2_gradients[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.059" />
<testcase name="test_fsdp2_gradients[world=all-dtype=float32]" classname="sim-strict.collective" time="0.153" />
<testcase name="test_fsdp2_gradients[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.094" />
<testcase name="test_subgroup[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_subgroup[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_subgroup[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_subgroup[world=2-collective=gather]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_subgroup[world=2-collective=scatter]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_subgroup[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_subgroup[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_subgroup[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_subgroup[world=2-collective=reduce]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_subgroup[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_subgroup[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_subgroup[world=all-collective=broadcast]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_subgroup[world=all-collective=all_gather]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_subgroup[world=all-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_subgroup[world=all-collective=gather]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_subgroup[world=all-collective=scatter]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_subgroup[world=all-collective=all_to_all]" classname="sim-strict.collective" time="0.018" />
<testcase name="test_subgroup[world=all-collective=all_to_all_single]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_subgroup[world=all-collective=all_reduce]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_subgroup[world=all-collective=reduce]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_subgroup[world=all-collective=reduce_scatter]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_subgroup[world=all-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_subgroup_point_to_point[world=4-collective=send_recv]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_subgroup_point_to_point[world=4-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.015" />
<testcase name="test_subgroup_recreated[world=2]" classname="sim-strict.collective" time="0.022" />
<testcase name="test_subgroup_recreated[world=all]" classname="sim-strict.collective" time="0.038" />
<testcase name="test_default_group_recreated[world=2]" classname="sim-strict.collective" time="0.048" />
<testcase name="test_shutdown_leaves_nobody_waiting[world=2]" classname="sim-strict.collective" time="0.106" />
<testcase name="test_shutdown_leaves_nobody_waiting[world=all]" classname="sim-strict.collective" time="0.119" />
<testcase name="test_barrier[world=2-async_op=False]" classname="sim-strict.collective" time="0.104" />
<testcase name="test_barrier[world=2-async_op=True]" classname="sim-strict.collective" time="0.105" />
<testcase name="test_barrier[world=all-async_op=False]" classname="sim-strict.collective" time="0.105" />
<testcase name="test_barrier[world=all-async_op=True]" classname="sim-strict.collective" time="0.105" />
<testcase name="test_offset_view[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=gather]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_offset_view[world=2-collective=scatter]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_offset_view[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_offset_view[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_offset_view[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_offset_view[world=2-collective=reduce]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_offset_view[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_offset_view[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_matrix[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_matrix[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=gather]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_matrix[world=2-collective=scatter]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_matrix[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=reduce]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_matrix[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_matrix[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_matrix[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_matrix[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_scalar[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_scalar[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_scalar[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_strided_view[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.009"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and broadcast got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.005"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_gather got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.006"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_gather_into_tensor got shape (2058,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=gather]" classname="sim-strict.collective" time="0.005"><skipped message="rank 1: RuntimeError: simccl: tensors must be contiguous, and gather got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=scatter]" classname="sim-strict.collective" time="0.005"><skipped message="rank 1: RuntimeError: simccl: tensors must be contiguous, and scatter got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.005"><skipped message="rank 1: RuntimeError: simccl: tensors must be contiguous, and all_to_all got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_to_all_single got shape (2058,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_reduce got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=reduce]" classname="sim-strict.collective" time="0.004"><skipped message="rank 1: RuntimeError: simccl: tensors must be contiguous, and reduce got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.005"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and reduce_scatter got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and reduce_scatter_tensor got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and send got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_strided_view[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.004"><skipped message="rank 1: RuntimeError: simccl: tensors must be contiguous, and send got shape (1029,) with strides (2,)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and broadcast got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_gather got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.009"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_gather_into_tensor got shape (686, 3) with strides (1, 686)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=gather]" classname="sim-strict.collective" time="0.004"><skipped message="rank 1: RuntimeError: simccl: tensors must be contiguous, and gather got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=scatter]" classname="sim-strict.collective" time="0.004"><skipped message="rank 1: RuntimeError: simccl: tensors must be contiguous, and scatter got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.005"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_to_all got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_to_all_single got shape (686, 3) with strides (1, 686)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and all_reduce got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=reduce]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and reduce got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.005"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and reduce_scatter got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and reduce_scatter_tensor got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and send got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_transposed_view[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.004"><skipped message="rank 0: RuntimeError: simccl: tensors must be contiguous, and send got shape (343, 3) with strides (1, 343)" type="unsupported/refused" /></testcase>
<testcase name="test_all_gather_in_place[world=2]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_in_place[world=all]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_in_place[world=2]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce_scatter_in_place[world=all]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_broadcast_object_list[world=2]" classname="sim-strict.collective" time="0.022" />
<testcase name="test_broadcast_object_list[world=all]" classname="sim-strict.collective" time="0.08" />
<testcase name="test_all_gather_object[world=1]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_gather_object[world=2]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_all_gather_object[world=all]" classname="sim-strict.collective" time="0.038" />
<testcase name="test_gather_object[world=2]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_gather_object[world=all]" classname="sim-strict.collective" time="0.045" />
<testcase name="test_scatter_object_list[world=2]" classname="sim-strict.collective" time="0.018" />
<testcase name="test_scatter_object_list[world=all]" classname="sim-strict.collective" time="0.049" />
<testcase name="test_send_recv_object_list[world=2]" classname="sim-strict.collective" time="0.018" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=int32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=SUM-dtype=int64]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=2-op=AVG-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=int32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MIN-dtype=int64]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=MAX-dtype=int64]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=float16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_reduce[world=2-op=PRODUCT-dtype=int64]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=SUM-dtype=int64]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=AVG-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=int32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=all-op=MIN-dtype=int64]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=int32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_reduce[world=all-op=MAX-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=int32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_reduce[world=all-op=PRODUCT-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=int32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=SUM-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=AVG-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MIN-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=MAX-dtype=int64]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=2-op=PRODUCT-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=float16]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=int32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=all-op=SUM-dtype=int64]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=all-op=AVG-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=int32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MIN-dtype=int64]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=int32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=MAX-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=int32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter_tensor[world=all-op=PRODUCT-dtype=int64]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter[world=2-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce_scatter[world=2-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter[world=2-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce_scatter[world=2-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_reduce_scatter[world=2-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce_scatter[world=2-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce_scatter[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce[world=2-op=SUM-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce[world=2-op=SUM-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce[world=2-op=AVG-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce[world=2-op=AVG-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_reduce[world=2-op=MIN-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce[world=2-op=MIN-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce[world=2-op=MAX-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_reduce[world=2-op=MAX-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_reduce[world=2-op=PRODUCT-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_reduce[world=2-op=PRODUCT-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=uint8]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=int8]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=int16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_reduction[world=2-op=SUM-dtype=float8_e4m3fn]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=uint8]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=int8]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=int16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_reduction[world=2-op=MAX-dtype=float8_e4m3fn]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_bitwise_reduction[world=2-op=BAND-dtype=uint8]" classname="sim-strict.collective" time="0.007"><skipped message="rank 1: RuntimeError: simccl: ReduceOp.BAND is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BAND-dtype=int64]" classname="sim-strict.collective" time="0.005"><skipped message="rank 0: RuntimeError: simccl: ReduceOp.BAND is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BOR-dtype=uint8]" classname="sim-strict.collective" time="0.008"><skipped message="rank 0: RuntimeError: simccl: ReduceOp.BOR is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BOR-dtype=int64]" classname="sim-strict.collective" time="0.006"><skipped message="rank 0: RuntimeError: simccl: ReduceOp.BOR is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BXOR-dtype=uint8]" classname="sim-strict.collective" time="0.007"><skipped message="rank 0: RuntimeError: simccl: ReduceOp.BXOR is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_bitwise_reduction[world=2-op=BXOR-dtype=int64]" classname="sim-strict.collective" time="0.006"><skipped message="rank 0: RuntimeError: simccl: ReduceOp.BXOR is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_integer_average[world=2-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_integer_average[world=2-dtype=int64]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_premultiplied_sum[world=2-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_premultiplied_sum[world=2-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_boolean_reduction[world=2-op=SUM]" classname="sim-strict.collective" time="0.007"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=2-op=MIN]" classname="sim-strict.collective" time="0.004"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=2-op=MAX]" classname="sim-strict.collective" time="0.004"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=SUM]" classname="sim-strict.collective" time="0.005"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=MIN]" classname="sim-strict.collective" time="0.003"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_boolean_reduction[world=all-op=MAX]" classname="sim-strict.collective" time="0.003"><properties><property name="largest byte stored for true" value="1" /></properties></testcase>
<testcase name="test_inexact_sum[world=2-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_inexact_sum[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_inexact_sum[world=2-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_inexact_sum[world=all-dtype=float32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_inexact_sum[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_inexact_sum[world=all-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_bf16_accumulation[world=4]" classname="sim-strict.collective" time="0.003"><properties><property name="bf16 sums" value="rounded at each hop" /></properties></testcase>
<testcase name="test_sum_keeps_non_finite[world=2-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_sum_keeps_non_finite[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_sum_keeps_non_finite[world=2-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_sum_keeps_non_finite[world=all-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_max_beside_nan[world=2]" classname="sim-strict.collective" time="0.005"><properties><property name="NaN under MAX" value="propagated" /></properties></testcase>
<testcase name="test_float64_sum[world=2]" classname="sim-strict.collective" time="0.003"><properties><property name="float64 sums" value="narrowed to float32" /></properties></testcase>
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=1]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=7]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=4096]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=65535]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=broadcast-numel=262147]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=1]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=7]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=4096]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=65535]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_awkward_size[world=2-collective=all_reduce-numel=262147]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=1]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=7]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=4096]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=65535]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_gather_into_tensor-numel=262147]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=1]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=7]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=4096]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=65535]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=reduce_scatter_tensor-numel=262147]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=1]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=7]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=4096]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=65535]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=all_to_all_single-numel=262147]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=1]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=7]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=4096]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=65535]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=2-collective=batch_isend_irecv-numel=262147]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=1]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=7]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=4096]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=65535]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_awkward_size[world=all-collective=broadcast-numel=262147]" classname="sim-strict.collective" time="0.027" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=1]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=7]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=4096]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=65535]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=all_reduce-numel=262147]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=1]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=7]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=4096]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=65535]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=all_gather_into_tensor-numel=262147]" classname="sim-strict.collective" time="0.033" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=1]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=7]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=4096]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=65535]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=reduce_scatter_tensor-numel=262147]" classname="sim-strict.collective" time="0.031" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=1]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=7]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=4096]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=65535]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_awkward_size[world=all-collective=all_to_all_single-numel=262147]" classname="sim-strict.collective" time="0.039" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=1]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=7]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=4096]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=65535]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_awkward_size[world=all-collective=batch_isend_irecv-numel=262147]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_large_message[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.484" />
<testcase name="test_large_message[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.368" />
<testcase name="test_large_message[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.406" />
<testcase name="test_large_message[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.2" />
<testcase name="test_large_message[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.313" />
<testcase name="test_large_message[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.293" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=8-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=64-dtype=bfloat16]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=512-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=2048-dtype=bfloat16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_average_by_size[world=2-collective=all_reduce-kib=16384-dtype=float32]" classname="sim-strict.collective" time="0.106" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=8-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=64-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=512-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=2048-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_average_by_size[world=2-collective=reduce_scatter_tensor-kib=16384-dtype=float32]" classname="sim-strict.collective" time="0.06" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=8-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=64-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=512-dtype=float32]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=2048-dtype=bfloat16]" classname="sim-strict.collective" time="0.036" />
<testcase name="test_average_by_size[world=all-collective=all_reduce-kib=16384-dtype=float32]" classname="sim-strict.collective" time="0.235" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=8-dtype=float32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=64-dtype=bfloat16]" classname="sim-strict.collective" time="0.017" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=512-dtype=float32]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=2048-dtype=bfloat16]" classname="sim-strict.collective" time="0.019" />
<testcase name="test_average_by_size[world=all-collective=reduce_scatter_tensor-kib=16384-dtype=float32]" classname="sim-strict.collective" time="0.17" />
<testcase name="test_empty_tensor[world=2-collective=broadcast]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_empty_tensor[world=2-collective=all_gather]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_empty_tensor[world=2-collective=gather]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_empty_tensor[world=2-collective=scatter]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_empty_tensor[world=2-collective=all_to_all]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_empty_tensor[world=2-collective=all_to_all_single]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_empty_tensor[world=2-collective=all_reduce]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_empty_tensor[world=2-collective=reduce]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=reduce_scatter]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_empty_tensor[world=2-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_empty_tensor[world=2-collective=send_recv]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_empty_tensor[world=2-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_single_rank[world=1-collective=broadcast]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=all_gather]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_single_rank[world=1-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=gather]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=scatter]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=all_to_all]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=all_to_all_single]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=all_reduce]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=reduce]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_single_rank[world=1-collective=reduce_scatter]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_single_rank[world=1-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_world_size[world=3-collective=broadcast]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=all_gather]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=gather]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=scatter]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=all_to_all]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=all_to_all_single]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=all_reduce]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=reduce]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=reduce_scatter]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=send_recv]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=3-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.0"><skipped message="no group of 3 ranks would form: rank 0: RuntimeError: simccl: all_reduce is not supported with world size 3" type="unsupported/refused" /></testcase>
<testcase name="test_world_size[world=4-collective=broadcast]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_world_size[world=4-collective=all_gather]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_world_size[world=4-collective=all_gather_into_tensor]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_world_size[world=4-collective=gather]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_world_size[world=4-collective=scatter]" classname="sim-strict.collective" time="0.02" />
<testcase name="test_world_size[world=4-collective=all_to_all]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_world_size[world=4-collective=all_to_all_single]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_world_size[world=4-collective=all_reduce]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_world_size[world=4-collective=reduce]" classname="sim-strict.collective" time="0.023" />
<testcase name="test_world_size[world=4-collective=reduce_scatter]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_world_size[world=4-collective=reduce_scatter_tensor]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_world_size[world=4-collective=send_recv]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_world_size[world=4-collective=batch_isend_irecv]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_broadcast[world=2-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_broadcast[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_broadcast[world=2-dtype=float16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=int32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_broadcast[world=2-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_broadcast[world=2-dtype=bool]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_broadcast[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_broadcast[world=all-dtype=float32]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_broadcast[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_broadcast[world=all-dtype=float16]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_broadcast[world=all-dtype=int32]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_broadcast[world=all-dtype=int64]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_broadcast[world=all-dtype=bool]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_broadcast[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_all_gather[world=2-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=float16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=int64]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=bool]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather[world=all-dtype=float32]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_gather[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_all_gather[world=all-dtype=float16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_gather[world=all-dtype=int32]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_all_gather[world=all-dtype=int64]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_all_gather[world=all-dtype=bool]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_all_gather[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.008" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=int64]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=bool]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=int64]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=bool]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_gather_into_tensor[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_gather[world=2-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_gather[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_gather[world=2-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_gather[world=2-dtype=int32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_gather[world=2-dtype=int64]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_gather[world=2-dtype=bool]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_gather[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=float32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_scatter[world=2-dtype=int32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=int64]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_scatter[world=2-dtype=bool]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_scatter[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_scatter[world=all-dtype=float32]" classname="sim-strict.collective" time="0.016" />
<testcase name="test_scatter[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_scatter[world=all-dtype=float16]" classname="sim-strict.collective" time="0.014" />
<testcase name="test_scatter[world=all-dtype=int32]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_scatter[world=all-dtype=int64]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_scatter[world=all-dtype=bool]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_scatter[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.013" />
<testcase name="test_all_to_all[world=2-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_to_all[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_to_all[world=2-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all[world=2-dtype=int32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all[world=2-dtype=int64]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_to_all[world=2-dtype=bool]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_to_all[world=all-dtype=float32]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_all_to_all[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.012" />
<testcase name="test_all_to_all[world=all-dtype=float16]" classname="sim-strict.collective" time="0.011" />
<testcase name="test_all_to_all[world=all-dtype=int32]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_all_to_all[world=all-dtype=int64]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_all_to_all[world=all-dtype=bool]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_all_to_all[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.01" />
<testcase name="test_all_to_all_single[world=2-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all_single[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_to_all_single[world=2-dtype=float16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all_single[world=2-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=int64]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=2-dtype=bool]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all_single[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_to_all_single[world=all-dtype=float32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_all_to_all_single[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_to_all_single[world=all-dtype=float16]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_all_to_all_single[world=all-dtype=int32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_to_all_single[world=all-dtype=int64]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_all_to_all_single[world=all-dtype=bool]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_all_to_all_single[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_send_recv[world=2-dtype=float32]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_send_recv[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_send_recv[world=2-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_send_recv[world=2-dtype=int32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=int64]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_send_recv[world=2-dtype=bool]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_send_recv[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_send_recv[world=all-dtype=float32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_send_recv[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_send_recv[world=all-dtype=float16]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_send_recv[world=all-dtype=int32]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_send_recv[world=all-dtype=int64]" classname="sim-strict.collective" time="0.007" />
<testcase name="test_send_recv[world=all-dtype=bool]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_send_recv[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_batch_isend_irecv[world=2-dtype=float32]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_batch_isend_irecv[world=2-dtype=bfloat16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_batch_isend_irecv[world=2-dtype=float16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=2-dtype=int32]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=2-dtype=int64]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_batch_isend_irecv[world=2-dtype=bool]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_batch_isend_irecv[world=2-dtype=uint8]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_batch_isend_irecv[world=all-dtype=float32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_batch_isend_irecv[world=all-dtype=bfloat16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_batch_isend_irecv[world=all-dtype=float16]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_batch_isend_irecv[world=all-dtype=int32]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_batch_isend_irecv[world=all-dtype=int64]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_batch_isend_irecv[world=all-dtype=bool]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_batch_isend_irecv[world=all-dtype=uint8]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=float64]" classname="sim-strict.collective" time="0.002"><skipped message="rank 1: Unsupported: the device stores torch.float64 as torch.float32" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=int8]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=int16]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_rare_dtype_transport[world=2-collective=broadcast-dtype=float8_e4m3fn]" classname="sim-strict.collective" time="0.005" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=float64]" classname="sim-strict.collective" time="0.004"><skipped message="rank 1: Unsupported: the device stores torch.float64 as torch.float32" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=int8]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=int16]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_transport[world=2-collective=all_gather_into_tensor-dtype=float8_e4m3fn]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=float64]" classname="sim-strict.collective" time="0.004"><skipped message="rank 1: Unsupported: the device stores torch.float64 as torch.float32" type="unsupported/refused" /></testcase>
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=int8]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=int16]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_rare_dtype_transport[world=2-collective=send_recv-dtype=float8_e4m3fn]" classname="sim-strict.collective" time="0.004" />
<testcase name="test_all_to_all_single_uneven[world=2-fewest=1]" classname="sim-strict.collective" time="0.002" />
<testcase name="test_all_to_all_single_uneven[world=2-fewest=0]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_to_all_single_uneven[world=all-fewest=1]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_all_to_all_single_uneven[world=all-fewest=0]" classname="sim-strict.collective" time="0.006" />
<testcase name="test_all_to_all_uneven[world=2]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_to_all_uneven[world=all]" classname="sim-strict.collective" time="0.009" />
<testcase name="test_all_gather_uneven[world=2]" classname="sim-strict.collective" time="0.003" />
<testcase name="test_all_gather_uneven[world=all]" classname="sim-strict.collective" time="0.006" /></testsuite>
<testsuite name="sim-strict.offload" tests="78" errors="0" failures="0" skipped="0" time="30.524">
<testcase name="test_saved_views_survive[world=1-transfer=pageable]" classname="sim-strict.offload" time="0.004" />
<testcase name="test_saved_views_survive[world=1-transfer=pinned]" classname="sim-strict.offload" time="0.004" />
<testcase name="test_saved_views_survive[world=1-transfer=non_blocking]" classname="sim-strict.offload" time="0.005" />
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=pageable]" classname="sim-strict.offload" time="0.134"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=pinned]" classname="sim-strict.offload" time="0.104"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=float32-transfer=non_blocking]" classname="sim-strict.offload" time="0.105"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=pageable]" classname="sim-strict.offload" time="0.105"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=pinned]" classname="sim-strict.offload" time="0.086"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_keeps_gradients[world=1-dtype=bfloat16-transfer=non_blocking]" classname="sim-strict.offload" time="0.106"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_activation_offload_lowers_the_peak[world=1-transfer=pageable]" classname="sim-strict.offload" time="0.586" />
<testcase name="test_activation_offload_lowers_the_peak[world=1-transfer=non_blocking]" classname="sim-strict.offload" time="2.056" />
<testcase name="test_policy_trains_on_the_host[world=2-transfer=pageable]" classname="sim-strict.offload" time="0.451" />
<testcase name="test_policy_trains_on_the_host[world=2-transfer=pinned]" classname="sim-strict.offload" time="0.254" />
<testcase name="test_policy_frees_memory[world=2-transfer=pageable]" classname="sim-strict.offload" time="2.125" />
<testcase name="test_policy_frees_memory[world=2-transfer=pinned]" classname="sim-strict.offload" time="2.215" />
<testcase name="test_policy_clips_over_a_host_backend[world=2]" classname="sim-strict.offload" time="0.234" />
<testcase name="test_moved_shards_train_on[world=2-transfer=pageable]" classname="sim-strict.offload" time="0.784"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_moved_shards_train_on[world=2-transfer=non_blocking]" classname="sim-strict.offload" time="1.0"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_moved_shards_free_memory[world=2-transfer=pageable]" classname="sim-strict.offload" time="0.758" />
<testcase name="test_moved_shards_free_memory[world=2-transfer=non_blocking]" classname="sim-strict.offload" time="1.523" />
<testcase name="test_transposed_weight_trains_on[world=1-transfer=pageable]" classname="sim-strict.offload" time="0.012"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=pinned]" classname="sim-strict.offload" time="0.008"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_transposed_weight_trains_on[world=1-transfer=non_blocking]" classname="sim-strict.offload" time="0.008"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=pageable]" classname="sim-strict.offload" time="0.003" />
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=pinned]" classname="sim-strict.offload" time="0.003" />
<testcase name="test_offload_follows_pending_work[world=1-stream=default-transfer=non_blocking]" classname="sim-strict.offload" time="0.004" />
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=pageable]" classname="sim-strict.offload" time="0.002" />
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=pinned]" classname="sim-strict.offload" time="0.002" />
<testcase name="test_offload_follows_pending_work[world=1-stream=side-transfer=non_blocking]" classname="sim-strict.offload" time="0.003" />
<testcase name="test_memory_is_not_reused_under_a_copy[world=1]" classname="sim-strict.offload" time="0.006" />
<testcase name="test_state_survives[world=1-mechanism=module-transfer=pageable]" classname="sim-strict.offload" time="0.086" />
<testcase name="test_state_survives[world=1-mechanism=module-transfer=pinned]" classname="sim-strict.offload" time="0.073" />
<testcase name="test_state_survives[world=1-mechanism=module-transfer=non_blocking]" classname="sim-strict.offload" time="0.083" />
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=pageable]" classname="sim-strict.offload" time="0.099" />
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=pinned]" classname="sim-strict.offload" time="0.132" />
<testcase name="test_state_survives[world=1-mechanism=master_weights-transfer=non_blocking]" classname="sim-strict.offload" time="0.168" />
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=pageable]" classname="sim-strict.offload" time="0.149" />
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=pinned]" classname="sim-strict.offload" time="0.131" />
<testcase name="test_state_survives[world=1-mechanism=flat_host-transfer=non_blocking]" classname="sim-strict.offload" time="0.143" />
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=pageable]" classname="sim-strict.offload" time="0.098" />
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=pinned]" classname="sim-strict.offload" time="0.123" />
<testcase name="test_state_survives[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="sim-strict.offload" time="0.151" />
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=pageable]" classname="sim-strict.offload" time="0.05" />
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=pinned]" classname="sim-strict.offload" time="0.061" />
<testcase name="test_state_survives[world=1-mechanism=sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.066" />
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=pageable]" classname="sim-strict.offload" time="0.054" />
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=pinned]" classname="sim-strict.offload" time="0.057" />
<testcase name="test_state_survives[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.054" />
<testcase name="test_work_continues[world=1-mechanism=module-transfer=pageable]" classname="sim-strict.offload" time="0.419"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=module-transfer=pinned]" classname="sim-strict.offload" time="0.418"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=module-transfer=non_blocking]" classname="sim-strict.offload" time="0.388"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=pageable]" classname="sim-strict.offload" time="0.463"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=pinned]" classname="sim-strict.offload" time="0.369"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=master_weights-transfer=non_blocking]" classname="sim-strict.offload" time="0.485"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=pageable]" classname="sim-strict.offload" time="0.423"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=pinned]" classname="sim-strict.offload" time="0.386"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=flat_host-transfer=non_blocking]" classname="sim-strict.offload" time="0.404"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=pageable]" classname="sim-strict.offload" time="0.362"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=pinned]" classname="sim-strict.offload" time="0.386"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="sim-strict.offload" time="0.404"><properties><property name="compared" value="within tolerance, as control runs differ" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=pageable]" classname="sim-strict.offload" time="0.095"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=pinned]" classname="sim-strict.offload" time="0.094"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.108"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=pageable]" classname="sim-strict.offload" time="0.106"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=pinned]" classname="sim-strict.offload" time="0.089"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_work_continues[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.092"><properties><property name="compared" value="exactly" /></properties></testcase>
<testcase name="test_memory_is_freed[world=1-mechanism=module-transfer=pageable]" classname="sim-strict.offload" time="0.363" />
<testcase name="test_memory_is_freed[world=1-mechanism=module-transfer=non_blocking]" classname="sim-strict.offload" time="1.509" />
<testcase name="test_memory_is_freed[world=1-mechanism=master_weights-transfer=pageable]" classname="sim-strict.offload" time="0.548" />
<testcase name="test_memory_is_freed[world=1-mechanism=master_weights-transfer=non_blocking]" classname="sim-strict.offload" time="1.391" />
<testcase name="test_memory_is_freed[world=1-mechanism=flat_host-transfer=pageable]" classname="sim-strict.offload" time="0.531" />
<testcase name="test_memory_is_freed[world=1-mechanism=flat_host-transfer=non_blocking]" classname="sim-strict.offload" time="1.129" />
<testcase name="test_memory_is_freed[world=1-mechanism=storage_resize-transfer=pageable]" classname="sim-strict.offload" time="0.966" />
<testcase name="test_memory_is_freed[world=1-mechanism=storage_resize-transfer=non_blocking]" classname="sim-strict.offload" time="2.527" />
<testcase name="test_memory_is_freed[world=1-mechanism=sleep-transfer=pageable]" classname="sim-strict.offload" time="0.385" />
<testcase name="test_memory_is_freed[world=1-mechanism=sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.497" />
<testcase name="test_memory_is_freed[world=1-mechanism=deep_sleep-transfer=pageable]" classname="sim-strict.offload" time="0.359" />
<testcase name="test_memory_is_freed[world=1-mechanism=deep_sleep-transfer=non_blocking]" classname="sim-strict.offload" time="0.36" /></testsuite>
<testsuite name="sim-strict.attention-mask" tests="283" errors="0" failures="0" skipped="0" time="14.685">
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=1-dtype=bfloat16-layout=sliced]" classname="sim-strict.attention-mask" time="0.032"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=17-dtype=float16-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.045"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=64-dtype=float16-group=2-scale=0.2]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full-length=129-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="sim-strict.attention-mask" time="0.174"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=1-dtype=float16-backward=True-dim=128]" classname="sim-strict.attention-mask" time="0.047"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=17-dtype=bfloat16-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=64-dtype=bfloat16-backward=True-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.054"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=129-dtype=float16-dim=128-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.058"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=17-dtype=float16-layout=sliced]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=64-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.096"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=129-dtype=float16-backward=True-group=2-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.175"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=17-dtype=bfloat16-backward=True-group=2-dim=128]" classname="sim-strict.attention-mask" time="0.048"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=64-dtype=float16-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.025"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=right_padded-length=129-dtype=float16-layout=sliced]" classname="sim-strict.attention-mask" time="0.04"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=17-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="sim-strict.attention-mask" time="0.039"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=64-dtype=float16-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=full_padded-length=129-dtype=bfloat16-backward=True-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.134"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=17-dtype=bfloat16-backward=True-group=2-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.039"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=64-dtype=float16-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.025"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=129-dtype=bfloat16-backward=True-group=2-scale=0.2]" classname="sim-strict.attention-mask" time="0.086"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=17-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.051"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=64-dtype=float16]" classname="sim-strict.attention-mask" time="0.029"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=window-length=129-dtype=bfloat16-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.066"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=1-dtype=float16-group=2-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=17-dtype=bfloat16-backward=True-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.038"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=64-dtype=bfloat16-scale=0.2]" classname="sim-strict.attention-mask" time="0.021"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=decode-length=129-dtype=float16-backward=True-dim=128-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.052"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=17-dtype=float16-backward=True-group=2-scale=0.2]" classname="sim-strict.attention-mask" time="0.032"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=64-dtype=bfloat16-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=129-dtype=bfloat16-backward=True-group=2-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.05"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=17-dtype=bfloat16-backward=True-layout=transposed]" classname="sim-strict.attention-mask" time="0.037"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=64-dtype=float16-group=2-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.028"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=129-dtype=bfloat16-backward=True-group=2-layout=sliced]" classname="sim-strict.attention-mask" time="0.076"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=17-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=64-dtype=bfloat16-backward=True-layout=transposed]" classname="sim-strict.attention-mask" time="0.025"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=top_left_chunk-length=129-dtype=float16-backward=True-group=2-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.072"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=17-dtype=float16-dim=128]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=64-dtype=bfloat16-backward=True-group=2-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.074"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=overhang-length=129-dtype=float16-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.088"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=129-dtype=bfloat16-group=2-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.087"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=65-dtype=float32-backward=True]" classname="sim-strict.attention-mask" time="0.033"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True]" classname="sim-strict.attention-mask" time="0.032"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=packed-length=65-dtype=float32-backward=True]" classname="sim-strict.attention-mask" time="0.03"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=causal-length=2049-dtype=bfloat16-heads=1]" classname="sim-strict.attention-mask" time="1.569"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=chunk-length=2177-dtype=float16-backward=True-heads=1]" classname="sim-strict.attention-mask" time="0.265"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_match_reference[world=1-pattern=padded_decode-length=4097-dtype=bfloat16-heads=1-group=7]" classname="sim-strict.attention-mask" time="0.161"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=causal-length=129-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.18"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=causal-length=129-dtype=float16-group=2]" classname="sim-strict.attention-mask" time="0.24"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=left_padded-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.245"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16]" classname="sim-strict.attention-mask" time="0.148"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=right_padded-length=129-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.158"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=right_padded-length=129-dtype=float16-group=2]" classname="sim-strict.attention-mask" time="0.231"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=full_padded-length=129-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.147"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=full_padded-length=129-dtype=float16-group=2]" classname="sim-strict.attention-mask" time="0.192"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=packed-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.155"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=packed-length=129-dtype=float16]" classname="sim-strict.attention-mask" time="0.108"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=window-length=129-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.18"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=window-length=129-dtype=float16-group=2]" classname="sim-strict.attention-mask" time="0.252"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=padded_decode-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.08"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float16]" classname="sim-strict.attention-mask" time="0.077"><properties><property name="adapters" value="flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.165"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=129-dtype=float16]" classname="sim-strict.attention-mask" time="0.111"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.087"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float16-group=2]" classname="sim-strict.attention-mask" time="0.109"><properties><property name="adapters" value="npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_adapters_hide_masked_keys[world=1-pattern=chunk-length=2177-dtype=bfloat16-heads=1]" classname="sim-strict.attention-mask" time="0.478"><properties><property name="adapters" value="flash-attn (stand-in), flash-attn-varlen (stand-in), npu-fusion-bnsd (stand-in), npu-fusion-tnd (stand-in), megatron (stand-in)" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=flag]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=3-dtype=float32-group=2-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=16-dtype=float16-backward=True-group=2-layout=transposed-mask=10000]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=63-dtype=float32-backward=True-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=64-dtype=float32-dim=128-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=65-dtype=float32-group=2-dim=128-layout=sliced-mask=flag]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=127-dtype=float16-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=128-dtype=float32-dim=128-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=129-dtype=bfloat16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=257-dtype=bfloat16-group=2-dim=128-layout=sliced-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.039"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=1-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=3-dtype=bfloat16-backward=True-layout=transposed-mask=10000]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=16-dtype=float32-dim=128-layout=sliced-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=63-dtype=bfloat16-group=2-dim=128-mask=flag]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=64-dtype=bfloat16-backward=True-group=2]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=65-dtype=float16-backward=True-layout=transposed-mask=lowest]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-mask=10000]" classname="sim-strict.attention-mask" time="0.065"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=128-dtype=bfloat16-backward=True-group=2-layout=sliced-mask=inf]" classname="sim-strict.attention-mask" time="0.043"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=129-dtype=float32-backward=True-dim=128-layout=transposed-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.039"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=causal-length=257-dtype=bfloat16-backward=True-mask=lowest]" classname="sim-strict.attention-mask" time="0.04"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=3-dtype=float16-group=2-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=16-dtype=bfloat16-backward=True-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=63-dtype=float16-layout=transposed-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=64-dtype=float16-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=65-dtype=float32-backward=True-group=2-dim=128-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.03"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=127-dtype=bfloat16-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=128-dtype=float16-layout=transposed]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=129-dtype=float16-group=2-layout=sliced]" classname="sim-strict.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=left_padded-length=257-dtype=float16-backward=True-group=2-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.095"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=3-dtype=float16-group=2-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=16-dtype=bfloat16-backward=True]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=63-dtype=float32-group=2-layout=transposed-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=64-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=10000]" classname="sim-strict.attention-mask" time="0.029"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=65-dtype=bfloat16-group=2-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=127-dtype=float32-backward=True-group=2-dim=128-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.062"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=128-dtype=bfloat16-layout=sliced-mask=lowest]" classname="sim-strict.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=129-dtype=float16-group=2-dim=128-mask=10000]" classname="sim-strict.attention-mask" time="0.035"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=right_padded-length=257-dtype=float32-dim=128-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.051"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=3-dtype=float16-backward=True-layout=transposed-mask=10000]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=16-dtype=float32-group=2-dim=128-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=63-dtype=bfloat16-dim=128-layout=sliced-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=64-dtype=float32-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=65-dtype=bfloat16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=127-dtype=bfloat16-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=128-dtype=float32-group=2-dim=128-layout=transposed-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.031"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=129-dtype=float16-group=2-mask=lowest]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full_padded-length=257-dtype=float32-group=2-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.049"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=lowest]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=16-dtype=float16-group=2-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=63-dtype=float32-backward=True-group=2-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=64-dtype=bfloat16-backward=True-group=2]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=65-dtype=bfloat16-backward=True-group=2-layout=transposed-mask=lowest]" classname="sim-strict.attention-mask" time="0.025"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=127-dtype=float16-backward=True-group=2-dim=128-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.04"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=128-dtype=bfloat16-backward=True-group=2-dim=128-layout=transposed]" classname="sim-strict.attention-mask" time="0.038"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=129-dtype=float16-backward=True-layout=sliced]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=packed-length=257-dtype=float32-backward=True-group=2-dim=128-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.083"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-mask=inf]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=16-dtype=float16-group=2-layout=transposed-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=63-dtype=float32-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=64-dtype=float32-backward=True-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.027"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=65-dtype=float32-dim=128-layout=sliced-mask=inf]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=127-dtype=bfloat16-group=2-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.029"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=128-dtype=bfloat16-backward=True-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.04"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=129-dtype=float32-backward=True-layout=transposed-mask=lowest]" classname="sim-strict.attention-mask" time="0.033"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=window-length=257-dtype=bfloat16-group=2-layout=transposed]" classname="sim-strict.attention-mask" time="0.03"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=1-dtype=float32-group=2-layout=transposed-mask=lowest]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=3-dtype=bfloat16-backward=True-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=16-dtype=float16-group=2-scale=0.2]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=63-dtype=float16-backward=True-layout=transposed-mask=inf]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=64-dtype=bfloat16-backward=True-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=65-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=127-dtype=float16-group=2-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=128-dtype=bfloat16-group=2-dim=128-layout=sliced-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=129-dtype=bfloat16-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=decode-length=257-dtype=float16-dim=128-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=3-dtype=float32-dim=128-layout=transposed-mask=inf]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=16-dtype=bfloat16-backward=True-group=2-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=63-dtype=float16-backward=True-group=2-dim=128-layout=sliced]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=64-dtype=bfloat16-group=2-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=65-dtype=float16-backward=True-group=2-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=128-dtype=bfloat16-dim=128-layout=transposed-mask=10000]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=129-dtype=float32-backward=True-group=2-layout=transposed]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=padded_decode-length=257-dtype=float16-group=2-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=3-dtype=bfloat16-backward=True-dim=128-mask=10000]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=16-dtype=float32-group=2-layout=sliced-scale=0.2]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=63-dtype=float16-layout=transposed-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=64-dtype=float16-group=2-dim=128-layout=sliced-mask=inf]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=65-dtype=float32-layout=sliced-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=127-dtype=bfloat16-layout=transposed]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=128-dtype=bfloat16-backward=True-dim=128-scale=0.2]" classname="sim-strict.attention-mask" time="0.032"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=129-dtype=float32-dim=128-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=chunk-length=257-dtype=bfloat16-group=2-dim=128-mask=inf]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=3-dtype=float32-backward=True-group=2-dim=128-layout=sliced-mask=lowest]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=16-dtype=float16-layout=transposed-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=63-dtype=bfloat16-backward=True-group=2-dim=128-mask=10000]" classname="sim-strict.attention-mask" time="0.025"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=64-dtype=bfloat16-backward=True-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=65-dtype=float32-dim=128-layout=transposed-scale=0.2]" classname="sim-strict.attention-mask" time="0.012"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=127-dtype=float32-backward=True-group=2-dim=128-layout=transposed-scale=0.2-mask=flag]" classname="sim-strict.attention-mask" time="0.031"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=128-dtype=bfloat16-backward=True-layout=transposed-mask=lowest]" classname="sim-strict.attention-mask" time="0.025"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=129-dtype=float16-backward=True-group=2-layout=sliced-scale=0.2-mask=lowest]" classname="sim-strict.attention-mask" time="0.035"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=top_left_chunk-length=257-dtype=bfloat16-group=2-layout=transposed-scale=0.2-mask=inf]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=float32-group=2]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_matches_reference[world=1-pattern=full-length=1-dtype=float16-layout=sliced-scale=0.2-mask=10000]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=right_padded-length=511-dtype=float16-backward=True-heads=1-mask=lowest]" classname="sim-strict.attention-mask" time="0.124"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=causal-length=512-dtype=float32-backward=True-heads=1-layout=transposed-mask=flag]" classname="sim-strict.attention-mask" time="0.053"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=left_padded-length=513-dtype=bfloat16-backward=True-heads=1-group=2]" classname="sim-strict.attention-mask" time="0.187"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=window-length=1025-dtype=float32-backward=True-heads=1-mask=inf]" classname="sim-strict.attention-mask" time="0.178"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=causal-length=2049-dtype=bfloat16-backward=True-heads=1-mask=flag]" classname="sim-strict.attention-mask" time="0.858"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=packed-length=2100-dtype=bfloat16-heads=1-layout=transposed]" classname="sim-strict.attention-mask" time="0.623"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=chunk-length=2047-dtype=float16-backward=True-heads=1-mask=10000]" classname="sim-strict.attention-mask" time="0.084"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=top_left_chunk-length=2048-dtype=float16-heads=1-mask=flag]" classname="sim-strict.attention-mask" time="0.028"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=chunk-length=2177-dtype=float32-backward=True-heads=1-group=2]" classname="sim-strict.attention-mask" time="0.113"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=decode-length=4097-dtype=bfloat16-heads=1-group=7-layout=sliced-mask=flag]" classname="sim-strict.attention-mask" time="0.031"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_long_sequences[world=1-pattern=padded_decode-length=4097-dtype=float16-heads=1-group=7]" classname="sim-strict.attention-mask" time="0.073"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=129-dtype=float32-group=2-mask=flag]" classname="sim-strict.attention-mask" time="0.045"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=float16]" classname="sim-strict.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=129-dtype=bfloat16-mask=lowest]" classname="sim-strict.attention-mask" time="0.028"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=causal-length=17-dtype=bfloat16-mask=10000]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.037"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=17-dtype=float32-mask=inf]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16-group=2-mask=lowest]" classname="sim-strict.attention-mask" time="0.036"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=left_padded-length=129-dtype=float16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.052"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=17-dtype=float32]" classname="sim-strict.attention-mask" time="0.025"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=129-dtype=float16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.043"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=17-dtype=bfloat16-mask=lowest]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=right_padded-length=129-dtype=float32-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.052"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=17-dtype=float16]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=129-dtype=float32-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.05"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=17-dtype=bfloat16-group=2-mask=lowest]" classname="sim-strict.attention-mask" time="0.028"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=full_padded-length=129-dtype=float16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.053"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=129-dtype=float32]" classname="sim-strict.attention-mask" time="0.034"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=17-dtype=bfloat16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=129-dtype=float32-mask=lowest]" classname="sim-strict.attention-mask" time="0.027"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=17-dtype=float16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.047"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=float32-mask=inf]" classname="sim-strict.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=129-dtype=float16-mask=lowest]" classname="sim-strict.attention-mask" time="0.047"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=window-length=17-dtype=float16-mask=10000]" classname="sim-strict.attention-mask" time="0.028"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float32]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=17-dtype=float16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=17-dtype=bfloat16-mask=lowest]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=129-dtype=float32-mask=10000]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=129-dtype=float16]" classname="sim-strict.attention-mask" time="0.034"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=17-dtype=bfloat16-group=2-mask=inf]" classname="sim-strict.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=129-dtype=float32-mask=lowest]" classname="sim-strict.attention-mask" time="0.025"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=17-dtype=float16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=17-dtype=float16-mask=flag]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-group=2]" classname="sim-strict.attention-mask" time="0.033"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float32-mask=inf]" classname="sim-strict.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=float32-mask=lowest]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-group=2-mask=10000]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=top_left_chunk-length=129-dtype=bfloat16-mask=flag]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=packed-length=1025-dtype=bfloat16-heads=1]" classname="sim-strict.attention-mask" time="0.214"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=chunk-length=2177-dtype=bfloat16-heads=1-mask=lowest]" classname="sim-strict.attention-mask" time="0.089"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_hides_masked_keys[world=1-pattern=padded_decode-length=4097-dtype=bfloat16-heads=1]" classname="sim-strict.attention-mask" time="0.089"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float16-backward=True-shape=bhqk]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=8-dtype=float32-backward=True-mask=inf-shape=bhqk]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=65-dtype=bfloat16-backward=True-mask=inf-shape=bhqk]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=float16-backward=True-mask=inf-shape=qk]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float32-backward=True-mask=inf-shape=11qk]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-shape=qk]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-shape=11qk]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=65-dtype=float32-backward=True-shape=qk]" classname="sim-strict.attention-mask" time="0.018"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=packed-length=8-dtype=float16-backward=True-mask=inf-shape=11qk]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-shape=bhqk]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=8-dtype=float16-backward=True-shape=bhqk]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=left_padded-length=65-dtype=float16-backward=True-shape=bhqk]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_shapes[world=1-pattern=full_padded-length=65-dtype=float32-backward=True-mask=inf-shape=bhqk]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_leaves_inputs_alone[world=1-mask=bool]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_leaves_inputs_alone[world=1-mask=lowest]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=float16-backward=True-shape=b11k]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=8-dtype=float32-backward=True-mask=inf-shape=expanded]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-shape=expanded]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=float16-backward=True-mask=inf-shape=expanded]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=65-dtype=float16-backward=True-shape=sliced]" classname="sim-strict.attention-mask" time="0.02"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=8-dtype=float32-backward=True-mask=inf-shape=sliced]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=bfloat16-backward=True-mask=inf-shape=sliced]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=float32-backward=True-mask=inf-shape=b11k]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=8-dtype=bfloat16-backward=True-shape=b11k]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=packed-length=8-dtype=bfloat16-backward=True-mask=inf-shape=expanded]" classname="sim-strict.attention-mask" time="0.017"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=left_padded-length=65-dtype=float16-backward=True-shape=sliced]" classname="sim-strict.attention-mask" time="0.023"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_views[world=1-pattern=full_padded-length=65-dtype=float32-backward=True-shape=expanded]" classname="sim-strict.attention-mask" time="0.021"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=8-dtype=float32-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=65-dtype=bfloat16-backward=True-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.024"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=full-length=65-dtype=float16-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=65-dtype=float32-backward=True-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.022"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=8-dtype=bfloat16-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=causal-length=8-dtype=float16-backward=True-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.016"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=8-dtype=float32-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=65-dtype=bfloat16-backward=True-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.026"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_adds_bias[world=1-pattern=left_padded-length=65-dtype=float16-mask=inf-biased=True]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float32-backward=True-empty_rows=True]" classname="sim-strict.attention-mask" time="0.027"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=8-dtype=float16-mask=inf-empty_rows=True]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=8-dtype=bfloat16-backward=True-mask=lowest-empty_rows=True]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=129-dtype=float16-empty_rows=True]" classname="sim-strict.attention-mask" time="0.019"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=129-dtype=bfloat16-backward=True-mask=inf-empty_rows=True]" classname="sim-strict.attention-mask" time="0.035"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=8-dtype=float32-mask=lowest-empty_rows=True]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=overhang-length=8-dtype=bfloat16-empty_rows=True]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="sdpa empty rows, bool mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float32-backward=True-mask=inf-empty_rows=True]" classname="sim-strict.attention-mask" time="0.03"><properties><property name="sdpa empty rows, inf mask" value="zeros" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_fully_masked_rows[world=1-pattern=left_padded-length=129-dtype=float16-backward=True-mask=lowest-empty_rows=True]" classname="sim-strict.attention-mask" time="0.031"><properties><property name="sdpa empty rows, lowest mask" value="other numbers" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=bfloat16-mask=inf-mask_dtype=float32]" classname="sim-strict.attention-mask" time="0.013"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float16-mask=inf-mask_dtype=float32]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_mask_of_another_dtype[world=1-pattern=causal-length=65-dtype=float64-mask=inf-mask_dtype=float32]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=0.000244140625]" classname="sim-strict.attention-mask" time="0.014"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, bool mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=4.0-mask=flag]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, flag mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=0.000244140625-mask=flag]" classname="sim-strict.attention-mask" time="0.011"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, flag mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_extreme_scales[world=1-pattern=causal-length=65-dtype=float32-scale=4.0]" classname="sim-strict.attention-mask" time="0.015"><properties><property name="adapters" value="sdpa" /><property name="sdpa at scale 0, bool mask" value="finite" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=float32]" classname="sim-strict.attention-mask" time="0.005"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=3-dtype=float16]" classname="sim-strict.attention-mask" time="0.006"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=float32]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.008"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_keeps_nan[world=1-length=64-dtype=float16]" classname="sim-strict.attention-mask" time="0.007"><properties><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=float32]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="sdpa gradient of a row of torch.float32's lowest" value="right" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=bfloat16]" classname="sim-strict.attention-mask" time="0.01"><properties><property name="sdpa gradient of a row of torch.bfloat16's lowest" value="right" /><property name="adapters" value="sdpa" /></properties></testcase>
<testcase name="test_sdpa_gradient_of_masked_row[world=1-dtype=float16]" classname="sim-strict.attention-mask" time="0.009"><properties><property name="sdpa gradient of a row of torch.float16's lowest" value="right" /><property name="adapters" value="sdpa" /></properties></testcase></testsuite>
<testsuite name="sim-strict.weight-sync" tests="94" errors="0" failures="0" skipped="5" time="16.127">
<testcase name="test_reader_sees_whole_versions_during_sync[world=2]" classname="sim-strict.weight-sync" time="0.231" />
<testcase name="test_update_waits_for_a_reader[world=2]" classname="sim-strict.weight-sync" time="0.377" />
<testcase name="test_update_waits_for_a_readers_kernels[world=2]" classname="sim-strict.weight-sync" time="0.033" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=odd-offsets]" classname="sim-strict.weight-sync" time="0.017" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=special-values]" classname="sim-strict.weight-sync" time="0.015" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=scalars]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=empty]" classname="sim-strict.weight-sync" time="0.006" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=strided]" classname="sim-strict.weight-sync" time="0.015" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=tied]" classname="sim-strict.weight-sync" time="0.014" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=around-bucket-size]" classname="sim-strict.weight-sync" time="0.021" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=over-bucket-size]" classname="sim-strict.weight-sync" time="0.026" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=many-buckets]" classname="sim-strict.weight-sync" time="0.015" />
<testcase name="test_buckets_carry_every_bit[world=2-kind=fp8]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_double_buffering_survives_a_slow_side[world=2-slow=consumer]" classname="sim-strict.weight-sync" time="0.232" />
<testcase name="test_double_buffering_survives_a_slow_side[world=2-slow=producer]" classname="sim-strict.weight-sync" time="0.234" />
<testcase name="test_double_buffering_waits_for_queued_reads[world=2]" classname="sim-strict.weight-sync" time="0.013" />
<testcase name="test_large_bucket_arrives_whole[world=2]" classname="sim-strict.weight-sync" time="0.018" />
<testcase name="test_shared_host_memory_carries_every_bit[world=2]" classname="sim-strict.weight-sync" time="0.874" />
<testcase name="test_ipc_buffer_carries_every_bit[world=2]" classname="sim-strict.weight-sync" time="2.046"><skipped message="rank 0: RuntimeError: sim error: sharing device memory between processes is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_ipc_handles_keep_offsets_and_strides[world=2]" classname="sim-strict.weight-sync" time="2.054"><skipped message="rank 0: RuntimeError: sim error: sharing device memory between processes is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_ipc_crosses_visible_device_lists[world=2]" classname="sim-strict.weight-sync" time="0.006"><skipped message="rank 1: RuntimeError: sim error: sharing device memory between processes is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_checkpoint_updates_the_receiver[world=2-via_host=True]" classname="sim-strict.weight-sync" time="0.105" />
<testcase name="test_checkpoint_updates_the_receiver[world=2-via_host=False]" classname="sim-strict.weight-sync" time="0.099" />
<testcase name="test_checkpoint_keeps_every_bit[world=2-via_host=True]" classname="sim-strict.weight-sync" time="0.033" />
<testcase name="test_checkpoint_keeps_every_bit[world=2-via_host=False]" classname="sim-strict.weight-sync" time="0.035" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=distinct]" classname="sim-strict.weight-sync" time="0.019" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.016" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=split-transposes=both-sizes=square-down]" classname="sim-strict.weight-sync" time="0.021" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=distinct]" classname="sim-strict.weight-sync" time="0.015" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.015" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=fused-transposes=gate-up-sizes=square-down]" classname="sim-strict.weight-sync" time="0.019" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=distinct]" classname="sim-strict.weight-sync" time="0.015" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.019" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=stacked-transposes=both-sizes=square-down]" classname="sim-strict.weight-sync" time="0.032" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=distinct]" classname="sim-strict.weight-sync" time="0.018" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.011" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=none-sizes=square-down]" classname="sim-strict.weight-sync" time="0.025" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=distinct]" classname="sim-strict.weight-sync" time="0.021" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.014" />
<testcase name="test_experts_land_in_the_kernels_layout[world=2-form=transposed-transposes=gate-up-sizes=square-down]" classname="sim-strict.weight-sync" time="0.021" />
<testcase name="test_experts_survive_sleep[world=2-sizes=distinct]" classname="sim-strict.weight-sync" time="0.019" />
<testcase name="test_experts_survive_sleep[world=2-sizes=square-gate-up]" classname="sim-strict.weight-sync" time="0.023" />
<testcase name="test_experts_survive_sleep[world=2-sizes=square-down]" classname="sim-strict.weight-sync" time="0.021" />
<testcase name="test_parallel_experts_keep_their_global_index[world=2]" classname="sim-strict.weight-sync" time="0.031" />
<testcase name="test_syncs_hold_no_memory[world=2]" classname="sim-strict.weight-sync" time="1.62" />
<testcase name="test_syncs_hold_no_handles[world=2]" classname="sim-strict.weight-sync" time="0.204" />
<testcase name="test_destroyed_groups_hold_no_memory[world=2]" classname="sim-strict.weight-sync" time="0.966" />
<testcase name="test_destroyed_groups_hold_no_handles[world=2]" classname="sim-strict.weight-sync" time="0.346" />
<testcase name="test_ipc_memory_is_released[world=2]" classname="sim-strict.weight-sync" time="2.059"><skipped message="rank 0: RuntimeError: sim error: sharing device memory between processes is not supported" type="unsupported/refused" /></testcase>
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=float32]" classname="sim-strict.weight-sync" time="0.09" />
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=bfloat16]" classname="sim-strict.weight-sync" time="0.124" />
<testcase name="test_merged_lora_reaches_the_receiver[world=2-dtype=float16]" classname="sim-strict.weight-sync" time="0.137" />
<testcase name="test_merging_leaves_the_base_untouched[world=2-dtype=float32]" classname="sim-strict.weight-sync" time="0.042" />
<testcase name="test_merging_leaves_the_base_untouched[world=2-dtype=bfloat16]" classname="sim-strict.weight-sync" time="0.048" />
<testcase name="test_merging_leaves_the_base_untouched[world=2-dtype=float16]" classname="sim-strict.weight-sync" time="0.048" />
<testcase name="test_adapter_alone_updates_the_receiver[world=2]" classname="sim-strict.weight-sync" time="0.143" />
<testcase name="test_tenants_share_one_base[world=2]" classname="sim-strict.weight-sync" time="0.221" />
<testcase name="test_sync_replaces_weights_in_place[world=2-bucket_bytes=8192]" classname="sim-strict.weight-sync" time="0.087" />
<testcase name="test_sync_replaces_weights_in_place[world=2-bucket_bytes=1048576]" classname="sim-strict.weight-sync" time="0.033" />
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=float32]" classname="sim-strict.weight-sync" time="0.115"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=bfloat16]" classname="sim-strict.weight-sync" time="0.132"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_receiver_logits_equal_the_trainers[world=2-dtype=float16]" classname="sim-strict.weight-sync" time="0.13"><properties><property name="two devices give the same logits" value="True" /></properties></testcase>
<testcase name="test_master_weights_are_cast_on_arrival[world=2-dtype=bfloat16]" classname="sim-strict.weight-sync" time="0.037" />
<testcase name="test_master_weights_are_cast_on_arrival[world=2-dtype=float16]" classname="sim-strict.weight-sync" time="0.026" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=column]" classname="sim-strict.weight-sync" time="0.004" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=row]" classname="sim-strict.weight-sync" time="0.004" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=gate-up]" classname="sim-strict.weight-sync" time="0.004" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=qkv]" classname="sim-strict.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-column]" classname="sim-strict.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-row]" classname="sim-strict.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=uneven-gate-up]" classname="sim-strict.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=2-kind=one-row]" classname="sim-strict.weight-sync" time="0.003" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=column]" classname="sim-strict.weight-sync" time="0.006" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=row]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=gate-up]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=qkv]" classname="sim-strict.weight-sync" time="0.007" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-column]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-row]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=uneven-gate-up]" classname="sim-strict.weight-sync" time="0.006" />
<testcase name="test_tensor_parallel_shards_are_recut[world=4-kind=one-row]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_gathering_ignores_registration_order[world=2]" classname="sim-strict.weight-sync" time="0.006" />
<testcase name="test_dtensor_shards_gather[world=2-kind=column]" classname="sim-strict.weight-sync" time="0.004" />
<testcase name="test_dtensor_shards_gather[world=2-kind=row]" classname="sim-strict.weight-sync" time="0.004" />
<testcase name="test_dtensor_shards_gather[world=2-kind=uneven-column]" classname="sim-strict.weight-sync" time="0.006" />
<testcase name="test_dtensor_shards_gather[world=2-kind=uneven-row]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_dtensor_shards_gather[world=2-kind=one-row]" classname="sim-strict.weight-sync" time="0.004" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=column]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=row]" classname="sim-strict.weight-sync" time="0.005" />
<testcase name="test_dtensor_shards_change_dimension[world=2-kind=uneven-column]" classname="sim-strict.weight-sync" time="0.006" />
<testcase name="test_fsdp_shards_feed_a_tensor_parallel_engine[world=2-even=True]" classname="sim-strict.weight-sync" time="0.103" />
<testcase name="test_fsdp_shards_feed_a_tensor_parallel_engine[world=2-even=False]" classname="sim-strict.weight-sync" time="0.102" />
<testcase name="test_side_group_is_recreated_between_two_jobs[world=2]" classname="sim-strict.weight-sync" time="0.155" />
<testcase name="test_side_group_beside_shared_default_group[world=2]" classname="sim-strict.weight-sync" time="0.053" />
<testcase name="test_side_group_feeds_several_receivers[world=4]" classname="sim-strict.weight-sync" time="2.086"><skipped message="rank 2: RuntimeError: simccl: broadcast is not supported with world size 3" type="unsupported/refused" /></testcase></testsuite>
<testsuite name="sim-strict.numerics" tests="41" errors="0" failures="0" skipped="0" time="9.209">
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=log_softmax]" classname="sim-strict.numerics" time="0.053" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=logsumexp]" classname="sim-strict.numerics" time="0.075" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float32-form=cross_entropy]" classname="sim-strict.numerics" time="0.061" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=log_softmax]" classname="sim-strict.numerics" time="0.048" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=logsumexp]" classname="sim-strict.numerics" time="0.033" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=bfloat16-form=cross_entropy]" classname="sim-strict.numerics" time="0.047" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=log_softmax]" classname="sim-strict.numerics" time="0.024" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=logsumexp]" classname="sim-strict.numerics" time="0.032" />
<testcase name="test_logprobs_at_a_large_vocabulary[world=1-dtype=float16-form=cross_entropy]" classname="sim-strict.numerics" time="0.059" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.03" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.057" />
<testcase name="test_log_softmax_in_the_models_dtype[world=1-dtype=float16]" classname="sim-strict.numerics" time="0.052" />
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float32-rows=1-prompt=122]" classname="sim-strict.numerics" time="0.169"><properties><property name="largest_difference" value="1.9e-06" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float32-rows=8-prompt=5]" classname="sim-strict.numerics" time="0.18"><properties><property name="largest_difference" value="1.9e-06" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=bfloat16-rows=1-prompt=122]" classname="sim-strict.numerics" time="0.193"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=bfloat16-rows=8-prompt=5]" classname="sim-strict.numerics" time="0.192"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float16-rows=1-prompt=122]" classname="sim-strict.numerics" time="0.205"><properties><property name="largest_difference" value="0.002" /></properties></testcase>
<testcase name="test_cached_decoding_matches_full_forward[world=1-dtype=float16-rows=8-prompt=5]" classname="sim-strict.numerics" time="0.178"><properties><property name="largest_difference" value="0.00074" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.108"><properties><property name="largest_difference" value="4.8e-07" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.181"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_batched_matches_alone[world=1-dtype=float16]" classname="sim-strict.numerics" time="0.169"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.092"><properties><property name="largest_difference" value="1.4e-06" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.124"><properties><property name="largest_difference" value="0" /></properties></testcase>
<testcase name="test_packed_matches_separate[world=1-dtype=float16]" classname="sim-strict.numerics" time="0.125"><properties><property name="largest_difference" value="0.0019" /></properties></testcase>
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=float32]" classname="sim-strict.numerics" time="0.049" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=bfloat16-computed=bfloat16]" classname="sim-strict.numerics" time="0.067" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float16-computed=float16]" classname="sim-strict.numerics" time="0.091" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=bfloat16]" classname="sim-strict.numerics" time="0.096" />
<testcase name="test_forward_and_backward_match_the_host[world=1-stored=float32-computed=float16]" classname="sim-strict.numerics" time="0.09" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.369" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.406" />
<testcase name="test_impossible_tokens_are_never_drawn[world=1-dtype=float16]" classname="sim-strict.numerics" time="3.535" />
<testcase name="test_samples_cover_a_large_vocabulary[world=1]" classname="sim-strict.numerics" time="0.01" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.101" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.022" />
<testcase name="test_truncation_keeps_the_likeliest_tokens[world=1-dtype=float16]" classname="sim-strict.numerics" time="0.029" />
<testcase name="test_a_seed_repeats_its_rollout[world=1]" classname="sim-strict.numerics" time="0.13"><properties><property name="forward_repeats" value="True" /></properties></testcase>
<testcase name="test_grpo_learns_as_on_the_host[world=2-dtype=float32]" classname="sim-strict.numerics" time="0.607"><properties><property name="rewards" value="0.29 0.54 0.64 0.83 0.91 0.99" /></properties></testcase>
<testcase name="test_grpo_learns_as_on_the_host[world=2-dtype=bfloat16]" classname="sim-strict.numerics" time="0.819"><properties><property name="rewards" value="0.29 0.55 0.64 0.86 0.91 0.99" /></properties></testcase>
<testcase name="test_dpo_learns_as_on_the_host[world=1-dtype=float32]" classname="sim-strict.numerics" time="0.13"><properties><property name="losses" value="0.693 0.469 0.336" /></properties></testcase>
<testcase name="test_dpo_learns_as_on_the_host[world=1-dtype=bfloat16]" classname="sim-strict.numerics" time="0.171"><properties><property name="losses" value="0.693 0.465 0.336" /></properties></testcase></testsuite>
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

<?xml version="1.0" encoding="utf-8"?>
<testsuites name="rl-conformance sim-flaggems" tests="2392" failures="7" errors="0" skipped="2232" time="940.276">
<testsuite name="sim-flaggems.operators" tests="2392" errors="0" failures="7" skipped="2232" time="940.276">
<testcase name="test_recorded_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim-flaggems.operators" time="0.107"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_chunk_cat]" classname="sim-flaggems.operators" time="0.492"><properties><property name="inputs" value="2 right" /><property name="ran on the host" value="cat" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_add]" classname="sim-flaggems.operators" time="0.34"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_addcdiv]" classname="sim-flaggems.operators" time="0.082"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_addcmul]" classname="sim-flaggems.operators" time="0.056"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_copy]" classname="sim-flaggems.operators" time="0.087"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_div]" classname="sim-flaggems.operators" time="0.181"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_lerp]" classname="sim-flaggems.operators" time="0.248"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_mul]" classname="sim-flaggems.operators" time="1.346"><properties><property name="inputs" value="23 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_norm]" classname="sim-flaggems.operators" time="5.824"><properties><property name="inputs" value="19 right" /><property name="ran on the host" value="linalg_vector_norm" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_foreach_sqrt]" classname="sim-flaggems.operators" time="0.986"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_fused_adam]" classname="sim-flaggems.operators" time="0.3"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_fused_adamw]" classname="sim-flaggems.operators" time="2.302"><properties><property name="inputs" value="23 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_local_scalar_dense]" classname="sim-flaggems.operators" time="0.072"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_log_softmax]" classname="sim-flaggems.operators" time="14.038"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_log_softmax_backward_data]" classname="sim-flaggems.operators" time="11.01"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_softmax]" classname="sim-flaggems.operators" time="1.052"><properties><property name="inputs" value="10 right" /><property name="ran on the host" value="_softmax" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_softmax_backward_data]" classname="sim-flaggems.operators" time="2.262"><properties><property name="inputs" value="11 right" /><property name="ran on the host" value="_softmax_backward_data" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=_to_copy]" classname="sim-flaggems.operators" time="20.591"><properties><property name="inputs" value="294 right, 1 wrong" /></properties><failure message="rank 0: _to_copy(self=f32[12,256], dtype=bool) on normal values, as deepseek-v3 forward layers.1.mlp.gate calls it: the result: first wrong element at [0, 1]: expected True, actual False (2138 of 3072 wrong)" type="failed/wrong-answer">This would break: the model and layer that make the call
Rerun: conformance run sim-flaggems --python .nox/flaggems/bin/python --feature operators -k 'test_recorded_calls[world=1-operator=_to_copy]' --require-run

--- rank 0: _to_copy(self=f32[12,256], dtype=bool) on normal values, as deepseek-v3 forward layers.1.mlp.gate calls it: the result: first wrong element at [0, 1]: expected True, actual False (2138 of 3072 wrong)
Traceback (most recent call last):
  File "conformance/suite/shared/input_sweep.py", line 53, in sweep
    judge(each)
  File "conformance/suite/shared/replay.py", line 86, in &lt;lambda&gt;
    lambda each: replay(rank, each),
                 ^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/replay.py", line 120, in replay
    expectation.judge(on_the_host)
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 49, in judge
    self._judge(results)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 86, in _judge
    self._judge_values(present)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 148, in _judge_values
    assert_answer(actual, self._answer(place), self.name_of(place))
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/assertions.py", line 111, in assert_answer
    _report(answer.wrong_in(actual), actual, answer.expected, what, bound=bound)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/assertions.py", line 188, in _report
    raise WrongValue(
conformance.oracles.assertions.WrongValue: the result: first wrong element at [0, 1]: expected True, actual False (2138 of 3072 wrong)

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "conformance/runtime/replies.py", line 30, in attempt
    action()
  File "conformance/runtime/rank_process.py", line 122, in body
    refuse_false(load(call.function)(rank, **call.arguments))
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/operators/test_calls.py", line 84, in test_recorded_calls
    replay_all(rank, (variations.as_recorded(call, most) for call in corpus.calls(operator)))
  File "conformance/suite/shared/replay.py", line 83, in replay_all
    return sweep(
           ^^^^^^
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/input_sweep.py", line 82, in sweep
    tally.conclude(rank)
  File "conformance/suite/shared/input_sweep.py", line 157, in conclude
    raise AssertionError(message) from self.first_wrong
AssertionError: _to_copy(self=f32[12,256], dtype=bool) on normal values, as deepseek-v3 forward layers.1.mlp.gate calls it: the result: first wrong element at [0, 1]: expected True, actual False (2138 of 3072 wrong)</failure></testcase>
<testcase name="test_recorded_calls[world=1-operator=_unique2]" classname="sim-flaggems.operators" time="2.422"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=abs]" classname="sim-flaggems.operators" time="0.145"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=add]" classname="sim-flaggems.operators" time="24.243"><properties><property name="inputs" value="307 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=addcdiv]" classname="sim-flaggems.operators" time="0.482"><properties><property name="inputs" value="26 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=addcmul]" classname="sim-flaggems.operators" time="0.244"><properties><property name="inputs" value="26 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=all]" classname="sim-flaggems.operators" time="0.912"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=amax]" classname="sim-flaggems.operators" time="0.925"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=amin]" classname="sim-flaggems.operators" time="0.025"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=aminmax]" classname="sim-flaggems.operators" time="0.076"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=and]" classname="sim-flaggems.operators" time="0.27"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=any]" classname="sim-flaggems.operators" time="0.884"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=arange]" classname="sim-flaggems.operators" time="0.23"><properties><property name="inputs" value="21 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=argmax]" classname="sim-flaggems.operators" time="3.497"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=argsort]" classname="sim-flaggems.operators" time="4.108"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=bernoulli]" classname="sim-flaggems.operators" time="0.017"><properties><property name="inputs" value="2 right" /><property name="ran on the host" value="bernoulli" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=bincount]" classname="sim-flaggems.operators" time="0.047"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=bitwise_and]" classname="sim-flaggems.operators" time="0.31"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=bitwise_not]" classname="sim-flaggems.operators" time="0.066"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=bitwise_or]" classname="sim-flaggems.operators" time="0.074"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=cat]" classname="sim-flaggems.operators" time="12.626"><properties><property name="inputs" value="130 right" /><property name="ran on the host" value="cat" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=clamp]" classname="sim-flaggems.operators" time="0.247"><properties><property name="inputs" value="19 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=clone]" classname="sim-flaggems.operators" time="8.481"><properties><property name="inputs" value="60 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=constant_pad_nd]" classname="sim-flaggems.operators" time="2.329"><properties><property name="inputs" value="19 right" /><property name="ran on the host" value="constant_pad_nd" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=conv1d]" classname="sim-flaggems.operators" time="4.353"><properties><property name="inputs" value="3 right" /><property name="ran on the host" value="conv1d" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=conv3d]" classname="sim-flaggems.operators" time="88.205"><properties><property name="inputs" value="0 right, 4 wrong" /></properties><failure message="rank 0: conv3d(input=bf16[320,1,2,14,14], weight=bf16[2,1,2,14,14], stride=[2,14,14]) on normal values, and backward, as qwen2.5-vl-7b log-probabilities visual.patch_embed.proj calls it at a larger size: the gradient of input 0 is missing: its kernel cuts autograd, always or under a dispatch mode" type="failed/wrong-answer">This would break: the model and layer that make the call
Rerun: conformance run sim-flaggems --python .nox/flaggems/bin/python --feature operators -k 'test_recorded_calls[world=1-operator=conv3d]' --require-run

--- rank 0: conv3d(input=bf16[320,1,2,14,14], weight=bf16[2,1,2,14,14], stride=[2,14,14]) on normal values, and backward, as qwen2.5-vl-7b log-probabilities visual.patch_embed.proj calls it at a larger size: the gradient of input 0 is missing: its kernel cuts autograd, always or under a dispatch mode
Traceback (most recent call last):
  File "conformance/suite/shared/input_sweep.py", line 53, in sweep
    judge(each)
  File "conformance/suite/shared/replay.py", line 86, in &lt;lambda&gt;
    lambda each: replay(rank, each),
                 ^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/replay.py", line 120, in replay
    expectation.judge(on_the_host)
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 49, in judge
    self._judge(results)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 79, in _judge
    raise AssertionError(f"{name} is missing{advice}")
AssertionError: the gradient of input 0 is missing: its kernel cuts autograd, always or under a dispatch mode

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "conformance/runtime/replies.py", line 30, in attempt
    action()
  File "conformance/runtime/rank_process.py", line 122, in body
    refuse_false(load(call.function)(rank, **call.arguments))
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/operators/test_calls.py", line 84, in test_recorded_calls
    replay_all(rank, (variations.as_recorded(call, most) for call in corpus.calls(operator)))
  File "conformance/suite/shared/replay.py", line 83, in replay_all
    return sweep(
           ^^^^^^
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/input_sweep.py", line 82, in sweep
    tally.conclude(rank)
  File "conformance/suite/shared/input_sweep.py", line 157, in conclude
    raise AssertionError(message) from self.first_wrong
AssertionError: conv3d(input=bf16[320,1,2,14,14], weight=bf16[2,1,2,14,14], stride=[2,14,14]) on normal values, and backward, as qwen2.5-vl-7b log-probabilities visual.patch_embed.proj calls it at a larger size: the gradient of input 0 is missing: its kernel cuts autograd, always or under a dispatch mode
&lt;site-packages&gt;/torch/autograd/graph.py:979: UserWarning: aten::conv3d: an autograd kernel was not registered to the Autograd key(s) but we are trying to backprop through it. This may lead to silently incorrect behavior. This behavior is deprecated and will be removed in a future version of PyTorch. If your operator is differentiable, please ensure you have registered an autograd kernel to the correct Autograd key (e.g. DispatchKey::Autograd, DispatchKey::CompositeImplicitAutograd). If your operator is not differentiable, or to squash this warning and use the previous behavior, please register torch::CppFunction::makeFallthrough() to DispatchKey::Autograd. (Triggered internally at /__w/pytorch/pytorch/torch/csrc/autograd/autograd_not_implemented_fallback.cpp:76.)
  return Variable._execution_engine.run_backward(  # Calls into the C++ engine to run the backward pass</failure></testcase>
<testcase name="test_recorded_calls[world=1-operator=convolution]" classname="sim-flaggems.operators" time="0.428"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=copy]" classname="sim-flaggems.operators" time="4.95"><properties><property name="inputs" value="124 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=cos]" classname="sim-flaggems.operators" time="0.408"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=count_nonzero]" classname="sim-flaggems.operators" time="0.139"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=cross_entropy_loss]" classname="sim-flaggems.operators" time="9.571"><properties><property name="inputs" value="8 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=cumprod]" classname="sim-flaggems.operators" time="0.017"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=cumsum]" classname="sim-flaggems.operators" time="2.312"><properties><property name="inputs" value="18 right, 2 wrong" /></properties><failure message="rank 0: cumsum(self=f32[256], dim=0, dtype=i32) on normal values, as deepseek-v3 forward layers.1.mlp.experts calls it: the result: first wrong element at [3]: expected -2, actual -1 (236 of 256 wrong)" type="failed/wrong-answer">This would break: the model and layer that make the call
Rerun: conformance run sim-flaggems --python .nox/flaggems/bin/python --feature operators -k 'test_recorded_calls[world=1-operator=cumsum]' --require-run

--- rank 0: cumsum(self=f32[256], dim=0, dtype=i32) on normal values, as deepseek-v3 forward layers.1.mlp.experts calls it: the result: first wrong element at [3]: expected -2, actual -1 (236 of 256 wrong)
Traceback (most recent call last):
  File "conformance/suite/shared/input_sweep.py", line 53, in sweep
    judge(each)
  File "conformance/suite/shared/replay.py", line 86, in &lt;lambda&gt;
    lambda each: replay(rank, each),
                 ^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/replay.py", line 120, in replay
    expectation.judge(on_the_host)
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 49, in judge
    self._judge(results)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 86, in _judge
    self._judge_values(present)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 148, in _judge_values
    assert_answer(actual, self._answer(place), self.name_of(place))
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/assertions.py", line 111, in assert_answer
    _report(answer.wrong_in(actual), actual, answer.expected, what, bound=bound)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/assertions.py", line 188, in _report
    raise WrongValue(
conformance.oracles.assertions.WrongValue: the result: first wrong element at [3]: expected -2, actual -1 (236 of 256 wrong)

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "conformance/runtime/replies.py", line 30, in attempt
    action()
  File "conformance/runtime/rank_process.py", line 122, in body
    refuse_false(load(call.function)(rank, **call.arguments))
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/operators/test_calls.py", line 84, in test_recorded_calls
    replay_all(rank, (variations.as_recorded(call, most) for call in corpus.calls(operator)))
  File "conformance/suite/shared/replay.py", line 83, in replay_all
    return sweep(
           ^^^^^^
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/input_sweep.py", line 82, in sweep
    tally.conclude(rank)
  File "conformance/suite/shared/input_sweep.py", line 157, in conclude
    raise AssertionError(message) from self.first_wrong
AssertionError: cumsum(self=f32[256], dim=0, dtype=i32) on normal values, as deepseek-v3 forward layers.1.mlp.experts calls it: the result: first wrong element at [3]: expected -2, actual -1 (236 of 256 wrong)</failure></testcase>
<testcase name="test_recorded_calls[world=1-operator=diff]" classname="sim-flaggems.operators" time="0.039"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=div]" classname="sim-flaggems.operators" time="8.14"><properties><property name="inputs" value="84 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=dropout]" classname="sim-flaggems.operators" time="0.15"><properties><property name="inputs" value="2 right" /><property name="ran on the host" value="native_dropout" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=embedding]" classname="sim-flaggems.operators" time="0.863"><properties><property name="inputs" value="34 right" /><property name="ran on the host" value="embedding" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=embedding_dense_backward]" classname="sim-flaggems.operators" time="2.724"><properties><property name="inputs" value="17 right" /><property name="ran on the host" value="embedding_dense_backward" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=eq]" classname="sim-flaggems.operators" time="0.157"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=exp]" classname="sim-flaggems.operators" time="1.34"><properties><property name="inputs" value="15 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=exponential]" classname="sim-flaggems.operators" time="0.085"><properties><property name="inputs" value="8 right" /><property name="ran on the host" value="exponential" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=fill]" classname="sim-flaggems.operators" time="0.411"><properties><property name="inputs" value="35 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=flip]" classname="sim-flaggems.operators" time="0.042"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=floor]" classname="sim-flaggems.operators" time="0.011"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=floor_divide]" classname="sim-flaggems.operators" time="0.071"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=full]" classname="sim-flaggems.operators" time="0.013"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.147"><properties><property name="inputs" value="25 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=ge]" classname="sim-flaggems.operators" time="0.027"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=gelu]" classname="sim-flaggems.operators" time="0.489"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=gelu_backward]" classname="sim-flaggems.operators" time="0.322"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=gt]" classname="sim-flaggems.operators" time="0.086"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=histc]" classname="sim-flaggems.operators" time="0.035"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=index]" classname="sim-flaggems.operators" time="3.161"><properties><property name="inputs" value="36 right" /><property name="ran on the host" value="index" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.956"><properties><property name="inputs" value="7 right" /><property name="ran on the host" value="index_add" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=index_copy]" classname="sim-flaggems.operators" time="0.012"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=index_put]" classname="sim-flaggems.operators" time="2.009"><properties><property name="inputs" value="25 right, 2 not judged" /><property name="not judged" value="2, as index_put(self=bf16[1,1,2048], indices=[bool[1,1]], values=bf16[80,2048]) on outliers values, as qwen3-vl-8b backward language_model calls it at a larger size: the mask cannot have that many elements set" /><property name="ran on the host" value="index_put" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.519"><properties><property name="inputs" value="13 right" /><property name="ran on the host" value="index_select" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=isfinite]" classname="sim-flaggems.operators" time="0.04"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=isin]" classname="sim-flaggems.operators" time="0.023"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=isnan]" classname="sim-flaggems.operators" time="0.038"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=layer_norm]" classname="sim-flaggems.operators" time="2.193"><properties><property name="inputs" value="4 right" /><property name="ran on the host" value="native_layer_norm, native_layer_norm_backward" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=le]" classname="sim-flaggems.operators" time="0.331"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=lerp]" classname="sim-flaggems.operators" time="0.966"><properties><property name="inputs" value="26 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=linalg_solve_triangular]" classname="sim-flaggems.operators" time="0.948"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=linalg_vector_norm]" classname="sim-flaggems.operators" time="0.17"><properties><property name="inputs" value="37 right" /><property name="ran on the host" value="linalg_vector_norm" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=log]" classname="sim-flaggems.operators" time="0.02"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=log1p]" classname="sim-flaggems.operators" time="0.046"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=log_sigmoid]" classname="sim-flaggems.operators" time="0.031"><properties><property name="inputs" value="0 right, 1 wrong" /></properties><failure message="rank 0: log_sigmoid(self=f32[256]) on outliers values, and backward, as qwen3-4b advantages calls it: the gradient of input 0 is missing: its kernel cuts autograd, always or under a dispatch mode" type="failed/wrong-answer">This would break: the model and layer that make the call
Rerun: conformance run sim-flaggems --python .nox/flaggems/bin/python --feature operators -k 'test_recorded_calls[world=1-operator=log_sigmoid]' --require-run

--- rank 0: log_sigmoid(self=f32[256]) on outliers values, and backward, as qwen3-4b advantages calls it: the gradient of input 0 is missing: its kernel cuts autograd, always or under a dispatch mode
Traceback (most recent call last):
  File "conformance/suite/shared/input_sweep.py", line 53, in sweep
    judge(each)
  File "conformance/suite/shared/replay.py", line 86, in &lt;lambda&gt;
    lambda each: replay(rank, each),
                 ^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/replay.py", line 120, in replay
    expectation.judge(on_the_host)
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 49, in judge
    self._judge(results)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 79, in _judge
    raise AssertionError(f"{name} is missing{advice}")
AssertionError: the gradient of input 0 is missing: its kernel cuts autograd, always or under a dispatch mode

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "conformance/runtime/replies.py", line 30, in attempt
    action()
  File "conformance/runtime/rank_process.py", line 122, in body
    refuse_false(load(call.function)(rank, **call.arguments))
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/operators/test_calls.py", line 84, in test_recorded_calls
    replay_all(rank, (variations.as_recorded(call, most) for call in corpus.calls(operator)))
  File "conformance/suite/shared/replay.py", line 83, in replay_all
    return sweep(
           ^^^^^^
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/input_sweep.py", line 82, in sweep
    tally.conclude(rank)
  File "conformance/suite/shared/input_sweep.py", line 157, in conclude
    raise AssertionError(message) from self.first_wrong
AssertionError: log_sigmoid(self=f32[256]) on outliers values, and backward, as qwen3-4b advantages calls it: the gradient of input 0 is missing: its kernel cuts autograd, always or under a dispatch mode
&lt;site-packages&gt;/torch/autograd/graph.py:979: UserWarning: aten::log_sigmoid: an autograd kernel was not registered to the Autograd key(s) but we are trying to backprop through it. This may lead to silently incorrect behavior. This behavior is deprecated and will be removed in a future version of PyTorch. If your operator is differentiable, please ensure you have registered an autograd kernel to the correct Autograd key (e.g. DispatchKey::Autograd, DispatchKey::CompositeImplicitAutograd). If your operator is not differentiable, or to squash this warning and use the previous behavior, please register torch::CppFunction::makeFallthrough() to DispatchKey::Autograd. (Triggered internally at /__w/pytorch/pytorch/torch/csrc/autograd/autograd_not_implemented_fallback.cpp:76.)
  return Variable._execution_engine.run_backward(  # Calls into the C++ engine to run the backward pass</failure></testcase>
<testcase name="test_recorded_calls[world=1-operator=log_softmax]" classname="sim-flaggems.operators" time="7.249"><properties><property name="inputs" value="16 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=logical_and]" classname="sim-flaggems.operators" time="0.02"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=logical_not]" classname="sim-flaggems.operators" time="0.027"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=logsumexp]" classname="sim-flaggems.operators" time="1.413"><properties><property name="inputs" value="8 right" /><property name="ran on the host" value="sum" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=lt]" classname="sim-flaggems.operators" time="1.001"><properties><property name="inputs" value="20 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=masked_fill]" classname="sim-flaggems.operators" time="1.309"><properties><property name="inputs" value="16 right" /><property name="ran on the host" value="full" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=masked_scatter]" classname="sim-flaggems.operators" time="0.641"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=masked_select]" classname="sim-flaggems.operators" time="0.046"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=max]" classname="sim-flaggems.operators" time="0.348"><properties><property name="inputs" value="7 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=maximum]" classname="sim-flaggems.operators" time="0.021"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=mean]" classname="sim-flaggems.operators" time="0.862"><properties><property name="inputs" value="45 right" /><property name="ran on the host" value="mean" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=min]" classname="sim-flaggems.operators" time="0.134"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=minimum]" classname="sim-flaggems.operators" time="0.027"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=mul]" classname="sim-flaggems.operators" time="36.683"><properties><property name="inputs" value="481 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=multinomial]" classname="sim-flaggems.operators" time="0.089"><properties><property name="inputs" value="8 right" /><property name="ran on the host" value="multinomial" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=nan_to_num]" classname="sim-flaggems.operators" time="0.039"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=ne]" classname="sim-flaggems.operators" time="0.101"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=neg]" classname="sim-flaggems.operators" time="4.419"><properties><property name="inputs" value="75 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=new_ones]" classname="sim-flaggems.operators" time="0.023"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=new_zeros]" classname="sim-flaggems.operators" time="3.71"><properties><property name="inputs" value="34 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=nonzero]" classname="sim-flaggems.operators" time="0.113"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=normal]" classname="sim-flaggems.operators" time="0.124"><properties><property name="inputs" value="12 right" /><property name="ran on the host" value="normal" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=one_hot]" classname="sim-flaggems.operators" time="0.063"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=ones]" classname="sim-flaggems.operators" time="0.132"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=ones_like]" classname="sim-flaggems.operators" time="0.018"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=or]" classname="sim-flaggems.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=pad]" classname="sim-flaggems.operators" time="1.905"><properties><property name="inputs" value="17 right" /><property name="ran on the host" value="pad" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=pow]" classname="sim-flaggems.operators" time="3.874"><properties><property name="inputs" value="53 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=prod]" classname="sim-flaggems.operators" time="0.027"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=rand]" classname="sim-flaggems.operators" time="0.444"><properties><property name="inputs" value="5 right" /><property name="ran on the host" value="rand" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=randint]" classname="sim-flaggems.operators" time="0.015"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=randperm]" classname="sim-flaggems.operators" time="0.015"><properties><property name="inputs" value="1 right" /><property name="ran on the host" value="randperm" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=reciprocal]" classname="sim-flaggems.operators" time="0.037"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=remainder]" classname="sim-flaggems.operators" time="0.082"><properties><property name="inputs" value="5 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=repeat]" classname="sim-flaggems.operators" time="0.025"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=repeat_interleave]" classname="sim-flaggems.operators" time="0.319"><properties><property name="inputs" value="9 right, 2 wrong" /></properties><failure message="rank 0: repeat_interleave.self_Tensor(self=i64[2], repeats=i64[2][3]) on normal values, as qwen2.5-vl-7b prefill visual calls it: the result: first wrong element at [2]: expected -15, actual -6 (1 of 3 wrong)" type="failed/wrong-answer">This would break: the model and layer that make the call
Rerun: conformance run sim-flaggems --python .nox/flaggems/bin/python --feature operators -k 'test_recorded_calls[world=1-operator=repeat_interleave]' --require-run

--- rank 0: repeat_interleave.self_Tensor(self=i64[2], repeats=i64[2][3]) on normal values, as qwen2.5-vl-7b prefill visual calls it: the result: first wrong element at [2]: expected -15, actual -6 (1 of 3 wrong)
Traceback (most recent call last):
  File "conformance/suite/shared/input_sweep.py", line 53, in sweep
    judge(each)
  File "conformance/suite/shared/replay.py", line 86, in &lt;lambda&gt;
    lambda each: replay(rank, each),
                 ^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/replay.py", line 120, in replay
    expectation.judge(on_the_host)
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 49, in judge
    self._judge(results)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 86, in _judge
    self._judge_values(present)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 148, in _judge_values
    assert_answer(actual, self._answer(place), self.name_of(place))
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/assertions.py", line 111, in assert_answer
    _report(answer.wrong_in(actual), actual, answer.expected, what, bound=bound)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/assertions.py", line 188, in _report
    raise WrongValue(
conformance.oracles.assertions.WrongValue: the result: first wrong element at [2]: expected -15, actual -6 (1 of 3 wrong)

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "conformance/runtime/replies.py", line 30, in attempt
    action()
  File "conformance/runtime/rank_process.py", line 122, in body
    refuse_false(load(call.function)(rank, **call.arguments))
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/operators/test_calls.py", line 84, in test_recorded_calls
    replay_all(rank, (variations.as_recorded(call, most) for call in corpus.calls(operator)))
  File "conformance/suite/shared/replay.py", line 83, in replay_all
    return sweep(
           ^^^^^^
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/input_sweep.py", line 82, in sweep
    tally.conclude(rank)
  File "conformance/suite/shared/input_sweep.py", line 157, in conclude
    raise AssertionError(message) from self.first_wrong
AssertionError: repeat_interleave.self_Tensor(self=i64[2], repeats=i64[2][3]) on normal values, as qwen2.5-vl-7b prefill visual calls it: the result: first wrong element at [2]: expected -15, actual -6 (1 of 3 wrong)</failure></testcase>
<testcase name="test_recorded_calls[world=1-operator=rms_norm]" classname="sim-flaggems.operators" time="8.688"><properties><property name="inputs" value="23 right" /><property name="ran on the host" value="rms_norm" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=roll]" classname="sim-flaggems.operators" time="0.016"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=rsqrt]" classname="sim-flaggems.operators" time="0.102"><properties><property name="inputs" value="14 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=rsub]" classname="sim-flaggems.operators" time="0.021"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=scalar_tensor]" classname="sim-flaggems.operators" time="0.016"><properties><property name="inputs" value="6 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=scaled_dot_product_attention]" classname="sim-flaggems.operators" time="163.871"><properties><property name="inputs" value="32 right, 12 wrong" /><property name="ran on the host" value="_safe_softmax, bmm" /></properties><failure message="rank 0: scaled_dot_product_attention(query=bf16[1,16,63,128][129024,128,2048,1], key=bf16[1,4,63,128][32256,128,512,1], value=bf16[1,4,63,128][32256,128,512,1], is_causal=True, scale=0.08838834764831845, enable_gqa=True) on normal values, and backward, as llama3.1-8b-tp2 log-probabilities layers.0.self_attn calls it: the gradient of input 1 is missing: its kernel cuts autograd, always or under a dispatch mode&#10;Another defect: scaled_dot_product_attention(query=bf16[1,14,1,64], key=bf16[1,2,1,64], value=bf16[1,2,1,64], is_causal=True, scale=0.125, enable_gqa=True) on normal values, and backward, as qwen2.5-0.5b log-probabilities layers.0.self_attn calls it: the gradient of input 2 is missing: its kernel cuts autograd, always or under a dispatch mode" type="failed/wrong-answer">This would break: the model and layer that make the call
Rerun: conformance run sim-flaggems --python .nox/flaggems/bin/python --feature operators -k 'test_recorded_calls[world=1-operator=scaled_dot_product_attention]' --require-run

--- rank 0: scaled_dot_product_attention(query=bf16[1,16,63,128][129024,128,2048,1], key=bf16[1,4,63,128][32256,128,512,1], value=bf16[1,4,63,128][32256,128,512,1], is_causal=True, scale=0.08838834764831845, enable_gqa=True) on normal values, and backward, as llama3.1-8b-tp2 log-probabilities layers.0.self_attn calls it: the gradient of input 1 is missing: its kernel cuts autograd, always or under a dispatch mode
Traceback (most recent call last):
  File "conformance/suite/shared/input_sweep.py", line 53, in sweep
    judge(each)
  File "conformance/suite/shared/replay.py", line 86, in &lt;lambda&gt;
    lambda each: replay(rank, each),
                 ^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/replay.py", line 120, in replay
    expectation.judge(on_the_host)
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 49, in judge
    self._judge(results)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 79, in _judge
    raise AssertionError(f"{name} is missing{advice}")
AssertionError: the gradient of input 1 is missing: its kernel cuts autograd, always or under a dispatch mode

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "conformance/runtime/replies.py", line 30, in attempt
    action()
  File "conformance/runtime/rank_process.py", line 122, in body
    refuse_false(load(call.function)(rank, **call.arguments))
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/operators/test_calls.py", line 84, in test_recorded_calls
    replay_all(rank, (variations.as_recorded(call, most) for call in corpus.calls(operator)))
  File "conformance/suite/shared/replay.py", line 83, in replay_all
    return sweep(
           ^^^^^^
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/input_sweep.py", line 82, in sweep
    tally.conclude(rank)
  File "conformance/suite/shared/input_sweep.py", line 157, in conclude
    raise AssertionError(message) from self.first_wrong
AssertionError: scaled_dot_product_attention(query=bf16[1,16,63,128][129024,128,2048,1], key=bf16[1,4,63,128][32256,128,512,1], value=bf16[1,4,63,128][32256,128,512,1], is_causal=True, scale=0.08838834764831845, enable_gqa=True) on normal values, and backward, as llama3.1-8b-tp2 log-probabilities layers.0.self_attn calls it: the gradient of input 1 is missing: its kernel cuts autograd, always or under a dispatch mode
Another defect: scaled_dot_product_attention(query=bf16[1,14,1,64], key=bf16[1,2,1,64], value=bf16[1,2,1,64], is_causal=True, scale=0.125, enable_gqa=True) on normal values, and backward, as qwen2.5-0.5b log-probabilities layers.0.self_attn calls it: the gradient of input 2 is missing: its kernel cuts autograd, always or under a dispatch mode
The operator 'aten::_safe_softmax' will fall back to run on the CPU, not in FlagGems: a launch of over 256 programs is too slow to interpret.
The operator 'aten::bmm' will fall back to run on the CPU, not in FlagGems: a launch of over 256 programs is too slow to interpret.
&lt;site-packages&gt;/torch/autograd/graph.py:979: UserWarning: aten::repeat_interleave: an autograd kernel was not registered to the Autograd key(s) but we are trying to backprop through it. This may lead to silently incorrect behavior. This behavior is deprecated and will be removed in a future version of PyTorch. If your operator is differentiable, please ensure you have registered an autograd kernel to the correct Autograd key (e.g. DispatchKey::Autograd, DispatchKey::CompositeImplicitAutograd). If your operator is not differentiable, or to squash this warning and use the previous behavior, please register torch::CppFunction::makeFallthrough() to DispatchKey::Autograd. (Triggered internally at /__w/pytorch/pytorch/torch/csrc/autograd/autograd_not_implemented_fallback.cpp:76.)
  return Variable._execution_engine.run_backward(  # Calls into the C++ engine to run the backward pass</failure></testcase>
<testcase name="test_recorded_calls[world=1-operator=scatter]" classname="sim-flaggems.operators" time="6.853"><properties><property name="inputs" value="27 right" /><property name="ran on the host" value="scatter" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="1.286"><properties><property name="inputs" value="18 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=searchsorted]" classname="sim-flaggems.operators" time="0.012"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=select_backward]" classname="sim-flaggems.operators" time="4.326"><properties><property name="inputs" value="22 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sgn]" classname="sim-flaggems.operators" time="0.009"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sigmoid]" classname="sim-flaggems.operators" time="1.434"><properties><property name="inputs" value="26 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sigmoid_backward]" classname="sim-flaggems.operators" time="0.187"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=silu]" classname="sim-flaggems.operators" time="1.178"><properties><property name="inputs" value="32 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=silu_backward]" classname="sim-flaggems.operators" time="1.27"><properties><property name="inputs" value="23 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sin]" classname="sim-flaggems.operators" time="0.116"><properties><property name="inputs" value="12 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=slice_backward]" classname="sim-flaggems.operators" time="8.969"><properties><property name="inputs" value="13 right, 45 wrong" /></properties><failure message="rank 0: slice_backward(grad_output=bf16[1,8,384,32][98304,32,256,1], input_sizes=[1,8,384,64], dim=3, start=32, end=9223372036854775807, step=1) on normal values, as llama3.2-1b backward layers.0.self_attn calls it: the result: first wrong element at [0, 0, 1, 32]: expected 0.310546875, actual 1.5703125 (98147 of 196608 wrong)&#10;Another defect: slice_backward(grad_output=f32[160,16,40][40,6400,1], input_sizes=[160,16,80], dim=2, start=40, end=9223372036854775807, step=1) on normal values, as qwen2.5-vl-7b backward visual.blocks.1.attn calls it at a larger size: the result: first wrong element at [0, 1, 40]: expected -0.05755232647061348, actual -1.3816430568695068 (102240 of 204800 wrong)" type="failed/wrong-answer">This would break: the model and layer that make the call
Rerun: conformance run sim-flaggems --python .nox/flaggems/bin/python --feature operators -k 'test_recorded_calls[world=1-operator=slice_backward]' --require-run

--- rank 0: slice_backward(grad_output=bf16[1,8,384,32][98304,32,256,1], input_sizes=[1,8,384,64], dim=3, start=32, end=9223372036854775807, step=1) on normal values, as llama3.2-1b backward layers.0.self_attn calls it: the result: first wrong element at [0, 0, 1, 32]: expected 0.310546875, actual 1.5703125 (98147 of 196608 wrong)
Traceback (most recent call last):
  File "conformance/suite/shared/input_sweep.py", line 53, in sweep
    judge(each)
  File "conformance/suite/shared/replay.py", line 86, in &lt;lambda&gt;
    lambda each: replay(rank, each),
                 ^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/replay.py", line 120, in replay
    expectation.judge(on_the_host)
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 49, in judge
    self._judge(results)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 86, in _judge
    self._judge_values(present)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/expectation.py", line 148, in _judge_values
    assert_answer(actual, self._answer(place), self.name_of(place))
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/assertions.py", line 111, in assert_answer
    _report(answer.wrong_in(actual), actual, answer.expected, what, bound=bound)
  File "/tmp/conformance-4__9gxsc/harness/conformance/oracles/assertions.py", line 188, in _report
    raise WrongValue(
conformance.oracles.assertions.WrongValue: the result: first wrong element at [0, 0, 1, 32]: expected 0.310546875, actual 1.5703125 (98147 of 196608 wrong)

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "conformance/runtime/replies.py", line 30, in attempt
    action()
  File "conformance/runtime/rank_process.py", line 122, in body
    refuse_false(load(call.function)(rank, **call.arguments))
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/operators/test_calls.py", line 84, in test_recorded_calls
    replay_all(rank, (variations.as_recorded(call, most) for call in corpus.calls(operator)))
  File "conformance/suite/shared/replay.py", line 83, in replay_all
    return sweep(
           ^^^^^^
  File "&lt;stdlib&gt;/contextlib.py", line 81, in inner
    return func(*args, **kwds)
           ^^^^^^^^^^^^^^^^^^^
  File "conformance/suite/shared/input_sweep.py", line 82, in sweep
    tally.conclude(rank)
  File "conformance/suite/shared/input_sweep.py", line 157, in conclude
    raise AssertionError(message) from self.first_wrong
AssertionError: slice_backward(grad_output=bf16[1,8,384,32][98304,32,256,1], input_sizes=[1,8,384,64], dim=3, start=32, end=9223372036854775807, step=1) on normal values, as llama3.2-1b backward layers.0.self_attn calls it: the result: first wrong element at [0, 0, 1, 32]: expected 0.310546875, actual 1.5703125 (98147 of 196608 wrong)
Another defect: slice_backward(grad_output=f32[160,16,40][40,6400,1], input_sizes=[160,16,80], dim=2, start=40, end=9223372036854775807, step=1) on normal values, as qwen2.5-vl-7b backward visual.blocks.1.attn calls it at a larger size: the result: first wrong element at [0, 1, 40]: expected -0.05755232647061348, actual -1.3816430568695068 (102240 of 204800 wrong)</failure></testcase>
<testcase name="test_recorded_calls[world=1-operator=softmax]" classname="sim-flaggems.operators" time="1.853"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=softplus]" classname="sim-flaggems.operators" time="0.064"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=softplus_backward]" classname="sim-flaggems.operators" time="0.036"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sort]" classname="sim-flaggems.operators" time="24.385"><properties><property name="inputs" value="14 right" /><property name="ran on the host" value="sort" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sqrt]" classname="sim-flaggems.operators" time="2.071"><properties><property name="inputs" value="26 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=stack]" classname="sim-flaggems.operators" time="0.924"><properties><property name="inputs" value="17 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=std]" classname="sim-flaggems.operators" time="0.068"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sub]" classname="sim-flaggems.operators" time="3.516"><properties><property name="inputs" value="65 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=sum]" classname="sim-flaggems.operators" time="5.381"><properties><property name="inputs" value="110 right" /><property name="ran on the host" value="sum" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=tanh]" classname="sim-flaggems.operators" time="0.125"><properties><property name="inputs" value="3 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=tanh_backward]" classname="sim-flaggems.operators" time="0.06"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=topk]" classname="sim-flaggems.operators" time="345.671"><properties><property name="inputs" value="20 right" /><property name="ran on the host" value="topk" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=tril]" classname="sim-flaggems.operators" time="1.116"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=triu]" classname="sim-flaggems.operators" time="0.331"><properties><property name="inputs" value="1 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=uniform]" classname="sim-flaggems.operators" time="0.161"><properties><property name="inputs" value="8 right" /><property name="ran on the host" value="uniform" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=unique_consecutive]" classname="sim-flaggems.operators" time="0.055"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=var]" classname="sim-flaggems.operators" time="0.118"><properties><property name="inputs" value="2 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=where]" classname="sim-flaggems.operators" time="0.945"><properties><property name="inputs" value="9 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=zero]" classname="sim-flaggems.operators" time="0.714"><properties><property name="inputs" value="4 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=zeros]" classname="sim-flaggems.operators" time="1.102"><properties><property name="inputs" value="11 right" /></properties></testcase>
<testcase name="test_recorded_calls[world=1-operator=zeros_like]" classname="sim-flaggems.operators" time="26.822"><properties><property name="inputs" value="117 right" /></properties></testcase>
<testcase name="test_recorded_products[world=1-operator=_grouped_mm-model=deepseek-v3]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=_grouped_mm-model=qwen3-30b-a3b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-0.5b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-1.5b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-32b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-32b-tp8]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-7b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-7b-tp4]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen2.5-vl-7b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=addmm-model=qwen3-vl-8b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=baddbmm-model=qwen3-30b-a3b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=baddbmm-model=qwen3-4b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=deepseek-v3]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.1-8b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.1-8b-tp2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=llama3.2-1b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-0.5b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-1.5b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-32b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-32b-tp8]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-7b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen2.5-7b-tp4]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-0.6b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-30b-a3b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-32b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-4b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3-vl-8b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=bmm-model=qwen3.5-9b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=deepseek-v3]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.1-8b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.1-8b-tp2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=llama3.2-1b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-0.5b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-1.5b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-32b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-32b-tp8]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-7b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-7b-tp4]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen2.5-vl-7b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-0.6b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-30b-a3b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-32b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-4b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3-vl-8b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=linear-model=qwen3.5-9b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=matmul-model=deepseek-v3]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=matmul-model=qwen3.5-9b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=deepseek-v3]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.1-8b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.1-8b-tp2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=llama3.2-1b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-0.5b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-1.5b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-32b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-32b-tp8]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-7b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-7b-tp4]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen2.5-vl-7b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-0.6b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-30b-a3b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-32b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-4b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3-vl-8b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_recorded_products[world=1-operator=mm-model=qwen3.5-9b]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_chunk_cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_foreach_sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_fused_adam]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_fused_adamw]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_grouped_mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_local_scalar_dense]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_log_softmax_backward_data]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_softmax_backward_data]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_to_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=_unique2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=abs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=addmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=all]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=amax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=amin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=aminmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=any]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=arange]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=argmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=argsort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=baddbmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=bernoulli]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=bincount]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=bitwise_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=bitwise_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=bitwise_or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=bmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=clamp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=clone]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=constant_pad_nd]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=conv1d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=conv3d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=convolution]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=cos]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=count_nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=cross_entropy_loss]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=cumprod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=cumsum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=diff]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=dropout]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=embedding]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=embedding_dense_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=eq]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=exp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=exponential]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=flip]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=floor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=floor_divide]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=full]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=ge]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=gelu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=gelu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=gt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=histc]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=index]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=index_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=index_put]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=isfinite]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=isin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=isnan]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=layer_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=le]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=linalg_solve_triangular]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=linalg_vector_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=linear]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=log]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=log1p]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=log_sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=logical_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=logical_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=logsumexp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=lt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=masked_fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=masked_scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=masked_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=matmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=max]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=maximum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=mean]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=min]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=minimum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=multinomial]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=nan_to_num]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=ne]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=neg]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=new_ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=new_zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=normal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=one_hot]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=ones_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=pad]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=pow]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=prod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=rand]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=randint]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=randperm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=reciprocal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=remainder]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=repeat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=repeat_interleave]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=rms_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=roll]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=rsqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=rsub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=scalar_tensor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=scaled_dot_product_attention]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=searchsorted]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=select_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=sgn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=sigmoid_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=silu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=silu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=sin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=slice_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=softplus]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=softplus_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=sort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=stack]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=std]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=sub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=sum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=tanh]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=tanh_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=topk]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=tril]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=triu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=uniform]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=unique_consecutive]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=var]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=where]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=zero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_values[world=1-operator=zeros_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_chunk_cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_foreach_sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_fused_adam]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_fused_adamw]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_grouped_mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_local_scalar_dense]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_log_softmax_backward_data]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_softmax_backward_data]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_to_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=_unique2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=abs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=addmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=all]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=amax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=amin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=aminmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=any]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=arange]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=argmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=argsort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=baddbmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=bernoulli]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=bincount]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=bitwise_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=bitwise_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=bitwise_or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=bmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=clamp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=clone]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=constant_pad_nd]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=conv1d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=conv3d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=convolution]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=cos]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=count_nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=cross_entropy_loss]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=cumprod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=cumsum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=diff]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=dropout]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=embedding]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=embedding_dense_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=eq]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=exp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=exponential]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=flip]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=floor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=floor_divide]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=full]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=ge]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=gelu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=gelu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=gt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=histc]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=index]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=index_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=index_put]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=isfinite]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=isin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=isnan]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=layer_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=le]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=linalg_solve_triangular]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=linalg_vector_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=linear]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=log]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=log1p]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=log_sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=logical_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=logical_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=logsumexp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=lt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=masked_fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=masked_scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=masked_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=matmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=max]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=maximum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=mean]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=min]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=minimum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=multinomial]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=nan_to_num]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=ne]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=neg]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=new_ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=new_zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=normal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=one_hot]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=ones_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=pad]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=pow]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=prod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=rand]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=randint]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=randperm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=reciprocal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=remainder]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=repeat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=repeat_interleave]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=rms_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=roll]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=rsqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=rsub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=scalar_tensor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=scaled_dot_product_attention]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=searchsorted]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=select_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=sgn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=sigmoid_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=silu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=silu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=sin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=slice_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=softplus]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=softplus_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=sort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=stack]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=std]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=sub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=sum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=tanh]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=tanh_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=topk]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=tril]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=triu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=uniform]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=unique_consecutive]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=var]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=where]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=zero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_swept_sizes[world=1-operator=zeros_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_chunk_cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_foreach_sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_fused_adam]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_fused_adamw]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_grouped_mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_local_scalar_dense]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=_to_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=abs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=addmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=amax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=amin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=arange]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=argmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=baddbmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=bmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=clamp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=clone]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=constant_pad_nd]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=cos]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=embedding]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=embedding_dense_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=eq]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=exp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=flip]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=floor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=full]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=ge]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=gelu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=gelu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=gt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=histc]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=index]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=index_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=index_put]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=isfinite]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=isnan]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=layer_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=le]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=linalg_vector_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=linear]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=log]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=log1p]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=log_sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=logsumexp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=lt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=masked_fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=masked_scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=masked_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=matmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=max]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=maximum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=mean]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=min]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=minimum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=nan_to_num]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=ne]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=neg]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=new_zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=ones_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=pad]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=pow]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=reciprocal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=repeat_interleave]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=rms_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=rsqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=rsub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=scalar_tensor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=select_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sgn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sigmoid_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=silu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=silu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=slice_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=softplus]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=softplus_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=stack]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=sum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=tanh]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=tanh_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=topk]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=tril]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=where]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=zero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_nan_and_infinity[world=1-operator=zeros_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_amp_foreach_non_finite_check_and_unscale-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_chunk_cat-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_add-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcdiv-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_addcmul-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_copy-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_div-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_lerp-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_mul-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_norm-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_foreach_sqrt-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adam-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_fused_adamw-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_grouped_mm-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_local_scalar_dense-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_log_softmax_backward_data-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_softmax_backward_data-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_to_copy-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_unique2-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=_unique2-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=abs-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=abs-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=abs-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=add-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=add-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=add-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=add-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=add-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=addcdiv-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=addcmul-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=addmm-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=all-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=amax-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=amax-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=amax-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=amin-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=amin-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=amin-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=aminmax-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=aminmax-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=and-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=any-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=arange-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=arange-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=arange-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=arange-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=arange-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=argmax-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=argsort-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=argsort-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=baddbmm-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=bernoulli-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=bincount-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=bincount-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=bitwise_and-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=bitwise_not-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=bitwise_or-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=bmm-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cat-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cat-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cat-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cat-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cat-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=clamp-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=clone-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=clone-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=clone-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=clone-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=clone-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=constant_pad_nd-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=conv1d-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=conv3d-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=convolution-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=copy-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=copy-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=copy-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=copy-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=copy-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cos-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cos-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cos-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=count_nonzero-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cross_entropy_loss-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cumprod-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cumprod-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=cumsum-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=diff-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=diff-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=div-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=div-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=div-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=dropout-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=embedding_dense_backward-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=eq-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=eq-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=eq-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=eq-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=eq-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=exp-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=exp-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=exp-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=exponential-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=fill-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=flip-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=flip-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=flip-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=floor-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=floor-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=floor-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=floor_divide-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=floor_divide-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=full-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=full-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=full-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gather-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gather-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gather-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ge-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ge-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ge-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ge-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ge-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gelu_backward-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gt-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gt-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gt-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gt-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=gt-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=histc-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=histc-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=histc-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_add-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_copy-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_put-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=index_select-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=isfinite-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=isin-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=isin-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=isnan-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=layer_norm-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=le-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=le-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=le-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=le-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=le-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=lerp-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_solve_triangular-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linalg_vector_norm-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linear-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linear-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=linear-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log1p-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log_sigmoid-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=log_softmax-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=logical_and-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=logical_not-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=logsumexp-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=lt-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=lt-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=lt-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=lt-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=lt-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_fill-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_scatter-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=masked_select-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=matmul-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=max-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=max-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=max-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=max-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=max-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=maximum-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mean-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mean-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mean-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=min-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=min-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=min-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=minimum-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mm-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mm-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mm-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=mul-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=multinomial-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=nan_to_num-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ne-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ne-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ne-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ne-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ne-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=neg-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=neg-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=neg-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=new_ones-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=new_ones-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=new_zeros-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=nonzero-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=normal-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=normal-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=normal-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=one_hot-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ones-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ones-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ones-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ones-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=ones_like-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=or-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=pad-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=pad-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=pad-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=pad-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=pad-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=pow-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=pow-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=pow-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=prod-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=prod-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rand-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rand-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rand-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=randint-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=randint-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=randint-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=randperm-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=reciprocal-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=remainder-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=remainder-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=repeat_interleave-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rms_norm-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=roll-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=roll-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rsqrt-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=rsub-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scalar_tensor-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scaled_dot_product_attention-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=scatter_add-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=searchsorted-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=searchsorted-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=select_backward-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sgn-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sigmoid_backward-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=silu-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=silu-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=silu-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=silu_backward-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sin-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sin-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sin-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=slice_backward-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=softmax-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=softplus_backward-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sort-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sort-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sort-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sort-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sort-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sqrt-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=stack-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=stack-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=stack-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=stack-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=stack-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=std-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=std-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=std-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sub-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sub-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sub-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sub-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sub-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=sum-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=tanh_backward-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=topk-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=topk-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=topk-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=tril-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=tril-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=tril-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=tril-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=triu-dtype=bool]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=uniform-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=unique_consecutive-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=unique_consecutive-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=var-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=var-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=var-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=where-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=where-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=where-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=zero-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=zero-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=zero-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros-dtype=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_calls[world=1-operator=zeros_like-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=_chunk_cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=_log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=_softmax_backward_data]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=_to_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=abs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=addmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=all]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=amax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=amin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=aminmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=any]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=arange]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=argmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=argsort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=baddbmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=bincount]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=bitwise_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=bitwise_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=bitwise_or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=bmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=clamp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=clone]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=constant_pad_nd]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=conv1d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=conv3d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=convolution]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=cos]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=count_nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=cumprod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=cumsum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=diff]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=eq]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=exp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=flip]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=floor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=floor_divide]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=full]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=ge]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=gelu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=gt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=histc]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=index_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=index_put]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=isfinite]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=isin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=isnan]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=layer_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=le]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=linalg_solve_triangular]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=linalg_vector_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=linear]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=log]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=log1p]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=log_sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=logical_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=logical_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=logsumexp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=lt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=masked_fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=masked_scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=masked_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=matmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=max]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=maximum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=mean]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=min]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=minimum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=nan_to_num]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=ne]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=neg]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=new_ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=new_zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=ones_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=pad]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=pow]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=prod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=reciprocal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=remainder]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=repeat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=repeat_interleave]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=rms_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=roll]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=rsqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=rsub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=scalar_tensor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=searchsorted]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sgn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=stack]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=std]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=sum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=tanh]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=topk]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=tril]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=triu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=unique_consecutive]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=var]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=where]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_opinfo_samples[world=1-operator=zeros_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_chunk_cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_foreach_sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_fused_adam]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_fused_adamw]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_grouped_mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_local_scalar_dense]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_log_softmax_backward_data]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_softmax_backward_data]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_to_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=_unique2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=abs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=addmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=all]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=amax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=amin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=aminmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=any]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=arange]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=argmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=argsort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=baddbmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bernoulli]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bincount]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bitwise_or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=bmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=clamp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=clone]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=constant_pad_nd]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=conv1d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=conv3d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=convolution]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cos]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=count_nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cross_entropy_loss]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cumprod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=cumsum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=diff]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=dropout]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=embedding]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=embedding_dense_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=eq]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=exp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=exponential]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=flip]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=floor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=floor_divide]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=full]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ge]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gelu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gelu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=gt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=histc]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_put]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isfinite]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=isnan]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=layer_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=le]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linalg_solve_triangular]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linalg_vector_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=linear]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log1p]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log_sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logical_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logical_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=logsumexp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=lt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=masked_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=matmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=max]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=maximum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mean]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=min]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=minimum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=multinomial]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=nan_to_num]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ne]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=neg]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=new_ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=new_zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=normal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=one_hot]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=ones_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=pad]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=pow]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=prod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rand]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=randint]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=randperm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=reciprocal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=remainder]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=repeat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=repeat_interleave]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rms_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=roll]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rsqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=rsub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scalar_tensor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scaled_dot_product_attention]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=searchsorted]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=select_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sgn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sigmoid_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=silu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=silu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=slice_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softplus]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=softplus_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=stack]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=std]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=sum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tanh]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tanh_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=topk]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=tril]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=triu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=uniform]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=unique_consecutive]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=var]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=where]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_each_call_varied[world=1-operator=zeros_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=static-dtype=bfloat16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=static-dtype=bfloat16-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=dynamic-dtype=float16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=reductions-shapes=dynamic-dtype=float32-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=static-dtype=bfloat16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=static-dtype=float16-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=dynamic-dtype=float32-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=logprobs-shapes=dynamic-dtype=bfloat16-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=static-dtype=float16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=static-dtype=float32-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=dynamic-dtype=bfloat16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=policy_loss-shapes=dynamic-dtype=float32-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=static-dtype=float32-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=static-dtype=bfloat16-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=dynamic-dtype=float16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=norms-shapes=dynamic-dtype=float32-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=static-dtype=bfloat16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=static-dtype=bfloat16-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=dynamic-dtype=float32-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=rotary-shapes=dynamic-dtype=bfloat16-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=static-dtype=float16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=static-dtype=float32-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=dynamic-dtype=bfloat16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=activations-shapes=dynamic-dtype=float16-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=static-dtype=float32-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=static-dtype=float16-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=dynamic-dtype=float16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=projection-shapes=dynamic-dtype=float32-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=static-dtype=bfloat16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=static-dtype=float32-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=dynamic-dtype=float32-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=routing-shapes=dynamic-dtype=bfloat16-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=static-dtype=float16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=static-dtype=float32-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=dynamic-dtype=bfloat16-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=scatters-shapes=dynamic-dtype=float16-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=static-dtype=float32-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=static-dtype=bfloat16-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=dynamic-dtype=float32-backward=False]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_compiled_formula[world=1-formula=returns-shapes=dynamic-dtype=float32-backward=True]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_composite_gradients[world=1]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=reductions]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=logprobs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=policy_loss]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=norms]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=rotary]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=activations]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=projection]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=routing]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=scatters]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_formula[world=1-formula=returns]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_deterministic_attention[world=1-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e4m3fn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e5m2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e4m3fnuz]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float32-target=float8_e5m2fnuz]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e4m3fn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e5m2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e4m3fnuz]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=float8_e5m2fnuz]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e4m3fn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e5m2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e4m3fnuz]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=float8_e5m2fnuz]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fn-target=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2-target=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e4m3fnuz-target=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float8_e5m2fnuz-target=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=uint8-target=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int8-target=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int8-target=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int8-target=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int16-target=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int16-target=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=int16-target=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=uint8]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int8]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=bfloat16-target=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=uint8]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int8]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_cast_of_every_value[world=1-source=float16-target=int64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=cos-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=exp-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=gelu-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log1p-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=log_sigmoid-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=pow-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=reciprocal-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsqrt-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=rsub-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sigmoid-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=silu-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sin-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=softplus-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=sqrt-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_function_of_every_value[world=1-operator=tanh-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=_grouped_mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=_log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=_to_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=abs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=addmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=amax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=amin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=baddbmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=bmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=clamp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=clone]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=constant_pad_nd]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=conv1d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=conv3d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=convolution]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=cos]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=cross_entropy_loss]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=cumsum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=embedding]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=exp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=flip]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=floor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=gelu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=index]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=index_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=index_put]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=layer_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=linalg_solve_triangular]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=linalg_vector_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=linear]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=log]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=log1p]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=log_sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=logsumexp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=masked_fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=masked_scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=masked_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=matmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=max]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=maximum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=mean]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=min]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=minimum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=nan_to_num]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=neg]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=pad]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=pow]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=reciprocal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=repeat_interleave]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=rms_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=rsqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=rsub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=scaled_dot_product_attention]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=sgn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=silu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=sin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=softplus]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=sort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=stack]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=std]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=sub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=sum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=tanh]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=topk]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=tril]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=var]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_gradients[world=1-operator=where]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=_grouped_mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=_log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=_to_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=abs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=addmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=amax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=amin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=baddbmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=bmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=clamp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=clone]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=constant_pad_nd]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=conv1d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=conv3d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=convolution]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=cos]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=cross_entropy_loss]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=cumsum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=embedding]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=exp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=flip]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=floor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=gelu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=index]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=index_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=index_put]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=layer_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=linalg_solve_triangular]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=linalg_vector_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=linear]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=log]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=log1p]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=log_sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=logsumexp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=masked_fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=masked_scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=masked_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=matmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=max]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=maximum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=mean]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=min]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=minimum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=nan_to_num]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=neg]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=pad]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=pow]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=reciprocal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=repeat_interleave]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=rms_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=rsqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=rsub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=scaled_dot_product_attention]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=sgn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=silu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=sin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=softplus]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=sort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=stack]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=std]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=sub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=sum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=tanh]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=topk]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=tril]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=var]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_varied_gradients[world=1-operator=where]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=_foreach_sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=_to_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=abs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=addmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=all]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=amax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=amin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=aminmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=any]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=arange]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=argmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=argsort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=baddbmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=bernoulli]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=bincount]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=bitwise_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=bitwise_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=bitwise_or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=bmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=clamp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=clone]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=constant_pad_nd]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=conv1d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=conv3d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=convolution]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=cos]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=count_nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=cross_entropy_loss]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=cumprod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=cumsum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=diff]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=dropout]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=embedding]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=eq]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=exp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=exponential]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=flip]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=floor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=floor_divide]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=full]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=ge]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=gelu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=gt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=histc]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=index_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=isfinite]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=isin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=isnan]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=layer_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=le]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=linalg_solve_triangular]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=linalg_vector_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=linear]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=log]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=log1p]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=log_sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=logical_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=logical_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=logsumexp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=lt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=masked_fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=masked_scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=masked_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=matmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=max]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=maximum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=mean]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=min]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=minimum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=multinomial]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=nan_to_num]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=ne]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=neg]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=new_ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=new_zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=normal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=one_hot]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=ones_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=pad]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=pow]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=prod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=rand]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=randint]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=randperm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=reciprocal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=remainder]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=repeat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=repeat_interleave]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=rms_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=roll]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=rsqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=rsub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=scalar_tensor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=scaled_dot_product_attention]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=searchsorted]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=sgn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=silu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=sin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=softplus]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=sort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=stack]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=std]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=sub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=sum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=tanh]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=topk]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=tril]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=triu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=uniform]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=var]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=where]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=zero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_public_functions[world=1-operator=zeros_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_amp_foreach_non_finite_check_and_unscale]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_chunk_cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_foreach_sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_fused_adam]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_fused_adamw]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_grouped_mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_local_scalar_dense]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_log_softmax_backward_data]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_softmax_backward_data]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_to_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=_unique2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=abs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=addmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=all]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=amax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=amin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=aminmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=any]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=arange]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=argmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=argsort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=baddbmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=bernoulli]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=bincount]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=bitwise_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=bitwise_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=bitwise_or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=bmm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=clamp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=clone]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=constant_pad_nd]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=conv1d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=conv3d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=convolution]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=cos]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=count_nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=cross_entropy_loss]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=cumprod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=cumsum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=diff]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=dropout]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=embedding]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=embedding_dense_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=eq]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=exp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=exponential]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=flip]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=floor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=floor_divide]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=full]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=ge]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=gelu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=gelu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=gt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=histc]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=index]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=index_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=index_put]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=isfinite]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=isin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=isnan]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=layer_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=le]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=linalg_solve_triangular]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=linalg_vector_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=linear]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=log]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=log1p]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=log_sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=logical_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=logical_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=logsumexp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=lt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=masked_fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=masked_scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=masked_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=matmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=max]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=maximum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=mean]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=min]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=minimum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=mm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=multinomial]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=nan_to_num]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=ne]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=neg]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=new_ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=new_zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=normal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=one_hot]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=ones]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=ones_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=pad]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=pow]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=prod]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=rand]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=randint]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=randperm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=reciprocal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=remainder]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=repeat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=repeat_interleave]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=rms_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=roll]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=rsqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=rsub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=scalar_tensor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=scaled_dot_product_attention]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=searchsorted]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=select_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=sgn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=sigmoid_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=silu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=silu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=sin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=slice_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=softplus]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=softplus_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=sort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=stack]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=std]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=sub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=sum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=tanh]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=tanh_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=topk]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=tril]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=triu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=uniform]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=unique_consecutive]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=var]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=where]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=zero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=zeros]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_other_arguments[world=1-operator=zeros_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_foreach_sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_log_softmax_backward_data]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_softmax_backward_data]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=_to_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=abs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=addcdiv]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=addcmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=all]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=amax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=amin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=aminmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=any]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=argmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=argsort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=bernoulli]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=bitwise_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=bitwise_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=bitwise_or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=cat]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=clamp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=clone]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=conv1d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=conv3d]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=cos]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=count_nonzero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=cumsum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=div]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=dropout]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=embedding]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=embedding_dense_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=eq]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=exp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=exponential]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=floor]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=floor_divide]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=ge]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=gelu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=gelu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=gt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=isfinite]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=isnan]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=layer_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=le]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=lerp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=linalg_vector_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=linear]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=log]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=log1p]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=log_sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=log_softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=logical_and]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=logical_not]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=logsumexp]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=lt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=masked_fill]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=matmul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=max]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=maximum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=mean]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=min]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=minimum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=mul]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=nan_to_num]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=ne]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=neg]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=normal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=one_hot]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=ones_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=or]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=pow]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=reciprocal]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=remainder]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=rms_norm]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=rsqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=rsub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=scaled_dot_product_attention]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=sgn]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=sigmoid]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=sigmoid_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=silu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=silu_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=sin]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=softmax]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=softplus]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=softplus_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=sort]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=sqrt]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=std]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=sub]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=sum]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=tanh]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=tanh_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=topk]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=tril]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=triu]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=uniform]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=var]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=where]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=zero]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_input_ranks[world=1-operator=zeros_like]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=cross_entropy_loss]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=embedding]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=embedding_dense_backward]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=gather]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=index]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=index_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=index_copy]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=index_put]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=index_select]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=repeat_interleave]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=scatter]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_index_counts[world=1-operator=scatter_add]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_device_spellings[world=1-spelling=type]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_device_spellings[world=1-spelling=string]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_device_spellings[world=1-spelling=object]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_device_spellings[world=1-spelling=index]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_device_spellings[world=2-spelling=type]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_device_spellings[world=2-spelling=string]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_device_spellings[world=2-spelling=object]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_device_spellings[world=2-spelling=index]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replay_reads_current_memory[world=1-kernels=8]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replay_reads_current_memory[world=1-kernels=64]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replay_reads_current_memory[world=1-kernels=256]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replay_reads_current_memory[world=1-kernels=640]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replay_reads_current_memory[world=1-kernels=4096]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replays_keep_their_order[world=1]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_graphs_share_a_pool[world=1]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replay_draws_new_numbers[world=1-operator=uniform_]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replay_draws_new_numbers[world=1-operator=normal_]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replay_draws_new_numbers[world=1-operator=exponential_]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replay_draws_new_numbers[world=1-operator=bernoulli_]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=reductions]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=logprobs]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=policy_loss]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=norms]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=rotary]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=activations]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=projection]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=routing]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=scatters]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_formula[world=1-formula=returns]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_replayed_decode_step[world=1-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=2d_3d-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=2d_2d-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=3d_2d-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=float32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=bfloat16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_grouped_product[world=1-form=3d_3d-dtype=float16]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=add_-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=div-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=silu-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_to_copy-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=fill_-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=cat-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=masked_fill_-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_softmax-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=_log_softmax_backward_data-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=layer_norm-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=sum-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=argmax-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=gather-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=scatter_add_-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=embedding-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.rows-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.columns-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_every_row_past_32_bits[world=1-operator=mm.operand-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=sum-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=linalg_vector_norm-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=embedding-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=30]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=31]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_last_rows_past_32_bits[world=1-operator=index-power=32]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e4m3]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e5m2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_scaled_product[world=1-scales=tensor-formats=e4m3fnuz]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e4m3]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e5m2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_scaled_product[world=1-scales=row-formats=e4m3fnuz]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e4m3]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e5m2]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_scaled_product[world=1-scales=block-formats=e4m3fnuz]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_scaled_grouped_product[world=1-formats=e4m3]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_scaled_grouped_product[world=1-formats=e4m3fnuz]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase>
<testcase name="test_int8_product[world=1]" classname="sim-flaggems.operators" time="0.0"><skipped message="filtered out" type="not-run/filtered" /></testcase></testsuite></testsuites>

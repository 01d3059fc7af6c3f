// A c10d backend that forwards every call to a ccl.communicator.Communicator.
#pragma once

#include <torch/csrc/distributed/c10d/ProcessGroup.hpp>

#include "upcall.h"

namespace sim {

using Tensors = std::vector<at::Tensor>;
using Lists = std::vector<Tensors>;
using Handle = c10::intrusive_ptr<c10d::Work>;

struct Promise {
  c10::intrusive_ptr<c10::ivalue::Future> future;
  Tensors value;
};

struct Work final : c10d::Work {
  c10::IValue transfer;
  Tensors outputs;

  Work(c10::IValue issued, Tensors written)
      : transfer(std::move(issued)), outputs(std::move(written)) {}
  bool isCompleted() override { return as<bool>(upcall("work_is_completed", transfer)); }
  bool wait(std::chrono::milliseconds timeout) override {
    upcall("work_wait", transfer, static_cast<int64_t>(timeout.count()));
    c10d::Work::synchronize();
    return true;
  }
  void synchronize() override { wait(kNoTimeout); }
  void blockCurrentStream() override { wait(kNoTimeout); }
  Tensors result() override { return outputs; }
  c10::intrusive_ptr<c10::ivalue::Future> getFuture() override {
    auto future = c10::make_intrusive<c10::ivalue::Future>(c10::ListType::ofTensors());
    // sim_fulfil takes the promise back.
    upcall("work_promise", transfer, reinterpret_cast<int64_t>(new Promise{future, outputs}));
    return future;
  }
};

struct Backend final : c10d::Backend {
  c10::IValue communicator;

  Backend(int rank, int size, c10::IValue python)
      : c10d::Backend(rank, size), communicator(std::move(python)) {}

  template <class... Args>
  Handle issue(const char* name, const Tensors& outputs, const Tensors& inputs, bool async,
               Args&&... args) {
    auto transfer = upcall("collective", communicator, name, outputs, inputs, async, args...);
    return c10::make_intrusive<Work>(std::move(transfer), outputs);
  }
  static c10::IValue encode(const c10d::ReduceOp& op) {
    c10::IValue factor = 1.0;
    if (op.op_ == c10d::ReduceOp::PREMUL_SUM) {
      const auto* given = static_cast<c10d::PreMulSumSupplement*>(op.supplement_.get());
      factor = given->tensor_factor.defined() ? c10::IValue(given->tensor_factor)
                                              : c10::IValue(given->double_factor);
    }
    return c10::ivalue::Tuple::create(static_cast<int64_t>(op.op_), factor);
  }
  static Tensors flat(const Lists& lists) {
    Tensors all;
    for (const auto& list : lists) all.insert(all.end(), list.begin(), list.end());
    return all;
  }

  const std::string getBackendName() const override { return "simccl"; }
  void shutdown() override { upcall("shutdown", communicator); }
  void abort() override { upcall("abort", communicator); }
  void setTimeout(std::chrono::milliseconds timeout) override {
    upcall("set_timeout", communicator, static_cast<int64_t>(timeout.count()));
  }
  void setSequenceNumberForGroup() override {}

  Handle broadcast(Tensors& t, const c10d::BroadcastOptions& o) override {
    return issue("broadcast", t, t, o.asyncOp, o.rootRank);
  }
  Handle allreduce(Tensors& t, const c10d::AllreduceOptions& o) override {
    return issue("all_reduce", t, t, o.asyncOp, encode(o.reduceOp));
  }
  Handle allreduce_coalesced(Tensors& t, const c10d::AllreduceCoalescedOptions& o) override {
    return allreduce(t, o);
  }
  Handle reduce(Tensors& t, const c10d::ReduceOptions& o) override {
    return issue("reduce", t, t, o.asyncOp, encode(o.reduceOp), o.rootRank);
  }
  Handle allgather(Lists& out, Tensors& in, const c10d::AllgatherOptions& o) override {
    return issue("all_gather", flat(out), in, o.asyncOp);
  }
  Handle allgather_coalesced(Lists& out, Tensors& in, const c10d::AllgatherOptions& o) override {
    return allgather(out, in, o);
  }
  Handle _allgather_base(at::Tensor& out, at::Tensor& in,
                         const c10d::AllgatherOptions& o) override {
    return issue("all_gather_into_tensor", {out}, {in}, o.asyncOp);
  }
  Handle allgather_into_tensor_coalesced(Tensors& out, Tensors& in,
                                         const c10d::AllgatherOptions& o) override {
    return issue("all_gather_into_tensor", out, in, o.asyncOp);
  }
  Handle gather(Lists& out, Tensors& in, const c10d::GatherOptions& o) override {
    return issue("gather", flat(out), in, o.asyncOp, o.rootRank);
  }
  Handle scatter(Tensors& out, Lists& in, const c10d::ScatterOptions& o) override {
    return issue("scatter", out, flat(in), o.asyncOp, o.rootRank);
  }
  Handle reduce_scatter(Tensors& out, Lists& in, const c10d::ReduceScatterOptions& o) override {
    return issue("reduce_scatter", out, flat(in), o.asyncOp, encode(o.reduceOp));
  }
  Handle _reduce_scatter_base(at::Tensor& out, at::Tensor& in,
                              const c10d::ReduceScatterOptions& o) override {
    return issue("reduce_scatter_tensor", {out}, {in}, o.asyncOp, encode(o.reduceOp));
  }
  Handle reduce_scatter_tensor_coalesced(Tensors& out, Tensors& in,
                                         const c10d::ReduceScatterOptions& o) override {
    return issue("reduce_scatter_tensor", out, in, o.asyncOp, encode(o.reduceOp));
  }
  Handle alltoall(Tensors& out, Tensors& in, const c10d::AllToAllOptions& o) override {
    return issue("all_to_all", out, in, o.asyncOp);
  }
  Handle alltoall_base(at::Tensor& out, at::Tensor& in, std::vector<int64_t>& out_splits,
                       std::vector<int64_t>& in_splits, const c10d::AllToAllOptions& o) override {
    return issue("all_to_all_single", {out}, {in}, o.asyncOp, out_splits, in_splits);
  }
  // Tags are ignored and messages match in order, as in NCCL.
  Handle send(Tensors& t, int peer, int) override { return issue("send", {}, t, true, peer); }
  Handle recv(Tensors& t, int peer, int) override { return issue("recv", t, {}, true, peer); }
  Handle barrier(const c10d::BarrierOptions& o) override {
    return issue("barrier", {}, {}, o.asyncOp);
  }
};

// Python can receive a backend only by way of a process group.
void attach_backend(const c10::OperatorHandle&, torch::jit::Stack* stack) {
  auto communicator = torch::jit::pop(*stack);
  const auto group = torch::jit::pop(*stack).toCustomClass<c10d::ProcessGroup>();
  group->setBackend(kDevice, c10d::ProcessGroup::BackendType::CUSTOM,
                    c10::make_intrusive<Backend>(group->getRank(), group->getSize(), communicator));
}

}  // namespace sim

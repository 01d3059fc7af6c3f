// Registration with torch, and the C functions that native.py calls.
// This is the only translation unit, because parsing torch's headers is most of the build.
#include <ATen/detail/PrivateUse1HooksInterface.h>
#include <torch/library.h>

#include "backend.h"
#include "tensors.h"

namespace sim {

struct Hooks final : at::PrivateUse1HooksInterface {
  bool isBuilt() const override { return true; }
  bool isAvailable() const override { return device_count > 0; }
  bool hasPrimaryContext(c10::DeviceIndex) const override { return true; }
  c10::DeviceIndex deviceCount() const override { return device_count; }
  c10::DeviceIndex getCurrentDevice() const override { return current_device; }
  at::Generator getNewGenerator(c10::DeviceIndex index) const override {
    return at::make_generator<Generator>(resolve(index));
  }
  c10::Allocator* getPinnedMemoryAllocator() const override { return pinned_allocator; }
  bool isPinnedPtr(const void* data) const override { return PinnedAllocator::holds(data); }
  void resizePrivateUse1Bytes(const c10::Storage& storage, size_t nbytes) const override {
    at::Tensor bytes = at::detail::make_tensor<c10::TensorImpl>(
        c10::Storage(storage), kDeviceKeys, caffe2::TypeMeta::Make<uint8_t>());
    bytes.unsafeGetTensorImpl()->set_sizes_contiguous({static_cast<int64_t>(storage.nbytes())});
    upcall("resize_storage", bytes, static_cast<int64_t>(nbytes));
  }
};

C10_REGISTER_GUARD_IMPL(PrivateUse1, Guard);

TORCH_LIBRARY(sim, m) {
  m.def("upcall(str name, Any arguments) -> SimObject");
  m.def("host", host);
  m.def("adopt", adopt);
  m.def("follow", follow);
  m.def("relocate", relocate);
  m.def("reallocate", reallocate);
  m.def("attach_backend(__torch__.torch.classes.c10d.ProcessGroup group, SimObject python) -> ()",
        torch::CppFunction::makeFromBoxedFunction<attach_backend>());
}

// Resolving these bits takes a copy, and a copy needs the alias.
TORCH_LIBRARY_IMPL(sim, Conjugate, m) { m.impl("host", torch::CppFunction::makeFallthrough()); }
TORCH_LIBRARY_IMPL(sim, Negative, m) { m.impl("host", torch::CppFunction::makeFallthrough()); }

TORCH_LIBRARY_IMPL(aten, PrivateUse1, m) {
  m.impl("empty.memory_format", empty);
  m.impl("empty_strided", empty_strided);
  m.impl("_has_compatible_shallow_copy_type", shallow_copyable);
  for (const char* name : {"as_strided", "view", "_reshape_alias", "unfold", "view_as_real",
                           "view_as_complex", "resize_", "is_set_to", "set_.source_Tensor",
                           "set_.source_Storage", "set_.source_Storage_storage_offset"}) {
    m.impl(name, torch::CppFunction::makeFromBoxedFunction<as_on_host>());
  }
}

TORCH_LIBRARY_IMPL(aten, AutogradPrivateUse1, m) {
  m.impl("_has_compatible_shallow_copy_type", shallow_copyable);
}

TORCH_LIBRARY_IMPL(_, AutocastPrivateUse1, m) { m.fallback(torch::CppFunction::makeFallthrough()); }

extern "C" {

void sim_start(int count, int64_t bytes, bool narrow) {
  device_count = count;
  capacity = bytes;
  narrows_float64 = narrow;
  c10::SetAllocator(kDevice, allocator);
  at::RegisterPrivateUse1HooksInterface(new Hooks);
}

int sim_current_device() { return current_device; }

int sim_current_stream(int device) { return current_stream[device]; }

void sim_read_ledger(int device, Ledger* copy) {
  const std::lock_guard lock(ledger_mutex);
  *copy = ledgers[device];
}

void sim_release_cache(int device) {
  const std::lock_guard lock(ledger_mutex);
  ledgers[device].reserved = round_up(ledgers[device].allocated, kSegmentUnit);
}

void sim_reset_peaks(int device) {
  const std::lock_guard lock(ledger_mutex);
  ledgers[device].peak_allocated = ledgers[device].allocated;
  ledgers[device].peak_reserved = ledgers[device].reserved;
}

void sim_withhold(int device, int64_t bytes) {
  const std::lock_guard lock(ledger_mutex);
  withheld[device] = bytes;
}

void sim_fulfil(Promise* address, const char* error) {
  const std::unique_ptr<Promise> promise(address);
  if (error) {
    promise->future->setError(std::make_exception_ptr(std::runtime_error(error)));
  } else {
    promise->future->markCompleted(c10::IValue(promise->value));
  }
}

}  // extern "C"

}  // namespace sim

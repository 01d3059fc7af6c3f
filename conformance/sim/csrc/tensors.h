// Making device tensors, and seeing the same memory as a host tensor.
#pragma once

#include <ATen/EmptyTensor.h>
#include <ATen/core/Tensor.h>
#include <c10/core/DeviceGuard.h>

#include "memory.h"

namespace sim {

constexpr c10::DispatchKeySet kDeviceKeys(c10::DispatchKey::PrivateUse1);
constexpr c10::DispatchKeySet kHostKeys(c10::DispatchKey::CPU);

bool narrows_float64 = false;

c10::ScalarType stored_type(std::optional<c10::ScalarType> requested) {
  const auto dtype = c10::dtype_or_default(requested);
  return narrows_float64 && dtype == c10::kDouble ? c10::kFloat : dtype;
}

at::Tensor empty(c10::IntArrayRef size, std::optional<c10::ScalarType> dtype,
                 std::optional<c10::Layout>, std::optional<c10::Device> device,
                 std::optional<bool> pin, std::optional<c10::MemoryFormat> format) {
  TORCH_CHECK(!pin.value_or(false), "Only dense CPU tensors can be pinned");
  const c10::OptionalDeviceGuard guard(device);
  return at::detail::empty_generic(size, allocator, kDeviceKeys, stored_type(dtype), format);
}

at::Tensor empty_strided(c10::IntArrayRef size, c10::IntArrayRef stride,
                         std::optional<c10::ScalarType> dtype, std::optional<c10::Layout>,
                         std::optional<c10::Device> device, std::optional<bool> pin) {
  TORCH_CHECK(!pin.value_or(false), "Only dense CPU tensors can be pinned");
  const c10::OptionalDeviceGuard guard(device);
  return at::detail::empty_strided_generic(size, stride, allocator, kDeviceKeys,
                                           stored_type(dtype));
}

Block& block_of(const c10::Storage& storage) {
  auto* block = storage.data_ptr().cast_context<Block>(free_block);
  TORCH_CHECK(block, "sim error: this memory was not allocated by the device");
  return *block;
}

at::Tensor shaped_like(const at::Tensor& model, c10::Storage storage, c10::DispatchKeySet keys) {
  auto tensor = at::detail::make_tensor<c10::TensorImpl>(std::move(storage), keys, model.dtype());
  tensor.unsafeGetTensorImpl()->set_sizes_and_strides(model.sizes(), model.strides(),
                                                      model.storage_offset());
  tensor._set_conj(model.is_conj());
  tensor._set_neg(model.is_neg());
  return tensor;
}

at::Tensor host(const at::Tensor& tensor) {
  const auto& storage = block_of(tensor.storage()).host;
  const auto needed = at::detail::computeStorageNbytes(tensor.sizes(), tensor.strides(),
                                                       tensor.itemsize(), tensor.storage_offset());
  TORCH_CHECK(needed <= storage.nbytes(), "sim error: illegal memory access: the tensor needs ",
              needed, " bytes and its storage has ", storage.nbytes());
  return shaped_like(tensor, storage, kHostKeys);
}

// A device tensor on a host tensor's memory. Another process's memory is not counted here.
at::Tensor adopt(const at::Tensor& source, int64_t device, bool counted) {
  const auto nbytes = source.storage().nbytes();
  auto block = std::make_unique<Block>(resolve(device), counted ? nbytes : 0);
  block->host = source.storage();
  c10::Storage storage({}, nbytes, pointer_to(std::move(block)), allocator, counted);
  return shaped_like(source, std::move(storage), kDeviceKeys);
}

// Catch up with a host kernel that resized the alias of its `out` argument.
void follow(const at::Tensor& tensor, const at::Tensor& alias) {
  const auto& storage = tensor.storage();
  if (storage.nbytes() != alias.storage().nbytes()) {
    auto block = std::make_unique<Block>(tensor.device().index(), alias.storage().nbytes());
    block->host = alias.storage();
    storage.set_data_ptr_noswap(pointer_to(std::move(block)));
    storage.set_nbytes(alias.storage().nbytes());
  }
  tensor.unsafeGetTensorImpl()->set_sizes_and_strides(alias.sizes(), alias.strides(),
                                                      alias.storage_offset());
}

// Put the tensor's storage, and every host alias of it, on the memory of `target`.
void relocate(const at::Tensor& tensor, const at::Tensor& target) {
  auto& block = block_of(tensor.storage());
  block.host.set_data_ptr_noswap(target.storage().set_data_ptr({}));
  auto* owned = static_cast<Block*>(tensor.storage().mutable_data_ptr().release_context());
  tensor.storage().set_data_ptr_noswap(pointer_to(std::unique_ptr<Block>(owned)));
}

void reallocate(const at::Tensor& tensor, int64_t nbytes) {
  const auto& storage = tensor.storage();
  auto fresh = allocate_on(tensor.device().index(), nbytes);
  const auto kept = std::min<size_t>(nbytes, storage.nbytes());
  if (kept) std::memcpy(fresh.get(), storage.data(), kept);
  storage.set_data_ptr_noswap(std::move(fresh));
  storage.set_nbytes(nbytes);
}

// The host's kernels for views, set_ and resize_ never compute, so they serve as they are.
void as_on_host(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const auto& self = (stack->end() - op.schema().arguments().size())->toTensor();
  const c10::DeviceGuard guard(self.device());
  op.redispatchBoxed(kHostKeys, stack);
}

// Lets `parameter.data = parameter.data.to("cpu")` cross devices, as it does on CUDA.
bool shallow_copyable(const at::Tensor& self, const at::Tensor& from) {
  const auto dense = [](const at::Tensor& t) {
    return t.layout() == c10::kStrided && (t.is_cpu() || t.is_privateuseone());
  };
  return dense(self) && dense(from);
}

}  // namespace sim

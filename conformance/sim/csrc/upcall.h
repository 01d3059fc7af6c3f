// Calls from C++ into upcalls.py. They go through the dispatcher, which takes the GIL and
// carries exceptions, so nothing here needs Python.h.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

namespace sim {

constexpr auto kDevice = c10::DeviceType::PrivateUse1;

// The result is an opaque Python object: keep it, or convert it with `as`.
template <class... Args>
c10::IValue upcall(const char* name, Args&&... args) {
  static const auto op = c10::Dispatcher::singleton().findSchemaOrThrow("sim::upcall", "");
  std::vector<c10::IValue> packed{c10::IValue(std::forward<Args>(args))...};
  torch::jit::Stack stack{name, c10::ivalue::Tuple::create(std::move(packed))};
  op.redispatchBoxed(c10::DispatchKeySet(c10::DispatchKey::CPU), &stack);
  return stack.back();
}

template <class T>
T as(const c10::IValue& object) {
  return object.toPyObjectHolder()->toIValue(c10::getTypePtrCopy<T>()).template to<T>();
}

}  // namespace sim

// The current device and stream of each thread. What streams and events mean is in Python.
#pragma once

#include <ATen/EmptyTensor.h>
#include <ATen/core/Generator.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>

#include <cstring>

#include "upcall.h"

namespace sim {

constexpr int kMaxDevices = 64;
constexpr int kStreamPool = 32;  // Handed out in rotation, as CUDA's are.

int device_count = 0;
thread_local c10::DeviceIndex current_device = 0;
thread_local c10::StreamId current_stream[kMaxDevices] = {};

c10::DeviceIndex resolve(c10::DeviceIndex index) {
  const int found = index < 0 ? current_device : index;
  TORCH_CHECK(found < device_count, "sim error: invalid device ordinal ", found, ": ",
              device_count, " devices are visible");
  return found;
}

struct Guard final : c10::impl::DeviceGuardImplInterface {
  using Device = c10::Device;
  using Stream = c10::Stream;

  static c10::IValue& mark(void* event) { return *static_cast<c10::IValue*>(event); }
  static Stream stream(Device device, c10::StreamId id) {
    return Stream(Stream::UNSAFE, Device(kDevice, resolve(device.index())), id);
  }

  c10::DeviceType type() const override { return kDevice; }
  c10::DeviceIndex deviceCount() const noexcept override { return device_count; }
  Device getDevice() const override { return Device(kDevice, current_device); }
  void setDevice(Device device) const override { current_device = resolve(device.index()); }
  void uncheckedSetDevice(Device device) const noexcept override {
    if (device.has_index()) current_device = device.index();
  }
  Device exchangeDevice(Device device) const override {
    const auto previous = getDevice();
    setDevice(device);
    return previous;
  }
  void synchronizeDevice(c10::DeviceIndex index) const override {
    upcall("synchronize_device", resolve(index));
  }

  Stream getStream(Device device) const override {
    return stream(device, current_stream[resolve(device.index())]);
  }
  Stream getDefaultStream(Device device) const override { return stream(device, 0); }
  Stream getNewStream(Device device, int) const override {
    static std::atomic<unsigned> made[kMaxDevices];
    return stream(device, 1 + made[resolve(device.index())]++ % kStreamPool);
  }
  Stream getStreamFromGlobalPool(Device device, bool) const override {
    return getNewStream(device, 0);
  }
  Stream exchangeStream(Stream next) const override {
    const auto previous = getStream(next.device());
    current_stream[previous.device_index()] = next.id();
    return previous;
  }
  bool queryStream(const Stream& s) const override {
    return as<bool>(upcall("query_stream", s.device_index(), s.id()));
  }
  void synchronizeStream(const Stream& s) const override {
    upcall("synchronize_stream", s.device_index(), s.id());
  }

  void record(void** event, const Stream& s, c10::DeviceIndex, c10::EventFlag) const override {
    auto recorded = upcall("record_event", s.device_index(), s.id());
    if (!*event) *event = new c10::IValue;
    mark(*event) = std::move(recorded);
  }
  void destroyEvent(void* event, c10::DeviceIndex) const noexcept override {
    delete static_cast<c10::IValue*>(event);
  }
  void block(void* event, const Stream& s) const override {
    if (event) upcall("wait_event", s.device_index(), s.id(), mark(event));
  }
  bool queryEvent(void* event) const override {
    return !event || as<bool>(upcall("query_event", mark(event)));
  }
  void synchronizeEvent(void* event) const override {
    if (event) upcall("synchronize_event", mark(event));
  }
  double elapsedTime(void* start, void* end, c10::DeviceIndex) const override {
    return as<double>(upcall("elapsed_time", mark(start), mark(end)));
  }
};

// A seed and an offset, laid out as CUDA's are because DTensor edits the state in place.
struct Generator final : c10::GeneratorImpl {
  uint64_t state[2] = {c10::default_rng_seed_val, 0};

  explicit Generator(c10::DeviceIndex index)
      : GeneratorImpl({kDevice, index}, c10::DispatchKeySet(c10::DispatchKey::PrivateUse1)) {}
  uint64_t current_seed() const override { return state[0]; }
  uint64_t get_offset() const override { return state[1]; }
  void set_offset(uint64_t offset) override { state[1] = offset; }
  void set_current_seed(uint64_t seed) override {
    state[0] = seed;
    state[1] = 0;
  }
  uint64_t seed() override {
    set_current_seed(c10::detail::getNonDeterministicRandom());
    return state[0];
  }
  c10::intrusive_ptr<c10::TensorImpl> get_state() const override {
    const auto bytes = at::detail::empty_cpu({int64_t{sizeof state}}, c10::kByte);
    std::memcpy(bytes.data_ptr(), state, sizeof state);
    return bytes.getIntrusivePtr();
  }
  void set_state(const c10::TensorImpl& bytes) override {
    at::detail::check_rng_state(bytes);
    TORCH_CHECK(bytes.numel() == sizeof state, "sim error: an RNG state has ", sizeof state,
                " bytes and this one has ", bytes.numel());
    std::memcpy(state, bytes.data(), sizeof state);
  }
  Generator* clone_impl() const override {
    auto* copy = new Generator(device_.index());
    std::memcpy(copy->state, state, sizeof state);
    return copy;
  }
};

}  // namespace sim

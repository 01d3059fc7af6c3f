// The current device and stream of each thread. What streams and events mean is in Python.
#pragma once

#include <ATen/CPUGeneratorImpl.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>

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

// The host's engine under a device's name, so that its state can be lent to host kernels.
struct Generator final : at::CPUGeneratorImpl {
  explicit Generator(c10::DeviceIndex index) {
    device_ = c10::Device(kDevice, index);
    key_set_ = c10::DispatchKeySet(c10::DispatchKey::PrivateUse1);
  }
  void set_current_seed(uint64_t seed) override {
    // The engine reads 32 bits of a seed, and a device's generator reads all 64.
    CPUGeneratorImpl::set_current_seed(seed ^ ((seed >> 32) * 0x9E3779B1u));
    auto seeded = engine();
    auto state = seeded.data();
    state.seed_ = seed;
    seeded.set_data(state);
    set_engine(seeded);
  }
  CPUGeneratorImpl* clone_impl() const override {
    auto* copy = new Generator(device_.index());
    copy->set_state(*get_state());
    return copy;
  }
};

}  // namespace sim

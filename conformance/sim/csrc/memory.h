// Device memory is a host storage plus an entry in the device's ledger.
#pragma once

#include <c10/core/CPUAllocator.h>
#include <c10/core/CachingDeviceAllocator.h>

#include <cstring>
#include <map>
#include <mutex>

#include "device.h"

namespace sim {

constexpr int64_t kBlockUnit = 512;
constexpr int64_t kSegmentUnit = 2 << 20;
// Larger blocks come fresh from the kernel, so they cannot hold a former owner's data.
constexpr size_t kScrubLimit = 32 << 20;

// Mirrors memory.Figures.
struct Ledger {
  int64_t allocated, peak_allocated, reserved, peak_reserved, blocks, ooms;
};

int64_t capacity = 0;
// What set_per_process_memory_fraction keeps from this process.
int64_t withheld[kMaxDevices] = {};
Ledger ledgers[kMaxDevices] = {};
std::mutex ledger_mutex;

int64_t round_up(int64_t size, int64_t unit) { return (size + unit - 1) / unit * unit; }

int64_t charge(c10::DeviceIndex device, size_t nbytes) {
  const std::lock_guard lock(ledger_mutex);
  auto& ledger = ledgers[device];
  const auto room = std::max<int64_t>(0, capacity - withheld[device] - ledger.allocated);
  if (nbytes > static_cast<size_t>(room)) {
    ++ledger.ooms;
    TORCH_CHECK_WITH(OutOfMemoryError, false, "sim out of memory. Tried to allocate ", nbytes,
                     " bytes on sim:", int(device), ", which has ", room,
                     " of ", capacity, " bytes free.");
  }
  const auto size = round_up(nbytes, kBlockUnit);
  ledger.allocated += size;
  ledger.blocks += size > 0;
  ledger.reserved = std::max(ledger.reserved, round_up(ledger.allocated, kSegmentUnit));
  ledger.peak_allocated = std::max(ledger.peak_allocated, ledger.allocated);
  ledger.peak_reserved = std::max(ledger.peak_reserved, ledger.reserved);
  return size;
}

struct Block {
  c10::DeviceIndex device;
  int64_t charged;
  c10::Storage host;

  Block(c10::DeviceIndex index, size_t nbytes) : device(index), charged(charge(index, nbytes)) {}
  ~Block() {
    const std::lock_guard lock(ledger_mutex);
    ledgers[device].allocated -= charged;
    ledgers[device].blocks -= charged > 0;
  }
};

void free_block(void* block) { delete static_cast<Block*>(block); }

c10::DataPtr pointer_to(std::unique_ptr<Block> block) {
  const c10::Device device(kDevice, block->device);
  void* data = block->host.mutable_data();
  return {data, block.release(), free_block, device};
}

c10::DataPtr allocate_on(c10::DeviceIndex device, size_t nbytes) {
  auto block = std::make_unique<Block>(device, nbytes);
  block->host = c10::Storage({}, nbytes, c10::GetDefaultCPUAllocator(), /*resizable=*/true);
  // malloc often returns the block just freed, whose old contents would hide a missing refill.
  if (nbytes && nbytes <= kScrubLimit) std::memset(block->host.mutable_data(), 0xFF, nbytes);
  return pointer_to(std::move(block));
}

struct Allocator final : c10::DeviceAllocator {
  c10::DataPtr allocate(size_t nbytes) override { return allocate_on(resolve(-1), nbytes); }
  void copy_data(void* to, const void* from, size_t nbytes) const override {
    default_copy_data(to, from, nbytes);
  }
  bool initialized() override { return true; }
  void emptyCache(c10::MempoolId_t) override { upcall("empty_cache"); }
  void recordStream(const c10::DataPtr&, c10::Stream) override {}
  void resetAccumulatedStats(c10::DeviceIndex) override {}
  void resetPeakStats(c10::DeviceIndex device) override { upcall("reset_peaks", device); }
  c10::CachingDeviceAllocator::DeviceStats getDeviceStats(c10::DeviceIndex device) override {
    const auto figures = as<std::vector<int64_t>>(upcall("figures", device));
    c10::CachingDeviceAllocator::DeviceStats stats;
    stats.allocated_bytes[0].current = figures[0];
    stats.allocated_bytes[0].peak = figures[1];
    stats.reserved_bytes[0].current = figures[2];
    stats.reserved_bytes[0].peak = figures[3];
    stats.allocation[0].current = figures[4];
    stats.num_ooms = figures[5];
    stats.active_bytes = stats.allocated_bytes;
    return stats;
  }
  std::pair<size_t, size_t> getMemoryInfo(c10::DeviceIndex device) override {
    const auto info = as<std::vector<int64_t>>(upcall("free_and_total", device));
    return {info[0], info[1]};
  }
};

struct PinnedAllocator final : c10::Allocator {
  // Never destroyed: tensors may outlive this library's statics.
  static inline auto& sizes = *new std::map<uintptr_t, size_t>;
  static inline std::mutex mutex;

  c10::DataPtr allocate(size_t nbytes) override {
    if (!as<bool>(upcall("lock_pages", static_cast<int64_t>(nbytes)))) {
      return c10::GetDefaultCPUAllocator()->allocate(nbytes);
    }
    void* data = c10::GetDefaultCPUAllocator()->raw_allocate(nbytes);
    const std::lock_guard lock(mutex);
    if (data) sizes[reinterpret_cast<uintptr_t>(data)] = nbytes;
    return {data, data, release, c10::Device(c10::kCPU)};
  }
  void copy_data(void* to, const void* from, size_t nbytes) const override {
    default_copy_data(to, from, nbytes);
  }
  static void release(void* data) {
    const std::lock_guard lock(mutex);
    sizes.erase(reinterpret_cast<uintptr_t>(data));
    c10::GetDefaultCPUAllocator()->raw_deallocate(data);
  }
  static bool holds(const void* data) {
    const auto address = reinterpret_cast<uintptr_t>(data);
    const std::lock_guard lock(mutex);
    auto range = sizes.upper_bound(address);
    if (range == sizes.begin()) return false;
    --range;
    return address < range->first + range->second;
  }
};

auto* const allocator = new Allocator;
auto* const pinned_allocator = new PinnedAllocator;

}  // namespace sim

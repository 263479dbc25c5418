#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace minewire {

// Repeatable random numbers: the ChaCha20 stream under the SHA-256 of some text. The standard library's
// distributions differ between platforms, and a weaker generator could be recovered from the open cells.
class RandomStream {
 public:
  explicit RandomStream(std::string_view key_text);

  // Uniform in [0, bound), by Lemire's multiply-and-reject.
  uint32_t below(uint32_t bound) {
    uint64_t product = uint64_t{next()} * bound;
    if (static_cast<uint32_t>(product) < bound) {
      const uint32_t biased = -bound % bound;
      while (static_cast<uint32_t>(product) < biased) product = uint64_t{next()} * bound;
    }
    return static_cast<uint32_t>(product >> 32);
  }

 private:
  uint32_t next() {
    if (used_ == buffer_.size()) refill();
    const uint8_t* bytes = &buffer_[used_];
    used_ += 4;
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | uint32_t{bytes[3]} << 24;
  }
  void refill();

  std::array<uint8_t, 32> key_{};
  std::array<uint8_t, 512> buffer_{};
  size_t used_ = sizeof buffer_;
  uint64_t block_ = 0;
};

}  // namespace minewire

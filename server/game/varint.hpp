#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

// Numbers at seven bits a byte, lowest first, as stored moves have them. Reading throws std::runtime_error
// for bytes that are cut short.
namespace minewire {

inline constexpr uint8_t kVarintGoesOn = 0x80;

inline void append_varint(std::string& bytes, uint64_t number) {
  for (; number >= kVarintGoesOn; number /= kVarintGoesOn) {
    bytes += static_cast<char>(number % kVarintGoesOn | kVarintGoesOn);
  }
  bytes += static_cast<char>(number);
}

inline std::string_view take_bytes(std::string_view& bytes, size_t count) {
  if (bytes.size() < count) throw std::runtime_error("stored moves are cut short");
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return taken;
}

inline uint8_t take_byte(std::string_view& bytes) {
  return take_bytes(bytes, 1).front();
}

inline uint64_t take_varint(std::string_view& bytes) {
  uint64_t number = 0;
  for (int shift = 0; shift < 49; shift += 7) {
    const uint8_t byte = take_byte(bytes);
    number |= uint64_t{byte} % kVarintGoesOn << shift;
    if (byte < kVarintGoesOn) return number;
  }
  throw std::runtime_error("stored moves are damaged");
}

}  // namespace minewire

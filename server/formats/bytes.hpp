#pragma once

#include <cstdint>

#include "server/formats/readers.hpp"

// Every integer in these formats is big-endian.
namespace minewire::formats {

// Reads from the front, and refuses to go past the end.
class ByteReader {
 public:
  // `part` names what is being read, for the message if it is cut short.
  ByteReader(std::string_view bytes, std::string_view part) : rest_(bytes), part_(part) {}

  void enter(std::string_view part) { part_ = part; }
  std::string_view rest() const { return rest_; }

  std::string_view take(size_t count) {
    if (count > rest_.size()) kCutShort.reject("it is cut short in the {}", part_);
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  ByteReader section(size_t count, std::string_view part) {
    enter(part);
    return {take(count), part};
  }

  int u8() { return static_cast<int>(integer(1)); }
  int u16() { return static_cast<int>(integer(2)); }
  int i16() { return static_cast<int16_t>(integer(2)); }
  int u24() { return static_cast<int>(integer(3)); }
  uint32_t u32() { return integer(4); }

  // Up to a zero byte, which is passed over.
  std::string_view closed_text() {
    const std::string_view text = take(rest_.find('\0'));
    take(1);
    return text;
  }

  // After a byte that gives its length.
  std::string_view counted_text() { return take(u8()); }

 private:
  uint32_t integer(size_t width) {
    uint32_t value = 0;
    for (const char byte : take(width)) value = value << 8 | static_cast<uint8_t>(byte);
    return value;
  }

  std::string_view rest_;
  std::string_view part_;
};

// Appends the lowest `width` bytes.
inline void put(std::string& bytes, int width, int64_t value) {
  while (width-- > 0) bytes += static_cast<char>(value >> (8 * width));
}

}  // namespace minewire::formats

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "server/game/pointer.hpp"

namespace minewire {

// A stretch of a pointer's path, packed without loss to two or three bytes a point. Each point is three
// signed Exp-Golomb codes: how much longer its step took than the last, and how far it went across and down.
class PointerLog {
 public:
  // Throws std::runtime_error if the bytes are not a log.
  static PointerPath unpack(std::string_view bytes);

  void append(PointerPoint point);

  bool empty() const { return bytes_.empty(); }
  Millis first_time() const { return first_time_; }
  Millis last_time() const { return last_.time; }
  const std::string& bytes() const { return bytes_; }

 private:
  void append_number(int64_t number, int low_bits);

  std::string bytes_;
  size_t bits_ = 0;
  Millis first_time_{};
  PointerPoint last_;
  Millis last_step_{};
};

}  // namespace minewire

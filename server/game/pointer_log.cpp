#include "server/game/pointer_log.hpp"

#include <bit>
#include <stdexcept>

namespace minewire {
namespace {

// The bits that a code always has. Points come at a steady rate, but seldom stand still.
constexpr int kLowBitsOfTime = 0;
constexpr int kLowBitsOfPlace = 2;

constexpr unsigned kFirstBit = 0x80;

class BitReader {
 public:
  explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

  // Every code has a 1 in it, so only the last byte's padding is all zeros.
  bool at_end() const {
    const size_t left = bytes_.size() * 8 - taken_;
    return left == 0 || (left < 8 && static_cast<uint8_t>(bytes_.back()) % (1U << left) == 0);
  }

  int64_t number(int low_bits) {
    constexpr int kMostBits = 40;
    int bits = low_bits;
    while (!bit()) ++bits;
    if (bits > kMostBits) throw std::runtime_error("a stored pointer path is damaged");
    int64_t code = 1;
    for (; bits > 0; --bits) code = code * 2 + (bit() ? 1 : 0);
    code -= int64_t{1} << low_bits;
    return code % 2 == 0 ? code / 2 : -(code + 1) / 2;
  }

 private:
  bool bit() {
    if (taken_ == bytes_.size() * 8) throw std::runtime_error("a stored pointer path is cut short");
    const size_t place = taken_++;
    return (static_cast<uint8_t>(bytes_[place / 8]) & kFirstBit >> place % 8) != 0;
  }

  std::string_view bytes_;
  size_t taken_ = 0;
};

}  // namespace

PointerPath PointerLog::unpack(std::string_view bytes) {
  PointerPath path;
  PointerPoint point;
  Millis step{};
  for (BitReader in(bytes); !in.at_end(); path.push_back(point)) {
    step += Millis(in.number(kLowBitsOfTime));
    point.time += step;
    point.x = static_cast<int>(point.x + in.number(kLowBitsOfPlace));
    point.y = static_cast<int>(point.y + in.number(kLowBitsOfPlace));
  }
  return path;
}

void PointerLog::append(PointerPoint point) {
  if (empty()) first_time_ = point.time;
  const Millis step = point.time - last_.time;
  append_number((step - last_step_).count(), kLowBitsOfTime);
  append_number(point.x - last_.x, kLowBitsOfPlace);
  append_number(point.y - last_.y, kLowBitsOfPlace);
  last_ = point;
  last_step_ = step;
}

// As many zeros as the code has bits beyond the least, and then the code.
void PointerLog::append_number(int64_t number, int low_bits) {
  const uint64_t code = (number < 0 ? -2 * number - 1 : 2 * number) + (int64_t{1} << low_bits);
  const auto width = static_cast<int>(std::bit_width(code));
  bits_ += width - 1 - low_bits;
  bytes_.resize((bits_ + width + 7) / 8);
  for (int place = width - 1; place >= 0; --place, ++bits_) {
    if ((code >> place) % 2 != 0) bytes_[bits_ / 8] |= static_cast<char>(kFirstBit >> bits_ % 8);
  }
}

}  // namespace minewire

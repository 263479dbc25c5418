#include "server/game/move_log.hpp"

#include <cstdint>
#include <stdexcept>

namespace minewire {
namespace {

constexpr uint64_t kActionSlots = 8;
constexpr uint8_t kMore = 0x80;

[[noreturn]] void damaged() {
  throw std::runtime_error("a stored move log is damaged");
}

uint8_t take_byte(std::string_view& bytes) {
  if (bytes.empty()) damaged();
  const auto byte = static_cast<uint8_t>(bytes.front());
  bytes.remove_prefix(1);
  return byte;
}

uint64_t take_varint(std::string_view& bytes) {
  uint64_t value = 0;
  for (int shift = 0; shift < 49; shift += 7) {
    const uint8_t byte = take_byte(bytes);
    value |= uint64_t{byte} % kMore << shift;
    if (byte < kMore) return value;
  }
  damaged();
}

}  // namespace

MoveLog MoveLog::from_bytes(std::string bytes) {
  MoveLog log;
  log.bytes_ = std::move(bytes);
  const std::vector<TimedMove> moves = log.moves();
  log.size_ = static_cast<int>(moves.size());
  if (!moves.empty()) log.last_time_ = moves.back().time;
  return log;
}

void MoveLog::append(TimedMove timed) {
  const Millis time = std::max(timed.time, last_time_);
  uint64_t head = (time - last_time_).count() * kActionSlots + static_cast<uint64_t>(timed.move.action);
  for (; head >= kMore; head /= kMore) bytes_ += static_cast<char>(head % kMore | kMore);
  bytes_ += {static_cast<char>(head), static_cast<char>(timed.move.at.x), static_cast<char>(timed.move.at.y)};
  last_time_ = time;
  ++size_;
}

std::vector<TimedMove> MoveLog::moves() const {
  std::vector<TimedMove> moves;
  moves.reserve(size_);
  Millis time{};
  for (std::string_view rest = bytes_; !rest.empty();) {
    const uint64_t head = take_varint(rest);
    const auto action = static_cast<Action>(head % kActionSlots);
    if (action > Action::clear_mark) damaged();
    time += Millis(head / kActionSlots);
    const Point at{take_byte(rest), take_byte(rest)};
    moves.push_back({time, {action, at}});
  }
  return moves;
}

}  // namespace minewire

#include "server/game/move_log.hpp"

#include <cstdint>
#include <stdexcept>

#include "server/game/varint.hpp"

namespace minewire {
namespace {

constexpr uint64_t kVersion = 2;
constexpr uint64_t kCodes = 8;
constexpr uint64_t kSeatCode = 6;
constexpr uint64_t kVersionCode = 7;

}  // namespace

MoveLog MoveLog::from_bytes(std::string bytes) {
  MoveLog log;
  log.bytes_ = std::move(bytes);
  const std::vector<TimedMove> moves = log.moves();
  log.size_ = static_cast<int>(moves.size());
  if (!moves.empty()) {
    log.last_time_ = moves.back().time;
    log.last_seat_ = moves.back().seat;
  }
  return log;
}

void MoveLog::append(TimedMove timed) {
  if (bytes_.empty()) append_head(kVersion, kVersionCode);
  if (timed.seat != last_seat_) append_head(timed.seat, kSeatCode);
  const Millis time = std::max(timed.time, last_time_);
  append_head((time - last_time_).count(), static_cast<uint64_t>(timed.move.action));
  bytes_ += {static_cast<char>(timed.move.at.x), static_cast<char>(timed.move.at.y)};
  last_time_ = time;
  last_seat_ = timed.seat;
  ++size_;
}

void MoveLog::append_head(uint64_t number, uint64_t code) {
  append_varint(bytes_, number * kCodes + code);
}

std::vector<TimedMove> MoveLog::moves() const {
  std::vector<TimedMove> moves;
  moves.reserve(size_);
  Millis time{};
  int seat = 0;
  for (std::string_view rest = bytes_; !rest.empty();) {
    const bool first = rest.size() == bytes_.size();
    const uint64_t head = take_varint(rest);
    const uint64_t number = head / kCodes;
    if (head % kCodes == kVersionCode) {
      if (!first || number != kVersion) throw std::runtime_error("a stored move log has an unknown version");
    } else if (head % kCodes == kSeatCode) {
      seat = static_cast<int>(number);
    } else {
      time += Millis(number);
      const Point at{take_byte(rest), take_byte(rest)};
      moves.push_back({time, {static_cast<Action>(head % kCodes), at}, seat});
    }
  }
  return moves;
}

}  // namespace minewire

#pragma once

#include <string>
#include <vector>

#include "server/game/move.hpp"

namespace minewire {

// A game's moves, packed to about four bytes each. The same bytes serve in memory and in the database, and
// they only ever grow. Each item starts with a varint of (number * 8 + code):
//   codes 0 to 5   a move with that Action, `number` milliseconds after the last; its x and y follow
//   code 6         the moves from here on are those of seat `number`, where they begin with seat 0
//   code 7         first of all, the format's version. A log without it is of version 1, which had no code 6
class MoveLog {
 public:
  // Throws std::runtime_error if the bytes are not a log.
  static MoveLog from_bytes(std::string bytes);

  // Times never go backward.
  void append(TimedMove timed);

  std::vector<TimedMove> moves() const;
  int size() const { return size_; }
  Millis last_time() const { return last_time_; }
  const std::string& bytes() const { return bytes_; }

 private:
  void append_head(uint64_t number, uint64_t code);

  std::string bytes_;
  int size_ = 0;
  int last_seat_ = 0;
  Millis last_time_{};
};

}  // namespace minewire

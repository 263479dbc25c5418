#pragma once

#include <string>
#include <vector>

#include "server/game/move.hpp"

namespace minewire {

// A game's moves, packed to about four bytes each. The same bytes serve in memory and in the database:
// per move, a varint of (milliseconds since the last move * 8 + action), then x and y.
class MoveLog {
 public:
  // Throws std::runtime_error if the bytes are not a log.
  static MoveLog from_bytes(std::string bytes);

  // Times never go backward.
  void append(TimedMove timed);

  std::vector<TimedMove> moves() const;
  int size() const { return size_; }
  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
  int size_ = 0;
  Millis last_time_{};
};

}  // namespace minewire

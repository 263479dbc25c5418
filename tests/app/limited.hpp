#pragma once

#include "tests/app/world.hpp"

namespace minewire {

// The largest board, with one mine, in its top left corner.
inline Json largest_board() {
  std::vector<std::string> layout(kMaxSide, std::string(kMaxSide, '.'));
  layout[0][0] = '*';
  return {{"layout", layout}};
}

class Limited : public World {
 protected:
  Limited() : World({.rate_limits = true}) {}

  // How many times `attempt` succeeds, with the clock standing still, before it is rate_limited.
  template <class Attempt>
  int count_allowed(Attempt attempt) {
    for (int count = 0; count < 1000; ++count) {
      const Json reply = attempt();
      if (reply.value("code", "") != "rate_limited") continue;
      loop.advance(Millis(reply["retry_ms"].get<int>()));
      EXPECT_NE(attempt().value("code", ""), "rate_limited");
      return count;
    }
    return -1;
  }

  // Other guests take the address to within a few thousand bytes of its limit.
  void store_nearly_all(const std::string& address) {
    const Json board = largest_board();
    Client* other = nullptr;
    for (int game = 0; game < 364; ++game) {
      if (game % 25 == 0) other = &player({}, address);
      other->tell("new_game", board);
      other->tell("reveal", {{"x", 0}, {"y", 0}});
    }
  }

  Client& ada = player();
};

}  // namespace minewire

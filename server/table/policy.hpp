#pragma once

#include "server/game/record.hpp"

namespace minewire {

// All that differs between the kinds of game. Nothing else tests a GameKind.
struct Policy {
  enum class Disclosed { at_its_end, after_its_day, with_its_round };
  enum class Saved { with_its_player, with_its_round, with_its_room };

  bool allows_aid = true;      // hints, analysis, peeking and pausing
  bool binds = false;          // its player can begin nothing else until it is over
  bool shared_board = false;   // others play the same one, from the same marked start
  std::optional<Aside> aside;  // where it waits while a race has its player
  Disclosed disclosed = Disclosed::at_its_end;
  Saved saved = Saved::with_its_player;
  std::optional<Unranked> never_ranked;
};

const Policy& policy_of(GameKind kind);

// The cell that is promised to be safe, on a board that was fixed before the first move.
std::optional<Point> promised_start(const GameRecord& game);

}  // namespace minewire

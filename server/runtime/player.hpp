#pragma once

#include "server/runtime/saved_games.hpp"
#include "server/store/accounts.hpp"
#include "server/store/players.hpp"

namespace minewire::runtime {

class Session;

// A player who is in this node's memory.
struct Player {
  Identity who;
  PlayerGames games;
  store::Permissions permissions;
  std::vector<std::string> recent_lines;  // what they said last, so that a reported line is known to be real

  // Refuses if they are muted.
  void check_may_speak(Moment now) const;
  void note_line(std::string text);

  // Kept by Players.
  Session* session = nullptr;  // null while away
  std::string address;         // the latest, which pays for what they store
  Instant away_since;
  std::vector<store::TokenHash> tokens;  // those seen since the player was loaded
  bool gone = false;                     // deleted, on another node, or freed from memory

  // Kept by the Saver.
  SavedGames saved;
  bool noted = false;
  bool in_journal = false;
};

using PlayerPtr = std::shared_ptr<Player>;

}  // namespace minewire::runtime

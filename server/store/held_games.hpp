#pragma once

#include "server/game/record.hpp"
#include "server/store/database.hpp"

// The games that a player has in hand: the current one, over or not, and those set aside. So that a save
// costs what has changed, a game's header and its moves are stored apart, and the moves are only appended.
namespace minewire::store {

struct HeldGame {
  GameRecord record;  // when it is saved, its log is not looked at
  int aside = 0;      // its place among those set aside, oldest first and from 1; 0 for the current game
  bool old_format = false;  // when it is found: an earlier release stored it, so it has to be saved whole
};

// A part of a game's log, from the byte `start` on. Stretches may overlap.
struct Stretch {
  GameId game;
  size_t start = 0;
  std::string moves;
};

// Collects changes to many players' games, to send each kind in one round trip.
class HeldGamesUpdate {
 public:
  // Forgets the player's other games.
  void set_games(const PlayerId& player, const std::vector<HeldGame>& games, Now now);
  void add_stretch(const PlayerId& player, const Stretch& stretch);
  void run(Database& database) const;

 private:
  std::vector<Values> players_;
  std::vector<Values> kept_;
  std::vector<Values> headers_;
  std::vector<Values> stretches_;
};

// A win is judged and ruled on where it is stored for good, and the copy that its player holds has to follow.
struct RuledWin {
  GameId game;
  std::optional<Unranked> reason;
};
std::optional<RuledWin> find_current_win(Database& database, const PlayerId& player);

// In the order in which they are saved: those set aside, and then the current one.
std::vector<HeldGame> find_held_games(Database& database, const PlayerId& player, Now now);

}  // namespace minewire::store

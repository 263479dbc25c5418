#pragma once

#include "server/room/lobby.hpp"
#include "server/room/round.hpp"

namespace minewire {

// A room's co-op game: one table, and everyone who has had a seat at it. A seat, and with it a colour, stays
// its player's for the whole game.
class JointGame {
 public:
  static constexpr int kMaxPlayers = 32;  // at a time

  // A new game, with its start cell open. `first` takes the first seat.
  JointGame(Draw draw, const RaceSettings& settings, PlayerId creator, const Identity& first, Instant now);
  // A stored one, whose clock stands.
  JointGame(KeptGame kept, const RaceSettings& settings);

  bool has_seat_for(const PlayerId& player) const;
  void check_seat_for(const PlayerId& player) const;

  // Gives the lobby's players their seats, and lets the clock run only while somebody is there.
  void follow(const Lobby& lobby, Instant now);

  // Puts `who` in the place of `player`, unless both have a seat.
  void rename(const PlayerId& player, const Identity& who);

  // The phase stays `running` after the game's end, until the result has been stored.
  void publish();
  Phase phase() const { return shares_ ? Phase::finished : Phase::running; }

  const TablePtr& table() const { return table_; }
  bool over() const { return table_->game().over(); }
  bool untouched() const { return table_->game().clicks() <= 1; }
  const PlayerId& creator() const { return creator_; }
  const std::vector<Identity>& crew() const { return crew_; }  // by seat
  std::optional<int> seat_of(const PlayerId& player) const;
  const std::optional<std::vector<Share>>& shares() const { return shares_; }  // once it has finished

 private:
  TablePtr table_;
  PlayerId creator_;
  std::vector<Identity> crew_;
  std::optional<std::vector<Share>> shares_;
};

}  // namespace minewire

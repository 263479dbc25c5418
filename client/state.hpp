#pragma once

#include "client/net/messages.hpp"

namespace minewire::client {

using Clock = std::chrono::steady_clock;
using Moment = Clock::time_point;

// What the server has told this player, kept up to date. It follows messages, and applies no rules.
class State {
 public:
  Identity me;
  std::optional<Game> game;
  std::optional<Race> race;
  std::optional<Hint> hint;  // until the board changes
  std::optional<Odds> odds;

  void apply(const Message& message, Moment now);

  Millis elapsed(Moment now) const;
  Millis frozen_for(Moment now) const;
  Millis phase_ends_in(Moment now) const;

  bool game_is(Status status) const { return game && game->progress.status == status; }
  bool game_under_way() const { return game_is(Status::playing) || game_is(Status::paused); }
  bool race_is(Phase phase) const { return race && race->phase == phase; }
  bool hosts() const { return race && race->host == me.id; }
  // Null for a spectator.
  const Racer* seat() const;
  // The game is this player's part of the round that is running or has just finished.
  bool has_race_game() const;

 private:
  void advance(const Message& message, Moment now);

  Moment game_heard_;
  Moment thaw_;
  Moment race_heard_;
};

// The requests that both of the client's faces make.
Request move_request(std::string_view op, Point at);
// A fresh board of the same kind.
Fields board_fields(const BoardSpec& spec);

}  // namespace minewire::client

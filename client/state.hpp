#pragma once

#include "client/net/messages.hpp"
#include "common/board.hpp"

namespace minewire::client {

using Clock = std::chrono::steady_clock;
using SteadyTime = Clock::time_point;

struct Game {
  GameId id;
  GameKind kind{};
  protocol::Spec spec;
  std::optional<Point> start;
  Board board;
  protocol::Progress progress;

  // Requests name their game, so that one that is late cannot land on the next.
  protocol::Target target(Point at) const { return {at.x, at.y, id}; }
};

// What the server has told this player, kept up to date. It follows messages, and applies no rules.
class State {
 public:
  Identity me;
  std::optional<Game> game;
  std::vector<Aside> set_aside;
  std::optional<message::Race> race;
  std::optional<message::Analysis> odds;

  // False, with nothing changed, for a message about another game.
  bool apply(const Incoming& heard, SteadyTime now);

  Millis elapsed(SteadyTime now) const;
  Millis frozen_for(SteadyTime now) const;
  Millis phase_ends_in(SteadyTime now) const;

  bool game_is(Status status) const { return game && game->progress.status == status; }
  bool game_under_way() const { return game_is(Status::playing) || game_is(Status::paused); }
  bool race_is(Phase phase) const { return race && race->phase == phase; }
  bool hosts() const { return race && race->host == me.id; }
  // In a quick match that has found nobody yet.
  bool awaits_opponent() const { return race_is(Phase::lobby) && race->quick && race->players.size() < 2; }
  // Null for a spectator.
  const protocol::Racer* seat() const;
  // The game is this player's part of the round that is running or has just finished.
  bool has_race_game() const;
  // The game to offer back first: a daily board, since it has only the one attempt.
  std::optional<Aside> waiting_game() const;

 private:
  void greet(const message::Welcome& welcome, SteadyTime now);
  bool show(const message::Game& shown, SteadyTime now);
  bool advance(const protocol::Progress& progress, const protocol::Changes& changes, SteadyTime now);

  SteadyTime game_heard_;
  SteadyTime thaw_;
  SteadyTime race_heard_;
};

request::Timer toggle_of_pause(const Game& game);

// A fresh board of the same kind.
protocol::BoardChoice board_like(const protocol::Spec& spec);

}  // namespace minewire::client

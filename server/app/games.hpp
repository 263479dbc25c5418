#pragma once

#include "server/app/races.hpp"
#include "server/app/services.hpp"
#include "server/wire/request.hpp"

namespace minewire::app {

// The requests that start and play a game.
class Games {
 public:
  Games(Services& services, Races& races) : services_(services), races_(races) {}

  void new_game(Session& session, const wire::Request& request);
  void practice(Session& session, const wire::Request& request);
  void state(Session& session);
  void reveal(Session& session, const wire::Request& request) { move(session, request, Action::reveal); }
  void chord(Session& session, const wire::Request& request) { move(session, request, Action::chord); }
  void flag(Session& session, const wire::Request& request);
  void timer(Session& session, const wire::Request& request);
  void peek(Session& session, const wire::Request& request);

  // Makes `game` the player's, and replies with it.
  void start(Session& session, std::shared_ptr<Game> game);

  // Plays moves in the player's solo game, first fixing its board if they need one. `reply` gets what
  // changed, once a result is stored.
  using Reply = std::function<void(const wire::GameView&, const Changes&)>;
  void play(Session& session, const std::vector<Move>& moves, const Reply& reply);

  // The player's game, or no_game.
  static const std::shared_ptr<Game>& current(const Session& session);

  // Refuses `aid` to someone in a race or on the daily board.
  void check_unaided(const Session& session, std::string_view aid) const;

  // A race may begin while a worker is busy with a request about the game that it replaces.
  static void check_still_current(const Session& session, const std::shared_ptr<Game>& game);

 private:
  void move(Session& session, const wire::Request& request, Action action);

  Services& services_;
  Races& races_;
};

}  // namespace minewire::app

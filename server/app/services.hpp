#pragma once

#include "server/app/keeper.hpp"
#include "server/app/limits.hpp"
#include "server/app/options.hpp"
#include "server/app/players.hpp"
#include "server/app/solvers.hpp"
#include "server/wire/game_messages.hpp"

namespace minewire::app {

// What every group of requests works with.
struct Services {
  Services(net::Loop& event_loop, const store::Connect& connect, const Options& options);

  Instant now() const { return loop.now(); }

  // Runs `job` on the solvers at the expense of the session's player and address, and then `step`.
  template <class Job, class Step>
  void compute(Session& session, Job job, Step step) {
    solvers.run({session.address(), session.player->who.id}, std::move(job), session.then(std::move(step)));
  }

  // Makes the board of a code: at once, or on a worker if it has to be free of guesses.
  void make_board(Session& session, const BoardCode& code, std::function<void(Layout)> step);

  // Makes `game` the player's current one. One that they had started counts as not won.
  void give_game(const PlayerPtr& player, std::shared_ptr<Game> game);

  // Runs `step` once the result of the player's game, if it has one, is durable or known not to be.
  void when_stored(Session& session, const Player& player, std::function<void()> step);

  // Unseals a daily game whose day is over.
  void lift_seal(Game& game) const;
  wire::GameView view_of(Game& game) const;

  net::Loop& loop;
  Metrics metrics;
  Limits limits;
  Keeper keeper;
  Players players;
  Solvers solvers;
  net::Workers hashers;
};

}  // namespace minewire::app

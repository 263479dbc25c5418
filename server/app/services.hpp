#pragma once

#include "server/app/keeper.hpp"
#include "server/app/limits.hpp"
#include "server/app/options.hpp"
#include "server/app/players.hpp"
#include "server/wire/game_messages.hpp"

namespace minewire::app {

// What every group of requests works with.
struct Services {
  Services(net::Loop& event_loop, const store::Connect& connect, const Options& options);

  Instant now() const { return loop.now(); }

  // Runs a job on the solver's workers and charges its time to the address, and to the player if there is
  // one.
  template <class Job, class Then>
  void compute(const std::string& address, const std::string& player, Job job, Then then) {
    limits.check(Limit::address_work, address, now());
    limits.check(Limit::player_work, player, now());
    auto took = std::make_shared<Millis>();
    solvers.run(
        [took, job = std::move(job)] {
          const WorkTimer timer(*took);
          return job();
        },
        [=, this, then = std::move(then)](auto outcome) mutable {
          limits.spend(Limit::address_work, address, now(), took->count());
          if (!player.empty()) limits.spend(Limit::player_work, player, now(), took->count());
          then(std::move(outcome));
        });
  }

  template <class Job, class Step>
  void compute(Session& session, Job job, Step step) {
    compute(session.address(), session.player->who.id, std::move(job), session.then(std::move(step)));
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
  net::Workers solvers;
  net::Workers hashers;

 private:
  // Measures the processor time of the thread that it lives on.
  class WorkTimer {
   public:
    explicit WorkTimer(Millis& took);
    WorkTimer(const WorkTimer&) = delete;
    WorkTimer& operator=(const WorkTimer&) = delete;
    ~WorkTimer();

   private:
    Millis& took_;
  };
};

}  // namespace minewire::app

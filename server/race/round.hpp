#pragma once

#include <functional>

#include "common/identity.hpp"
#include "common/vocabulary.hpp"
#include "server/game/game.hpp"
#include "server/race/settings.hpp"

namespace minewire {

constexpr bool is_under_way(Phase phase) {
  return phase == Phase::countdown || phase == Phase::running;
}

struct Racer {
  struct Sample {
    Millis time;
    double progress;
  };

  Identity who;
  RacerStatus status = RacerStatus::waiting;
  std::shared_ptr<Game> game;  // from the end of the countdown
  double progress = 0;
  std::vector<Sample> trace;
  uint64_t arrival = 0;  // orders racers with equal times or progress by who got there first
  Instant frozen_until;
  Millis next_freeze{};
  int rank = 0;           // from 1, once the round is decided
  Statistics statistics;  // once it is published
};

// One race on one board, from its countdown to its standings.
class Round {
 public:
  using NewId = std::function<std::string()>;

  Round(std::string id, RaceSettings settings, const BoardCode& code, Layout layout,
        const std::vector<Identity>& field, Instant now);

  // Ends the countdown: everyone gets a game with the start cell open and the clock running.
  void begin(Instant now, const NewId& new_game_id);

  // Refuses a move during a freeze, and one that the game refuses.
  Changes play(std::string_view player, Move move, Instant now);
  void withdraw(std::string_view player, Instant now);

  // Ends the games that are still going, if the time limit has passed.
  void enforce_time_limit(Instant now);

  // Once nobody is racing, the ranks are given. The phase stays `running` until publish(), so that the
  // standings can be stored before anyone hears them.
  bool decided() const { return decided_; }
  void publish();

  const std::string& id() const { return id_; }
  Phase phase() const { return phase_; }
  Instant starts_at() const { return starts_at_; }
  Instant ends_at() const { return starts_at_ + settings_.time_limit; }
  bool secret_seed() const { return !settings_.chosen_board; }
  const std::vector<Racer>& racers() const { return racers_; }
  const Racer* find(std::string_view player) const;

  // The SHA-256 of the code may be shown from the countdown on; the code only once the race has finished.
  const std::string& commitment() const { return commitment_; }
  std::optional<std::string> code() const;

  // True from the countdown until the player's own game ends.
  bool binds(std::string_view player) const;

 private:
  Racer& racer(std::string_view player);
  void follow_game(Racer& racer, Instant now);
  void decide_if_over();

  std::string id_;
  RaceSettings settings_;
  BoardCode code_;
  std::string commitment_;
  std::shared_ptr<const Layout> layout_;
  std::vector<Racer> racers_;
  Phase phase_ = Phase::countdown;
  Instant starts_at_;
  int common_opening_ = 0;
  uint64_t arrivals_ = 0;
  bool decided_ = false;
};

}  // namespace minewire

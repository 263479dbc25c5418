#pragma once

#include "common/identity.hpp"
#include "server/room/distance.hpp"
#include "server/room/settings.hpp"

namespace minewire {

struct Racer {
  struct Sample {
    Millis time;
    double progress;
  };

  Identity who;
  GameId game;
  RacerStatus status = RacerStatus::waiting;
  TablePtr table;  // from the end of the countdown
  double progress = 0;
  std::vector<Sample> trace;
  uint64_t arrival = 0;  // orders racers with equal times or progress by who got there first
  int rank = 0;          // from 1, once the round is decided
  int points = 0;
  Millis pinged{};
  Reflexes reflexes;

  Millis round_trip() const { return std::min(pinged, reflexes.longest_round_trip()); }
  bool in_contention() const { return status == RacerStatus::waiting || status == RacerStatus::racing; }

  // The first click of every game is the common opening.
  bool moved() const { return table && table->game().clicks() > 1; }
};

// What a round needs that no rule can supply.
struct Draw {
  RoundId round;
  BoardCode code;
  Layout layout;
  std::function<GameId()> new_game_id;
};

// One race on one board, from its countdown to its standings.
class Round {
 public:
  Round(Draw draw, const RaceSettings& settings, const std::vector<Identity>& field, Instant now);

  // Ends the countdown: everyone gets a table with the start cell open and the clock running.
  void begin(Instant now);

  // Takes in a move at a racer's table. True if that has changed what their lane shows.
  bool follow(const Table::Played& played, Instant now);
  void withdraw(const PlayerId& player, Instant now);

  // Ends the games that are still going.
  void call_time(Instant now);
  // The same, by the host's choice. If nobody has cleared the board, that calls the round off: it counts for
  // nobody.
  void end_early(Instant now);
  bool called_off() const { return called_off_; }

  // Where spectators could see the boards, they could have told a racer.
  bool may_be_rated() const { return !called_off_ && !settings_.watch_delay; }

  // Does nothing for one who is not of the round.
  void set_round_trip(const PlayerId& player, Millis round_trip);
  // Under level_lag, the round trip that every racer has, and the delay that gives one of them that.
  std::optional<Millis> level() const;
  Millis delay_for(const Racer& racer) const;

  // Once nobody is racing, the ranks are given. The phase stays `running` until publish(), so that the
  // standings can be stored before anyone hears them.
  bool decided() const { return decided_; }
  void publish();

  // Puts `who` in the place of `player`.
  void rename(const PlayerId& player, const Identity& who);

  const RoundId& id() const { return id_; }
  Phase phase() const { return phase_; }
  Instant starts_at() const { return starts_at_; }
  Instant ends_at() const { return std::min(starts_at_ + settings_.time_limit, grace_ends_at_); }
  const std::vector<Racer>& racers() const { return racers_; }
  const Racer* find(const PlayerId& player) const;

  // The SHA-256 of the code may be shown from the countdown on; the code only once the race has finished.
  const std::string& commitment() const { return commitment_; }
  std::optional<std::string> code() const;

  // True from the countdown until the player's own game ends.
  bool binds(const PlayerId& player) const;

 private:
  Racer& racer(const PlayerId& player);
  bool follow_game(Racer& racer, Instant now);
  void start_grace(Instant now);
  void find_level();
  void decide_if_over();

  RoundId id_;
  RaceSettings settings_;
  BoardCode code_;
  std::string commitment_;
  std::shared_ptr<const Layout> layout_;
  std::vector<Racer> racers_;
  Phase phase_ = Phase::countdown;
  Instant starts_at_;
  Instant grace_ends_at_ = Instant::max();
  Millis longest_trip_{};
  int common_opening_ = 0;
  uint64_t arrivals_ = 0;
  bool decided_ = false;
  bool called_off_ = false;
};

}  // namespace minewire

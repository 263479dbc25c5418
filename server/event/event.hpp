#pragma once

#include <functional>
#include <unordered_map>

#include "server/event/record.hpp"

namespace minewire {

// Whether a player could begin a round now.
enum class Availability {
  free,
  dropped,  // a moment ago, so they may well be back in time
  unavailable,
};

// The entrants of one round.
using Field = std::vector<int>;

// How a round went for one of them.
struct Outcome {
  int entrant = 0;
  int rank = 0;
  int rivals_behind = 0;  // the race's own points
  Millis time{};
  bool cleared = false;
  bool moved = false;
};

// A series or an arena: who is in it, who races whom next, and what that adds up to. It reads no clock and
// plays no race. A command that is refused changes nothing.
class Event {
 public:
  static constexpr size_t kMaxSpectators = 200;
  static constexpr int kMaxRounds = 200'000;  // an arena that has played so many is over
  static constexpr int kMaxRoundsEach = 2'000;

  // How long a round waits for a racer's first move. An arena pauses one who has let so much time go by.
  static constexpr Millis kIdlePatience{30'000};
  // How long a series waits for all its players after a restart, and for anyone at all.
  static constexpr Millis kReturnPatience{15'000};
  static constexpr Millis kEmptyPatience{30 * 60'000};
  // How long an event without a time waits for its organiser.
  static constexpr Millis kOpenPatience{24 * 3'600'000};

  using FindAvailability = std::function<Availability(const PlayerId&)>;

  // A new event, or a stored one.
  Event(EventRecord record, Moment now);

  // Each of these two takes the player out of the other role.
  void join(const Identity& who, Moment now);
  void spectate(const PlayerId& player);
  void leave(const PlayerId& player);
  void pause(const PlayerId& player, bool paused, Moment now);

  // Puts `who` in the place of `player`: a new name, or the account of a guest. Two who are both here stay
  // two.
  void rename(const PlayerId& player, const Identity& who);
  // A deleted player leaves, and a blank keeps their row.
  void erase(const PlayerId& player);

  // The organiser's controls. An event that is ended finishes once its rounds under way are closed.
  void start(const PlayerId& by, Moment now);
  void end(const PlayerId& by, bool is_moderator);
  void kick(const PlayerId& by, const PlayerId& player);
  void allow_chat(const PlayerId& by, bool allowed);
  void mute(const PlayerId& by, const PlayerId& player, bool muted);
  void check_may_speak(const PlayerId& player) const;

  // Does what is due, and gives the rounds that are to begin. Each is then counted, unless it comes to
  // nothing, and in any case closed.
  std::vector<Field> advance(Moment now, const FindAvailability& availability_of);
  void spend_chosen_board();  // its racers have seen it, so it is not played again
  void count_round(const RoundId& round, const std::vector<Outcome>& outcomes);
  void close_round(const Field& field, Moment now);

  // When advance() next has something to do, if nobody comes or goes.
  std::optional<Moment> next_due(Moment now) const;

  // Nothing, if nothing that is stored has changed since the last call.
  std::optional<EventChange> take_change();

  const EventRecord& record() const { return record_; }
  const EventHead& head() const { return record_.head; }
  const EventPlan& plan() const { return head().plan; }
  const Entrant* find(const PlayerId& player) const;
  const Entrant& entrant(int number) const { return record_.entrants.at(number); }
  bool has_member(const PlayerId& player) const;
  bool has_known(const PlayerId& player) const;
  bool is_playing(int entrant) const { return forms_.at(entrant).playing; }
  bool is_ending() const { return ending_; }
  int rank_of(const Entrant& entrant) const;
  std::optional<Moment> next_round_at() const;  // of a series in a break

 private:
  // What an entrant has that is not stored.
  struct Form {
    Moment free_at;
    bool playing = false;
    int last_rival = 0;
    Millis idle{};  // in rounds without a move, since their last move
  };

  Entrant& change(int entrant);
  void drop_row(int entrant);
  void check_organiser(const PlayerId& by, std::string_view action) const;
  void check_known(const PlayerId& player) const;
  void check_welcome(const PlayerId& player) const;
  void check_seat(const Entrant* known) const;
  void attend(int entrant, Moment now);

  void begin(Moment now);
  void finish(Moment now);
  std::vector<Field> call_series(Moment now, const FindAvailability& availability_of);
  std::vector<Field> pair_arena(Moment now, const FindAvailability& availability_of);
  void cut_to(int64_t keep);

  EventRecord record_;
  std::unordered_map<PlayerId, int> numbers_;
  std::unordered_map<int, Form> forms_;
  int last_number_ = 0;

  Moment next_call_at_;  // of a series' next round, or of an arena's next pairings
  Moment all_back_by_;   // after a restart
  int rounds_under_way_ = 0;
  bool ending_ = false;

  bool changed_ = false;
  std::set<int> changed_entrants_;
  std::vector<std::pair<int, EventResult>> new_results_;
};

}  // namespace minewire

#pragma once

#include "common/standing.hpp"
#include "common/topic.hpp"
#include "server/table/policy.hpp"
#include "server/table/teamwork.hpp"

namespace minewire {

inline constexpr Millis kLongestFreeze{60'000};

// One game, its seats and its watchers. Every move of every kind of game goes through play(), whoever makes
// it. A call that is refused changes nothing.
class Table {
 public:
  // How far the result has got. A game that is not over has `none`, and so has one that waits for its round.
  enum class Storage { none, pending, saved, failed };

  // What a round asks of its tables.
  struct Constraints {
    Millis first_freeze{};  // for a mine that is survived; each further one doubles it
    std::optional<Instant> ends_at;
  };

  // What the watchers hear of.
  struct Played {
    const PlayerId& player;
    std::span<const Move> moves;
    const Changes& changes;
  };

  // A new game, or a stored one whose round, if it had one, is over.
  Table(GameRecord record, PlayerId player);
  Table(Game game, PlayerId player, const Constraints& constraints);

  // A game for several, who take their seats by set_seat().
  enum class Hints : bool { refused, shared };
  Table(Game game, Hints hints);

  // Seats are numbered from 0, without gaps. One whose player is away, or only watches, is not `in_play`.
  void set_seat(size_t number, const PlayerId& player, bool in_play);
  // All that happened before this time has reached the player's screen.
  void note_caught_up(const PlayerId& player, Instant time);
  void clear_flags_of(const PlayerId& player, Instant now);
  const Teamwork* teamwork() const { return teamwork_.get(); }  // null for a game of one's own
  std::optional<int> seat_of(const PlayerId& player) const;
  bool shares_hints() const { return hints_ == Hints::shared; }

  void check_playable(const PlayerId& player, Instant now) const;

  // Plays the moves in order, and then tells the watchers. If they open the first cell, lay() comes first.
  // One that collides with another player's does nothing.
  Changes play(const PlayerId& player, std::span<const Move> moves, Now now);

  // The game itself, for all that is no move.
  void lay(Layout layout, std::optional<BoardCode> code);
  bool peek(Point at) { return game_.peek(at); }
  void pause(Instant now) { game_.pause(now); }
  void resume(Instant now) { game_.resume(now); }
  void note_help() { game_.unrank(Unranked::help); }
  void rule(std::optional<Unranked> reason);  // on a win, as the judge or a moderator has
  void forfeit(Instant now);
  void end_at(Instant deadline) { ends_at_ = deadline; }

  // Lifts the seal if the policy allows that by now, or because the round has finished.
  void disclose_if_due(Day today);
  void disclose() { game_.unseal(); }

  Storage storage() const { return storage_; }
  void set_storage(Storage storage);

  const Game& game() const { return game_; }
  const GameId& id() const { return game_.id(); }
  const Policy& policy() const { return policy_of(game_.terms().kind); }
  bool in_progress() const { return game_.status() != Status::ready && !game_.over(); }
  bool is_out_of_time(Instant now) const { return ends_at_ && now >= *ends_at_; }
  std::optional<Millis> frozen_for(const PlayerId& player, Instant now) const;

  std::optional<WinStanding> standing;  // of a ranked win, once it is stored

  Topic<const Played&> watchers;
  Topic<const PlayerId&> forfeited;  // told of an end that is no move, for each seat
  Topic<> stored;                    // told when a pending result has been saved, or has failed to be

 private:
  struct Seat {
    PlayerId player;
    Instant frozen_until;
    Millis next_freeze{};
    bool in_play = true;
    Instant caught_up_to = Instant::min();
  };

  const Seat* find_seat(const PlayerId& player) const;
  Changes play_at(int number, std::span<const Move> moves, Instant now);
  int number_of(const Seat& seat) const { return static_cast<int>(&seat - seats_.data()); }

  Game game_;
  std::vector<Seat> seats_;
  std::optional<Instant> ends_at_;
  Storage storage_ = Storage::none;
  Hints hints_ = Hints::refused;
  std::unique_ptr<Teamwork> teamwork_;
};

using TablePtr = std::shared_ptr<Table>;

}  // namespace minewire

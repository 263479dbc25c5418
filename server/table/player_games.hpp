#pragma once

#include <utility>

#include "server/table/table.hpp"

namespace minewire {

// The tables at which one player sits: the current one, and those that a race has set aside. Every change of
// game goes through here, so no request can forget that its player is racing.
class PlayerGames {
 public:
  static constexpr Millis kUndoTime{15'000};
  static constexpr size_t kMaxAside = 5;  // past this the oldest but the daily attempt is dropped

  PlayerGames() = default;
  PlayerGames(TablePtr current, std::vector<TablePtr> aside, std::optional<Day> daily_day);

  // Null if there is none.
  const TablePtr& current() const { return current_; }
  const std::vector<TablePtr>& aside() const { return aside_; }
  TablePtr aside(Aside place) const;  // the latest there

  // The current table, for a request that may name the game that it was meant for.
  const TablePtr& named(const std::optional<GameId>& game) const;
  const TablePtr& named_for_aid(const std::optional<GameId>& game, std::string_view aid) const;
  const TablePtr& named_for_help(const std::optional<GameId>& game) const;

  // Of the last daily board that the player began.
  std::optional<Day> daily_day() const;
  // Forgets a day that is later than today, which only a calendar that has been set back can give.
  void rewind_daily_day(Day today);
  void note_daily_day(std::optional<Day> day) { daily_day_ = std::max(daily_day_, day); }

  // From a countdown until the player's own game ends.
  bool is_racing() const {
    return called_ || (current_ && current_->policy().binds && !current_->game().over());
  }

  // These refuse what the current game, or a countdown, rules out.
  void check_free(std::string_view action) const;
  void check_aid(std::string_view aid) const;
  // The solver's help, which a co-op game may allow although it allows no other aid.
  void check_help(std::string_view help) const;

  // Any position may be one of the player's own games, so analysing one counts as help with them all.
  void check_analysis(Day today) const;
  void note_analysis();

  // The player has turned out to be a program, which is help with every game that they began as a person.
  void note_program();

  // The player's own choice of a new game, which gives up the current one: at once, or at `undo_until`.
  void start(TablePtr table, std::optional<Instant> undo_until = std::nullopt);
  void undo_start(Instant now);
  void resume(Aside place);

  // A race calls its player at the countdown, and then deals a table, which sets an unfinished game aside.
  void set_called(bool called) { called_ = called; }
  void deal(TablePtr table);
  // A co-op game goes on without a player who leaves its room.
  void leave_room();

  // The games that were given up in mid-play since the last call. They count as not won.
  std::vector<TablePtr> take_given_up() { return std::exchange(given_up_, {}); }
  bool undo_expired(Instant now) const { return undoable_ && now >= undo_until_; }
  void end_undo();

 private:
  bool plays_together() const {
    return current_ && current_->teamwork() != nullptr && !current_->game().over();
  }
  void set_current_aside();
  void let_go(const TablePtr& table);

  TablePtr current_;
  std::vector<TablePtr> aside_;  // oldest first
  TablePtr undoable_;
  Instant undo_until_;
  std::vector<TablePtr> given_up_;
  std::optional<Day> daily_day_;  // of games that are no longer here
  bool called_ = false;
};

}  // namespace minewire

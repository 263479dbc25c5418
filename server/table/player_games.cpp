#include "server/table/player_games.hpp"

#include <ranges>

namespace minewire {
namespace {

std::optional<Day> day_begun(const TablePtr& table) {
  return table && table->game().status() != Status::ready ? table->game().terms().day : std::nullopt;
}

}  // namespace

PlayerGames::PlayerGames(TablePtr current, std::vector<TablePtr> aside, std::optional<Day> daily_day)
    : current_(std::move(current)), aside_(std::move(aside)), daily_day_(daily_day) {}

TablePtr PlayerGames::aside(Aside place) const {
  for (const TablePtr& table : aside_ | std::views::reverse) {
    if (table->policy().aside == place) return table;
  }
  return nullptr;
}

const TablePtr& PlayerGames::named(const std::optional<GameId>& game) const {
  if (game && (!current_ || current_->id() != *game)) {
    refuse(ErrorCode::stale_game, "game is not your current game; ask for that with state");
  }
  if (!current_) refuse(ErrorCode::no_game, "there is no game yet; start one with new_game");
  return current_;
}

const TablePtr& PlayerGames::named_for_aid(const std::optional<GameId>& game, std::string_view aid) const {
  // That a request was meant for another game says more than what this one allows.
  if (game) named(game);
  check_aid(aid);
  return named(game);
}

const TablePtr& PlayerGames::named_for_help(const std::optional<GameId>& game) const {
  if (game) named(game);
  check_help("help");
  return named(game);
}

std::optional<Day> PlayerGames::daily_day() const {
  return std::max(daily_day_, day_begun(current_));
}

void PlayerGames::rewind_daily_day(Day today) {
  if (daily_day_ > today) daily_day_.reset();
}

void PlayerGames::check_free(std::string_view action) const {
  if (plays_together()) {
    refuse(ErrorCode::not_allowed, Key{"while_together"},
           "{} is not allowed during a co-op game; leave with race_leave, and its link will lead back",
           action);
  }
  if (is_racing()) {
    refuse(ErrorCode::not_allowed, Key{"while_racing"},
           "{} is not allowed while you race; finish, or leave with race_leave", action);
  }
}

void PlayerGames::check_aid(std::string_view aid) const {
  check_free(aid);
  if (current_ && !current_->policy().allows_aid && !current_->game().over()) {
    refuse(ErrorCode::not_allowed, Key{"no_aid_on_daily"}, "{} is not allowed on the daily board", aid);
  }
}

void PlayerGames::check_help(std::string_view help) const {
  if (!plays_together()) return check_aid(help);
  if (!current_->shares_hints()) {
    refuse(ErrorCode::not_allowed, Key{"hints_off"}, "the host has turned hints off");
  }
}

void PlayerGames::check_analysis(Day today) const {
  check_help("analysis");
  if (day_begun(aside(Aside::daily)) >= today) {
    refuse(ErrorCode::not_allowed, Key{"daily_waits"},
           "analysis is not allowed while your daily game waits; finish it with daily_start");
  }
}

void PlayerGames::note_analysis() {
  end_undo();
  // Nothing can be learnt about a board that is not fixed yet, or from one that shows nothing.
  if (current_ && current_->game().record().layout) current_->note_help();
  for (const TablePtr& table : aside_) {
    if (table->in_progress()) table->note_help();
  }
}

void PlayerGames::note_program() {
  end_undo();
  if (current_) current_->note_help();
  for (const TablePtr& table : aside_) table->note_help();
}

void PlayerGames::start(TablePtr table, std::optional<Instant> undo_until) {
  check_free("a new game");
  const TablePtr old = std::exchange(current_, std::move(table));
  if (!old) return;
  let_go(old);
  // A second restart in a row must not cost the chance to undo the first.
  if (undo_until && !old->in_progress()) return;
  end_undo();
  if (!old->in_progress()) return;
  undoable_ = old;
  undo_until_ = undo_until.value_or(Instant());
  if (!undo_until) end_undo();
}

void PlayerGames::undo_start(Instant now) {
  check_free("going back to a game");
  if (!undoable_ || undo_expired(now)) {
    refuse(ErrorCode::no_game, Key{"nothing_to_undo"}, "there is no game to go back to");
  }
  start(std::exchange(undoable_, nullptr));
}

void PlayerGames::end_undo() {
  if (undoable_) given_up_.push_back(std::exchange(undoable_, nullptr));
}

void PlayerGames::resume(Aside place) {
  check_free("going back to a game");
  const TablePtr waiting = aside(place);
  if (!waiting) {
    refuse(ErrorCode::no_game, Key{"nothing_set_aside"}, "no {} game is set aside", name_of(place));
  }
  std::erase(aside_, waiting);
  if (current_ && current_->in_progress()) set_current_aside();
  let_go(std::exchange(current_, waiting));
}

void PlayerGames::deal(TablePtr table) {
  called_ = false;
  if (table == current_) return;
  end_undo();
  if (current_ && !current_->game().over()) set_current_aside();
  let_go(std::exchange(current_, std::move(table)));
}

void PlayerGames::leave_room() {
  called_ = false;
  if (plays_together()) current_.reset();
}

void PlayerGames::set_current_aside() {
  const std::optional<Aside> place = current_->policy().aside;
  if (!place) return;
  // A game that was never begun is worth keeping only while it is the one of its kind.
  if (const TablePtr earlier = aside(*place)) {
    if (!earlier->in_progress()) {
      std::erase(aside_, earlier);
    } else if (!current_->in_progress()) {
      return;
    }
  }
  aside_.push_back(current_);
  if (aside_.size() <= kMaxAside) return;
  // The daily attempt cannot be made again. Nor was it the player's choice to let a game go, so it is no
  // loss.
  aside_.erase(aside_.begin() + (aside_.front() == aside(Aside::daily) ? 1 : 0));
}

void PlayerGames::let_go(const TablePtr& table) {
  note_daily_day(day_begun(table));
}

}  // namespace minewire

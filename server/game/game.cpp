#include "server/game/game.hpp"

namespace minewire {

Game::Game(GameId id, const Terms& terms, Seal seal)
    : Game(GameRecord{.id = std::move(id), .terms = terms}, seal) {}

Game::Game(GameRecord record, Seal seal)
    : record_(std::move(record)),
      field_(terms().spec.size, terms().spec.mines, terms().rules),
      clicks_(record_.log.size()),
      sealed_(seal == Seal::sealed) {
  field_.lay(record_.layout);
  for (const TimedMove& timed : record_.log.moves()) {
    if (!board().size().contains(timed.move.at) || board_needed_at({&timed.move, 1})) {
      throw std::runtime_error("a stored game's moves do not fit its board");
    }
    field_.play(timed.move);
  }
  if (status() == Status::lost && !sealed_) field_.show_mines();
}

Game Game::copy_for(GameId id, bool bot) const {
  Game copy = *this;
  copy.record_.id = std::move(id);
  copy.record_.terms.bot = bot;
  return copy;
}

void Game::mark_head_start() {
  record_.head_start = {clicks_, statistics().solved_bbbv};
}

void Game::lay(std::shared_ptr<const Layout> layout, std::optional<BoardCode> code) {
  field_.lay(layout);
  record_.layout = std::move(layout);
  record_.code = code;
}

std::optional<Point> Game::board_needed_at(std::span<const Move> moves) const {
  if (record_.layout) return std::nullopt;
  // An earlier move may take the flag off the cell.
  std::optional<Point> unflagged;
  for (const auto& [action, at] : moves) {
    if (action == Action::clear_mark) unflagged = at;
    if (action == Action::reveal && (can_open(board().at(at)) || at == unflagged)) return at;
  }
  return std::nullopt;
}

void Game::check_playable() const {
  if (over()) refuse(ErrorCode::game_over, "the game is {}; start another with new_game", name_of(status()));
  if (status() == Status::paused) refuse(ErrorCode::paused, "the game is paused; resume it with timer");
}

Changes Game::play(Move move, Instant now, int seat) {
  check_playable();
  Changes changes = field_.play(move);
  if (status() == Status::ready && move.action == Action::reveal && !changes.empty()) {
    record_.status = Status::playing;
    record_.clock.start(now);
  }

  if (++clicks_ <= kMaxLoggedMoves) {
    record_.log.append({elapsed(now), move, seat});
  } else {
    unrank(Unranked::too_long);
  }

  if (field_.blown() || field_.cleared()) {
    record_.status = field_.blown() ? Status::lost : Status::won;
    record_.clock.stop(now);
    if (field_.blown() && !sealed_) merge(changes, field_.show_mines());
  }
  return changes;
}

Changes Game::play(std::span<const Move> moves, Instant now, int seat) {
  if (moves.size() == 1) return play(moves.front(), now, seat);
  Changes changes;
  for (const Move& move : moves) {
    if (over()) break;
    if (move.action == Action::reveal && is_number(board().at(move.at))) continue;
    std::ranges::copy(play(move, now, seat), std::back_inserter(changes));
  }
  sort_distinct(changes);
  return changes;
}

bool Game::peek(Point at) {
  check_playable();
  if (!record_.layout) {
    refuse(ErrorCode::not_allowed, Key{"nothing_to_peek_at"},
           "there are no mines to peek at before the first reveal");
  }
  unrank(Unranked::peek);
  return record_.layout->is_mine(board().size().index(at));
}

void Game::pause(Instant now) {
  if (status() != Status::playing) return;
  record_.status = Status::paused;
  record_.clock.stop(now);
  unrank(Unranked::pause);
}

void Game::resume(Instant now) {
  if (status() != Status::paused) return;
  record_.status = Status::playing;
  record_.clock.start(now);
}

void Game::unrank(Unranked reason) {
  if (!over() && !record_.spoiled_by) record_.spoiled_by = reason;
}

void Game::forfeit(Instant now) {
  if (over()) return;
  record_.status = Status::lost;
  record_.clock.stop(now);
}

Changes Game::unseal() {
  sealed_ = false;
  return status() == Status::lost ? field_.show_mines() : Changes{};
}

Statistics Game::statistics() const {
  if (!over()) return measure(*record_.layout, board());
  if (!final_statistics_) final_statistics_ = measure(*record_.layout, board());
  return *final_statistics_;
}

Result Game::result() const {
  Result result{status(), record_.clock.banked, clicks_};
  if (!sealed_) {
    result.disclosure = {
        .statistics = statistics(), .layout = record_.layout->to_rows(), .grade = record_.layout->grade()};
    if (record_.code) result.disclosure->code = record_.code->to_text();
  }
  return result;
}

}  // namespace minewire

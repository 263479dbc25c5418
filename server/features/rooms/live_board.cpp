#include "server/features/rooms/live_board.hpp"

namespace minewire::features {
namespace {

// Quicker moves are sent together, which bounds both a watcher's traffic and what waits out the delay.
constexpr Millis kBoardInterval{100};

}  // namespace

LiveBoard::LiveBoard(net::Loop& loop, PlayerId player, TablePtr table, std::optional<Millis> delay)
    : loop_(loop),
      player_(std::move(player)),
      table_(std::move(table)),
      delay_(delay),
      moves_(table_->watchers.subscribe([this](const Table::Played& played) { note(played.changes); })),
      sent_status_(table_->game().status()) {
  if (!delay_) return;
  message::Board first = header();
  first.rows = wire::rows_of(table_->game().board());
  waiting_.emplace_back(loop_.now() + *delay_, std::move(first));
  catch_up_.set(waiting_.front().first);
}

net::Frame LiveBoard::whole(Sight sight) const {
  if (sight == Sight::delayed) return late_board_ ? runtime::frame_of(*late_board_) : nullptr;
  message::Board board = header();
  board.rows = wire::rows_of(table_->game().board());
  return runtime::frame_of(board);
}

Subscription LiveBoard::subscribe(Sight sight, runtime::Session& watcher) {
  auto& news = sight == Sight::live ? live_ : late_;
  return news.subscribe([&watcher](const net::Frame& frame) { watcher.broadcast(frame); });
}

void LiveBoard::follow_status() {
  if (table_->game().status() != sent_status_) publish();
}

message::Board LiveBoard::header() const {
  const protocol::Progress progress = wire::progress_of(*table_, player_, loop_.now());
  return {.player = player_,
          .game = progress.game,
          .status = progress.status,
          .mines_left = progress.mines_left,
          .elapsed_ms = progress.elapsed_ms,
          .frozen_ms = progress.frozen_ms};
}

void LiveBoard::note(const Changes& changes) {
  if (changes.empty() || (!delay_ && live_.empty())) return;
  merge(unsent_, changes);
  if (loop_.now() >= next_at_) return publish();
  pace_.set(next_at_);
}

void LiveBoard::publish() {
  const Game& game = table_->game();
  if (unsent_.empty() && game.status() == sent_status_) return;
  sent_status_ = game.status();
  next_at_ = loop_.now() + kBoardInterval;
  message::Board news = header();
  news.changes = wire::runs_of(game.board(), std::exchange(unsent_, {}));
  if (!live_.empty()) live_.publish(runtime::frame_of(news));
  if (!delay_) return;
  waiting_.emplace_back(loop_.now() + *delay_, std::move(news));
  catch_up_.set(waiting_.front().first);
}

void LiveBoard::publish_late() {
  for (; !waiting_.empty() && waiting_.front().first <= loop_.now(); waiting_.pop_front()) {
    message::Board& news = waiting_.front().second;
    if (!late_.empty()) late_.publish(runtime::frame_of(news));
    if (news.changes) {
      news.rows = std::move(late_board_->rows);
      for (const protocol::Run& run : *news.changes) {
        (*news.rows)[run.y].replace(run.x, run.symbols.size(), run.symbols);
      }
      news.changes.reset();
    }
    late_board_ = std::move(news);
  }
  if (!waiting_.empty()) catch_up_.set(waiting_.front().first);
}

}  // namespace minewire::features

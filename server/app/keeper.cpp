#include "server/app/keeper.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "server/store/schema.hpp"

namespace minewire::app {
namespace {

// Half of the second that a crash may lose. The rest is for the commit.
constexpr Millis kSaveInterval{500};

// Copying the games of thousands of players in one go would hold up every move for milliseconds.
constexpr size_t kSavedAtOnce = 200;

// How many endings wait out a storage failure. Past this the oldest are given up.
constexpr size_t kMaxBacklog = 20'000;

constexpr size_t kQueueLength = 1'000;

}  // namespace

Keeper::Keeper(net::Loop& loop, const store::Connect& connect, const Options& options, Metrics& metrics)
    : loop_(loop),
      metrics_(metrics),
      writing_(connect()),
      patience_(options.storage_patience),
      writer_(loop, 1, kQueueLength, net::Workers::Priority::normal),
      reader_(loop, 1, kQueueLength, net::Workers::Priority::normal) {
  store::migrate(*writing_);
  reading_ = connect();
  writing_->transact([&] { node_ = store::join_nodes(*writing_, options.socket_url); });
  tick();
}

void Keeper::note(const PlayerPtr& player) {
  if (!std::exchange(player->noted, true)) noted_.push_back(player);
}

void Keeper::add_player(const Identity& who, std::optional<std::string> token_hash) {
  pending_.newcomers.push_back({who, std::move(token_hash)});
}

void Keeper::add_abandoned(const Player& player) {
  if (const auto list = store::list_of(player.game->record())) {
    pending_.endings.emplace_back(store::Batch::Abandoned{player.who.id, *list, ++abandoned_});
  }
}

void Keeper::add_room(const std::string& code, std::optional<store::StoredRoom> room) {
  pending_.rooms[code] = std::move(room);
}

void Keeper::save(const Player& player) {
  store::PlayerState state{player.who, player.daily_day};
  // A race that is cut off counts for nobody, so its games are stored only when it has finished.
  const bool mid_race = player.game && player.game->terms().kind == GameKind::race && player.game->sealed();
  if (player.game && !mid_race) state.game = player.game->record();
  pending_.players[player.who.id] = std::move(state);
}

void Keeper::add_finish(store::Batch::Finish games) {
  for (const store::FinishedGame& game : games) unsaved_games_.insert(game.record.id);
  pending_.endings.emplace_back(std::move(games));
}

void Keeper::hand_over(Player& player, store::NodeId node) {
  player.noted = false;
  save(player);
  pending_.handovers[player.who.id] = node;
  leaving_.insert(player.who.id);
}

void Keeper::flush(Done done) {
  waiting_.push_back(std::move(done));
  commit();
}

void Keeper::tick() {
  watch_commit();
  save_in_slices(noted_.size());
  loop_.after(kSaveInterval, [this] { tick(); });
}

// A database that hangs gives no error. The wait is counted in ticks, so that a node which was itself frozen
// learns of its lease before it answers anyone.
void Keeper::watch_commit() {
  if (in_flight_) unanswered_for_ += kSaveInterval;
  if (!stalled()) return;
  fail("the database does not answer");
  for (const Done& done : std::exchange(waiting_in_flight_, {})) done(nullptr);
  for (const Done& done : std::exchange(waiting_, {})) done(nullptr);
}

void Keeper::fail(const std::string& cause) {
  if (!failure_) spdlog::error("event=storage_failing cause={:?}", cause);
  failure_ = cause;
  auto& endings = pending_.endings;
  if (endings.size() > kMaxBacklog) endings.erase(endings.begin(), endings.end() - kMaxBacklog);
}

void Keeper::save_in_slices(size_t players) {
  take_notes(std::min(players, kSavedAtOnce));
  if (players > kSavedAtOnce) return loop_.post([this, players] { save_in_slices(players - kSavedAtOnce); });
  // In a cluster even an empty commit tells whether the database is there and the lease still holds.
  if ((in_cluster() || !pending_.empty()) && waiting_.empty()) flush([](const store::Receipt*) {});
}

void Keeper::take_notes(size_t most) {
  for (; most > 0 && !noted_.empty(); --most, noted_.pop_front()) {
    if (std::exchange(noted_.front()->noted, false)) save(*noted_.front());
  }
}

void Keeper::commit() {
  if (fenced_ || in_flight_ || waiting_.empty()) return;
  in_flight_ = std::make_shared<store::Batch>(std::exchange(pending_, {}));
  waiting_in_flight_ = std::exchange(waiting_, {});
  writer_.run(
      [this, batch = in_flight_.get(), now = loop_.now()] {
        store::Receipt receipt = store::commit(*writing_, *batch, node_, now);
        *batch = {};  // freed here and not on the loop; close() relies on it too
        return receipt;
      },
      [this](auto outcome) { on_commit(std::move(outcome)); });
}

void Keeper::on_commit(net::Outcome<store::Receipt> outcome) {
  const std::shared_ptr<store::Batch> batch = std::exchange(in_flight_, nullptr);
  const std::vector<Done> waiting = std::exchange(waiting_in_flight_, {});
  unanswered_for_ = {};
  std::optional<store::Receipt> receipt;
  try {
    receipt = outcome.take();
  } catch (const store::Fenced& error) {
    spdlog::error("event=fenced node={}", node_);
    failure_ = error.what();
    fenced_ = true;
    return stop_();
  } catch (const std::exception& error) {
    pending_.absorb_older(std::move(*batch));
    fail(error.what());
  }
  if (receipt) {
    if (std::exchange(failure_, std::nullopt)) spdlog::info("event=storage_recovered");
    metrics_.count_commit(receipt->rows_written);
    for (const std::string& game : receipt->games) unsaved_games_.erase(game);
    for (const std::string& player : receipt->handed_over) leaving_.erase(player);
  }
  for (const Done& done : waiting) done(receipt ? &*receipt : nullptr);
  if (receipt) std::ranges::for_each(receipt->deleted_players, forget_);
  commit();
}

bool Keeper::close() {
  reader_.stop();
  writer_.stop();
  if (fenced_) return false;
  take_notes(noted_.size());
  if (in_flight_) pending_.absorb_older(std::move(*in_flight_));
  try {
    store::commit(*writing_, pending_, node_, loop_.now());
    writing_->transact([&] { store::leave_nodes(*writing_, node_); });
    return true;
  } catch (const store::StorageError& error) {
    spdlog::error("event=final_save_failed cause={:?}", error.what());
    return false;
  }
}

}  // namespace minewire::app

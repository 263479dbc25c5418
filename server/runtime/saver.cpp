#include "server/runtime/saver.hpp"

#include <spdlog/spdlog.h>

#include "server/runtime/failure.hpp"
#include "server/runtime/screening.hpp"

namespace minewire::runtime {
namespace {

// Half of the second that a crash may lose. The rest is for the commit.
constexpr Millis kSaveInterval{500};

// Looking at the games of thousands of players in one go would hold up every move for milliseconds.
constexpr size_t kCollectedAtOnce = 500;

// How many endings wait out a storage failure. Past this the oldest are given up.
constexpr size_t kMaxBacklog = 20'000;

}  // namespace

Saver::Saver(net::Loop& loop, Tasks& tasks, Storage& storage, Limits& limits, Metrics& metrics,
             Millis patience, bool judges)
    : loop_(loop),
      tasks_(tasks),
      storage_(storage),
      limits_(limits),
      metrics_(metrics),
      patience_(patience),
      judges_(judges) {
  tasks_.spawn(keep_saving());
}

void Saver::note(const PlayerPtr& player) {
  if (!std::exchange(player->noted, true)) noted_.push_back(player);
}

void Saver::note_all_of(const PlayerPtr& player) {
  player->saved.mark_stale();
  note(player);
}

void Saver::add_player(const Identity& who, std::optional<store::TokenHash> token) {
  pending_.newcomers.push_back({who, std::move(token)});
}

void Saver::add_room(const RoomCode& code, std::optional<store::StoredRoom> room) {
  pending_.rooms[code] = std::move(room);
}

void Saver::add_round(FinishedRound round, const std::vector<TablePtr>& tables) {
  for (const TablePtr& table : tables) unsaved_.emplace(table->id(), table);
  pending_.endings.emplace_back(std::move(round));
}

void Saver::add_enquiry(const fair_play::Enquiry& enquiry, const std::string& address) {
  constexpr size_t kRowAndIndexes = 60;
  if (!judges_ || pending_.enquiries.size() >= kMaxBacklog) return;
  limits_.spend_bytes(address, kRowAndIndexes);
  pending_.enquiries.push_back(enquiry);
}

void Saver::add_joint_game(FinishedTogether game, const TablePtr& table) {
  unsaved_.emplace(table->id(), table);
  pending_.endings.emplace_back(std::move(game));
}

void Saver::hand_over(const PlayerPtr& player, store::NodeId node) {
  player->games.end_undo();
  // The other node never reads this one's journal.
  collect(player, true);
  pending_.handovers[player->who.id] = node;
  leaving_.insert(player->who.id);
}

void Saver::purge(const PlayerId& deleted_player) {
  if (journal_.may_hold(deleted_player)) pending_.purges.push_back(deleted_player);
}

Async<Saver::Receipt> Saver::flush() {
  Receipt receipt;
  const Suspend until_committed([&](net::Task resume) {
    waiting_.emplace_back([&receipt, resume = std::move(resume)](const Receipt& given) {
      receipt = given;
      resume();
    });
    if (!committing_) tasks_.spawn(commit_while_awaited());
  });
  co_await until_committed;
  co_return receipt;
}

Async<> Saver::store_result(PlayerPtr player, TablePtr table) {
  table->set_storage(Table::Storage::pending);
  // What was given up before this game has to be counted before it.
  player->games.end_undo();
  save(player);
  const GameRecord& record = table->game().record();
  limits_.spend_bytes(player->address, stored_size(record.terms.spec) + record.log.bytes().size());
  pending_.endings.emplace_back(judge(table->game(), player->who.id, loop_.date()));
  unsaved_.emplace(table->id(), table);
  co_await flush();
  note(player);  // the game may now be held
  report_to(*table);
}

void Saver::report_to(Table& table) const {
  table.set_storage(unsaved_.contains(table.id()) ? Table::Storage::failed : Table::Storage::saved);
}

bool Saver::is_stored(const PlayerId& player) const {
  return !failure_ && !pending_.players.contains(player) && !players_in_flight_.contains(player);
}

Async<> Saver::keep_saving() {
  while (true) {
    co_await sleep_for(loop_, kSaveInterval);
    watch_commit();
    size_t left = noted_.size();
    for (; left > kCollectedAtOnce; left -= kCollectedAtOnce) {
      collect_noted(kCollectedAtOnce);
      co_await give_way(loop_);
    }
    collect_noted(left);
    while (fold_due(kCollectedAtOnce)) co_await give_way(loop_);

    // In a cluster even an empty commit tells whether the database is there and the lease still holds.
    if (waiting_.empty() && (storage_.in_cluster() || !pending_.empty() || journal_.has_news())) {
      waiting_.emplace_back([](const Receipt&) {});
      if (!committing_) tasks_.spawn(commit_while_awaited());
    }
  }
}

// A database that hangs gives no error. The wait is counted in ticks, so that a node which was itself frozen
// learns of its lease before it answers anyone.
void Saver::watch_commit() {
  if (in_flight_) unanswered_for_ += kSaveInterval;
  if (unanswered_for_ < patience_) return;
  storage_.set_silent(true);
  fail("the database does not answer");
  for (const Waiter& waiter : std::exchange(waiting_in_flight_, {})) waiter(nullptr);
  for (const Waiter& waiter : std::exchange(waiting_, {})) waiter(nullptr);
}

void Saver::collect(const PlayerPtr& player, bool fold) {
  if (player->gone) return;
  const PlayerId& id = player->who.id;
  for (const TablePtr& table : player->games.take_given_up()) {
    if (const auto list = list_of(table->game().record())) {
      pending_.endings.emplace_back(store::Batch::Abandoned{id, *list, ++abandoned_});
    }
  }

  const size_t page_size = journal_.page().size();
  SavedGames::News news = player->saved.take_news(id, player->games, fold, journal_.page());
  if (journal_.page().size() > page_size) journal_.note_entry(player, loop_.now());
  limits_.spend_bytes(player->address, news.bytes);
  if (news.games || !news.stretches.empty()) {
    pending_.add(store::PlayerChange{player->who, player->games.daily_day(), std::move(news.games),
                                     std::move(news.stretches)});
  }
}

void Saver::collect_noted(size_t most) {
  for (; most > 0 && !noted_.empty(); --most, noted_.pop_front()) {
    noted_.front()->noted = false;
    contain([this] { save(noted_.front()); });
  }
}

// True if more may be due.
bool Saver::fold_due(size_t most) {
  const Instant now = loop_.now();
  for (; most > 0; --most) {
    const PlayerPtr player = journal_.take_due(now);
    if (!player) return false;
    contain([&] { collect(player, true); });
  }
  return true;
}

store::Batch Saver::take_batch() {
  journal_.hand_to(pending_);
  return std::exchange(pending_, {});
}

Async<> Saver::commit_while_awaited() {
  const std::string name = "saver";
  committing_ = true;
  while (!waiting_.empty()) {
    in_flight_ = take_batch();
    for (const auto& [player, change] : in_flight_->players) players_in_flight_.insert(player);
    waiting_in_flight_ = std::exchange(waiting_, {});
    Receipt receipt;
    const std::function<void(store::Database&)> job = [&, now = loop_.clocks()](store::Database& database) {
      receipt = std::make_shared<store::Receipt>(judge_and_commit(database, *in_flight_, now));
      *in_flight_ = {};  // freed here and not on the loop; close() relies on it too
    };
    try {
      co_await storage_.on_writer(name, job);
    } catch (const store::Fenced& error) {
      spdlog::error("event=fenced node={}", storage_.node());
      failure_ = error.what();
      is_fenced_ = true;
    } catch (const std::exception& error) {
      pending_.absorb_older(std::move(*in_flight_));
      fail(error.what());
    }
    in_flight_.reset();
    players_in_flight_.clear();
    unanswered_for_ = {};
    storage_.set_silent(false);
    if (is_fenced_) co_return fenced.publish();

    if (receipt) accept(*receipt);
    for (const Waiter& waiter : std::exchange(waiting_in_flight_, {})) waiter(receipt);
    if (!receipt) continue;
    for (const PlayerId& player : receipt->deleted_players) contain([&] { deleted.publish(player); });
    for (const PlayerId& player : receipt->lost_players) contain([&] { lost.publish(player); });
  }
  committing_ = false;
}

store::Receipt Saver::judge_and_commit(store::Database& database, store::Batch& batch, Now now) const {
  if (judges_) screen(database, batch);
  return store::commit(database, batch, storage_.node(), now);
}

void Saver::accept(const store::Receipt& receipt) {
  if (std::exchange(failure_, std::nullopt)) spdlog::info("event=storage_recovered");
  metrics_.count_commit(receipt.rows_written);
  for (const std::string& cause : receipt.rejections) spdlog::error("event=row_rejected cause={:?}", cause);
  for (const GameId& game : receipt.held) spdlog::info("event=result_held game={}", game.text);
  for (const PlayerId& player : receipt.handed_over) leaving_.erase(player);
  for (const GameId& game : receipt.games) {
    const auto entry = unsaved_.extract(game);
    const TablePtr table = entry ? entry.mapped().lock() : nullptr;
    if (!table) continue;
    if (receipt.standings.contains(game)) table->standing = receipt.standings.at(game);
    if (std::ranges::count(receipt.held, game) > 0) table->rule(Unranked::held);
    if (table->storage() == Table::Storage::failed) report_to(*table);
  }
  for (const store::Amendment& amendment : receipt.amendments) contain([&] { amended.publish(amendment); });
  // What is left here for good was rejected, or given up in a failure.
  std::erase_if(unsaved_, [](const auto& entry) { return entry.second.expired(); });
}

void Saver::fail(const std::string& cause) {
  if (!failure_) spdlog::error("event=storage_failing cause={:?}", cause);
  failure_ = cause;
  auto& endings = pending_.endings;
  if (endings.size() > kMaxBacklog) endings.erase(endings.begin(), endings.end() - kMaxBacklog);
}

bool Saver::close() {
  store::Database& database = storage_.stop();
  if (is_fenced_) return false;
  collect_noted(noted_.size());
  store::Batch last = take_batch();
  if (in_flight_) last.absorb_older(std::move(*in_flight_));
  try {
    judge_and_commit(database, last, loop_.clocks());
    database.transact([&] { store::leave_nodes(database, storage_.node()); });
    return true;
  } catch (const store::StorageError& error) {
    spdlog::error("event=final_save_failed cause={:?}", error.what());
    return false;
  }
}

}  // namespace minewire::runtime

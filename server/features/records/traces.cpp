#include "server/features/records/traces.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

namespace minewire::features {
namespace {

constexpr Millis kTakenAfterEnd = std::chrono::seconds(10);
constexpr Millis kLongestInMemory = std::chrono::minutes(1);
constexpr Millis kStoreInterval = std::chrono::seconds(1);
constexpr Millis kLatestPoint = std::chrono::days(7);
constexpr size_t kMostQueued = 2'000;  // while the database fails

void check_times(const protocol::Pointer& points) {
  Millis last{};
  for (const protocol::PointerPoint& point : points) {
    if (point.t_ms < last || point.t_ms > kLatestPoint) {
      refuse(ErrorCode::bad_request, "points has the time {}, but times must be in order, from 0 to {}",
             point.t_ms.count(), kLatestPoint.count());
    }
    last = point.t_ms;
  }
}

TablePtr table_in_hand(const PlayerGames& games, const GameId& game) {
  for (const TablePtr& table : games.aside()) {
    if (table->id() == game) return table;
  }
  return games.named(game);
}

// That of a player who has been deleted meanwhile is empty.
void add_all(store::Database& database, const std::deque<store::PointerStretch>& stretches, Moment now) {
  for (const store::PointerStretch& stretch : stretches) {
    if (!stretch.points.empty()) store::add_stretch(database, stretch, now);
  }
}

[[noreturn]] void refuse_late_trace() {
  refuse(ErrorCode::game_over, "the game ended more than ten seconds ago, so its pointer path is closed");
}

}  // namespace

Traces::Traces(runtime::Router& router, net::Loop& loop, runtime::Tasks& tasks, runtime::Limits& limits,
               runtime::Storage& storage, runtime::Players& players)
    : loop_(loop),
      limits_(limits),
      storage_(storage),
      subscriptions_{players.game_ended.subscribe(
                         [this](const PlayerId& player, const Table& table) { note_end(player, table); }),
                     players.erased.subscribe([this](const PlayerId& player) {
                       std::erase_if(traces_,
                                     [&](const auto& entry) { return entry.second.player == player; });
                       for (store::PointerStretch& stretch : queued_) {
                         if (stretch.player == player) stretch.points = {};
                       }
                     }),
                     players.departed.subscribe([this](const PlayerId& player) {
                       for (auto& [game, trace] : traces_) {
                         if (trace.player == player) queue(game, trace);
                       }
                     })} {
  router.add(*this, &Traces::trace);
  tasks.spawn(keep_storing());
  tasks.spawn(keep_sweeping());
}

message::Traced Traces::trace(runtime::Session& session, const request::Trace& request) {
  check_times(request.points);
  limits_.check(runtime::Limit::stored_bytes, session.address());
  Trace& trace = trace_of(*session.player(), request.game);
  // A point may begin a new stretch.
  const auto is_full = [&] { return trace.size() + 2 * store::kPointerRowBytes > store::kMaxPointerBytes; };

  const size_t size_before = trace.size();
  if (trace.points.empty()) trace.waiting_since = loop_.now();
  for (const protocol::PointerPoint& point : request.points) {
    if (is_full()) break;
    if (point.t_ms < trace.last_time) continue;  // sent again after a cut, or from another device
    trace.points.append({point.t_ms, point.px.value, point.py.value});
    trace.last_time = point.t_ms;
  }
  limits_.spend_bytes(session.address(), trace.size() - size_before);
  return {.game = request.game, .full = is_full()};
}

Traces::Trace& Traces::trace_of(const runtime::Player& player, const GameId& game) {
  const auto found = traces_.find(game);
  if (found != traces_.end() && found->second.player == player.who.id && found->second.ended_at) {
    if (loop_.now() > *found->second.ended_at + kTakenAfterEnd) refuse_late_trace();
    return found->second;
  }
  const TablePtr table = table_in_hand(player.games, game);
  if (table->teamwork() != nullptr) {
    refuse(ErrorCode::not_allowed, "a co-op game keeps no pointer path; use point");
  }
  if (found == traces_.end() && table->game().over()) refuse_late_trace();
  Trace& trace = traces_.try_emplace(game, Trace{player.who.id}).first->second;
  trace.table = table;
  return trace;
}

void Traces::note_end(const PlayerId& player, const Table& table) {
  if (table.teamwork() != nullptr) return;
  traces_.try_emplace(table.id(), Trace{player}).first->second.ended_at = loop_.now();
}

void Traces::queue(const GameId& game, Trace& trace) {
  if (trace.points.empty()) return;
  trace.bytes = trace.size();
  store::PointerStretch stretch{trace.player, game, std::exchange(trace.points, {})};
  if (queued_.size() < kMostQueued) queued_.push_back(std::move(stretch));
}

void Traces::queue_due() {
  const Instant now = loop_.now();
  for (auto& [game, trace] : traces_) {
    const bool waited = !trace.table.expired() && now - trace.waiting_since >= kLongestInMemory;
    if (trace.ended_at || waited) queue(game, trace);
  }
  std::erase_if(traces_, [&](const auto& entry) {
    const Trace& trace = entry.second;
    return trace.ended_at ? now > *trace.ended_at + kTakenAfterEnd : trace.table.expired();
  });
}

runtime::Async<> Traces::store_due() {
  queue_due();
  return store_queued();
}

runtime::Async<> Traces::store_queued() {
  while (storing_) co_await runtime::next_event(stored_);
  if (queued_.empty()) co_return;
  storing_ = true;
  const std::deque stretches = queued_;
  const auto add = [&, now = loop_.date()](store::Database& database) { add_all(database, stretches, now); };
  const std::string name = "pointers";
  size_t done = stretches.size();
  try {
    co_await storage_.write(name, add);
  } catch (const store::Rejected& rejection) {
    spdlog::error("event=row_rejected cause={:?}", rejection.what());
  } catch (const std::exception&) {
    done = 0;  // the Saver meets the same failure, and tells the host
  }
  queued_.erase(queued_.begin(), queued_.begin() + static_cast<ptrdiff_t>(done));
  storing_ = false;
  stored_.publish();
}

runtime::Async<PointerPath> Traces::find(std::string address, GameId game) {
  if (const auto found = traces_.find(game); found != traces_.end() && found->second.ended_at) {
    queue(game, found->second);
  }
  if (std::ranges::count(queued_, game, &store::PointerStretch::game) > 0) co_await store_queued();
  const auto read = [&](store::Database& database) { return store::find_pointer(database, game); };
  co_return co_await storage_.read(address, read);
}

runtime::Async<> Traces::keep_storing() {
  while (true) {
    co_await runtime::sleep_for(loop_, kStoreInterval);
    co_await store_due();
  }
}

// A game in a race is in no table until its round ends, which is well within a day.
runtime::Async<> Traces::keep_sweeping() {
  const std::string name = "pointers";
  const Millis interval = std::chrono::hours(1);
  while (true) {
    co_await runtime::sleep_for(loop_, interval);
    const auto sweep = [cutoff = loop_.date() - std::chrono::days(1)](store::Database& database) {
      store::sweep_pointers(database, cutoff);
    };
    try {
      co_await storage_.write(name, sweep);
    } catch (const std::exception& error) {
      spdlog::warn("event=pointer_sweep_failed cause={:?}", error.what());
    }
  }
}

void Traces::close() {
  for (auto& [game, trace] : traces_) {
    if (trace.ended_at || !trace.table.expired()) queue(game, trace);
  }
  if (queued_.empty()) return;
  store::Database& database = storage_.stop();
  try {
    database.transact([&] { add_all(database, queued_, loop_.date()); });
  } catch (const store::StorageError& error) {
    spdlog::error("event=final_save_failed cause={:?}", error.what());
  }
}

}  // namespace minewire::features

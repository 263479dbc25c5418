#pragma once

#include <deque>
#include <unordered_map>

#include "common/protocol/pointer.hpp"
#include "server/runtime/players.hpp"
#include "server/runtime/router.hpp"
#include "server/store/pointers.hpp"

namespace minewire::features {

// Takes the pointer's path. The reply waits for nothing, so it holds up no move. Points stay in memory until
// their game ends or a minute has passed, and so most games that are given up never cost the database
// anything.
class Traces {
 public:
  Traces(runtime::Router& router, net::Loop& loop, runtime::Tasks& tasks, runtime::Limits& limits,
         runtime::Storage& storage, runtime::Players& players);

  // A finished game's path, with all that this node has taken.
  runtime::Async<PointerPath> find(std::string address, GameId game);

  // Waits until the paths of the games that have ended are stored, if they can be.
  runtime::Async<> store_due();

  // Once the loop has stopped.
  void close();

 private:
  struct Trace {
    PlayerId player;
    std::weak_ptr<Table> table;
    std::optional<Instant> ended_at;
    PointerLog points;  // those that are not queued yet
    Instant waiting_since;
    Millis last_time{};
    size_t bytes = 0;  // of those that have been

    size_t size() const {
      return points.empty() ? bytes : bytes + points.bytes().size() + store::kPointerRowBytes;
    }
  };

  message::Traced trace(runtime::Session& session, const request::Trace& request);
  Trace& trace_of(const runtime::Player& player, const GameId& game);
  void note_end(const PlayerId& player, const Table& table);
  void queue(const GameId& game, Trace& trace);
  void queue_due();
  runtime::Async<> store_queued();
  runtime::Async<> keep_storing();
  runtime::Async<> keep_sweeping();

  net::Loop& loop_;
  runtime::Limits& limits_;
  runtime::Storage& storage_;
  std::unordered_map<GameId, Trace> traces_;
  std::deque<store::PointerStretch> queued_;  // until they are stored
  bool storing_ = false;
  Topic<> stored_;
  std::array<Subscription, 3> subscriptions_;
};

}  // namespace minewire::features

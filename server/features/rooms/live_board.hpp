#pragma once

#include "common/protocol/rooms.hpp"
#include "server/features/rooms/presence.hpp"
#include "server/runtime/alarm.hpp"
#include "server/wire/games.hpp"

namespace minewire::features {

// One racer's board for those who watch it, as it is now and as it was a while ago. Each message is written
// once for all of them, and only from what the racer sees.
class LiveBoard {
 public:
  LiveBoard(net::Loop& loop, PlayerId player, TablePtr table, std::optional<Millis> delay);

  const PlayerId& player() const { return player_; }

  // The whole board, unless the delay has yet to reach the start of the round. Its changes follow by
  // subscribe().
  net::Frame whole(Sight sight) const;
  Subscription subscribe(Sight sight, runtime::Session& watcher);

  // A game can also end without a move.
  void follow_status();

 private:
  message::Board header() const;
  void note(const Changes& changes);
  void publish();
  void publish_late();

  net::Loop& loop_;
  PlayerId player_;
  TablePtr table_;
  std::optional<Millis> delay_;
  Subscription moves_;

  Changes unsent_;
  Status sent_status_;
  Instant next_at_;
  runtime::Alarm pace_{loop_, [this] { publish(); }};
  Topic<const net::Frame&> live_;

  std::deque<std::pair<Instant, message::Board>> waiting_;  // each with the time for spectators to get it
  std::optional<message::Board> late_board_;
  runtime::Alarm catch_up_{loop_, [this] { publish_late(); }};
  Topic<const net::Frame&> late_;
};

}  // namespace minewire::features

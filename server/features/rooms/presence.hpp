#pragma once

#include "server/room/room.hpp"
#include "server/runtime/session.hpp"

namespace minewire::features {

// A member's session in a room. The session owns this, as its room_news, so all that the room keeps up for it
// ends when its player leaves, or goes to another connection.
class Presence : public std::enable_shared_from_this<Presence> {
 public:
  // The boards that the member has asked to see.
  struct Watch {
    std::vector<PlayerId> players;
    Subscription share;  // of what the server will send to watchers
    std::vector<Subscription> boards;
  };

  Presence(net::Loop& loop, runtime::Session& session)
      : loop_(loop), session_(session), player_(session.id()) {}
  Presence(const Presence&) = delete;
  Presence& operator=(const Presence&) = delete;
  ~Presence() { set_delay({}); }

  runtime::Session& session() const { return session_; }
  const PlayerId& player() const { return player_; }
  void set_delay(Millis delay) { session_.set_delay(loop_, delay); }

  // Pings the session for as long as this lasts, and reports its round trip after each answer.
  void keep_measuring(std::function<void(Millis)> report);

  Watch watch;

 private:
  void ping();

  net::Loop& loop_;
  runtime::Session& session_;
  PlayerId player_;
  Pings pings_;
  std::function<void(Millis)> report_;
};

using PresencePtr = std::shared_ptr<Presence>;

}  // namespace minewire::features

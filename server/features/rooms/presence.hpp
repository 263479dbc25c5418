#pragma once

#include "server/room/room.hpp"
#include "server/runtime/alarm.hpp"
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

  // Pings the session for as long as this lasts. Each answer is reported with the round trip so far, and the
  // time before which all that was sent has now arrived.
  using Report = std::function<void(Millis round_trip, Instant caught_up_to)>;
  void keep_measuring(Report report);
  void ping_soon();

  Watch watch;

 private:
  void ping();
  void take_pong(Millis round_trip);

  net::Loop& loop_;
  runtime::Session& session_;
  PlayerId player_;
  Pings pings_;
  Report report_;
  runtime::Alarm next_ping_{loop_, [this] { ping(); }};
  Instant pinged_at_;
  bool awaits_pong_ = false;
  bool wants_another_ = false;
};

using PresencePtr = std::shared_ptr<Presence>;

}  // namespace minewire::features

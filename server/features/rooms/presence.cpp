#include "server/features/rooms/presence.hpp"

namespace minewire::features {
namespace {

constexpr Millis kShortestPingInterval{100};

}  // namespace

void Presence::keep_measuring(Report report) {
  report_ = std::move(report);
  ping();
}

void Presence::ping_soon() {
  wants_another_ = true;
  if (!awaits_pong_) next_ping_.set(std::max(loop_.now() + Millis(1), pinged_at_ + kShortestPingInterval));
}

void Presence::ping() {
  awaits_pong_ = true;
  wants_another_ = false;
  pinged_at_ = loop_.now();
  session_.ping([weak = weak_from_this()](Millis round_trip) {
    if (const PresencePtr self = weak.lock()) self->take_pong(round_trip);
  });
}

void Presence::take_pong(Millis round_trip) {
  awaits_pong_ = false;
  pings_.add(round_trip);
  report_(pings_.round_trip(), pinged_at_);
  next_ping_.set(loop_.now() + pings_.pause_before_next());
  if (wants_another_) ping_soon();
}

}  // namespace minewire::features

#include "server/features/rooms/presence.hpp"

namespace minewire::features {

void Presence::keep_measuring(std::function<void(Millis)> report) {
  report_ = std::move(report);
  ping();
}

void Presence::ping() {
  session_.ping([weak = weak_from_this()](Millis round_trip) {
    const PresencePtr self = weak.lock();
    if (!self) return;
    self->pings_.add(round_trip);
    self->report_(self->pings_.round_trip());
    self->loop_.after(self->pings_.pause_before_next(), [weak] {
      if (const PresencePtr still = weak.lock()) still->ping();
    });
  });
}

}  // namespace minewire::features

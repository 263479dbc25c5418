#include "server/features/events/calendar.hpp"

#include <spdlog/spdlog.h>

namespace minewire::features {

Async<> keep_scheduling(net::Loop& loop, EventDirectory& events, Recurrence recurrence) {
  const std::string name = "calendar";
  const std::optional<PlayerId> nobody;
  const Millis longest_pause{60'000};
  while (true) {
    const std::optional<Moment> next = recurrence.next_after(loop.date());
    try {
      co_await events.open(nobody, recurrence.plan, next, name);
    } catch (const std::exception& error) {
      // The Saver meets the same failure, and tells the host.
      spdlog::debug("event=scheduling_failed cause={:?}", error.what());
    }
    const Millis pause = std::clamp(*next - loop.date(), Millis{}, longest_pause);
    co_await runtime::sleep_for(loop, pause);
  }
}

}  // namespace minewire::features

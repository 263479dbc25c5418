#pragma once

#include "server/features/events/event_directory.hpp"

namespace minewire::features {

// Keeps the next of each recurring event open. Every node of a cluster tries, and the database takes the
// first.
Async<> keep_scheduling(net::Loop& loop, EventDirectory& events, Recurrence recurrence);

}  // namespace minewire::features

#pragma once

#include "server/race/settings.hpp"
#include "server/wire/request.hpp"

namespace minewire::wire {

RaceSettings read_race_settings(const Request& request);

// The `race` field, in upper case and without spaces.
std::string read_race_code(const Request& request);

}  // namespace minewire::wire

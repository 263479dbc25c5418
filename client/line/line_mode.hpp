#pragma once

#include "client/net/session.hpp"

namespace minewire::client {

// Obeys the commands on standard input until they end.
void run_line_mode(Session& session, const std::optional<Incoming>& puzzle);

}  // namespace minewire::client

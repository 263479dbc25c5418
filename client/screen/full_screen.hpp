#pragma once

#include "client/net/session.hpp"

namespace minewire::client {

// Takes over the terminal until the player quits or a signal comes.
void run_full_screen(Session& session, const std::optional<Incoming>& puzzle);

}  // namespace minewire::client

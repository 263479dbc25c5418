#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace minewire::net::rig {

enum class Opcode { continuation = 0, text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

// A client's frame. Its mask is zero, so that the payload can be read and mutated as it is.
std::string frame(Opcode opcode, std::string_view payload, bool last = true);

std::string upgrade_request();

// Conversations to mutate: from a connection's start, and from after an upgrade.
std::vector<std::string> http_samples();
std::vector<std::string> websocket_samples();

}  // namespace minewire::net::rig

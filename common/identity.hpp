#pragma once

#include <string>

namespace minewire {

// What anyone may know about a player.
struct Identity {
  std::string id;
  std::string name;
  bool account = false;  // the name is a registered username, and not one that a guest picked
  bool bot = false;
};

}  // namespace minewire

#pragma once

#include <optional>
#include <string>

#include <boost/describe/class.hpp>

#include "common/ids.hpp"

namespace minewire {

// What anyone may know about a player.
struct Identity {
  PlayerId id;
  std::string name;
  bool account = false;  // the name is a registered username, and not one that a guest picked
  bool bot = false;
  std::optional<bool> deleted;

  bool operator==(const Identity&) const = default;

  // Keeps a deleted player's place in a ranking. The number tells it from the others there.
  static Identity blank(int number) {
    return {.id = {"deleted_" + std::to_string(number)}, .name = "Deleted player", .deleted = true};
  }
};
BOOST_DESCRIBE_STRUCT(Identity, (), (id, name, account, bot, deleted))

}  // namespace minewire

#pragma once

#include "server/store/database.hpp"
#include "server/store/node_id.hpp"

// Wins that were stored when there were only lists by time. To give them their other entries means playing
// each again, so that is done in short turns while the server runs.
namespace minewire::store {

enum class Sweep {
  done,
  going_on,
  waiting,  // for a node of an earlier release to stop, since it may store more such wins
};

Sweep enter_earlier_wins(Database& database, NodeId own);
bool has_earlier_wins(Database& database);

}  // namespace minewire::store

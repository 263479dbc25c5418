#pragma once

#include <cstdint>

namespace minewire::store {

// An epoch: each start of a node takes a higher one, so none is ever alive twice.
using NodeId = int64_t;

// The one server of a SQLite database, which the lock on its folder protects instead of a lease.
inline constexpr NodeId kLoneNode = 0;

}  // namespace minewire::store

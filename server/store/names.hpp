#pragma once

#include "common/identity.hpp"
#include "server/store/database.hpp"

namespace minewire::store {

// By id, or else by username. The id comes first, or someone could take another's id as a username to
// shield them.
std::optional<Identity> find_by_id_or_username(Database& database, const std::string& text);

// An account whose username could be taken for this lower-case one: the same, but for i, l and 1, o and 0, or
// m and rn.
std::optional<PlayerId> find_look_alike(Database& database, const std::string& lower_case);

// For a moderator. A guest whose name is `locked` cannot change it. An account can still sign in by the
// username that its holder chose. Refuses a username that is taken.
void impose_name(Database& database, const Identity& player, const std::string& name, bool locked);

}  // namespace minewire::store

#pragma once

#include "server/store/names.hpp"

namespace minewire::features {

// The account that someone with this name could pass for, if any: whatever its case, accents, spaces and
// ornaments, and whichever script its letters come from.
std::optional<PlayerId> find_passed_for(store::Database& database, std::string_view name);

[[noreturn]] void refuse_look_alike(std::string_view name);

// Refuses a name with which `player` could pass for someone else.
void check_own_name(store::Database& database, std::string_view name, const PlayerId& player);

}  // namespace minewire::features

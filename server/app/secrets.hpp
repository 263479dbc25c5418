#pragma once

#include <string>
#include <string_view>

#include "server/game/board_code.hpp"

// All that has to be unpredictable.
namespace minewire::app {

// The prefix, an underscore and 13 letters and digits: too many to guess or to collide.
std::string new_id(char prefix);
std::string new_token();
std::string new_password();
std::string new_race_code();
std::string new_guest_name();
Seed new_seed();

// Argon2id. Each takes about a tenth of a second and 64 MiB, so they run on a worker.
std::string hash_password(std::string_view password);
bool password_matches(const std::string& hash, std::string_view password);

}  // namespace minewire::app

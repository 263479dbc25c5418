#pragma once

#include "server/store/database.hpp"

// The operator's commands about a player. They work while servers run, print what they did, and throw
// std::runtime_error if there is no such player.
namespace minewire::cli {

void remove_player(store::Database& database, const std::string& player);
void reset_password(store::Database& database, const std::string& username);
void appoint(store::Database& database, const std::string& username, bool moderator);

}  // namespace minewire::cli

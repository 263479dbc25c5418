#pragma once

#include "server/store/keys.hpp"

// The forms of usernames, passwords and recovery codes. What does not fit is refused.
namespace minewire::features {

// ASCII only, so that no username can borrow letters from another script.
std::string username_of(std::string_view typed);

void check_new_password(std::string_view field, std::string_view password);

// In any case, and with or without its dashes.
store::RecoveryHash recovery_hash_of(std::string_view code);

// Another device may have signed this one out since its request began.
void check_token(store::Database& database, const store::TokenHash& token);

}  // namespace minewire::features

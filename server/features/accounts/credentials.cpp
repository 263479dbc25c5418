#include "server/features/accounts/credentials.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "server/game/digest.hpp"

namespace minewire::features {

std::string username_of(std::string_view typed) {
  std::string username(trim(typed));
  const bool plain =
      ascii_lower(username).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
  if (!plain || username.size() < 3 || username.size() > 24) {
    refuse(ErrorCode::bad_request, Key{"username_form"},
           "username must be 3 to 24 of the characters A-Z, a-z, 0-9, _ and -");
  }
  return username;
}

void check_new_password(std::string_view field, std::string_view password) {
  if (const size_t length = count_characters(password); length < 8 || length > 128) {
    refuse(ErrorCode::bad_request, Key{"password_length"}, "{} has {} characters, but must have 8 to 128",
           field, length);
  }
}

void check_token(store::Database& database, const store::TokenHash& token) {
  if (!store::find_token_owner(database, token)) {
    refuse(ErrorCode::bad_token, "this device has been signed out");
  }
}

store::RecoveryHash recovery_hash_of(std::string_view code) {
  std::string plain = ascii_lower(trim(code));
  std::erase_if(plain, [](char c) { return c == '-' || c == ' '; });
  // It has 99 random bits, so it needs no slow hash.
  return {sha256_hex(plain)};
}

}  // namespace minewire::features

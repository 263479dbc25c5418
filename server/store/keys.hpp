#pragma once

#include "common/sign_in.hpp"
#include "server/store/accounts.hpp"

// An account's sign-ins, and its recovery code.
namespace minewire::store {

void note_sign_in(Database& database, const TokenHash& token, Moment now,
                  const std::optional<std::string>& device);

// The `current` one first, and then the latest, up to a page.
std::vector<SignedInDevice> find_sign_ins(Database& database, const PlayerId& player,
                                          const TokenHash& current);

// Ends the one that is named, or else all, but never the `kept` one. Gives the tokens that are gone.
std::vector<TokenHash> end_sign_ins(Database& database, const PlayerId& player,
                                    const std::optional<std::string>& sign_in, const TokenHash& kept);

// Only the code's hash is ever stored.
using RecoveryHash = Id<struct RecoveryHashKind>;

void set_recovery(Database& database, const PlayerId& player, const std::optional<RecoveryHash>& hash);
std::optional<RecoveryHash> find_recovery(Database& database, const PlayerId& player);

}  // namespace minewire::store

#include "server/store/keys.hpp"

namespace minewire::store {

void note_sign_in(Database& database, const TokenHash& token, Moment now,
                  const std::optional<std::string>& device) {
  database.query("UPDATE tokens SET signed_in_at = $2, device = $3 WHERE hash = $1", {token, now, device});
}

std::vector<SignedInDevice> find_sign_ins(Database& database, const PlayerId& player,
                                          const TokenHash& current) {
  std::vector<SignedInDevice> found;
  for (const Row& row :
       database.query("SELECT hash, substr(hash, 1, 16) AS sign_in, signed_in_at, device FROM tokens "
                      "WHERE player = $1 ORDER BY hash = $2 DESC, COALESCE(signed_in_at, 0) DESC LIMIT $3",
                      {player, current, Page::kSize})) {
    found.push_back({row.get<std::string>("sign_in"), row.get<std::optional<Moment>>("signed_in_at"),
                     row.get<std::optional<std::string>>("device"), row.get<TokenHash>("hash") == current});
  }
  return found;
}

std::vector<TokenHash> end_sign_ins(Database& database, const PlayerId& player,
                                    const std::optional<std::string>& sign_in, const TokenHash& kept) {
  return database.query_column<TokenHash>(
      "DELETE FROM tokens WHERE player = $1 AND hash <> $2 "
      "AND substr(hash, 1, 16) = COALESCE($3, substr(hash, 1, 16)) RETURNING hash",
      {player, kept, sign_in});
}

void set_recovery(Database& database, const PlayerId& player, const std::optional<RecoveryHash>& hash) {
  database.query("UPDATE players SET recovery_hash = $2 WHERE id = $1", {player, hash});
}

std::optional<RecoveryHash> find_recovery(Database& database, const PlayerId& player) {
  return database.query_value<RecoveryHash>("SELECT recovery_hash FROM players WHERE id = $1", {player});
}

}  // namespace minewire::store

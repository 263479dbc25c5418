#include "server/store/names.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "server/store/amendments.hpp"

namespace minewire::store {
namespace {

// As the index username_outlines has it.
std::string outline_sql(std::string_view text) {
  return fmt::format("replace(replace(replace(replace({}, 'm', 'rn'), '1', 'l'), 'i', 'l'), '0', 'o')", text);
}

}  // namespace

std::optional<Identity> find_by_id_or_username(Database& database, const std::string& text) {
  if (auto found = find_identity(database, {text})) return found;
  const auto account = find_credentials(database, text);
  return account ? find_identity(database, account->player) : std::nullopt;
}

std::optional<PlayerId> find_look_alike(Database& database, const std::string& lower_case) {
  static const std::string kSelect =
      fmt::format("SELECT id FROM players WHERE username IS NOT NULL AND {} = {} LIMIT 1",
                  outline_sql("username"), outline_sql("$1"));
  return database.query_value<PlayerId>(kSelect, {lower_case});
}

void impose_name(Database& database, const Identity& player, const std::string& name, bool locked) {
  if (player.account) {
    if (const auto holder = find_credentials(database, name); holder && holder->player != player.id) {
      refuse(ErrorCode::username_taken, "the username {} is taken", excerpt(name));
    }
    database.query(
        "UPDATE players SET old_username = NULLIF(COALESCE(old_username, username), $2), username = $2 "
        "WHERE id = $1",
        {player.id, ascii_lower(name)});
  }
  database.query("UPDATE players SET name = $2, name_locked = $3 WHERE id = $1", {player.id, name, locked});
  announce_name(database, player.id, name);
}

}  // namespace minewire::store

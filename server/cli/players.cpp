#include "server/cli/players.hpp"

#include <fmt/format.h>

#include "server/runtime/secrets.hpp"
#include "server/store/journal.hpp"
#include "server/store/keys.hpp"
#include "server/store/moderation.hpp"
#include "server/store/names.hpp"
#include "server/store/nodes.hpp"
#include "server/store/players.hpp"

namespace minewire::cli {
namespace {

PlayerId account_named(store::Database& database, const std::string& username) {
  const auto account = store::find_credentials(database, username);
  if (!account) throw std::runtime_error(fmt::format("no account has the username {:?}", username));
  return account->player;
}

}  // namespace

void remove_player(store::Database& database, const std::string& player) {
  database.transact([&] {
    const auto who = store::find_by_id_or_username(database, player);
    if (!who) throw std::runtime_error(fmt::format("no player has the id or username {:?}", player));
    store::delete_player(database, who->id);
    store::announce_deletion(database, who->id, std::nullopt);
    for (const store::Node& node : store::find_nodes(database)) {
      store::purge_journal(database, node.id, who->id);
    }
  });
  fmt::print("Deleted {} and their games\n", player);
}

void reset_password(store::Database& database, const std::string& username) {
  const PlayerId account = account_named(database, username);
  const std::string password = runtime::new_password();
  const std::string hash = runtime::hash_password(password);
  database.transact([&] {
    store::set_password(database, account, hash);
    // Whoever took the account may have made one.
    store::set_recovery(database, account, std::nullopt);
  });
  fmt::print("The password of {} is now {}\n", username, password);
}

void appoint(store::Database& database, const std::string& username, bool moderator) {
  database.transact([&] {
    const int64_t number = store::take_case_number(database);
    const PlayerId account = account_named(database, username);
    const store::Permissions permissions = store::find_permissions(database, account);
    if (permissions.banned) throw std::runtime_error(fmt::format("{:?} is banned", username));
    if (permissions.moderator == moderator) return;
    store::set_moderator(database, account, moderator);
    store::log_action(database,
                      {.action = number,
                       .made_at = std::chrono::floor<Millis>(std::chrono::system_clock::now()),
                       .kind = moderator ? ActionKind::grant_moderator : ActionKind::revoke_moderator,
                       .player = {account}});
  });
  fmt::print("{} is {} moderator\n", username, moderator ? "now a" : "no longer a");
}

}  // namespace minewire::cli

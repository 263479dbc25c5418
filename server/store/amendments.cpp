#include "server/store/amendments.hpp"

namespace minewire::store {
namespace {

void announce(Database& database, const PlayerId& player, const Value& name, const Value& revoked) {
  for (const NodeId node : database.query_column<NodeId>("SELECT id FROM nodes")) {
    database.query("INSERT INTO amendments (node, player, name, revoked) VALUES ($1, $2, $3, $4)",
                   {node, player, name, revoked});
  }
}

}  // namespace

void announce_decision(Database& database, const PlayerId& player) {
  announce(database, player, {}, {});
}

void announce_name(Database& database, const PlayerId& player, const std::string& name) {
  announce(database, player, name, {});
}

void announce_revocation(Database& database, const PlayerId& player, const TokenHash& token) {
  announce(database, player, {}, token);
}

std::vector<Amendment> take_amendments(Database& database, NodeId own) {
  std::vector<Amendment> amendments;
  for (const Row& row :
       database.query("DELETE FROM amendments WHERE node = $1 RETURNING player, name, revoked", {own})) {
    std::optional<Identity> who = find_identity(database, row.get<PlayerId>("player"));
    if (!who) continue;
    // The node may just have stored the name that it knew.
    const auto name = row.get<std::optional<std::string>>("name");
    if (name && !who->account) who->name = *name;
    amendments.push_back({*who, find_permissions(database, who->id), name.has_value(),
                          row.get<std::optional<TokenHash>>("revoked"), find_current_win(database, who->id)});
  }
  return amendments;
}

}  // namespace minewire::store

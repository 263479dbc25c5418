#include "server/store/nodes.hpp"

#include "server/store/crews.hpp"
#include "server/store/journal.hpp"

namespace minewire::store {
namespace {

std::vector<Node> select_nodes(Database& database, const std::string& clause, const Values& parameters = {}) {
  std::vector<Node> nodes;
  for (const Row& row : database.query("SELECT id, url, beat FROM nodes " + clause, parameters)) {
    nodes.push_back({row.get<NodeId>("id"), row.get<std::string>("url"), row.get<int64_t>("beat")});
  }
  return nodes;
}

std::optional<Node> only(const std::vector<Node>& nodes) {
  return nodes.empty() ? std::nullopt : std::optional(nodes.front());
}

// For the + 0, see save_players().
bool swap_owner(Database& database, const PlayerId& player, NodeId from, NodeId to) {
  return !database
              .query("UPDATE players SET node = $3 WHERE id = $1 AND node + 0 = $2 RETURNING id",
                     {player, from, to})
              .empty();
}

}  // namespace

NodeId join_nodes(Database& database, const std::optional<std::string>& url) {
  NodeId own = kLoneNode;
  if (url) {
    own = database.query_value<NodeId>("UPDATE epochs SET latest = latest + 1 RETURNING latest").value();
  } else {
    evict_node(database, {});
  }
  database.query("INSERT INTO nodes (id, url, beat) VALUES ($1, $2, 0)", {own, url.value_or("")});
  return own;
}

void renew_lease(Database& database, NodeId own) {
  if (own == kLoneNode) return;
  if (database.query("UPDATE nodes SET beat = beat + 1 WHERE id = $1 RETURNING id", {own}).empty()) {
    throw Fenced("this node has lost its lease");
  }
}

void leave_nodes(Database& database, NodeId own) {
  database.query("DELETE FROM nodes WHERE id = $1", {own});
  database.query("UPDATE rooms SET node = NULL WHERE node = $1", {own});
  database.query("UPDATE events SET node = NULL WHERE node = $1 AND phase <> 'finished'", {own});
  database.query("DELETE FROM deletions WHERE node = $1", {own});
  database.query("DELETE FROM amendments WHERE node = $1", {own});
  fold_journal(database, own);
}

bool evict_node(Database& database, const Node& silent) {
  if (database.query("DELETE FROM nodes WHERE id = $1 AND beat = $2 RETURNING id", {silent.id, silent.beat})
          .empty()) {
    return false;
  }
  leave_nodes(database, silent.id);
  for (const std::string_view table : {"held_games", "current_games"}) {
    database.query(
        fmt::format("UPDATE {} SET blemish = $2 WHERE player IN (SELECT id FROM players WHERE node = $1) "
                    "AND blemish IS NULL AND status = 'playing'",
                    table),
        {silent.id, Unranked::interrupted});
  }
  return true;
}

bool mark_abandoned(Database& database, NodeId own, int64_t count) {
  return !database
              .query("UPDATE nodes SET abandoned = $2 WHERE id = $1 AND abandoned < $2 RETURNING id",
                     {own, count})
              .empty();
}

std::vector<Node> find_nodes(Database& database) {
  return select_nodes(database, "ORDER BY id");
}

std::optional<Node> claim_player(Database& database, const PlayerId& player, NodeId own) {
  // Goes round again if another node claims the player in between.
  while (true) {
    const auto owner = database.query_value<NodeId>("SELECT node FROM players WHERE id = $1", {player});
    if (!owner || owner == own) return std::nullopt;
    if (auto living = only(select_nodes(database, "WHERE id = $1", {*owner}))) return living;
    if (swap_owner(database, player, *owner, own)) return std::nullopt;
  }
}

void hand_over_player(Database& database, const PlayerId& player, NodeId from, NodeId to) {
  swap_owner(database, player, from, to);
}

std::vector<Lobby> adopt_rooms(Database& database, NodeId own) {
  std::vector<Lobby> lobbies;
  for (const Row& row : database.query("UPDATE rooms SET node = $1 WHERE node IS NULL "
                                       "AND (quick = 0 OR NOT EXISTS (SELECT 1 FROM nodes WHERE id > 0 AND "
                                       "id < $1)) RETURNING code, lobby, phase",
                                       {own})) {
    Lobby& lobby = lobbies.emplace_back(read_room(row).lobby);
    for (const Member& member : lobby.members) claim_player(database, member.who.id, own);
    if (!lobby.game) continue;
    for (HeldGame& game : find_held_games(database, holder_of(lobby.code), {})) {
      lobby.game->record = std::move(game.record);
    }
  }
  return lobbies;
}

void release_room(Database& database, const RoomCode& code, NodeId own) {
  database.query("UPDATE rooms SET node = NULL WHERE code = $1 AND node = $2", {code, own});
}

std::optional<Node> find_room_node(Database& database, const RoomCode& code) {
  return only(select_nodes(database, "WHERE id = (SELECT node FROM rooms WHERE code = $1)", {code}));
}

std::optional<Node> find_event_node(Database& database, const EventId& event) {
  return only(select_nodes(database, "WHERE id = (SELECT node FROM events WHERE id = $1)", {event}));
}

}  // namespace minewire::store

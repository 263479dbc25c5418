#include "server/store/rooms.hpp"

#include "common/json/read.hpp"
#include "common/json/write.hpp"
#include "server/store/settings_json.hpp"

namespace minewire {

BOOST_DESCRIBE_STRUCT(Scores::Line, (), (who, points, first_round, last_round))
BOOST_DESCRIBE_STRUCT(Scores, (), (rounds, blanks, lines))
BOOST_DESCRIBE_STRUCT(KeptGame, (), (creator, crew, left_at))

namespace store {

// The JSON in the column `lobby`. These names are stored, so they never change.
struct MemberJson {
  Flat<Identity> who;
  bool spectator = false;
  std::optional<Pace> pace;
  bool absent = false;
  int score = 0;  // all that schemas 1 and 2 have of the scores
};
BOOST_DESCRIBE_STRUCT(MemberJson, (), (who, spectator, pace, absent, score))

struct LobbyJson {
  SettingsJson settings;
  PlayerId host;
  std::optional<PlayerId> rightful_host;
  std::vector<MemberJson> members;
  std::vector<PlayerId> banned;
  std::optional<Scores> scores;
  bool quick = false;
  std::optional<bool> voided;
  std::optional<std::vector<PlayerId>> muted;
  std::optional<std::vector<PlayerId>> former;
  std::optional<bool> locked;
  std::optional<bool> chat;
  std::optional<KeptGame> game;
};
BOOST_DESCRIBE_STRUCT(LobbyJson, (),
                      (settings, host, rightful_host, members, banned, scores, quick, voided, muted, former,
                       locked, chat, game))

StoredRoom read_room(const Row& row) {
  const auto stored =
      json::read<LobbyJson>(json::Value::parse(row.get<std::string>("lobby")), json::Reading::lenient);
  const auto phase = row.get<Phase>("phase");
  Lobby lobby{.code = row.get<RoomCode>("code"),
              .settings = from_json(stored.settings),
              .host = stored.host,
              .rightful_host = stored.rightful_host.value_or(stored.host),
              .banned = {stored.banned},
              .muted = {stored.muted.value_or(std::vector<PlayerId>())},
              .former = {stored.former.value_or(std::vector<PlayerId>())},
              .scores = stored.scores.value_or(Scores{}),
              .quick = stored.quick,
              .voided = stored.voided.value_or(is_under_way(phase)),
              .locked = stored.locked.value_or(false),
              .chat = stored.chat.value_or(true),
              .game = stored.game};
  for (const MemberJson& member : stored.members) {
    lobby.members.push_back({member.who, member.spectator, member.pace, member.absent});
    if (!stored.scores && member.score > 0) lobby.scores.add(member.who, member.score);
  }
  return {std::move(lobby), phase};
}

void save_room(Database& database, const StoredRoom& room, NodeId own) {
  const Lobby& lobby = room.lobby;
  LobbyJson stored{.settings = to_json(lobby.settings),
                   .host = lobby.host,
                   .rightful_host = lobby.rightful_host,
                   .banned = lobby.banned.players,
                   .scores = lobby.scores,
                   .quick = lobby.quick,
                   .voided = lobby.voided,
                   .muted = lobby.muted.players,
                   .former = lobby.former.players,
                   .locked = lobby.locked,
                   .chat = lobby.chat,
                   .game = lobby.game};
  for (const Member& member : lobby.members) {
    stored.members.push_back(
        {member.who, member.spectator, member.computer, member.absent, lobby.scores.of(member.who.id)});
  }
  const bool listed = lobby.settings.is_public && !lobby.locked && lobby.find(lobby.host) != nullptr;
  database.query(
      "INSERT INTO rooms (code, node, phase, listed, quick, lobby) VALUES ($1, $2, $3, $4, $5, $6) "
      "ON CONFLICT (code) DO UPDATE SET phase = $3, listed = $4, quick = $5, lobby = $6 WHERE rooms.node = "
      "$2",
      {lobby.code, own, room.phase, listed, lobby.quick, json::write(stored)});
}

void remove_room(Database& database, const RoomCode& code, NodeId own) {
  database.query("DELETE FROM rooms WHERE code = $1 AND node = $2", {code, own});
}

std::optional<StoredRoom> find_room(Database& database, const RoomCode& code) {
  const Rows rows = database.query("SELECT code, lobby, phase FROM rooms WHERE code = $1", {code});
  if (rows.empty()) return std::nullopt;
  return read_room(rows.front());
}

Paged<StoredRoom> find_public_rooms(Database& database, Page page) {
  return read_page(database.query("SELECT code, lobby, phase FROM rooms WHERE listed = 1 "
                                  "ORDER BY phase <> 'lobby', code LIMIT $1 OFFSET $2",
                                  {Page::limit(), page.offset()}),
                   read_room);
}

}  // namespace store
}  // namespace minewire

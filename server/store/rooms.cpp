#include "server/store/rooms.hpp"

#include <nlohmann/json.hpp>

namespace minewire::store {
namespace {

using nlohmann::json;

template <class Enum>
Enum read_name(const json& name) {
  return from_name<Enum>(name.get<std::string>()).value();
}

json write_settings(const RaceSettings& settings) {
  const BoardSpec& spec = settings.spec;
  json stored{{"width", spec.size.width},
              {"height", spec.size.height},
              {"mines", spec.mines},
              {"first_click", name_of(spec.first_click)},
              {"no_guess", spec.no_guess},
              {"flag_limit", settings.flag_limit},
              {"cascade", settings.cascade},
              {"on_mine", name_of(settings.on_mine)},
              {"penalty_ms", settings.penalty.count()},
              {"countdown_ms", settings.countdown.count()},
              {"time_limit_ms", settings.time_limit.count()},
              {"max_players", settings.max_players},
              {"public", settings.is_public}};
  if (settings.chosen_board) stored["code"] = settings.chosen_board->to_text();
  return stored;
}

RaceSettings read_settings(const json& stored) {
  RaceSettings settings{
      .spec = {{stored.at("width"), stored.at("height")},
               stored.at("mines"),
               read_name<FirstClick>(stored.at("first_click")),
               stored.at("no_guess")},
      .flag_limit = stored.at("flag_limit"),
      .cascade = stored.at("cascade"),
      .on_mine = read_name<OnMine>(stored.at("on_mine")),
      .penalty = Millis(stored.at("penalty_ms").get<int>()),
      .countdown = Millis(stored.at("countdown_ms").get<int>()),
      .time_limit = Millis(stored.at("time_limit_ms").get<int>()),
      .max_players = stored.at("max_players"),
      .is_public = stored.at("public"),
  };
  if (stored.contains("code")) {
    settings.chosen_board = BoardCode::from_text(stored.at("code").get<std::string>());
  }
  return settings;
}

json write_member(const Member& member) {
  json stored{{"id", member.who.id},   {"name", member.who.name},       {"account", member.who.account},
              {"bot", member.who.bot}, {"spectator", member.spectator}, {"score", member.score}};
  if (member.computer) stored["pace"] = name_of(*member.computer);
  return stored;
}

Member read_member(const json& stored) {
  Member member{
      .who = {stored.at("id"), stored.at("name"), stored.at("account"), stored.at("bot")},
      .spectator = stored.at("spectator"),
      .score = stored.at("score"),
      .ready = stored.contains("pace"),
  };
  if (stored.contains("pace")) member.computer = read_name<Pace>(stored.at("pace"));
  return member;
}

StoredRoom read_room(Row& row) {
  return {read_lobby(row), row.next<Phase>()};
}

}  // namespace

Lobby read_lobby(Row& row) {
  Lobby lobby{.code = row.next<std::string>()};
  const json stored = json::parse(row.next<std::string>());
  lobby.settings = read_settings(stored.at("settings"));
  stored.at("host").get_to(lobby.host);
  stored.at("banned").get_to(lobby.banned);
  for (const json& member : stored.at("members")) lobby.members.push_back(read_member(member));
  return lobby;
}

void save_room(Database& database, const StoredRoom& room, NodeId own) {
  const Lobby& lobby = room.lobby;
  json stored{{"settings", write_settings(lobby.settings)},
              {"host", lobby.host},
              {"members", json::array()},
              {"banned", lobby.banned}};
  for (const Member& member : lobby.members) stored["members"].push_back(write_member(member));
  database.query(
      "INSERT INTO rooms (code, node, phase, listed, lobby) VALUES ($1, $2, $3, $4, $5) "
      "ON CONFLICT (code) DO UPDATE SET phase = $3, listed = $4, lobby = $5 WHERE rooms.node = $2",
      {lobby.code, own, room.phase, lobby.settings.is_public, stored.dump()});
}

void remove_room(Database& database, const std::string& code, NodeId own) {
  database.query("DELETE FROM rooms WHERE code = $1 AND node = $2", {code, own});
}

std::optional<StoredRoom> find_room(Database& database, const std::string& code) {
  Rows rows = database.query("SELECT code, lobby, phase FROM rooms WHERE code = $1", {code});
  if (rows.empty()) return std::nullopt;
  return read_room(rows.front());
}

Paged<StoredRoom> find_public_rooms(Database& database, Page page) {
  return read_page(database.query("SELECT code, lobby, phase FROM rooms WHERE listed = 1 "
                                  "ORDER BY phase <> 'lobby', code LIMIT $1 OFFSET $2",
                                  {Page::limit(), page.offset()}),
                   read_room);
}

}  // namespace minewire::store

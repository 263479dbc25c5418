#include "client/net/messages.hpp"

#include <nlohmann/json.hpp>

#include "client/text.hpp"

namespace minewire::client {
namespace {

using Json = nlohmann::json;

bool has(const Json& in, const char* key) {
  return in.contains(key) && !in.at(key).is_null();
}

// The one way in for the server's text, and so for other players'.
std::string text(const Json& in, const char* key) {
  return has(in, key) ? printable(in.at(key).get_ref<const std::string&>()) : "";
}

int integer(const Json& in, const char* key) {
  return has(in, key) ? in.at(key).get<int>() : 0;
}

Millis millis(const Json& in, const char* key) {
  return Millis(has(in, key) ? in.at(key).get<int64_t>() : 0);
}

bool truth(const Json& in, const char* key) {
  return has(in, key) && in.at(key).get<bool>();
}

Point point(const Json& in) {
  return {integer(in, "x"), integer(in, "y")};
}

std::vector<Point> points(const Json& in, const char* key) {
  std::vector<Point> all;
  if (!has(in, key)) return all;
  for (const Json& pair : in.at(key)) all.push_back({pair.at(0).get<int>(), pair.at(1).get<int>()});
  return all;
}

Identity read_identity(const Json& in) {
  return {text(in, "id"), text(in, "name"), truth(in, "account"), truth(in, "bot")};
}

BoardSpec read_spec(const Json& in) {
  return {text(in, "level"),
          {integer(in, "width"), integer(in, "height")},
          integer(in, "mines"),
          truth(in, "no_guess")};
}

Result read_result(const Json& in) {
  return {millis(in, "time_ms"), integer(in, "clicks"),
          integer(in, "bbbv"),   integer(in, "solved_bbbv"),
          text(in, "code"),      truth(in, "ranked"),
          text(in, "unranked"),  !has(in, "saved") || truth(in, "saved")};
}

Progress read_progress(const Json& in) {
  Progress progress{from_name<Status>(text(in, "status")).value_or(Status::playing),
                    integer(in, "mines_left"), millis(in, "elapsed_ms"), millis(in, "frozen_ms")};
  if (has(in, "result")) progress.result = read_result(in.at("result"));
  return progress;
}

Game read_game(const Json& in) {
  std::vector<std::string> rows;
  for (const Json& row : in.at("rows")) rows.push_back(row.get_ref<const std::string&>());
  return {.id = text(in, "game"),
          .kind = text(in, "kind"),
          .spec = read_spec(in),
          .board = Board::from_rows(rows, integer(in, "mines")),
          .start = has(in, "start") ? std::optional(point(in.at("start"))) : std::nullopt,
          .progress = read_progress(in)};
}

std::vector<Change> read_changes(const Json& in) {
  std::vector<Change> changes;
  for (const Json& run : in.at("changes")) {
    const Point first{run.at(0).get<int>(), run.at(1).get<int>()};
    const Board row = Board::from_rows({&run.at(2).get_ref<const std::string&>(), 1}, 0);
    for (int i = 0; i < row.size().width; ++i) changes.push_back({{first.x + i, first.y}, row.at(i)});
  }
  return changes;
}

Hint read_hint(const Json& in) {
  return {text(in, "kind"),      point(in),           text(in, "text"),
          points(in, "because"), points(in, "given"), points(in, "wrong_flags"),
          points(in, "safe")};
}

Odds read_odds(const Json& in) {
  Odds odds{.exact = truth(in, "exact")};
  for (const Json& cell : in.at("probabilities")) {
    odds.of_mine.push_back(cell.is_null() ? std::nullopt : std::optional(cell.get<double>()));
  }
  return odds;
}

Racer read_racer(const Json& in) {
  return {.who = read_identity(in),
          .status = text(in, "status"),
          .connected = truth(in, "connected"),
          .ready = truth(in, "ready"),
          .score = integer(in, "score"),
          .progress = std::clamp(in.at("progress").get<double>(), 0.0, 1.0),
          .rank = integer(in, "rank"),
          .time = millis(in, "time_ms"),
          .mines_hit = integer(in, "mines_hit"),
          .rating = has(in, "rating") ? std::optional(integer(in, "rating")) : std::nullopt,
          .rating_change = integer(in, "rating_change")};
}

Race read_race(const Json& in) {
  const Json& settings = in.at("settings");
  Race race{.code = text(in, "race"),
            .phase = from_name<Phase>(text(in, "phase")).value_or(Phase::lobby),
            .host = text(in, "host"),
            .quick = truth(in, "quick"),
            .spec = read_spec(settings),
            .eliminates = text(settings, "on_mine") == "eliminate",
            .penalty = millis(settings, "penalty_ms"),
            .rules = {{"on_mine", text(settings, "on_mine")}},
            .spectators = integer(in, "spectators"),
            .phase_ends_in = millis(in, "starts_in_ms") + millis(in, "ends_in_ms")};
  for (const char* key : {"penalty_ms", "countdown_ms", "time_limit_ms", "max_players"}) {
    race.rules[key] = integer(settings, key);
  }
  for (const char* key : {"public", "flag_limit", "cascade"}) race.rules[key] = truth(settings, key);
  for (const Json& player : in.at("players")) race.players.push_back(read_racer(player));
  return race;
}

Daily read_daily(const Json& in) {
  Daily daily{text(in, "day"), read_spec(in), millis(in, "ends_in_ms"), truth(in, "can_play")};
  if (has(in, "entry")) {
    const Json& entry = in.at("entry");
    daily.attempt = {text(entry, "status") == "won", millis(entry, "time_ms"), integer(entry, "rank")};
  }
  return daily;
}

Message read_message(const Json& in) {
  // The end of a race that the player has moved on from must not replace the game on show.
  if (has(in, "current") && !truth(in, "current")) return {};
  Message message{.type = from_name<Type>(text(in, "type")).value_or(Type::other), .is_reply = has(in, "id")};
  switch (message.type) {
    case Type::error:
      message.text = text(in, "message");
      message.code = text(in, "code");
      message.url = text(in, "url");
      message.retry = millis(in, "retry_ms");
      break;
    case Type::welcome:
      message.token = text(in, "token");
      if (has(in, "game")) message.game = read_game(in.at("game"));
      if (has(in, "race")) message.race = read_race(in.at("race"));
      [[fallthrough]];
    case Type::player: message.player = read_identity(in.at("player")); break;
    case Type::hint: message.hint = read_hint(in); [[fallthrough]];
    case Type::update: message.changes = read_changes(in); [[fallthrough]];
    case Type::timer: message.progress = read_progress(in); break;
    case Type::game: message.game = read_game(in); break;
    case Type::analysis: message.odds = read_odds(in); break;
    case Type::race: message.race = read_race(in); break;
    case Type::daily: message.daily = read_daily(in); break;
    default: break;
  }
  return message;
}

Leaderboard read_leaderboard(const Json& in) {
  if (has(in, "message")) throw std::runtime_error(text(in, "message"));
  Leaderboard list{.more = truth(in, "more")};
  for (const Json& entry : in.at("entries")) {
    list.entries.push_back({integer(entry, "rank"), read_identity(entry.at("player")),
                            millis(entry, "time_ms"), integer(entry, "bbbv")});
  }
  return list;
}

template <class Reader>
auto parse(std::string_view json, Reader read) {
  try {
    return read(Json::parse(json));
  } catch (const Json::exception&) {
    throw std::runtime_error("its answer is not Minewire's protocol");
  }
}

}  // namespace

std::string encode(const Request& request) {
  Json out;
  for (const auto& [key, value] : request.fields) {
    out[key] = std::visit([](const auto& held) { return Json(held); }, value);
  }
  out["op"] = request.op;
  // Replies keep the order of the requests, so the id only has to tell them from events.
  out["id"] = 1;
  return out.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Message decode(std::string_view frame) {
  return parse(frame, read_message);
}

Leaderboard decode_leaderboard(std::string_view body) {
  return parse(body, read_leaderboard);
}

}  // namespace minewire::client

#include "server/store/events.hpp"

#include "common/json/read.hpp"
#include "common/json/write.hpp"
#include "server/store/nodes.hpp"
#include "server/store/players.hpp"
#include "server/store/settings_json.hpp"

namespace minewire {

BOOST_DESCRIBE_STRUCT(EventPlan::Cut, (), (after, keep))

namespace store {

// The JSON in the column `details`. These names are stored, so they never change.
struct EventJson {
  std::string name;
  EventFormat format{};
  SettingsJson settings;
  Millis break_ms{};
  int rounds = 0;
  std::vector<EventPlan::Cut> cuts;
  Millis duration_ms{};
  int rounds_played = 0;
  std::vector<PlayerId> spectators;
  std::vector<PlayerId> banned;
  std::vector<PlayerId> muted;
  bool chat = true;
};
BOOST_DESCRIBE_STRUCT(EventJson, (),
                      (name, format, settings, break_ms, rounds, cuts, duration_ms, rounds_played, spectators,
                       banned, muted, chat))

namespace {

constexpr std::string_view kEventColumns = "id, organiser, phase, created_at, starts_at, ended_at, details";
constexpr std::string_view kPlayersInEvent =
    "(SELECT COUNT(*) FROM entrants AS field WHERE field.event = events.id) AS players";

std::string details_of(const EventHead& head) {
  const EventPlan& plan = head.plan;
  EventJson details{.name = plan.name,
                    .format = plan.format,
                    .settings = to_json(plan.race),
                    .break_ms = plan.rest,
                    .rounds = plan.rounds,
                    .cuts = plan.cuts,
                    .duration_ms = plan.duration,
                    .rounds_played = head.rounds_played,
                    .chat = head.chat};
  // No deletion would find these lists later.
  if (head.phase != EventPhase::finished) {
    details.spectators.assign(head.spectators.begin(), head.spectators.end());
    details.banned = head.banned.players;
    details.muted = head.muted.players;
  }
  return json::write(details);
}

EventHead read_head(const Row& row) {
  const auto details =
      json::read<EventJson>(json::Value::parse(row.get<std::string>("details")), json::Reading::lenient);
  return {.id = row.get<EventId>("id"),
          .organiser = row.get<std::optional<PlayerId>>("organiser"),
          .plan = {details.name, details.format, from_json(details.settings), details.break_ms,
                   details.rounds, details.cuts, details.duration_ms},
          .created_at = row.get<Moment>("created_at"),
          .starts_at = row.get<std::optional<Moment>>("starts_at"),
          .ended_at = row.get<std::optional<Moment>>("ended_at"),
          .phase = row.get<EventPhase>("phase"),
          .rounds_played = details.rounds_played,
          .spectators = {details.spectators.begin(), details.spectators.end()},
          .banned = {details.banned},
          .muted = {details.muted},
          .chat = details.chat};
}

ListedEvent read_listed(const Row& row) {
  return {read_head(row), row.get<int>("players")};
}

EventResult read_result(const Row& row) {
  return {row.get<RoundId>("round"), row.get<int>("number"),     row.get<int>("place"),
          row.get<int>("points"),    row.get<Millis>("time_ms"), row.get<bool>("cleared")};
}

void save_entrants(Database& database, const EventChange& change) {
  constexpr size_t kAtOnce = 200;
  // The subquery keeps out a player who has been deleted since.
  constexpr std::string_view kUpsert =
      "INSERT INTO entrants (event, number, player, attendance, points, wins, cleared, time_ms, played, "
      "streak, "
      "cut_after, place) VALUES ($1, $2, (SELECT id FROM players WHERE id = $3), $4, $5, $6, $7, $8, $9, "
      "$10, $11, "
      "$12) ON CONFLICT (event, number) DO UPDATE SET player = excluded.player, attendance = $4, points = "
      "$5, "
      "wins = $6, cleared = $7, time_ms = $8, played = $9, streak = $10, cut_after = $11, place = $12";
  std::vector<Values> rows;
  for (const auto& [number, entrant] : change.entrants) {
    if (!entrant) {
      database.query("DELETE FROM entrants WHERE event = $1 AND number = $2", {change.head.id, number});
      continue;
    }
    const Entrant::Totals& totals = entrant->totals;
    rows.push_back({change.head.id, number, entrant->who.id, entrant->attendance, totals.points, totals.wins,
                    totals.cleared, totals.time, entrant->played, entrant->streak, entrant->cut_after,
                    entrant->final_rank});
    if (rows.size() == kAtOnce) database.query_each(kUpsert, std::exchange(rows, {}));
  }
  if (!rows.empty()) database.query_each(kUpsert, rows);
}

void save_results(Database& database, const EventChange& change) {
  for (const auto& [entrant, result] : change.results) {
    database.query(
        "INSERT INTO event_results (event, entrant, number, round, place, points, time_ms, cleared) "
        "VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
        {change.head.id, entrant, result.number, result.round, result.rank, result.points, result.time,
         result.cleared});
    // An event's page keeps its replays, and so its guests.
    if (result.rank == 1) database.query("UPDATE games SET expires = 0 WHERE race = $1", {result.round});
  }
}

}  // namespace

bool add_event(Database& database, const EventHead& head, NodeId own) {
  Value occasion;
  if (!head.organiser) {
    occasion = fmt::format("{} {}", head.starts_at->time_since_epoch().count(), head.plan.name);
  }
  return !database
              .query(
                  "INSERT INTO events (id, node, organiser, phase, listed, occasion, created_at, starts_at, "
                  "details) "
                  "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING RETURNING id",
                  {head.id, own, head.organiser, head.phase, head.plan.race.is_public, occasion,
                   head.created_at, head.starts_at, details_of(head)})
              .empty();
}

void save_event(Database& database, const EventChange& change, NodeId own) {
  const EventHead& head = change.head;
  const bool finished = head.phase == EventPhase::finished;
  if (database
          .query("UPDATE events SET node = $3, organiser = $4, phase = $5, starts_at = $6, ended_at = $7, "
                 "details = $8 "
                 "WHERE id = $1 AND node = $2 RETURNING id",
                 {head.id, own, finished ? Value() : own, head.organiser, head.phase, head.starts_at,
                  head.ended_at, details_of(head)})
          .empty()) {
    return;
  }
  save_entrants(database, change);
  save_results(database, change);
  // A quiet server would otherwise keep a page for every hour in which nobody came.
  if (finished && !head.organiser && head.rounds_played == 0) {
    database.query("DELETE FROM entrants WHERE event = $1", {head.id});
    database.query("DELETE FROM events WHERE id = $1", {head.id});
  }
}

std::vector<EventRecord> adopt_events(Database& database, NodeId own) {
  static const std::string kAdopt = fmt::format(
      "UPDATE events SET node = $1 WHERE node IS NULL AND phase <> 'finished' RETURNING {}", kEventColumns);
  std::vector<EventRecord> events;
  for (const Row& row : database.query(kAdopt, {own})) {
    EventRecord& event = events.emplace_back(EventRecord{read_head(row)});
    event.entrants = find_entrants(database, event.head.id);
    for (const Row& result : database.query(
             "SELECT * FROM event_results WHERE event = $1 ORDER BY entrant, number", {event.head.id})) {
      event.results[result.get<int>("entrant")].push_back(read_result(result));
    }
    for (const PlayerId& member : event.members()) claim_player(database, member, own);
  }
  return events;
}

void release_event(Database& database, const EventId& event, NodeId own) {
  database.query("UPDATE events SET node = NULL WHERE id = $1 AND node = $2", {event, own});
}

std::optional<ListedEvent> find_event(Database& database, const EventId& event) {
  static const std::string kSelect =
      fmt::format("SELECT {}, {} FROM events WHERE id = $1", kEventColumns, kPlayersInEvent);
  const Rows rows = database.query(kSelect, {event});
  if (rows.empty()) return std::nullopt;
  return read_listed(rows.front());
}

Entrants find_entrants(Database& database, const EventId& event) {
  static const std::string kSelect = fmt::format(
      "SELECT {}, number, attendance, points, wins, cleared, time_ms, played, streak, cut_after, place "
      "FROM entrants LEFT JOIN {} USING (player) WHERE event = $1",
      kIdentityColumns, kIdentities);
  Entrants entrants;
  for (const Row& row : database.query(kSelect, {event})) {
    const auto number = row.get<int>("number");
    const bool deleted = !row.get<std::optional<std::string>>("name");
    entrants[number] = {.number = number,
                        .who = deleted ? Identity::blank(number) : read_identity(row),
                        .attendance = deleted ? Attendance::left : row.get<Attendance>("attendance"),
                        .totals = {row.get<int>("points"), row.get<int>("wins"), row.get<int>("cleared"),
                                   row.get<Millis>("time_ms")},
                        .played = row.get<int>("played"),
                        .streak = row.get<int>("streak"),
                        .cut_after = row.get<std::optional<int>>("cut_after"),
                        .final_rank = row.get<std::optional<int>>("place")};
  }
  return entrants;
}

// No more than their row had counted when it was read.
std::vector<EventResult> find_results(Database& database, const EventId& event, const Entrant& entrant) {
  std::vector<EventResult> results;
  for (const Row& row : database.query(
           "SELECT * FROM event_results WHERE event = $1 AND entrant = $2 ORDER BY number LIMIT $3",
           {event, entrant.number, entrant.played})) {
    results.push_back(read_result(row));
  }
  return results;
}

Paged<ListedEvent> find_public_events(Database& database, Page page) {
  static const std::string kSelect = fmt::format(
      "SELECT {}, {} FROM events WHERE listed = 1 AND phase <> 'finished' "
      "ORDER BY phase <> 'running', starts_at IS NULL, starts_at, id LIMIT $1 OFFSET $2",
      kEventColumns, kPlayersInEvent);
  return read_page(database.query(kSelect, {Page::limit(), page.offset()}), read_listed);
}

Paged<Participation> find_participations(Database& database, const PlayerId& player, bool own, Page page) {
  static const std::string kSelect = fmt::format(
      "SELECT {}, {}, place, points FROM entrants JOIN events ON id = event "
      "WHERE player = $1 AND (phase = 'finished' OR listed + $4 > 0) "
      "ORDER BY COALESCE(starts_at, created_at) DESC, id LIMIT $2 OFFSET $3",
      kEventColumns, kPlayersInEvent);
  return read_page(database.query(kSelect, {player, Page::limit(), page.offset(), own}), [](const Row& row) {
    return Participation{read_listed(row), row.get<std::optional<int>>("place"), row.get<int>("points")};
  });
}

void vacate_event_entries(Database& database, const PlayerId& player) {
  database.query("UPDATE entrants SET player = NULL WHERE player = $1", {player});
  database.query("UPDATE events SET organiser = $2 WHERE organiser = $1", {player, Identity::blank(0).id});
}

void merge_event_entries(Database& database, const PlayerId& guest, const PlayerId& account) {
  database.query(
      "UPDATE entrants SET player = $2 WHERE player = $1 AND place IS NOT NULL "
      "AND event NOT IN (SELECT event FROM entrants WHERE player = $2)",
      {guest, account});
  database.query("UPDATE events SET organiser = $2 WHERE organiser = $1 AND phase = 'finished'",
                 {guest, account});
}

}  // namespace store
}  // namespace minewire

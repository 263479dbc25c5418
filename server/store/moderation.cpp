#include "server/store/moderation.hpp"

#include "common/refusal.hpp"
#include "server/store/amendments.hpp"
#include "server/store/leaderboards.hpp"

namespace minewire::store {
namespace {

// Reads reports and actions. A page of them names few players, and each is looked up once.
class CaseReader {
 public:
  explicit CaseReader(Database& database) : database_(database) {}

  PlayerReport report(const Row& row) {
    return {.report = row.get<int64_t>("number"),
            .made_at = row.get<Moment>("made_at"),
            .reporter = who(row, "reporter").value(),
            .player = who(row, "player").value(),
            .game = row.get<std::optional<GameId>>("game"),
            .line = row.get<std::optional<std::string>>("line"),
            .reason = row.get<std::string>("reason")};
  }

  LoggedAction action(const Row& row) {
    return {.action = row.get<int64_t>("number"),
            .made_at = row.get<Moment>("made_at"),
            .moderator = who(row, "moderator"),
            .kind = row.get<ActionKind>("kind"),
            .player = who(row, "player").value(),
            .game = row.get<std::optional<GameId>>("game"),
            .report = row.get<std::optional<int64_t>>("report"),
            .reason = row.get<std::optional<std::string>>("reason"),
            .name = row.get<std::optional<std::string>>("name"),
            .until = row.get<std::optional<Moment>>("until"),
            .former = row.get<std::optional<std::string>>("former"),
            .undone_by = who(row, "undone_by"),
            .undone_at = row.get<std::optional<Moment>>("undone_at")};
  }

 private:
  std::optional<Identity> who(const Row& row, std::string_view column) {
    const auto id = row.get<std::optional<PlayerId>>(column);
    if (!id) return std::nullopt;
    const auto [entry, is_new] = known_.try_emplace(*id);
    if (is_new) entry->second = find_identity(database_, *id).value_or(Identity::blank(std::ssize(known_)));
    return entry->second;
  }

  Database& database_;
  std::map<PlayerId, Identity> known_;
};

Paged<PlayerReport> select_reports(Database& database, std::string_view clause, const Values& parameters) {
  CaseReader reader(database);
  return read_page(
      database.query(
          fmt::format("SELECT number, made_at, reporter, player, game, line, reason FROM reports {}", clause),
          parameters),
      [&](const Row& row) { return reader.report(row); });
}

Paged<LoggedAction> select_actions(Database& database, std::string_view clause, const Values& parameters) {
  CaseReader reader(database);
  return read_page(
      database.query(fmt::format("SELECT number, made_at, moderator, kind, player, game, report, "
                                 "reason, name, until, former, undone_by, undone_at FROM actions {}",
                                 clause),
                     parameters),
      [&](const Row& row) { return reader.action(row); });
}

std::optional<LoggedAction> first_action(const Paged<LoggedAction>& found) {
  return found.items.empty() ? std::nullopt : std::optional(found.items.front());
}

void set_permission(Database& database, const PlayerId& player, std::string_view column, const Value& value) {
  database.query(fmt::format("UPDATE players SET {} = $2 WHERE id = $1", column), {player, value});
  announce_decision(database, player);
}

}  // namespace

int64_t take_case_number(Database& database) {
  return database.query_value<int64_t>("UPDATE case_numbers SET latest = latest + 1 RETURNING latest")
      .value();
}

void add_report(Database& database, const PlayerReport& report) {
  const PlayerId& reporter = report.reporter.id;
  database.query(
      "DELETE FROM reports WHERE reporter = $1 AND player = $2 AND closed = 0 "
      "AND COALESCE(game, '') = $3 AND COALESCE(line, '') = $4",
      {reporter, report.player.id, report.game.value_or(GameId{}), report.line.value_or("")});
  const auto is_full = [&] {
    return database.query_value<int>("SELECT COUNT(*) FROM reports WHERE reporter = $1", {reporter}) >=
           Page::kSize;
  };
  if (is_full()) {
    database.query(
        "DELETE FROM reports WHERE reporter = $1 "
        "AND (closed = 1 OR (SELECT banned FROM players WHERE id = player) = 1)",
        {reporter});
  }
  if (is_full()) {
    refuse(ErrorCode::not_allowed, Key{"reports_waiting"}, "{} of your reports wait for a moderator already",
           Page::kSize);
  }
  database.query(
      "INSERT INTO reports (number, made_at, reporter, player, game, line, reason) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7)",
      {report.report, report.made_at, reporter, report.player.id, report.game, report.line, report.reason});
}

Paged<PlayerReport> find_open_reports(Database& database, Page page) {
  return select_reports(database,
                        "WHERE closed = 0 AND (SELECT banned FROM players WHERE id = player) = 0 "
                        "ORDER BY number LIMIT $1 OFFSET $2",
                        {Page::limit(), page.offset()});
}

std::vector<PlayerReport> find_reports_by(Database& database, const PlayerId& reporter) {
  return select_reports(database, "WHERE reporter = $1 ORDER BY number DESC LIMIT $2",
                        {reporter, Page::kSize})
      .items;
}

std::optional<PlayerId> set_report_closed(Database& database, int64_t report, bool closed) {
  return database.query_value<PlayerId>(
      "UPDATE reports SET closed = $2 WHERE number = $1 AND closed <> $2 RETURNING player", {report, closed});
}

void log_action(Database& database, const LoggedAction& action) {
  database.query(
      "INSERT INTO actions (number, made_at, moderator, kind, player, game, report, reason, name, until, "
      "former) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
      {action.action, action.made_at, action.moderator ? action.moderator->id : Value(), action.kind,
       action.player.id, action.game, action.report, action.reason, action.name, action.until,
       action.former});
}

void log_undoing(Database& database, int64_t action, const PlayerId& moderator, Moment now) {
  database.query("UPDATE actions SET undone_by = $2, undone_at = $3 WHERE number = $1",
                 {action, moderator, now});
}

std::optional<LoggedAction> find_action(Database& database, int64_t action) {
  return first_action(select_actions(database, "WHERE number = $1", {action}));
}

Paged<LoggedAction> find_actions(Database& database, const std::optional<PlayerId>& player, Page page) {
  Values parameters{Page::limit(), page.offset()};
  if (player) parameters.emplace_back(*player);
  return select_actions(
      database, fmt::format("{} ORDER BY number DESC LIMIT $1 OFFSET $2", player ? "WHERE player = $3" : ""),
      parameters);
}

std::vector<LoggedAction> find_own_actions(Database& database, const PlayerId& player) {
  std::vector<LoggedAction> actions =
      select_actions(database, "WHERE player = $1 AND report IS NULL ORDER BY number DESC LIMIT $2",
                     {player, Page::kSize})
          .items;
  for (LoggedAction& action : actions) action.moderator = action.undone_by = std::nullopt;
  return actions;
}

std::optional<LoggedAction> find_rival_action(Database& database, const LoggedAction& action) {
  if (action.report) return std::nullopt;
  return first_action(select_actions(
      database,
      fmt::format("WHERE player = $1 AND number <> $2 AND {} = $3 AND undone_at IS NULL "
                  "ORDER BY number DESC LIMIT 1",
                  action.game ? "game" : "kind"),
      {action.player.id, action.action, action.game ? Value(*action.game) : Value(action.kind)}));
}

void set_banned(Database& database, const PlayerId& player, bool banned) {
  set_permission(database, player, "banned", banned);
  rebuild_entries(database, player);
}

void set_muted(Database& database, const PlayerId& player, std::optional<Moment> until) {
  set_permission(database, player, "muted_until", until);
}

void set_moderator(Database& database, const PlayerId& player, bool moderator) {
  set_permission(database, player, "moderator", moderator);
}

void erase_cases(Database& database, const PlayerId& player) {
  database.query("DELETE FROM reports WHERE reporter = $1 OR player = $1", {player});
  database.query("UPDATE actions SET reason = NULL, name = NULL, former = NULL WHERE player = $1", {player});
}

void merge_cases(Database& database, const PlayerId& guest, const PlayerId& account) {
  database.query("UPDATE reports SET reporter = $2 WHERE reporter = $1", {guest, account});
  for (const std::string_view table : {"reports", "actions"}) {
    database.query(fmt::format("UPDATE {0} SET player = $2 WHERE player = $1 "
                               "AND (SELECT player FROM games WHERE id = {0}.game) = $2",
                               table),
                   {guest, account});
  }
}

}  // namespace minewire::store

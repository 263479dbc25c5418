#include "server/features/records/histories.hpp"

#include <fmt/chrono.h>

#include "common/csv.hpp"
#include "common/protocol/progress.hpp"
#include "server/features/records/bodies.hpp"
#include "server/store/players.hpp"

namespace minewire::features {
namespace {

using runtime::Call;

constexpr int kGamesInCsv = 20'000;

BOOST_DEFINE_ENUM_CLASS(HistoryFormat, json, csv)
BOOST_DEFINE_ENUM_CLASS(Direction, asc, desc)
BOOST_DEFINE_ENUM_CLASS(Outcome, won, lost)

store::HistoryQuery history_asked_for(const Call& call, Day today) {
  store::HistoryQuery query{
      .level = call.choice<Level>("level"),
      .kind = call.choice<GameKind>("kind"),
      .ranked = call.flag("ranked"),
      .no_flag = call.flag("nf"),
      .order = call.choice<store::HistoryOrder>("sort").value_or(store::HistoryOrder::date),
      .today = today};
  if (const auto list = call.text("wins")) query.won_on = ListName{*list};
  if (const auto outcome = call.choice<Outcome>("status")) query.won = outcome == Outcome::won;
  if (call.text("no_guess")) query.no_guess = call.flag("no_guess");
  const auto direction = call.choice<Direction>("order");
  query.rising = direction ? direction == Direction::asc : query.order == store::HistoryOrder::time;
  return query;
}

void check_player_exists(store::Database& database, const PlayerId& player) {
  if (!store::find_identity(database, player)) refuse(ErrorCode::not_found, "there is no such player");
}

std::string history_csv(const std::vector<store::GameSummary>& games, Day today) {
  Csv csv;
  csv.row("game", "ended_at", "kind", "level", "width", "height", "mines", "first_click", "no_guess",
          "status", "ranked", "unranked", "time_ms", "clicks", "bbbv", "solved_bbbv", "bbbv_s", "efficiency",
          "stnb", "nf");
  for (const store::GameSummary& game : games) {
    const protocol::GameSummary line = summary_of(game, today);
    const auto rates = line.bbbv && !game.taken_up ? measures_of(game.performance) : protocol::Measures{};
    const std::string ended_at =
        fmt::format("{:%F %T}", fmt::gmtime(std::chrono::system_clock::to_time_t(game.ended_at)));
    csv.row(game.id, ended_at, game.kind, game.spec.level(), game.spec.size.width, game.spec.size.height,
            game.spec.mines, game.spec.first_click, game.spec.no_guess, game.status, line.ranked,
            game.unranked, line.time_ms.count(), line.clicks, line.bbbv, line.solved_bbbv, rates.bbbv_s,
            rates.efficiency, rates.stnb, line.ranked ? std::optional(game.no_flag_win) : std::nullopt);
  }
  return csv.text();
}

}  // namespace

Histories::Histories(runtime::HttpRouter& router, net::Loop& loop, runtime::Storage& storage)
    : loop_(loop), storage_(storage) {
  router.add("GET", "/api/players/*/games", *this, &Histories::history);
  router.add("GET", "/api/players/*/trends", *this, &Histories::trends);
}

Histories::Answer Histories::history(const Call& call) {
  const bool as_csv = call.choice<HistoryFormat>("format") == HistoryFormat::csv;
  return storage_.read(
      call.address,
      [as_csv, player = PlayerId{call.id}, page = call.page(),
       query =
           history_asked_for(call, day_of(loop_.date()))](store::Database& database) -> net::HttpResponse {
        check_player_exists(database, player);
        const auto [games, more] =
            store::find_history(database, player, query, page, as_csv ? kGamesInCsv : store::Page::kSize);
        if (as_csv) {
          return {.content_type = "text/csv; charset=utf-8",
                  .body = history_csv(games, query.today),
                  .headers = {{"Content-Disposition", R"(attachment; filename="minewire-games.csv")"},
                              {"Cache-Control", "no-store"}}};
        }
        body::History lines{more};
        for (const store::GameSummary& game : games) lines.games.push_back(summary_of(game, query.today));
        return runtime::json_response(lines);
      });
}

Histories::Answer Histories::trends(const Call& call) {
  const auto name = call.text("list");
  if (!name) refuse(ErrorCode::bad_request, "list is missing; give one such as expert/classic");
  return storage_.read(call.address, [player = PlayerId{call.id}, list = ListName{*name},
                                      today = day_of(loop_.date())](store::Database& database) {
    check_player_exists(database, player);
    body::Trends trends;
    for (const auto& [bbbv, wins, time, game] : store::find_bests_by_bbbv(database, player, list, today)) {
      trends.bests.push_back({bbbv, wins, time, game});
    }
    for (const auto& [day, wins, total] : store::find_days_of_wins(database, player, list, today)) {
      trends.days.push_back({day, wins, total.time / wins, measures_of(total)});
    }
    return runtime::json_response(trends);
  });
}

}  // namespace minewire::features

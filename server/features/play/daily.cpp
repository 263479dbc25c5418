#include "server/features/play/daily.hpp"

#include "server/features/play/boards.hpp"
#include "server/runtime/secrets.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/rulings.hpp"
#include "server/store/upkeep.hpp"
#include "server/wire/games.hpp"

namespace minewire::features {
namespace {

BoardSpec daily_spec() {
  return {size_of(Level::intermediate), mines_of(Level::intermediate), FirstClick::opening, true};
}

bool is_attempt(const TablePtr& table, Day day) {
  return table && table->game().terms().day == day && !table->game().over();
}

std::optional<protocol::DailyEntry> entry_of(store::Database& database, const PlayerId& player, Day day) {
  const auto entry = store::find_daily_entry(database, player, day);
  if (!entry) return std::nullopt;
  return protocol::DailyEntry{entry->game, entry->status, entry->time, entry->rank,
                              store::is_held(database, entry->game) ? std::optional(true) : std::nullopt};
}

}  // namespace

Daily::Daily(runtime::Router& router, net::Loop& loop, runtime::Storage& storage,
             runtime::SharedWorkers& solvers, Games& games)
    : loop_(loop),
      storage_(storage),
      solvers_(solvers),
      games_(games),
      secret_(store::daily_secret(storage.at_start(), runtime::new_token())) {
  router.add(*this, &Daily::read, {runtime::Limit::states});
  router.add(*this, &Daily::start, {runtime::Limit::boards});
}

Async<message::Daily> Daily::read(Session& session, request::Daily) {
  using std::chrono::days;
  const Day today = day_of(loop_.date());
  const auto find = [today, player = session.id()](store::Database& database) {
    return message::Daily{.spec = wire::spell(daily_spec()),
                          .day = today,
                          .entry = entry_of(database, player, today),
                          .yesterday = entry_of(database, player, today - days(1))};
  };
  message::Daily daily = co_await storage_.read(session.address(), find);

  const PlayerGames& games = session.player()->games;
  daily.ends_in_ms = std::max(today + days(1) - loop_.date(), Millis{});
  daily.can_play = (games.daily_day() != today && !daily.entry) || is_attempt(games.current(), today) ||
                   is_attempt(games.aside(Aside::daily), today);
  co_return daily;
}

Async<message::Game> Daily::start(Session& session, request::DailyStart) {
  const Day today = day_of(loop_.date());
  PlayerGames& games = session.player()->games;
  if (is_attempt(games.aside(Aside::daily), today)) games.resume(Aside::daily);
  if (is_attempt(games.current(), today)) co_return games_.current(session);
  if (games.daily_day() == today) {
    refuse(ErrorCode::not_allowed, Key{"daily_used"},
           "you have had your attempt at today's board; the next comes at 00:00 UTC");
  }

  const BoardCode code{daily_spec(), seed_from_text(secret_ + to_date(today)), daily_spec().size.centre()};
  const runtime::Payer payer = session.payer();
  Layout layout = co_await make_board(solvers_, payer, code);
  const TablePtr table =
      new_table(session.player()->who, {.spec = code.spec, .kind = GameKind::daily, .day = today});
  table->lay(std::move(layout), code);
  message::Game game = games_.start(session, table);
  session.player()->games.rewind_daily_day(today);
  co_return game;
}

}  // namespace minewire::features

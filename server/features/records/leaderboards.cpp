#include "server/features/records/leaderboards.hpp"

#include "common/text.hpp"
#include "server/features/records/bodies.hpp"
#include "server/records/disclosure.hpp"
#include "server/store/earlier_wins.hpp"

namespace minewire::features {
namespace {

constexpr Millis kBetweenTurns{10};
constexpr Millis kBetweenTries{2'000};

// Takes one short turn, and tells how long the next can wait.
Millis tend_entries(store::Database& database, store::NodeId own, Day today) {
  if (store::expire_entries(database, today)) return kBetweenTurns;
  switch (store::enter_earlier_wins(database, own)) {
    case store::Sweep::going_on: return kBetweenTurns;
    case store::Sweep::waiting: return kBetweenTries;
    default: return std::chrono::hours(1);
  }
}

Day day_asked_for(const runtime::Call& call, Day today) {
  const auto date = call.text("day");
  const auto day = date ? from_date(*date) : today;
  if (!day) {
    refuse(ErrorCode::bad_request, "day is {}, but must be a date such as {}", excerpt(*date),
           to_date(today));
  }
  return *day;
}

store::Leaderboard board_asked_for(const runtime::Call& call, bool daily, Day day) {
  const bool bots = call.flag("bots");
  const auto level = [&] { return call.choice<Level>("level").value_or(Level::beginner); };
  return {.list = daily ? daily_list(bots) : level_list(level(), call.flag("no_guess"), bots),
          .span = Span::of(daily ? Period::day : call.choice<Period>("period").value_or(Period::all), day),
          .by = call.choice<Measure>("by").value_or(Measure::time),
          .no_flag = call.flag("nf"),
          .first_click = call.choice<FirstClick>("first_click"),
          .accounts = call.flag("accounts")};
}

}  // namespace

Leaderboards::Leaderboards(runtime::HttpRouter& router, net::Loop& loop, runtime::Tasks& tasks,
                           runtime::Storage& storage)
    : loop_(loop), storage_(storage) {
  router.add("GET", "/api/leaderboard", *this, &Leaderboards::leaderboard);
  tasks.spawn(keep_entries());
}

runtime::Async<net::HttpResponse> Leaderboards::leaderboard(const runtime::Call& call) {
  const Day today = day_of(loop_.date());
  const Day day = day_asked_for(call, today);
  const bool daily = call.text("level") == "daily";
  const bool secret = daily && is_secret(day, today);
  std::optional<PlayerId> player;
  if (const auto id = call.text("player")) player = PlayerId{*id};
  return storage_.read(call.address, [secret, player, board = board_asked_for(call, daily, day),
                                      page = call.page()](store::Database& database) {
    const store::Ranking ranking = store::find_leaderboard(database, board, page, player);
    body::Leaderboard list{ranking.page.more};
    for (const store::Entry& entry : ranking.page.items) list.entries.push_back(entry_of(entry, secret));
    if (ranking.own) list.own = entry_of(*ranking.own, secret);
    if (!board.is_plain() && store::has_earlier_wins(database)) list.incomplete = true;
    return runtime::json_response(list);
  });
}

runtime::Async<> Leaderboards::keep_entries() {
  const std::string name = "leaderboards";
  while (true) {
    const auto turn = [today = day_of(loop_.date()), own = storage_.node()](store::Database& database) {
      return tend_entries(database, own, today);
    };
    Millis pause = kBetweenTries;
    try {
      pause = co_await storage_.write(name, turn);
    } catch (const std::exception&) {
      pause = kBetweenTries;  // the Saver meets the same failure, and tells the host
    }
    co_await runtime::sleep_for(loop_, pause);
  }
}

}  // namespace minewire::features

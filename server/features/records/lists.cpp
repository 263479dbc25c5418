#include "server/features/records/lists.hpp"

#include "common/text.hpp"
#include "server/features/records/bodies.hpp"
#include "server/records/disclosure.hpp"

namespace minewire::features {
namespace {

using runtime::Call;
using store::Database;

[[noreturn]] void refuse_player() {
  refuse(ErrorCode::not_found, "there is no such player");
}

}  // namespace

Lists::Lists(runtime::HttpRouter& router, net::Loop& loop, runtime::Storage& storage, runtime::Saver& saver)
    : loop_(loop), storage_(storage), saver_(saver) {
  router.add("GET", "/api/rounds/*", *this, &Lists::round);
  router.add("GET", "/api/leaderboard", *this, &Lists::leaderboard);
  router.add("GET", "/api/ratings", *this, &Lists::ratings);
  router.add("GET", "/api/players/*", *this, &Lists::profile);
  router.add("GET", "/api/players/*/games", *this, &Lists::history);
  router.add("GET", "/api/races", *this, &Lists::public_races);
}

template <class Find>
Lists::Answer Lists::answer(const Call& call, Find find) {
  return storage_.read(call.address,
                       [find](Database& database) { return runtime::json_response(find(database)); });
}

Lists::Answer Lists::round(const Call& call) {
  return answer(call, [&call](Database& database) {
    const auto participants = store::find_participants(database, {call.id});
    if (participants.empty()) refuse(ErrorCode::not_found, "there is no such finished race");
    return round_body(participants);
  });
}

Lists::Answer Lists::leaderboard(const Call& call) {
  const Day today = day_of(loop_.date());
  const bool daily = call.text("level") == "daily";
  const bool bots = call.flag("bots");
  const ListName list =
      daily ? daily_list(bots)
            : level_list(call.choice<Level>("level").value_or(Level::beginner), call.flag("no_guess"), bots);
  const Period period = daily ? Period::day : call.choice<Period>("period").value_or(Period::all);
  const auto date = call.text("day");
  const auto day = date ? from_date(*date) : today;
  if (!day)
    refuse(ErrorCode::bad_request, "day is {}, but must be a date such as {}", excerpt(*date),
           to_date(today));
  return answer(call, [=, page = call.page()](Database& database) {
    return leaderboard_body(store::find_leaderboard(database, list, period, *day, page), page,
                            daily && is_secret(day, today));
  });
}

Lists::Answer Lists::ratings(const Call& call) {
  return answer(call, [page = call.page()](Database& database) {
    return ratings_body(store::find_ratings(database, page), page);
  });
}

Lists::Answer Lists::profile(const Call& call) {
  return answer(call, [&call](Database& database) {
    const auto found = store::find_profile(database, {call.id});
    if (!found) refuse_player();
    return profile_body(*found);
  });
}

Lists::Answer Lists::history(const Call& call) {
  const auto wins = call.text("wins");
  const auto list = wins ? std::optional(ListName{*wins}) : std::nullopt;
  return answer(call, [&call, list, page = call.page(), today = day_of(loop_.date())](Database& database) {
    if (!store::find_identity(database, {call.id})) refuse_player();
    const auto [games, more] = store::find_history(database, {call.id}, list, page);
    body::History lines{more};
    for (const store::GameSummary& game : games) lines.games.push_back(summary_of(game, today));
    return lines;
  });
}

Lists::Answer Lists::public_races(const Call& call) {
  const auto find = [page = call.page()](Database& database) {
    return races_body(store::find_public_rooms(database, page));
  };
  // The list is the database's, so that it has every node's rooms. This node's latest changes go in first.
  co_await saver_.flush();
  co_return co_await answer(call, find);
}

}  // namespace minewire::features

#include "server/features/records/readings.hpp"

#include <algorithm>
#include <iterator>

#include "common/protocol/figures.hpp"
#include "server/review/reading.hpp"
#include "server/store/players.hpp"
#include "server/store/recent_games.hpp"

namespace minewire::features {
namespace {

body::ReadingTimes reading_times_body(const std::vector<GameRecord>& records) {
  constexpr int64_t kStepsPerGame = solver::kRequestSteps / 50;
  std::vector<Reading> readings;
  for (const GameRecord& record : records) {
    const figures::Played game = figures::played_in(record);
    const Review review = review_game(game.layout, game.rules, game.moves, std::nullopt, kStepsPerGame);
    std::ranges::copy(readings_in(game, review), std::back_inserter(readings));
  }
  body::ReadingTimes spelled{static_cast<int>(records.size())};
  for (const auto& [pattern, moves, median] : reading_times(readings)) {
    spelled.patterns.push_back({std::string(pattern), moves, median});
  }
  return spelled;
}

}  // namespace

Readings::Readings(runtime::HttpRouter& router, net::Loop& loop, runtime::Storage& storage,
                   runtime::SharedWorkers& solvers)
    : loop_(loop), storage_(storage), solvers_(solvers) {
  router.add("GET", "/api/players/*/reading", *this, &Readings::of_player);
}

runtime::Async<net::HttpResponse> Readings::of_player(const runtime::Call& call) {
  const auto find = [&, today = day_of(loop_.date())](store::Database& database) {
    if (!store::find_identity(database, {call.id})) refuse(ErrorCode::not_found, "there is no such player");
    return store::find_unaided_games(database, {call.id}, today);
  };
  const std::vector<GameRecord> games = co_await storage_.read(call.address, find);
  const runtime::Payer payer{call.address};
  const auto work = [&] { return runtime::json_response(reading_times_body(games)); };
  co_return co_await solvers_.run(payer, work);
}

}  // namespace minewire::features

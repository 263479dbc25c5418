#include "server/store/ratings.hpp"

#include "server/store/players.hpp"

namespace minewire::store {
namespace {

Rows select_ratings(Database& database, std::string_view clause, const Values& parameters) {
  return database.query(
      fmt::format("SELECT {}, rating, deviation, volatility, races FROM ratings JOIN {} USING (player) {}",
                  kIdentityColumns, kIdentities, clause),
      parameters);
}

RatedPlayer read_rated(const Row& row) {
  return {read_identity(row),
          {row.get<double>("rating"), row.get<double>("deviation"), row.get<double>("volatility")},
          row.get<int>("races")};
}

// Adds a round to each player's recent ones, and gives those from before it, sorted.
std::vector<std::vector<std::string>> note_round(Database& database, const std::vector<PlayerId>& players,
                                                 const RoundId& round, Moment ended_at) {
  std::vector<Values> cutoffs;
  std::vector<Values> whose;
  std::vector<Values> added;
  for (const PlayerId& player : players) {
    cutoffs.push_back({player, ended_at - kRivalsRemembered});
    whose.push_back({player});
    added.push_back({player, ended_at, round});
  }
  database.query_each("DELETE FROM rated_rounds WHERE player = $1 AND ended_at < $2", cutoffs);
  std::vector<std::vector<std::string>> recent;
  for (const Rows& rows : database.query_each(
           "SELECT round FROM rated_rounds WHERE player = $1 ORDER BY ended_at DESC LIMIT 50", whose)) {
    std::vector<std::string>& rounds = recent.emplace_back();
    for (const Row& row : rows) rounds.push_back(row.get<std::string>("round"));
    std::ranges::sort(rounds);
  }
  database.query_each("INSERT INTO rated_rounds (player, ended_at, round) VALUES ($1, $2, $3)", added);
  return recent;
}

}  // namespace

std::vector<RatingChange> rate_players(Database& database, const std::vector<PlayerId>& players,
                                       const RoundId& round, Moment ended_at) {
  std::vector<Rating> before;
  before.reserve(players.size());
  for (const PlayerId& player : players) {
    before.push_back(find_rating(database, player).value_or(RatedPlayer{}).rating);
  }
  const auto recent = note_round(database, players, round, ended_at);
  const std::vector<Rating> after = rate_race(before, [&](size_t one, size_t other) {
    std::vector<std::string_view> shared;
    std::ranges::set_intersection(recent[one], recent[other], std::back_inserter(shared));
    return static_cast<int>(shared.size());
  });

  std::vector<RatingChange> changes;
  for (size_t i = 0; i < players.size(); ++i) {
    database.query(
        "INSERT INTO ratings (player, rating, deviation, volatility, races) VALUES ($1, $2, $3, $4, 1) "
        "ON CONFLICT (player) DO UPDATE "
        "SET rating = $2, deviation = $3, volatility = $4, races = ratings.races + 1",
        {players[i], after[i].value, after[i].deviation, after[i].volatility});
    changes.push_back({players[i], before[i].value, after[i].value, after[i].deviation > kSureDeviation});
  }
  return changes;
}

std::optional<RatedPlayer> find_rating(Database& database, const PlayerId& player) {
  const Rows rows = select_ratings(database, "WHERE player = $1", {player});
  if (rows.empty()) return std::nullopt;
  return read_rated(rows.front());
}

Paged<RatedPlayer> find_ratings(Database& database, std::optional<bool> provisional, Page page) {
  const std::string unsure = fmt::format("(deviation > {})", kSureDeviation);
  const std::string kind = provisional ? fmt::format("AND {} = {}", unsure, *provisional) : "";
  const std::string clause = fmt::format(
      "WHERE (SELECT banned FROM players WHERE id = player) = 0 {} ORDER BY {}, rating DESC, player LIMIT $1 "
      "OFFSET $2",
      kind, unsure);
  return read_page(select_ratings(database, clause, {Page::limit(), page.offset()}), read_rated);
}

}  // namespace minewire::store

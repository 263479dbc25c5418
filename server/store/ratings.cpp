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

}  // namespace

std::vector<RatingChange> rate_players(Database& database, const std::vector<PlayerId>& players) {
  std::vector<Rating> before;
  before.reserve(players.size());
  for (const PlayerId& player : players)
    before.push_back(find_rating(database, player).value_or(RatedPlayer{}).rating);
  const std::vector<Rating> after = rate_race(before);

  std::vector<RatingChange> changes;
  for (size_t i = 0; i < players.size(); ++i) {
    database.query(
        "INSERT INTO ratings (player, rating, deviation, volatility, races) VALUES ($1, $2, $3, $4, 1) "
        "ON CONFLICT (player) DO UPDATE "
        "SET rating = $2, deviation = $3, volatility = $4, races = ratings.races + 1",
        {players[i], after[i].value, after[i].deviation, after[i].volatility});
    changes.push_back({players[i], before[i].value, after[i].value});
  }
  return changes;
}

std::optional<RatedPlayer> find_rating(Database& database, const PlayerId& player) {
  const Rows rows = select_ratings(database, "WHERE player = $1", {player});
  if (rows.empty()) return std::nullopt;
  return read_rated(rows.front());
}

Paged<RatedPlayer> find_ratings(Database& database, Page page) {
  return read_page(select_ratings(database, "ORDER BY rating DESC, player LIMIT $1 OFFSET $2",
                                  {Page::limit(), page.offset()}),
                   read_rated);
}

}  // namespace minewire::store

#include "server/store/evidence.hpp"

#include "server/store/players.hpp"

namespace minewire::store {

using namespace std::chrono_literals;

void add_enquiries(Database& database, std::span<const fair_play::Enquiry> enquiries) {
  if (enquiries.empty()) return;
  database.query("DELETE FROM analyses WHERE asked_at < $1", {enquiries.back().asked_at - 2h});
  for (const auto& [position, asked_at] : enquiries) {
    database.query("INSERT INTO analyses (digest, asked_at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                   {position, asked_at});
  }
}

std::vector<fair_play::Enquiry> find_enquiries(Database& database,
                                               std::span<const fair_play::PositionDigest> positions,
                                               Moment since) {
  constexpr size_t kAtOnce = 64;
  static const std::string kSelect =
      fmt::format("SELECT digest, asked_at FROM analyses WHERE asked_at >= $1 AND digest IN ({})",
                  placeholders(2, kAtOnce + 1));
  std::vector<fair_play::Enquiry> found;
  for (size_t first = 0; first < positions.size(); first += kAtOnce) {
    // The last position fills up the list, so that one prepared statement serves.
    Values values{since};
    for (size_t i = first; i < first + kAtOnce; ++i) {
      values.emplace_back(positions[std::min(i, positions.size() - 1)]);
    }
    for (const Row& row : database.query(kSelect, values)) {
      found.push_back({row.get<int64_t>("digest"), row.get<Moment>("asked_at")});
    }
  }
  return found;
}

std::vector<fair_play::PastGame> find_past_games(Database& database, const PlayerId& player, Moment before) {
  // A guest's lost games may be deleted after a day, and their wins alone would look like luck.
  const std::optional<Identity> who = find_identity(database, player);
  const Moment since = before - std::chrono::days(who && who->account ? 14 : 1);
  std::vector<fair_play::PastGame> games;
  for (const Row& row : database.query(
           "SELECT status, luck FROM (SELECT status, luck, list, ended_at FROM games WHERE player = $1 "
           "AND ended_at > $2 AND ended_at < $3 ORDER BY ended_at DESC LIMIT 100) AS latest "
           "WHERE list IS NOT NULL ORDER BY ended_at DESC",
           {player, since, before})) {
    games.push_back(
        {row.get<Status>("status") == Status::lost, row.get<std::optional<double>>("luck").value_or(0)});
  }
  return games;
}

void save_luck(Database& database, const GameId& game, double luck) {
  database.query("UPDATE games SET luck = $2 WHERE id = $1", {game, luck});
}

}  // namespace minewire::store

#include "server/cli/judge_entries.hpp"

#include "server/runtime/screening.hpp"
#include "server/store/amendments.hpp"
#include "server/store/evidence.hpp"
#include "server/store/games.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/rulings.hpp"

namespace minewire::cli {
namespace {

struct Suspect {
  GameId game;
  std::vector<Signal> signals;
};

std::optional<Suspect> judge_stored(store::Database& database, const GameId& id) {
  const std::optional<store::StoredGame> game = store::find_game(database, id);
  if (!game) return std::nullopt;
  Finding finding = runtime::screen(database, game->record, game->player.id, game->ended_at);
  if (finding.luck > 0) store::save_luck(database, id, finding.luck);
  if (finding.signals.empty()) return std::nullopt;
  return Suspect{id, std::move(finding.signals)};
}

void print_suspect(const PlayerId& player, const Suspect& suspect) {
  fmt::print("Held {} by {}:", suspect.game.text, player.text);
  for (const auto& [name, value, limit] : suspect.signals) {
    fmt::print(" {} {} (limit {})", name_of(name), value, limit);
  }
  fmt::print("\n");
}

}  // namespace

void judge_entries(store::Database& database) {
  size_t judged = 0;
  size_t held = 0;
  for (const PlayerId& player : store::find_listed_players(database)) {
    std::vector<Suspect> suspects;
    for (const GameId& game : store::find_unquestioned_wins(database, player)) {
      ++judged;
      if (auto suspect = judge_stored(database, game)) suspects.push_back(std::move(*suspect));
    }
    if (suspects.empty()) continue;
    database.transact([&] {
      for (const auto& [game, signals] : suspects) store::hold_result(database, game, signals);
      store::rebuild_entries(database, player);
      store::announce_decision(database, player);
    });
    for (const Suspect& suspect : suspects) print_suspect(player, suspect);
    held += suspects.size();
  }
  fmt::print("Ranked wins judged: {}. Held for a moderator: {}\n", judged, held);
}

}  // namespace minewire::cli

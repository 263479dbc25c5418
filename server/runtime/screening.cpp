#include "server/runtime/screening.hpp"

#include <exception>

#include <spdlog/spdlog.h>

#include "server/fair_play/judge.hpp"
#include "server/store/evidence.hpp"

namespace minewire::runtime {

Finding screen(store::Database& database, const GameRecord& game, const PlayerId& player, Moment ended_at,
               std::span<const fair_play::Enquiry> unstored) {
  const fair_play::Trail trail = fair_play::follow(*game.layout, game.terms.rules, game.log.moves());
  std::vector<fair_play::PositionDigest> positions;
  for (const fair_play::Click& click : trail.clicks) {
    if (click.position) positions.push_back(*click.position);
  }

  fair_play::Circumstances known{.daily = game.terms.day.has_value(),
                                 .started_at = ended_at - game.clock.banked};
  known.enquiries = store::find_enquiries(database, positions, known.started_at);
  known.enquiries.insert(known.enquiries.end(), unstored.begin(), unstored.end());
  if (trail.luck > 0) known.recent = store::find_past_games(database, player, ended_at);
  return {fair_play::judge(trail, known), trail.luck};
}

void screen(store::Database& database, store::Batch& batch) {
  for (store::Batch::Ending& ending : batch.endings) {
    Finish* game = std::get_if<Finish>(&ending);
    if (game == nullptr || game->unranked || game->record.terms.bot || game->finding) continue;
    try {
      game->finding = screen(database, game->record, game->player, game->ended_at, batch.enquiries);
    } catch (const store::StorageError&) {
      throw;
    } catch (const std::exception& error) {
      // The judge would fail again at every try of the batch, and nothing of anyone's would be saved. So the
      // fault is logged, and the result stands.
      spdlog::error("event=internal_error game={} cause={:?}", game->record.id.text, error.what());
      game->finding = Finding{};
    }
    if (!game->finding->signals.empty()) game->unranked = game->record.spoiled_by = Unranked::held;
  }
}

}  // namespace minewire::runtime

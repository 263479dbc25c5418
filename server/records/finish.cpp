#include "server/records/finish.hpp"

#include "common/invariant.hpp"
#include "server/records/ranking.hpp"

namespace minewire {

Finish judge(const Game& game, PlayerId player, Moment ended_at) {
  ensure(game.over());
  return {.player = std::move(player),
          .ended_at = ended_at,
          .record = game.record(),
          .clicks = game.clicks(),
          .statistics = game.statistics(),
          .list = list_of(game.record()),
          .unranked = why_unranked(game.record(), game.statistics())};
}

}  // namespace minewire

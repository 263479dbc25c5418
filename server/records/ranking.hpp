#pragma once

#include "server/game/record.hpp"
#include "server/game/statistics.hpp"

namespace minewire {

// What already rules a game out. It looks at nothing hidden, so it may be told during play.
std::optional<Unranked> why_unrankable(const GameRecord& game);

// The verdict on a finished game: nothing if it is ranked.
std::optional<Unranked> why_unranked(const GameRecord& game, const Statistics& statistics);

}  // namespace minewire

#pragma once

#include "common/protocol/puzzles.hpp"
#include "server/puzzle/progress.hpp"
#include "server/puzzle/puzzle.hpp"
#include "server/puzzle/run.hpp"

namespace minewire::wire {

// The theme that is no pattern: the player's own mistakes.
inline constexpr std::string_view kOwnMistakes = "mine";

// Forgives letter case and spaces around it. Gives nothing for kOwnMistakes, and refuses an unknown theme.
std::optional<puzzle::Theme> theme_of(std::string_view typed);

// All but what depends on the player's rating or run.
message::PuzzleResult result_of(const puzzle::Puzzle& puzzle, Point answer);

protocol::PuzzleRun spell(const puzzle::Run& run, Instant now);
protocol::Learning spell(const puzzle::Progress& progress);

}  // namespace minewire::wire

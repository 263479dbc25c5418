#include "server/puzzle/progress.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace minewire::puzzle {

Attempts Attempts::one(bool correct, Millis time) {
  // Whoever took longer was away.
  constexpr Millis kLongestReading{120'000};
  if (!correct) return {.tried = 1};
  return {1, 1, std::min(time, kLongestReading)};
}

std::optional<Millis> Attempts::mean_reading() const {
  if (solved == 0) return std::nullopt;
  return reading / solved;
}

std::optional<Theme> Progress::weakest() const {
  constexpr int kFewestTries = 3;
  const auto weakness = [&](Theme theme) {
    const Attempts& attempts = patterns[theme];
    return std::pair(1 - static_cast<double>(attempts.solved) / attempts.tried, attempts.mean_reading());
  };
  std::optional<Theme> found;
  for (const Theme theme : kThemes) {
    if (patterns[theme].tried >= kFewestTries && (!found || weakness(theme) > weakness(*found))) {
      found = theme;
    }
  }
  return found;
}

Rating first_rating(int difficulty) {
  return {.value = static_cast<double>(difficulty), .deviation = 200};
}

void rate_answer(Rating& player, Rating& puzzle, bool correct) {
  const double score = correct ? 1 : 0;
  const Rating after = rate(player, std::array{Encounter{puzzle, score}});
  puzzle = rate(puzzle, std::array{Encounter{player, 1 - score}});
  player = after;
}

}  // namespace minewire::puzzle

#include "server/wire/puzzles.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text.hpp"
#include "server/wire/help.hpp"

namespace minewire::wire {

std::optional<puzzle::Theme> theme_of(std::string_view typed) {
  const std::string name = ascii_lower(trim(typed));
  const auto theme = from_name<puzzle::Theme>(name);
  if (!theme && name != kOwnMistakes) {
    refuse(ErrorCode::bad_request, Key{"unknown_theme"}, "theme is {}, but must be one of {}", excerpt(typed),
           fmt::format("{}, {}", fmt::join(puzzle::kThemeNames, ", "), kOwnMistakes));
  }
  return theme;
}

message::PuzzleResult result_of(const puzzle::Puzzle& puzzle, Point answer) {
  const Hint& solution = puzzle.solution;
  message::PuzzleResult result{.correct = puzzle.accepts(answer),
                               .safe = {solution.safe.begin(), solution.safe.end()},
                               .hint = explanation_of(solution),
                               .theme = std::string(name_of(puzzle.theme))};
  for (const Point mine : solution.mines) {
    if (puzzle.board.at(mine) != Cell::flag) result.proven_mines.emplace_back(mine);
  }
  return result;
}

protocol::PuzzleRun spell(const puzzle::Run& run, Instant now) {
  return {.solved = run.solved(),
          .lives = run.lives(),
          .left_ms = run.left(now),
          .over = run.over(now),
          .best = run.best(),
          .personal_best = run.is_personal_best()};
}

protocol::Learning spell(const puzzle::Progress& progress) {
  const puzzle::Skill& skill = progress.skill;
  protocol::Learning learning{.lessons = progress.lessons,
                              .rating = static_cast<int>(std::lround(skill.rating.value)),
                              .rated_puzzles = skill.rated_puzzles,
                              .best_run = skill.best_run};
  if (skill.rating.deviation > kSureDeviation) learning.provisional = true;
  for (const puzzle::Theme theme : puzzle::kThemes) {
    const puzzle::Attempts& attempts = progress.patterns[theme];
    learning.patterns.push_back(
        {std::string(name_of(theme)), attempts.tried, attempts.solved, attempts.mean_reading()});
  }
  if (const auto weakest = progress.weakest()) learning.weakest = name_of(*weakest);
  return learning;
}

}  // namespace minewire::wire

#include "client/puzzles.hpp"

#include <algorithm>

#include "client/wording.hpp"

namespace minewire::client {
namespace {

std::string rating_text(int rating, std::optional<bool> provisional) {
  return fmt::format("{}{}", rating, provisional.value_or(false) ? "?" : "");
}

}  // namespace

Request puzzle_request(const std::string& way) {
  if (way == "run") return request::PuzzleRun{};
  return request::Puzzle{.theme = way.empty() ? std::nullopt : std::optional(way)};
}

bool PuzzleSitting::follow(const Incoming& heard, SteadyTime now) {
  if (const auto* given = heard.as<message::Puzzle>()) {
    run.reset();
    show(given->puzzle);
  } else if (const auto* state = heard.as<message::PuzzleRun>()) {
    show(state->run, now);
  } else if (const auto* judged = heard.as<message::PuzzleResult>()) {
    result = *judged;
    proof.explain(*judged);
    if (judged->run) show(*judged->run, now);
  } else {
    return false;
  }
  return true;
}

void PuzzleSitting::show(const protocol::Puzzle& given) {
  puzzle = given;
  result.reset();
  proof = {};
}

void PuzzleSitting::show(const protocol::PuzzleRun& state, SteadyTime now) {
  run = state;
  run_ends_ = now + state.left_ms;
  if (state.next) show(*state.next);
}

int PuzzleSitting::mines_left() const {
  int left = puzzle->mines;
  for (const std::string& row : puzzle->rows) {
    left -= static_cast<int>(std::ranges::count(row, symbol(Cell::flag)));
  }
  return left;
}

Millis PuzzleSitting::run_left(SteadyTime now) const {
  return std::max(std::chrono::ceil<Millis>(run_ends_ - now), Millis{});
}

std::string PuzzleSitting::heading(SteadyTime now) const {
  if (run && run->over) {
    return fmt::format("The run is over: {} solved. {}", run->solved,
                       run->personal_best ? "A personal best!" : fmt::format("Your best is {}.", run->best));
  }
  if (run) {
    return fmt::format("Run: {} solved, {} {} and {} s left.", run->solved, run->lives,
                       run->lives == 1 ? "life" : "lives", seconds(run_left(now), 0));
  }
  if (puzzle->from_game) return "From one of your games, where you guessed.";
  if (puzzle->theme) return fmt::format("Drill: {}.", *puzzle->theme);
  return fmt::format("Puzzle rated {}.", puzzle->rating);
}

std::string describe(const message::PuzzleResult& result) {
  std::string text = result.correct ? "Right." : "Wrong: that cell is not provably safe.";
  if (!result.rating_change) return text;
  return fmt::format("{} Your rating is {} ({:+}).", text, rating_text(result.rating, result.provisional),
                     *result.rating_change);
}

std::vector<std::string> describe(const protocol::Learning& learning) {
  std::vector<std::string> lines{fmt::format("Puzzle rating {}. Best run {}.",
                                             rating_text(learning.rating, learning.provisional),
                                             learning.best_run)};
  for (const auto& [theme, tried, solved, reading] : learning.patterns) {
    if (tried == 0) continue;
    lines.push_back(fmt::format("{}: {} of {} right{}{}", theme, solved, tried,
                                reading ? fmt::format(", in {} s each", seconds(*reading, 1)) : "",
                                theme == learning.weakest ? " (your weakest)" : ""));
  }
  return lines;
}

}  // namespace minewire::client

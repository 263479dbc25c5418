#include "server/no_guess/generate.hpp"

#include "server/game/placement.hpp"
#include "server/no_guess/repair.hpp"
#include "server/no_guess/trial.hpp"

namespace minewire {
namespace {

// Part of the generator's version: whole boards are drawn until this many cells have been tried.
constexpr int kCellsDrawn = 100'000;
constexpr int kMostRepairs = 200;

}  // namespace

std::optional<Layout> generate(const BoardCode& code) {
  if (!code.spec.no_guess) return place_mines(code);

  RandomStream random(code.to_text());
  std::vector<int> cells = mine_candidates(code);
  no_guess::Trial trial(code);
  const std::optional<Grade> wanted = code.spec.grade;
  const auto graded_layout = [&]() -> std::optional<Layout> {
    const std::optional<Grade> grade = trial.solve(wanted.value_or(Grade::hard));
    if (!grade || (wanted && grade != wanted)) return std::nullopt;
    Layout layout = trial.layout();
    layout.set_grade(grade);
    return layout;
  };

  const auto draw = [&] {
    shuffle_front(cells, code.spec.mines, random);
    trial.lay(std::span(cells).first(code.spec.mines));
  };

  for (int draws = kCellsDrawn / code.spec.size.cells(); draws > 0; --draws) {
    draw();
    if (auto layout = graded_layout()) return layout;
  }
  // A repaired board may turn out easier than was asked for.
  int64_t work = 0;
  for (int repairs = 0; repairs < kMostRepairs; ++repairs) {
    if (!no_guess::repair(trial, wanted.value_or(Grade::medium), static_cast<int>(cells.size()), random,
                          work)) {
      break;
    }
    if (auto layout = graded_layout()) return layout;
    draw();
  }
  return std::nullopt;
}

}  // namespace minewire

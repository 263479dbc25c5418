// Prints the solver's fitted data: server/solver/weights.inc, and then from those weights book.inc.
#include <bit>
#include <cstdlib>

#include "server/game/placement.hpp"
#include "server/solver/hint.hpp"
#include "tests/bench/fit/openings.hpp"
#include "tests/bench/fit/self_play.hpp"

namespace minewire::solver {
namespace {

constexpr int kGames = 240'000;
constexpr float kFirstRate = 0.0015F;

// Mostly classic Expert; some with an opening, and some of other sizes and densities.
BoardCode training_board(int game, std::mt19937& random) {
  BoardSpec spec{{30, 16}, 99, game % 8 == 1 ? FirstClick::opening : FirstClick::safe};
  if (game % 16 == 0) {
    spec.size = {8 + static_cast<int>(random() % 28), 8 + static_cast<int>(random() % 16)};
    spec.mines = spec.size.cells() * (12 + static_cast<int>(random() % 16)) / 100;
  }
  return {spec, seed_from_text(fmt::format("fit {}", game)),
          best_start(spec.size, spec.first_click == FirstClick::opening)};
}

void print_weights(int games) {
  Learner learner;
  std::mt19937 random;
  for (int game = 0; game < games; ++game) {
    const BoardCode code = training_board(game, random);
    const float left = 1 - static_cast<float>(game) / static_cast<float>(games);
    for (Lesson& lesson : self_play(learner.evaluator(), place_mines(code), code.start, random)) {
      learner.learn(std::move(lesson), kFirstRate * left * left);
    }
  }
  const auto weights = std::bit_cast<Weights>(learner.evaluator());
  for (size_t i = 0; i < weights.size(); ++i) {
    fmt::print("{:.4f}F,{}", weights[i], i % 8 == 7 || i + 1 == weights.size() ? '\n' : ' ');
  }
}

int run(const std::vector<std::string>& args) {
  const int games = args.size() == 2 ? std::atoi(args[1].c_str()) : kGames;
  if (args.size() == 1 && args[0] == "book") {
    print_book(fitted_evaluator());
  } else if (!args.empty() && args.size() <= 2 && args[0] == "weights" && games > 0) {
    print_weights(games);
  } else {
    fmt::print(stderr, "usage: solver_fit weights [GAMES] | book\n");
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace minewire::solver

int main(int argc, char** argv) {
  try {
    return minewire::solver::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

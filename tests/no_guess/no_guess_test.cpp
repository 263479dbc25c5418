#include <gmock/gmock.h>

#include "server/game/placement.hpp"
#include "server/no_guess/generate.hpp"
#include "server/no_guess/repair.hpp"
#include "tests/solver/autoplay.hpp"

namespace minewire {
namespace {

BoardCode code_for(Size size, int mines, int seed, std::optional<Point> start = {}) {
  return {make_spec(size.width, size.height, mines, {}, true), seed_from_text(std::to_string(seed)),
          start.value_or(size.centre())};
}

uint64_t fingerprint(const Layout& layout) {
  uint64_t sum = 0;
  for (int index = 0; index < layout.size().cells(); ++index) sum = sum * 1'000'003 + layout.is_mine(index);
  return sum;
}

uint64_t fingerprint_of_series(Size size, int mines, int boards) {
  uint64_t sum = 0;
  for (int seed = 0; seed < boards; ++seed) {
    sum = sum * 31 + fingerprint(generate(code_for(size, mines, seed)).value());
  }
  return sum;
}

void expect_no_guess(const BoardCode& code) {
  SCOPED_TRACE(code.to_text());
  const std::optional<Layout> layout = generate(code);
  ASSERT_TRUE(layout.has_value());
  EXPECT_EQ(layout->mines(), code.spec.mines);
  EXPECT_TRUE(layout->is_zero(code.spec.size.index(code.start)));
  const Autoplay game = autoplay(*layout, code.start);
  EXPECT_TRUE(game.won);
  EXPECT_EQ(game.guesses, 0);
}

// Over 2,000 boards, every cell that may hold a mine does so about as often as any other, and so does every
// row and column. The tolerances are relative to the mean.
template <class Make>
void expect_even(Size size, int mines, double cell_tolerance, double strip_tolerance, Make make) {
  constexpr int kBoards = 2000;
  const std::vector<int> cells = mine_candidates(code_for(size, mines, 0));
  std::vector<int> counts(size.cells());
  for (int seed = 0; seed < kBoards; ++seed) {
    const Layout layout = make(code_for(size, mines, seed));
    for (const int cell : cells) counts[cell] += layout.is_mine(cell);
  }
  const double mean = static_cast<double>(kBoards) * mines / static_cast<double>(cells.size());
  std::vector<double> strip_sums(size.width + size.height);
  std::vector<int> strip_cells(strip_sums.size());
  for (const int cell : cells) {
    const auto [x, y] = size.point(cell);
    EXPECT_NEAR(counts[cell] / mean, 1, cell_tolerance) << "at " << x << ", " << y;
    for (const int strip : {x, size.width + y}) {
      strip_sums[strip] += counts[cell] / mean;
      ++strip_cells[strip];
    }
  }
  for (size_t strip = 0; strip < strip_sums.size(); ++strip) {
    EXPECT_NEAR(strip_sums[strip] / strip_cells[strip], 1, strip_tolerance) << "strip " << strip;
  }
}

// Players have shared these boards: if this fails, mend the code and not the test.
TEST(Golden, NoGuessCodesKeepTheirLayouts) {
  EXPECT_THAT(generate(code_for({9, 9}, 10, 0))->to_rows(),
              testing::ElementsAre("..*......", ".......*.", "....*....", "......**.", ".........",
                                   ".......*.", ".......*.", "....*....", "*.......*"));
  EXPECT_EQ(fingerprint_of_series({9, 9}, 20, 40), 18068464637773342718U);
  EXPECT_EQ(fingerprint_of_series({30, 16}, 99, 40), 16129895788664836524U);
  EXPECT_EQ(fingerprint_of_series({30, 16}, 170, 5), 10981710056781091052U);
  EXPECT_EQ(fingerprint_of_series({30, 16}, 300, 2), 13167029638146009022U);
  EXPECT_EQ(fingerprint_of_series({100, 100}, 2000, 2), 3328351120940193526U);
}

TEST(NoGuess, LeavesAnOrdinaryCodeItsOrdinaryBoard) {
  BoardCode code = code_for({30, 16}, 99, 1);
  code.spec.no_guess = false;
  EXPECT_EQ(generate(code), place_mines(code));
}

TEST(NoGuess, ClearsWithoutAGuessAtEveryPromisedSize) {
  const std::vector<std::pair<Size, int>> sizes{{{8, 8}, 10},    {{9, 9}, 10},   {{16, 16}, 40},
                                                {{30, 16}, 99},  {{9, 18}, 36},  {{30, 20}, 130},
                                                {{30, 16}, 170}, {{50, 50}, 500}};
  for (const auto& [size, mines] : sizes) {
    for (int seed = 0; seed < 3; ++seed) {
      expect_no_guess(code_for(size, mines, seed));
      expect_no_guess(code_for(size, mines, seed, Point{0, 0}));
      expect_no_guess(code_for(size, mines, seed, Point{size.width - 1, seed}));
    }
  }
  expect_no_guess(code_for({100, 100}, 2000, 0));
}

TEST(NoGuess, CopesWithOddShapesAndDensities) {
  expect_no_guess(code_for({255, 1}, 40, 0));
  expect_no_guess(code_for({3, 100}, 60, 0));
  expect_no_guess(code_for({9, 9}, 60, 0));
  expect_no_guess(code_for({9, 9}, 72, 0));
  expect_no_guess(code_for({40, 40}, 1, 0));
}

// On two columns, a lone mine always has a twin cell beside it that no number tells from it.
TEST(NoGuess, GivesUpWhereNoSuchBoardExists) {
  EXPECT_FALSE(generate(code_for({2, 4}, 1, 0, Point{0, 0})).has_value());
}

TEST(NoGuess, DrawnBoardsSpreadTheirMinesEvenly) {
  expect_even({30, 16}, 99, 0.25, 0.07, [](const BoardCode& code) { return generate(code).value(); });
}

// A safe corner is easily walled in, so dense boards that can be cleared have a mine there more often.
TEST(NoGuess, RepairedBoardsSpreadTheirMinesEvenly) {
  expect_even({16, 12}, 60, 0.4, 0.15, [](const BoardCode& code) {
    RandomStream random(code.to_text());
    std::vector<int> cells = mine_candidates(code);
    shuffle_front(cells, code.spec.mines, random);
    no_guess::Trial trial(code);
    trial.lay(std::span(cells).first(code.spec.mines));
    int64_t work = 0;
    EXPECT_TRUE(no_guess::repair(trial, Grade::medium, static_cast<int>(cells.size()), random, work));
    return trial.layout();
  });
}

}  // namespace
}  // namespace minewire

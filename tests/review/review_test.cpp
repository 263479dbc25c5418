#include "server/review/review.hpp"

#include <gmock/gmock.h>

#include "server/game/placement.hpp"
#include "tests/solver/autoplay.hpp"

namespace minewire {
namespace {

using enum Verdict;
using testing::ElementsAre;

TimedMove reveal(int x, int y) {
  return {.move = {Action::reveal, {x, y}}};
}

TimedMove flag(int x, int y) {
  return {.move = {Action::toggle_flag, {x, y}}};
}

TimedMove chord(int x, int y) {
  return {.move = {Action::chord, {x, y}}};
}

Review review_of(const std::vector<std::string>& rows, const std::vector<TimedMove>& moves,
                 Rules rules = {}) {
  return review_game(Layout::from_rows(rows), rules, moves);
}

std::vector<Verdict> verdicts(const Review& review) {
  std::vector<Verdict> found;
  found.reserve(review.moves.size());
  for (const Judgement& move : review.moves) found.push_back(move.verdict);
  return found;
}

TEST(Review, PassesOverMarksAndMovesThatOpenNothing) {
  const Review review = review_of(
      {".*.", "..."}, {flag(1, 0), reveal(1, 0), reveal(0, 0), reveal(0, 0), chord(2, 1), reveal(2, 0)});
  EXPECT_THAT(verdicts(review), ElementsAre(none, none, start, none, none, safe));
  EXPECT_EQ(review.loss, std::nullopt);
}

TEST(Review, CallsALostForcedGuessBadLuck) {
  const Review review = review_of({".*..", "...*"}, {reveal(0, 0), reveal(1, 0), reveal(2, 0)});
  EXPECT_THAT(verdicts(review), ElementsAre(start, forced_guess, none));
  EXPECT_NEAR(review.moves[1].risk, 1.0 / 3, 1e-9);
  EXPECT_NEAR(review.moves[1].lowest_risk, 1.0 / 4, 1e-9);
  EXPECT_TRUE(review.moves[1].hit_mine);
  EXPECT_EQ(review.loss, Loss::bad_luck);
}

TEST(Review, CallsAGuessFarAboveTheLowestRiskPoorAndItsLossAMistake) {
  const std::vector<std::string> rows{".*....", "*.....", ".....*"};
  const Review poor = review_of(rows, {reveal(0, 0), reveal(1, 0)});
  EXPECT_EQ(poor.moves[1].verdict, forced_guess);
  EXPECT_NEAR(poor.moves[1].risk, 2.0 / 3, 1e-9);
  EXPECT_TRUE(poor.moves[1].poor);
  EXPECT_EQ(poor.loss, Loss::mistake);

  EXPECT_TRUE(review_of(rows, {reveal(0, 0), reveal(1, 1)}).moves[1].poor);

  const Review sound = review_of(rows, {reveal(0, 0), reveal(5, 2)});
  EXPECT_FALSE(sound.moves[1].poor);
  EXPECT_EQ(sound.loss, Loss::bad_luck);
}

TEST(Review, CallsAMineUnderTheFirstClickBadLuck) {
  EXPECT_EQ(review_of({"*."}, {reveal(0, 0)}).loss, Loss::bad_luck);
}

TEST(Review, CallsPassingOverAPromisedStartAMistake) {
  const Layout layout = Layout::from_rows(std::vector<std::string>{"*...."});
  const BoardCode promised{.spec = {.size = {5, 1}, .mines = 1, .first_click = FirstClick::opening},
                           .start = {4, 0}};
  for (const int x : {3, 4}) {
    EXPECT_THAT(verdicts(review_game(layout, {}, std::array{reveal(x, 0)}, promised)), ElementsAre(start));
  }

  const Review review = review_game(layout, {}, std::array{reveal(0, 0)}, promised);
  EXPECT_THAT(verdicts(review), ElementsAre(needless_guess));
  EXPECT_NEAR(review.moves[0].risk, 1.0 / 3, 1e-9);
  ASSERT_TRUE(review.moves[0].instead.has_value());
  EXPECT_EQ(review.moves[0].instead->at, promised.start);
  EXPECT_EQ(review.loss, Loss::mistake);
}

TEST(Review, ShowsTheSafeCellThatANeedlessGuessPassedOver) {
  const Review review = review_of({".*.", "..."}, {reveal(0, 0), reveal(1, 0)});
  EXPECT_THAT(verdicts(review), ElementsAre(start, needless_guess));
  EXPECT_NEAR(review.moves[1].risk, 1.0 / 3, 1e-9);
  ASSERT_TRUE(review.moves[1].instead.has_value());
  EXPECT_EQ(review.moves[1].instead->at, (Point{2, 0}));
  EXPECT_EQ(review.moves[1].instead->reason, Reason::count);
  EXPECT_EQ(review.loss, Loss::mistake);
}

TEST(Review, CallsOpeningAProvenMineAMistakeEvenWhenAGuessWasDue) {
  const Review review = review_of({".*.*."}, {reveal(0, 0), reveal(1, 0)});
  EXPECT_EQ(review.moves[1].risk, 1);
  EXPECT_EQ(review.loss, Loss::mistake);
}

TEST(Review, JudgesAChordByAllTheCellsThatItOpens) {
  const Review lucky = review_of({".*..", "...*"}, {reveal(0, 0), flag(1, 0), chord(0, 0)});
  EXPECT_THAT(verdicts(lucky), ElementsAre(start, none, forced_guess));
  EXPECT_NEAR(lucky.moves[2].risk, 2.0 / 3, 1e-9);

  const Review proven = review_of({".*..*."}, {reveal(0, 0), flag(1, 0), reveal(2, 0), chord(2, 0)});
  EXPECT_THAT(verdicts(proven), ElementsAre(start, none, forced_guess, safe));
}

TEST(Review, BlamesACascadeThroughAWrongFlagOnThePlayer) {
  const Review review = review_of({".*..*.."}, {reveal(0, 0), flag(2, 0), reveal(3, 0)}, {.cascade = true});
  EXPECT_EQ(review.moves[2].verdict, forced_guess);
  EXPECT_EQ(review.loss, Loss::mistake);
}

TEST(Review, GoesOnAfterAMineThatTheRulesForgive) {
  const Review review =
      review_of({".*..", "...*"}, {reveal(0, 0), reveal(1, 0), reveal(0, 1)}, {.survive_mines = true});
  EXPECT_THAT(verdicts(review), ElementsAre(start, forced_guess, safe));
  EXPECT_TRUE(review.moves[1].hit_mine);
  EXPECT_EQ(review.loss, std::nullopt);
}

TEST(Review, FindsNoFaultWithTheSolversOwnPlay) {
  int bold_guesses = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const BoardCode code{{{16, 16}, 50, FirstClick::safe}, seed_from_text(std::to_string(seed)), {0, 0}};
    const Layout layout = place_mines(code);
    const Autoplay game = autoplay(layout, code.start);
    const Review review = review_game(layout, {}, game.moves);
    EXPECT_EQ(std::ranges::count(verdicts(review), forced_guess), game.guesses);
    EXPECT_EQ(std::ranges::count(verdicts(review), safe), std::ssize(game.moves) - game.guesses - 1);
    EXPECT_EQ(review.loss, game.won ? std::nullopt : std::optional(Loss::bad_luck));
    for (const Judgement& move : review.moves) {
      EXPECT_FALSE(move.poor);
      bold_guesses += move.risk - move.lowest_risk > 0.1;
    }
  }
  EXPECT_GT(bold_guesses, 0);
}

TEST(Review, LeavesMovesUnjudgedPastItsBudgetButStillJudgesTheLast) {
  const Layout layout =
      place_mines({{{30, 16}, 99, FirstClick::safe}, seed_from_text("clairvoyant"), {0, 0}});
  std::vector<TimedMove> moves;
  for (int index = 0; index < layout.size().cells(); index += 7) {
    if (!layout.is_mine(index)) moves.push_back({.move = {Action::reveal, layout.size().point(index)}});
  }
  int mine = 0;
  while (!layout.is_mine(mine)) ++mine;
  moves.push_back({.move = {Action::reveal, layout.size().point(mine)}});

  EXPECT_THAT(verdicts(review_game(layout, {}, moves)), testing::Not(testing::Contains(unjudged)));
  const Review hurried = review_game(layout, {}, moves, std::nullopt, 3'000'000);
  EXPECT_THAT(verdicts(hurried), testing::Contains(unjudged));
  EXPECT_EQ(hurried.loss, Loss::mistake);
}

}  // namespace
}  // namespace minewire

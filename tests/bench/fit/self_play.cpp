#include "tests/bench/fit/self_play.hpp"

#include "server/solver/coin.hpp"
#include "server/solver/exact_play.hpp"
#include "server/solver/lookahead.hpp"

namespace minewire::solver {
namespace {

// A position's lesson is this much the next one's lesson, and otherwise the next one's estimate: TD(λ).
constexpr double kLambda = 0.6;

constexpr Breadth kTrainingBreadth{.least_promise = 0.92, .frontier_cells = 8, .interior_cells = 4};
constexpr int kMostLayoutsSolved = 600;
constexpr int64_t kStepsPerGame = 100'000'000;
constexpr size_t kFewLeads = 3;       // so few are opened one at a time, as the search does
constexpr int kRoundsPerStride = 4;   // of opening every safe cell, where there are more
constexpr size_t kSideLines = 3;      // other guesses that are tried at each guess
constexpr size_t kSideLineSteps = 3;  // and how far

// A position on a line of play whose end is not yet known.
struct Visit {
  Lesson lesson;
  double estimate = 0;
  std::optional<double> expected;  // of the next position, with the luck of its number taken out
};

// Near the end of a game, a few numbers decide between a sure win and a coin.
double weight_of(const Position& position, const Features& features) {
  const double steadiness = position.unknown_cells() / (position.unknown_cells() + 60.0);
  if (features.leads.empty()) return 3 * steadiness;
  return steadiness * steadiness * (features.leads.size() <= kFewLeads ? 1.5 : 1);
}

class Game {
 public:
  Game(const Evaluator& evaluator, const Layout& layout, std::mt19937& random)
      : evaluator_(evaluator), layout_(layout), random_(random) {}

  std::vector<Lesson> play(Point start) {
    Position position(Board(layout_.size(), layout_.mines()));
    open(position, position.spot(start));
    while (const auto guess = follow(position, true)) {
      if (!open(position, *guess)) break;
    }
    if (budget_.exhausted()) return {};
    return std::move(lessons_);
  }

 private:
  // False for a mine.
  bool open(Position& position, Spot cell) const {
    const int index = layout_.size().index(position.point(cell));
    if (layout_.is_mine(index)) return false;
    position.open(cell, layout_.mines_around(index));
    return true;
  }

  void stride(Position& position) const {
    for (int round = 0; round < kRoundsPerStride && position.safe_cells() > 0; ++round) {
      if (round > 0 && position.safe_cells() <= static_cast<int>(kFewLeads)) break;
      for (const Spot cell : position.all(Fact::safe)) open(position, cell);
      position.deduce();
    }
  }

  // Opens safe cells until a guess is due, and makes a lesson of each position on the way. The main line goes
  // on to choose that guess. A side line stops early, and trusts the estimate there.
  std::optional<Spot> follow(Position& position, bool main_line) {
    std::vector<Visit> line;
    std::optional<Spot> guess;
    double outcome = 1;
    while (true) {
      position.deduce_singles();
      if (counter_.count(position, budget_) != Outcome::counted) return std::nullopt;
      counter_.mark_certain(position);
      if (position.unknown_cells() == 0) break;
      const Features& features = reader_.read(position, counter_);
      const double estimate = evaluator_.win_chance(features);
      if (!main_line && (features.leads.empty() || line.size() == kSideLineSteps)) {
        outcome = estimate;
        break;
      }
      Lesson lesson{.features = features, .weight = weight_of(position, features)};
      if (features.leads.empty()) {
        std::tie(guess, outcome) = choose(position);
        lesson.win_chance = outcome;
        lessons_.push_back(std::move(lesson));
        break;
      }
      line.push_back({std::move(lesson), estimate, advance(position, features.leads.size())});
    }
    teach(line, outcome);
    return guess;
  }

  // Opens safe cells. If that is one lead, gives the mean estimate over the numbers that it could have shown.
  std::optional<double> advance(Position& position, size_t leads) {
    if (leads > kFewLeads) {
      stride(position);
      return std::nullopt;
    }
    std::vector<Candidate> lead{{.spot = reader_.best_lead()}};
    lookahead_.rank(position, counter_, lead);
    open(position, lead.front().spot);
    return lead.front().score;
  }

  // Works back from the chance of winning at the end of a line.
  void teach(std::vector<Visit>& line, double outcome) {
    double next_estimate = outcome;
    for (auto& [lesson, estimate, expected] : line | std::views::reverse) {
      outcome = expected.value_or(next_estimate) + kLambda * (outcome - next_estimate);
      next_estimate = estimate;
      lesson.win_chance = outcome;
      lessons_.push_back(std::move(lesson));
    }
  }

  // The guess to go on with, if the rest cannot be solved, and the best guess's chance of winning.
  std::pair<std::optional<Spot>, double> choose(Position& position) {
    for (const Spot cell : position.all(Fact::safe)) open(position, cell);
    position.deduce_singles();
    if (counter_.count(position, budget_) != Outcome::counted) return {};
    if (const auto move = search_whole_board(position, counter_, kMostLayoutsSolved, budget_)) {
      return {std::nullopt, static_cast<double>(move->wins) / move->layouts};
    }
    std::optional<Spot> forced = find_coin(position);
    if (!forced) forced = find_free_guess(position);
    if (!forced) {
      if (const auto move = search_pocket(position, counter_, kMostLayoutsSolved, budget_)) {
        forced = move->spot;
      }
    }
    std::vector<Candidate> candidates = forced ? std::vector<Candidate>{{*forced, 1 - counter_.risk(*forced)}}
                                               : find_candidates(position, counter_, kTrainingBreadth);
    lookahead_.rank(position, counter_, candidates);

    // Which cells are tried must not depend on the layout, or the lessons would be skewed.
    for (size_t i = 0; i < std::min(candidates.size() - 1, kSideLines); ++i) {
      Position side = position;
      const size_t other = i == 0 ? 1 : random_() % candidates.size();
      if (open(side, candidates[other].spot)) follow(side, false);
    }
    const size_t choice = random_() % 5 < 2 ? random_() % candidates.size() : 0;
    return {candidates[choice].spot, candidates.front().score};
  }

  const Evaluator& evaluator_;
  const Layout& layout_;
  std::mt19937& random_;
  Budget budget_{kStepsPerGame};
  Counter counter_;
  FeatureReader reader_;
  Lookahead lookahead_{evaluator_, budget_};
  std::vector<Lesson> lessons_;
};

}  // namespace

std::vector<Lesson> self_play(const Evaluator& evaluator, const Layout& layout, Point start,
                              std::mt19937& random) {
  return Game(evaluator, layout, random).play(start);
}

}  // namespace minewire::solver

#include "server/solver/estimate.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace minewire::solver {
namespace {

constexpr int kRounds = 32;
constexpr int64_t kEstimateStepsPerClue = 400;
constexpr double kLeastRisk = 0.001;
constexpr double kMostOdds = 1e4;

double chance(double odds) {
  return odds / (1 + odds);
}

// Belief propagation. Each clue tells each of its cells by what factor it changes the odds of a mine there,
// given what the other clues have told the rest of its cells.
class Beliefs {
 public:
  explicit Beliefs(const Position& position)
      : position_(position), unknown_(position.all(Fact::unknown)), evidence_(position.spots(), 1) {
    for (const Spot clue : position.clues()) {
      messages_.push_back({position.unknown_around(clue), position.need(clue), {1, 1, 1, 1, 1, 1, 1, 1}});
    }
  }

  int64_t steps_per_round() const {
    return std::ssize(messages_) * kEstimateStepsPerClue + 10 * std::ssize(unknown_);
  }

  void refine() {
    fit_total();
    for (Message& message : messages_) update(message);
  }

  std::vector<double> risks() {
    fit_total();
    std::vector<double> risks(evidence_.size());
    for (const Spot cell : unknown_) risks[cell] = std::clamp(chance(odds(cell)), kLeastRisk, 1 - kLeastRisk);
    return risks;
  }

 private:
  struct Message {
    ShortList cells;
    int need;
    std::array<double, 8> factors;
  };

  double odds(Spot cell) const { return prior_ * evidence_[cell]; }

  // Moves the odds that all cells start from until the expected mines match the total.
  void fit_total() {
    constexpr double kSlack = 0.01;  // keeps both sides of each ratio above zero
    const double cells = position_.unknown_cells();
    const double wanted = position_.mines_left();
    for (int round = 0; round < 3; ++round) {
      double expected = 0;
      for (const Spot cell : unknown_) expected += chance(odds(cell));
      prior_ *=
          (wanted + kSlack) / (expected + kSlack) * (cells - expected + kSlack) / (cells - wanted + kSlack);
      prior_ = std::clamp(prior_, 1 / kMostOdds, kMostOdds);
    }
  }

  void update(Message& message) {
    const int count = message.cells.size();
    const Spot* cells = message.cells.begin();
    std::array<double, 8> others_say{};
    for (int i = 0; i < count; ++i) others_say[i] = odds(cells[i]) / message.factors[i];

    // after[i][k] weighs the ways to put k mines in the cells from i on; `before` does so for those up to i.
    std::array<std::array<double, 9>, 9> after{};
    after[count][0] = 1;
    for (int i = count - 1; i > 0; --i) {
      after[i] = after[i + 1];
      for (int k = 1; k <= message.need; ++k) after[i][k] += after[i + 1][k - 1] * others_say[i];
    }
    std::array<double, 9> before{1};
    for (int i = 0; i < count; ++i) {
      const auto ways = [&](int mines) {
        double sum = 0;
        for (int k = 0; k <= mines; ++k) sum += before[k] * after[i + 1][mines - k];
        return sum;
      };
      const double factor = std::clamp(ways(message.need - 1) / ways(message.need), 1 / kMostOdds, kMostOdds);
      // Going only half the way stops loops of clues from swinging back and forth.
      const double change = std::sqrt(factor / message.factors[i]);
      message.factors[i] *= change;
      evidence_[cells[i]] *= change;
      for (int k = message.need; k > 0; --k) before[k] += before[k - 1] * others_say[i];
    }
  }

  const Position& position_;
  std::vector<Spot> unknown_;
  std::vector<Message> messages_;
  std::vector<double> evidence_;  // by spot: the product of the factors that a cell was sent
  double prior_ = 0.25;
};

}  // namespace

std::vector<double> estimate_risks(const Position& position, Budget& budget) {
  Beliefs beliefs(position);
  budget.spend(kRounds * beliefs.steps_per_round());
  for (int round = 0; round < kRounds; ++round) beliefs.refine();
  return beliefs.risks();
}

}  // namespace minewire::solver

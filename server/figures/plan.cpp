#include "server/figures/plan.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "server/figures/chord_set.hpp"
#include "server/figures/zini.hpp"
#include "server/game/minefield.hpp"
#include "server/game/random_stream.hpp"

namespace minewire::figures {
namespace {

// One run cools through these stages, and tries so many changes for each number in each.
constexpr double kHottest = 0.33;
constexpr double kCoolest = 0.15;
constexpr int kStages = 20;
constexpr int kTriesPerNumber = 6;
constexpr int kUsualStepsPerTry = 100;

// A small board would fit hundreds of runs into the budget, and needs only a few.
constexpr int64_t kLeastStepsOfRun = kPlanSteps / 24;

// Turns a choice of chords into clicks. It follows each chain to its end, as a player would.
class PlanWriter {
 public:
  PlanWriter(const Terrain& terrain, const std::vector<int>& chords)
      : terrain_(terrain), field_(terrain.layout()), is_chord_(terrain.size().cells()) {
    for (const int cell : chords) is_chord_[cell] = true;
    for (int opening = 0; opening < terrain.openings(); ++opening) {
      begin_at(terrain.zeros_of(opening).front());
    }
    for (const int cell : chords) begin_at(cell);
    for (int cell = 0; cell < terrain.size().cells(); ++cell) {
      if (terrain.is_island(cell)) begin_at(cell);
    }
  }

  std::vector<Move> take() { return std::move(moves_); }

 private:
  bool is_covered(int cell) const { return field_.board().at(cell) == Cell::covered; }

  void begin_at(int cell) {
    if (is_covered(cell)) click(Action::reveal, cell);
    while (!ready_.empty()) {
      const int next = ready_.back();
      ready_.pop_back();
      chord(next);
    }
  }

  void chord(int cell) {
    const Neighbours around = terrain_.size().neighbours(cell);
    const auto opens = [&](int other) { return is_covered(other) && !terrain_.layout().is_mine(other); };
    if (std::ranges::none_of(around, opens)) return;
    for (const int other : around) {
      if (is_covered(other) && terrain_.layout().is_mine(other)) click(Action::toggle_flag, other);
    }
    click(Action::chord, cell);
  }

  void click(Action action, int cell) {
    moves_.push_back({action, terrain_.size().point(cell)});
    for (const int changed : field_.play(moves_.back())) {
      if (is_chord_[changed]) ready_.push_back(changed);
    }
  }

  const Terrain& terrain_;
  Minefield field_;
  std::vector<bool> is_chord_;
  std::vector<int> ready_;  // open, and still to be chorded
  std::vector<Move> moves_;
};

// Simulated annealing. Several short runs find the minimum more often than one long one.
class Annealer {
 public:
  Annealer(const Terrain& terrain, const std::vector<int>& start, int64_t steps)
      : terrain_(terrain), set_(terrain), steps_(steps) {
    for (int cell = 0; cell < terrain.size().cells(); ++cell) {
      if (terrain.is_number(cell)) numbers_.push_back(cell);
    }
    for (const int cell : start) set_.flip(cell);
  }

  bool exhausted() const { return numbers_.empty() || set_.steps() >= steps_; }

  // Heating undoes what has been gained, so a run starts no hotter than it has the steps to cool from.
  std::vector<int> run() {
    const int64_t tries = kTriesPerNumber * std::ssize(numbers_);
    const int64_t affordable = (steps_ - set_.steps()) / (tries * kUsualStepsPerTry);
    for (int64_t stage = std::min<int64_t>(kStages, affordable); stage >= 0; --stage) {
      const double heat = kCoolest + (kHottest - kCoolest) * static_cast<double>(stage) / kStages;
      const auto odds = static_cast<uint32_t>(stage == 0 ? 0 : kCertain * std::exp(-1 / heat));
      for (int64_t left = tries; left > 0 && !exhausted(); --left) try_one(odds);
    }
    return set_.chords();
  }

 private:
  static constexpr uint32_t kCertain = 1 << 16;

  // Each further click is put up with at `odds`.
  void try_one(uint32_t odds) {
    int allowed = 0;
    while (random_.below(kCertain) < odds) ++allowed;
    const int cell = numbers_[random_.below(numbers_.size())];
    if (!set_.has(cell)) return set_.try_change(std::nullopt, cell, allowed);
    const Neighbours around = terrain_.size().neighbours(cell);
    const int other = around.begin()[random_.below(around.size())];
    const bool can_move = terrain_.is_number(other) && !set_.has(other);
    set_.try_change(cell, can_move ? std::optional(other) : std::nullopt, allowed);
  }

  const Terrain& terrain_;
  ChordSet set_;
  int64_t steps_;
  std::vector<int> numbers_;
  RandomStream random_{"best plan"};
};

}  // namespace

std::vector<Move> best_plan(const Layout& layout, int64_t steps) {
  const Terrain terrain(layout);
  const Zini greedy = zini(terrain, ZiniKind::greedy);
  const Zini human = zini(terrain, ZiniKind::human);
  const std::vector<int>& start = (human.clicks < greedy.clicks ? human : greedy).chords;

  std::vector<Move> best = PlanWriter(terrain, start).take();
  Annealer annealer(terrain, start, steps);
  for (int64_t runs = steps / kLeastStepsOfRun; runs > 0 && !annealer.exhausted(); --runs) {
    std::vector<Move> plan = PlanWriter(terrain, annealer.run()).take();
    if (plan.size() < best.size()) best = std::move(plan);
  }
  return best;
}

}  // namespace minewire::figures

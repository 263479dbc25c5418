#include "server/solver/frontier.hpp"

#include <limits>

namespace minewire::solver {
namespace {

constexpr int64_t kStepsPerClue = 200;
constexpr double kStatesWorthATry = 50;  // for each clue
constexpr size_t kMostTries = 64;
constexpr size_t kMostCluesRetried = 2000;

// Far more half-finished clues than can be counted. Looking at no more keeps a hopeless case cheap to order.
constexpr size_t kMostCompared = 32;

}  // namespace

void Frontier::build(const Position& position, std::span<const Spot> clues) {
  for (const Spot cell : cells_) group_at_[cell] = kNone;
  group_at_.resize(position.spots(), kNone);
  form_groups(position, clues);

  // Components point into the two orders, which therefore must not grow past what is reserved.
  components_.clear();
  clue_order_.clear();
  clue_order_.reserve(clues_.size());
  group_order_.clear();
  group_order_.reserve(groups_.size());
  placed_.resize(groups_.size());
  progress_.assign(clues_.size(), {});
  steps_ = kStepsPerClue * std::ssize(clues_);

  for (int seed = 0; seed < std::ssize(clues_); ++seed) {
    if (progress_[seed].found) continue;
    const size_t first_clue = clue_order_.size();
    const size_t first_group = group_order_.size();
    collect_component(seed);
    order_component(std::span(clue_order_).subspan(first_clue));
    components_.push_back(
        {std::span(clue_order_).subspan(first_clue), std::span(group_order_).subspan(first_group)});
  }
}

// Each clue in turn extends the clue sets of its cells; until the end, group_at_ holds a cell's set.
void Frontier::form_groups(const Position& position, std::span<const Spot> clues) {
  clues_.clear();
  clues_.reserve(clues.size());
  cells_.clear();
  sets_.assign(1, {});
  for (const Spot spot : clues) {
    const int clue = static_cast<int>(clues_.size());
    clues_.push_back({.spot = spot, .need = position.need(spot), .room = position.unknown_count(spot)});
    for (const Spot cell : position.unknown_around(spot)) {
      if (!contains(cell)) cells_.push_back(cell);
      const int set = std::max(group_at_[cell], 0);
      if (const int latest = sets_[set].extended; latest == kNone || sets_[latest].clue != clue) {
        sets_[set].extended = static_cast<int>(sets_.size());
        sets_.push_back({.rest = set, .clue = clue});
      }
      group_at_[cell] = sets_[set].extended;
    }
  }

  groups_.clear();
  groups_.reserve(cells_.size());
  for (const Spot cell : cells_) {
    int& group = sets_[group_at_[cell]].group;
    if (group == kNone) {
      group = static_cast<int>(groups_.size());
      groups_.emplace_back();
      for (int set = group_at_[cell]; set != 0; set = sets_[set].rest) {
        groups_[group].clues.add(sets_[set].clue);
        clues_[sets_[set].clue].groups.add(group);
      }
    }
    groups_[group].cells.add(cell);
    group_at_[cell] = group;
  }
}

void Frontier::collect_component(int seed) {
  progress_[seed].found = true;
  clue_order_.push_back(seed);
  for (size_t next = clue_order_.size() - 1; next < clue_order_.size(); ++next) {
    for (const int group : clues_[clue_order_[next]].groups) {
      for (const int clue : groups_[group].clues) {
        if (progress_[clue].found) continue;
        progress_[clue].found = true;
        clue_order_.push_back(clue);
      }
    }
  }
}

// The last clue that a breadth-first search finds lies at an end of the component, which is usually a good
// start. Where it promises a slow count, other starts are worth trying.
void Frontier::order_component(std::span<const int> clues) {
  const size_t first_group = group_order_.size();
  int best = clues.back();
  double lowest = order_groups(clues, best);
  const double states_per_try = kStatesWorthATry * static_cast<double>(clues.size());
  if (lowest < states_per_try || clues.size() > kMostCluesRetried) return;

  const size_t tries = std::min(clues.size(), kMostTries);
  for (size_t i = 0; i < tries && lowest > states_per_try * static_cast<double>(i); ++i) {
    const int start = clues[i * clues.size() / tries];
    group_order_.resize(first_group);
    steps_ += kStepsPerClue * std::ssize(clues);
    if (const double states = order_groups(clues, start); states < lowest) {
      lowest = states;
      best = start;
    }
  }
  group_order_.resize(first_group);
  order_groups(clues, best);
}

// Counting takes time exponential in the number of half-finished clues, so this always goes on with the
// one that begins the fewest others. Returns a rough forecast of the number of states.
double Frontier::order_groups(std::span<const int> clues, int start) {
  for (const int clue : clues) {
    progress_[clue].begun = false;
    progress_[clue].groups_left = clues_[clue].groups.size();
    for (const int group : clues_[clue].groups) placed_[group] = false;
  }

  double states = 0;
  progress_[start].begun = true;
  unfinished_.assign(1, start);
  while (!unfinished_.empty()) {
    int next = unfinished_.back();
    if (unfinished_.size() > 1) {
      int lowest = std::numeric_limits<int>::max();
      for (const int clue : std::span(unfinished_).last(std::min(unfinished_.size(), kMostCompared))) {
        if (const int cost = cost_of_finishing(clue); cost < lowest) {
          lowest = cost;
          next = clue;
        }
      }
    }
    for (const int group : clues_[next].groups) {
      if (placed_[group]) continue;
      placed_[group] = true;
      group_order_.push_back(group);
      for (const int clue : groups_[group].clues) {
        if (!progress_[clue].begun) unfinished_.push_back(clue);
        progress_[clue].begun = true;
        --progress_[clue].groups_left;
      }
    }
    std::erase_if(unfinished_, [&](int clue) { return progress_[clue].groups_left == 0; });
    double layer = 1;
    for (const int clue : std::span(unfinished_).first(std::min(unfinished_.size(), kMostCompared))) {
      layer *= 1 + std::min(clues_[clue].need, clues_[clue].room - clues_[clue].need);
    }
    states += layer;
  }
  return states;
}

int Frontier::cost_of_finishing(int clue) const {
  int cost = 0;
  for (const int group : clues_[clue].groups) {
    if (placed_[group]) continue;
    for (const int other : groups_[group].clues) cost += !progress_[other].begun;
  }
  return cost;
}

}  // namespace minewire::solver

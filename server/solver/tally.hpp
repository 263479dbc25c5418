#pragma once

#include <array>
#include <limits>
#include <ranges>
#include <vector>

#include "server/solver/state_graph.hpp"

namespace minewire::solver {

// Probabilities that are not proven to be 0 or 1 stay this far from them.
inline constexpr double kLeastDoubt = 1e-12;

// Counts the layouts of a state graph's paths together with the interior, the unknown cells that touch no
// clue. `Count` is double where no count can overflow one, and Wide elsewhere.
//
// Every state has a series of counts, one for each number of mines placed so far. A forward pass counts the
// ways to reach the state, and a backward pass the ways to finish the whole board from it.
template <class Count>
class Tally {
 public:
  // The forward pass.
  Outcome count(const Frontier& frontier, const StateGraph& graph, int interior, int mines, Budget& budget) {
    const int64_t products = plan(graph, interior, mines);
    if (size_ > kMostCounts || !budget.spend(products * kStepsPerProduct + size_ * kStepsPerCount)) {
      return Outcome::too_hard;
    }
    reach_.assign(size_, Count{});
    finish_.assign(size_, Count{});
    for (const auto& part : graph.parts()) reach_[series_[part.first_state].start] = Count{1};
    for (const auto& layer : graph.layers()) {
      advance(graph, layer, frontier.groups()[layer.group].cells.size());
    }
    if (graph.parts().empty()) reach_[series_[whole_].start] = Count{1};
    for (const Join& join : joins_) {
      for_each_product(join, [&](int a, int b, int both) { reach_[both] += reach_[a] * reach_[b]; });
    }
    weigh_interior(interior, mines);
    return layouts_ == Count{} ? Outcome::impossible : Outcome::counted;
  }

  // The backward pass: each group's chance of a mine in any one of its cells.
  void find_risks(const Frontier& frontier, const StateGraph& graph, std::vector<double>& risks) {
    for (const Join& join : joins_ | std::views::reverse) {
      for_each_product(join, [&](int a, int b, int both) {
        finish_[a] += finish_[both] * reach_[b];
        finish_[b] += finish_[both] * reach_[a];
      });
    }
    risks.resize(frontier.groups().size());
    for (const auto& layer : graph.layers() | std::views::reverse) {
      risks[layer.group] = retreat(graph, layer, frontier.groups()[layer.group].cells.size());
    }
  }

  Count layouts() const { return layouts_; }
  double interior_risk() const { return interior_risk_; }

  // The fewest and the most mines that the clues allow on the paths to a state, and on the whole frontier.
  std::pair<int, int> mines_at(int state) const { return {series_[state].fewest, series_[state].most}; }
  std::pair<int, int> frontier_mines() const { return mines_at(whole_); }

 private:
  static constexpr int64_t kStepsPerProduct = sizeof(Count) == sizeof(double) ? 3 : 10;
  static constexpr int64_t kStepsPerCount = sizeof(Count);            // so that a budget bounds memory too
  static constexpr int64_t kMostCounts = 48'000'000 / sizeof(Count);  // bounds memory

  static constexpr auto kChoose = [] {
    std::array<std::array<double, 9>, 9> ways{};
    for (int n = 0; n <= 8; ++n) {
      ways[n][0] = 1;
      for (int k = 1; k <= n; ++k) ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
    }
    return ways;
  }();

  // Where the counts for `fewest` to `most` mines lie in reach_ and finish_.
  struct Series {
    int fewest = std::numeric_limits<int>::max();
    int most = -1;
    int start = 0;

    int length() const { return most < 0 ? 0 : most - fewest + 1; }
    int at(int mines) const { return start + mines - fewest; }
  };

  // Two series whose product is a third.
  struct Join {
    int first;
    int second;
    int both;
  };

  static double risk(Count mined, Count clear) {
    if (mined == Count{}) return 0;
    if (clear == Count{}) return 1;
    clear += mined;
    return std::clamp(mined / clear, kLeastDoubt, 1 - kLeastDoubt);
  }

  // Lays out every series, and returns the number of products in a pass.
  int64_t plan(const StateGraph& graph, int interior, int mines) {
    int64_t products = std::clamp(mines, 0, interior);
    series_.assign(graph.states(), {});
    for (const auto& part : graph.parts()) series_[part.first_state] = {0, 0};
    for (const auto& layer : graph.layers()) {
      for (const auto& edge : graph.edges(layer)) {
        const Series& from = series_[edge.from];
        Series& to = series_[edge.to];
        to.fewest = std::min(to.fewest, from.fewest + edge.mines);
        to.most = std::max(to.most, from.most + edge.mines);
        products += from.length();
      }
    }

    // Components are joined in pairs, and the pairs in pairs, which keeps most series short.
    joins_.clear();
    waiting_.clear();
    for (const auto& part : graph.parts()) waiting_.push_back(part.last_state);
    if (waiting_.empty()) series_.push_back({0, 0});
    for (size_t next = 0; next + 1 < waiting_.size(); next += 2) {
      const Series a = series_[waiting_[next]];
      const Series b = series_[waiting_[next + 1]];
      joins_.push_back({waiting_[next], waiting_[next + 1], static_cast<int>(series_.size())});
      waiting_.push_back(joins_.back().both);
      series_.push_back({a.fewest + b.fewest, a.most + b.most});
      products += int64_t{a.length()} * b.length();
    }
    whole_ = static_cast<int>(series_.size()) - 1;

    size_ = 0;
    for (Series& series : series_) {
      series.start = static_cast<int>(std::min(size_, kMostCounts));
      size_ += series.length();
    }
    return products;
  }

  void advance(const StateGraph& graph, const StateGraph::Layer& layer, int cells) {
    for (const auto& edge : graph.edges(layer)) {
      const Series& from = series_[edge.from];
      const double ways = kChoose[cells][edge.mines];
      const Count* source = &reach_[from.start];
      Count* target = &reach_[series_[edge.to].at(from.fewest + edge.mines)];
      for (int i = 0, length = from.length(); i < length; ++i) target[i] += source[i] * ways;
    }
  }

  double retreat(const StateGraph& graph, const StateGraph::Layer& layer, int cells) {
    Count mined{};
    Count clear{};
    for (const auto& edge : graph.edges(layer)) {
      const Series& from = series_[edge.from];
      const double ways = kChoose[cells][edge.mines];
      const Count* onward = &finish_[series_[edge.to].at(from.fewest + edge.mines)];
      Count through{};
      for (int i = 0, length = from.length(); i < length; ++i) {
        const Count endings = onward[i] * ways;
        finish_[from.start + i] += endings;
        through += reach_[from.start + i] * endings;
      }
      mined += through * static_cast<double>(edge.mines);
      clear += through * static_cast<double>(cells - edge.mines);
    }
    return risk(mined, clear);
  }

  template <class Visit>
  void for_each_product(const Join& join, Visit visit) const {
    const Series a = series_[join.first];
    const Series b = series_[join.second];
    const int both = series_[join.both].start;
    for (int i = 0; i < a.length(); ++i) {
      for (int j = 0; j < b.length(); ++j) visit(a.start + i, b.start + j, both + i + j);
    }
  }

  // The mines that the frontier leaves over lie anywhere in the interior.
  void weigh_interior(int interior, int mines) {
    const Series whole = series_[whole_];
    layouts_ = {};
    Count mined{};
    Count clear{};
    Count ways{1};
    for (int inside = 0; inside <= std::min(interior, mines - whole.fewest); ++inside) {
      if (mines - inside <= whole.most) {
        const int index = whole.at(mines - inside);
        finish_[index] = ways;
        const Count layouts = reach_[index] * ways;
        layouts_ += layouts;
        mined += layouts * static_cast<double>(inside);
        clear += layouts * static_cast<double>(interior - inside);
      }
      ways = ways * (static_cast<double>(interior - inside) / (inside + 1));
    }
    interior_risk_ = risk(mined, clear);
  }

  std::vector<Series> series_;  // one for each state, then one for each join
  std::vector<Join> joins_;
  std::vector<int> waiting_;
  int whole_ = 0;  // the series of all components together
  int64_t size_ = 0;
  std::vector<Count> reach_;
  std::vector<Count> finish_;
  Count layouts_{};
  double interior_risk_ = 0;
};

}  // namespace minewire::solver

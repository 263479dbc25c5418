#include <algorithm>
#include <cmath>
#include <numeric>

#include "server/fair_play/signals.hpp"

namespace minewire::fair_play {
namespace {

// In seconds, shortest first.
std::vector<double> sorted_gaps(const Trail& trail) {
  std::vector<double> gaps;
  for (const Click& click : trail.later_clicks()) {
    gaps.push_back(std::chrono::duration<double>(click.gap).count());
  }
  std::ranges::sort(gaps);
  return gaps;
}

double mean(const std::vector<double>& values) {
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double covariance(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) / static_cast<double>(a.size()) -
         mean(a) * mean(b);
}

// A second: 12 on Beginner, 7.8 on Intermediate and 6.2 on Expert, a tenth or more above the best tournament
// games.
double fastest_pace(const Trail& trail) {
  return 3.5 + 27 / std::sqrt(std::clamp(trail.mines, 1, 99));
}

// What a click asks of a person, in units that take about equally long: reaching the cell, as Fitts's law has
// it, working out a pattern, and reading a number that has only just come up.
double effort_of(const Click& click) {
  const double reach = std::log2(1 + click.step);
  if (click.proof > Proof::single) return reach + 0.6;
  return click.fresh ? reach + 0.4 : reach;
}

}  // namespace

Raised too_fast(const Trail& trail) {
  // The first click starts the clock, so it takes no time. A lucky twitch can clear a board in no time.
  const double seconds = std::max(std::chrono::duration<double>(trail.clicks.back().time).count(), 0.5);
  const int work = std::max(trail.bbbv, static_cast<int>(trail.clicks.size())) - 1;
  return if_above(SignalName::pace, work / seconds, fastest_pace(trail));
}

// Waiting before the last click mends the time, but not this.
Raised in_bursts(const Trail& trail) {
  const std::vector<double> gaps = sorted_gaps(trail);
  if (gaps.size() < 12) return std::nullopt;
  return if_above(SignalName::burst, 1 / std::max(gaps[gaps.size() * 3 / 4], 0.001), fastest_pace(trail) + 1);
}

Raised too_even(const Trail& trail) {
  std::vector<double> gaps = sorted_gaps(trail);
  // Without the longest, since a few pauses would hide any rhythm.
  gaps.resize(gaps.size() - gaps.size() / 20);
  if (gaps.size() < 8 || gaps.back() == 0) return std::nullopt;
  const double unevenness = std::sqrt(std::max(covariance(gaps, gaps), 0.0)) / mean(gaps);
  return if_below(SignalName::even, unevenness, std::min(0.42 - 1.05 / std::sqrt(gaps.size()), 0.33));
}

// The score is the correlation of time with effort, in standard errors: about 0 for delays that are drawn by
// chance, 5 for a person on Intermediate and 9 on Expert.
Raised without_thought(const Trail& trail) {
  const std::vector<double> gaps = sorted_gaps(trail);
  // The pauses of someone who is in no hurry may have nothing to do with the board.
  if (gaps.size() < 40 || gaps[gaps.size() / 2] > 0.8) return std::nullopt;
  std::vector<double> times;
  std::vector<double> efforts;
  for (const Click& click : trail.later_clicks()) {
    times.push_back(std::log(std::clamp<double>(click.gap.count(), 60, 3000)));
    efforts.push_back(effort_of(click));
  }
  const double spread = covariance(times, times) * covariance(efforts, efforts);
  const double correlation = spread > 1e-9 ? covariance(times, efforts) / std::sqrt(spread) : 0;
  const double root = std::sqrt(gaps.size());
  return if_below(SignalName::no_thought, correlation * root, std::min(0.36 * root - 2.3, 2.5));
}

}  // namespace minewire::fair_play

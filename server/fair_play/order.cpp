#include <algorithm>
#include <cmath>

#include "server/fair_play/signals.hpp"

namespace minewire::fair_play {
namespace {

struct Share {
  int hits = 0;
  int tries = 0;

  void count(bool hit) {
    hits += static_cast<int>(hit);
    ++tries;
  }
  double value() const { return static_cast<double>(hits) / tries; }
};

// Nothing for a stroke that is too short, too level or too upright to tell.
std::optional<bool> is_straight(std::span<const PointerPoint> stroke) {
  if (stroke.size() < 6) return std::nullopt;
  const PointerPoint from = stroke.front();
  const double across = stroke.back().x - from.x;
  const double down = stroke.back().y - from.y;
  const double length = std::hypot(across, down);
  if (length < 2 * kPointerUnitsPerCell ||
      std::min(std::abs(across), std::abs(down)) < kPointerUnitsPerCell / 2.0) {
    return std::nullopt;
  }
  // Rounding alone moves a point by about one unit.
  return std::ranges::all_of(stroke, [&](const PointerPoint& point) {
    return std::abs((point.x - from.x) * down - (point.y - from.y) * across) <= 1.2 * length;
  });
}

}  // namespace

Raised scattered(const Trail& trail) {
  // On a sparse board the work itself lies far apart.
  if (trail.clicks.size() < 30 || 9 * trail.mines < trail.size.cells()) return std::nullopt;
  double way = 0;
  for (const Click& click : trail.later_clicks()) {
    // Someone who has searched the board for a while may go anywhere.
    way += click.gap < Millis(2000) ? click.step : std::min(click.step, 2.0);
  }
  const auto steps = static_cast<double>(trail.later_clicks().size());
  return if_above(SignalName::scattered, way / steps, 2.5 + 10 / std::sqrt(steps));
}

// One kind of loop goes on through the grid, and another starts over after every click.
Raised in_row_order(const Trail& trail) {
  for (int scan = 0; scan < kScans; ++scan) {
    Share onward;
    Share foremost;
    int last_place = place_in_scan(scan, trail.clicks.front().at);
    for (const Click& click : trail.later_clicks()) {
      const int place = place_in_scan(scan, click.at);
      onward.count(place > last_place);
      if (click.passed_over >= 2) foremost.count(click.leads[scan]);
      last_place = place;
    }
    for (const auto& [share, usual] : {std::pair(onward, 0.63), std::pair(foremost, 0.5)}) {
      if (share.tries < 25) continue;
      const Raised raised =
          if_above(SignalName::row_order, share.value(), usual + 1.4 / std::sqrt(share.tries));
      if (raised) return raised;
    }
  }
  return std::nullopt;
}

// People take the easy cells first. To a solver, or to one who knows the board, all safe cells are alike.
Raised with_foresight(const Trail& trail) {
  Share unlikely;
  for (const Click& click : trail.later_clicks()) {
    if (click.opens) {
      unlikely.count(click.proof > Proof::single && click.passed_over > 0 && click.gap < Millis(1500));
    }
  }
  // Beginner games are won by chancing it.
  if (unlikely.tries < 30 || trail.mines < mines_of(Level::intermediate)) return std::nullopt;
  return if_above(SignalName::foresight, unlikely.value(), 0.1 + 0.6 / std::sqrt(unlikely.tries));
}

Raised along_a_ruler(const Trail& trail, const PointerPath& pointer) {
  Share straight;
  for (const Click& click : trail.later_clicks()) {
    const auto first = std::ranges::upper_bound(pointer, click.time - click.gap, {}, &PointerPoint::time);
    const auto end = std::ranges::upper_bound(first, pointer.end(), click.time, {}, &PointerPoint::time);
    if (const auto verdict = is_straight({first, end})) straight.count(*verdict);
  }
  if (straight.tries < 10) return std::nullopt;
  return if_above(SignalName::ruled_path, straight.value(), 0.4 + 1.4 / std::sqrt(straight.tries));
}

}  // namespace minewire::fair_play

#include "server/fair_play/judge.hpp"

#include <cmath>

#include "server/fair_play/signals.hpp"

namespace minewire::fair_play {

std::vector<Signal> judge(const Trail& trail, const Circumstances& known) {
  if (trail.clicks.size() < 2) return {};
  const auto rounded = [](double number) { return std::round(100 * number) / 100; };
  std::vector<Signal> signals;
  for (const Raised& raised :
       {too_fast(trail), in_bursts(trail), too_even(trail), scattered(trail), in_row_order(trail),
        along_a_ruler(trail, known.pointer), without_thought(trail), with_foresight(trail),
        too_lucky(trail, known), on_a_lucky_run(trail, known), analysed(trail, known)}) {
    if (raised) signals.push_back({raised->name, rounded(raised->value), rounded(raised->limit)});
  }
  return signals;
}

}  // namespace minewire::fair_play

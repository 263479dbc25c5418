#include "server/event/entrant.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace minewire {

void Entrant::add(const EventResult& result) {
  ++played;
  totals.points += result.points;
  streak = result.won() ? streak + 1 : 0;
  if (result.won()) ++totals.wins;
  if (!result.cleared) return;
  ++totals.cleared;
  totals.time += result.time;
}

bool ranks_above(const Entrant& one, const Entrant& other) {
  const auto merit = [](const Entrant& entrant) {
    const Entrant::Totals& totals = entrant.totals;
    return std::tuple(entrant.cut_after.value_or(std::numeric_limits<int>::max()), totals.points, totals.wins,
                      totals.cleared, -totals.time, -entrant.number);
  };
  return merit(one) > merit(other);
}

std::vector<const Entrant*> standings_of(const Entrants& entrants) {
  std::vector<const Entrant*> order;
  order.reserve(entrants.size());
  for (const auto& [number, entrant] : entrants) order.push_back(&entrant);
  std::ranges::sort(order,
                    [](const Entrant* one, const Entrant* other) { return ranks_above(*one, *other); });
  return order;
}

}  // namespace minewire

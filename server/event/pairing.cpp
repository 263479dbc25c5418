#include "server/event/pairing.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

namespace minewire {
namespace {

using SeekersByRank = std::map<int, Seeker>;
using Couple = std::array<Seeker, 2>;

bool just_met(const Seeker& one, const Seeker& other) {
  return one.last_rival == other.entrant || other.last_rival == one.entrant;
}

// Null if all the others are recent rivals.
const Seeker* nearest_to(const Seeker& seeker, const SeekersByRank& free) {
  const auto is_new = [&](const auto& other) { return !just_met(seeker, other.second); };
  const auto own = free.find(seeker.rank);
  const auto above = std::find_if(std::reverse_iterator(own), free.rend(), is_new);
  const auto below = std::find_if(std::next(own), free.end(), is_new);
  if (above == free.rend()) return below == free.end() ? nullptr : &below->second;
  if (below == free.end() || seeker.rank - above->first <= below->first - seeker.rank) return &above->second;
  return &below->second;
}

// Spares `again` their rematch by changing partners with another couple, the last that was made if it can.
bool change_partners(Couple& again, std::vector<Couple>& couples) {
  for (Couple& other : couples | std::views::reverse) {
    for (const size_t side : {0U, 1U}) {
      if (just_met(again[0], other.at(side)) || just_met(again[1], other.at(1 - side))) continue;
      std::swap(again[1], other.at(side));
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<std::array<int, 2>> pair_off(std::vector<Seeker> seekers, bool others_coming) {
  std::ranges::sort(seekers, {}, [](const Seeker& seeker) { return std::pair(-seeker.waited, seeker.rank); });
  SeekersByRank free;
  for (const Seeker& seeker : seekers) free.emplace(seeker.rank, seeker);

  std::vector<Couple> couples;
  for (const Seeker& seeker : seekers) {
    const Seeker* rival = free.contains(seeker.rank) ? nearest_to(seeker, free) : nullptr;
    if (rival == nullptr) continue;
    for (const Seeker& taken : couples.emplace_back(Couple{seeker, *rival})) free.erase(taken.rank);
  }

  std::erase_if(seekers, [&](const Seeker& seeker) { return !free.contains(seeker.rank); });
  if (seekers.size() >= 2) {
    Couple again{seekers[0], seekers[1]};
    if (change_partners(again, couples) || !others_coming || again[0].waited >= kRematchPatience) {
      couples.push_back(again);
    }
  }

  std::vector<std::array<int, 2>> pairs;
  pairs.reserve(couples.size());
  for (const auto& [one, other] : couples) pairs.push_back({one.entrant, other.entrant});
  return pairs;
}

}  // namespace minewire

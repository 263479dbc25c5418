#include "server/figures/chord_set.hpp"

#include <algorithm>

namespace minewire::figures {
namespace {

constexpr int kStepsOfTry = 40;
constexpr int kStepsOfFlip = 20;
constexpr int kStepsOfLink = 3;

}  // namespace

ChordSet::ChordSet(const Terrain& terrain)
    : cells_(terrain.size().cells()),
      nodes_(cells_ + terrain.openings()),
      in_use_(nodes_.size()),
      chords_near_(cells_),
      links_in_use_(nodes_.size()),
      marks_(nodes_.size()) {
  std::fill(in_use_.begin() + cells_, in_use_.end(), 1);
  for (int cell = 0; cell < cells_; ++cell) {
    if (!terrain.is_number(cell)) continue;
    Node& node = nodes_[cell];
    node.is_island = terrain.is_island(cell);
    for (const int neighbour : terrain.size().neighbours(cell)) {
      if (terrain.layout().is_mine(neighbour)) node.mines.add(neighbour);
      if (terrain.is_island(neighbour)) node.islands.add(neighbour);
      if (terrain.is_number(neighbour)) node.links.push_back(neighbour);
    }
    for (const int opening : terrain.openings_beside(cell)) {
      node.links.push_back(cells_ + opening);
      nodes_[cells_ + opening].links.push_back(cell);
      ++links_in_use_[cell];
    }
  }
}

std::vector<int> ChordSet::chords() const {
  std::vector<int> cells;
  for (int cell = 0; cell < cells_; ++cell) {
    if (has(cell)) cells.push_back(cell);
  }
  return cells;
}

void ChordSet::flip(int number) {
  const int change = has(number) ? -1 : 1;
  const Node& node = nodes_[number];
  in_use_[number] += change;
  chords_near_[number] += change;
  for (const int mine : node.mines) chords_near_[mine] += change;
  for (const int island : node.islands) chords_near_[island] += change;
  for (const int link : node.links) links_in_use_[link] += change;
  steps_ += kStepsOfFlip;
}

void ChordSet::try_change(const std::optional<int>& dropped, const std::optional<int>& added, int allowed) {
  steps_ += kStepsOfTry;
  if (dropped) flip(*dropped);
  int cost = (added ? price_of(*added) : 0) - (dropped ? price_of(*dropped) : 0);

  // Following chains is most of the work, and most changes fail even if the chains fall as well as they can.
  const int most_joined = added ? links_in_use_[*added] : 0;
  const int fewest_left = dropped && links_in_use_[*dropped] > 0 ? 1 : 0;
  const int joined = added && cost + fewest_left - most_joined <= allowed ? chains_beside(*added) : 0;
  cost -= joined;
  const bool accepted =
      cost + fewest_left <= allowed && (!dropped || cost + chains_beside(*dropped) <= allowed);

  if (accepted && added) flip(*added);
  if (!accepted && dropped) flip(*dropped);
}

// The clicks that a chord would add if it began a chain of its own.
int ChordSet::price_of(int number) const {
  const Node& node = nodes_[number];
  const auto untouched = [&](int cell) { return chords_near_[cell] == 0 ? 1 : 0; };
  int price = node.is_island ? 2 - untouched(number) : 2;
  for (const int mine : node.mines) price += untouched(mine);
  for (const int island : node.islands) price -= untouched(island);
  return price;
}

// Follows the chain from each link in turn, until it is known where all the others belong.
int ChordSet::chains_beside(int number) {
  int unreached = links_in_use_[number];
  if (unreached < 2) return unreached;
  const int wanted = ++last_mark_;
  const int reached = ++last_mark_;
  for (const int link : nodes_[number].links) marks_[link] = wanted;
  const auto reach = [&](int node) {
    if (marks_[node] == wanted) --unreached;
    marks_[node] = reached;
    queue_.push_back(node);
  };

  int chains = 0;
  for (const int first : nodes_[number].links) {
    if (in_use_[first] == 0 || marks_[first] == reached) continue;
    ++chains;
    queue_.clear();
    reach(first);
    for (size_t next = 0; next < queue_.size() && unreached > 0; ++next) {
      const std::vector<int>& links = nodes_[queue_[next]].links;
      steps_ += kStepsOfLink * std::ssize(links);
      for (const int link : links) {
        if (in_use_[link] != 0 && marks_[link] != reached) reach(link);
      }
    }
  }
  return chains;
}

}  // namespace minewire::figures

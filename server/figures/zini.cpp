#include "server/figures/zini.hpp"

#include <optional>
#include <queue>
#include <utility>

#include "server/game/minefield.hpp"

namespace minewire::figures {
namespace {

class GreedyPlayer {
 public:
  GreedyPlayer(const Terrain& terrain, ZiniKind kind)
      : terrain_(terrain), kind_(kind), field_(terrain.layout()), premiums_(size().cells(), -1) {}

  Zini play() {
    for (int cell = 0; cell < size().cells(); ++cell) reprice(cell);
    if (kind_ == ZiniKind::human) {
      for (int opening = 0; opening < terrain_.openings(); ++opening) {
        click(Action::reveal, terrain_.zeros_of(opening).front());
      }
    }
    while (!field_.cleared()) {
      if (const std::optional<int> cell = best_chord()) {
        chord(*cell);
      } else {
        click(Action::reveal, first_unsolved());
      }
    }
    return std::move(result_);
  }

 private:
  Size size() const { return terrain_.size(); }
  bool is_covered(int cell) const { return field_.board().at(cell) == Cell::covered; }

  // Ties go column by column, and any other order gives other values.
  int place_of(int cell) const { return size().point(cell).x * size().height + size().point(cell).y; }
  int cell_at(int place) const { return size().index({place / size().height, place % size().height}); }

  // The 3BV that a chord here would solve, less the clicks that it takes.
  int premium_of(int cell) const {
    if (!terrain_.is_number(cell) || (kind_ == ZiniKind::human && is_covered(cell))) return -1;
    int premium = is_covered(cell) && !terrain_.is_island(cell) ? -2 : -1;
    for (const int neighbour : size().neighbours(cell)) {
      if (!is_covered(neighbour)) continue;
      if (terrain_.is_island(neighbour)) ++premium;
      if (terrain_.layout().is_mine(neighbour)) --premium;
    }
    for (const int opening : terrain_.openings_beside(cell)) {
      if (is_covered(terrain_.zeros_of(opening).front())) ++premium;
    }
    return premium;
  }

  void reprice(int cell) {
    const int premium = premium_of(cell);
    if (std::exchange(premiums_[cell], premium) != premium && premium >= 0) {
      offers_.emplace(premium, -place_of(cell));
    }
  }

  std::optional<int> best_chord() {
    for (; !offers_.empty(); offers_.pop()) {
      const int cell = cell_at(-offers_.top().second);
      if (premiums_[cell] == offers_.top().first) return cell;
    }
    return std::nullopt;
  }

  int first_unsolved() {
    for (;; ++solved_places_) {
      const int cell = cell_at(solved_places_);
      if (is_covered(cell) && (terrain_.is_island(cell) || terrain_.layout().is_zero(cell))) return cell;
    }
  }

  void chord(int cell) {
    if (is_covered(cell)) click(Action::reveal, cell);
    for (const int neighbour : size().neighbours(cell)) {
      if (terrain_.layout().is_mine(neighbour) && is_covered(neighbour)) click(Action::set_flag, neighbour);
    }
    click(Action::chord, cell);
    result_.chords.push_back(cell);
  }

  void click(Action action, int cell) {
    ++result_.clicks;
    for (const int changed : field_.play({action, size().point(cell)})) {
      reprice(changed);
      for (const int neighbour : size().neighbours(changed)) reprice(neighbour);
    }
  }

  const Terrain& terrain_;
  ZiniKind kind_;
  Minefield field_;
  std::vector<int> premiums_;
  std::priority_queue<std::pair<int, int>> offers_;  // a premium, perhaps out of date, and minus its place
  int solved_places_ = 0;
  Zini result_;
};

}  // namespace

Zini zini(const Terrain& terrain, ZiniKind kind) {
  return GreedyPlayer(terrain, kind).play();
}

}  // namespace minewire::figures

#include "server/solver/coin.hpp"

#include <map>

namespace minewire::solver {
namespace {

// A coin that needs more mines than this to fall into place is too unlikely to be worth a count.
constexpr int kMostMissingMines = 2;

bool is_either_or(const Position& position, Spot spot) {
  return position.is_clue(spot) && position.unknown_count(spot) == 2 && position.need(spot) == 1;
}

// The cells that either-or clues tie to `first`. `sides` gets 1 for those that are mines when it is one,
// and -1 for the others.
std::vector<Spot> follow_chain(const Position& position, Spot first, std::vector<int8_t>& sides) {
  std::vector<Spot> chain{first};
  sides[first] = 1;
  for (size_t next = 0; next < chain.size(); ++next) {
    const Spot cell = chain[next];
    for (const int offset : position.offsets()) {
      if (!is_either_or(position, cell + offset)) continue;
      for (const Spot other : position.unknown_around(cell + offset)) {
        if (sides[other] != 0) continue;
        sides[other] = static_cast<int8_t>(-sides[cell]);
        chain.push_back(other);
      }
    }
  }
  return chain;
}

// Whether the total, and every cell that could ever show a number, sees as many of one side as of the other.
bool is_balanced(const Position& position, const std::vector<Spot>& chain, const std::vector<int8_t>& sides) {
  int total = 0;
  std::map<Spot, int> seen;
  for (const Spot cell : chain) {
    total += sides[cell];
    for (const int offset : position.offsets()) seen[cell + offset] += sides[cell];
  }
  for (const Spot cell : chain) seen.erase(cell);
  return total == 0 && std::ranges::all_of(seen, [&](const auto& entry) {
           const Fact fact = position.fact(entry.first);
           return entry.second == 0 || fact == Fact::mine || fact == Fact::outside;
         });
}

// The commonest coins, as offsets from their first cell.
struct Shape {
  std::vector<int> heads;      // the mines of one layout
  std::vector<int> tails;      // and of the other
  std::vector<int> onlookers;  // the cells that would tell the two apart, and so have to be mines
};

std::array<Shape, 3> shapes(int row) {
  return {{{{0}, {1}, {-1 - row, -1, -1 + row, 2 - row, 2, 2 + row}},
           {{0}, {row}, {-row - 1, -row, -row + 1, 2 * row - 1, 2 * row, 2 * row + 1}},
           {{0, row + 1}, {1, row}, {-row - 1, -row + 2, 2 * row - 1, 2 * row + 2}}}};
}

bool is_within_reach(const Position& position, Spot first, const Shape& shape) {
  const auto unknown = [&](int offset) { return position.is_unknown(first + offset); };
  const auto open = [&](int offset) { return position.fact(first + offset) == Fact::open; };
  return std::ranges::all_of(shape.heads, unknown) && std::ranges::all_of(shape.tails, unknown) &&
         std::ranges::none_of(shape.onlookers, open) &&
         std::ranges::count_if(shape.onlookers, unknown) <= kMostMissingMines;
}

void lay_heads(Position& position, Spot first, const Shape& shape) {
  for (const int offset : shape.heads) position.mark(first + offset, Fact::mine);
  for (const int offset : shape.tails) position.mark(first + offset, Fact::safe);
  for (const int offset : shape.onlookers) {
    if (position.is_unknown(first + offset)) position.mark(first + offset, Fact::mine);
  }
  position.deduce_singles();
}

}  // namespace

std::optional<Spot> find_coin(const Position& position) {
  std::vector<int8_t> sides(position.spots());
  for (const Spot clue : position.clues()) {
    if (!is_either_or(position, clue)) continue;
    const Spot first = *position.unknown_around(clue).begin();
    if (sides[first] == 0 && is_balanced(position, follow_chain(position, first, sides), sides)) return first;
  }
  return std::nullopt;
}

std::optional<Spot> find_free_guess(const Position& position) {
  const auto is_silent = [&](Spot spot) {
    return position.fact(spot) == Fact::mine || position.fact(spot) == Fact::outside;
  };
  const int row = position.stride();
  for (const Spot clue : position.clues()) {
    if (position.need(clue) != 1) continue;
    for (const Spot cell : position.unknown_around(clue)) {
      for (const auto& [step, side] : {std::pair{1, row}, {row, 1}}) {
        const std::array onlookers{cell - step - side,     cell - step,     cell - step + side,
                                   cell + 2 * step - side, cell + 2 * step, cell + 2 * step + side};
        if (position.is_unknown(cell + step) && std::ranges::all_of(onlookers, is_silent)) return cell;
      }
    }
  }
  return std::nullopt;
}

std::vector<double> coin_chances(const Position& position, const Counter& counter, Budget& budget) {
  std::vector<double> chances(position.spots());
  Position trial = position;
  Counter trial_counter;
  const std::vector<Spot> unknown = position.all(Fact::unknown);
  for (const Shape& shape : shapes(position.stride())) {
    for (const Spot first : unknown) {
      if (!is_within_reach(position, first, shape)) continue;
      std::vector<Spot> cells;
      cells.reserve(shape.heads.size() + shape.tails.size() + shape.onlookers.size());
      for (const int offset : shape.heads) cells.push_back(first + offset);
      for (const int offset : shape.tails) cells.push_back(first + offset);
      for (const int offset : shape.onlookers) {
        if (position.is_unknown(first + offset)) cells.push_back(first + offset);
      }

      if (budget.exhausted()) return chances;

      trial = position;
      lay_heads(trial, first, shape);
      if (trial_counter.count(trial, budget) != Outcome::counted) continue;
      const double chance = 2 * (trial_counter.layouts() / counter.layouts());
      for (const Spot cell : cells) chances[cell] = std::min(chances[cell] + chance, 1.0);
    }
  }
  return chances;
}

}  // namespace minewire::solver

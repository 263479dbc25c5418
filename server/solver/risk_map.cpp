#include "server/solver/risk_map.hpp"

#include "server/solver/partners.hpp"

namespace minewire::solver {
namespace {

// Some cells, taken as independent.
struct Bunch {
  float all_safe = 1;
  float all_mines = 1;
  float mines = 0;
  float variance = 0;
  int cells = 0;

  void add(float risk) {
    all_safe *= 1 - risk;
    all_mines *= risk;
    mines += risk;
    variance += risk * (1 - risk);
    ++cells;
  }
};

// A bit for each of kPartners that is a clue with an unknown neighbour in common with the cell.
unsigned clues_sharing_with(const Position& position, Spot cell) {
  unsigned found = 0;
#pragma GCC unroll 24
  for (size_t i = 0; i < kPartners.size(); ++i) {
    const Partner& partner = kPartners[i];
    const unsigned open =
        position.fact(cell + partner.shift.y * position.stride() + partner.shift.x) == Fact::open;
    const unsigned shares = (position.unknown_bits(cell) & partner.shared) != 0;
    found |= (open & shares) << i;
  }
  return found;
}

}  // namespace

void RiskMap::read(const Position& position, const Counter& counter) {
  position_ = &position;
  risks_.resize(position.spots());
  std::array<float, 5> by_fact{};
  by_fact[static_cast<int>(Fact::outside)] = 1;
  by_fact[static_cast<int>(Fact::mine)] = 1;
  by_fact[static_cast<int>(Fact::unknown)] = static_cast<float>(counter.interior_risk());
  for (Spot spot = 0, end = position.spots(); spot < end; ++spot) {
    risks_[spot] = by_fact[static_cast<int>(position.fact(spot))];
  }
  for (const Spot cell : counter.frontier().cells()) risks_[cell] = static_cast<float>(counter.risk(cell));
}

Prospect RiskMap::prospect(Spot cell) const {
  const Position& position = *position_;
  const unsigned around = position.unknown_bits(cell);
  const auto bunch = [&](Spot centre, unsigned bits) {
    Bunch found;
    for (; bits != 0; bits &= bits - 1) {
      const Spot other = centre + position.offsets()[std::countr_zero(bits)];
      if (other != cell) found.add(risks_[other]);
    }
    return found;
  };

  const Bunch all = bunch(cell, around);
  Prospect prospect{
      .blank = all.all_safe, .full = all.all_mines, .mines = all.mines, .surprise = all.variance};
  for (unsigned partners = clues_sharing_with(position, cell); partners != 0; partners &= partners - 1) {
    const auto& [shift, shared, shared_by_them] = kPartners[std::countr_zero(partners)];
    const Spot clue = cell + shift.y * position.stride() + shift.x;
    const Bunch ours = bunch(cell, around & ~shared);
    const Bunch theirs = bunch(clue, position.unknown_bits(clue) & ~shared_by_them);
    const int need = position.need(clue);
    prospect.surprise = std::min(prospect.surprise, ours.variance + theirs.variance);

    // The chances that the shared cells hold as few of the clue's mines as they can, and that they hold all.
    float fewest = theirs.cells <= need ? theirs.all_mines : 0;
    float most = all.cells - ours.cells >= need ? theirs.all_safe : 0;
    if (need == 1 && theirs.cells > 0) {
      fewest = theirs.mines / std::max(theirs.mines + all.mines - ours.mines, theirs.mines);
      most = 1 - fewest;
      prospect.blank = std::min(prospect.blank, ours.all_safe * fewest);
    }
    if (theirs.cells < need) prospect.blank = 0;

    float progress = 0;
    if (ours.cells > 0 || theirs.cells >= need) progress += ours.all_safe * fewest;
    if (theirs.cells > 0) progress += ours.all_mines * most;
    prospect.progress = std::max(prospect.progress, progress);
  }
  prospect.progress = prospect.surprise == 0 ? 0 : std::max(prospect.progress, prospect.blank);
  return prospect;
}

// A clue that sees both cells has one mine fewer for the second.
float RiskMap::both_mines(Spot a, Spot b) const {
  const Position& position = *position_;
  float share = 1;
  for (const int offset : position.offsets()) {
    const Spot clue = a + offset;
    if (position.fact(clue) != Fact::open) continue;
    const auto need = static_cast<float>(position.need(clue));
    const auto room = static_cast<float>(position.unknown_count(clue));
    share = std::min(share, (need - 1) * room / (need * (room - 1)));
  }
  return risks_[a] * risks_[b] * share;
}

float RiskMap::pair_coin(Spot cell, int step, int side) const {
  if (!position_->is_unknown(cell + step)) return 0;
  const auto wall = [&](Spot middle) {
    return risks_[middle - side] * risks_[middle] * risks_[middle + side];
  };
  const float walled = wall(cell - step) * wall(cell + 2 * step);
  if (walled == 0) return 0;
  return 2 * walled * (risks_[cell] - both_mines(cell, cell + step));
}

float RiskMap::square_coin(Spot cell) const {
  const int row = position_->stride();
  const std::array square{cell, cell + 1, cell + row, cell + row + 1};
  if (!std::ranges::all_of(square, [&](Spot spot) { return position_->is_unknown(spot); })) return 0;
  const float walled = risks_[cell - row - 1] * risks_[cell - row + 2] * risks_[cell + 2 * row - 1] *
                       risks_[cell + 2 * row + 2];
  if (walled == 0) return 0;

  // A rough rule, which is exact for a square of four even chances.
  float least = 1;
  float most = 0;
  for (const Spot spot : square) {
    least = std::min(least, risks_[spot]);
    most = std::max(most, risks_[spot]);
  }
  return 4 * walled * least * most * std::min(1.F, 2 * most) * std::min(1.F, 2 * (1 - most));
}

}  // namespace minewire::solver

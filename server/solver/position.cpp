#include "server/solver/position.hpp"

#include "server/solver/partners.hpp"

namespace minewire::solver {

Position::Position(const Board& board)
    : size_(board.size()),
      sites_((size_.height + 2 * kMargin) * stride() + kMargin),
      mines_(board.mines()),
      mines_left_(board.mines()),
      live_(sites_.size() / 64 + 1) {
  for (int d = 0; d < 8; ++d) offsets_[d] = kDirections[d].y * stride() + kDirections[d].x;

  std::vector<Spot> shown_mines;
  for (int y = 0; y < size_.height; ++y) {
    Spot here = spot({0, y});
    for (const char face : board.row(y)) {
      if (const auto cell = static_cast<Cell>(face); is_number(cell)) {
        sites_[here].fact = Fact::open;
        sites_[here].number = minewire::number(cell);
      } else {
        sites_[here].fact = Fact::unknown;
        ++unknown_cells_;
        if (is_shown_mine(cell)) shown_mines.push_back(here);
      }
      ++here;
    }
  }

  // A window of three rows by three slides along each row, taking in one column a step.
  const int down = stride();
  const auto column = [&](Spot s) {
    return is_unknown(s - down) << 2 | is_unknown(s) << 5 | is_unknown(s + down) << 8;
  };
  single_queue_.reserve(size_.cells() - unknown_cells_);
  for (int y = 0; y < size_.height; ++y) {
    const Spot first = spot({0, y});
    unsigned window = column(first);
    for (Spot here = first; here < first + size_.width; ++here) {
      window = (window >> 1 & 0b011'011'011) | column(here + 1);
      sites_[here].unknown = (window & 0x0f) | (window >> 1 & 0xf0);
      if (sites_[here].unknown != 0 || sites_[here].number != 0) recheck(here);
    }
  }
  for (const Spot mine : shown_mines) mark(mine, Fact::mine);
}

std::vector<Spot> Position::clues() const {
  std::vector<Spot> found;
  found.reserve(64);
  for (int word = 0; word < std::ssize(live_); ++word) {
    for (uint64_t bits = live_[word]; bits != 0; bits &= bits - 1) {
      if (const Spot spot = 64 * word + std::countr_zero(bits); is_clue(spot)) found.push_back(spot);
    }
  }
  return found;
}

std::vector<Spot> Position::all(Fact fact) const {
  std::vector<Spot> found;
  for (Spot spot = 0, end = spots(); spot < end; ++spot) {
    if (sites_[spot].fact == fact) found.push_back(spot);
  }
  return found;
}

inline void Position::recheck(Spot spot) {
  Site& site = sites_[spot];
  if (site.fact != Fact::open || site.awaits_single) return;
  site.awaits_single = true;
  single_queue_.push_back(spot);
  live_[spot / 64] |= uint64_t{1} << spot % 64;
}

void Position::mark(Spot spot, Fact fact) {
  const bool mine = fact == Fact::mine;
  sites_[spot].fact = fact;
  --unknown_cells_;
  if (mine) {
    --mines_left_;
  } else {
    ++safe_cells_;
    safe_log_.push_back(spot);
  }
  for (int d = 0; d < 8; ++d) {
    Site& neighbour = sites_[spot + offsets_[d]];
    neighbour.unknown &= ~(0x80 >> d);
    neighbour.known_mines += mine;
    recheck(spot + offsets_[d]);
  }
}

void Position::open(Spot spot, int number) {
  if (is_unknown(spot)) mark(spot, Fact::safe);
  if (fact(spot) == Fact::safe) --safe_cells_;
  sites_[spot].fact = Fact::open;
  sites_[spot].number = number;
  recheck(spot);
}

void Position::forget(Spot spot) {
  const bool mine = fact(spot) == Fact::mine;
  if (fact(spot) == Fact::safe) --safe_cells_;
  sites_[spot].fact = Fact::unknown;
  ++unknown_cells_;
  mines_left_ += mine;
  for (int d = 0; d < 8; ++d) {
    Site& neighbour = sites_[spot + offsets_[d]];
    neighbour.unknown |= 0x80 >> d;
    neighbour.known_mines -= mine;
    recheck(spot + offsets_[d]);
  }
}

void Position::deduce_singles() {
  while (!single_queue_.empty()) {
    const Spot spot = single_queue_.back();
    single_queue_.pop_back();
    Site& site = sites_[spot];
    if (site.fact == Fact::open) {
      const int needed = need(spot);
      const int room = unknown_count(spot);
      if (needed < 0 || needed > room) {
        if (!broken_) broken_ = spot;
      } else if (needed == 0 || needed == room) {
        for (const Spot cell : unknown_around(spot)) mark(cell, needed == 0 ? Fact::safe : Fact::mine);
        live_[spot / 64] &= ~(uint64_t{1} << spot % 64);
      } else if (!site.awaits_pair) {
        site.awaits_pair = true;
        pair_queue_.push_back(spot);
      }
    }
    site.awaits_single = false;
  }
}

// Looks through kPartners from `partner` on, and leaves it past the one that was found.
std::optional<Pair> Position::next_pair(Spot clue, size_t& partner) const {
  const unsigned around = sites_[clue].unknown;
  for (size_t i = partner; i < kPartners.size(); ++i) {
    const auto& [shift, shared, shared_by_them] = kPartners[i];
    const Spot other = clue + shift.y * stride() + shift.x;
    if ((around & shared) == 0 || fact(other) != Fact::open) continue;
    const unsigned ours = around & ~shared;
    const unsigned theirs = sites_[other].unknown & ~shared_by_them;
    if ((ours | theirs) == 0) continue;
    const int excess = need(clue) - need(other);
    partner = i + 1;
    if (excess == kBitCount[ours]) {
      return Pair{clue, other, spots_around(clue, ours), spots_around(other, theirs)};
    }
    if (-excess == kBitCount[theirs]) {
      return Pair{other, clue, spots_around(other, theirs), spots_around(clue, ours)};
    }
  }
  return std::nullopt;
}

std::vector<Pair> Position::pairs(Spot clue) const {
  std::vector<Pair> found;
  size_t partner = 0;
  while (const auto pair = next_pair(clue, partner)) found.push_back(*pair);
  return found;
}

bool Position::deduce_pair() {
  // A clue stays in the queue until none of its pairs proves anything.
  for (; !pair_queue_.empty(); pair_queue_.pop_back()) {
    const Spot spot = pair_queue_.back();
    size_t partner = 0;
    if (const auto pair = is_clue(spot) ? next_pair(spot, partner) : std::nullopt) {
      for (const Spot cell : pair->mines) mark(cell, Fact::mine);
      for (const Spot cell : pair->safe) mark(cell, Fact::safe);
      return true;
    }
    sites_[spot].awaits_pair = false;
  }
  return false;
}

void Position::deduce() {
  deduce_singles();
  while (!broken_ && deduce_pair()) deduce_singles();
}

}  // namespace minewire::solver

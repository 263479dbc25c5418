#include "server/no_guess/repair.hpp"

#include <optional>

namespace minewire::no_guess {
namespace {

using solver::Fact;

// Part of the generator's version, as is every choice in this file. Work is counted in cells looked at.
constexpr int64_t kMostWork = 300'000'000;
constexpr int kWorkPerCellPlayed = 16;
constexpr int kWorkPerDraw = 3;
constexpr int kWorkPerClueWeighed = 100;
constexpr int kOddsOfOpposite = 8;

class Repairer {
 public:
  Repairer(Trial& trial, Grade means, int room, RandomStream& random, int64_t& work)
      : trial_(trial),
        position_(trial.position()),
        random_(random),
        means_(means),
        room_(room),
        work_(work) {}

  // A move can undo an earlier deduction, so only a pass that needed none proves the board.
  bool run() {
    while (work_ < kMostWork) {
      work_ += kWorkPerCellPlayed * position_.size().cells();
      trial_.restart();
      play();
      if (trial_.cleared()) return true;
      while (!trial_.cleared() && work_ < kMostWork) {
        if (!unblock()) return false;
        play();
      }
    }
    return false;
  }

 private:
  void play() {
    const int64_t before = trial_.clues_weighed();
    trial_.play(means_);
    work_ += kWorkPerClueWeighed * (trial_.clues_weighed() - before);
  }

  // A uniform choice among the cells that pass a test: by a few blind draws, or else from a full list.
  template <class Test>
  std::optional<Spot> pick(Test passes) {
    const int cells = position_.size().cells();
    for (int draws = cells / 8; draws > 0; --draws) {
      work_ += kWorkPerDraw;
      if (const Spot spot = position_.spot(static_cast<int>(random_.below(cells))); passes(spot)) return spot;
    }
    work_ += cells;
    std::vector<Spot> passing;
    for (Spot spot = 0; spot < position_.spots(); ++spot) {
      if (position_.fact(spot) != Fact::outside && passes(spot)) passing.push_back(spot);
    }
    if (passing.empty()) return std::nullopt;
    return passing[random_.below(passing.size())];
  }

  bool unblock() {
    if (const auto clue = pick([&](Spot spot) { return position_.is_clue(spot); })) return settle(*clue);

    // Known mines wall in all that is left, so one of them makes way: one that opens a door, if any does.
    const auto is_wall = [&](Spot spot) {
      return position_.fact(spot) == Fact::mine && touches(spot, Fact::open);
    };
    auto wall = pick([&](Spot spot) { return is_wall(spot) && touches(spot, Fact::unknown); });
    if (!wall) wall = pick(is_wall);
    return wall && trade(*wall, {});
  }

  bool touches(Spot spot, Fact fact) const {
    return std::ranges::any_of(position_.offsets(),
                               [&](int offset) { return position_.fact(spot + offset) == fact; });
  }

  // Makes the unknown cells of a clue all mines or all safe. Always clearing them would sweep the mines
  // toward the last corner, so they are filled when the unknown cells hold more than their share. Now and
  // then it does the opposite, or two repairs could undo each other for ever.
  bool settle(Spot clue) {
    const bool crowded =
        int64_t{position_.mines_left()} * room_ > int64_t{position_.mines()} * position_.unknown_cells();
    const bool fill = crowded != (random_.below(kOddsOfOpposite) == 0);
    const solver::ShortList around = position_.unknown_around(clue);
    return std::ranges::all_of(
        around, [&](Spot cell) { return trial_.is_mine(cell) == fill || trade(cell, around); });
  }

  // Swaps a cell's content with that of a random cell of the other kind: an unknown one if possible, because
  // that spoils no deduction.
  bool trade(Spot cell, const solver::ShortList& spared) {
    const auto suits = [&](Spot other) {
      return trial_.is_mine(other) != trial_.is_mine(cell) && std::ranges::count(spared, other) == 0;
    };
    auto other = pick([&](Spot spot) { return position_.is_unknown(spot) && suits(spot); });
    if (!other) {
      other = pick([&](Spot spot) { return suits(spot) && !trial_.is_beside_start(spot); });
    }
    if (!other) return false;
    trial_.flip(cell);
    trial_.flip(*other);
    return true;
  }

  Trial& trial_;
  const solver::Position& position_;
  RandomStream& random_;
  Grade means_;
  int room_;
  int64_t& work_;
};

}  // namespace

bool repair(Trial& trial, Grade means, int room, RandomStream& random, int64_t& work) {
  return Repairer(trial, means, room, random, work).run();
}

}  // namespace minewire::no_guess

#include "server/review/reading.hpp"

#include <algorithm>
#include <array>

#include "server/figures/clicks.hpp"
#include "server/review/median.hpp"
#include "server/review/take_in.hpp"
#include "server/solver/pattern.hpp"

namespace minewire {
namespace {

using namespace solver;

constexpr std::string_view kOneNumber = "single";
constexpr std::string_view kOtherPair = "pair";
constexpr std::string_view kMoreNumbers = "chain";
constexpr auto kPatternsInOrder =
    std::to_array<std::string_view>({kOneNumber, "1-1", "1-2", "1-2-1", "1-2-2-1", kOtherPair, kMoreNumbers});

// Knows what single numbers show, and what the patterns that the player has acted on do. So a pattern is read
// once, by the first move that needs it.
class PatternReader {
 public:
  explicit PatternReader(const Board& board) : board_(board), known_(board) {}

  // The longest pattern that decides these cells. None if it takes more than one pair of numbers.
  std::optional<std::string_view> read(const ShortList& cells) {
    const auto* undecided = first_undecided(known_, cells);
    if (undecided == cells.end()) return kOneNumber;
    std::optional<Position> decided;
    std::string_view longest;
    for (const Pair& pair : pairs_near(known_.spot(*undecided))) {
      const std::string_view name = pattern_of(known_, pair).value_or("");
      if (decided && name.size() <= longest.size()) continue;
      Position after = known_;
      for (const Spot mine : pair.mines) after.mark(mine, Fact::mine);
      for (const Spot safe : pair.safe) after.mark(safe, Fact::safe);
      after.deduce_singles();
      if (first_undecided(after, cells) != cells.end()) continue;
      decided = std::move(after);
      longest = name;
    }
    if (!decided) return std::nullopt;
    known_ = std::move(*decided);
    return longest.empty() ? kOtherPair : longest;
  }

  void see(const Changes& changes) {
    take_in(known_, board_, changes);
    known_.deduce_singles();
  }

 private:
  static const int* first_undecided(const Position& position, const ShortList& cells) {
    return std::ranges::find_if(cells, [&](int cell) { return position.is_unknown(position.spot(cell)); });
  }

  // Those of the numbers beside the cell, and then of the numbers a step further.
  std::vector<Pair> pairs_near(Spot cell) const {
    std::vector<Pair> pairs;
    for (const int reach : {1, 2}) {
      for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
          const Spot clue = cell + dy * known_.stride() + dx;
          if (std::max(std::abs(dx), std::abs(dy)) != reach || !known_.is_clue(clue)) continue;
          std::ranges::copy(known_.pairs(clue), std::back_inserter(pairs));
        }
      }
    }
    return pairs;
  }

  const Board& board_;
  Position known_;
};

}  // namespace

std::vector<Reading> readings_in(const figures::Played& game, const Review& review) {
  const std::vector<bool> effective = figures::effective_moves(game.layout, game.rules, game.moves);
  Minefield field(game.layout, game.rules);
  PatternReader reader(field.board());
  std::vector<Reading> readings;
  Millis since{};
  bool frozen = false;  // by a mine, so that the next pause is no reading
  for (size_t i = 0; i < game.moves.size(); ++i) {
    const auto& [time, move, seat] = game.moves[i];
    const Verdict verdict = review.moves[i].verdict;
    std::optional<std::string_view> pattern;
    if (verdict == Verdict::safe) {
      pattern = reader.read(field.aimed_at(move)).value_or(kMoreNumbers);
    } else if (effective[i] && verdict == Verdict::none) {
      ShortList flagged;
      flagged.add(game.layout.size().index(move.at));
      pattern = reader.read(flagged);
    }
    if (pattern && time > since && !frozen) readings.push_back({*pattern, time - since});
    // The time for a flag that takes more goes to the move that builds on it.
    if (pattern || verdict != Verdict::none) {
      since = time;
      frozen = review.moves[i].hit_mine;
    }
    reader.see(field.play(move));
  }
  return readings;
}

std::vector<ReadingTime> reading_times(std::span<const Reading> readings) {
  std::vector<ReadingTime> found;
  for (const std::string_view pattern : kPatternsInOrder) {
    std::vector<Millis> times;
    for (const Reading& reading : readings) {
      if (reading.pattern == pattern) times.push_back(reading.time);
    }
    if (!times.empty()) found.push_back({pattern, static_cast<int>(times.size()), median(times)});
  }
  return found;
}

}  // namespace minewire

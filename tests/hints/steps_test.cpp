#include <map>
#include <set>

#include <gmock/gmock.h>

#include "server/game/minefield.hpp"
#include "server/game/placement.hpp"
#include "server/solver/explanation.hpp"

namespace minewire {
namespace {

using Rows = std::vector<std::string>;

std::string drawn(const Board& board) {
  std::string text = fmt::format("{} mines\n", board.mines());
  for (int y = 0; y < board.size().height; ++y) text += fmt::format("{}\n", board.row(y));
  return text;
}

// Searches, without the solver, for a layout that fits a proof's premises and not its conclusion.
class Doubter {
 public:
  Doubter(const Board& board, const Advice& proof) : board_(board), proof_(proof) {
    for (const Point at : proof.given) mines_[size().index(at)] = 1;
    mines_[size().index(proof.at)] = proof.kind == HintKind::safe ? 1 : 0;
  }

  bool finds_counterexample() {
    std::optional<int> undecided;
    for (const Point at : proof_.because) {
      int need = number(board_.at(at));
      int room = 0;
      for (const int cell : size().neighbours(size().index(at))) {
        if (mines_.contains(cell)) {
          need -= mines_[cell];
        } else if (!is_number(board_.at(cell))) {
          ++room;
          undecided = undecided.value_or(cell);
        }
      }
      if (need < 0 || need > room) return false;
    }
    if (!undecided) return proof_.reason != Reason::count || fits_total();
    for (const int mine : {0, 1}) {
      mines_[*undecided] = mine;
      if (finds_counterexample()) return true;
    }
    mines_.erase(*undecided);
    return false;
  }

 private:
  Size size() const { return board_.size(); }

  bool fits_total() const {
    int left = board_.mines();
    int room = 0;
    for (const auto& [cell, mine] : mines_) left -= mine;
    for (int cell = 0; cell < size().cells(); ++cell) {
      room += !is_number(board_.at(cell)) && !mines_.contains(cell);
    }
    return left >= 0 && left <= room;
  }

  const Board& board_;
  const Advice& proof_;
  std::map<int, int> mines_;
};

void expect_complete_proof(const Board& board, const Hint& hint) {
  SCOPED_TRACE(drawn(board));
  std::set<int> proven;
  std::set<int> used;
  const auto expect_proof = [&](const Advice& proof) {
    for (const Point at : proof.given) {
      EXPECT_TRUE(board.at(at) == Cell::flag || proven.contains(board.size().index(at)));
      if (board.at(at) != Cell::flag) used.insert(board.size().index(at));
    }
    EXPECT_FALSE(Doubter(board, proof).finds_counterexample()) << proof.phrase.text();
    for (const auto& [name, value] : proof.phrase.numbers) EXPECT_GT(value, 0) << name;
  };
  for (const Advice& step : hint.steps) {
    EXPECT_EQ(step.kind, HintKind::mine);
    expect_proof(step);
    EXPECT_TRUE(proven.insert(board.size().index(step.at)).second);
  }
  expect_proof(hint);
  EXPECT_EQ(proven, used);
  EXPECT_TRUE(std::ranges::is_sorted(hint.steps, {}, &Advice::reason));
}

// Plays by the hints, never losing and seldom flagging, and hands each proven hint to `check`.
template <class Check>
void follow_hints(const BoardCode& code, RandomStream& random, Check check) {
  const Layout layout = place_mines(code);
  Minefield field(layout);
  field.play({Action::reveal, code.start});
  while (!field.cleared()) {
    const Hint hint = find_hint(field.board(), {.may_be_mine = random.below(2) == 0});
    if (hint.kind != HintKind::guess) check(field.board(), hint);
    int cell = layout.size().index(hint.at);
    while (layout.is_mine(cell) || !can_open(field.board().at(cell))) {
      cell = (cell + 1) % layout.size().cells();
    }
    field.play({Action::reveal, layout.size().point(cell)});
    for (const Point mine : hint.mines) {
      if (random.below(40) == 0) field.play({Action::toggle_flag, mine});
    }
  }
}

TEST(Steps, ProveEveryGivenMineFromFlagsAndEarlierSteps) {
  RandomStream random("steps");
  std::set<Reason> reasons;
  std::set<std::string_view> patterns;
  for (int game = 0; game < 150; ++game) {
    const BoardCode code{{{8, 7}, 13, FirstClick::opening}, seed_from_text(std::to_string(game)), {3, 3}};
    follow_hints(code, random, [&](const Board& board, const Hint& hint) {
      expect_complete_proof(board, hint);
      if (hint.pattern) patterns.insert(*hint.pattern);
      for (const Advice& step : hint.steps) reasons.insert(step.reason);
    });
  }
  EXPECT_EQ(reasons, (std::set{Reason::single, Reason::pair, Reason::chain, Reason::count}));
  EXPECT_THAT(patterns, testing::ElementsAre("1-1", "1-2", "1-2-1", "1-2-2-1"));
}

TEST(Steps, AreLeftOutWhereThereWouldBeTooMany) {
  // Rows of numbers and of mines in turn. The last row is safe only by the count of them all.
  const auto hint_for = [](int mine_rows) {
    Rows rows{"2332", "...."};
    for (int row = 1; row < mine_rows; ++row) rows.insert(rows.end(), {"4664", "...."});
    rows.emplace_back("....");
    return find_hint(Board::from_rows(rows, 4 * mine_rows));
  };
  EXPECT_EQ(hint_for(64).steps.size(), solver::kMostHintSteps);
  EXPECT_EQ(hint_for(65).given.size(), 260);
  EXPECT_TRUE(hint_for(65).steps.empty());
}

Rows turned(const Rows& rows) {
  Rows result(rows.front().size());
  for (const std::string& row : rows) {
    for (size_t x = 0; x < row.size(); ++x) result[x].insert(0, 1, row[x]);
  }
  return result;
}

void expect_pattern(Rows rows, int mines, std::optional<std::string_view> pattern) {
  for (int turn = 0; turn < 4; ++turn, rows = turned(rows)) {
    const Board board = Board::from_rows(rows, mines);
    EXPECT_EQ(find_hint(board).pattern, pattern) << drawn(board);
  }
}

TEST(Patterns, AreNamedInEveryRotation) {
  expect_pattern({"11..", "....", "...."}, 3, "1-1");
  expect_pattern({"X23X.", ".....", "....."}, 7, "1-2");
  expect_pattern({"121", "...", "..."}, 3, "1-2-1");
  expect_pattern({"X222X", ".....", "....."}, 6, "1-2-1");
  expect_pattern({"X2222X", "......", "......"}, 6, "1-2-2-1");
}

TEST(Patterns, AreNotNamedWhereTheProofIsAnother) {
  expect_pattern({"X222X", ".F.F.", "....."}, 6, std::nullopt);
  expect_pattern({"22..", "....", "...."}, 4, std::nullopt);
}

}  // namespace
}  // namespace minewire

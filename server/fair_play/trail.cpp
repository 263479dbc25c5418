#include "server/fair_play/trail.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "server/game/statistics.hpp"
#include "server/solver/survey.hpp"

namespace minewire::fair_play {
namespace {

using namespace solver;

constexpr int64_t kGameSteps = 40'000'000;
constexpr int64_t kChoiceStepsPerCell = 10;
constexpr int64_t kSurveyStepsPerCell = 5;

// A sum, so that it can follow a game cell by cell. Each term is SplitMix64 of the cell and its number.
class Digest {
 public:
  void add(const Board& board, int index) {
    uint64_t bits = (uint64_t{9} * index + number(board.at(index))) << 16;
    bits += (board.size().width << 8) + board.size().height + 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    sum_ += bits ^ bits >> 31;
    numbers_ += board.at(index) != Cell::zero;
  }

  std::optional<PositionDigest> value() const {
    if (numbers_ < kFewestNumbers) return std::nullopt;
    return std::bit_cast<PositionDigest>(sum_);
  }

 private:
  static constexpr int kFewestNumbers = 12;

  uint64_t sum_ = 0;
  int numbers_ = 0;
};

void show(Position& position, const Board& board, const Changes& opened) {
  for (const int index : opened) position.open(position.spot(index), number(board.at(index)));
}

// What a player can know.
class Knowledge {
 public:
  explicit Knowledge(const Board& board) : all_(board), plain_(board), earlier_(board) {}

  // These are called before see().
  void explain_opening(const ShortList& cells, Click& click) {
    for (const int cell : cells) {
      const Spot spot = all_.spot(cell);
      Proof proof = plain_.fact(spot) == Fact::safe ? Proof::single : Proof::pattern;
      if (all_.is_unknown(spot)) {
        const std::optional<double> risk = risk_of(spot);
        if (!risk) continue;
        if (*risk > 0) proof = all_.safe_cells() > 0 ? Proof::needless_guess : Proof::guess;
        click.luck -= std::log2(1 - *risk);
        // The risk of a chord's next cell is that which is left once this one is safe.
        if (all_.is_unknown(spot)) all_.mark(spot, Fact::safe);
      }
      click.proof = std::max(click.proof, proof);
      click.fresh |= earlier_.is_unknown(spot);
    }
  }

  void compare_choice(const Board& board, const ShortList& cells, Click& click) {
    const std::vector<Spot>& proven = plain_.safe_log();
    for (; offered_ < proven.size(); ++offered_) on_offer_.push_back(plain_.point(proven[offered_]));
    if (!budget_.spend(kChoiceStepsPerCell * std::ssize(on_offer_) + 1)) return;
    std::erase_if(on_offer_, [&](Point cell) { return is_number(board.at(cell)); });
    click.passed_over = static_cast<int>(on_offer_.size());
    for (int scan = 0; scan < kScans; ++scan) {
      click.leads[scan] = std::ranges::any_of(cells, [&](int cell) {
        const int place = place_in_scan(scan, board.size().point(cell));
        return std::ranges::all_of(on_offer_,
                                   [&](Point other) { return place < place_in_scan(scan, other); });
      });
    }
  }

  void explain_flag(int cell, Click& click) {
    const Spot spot = all_.spot(cell);
    if (all_.fact(spot) != Fact::mine) return;
    click.proof = plain_.is_unknown(spot) ? Proof::pattern : Proof::single;
    click.fresh = earlier_.is_unknown(spot);
    if (plain_.is_unknown(spot)) plain_.mark(spot, Fact::mine);
  }

  void see(const Board& board, const Changes& changes) {
    show(earlier_, board, std::exchange(latest_, {}));
    earlier_.deduce();
    std::ranges::copy_if(changes, std::back_inserter(latest_),
                         [&](int index) { return is_number(board.at(index)); });
    show(all_, board, latest_);
    all_.deduce();
    show(plain_, board, latest_);
    plain_.deduce_singles();
  }

 private:
  std::optional<double> risk_of(Spot spot) {
    if (!budget_.spend(kSurveyStepsPerCell * all_.size().cells())) return std::nullopt;
    const Survey survey(all_, budget_);
    return survey.exact() ? std::optional(survey.risk(spot)) : std::nullopt;
  }

  Position all_;
  Position plain_;    // by one number at a time, and from the player's own flags
  Position earlier_;  // without `latest_`
  Changes latest_;
  std::vector<Point> on_offer_;  // the safe cells of `plain_`
  size_t offered_ = 0;           // of its log
  Budget budget_{kGameSteps};
};

void append(Trail& trail, Click click) {
  if (!trail.clicks.empty()) {
    const Click& last = trail.clicks.back();
    click.gap = std::max(click.time - last.time, Millis{});
    click.step = std::hypot(click.at.x - last.at.x, click.at.y - last.at.y);
  }
  trail.luck += click.luck;
  trail.clicks.push_back(click);
}

}  // namespace

std::optional<PositionDigest> digest_of(const Board& board) {
  Digest digest;
  for (int index = 0; index < board.size().cells(); ++index) {
    if (is_number(board.at(index))) digest.add(board, index);
  }
  return digest.value();
}

Trail follow(const Layout& layout, Rules rules, std::span<const TimedMove> moves, HeadStart given) {
  Minefield field(layout, rules);
  const Board& board = field.board();
  Knowledge knowledge(board);
  Digest digest;
  Trail trail{.size = layout.size(), .mines = layout.mines()};
  for (size_t i = 0; i < moves.size() && !field.cleared(); ++i) {
    const Move move = moves[i].move;
    const int opened = field.opened();
    const ShortList cells = field.aimed_at(move);
    const Changes changes = field.play(move);
    if (field.mines_hit() > 0) break;
    if (changes.empty()) continue;

    Click click{.time = moves[i].time, .at = move.at, .opens = field.opened() > opened};
    const bool own = std::cmp_greater_equal(i, given.clicks);
    if (own && click.opens && opened > 0) {
      knowledge.explain_opening(cells, click);
      knowledge.compare_choice(board, cells, click);
    }
    if (board.at(move.at) == Cell::flag) knowledge.explain_flag(board.size().index(move.at), click);
    knowledge.see(board, changes);
    for (const int index : changes) {
      if (is_number(board.at(index))) digest.add(board, index);
    }
    if (click.opens) click.position = digest.value();
    if (own && field.opened() > 0) append(trail, click);
  }
  trail.bbbv = measure(layout, board).solved_bbbv - given.bbbv;
  return trail;
}

}  // namespace minewire::fair_play

#include "server/review/waste.hpp"

#include <algorithm>
#include <optional>

#include "server/figures/clicks.hpp"
#include "server/review/take_in.hpp"

namespace minewire {
namespace {

class ClickAudit {
 public:
  explicit ClickAudit(const figures::Played& game)
      : game_(game),
        effective_(figures::effective_moves(game.layout, game.rules, game.moves)),
        field_(game.layout, game.rules),
        known_(field_.board()),
        clicked_by_(size().cells()),
        chords_beside_(size().cells()) {
    for (int move = game.head_start.clicks; move < std::ssize(game.moves); ++move) {
      if (effective_[move] && action_of(move) != Action::chord) clicked_by_[cell_of(move)] = move;
      if (!effective_[move] || action_of(move) != Action::chord) continue;
      for (const int neighbour : size().neighbours(cell_of(move))) ++chords_beside_[neighbour];
    }
  }

  SpareClicks run() {
    for (int move = 0; move < std::ssize(game_.moves); ++move) {
      // A cascade chords by itself, so there is no telling what a flag was for.
      if (effective_[move] && move >= game_.head_start.clicks && !game_.rules.cascade) look_for_shorter(move);
      const int hits_before = field_.mines_hit();
      const Changes changes = field_.play(game_.moves[move].move);
      take_in(known_, field_.board(), changes);
      known_.deduce_singles();
      if (!effective_[move] && move >= game_.head_start.clicks && field_.mines_hit() == hits_before) {
        found_.wasted.push_back({move, changes.empty() ? Waste::idle : Waste::mark});
      }
    }
    std::ranges::sort(found_.shortcuts, {}, [](const Shortcut& shortcut) { return shortcut.moves.front(); });
    return std::move(found_);
  }

 private:
  Size size() const { return game_.layout.size(); }
  Action action_of(int move) const { return game_.moves[move].move.action; }
  int cell_of(int move) const { return size().index(game_.moves[move].move.at); }

  void look_for_shorter(int move) {
    if (action_of(move) == Action::chord) return weigh_chord(move);
    if (action_of(move) == Action::reveal) return weigh_reveal(cell_of(move));
    if (chords_beside_[cell_of(move)] == 0) found_.wasted.push_back({move, Waste::unused_flag});
  }

  void weigh_chord(int move) {
    Shortcut plain{Shorter::no_flag, game_.moves[move].move.at};
    for (const int cell : size().neighbours(cell_of(move))) {
      const bool only_for_this = field_.board().at(cell) == Cell::flag && chords_beside_[cell] == 1;
      if (only_for_this && game_.layout.is_mine(cell) && clicked_by_[cell]) {
        plain.moves.push_back(*clicked_by_[cell]);
      }
    }
    plain.moves.push_back(move);
    plain.saved = static_cast<int>(plain.moves.size()) - field_.aimed_at(game_.moves[move].move).size();
    if (plain.saved > 0) keep(std::move(plain));
  }

  void weigh_reveal(int cell) {
    if (!clicked_by_[cell]) return;
    Shortcut best;
    for (const int neighbour : size().neighbours(cell)) {
      std::optional<Shortcut> chord = chord_at(neighbour);
      if (chord && chord->saved > best.saved) best = std::move(*chord);
    }
    if (best.saved > 0) keep(std::move(best));
  }

  std::optional<Shortcut> chord_at(int cell) const {
    if (!is_number(field_.board().at(cell))) return std::nullopt;
    Shortcut chord{.kind = Shorter::chord, .at = size().point(cell), .saved = -1};
    for (const int neighbour : size().neighbours(cell)) {
      const Cell face = field_.board().at(neighbour);
      if (face == Cell::flag && !game_.layout.is_mine(neighbour)) return std::nullopt;
      if (!can_open(face)) continue;
      if (game_.layout.is_mine(neighbour)) {
        if (known_.is_unknown(known_.spot(neighbour))) return std::nullopt;
        --chord.saved;
      } else if (clicked_by_[neighbour]) {
        chord.moves.push_back(*clicked_by_[neighbour]);
        ++chord.saved;
      }
    }
    return chord;
  }

  void keep(Shortcut shortcut) {
    std::ranges::sort(shortcut.moves);
    for (const int move : shortcut.moves) clicked_by_[cell_of(move)].reset();
    found_.shortcuts.push_back(std::move(shortcut));
  }

  const figures::Played& game_;
  std::vector<bool> effective_;
  Minefield field_;
  solver::Position known_;
  std::vector<std::optional<int>>
      clicked_by_;  // the move that opened or flagged a cell, until a shortcut has it
  std::vector<int> chords_beside_;
  SpareClicks found_;
};

}  // namespace

SpareClicks find_spare_clicks(const figures::Played& game) {
  return ClickAudit(game).run();
}

}  // namespace minewire

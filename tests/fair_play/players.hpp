#pragma once

#include <string_view>
#include <vector>

#include "server/game/board_spec.hpp"
#include "server/game/layout.hpp"
#include "server/game/move.hpp"

// Wins by real people, and by programs that pass themselves off as people.
namespace minewire {

struct Win {
  Layout layout;
  std::vector<TimedMove> moves;
};

// From a file of the reference data; none where that is absent.
std::vector<Win> practice_wins();
std::vector<Win> replayed_wins();

struct Program {
  enum class Sight {
    solver,  // opens what is proven, and else guesses the safest cell
    peeks,   // the same, but looks at the layout when it has to guess
    border,  // knows the layout, and opens any safe cell beside an open one
    fewest,  // knows the layout, and makes only the clicks that its 3BV counts
  };
  enum class Order {
    nearest,
    scattered,
    rows,  // always the first in row order
    columns,
    sweeps,    // all that it knows of in row order, before it looks again
    shuffled,  // the same, in any order
  };
  enum class Hand {
    even,      // within a third of `gap`
    uneven,    // as a person's gaps are spread, but by chance alone
    reaching,  // and longer for a longer way
    thinking,  // and longer for a harder deduction, or a number that has just come up
  };

  Sight sight = Sight::solver;
  Order order = Order::nearest;
  Hand hand = Hand::uneven;
  Millis gap{400};     // between clicks, on average
  bool flags = false;  // and chords
};

// Plays boards until it wins one. The same `seed` gives the same win.
Win win_by(const Program& program, Level level, std::string_view seed);

}  // namespace minewire

#include "server/solver/phrase.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace minewire {
namespace {

std::string_view english(PhraseKey key) {
  switch (key) {
    case PhraseKey::start: return "Nothing is open yet, and a first click here is always safe.";
    case PhraseKey::single_zero: return "The marked blank cell has no mines around it, so this cell is safe.";
    case PhraseKey::single_safe_one: return "The marked 1 already touches its mine, so this cell is safe.";
    case PhraseKey::single_safe:
      return "The marked {number} already touches its {number} mines, so this cell is safe.";
    case PhraseKey::single_mine_one:
      return "The marked 1 touches no other covered cell, so this one is its mine.";
    case PhraseKey::single_mine:
      return "The marked {number} touches only {number} unopened cells, so all of them are mines.";
    case PhraseKey::pair_safe:
      return "The marked {first} needs at least {shared} more in the cells that it shares with the other "
             "marked number. That gives the {second} all its mines, so this cell is safe.";
    case PhraseKey::pair_mine:
      return "The marked {second} allows only {shared} more in the cells that it shares with the other "
             "marked number. The {first} then needs all its other cells, so this one is a mine.";
    case PhraseKey::chain_safe:
      return "If this cell were a mine, the {numbers} marked numbers could not all be right. So it is safe.";
    case PhraseKey::chain_mine:
      return "If this cell were safe, the {numbers} marked numbers could not all be right. So it is a mine.";
    case PhraseKey::count_done: return "Count the mines: every one is accounted for, so this cell is safe.";
    case PhraseKey::count_elsewhere:
      return "Count the mines: only {mines} left to find, and the marked numbers need that many. So this "
             "cell, away from them, is safe.";
    case PhraseKey::count_safe:
      return "Count the mines: {mines} left to find. Every way to place exactly that many leaves this cell "
             "safe.";
    case PhraseKey::count_mine:
      return "Count the mines: {mines} left to find. Every way to place exactly that many puts one here.";
    case PhraseKey::count_given:
      return "Count the mines: the total only works out with mines on the marked cells. With those in place, "
             "the numbers leave this cell safe.";
    case PhraseKey::fifty_fifty:
      return "This is a true 50/50: nothing on the board can ever settle it, so you may as well guess now.";
    case PhraseKey::guess:
      return "No cell is certain, so this is a guess. This cell is the best try, with a risk of {percent}%.";
    case PhraseKey::guess_bold:
      return "No cell is certain, so this is a guess, with a risk of {percent}%. The lowest risk is "
             "{lowest}%, but this cell is more likely to lead to a win.";
    case PhraseKey::guess_estimate:
      return "This position is too tangled to work out in full, so this is a guess. The risk of a mine here "
             "is roughly {percent}%.";
  }
  return {};
}

}  // namespace

std::string Phrase::text() const {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const auto& [name, value] : numbers) arguments.push_back(fmt::arg(std::string(name).c_str(), value));
  return fmt::vformat(english(key), arguments);
}

}  // namespace minewire

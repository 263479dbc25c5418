#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/names.hpp"

namespace minewire {

// Clients translate these, so a key keeps its meaning and its numbers. docs/solver.md lists them.
BOOST_DEFINE_ENUM_CLASS(PhraseKey, start, single_zero, single_safe_one, single_safe, single_mine_one,
                        single_mine, pair_safe, pair_mine, chain_safe, chain_mine, count_done,
                        count_elsewhere, count_safe, count_mine, count_given, fifty_fifty, guess, guess_bold,
                        guess_estimate)

// An explanation in no particular language.
struct Phrase {
  struct Number {
    std::string_view name;  // a literal
    int value = 0;
  };

  PhraseKey key = PhraseKey::start;
  std::vector<Number> numbers;

  // In English.
  std::string text() const;
};

}  // namespace minewire

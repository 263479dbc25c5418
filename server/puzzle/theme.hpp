#pragma once

#include <array>
#include <string_view>

#include "common/names.hpp"
#include "server/game/random_stream.hpp"

namespace minewire::puzzle {

// What a puzzle's easiest proof needs, easiest first.
enum class Theme { single, one_one, one_two, one_two_one, one_two_two_one, chain, count };

inline constexpr std::array kThemes{Theme::single,      Theme::one_one,         Theme::one_two,
                                    Theme::one_two_one, Theme::one_two_two_one, Theme::chain,
                                    Theme::count};

// These are sent and stored. A pattern's is the same as in a hint.
inline constexpr std::array<std::string_view, kThemes.size()> kThemeNames{"single",  "1-1",   "1-2",  "1-2-1",
                                                                          "1-2-2-1", "chain", "count"};

constexpr const auto& names_of(Theme) {
  return kThemeNames;
}

// A value for each theme.
template <class T>
class ByTheme {
 public:
  T& operator[](Theme theme) { return values_.at(static_cast<size_t>(theme)); }
  const T& operator[](Theme theme) const { return values_.at(static_cast<size_t>(theme)); }

 private:
  std::array<T, kThemes.size()> values_{};
};

// The rating of an ordinary puzzle of the theme.
int usual_rating(Theme theme);

// One of the themes near a rating, so that no player is left with only one. `single` is for drills alone.
Theme theme_near(int rating, RandomStream& random);

}  // namespace minewire::puzzle

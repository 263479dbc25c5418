#include "server/puzzle/theme.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace minewire::puzzle {

int usual_rating(Theme theme) {
  constexpr std::array<int, kThemes.size()> kRatings{800, 1100, 1300, 1400, 1500, 1750, 1900};
  return kRatings.at(static_cast<size_t>(theme));
}

Theme theme_near(int rating, RandomStream& random) {
  constexpr int kSpread = 250;
  const int aim = std::clamp(rating, usual_rating(Theme::one_one), usual_rating(Theme::chain)) - kSpread +
                  static_cast<int>(random.below(2 * kSpread));
  return std::ranges::min(std::span(kThemes).subspan(1), {},
                          [&](Theme theme) { return std::abs(usual_rating(theme) - aim); });
}

}  // namespace minewire::puzzle

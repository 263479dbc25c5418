#include "server/solver/pattern.hpp"

namespace minewire::solver {
namespace {

constexpr std::string_view kOneTwoOne = "1-2-1";
constexpr std::string_view kOneTwoTwoOne = "1-2-2-1";

bool is_one_two(const Position& view, Spot one, Spot two) {
  if (!view.is_clue(two) || view.need(two) != 2) return false;
  return std::ranges::any_of(view.pairs(two), [&](const Pair& pair) {
    return pair.greater == two && pair.lesser == one && view.need(one) == 1;
  });
}

// Whether a number is in the longer pattern that a step is one end of.
bool is_in_pattern(Point number, const Advice& step) {
  if (step.pattern != kOneTwoOne && step.pattern != kOneTwoTwoOne) return false;
  const Point two = step.because[0];
  const Point one = step.because[1];
  for (int i = 0; i < (step.pattern == kOneTwoOne ? 3 : 4); ++i) {
    if (number == Point{one.x + i * (two.x - one.x), one.y + i * (two.y - one.y)}) return true;
  }
  return false;
}

}  // namespace

std::optional<std::string_view> pattern_of(const Position& view, const Pair& pair) {
  const int along = pair.greater - pair.lesser;
  if (std::abs(along) != 1 && std::abs(along) != view.stride()) return std::nullopt;
  if (view.need(pair.lesser) != 1 || view.need(pair.greater) > 2) return std::nullopt;
  if (view.need(pair.greater) == 1) return "1-1";
  const Spot third = pair.greater + along;
  if (is_one_two(view, third, pair.greater)) return kOneTwoOne;
  if (is_one_two(view, third + along, third)) return kOneTwoTwoOne;
  return "1-2";
}

std::optional<std::string_view> pattern_completed(Point number, std::span<const Advice> steps) {
  std::optional<std::string_view> pattern;
  for (const Advice& step : steps) {
    if (step.reason == Reason::single) continue;
    if (!is_in_pattern(number, step) || (pattern && pattern != step.pattern)) return std::nullopt;
    pattern = step.pattern;
  }
  return pattern;
}

}  // namespace minewire::solver

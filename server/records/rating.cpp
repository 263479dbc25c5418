#include "server/records/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace minewire {
namespace {

constexpr double kScale = 173.7178;
constexpr double kTau = 0.5;  // how freely the volatility may change
constexpr double kTolerance = 1e-6;

// Without a cap, someone who wins and loses in long runs on purpose could make their rating leap.
constexpr double kMaxVolatility = 0.1;

// So all of two players' races together weigh less than five games, which leaves a rating provisional.
constexpr double kRematchWeight = 0.8;

double square(double x) {
  return x * x;
}

// The root of Glickman's volatility equation, by the Illinois method.
double next_volatility(double volatility, double phi, double variance, double improvement) {
  const double origin = std::log(square(volatility));
  const double spread = square(phi) + variance;
  const auto f = [&](double x) {
    return std::exp(x) * (square(improvement) - spread - std::exp(x)) / (2 * square(spread + std::exp(x))) -
           (x - origin) / square(kTau);
  };

  double a = origin;
  double b = origin - kTau;
  if (square(improvement) > spread) {
    b = std::log(square(improvement) - spread);
  } else {
    while (f(b) < 0) b -= kTau;
  }
  double f_a = f(a);
  double f_b = f(b);
  while (std::abs(b - a) > kTolerance) {
    const double c = a + (a - b) * f_a / (f_b - f_a);
    const double f_c = f(c);
    if (f_c * f_b <= 0) {
      a = b;
      f_a = f_b;
    } else {
      f_a /= 2;
    }
    b = c;
    f_b = f_c;
  }
  return std::exp(a / 2);
}

}  // namespace

Rating rate(const Rating& before, std::span<const Encounter> encounters) {
  double information = 0;
  double surprise = 0;
  double games = 0;
  for (const auto& [rival, score, share] : encounters) {
    const double weight = 1 / std::sqrt(1 + 3 * square(rival.deviation / kScale / std::numbers::pi));
    const double expected = 1 / (1 + std::exp(-weight * (before.value - rival.value) / kScale));
    information += share * square(weight) * expected * (1 - expected);
    surprise += share * weight * (score - expected);
    games += share;
  }
  const double phi = before.deviation / kScale;
  const double volatility = std::min(
      next_volatility(before.volatility, phi, 1 / information, surprise / information), kMaxVolatility);
  // A race that says next to nothing must not make a rating less sure.
  const double drift = std::min(games, 1.0) * square(volatility);
  const double next_phi = 1 / std::sqrt(1 / (square(phi) + drift) + information);
  return {before.value + kScale * square(next_phi) * surprise, kScale * next_phi, volatility};
}

std::vector<Rating> rate_race(std::span<const Rating> field, const Meetings& meetings) {
  const double share = 1 / static_cast<double>(field.size() - 1);
  std::vector<Rating> after;
  for (size_t place = 0; place < field.size(); ++place) {
    std::vector<Encounter> encounters;
    for (size_t other = 0; other < field.size(); ++other) {
      if (other == place) continue;
      const double weight = std::pow(kRematchWeight, meetings(place, other));
      encounters.push_back({field[other], place < other ? 1.0 : 0.0, share * weight});
    }
    after.push_back(rate(field[place], encounters));
  }
  return after;
}

}  // namespace minewire

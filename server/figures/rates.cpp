#include "server/figures/rates.hpp"

#include <cmath>

namespace minewire::figures {
namespace {

double in_seconds(Millis time) {
  return std::chrono::duration<double>(time).count();
}

std::optional<double> stnb_constant(std::optional<Level> level) {
  if (level == Level::beginner8) return 36;
  if (level == Level::intermediate) return 162;
  if (level == Level::expert) return 435;
  return std::nullopt;
}

}  // namespace

std::optional<double> qg(Millis time, int solved_bbbv) {
  if (time <= Millis{} || solved_bbbv <= 0) return std::nullopt;
  return std::pow(in_seconds(time), 1.7) / solved_bbbv;
}

std::optional<double> stnb(std::optional<Level> level, Millis time, int solved_bbbv, int bbbv) {
  const std::optional<double> constant = stnb_constant(level);
  const std::optional<double> slowness = qg(time, solved_bbbv);
  if (!constant || !slowness) return std::nullopt;
  return *constant * std::sqrt(static_cast<double>(solved_bbbv) / bbbv) / *slowness;
}

}  // namespace minewire::figures

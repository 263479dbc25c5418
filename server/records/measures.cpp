#include "server/records/measures.hpp"

#include "server/figures/rates.hpp"

namespace minewire {

std::optional<double> Performance::figure(Measure measure) const {
  const auto per = [](double amount, int64_t units) {
    return units > 0 ? std::optional(amount / static_cast<double>(units)) : std::nullopt;
  };
  switch (measure) {
    case Measure::time: return static_cast<double>(time.count());
    case Measure::bbbv_s: return per(1000.0 * solved_bbbv, time.count());
    case Measure::efficiency: return per(solved_bbbv, clicks);
    case Measure::stnb: return figures::stnb(level, time, solved_bbbv, bbbv);
  }
  return std::nullopt;
}

std::optional<double> Performance::score(Measure measure) const {
  const std::optional<double> value = figure(measure);
  return value && measure != Measure::time ? -*value : value;
}

}  // namespace minewire

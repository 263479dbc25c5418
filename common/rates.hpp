#pragma once

#include <optional>

#include "common/time.hpp"

namespace minewire {

// The figures that follow from a game's counts and its time. One that has no meaning for the game is empty.
struct Rates {
  std::optional<double> stnb;
  std::optional<double> bbbv_s;
  std::optional<double> ioe;
  std::optional<double> correctness;
  std::optional<double> throughput;
  std::optional<double> clicks_s;
  std::optional<double> effective_s;
  std::optional<double> completion;
  std::optional<Millis> estimated_ms;
  std::optional<double> qg;
  std::optional<double> rqp;
  std::optional<double> ios;
  std::optional<double> zini_s;
  std::optional<double> zne;
  std::optional<double> znt;
  std::optional<double> hzne;
  std::optional<double> hznt;
};

}  // namespace minewire

#pragma once

#include "common/signal.hpp"
#include "server/fair_play/trail.hpp"

// Each of these gives its signal if the game is past what people do. A short game says little, so most limits
// widen with 1/√n for n clicks, as the error of a mean does.
namespace minewire::fair_play {

using Raised = std::optional<Signal>;

// timing.cpp
Raised too_fast(const Trail& trail);
Raised in_bursts(const Trail& trail);
Raised too_even(const Trail& trail);
Raised without_thought(const Trail& trail);

// order.cpp
Raised scattered(const Trail& trail);
Raised in_row_order(const Trail& trail);
Raised with_foresight(const Trail& trail);
Raised along_a_ruler(const Trail& trail, const PointerPath& pointer);

// chance.cpp
Raised too_lucky(const Trail& trail, const Circumstances& known);
Raised on_a_lucky_run(const Trail& trail, const Circumstances& known);
Raised analysed(const Trail& trail, const Circumstances& known);

inline Raised if_above(SignalName name, double value, double limit) {
  return value > limit ? Raised({name, value, limit}) : std::nullopt;
}

inline Raised if_below(SignalName name, double value, double limit) {
  return value < limit ? Raised({name, value, limit}) : std::nullopt;
}

}  // namespace minewire::fair_play

#pragma once

#include "common/signal.hpp"
#include "server/fair_play/trail.hpp"

// Tells a person's game from a program's, as far as that can be done. docs/fair-play.md says how far that is.
namespace minewire::fair_play {

// One signal makes a game suspect. With none it is plausible.
std::vector<Signal> judge(const Trail& trail, const Circumstances& known = {});

}  // namespace minewire::fair_play

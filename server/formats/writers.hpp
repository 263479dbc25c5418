#pragma once

#include "server/formats/export.hpp"
#include "server/formats/playback.hpp"

namespace minewire::formats {

// A game as the events that play it under the classic rules, with cells of the usual size.
struct Recording {
  Layout layout;
  Credits credits;
  std::vector<MouseEvent> events;  // the first is at time 0
  bool won = false;
  Millis time{};
  int bbbv = 0;
};

Recording record_events(const GameRecord& game, const Credits& credits, const PointerPath& pointer = {});

std::string write_evf(const Recording& recording);
std::string write_evf3(const Recording& recording);
std::string write_rawvf(const Recording& recording);
std::string write_mbf(const Layout& layout);
std::string write_position(const Board& board);

}  // namespace minewire::formats

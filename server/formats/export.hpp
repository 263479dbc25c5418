#pragma once

#include "server/game/pointer.hpp"
#include "server/game/record.hpp"

namespace minewire::formats {

BOOST_DEFINE_ENUM_CLASS(ExportFormat, evf, rawvf, mbf, mine, evf3)

// Of the file's name, without the dot.
std::string_view file_ending(ExportFormat format);

// What a replay says about where it came from.
struct Credits {
  std::string program;
  std::string player;
  Moment ended_at;
};

// A finished game as a file; for `mine`, the position before its last move. A game that the format cannot
// hold is refused as not_allowed.
std::string export_game(const GameRecord& game, ExportFormat format, const Credits& credits,
                        const PointerPath& pointer = {});

}  // namespace minewire::formats

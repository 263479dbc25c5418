#pragma once

#include "server/formats/bytes.hpp"

// The list of mines that an MBF file is, and that the replay formats hold in one form or another.
namespace minewire::formats {

Size checked_size(int64_t width, int64_t height);

// Refuses a mine that is off the board or listed twice, and a board that cannot be played.
Layout checked_layout(Size size, std::span<const Point> mines);

// The same, where the file states their number apart from the mines themselves.
Layout checked_layout(Size size, std::span<const Point> mines, int64_t stated);

// Reads width, height, the mine count, and each mine's x and y, which count from `origin`.
Layout read_mine_list(ByteReader& in, int origin);

// How well a file opens with a size and a list of mines, as MBF and the old MVF do.
struct MineList {
  bool plausible = false;  // as far as it goes
  size_t bytes = 0;        // that it would take in full
};

MineList probe_mine_list(std::string_view bytes);

}  // namespace minewire::formats

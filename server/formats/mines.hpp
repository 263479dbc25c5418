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

}  // namespace minewire::formats

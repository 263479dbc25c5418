#pragma once

#include "common/protocol/replays.hpp"
#include "server/formats/file.hpp"

namespace minewire::wire {

// Each with the cells that it changed, if `with_changes`.
std::vector<protocol::Move> moves_of(const Layout& layout, Rules rules, std::span<const TimedMove> moves,
                                     bool with_changes);

std::optional<protocol::Pointer> pointer_of(const PointerPath& path);

// What a file holds, short of a replay's moves.
body::File file_summary(const formats::File& file);

}  // namespace minewire::wire

#pragma once

#include <compare>
#include <string>

namespace minewire {

// Text that names one kind of thing, and cannot be passed for another kind.
template <class Kind>
struct Id {
  std::string text;

  auto operator<=>(const Id&) const = default;
};

using PlayerId = Id<struct PlayerIdKind>;
using GameId = Id<struct GameIdKind>;
using PuzzleId = Id<struct PuzzleIdKind>;
using RoundId = Id<struct RoundIdKind>;
using EventId = Id<struct EventIdKind>;
using RoomCode = Id<struct RoomCodeKind>;

}  // namespace minewire

template <class Kind>
struct std::hash<minewire::Id<Kind>> {
  size_t operator()(const minewire::Id<Kind>& id) const { return hash<string>()(id.text); }
};

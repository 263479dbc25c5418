#pragma once

#include "server/game/pointer_log.hpp"
#include "server/store/database.hpp"

// Pointer paths, which are kept apart from their games: some parts arrive before the result, and some after.
namespace minewire::store {

// What one game's path may take, with kPointerRowBytes counted for each stretch.
inline constexpr size_t kMaxPointerBytes = 64 << 10;
inline constexpr size_t kPointerRowBytes = 64;

struct PointerStretch {
  PlayerId player;
  GameId game;
  PointerLog points;
};

// Changes nothing if the stretch is there already, or the game's path has no room for it.
void add_stretch(Database& database, const PointerStretch& stretch, Moment now);

PointerPath find_pointer(Database& database, const GameId& game);

// Before the player's games are deleted.
void delete_pointers(Database& database, const PlayerId& player);

// Deletes the stretches that were saved before `cutoff`, of games that are neither stored nor still in hand.
void sweep_pointers(Database& database, Moment cutoff);

}  // namespace minewire::store

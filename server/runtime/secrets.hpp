#pragma once

#include <string>
#include <string_view>

#include "common/ids.hpp"
#include "server/game/board_code.hpp"

// All that has to be unpredictable.
namespace minewire::runtime {

// A prefix, an underscore and 13 letters and digits: too many to guess or to collide.
PlayerId new_player_id();
GameId new_game_id();
PuzzleId new_puzzle_id();
RoundId new_round_id();

std::string new_token();
std::string new_password();
std::string new_recovery_code();  // as in 7GQ2-M4XD-9KPB-3HWT-C8RN
RoomCode new_room_code();
std::string new_guest_name();
Seed new_seed();

// Argon2id. Each takes about a tenth of a second and 64 MiB, so they run on a worker. Without
// that memory they refuse as busy.
std::string hash_password(std::string_view password);
bool password_matches(const std::string& hash, std::string_view password);

}  // namespace minewire::runtime

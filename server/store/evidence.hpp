#pragma once

#include <span>

#include "common/ids.hpp"
#include "server/fair_play/circumstances.hpp"
#include "server/store/database.hpp"

// What the judge is told about a game, beyond its moves.
namespace minewire::store {

// They are kept for two hours.
void add_enquiries(Database& database, std::span<const fair_play::Enquiry> enquiries);

// Those about any of these positions.
std::vector<fair_play::Enquiry> find_enquiries(Database& database,
                                               std::span<const fair_play::PositionDigest> positions,
                                               Moment since);

// The player's latest games that could have been ranked, newest first.
std::vector<fair_play::PastGame> find_past_games(Database& database, const PlayerId& player, Moment before);

void save_luck(Database& database, const GameId& game, double luck);

}  // namespace minewire::store

#pragma once

#include "common/protocol/progress.hpp"
#include "server/store/history.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/profiles.hpp"
#include "server/store/rooms.hpp"
#include "server/store/rounds.hpp"

// What the database has, as the HTTP API's answers.
namespace minewire::features {

body::Game game_body(const store::StoredGame& game, bool with_changes);
body::Ghost ghost_body(const store::StoredGame& stored);
protocol::GameSummary summary_of(const store::GameSummary& game, Day today);

protocol::Measures measures_of(const Performance& performance);
protocol::Entry entry_of(const store::Entry& entry, bool secret);

body::Ratings ratings_body(const store::Paged<store::RatedPlayer>& players, store::Page page);
body::Profile profile_body(const store::Profile& profile);
body::Round round_body(const std::vector<store::Participant>& participants);
body::Races races_body(const store::Paged<store::StoredRoom>& rooms);

}  // namespace minewire::features

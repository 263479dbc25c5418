#pragma once

#include "common/identity.hpp"
#include "server/records/rating.hpp"
#include "server/store/database.hpp"

namespace minewire::store {

struct RatedPlayer {
  Identity player;
  Rating rating;
  int races = 0;
};

// Applies one race to the ratings of these players, who are in finishing order.
std::vector<RatingChange> rate_players(Database& database, const std::vector<PlayerId>& players,
                                       const RoundId& round, Moment ended_at);

std::optional<RatedPlayer> find_rating(Database& database, const PlayerId& player);

// The sure ratings and then the provisional ones, or only one of the two kinds. Each kind has its highest
// first.
Paged<RatedPlayer> find_ratings(Database& database, std::optional<bool> provisional, Page page);

}  // namespace minewire::store

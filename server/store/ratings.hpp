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
std::vector<RatingChange> rate_players(Database& database, const std::vector<PlayerId>& players);

std::optional<RatedPlayer> find_rating(Database& database, const PlayerId& player);
Paged<RatedPlayer> find_ratings(Database& database, Page page);

}  // namespace minewire::store

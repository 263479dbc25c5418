#pragma once

#include "server/records/lists.hpp"
#include "server/store/ratings.hpp"

namespace minewire::store {

Tally find_tally(Database& database, const PlayerId& player, const ListName& list);
void save_tally(Database& database, const PlayerId& player, const ListName& list, const Tally& tally);
void count_game(Database& database, const PlayerId& player, const ListName& list, bool won);

struct Profile {
  struct List {
    ListName name;
    Tally tally;
    std::optional<Millis> best_time;
    std::optional<GameId> best_game;
  };

  Identity player;
  std::optional<RatedPlayer> rating;
  std::vector<List> lists;
};

std::optional<Profile> find_profile(Database& database, const PlayerId& player);

}  // namespace minewire::store

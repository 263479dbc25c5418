#pragma once

#include <map>

#include "server/store/games.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/players.hpp"
#include "server/store/rooms.hpp"

namespace minewire::store {

// All that changed since the last commit. One transaction takes it, so a crowd shares one wait for the disk.
struct Batch {
  struct Newcomer {
    Identity who;
    std::optional<std::string> token_hash;  // a computer opponent has none
  };
  struct Abandoned {
    std::string player;
    std::string list;
    int64_t number = 0;  // each node counts its own, from 1
  };
  // A solo game, or a race's games in finishing order.
  using Finish = std::vector<FinishedGame>;

  std::vector<Newcomer> newcomers;
  std::map<std::string, PlayerState> players;
  std::vector<std::variant<Finish, Abandoned>> endings;    // in the order they came, which streaks depend on
  std::map<std::string, std::optional<StoredRoom>> rooms;  // none for a room that has closed
  std::map<std::string, NodeId> handovers;                 // players, each with the node that they go to

  bool empty() const { return newcomers.empty() && players.empty() && endings.empty() && rooms.empty(); }

  // Takes in a batch that failed, to try it again. Perhaps only its answer was lost, so storing any part of a
  // batch twice must change nothing. Where both have a player or a room, this one is newer.
  void absorb_older(Batch older);
};

struct Receipt {
  int64_t rows_written = 0;
  std::vector<std::string> games;
  std::vector<std::string> deleted_players;  // no longer in the database, or no longer this node's
  std::vector<std::string> handed_over;
  std::vector<RatingChange> ratings;
};

Receipt commit(Database& database, const Batch& batch, NodeId own, Instant now);

}  // namespace minewire::store

#pragma once

#include <map>

#include "common/standing.hpp"
#include "server/store/amendments.hpp"
#include "server/store/events.hpp"
#include "server/store/evidence.hpp"
#include "server/store/journal.hpp"
#include "server/store/players.hpp"
#include "server/store/rooms.hpp"
#include "server/store/rounds.hpp"

namespace minewire::store {

// All that changed since the last commit. One transaction takes it, so a crowd shares one wait for the disk.
struct Batch {
  struct Newcomer {
    Identity who;
    std::optional<TokenHash> token;  // a computer opponent has none
  };
  struct Abandoned {
    PlayerId player;
    ListName list;
    int64_t number = 0;  // each node counts its own, from 1
  };
  // What is new of a room's co-op game.
  struct RoomGame {
    std::optional<std::vector<HeldGame>> games;  // it or none, if more than its moves has changed
    std::map<std::pair<GameId, size_t>, std::string> stretches;  // by where they start
  };
  using Ending = std::variant<Finish, FinishedRound, FinishedTogether, Abandoned>;

  std::vector<Newcomer> newcomers;
  std::map<PlayerId, PlayerChange> players;
  std::map<JournalPage, std::string> pages;
  std::optional<JournalPage> first_page_needed;  // those before it are to be trimmed
  std::vector<PlayerId> purges;                  // deleted players, who are to leave the journal
  std::vector<Ending> endings;                   // in the order they came, which streaks depend on
  std::vector<fair_play::Enquiry> enquiries;
  std::map<RoomCode, std::optional<StoredRoom>> rooms;  // none for a room that has closed
  std::map<RoomCode, RoomGame> room_games;
  std::map<EventId, EventChange> events;
  std::map<PlayerId, NodeId> handovers;  // players, each with the node that they go to

  bool empty() const;
  void add(PlayerChange change);
  void add(EventChange change);

  // Takes in a batch that failed, to try it again. Perhaps only its answer was lost, so storing any part of a
  // batch twice must change nothing. Where both have a player or a room, this one is newer.
  void absorb_older(Batch older);
};

struct Receipt {
  int64_t rows_written = 0;
  std::vector<GameId> games;                // that are now stored
  std::map<GameId, WinStanding> standings;  // of those that are ranked
  std::vector<GameId> held;                 // those that wait for a moderator
  std::vector<PlayerId> deleted_players;    // by the operator, or on another node
  std::vector<PlayerId> lost_players;       // no longer in the database, or no longer this node's
  std::vector<PlayerId> handed_over;
  std::vector<Amendment> amendments;
  std::vector<RatingChange> ratings;
  std::vector<std::string> rejections;  // the database's reason for each part that it would not take
};

// All or nothing, but for any part that the database rejects: that is left out, or it would block the rest
// for good.
Receipt commit(Database& database, const Batch& batch, NodeId own, Now now);

}  // namespace minewire::store

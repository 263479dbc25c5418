#pragma once

#include "common/identity.hpp"
#include "common/signal.hpp"
#include "server/game/game.hpp"
#include "server/records/lists.hpp"

namespace minewire {

// What the fair-play judge made of a win.
struct Finding {
  std::vector<Signal> signals;  // none if it is plausible
  double luck = 0;
};

// A game that is over, judged and ready to be stored.
struct Finish {
  PlayerId player;
  Moment ended_at;
  GameRecord record;
  int clicks = 0;
  Statistics statistics;
  std::optional<ListName> list;  // whose tally it enters
  std::optional<Unranked> unranked;
  std::optional<Finding> finding;
};

Finish judge(const Game& game, PlayerId player, Moment ended_at);

// A co-op game that is over. It is stored once, as the game of the first of its players who still exists.
struct FinishedTogether {
  Finish finish;
  std::vector<PlayerId> crew;  // by seat
};

// A round that is over. Its places outlast the games and the players in them.
struct FinishedRound {
  struct Place {
    Finish finish;
    int points = 0;
    bool rated = false;
  };

  RoundId id;
  RoomCode room;
  std::vector<Place> places;  // first to last

  // Only then is it rated: leaving in turn proves nothing.
  bool cleared() const { return places.front().finish.record.status == Status::won; }
};

// A host can start a race at any moment and on any terms, so a racer stakes their rating only by making a
// move, and only on a board that nobody knew.
inline bool stakes_rating(const Identity& who, const Terms& terms, bool moved) {
  return moved && !terms.known_board && who.account && !who.bot;
}

}  // namespace minewire

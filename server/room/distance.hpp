#pragma once

#include <deque>

#include "server/table/table.hpp"

// How far a racer is from the server.
namespace minewire {

// level_lag makes nobody's round trip longer than this.
inline constexpr Millis kLongestLevel{200};

// A connection's round trip: the shortest of its latest pings, since a busy moment only ever adds to one.
class Pings {
 public:
  void add(Millis round_trip);
  Millis round_trip() const;
  Millis pause_before_next() const;

 private:
  std::deque<Millis> latest_;
};

// What a racer's own moves show of their round trip, whatever their pings say. One who plays beside numbers
// that have only just been opened, and beside no others, has seen those numbers.
class Reflexes {
 public:
  // The move has been played on `board`. Its reply will be held back for `delay`.
  void note(const Board& board, const Table::Played& played, Instant now, Millis delay);

  Millis longest_round_trip() const { return quickest_.back(); }

 private:
  struct Reply {
    Instant sent_at;
    Changes opened;
  };

  std::deque<Reply> recent_;
  // In rising order. It takes three, since a stray click may land on such a cell.
  std::array<Millis, 3> quickest_{Millis::max(), Millis::max(), Millis::max()};
};

}  // namespace minewire

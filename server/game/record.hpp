#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/ids.hpp"
#include "common/vocabulary.hpp"
#include "server/game/board_code.hpp"
#include "server/game/minefield.hpp"
#include "server/game/move_log.hpp"
#include "server/game/stopwatch.hpp"

namespace minewire {

// What had been played already when a game was taken up in its middle.
struct HeadStart {
  int clicks = 0;
  int bbbv = 0;
};

// What is settled when a game is created.
struct Terms {
  BoardSpec spec;
  Rules rules;
  GameKind kind = GameKind::solo;
  bool known_board = false;  // from a player's seed, code or layout
  bool bot = false;          // played by a declared program
  std::optional<Day> day;    // of a daily board
};

// A game is its layout and its moves. Playing them again gives everything else.
struct GameRecord {
  GameId id;
  Terms terms;
  std::shared_ptr<const Layout> layout;  // null until the board is fixed
  std::optional<BoardCode> code;         // none for an exact layout
  MoveLog log;
  Stopwatch clock;
  Status status = Status::ready;
  std::optional<Unranked> spoiled_by;  // the first thing during play that cost the game its ranking
  HeadStart head_start;

  bool over() const { return status == Status::won || status == Status::lost; }
};

}  // namespace minewire

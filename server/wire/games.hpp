#pragma once

#include "common/protocol/games.hpp"
#include "server/table/player_games.hpp"

namespace minewire::wire {

// All that a player may be told about their game. Messages are written from this and never from a Game, so
// they have no layout to leak.
struct GameView {
  const Terms& terms;
  const Board& board;
  std::optional<Point> start;
  bool rankable;
  int clicks;
  protocol::Progress progress;
  const Teamwork* teamwork;
};

// Without the result.
protocol::Progress progress_of(const Table& table, const PlayerId& player, Instant now);
GameView view_of(const Table& table, const PlayerId& player, Instant now);

message::Game game_message(const GameView& game);
message::Update update_message(GameView game, const Changes& changes);

// The player's current game, which they have, with word of those that are set aside.
message::Game current_game_message(const PlayerGames& games, const PlayerId& player, Now now);
std::optional<std::vector<Aside>> set_aside_of(const PlayerGames& games);

protocol::Dimensions dimensions_of(Size size, int mines);
protocol::Spec spell(const BoardSpec& spec);
protocol::Grid rows_of(const Board& board);
protocol::Changes runs_of(const Board& board, const Changes& changes);

// As unranked, and without a reason.
protocol::Result spell(Result result);
// With the verdict, for a game that is over.
protocol::Result result_of(const Game& game);

}  // namespace minewire::wire

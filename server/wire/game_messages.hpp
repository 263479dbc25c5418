#pragma once

#include "common/identity.hpp"
#include "server/game/game.hpp"
#include "server/wire/json_writer.hpp"

namespace minewire::wire {

// All that a player may be told about their game. Messages are written from this and never from a Game,
// so they have no layout to leak.
struct GameView {
  std::string_view id;
  Terms terms;
  const Board& board;
  Status status;
  int mines_left;
  Millis elapsed;
  std::optional<Point> start;
  bool rankable;
  std::optional<Result> result;
  bool saved = true;
  std::optional<Millis> frozen;
};

GameView view_of(const Game& game, Instant now);

// These add fields to the object that is open.
void write_game(JsonWriter& out, const GameView& game);
void write_update(JsonWriter& out, const GameView& game, const Changes& changes);
void write_changes(JsonWriter& out, const Board& board, const Changes& changes);
void write_spec(JsonWriter& out, const BoardSpec& spec);
void write_result(JsonWriter& out, const Result& result);
void write_identity(JsonWriter& out, const Identity& who);
void write_refusal(JsonWriter& out, const Refusal& refusal);

std::string game_message(const GameView& game);
std::string update_message(const GameView& game, const Changes& changes);

}  // namespace minewire::wire

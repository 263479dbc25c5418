#pragma once

#include "client/puzzles.hpp"
#include "client/state.hpp"

// Boards and explanations as plain lines.
namespace minewire::client {

// Flushed at once, since a script may be waiting to read it.
void say(std::string_view line);

void print_board(const Board& board);
void print_game(const Game& game);
void print_slide(std::string_view title, const Slide& slide);

// The puzzle that waits, or the proof of the one that was answered.
void print_puzzle(const PuzzleSitting& sitting);

}  // namespace minewire::client

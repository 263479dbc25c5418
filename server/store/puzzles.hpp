#pragma once

#include "server/puzzle/mistakes.hpp"
#include "server/records/rating.hpp"
#include "server/store/database.hpp"

// The library of rated puzzles, which all players share, and each player's own mistakes.
namespace minewire::store {

struct RatedPuzzle {
  PuzzleId id;
  Board board;
  Rating rating;
};

// The easiest in a range of ratings that the player has not seen.
std::optional<RatedPuzzle> find_unseen_puzzle(Database& database, const PlayerId& player, double lowest,
                                              double highest);

// Past the library's size, the oldest puzzle leaves it.
void add_puzzle(Database& database, const RatedPuzzle& puzzle, Moment now);

// Nobody else changes it until the transaction ends. Nothing if the puzzle has left the library.
std::optional<Rating> hold_puzzle_rating(Database& database, const PuzzleId& id);
void save_puzzle_rating(Database& database, const PuzzleId& id, const Rating& rating);
void note_puzzle_seen(Database& database, const PlayerId& player, const PuzzleId& id);

// The player's latest games that may be searched for mistakes, newest first: none that is secret, shared
// with other players, or very long.
std::vector<GameId> find_games_to_learn_from(Database& database, const PlayerId& player, Day today);

struct AnsweredMistake {
  puzzle::Origin origin;
  Board board;
  bool solved = false;
  Moment answered_at;
};

// By when they were last answered, oldest first.
std::vector<AnsweredMistake> find_answered_mistakes(Database& database, const PlayerId& player);

// Past a few hundred, the oldest is forgotten.
void save_answered_mistake(Database& database, const PlayerId& player, const AnsweredMistake& mistake);

}  // namespace minewire::store

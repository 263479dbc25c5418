#pragma once

#include "server/puzzle/progress.hpp"
#include "server/store/database.hpp"

// What each player has learnt.
namespace minewire::store {

// Keeps the player from being deleted until the transaction ends. False if they have been already.
bool hold_learner(Database& database, const PlayerId& player);

// Does nothing for a lesson that is done already, or for a player who is not there.
void note_lesson(Database& database, const PlayerId& player, std::string_view lesson, Moment now);

puzzle::Skill find_skill(Database& database, const PlayerId& player);
void save_skill(Database& database, const PlayerId& player, const puzzle::Skill& skill);
void add_attempts(Database& database, const PlayerId& player, puzzle::Theme theme, puzzle::Attempts attempts);

puzzle::Progress find_progress(Database& database, const PlayerId& player);

// Of the two ratings, the account keeps the one that rests on more puzzles.
void merge_learning(Database& database, const PlayerId& guest, const PlayerId& account);
void delete_learning(Database& database, const PlayerId& player);

}  // namespace minewire::store

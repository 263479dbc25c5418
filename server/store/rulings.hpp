#pragma once

#include "common/identity.hpp"
#include "common/signal.hpp"
#include "server/records/lists.hpp"
#include "server/store/database.hpp"

// What the judge and the moderators have made of the wins that the rules alone would rank.
namespace minewire::store {

BOOST_DEFINE_ENUM_CLASS(Ruling, ranked, held, removed)

// Puts a game on its lists or takes it off them. Gives the ruling that it had, with which this is undone, or
// nothing if there is no such game or it could never be ranked.
std::optional<Ruling> set_ruling(Database& database, const GameId& game, Ruling ruling);

bool is_held(Database& database, const GameId& game);

// The judge's own ruling, which a game gets at most once. It leaves the lists to the caller.
void hold_result(Database& database, const GameId& game, const std::vector<Signal>& signals);

struct HeldResult {
  Identity player;
  GameId game;
  ListName list;
  std::optional<Day> day;  // of a daily board
  Moment ended_at;
  Millis time;
  std::vector<Signal> signals;
};

// Oldest first.
Paged<HeldResult> find_held_results(Database& database, Page page);

// Those who have an entry on some list.
std::vector<PlayerId> find_listed_players(Database& database);

// A person's ranked wins that have never been held, oldest first.
std::vector<GameId> find_unquestioned_wins(Database& database, const PlayerId& player);

}  // namespace minewire::store

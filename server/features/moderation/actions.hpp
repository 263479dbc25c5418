#pragma once

#include "server/store/moderation.hpp"
#include "server/store/rulings.hpp"

// What a moderator can do, inside one transaction. Each is given an action that has its number, time and
// moderator, does it or refuses, and fills in the rest for the log.
namespace minewire::features {

inline constexpr size_t kLongestReason = 500;

// The database decides this for every request, so the operator's word counts at once.
Identity check_moderator(store::Database& database, const PlayerId& player);

// Refuses as not_found.
Identity existing_player(store::Database& database, const PlayerId& player);

void rule_on_game(store::Database& database, LoggedAction& action, const GameId& game, store::Ruling ruling);
void ban_player(store::Database& database, LoggedAction& action, const PlayerId& player);
void mute_player(store::Database& database, LoggedAction& action, const PlayerId& player, Millis duration);
void rename_player(store::Database& database, LoggedAction& action, const PlayerId& player,
                   const std::string& name);
void close_report(store::Database& database, LoggedAction& action, int64_t report);

// Puts back what an action changed. Gives that action, as the log now has it.
LoggedAction undo_action(store::Database& database, int64_t number, const Identity& moderator, Moment now);

}  // namespace minewire::features

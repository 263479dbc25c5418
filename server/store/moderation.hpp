#pragma once

#include "common/moderation.hpp"
#include "server/store/database.hpp"

// Reports, the moderators' log, and the permissions that they and the operator set.
namespace minewire::store {

// A number for a report or an action. No other is given until the transaction ends, so those that begin with
// this see each other's work, on every node.
int64_t take_case_number(Database& database);

// Takes the place of the reporter's open report of the same thing. A reporter has a page of them at most:
// closed ones give way, and past that it is refused.
void add_report(Database& database, const PlayerReport& report);
// Oldest first, without those about banned players.
Paged<PlayerReport> find_open_reports(Database& database, Page page);
std::vector<PlayerReport> find_reports_by(Database& database, const PlayerId& reporter);
// Gives whom it is about. Nothing if there is no such report, or it is so already.
std::optional<PlayerId> set_report_closed(Database& database, int64_t report, bool closed);

void log_action(Database& database, const LoggedAction& action);
void log_undoing(Database& database, int64_t action, const PlayerId& moderator, Moment now);
std::optional<LoggedAction> find_action(Database& database, int64_t action);
// Newest first: all, or those about one player.
Paged<LoggedAction> find_actions(Database& database, const std::optional<PlayerId>& player, Page page);
// The latest page as that player may read it: without the moderators' names, or word of reports.
std::vector<LoggedAction> find_own_actions(Database& database, const PlayerId& player);
// The latest other one that has not been undone and decides the same thing: a game's ruling, a player's name.
std::optional<LoggedAction> find_rival_action(Database& database, const LoggedAction& action);

// Each is announced to the nodes. A ban takes the player off the lists, and its end puts them back.
void set_banned(Database& database, const PlayerId& player, bool banned);
void set_muted(Database& database, const PlayerId& player, std::optional<Moment> until);
void set_moderator(Database& database, const PlayerId& player, bool moderator);

// For a player who is deleted. The log keeps its lines, without their names or the reasons.
void erase_cases(Database& database, const PlayerId& player);
// After a guest's games have gone to an account: so do their reports, and the cases about those games.
void merge_cases(Database& database, const PlayerId& guest, const PlayerId& account);

}  // namespace minewire::store

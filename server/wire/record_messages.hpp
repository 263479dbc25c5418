#pragma once

#include "server/store/games.hpp"
#include "server/store/profiles.hpp"
#include "server/wire/json_writer.hpp"

// The bodies of the HTTP API's answers about stored games and players.
namespace minewire::wire {

// Whether the board of this day's daily game is still a secret.
bool is_open(std::optional<Day> daily_day, Day today);

// A finished game with its moves, each with the cells that it changed if `with_changes`.
void write_replay(JsonWriter& out, const GameRecord& record, bool with_changes);
void write_moves(JsonWriter& out, const Layout& layout, Rules rules, std::span<const TimedMove> moves,
                 bool with_changes);
void write_finished_game(JsonWriter& out, const store::FinishedGame& game, bool with_changes);

std::string leaderboard_body(const store::Paged<store::Entry>& entries, store::Page page, bool hide_bbbv);
std::string ratings_body(const store::Paged<store::RatedPlayer>& players, store::Page page);
std::string history_body(const store::Paged<store::GameSummary>& games, Day today);
std::string round_body(const std::vector<store::FinishedGame>& games);
std::string profile_body(const store::Profile& profile);
std::string export_body(const store::Profile& profile, const store::Paged<store::PlayedGame>& games,
                        Day today);

}  // namespace minewire::wire

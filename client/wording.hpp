#pragma once

#include "client/state.hpp"

// The server's facts in English, for both of the client's faces.
namespace minewire::client {

// Cut off, never rounded up, as in 12.3 or 12.345.
std::string seconds(Millis time, int decimals);
// Rounded up, as in 0:07 or 1:02:03.
std::string clock_time(Millis time);
// As in "1 point" and "2 points".
std::string counted(int number, std::string_view noun);
// Only what is certain is 0 or 100.
int percent(double share);

std::string describe(const protocol::Spec& spec);
// The name, marked if an account or a program holds it.
std::string describe(const Identity& who);
// The board, and what a mine costs.
std::string describe(const protocol::Settings& settings);
// What the racer is doing, in a word or two.
std::string describe(const protocol::Racer& racer, Phase phase);
// Empty until it has been measured.
std::string round_trip(const protocol::Racer& racer);
// What the host has changed about the room, if anything.
std::string describe_restrictions(const message::Race& race);
Identity speaker_of(const message::Said& said);
std::string describe(const message::Said& said);
// A finished game: its outcome, then its figures and its board's code where they are known.
std::string describe(const protocol::Figures& figures);
std::vector<std::string> describe_result(const Game& game);
// How many watch, and who. Empty if nobody does.
std::string describe_watchers(const State& state);
// As in "your daily game".
std::string describe(Aside game);

inline constexpr std::string_view kVoided = "The server restarted, so the last round does not count.";

// The mark of a colour in co-op: A to Z, and then AA.
std::string letter_of(int colour);

// Null if they are not listed.
const protocol::Racer* find_racer(const message::Race& race, const PlayerId& player);
// The round's racers, the leader first.
std::vector<protocol::Racer> by_place(const message::Race& race);
// The room's overall ranking, once a round has counted and while none runs.
std::span<const protocol::Standing> overall(const message::Race& race);

}  // namespace minewire::client

#pragma once

#include "client/net/messages.hpp"

// The server's facts in English, for both of the client's faces.
namespace minewire::client {

// Cut off, never rounded up, as in 12.3 or 12.345.
std::string seconds(Millis time, int decimals);
// Only what is certain is 0 or 100.
int percent(double share);

std::string describe(const BoardSpec& spec);
// The name, marked if an account or a program holds it.
std::string describe(const Identity& who);
// The board, and what a mine costs.
std::string describe(const Race& race);
// What the racer is doing, in a word or two.
std::string describe(const Racer& racer, Phase phase);
// A finished game: its outcome, then its figures and its board's code where they are known.
std::vector<std::string> describe_result(const Game& game);

// The leader first.
std::vector<Racer> standings(const Race& race);

}  // namespace minewire::client

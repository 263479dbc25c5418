#pragma once

#include "client/state.hpp"

// An event in English, for both of the client's faces.
namespace minewire::client {

// Its name, its format and its length.
std::string describe(const protocol::EventFacts& facts);
std::string describe_what_comes_next(const State& state, SteadyTime now);
// The player's last round, and their rank.
std::string describe_place(const protocol::EventStanding& place);
// Empty for one who plays on as usual.
std::string describe_status(const protocol::EventStanding& row);

}  // namespace minewire::client

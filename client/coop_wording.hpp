#pragma once

#include "client/state.hpp"

// A co-op game in English, for both of the client's faces.
namespace minewire::client {

// With their letter, as in "B ~Ada".
std::string describe_friend(const State& state, const PlayerId& player);
// What another player's move did. Empty if it changed nothing.
std::string describe_move(const State& state, const message::Update& update);
std::string describe_look(const State& state, const protocol::Pointing& look);
bool hits_a_mine(const message::Update& update);

}  // namespace minewire::client

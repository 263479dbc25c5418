#pragma once

#include "client/net/address.hpp"
#include "client/state.hpp"

// The requests with which a player enters, runs and leaves a room or an event, for both of the client's
// faces.
namespace minewire::client {

Request request_to_join(const Invitation& invitation, bool spectate);
// A bare code may be an event's, if no room has it.
std::optional<Request> second_try_to_join(const Incoming& reply);
request::EventPause toggle_of_sitting_out(const State& state);

// `race_settings` replaces all settings, so a change begins with those that the room has.
protocol::RaceChoice choice_like(const protocol::Settings& settings);

// What a host or an organiser can do.
BOOST_DEFINE_ENUM_CLASS(Control, end, chat, mute, remove, lock, pass, seat, together, lives, hints, grace,
                        delay, lag)

// Whether the controls are the event's, and not a room's.
inline bool controls_event(const State& state) {
  return state.in_event() && (!state.race || state.race->event);
}

// The argument is a player's name, a number, or `on` or `off`; a switch without one is flipped.
// Throws std::invalid_argument. Whether the player may is for the server to say.
Request request_for(Control control, std::string_view argument, const State& state);

}  // namespace minewire::client

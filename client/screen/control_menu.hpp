#pragma once

#include <array>

#include "client/controls.hpp"
#include "client/screen/key.hpp"

// The menu of a host's or an organiser's controls.
namespace minewire::client {

enum class Scope { anywhere, room, race_lobby, coop_lobby, lobby };

struct ControlEntry {
  Key key;
  Control control;
  Scope scope;
  std::string_view label;
  std::string_view field;  // empty if it asks for nothing
};

inline constexpr auto kControls = std::to_array<ControlEntry>(
    {{'E', Control::end, Scope::anywhere, "end it now", ""},
     {'c', Control::chat, Scope::anywhere, "turn the chat off or on", ""},
     {'m', Control::mute, Scope::anywhere, "mute somebody, or let them speak again", "Name"},
     {'r', Control::remove, Scope::anywhere, "remove somebody for good", "Name"},
     {'l', Control::lock, Scope::room, "lock or unlock the room", ""},
     {'p', Control::pass, Scope::room, "make somebody else the host", "Name"},
     {'s', Control::seat, Scope::room, "move somebody between playing and watching", "Name"},
     {'t', Control::together, Scope::lobby, "switch between racing and playing together", ""},
     {'v', Control::lives, Scope::coop_lobby, "set the shared lives", "Lives"},
     {'h', Control::hints, Scope::coop_lobby, "forbid or allow hints", ""},
     {'g', Control::grace, Scope::race_lobby, "set a grace time after the first finish", "Seconds, or off"},
     {'d', Control::delay, Scope::race_lobby, "show spectators the boards, with a delay", "Seconds, or off"},
     {'a', Control::lag, Scope::race_lobby, "level the lag, or stop doing so", ""}});

inline bool applies(Scope scope, const State& state) {
  if (scope == Scope::anywhere || controls_event(state)) return scope == Scope::anywhere;
  if (scope == Scope::room || !state.race_is(Phase::lobby)) return scope == Scope::room;
  return scope == Scope::lobby || state.together() == (scope == Scope::coop_lobby);
}

}  // namespace minewire::client

#pragma once

#include <utility>

#include "client/net/session.hpp"
#include "client/screen/key.hpp"

namespace minewire::client {

// What the parts of the full screen share: the session, and one line of news that lasts until the next key.
class Context {
 public:
  explicit Context(Session& given) : session(given), state(given.state()) {}

  Session& session;
  const State& state;
  std::string notice;

  void begin_key(Key key) {
    notice.clear();
    repeats_ = std::exchange(asked_, 0) == key;
    key_ = key;
  }

  // True if this key was just warned about. If not, it is now.
  bool confirm(std::string_view warning) {
    if (repeats_) return true;
    asked_ = key_;
    notice = warning;
    return false;
  }

  // The same, for a key that would replace the game.
  bool may_abandon_game() {
    return !state.game_under_way() || confirm("That ends this game. Press the key again to go ahead.");
  }

 private:
  Key key_ = 0;
  Key asked_ = 0;
  bool repeats_ = false;
};

}  // namespace minewire::client

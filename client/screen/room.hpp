#pragma once

#include "client/screen/canvas.hpp"
#include "client/screen/context.hpp"

namespace minewire::client {

// The race room on the screen, whenever the player's board is not.
class Room {
 public:
  explicit Room(Context& context) : context_(context), state_(context.state) {}

  // False if the key is none of the room's.
  bool press(Key key);
  void draw(Canvas& canvas, SteadyTime now);
  // For the footer.
  std::string_view keys() const;

 private:
  bool press_in_lobby(Key key);
  void change_settings(protocol::BoardChoice board, OnMine on_mine);
  void remove_selected();

  Context& context_;
  const State& state_;
  int selected_ = 0;
};

// The level that the keys 1 to 3 stand for.
std::optional<Level> level_for(Key key);

}  // namespace minewire::client

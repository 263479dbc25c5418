#pragma once

#include "client/puzzles.hpp"
#include "client/screen/canvas.hpp"
#include "client/screen/context.hpp"
#include "client/screen/viewport.hpp"

namespace minewire::client {

// A puzzle on the screen, in front of the game.
class PuzzleView {
 public:
  explicit PuzzleView(Context& context) : context_(context) {}

  bool is_open() const { return open_; }
  void close() { open_ = false; }

  // False if the key is none of the puzzle's.
  bool press(const Input& input);
  void on_message(const Incoming& heard);
  // Asks for a run's result once its time is up.
  void tick(SteadyTime now);
  void draw(Canvas& canvas, SteadyTime now);

 private:
  void set_out(SteadyTime now);
  void answer();
  std::string_view keys() const;

  Context& context_;
  PuzzleSitting sitting_;
  State position_;  // the puzzle as a game, which is what the board's view draws
  Viewport view_;
  Point cursor_;
  bool open_ = false;
};

}  // namespace minewire::client

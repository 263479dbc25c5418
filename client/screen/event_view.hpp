#pragma once

#include "client/screen/canvas.hpp"
#include "client/screen/context.hpp"

namespace minewire::client {

// An event on the screen, before, between and after its rounds.
class EventView {
 public:
  explicit EventView(Context& context) : context_(context), state_(context.state) {}

  // Not in another room or while the player plays alone, and during a round only if they have asked for it.
  bool is_open() const {
    return state_.event && (state_.race ? state_.race->event && over_round_ : !put_aside_);
  }
  void open() { put_aside_ = false; }
  void show_over_round(bool shown) { over_round_ = shown; }
  // False if the key is none of the event's.
  bool press(Key key);
  void on_message(const Incoming& heard);
  void draw(Canvas& canvas, SteadyTime now);
  // For the footer.
  std::string keys() const;

 private:
  void leave();

  Context& context_;
  const State& state_;
  int selected_ = 0;
  bool put_aside_ = false;
  bool over_round_ = false;
};

}  // namespace minewire::client

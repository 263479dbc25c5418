#pragma once

#include "client/screen/canvas.hpp"
#include "client/screen/context.hpp"

namespace minewire::client {

// The chat of a room or an event: its latest lines, and the one being typed in place of the footer.
class Chat {
 public:
  explicit Chat(Context& context) : context_(context) {}

  // False if the key is none of the chat's. While a line is being typed, all are.
  bool press(const Input& input);
  void on_message(const Incoming& heard);
  // How many rows it would like of a screen that has no board.
  int rows_wanted(Size screen) const;
  // From the row `top` down, over the footer.
  void draw(Canvas& canvas, int top) const;

 private:
  // The latest lines that fit, or else the start of the last.
  std::vector<std::string> rows(Size room) const;

  Context& context_;
  std::string draft_;  // it outlasts Esc and a refusal
  bool typing_ = false;
};

}  // namespace minewire::client

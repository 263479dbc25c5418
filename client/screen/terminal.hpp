#pragma once

#include <optional>
#include <vector>

#include "client/screen/canvas.hpp"
#include "client/screen/key.hpp"

namespace minewire::client {

// The terminal in full-screen mode, for as long as this lives. The only code that knows ncurses.
class Terminal {
 public:
  // Why the kind of terminal that TERM names cannot show the full screen, if it cannot.
  static std::optional<std::string> obstacle();
  // The signal that asked the program to end, or 0.
  static int caught_signal();

  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  Size size() const;
  // Whatever has been typed and clicked. It does not wait.
  std::vector<Input> read();
  void show(const Canvas& canvas);

 private:
  void use(Style style) const;

  bool coloured_ = false;
  bool has_mouse_ = false;
};

}  // namespace minewire::client

#pragma once

#include <string>

#include "common/geometry.hpp"

namespace minewire::client {

// A character, or one of the keys below, which are numbered past the end of Unicode.
using Key = char32_t;

namespace key {
enum : Key {
  tab = '\t',
  enter = '\n',
  escape = 0x1B,
  up = 0x110000,
  down,
  left,
  right,
  far_up,
  far_down,
  far_left,
  far_right,
  home,
  end,
  page_up,
  page_down,
  backspace,
  f2,
  left_click,
  middle_click,
  right_click
};
}  // namespace key

struct Input {
  Key key = 0;
  std::string text;  // what the key types, in UTF-8
  Point at;          // where on the screen a click was
};

}  // namespace minewire::client

#pragma once

#include <string>
#include <vector>

#include "client/text.hpp"
#include "common/geometry.hpp"

namespace minewire::client {

// Colours are named for their use. `one` to `eight` are the numbers' own.
enum class Ink {
  plain,
  one,
  two,
  three,
  four,
  five,
  six,
  seven,
  eight,
  tile,
  flag,
  faint,
  good,
  bad,
  accent
};

// A paper that ends in _odd is the other square of a chequered pattern.
enum class Paper {
  plain,
  bar,
  alert,
  open,
  covered,
  covered_odd,
  low_risk,
  low_risk_odd,
  high_risk,
  high_risk_odd,
  safe,
  mine,
  guess,
  evidence,
  cursor
};

struct Style {
  Ink ink = Ink::plain;
  Paper paper = Paper::plain;
  bool bold = false;
};

inline constexpr Style kStrong{.bold = true};
inline constexpr Style kFaint{Ink::faint};
inline constexpr Style kAccent{Ink::accent, Paper::plain, true};

// One frame, as text to be put in places. Later text covers earlier, and what is outside is cut off.
struct Canvas {
  struct Span {
    Point at;
    std::string text;
    Style style;
  };

  Size size;
  std::vector<Span> spans;
  bool wants_mouse = false;  // otherwise the mouse selects text, such as a race's link

  void put(Point at, std::string_view text, Style style = {}) {
    if (size.contains(at)) spans.push_back({at, std::string(clip(text, size.width - at.x)), style});
  }

  void centre(int y, std::string_view text, Style style = {}) {
    put({std::max((size.width - width_of(text)) / 2, 0), y}, text, style);
  }

  // Wraps the text, and returns the row after it.
  int paragraph(int y, std::string_view text, Style style = {}) {
    for (const std::string& line : wrap(text, size.width - 2)) centre(y++, line, style);
    return y;
  }

  void bar(int y, std::string_view text, Paper paper = Paper::bar) {
    put({0, y}, fit(" " + std::string(text), size.width), {.paper = paper});
  }

  // Two spaces part the keys. A narrow screen keeps the last ones, which lead to the help and out.
  void footer(std::string_view keys) {
    while (width_of(keys) >= size.width && keys.find("  ") != keys.npos) {
      keys.remove_prefix(keys.find("  ") + 2);
    }
    bar(size.height - 1, keys);
  }

  void alert(std::string_view text) { bar(size.height - 1, text, Paper::alert); }
};

// The first in a UTF-8 locale, and otherwise the second.
inline std::string_view glyph(std::string_view unicode, std::string_view ascii) {
  return locale_is_utf8() ? unicode : ascii;
}

}  // namespace minewire::client

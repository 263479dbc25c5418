#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "common/geometry.hpp"
#include "common/names.hpp"

namespace minewire::client {

// Where two share a first letter, it stands for the earlier one.
BOOST_DEFINE_ENUM_CLASS(Verb, reveal, flag, chord, hint, timer, new_, help, quit, board, odds, pause, start,
                        wait, explain, resume, puzzle, answer, progress, say, who, look, point, leave, host)

struct Command {
  Verb verb = Verb::help;
  Point at;  // of a move, an answer or odds
  std::string
      choice;  // a hint's mode, a new game's level, the game to resume or a puzzle's theme, or a control
  std::string text;  // as it was typed: what to say, or a control's argument

  bool operator==(const Command&) const = default;
};

inline constexpr size_t kMaxLineBytes = 1000;

// Empty for a blank line or a comment. Throws std::invalid_argument, naming the cause.
std::optional<Command> parse_command(std::string_view line);

// Cuts a stream of bytes into lines, whichever system's editor saved it.
class LineSplitter {
 public:
  void feed(std::string_view bytes);
  // The input has ended, perhaps without a line break.
  void finish();
  // A line that is too long comes cut short, but still too long.
  std::optional<std::string> take();

 private:
  std::deque<std::string> lines_;
  std::string partial_;
  size_t bytes_seen_ = 0;
  bool utf16_ = false;
  bool after_return_ = false;
};

}  // namespace minewire::client

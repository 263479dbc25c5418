#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "common/geometry.hpp"

namespace minewire::client {

// Where two share a first letter, it stands for the earlier one.
enum class Verb { reveal, flag, chord, hint, timer, new_game, help, quit, board, odds, pause, start, wait };

constexpr auto names_of(Verb) {
  return std::to_array<std::string_view>({"reveal", "flag", "chord", "hint", "timer", "new", "help", "quit",
                                          "board", "odds", "pause", "start", "wait"});
}

struct Command {
  Verb verb = Verb::help;
  Point at;            // of a move, or of odds
  std::string choice;  // the mode of a hint or the level of a new game, if given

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

#pragma once

#include "client/net/address.hpp"
#include "client/net/messages.hpp"

namespace minewire::client {

struct Options {
  enum class Command { play, puzzle, race, join, help, version };

  Command command = Command::play;
  Address server;
  std::optional<std::string> name;
  protocol::BoardChoice board;  // the server judges the values
  Invitation invitation;
  bool together = false;  // the new room is for co-op
  std::optional<int> lives;
  std::string puzzles;  // see puzzle_request()
  bool watch = false;
  bool guest = false;
  bool plain = false;

  bool has_board_flags() const { return board.code || describes_board(); }
  bool describes_board() const {
    return board.level || board.width || board.seed || board.no_guess || board.grade;
  }
};

extern const std::string_view kUsage;

// Throws std::invalid_argument, or a Refusal for an unknown level.
Options parse_options(int argc, char** argv);

}  // namespace minewire::client

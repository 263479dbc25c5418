#pragma once

#include <variant>

#include "server/game/game.hpp"

// The files of other Minesweeper programs.
namespace minewire::formats {

inline constexpr size_t kMaxFileBytes = size_t{16} << 20;

BOOST_DEFINE_ENUM_CLASS(Format, avf, rmv, evf, mvf, rawvf, mbf, mine)

// A recorded game, as the rules of live games judge it.
struct Replay {
  Layout layout;
  std::string player;  // printable UTF-8; empty if the file names nobody
  std::vector<TimedMove> moves;
  Result result;  // `playing` if the recording stops in mid-game; its clicks include those that are no move
};

struct Position {
  Board board;
  std::optional<Layout> layout;  // if the file marks every mine
};

using Content = std::variant<Replay, Layout, Position>;

struct File {
  Format format;
  Content content;

  // "replay", "board" or "position".
  std::string_view kind() const;
};

// Refuses more than kMaxFileBytes, so that a caller can ask before it reads.
void check_file_size(size_t bytes);

// Tells the format from the content. Refuses a bad file as bad_request, naming the format and the fault.
File read_file(std::string_view bytes);

}  // namespace minewire::formats

#pragma once

#include <variant>

#include "server/game/game.hpp"
#include "server/game/pointer.hpp"

// The files of other Minesweeper programs.
namespace minewire::formats {

inline constexpr size_t kMaxFileBytes = size_t{16} << 20;

BOOST_DEFINE_ENUM_CLASS(Format, avf, rmv, evf, mvf, rawvf, mbf, mine, evfs, link, grid, metasweeper)

// A recorded game, as the rules of live games judge it.
struct Replay {
  Layout layout;
  std::string player;  // printable UTF-8; empty if the file names nobody
  std::vector<TimedMove> moves;
  Result result;  // `playing` if the recording stops in mid-game; its clicks include those that are no move
  HeadStart head_start;        // the first moves, if they stand for cells that were open or flagged already
  PointerPath pointer;         // from the start of the clock; none if the file has only clicks
  std::optional<double> path;  // its length, from the file's own pixels, which may be finer
};

struct Position {
  Board board;
  std::optional<Layout> layout;  // if the file marks every mine
};

using Content = std::variant<Replay, Layout, Position>;

struct PlaceInSet {
  int game = 0;  // from 1
  int games = 0;
};

struct File {
  Format format;
  Content content;
  std::optional<BoardCode> code;  // of a board that a link names by its code or seed
  std::optional<PlaceInSet> place;

  // "replay", "board" or "position".
  std::string_view kind() const;
};

// Refuses more than kMaxFileBytes, so that a caller can ask before it reads.
void check_file_size(size_t bytes);

// Tells the format from the content. Refuses a bad file as bad_request, naming the format and the fault.
class FileReader {
 public:
  // The bytes outlive the reader.
  explicit FileReader(std::string_view bytes);

  // More than one only in a set.
  int games() const { return set_.empty() ? 1 : static_cast<int>(set_.size()); }

  // Games count from 1.
  File read(int64_t game) const;

 private:
  std::string_view bytes_;
  std::vector<std::string_view> set_;
};

}  // namespace minewire::formats

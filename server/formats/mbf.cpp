#include <charconv>

#include "common/text.hpp"
#include "server/formats/mines.hpp"
#include "server/formats/text.hpp"
#include "server/formats/writers.hpp"

namespace minewire::formats {
namespace {

std::optional<char> hex_byte(std::string_view pair) {
  uint8_t byte = 0;
  const auto parsed = std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16);
  if (parsed.ptr - pair.data() != 2) return std::nullopt;
  return static_cast<char>(byte);
}

struct HexText {
  std::string bytes;
  std::string_view fault;  // the rest of the word at which it stops being hexadecimal
};

HexText parse_hex(std::string_view text) {
  HexText hex;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    for (size_t at = 0; at < word.size(); at += 2) {
      const auto byte = hex_byte(word.substr(at, 2));
      if (!byte) return {std::move(hex.bytes), word.substr(at)};
      hex.bytes += *byte;
    }
  }
  return hex;
}

}  // namespace

Size checked_size(int64_t width, int64_t height) {
  if (std::min(width, height) < 1 || std::max(width, height) > kMaxSide) {
    reject(Key{"file_size"}, "the board is {}x{}, but each side must be 1 to {}", width, height, kMaxSide);
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

Layout checked_layout(Size size, std::span<const Point> mines) {
  if (mines.empty() || std::ssize(mines) >= size.cells()) {
    reject(Key{"file_mine_count"},
           "the board has {} mines in {} cells, but needs at least one mine and one safe cell", mines.size(),
           size.cells());
  }
  std::vector<bool> taken(size.cells());
  std::vector<int> indices;
  for (const Point mine : mines) {
    if (!size.contains(mine)) {
      kDamaged.reject("the mine at x {}, y {} is off the {}x{} board", mine.x, mine.y, size.width,
                      size.height);
    }
    if (taken[size.index(mine)]) kDamaged.reject("the mine at x {}, y {} is listed twice", mine.x, mine.y);
    taken[size.index(mine)] = true;
    indices.push_back(size.index(mine));
  }
  return {size, indices};
}

Layout checked_layout(Size size, std::span<const Point> mines, int64_t stated) {
  if (std::ssize(mines) != stated) {
    reject(Key{"file_mines_differ"}, "it states {} mines, but its board has {}", stated, mines.size());
  }
  return checked_layout(size, mines);
}

Layout read_mine_list(ByteReader& in, int origin) {
  in.enter("board");
  const int width = in.u8();
  const Size size = checked_size(width, in.u8());
  std::vector<Point> mines(in.u16());
  in.enter("list of mines");
  for (Point& mine : mines) mine = {in.u8() - origin, in.u8() - origin};
  return checked_layout(size, mines);
}

MineList probe_mine_list(std::string_view bytes) {
  if (bytes.size() < 4) return {};
  ByteReader in(bytes, "board");
  const Size size{in.u8(), in.u8()};
  const int mines = in.u16();
  MineList list{mines > 0 && mines < size.cells(), 4 + 2 * static_cast<size_t>(mines)};
  std::vector<bool> taken(size.cells());
  for (int left = mines; left > 0 && list.plausible && in.rest().size() >= 2; --left) {
    const Point mine{in.u8(), in.u8()};
    list.plausible = size.contains(mine) && !taken[size.index(mine)];
    if (list.plausible) taken[size.index(mine)] = true;
  }
  return list;
}

Layout read_mbf(std::string_view bytes) {
  ByteReader in(bytes, "board");
  Layout layout = read_mine_list(in, 0);
  if (!in.rest().empty()) {
    kDamaged.reject("it has {} bytes, but {} mines take {}", bytes.size(), layout.mines(),
                    bytes.size() - in.rest().size());
  }
  return layout;
}

bool looks_like_hex(std::string_view text) {
  const auto [bytes, fault] = parse_hex(text);
  const MineList list = probe_mine_list(bytes);
  // A date or a word may begin as a board does, but not go on to a first mine.
  constexpr size_t kWithFirstMine = 6;
  if (!fault.empty() && bytes.size() < kWithFirstMine) return false;
  return list.plausible || (!bytes.empty() && list.bytes == bytes.size());
}

Layout read_mbf_hex(std::string_view text) {
  const auto [bytes, fault] = parse_hex(text);
  if (!fault.empty()) {
    kDamaged.reject("byte {} is {}, but must be two hexadecimal digits", bytes.size() + 1, excerpt(fault));
  }
  return read_mbf(bytes);
}

std::string write_mbf(const Layout& layout) {
  const Size size = layout.size();
  std::string bytes;
  put(bytes, 1, size.width);
  put(bytes, 1, size.height);
  put(bytes, 2, layout.mines());
  for (int index = 0; index < size.cells(); ++index) {
    if (!layout.is_mine(index)) continue;
    put(bytes, 1, size.point(index).x);
    put(bytes, 1, size.point(index).y);
  }
  return bytes;
}

}  // namespace minewire::formats

// Metasweeper's sets of replays: a header, and then each game's name, size, EVF bytes and checksum.

#include "server/formats/bytes.hpp"

namespace minewire::formats {
namespace {

constexpr size_t kSetHeaderBytes = 3;

}  // namespace

// A set begins with a zero, as the oldest EVF does. What tells it is the replay inside.
bool looks_like_evfs(std::string_view bytes) {
  const size_t name_end = bytes.find('\0', kSetHeaderBytes);
  if (!bytes.starts_with('\0') || name_end == std::string_view::npos) return false;
  ByteReader in(bytes.substr(name_end + 1), "game");
  constexpr size_t kSizeAndEvfHeader = 4 + 10;
  return in.rest().size() >= kSizeAndEvfHeader && in.u32() <= kMaxFileBytes && looks_like_evf(in.rest());
}

std::vector<std::string_view> split_evfs(std::string_view bytes) {
  ByteReader in(bytes, "header");
  in.take(1);  // the version
  const int checksum_bytes = in.u16();
  in.enter("last game");
  std::vector<std::string_view> games;
  while (!in.rest().empty()) {
    in.closed_text();  // its file's name
    games.push_back(in.take(in.u32()));
    in.take(checksum_bytes);
  }
  return games;
}

}  // namespace minewire::formats

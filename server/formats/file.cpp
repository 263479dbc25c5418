#include "server/formats/file.hpp"

#include "server/formats/bytes.hpp"
#include "server/formats/text.hpp"

namespace minewire::formats {
namespace {

// In the order of Format.
constexpr auto kTitles = std::to_array<std::string_view>(
    {"AVF replay", "RMV replay", "EVF replay", "MVF replay", "RAWVF replay", "MBF board", ".mine position"});

template <class Reader>
File read_as(Format format, Reader read, std::string_view input) {
  try {
    return {format, read(input)};
  } catch (const Refusal& fault) {
    reject("this {} cannot be read: {}", kTitles[static_cast<size_t>(format)], fault.what());
  }
}

[[noreturn]] void reject_unknown() {
  reject(
      "the file is in none of the known formats: an AVF, RMV, EVF, MVF or RAWVF replay, "
      "an MBF or ABF board, or a .mine position");
}

// How well a file opens with a size and a list of mines, as MBF and the old MVF do.
struct MineList {
  bool plausible = false;  // as far as it goes
  size_t bytes = 0;        // that it would take in full
  bool repeats = false;    // as text does that only happens to have a board's length
};

MineList probe_mine_list(std::string_view bytes) {
  if (bytes.size() < 4) return {};
  ByteReader in(bytes, "board");
  const Size size{in.u8(), in.u8()};
  const int mines = in.u16();
  MineList list{mines > 0 && mines < size.cells(), 4 + 2 * static_cast<size_t>(mines)};
  std::vector<bool> taken(size.cells());
  for (int left = mines; left > 0 && list.plausible && in.rest().size() >= 2; --left) {
    const Point mine{in.u8(), in.u8()};
    list.plausible = size.contains(mine);
    if (!list.plausible) break;
    list.repeats |= taken[size.index(mine)];
    taken[size.index(mine)] = true;
  }
  return list;
}

bool looks_like_evf(std::string_view bytes, bool could_be_mbf) {
  // The second byte's low bits are unused in EVF, but part of the height of a narrow MBF board.
  return static_cast<uint8_t>(bytes[0]) <= 4 && (!could_be_mbf || bytes[1] % 8 == 0);
}

bool looks_like_avf(std::string_view bytes) {
  if (bytes.size() < 6 || bytes[5] < 3 || bytes[5] > 6) return false;
  // One that is cut short before its summary is known by Arbiter's version, 0.45 to 0.52.
  return (bytes[0] >= 45 && bytes[0] <= 52) || find_avf_summary(bytes) != std::string_view::npos;
}

File read_text(std::string_view text) {
  if (strip(text).empty()) reject("the file is empty");
  if (looks_like_position(text)) return read_as(Format::mine, read_position, text);
  if (looks_like_rawvf(text)) return read_as(Format::rawvf, read_rawvf, text);
  if (looks_like_hex(text)) return read_as(Format::mbf, read_mbf_hex, text);
  reject_unknown();
}

}  // namespace

std::string_view File::kind() const {
  constexpr auto kKinds = std::to_array<std::string_view>({"replay", "board", "position"});
  return kKinds[content.index()];
}

void check_file_size(size_t bytes) {
  if (bytes > kMaxFileBytes) reject("the file is larger than {} MiB", kMaxFileBytes >> 20);
}

File read_file(std::string_view bytes) {
  check_file_size(bytes.size());

  // A whole board comes first: its size can spell any other format's signature.
  const MineList list = probe_mine_list(bytes);
  const bool board_length = list.bytes == bytes.size();
  if (list.plausible && board_length && !list.repeats) return read_as(Format::mbf, read_mbf, bytes);

  if (bytes.starts_with("*rmv")) return read_as(Format::rmv, read_rmv, bytes);
  if (bytes.starts_with("\x11M")) return read_as(Format::mvf, read_mvf, bytes);
  if (const auto text = decode_text(bytes)) return read_text(*text);
  if (looks_like_evf(bytes, list.plausible || board_length)) return read_as(Format::evf, read_evf, bytes);
  if (looks_like_avf(bytes)) return read_as(Format::avf, read_avf, bytes);

  // The old MVF is a board followed by at least its settings and one snapshot.
  constexpr size_t kLeastMvfTail = 10;
  if (list.plausible && bytes.size() >= list.bytes + kLeastMvfTail) {
    return read_as(Format::mvf, read_mvf, bytes);
  }
  if (list.plausible || board_length) return read_as(Format::mbf, read_mbf, bytes);
  reject_unknown();
}

}  // namespace minewire::formats

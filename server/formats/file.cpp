#include "server/formats/file.hpp"

#include "server/formats/mines.hpp"
#include "server/formats/text.hpp"

namespace minewire::formats {
namespace {

// In the order of Format.
constexpr auto kTitles = std::to_array<std::string_view>(
    {"AVF replay", "RMV replay", "EVF replay", "MVF replay", "RAWVF replay", "MBF board", ".mine position",
     "EVFS set", "link", "grid", "Metasweeper board"});

template <class Reader>
auto naming_faults(Format format, Reader read, std::string_view input) {
  try {
    return read(input);
  } catch (const Refusal& fault) {
    // The rules refuse a link's board in their own words.
    const bool is_ours = fault.key() && fault.key()->name.starts_with("file_");
    std::vector<std::string> arguments{std::string(name_of(format))};
    if (is_ours) std::ranges::copy(fault.arguments(), std::back_inserter(arguments));
    throw Refusal(
        ErrorCode::bad_request,
        fmt::format("this {} cannot be read: {}", kTitles[static_cast<size_t>(format)], fault.what()),
        is_ours ? *fault.key() : kDamaged.key, std::move(arguments));
  }
}

template <class Reader>
File read_as(Format format, Reader read, std::string_view input) {
  return {format, naming_faults(format, read, input)};
}

[[noreturn]] void reject_unknown() {
  reject(Key{"file_unknown"},
         "the file is in none of the known formats: an AVF, RMV, EVF, EVFS, MVF or RAWVF replay, "
         "an MBF, ABF or Metasweeper board, a .mine position, a grid, or a link to a board");
}

bool looks_like_avf(std::string_view bytes) {
  if (bytes.size() < 6 || bytes[5] < 3 || bytes[5] > 6) return false;
  // One that is cut short before its summary is known by Arbiter's version, 0.45 to 0.52.
  return (bytes[0] >= 45 && bytes[0] <= 52) || find_avf_summary(bytes) != std::string_view::npos;
}

File read_text(std::string_view text) {
  if (strip(text).empty()) reject(Key{"file_empty"}, "the file is empty");
  if (looks_like_position(text)) return read_as(Format::mine, read_position, text);
  if (looks_like_copied_board(text)) return read_as(Format::metasweeper, read_copied_board, text);
  if (looks_like_rawvf(text)) return read_as(Format::rawvf, read_rawvf, text);
  if (looks_like_link(text)) return naming_faults(Format::link, read_link, text);
  if (looks_like_grid(text)) return read_as(Format::grid, read_grid, text);
  if (looks_like_hex(text)) return read_as(Format::mbf, read_mbf_hex, text);
  reject_unknown();
}

File read_single(std::string_view bytes) {
  // A whole board comes first: its size can spell any other format's signature.
  const MineList list = probe_mine_list(bytes);
  const bool board_length = list.bytes == bytes.size();
  if (list.plausible && board_length) return read_as(Format::mbf, read_mbf, bytes);

  if (bytes.starts_with("*rmv")) return read_as(Format::rmv, read_rmv, bytes);
  if (bytes.starts_with("\x11M")) return read_as(Format::mvf, read_mvf, bytes);
  if (const auto text = decode_text(bytes)) return read_text(*text);
  if (looks_like_evf(bytes)) return read_as(Format::evf, read_evf, bytes);
  if (looks_like_avf(bytes)) return read_as(Format::avf, read_avf, bytes);

  // The old MVF is a board followed by at least its settings and one snapshot.
  constexpr size_t kLeastMvfTail = 10;
  if (list.plausible && bytes.size() >= list.bytes + kLeastMvfTail) {
    return read_as(Format::mvf, read_mvf, bytes);
  }
  if (list.plausible || board_length) return read_as(Format::mbf, read_mbf, bytes);
  reject_unknown();
}

}  // namespace

std::string_view File::kind() const {
  constexpr auto kKinds = std::to_array<std::string_view>({"replay", "board", "position"});
  return kKinds[content.index()];
}

void check_file_size(size_t bytes) {
  if (bytes > kMaxFileBytes) {
    reject(Key{"file_too_large"}, "the file is larger than {} MiB", kMaxFileBytes >> 20);
  }
}

FileReader::FileReader(std::string_view bytes) : bytes_(bytes) {
  check_file_size(bytes.size());
  if (looks_like_evfs(bytes)) set_ = naming_faults(Format::evfs, split_evfs, bytes);
}

File FileReader::read(int64_t game) const {
  if (game < 1 || game > games()) {
    reject(Key{"file_no_such_game"}, "game is {}, but the file holds {}", game, games());
  }
  if (set_.empty()) return read_single(bytes_);
  File file = read_as(Format::evfs, read_evf, set_[game - 1]);
  file.place = {static_cast<int>(game), games()};
  return file;
}

}  // namespace minewire::formats

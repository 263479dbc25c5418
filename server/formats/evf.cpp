// Metasweeper's replays. Versions 0 to 4 are read, and versions 3 and 4 are written.

#include <limits>

#include "server/formats/encoding.hpp"
#include "server/formats/mines.hpp"
#include "server/formats/writers.hpp"

namespace minewire::formats {
namespace {

constexpr int kNewestVersion = 4;
constexpr int kWon = 0x80;
constexpr int kConverted = 0x08;
constexpr int kNoQuestionMarks = 0x80;
constexpr int kEndOfEvents = 0;
constexpr int kEndWithoutChecksum = 255;  // before version 4
constexpr int kWait = 255;                // in version 4
constexpr int kLastMouseCode = 12;

int bitmap_bytes(Size size) {
  return (size.cells() + 7) / 8;
}

std::vector<Point> read_bitmap(ByteReader& in, Size size) {
  in.enter("board");
  const std::string_view bitmap = in.take(bitmap_bytes(size));
  std::vector<Point> mines;
  for (int index = 0; index < size.cells(); ++index) {
    if ((bitmap[index / 8] & 0x80 >> index % 8) != 0) mines.push_back(size.point(index));
  }
  return mines;
}

// Each of these passes over the texts before the board, and gives the player's name.
std::string_view read_old_details(ByteReader& in, int version) {
  in.closed_text();  // the program
  const std::string_view player = in.closed_text();
  // Two tags, two dates, the country and, from version 2, the device.
  for (int left = version >= 2 ? 6 : 5; left > 0; --left) in.closed_text();
  return player;
}

std::string_view read_details(ByteReader& in, bool converted) {
  in.take(2 + 8 + 8);  // the country and two dates
  // The program; for a converted file also the converter and the original's encoding.
  for (int left = converted ? 3 : 1; left > 0; --left) in.closed_text();
  const std::string_view player = in.closed_text();
  in.closed_text();  // two tags
  in.closed_text();
  in.take(in.u16());  // the device
  return player;
}

// The last three codes press a button that is up, and release one that is down.
class Buttons {
 public:
  explicit Buttons(Playback& playback) : playback_(playback) {}

  void feed(int code, Millis time, Pixel at) {
    if (code > kLastMouseCode) kDamaged.reject("it has an event with the unknown code {}", code);
    auto input = static_cast<Input>(code);
    if (code == 10) input = playback_.left_held() ? Input::left_up : Input::left_down;
    if (code == 11) input = playback_.right_held() ? Input::right_up : Input::right_down;
    if (code == 12) input = middle_held_ ? Input::middle_up : Input::middle_down;
    if (input == Input::middle_down || input == Input::middle_up) middle_held_ = input == Input::middle_down;
    playback_.feed({time, input, at});
  }

 private:
  Playback& playback_;
  bool middle_held_ = false;
};

void read_old_events(ByteReader& in, Buttons buttons) {
  in.enter("events");
  for (int code = in.u8(); code != kEndOfEvents; code = in.u8()) {
    if (code == kEndWithoutChecksum) return;
    const Millis time(in.u24());
    buttons.feed(code, time, {in.u16(), in.u16()});
  }
  in.section(32, "checksum");
}

// The game's state, a cell's picture or a metric: all of them follow from the mouse events.
void skip_annotation(ByteReader& in, int code) {
  if ((code >= 81 && code <= 83) || code == 99) return;
  if (code >= 100 && code <= 121) {
    in.take(2);
  } else if (code == 200) {
    in.take(2 + 8);
  } else if (code == 201) {
    in.take(2);
    in.closed_text();
  } else {
    kDamaged.reject("it has an event with the unknown code {}", code);
  }
}

// Times and positions are differences.
void read_events(ByteReader& in, Buttons buttons) {
  in.enter("names of the metrics");
  for (int left = in.u16(); left > 0; --left) in.closed_text();
  in.enter("events");
  Millis time{};
  Pixel at;
  for (int code = in.u8(); code != kEndOfEvents; code = in.u8()) {
    time += Millis(code == kWait ? in.u16() : in.u8());
    if (code <= kLastMouseCode) {
      at.x += in.i16();
      at.y += in.i16();
      buttons.feed(code, time, at);
    } else if (code != kWait) {
      skip_annotation(in, code);
    }
  }
  in.enter("checksum");
  in.take(in.u16());
}

void write_events(std::string& bytes, std::span<const MouseEvent> events) {
  MouseEvent last;
  for (const MouseEvent& event : events) {
    int64_t gap = (event.time - last.time).count();
    while (gap > std::numeric_limits<uint8_t>::max()) {
      const int64_t wait = std::min<int64_t>(gap, std::numeric_limits<uint16_t>::max());
      put(bytes, 1, kWait);
      put(bytes, 2, wait);
      gap -= wait;
    }
    put(bytes, 1, static_cast<int>(event.input));
    put(bytes, 1, gap);
    put(bytes, 2, event.at.x - last.at.x);
    put(bytes, 2, event.at.y - last.at.y);
    last = event;
  }
  put(bytes, 1, kEndOfEvents);
}

// Up to the time, whose width depends on the version.
std::string write_header(const Recording& recording, int version) {
  const Size size = recording.layout.size();
  std::string bytes;
  for (const int byte : {version, recording.won ? kWon : 0, kNoQuestionMarks, size.height, size.width}) {
    put(bytes, 1, byte);
  }
  put(bytes, 2, recording.layout.mines());
  put(bytes, 1, kUsualCellPixels);
  put(bytes, 2, 0);  // the standard mode
  put(bytes, 2, recording.bbbv);
  return bytes;
}

std::string write_bitmap(const Layout& layout) {
  std::string bitmap(bitmap_bytes(layout.size()), 0);
  for (int index = 0; index < layout.size().cells(); ++index) {
    if (layout.is_mine(index)) bitmap[index / 8] |= static_cast<char>(0x80 >> index % 8);
  }
  return bitmap;
}

// In microseconds since 1970.
std::array<int64_t, 2> start_and_end(const Recording& recording) {
  const std::chrono::microseconds end = recording.credits.ended_at.time_since_epoch();
  return {(end - recording.time).count(), end.count()};
}

void check_duration(Millis time, int time_bytes, ExportFormat format, std::string_view limit) {
  if (time.count() >> (8 * time_bytes) == 0) return;
  throw Refusal(ErrorCode::not_allowed,
                fmt::format("this game lasted longer than the {} can hold; try rawvf", limit),
                Key{"file_export_too_long"}, {std::string(name_of(format))});
}

}  // namespace

// Many kinds of file begin with a small number, so the rest of the header has to make sense, as far as it
// goes.
bool looks_like_evf(std::string_view bytes) {
  constexpr size_t kLeastBytes = 6;
  constexpr int kSmallestCell = 5;
  constexpr int kWithoutRules = 65535;
  if (bytes.size() < kLeastBytes) return false;
  ByteReader in(bytes, "header");
  const int version = in.u8();
  const bool unused_bits = in.u8() % 8 != 0;
  if (version >= 3) in.take(1);
  const int cells = in.u8() * in.u8();
  if (version > kNewestVersion || cells == 0) return false;
  if (in.rest().size() < 5) return !unused_bits;
  const int mines = in.u16();
  const int cell_pixels = in.u8();
  const int mode = in.u16();
  return mines <= cells && cell_pixels >= kSmallestCell && (mode < 256 || mode == kWithoutRules);
}

Replay read_evf(std::string_view bytes) {
  ByteReader in(bytes, "header");
  const int version = in.u8();
  if (version > kNewestVersion) {
    kUnknownVersion.reject("its version is {}, but only 0 to {} are known", version, kNewestVersion);
  }
  const bool newest = version == kNewestVersion;
  const int summary = in.u8();
  if (version >= 3) in.take(1);  // the settings, whose question-mark bit no two programs agree on
  const int height = in.u8();
  const Size size = checked_size(in.u8(), height);
  const int mines = in.u16();
  const Setup setup{.cell_pixels = in.u8()};
  check_mode(in.u16());
  in.take(newest ? 6 : 5);  // the 3BV and the time that it claims
  const std::string_view player =
      newest ? read_details(in, (summary & kConverted) != 0) : read_old_details(in, version);

  Playback playback(checked_layout(size, read_bitmap(in, size), mines), setup);
  if (newest) {
    read_events(in, Buttons(playback));
  } else {
    read_old_events(in, Buttons(playback));
  }
  return playback.finish(decode_name(player, Encoding::utf8));
}

std::string write_evf(const Recording& recording) {
  check_duration(recording.time, 4, ExportFormat::evf, "49 days that EVF");
  std::string bytes = write_header(recording, kNewestVersion);
  put(bytes, 4, recording.time.count());
  bytes += "XX";  // no country
  for (const int64_t instant : start_and_end(recording)) put(bytes, 8, instant);
  bytes += recording.credits.program + '\0' + recording.credits.player + '\0';
  put(bytes, 4, 0);  // two empty tags, and no device
  bytes += write_bitmap(recording.layout);
  put(bytes, 2, 0);  // no metrics
  write_events(bytes, recording.events);
  put(bytes, 2, 0);  // no checksum
  return bytes;
}

std::string write_evf3(const Recording& recording) {
  check_duration(recording.time, 3, ExportFormat::evf3, "4 hours 39 minutes that EVF 3");
  std::string bytes = write_header(recording, 3);
  put(bytes, 3, recording.time.count());
  bytes += recording.credits.program + '\0' + recording.credits.player + '\0';
  put(bytes, 2, 0);  // two empty tags
  for (const int64_t instant : start_and_end(recording)) bytes += std::to_string(instant) + '\0';
  bytes += "XX";
  put(bytes, 2, 0);  // the country's end, and no device
  bytes += write_bitmap(recording.layout);
  for (const auto& [time, input, at] : recording.events) {
    put(bytes, 1, static_cast<int>(input));
    put(bytes, 3, time.count());
    put(bytes, 2, at.x);
    put(bytes, 2, at.y);
  }
  put(bytes, 1, kEndWithoutChecksum);
  return bytes;
}

}  // namespace minewire::formats

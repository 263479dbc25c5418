// Minesweeper Clone's replays, which hold snapshots of the mouse in place of events.

#include <cmath>

#include "server/formats/encoding.hpp"
#include "server/formats/mines.hpp"
#include "server/formats/playback.hpp"

namespace minewire::formats {
namespace {

struct Snapshot {
  Millis time{};
  Pixel at;
  std::array<bool, 3> held{};  // left, right, middle
};

// Feeds what changed from one snapshot to the next: presses first, then releases.
void feed_change(const Snapshot& before, const Snapshot& now, Playback& playback) {
  constexpr std::array kPresses{Input::left_down, Input::right_down, Input::middle_down};
  constexpr std::array kReleases{Input::left_up, Input::right_up, Input::middle_up};
  playback.feed({now.time, Input::motion, now.at});
  for (size_t button = 0; button < now.held.size(); ++button) {
    if (now.held[button] && !before.held[button]) playback.feed({now.time, kPresses[button], now.at});
  }
  for (size_t button = 0; button < now.held.size(); ++button) {
    if (!now.held[button] && before.held[button]) playback.feed({now.time, kReleases[button], now.at});
  }
}

// For each true bit of a snapshot, the place where this key has put it.
std::vector<int> bit_places(int key, size_t snapshot_bytes) {
  const double a = std::sqrt(key);
  const double b = std::sqrt(key + 1000);
  const double c = std::sqrt(a + 1000);
  const double d = std::sqrt(b + 1000);
  std::string digits;
  for (const double value : {std::cos(c + 1000), std::sin(std::sqrt(b)), std::cos(c),
                             std::sin(std::sqrt(a) + 1000), std::cos(d), std::sin(d)}) {
    digits += fmt::format("{:08}", std::lround(std::abs(value) * 1e8));
  }
  std::vector<int> places;
  for (char digit = '0'; digit <= '9'; ++digit) {
    for (size_t place = 0; place < snapshot_bytes * 8; ++place) {
      if (digits[place] == digit) places.push_back(static_cast<int>(place));
    }
  }
  return places;
}

Snapshot unshuffle(std::string_view bytes, std::span<const int> places, bool is_097) {
  const auto field = [&](int first, int last) {
    int value = 0;
    for (int bit = last; bit >= first; --bit) {
      value = value << 1 | (bytes[places[bit] / 8] >> places[bit] % 8 & 1);
    }
    return value;
  };
  const std::array held{field(2, 2) != 0, field(0, 0) != 0, field(1, 1) != 0};
  if (is_097) return {Millis(field(28, 37) * 1000 + field(21, 27) * 10), {field(12, 20), field(3, 11)}, held};
  constexpr int kMargin = 32;
  return {Millis(field(25, 46)), {field(14, 24) - kMargin, field(3, 13) - kMargin}, held};
}

// Clone 0.97, 2006 and 2007.
Replay read_shuffled(ByteReader in) {
  const char year = in.take(28).back();
  if (year < '5' || year > '7') kUnknownVersion.reject("it is from none of Clone 0.97, 2006 and 2007");
  const bool is_097 = year == '5';
  in.take(is_097 ? 46 : 43);  // the rest of the banner
  in.take(is_097 ? 22 : 12);  // date, level, mode, and the figures that it claims
  const Setup setup{.question_marks = in.u8() != 0};
  Playback playback(read_mine_list(in, 1), setup);
  in.enter("player's name");
  const std::string_view player = in.counted_text();

  in.enter("events");
  const size_t snapshot_bytes = is_097 ? 5 : 6;
  const std::vector<int> places = bit_places(in.u16(), snapshot_bytes);
  Snapshot last;
  for (int left = in.u24(); left > 0; --left) {
    const Snapshot next = unshuffle(in.take(snapshot_bytes), places, is_097);
    feed_change(last, next, playback);
    last = next;
  }
  return playback.finish(decode_name(player, Encoding::gbk));
}

// What closes a file from before 0.97.
struct Trailer {
  size_t bytes;
  Millis final_time;
  std::string_view player;
};

// Nothing states the version, so this takes the longest form whose time and name make sense.
Trailer find_trailer(std::string_view bytes) {
  struct Form {
    size_t name;
    size_t checksum;
  };
  for (const auto [name, checksum] : {Form{100, 22}, Form{100, 10}, Form{0, 10}}) {
    const size_t length = 3 + name + checksum;
    if (length > bytes.size()) continue;
    ByteReader in(bytes.substr(bytes.size() - length), "closing bytes");
    const int seconds = in.u16();
    const int hundredths = in.u8();
    std::string_view player = in.take(name);
    player = player.substr(0, player.find_last_not_of('\0') + 1);
    if (hundredths < 100 && std::ranges::all_of(player, [](uint8_t c) { return c >= ' '; })) {
      return {length, Millis(seconds * 1000 + hundredths * 10), player};
    }
  }
  kCutShort.reject("it is cut short in the events");
}

// Clone 0.96 and earlier.
Replay read_plain(ByteReader in) {
  constexpr size_t kSnapshotBytes = 8;
  Layout layout = read_mine_list(in, 0);
  in.enter("events");
  Playback playback(std::move(layout), {.question_marks = in.take(2).front() != 0});
  const Trailer trailer = find_trailer(in.rest());

  Snapshot last;
  while (in.rest().size() >= trailer.bytes + kSnapshotBytes) {
    const int seconds = in.u8();
    const Millis time(seconds * 1000 + in.u8() * 10);
    const int buttons = in.u8();
    const Snapshot next{
        time, {in.u16(), in.u16()}, {(buttons & 1) != 0, (buttons & 4) != 0, (buttons & 2) != 0}};
    in.take(1);
    if (time < last.time || time > trailer.final_time) break;
    feed_change(last, next, playback);
    last = next;
  }
  feed_change(last, {last.time, last.at}, playback);  // the last release is not stored

  // With no count of snapshots, this is the one sign that some are missing.
  Replay replay = playback.finish(decode_name(trailer.player, Encoding::gbk));
  if (replay.result.status == Status::playing) kCutShort.reject("it is cut short in the events");
  return replay;
}

}  // namespace

Replay read_mvf(std::string_view bytes) {
  const ByteReader in(bytes, "header");
  return bytes.starts_with("\x11M") ? read_shuffled(in) : read_plain(in);
}

}  // namespace minewire::formats

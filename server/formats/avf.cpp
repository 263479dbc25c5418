// Minesweeper Arbiter's replays. Stretches of check data lie between the parts, which have to be searched
// for.

#include "server/formats/encoding.hpp"
#include "server/formats/mines.hpp"
#include "server/formats/playback.hpp"

namespace minewire::formats {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

Layout read_board(ByteReader& in) {
  constexpr int kBeginner = 3;
  constexpr int kCustom = 6;
  constexpr std::array kLevels{Level::beginner8, Level::intermediate, Level::expert};
  const int level = in.u8();
  if (level < kBeginner || level > kCustom) kDamaged.reject("its level is {}, but must be 3 to 6", level);
  Size size;
  std::vector<Point> mines;
  if (level == kCustom) {
    const int width = in.u8() + 1;
    size = checked_size(width, in.u8() + 1);
    mines.resize(in.u16());
  } else {
    size = size_of(kLevels[level - kBeginner]);
    mines.resize(mines_of(kLevels[level - kBeginner]));
  }
  in.enter("list of mines");
  for (Point& mine : mines) {
    mine.y = in.u8() - 1;
    mine.x = in.u8() - 1;
  }
  return checked_layout(size, mines);
}

// Passes over the summary, whose time is not to be trusted. Question marks are set just before it.
Setup read_setup(ByteReader& in) {
  constexpr int kMarksOn = 17;
  in.enter("summary");
  const std::string_view before = in.take(find_avf_summary(in.rest()));
  in.take(in.rest().find(']'));
  in.take(1);
  return {.question_marks = before.size() >= 2 && before[before.size() - 2] == kMarksOn};
}

Input input_of(int code) {
  switch (code) {
    case 1: return Input::motion;
    case 3: return Input::left_down;
    case 11: return Input::shift_left_down;
    case 5:
    case 21: return Input::left_up;
    case 9: return Input::right_down;
    case 17:
    case 145: return Input::right_up;
    case 33: return Input::middle_down;
    case 65:
    case 193: return Input::middle_up;
    default: kDamaged.reject("it has an event with the unknown code {}", code);
  }
}

void read_events(ByteReader& in, Playback& playback) {
  in.enter("events");
  // The first one falls in second 1, as Arbiter counts, and left of pixel 512.
  const auto is_first_event = [](ByteReader ahead) {
    ahead.take(1);
    return ahead.u8() <= 1 && ahead.u8() == 1;
  };
  while (!is_first_event(in)) in.take(1);

  while (true) {
    std::array<int, 8> record;
    for (int& byte : record) byte = in.u8();
    const auto [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = record;
    const int seconds = seconds_high << 8 | seconds_low;
    if (seconds == 0) return;
    playback.feed({Millis((seconds - 1) * 1000 + hundredths * 10),
                   input_of(code),
                   {x_high << 8 | x_low, y_high << 8 | y_low}});
  }
}

// After the checksum come lines that each begin with CR. The last two name the player and the program.
std::string read_player(ByteReader& in) {
  constexpr std::string_view kChecksum = "cs=";
  in.enter("closing text");
  in.take(in.rest().find(kChecksum));
  in.take(kChecksum.size() + 16);
  std::string_view text = in.rest().substr(0, in.rest().find_last_not_of("\r\n") + 1);
  text = text.substr(0, text.rfind('\r'));
  const size_t start = text.rfind('\r');
  const std::string_view name = text.substr(start + 1);
  if (start == kNowhere || name.starts_with("RealTime: ") || name.starts_with("Skin: ")) {
    kCutShort.reject("it is cut short in the closing text");
  }
  return decode_name(name, Encoding::gbk);
}

}  // namespace

// It opens with a bracket, the level and a bar. A bracket alone may be check data.
size_t find_avf_summary(std::string_view bytes) {
  for (size_t at = 0; at + 2 < bytes.size(); ++at) {
    if (bytes[at] == '[' && bytes[at + 1] >= '0' && bytes[at + 1] <= '3' && bytes[at + 2] == '|') return at;
  }
  return kNowhere;
}

Replay read_avf(std::string_view bytes) {
  ByteReader in(bytes, "header");
  in.take(5);
  Layout layout = read_board(in);
  Playback playback(std::move(layout), read_setup(in));
  read_events(in, playback);
  return playback.finish(read_player(in));
}

}  // namespace minewire::formats

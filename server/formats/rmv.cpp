// Viennasweeper's replays, versions 1 and 2: a table of lengths, and then the sections.

#include "server/formats/encoding.hpp"
#include "server/formats/mines.hpp"
#include "server/formats/playback.hpp"

namespace minewire::formats {
namespace {

struct Sections {
  int version;
  ByteReader player;
  ByteReader board;
  ByteReader flags;
  ByteReader properties;
  ByteReader events;
};

Sections split(std::string_view bytes) {
  ByteReader in(bytes, "header");
  in.take(4);
  const int version = in.u16();
  if (version != 1 && version != 2) {
    kUnknownVersion.reject("its version is {}, but only 1 and 2 are known", version);
  }
  if (version == 2) in.take(2);  // the program
  in.take(4);                    // the file's size, which real files misstate
  const int result_text = version == 1 ? in.u16() : 0;
  const int program_text = in.u16();
  const int player = in.u16();
  const int board = in.u16();
  const int flags = in.u16();
  const int properties = in.u16();
  const int extensions = version == 2 ? in.u16() : 0;
  const uint32_t events = in.u32();
  const int checksum = in.u16();

  in.take(result_text + program_text);
  const auto after_extensions = [&] {
    in.section(extensions, "extensions");
    return in.section(events, "events");
  };
  const Sections sections{version,
                          in.section(player, "player's details"),
                          in.section(board, "board"),
                          in.section(flags, "starting flags"),
                          in.section(properties, "properties"),
                          after_extensions()};
  in.section(checksum, "checksum");
  return sections;
}

Setup read_setup(ByteReader in, int version) {
  Setup setup{.question_marks = in.u8() != 0};
  in.take(1);  // whether flags were used
  check_mode(in.u8());
  if (version == 2) {
    in.take(3);  // level and 3BV
    setup.cell_pixels = in.u8();
  }
  return setup;
}

Encoding encoding_of(std::string_view properties, int version) {
  constexpr size_t kSaysUtf8 = 4;
  const bool utf8 = version == 2 || (properties.size() > kSaysUtf8 && properties[kSaysUtf8] == 1);
  return utf8 ? Encoding::utf8 : Encoding::gbk;
}

void read_flags(ByteReader in, int cell_pixels, Playback& playback) {
  if (in.rest().empty()) return;
  for (int left = in.u16(); left > 0; --left) {
    playback.feed({{}, Input::standing_flag, {in.u8() * cell_pixels, in.u8() * cell_pixels}});
  }
}

int signed_nibble(int bits) {
  return bits < 8 ? bits : bits - 16;
}

void read_events(ByteReader in, int version, Playback& playback) {
  constexpr int kClockAdjustment = 0;
  constexpr int kShortMotion = 28;
  constexpr Pixel kGridInWindow{12, 56};
  MouseEvent event;
  while (true) {
    const int code = in.u8();
    if (code >= 1 && code <= 7) {
      event.input = static_cast<Input>(code);
      event.time = Millis(in.u24());
      in.take(1);  // the buttons that are held
      event.at = version == 1 ? Pixel{in.u16() - kGridInWindow.x, in.u16() - kGridInWindow.y}
                              : Pixel{in.i16(), in.i16()};
      playback.feed(event);
    } else if (code == kShortMotion && version == 2) {
      event.input = Input::motion;
      event.time += Millis(in.u8());
      const int motion = in.u8();
      event.at.x += signed_nibble(motion >> 4);
      event.at.y += signed_nibble(motion & 15);
      playback.feed(event);
    } else if (code >= 15 && code <= 17) {
      return;  // the game ended
    } else if (code >= 9 && code <= 27) {
      in.take(2);  // a cell changed its picture
    } else if (code == kClockAdjustment && version == 1) {
      in.take(4);
    } else {
      kDamaged.reject("it has an event with the unknown code {}", code);
    }
  }
}

}  // namespace

Replay read_rmv(std::string_view bytes) {
  auto [version, player, board, flags, properties, events] = split(bytes);
  board.take(4);  // the date
  const Setup setup = read_setup(properties, version);
  const Encoding encoding = encoding_of(properties.rest(), version);
  Playback playback(read_mine_list(board, 0), setup);
  read_flags(flags, setup.cell_pixels, playback);
  read_events(events, version, playback);
  // Only the name: the nickname that follows it may hold a secret tournament key.
  return playback.finish(player.u16() > 0 ? decode_name(player.counted_text(), encoding) : "");
}

}  // namespace minewire::formats

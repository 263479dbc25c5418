#include "tests/formats/samples.hpp"

#include <cmath>
#include <numeric>
#include <random>

#include "server/formats/bytes.hpp"

namespace minewire::formats {
namespace {

using namespace std::string_literals;

std::string number(int width, int64_t value) {
  std::string bytes;
  put(bytes, width, value);
  return bytes;
}

std::string counted(const std::string& text) {
  return number(1, std::ssize(text)) + text;
}

std::string mine_list(const Layout& layout, int origin) {
  std::string bytes = write_mbf(layout);
  for (size_t at = 4; at < bytes.size(); ++at) bytes[at] += static_cast<char>(origin);
  return bytes;
}

std::string avf(const Recording& game) {
  const Size size = game.layout.size();
  std::string bytes = "\x34\x01\x02\x03\x04\x06" + number(1, size.width - 1) + number(1, size.height - 1);
  std::string mines = mine_list(game.layout, 1).substr(2);
  for (size_t at = 2; at < mines.size(); at += 2) std::swap(mines[at], mines[at + 1]);
  bytes += mines + "[check\x7F\x22[3|W1H1M1|1.1.2026.1:1:1:1000|B1T9,99]\x09\x09\x09";
  for (const auto& [time, input, at] : game.events) {
    const int64_t seconds = time.count() / 1000 + 1;
    const int code = std::array{0, 1, 3, 5, 9, 17}[static_cast<size_t>(input)];
    for (const int64_t byte :
         {int64_t{code}, at.x >> 8, seconds, at.x, time.count() % 1000 / 10, at.y >> 8, seconds >> 8, at.y}) {
      put(bytes, 1, byte);
    }
  }
  return bytes + number(4, 0) + number(4, 0) + "check cs=" + std::string(16, '\r') +
         "\rRealTime: 1.00\rSkin: 1\r" + game.credits.player + "\rArbiter";
}

std::string rmv(const Recording& game, int version) {
  const int scale = version;  // version 2 gets cells of 32 pixels
  const Pixel corner = version == 1 ? Pixel{12, 56} : Pixel{};
  std::string events = version == 1 ? number(1, 0) + number(4, 7) : "";
  for (const auto& [time, input, at] : game.events) {
    events += number(1, static_cast<int>(input)) + number(3, time.count()) + number(1, 0) +
              number(2, at.x * scale + corner.x) + number(2, at.y * scale + corner.y);
    events += version == 1 ? "\x09\x01\x01" : "\x1C\x00\x1F"s;  // a cell's picture, or a short motion
  }
  events += "\x11" + number(3, game.time.count());

  std::vector<std::string> sections{"program", number(2, 2) + counted(game.credits.player) + counted("key"),
                                    number(4, 0) + mine_list(game.layout, 0), "",
                                    number(4, 0) + (version == 2 ? number(3, 32) : "")};
  sections.insert(version == 1 ? sections.begin() : sections.end(), version == 1 ? "\n#\n" : number(2, 0));
  std::string bytes = "*rmv" + number(2, version) + (version == 2 ? "\x01\x05" : "") + number(4, 0);
  for (const std::string& section : sections) put(bytes, 2, std::ssize(section));
  bytes += number(4, std::ssize(events)) + number(2, 3);
  return std::accumulate(sections.begin(), sections.end(), bytes) + events + "sum";
}

std::string old_evf(const Recording& game, int version) {
  // The header and the bitmap are those of version 4, in another arrangement.
  const std::string newest = write_evf(game);
  const size_t bitmap_at = 40 + game.credits.program.size() + game.credits.player.size();
  std::string bytes = number(1, version) + newest.substr(1, version == 3 ? 2 : 1) + newest.substr(3, 9);
  bytes += number(3, 0) + "program\0"s + game.credits.player + std::string(version >= 2 ? 7 : 6, '\0');
  bytes += newest.substr(bitmap_at, (game.layout.size().cells() + 7) / 8);
  for (const auto& [time, input, at] : game.events) {
    const bool left = input == Input::left_down || input == Input::left_up;
    const int code = version == 3 && input != Input::motion ? (left ? 10 : 11) : static_cast<int>(input);
    bytes += number(1, code) + number(3, time.count()) + number(2, at.x) + number(2, at.y);
  }
  return bytes + (version == 3 ? std::string(33, '\0') : "\xFF");
}

// Clone's snapshots hold which buttons are down.
void follow(Input input, bool& left, bool& right) {
  if (input == Input::left_down || input == Input::left_up) left = input == Input::left_down;
  if (input == Input::right_down || input == Input::right_up) right = input == Input::right_down;
}

std::string shuffled_mvf(const Recording& game, char year) {
  // The shuffle that the key 0 gives.
  const double b = std::sqrt(1000.0);
  const double d = std::sqrt(b + 1000);
  std::string digits;
  for (const double value : {std::cos(b + 1000), std::sin(std::sqrt(b)), std::cos(b), std::sin(1000.0),
                             std::cos(d), std::sin(d)}) {
    digits += fmt::format("{:08.0f}", std::abs(value) * 1e8);
  }
  const bool is_097 = year == '5';
  std::vector<int> places(is_097 ? 40 : 48);
  std::iota(places.begin(), places.end(), 0);
  std::ranges::sort(places, {}, [&](int place) { return std::pair(digits[place], place); });

  std::string bytes = "\x11Minesweeper Clone\t2004-200"s + year;
  bytes.resize(is_097 ? 74 + 23 : 71 + 13);
  bytes += mine_list(game.layout, 1) + counted(game.credits.player) + number(2, 0);
  put(bytes, 3, std::ssize(game.events));
  bool left = false;
  bool right = false;
  for (const auto& [time, input, at] : game.events) {
    follow(input, left, right);
    const int64_t ms = time.count();
    int64_t bits = (left ? 4 : 0) | (right ? 1 : 0);
    bits |= is_097 ? at.y << 3 | at.x << 12 | ms % 1000 / 10 << 21 | ms / 1000 << 28
                   : (at.y + 32) << 3 | (at.x + 32) << 14 | ms << 25;
    std::string snapshot(places.size() / 8, 0);
    for (size_t bit = 0; bit < places.size(); ++bit) {
      snapshot[places[bit] / 8] |= static_cast<char>((bits >> bit & 1) << places[bit] % 8);
    }
    bytes += snapshot;
  }
  return bytes;
}

std::string plain_mvf(const Recording& game, size_t checksum_bytes) {
  const auto hundredths = [](Millis time) { return number(1, time.count() % 1000 / 10); };
  std::string bytes = mine_list(game.layout, 0) + number(2, 0);
  bool left = false;
  bool right = false;
  for (const auto& [time, input, at] : std::span(game.events).first(game.events.size() - 1)) {
    follow(input, left, right);
    bytes += number(1, time.count() / 1000) + hundredths(time) + number(1, (left ? 1 : 0) | (right ? 4 : 0)) +
             number(2, at.x) + number(2, at.y) + number(1, 0);
  }
  return bytes + number(2, game.time.count() / 1000) + hundredths(game.time) + game.credits.player +
         std::string(100 - game.credits.player.size(), ' ') + std::string(checksum_bytes, '\x01');
}

}  // namespace

GameRecord random_game(unsigned seed, Rules rules) {
  std::mt19937 random(seed);
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  const Size size{5 + below(12), 2 + below(10)};
  std::vector<int> mines{0};
  for (int index = 1; index + 1 < size.cells(); ++index) {
    if (below(7) == 0) mines.push_back(index);
  }
  const auto layout = std::make_shared<const Layout>(size, mines);
  Game game({"g"}, {.spec = {size, layout->mines()}, .rules = rules});
  game.lay(layout, std::nullopt);

  Instant now;
  const int care = 2 << below(8);  // one move in so many disregards the mines
  for (int turn = 0; !game.over(); ++turn) {
    now += Millis(below(20) == 0 ? 10 * below(100) : 10 * below(3));
    if (below(30) == 0) {
      game.pause(now);
      game.resume(now += Millis(90'000));
    }
    const int index = below(size.cells());
    auto action = static_cast<Action>(below(6));
    const bool mine = layout->is_mine(index);
    if (below(care) != 0 && (mine ? action == Action::reveal : action == Action::set_flag)) continue;
    if (rules.survive_mines && game.status() == Status::ready && mine) continue;  // a race starts safely
    if (!mine && action == Action::toggle_flag && below(2) == 0) action = Action::reveal;
    game.play({action, size.point(index)}, now);
    if (rules.survive_mines && turn > 1000 && game.status() == Status::playing) {
      game.forfeit(now + Millis(70'000));
    }
  }
  return game.record();
}

std::string evfs_of(std::span<const std::string> games) {
  const std::string checksum(32, '\x07');
  std::string bytes = number(1, 0) + number(2, std::ssize(checksum));
  for (const std::string& game : games) {
    bytes.append("game\0"s).append(number(4, std::ssize(game))).append(game).append(checksum);
  }
  return bytes;
}

std::vector<Sample> replay_samples(const Recording& recording) {
  return {{"avf", Format::avf, avf(recording)},
          {"rmv-1", Format::rmv, rmv(recording, 1)},
          {"rmv-2", Format::rmv, rmv(recording, 2)},
          {"evf-1", Format::evf, old_evf(recording, 1)},
          {"evf-2", Format::evf, old_evf(recording, 2)},
          {"evf-3", Format::evf, old_evf(recording, 3)},
          {"evf-3-export", Format::evf, write_evf3(recording)},
          {"evf-4", Format::evf, write_evf(recording)},
          {"mvf-0.76", Format::mvf, plain_mvf(recording, 10)},
          {"mvf-0.96", Format::mvf, plain_mvf(recording, 22)},
          {"mvf-0.97", Format::mvf, shuffled_mvf(recording, '5')},
          {"mvf-2007", Format::mvf, shuffled_mvf(recording, '7')},
          {"rawvf", Format::rawvf, write_rawvf(recording)}};
}

}  // namespace minewire::formats

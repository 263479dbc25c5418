// One libFuzzer program holds every target, and MINEWIRE_FUZZ_TARGET picks one. Any input may be refused;
// a crash, another exception or a broken promise is a finding.

#include <cstdlib>
#include <map>

#include "common/json/read.hpp"
#include "common/name.hpp"
#include "common/protocol/accounts.hpp"
#include "server/formats/readers.hpp"
#include "server/formats/text.hpp"
#include "server/formats/writers.hpp"
#include "server/wire/requests.hpp"
#include "tests/formats/read_file.hpp"

namespace {

using namespace minewire;
using namespace minewire::formats;

void require(bool promise) {
  if (!promise) std::abort();
}

template <class Action>
void attempt(Action action) {
  try {
    action();
  } catch (const Refusal& refusal) {
    require(printable(refusal.what()) == refusal.what());
  }
}

// The moves are fit for the rules, and lead to the result.
void check(const Replay& replay) {
  Minefield field(replay.layout);
  Millis last{};
  for (const auto& [time, move, seat] : replay.moves) {
    require(!field.blown() && !field.cleared() && replay.layout.size().contains(move.at) && time >= last);
    field.play(move);
    last = time;
  }
  require(replay.result.status == (field.blown()     ? Status::lost
                                   : field.cleared() ? Status::won
                                                     : Status::playing));
  require(replay.result.time >= last && replay.result.clicks >= std::ssize(replay.moves));
  require(printable(replay.player) == replay.player);
}

void check(const Layout& layout) {
  require(std::get<Layout>(read_file(write_mbf(layout)).content) == layout);
}

void check(const Position& position) {
  require(read_position(write_position(position.board)).board == position.board);
}

void check(const Content& content) {
  std::visit([](const auto& each) { check(each); }, content);
}

void check(const File& file) {
  check(file.content);
}

template <auto read>
void binary(std::string_view bytes) {
  check(read(bytes));
}

template <auto read>
void text(std::string_view bytes) {
  if (const auto decoded = decode_text(bytes)) check(read(*decoded));
}

void any_file(std::string_view bytes) {
  const FileReader reader(bytes);
  for (int game = 1; game <= reader.games(); ++game) check(reader.read(game));
}

void any_request(std::string_view text) {
  const auto fields = json::Value::parse(text);
  attempt([&] { wire::board_of(json::read<request::NewGame>(fields).board, false); });
  attempt([&] { wire::cell_of(json::read<request::Flag>(fields).target, {30, 16}); });
  attempt([&] { wire::position_of(json::read<request::Analyze>(fields)); });
  attempt([&] { clean_name(json::read<request::Rename>(fields).name); });
  attempt([&] { wire::settings_of(json::read<request::RaceCreate>(fields).settings); });
  attempt([&] { wire::room_code_of(json::read<request::RaceJoin>(fields).race); });
}

// A code arrives in JSON, so it is always UTF-8.
void board_code(std::string_view bytes) {
  const BoardCode code = BoardCode::from_text(printable(bytes));
  require(code.spec.size.contains(code.start) && BoardCode::from_text(code.to_text()) == code);
}

using Target = void (*)(std::string_view);

Target chosen_target() {
  const std::map<std::string_view, Target> targets{
      {"avf", binary<read_avf>},   {"rmv", binary<read_rmv>}, {"evf", binary<read_evf>},
      {"mvf", binary<read_mvf>},   {"mbf", binary<read_mbf>}, {"rawvf", text<read_rawvf>},
      {"hex", text<read_mbf_hex>}, {"file", any_file},        {"mine", text<formats::read_position>},
      {"grid", text<read_grid>},   {"link", text<read_link>}, {"metasweeper", text<read_copied_board>},
      {"request", any_request},    {"code", board_code}};
  const char* name = std::getenv("MINEWIRE_FUZZ_TARGET");
  return targets.at(name != nullptr ? name : "file");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const Target target = chosen_target();
  attempt([&] { target({reinterpret_cast<const char*>(data), size}); });
  return 0;
}

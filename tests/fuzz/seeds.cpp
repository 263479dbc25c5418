// Writes each fuzz target's first inputs into a folder of its name, inside the current one.

#include <filesystem>
#include <fstream>

#include "tests/formats/samples.hpp"

namespace {

using namespace minewire;
using namespace minewire::formats;

void save(const std::filesystem::path& target, const std::string& bytes) {
  std::filesystem::create_directories(target);
  std::ofstream(target / fmt::format("seed-{:x}", std::hash<std::string>()(bytes)), std::ios::binary)
      << bytes;
}

void save_file(std::string_view reader, const std::string& bytes) {
  save(reader, bytes);
  save("file", bytes);
}

void save_text(std::string_view reader, const std::string& ascii) {
  save_file(reader, ascii);
  std::string utf16 = "\xFF\xFE";
  for (const char c : ascii) utf16 += {c, '\0'};
  save_file(reader, utf16);
}

void save_game(const GameRecord& game) {
  const Credits credits{"Minewire", "Ada"};
  for (const auto& [name, format, bytes] : replay_samples(record_events(game, credits))) {
    format == Format::rawvf ? save_text("rawvf", bytes) : save_file(name_of(format), bytes);
  }
  const std::string board = export_game(game, ExportFormat::mbf, credits);
  save_file("mbf", board);
  std::string hex;
  for (const uint8_t byte : board) hex += fmt::format("{:02x} ", byte);
  save_text("hex", hex);
  save_text("mine", export_game(game, ExportFormat::mine, credits));
}

void save_seeds() {
  // Short games leave the fuzzer more runs a second.
  for (unsigned seed = 0; seed < 100; ++seed) {
    const GameRecord game = random_game(seed, {});
    if (game.log.size() <= 30) save_game(game);
  }

  const std::string code = BoardCode{{{30, 16}, 99}, seed_from_text("seed"), {3, 4}}.to_text();
  save("code", code);
  save("request", fmt::format(R"({{"op":"new_game","code":"{}"}})", code));
  for (
      const char* json : {
          R"({"op":"hello","id":1,"protocol":1,"name":" Ada \u00e9"})",
          R"({"op":"new_game","level":"expert","first_click":"safe","seed":7,"flag_limit":true,"cascade":true})",
          R"({"op":"new_game","width":9,"height":9,"mines":10,"no_guess":true,"seed":"x"})",
          R"({"op":"new_game","layout":["..*","..."]})",
          R"({"op":"flag","x":3,"y":4,"mark":"question","extra":[{"a":1.5},null]})",
          R"({"op":"analyze","mines":2,"rows":["01.F","?X*!"]})",
          R"({"op":"race_create","on_mine":"eliminate","penalty_ms":5000,"countdown_ms":0,"public":true})",
          R"({"op":"race_join","race":"k7q m2x","time_limit_ms":60000,"max_players":8})",
      }) {
    save("request", json);
  }
}

}  // namespace

int main() {
  try {
    save_seeds();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

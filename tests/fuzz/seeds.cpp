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
    if (format == Format::rawvf) {
      save_text("rawvf", bytes);
    } else {
      save_file(name_of(format), bytes);
    }
    if (format == Format::evf) save("file", evfs_of(std::array{bytes, bytes}));
  }
  const std::string board = export_game(game, ExportFormat::mbf, credits);
  save_file("mbf", board);
  std::string hex;
  for (const uint8_t byte : board) hex += fmt::format("{:02x} ", byte);
  save_text("hex", hex);
  save_text("mine", export_game(game, ExportFormat::mine, credits));
}

void save_pasted() {
  save_text("rawvf",
            "Width: 3\nHeight: 2\n*00\n000\n-0.001\nnumber0 3 1\nflag 1 1\n1.5 lr (8 24)\n1.5 won\n");
  for (const char* grid : {"*1.\n11.\n", "1,0\n0,0\n", "1HF\n1HH\n"}) save_text("grid", grid);
  for (const char* link : {"https://example.org/#/editor?b=43&m=200", "#/?layout=oox-ooo",
                           "?position=2x1x1-1H", "width=5&height=4&mines=3&seed=a%20b&first_click=safe"}) {
    save_text("link", link);
  }
  save_text("metasweeper", "# MINESWEEPER-BOARD\nrows: 1\ncolumns: 2\nmines: 1\n[view]\nU1\n[real]\n*1\n");
}

void save_seeds() {
  save_pasted();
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

// Fills a new database with a year of won, ranked Expert games, as the server stores them. A tenth
// are one player's, and the rest are spread over a tenth as many players as there are games.
#include <cstdio>
#include <random>

#include <fmt/core.h>

#include "server/game/game.hpp"
#include "server/game/placement.hpp"
#include "server/store/batch.hpp"
#include "server/store/entries.hpp"
#include "server/store/games.hpp"
#include "server/store/schema.hpp"
#include "server/store/sqlite.hpp"
#include "tests/bench/script.hpp"

namespace minewire::bench {
namespace {

constexpr int kBoards = 2'000;
constexpr int kBatch = 20'000;

// As long and as scattered as the server's, which matters to the indexes.
std::string random_id(char prefix, std::mt19937_64& random) {
  return fmt::format("{}_{:013x}", prefix, random() >> 12);
}

Finish won_game(int seed, std::mt19937_64& random) {
  const BoardCode code = expert_code(seed);
  const auto layout = std::make_shared<const Layout>(place_mines(code));
  Game game({}, {.spec = code.spec});
  game.lay(layout, code);
  Instant now;
  for (const Move move : winning_moves(*layout, code.start, seed)) {
    game.play(move, now += Millis(80 + random() % 700));
  }
  return judge(game, {}, {});
}

void fill(const std::string& folder, int games) {
  std::mt19937_64 random;
  std::vector<Finish> records;
  records.reserve(kBoards);
  for (int seed = 0; seed < kBoards; ++seed) records.push_back(won_game(seed, random));

  const store::DataFolder data(folder);
  const auto database = data.connect();
  store::migrate(*database);
  database->query("PRAGMA cache_size = -1000000");  // only to be done sooner
  const Now now{.moment = std::chrono::floor<Millis>(std::chrono::system_clock::now())};

  store::Batch batch;
  std::vector<Identity> players;
  for (int i = 0; i <= games / 10; ++i) {
    players.push_back({{random_id('p', random)}, fmt::format("Player {}", i)});
    batch.newcomers.push_back({players.back()});
  }
  store::commit(*database, batch, store::kLoneNode, now);

  int64_t moves = 0;
  store::expire_entries(*database, now.today());
  const int64_t rows_before = database->rows_written();
  for (int left = games - 1; left >= 0;) {
    database->transact([&] {
      for (int count = 0; count < kBatch && left >= 0; ++count, --left) {
        Finish game = records[random() % kBoards];
        game.player = players[left % 10 == 0 ? 0 : random() % players.size()].id;
        game.ended_at = now.moment - Millis(std::chrono::days(365)) * left / games;
        game.record.id = {random_id('g', random)};
        moves += game.record.log.size();
        store::add_game(*database, game);
      }
    });
  }
  const int64_t rows = database->rows_written() - rows_before;
  fmt::print(R"({{"moves":{},"rows":{},"regular":"{}","casual":"{}"}})"
             "\n",
             moves, rows, players.front().id.text, players.back().id.text);
}

}  // namespace
}  // namespace minewire::bench

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: fill_store FOLDER GAMES");
  minewire::bench::fill(argv[1], std::stoi(argv[2]));
} catch (const std::exception& error) {
  std::fprintf(stderr, "fill_store: %s\n", error.what());
  return 1;
}

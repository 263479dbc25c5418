// Plays an arena against a server on loopback, and times every move. Nobody can know an arena's boards, so
// the players open covered cells at random, in an arena whose mines cost no time.
//
// It prints one line when the measuring begins and one of JSON when it ends, and then holds its connections
// until its input closes.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <random>

#include <fmt/core.h>

#include "common/json/read.hpp"
#include "common/protocol/games.hpp"
#include "tests/bench/crowd.hpp"

namespace minewire::bench {
namespace {

using namespace std::chrono_literals;

class Arena {
 public:
  explicit Arena(int port)
      : crowd_(port, true, [this](int client, std::string_view text) { on_message(client, text); }) {}

  void open(int count, std::string_view level) {
    for (int i = 0; i < count; ++i) {
      players_.emplace_back();
      ask(crowd_.connect(), R"("op":"hello","protocol":1)");
      if (i % 50 == 0) settle();
    }
    ask(0, fmt::format(R"("op":"event_create","name":"Load","format":"arena","level":"{}","penalty_ms":0)",
                       level));
    settle();
    for (int i = 0; i < count; ++i) {
      ask(i, fmt::format(R"("op":"event_join","event":"{}")", event_));
      if (i % 50 == 0) settle();
    }
    settle();
  }

  // Each player has a random moment in the period, and moves then whether or not the last reply has come.
  void play(int rate, std::chrono::seconds duration) {
    const Clock::duration period = Clock::duration(1s) / rate;
    std::vector<std::pair<Clock::duration, int>> turns;
    for (int i = 0; i < std::ssize(players_); ++i) turns.emplace_back(random_() % period.count(), i);
    std::ranges::sort(turns);

    fmt::print("measuring\n");
    std::fflush(stdout);
    ask(0, fmt::format(R"("op":"event_start","event":"{}")", event_));
    const Clock::time_point start = Clock::now();
    for (Clock::time_point lap = start; lap < start + duration; lap += period) {
      for (const auto& [offset, client] : turns) {
        do {
          crowd_.poll(lap + offset);
        } while (Clock::now() < lap + offset);
        move(client);
      }
    }
    settle();
    report(Clock::now() - start);
  }

 private:
  using Span = std::chrono::duration<double, std::milli>;

  struct Player {
    std::deque<Clock::time_point> asked_at;
    GameId game;
    protocol::Grid rows;
    std::vector<Point> untried;  // in the order in which they will be, last first
  };

  void ask(int client, std::string_view fields) {
    players_[client].asked_at.push_back(Clock::now());
    ++unanswered_;
    crowd_.send(client, fmt::format(R"({{{},"id":0}})", fields));
  }

  void move(int client) {
    Player& player = players_[client];
    while (!player.untried.empty()) {
      const Point cell = player.untried.back();
      player.untried.pop_back();
      if (player.rows[cell.y][cell.x] != '.') continue;
      return ask(client,
                 fmt::format(R"("op":"reveal","x":{},"y":{},"game":"{}")", cell.x, cell.y, player.game.text));
    }
  }

  void on_message(int client, std::string_view text) {
    const Clock::time_point now = Clock::now();
    Player& player = players_[client];
    const auto is = [&](std::string_view type) {
      return text.substr(9).starts_with(type);
    };  // past {"type":"
    if (is("game\"")) take_game(player, json::Value::parse(text));
    if (is("event_place\"")) ++places_;
    if (!text.ends_with(R"(,"id":0})")) return;

    const Clock::time_point asked_at = player.asked_at.at(0);
    player.asked_at.pop_front();
    --unanswered_;
    if (is("update\"")) {
      latencies_.push_back(Span(now - asked_at).count());
      take_update(player, json::Value::parse(text));
    } else if (is("event\"")) {
      if (event_.empty()) event_ = json::Value::parse(text).find("event")->text;
    } else if (is("error\"")) {
      // A rival's finish may end the round just ahead of a move.
      const std::string code = json::Value::parse(text).find("code")->text;
      if (code != "game_over" && code != "stale_game") throw std::runtime_error(std::string(text));
    }
  }

  void take_game(Player& player, const json::Value& game) {
    player.game = {game.find("game")->text};
    player.rows = json::read<protocol::Grid>(*game.find("rows"));
    player.untried.clear();
    if (game.find("status")->text != "playing") return;
    for (int y = 0; y < std::ssize(player.rows); ++y) {
      for (int x = 0; x < std::ssize(player.rows[y]); ++x) player.untried.push_back({x, y});
    }
    std::ranges::shuffle(player.untried, random_);
  }

  static void take_update(Player& player, const json::Value& update) {
    if (update.find("status")->text != "playing") player.untried.clear();
    for (const protocol::Run& run : json::read<protocol::Changes>(*update.find("changes"))) {
      player.rows[run.y].replace(run.x, run.symbols.size(), run.symbols);
    }
  }

  void settle() {
    for (const auto deadline = Clock::now() + 60s; unanswered_ > 0; crowd_.poll(deadline)) {
      if (Clock::now() >= deadline) throw std::runtime_error("the server has stopped answering");
    }
  }

  void report(Span took) {
    std::ranges::sort(latencies_);
    const auto percentile = [&](size_t percent) {
      return latencies_.at((latencies_.size() - 1) * percent / 100);
    };
    fmt::print(R"({{"moves":{},"rounds":{},"ms":{},"p50":{},"p99":{},"worst":{}}})"
               "\n",
               latencies_.size(), places_ / 2, took.count(), percentile(50), percentile(99), percentile(100));
    std::fflush(stdout);
  }

  Crowd crowd_;
  std::mt19937_64 random_;
  std::vector<Player> players_;
  std::string event_;
  int unanswered_ = 0;
  int places_ = 0;
  std::vector<double> latencies_;
};

}  // namespace
}  // namespace minewire::bench

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() != 5)
    throw std::runtime_error("usage: arena_load LEVEL PORT PLAYERS MOVES_PER_SECOND SECONDS");
  const auto number = [&](size_t index, int most) {
    return std::clamp(std::stoi(arguments[index]), 1, most);
  };
  minewire::bench::Arena arena(number(1, 65'535));
  arena.open(number(2, 1'000), arguments[0]);
  arena.play(number(3, 100), std::chrono::seconds(number(4, 600)));
  std::getchar();
} catch (const std::exception& error) {
  std::fprintf(stderr, "arena_load: %s\n", error.what());
  return 1;
}

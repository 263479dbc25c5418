// Plays an arena against a server on loopback, and times every move. Nobody can know an arena's boards, so
// the players open covered cells at random, in an arena whose mines cost no time.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <random>

#include <fmt/core.h>

#include "common/json/read.hpp"
#include "common/protocol/games.hpp"
#include "tests/bench/timing.hpp"

namespace minewire::bench {
namespace {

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

  void play(int rate, std::chrono::seconds duration) {
    begin_measuring();
    ask(0, fmt::format(R"("op":"event_start","event":"{}")", event_));
    const Clock::time_point start = Clock::now();
    keep_pace(
        crowd_, static_cast<int>(players_.size()), rate, [&] { return Clock::now() < start + duration; },
        [this](int client) { move(client); });
    settle();
    report(latencies_, Clock::now() - start,
           fmt::format(R"("moves":{},"rounds":{})", latencies_.size(), places_ / 2));
  }

 private:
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
      latencies_.push_back(Milliseconds(now - asked_at).count());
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
    poll_until(crowd_, [this] { return unanswered_ == 0; });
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
  if (arguments.size() != 5) {
    throw std::runtime_error("usage: arena_load LEVEL PORT PLAYERS MOVES_PER_SECOND SECONDS");
  }
  const auto number = [&](size_t index, int most) {
    return std::clamp(std::stoi(arguments[index]), 1, most);
  };
  minewire::bench::Arena arena(number(1, 65'535));
  arena.open(number(2, 1'000), arguments[0]);
  arena.play(number(3, 100), std::chrono::seconds(number(4, 600)));
} catch (const std::exception& error) {
  std::fprintf(stderr, "arena_load: %s\n", error.what());
  return 1;
}

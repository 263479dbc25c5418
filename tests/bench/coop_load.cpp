// Plays one co-op game against a server on loopback, and times each move from its sending until each of the
// others has it. The board comes from a seed, so every player knows what to flag and what to open.
#include <algorithm>
#include <cstdio>
#include <map>

#include <fmt/core.h>

#include "server/game/placement.hpp"
#include "tests/bench/timing.hpp"

namespace minewire::bench {
namespace {

constexpr int kMovesPerSecond = 5;
constexpr int kPointsPerMove = 2;

class Team {
 public:
  Team(int port, int side)
      : layout_(place_mines({{{side, side}, side * side / 5}, seed_from_text("team"), {side / 2, side / 2}})),
        crowd_(port, true, [this](int client, std::string_view text) { on_message(client, text); }) {}

  void gather(int count) {
    for (int client = 0; client < count; ++client) {
      players_.push_back(
          {.next_cell = layout_.size().cells() * client / count, .heard = std::vector<size_t>(count)});
      ask_and_wait(crowd_.connect(), R"("op":"hello","protocol":1)");
    }
    ask_and_wait(
        0,
        fmt::format(
            R"("op":"race_create","mode":"coop","width":{0},"height":{0},"mines":{1},"no_guess":false,"seed":"team")",
            layout_.size().width, layout_.mines()));
    for (int client = 1; client < count; ++client) {
      ask_and_wait(client, fmt::format(R"("op":"race_join","race":"{}")", room_));
    }
    ask_and_wait(0, R"("op":"race_start")");
  }

  void play(std::chrono::seconds duration) {
    begin_measuring();
    const Clock::time_point start = Clock::now();
    keep_pace(
        crowd_, static_cast<int>(players_.size()), kMovesPerSecond * kPointsPerMove,
        [&] { return Clock::now() < start + duration; }, [this](int client) { act(client); });
    poll_until(crowd_, [this] { return latencies_.size() == moves_ * (players_.size() - 1); });
    report(latencies_, Clock::now() - start, fmt::format(R"("moves":{})", moves_));
  }

 private:
  struct Player {
    int next_cell = 0;
    int turns = 0;
    std::vector<Clock::time_point> moved_at;
    std::vector<size_t> heard;  // how many of each player's moves
  };

  void ask_and_wait(int client, std::string_view fields) {
    answered_ = false;
    crowd_.send(client, fmt::format(R"({{{},"id":0}})", fields));
    poll_until(crowd_, [this] { return answered_; });
  }

  void act(int client) {
    Player& player = players_[client];
    const auto [x, y] = layout_.size().point(player.next_cell);
    crowd_.send(client, fmt::format(R"({{"op":"point","x":{},"y":{}}})", x, y));
    if (++player.turns % kPointsPerMove != 0) return;
    player.moved_at.push_back(Clock::now());
    ++moves_;
    const char* op = layout_.is_mine(player.next_cell++) ? "flag" : "reveal";
    crowd_.send(client, fmt::format(R"({{"op":"{}","x":{},"y":{}}})", op, x, y));
  }

  void on_message(int client, std::string_view text) {
    const std::string_view type = text_field(text, "type");
    if (type == "error") throw std::runtime_error(std::string(text));
    if (type == "welcome") clients_.emplace(text_field(text, "id"), client);
    if (type == "race") room_ = text_field(text, "race");
    if (text.ends_with(R"(,"id":0})")) answered_ = true;
    if (type != "update" || text.find(R"("by":)") == std::string_view::npos) return;
    const int mover = clients_.find(text_field(text, "by"))->second;
    const Clock::time_point moved_at = players_[mover].moved_at.at(players_[client].heard[mover]++);
    latencies_.push_back(Milliseconds(Clock::now() - moved_at).count());
  }

  Layout layout_;
  Crowd crowd_;
  std::vector<Player> players_;
  std::map<std::string, int, std::less<>> clients_;  // by player id
  std::string room_;
  bool answered_ = false;
  size_t moves_ = 0;
  std::vector<double> latencies_;
};

}  // namespace
}  // namespace minewire::bench

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() != 4) throw std::runtime_error("usage: coop_load SIDE PORT PLAYERS SECONDS");
  minewire::bench::Team team(std::stoi(arguments[1]), std::clamp(std::stoi(arguments[0]), 64, 255));
  team.gather(std::clamp(std::stoi(arguments[2]), 2, 32));
  team.play(std::chrono::seconds(std::clamp(std::stoi(arguments[3]), 1, 20)));
} catch (const std::exception& error) {
  std::fprintf(stderr, "coop_load: %s\n", error.what());
  return 1;
}

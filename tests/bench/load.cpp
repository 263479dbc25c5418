// Plays Expert games against a server on loopback, and times every move. The boards come from seeds, so the
// winning moves are known beforehand and cost nothing to find.
//
// A refusal, a lost reply or a game that is not won ends it with an error.
#include <cstdio>
#include <deque>
#include <random>
#include <utility>

#include <fmt/core.h>

#include "server/game/placement.hpp"
#include "tests/bench/script.hpp"
#include "tests/bench/timing.hpp"

namespace minewire::bench {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kUsage =
    R"(usage: load games|pings|websocket|tcp PORT PLAYERS MOVES_PER_SECOND SECONDS
       load race|watched PORT RACERS MOVES_PER_SECOND SPECTATORS
`pings` sends a ping in place of each move. `websocket` and `tcp` send the moves to a peer that plays no game.
In `watched`, each spectator watches 24 boards, a second late.
At 0 moves a second, each player sends a move as soon as the last has its reply.)";

constexpr int kBoards = 500;
constexpr auto kPatience = 60s;

// A hello waits for a commit, which those who come together share.
constexpr int kArrivingAtOnce = 50;

// For a peer that starts no games. It is as long as a real id.
constexpr std::string_view kAnyGame = "g_0000000000000";

// A game's requests, each short of its ids. The first starts the game, and the last wins it.
using Script = std::vector<std::string>;

Script script_for(int seed, unsigned style) {
  const BoardCode code = expert_code(seed);
  Script script{fmt::format(R"({{"op":"new_game","level":"expert","seed":{})", seed)};
  for (const auto& [action, at] : winning_moves(place_mines(code), code.start, style)) {
    const char* op = action == Action::reveal ? "reveal" : action == Action::chord ? "chord" : "flag";
    script.push_back(fmt::format(R"({{"op":"{}","x":{},"y":{})", op, at.x, at.y));
  }
  return script;
}

bool is_reply(std::string_view message) {
  return message.substr(message.rfind(',') + 1).starts_with(R"("id":)");
}

class Load {
 public:
  Load(std::string_view mode, int port, int rate)
      : real_games_(mode == "games" || mode == "race" || mode == "watched"),
        racing_(mode == "race" || mode == "watched"),
        pinging_(mode == "pings"),
        rate_(rate),
        crowd_(port, mode != "tcp", [this](int client, std::string_view text) { on_message(client, text); }) {
  }

  void play_alone(int count, std::chrono::seconds duration) {
    for (int seed = 0; seed < kBoards; ++seed) scripts_.push_back(script_for(seed, seed));
    // Each begins somewhere inside a game, so that games end at a steady rate from the first second.
    for (int i = 0; i < count; ++i) {
      const int client = arrive(i % kBoards);
      const size_t ahead = real_games_ ? 1 + random_() % (scripts_[i % kBoards].size() - 1) : 1;
      for (size_t move = 0; move < ahead; ++move) step(client);
      if (i % kArrivingAtOnce == 0) settle();
    }
    settle();
    measure(count, duration);
  }

  void race(int racers, int spectators, bool watched) {
    for (int style = 0; style < racers; ++style) scripts_.push_back(script_for(0, style));
    ask(arrive(0), fmt::format(R"({{"op":"race_create","level":"expert","no_guess":false,"seed":0,)"
                               R"("max_players":{},"countdown_ms":1000,"watch_delay_ms":1000,"id":0}})",
                               racers));
    settle();
    for (int i = 1; i < racers + spectators; ++i) {
      ask(arrive(i),
          fmt::format(R"({{"op":"race_join","race":"{}","spectate":{},"id":0}})", room_, i >= racers));
      settle();
      if (i < racers) continue;
      if (watched) watch(i, racers);
      crowd_.mute(i);
    }
    ask(0, R"({"op":"race_start","id":0})");
    poll_until(crowd_, [&] { return std::ssize(boards_at_) == racers; });
    for (Player& player : players_) player.next = 2;  // the server has opened the start cell
    measure(racers, kPatience);
  }

 private:
  struct Request {
    Clock::time_point sent;
    bool wins;
  };
  struct Player {
    int script;
    size_t next = 0;
    std::string id;
    std::deque<Request> waiting;
    std::string game{kAnyGame};  // empty until the reply to new_game has come
    int steps_owed = 0;          // meanwhile
  };

  int arrive(int script) {
    const int client = crowd_.connect();
    players_.push_back({script});
    ask(client, R"({"op":"hello","protocol":1,"id":0})");
    return client;
  }

  void watch(int client, int racers) {
    std::string wall;
    for (int i = 0; i < 24; ++i) {
      wall += fmt::format(R"({}"{}")", i == 0 ? "" : ",", players_[(client * 24 + i) % racers].id);
    }
    ask(client, fmt::format(R"({{"op":"race_watch","players":[{}],"id":0}})", wall));
    settle();
  }

  void ask(int client, std::string_view request, bool wins = false) {
    players_[client].waiting.push_back({Clock::now(), wins});
    ++unanswered_;
    crowd_.send(client, request);
  }

  void step(int client) {
    if (pinging_) return ask(client, R"({"op":"ping","id":0})");
    Player& player = players_[client];
    if (player.game.empty()) {
      ++player.steps_owed;
      return;
    }
    if (player.next == scripts_[player.script].size()) {
      if (racing_) return;
      player.script = (player.script + 1) % kBoards;
      player.next = 0;
    }
    const Script& script = scripts_[player.script];
    const size_t index = player.next++;
    if (index == 0) {
      if (real_games_) player.game.clear();
      return ask(client, script[index] + R"(,"id":0})");
    }
    ask(client, fmt::format(R"({},"game":"{}","id":{}}})", script[index], player.game, index),
        player.next == script.size());
  }

  void begin_game(int client, std::string_view message) {
    players_[client].game = text_field(message, "game");
    for (int owed = std::exchange(players_[client].steps_owed, 0); owed > 0; --owed) step(client);
  }

  void on_message(int client, std::string_view text) {
    const Clock::time_point now = Clock::now();
    const bool is_game = text.starts_with(R"({"type":"game")");
    if (is_game) begin_game(client, text);
    if (!is_reply(text)) {
      if (!measuring_ && is_game) boards_at_.push_back(now);
      return;
    }
    const Request request = players_[client].waiting.at(0);
    players_[client].waiting.pop_front();
    --unanswered_;
    if (text.starts_with(R"({"type":"error")") ||
        (real_games_ && request.wins && text.find(R"("status":"won")") == std::string_view::npos)) {
      throw std::runtime_error(fmt::format("unexpected reply: {}", text));
    }
    if (text.starts_with(R"({"type":"welcome")")) players_[client].id = text_field(text, "id");
    if (room_.empty() && text.starts_with(R"({"type":"race")")) room_ = text_field(text, "race");
    if (!measuring_) return;
    latencies_.push_back(Milliseconds(now - request.sent).count());
    games_ += request.wins ? 1 : 0;
    if (rate_ == 0 && now < end_) step(client);
  }

  void settle() {
    poll_until(crowd_, [this] { return unanswered_ == 0; });
  }

  void measure(int count, std::chrono::seconds duration) {
    begin_measuring();
    measuring_ = true;
    const Clock::time_point start = Clock::now();
    end_ = start + duration;
    if (rate_ == 0) {
      for (int client = 0; client < count; ++client) step(client);
      // It never sleeps, or a server would pay for waking it, and a slow one more often than a fast one.
      while (Clock::now() < end_) crowd_.poll(start);
    } else {
      keep_pace(
          crowd_, count, rate_, [&] { return Clock::now() < end_ && (!racing_ || games_ < count); },
          [this](int client) { step(client); });
    }
    settle();
    const Milliseconds spread = racing_ ? boards_at_.back() - boards_at_.front() : Clock::duration();
    report(
        latencies_, Clock::now() - start,
        fmt::format(R"("moves":{},"games":{},"boardSpread":{})", latencies_.size(), games_, spread.count()));
  }

  bool real_games_;
  bool racing_;
  bool pinging_;
  int rate_;
  Crowd crowd_;
  std::mt19937_64 random_;
  std::vector<Script> scripts_;
  std::vector<Player> players_;
  std::string room_;
  int unanswered_ = 0;
  bool measuring_ = false;
  Clock::time_point end_;
  std::vector<Clock::time_point> boards_at_;
  std::vector<double> latencies_;
  int games_ = 0;
};

void run(const std::vector<std::string>& arguments) {
  const std::string mode = arguments.size() == 5 ? arguments[0] : "";
  if (mode != "games" && mode != "pings" && mode != "race" && mode != "watched" && mode != "websocket" &&
      mode != "tcp") {
    throw std::runtime_error(std::string(kUsage));
  }
  const auto number = [&](int index, int least, int most) {
    const int value = std::stoi(arguments[index]);
    if (value >= least && value <= most) return value;
    throw std::runtime_error(fmt::format("{} must be {} to {}\n{}", value, least, most, kUsage));
  };
  Load load(mode, number(1, 1, 65'535), number(3, 0, 100));
  if (mode == "race" || mode == "watched") {
    load.race(number(2, 2, 100), number(4, 0, 200), mode == "watched");
  } else {
    load.play_alone(number(2, 1, 50'000), std::chrono::seconds(number(4, 1, 600)));
  }
}

}  // namespace
}  // namespace minewire::bench

int main(int argc, char** argv) try {
  minewire::bench::run({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::fprintf(stderr, "load: %s\n", error.what());
  return 1;
}

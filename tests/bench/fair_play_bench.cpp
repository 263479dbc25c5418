// How many wins the judge holds: of real people, and of each kind of program. Only the times depend on the
// machine.
#include <cmath>
#include <ctime>
#include <map>

#include <fmt/format.h>

#include "server/fair_play/judge.hpp"
#include "server/game/random_stream.hpp"
#include "tests/fair_play/players.hpp"

namespace minewire {
namespace {

using Sight = Program::Sight;
using Order = Program::Order;
using Hand = Program::Hand;

struct Kind {
  std::string_view name;
  Program program;
};

// The crude kinds have the best hand in all else, so that only their own fault can give them away.
constexpr auto kKinds = std::to_array<Kind>({
    {"too fast, 9 clicks a second", {.hand = Hand::thinking, .gap = Millis(111)}},
    {"too even", {.hand = Hand::even}},
    {"scattered", {.order = Order::scattered, .hand = Hand::thinking}},
    {"scattered, with flags", {.order = Order::scattered, .hand = Hand::thinking, .flags = true}},
    {"scattered, in batches", {.order = Order::shuffled, .hand = Hand::thinking}},
    {"row by row", {.order = Order::rows, .hand = Hand::thinking}},
    {"row by row, with flags", {.order = Order::rows, .hand = Hand::thinking, .flags = true}},
    {"row by row, in batches", {.order = Order::sweeps, .hand = Hand::thinking}},
    {"column by column", {.order = Order::columns, .hand = Hand::thinking}},
    {"known board, fewest clicks", {.sight = Sight::fewest, .hand = Hand::thinking}},
    {"known board, along the border", {.sight = Sight::border, .hand = Hand::thinking}},
    {"known board, only for guesses", {.sight = Sight::peeks, .hand = Hand::thinking}},
    {"solver, uneven hand", {}},
    {"solver, uneven hand, with flags", {.flags = true}},
    {"solver, reaching hand", {.hand = Hand::reaching}},
    {"solver, thinking hand", {.hand = Hand::thinking}},
});

class Tally {
 public:
  void add(const Win& win) {
    const std::clock_t start = std::clock();
    const fair_play::Trail trail = fair_play::follow(win.layout, {}, win.moves);
    const std::vector<Signal> signals = fair_play::judge(trail);
    ticks_ += std::clock() - start;
    ++games_;
    held_ += static_cast<int>(!signals.empty());
    for (const Signal& signal : signals) ++by_signal_[name_of(signal.name)];
  }

  void print(std::string_view name) const {
    if (games_ == 0) return fmt::print("Skipping {}: the data is absent.\n", name);
    fmt::print("{:<48} {:>4} of {:<4} {:5.1f}%  {:4.1f} ms each ", name, held_, games_,
               100.0 * held_ / games_, 1000.0 * static_cast<double>(ticks_) / CLOCKS_PER_SEC / games_);
    for (const auto& [signal, count] : by_signal_) fmt::print(" {} {}", signal, count);
    fmt::print("\n");
  }

 private:
  int games_ = 0;
  int held_ = 0;
  std::clock_t ticks_ = 0;
  std::map<std::string_view, int> by_signal_;
};

void judge_people(std::string_view name, const std::vector<Win>& wins, double speed = 1, int jitter_ms = 0) {
  RandomStream random("jitter");
  Tally tally;
  for (Win win : wins) {
    Millis last{};
    for (TimedMove& move : win.moves) {
      const auto time =
          std::lround(static_cast<double>(move.time.count()) / speed) + random.below(jitter_ms + 1);
      last = move.time = std::max(last, Millis(time));
    }
    tally.add(win);
  }
  tally.print(name);
}

void judge_program(const Kind& kind, Level level, int games) {
  Tally tally;
  for (int game = 0; game < games; ++game) {
    tally.add(win_by(kind.program, level, fmt::format("{} {}", kind.name, game)));
  }
  tally.print(fmt::format("{}: {}", name_of(level), kind.name));
}

// Such a player never loses, so each win follows on the last.
void follow_runs(Level level, int players) {
  std::vector<size_t> lengths;
  for (int player = 0; player < players; ++player) {
    fair_play::Circumstances known;
    while (known.recent.size() < 100) {
      const Win win = win_by({.sight = Sight::peeks, .hand = Hand::thinking}, level,
                             fmt::format("run {} {}", player, known.recent.size()));
      const fair_play::Trail trail = fair_play::follow(win.layout, {}, win.moves);
      if (std::ranges::count(fair_play::judge(trail, known), SignalName::lucky_run, &Signal::name) > 0) break;
      known.recent.insert(known.recent.begin(), {.luck = trail.luck});
    }
    lengths.push_back(known.recent.size());
  }
  std::ranges::sort(lengths);
  fmt::print("{}: known board, only for guesses: held after a median of {} wins in a row\n", name_of(level),
             lengths[lengths.size() / 2]);
}

}  // namespace
}  // namespace minewire

// fair_play_bench [GAMES], of each kind on each level.
int main(int argc, char** argv) {
  using namespace minewire;
  const int games = argc > 1 ? std::stoi(argv[1]) : 200;
  const std::vector<Win> practice = practice_wins();
  judge_people("real wins by one player", practice);
  judge_people("the same, half as fast again", practice, 1.5);
  judge_people("the same, each click up to 150 ms late", practice, 1, 150);
  judge_people("real wins by others", replayed_wins());
  for (const Level level : {Level::intermediate, Level::expert}) {
    for (const Kind& kind : kKinds) judge_program(kind, level, games);
  }
  for (const Level level : {Level::intermediate, Level::expert}) follow_runs(level, 1 + games / 10);
}

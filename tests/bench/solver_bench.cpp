// Measures the solver and the no-guess generator in CPU time, on one core.
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <functional>

#include <sys/resource.h>

#include "server/game/placement.hpp"
#include "server/no_guess/generate.hpp"
#include "server/solver/analysis.hpp"
#include "server/solver/hint.hpp"
#include "tests/solver/autoplay.hpp"
#include "tests/solver/positions.hpp"

namespace minewire {
namespace {

constexpr Size kExpert{30, 16};
constexpr int kExpertMines = 99;

template <class Work>
double cpu_ms(Work work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

BoardCode code_for(BoardSpec spec, std::string_view series, int number, Point start) {
  return {spec, seed_from_text(fmt::format("{} {}", series, number)), start};
}

void time_positions() {
  const auto positions = reference_positions();
  if (positions.empty()) return fmt::print("Skipping the reference positions: the data is absent.\n");
  const auto report = [&](std::string_view name, int repeats, auto belongs) {
    int count = 0;
    int exact = 0;
    double peer_ms = 0;
    const double ms = cpu_ms([&] {
      for (int repeat = 0; repeat < repeats; ++repeat) {
        for (const auto& position : positions) {
          if (!belongs(position)) continue;
          exact += analyze(position.board).exact;
          peer_ms += position.peer_ms;
          ++count;
        }
      }
    });
    fmt::print(
        "{} {} positions, {} exact: {:.2f} ms in all, {:.4f} ms each "
        "(JSMinesweeper, as recorded: {:.0f} ms)\n",
        count / repeats, name, exact / repeats, ms / repeats, ms / count, peer_ms / repeats);
  };
  const auto is_long = [](const auto& position) { return position.kind == "long"; };
  const auto is_expert = [](const auto& position) { return position.board.size() == kExpert; };
  report("Expert", 50, is_expert);
  report("ordinary Expert", 50,
         [&](const auto& position) { return is_expert(position) && !is_long(position); });
  report("ordinary", 50, std::not_fn(is_long));
  report("long", 5, is_long);
}

void time_hard_positions() {
  for (const int side : {15, 31, 61, 255}) {
    const Board board = lattice_position(side);
    bool exact = false;
    const double analysis_ms = cpu_ms([&] { exact = analyze(board, FindBest::yes).exact; });
    const double hint_ms = cpu_ms([&] { find_hint(board); });
    fmt::print("lattice of numbers, {0}x{0} ({1}): analysis {2:.0f} ms, hint {3:.0f} ms\n", side,
               exact ? "exact" : "estimated", analysis_ms, hint_ms);
  }
}

void time_peer_generator() {
  constexpr int kBoards = 1000;
  constexpr std::string_view kPeer = "/usr/games/sgt-mines";
  if (!std::filesystem::exists(kPeer)) return fmt::print("Skipping {}: it is not installed.\n", kPeer);
  if (std::system(fmt::format("{} --generate {} 30x16n99 >/dev/null", kPeer, kBoards).c_str()) != 0) {
    return fmt::print("{} failed.\n", kPeer);
  }
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  const auto ms = [](timeval time) { return 1e3 * time.tv_sec + 1e-3 * time.tv_usec; };
  fmt::print("sgt-mines 30x16/99: {:.3f} ms a board\n", (ms(usage.ru_utime) + ms(usage.ru_stime)) / kBoards);
}

void time_generator() {
  struct Case {
    Size size;
    int mines;
    int boards;
  };
  for (const Case& test :
       {Case{kExpert, kExpertMines, 1000}, Case{{9, 9}, 10, 1000}, Case{{16, 16}, 40, 1000},
        Case{{9, 18}, 36, 1000}, Case{{30, 20}, 130, 1000}, Case{kExpert, 170, 1000},
        Case{{50, 50}, 500, 200}, Case{{100, 100}, 2000, 100}, Case{{255, 255}, 13'000, 10},
        Case{{255, 255}, 40'000, 2}, Case{kExpert, 300, 2}}) {
    const BoardSpec spec{test.size, test.mines, FirstClick::opening, true};
    int found = 0;
    double total = 0;
    double slowest = 0;
    for (int board = 0; board < test.boards; ++board) {
      const double ms =
          cpu_ms([&] { found += generate(code_for(spec, "bench", board, test.size.centre())).has_value(); });
      total += ms;
      slowest = std::max(slowest, ms);
    }
    fmt::print("no-guess {}x{}/{}: {} of {} found, {:.3f} ms a board, slowest {:.1f} ms\n", test.size.width,
               test.size.height, test.mines, found, test.boards, total / test.boards, slowest);
  }
}

struct Score {
  int played = 0;
  int wins = 0;
  double ms = 0;

  void print(std::string_view label) const {
    const double rate = static_cast<double>(wins) / played;
    fmt::print("{}: won {} of {}, {:.2f}% ± {:.2f} (95%), {:.2f} ms a game\n", label, wins, played,
               100 * rate, 196 * std::sqrt(rate * (1 - rate) / played), ms / played);
    std::fflush(stdout);
  }
};

// Plays `games` boards of each series, and reports each as it ends, so that a long run can be made in pieces.
// The strategy was fitted on the series "fit" and chosen on "tune".
void play(FirstClick first_click, int games, const std::vector<std::string>& series) {
  const BoardSpec spec{kExpert, kExpertMines, first_click};
  const Point start = best_start(kExpert, first_click == FirstClick::opening);
  Score total;
  for (const std::string& name : series) {
    Score score{.played = games};
    score.ms = cpu_ms([&] {
      for (int game = 0; game < games; ++game) {
        score.wins += autoplay(place_mines(code_for(spec, name, game, start)), start).won;
      }
    });
    if (series.size() > 1) score.print(name);
    total = {total.played + games, total.wins + score.wins, total.ms + score.ms};
  }
  total.print(fmt::format("Expert, {} start at ({},{})", name_of(first_click), start.x, start.y));
}

std::vector<std::string> numbered(std::string_view series, int count) {
  std::vector<std::string> names;
  for (int i = 1; i <= count; ++i) names.push_back(fmt::format("{}-{}", series, i));
  return names;
}

int run(const std::vector<std::string>& args) {
  const std::string part = args.empty() ? "" : args[0];
  const auto first_click = args.size() >= 4 ? from_name<FirstClick>(args[1]) : std::nullopt;
  const int games = first_click ? std::atoi(args[2].c_str()) : 0;
  if (part == "games" && games > 0) {
    play(*first_click, games, {args.begin() + 3, args.end()});
  } else if (part == "long") {
    play(FirstClick::safe, 25'000, numbered("record", 20));
    play(FirstClick::opening, 25'000, numbered("final", 4));
  } else if (part.empty() || part == "speed") {
    time_positions();
    time_hard_positions();
    time_peer_generator();
    time_generator();
    if (part == "speed") return 0;
    play(FirstClick::safe, 5000, numbered("final", 1));
    play(FirstClick::opening, 5000, numbered("final", 1));
  } else {
    fmt::print(stderr, "usage: solver_bench [speed | long | games safe|opening COUNT SERIES...]\n");
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace minewire

int main(int argc, char** argv) {
  try {
    return minewire::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

#include "tests/fair_play/players.hpp"

#include <cmath>
#include <cstdio>
#include <numbers>
#include <numeric>

#include <nlohmann/json.hpp>

#include "server/fair_play/trail.hpp"
#include "server/game/placement.hpp"
#include "server/solver/analysis.hpp"
#include "tests/support/reference_data.hpp"

namespace minewire {
namespace {

using Sight = Program::Sight;
using Order = Program::Order;
using Hand = Program::Hand;

TimedMove real_move(int64_t time, const std::string& op, int x, int y) {
  Action action = Action::reveal;
  if (op == "flag") action = Action::toggle_flag;
  if (op == "chord") action = Action::chord;
  return {Millis(time), {action, {x, y}}};
}

double uniform(RandomStream& random) {
  return (random.below(1'000'000) + 0.5) / 1'000'000;
}

double normal(RandomStream& random) {
  const double radius = std::sqrt(-2 * std::log(uniform(random)));
  return radius * std::cos(2 * std::numbers::pi * uniform(random));
}

double way(Point from, Point to) {
  return std::hypot(from.x - to.x, from.y - to.y);
}

template <class Test>
bool any_neighbour(Size size, int index, Test test) {
  return std::ranges::any_of(size.neighbours(index), test);
}

std::vector<Move> known_moves(Sight sight, const Board& board, const Layout& layout) {
  const Size size = board.size();
  std::vector<Move> wanted;
  std::vector<Move> others;
  for (int index = 0; index < size.cells(); ++index) {
    if (!can_open(board.at(index)) || layout.is_mine(index)) continue;
    const bool by_open = any_neighbour(size, index, [&](int cell) { return is_number(board.at(cell)); });
    const bool by_zero = any_neighbour(size, index, [&](int cell) { return layout.is_zero(cell); });
    const bool is_wanted = sight == Sight::border ? by_open : layout.is_zero(index) || !by_zero;
    (is_wanted ? wanted : others).push_back({Action::reveal, size.point(index)});
  }
  return wanted.empty() ? others : wanted;
}

bool is_worth_a_chord(const Board& board, int index) {
  int flags = 0;
  int covered = 0;
  for (const int cell : board.size().neighbours(index)) {
    flags += board.at(cell) == Cell::flag;
    covered += can_open(board.at(cell));
  }
  return is_number(board.at(index)) && flags == number(board.at(index)) && covered > 1;
}

std::vector<Move> solved_moves(const Program& program, const Board& board, const Layout& layout) {
  const Analysis analysis = analyze(board);
  std::vector<Move> moves;
  std::optional<int> safest;
  for (int index = 0; index < board.size().cells(); ++index) {
    const Point at = board.size().point(index);
    if (program.flags && is_worth_a_chord(board, index)) moves.push_back({Action::chord, at});
    if (!can_open(board.at(index))) continue;
    const double risk = *analysis.probabilities[index];
    if (risk == 0) moves.push_back({Action::reveal, at});
    if (risk == 1 && program.flags) moves.push_back({Action::toggle_flag, at});
    if (program.sight == Sight::peeks && layout.is_mine(index)) continue;
    if (!safest || risk < *analysis.probabilities[*safest]) safest = index;
  }
  if (moves.empty()) moves.push_back({Action::reveal, board.size().point(*safest)});
  return moves;
}

// Those to make before the next look at the board.
std::vector<Move> choose(std::vector<Move> moves, Order order, Point last, RandomStream& random) {
  if (order == Order::scattered || order == Order::shuffled) {
    for (size_t i = 1; i < moves.size(); ++i) std::swap(moves[i], moves[random.below(i + 1)]);
  }
  if (order == Order::sweeps || order == Order::shuffled) return moves;
  if (order == Order::rows || order == Order::scattered) return {moves.front()};
  if (order == Order::columns) return {std::ranges::min(moves, {}, [](Move move) { return move.at.x; })};
  std::vector<double> ways;
  ways.reserve(moves.size());
  for (const Move move : moves) ways.push_back(way(last, move.at) + uniform(random));
  return {moves[std::ranges::min_element(ways) - ways.begin()]};
}

// In proportion to the others of its game.
double gap_before(const fair_play::Click& click, Hand hand, RandomStream& random) {
  if (hand == Hand::even) return 2 + 2 * uniform(random);
  double gap = std::exp(0.55 * normal(random));
  if (hand >= Hand::reaching) gap *= 1 + std::log2(1 + click.step);
  if (hand == Hand::thinking && click.proof > fair_play::Proof::single) gap *= 1.8;
  if (hand == Hand::thinking && click.fresh) gap *= 1.6;
  return gap;
}

void set_times(Win& win, const Program& program, RandomStream& random) {
  const std::vector<fair_play::Click> trail = fair_play::follow(win.layout, {}, win.moves).clicks;
  std::vector<double> times{0};
  for (size_t i = 1; i < trail.size(); ++i) {
    times.push_back(times.back() + gap_before(trail[i], program.hand, random));
  }
  const auto whole = static_cast<double>(program.gap.count() * (std::ssize(trail) - 1));
  for (size_t i = 1; i < trail.size(); ++i) {
    win.moves[i].time = Millis(std::lround(whole * times[i] / times.back()));
  }
}

}  // namespace

std::vector<Win> practice_wins() {
  const std::filesystem::path path = reference_path("practice.jsonl.gz");
  if (!exists(path)) return {};
  const std::unique_ptr<FILE, int (*)(FILE*)> pipe(
      popen(fmt::format("gzip -dc {:?}", path.string()).c_str(), "r"), pclose);
  std::vector<Win> wins;
  for (std::string line(1 << 16, '\0'); std::fgets(line.data(), line.size(), pipe.get()) != nullptr;) {
    const auto game = nlohmann::json::parse(line.c_str());
    Win& win = wins.emplace_back(Win{Layout::from_rows(game["layout"].get<std::vector<std::string>>())});
    for (const auto& move : game["moves"]) win.moves.push_back(real_move(move[0], move[1], move[2], move[3]));
  }
  return wins;
}

std::vector<Win> replayed_wins() {
  std::vector<Win> wins;
  for (const std::string& line : reference_lines("games.jsonl")) {
    const auto game = nlohmann::json::parse(line);
    const Size size{game["width"], game["height"]};
    std::vector<int> mines;
    for (const auto& mine : game["mines"]) mines.push_back(size.index({mine[0], mine[1]}));
    Win win{Layout(size, mines)};
    Minefield field(win.layout);
    for (const auto& move : game["moves"]) {
      win.moves.push_back(real_move(move["t_ms"], move["op"], move["x"], move["y"]));
      if (!field.blown() && !field.cleared()) field.play(win.moves.back().move);
    }
    if (field.cleared()) wins.push_back(std::move(win));
  }
  return wins;
}

Win win_by(const Program& program, Level level, std::string_view seed) {
  RandomStream random(seed);
  const BoardSpec spec{size_of(level), mines_of(level)};
  for (int attempt = 0;; ++attempt) {
    const BoardCode code{spec, seed_from_text(fmt::format("{} {}", seed, attempt)), spec.size.centre()};
    Win win{place_mines(code), {{.move = {Action::reveal, code.start}}}};
    Minefield field(win.layout);
    field.play(win.moves.back().move);
    while (!field.blown() && !field.cleared()) {
      const std::vector<Move> moves = program.sight >= Sight::border
                                          ? known_moves(program.sight, field.board(), win.layout)
                                          : solved_moves(program, field.board(), win.layout);
      for (const Move move : choose(moves, program.order, win.moves.back().move.at, random)) {
        if (!field.cleared() && !field.play(move).empty()) win.moves.push_back({.move = move});
      }
    }
    if (field.blown()) continue;
    set_times(win, program, random);
    return win;
  }
}

}  // namespace minewire

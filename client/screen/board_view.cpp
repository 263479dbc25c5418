#include "client/screen/board_view.hpp"

#include <map>

#include "client/wording.hpp"

namespace minewire::client {
namespace {

// Each mark has a sign beside its colour, so that none depends on colour.
struct Mark {
  char sign;
  Paper paper;
  std::string_view meaning;
};

constexpr Mark kSafe{'+', Paper::safe, "safe"};
constexpr Mark kMine{'*', Paper::mine, "mine"};
constexpr Mark kGuess{'?', Paper::guess, "best guess"};
constexpr Mark kEvidence{'<', Paper::evidence, "number used"};
constexpr Mark kWrongFlag{'x', Paper::safe, "wrong flag"};
constexpr double kHighRisk = 0.3;

struct Look {
  std::string text;
  Style style;
};

// By cell index.
std::map<int, const Mark*> find_marks(const State& state, const Slide* help) {
  std::map<int, const Mark*> marks;
  const Board& board = state.game->board;
  const auto add = [&](const protocol::Cells& cells, const Mark& mark) {
    for (const Point cell : cells) {
      if (!board.size().contains(cell) || (&mark == &kWrongFlag && board.at(cell) != Cell::flag)) continue;
      marks[board.size().index(cell)] = &mark;
    }
  };
  if (state.game_is(Status::ready) && state.game->start) add({*state.game->start}, kSafe);
  if (help == nullptr || state.game->progress.result) return marks;
  add(help->because, kEvidence);
  add(help->given, kMine);
  add(help->safe, kSafe);
  if (help->at) {
    add({*help->at}, help->kind == HintKind::safe ? kSafe : help->kind == HintKind::mine ? kMine : kGuess);
  }
  add(help->wrong_flags, kWrongFlag);
  return marks;
}

Look look_of(Cell cell, bool odd) {
  const Paper covered = odd ? Paper::covered_odd : Paper::covered;
  switch (cell) {
    case Cell::covered: return {std::string(glyph("·", ".")), {Ink::tile, covered}};
    case Cell::flag: return {std::string(glyph("⚑", "F")), {Ink::flag, covered, true}};
    case Cell::question: return {"?", {Ink::plain, covered, true}};
    case Cell::zero: return {" ", {Ink::plain, Paper::open}};
    case Cell::exploded: return {"X", {Ink::plain, Paper::mine, true}};
    case Cell::missed_mine: return {"*", {Ink::plain, covered, true}};
    case Cell::wrong_flag: return {"!", {Ink::plain, Paper::guess, true}};
    default: return {{symbol(cell)}, {static_cast<Ink>(number(cell)), Paper::open, true}};
  }
}

Look look_of_odds(double chance, bool odd) {
  if (chance <= 0) return {"ok", {.paper = Paper::safe}};
  if (chance >= 1) return {"**", {.paper = Paper::mine}};
  const Paper low = odd ? Paper::low_risk_odd : Paper::low_risk;
  const Paper high = odd ? Paper::high_risk_odd : Paper::high_risk;
  return {fmt::format("{:02}", percent(chance)), {.paper = chance < kHighRisk ? low : high}};
}

// The other covered cells share one chance, and a board full of it would hide those that matter.
bool has_own_odds(const State& state, int index) {
  const Board& board = state.game->board;
  const double chance = *state.odds->probabilities[index];
  return chance <= 0 || chance >= 1 || std::ranges::any_of(board.size().neighbours(index), [&](int near) {
           return is_number(board.at(near));
         });
}

Look look_at(const State& state, Point at, const std::map<int, const Mark*>& marks) {
  const int index = state.game->board.size().index(at);
  const bool paused = state.game_is(Status::paused);
  const Cell cell = paused ? Cell::covered : state.game->board.at(index);
  const bool odd = (at.x + at.y) % 2 == 1;
  const auto mark = paused ? marks.end() : marks.find(index);
  Look look = look_of(cell, odd);
  if (mark != marks.end() && (!is_number(cell) || mark->second == &kEvidence)) {
    const Ink ink = is_number(cell) ? look.style.ink : Ink::plain;
    return {look.text + mark->second->sign, {ink, mark->second->paper, true}};
  }
  if (!paused && can_open(cell) && state.odds && state.odds->probabilities[index] &&
      has_own_odds(state, index)) {
    return look_of_odds(*state.odds->probabilities[index], odd);
  }
  return {look.text + ' ', look.style};
}

// A side beyond which the board goes on is made of arrows.
void draw_frame(Canvas& canvas, const Viewport& view, Size board) {
  const auto side = [&](bool more, std::string_view arrow, std::string_view line, Point at) {
    canvas.put(at, more ? arrow : line, more ? kAccent : kFaint);
  };
  const int left = view.corner.x - 1;
  const int top = view.corner.y - 1;
  for (int x = view.corner.x; x < view.right(); ++x) {
    side(view.first.y > 0, "^", glyph("─", "-"), {x, top});
    side(view.first.y + view.cells.height < board.height, "v", glyph("─", "-"), {x, view.bottom()});
  }
  for (int y = view.corner.y; y < view.bottom(); ++y) {
    side(view.first.x > 0, "<", glyph("│", "|"), {left, y});
    side(view.first.x + view.cells.width < board.width, ">", glyph("│", "|"), {view.right(), y});
  }
  canvas.put({left, top}, glyph("┌", "+"), kFaint);
  canvas.put({view.right(), top}, glyph("┐", "+"), kFaint);
  canvas.put({left, view.bottom()}, glyph("└", "+"), kFaint);
  canvas.put({view.right(), view.bottom()}, glyph("┘", "+"), kFaint);
}

void draw_counters(Canvas& canvas, const State& state, const Viewport& view, Point cursor, SteadyTime now) {
  constexpr int kLeastWidth = 20;
  constexpr int kWidthForCursor = 32;
  const int y = view.corner.y - 2;
  const int width = std::max(view.right() - view.corner.x + Viewport::kFrameWidth, kLeastWidth);
  const int left = std::max((view.corner.x + view.right() - width) / 2, 0);
  const std::string clock = seconds(state.elapsed(now), 1) + " s";
  canvas.put({left, y}, fmt::format("Mines {}", state.game->progress.mines_left), kStrong);
  canvas.put({left + width - width_of(clock), y}, clock, kStrong);
  const std::string place = fmt::format("{},{}", cursor.x, cursor.y);
  if (width >= kWidthForCursor) canvas.put({left + (width - width_of(place)) / 2, y}, place, kFaint);
}

void draw_legend(Canvas& canvas, const Viewport& view, const std::map<int, const Mark*>& marks) {
  Point at{view.right() + 2, view.corner.y};
  for (const Mark* mark : {&kSafe, &kMine, &kGuess, &kEvidence, &kWrongFlag}) {
    if (std::ranges::none_of(marks, [&](const auto& placed) { return placed.second == mark; })) continue;
    canvas.put(at, std::string{' ', mark->sign}, {.paper = mark->paper});
    canvas.put({at.x + 3, at.y}, mark->meaning);
    ++at.y;
  }
}

}  // namespace

std::string describe_odds(const State& state) {
  const message::Analysis& odds = *state.odds;
  std::string text =
      fmt::format("{} of a mine in %: ok is safe, ** a mine.", odds.exact ? "Chance" : "Rough chance");
  for (int index = 0; index < std::ssize(odds.probabilities); ++index) {
    if (odds.probabilities[index] && !has_own_odds(state, index)) {
      return fmt::format("{} Unmarked cells have {}%.", text, percent(*odds.probabilities[index]));
    }
  }
  return text;
}

void draw_board(Canvas& canvas, const State& state, const Slide* help, const Viewport& view, Point cursor,
                SteadyTime now) {
  const auto marks = find_marks(state, help);
  for (int row = 0; row < view.cells.height; ++row) {
    for (int column = 0; column < view.cells.width; ++column) {
      const Point cell{view.first.x + column, view.first.y + row};
      Look look = look_at(state, cell, marks);
      if (cell == cursor && state.game->board.at(cell) != Cell::exploded) look.style.paper = Paper::cursor;
      canvas.put({view.corner.x + column * Viewport::kCellWidth, view.corner.y + row}, look.text, look.style);
    }
  }
  draw_frame(canvas, view, state.game->board.size());
  draw_counters(canvas, state, view, cursor, now);
  if (!state.race && !state.game_is(Status::paused)) draw_legend(canvas, view, marks);
}

}  // namespace minewire::client

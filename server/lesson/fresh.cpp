#include "server/lesson/fresh.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>

#include "server/lesson/reasons.hpp"
#include "server/solver/analysis.hpp"
#include "server/solver/hint.hpp"

namespace minewire::lesson {
namespace {

constexpr Size kFreshSize{7, 6};
constexpr int kMostBoards = 50'000;

// A guess is worth asking about when few cells are left, and some are far worse than others.
constexpr int kMostCellsToWeigh = 14;
constexpr double kClearlyRiskier = 0.15;

// The first open cell whose surroundings pass a test.
template <class Test>
std::optional<Point> find_number(const Board& board, Test test) {
  for (int index = 0; index < board.size().cells(); ++index) {
    if (!is_number(board.at(index)) || board.at(index) == Cell::zero) continue;
    const Point at = board.size().point(index);
    if (test(Surroundings(board, at))) return at;
  }
  return std::nullopt;
}

bool one_number_tells(const Board& board) {
  const auto tells = [](const Surroundings& around) {
    return around.are_all_safe() || around.are_all_mines();
  };
  return find_number(board, tells).has_value();
}

// Plays what one number tells, mines first, or else one cell that takes more thought. False if nothing is
// safe.
bool play_on(Minefield& field) {
  const Board& board = field.board();
  if (const auto at = find_number(board, std::mem_fn(&Surroundings::are_all_mines))) {
    const Surroundings around(board, *at);
    for (const Point mine : around.covered) field.play({Action::set_flag, mine});
  } else if (const auto full = find_number(board, std::mem_fn(&Surroundings::are_all_safe))) {
    field.play({Action::chord, *full});
  } else {
    const Step step = next_step(board);
    if (step.safe.empty()) return false;
    field.play({Action::reveal, step.safe.front()});
  }
  return !field.cleared();
}

std::optional<Prompt> last_cell_to_count(const Minefield& field) {
  const Points cells = cells_showing(field.board(), Cell::covered);
  if (field.mines_left() > 0 || cells.size() != 1) return std::nullopt;
  if (Surroundings(field.board(), cells.front()).flags == 0) return std::nullopt;
  return Prompt{"fresh_numbers", LessonTask::count, {}, cells, cells};
}

template <class Test>
std::optional<Prompt> by_one_number(const Board& board, Prompt prompt, Test test) {
  const std::optional<Point> at = find_number(board, test);
  if (!at) return std::nullopt;
  prompt.circled = {*at};
  return prompt;
}

// Numbers in a line that read as the pattern does, with no flag to take off, and that the hint's proof uses.
Points plain_pattern(const Board& board, std::string_view pattern, const Points& used) {
  for (int index = 0; index < board.size().cells(); ++index) {
    for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
      Points line;
      Point at = board.size().point(index);
      for (size_t letter = 0; letter < pattern.size(); letter += 2, at = {at.x + step.x, at.y + step.y}) {
        if (!board.size().contains(at) || symbol(board.at(at)) != pattern[letter]) break;
        if (Surroundings(board, at).flags == 0) line.push_back(at);
      }
      const bool whole = 2 * line.size() == pattern.size() + 1;
      if (whole && std::ranges::all_of(used, [&](Point cell) { return has(line, cell); })) return line;
    }
  }
  return {};
}

std::optional<Prompt> by_pattern(const Board& board, std::string_view say, std::string_view pattern,
                                 HintKind proves = HintKind::safe) {
  if (one_number_tells(board) || plain_pattern(board, pattern, {}).empty()) return std::nullopt;
  const Hint hint = find_hint(board);
  if (hint.kind != proves || hint.pattern != pattern) return std::nullopt;
  Points line = plain_pattern(board, pattern, hint.because);
  if (line.empty()) return std::nullopt;
  return Prompt{say, proves == HintKind::safe ? LessonTask::open : LessonTask::flag, std::move(line)};
}

std::optional<Prompt> by_reducing(const Board& board) {
  if (one_number_tells(board)) return std::nullopt;
  const Hint hint = find_hint(board);
  const bool named_pair = hint.kind == HintKind::safe && hint.reason == Reason::pair && hint.pattern;
  if (!named_pair || hint.given.empty() || !hint.steps.empty()) return std::nullopt;
  return Prompt{"fresh_reducing", LessonTask::open, hint.because};
}

std::optional<Prompt> by_counting(const Minefield& field) {
  if (field.mines_left() < 1 || field.mines_left() > 2 || one_number_tells(field.board())) {
    return std::nullopt;
  }
  const Hint hint = find_hint(field.board());
  if (hint.phrase.key != PhraseKey::count_elsewhere || !hint.steps.empty()) return std::nullopt;
  return Prompt{"fresh_counting", LessonTask::open, hint.because};
}

std::optional<Prompt> by_guessing(const Board& board) {
  const Points cells = cells_showing(board, Cell::covered);
  if (std::ssize(cells) > kMostCellsToWeigh || one_number_tells(board)) return std::nullopt;
  const Risks risks(board);
  const auto good = std::ranges::count_if(cells, [&](Point at) { return risks.is_good_guess(at); });
  const auto poor = std::ranges::count_if(
      cells, [&](Point at) { return risks.of(at) < 1 && risks.of(at) > risks.lowest() + kClearlyRiskier; });
  if (risks.lowest() == 0 || poor < good || good + poor < std::ssize(cells)) return std::nullopt;
  return Prompt{"fresh_guessing", LessonTask::guess};
}

// A number whose mines other numbers give away, and whose safe cells cost more one way than the other.
std::optional<Prompt> by_saving(const Minefield& field, bool chord_pays) {
  const Board& board = field.board();
  const auto is_plain_mine = [&](Point cell) {
    const auto shows = [&](const Surroundings& around) {
      return around.are_all_mines() && has(around.covered, cell);
    };
    return find_number(board, shows).has_value();
  };
  Points safe;
  const auto fits = [&](const Surroundings& around) {
    if (around.missing == 0) return false;
    safe = around.covered;
    if (std::cmp_not_equal(std::erase_if(safe, is_plain_mine), around.missing) || safe.empty()) return false;
    // A blank cell would open the others for nothing.
    Minefield opened = field;
    if (!std::ranges::all_of(safe, [&](Point at) { return opened.play({Action::reveal, at}).size() == 1; })) {
      return false;
    }
    return chord_pays ? around.missing + 1 < std::ssize(safe) : around.missing + 1 > std::ssize(safe);
  };
  const std::optional<Point> at = find_number(board, fits);
  if (!at) return std::nullopt;
  return Prompt{"fresh_clicks", LessonTask::save, {*at}, safe, safe};
}

std::optional<Prompt> prompt_for(LessonName lesson, const Minefield& field, bool heads) {
  const Board& board = field.board();
  const auto two_mines = [](const Surroundings& around) {
    return around.are_all_mines() && around.missing > 1;
  };
  const auto pays = [](const Surroundings& around) {
    return around.are_all_safe() && around.covered.size() > 2;
  };
  switch (lesson) {
    case LessonName::numbers: return last_cell_to_count(field);
    case LessonName::flags: return by_one_number(board, {"fresh_flags", LessonTask::flag}, two_mines);
    case LessonName::safe:
      return by_one_number(board, {"fresh_safe", LessonTask::open}, std::mem_fn(&Surroundings::are_all_safe));
    case LessonName::chords: return by_one_number(board, {"fresh_chords", LessonTask::chord}, pays);
    case LessonName::one_one: return by_pattern(board, "fresh_one_one", "1-1");
    case LessonName::one_two: return by_pattern(board, "fresh_one_two", "1-2", HintKind::mine);
    case LessonName::one_two_one: return by_pattern(board, "fresh_one_two_one", "1-2-1");
    case LessonName::one_two_two_one: return by_pattern(board, "fresh_one_two_two_one", "1-2-2-1");
    case LessonName::reducing: return by_reducing(board);
    case LessonName::counting: return by_counting(field);
    case LessonName::guessing: return by_guessing(board);
    case LessonName::clicks: return by_saving(field, heads);
  }
  return std::nullopt;
}

// With one opening open, if it has any.
Minefield random_field(RandomStream& random) {
  std::vector<int> cells(kFreshSize.cells());
  std::iota(cells.begin(), cells.end(), 0);
  for (size_t i = 0; i < cells.size(); ++i) std::swap(cells[i], cells[i + random.below(cells.size() - i)]);
  const auto mines = std::span(cells).first(6 + random.below(4));
  const Layout layout(kFreshSize, mines);
  Minefield field(layout);
  const auto start = std::ranges::find_if(cells, [&](int index) { return layout.is_zero(index); });
  if (start != cells.end()) field.play({Action::reveal, kFreshSize.point(*start)});
  return field;
}

}  // namespace

Exercise fresh_exercise(LessonName lesson, RandomStream& random) {
  const bool heads = random.below(2) == 0;
  for (int tried = 0; tried < kMostBoards; ++tried) {
    Minefield field = random_field(random);
    for (bool playable = field.opened() > 0 && !field.cleared(); playable; playable = play_on(field)) {
      if (auto prompt = prompt_for(lesson, field, heads)) return {std::move(*prompt), field, true};
    }
  }
  refuse(ErrorCode::no_board_found, "no position of this kind came up; ask again");
}

}  // namespace minewire::lesson

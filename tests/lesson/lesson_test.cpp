#include <cmath>
#include <fstream>
#include <functional>
#include <regex>
#include <set>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "server/lesson/attempt.hpp"
#include "server/lesson/course.hpp"
#include "server/solver/prover.hpp"
#include "tests/support/reference_data.hpp"

namespace minewire::lesson {
namespace {

using testing::IsEmpty;
using testing::IsSubsetOf;
using testing::Not;
using testing::UnorderedElementsAreArray;
using Task = LessonTask;

constexpr int kSeeds = 2;

nlohmann::json page_file(const std::string& name) {
  return nlohmann::json::parse(std::ifstream(source_path("web/src/" + name)));
}

struct Sample {
  std::string key;
  LessonName lesson;
  Exercise exercise;
};

// Every written step once, and the fresh ones from several seeds.
std::vector<Sample> make_samples() {
  std::vector<Sample> samples;
  for (const std::string_view name : names_of(LessonName{})) {
    const LessonName lesson = *from_name<LessonName>(name);
    for (int step = 0; step < step_count(lesson); ++step) {
      for (int seed = 0; seed < kSeeds && (seed == 0 || samples.back().exercise.fresh); ++seed) {
        const std::string key = fmt::format("{}, step {}, seed {}", name, step, seed);
        RandomStream random(key);
        samples.push_back({key, lesson, exercise_of(lesson, step, random)});
      }
    }
  }
  return samples;
}

void for_each_exercise(const std::function<void(LessonName, const Exercise&)>& check) {
  static const std::vector<Sample> samples = make_samples();
  for (const auto& [key, lesson, exercise] : samples) {
    SCOPED_TRACE(key);
    check(lesson, exercise);
  }
}

struct Proven {
  Points safe;
  Points mines;
};

// What some numbers prove from the flags, without the other numbers or the mine total.
Proven proven_by(const Board& board, const Points& numbers) {
  solver::Position view(board);
  for (const Point flag : cells_showing(board, Cell::flag)) view.mark(view.spot(flag), solver::Fact::mine);
  std::vector<solver::Spot> clues;
  for (const Point at : numbers) clues.push_back(view.spot(at));
  solver::Budget budget(solver::kRequestSteps);
  const solver::Findings findings = solver::Prover().prove(view, clues, budget);
  Proven proven;
  for (const solver::Spot spot : findings.safe) proven.safe.push_back(view.point(spot));
  for (const solver::Spot spot : findings.mines) proven.mines.push_back(view.point(spot));
  return proven;
}

std::vector<int> numbers_in(const std::string& sentence, const std::string& pattern) {
  const std::regex wanted(pattern);
  std::vector<int> numbers;
  for (std::sregex_iterator found(sentence.begin(), sentence.end(), wanted), end; found != end; ++found) {
    numbers.push_back(std::stoi((*found)[1]));
  }
  return numbers;
}

Attempt attempt_at(LessonName lesson, int step) {
  RandomStream unused("");
  return Attempt(exercise_of(lesson, step, unused));
}

TEST(Lessons, EveryFlagIsProvenAndEveryWantedCellIsWhatTheStepCallsIt) {
  for_each_exercise([](LessonName, const Exercise& exercise) {
    const Prompt& prompt = exercise.prompt;
    const Board& board = exercise.field.board();
    const Risks risks(board);
    for (const Point at : cells_showing(board, Cell::flag)) EXPECT_EQ(risks.of(at), 1);
    for (const Point at : prompt.circled) EXPECT_TRUE(is_number(board.at(at)));
    EXPECT_THAT(prompt.shaded, IsSubsetOf(cells_showing(board, Cell::covered)));
    ASSERT_THAT(prompt.wanted, IsSubsetOf(cells_showing(board, Cell::covered)));
    if (prompt.task == Task::start) return;
    for (const Point at : prompt.wanted) EXPECT_EQ(risks.of(at), prompt.task == Task::flag ? 1 : 0);
  });
}

TEST(Lessons, TheCircledNumbersAloneProveWhatIsAsked) {
  for_each_exercise([](LessonName lesson, const Exercise& exercise) {
    const Task task = exercise.prompt.task;
    if (lesson == LessonName::counting || (task != Task::flag && task != Task::open && task != Task::chord)) {
      return;
    }
    const Proven proven = proven_by(exercise.field.board(), exercise.prompt.circled);
    const Points& cells = task == Task::flag ? proven.mines : proven.safe;
    EXPECT_THAT(cells, Not(IsEmpty()));
    EXPECT_THAT(exercise.prompt.wanted, IsSubsetOf(cells));
  });
}

TEST(Lessons, ShadedCellsAreThoseThatTheNumbersShareAndHoldOneMine) {
  for_each_exercise([](LessonName, const Exercise& exercise) {
    const Prompt& prompt = exercise.prompt;
    if (prompt.shaded.empty() || prompt.circled.empty() || prompt.task == Task::save) return;
    Points shared = Surroundings(exercise.field.board(), prompt.circled.front()).covered;
    const Points others = Surroundings(exercise.field.board(), prompt.circled.back()).covered;
    std::erase_if(shared, [&](Point cell) { return !has(others, cell); });
    EXPECT_THAT(prompt.shaded, UnorderedElementsAreArray(shared));
    double mines = 0;
    for (const Point cell : prompt.shaded) mines += Risks(exercise.field.board()).of(cell);
    EXPECT_NEAR(mines, 1, 1e-9);
  });
}

TEST(Lessons, CountingIsNeededWhereItIsTaughtAndGuessingWhereThatIs) {
  for_each_exercise([](LessonName lesson, const Exercise& exercise) {
    const Board& board = exercise.field.board();
    if (lesson == LessonName::counting) {
      EXPECT_EQ(find_hint(board).reason, Reason::count);
    } else if (lesson == LessonName::guessing) {
      EXPECT_GT(Risks(board).lowest(), 0);
    }
    if (exercise.prompt.say == "guessing_coin") {
      EXPECT_EQ(find_hint(board).phrase.key, PhraseKey::fifty_fifty);
    }
  });
}

TEST(Lessons, ASentenceNamesOnlyNumbersThatAreCircledAndRisksThatAreTrue) {
  const nlohmann::json sentences = page_file("i18n/learn/en.json").at("steps");
  std::set<std::string> used;
  for_each_exercise([&](LessonName, const Exercise& exercise) {
    const std::string say(exercise.prompt.say);
    used.insert(say);
    const Board& board = exercise.field.board();
    const std::string sentence = sentences.at(say);
    std::set<int> percents;
    for (const Point at : cells_showing(board, Cell::covered)) {
      percents.insert(std::lround(100 * Risks(board).of(at)));
    }
    EXPECT_THAT(numbers_in(sentence, R"((\d+)%)"), testing::Each(testing::AnyOfArray(percents)));

    if (exercise.prompt.circled.empty()) return;
    std::set<int> circled;
    for (const Point at : exercise.prompt.circled) {
      circled.insert({number(board.at(at)), Surroundings(board, at).missing});
    }
    EXPECT_THAT(numbers_in(sentence, R"(\b(\d)(?![\d%]))"), testing::Each(testing::AnyOfArray(circled)));
  });
  EXPECT_EQ(used.size(), sentences.size());
}

TEST(Lessons, EachPictureOfAPatternShowsWhatItsNumbersProve) {
  const nlohmann::json patterns = page_file("features/learn/patterns.json");
  ASSERT_EQ(patterns.size(), 7);
  for (const nlohmann::json& pattern : patterns) {
    SCOPED_TRACE(pattern.dump());
    const auto points = [&](const char* field) {
      Points cells;
      for (const auto& cell : pattern.at(field)) cells.push_back({cell[0], cell[1]});
      return cells;
    };
    const std::string theme = pattern.at("theme");
    const Board board =
        Board::from_rows(pattern.at("rows").get<std::vector<std::string>>(), pattern.at("total"));
    const Risks risks(board);
    for (const Point at : cells_showing(board, Cell::flag)) EXPECT_EQ(risks.of(at), 1);
    for (const Point at : points("safe")) EXPECT_EQ(risks.of(at), 0);
    if (theme == "count" || theme == "chain") {
      EXPECT_EQ(name_of(find_hint(board).reason), theme);
    }
    if (theme == "count") continue;
    const Proven proven = proven_by(board, points("circled"));
    EXPECT_THAT(points("safe"), UnorderedElementsAreArray(proven.safe));
    EXPECT_THAT(points("mines"), UnorderedElementsAreArray(proven.mines));
  }
}

// Plays a step as its sentence says.
void follow(Attempt& attempt) {
  const Prompt prompt = attempt.exercise().prompt;
  const Board board = attempt.field().board();
  const auto play = [&](LessonAction action, Point at, int number = 0) {
    if (attempt.done()) return;
    EXPECT_EQ(attempt.play({action, at, number}).verdict, LessonVerdict::right);
  };
  const bool chord_saves = prompt.task == Task::save && attempt.clicks_left() < std::ssize(prompt.shaded);
  if (prompt.task == Task::count) {
    const Point cell = prompt.shaded.front();
    play(LessonAction::count, cell, Surroundings(board, cell).flags);
  } else if (prompt.task == Task::chord || chord_saves) {
    const Surroundings around(board, prompt.circled.front());
    for (const Point cell : around.covered) {
      if (chord_saves && !has(prompt.shaded, cell)) play(LessonAction::flag, cell);
    }
    play(LessonAction::chord, prompt.circled.front());
  } else {
    const bool flags = prompt.task == Task::flag;
    const Risks risks(board);
    Points cells = prompt.wanted;
    for (const Point cell : cells_showing(board, Cell::covered)) {
      if (prompt.wanted.empty() && risks.of(cell) == (flags ? 1 : risks.lowest())) cells.push_back(cell);
    }
    for (const Point cell : cells) play(flags ? LessonAction::flag : LessonAction::reveal, cell);
  }
}

TEST(Lessons, EveryStepCanBeDoneAndTheNextBeginsWhereItEnded) {
  std::optional<Board> left;
  for_each_exercise([&](LessonName, const Exercise& exercise) {
    EXPECT_EQ(exercise.field.board(), left.value_or(exercise.field.board()));
    Attempt attempt(exercise);
    follow(attempt);
    EXPECT_TRUE(attempt.done());
    left = exercise.board_goes_on ? std::optional(attempt.field().board()) : std::nullopt;
  });
}

void expect_fits(const Board& board, const Points& mines) {
  Board marked = board;
  for (const Point mine : mines) marked.set(board.size().index(mine), Cell::flag);
  EXPECT_EQ(std::ssize(cells_showing(marked, Cell::flag)), board.mines());
  for (int index = 0; index < board.size().cells(); ++index) {
    if (!is_number(board.at(index))) continue;
    EXPECT_EQ(Surroundings(marked, board.size().point(index)).missing, 0);
  }
}

TEST(Lessons, AnUnsoundMoveIsExplainedTrulyAndTakenBack) {
  for_each_exercise([](LessonName lesson, const Exercise& exercise) {
    if (exercise.prompt.task == Task::read || lesson == LessonName::numbers ||
        lesson == LessonName::guessing) {
      return;
    }
    const Board& board = exercise.field.board();
    const Risks risks(board);
    for (const Point cell : cells_showing(board, Cell::covered)) {
      for (const bool flags : {false, true}) {
        if (risks.of(cell) == (flags ? 1 : 0)) continue;
        Attempt attempt(exercise);
        const Judgement judgement = attempt.play({flags ? LessonAction::flag : LessonAction::reveal, cell});
        EXPECT_EQ(attempt.field().board(), board);
        EXPECT_FALSE(attempt.done());
        if (risks.of(cell) > 0 && risks.of(cell) < 1) {
          EXPECT_EQ(judgement.verdict, LessonVerdict::unproven);
          EXPECT_NE(has(judgement.example, cell), flags);
          expect_fits(board, judgement.example);
          continue;
        }
        EXPECT_EQ(judgement.verdict, flags ? LessonVerdict::safe : LessonVerdict::mine);
        const Advice& proof = judgement.proof.value();
        EXPECT_EQ(proof.at, cell);
        const Proven proven = proven_by(board, proof.because);
        EXPECT_TRUE(proof.reason == Reason::count || has(flags ? proven.safe : proven.mines, cell));
      }
    }
  });
}

TEST(Lessons, ASoundMoveThatIsNotAskedForIsTakenBack) {
  Attempt attempt = attempt_at(LessonName::chords, 0);
  EXPECT_EQ(attempt.play({LessonAction::reveal, {4, 2}}).verdict, LessonVerdict::aside);
  EXPECT_EQ(attempt.play({LessonAction::flag, {3, 2}}).verdict, LessonVerdict::idle);
  EXPECT_EQ(attempt.play({LessonAction::chord, {6, 1}}).verdict, LessonVerdict::idle);
  EXPECT_EQ(attempt.field().board(), attempt.exercise().field.board());
}

TEST(Lessons, AWrongCountARiskyGuessAndAWastedClickAreRefused) {
  EXPECT_EQ(attempt_at(LessonName::numbers, 5).play({LessonAction::count, {2, 2}, 1}).verdict,
            LessonVerdict::miscounted);
  EXPECT_EQ(attempt_at(LessonName::guessing, 1).play({LessonAction::reveal, {1, 0}}).verdict,
            LessonVerdict::risky);

  Attempt attempt = attempt_at(LessonName::clicks, 0);
  EXPECT_EQ(attempt.play({LessonAction::reveal, {4, 2}}).verdict, LessonVerdict::right);
  const Judgement judgement = attempt.play({LessonAction::reveal, {4, 3}});
  EXPECT_EQ(judgement.verdict, LessonVerdict::wasteful);
  EXPECT_EQ(judgement.example, (Points{{3, 2}}));
  EXPECT_EQ(attempt.field().board(), attempt.exercise().field.board());
  EXPECT_EQ(attempt.clicks_left(), 2);
}

TEST(Lessons, FreshPositionsDiffer) {
  for (const std::string_view name : names_of(LessonName{})) {
    const LessonName lesson = *from_name<LessonName>(name);
    RandomStream random(name);
    const Exercise first = exercise_of(lesson, step_count(lesson) - 1, random);
    EXPECT_TRUE(first.fresh);
    EXPECT_NE(first.field.board(), exercise_of(lesson, step_count(lesson) - 1, random).field.board());
  }
}

}  // namespace
}  // namespace minewire::lesson

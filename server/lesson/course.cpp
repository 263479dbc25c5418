#include "server/lesson/course.hpp"

#include <string>

#include "server/lesson/fresh.hpp"

namespace minewire::lesson {
namespace {

constexpr int kFreshPositions = 3;

// A board, and steps that each begin where the last one ended. In the picture, '*' is a covered mine.
struct Scene {
  std::vector<std::string> picture;
  std::vector<Prompt> prompts;
};

// tests/lesson has the solver confirm what each step says and asks.
std::vector<Scene> scenes_of(LessonName lesson) {
  using enum LessonTask;
  // clang-format off
  switch (lesson) {
    case LessonName::numbers: return {
      {{".....",
        ".....",
        "..*..",
        ".....",
        "....."},
       {{"numbers_start", start, {}, {{0, 0}}, {{0, 0}}},
        {"numbers_one", read, {{1, 1}, {2, 1}, {3, 1}, {1, 2}, {3, 2}, {1, 3}, {2, 3}, {3, 3}}},
        {"numbers_blank", read}}},
      {{"111000",
        "1F3210",
        "12FF10",
        "012210",
        "000000"},
       {{"numbers_two", read, {{1, 2}}},
        {"numbers_three", read, {{2, 1}}}}},
      {{"1111F",
        "1F111",
        "11.11",
        "111F1",
        "F1111"},
       {{"numbers_count", count, {}, {{2, 2}}, {{2, 2}}}}},
    };
    case LessonName::flags: return {
      {{"000000",
        "001121",
        "001*.*",
        "002..*",
        "001*.."},
       {{"flags_corner", flag, {{2, 1}}, {}, {{3, 2}}},
        {"flags_counter", read}}},
      {{"000000",
        "233221",
        "****.*",
        ".*..*."},
       {{"flags_two", flag, {{0, 1}}, {}, {{0, 2}, {1, 2}}},
        {"flags_three", flag, {{2, 1}}, {}, {{2, 2}, {3, 2}}}}},
    };
    case LessonName::safe: return {
      {{"000000",
        "001121",
        "001F.*",
        "002.*.",
        "001*.*"},
       {{"safe_one", open, {{3, 1}}, {}, {{4, 2}}},
        {"safe_again", open, {{2, 2}}, {}, {{3, 3}}},
        {"safe_flag", flag, {{2, 4}}, {}, {{3, 4}}}}},
      {{"000000",
        "221111",
        "FF..*.",
        "*.*..*"},
       {{"safe_two", open, {{1, 1}}, {}, {{2, 2}}}}},
    };
    case LessonName::chords: return {
      {{"0000000",
        "0011111",
        "001F..*",
        "0011...",
        "001..*.",
        "001*..*"},
       {{"chords_first", chord, {{3, 3}}, {}, {{4, 2}, {4, 3}, {3, 4}, {4, 4}}},
        {"chords_again", chord, {{4, 2}}, {}, {{5, 2}, {5, 3}}},
        {"chords_trust", read}}},
    };
    case LessonName::one_one: return {
      {{"00000000",
        "11111111",
        ".*..*..*",
        "*.*..*.."},
       {{"one_one_edge", read, {{0, 1}}, {{0, 2}, {1, 2}}},
        {"one_one_third", open, {{0, 1}, {1, 1}}, {{0, 2}, {1, 2}}, {{2, 2}}},
        {"one_one_mirror", open, {{7, 1}, {6, 1}}, {{7, 2}, {6, 2}}, {{5, 2}}}}},
    };
    case LessonName::one_two: return {
      {{"00000000",
        "11222111",
        ".*.**..*",
        "*..*..*."},
       {{"one_two_shared", read, {{1, 1}, {2, 1}}, {{1, 2}, {2, 2}}},
        {"one_two_mine", flag, {{1, 1}, {2, 1}}, {{1, 2}, {2, 2}}, {{3, 2}}},
        {"one_two_safe", open, {{1, 1}, {2, 1}}, {{1, 2}, {2, 2}}, {{0, 2}}}}},
    };
    case LessonName::one_two_one: return {
      {{"00000",
        "11211",
        ".*.*.",
        "*..*."},
       {{"one_two_one_right", flag, {{1, 1}, {2, 1}}, {{1, 2}, {2, 2}}, {{3, 2}}},
        {"one_two_one_left", flag, {{3, 1}, {2, 1}}, {}, {{1, 2}}},
        {"one_two_one_safe", open, {{1, 1}, {2, 1}, {3, 1}}, {}, {{0, 2}, {2, 2}, {4, 2}}},
        {"one_two_one_rule", read, {{1, 1}, {2, 1}, {3, 1}}}}},
    };
    case LessonName::one_two_two_one: return {
      {{"00000000",
        "11122111",
        "*..**..*",
        ".*...*.."},
       {{"one_two_two_one_right", flag, {{2, 1}, {3, 1}}, {{2, 2}, {3, 2}}, {{4, 2}}},
        {"one_two_two_one_left", flag, {{5, 1}, {4, 1}}, {}, {{3, 2}}},
        {"one_two_two_one_safe", open, {{3, 1}, {4, 1}}, {}, {{2, 2}, {5, 2}}},
        {"one_two_two_one_rule", read, {{2, 1}, {3, 1}, {4, 1}, {5, 1}}}}},
    };
    case LessonName::reducing: return {
      {{"11000",
        "F1000",
        "22111",
        ".*..*",
        "*..*."},
       {{"reducing_less", read, {{0, 2}, {1, 2}}},
        {"reducing_one_one", open, {{0, 2}, {1, 2}}, {{0, 3}, {1, 3}}, {{2, 3}}}}},
      {{"01110",
        "01F10",
        "12321",
        ".*.*.",
        "*..*."},
       {{"reducing_mines", flag, {{1, 2}, {2, 2}, {3, 2}}, {}, {{1, 3}, {3, 3}}},
        {"reducing_safe", open, {{2, 2}}, {}, {{2, 3}}}}},
    };
    case LessonName::counting: return {
      {{"000000",
        "001232",
        "002FFF",
        "003F..",
        "002F.."},
       {{"counting_none", open, {}, {}, {{4, 3}, {5, 3}, {4, 4}, {5, 4}}}}},
      {{"000000",
        "001221",
        "002FF2",
        "003F.*",
        "002F.."},
       {{"counting_one", read, {{5, 2}}, {{4, 3}, {5, 3}}},
        {"counting_rest", open, {{5, 2}}, {{4, 3}, {5, 3}}, {{4, 4}, {5, 4}}}}},
    };
    case LessonName::guessing: return {
      {{"1.....",
        ".*....",
        "....*.",
        ".*...."},
       {{"guessing_near", read, {{0, 0}}, {{1, 0}, {0, 1}, {1, 1}}},
        {"guessing_far", guess, {{0, 0}}, {{1, 0}, {0, 1}, {1, 1}}}}},
      {{"*.*.*",
        ".*..*",
        "*.1..",
        "....*",
        "*.*.*"},
       {{"guessing_crowded", guess, {{2, 2}}}}},
      {{"000000",
        "001221",
        "002FF2",
        "003F.*",
        "002F31"},
       {{"guessing_coin", guess, {}, {{4, 3}, {5, 3}}}}},
    };
    case LessonName::clicks: return {
      {{"0000000",
        "0011111",
        "001*..*",
        "0011...",
        "001..*.",
        "001*..*"},
       {{"clicks_chord", save, {{3, 3}}, {{4, 2}, {4, 3}, {3, 4}, {4, 4}}, {{4, 2}, {4, 3}, {3, 4}, {4, 4}}}}},
      {{"000000",
        "221111",
        "**..*.",
        "*.*..*"},
       {{"clicks_direct", save, {{1, 1}}, {{2, 2}}, {{2, 2}}},
        {"clicks_rule", read}}},
    };
  }
  // clang-format on
  return {};
}

Minefield field_of(const std::vector<std::string>& picture) {
  const Size size{static_cast<int>(picture.front().size()), static_cast<int>(picture.size())};
  const auto face = [&](int index) {
    return static_cast<Cell>(picture[index / size.width][index % size.width]);
  };
  std::vector<int> mines;
  for (int index = 0; index < size.cells(); ++index) {
    if (face(index) == Cell::flag || face(index) == Cell::missed_mine) mines.push_back(index);
  }
  Minefield field(Layout(size, mines));
  for (int index = 0; index < size.cells() && !field.cleared(); ++index) {
    if (face(index) == Cell::flag) field.play({Action::set_flag, size.point(index)});
    if (is_number(face(index))) field.play({Action::reveal, size.point(index)});
  }
  return field;
}

Exercise written_step(const Scene& scene, int step) {
  Minefield field = field_of(scene.picture);
  for (const Prompt& earlier : std::span(scene.prompts).first(step)) {
    const Action action = earlier.task == LessonTask::flag ? Action::set_flag : Action::reveal;
    for (const Point cell : earlier.wanted) field.play({action, cell});
  }
  return {.prompt = scene.prompts[step],
          .field = std::move(field),
          .board_goes_on = step + 1 < std::ssize(scene.prompts)};
}

}  // namespace

int step_count(LessonName lesson) {
  int steps = kFreshPositions;
  for (const Scene& scene : scenes_of(lesson)) steps += std::ssize(scene.prompts);
  return steps;
}

Exercise exercise_of(LessonName lesson, int step, RandomStream& random) {
  for (const Scene& scene : scenes_of(lesson)) {
    if (step < std::ssize(scene.prompts)) return written_step(scene, step);
    step -= std::ssize(scene.prompts);
  }
  return fresh_exercise(lesson, random);
}

}  // namespace minewire::lesson

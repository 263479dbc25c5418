#pragma once

#include "common/lesson_names.hpp"
#include "common/protocol/help.hpp"

// Taking a lesson.
namespace minewire {

namespace protocol {

struct LessonJudgement {
  LessonVerdict verdict{};
  std::optional<Advice> proof;  // with `mine` and `safe`
  Cells example;  // with `unproven`, one way that the mines could lie; with `wasteful`, the flags that pay
  std::optional<std::vector<std::optional<double>>> probabilities;  // after a guess
};
BOOST_DESCRIBE_STRUCT(LessonJudgement, (), (verdict, proof, example, probabilities))

}  // namespace protocol

namespace message {

// One step, as it stands.
struct Lesson {
  Always<"lesson"> type;
  LessonName lesson{};
  int step = 0;
  int steps = 0;
  bool fresh = false;  // the position was made just now
  std::string say;     // names the step's sentence
  LessonTask task{};
  protocol::Grid rows;
  int mines_left = 0;
  protocol::Cells circled;
  protocol::Cells shaded;
  std::optional<int> clicks_left;
  bool done = false;
  bool board_goes_on = false;  // the next step begins where this one ends
  std::optional<protocol::LessonJudgement> judgement;
};
BOOST_DESCRIBE_STRUCT(Lesson, (),
                      (type, lesson, step, steps, fresh, say, task, rows, mines_left, circled, shaded,
                       clicks_left, done, board_goes_on, judgement))

}  // namespace message

namespace request {

struct Lesson {
  using Reply = message::Lesson;
  Always<"lesson"> op;
  LessonName lesson{};
  std::optional<int64_t> step;
};
BOOST_DESCRIBE_STRUCT(Lesson, (), (op, lesson, step))

struct LessonMove {
  using Reply = message::Lesson;
  Always<"lesson_move"> op;
  LessonAction action{};
  int64_t x = 0;
  int64_t y = 0;
  std::optional<Between<0, 8>> number;  // with `count`
};
BOOST_DESCRIBE_STRUCT(LessonMove, (), (op, action, x, y, number))

}  // namespace request
}  // namespace minewire

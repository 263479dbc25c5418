#pragma once

#include "server/lesson/reasons.hpp"

namespace minewire::lesson {

struct Try {
  LessonAction action = LessonAction::reveal;
  Point at;
  int number = 0;  // with `count`
};

struct Judgement {
  LessonVerdict verdict = LessonVerdict::right;
  std::optional<Advice> proof;
  Points example;  // mines: a way that they could lie, or those that were worth a flag
  std::optional<Risks> risks;
};

// A player at work on one step. A move is judged by what the board shows, and never by luck.
class Attempt {
 public:
  explicit Attempt(Exercise exercise);

  // The cell is on the board, and the step is not done.
  Judgement play(const Try& move);

  const Exercise& exercise() const { return exercise_; }
  const Minefield& field() const { return field_; }
  bool done() const { return done_; }
  std::optional<int> clicks_left() const { return clicks_left_; }

 private:
  Judgement open_shaded(const Try& move);
  Judgement guess(Point at);
  Judgement make(Move move, const Points& cells);
  bool serves_task(Action action, const Points& cells) const;
  Judgement spend_click();

  Exercise exercise_;
  Minefield field_;
  bool done_;
  std::optional<int> clicks_left_;
};

}  // namespace minewire::lesson

#pragma once

#include "common/time.hpp"

namespace minewire::puzzle {

// As many puzzles as possible against the clock, each a little harder than the last.
class Run {
 public:
  static constexpr Millis kLength{180'000};
  static constexpr int kLives = 3;
  static constexpr int kFirstAim = 950;

  Run(Instant start, int earlier_best) : ends_(start + kLength), earlier_best_(earlier_best) {}

  // An answer that comes once the run is over counts for nothing.
  void count(bool correct, Instant now);
  void end(Instant now);

  int solved() const { return solved_; }
  int lives() const { return lives_; }
  Millis left(Instant now) const;
  bool over(Instant now) const { return left(now) == Millis{}; }
  int best() const;
  bool is_personal_best() const { return solved_ > earlier_best_; }

  // What the next puzzle's rating should be.
  int aim() const;

 private:
  Instant ends_;
  int earlier_best_;
  int solved_ = 0;
  int lives_ = kLives;
};

}  // namespace minewire::puzzle

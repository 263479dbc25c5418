#pragma once

#include "common/names.hpp"

// The words that the lessons and the protocol share.
namespace minewire {

// In the order in which they are taught.
BOOST_DEFINE_ENUM_CLASS(LessonName, numbers, flags, safe, chords, one_one, one_two, one_two_one,
                        one_two_two_one, reducing, counting, guessing, clicks)

// What one step of a lesson asks for.
enum class LessonTask {
  read,   // nothing
  start,  // a first click on the shaded cell
  count,  // the number that the shaded cell will show
  flag,
  open,
  chord,
  guess,  // one of the least risky cells
  save,   // the shaded cells opened in the fewest clicks
};
BOOST_DESCRIBE_ENUM(LessonTask, read, start, count, flag, open, chord, guess, save)

// Only a right move stays on the board.
enum class LessonVerdict {
  right,
  idle,        // it would change nothing, or take a good flag off
  aside,       // sound, but not what the step asks for
  mine,        // opens a proven mine
  safe,        // flags a cell that is proven safe
  unproven,    // the cell could be either
  miscounted,  // the wrong number
  risky,       // another guess is clearly safer
  wasteful,    // the clicks are used up, and the step begins again
};
BOOST_DESCRIBE_ENUM(LessonVerdict, right, idle, aside, mine, safe, unproven, miscounted, risky, wasteful)

BOOST_DEFINE_ENUM_CLASS(LessonAction, reveal, flag, chord, count)

}  // namespace minewire

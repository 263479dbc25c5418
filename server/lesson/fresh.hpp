#pragma once

#include "server/game/random_stream.hpp"
#include "server/lesson/exercise.hpp"

namespace minewire::lesson {

// Plays small random boards by logic, until a position of the lesson's kind comes up. Unlike a puzzle, it may
// be as easy as the lesson is, and it can be played on.
Exercise fresh_exercise(LessonName lesson, RandomStream& random);

}  // namespace minewire::lesson

#pragma once

#include "server/game/random_stream.hpp"
#include "server/lesson/exercise.hpp"

// The lessons. Each has some written steps, and ends with fresh positions of its kind.
namespace minewire::lesson {

int step_count(LessonName lesson);

// The step is below step_count(). Only a fresh position draws from `random`.
Exercise exercise_of(LessonName lesson, int step, RandomStream& random);

}  // namespace minewire::lesson

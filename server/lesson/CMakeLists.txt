minewire_library(lesson
  SOURCES attempt.cpp course.cpp exercise.cpp fresh.cpp reasons.cpp
  PUBLIC minewire_game minewire_solver)

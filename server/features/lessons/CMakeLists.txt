minewire_library(lessons_feature
  SOURCES lessons.cpp
  PUBLIC minewire_lesson minewire_runtime minewire_wire)

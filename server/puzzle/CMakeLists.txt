minewire_library(puzzle
  SOURCES mistakes.cpp progress.cpp puzzle.cpp run.cpp search.cpp theme.cpp
  PUBLIC minewire_game minewire_records minewire_solver)

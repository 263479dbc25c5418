minewire_library(no_guess
  SOURCES generate.cpp repair.cpp trial.cpp
  PUBLIC minewire_game
  PRIVATE minewire_solver)

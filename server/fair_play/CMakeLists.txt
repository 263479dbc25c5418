minewire_library(fair_play
  SOURCES chance.cpp judge.cpp order.cpp timing.cpp trail.cpp
  PUBLIC minewire_game
  PRIVATE minewire_solver)

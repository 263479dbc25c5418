minewire_library(figures
  SOURCES chord_set.cpp clicks.cpp figures.cpp plan.cpp rates.cpp terrain.cpp zini.cpp
  PUBLIC minewire_game)

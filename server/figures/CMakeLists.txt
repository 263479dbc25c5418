minewire_library(figures
  SOURCES clicks.cpp rates.cpp
  PUBLIC minewire_game)

minewire_library(race
  SOURCES rating.cpp room.cpp round.cpp
  PUBLIC minewire_game)

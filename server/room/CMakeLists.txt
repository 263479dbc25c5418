minewire_library(room
  SOURCES distance.cpp hosting.cpp lobby.cpp room.cpp round.cpp scores.cpp upkeep.cpp
  PUBLIC minewire_table)

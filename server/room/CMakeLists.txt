minewire_library(room
  SOURCES lobby.cpp room.cpp round.cpp scores.cpp upkeep.cpp
  PUBLIC minewire_table)

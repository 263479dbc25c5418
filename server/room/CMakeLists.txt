minewire_library(room
  SOURCES distance.cpp hosting.cpp joint_game.cpp lobby.cpp room.cpp round.cpp scores.cpp upkeep.cpp
  PUBLIC minewire_table)

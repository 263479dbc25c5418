minewire_library(rooms_feature
  SOURCES computer.cpp directory.cpp lobbies.cpp matchmaker.cpp room_runner.cpp
  PUBLIC minewire_runtime minewire_wire
  PRIVATE minewire_play_feature)

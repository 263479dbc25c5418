minewire_library(rooms_feature
  SOURCES chat.cpp computer.cpp directory.cpp joint_runner.cpp live_board.cpp lobbies.cpp matchmaker.cpp presence.cpp
          room_runner.cpp together.cpp watching.cpp
  PUBLIC minewire_runtime minewire_wire
  PRIVATE minewire_play_feature)

minewire_library(play_feature
  SOURCES boards.cpp daily.cpp games.cpp help.cpp moves.cpp
  PUBLIC minewire_runtime minewire_wire
  PRIVATE minewire_no_guess)

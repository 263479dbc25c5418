minewire_library(records_feature
  SOURCES bodies.cpp histories.cpp leaderboards.cpp lists.cpp replays.cpp
  PUBLIC minewire_runtime
  PRIVATE minewire_wire)

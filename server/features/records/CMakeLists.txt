minewire_library(records_feature
  SOURCES bodies.cpp histories.cpp leaderboards.cpp lists.cpp readings.cpp replays.cpp traces.cpp
  PUBLIC minewire_runtime
  PRIVATE minewire_wire spdlog::spdlog)

minewire_library(records_feature
  SOURCES bodies.cpp lists.cpp replays.cpp
  PUBLIC minewire_runtime
  PRIVATE minewire_wire)

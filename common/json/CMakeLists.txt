minewire_library(json
  SOURCES read.cpp value.cpp write.cpp
  PUBLIC minewire_common
  PRIVATE nlohmann_json::nlohmann_json)

minewire_library(common
  SOURCES board.cpp level.cpp name.cpp refusal.cpp text.cpp time.cpp
  PUBLIC Boost::headers fmt::fmt
  PRIVATE ICU::uc)

add_subdirectory(json)
add_subdirectory(protocol/generate)

minewire_library(common
  SOURCES board.cpp level.cpp refusal.cpp text.cpp time.cpp
  PUBLIC Boost::headers fmt::fmt)

add_subdirectory(json)
add_subdirectory(protocol/generate)

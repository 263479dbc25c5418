minewire_library(common
  SOURCES board.cpp level.cpp refusal.cpp text.cpp time.cpp
  PUBLIC fmt::fmt)

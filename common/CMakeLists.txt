minewire_library(common
  SOURCES board.cpp level.cpp refusal.cpp text.cpp
  PUBLIC fmt::fmt)

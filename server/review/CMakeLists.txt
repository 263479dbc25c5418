minewire_library(review
  SOURCES review.cpp
  PUBLIC minewire_game minewire_solver)

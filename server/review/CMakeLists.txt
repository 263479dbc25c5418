minewire_library(review
  SOURCES coach.cpp luck.cpp reading.cpp review.cpp waste.cpp
  PUBLIC minewire_figures minewire_game minewire_solver)

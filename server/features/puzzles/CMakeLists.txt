minewire_library(puzzles_feature
  SOURCES desk.cpp own_mistakes.cpp puzzles.cpp scoring.cpp stock.cpp
  PUBLIC minewire_runtime minewire_wire)

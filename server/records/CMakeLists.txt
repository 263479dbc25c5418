minewire_library(records
  SOURCES finish.cpp ghost.cpp lists.cpp measures.cpp ranking.cpp rating.cpp
  PUBLIC minewire_figures minewire_table)

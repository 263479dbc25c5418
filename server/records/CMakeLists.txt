minewire_library(records
  SOURCES finish.cpp lists.cpp ranking.cpp rating.cpp
  PUBLIC minewire_table)

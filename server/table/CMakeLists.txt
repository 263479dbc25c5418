minewire_library(table
  SOURCES player_games.cpp policy.cpp table.cpp teamwork.cpp
  PUBLIC minewire_game)

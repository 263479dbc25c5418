minewire_library(store
  SOURCES batch.cpp database.cpp games.cpp leaderboards.cpp players.cpp profiles.cpp rooms.cpp schema.cpp
          sqlite.cpp upkeep.cpp
  PUBLIC minewire_race
  PRIVATE SQLite::SQLite3 nlohmann_json::nlohmann_json)

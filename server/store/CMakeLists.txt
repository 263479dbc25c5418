minewire_library(store
  SOURCES batch.cpp database.cpp games.cpp leaderboards.cpp nodes.cpp players.cpp postgres.cpp profiles.cpp
          rooms.cpp schema.cpp sqlite.cpp transfer.cpp upkeep.cpp
  PUBLIC minewire_race
  PRIVATE PkgConfig::pq SQLite::SQLite3 nlohmann_json::nlohmann_json)

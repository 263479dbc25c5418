minewire_library(store
  SOURCES batch.cpp database.cpp games.cpp leaderboards.cpp nodes.cpp players.cpp postgres.cpp profiles.cpp
          rooms.cpp schema.cpp sqlite.cpp transfer.cpp upkeep.cpp
          backup.cpp disk.cpp postgres_session.cpp postgres_url.cpp sqlite_driver.cpp
  PUBLIC minewire_race
  PRIVATE PkgConfig::pq SQLite::SQLite3 nlohmann_json::nlohmann_json)

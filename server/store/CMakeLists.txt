minewire_library(store
  SOURCES accounts.cpp amendments.cpp backup.cpp batch.cpp crews.cpp database.cpp disk.cpp earlier_wins.cpp
          entries.cpp events.cpp evidence.cpp game_rows.cpp games.cpp held_games.cpp history.cpp journal.cpp
          keys.cpp leaderboards.cpp learning.cpp merge.cpp moderation.cpp names.cpp nodes.cpp players.cpp
          pointers.cpp postgres.cpp postgres_session.cpp postgres_url.cpp profiles.cpp puzzles.cpp
          ratings.cpp recent_games.cpp rooms.cpp rounds.cpp rulings.cpp schema.cpp settings_json.cpp
          sqlite.cpp sqlite_driver.cpp transfer.cpp upkeep.cpp
  PUBLIC minewire_event minewire_fair_play minewire_puzzle minewire_records minewire_room
  PRIVATE minewire_json PkgConfig::pq SQLite::SQLite3)

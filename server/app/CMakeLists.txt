minewire_library(app
  SOURCES app.cpp
  PUBLIC minewire_runtime
  PRIVATE minewire_accounts_feature minewire_lessons_feature minewire_moderation_feature
          minewire_play_feature minewire_puzzles_feature minewire_records_feature minewire_rooms_feature
          minewire_events_feature minewire_site_feature)

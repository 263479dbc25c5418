minewire_library(events_feature
  SOURCES calendar.cpp entries.cpp event_directory.cpp event_pages.cpp event_runner.cpp heat.cpp
  PUBLIC minewire_moderation_feature minewire_rooms_feature
  PRIVATE minewire_play_feature spdlog::spdlog)

minewire_library(moderation_feature
  SOURCES actions.cpp desk.cpp moderators.cpp reports.cpp
  PUBLIC minewire_runtime
  PRIVATE minewire_accounts_feature)

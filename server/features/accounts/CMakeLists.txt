minewire_library(accounts_feature
  SOURCES accounts.cpp greeter.cpp passwords.cpp
  PUBLIC minewire_rooms_feature minewire_runtime
  PRIVATE minewire_play_feature)

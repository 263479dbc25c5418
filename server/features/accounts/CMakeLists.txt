minewire_library(accounts_feature
  SOURCES accounts.cpp credentials.cpp door.cpp greeter.cpp keys.cpp look_alikes.cpp passwords.cpp
  PUBLIC minewire_rooms_feature minewire_runtime
  PRIVATE minewire_play_feature ICU::i18n ICU::uc)

minewire_library(wire
  SOURCES file_messages.cpp game_messages.cpp game_requests.cpp help_messages.cpp json_writer.cpp race_messages.cpp
          race_requests.cpp record_messages.cpp request.cpp
  PUBLIC minewire_formats minewire_review minewire_store
  PRIVATE nlohmann_json::nlohmann_json)

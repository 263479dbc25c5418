minewire_library(wire
  SOURCES events.cpp games.cpp help.cpp puzzles.cpp replays.cpp requests.cpp reviews.cpp rooms.cpp
  PUBLIC minewire_event minewire_formats minewire_json minewire_puzzle minewire_records minewire_review minewire_room)
